-- Breaks the engine on purpose, one operator at a time, in a copy of the project, and runs the engine's specs:
-- `mutants.lua FOLDER COUNT SPECS FILE...`. A survivor is a gap in the specs or a change that only costs speed, and
-- someone has to judge which.
package.path = "./lua/?.lua;./lua/?/init.lua;./?.lua"
local compat = require "lianlian.compat"
local files = require "lianlian.tools.files"
local quote = require("lianlian.text").shell_quote
local trials = require "spec.support.trials"

local SECONDS_ALLOWED = tonumber(os.getenv "MUTANT_SECONDS" or "") or 120
local SWAPS = {
  { " == ", " != " },
  { " != ", " == " },
  { " < ", " <= " },
  { " <= ", " < " },
  { " > ", " >= " },
  { " >= ", " > " },
  { " && ", " || " },
  { " || ", " && " },
  { " + 1", " + 0" },
  { " - 1", " - 0" },
  { " & ", " | " },
  { " | ", " & " },
  { " |= ", " = " },
  { "(!", "(" },
  { "return true", "return false" },
  { "return false", "return true" },
  { "continue;", "break;" },
}

local folder, count, specs = arg[1], tonumber(arg[2]), arg[3]
assert(count and arg[4], "name the C files to break: make mutants MUTATE=src/engine/link.c")

local function blank(text) return (text:gsub("[^\n]", " ")) end

local function add_mutants(mutants, path)
  local source = assert(files.read(path))
  local code = source:gsub("/%*.-%*/", blank):gsub("//[^\n]*", blank)
  for _, swap in ipairs(SWAPS) do
    for at in code:gmatch("()" .. swap[1]:gsub("%p", "%%%0")) do
      local head, tail = source:sub(1, at - 1), swap[2] .. source:sub(at + #swap[1])
      local number, line = select(2, head:gsub("\n", "")) + 1, head:match "[^\n]*$" .. tail:match "^[^\n]*"
      local title = ("%s:%d: %s"):format(path, number, line:match "^%s*(.*)")
      mutants[#mutants + 1] = { path = folder .. "/" .. path, source = source, broken = head .. tail, title = title }
    end
  end
end

local function succeeds(command) return compat.execute(("cd %s && (%s) >log 2>&1"):format(quote(folder), command)) end

-- The limits turn an endless loop or a runaway list into a failure.
local function specs_pass()
  local busted = arg[-1] .. " spec/support/run.lua --no-keep-going --exclude-tags=cli " .. specs
  return succeeds(("ulimit -t %d && ulimit -v 4000000 && BUILD=build %s"):format(SECONDS_ALLOWED, busted))
end

local function builds() return succeeds "MAKEFLAGS= make BUILD=build build/lianlian/core.so" end

local mutants, survivors = {}, 0
for i = 4, #arg do
  add_mutants(mutants, arg[i])
end
assert(
  compat.execute(
    ("mkdir -p %s && cp -Rp Makefile docs lua scripts spec src .busted %s"):format(quote(folder), quote(folder))
  )
)
assert(builds() and specs_pass(), "the specs fail before anything is broken: see " .. folder .. "/log")

trials.dice("mutants"):shuffle(mutants)
count = math.min(count, #mutants)
for i = 1, count do
  assert(files.write(mutants[i].path, mutants[i].broken))
  local outcome = not builds() and "invalid" or specs_pass() and "SURVIVED" or "caught"
  assert(files.write(mutants[i].path, mutants[i].source))
  survivors = survivors + (outcome == "SURVIVED" and 1 or 0)
  io.stdout:write(("%-8s %s\n"):format(outcome, mutants[i].title)):flush()
end
print(("%d of %d mutants survived"):format(survivors, count))
