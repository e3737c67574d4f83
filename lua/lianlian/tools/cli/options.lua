-- Arguments that several commands share, and converters for argparse.
local compat = require "lianlian.compat"
local console = require "lianlian.tools.cli.console"
local expect = require "lianlian.check.expect"
local libraries = require "lianlian.check.libraries"
local number = require "lianlian.text.number"
local refusal = require "lianlian.check.refusal"
local suggest = require "lianlian.check.suggest"

local options = {}

---@alias lianlian.Converter fun(word: string): any, string?

---A converter that reads a number and checks it, as a key of a level would be.
---@param check lianlian.Check
---@return lianlian.Converter
function options.checked(check)
  return function(word) return refusal.catch(check, number.parse(word) or word) end
end

---A converter for whole numbers: `parser:option("--jobs"):convert(options.integer(1, 1024))`.
---@param low integer
---@param high? integer
---@return lianlian.Converter
function options.integer(low, high) return options.checked(expect.integer(low, high)) end

---@param low number
---@param high? number
---@return lianlian.Converter
function options.number(low, high) return options.checked(expect.between("a number", low, high)) end

---@param choices string[]
---@return lianlian.Converter
function options.choice(choices)
  return function(word) return refusal.catch(expect.word(choices), word) end
end

options.seed = options.integer(0, compat.MAX_INTEGER)

---The converter for a number of turns.
---@param word string
---@return number? turns
---@return string? message
function options.turns(word)
  local turns = word == "inf" and math.huge or number.parse_integer(word)
  if turns and turns >= 0 then return turns end
  return nil, suggest.expected('a whole number, 0 or more, or "inf"', word)
end

---A seed that differs from run to run, of at most twelve digits so that people can pass it on.
---@return integer
function options.fresh_seed()
  local a, b, c, d, e = libraries.need("luv").random(5, 0):byte(1, 5)
  return (((a % 128 * 256 + b) * 256 + c) * 256 + d) * 256 + e
end

---@param word string
---@return { key: string, value: any }? setting
---@return string? message
local function parse_setting(word)
  local key, spelt = word:match "^([^=]+)=(.*)$"
  if not key then return nil, suggest.expected("KEY=VALUE, such as rules.gravity=down", word) end
  local value, message = require("lianlian.tools.setting").parse(spelt)
  if message then return nil, key .. ": " .. message end
  return { key = key, value = value }
end

---Adds `--seed N`.
---@param parser table
---@param description? string
function options.add_seed(parser, description)
  parser:option("--seed", description or "The deal's seed; a fresh one by default."):argname("N"):convert(options.seed)
end

---Adds `--set KEY=VALUE`, which may be repeated.
---@param parser table
function options.add_set(parser)
  local description = "Overrides a key of the level, such as rules.gravity=down. May be repeated."
  parser:option("--set", description):argname("KEY=VALUE"):count("*"):convert(parse_setting)
end

---Adds `--json`.
---@param parser table
function options.add_json(parser) parser:flag("--json", "Prints JSON, for scripts.") end

---Adds LEVEL (as `args.level`), `--seed` and `--set`.
---@param parser table
---@param optional? boolean
function options.add_level(parser, optional)
  local description = "A level file, a shipped level such as classic/18x8, or PACK:N."
  parser:argument("level", description):argname("LEVEL"):args(optional and "?" or 1)
  options.add_seed(parser)
  options.add_set(parser)
end

---Whether an argument that may be either names a level rather than a file of board text.
---@param path string
---@return boolean
function options.names_a_level(path)
  local files = require "lianlian.tools.files"
  local _, _, extension = files.split(path)
  if extension == "lua" or extension == "json" then return true end
  if path == "-" or files.exists(path) then return false end
  return extension == "" or path:find ":%d+$" ~= nil
end

---What `--set` said, as `level:with` takes it.
---@param args table
---@return table<string, any>
function options.overrides(args)
  local overrides = {}
  for _, setting in ipairs(args.set or {}) do
    overrides[setting.key] = setting.value
  end
  return overrides
end

---The level with `--set` applied, and `--seed` or a fresh seed. A bad level ends the command.
---@param args table
---@param name? string `args.level` by default
---@return lianlian.Level level
---@return integer seed
function options.level(args, name)
  local level, message = require("lianlian").level.load(name or args.level)
  if not level then
    -- An experiment stands for its level, so that a row of its results can be dealt again.
    local own, problem = require("lianlian.tools.batch.experiment").level_of(name or args.level)
    level = console.check(own, problem or message)
  end
  local overrides = options.overrides(args)
  if next(overrides) then level = console.check(level:with(overrides)) end
  return level, args.seed or options.fresh_seed()
end

return options
