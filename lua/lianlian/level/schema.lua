-- The keys of a level and the form of each value. What depends on several keys at once is checked in plan.lua.
local cells = require "lianlian.notation.cells"
local compat = require "lianlian.compat"
local expect = require "lianlian.level.expect"
local forms = require "lianlian.rules.forms"
local number = require "lianlian.util.number"
local pin = require "lianlian.level.pin"
local plain = require "lianlian.util.plain"
local refusal = require "lianlian.util.refusal"
local rules = require "lianlian.rules"
local suggest = require "lianlian.util.suggest"
local text = require "lianlian.util.text"

local schema = {}

---@class lianlian.LevelDefinition
---@field name? string
---@field description? string
---@field extends? string|lianlian.LevelDefinition|lianlian.Level
---@field layout? lianlian.Layout|fun(rng: lianlian.Rng): lianlian.Layout
---@field legend? table<string|integer, string|integer>
---@field tiles? lianlian.Tiles
---@field rules? lianlian.RuleOptions
---@field generate? lianlian.Generate
---@field flow? table
---@field meta? table

---@class lianlian.Range
---@field min integer
---@field max number

---@class lianlian.Generate
---@field version? integer
---@field guarantee? "solvable"|"move"|"none"
---@field method? "forward"|"uniform"
---@field win_rate? number
---@field tolerance? number
---@field opening_moves? lianlian.Range
---@field touching_pairs? lianlian.Range
---@field accept? fun(board: lianlian.Board, facts: lianlian.Facts): any
---@field generator? fun(board: lianlian.Board, rng: lianlian.Rng, cells: table<"slots"|"fixed", lianlian.Cell[]>): any
---@field attempts? integer
---@field seeds? any[] seeds, and what `lianlian check --pin` prints

local GENERATOR_VERSION = 1
local LONGEST_FACE = 200

local count, kind_number = expect.integer(0), expect.integer(1, forms.MAX_KIND)

---@type lianlian.Check
local function kind_name(name, key)
  if type(name) == "number" then return kind_number(name, key) end
  if type(name) ~= "string" or name == "" or #name > LONGEST_FACE or not text.check(name) then
    expect.fail(key, ("a face: UTF-8 text of 1 to %d bytes"):format(LONGEST_FACE), name)
  end
  return name
end

