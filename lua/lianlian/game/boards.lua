-- Every board that a game has held, without a copy of each. A version is a checkpoint, or its parent and one change.
-- One live board follows the version in use, and is rebuilt from the nearest checkpoint to go anywhere else.
local compat = require "lianlian.compat"

---@class lianlian.Version
---@field board? lianlian.Board a checkpoint, never changed
---@field parent? lianlian.Version
---@field change? table a board method's name and its arguments
---@field distance integer changes since the checkpoint

---@class lianlian.Boards
---@field private live lianlian.Board
---@field private version? lianlian.Version what `live` shows; nil while it is changing, in case that fails
local Boards = {}
Boards.__index = Boards

-- Checkpoints are further apart on larger boards, which keeps the memory for a move about constant.
local LEAST_SPACING, CELLS_A_CHANGE = 16, 64

---@return lianlian.Boards
function Boards.new() return setmetatable({}, Boards) end

---A version that shows this board, which the caller must not use again.
---@param board lianlian.Board
---@return lianlian.Version
function Boards.checkpoint(board) return { board = board, distance = 0 } end

---@param board lianlian.Board
---@param change table
---@return any
local function apply(board, change) return board[change[1]](board, compat.unpack(change, 2)) end

---The board of a version, lent for reading until the next call.
---@param version lianlian.Version
---@return lianlian.Board
function Boards:board(version)
  if self.version == version then return self.live end
  local changes, base = {}, version
  while not base.board do
    changes[#changes + 1] = base.change
    base = base.parent --[[@as lianlian.Version]]
  end
  self.version, self.live = nil, base.board:clone()
  for i = #changes, 1, -1 do
    apply(self.live, changes[i])
  end
  self.version = version
  return self.live
end

---The version after a call such as `{ "remove", move }`, which must be one that succeeds, and the call's result.
---@param version lianlian.Version
---@param change table
---@return lianlian.Version
---@return any result
function Boards:change(version, change)
  local board = self:board(version)
  local rows, cols = board:size()
  self.version = nil
  local result = apply(board, change)
  local due = version.distance >= math.max(LEAST_SPACING, rows * cols / CELLS_A_CHANGE)
  self.version = due and Boards.checkpoint(board:clone())
    or { parent = version, change = change, distance = version.distance + 1 }
  return self.version, result
end

return Boards
