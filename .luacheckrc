std = "min"
max_line_length = 120
exclude_files = { "build*/**", "spec/import/maps/**" }
files["spec"] = { std = "min+busted" }
files["lua/lianlian/types"] = { unused_args = false, ignore = { "241" } } -- declarations only
files["scripts/love"] = { globals = { "love" } }
files["levels"] = { read_globals = { "ll" } }
files["spec/fixtures"] = { read_globals = { "ll" } }
