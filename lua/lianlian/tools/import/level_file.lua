-- Writes a level or a pack as a person would: keys in the manual's order, the layout drawn, short tables on one line.
local json = require "lianlian.data.json"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local text = require "lianlian.text"
local tokens = require "lianlian.sandbox.lexer"
local writer = require "lianlian.data.writer"

local level_file = {}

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

---@param value any
---@return string?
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

---Named keys in the manual's order, and then a list's.
---@param map table
---@return any[]
local function ordered_keys(map)
  local keys, rank, listed = plain.keys(map), {}, 0
  while map[listed + 1] ~= nil do
    listed = listed + 1
    rank[listed] = 2 * #keys + listed
  end
  for i, key in ipairs(keys) do
    local first = type(key) == "string" and (" " .. FIRST .. " "):find(" " .. key .. " ", 1, true)
    rank[key] = rank[key] or first and first - #FIRST or LAST[key] and #keys + i or i
  end
  table.sort(keys, function(a, b) return rank[a] < rank[b] end)
  return keys
end

---@param key any
---@param item string
---@param key_text string
---@return string
local function field(key, item, key_text)
  local is_name = type(key) == "string" and key:find "^[A-Za-z_][A-Za-z0-9_]*$" and not KEYWORDS[key]
  return (is_name and key or "[" .. key_text .. "]") .. " = " .. item
end

---Notes the layouts to draw, and the tables that get a line for each key: levels, and a pack's list of them.
---@param level any
---@param drawn table<table, string[]>
---@param tall table<table, boolean>
local function survey(level, drawn, tall)
  if type(level) ~= "table" then return end
  tall[level], drawn[level.layout or level] = true, drawn_rows(level.layout)
  for _, inner in ipairs(type(level.levels) == "table" and level.levels or {}) do
    tall[level.levels] = true
    survey(inner, drawn, tall)
  end
end

---@param data table a level or a pack
---@return string
function level_file.lua(data)
  local drawn, tall = {}, {}
  survey(data, drawn, tall)
  local function atom(value, depth)
    if type(value) ~= "table" then return scalar(value) end
    if drawn[value] then return long_string(drawn[value], ("  "):rep(depth)) end
    return nil, value
  end
  local function join(items, map, depth)
    local indent, line = ("  "):rep(depth), "{ " .. table.concat(items, ", ") .. " }"
    if #items == 0 then return "{}" end
    if not tall[map] and #indent + #line <= WIDTH and not line:find "\n" then return line end
    return "{\n  " .. indent .. table.concat(items, ",\n  " .. indent) .. ",\n" .. indent .. "}"
  end
  local syntax =
    { atom = atom, is_listed = function() return true end, field = field, join = join, keys = ordered_keys }
  return "return " .. writer.write(data, syntax) .. "\n"
end

---A copy of a level with its layout as lines of text, which is how `ll.level.new` and JSON take it.
---@param level table
---@return table
function level_file.drawn(level) return plain.merge(level, { layout = drawn_rows(level.layout) }) end

---@param data table a level or a pack
---@return string
function level_file.json(data)
  local function spelt(level)
    level = level_file.drawn(level)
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

return level_file
