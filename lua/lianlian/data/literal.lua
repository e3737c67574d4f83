-- Plain data as one word of ASCII, such as {1,2,"face"="%E7%8C%AB"}. Equal data gives equal text on every Lua,
-- and reading it runs no code.
local core = require "lianlian.core"
local number = require "lianlian.text.number"
local refusal = require "lianlian.check.refusal"
local suggest = require "lianlian.check.suggest"
local writer = require "lianlian.data.writer"

local literal = {}

local DEEPEST, MOST_VALUES = 32, 1000000
local BOOLEANS = { ["true"] = true, ["false"] = false }

---@param byte string
---@return string
local function escape(byte) return ("%%%02X"):format(byte:byte()) end

---@type lianlian.Syntax
local SYNTAX = {
  atom = function(value)
    local kind = type(value)
    if kind == "table" then return nil, value end
    if kind == "string" then return '"' .. value:gsub("[^!#$&-~]", escape) .. '"' end
    return kind == "boolean" and tostring(value) or kind == "number" and value == value and number.format(value) or nil
  end,
  is_listed = function() return true end,
  field = function(key, item, key_text)
    return type(key) == "table" and refusal.raise "a table as a key" or key_text .. "=" .. item
  end,
  join = function(items) return "{" .. table.concat(items, ",") .. "}" end,
  deepest = DEEPEST,
  most_values = MOST_VALUES,
}

---@param value any
---@return string? text
---@return string? message what the value holds that is not plain data
function literal.write(value) return writer.write(value, SYNTAX) end

---What reading back a table's text would give, with no table in two places and whole numbers as integers.
---@param map any
---@return table? copy
---@return string? message
function literal.copy(map)
  local copy = core.copy_data(map, DEEPEST, MOST_VALUES / 4)
  if copy then return copy end
  if type(map) ~= "table" then return nil, suggest.expected("a table", map) end
  local text, message = literal.write(map) -- says what is wrong, or takes what is merely large
  return text and literal.read(text), message
end

local read_value

---@param text string
---@param at integer just after the opening brace
---@param depth integer
---@return table? value
---@return integer? after
local function read_table(text, at, depth)
  local map, listed = {}, 0
  if depth > DEEPEST then return nil end
  if text:sub(at, at) == "}" then return map, at + 1 end
  while true do
    local key, value, after = listed + 1, read_value(text, at, depth)
    if after and text:sub(after, after) == "=" then
      key, value, after = value, read_value(text, after + 1, depth)
    else
      listed = key
    end
    if not after or type(key) == "table" then return nil end
    map[key], at = value, after + 1
    local mark = text:sub(after, after)
    if mark == "}" then return map, at end
    if mark ~= "," then return nil end
  end
end

---@param hex string
---@return string
local function unescape(hex) return string.char(tonumber(hex, 16)) end

---@param text string
---@param at integer
---@param depth integer
---@return any value
---@return integer? after nil if no value starts there
function read_value(text, at, depth)
  if text:sub(at, at) == "{" then return read_table(text, at + 1, depth + 1) end
  local quoted, closed = text:match('^"([^"]*)"()', at)
  if quoted then return quoted:gsub("%%(%x%x)", unescape), closed end
  local word, after = text:match("^([%w.+-]+)()", at)
  if not word then return nil end
  local value = BOOLEANS[word]
  if value == nil then return number.parse(word), number.parse(word) and after end
  return value, after
end

---The value that `write` wrote, or nil for any other text.
---@param text string
---@return any
function literal.read(text)
  local value, after = read_value(text, 1, 0)
  if after == #text + 1 then return value end
  return nil
end

return literal
