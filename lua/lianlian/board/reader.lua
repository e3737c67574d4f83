-- Board text to a grid, its faces and the rules of its header.
local cells = require "lianlian.board.cells"
local header = require "lianlian.board.header"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local rules = require "lianlian.board.rules"
local text = require "lianlian.text"
local token_rows = require "lianlian.board.rows"

local reader = {}

---@class lianlian.Meaning
---@field type lianlian.CellType
---@field value any
---@field cover? lianlian.Cover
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
---@return table<string, lianlian.Meaning>
local function read_tokens(rows)
  local meanings = {}
  for _, row in ipairs(rows) do
    for c, token in ipairs(row) do
      if not meanings[token] then
        local place, kind, value, cover = ("line %d, cell %d"):format(row.line, c), cells.read(token)
        if not kind then refusal.at(place, value) end
        if kind == "slot" then refusal.at(place, "? is a slot, which only a level's layout can have") end
        meanings[token] = { type = kind, value = value, cover = cover, place = place }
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
local function settle_zeros(meanings)
  local names, numerals = census(meanings)
  for token, meaning in plain.pairs(numerals[0] and next(names) and meanings or {}) do
    if meaning.type == "number" and meaning.value == 0 then
      if not meanings["."] then
        refusal.at(meaning.place, '0 among names is ambiguous (write . if empty, "0" if a tile)')
      end
      meaning.type, meaning.value = "name", token
    end
  end
end

---@param rows lianlian.TokenRow[]
---@param faces table<integer, string> gains the names that it lacks
---@return lianlian.Grid
local function read_grid(rows, faces)
  local meanings, values = read_tokens(rows), {}
  settle_zeros(meanings)
  local names, numerals = census(meanings)
  local kinds = reader.number_names(names, numerals, faces)
  for token, meaning in pairs(meanings) do
    values[token] = cells.VALUES[meaning.type] or kinds[meaning.value] or meaning.value
  end
  return cells.grid(rows, function(token) return values[token], meanings[token].cover end)
end

---Takes the header off the lines, if they have one.
---@param lines lianlian.TextLine[]
---@return lianlian.Header
local function take_header(lines)
  local at = 1
  while lines[at] and text.trim(lines[at].text) == "" do
    at = at + 1
  end
  if not (lines[at] and header.is_header(text.trim(lines[at].text))) then return { rules = {} } end
  local first = table.remove(lines, at)
  local fields, message = header.parse(text.trim(first.text))
  if fields then message = select(2, refusal.catch(rules.check, fields.rules)) end
  if message then refusal.at("line " .. first.line, (message:gsub("^rules%.", ""))) end
  return fields --[[@as lianlian.Header]]
end

---Raises a refusal for faulty text.
---@param source string
---@param faces? table<integer, string> numbers for names; they win over the header's
---@return lianlian.Grid grid
---@return table<integer, string> faces
---@return table rules
function reader.read(source, faces)
  local lines = refusal.check(token_rows.lines(source))
  local fields = take_header(lines)
  local rows = refusal.check(token_rows.split(lines, { spaced = fields.cols == 1 or nil }))
  for key, found in plain.pairs { rows = #rows, cols = #rows[1] } do
    if (fields[key] or found) ~= found then
      refusal.raise("the header says %s=%.0f, but the board has %d", key, fields[key], found)
    end
  end
  faces = plain.merge(faces or fields.faces)
  return read_grid(rows, faces), faces, rules.overlay(nil, fields.rules)
end

return reader
