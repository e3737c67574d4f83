-- Writes a level or a pack as a person would: keys in the manual's order, the layout drawn, short tables on one line.
local json = require "lianlian.util.json"
local number = require "lianlian.util.number"
local plain = require "lianlian.util.plain"
local text = require "lianlian.util.text"
local tokens = require "lianlian.level.tokens"

local writer = {}

local WIDTH = 100
local FIRST = "name description extends layout legend tiles rules generate flow rows cols time by defaults"
local LAST = { meta = true, levels = true }
local KEYWORDS = plain.merge(tokens.KEYWORDS, { global = true }) -- reserved from Lua 5.5 on

---The rows of a layout given as cells, with their columns lined up; nil for any other layout.
---@param layout any
---@return string[]?
local function drawn_rows(layout)
  if type(layout) ~= "table" or not plain.is_list(layout) or type(layout[1]) ~= "table" then return nil end
  local widths, rows = {}, {}
  for _, row in ipairs(layout) do
    if not plain.is_list(row) then return nil end
    for c, cell in ipairs(row) do
      if type(cell) ~= "string" then return nil end
      widths[c] = math.max(widths[c] or 0, text.width(cell))
    end
  end
  -- With no spaces in the text, each character of a longer cell would be read as a cell.
  if #widths < 2 and widths[1] ~= 1 then return nil end
  for r, row in ipairs(layout) do
    local padded = {}
    for c, cell in ipairs(row) do
      padded[c] = (c == #row or widths[c] == 1) and cell or text.pad(cell, widths[c])
    end
    rows[r] = table.concat(padded, " ")
  end
  return rows
end

---@param run string
---@return string
local function escape_unprintable(run)
  if text.printable(run) == run then return run end
  return (run:gsub(".", function(byte) return byte == "\n" and "\\n" or ("\\%03d"):format(byte:byte()) end))
end

---@param value string|number|boolean
---@return string
local function scalar(value)
  if type(value) == "string" then
    return '"' .. value:gsub('["\\]', "\\%0"):gsub("[^ -~]+", escape_unprintable) .. '"'
  end
  if type(value) ~= "number" then return tostring(value) end
  return (number.format(value):gsub("inf", "math.huge"):gsub("nan", "0 / 0"))
end

---@param rows string[]
---@param indent string
---@return string
local function long_string(rows, indent)
  local body, equals = indent .. "  " .. table.concat(rows, "\n" .. indent .. "  "), ""
  while body:find("]" .. equals .. "]", 1, true) or body:find("[" .. equals .. "[", 1, true) do
    equals = equals .. "="
  end
  return ("[%s[\n"):format(equals) .. body .. ("\n%s]%s]"):format(indent, equals)
end

---The keys that are not a list's, in the order to write them.
---@param map table
---@param listed integer
---@return any[]
local function named_keys(map, listed)
  local keys, placed = {}, {}
  local function add(key)
    local in_list = type(key) == "number" and key % 1 == 0 and key >= 1 and key <= listed
    if map[key] ~= nil and not placed[key] and not in_list then
      keys[#keys + 1], placed[key] = key, true
    end
  end
  for key in FIRST:gmatch "%S+" do
    add(key)
  end
  for _, key in ipairs(plain.keys(map)) do
    if not LAST[key] then add(key) end
  end
  add "meta"
  add "levels"
  return keys
end

---@param value any
---@param indent string
---@param place? "level"|"levels" what the value is, where that changes how it is written
---@return string
local function write(value, indent, place)
  if type(value) ~= "table" then return scalar(value) end
  local items, listed, inner = {}, 0, indent .. "  "
  while value[listed + 1] ~= nil do
    listed = listed + 1
  end
  for _, key in ipairs(named_keys(value, listed)) do
    local is_name = type(key) == "string" and key:find "^[A-Za-z_][A-Za-z0-9_]*$" and not KEYWORDS[key]
    local rows = place == "level" and key == "layout" and drawn_rows(value[key])
    local written = rows and long_string(rows, inner)
      or write(value[key], inner, place == "level" and key == "levels" and key or nil)
    items[#items + 1] = (is_name and key or "[" .. scalar(key) .. "]") .. " = " .. written
  end
  for i = 1, listed do
    items[#items + 1] = write(value[i], inner, place == "levels" and "level" or nil)
  end
  if #items == 0 then return "{}" end
  local line = not place and "{ " .. table.concat(items, ", ") .. " }"
  if line and #indent + #line <= WIDTH and not line:find "\n" then return line end
  return "{\n" .. inner .. table.concat(items, ",\n" .. inner) .. ",\n" .. indent .. "}"
end

---@param data table a level or a pack
---@return string
function writer.lua(data) return "return " .. write(data, "", "level") .. "\n" end

---A copy of a level with its layout as lines of text, which is how `ll.level.new` and JSON take it.
---@param level table
---@return table
function writer.drawn(level) return plain.merge(level, { layout = drawn_rows(level.layout) }) end

---@param data table a level or a pack
---@return string
function writer.json(data)
  local function spelt(level)
    level = writer.drawn(level)
    local stars = type(level.flow) == "table" and level.flow.stars
    -- JSON has no table that is both a list and a map.
    if type(stars) == "table" and stars[1] and stars.by then
      local marks = plain.merge(stars)
      marks.by = nil
      level.flow = plain.merge(level.flow, { stars = { by = stars.by, marks = marks } })
    end
    return level
  end
  data = spelt(data)
  if data.levels then
    local levels = {}
    for i, level in ipairs(data.levels) do
      levels[i] = spelt(level)
    end
    data.levels, data.defaults = levels, data.defaults and spelt(data.defaults)
  end
  return json.encode(data, { indent = true }) .. "\n"
end

return writer
