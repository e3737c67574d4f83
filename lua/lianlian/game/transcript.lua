-- A log's entries as lines of a save: "+1500 1 1 2 3" is a move made 1500 milliseconds after the entry before.
local literal = require "lianlian.util.literal"
local number = require "lianlian.util.number"

local transcript = {}

local BARE = {}
for action in ("shuffle undo redo restart pause resume unsolvable wait"):gmatch "%S+" do
  BARE[action] = true
end
local SLIDES = { row = true, col = true }

---@param move lianlian.Move
---@return string
function transcript.write_move(move) return table.concat(move, " ") .. (move.slide and " " .. move.slide or "") end

---An entry without its time. `args` must be a literal already.
---@param entry lianlian.Entry
---@return string
local function write_action(entry)
  local words = { entry.action ~= "play" and entry.action or nil }
  words[#words + 1] = entry.move and transcript.write_move(entry.move) or entry.name
  words[#words + 1] = entry.note or entry.args
  return table.concat(words, " ")
end

---@param entry lianlian.Entry
---@param since integer the time of the entry before
---@return string
function transcript.write(entry, since) return "+" .. number.format(entry.at - since) .. " " .. write_action(entry) end

---@param words string[]
---@param at integer
---@return lianlian.Move? move
---@return integer after
function transcript.read_move(words, at)
  local move = {}
  for i = 1, 4 do
    move[i] = number.parse_integer(words[at + i - 1] or "")
    if not move[i] then return nil, at end
  end
  move.slide = SLIDES[words[at + 4] or ""] and words[at + 4] or nil
  return move, at + (move.slide and 5 or 4)
end

---@param words string[]
---@return lianlian.Entry?
local function read_action(words)
  local action = words[2] or ""
  if BARE[action] then return #words == 2 and { action = action } or nil end
  if action == "act" then
    local args = words[4] and literal.read(words[4])
    return (#words == 3 or (#words == 4 and args ~= nil)) and { action = action, name = words[3], args = args } or nil
  end
  local named = action == "hint" or action == "miss"
  local move, after = transcript.read_move(words, named and 3 or 2)
  if not move or #words > (action == "hint" and after or after - 1) then return nil end
  return { action = named and action or "play", move = move, note = words[after] }
end

---@param words string[]
---@param since integer the time of the entry before
---@return lianlian.Entry?
function transcript.read(words, since)
  local delay = #words[1] <= 14 and words[1]:find "^%+" and number.parse_integer(words[1])
  local entry = delay and read_action(words)
  if not entry then return nil end
  entry.at = since + delay
  return entry
end

return transcript
