-- What `game:state()` tells: plain data, made afresh for each call.
local plain = require "lianlian.util.plain"

---@alias lianlian.Status "playing"|"stuck"|"won"|"lost"

---@class lianlian.State
---@field status lianlian.Status
---@field reason? string why the game is lost
---@field paused boolean
---@field seed integer
---@field score integer
---@field stars integer 0 until the game is won
---@field moves integer matches made
---@field tiles integer tiles left
---@field clock { elapsed: number, left?: number } seconds
---@field budgets { hints?: integer, shuffles?: integer, undos?: integer, pauses?: integer, moves?: integer }
---@field used { hints: integer, shuffles: integer, undos: integer, pauses: integer }
---@field selection? lianlian.Cell
---@field choice? lianlian.Choice[]
---@field hint? lianlian.Move
---@field unsolvable boolean
---@field can_undo boolean
---@field can_redo boolean

local state = {}

---@param turn lianlian.Turn
---@return integer
function state.stars(turn)
  local marks, earned = turn.flow.stars, 0
  if not marks or turn.position.status ~= "won" then return 0 end
  local reached = marks.by == "time" and turn.present.time_left / 1000 or turn:score()
  while marks[earned + 1] and reached >= marks[earned + 1] do
    earned = earned + 1
  end
  return earned
end

---The hint that was given for the board as it is now.
---@param turn lianlian.Turn
---@return { move: lianlian.Move, note?: string }?
function state.hint(turn)
  local hint = turn.present.hint
  return hint and hint.version == turn.position.version and hint or nil
end

---@param turn lianlian.Turn
---@return lianlian.State
function state.of(turn)
  local position, present, hint = turn.position, turn.present, state.hint(turn)
  local can_travel = not present.paused and present.time_left ~= 0
  return {
    status = position.status,
    reason = position.reason,
    paused = present.paused or false,
    seed = turn.game._seed,
    score = turn:score(),
    stars = state.stars(turn),
    moves = position.matches,
    tiles = turn:board():count(),
    clock = { elapsed = turn:milliseconds() / 1000, left = present.time_left and present.time_left / 1000 },
    budgets = plain.merge(present.budgets, { moves = position.moves_left }),
    used = plain.merge(present.used),
    selection = present.selection and { row = present.selection.row, col = present.selection.col },
    choice = plain.copy(present.choice),
    hint = hint and plain.merge(hint.move),
    unsolvable = position.version.unsolvable or false,
    can_undo = can_travel and present.past ~= nil and present.budgets.undos ~= 0,
    can_redo = can_travel and present.future ~= nil,
  }
end

return state