---Faces stand between commas, or between spaces, or are one character each. A comma among other marks is a face.
---@param list string
---@return string[]
local function split_faces(list)
  local listed = cells.plain_commas(list)
  if listed:find "[%w\128-\255],%s*[%w\128-\255]" then
    local items = {}
    for item in listed:gmatch "[^,%s][^,\t\n]*" do
      items[#items + 1] = text.trim(item)
    end
    return items
  end
  return list:find "[ \t\n]" and cells.words(list, " \t\n") or text.characters(list)
end

---@type lianlian.Check
local function faces(list, key)
  if type(list) == "string" then list = split_faces(text.trim(text.plain_spaces(list))) end
  local checked, seen = expect.list(kind_name)(list, key), {}
  for _, name in ipairs(checked) do
    if seen[name] then refusal.at(key, "%s is listed twice", suggest.show(name)) end
    seen[name] = true
  end
  return checked
end

---@type lianlian.Check
local function counts(map, key)
  local checked = {}
  for name, value in plain.pairs(expect.that "table"(map, key)) do
    checked[kind_name(name, key)] = count(value, ("%s[%s]"):format(key, suggest.show(name)))
  end
  return checked
end

---@type lianlian.Check
local function copies(value, key)
  value = expect.integer(2, forms.MAX_KIND)(value, key)
  if value % 2 == 1 then refusal.at(key, "tiles leave in pairs, so use an even number such as %d", value + 1) end
  return value
end

local check_bounds = expect.record { min = count, max = count }

---A number, `{ 2, 6 }`, or `{ min = 2, max = 6 }` with either left out.
---@type lianlian.Check
local function range(value, key)
  if type(value) == "number" then value = { value, value } end
  if type(value) ~= "table" or value[1] and #value ~= 2 then expect.fail(key, "a range such as { 2, 6 }", value) end
  if plain.is_list(value) then value = { min = value[1], max = value[2] ~= math.huge and value[2] } end
  local bounds = plain.merge({ min = 0, max = math.huge }, check_bounds(value, key))
  if bounds.min > bounds.max then refusal.at(key, "the least, %d, is above the most, %d", bounds.min, bounds.max) end
  return bounds
end

---@type lianlian.Check
local function version(value, key)
  if expect.integer(1)(value, key) <= GENERATOR_VERSION then return value end
  refusal.at(key, "this release has only generator version %d; the level needs a newer one", GENERATOR_VERSION)
end

---@type lianlian.Check
local function spelling(symbol, key)
  return compat.is_integer(symbol) and number.format(symbol) or expect.that "string"(symbol, key)
end

---@type lianlian.Check
local function legend(map, key)
  local checked = {}
  for symbol, meaning in plain.pairs(expect.that "table"(map, key)) do
    local place = ("%s[%s]"):format(key, suggest.show(symbol))
    local known, message = cells.read(spelling(meaning, place))
    if not known then refusal.at(place, message) end
    checked[spelling(symbol, place)] = spelling(meaning, place)
  end
  return checked
end

local check_tiles = expect.record {
  copies = copies,
  kinds = kind_number,
  faces = faces,
  counts = counts,
  pick = expect.that { "first", "random" },
}

---@type lianlian.Check
local function tiles(value, key)
  if type(value) == "string" or type(value) == "table" and value[1] then
    refusal.at(key, 'faces go in a key of their own, as in tiles = { faces = { "A", "B" } }')
  end
  return check_tiles(value, key)
end

---JSON has no `math.huge`, so it says "inf".
---@type lianlian.Check
local function rule_options(options)
  if type(options) == "table" and options.turns == "inf" then options = plain.merge(options, { turns = math.huge }) end
  refusal.check(rules.check(options))
  return options
end

---@param value any
---@return any
local function later(value) return value end

---@type table<string, lianlian.Check>
local KEYS = {
  name = expect.that "string",
  description = expect.that "string",
  extends = later,
  layout = later,
  legend = legend,
  tiles = tiles,
  rules = rule_options,
  generate = expect.record {
    version = version,
    guarantee = expect.that { "solvable", "move", "none" },
    method = expect.that { "forward", "uniform" },
    win_rate = expect.between("a share", 0, 1),
    tolerance = expect.between("a share", 0.01, 1),
    opening_moves = range,
    touching_pairs = range,
    accept = expect.that "function",
    generator = expect.that "function",
    attempts = expect.integer(1, 1000000),
    seeds = expect.list(pin.read),
  },
  flow = expect.that "table",
  meta = expect.that "table",
}

-- Keys that belong one table further in, and are often put at the top.
local HOMES = {
  layout = "rows cols shape",
  tiles = "copies kinds faces counts",
  rules = "gravity border turns preset slides classes pairs",
  generate = "guarantee win_rate tolerance accept seeds",
  flow = "time hints shuffles stars goal hooks scoring on_stuck",
}

---@param key any
local function refuse(key)
  for home, names in pairs(HOMES) do
    if type(key) == "string" and key:find "^[%l_]+$" and (" " .. names .. " "):find(" " .. key .. " ", 1, true) then
      refusal.raise(('unknown key "%s" (it belongs in %s = { %s = ... })'):format(key, home, key))
    end
  end
  refusal.raise(suggest.unknown(key, KEYS, "key"))
end

---Checks a definition, which may lack what it inherits, and gives its values in their standard forms.
---@param definition table
---@return lianlian.LevelDefinition
function schema.check(definition)
  local checked = {}
  for key, value in plain.pairs(definition) do
    if not KEYS[key] then refuse(key) end
    if value ~= false then checked[key] = KEYS[key](value, key) end
  end
  return checked
end

return schema
