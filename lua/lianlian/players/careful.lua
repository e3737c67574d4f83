-- A careful player, on the game's public methods: it follows a solution where it has one, takes no hints, and
-- shuffles when it is stuck. It shows what a level allows, not what people do.

---@class lianlian.Player
---@field private game lianlian.Game
---@field private faces table<string, boolean> those that the goal asks for
---@field private clears boolean whether the goal is to clear the board
---@field private shadow? lianlian.Board a copy of the board, which keeps the solution in hand from move to move
local Player = {}
Player.__index = Player

local NODES = 50000

-- Levels that bring new tiles may never end.
local SPARE_ACTIONS, ACTIONS_A_TILE = 1000, 5

---@param game lianlian.Game
---@return lianlian.Player
function Player.new(game)
  local goal, faces = game:flow().goal, {}
  for _, face in ipairs(goal.faces or {}) do
    faces[face] = true
  end
  return setmetatable({ game = game, faces = faces, clears = goal.clear or false }, Player)
end

---@param tiles lianlian.Tile[]
---@param row integer
---@param col integer
---@return number
local function nearest(tiles, row, col)
  local least = math.huge
  for _, tile in ipairs(tiles) do
    least = math.min(least, math.abs(tile.row - row) + math.abs(tile.col - col))
  end
  return least
end

---Where the goal is some faces and not the whole board, the move nearest to them.
---@private
---@param board lianlian.Board
---@return lianlian.Move?
function Player:wanted_move(board)
  local wanted, best, least = {}, nil, math.huge
  for _, tile in ipairs(not self.clears and next(self.faces) and board:tiles() or {}) do
    if tile.kind > 0 and self.faces[board:face(tile.kind)] then wanted[#wanted + 1] = tile end
  end
  for _, move in ipairs(wanted[1] and board:moves() or {}) do
    local distance = nearest(wanted, move[1], move[2]) + nearest(wanted, move[3], move[4])
    if distance < least then
      best, least = move, distance
    end
  end
  return best
end

---Makes one move or shuffles. A player with no way on gives nil and "stuck".
---@return table[]? events
---@return string? reason
function Player:play()
  local game, board = self.game, self.game:board()
  if game:status() == "stuck" then
    local events, reason = game:shuffle()
    local hopeless = reason == "impossible" or reason == "gave up" or reason == "no shuffles left"
    return events, hopeless and "stuck" or reason
  end
  if game:status() ~= "playing" then return nil, game:status() end
  if not self.shadow or self.shadow:hash() ~= board:hash() then self.shadow = board:clone() end
  local move = self:wanted_move(board) or self.shadow:hint { safe = true, nodes = NODES } or board:hint()
  ---@cast move lianlian.Move
  self.shadow:remove(move)
  return game:play(move)
end

---Plays to the end, at so many seconds a move. Stuck, it waits if a tick hook might yet change the board.
---@param seconds number
---@param watch? fun(before: lianlian.Board, events: table[]) sees each tick and each action
---@return string? outcome "won", the reason for a loss, "stuck" or "endless"
---@return string? message
function Player:play_out(seconds, watch)
  local game = self.game
  local waits = game:flow().hooks.tick ~= nil and seconds > 0
  for turn = 1, 2 * (SPARE_ACTIONS + ACTIONS_A_TILE * game:board():count()) do
    local status, before = game:status(), game:board()
    if status == "won" or status == "lost" then return game:state().reason or status end
    local events, reason
    if turn % 2 == 1 then
      events, reason = game:tick(seconds)
    else
      events, reason = self:play()
    end
    if events and watch then watch(before, events) end
    if reason == "stuck" and not waits then return reason end
    if reason and reason ~= "stuck" then return nil, reason end
  end
  return game:status() == "stuck" and "stuck" or "endless"
end

return Player
