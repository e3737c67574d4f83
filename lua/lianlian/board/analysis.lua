-- Questions about moves, answered by solving the positions that they lead to. The board given is never changed.
local expect = require "lianlian.check.expect"
local slicing = require "lianlian.board.slicing"

local analysis = {}

---@alias lianlian.Label "safe"|"losing"|"unknown"

---@class lianlian.LabelledMove
---@field move lianlian.Move
---@field label lianlian.Label

local LABELS = { solvable = "safe", unsolvable = "losing", unknown = "unknown" }

---Every legal move, in the order of `board:moves()`, with whether the position can still be won after it.
---@param board lianlian.Playable
---@param budget? lianlian.SolveOptions for each position that is solved
---@return lianlian.LabelledMove[]? labelled
---@return "too many"? reason
function analysis.labels(board, budget)
  local moves, reason = board:moves()
  if not moves then return nil, reason end
  -- One proof settles every move of a lost board, and a solution in hand serves the moves that agree with it.
  local start, labelled = board:clone(), {}
  local lost = slicing.solve(start, budget) == "unsolvable"
  for i, move in ipairs(moves) do
    local after = start:clone()
    after:remove(move)
    local verdict = lost and "unsolvable" or after:solution() and "solvable" or slicing.solve(after, budget)
    labelled[i] = { move = move, label = LABELS[verdict] }
  end
  return labelled
end

---@param board lianlian.Board
---@param budget? lianlian.SolveOptions for each position that is solved
---@return lianlian.LabelledMove[]? labelled
---@return "too many"? reason
function analysis.label_moves(board, budget)
  return analysis.labels(expect.argument("board", board, expect.board), budget)
end

---Gives access to the position after any number of the moves, by playing and undoing them on a copy.
---@param board lianlian.Board
---@param moves lianlian.Move[]
---@return (fun(played: integer): lianlian.Board)? position
---@return string? message
local function positions_after(board, moves)
  local cursor, at = board:clone(), #moves
  for i, move in ipairs(moves) do
    local is_move, events, reason = pcall(cursor.remove, cursor, move)
    if not is_move then error(("moves[%d]: %s"):format(i, events), 3) end
    if not events then return nil, ("move %d is illegal: %s"):format(i, reason) end
  end
  return function(played)
    for _ = played + 1, at do
      cursor:undo()
    end
    for i = at + 1, played do
      cursor:remove(moves[i])
    end
    at = played
    return cursor
  end
end

---Narrows down by halves, since every position after a lost one is lost too. Where a position is undecided it tries
---the later ones, which have fewer tiles, and then the earlier.
---@param verdict_after fun(played: integer): lianlian.Verdict
---@param count integer
---@return integer solvable the most moves known to leave the board solvable; -1 if none
---@return integer lost the fewest moves known to lose it; count + 1 if none
local function bracket(verdict_after, count)
  local solvable, lost = -1, count + 1
  local function narrow(first, last)
    first, last = math.max(first, solvable + 1), math.min(last, lost - 1)
    if first > last then return end
    local middle = math.floor((first + last + 1) / 2)
    local verdict = verdict_after(middle)
    if verdict == "solvable" then solvable = middle end
    if verdict == "unsolvable" then lost = middle end
    narrow(middle + 1, last)
    narrow(first, middle - 1)
  end
  narrow(0, count)
  return solvable, lost
end

---The move that lost a game: the board could be cleared before it and could not after it.
---@param board lianlian.Board the position before the first move
---@param moves lianlian.Move[]
---@param budget? lianlian.SolveOptions for each position that is solved
---@return integer? index
---@return lianlian.Move|string move or why there is none: "solvable", "unsolvable", "unknown" or an illegal move
function analysis.losing_move(board, moves, budget)
  expect.argument("board", board, expect.board)
  expect.argument("moves", moves, expect.table)
  local position, message = positions_after(board, moves)
  if not position then
    return nil, message --[[@as string]]
  end
  local solvable, lost = bracket(function(played) return (position(played):solve(budget)) end, #moves)
  if solvable == #moves then return nil, "solvable" end
  if lost == 0 then return nil, "unsolvable" end
  if lost > solvable + 1 then return nil, "unknown" end
  return lost, moves[lost]
end

return analysis
