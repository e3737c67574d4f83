-- Board text to a grid, its faces and the rules of its header.
local cells = require "lianlian.notation.cells"
local header = require "lianlian.notation.header"
local plain = require "lianlian.util.plain"
local rules = require "lianlian.rules"
local text = require "lianlian.util.text"
local token_rows = require "lianlian.notation.rows"

local reader = {}

---@class lianlian.Meaning
---@field type lianlian.CellType
---@field value any
---@field frozen boolean
---@field place string where the token first occurs

---Adds faces for the names that have none: in byte order, each takes the least number that is free.
---@param names table<string, true>
---@param numerals table<integer, true> kinds that appear as numbers
---@param faces table<integer, string> gains the new ones
---@return table<string, integer> kinds
function reader.number_names(names, numerals, faces)
  local kinds, free = rules.kinds_by_face(faces), 1
  for name in plain.pairs(names) do
    while numerals[free] or faces[free] do
      free = free + 1
    end
    if not kinds[name] then
      kinds[name], faces[free] = free, name
    end
  end
  return kinds
end

---Reads each distinct token once.
---@param rows lianlian.TokenRow[]
---@return table<string, lianlian.Meaning>? meanings
---@return string? message
local function read_tokens(rows)
  local meanings = {}
  for _, row in ipairs(rows) do
    for c, token in ipairs(row) do
      if not meanings[token] then
        local place, kind, value, frozen = ("line %d, cell %d: "):format(row.line, c), cells.read(token)
        if not kind then return nil, place .. value end
        if kind == "slot" then return nil, place .. "? is a slot, which only a level's layout can have" end
        meanings[token] = { type = kind, value = value, frozen = frozen, place = place }
      end
    end
  end
  return meanings
end

---@param meanings table<string, lianlian.Meaning>
---@return table<string, true> names
---@return table<integer, true> numerals
local function census(meanings)
  local names, numerals = {}, {}
  for _, meaning in pairs(meanings) do
    if meaning.type == "name" then names[meaning.value] = true end
    if meaning.type == "number" then numerals[meaning.value] = true end
  end
  return names, numerals
end

---Among numbers 0 is empty. Among names it is one more name, provided that `.` marks the empty cells.
---@param meanings table<string, lianlian.Meaning>
---@return string? message
local function settle_zeros(meanings)
  local names, numerals = census(meanings)
  if not numerals[0] or next(names) == nil then return nil end
  for token, meaning in plain.pairs(meanings) do
    if meaning.type == "number" and meaning.value == 0 then
      if not meanings["."] then
        return meaning.place .. '0 among names is ambiguous (write . if empty, "0" if a tile)'
      end
      meaning.type, meaning.value = "name", token
    end
  end
end

---@param rows lianlian.TokenRow[]
---@param values table<string, integer>
---@return integer[][]
local function layer(rows, values)
  local grid = {}
  for r, row in ipairs(rows) do
    local numbers = {}
    for c = 1, #row do
      numbers[c] = values[row[c]] or 0
    end
    grid[r] = numbers
  end
  return grid
end

---@param rows lianlian.TokenRow[]
---@param faces table<integer, string> gains the names that it lacks
---@return lianlian.Grid? grid
---@return string? message
local function read_grid(rows, faces)
  local meanings, message = read_tokens(rows)
  message = message or settle_zeros(meanings --[[@as table]])
  if not meanings or message then return nil, message end
  local names, numerals = census(meanings)
  local kinds, values, ice = reader.number_names(names, numerals, faces), {}, {}
  for token, meaning in pairs(meanings) do
    values[token] = cells.VALUES[meaning.type] or kinds[meaning.value] or meaning.value
    ice[token] = meaning.frozen and 1 or nil
  end
  local grid = layer(rows, values) --[[@as lianlian.Grid]]
  grid.ice = next(ice) and layer(rows, ice)
  return grid
end

---Takes the header off the lines, if they have one.
---@param lines lianlian.TextLine[]
---@return lianlian.Header? fields
---@return string? message
local function take_header(lines)
  local at = 1
  while lines[at] and text.trim(lines[at].text) == "" do
    at = at + 1
  end
  if not (lines[at] and header.is_header(text.trim(lines[at].text))) then return { rules = {} } end
  local first = table.remove(lines, at)
  local fields, message = header.parse(text.trim(first.text))
  if fields then message = select(2, rules.check(fields.rules)) end
  if message then return nil, ("line %d: %s"):format(first.line, (message:gsub("^rules%.", ""))) end
  return fields
end

---@param fields lianlian.Header
---@param rows lianlian.TokenRow[]
---@return string? message
local function size_problem(fields, rows)
  for key, found in plain.pairs { rows = #rows, cols = #rows[1] } do
    if (fields[key] or found) ~= found then
      return ("the header says %s=%.0f, but the board has %d"):format(key, fields[key], found)
    end
  end
end

---@param source string
---@param faces? table<integer, string> numbers for names; they win over the header's
---@return { grid: lianlian.Grid, faces: table<integer, string>, rules: table }? parts
---@return string? message
function reader.read(source, faces)
  local lines, fields, rows, grid, message
  lines, message = token_rows.lines(source)
  if not lines then return nil, message end
  fields, message = take_header(lines)
  if not fields then return nil, message end
  rows, message = token_rows.split(lines, { spaced = fields.cols == 1 or nil })
  message = message or size_problem(fields, rows --[[@as table]])
  if not rows or message then return nil, message end
  faces = plain.merge(faces or fields.faces)
  grid, message = read_grid(rows, faces)
  return grid and { grid = grid, faces = faces, rules = rules.overlay(nil, fields.rules) }, message
end

return reader
