rockspec_format = "3.0"
package = "lianlian"
version = "dev-1"

-- `luarocks make` builds the checkout and does not fetch this. `make rock` writes a copy with the checkout's address.
source = { url = "git+file://." }

description = {
  summary = "An engine for tile-link puzzles: Lianliankan, Shisen-Sho, Onet",
  detailed = [[
    Links, moves, an exact solver and solvable deals in C; levels, game flow, saves and batch experiments in Lua.
    Installs the module, the lianlian command and the shipped levels.
  ]],
  license = "MIT",
  labels = { "game", "puzzle", "love" },
}

dependencies = { "lua >= 5.1, < 5.6", "argparse >= 0.7", "dkjson >= 2.5", "luafilesystem >= 1.8", "luasocket >= 3.0", "luv >= 1.44" }

-- The Makefile finds the sources itself, so there is no list of modules here to fall behind.
build = {
  type = "make",
  variables = { LUA = "$(LUA)", BUILD = "build-rock", CFLAGS = "$(CFLAGS)", LUA_CFLAGS = "-I$(LUA_INCDIR)" },
  build_target = "afresh",
  build_variables = { LIBFLAG = "$(LIBFLAG)" },
  install_variables = { BINDIR = "$(BINDIR)", LUADIR = "$(LUADIR)", LIBDIR = "$(LIBDIR)" },
  copy_directories = { "docs" },
}
