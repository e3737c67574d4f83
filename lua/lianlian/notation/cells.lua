-- One cell of board text: how it may be spelt, and what it means. Layouts and imports share this.
local forms = require "lianlian.rules.forms"
local number = require "lianlian.util.number"
local suggest = require "lianlian.util.suggest"
local text = require "lianlian.util.text"

local cells = {}

cells.MAX_SIDE = 4096

---@alias lianlian.CellType "empty"|"wall"|"stone"|"slot"|"number"|"name"

---What a grid holds for each type of cell that is not a tile, and the symbol for each such value.
cells.VALUES = { empty = 0, wall = -1, stone = -2 }
cells.SYMBOLS = { [0] = ".", [-1] = "#", [-2] = "@" }

local TYPES = { ["."] = "empty", ["#"] = "wall", ["@"] = "stone", ["?"] = "slot" }
local SPECIAL_NUMBERS = { [-1] = "wall", [-2] = "stone" }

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
  local thawed = token:match "^%*(.+)$" or token:match "^＊(.+)$"
  local word = cells.plain(thawed or token)
  local whole = word:match "^'?([+-]?%d+)[.,]00?$" or word:match "^'?([+-]?%d+)$"
  local value = whole and number.parse_integer(whole) or word:find "^%-?%d[%d.]*[eE][+-]%d+$" and number.parse(word)
  local spelt = value and number.format(value) or (TYPES[word] or word == "," or word == "*") and word
  return (thawed and "*" or "") .. (spelt or thawed or token)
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
  if SPECIAL_NUMBERS[value] then return SPECIAL_NUMBERS[value] end
  if value and value >= 0 and value <= forms.MAX_KIND then return "number", value end
  return nil,
    suggest.expected(("a kind up to %d, 0 (empty), -1 (a wall) or -2 (a stone)"):format(forms.MAX_KIND), token)
end

---@param token string
---@return lianlian.CellType? type
---@return integer|string|nil value
local function read_unfrozen(token)
  if TYPES[token] then return TYPES[token] end
  if token:find "^%-?%d+$" then return read_number(token) end
  if is_word(token) then return "name", token end
  if token:sub(1, 1) == '"' and closing_quote(token, 1) == #token then
    return "name", (token:sub(2, -2):gsub("\\(.)(%d?%d?)", unescape))
  end
  local advice = "%s is not a cell (use . for empty, # for a wall, @ for a stone, or put a face in double quotes)"
  return nil, advice:format(suggest.show(token))
end

---What a token means: its type, its number or face, and whether it is frozen. Or nil and a message.
---"0" is the number 0, since only the text around it can say whether that is empty.
---@param token string
---@return lianlian.CellType? type
---@return any value
---@return boolean? frozen
function cells.read(token)
  token = cells.respell(token)
  local frozen = token:sub(1, 1) == "*"
  local meaning, value = read_unfrozen(frozen and token:sub(2) or token)
  local is_tile = meaning == "name" or meaning == "slot" or (meaning == "number" and value ~= 0)
  if frozen and not is_tile then return nil, suggest.expected("a tile after the * of ice, as in *A", token) end
  return meaning, value, meaning and frozen
end

return cells
