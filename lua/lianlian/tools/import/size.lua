-- The names that games give to a board's size.
local compat = require "lianlian.compat"
local number = require "lianlian.text.number"
local suggest = require "lianlian.check.suggest"
local symbol = require "lianlian.tools.import.symbol"

local size = {}

local NAMES = {
  { rows = "rows", cols = "cols" },
  { rows = "rows", cols = "columns" },
  { rows = "row", cols = "col" },
  { rows = "height", cols = "width" },
  { rows = "h", cols = "w" },
}

---@param value any
---@return integer?
local function whole(value)
  return type(value) == "string" and number.parse_integer(symbol.of(value)) or compat.to_integer(value)
end

---The size that a record states. Some give only the width.
---@param record table
---@return integer? rows
---@return integer? cols
---@return { rows: string, cols: string }? names the fields that gave them
function size.of(record)
  for _, names in ipairs(NAMES) do
    local cols = whole(record[names.cols])
    if cols and cols > 0 then return whole(record[names.rows]), cols, names end
  end
  return nil
end

---What is wrong with the size that a record seems to state, if it has such a field.
---@param record table
---@return string?
function size.problem(record)
  for _, names in ipairs(NAMES) do
    for _, name in ipairs((record[names.rows] or record[names.cols]) and { names.rows, names.cols } or {}) do
      if (whole(record[name]) or 0) < 1 then
        return name .. ": " .. suggest.expected("a whole number, 1 or more", record[name])
      end
    end
  end
  return nil
end

return size
