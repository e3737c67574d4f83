-- One cell of a board: how it may be spelt, and what it means. Board text, layouts and imports share this.
-- A tile may have a cover, such as ice. The core lists the covers, and the code here serves any.
local core = require "lianlian.core"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local suggest = require "lianlian.check.suggest"
local text = require "lianlian.text"

local cells = {}

cells.MAX_SIDE = core.MAX_SIDE

---@alias lianlian.CellType "empty"|"wall"|"stone"|"slot"|"number"|"name"

---What a grid holds for each type of cell that is not a tile, and the symbol for each such value.
cells.VALUES = { empty = core.EMPTY, wall = core.WALL, stone = core.STONE }
cells.SYMBOLS = {}

local TYPES = { ["."] = "empty", ["#"] = "wall", ["@"] = "stone", ["?"] = "slot" }
for symbol, meaning in pairs(TYPES) do
  if cells.VALUES[meaning] then cells.SYMBOLS[cells.VALUES[meaning]] = symbol end
end

---The cover that a tile or an event has.
---@param tile table
---@return lianlian.Cover?
function cells.cover_of(tile)
  for _, cover in ipairs(core.COVERS) do
    if tile[cover.state] then return cover end
  end
end

---@param board lianlian.Board
---@return lianlian.Cell[]
function cells.walls(board)
  local walls = {}
  for row, values in ipairs(board:grid()) do
    for col, value in ipairs(values) do
      if value == core.WALL then walls[#walls + 1] = { row = row, col = col } end
    end
  end
  return walls
end

---An event that brings a tile onto the board, cover and all.
---@param event_type string
---@param tile lianlian.Tile
---@return table
function cells.tile_event(event_type, tile)
  local event = plain.merge(tile, { type = event_type, at = { row = tile.row, col = tile.col } })
  event.row, event.col = nil, nil
  return event
end

---@param grid table
---@param row integer
---@param col integer
---@return lianlian.Cover?
function cells.cover_at(grid, row, col)
  for _, cover in ipairs(core.COVERS) do
    local layer = grid[cover.name]
    if type(layer) == "table" and type(layer[row]) == "table" and layer[row][col] == 1 then return cover end
  end
end

---A grid of cells that each mean something, with a layer for every cover that is used.
---@generic T
---@param rows T[][]
---@param read fun(cell: T): integer, lianlian.Cover?
---@return lianlian.Grid
function cells.grid(rows, read)
  local grid, covered = {}, {}
  for r, row in ipairs(rows) do
    grid[r] = {}
    for c = 1, #row do
      local value, cover = read(row[c])
      grid[r][c] = value
      if cover then covered[#covered + 1] = { cover.name, r, c } end
    end
  end
  for _, at in ipairs(covered) do
    grid[at[1]] = grid[at[1]] or cells.grid(rows, function() return 0 end)
    grid[at[1]][at[2]][at[3]] = 1
  end
  return grid
end

---The position of the quote that closes the one at `open`.
---@param line string
---@param open integer
---@return integer?
local function closing_quote(line, open)
  local at = line:find('["\\]', open + 1)
  while at and line:sub(at, at) == "\\" do
    at = line:find('["\\]', at + 2)
  end
  return at
end

---The parts of a line between separators. A quoted face holds any character.
---@param line string
---@param separators string the inside of a character class
---@return string[]
function cells.words(line, separators)
  local words, start_pattern, stop_pattern = {}, "[^" .. separators .. "]", '["' .. separators .. "]"
  local start, can_close = line:find(start_pattern), true
  while start do
    local stop = line:find(stop_pattern, start)
    while stop and line:sub(stop, stop) == '"' do
      local close = can_close and closing_quote(line, stop)
      stop, can_close = line:find(stop_pattern, (close or stop) + 1), close and true or false
    end
    words[#words + 1] = line:sub(start, stop and stop - 1 or -1)
    start = stop and line:find(start_pattern, stop)
  end
  return words
end

---@param byte string the last byte of a full-width form from U+FF01 to U+FF20
---@return string
local function narrow(byte) return string.char(byte:byte() - 96) end

---Text with ASCII spaces, digits, minus signs and punctuation for those that other keyboards give.
---@param source string
---@return string
function cells.plain(source)
  if not source:find "[\128-\255]" then return source end
  source = text.plain_spaces(source):gsub("\239\188([\129-\160])", narrow):gsub("。", "."):gsub("−", "-")
  return (source:gsub("–(%d)", "-%1"))
end

---The cover whose mark starts a token, if any, and the rest of the token.
---@param token string
---@return lianlian.Cover? cover
---@return string rest
function cells.split_cover(token)
  local first = token:match "^[^\128-\191][\128-\191]*" or ""
  for _, cover in ipairs(core.COVERS) do
    if cells.plain(first) == cover.mark then return cover, token:sub(#first + 1) end
  end
  return nil, token
end

---Text with ASCII commas for Chinese ones, except in double quotes.
---@param source string
---@return string
function cells.plain_commas(source)
  if not (source:find("，", 1, true) or source:find("、", 1, true)) then return source end
  local function outside(before, quoted) return before:gsub("，", ","):gsub("、", ",") .. quoted end
  return (source:gsub('([^"]*)("?[^"]*"?)', outside))
end

---The usual spelling of a symbol, a comma or a number: `？` is `?`, `＊猫` is `*猫`, and `01`, `1.0` and `１` are `1`.
---A face stays as it is.
---@param token string
---@return string
function cells.respell(token)
  if token:find "^[1-9]%d*$" or token:find "^[A-Za-z]" then return token end
  local cover, rest = cells.split_cover(token)
  local word = cells.plain(rest)
  local whole = word:match "^'?([+-]?%d+)[.,]00?$" or word:match "^'?([+-]?%d+)$"
  local value = whole and number.parse_integer(whole) or word:find "^%-?%d[%d.]*[eE][+-]%d+$" and number.parse(word)
  local spelt = value and number.format(value) or (TYPES[word] or word == ",") and word
  return (cover and cover.mark or "") .. (spelt or rest)
end

---@param run string
---@return boolean
local function is_visible(run) return text.printable(text.plain_spaces(run)) == run end

---@param face string
---@return boolean
local function is_word(face)
  return face:find "^[0-9A-Za-z\128-\255][0-9A-Za-z\128-\255_'-]*$" ~= nil and is_visible(face)
end

---@param face string
---@return boolean
local function is_bare(face)
  return is_word(face) and not face:find "^%d+$" and cells.respell(face) == face and cells.plain_commas(face) == face
end

---@param run string
---@return string
local function escape_invisible(run)
  if is_visible(run) then return run end
  return (run:gsub(".", function(byte) return ("\\%03d"):format(byte:byte()) end))
end

---The token for a face: itself, or in quotes if it could be taken for anything else.
---@param face string
---@return string
function cells.name(face)
  if is_bare(face) then return face end
  return '"' .. face:gsub('["\\]', "\\%0"):gsub("[^ -~]+", escape_invisible) .. '"'
end

---@param character string
---@param digits string
---@return string
local function unescape(character, digits)
  local byte = #digits == 2 and character:find "%d" and tonumber(character .. digits)
  return byte and byte < 256 and string.char(byte) or character .. digits
end

---@param token string
---@return lianlian.CellType? type
---@return integer|string|nil value
local function read_number(token)
  local value = number.parse_integer(token)
  if value and value < 0 and cells.SYMBOLS[value] then return TYPES[cells.SYMBOLS[value]] end
  if value and value >= 0 and value <= core.MAX_KIND then return "number", value end
  return nil, suggest.expected(("a kind up to %d, 0 (empty), -1 (a wall) or -2 (a stone)"):format(core.MAX_KIND), token)
end

---@param token string
---@return lianlian.CellType? type
---@return integer|string|nil value
local function read_bare(token)
  if TYPES[token] then return TYPES[token] end
  if token:find "^%-?%d+$" then return read_number(token) end
  if is_word(token) then return "name", token end
  if token:sub(1, 1) == '"' and closing_quote(token, 1) == #token then
    return "name", (token:sub(2, -2):gsub("\\(.)(%d?%d?)", unescape))
  end
  local advice = "%s is not a cell (use . for empty, # for a wall, @ for a stone, or put a face in double quotes)"
  return nil, advice:format(suggest.show(token))
end

---What a token means: its type, its number or face, and its cover. Or nil and a message.
---"0" is the number 0, since only the text around it can say whether that is empty.
---@param token string
---@return lianlian.CellType? type
---@return any value
---@return lianlian.Cover? cover
function cells.read(token)
  token = cells.respell(token)
  local cover, rest = cells.split_cover(token)
  local meaning, value = read_bare(rest)
  local is_tile = meaning == "name" or meaning == "slot" or (meaning == "number" and value ~= 0)
  if not cover or is_tile then return meaning, value, cover end
  return nil,
    suggest.expected(("a tile after the %s of %s, as in %sA"):format(cover.mark, cover.name, cover.mark), token)
end

return cells
