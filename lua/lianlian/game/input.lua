-- Turning picks of single cells into selections, moves and misses.
local actions = require "lianlian.game.actions"
local core = require "lianlian.core"
local plain = require "lianlian.data.plain"

---@class lianlian.Choice
---@field move lianlian.Move
---@field corner lianlian.Cell where the first tile would come to rest

local input = {}

---The legal moves that join two cells in this order: the link, or else up to two slides.
---@param board lianlian.Board
---@param cells lianlian.Move
---@return lianlian.Choice[]
function input.ways(board, cells)
  local r1, c1, r2, c2 = cells[1], cells[2], cells[3], cells[4]
  if board:can_link(r1, c1, r2, c2) then return { { move = { r1, c1, r2, c2 }, corner = { row = r1, col = c1 } } } end
  local ways = {}
  for _, line in ipairs(board:rules().slides and { "row", "col" } or {}) do
    local move = { r1, c1, r2, c2, slide = line }
    local corner = line == "row" and { row = r1, col = c2 } or { row = r2, col = c1 }
    if board:can_link(move) then ways[#ways + 1] = { move = move, corner = corner } end
  end
  return ways
end

---The slide that a pick chooses: the one along whose line it lies.
---@param turn lianlian.Turn
---@param row integer
---@param col integer
---@return lianlian.Move?
local function chosen_slide(turn, row, col)
  local first, choice = turn.present.selection, turn.present.choice
  if not first or not choice or not turn:board():get(row, col) then return nil end
  return row == first.row and choice[1].move or col == first.col and choice[2].move or nil
end

---@param turn lianlian.Turn
---@param move lianlian.Move the selected tile and the picked one
---@return string? refusal
local function pick_second(turn, move)
  local ways = input.ways(turn:board(), move)
  if #ways == 1 then return actions.play(turn, ways[1].move) end
  if #ways == 2 then
    turn.present.choice = ways
    return turn:emit { type = "choice", options = plain.copy(ways) }
  end
  turn:deselect()
  local version = turn.position.version
  actions.miss(turn, move, select(2, turn:board():link(move)))
  if version == turn.position.version and not turn:barred() then turn:select(move[3], move[4]) end
end

---@param turn lianlian.Turn
---@param row integer
---@param col integer
---@return string? refusal
function input.pick(turn, row, col)
  if turn:barred() then return turn:barred() end
  local first = turn.present.selection
  if first and first.row == row and first.col == col then return turn:deselect() end
  local slide = chosen_slide(turn, row, col)
  if slide then return actions.play(turn, slide) end
  local reason = core.pick_refusal(turn:board(), row, col)
  if reason then return reason end
  if not first or turn.present.choice then return turn:select(row, col) end
  return pick_second(turn, { first.row, first.col, row, col })
end

return input
