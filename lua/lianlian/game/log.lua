-- A game's log: its actions with their times. Entries come from strangers, so nothing in one is taken on trust.
local actions = require "lianlian.game.actions"
local advice = require "lianlian.game.advice"
local clock = require "lianlian.game.clock"
local compat = require "lianlian.compat"
local history = require "lianlian.game.history"
local literal = require "lianlian.util.literal"
local opening = require "lianlian.game.opening"
local suggest = require "lianlian.util.suggest"

---@class lianlian.Entry
---@field at integer game time in milliseconds
---@field action string
---@field move? lianlian.Move "play", "miss", "hint"
---@field note? "safe"|"unproven" "hint"
---@field name? string "act"
---@field args? any "act"; a literal while it is inside the game
---@field line? integer where it is in a save

local log = {}

local FARTHEST = 1000000000
local LONGEST_ARGS = 4096
local SLIDES, NOTES = { row = true, col = true }, { safe = true, unproven = true }

---A row or column; any that is far off the board stands for the rest.
---@param value any
---@return integer?
function log.coordinate(value)
  if type(value) ~= "number" or value % 1 ~= 0 then return nil end
  return compat.to_integer(math.max(-FARTHEST, math.min(value, FARTHEST)))
end

---A copy of a move, with nothing else in it.
---@param value any
---@return lianlian.Move? move
---@return string? message
function log.move(value)
  if type(value) ~= "table" then return nil, "move: " .. suggest.expected("{ r1, c1, r2, c2 }", value) end
  local move = { slide = value.slide }
  for i, name in ipairs { "r1", "c1", "r2", "c2" } do
    move[i] = log.coordinate(value[i])
    if not move[i] then return nil, ("move: %s: %s"):format(name, suggest.expected("a whole number", value[i])) end
  end
  if move.slide ~= nil and not SLIDES[move.slide] then
    return nil, "move.slide: " .. suggest.unknown(move.slide, SLIDES)
  end
  return move
end

---An action's arguments as a literal; nil alone if there are none.
---@param value any
---@return string? args
---@return string? message
function log.args(value)
  if value == nil then return nil end
  local text, message = literal.write(value)
  if text and #text <= LONGEST_ARGS then return text end
  return nil, "args: " .. (message or ("over %d bytes when written"):format(LONGEST_ARGS))
end

---@param apply fun(turn: lianlian.Turn, move: lianlian.Move, entry: table): string?
---@return fun(turn: lianlian.Turn, entry: table): string?
local function with_move(apply)
  return function(turn, entry)
    local move, message = log.move(entry.move)
    if not move then return message end
    return turn:barred() or apply(turn, move, entry)
  end
end

---@type table<string, fun(turn: lianlian.Turn, entry: table): string?>
local APPLY = {
  play = with_move(actions.play),
  shuffle = actions.shuffle,
  undo = history.undo,
  redo = history.redo,
  restart = opening.restart,
  pause = clock.pause,
  resume = clock.resume,
  unsolvable = advice.give_notice,
  wait = function() end,
}

APPLY.miss = with_move(function(turn, move)
  local _, reason = turn:board():link(move)
  if not actions.MISSES[reason or ""] then return "not a miss" end
  actions.miss(turn, move, reason --[[@as string]])
end)

APPLY.hint = with_move(function(turn, move, entry)
  if entry.note ~= nil and not NOTES[entry.note] then return "note: " .. suggest.unknown(entry.note, NOTES) end
  return select(2, turn:board():link(move)) or actions.hint(turn, move, entry.note)
end)

function APPLY.act(turn, entry)
  if type(entry.name) ~= "string" then return "name: " .. suggest.expected("a string", entry.name) end
  local args, message = log.args(entry.args)
  return message or actions.act(turn, entry.name, args)
end

---Lets time pass up to an entry, and takes its action.
---@param turn lianlian.Turn
---@param entry any
---@return string? refusal
function log.apply(turn, entry)
  if type(entry) ~= "table" then return suggest.expected("an entry of a log", entry) end
  local apply, at = APPLY[entry.action or ""], compat.to_integer(entry.at)
  if not apply then return suggest.unknown(entry.action, APPLY, "action") end
  if not at or at > clock.LATEST then return "at: " .. suggest.expected("whole milliseconds", entry.at) end
  if at < turn.present.elapsed then return "its time has already passed" end
  turn.replaying = true
  clock.advance(turn, at)
  if turn.present.elapsed < at then return turn:barred() end
  return apply(turn, entry)
end

---Whether the player has done anything. Time and the solver write entries too.
---@param entries lianlian.Entry[]
---@return boolean
function log.has_action(entries)
  for _, entry in ipairs(entries) do
    if entry.action ~= "wait" and entry.action ~= "unsolvable" then return true end
  end
  return false
end

---An entry as callers see it.
---@param entry lianlian.Entry
---@return lianlian.Entry
function log.export(entry)
  local copy = { at = entry.at, action = entry.action, note = entry.note, name = entry.name }
  copy.move, copy.args = entry.move and log.move(entry.move), entry.args and literal.read(entry.args)
  return copy
end

return log
