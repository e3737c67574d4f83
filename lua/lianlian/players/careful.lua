-- A careful player: it follows a solution of the game where it has one, takes no hints, and shuffles when it is
-- stuck. It shows what a level allows, not what people do.
local Job = require "lianlian.job"
local Turn = require "lianlian.game.turn"
local advice = require "lianlian.game.advice"
local playouts = require "lianlian.game.foresight.playouts"

---@class lianlian.Player
---@field private game lianlian.Game
---@field private failures integer searches in a row that found no solution
---@field private rest integer moves to make before the next
---@field private shuffles? integer how many had been used by the last; another ends the wait
local Player = {}
Player.__index = Player

local BUDGET = { nodes = 50000 }
local NODES_A_TURN = 40

---@param game lianlian.Game
---@return lianlian.Player
function Player.new(game) return setmetatable({ game = game, rest = 0, failures = 0 }, Player) end

---Each search that fails doubles the wait for the next, so that a hopeless game does not cost one for every move.
---@private
---@return lianlian.Move
function Player:choose()
  local move
  self.rest = self.rest - 1
  if self.rest < 0 or self.game:state().used.shuffles ~= self.shuffles then
    Turn.run(self.game, function(turn) move = advice.verdict(turn, BUDGET) == "solvable" and advice.next_move(turn) end)
    self.failures = move and 0 or self.failures + 1
    self.rest, self.shuffles = 2 ^ self.failures - 1, self.game:state().used.shuffles
  end
  return move or self.game:board():hint() --[[@as lianlian.Move]]
end

---Makes one move or shuffles. A player with no way on gives nil and "stuck".
---@return table[]? events
---@return string? reason
function Player:play()
  local game = self.game
  if game:status() == "stuck" then
    local events, reason = game:shuffle()
    local hopeless = reason == "impossible" or reason == "gave up" or reason == "no shuffles left"
    return events, hopeless and "stuck" or reason
  end
  if game:status() ~= "playing" then return nil, game:status() end
  return game:play(self:choose())
end

---Plays to the end, at so many seconds a move. Stuck, it waits if a tick hook might yet change the board.
---@param seconds number
---@param watch? fun(before: lianlian.Board, events: table[]) sees each tick and each action
---@return string? outcome "won", the reason for a loss, "stuck" or "endless"
---@return string? message
function Player:play_out(seconds, watch)
  local game = self.game
  local waits = game:flow().hooks.tick ~= nil and seconds > 0
  for turn = 1, 2 * playouts.longest(game:board():count()) do
    local status, before = game:status(), game:board()
    if status == "won" or status == "lost" then return game:state().reason or status end
    local events, reason
    if turn % 2 == 1 then
      events, reason = game:tick(seconds)
    else
      events, reason = self:play()
    end
    Job.spend(NODES_A_TURN)
    if events and watch then watch(before, events) end
    if reason == "stuck" and not waits then return reason end
    if reason and reason ~= "stuck" then return nil, reason end
  end
  return game:status() == "stuck" and "stuck" or "endless"
end

return Player
