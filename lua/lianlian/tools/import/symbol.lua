-- A symbol is what a source file has in one cell, as a string; "" is a blank. Each has one spelling here,
-- so that 1, "1", "01", "1.0" and "１" meet the same entry of a legend.
local cells = require "lianlian.board.cells"
local number = require "lianlian.text.number"
local text = require "lianlian.text"

local symbol = {}

local FLAG_BITS = 2 ^ 28
local MOST_TILE_IDS = 100000

---@param value any a string, number or boolean; anything else is a blank
---@return string
function symbol.of(value)
  if type(value) == "number" then return number.format(value) end
  if type(value) == "boolean" then return tostring(value) end
  if type(value) ~= "string" then return "" end
  local word = cells.respell(text.trim(cells.plain(value)))
  return (word == "TRUE" or word == "FALSE") and word:lower() or word
end

---`symbol.of` for many values, most of which repeat.
---@return fun(value: any): string
function symbol.reader()
  local seen = {}
  return function(value)
    if value ~= value then return "nan" end
    seen[value] = seen[value] or symbol.of(value)
    return seen[value]
  end
end

---A Tiled tile id without the flips and rotations in its top four bits.
---@param id number signed or not
---@return number
function symbol.without_flips(id) return id % FLAG_BITS end

---The tile id, if this symbol of a CSV file is a small id under Tiled's flip bits.
---@param word string
---@return string?
function symbol.unflipped(word)
  local id = #word >= 9 and number.parse_integer(word)
  if not id or id >= 2 ^ 32 or id < -2 ^ 31 or symbol.without_flips(id) >= MOST_TILE_IDS then return nil end
  return number.format(symbol.without_flips(id))
end

return symbol
