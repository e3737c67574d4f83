-- Shuffling a game's board from the game's own stream of random numbers.
local Timeline = require "lianlian.game.timeline"
local inherited = require "lianlian.game.inherited"
local plain = require "lianlian.util.plain"

local shuffles = {}

---@class lianlian.Shuffled
---@field board lianlian.Board
---@field rng lianlian.Rng
---@field events table[]

---Works out a shuffle and changes nothing.
---@param turn lianlian.Turn
---@param options lianlian.ShuffleOptions
---@return lianlian.Shuffled? shuffled
---@return string? reason
function shuffles.try(turn, options)
  local board, rng = turn:board():clone(), turn.position.shuffle_rng:clone()
  if board:count() == 0 then return nil, "impossible" end
  local events, reason = board:shuffle(rng, plain.merge(options, { thaw = not inherited.keeps_ice(turn.game) }))
  -- A board that no arrangement clears is still worth playing for another goal, or where hooks can take tiles.
  if not events and options.guarantee == "solvable" and (not turn.flow.goal.clear or next(turn.flow.hooks)) then
    return shuffles.try(turn, { guarantee = "move", holes = options.holes })
  end
  return events and { board = board, rng = rng, events = events }, reason
end

---@param turn lianlian.Turn
---@param shuffled lianlian.Shuffled
function shuffles.keep(turn, shuffled)
  turn:emit_all(shuffled.events)
  turn.position.version, turn.position.shuffle_rng = Timeline.checkpoint(shuffled.board), shuffled.rng
end

return shuffles
