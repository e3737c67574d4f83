-- The wording of messages about a wrong key or value.
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local text = require "lianlian.text"

local suggest = {}

local LONGEST_SHOWN = 40
local MOST_LISTED = 16

---Edits from one word to another; swapping two neighbours is one edit.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
  local older, old = {}, {}
  for j = 0, #b do
    old[j] = j
  end
  for i = 1, #a do
    local row = { [0] = i }
    for j = 1, #b do
      row[j] = math.min(old[j] + 1, row[j - 1] + 1, old[j - 1] + (a:byte(i) == b:byte(j) and 0 or 1))
      local swapped = i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j)
      if swapped then row[j] = math.min(row[j], older[j - 2] + 1) end
    end
    older, old = old, row
  end
  return old[#b]
end

---@param choices table a list of names, or a table keyed by them
---@return any[]
local function names_of(choices) return rawget(choices, 1) ~= nil and choices or plain.keys(choices) end

---A value as a message shows it: short, quoted if a string, and safe to print.
---@param value any
---@return string
function suggest.show(value)
  local kind = type(value)
  if kind == "string" then return '"' .. text.truncate(text.printable(value:sub(1, 400)), LONGEST_SHOWN) .. '"' end
  if kind == "number" then return number.format(value) end
  if kind == "boolean" or kind == "nil" then return tostring(value) end
  return "a " .. kind
end

---The choice that a word most likely misspells, if any is close.
---@param word any
---@param choices table a list of names, or a table keyed by them
---@return string?
function suggest.closest(word, choices)
  if type(word) ~= "string" or #word > 2 * LONGEST_SHOWN then return nil end
  local best, least = nil, math.min(#word, math.floor((#word + 1) / 3) + 1)
  for _, name in ipairs(names_of(choices)) do
    local edits = type(name) == "string" and #name < #word + least and distance(word:lower(), name:lower())
    if edits and edits < least then
      best, least = name, edits
    end
  end
  return best
end

---`"a", "b" or "c"`.
---@param choices table a list of names, or a table keyed by them
---@return string
function suggest.list(choices)
  local names, shown = names_of(choices), {}
  for i = 1, math.min(#names, MOST_LISTED) do
    shown[i] = suggest.show(names[i])
  end
  local last = #names > MOST_LISTED and ("one of %d more"):format(#names - MOST_LISTED) or table.remove(shown)
  return #shown > 0 and table.concat(shown, ", ") .. " or " .. last or last or "nothing"
end

---`unknown "dwon" (did you mean "down"?)`, or with the choices listed when none is close.
---@param value any
---@param choices table a list of names, or a table keyed by them
---@param noun? string put after "unknown", such as "key"
---@return string
function suggest.unknown(value, choices, noun)
  local closest = suggest.closest(value, choices)
  local advice = closest and "did you mean " .. suggest.show(closest) .. "?" or "expected " .. suggest.list(choices)
  if not noun and type(value) ~= "string" then return advice .. ", got " .. suggest.show(value) end
  return ("unknown %s%s (%s)"):format(noun and noun .. " " or "", suggest.show(value), advice)
end

---`expected a number, got "x"`.
---@param wanted string
---@param value any
---@return string
function suggest.expected(wanted, value) return ("expected %s, got %s"):format(wanted, suggest.show(value)) end

return suggest
