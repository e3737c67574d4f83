-- The spelling of a value on a command line and in a table of results: the VALUE of `--set KEY=VALUE`.
local json = require "lianlian.data.json"
local number = require "lianlian.text.number"

local setting = {}

---The value that a word spells: a number, a boolean, JSON if it starts with `[`, `{` or `"`, or else itself.
---@param word string
---@return any value
---@return string? message
function setting.parse(word)
  if word == "true" or word == "false" then return word == "true" end
  if word:find '^[[{"]' then return json.decode(word) end
  return number.parse(word) or word
end

---The word that `parse` reads as this plain value.
---@param value any
---@return string
function setting.format(value)
  if type(value) == "number" then return number.format(value) end
  if type(value) == "string" and not value:find "%c" and setting.parse(value) == value then return value end
  return json.encode(value)
end

return setting
