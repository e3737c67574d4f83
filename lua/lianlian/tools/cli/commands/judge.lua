-- `lianlian judge`: HDU 1175. The reading and the answering are in C.
local console = require "lianlian.tools.cli.console"

local FILE, BORDER, TURNS = "-", "closed", 2

---@param parser table
local function configure(parser)
  local options = require "lianlian.tools.cli.options"
  parser:argument("file", "Data sets of n m, a grid, q and q queries; - is standard input.", FILE):argname "FILE"
  parser:option("--border", "open or closed.", BORDER):argname("B"):convert(options.choice { "open", "closed" })
  parser:option("--turns", "The most turns in a path, or inf.", tostring(TURNS)):argname("N"):convert(options.turns)
  parser:flag("--path", "Prints the ends and corners of the path after each YES.")
end

---@param answers string
local function write(answers)
  console.write(answers)
  console.flush()
end

---@param args table
local function run(args)
  local path = args.file or FILE
  local file = path == "-" and io.stdin or console.check(io.open(path, "rb"))
  local place = path == "-" and "" or path .. ": "
  local function warn(message) console.warn(place .. message) end
  local rules = { closed = (args.border or BORDER) == "closed", turns = args.turns or TURNS, paths = args.path }
  local answered, message = require("lianlian.tools.native").judge(file, write, warn, rules)
  if not answered then console.fail(place .. message) end
end

---@type lianlian.Command
return { configure = configure, run = run, runs_bare = true }
