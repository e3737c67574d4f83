-- The state of a game: the two records that hold it, their first values, and what `game:state()` tells of them.
local Boards = require "lianlian.game.boards"
local accounts = require "lianlian.game.accounts"
local core = require "lianlian.core"
local goal = require "lianlian.game.goal"
local plain = require "lianlian.data.plain"

---@alias lianlian.Status "playing"|"stuck"|"won"|"lost"

---What undo restores.
---@class lianlian.Position
---@field version lianlian.Version
---@field score integer before fees
---@field matches integer
---@field moves_left? integer
---@field collect? table<string, integer> the tiles of each face that are yet to be collected
---@field data table the hooks' state
---@field memory table the scoring function's
---@field shuffle_rng lianlian.Rng
---@field hook_rng lianlian.Rng
---@field earned table<string, integer> time, budgets and hooks' events earned by the moves that led here
---@field ending? { status: lianlian.Status, reason?: string } what a hook has decided
---@field announced? lianlian.Version the last one found to be stuck
---@field witness? { moves: lianlian.Move[], after: integer } proved the last deal or shuffle, after so many matches
---@field unsolvable? boolean the player has been told that it cannot be won
---@field status lianlian.Status
---@field reason? string

---@class lianlian.Stack
---@field position lianlian.Position
---@field below? lianlian.Stack

---@class lianlian.GivenHint
---@field version lianlian.Version
---@field move lianlian.Move
---@field note? string

---What undo leaves alone.
---@class lianlian.Present
---@field elapsed integer milliseconds, on through restarts
---@field started integer `elapsed` at the last restart
---@field carry integer picoseconds ticked beyond `elapsed`
---@field time_left? integer milliseconds
---@field budgets table<string, integer>
---@field used table<string, integer> how often each aid was spent
---@field paid table<string, integer> the most that `earned` has been since the last restart
---@field told table<string, integer> the same for hooks' events, but ever: no restart takes them back from the host
---@field fees integer points spent on costs
---@field paused? boolean
---@field selection? { row: integer, col: integer, kind?: integer }
---@field choice? lianlian.Choice[]
---@field hint? lianlian.GivenHint
---@field solution? lianlian.Solution
---@field past? lianlian.Stack
---@field future? lianlian.Stack

---@class lianlian.State
---@field status lianlian.Status
---@field reason? string why the game is lost
---@field paused boolean
---@field seed integer
---@field score integer
---@field stars integer 0 until the game is won
---@field moves integer matches made
---@field tiles integer tiles left
---@field collect? table<string, integer> what the goal has yet to collect
---@field fuses? table<string, integer> the moves left on each that still burns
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

-- Far from the streams that dealing uses.
local SHUFFLE_STREAM, HOOK_STREAM = 1000000001, 1000000002

---@param game lianlian.Game
---@return lianlian.Position
function state.first_position(game)
  return {
    version = Boards.checkpoint(game._deal),
    score = 0,
    matches = 0,
    moves_left = game._flow.moves,
    collect = game._flow.goal.collect,
    data = game._flow.data,
    memory = {},
    witness = game._witness and { moves = game._witness, after = 0 },
    shuffle_rng = core.rng(game._seed, SHUFFLE_STREAM),
    hook_rng = core.rng(game._seed, HOOK_STREAM),
    earned = {},
    status = "playing",
  }
end

---@param flow lianlian.Flow
---@param before? lianlian.Present what a restart ends
---@return lianlian.Present
function state.first_present(flow, before)
  local now = before and before.elapsed or 0
  return {
    elapsed = now,
    started = now,
    carry = 0,
    time_left = flow.time and accounts.milliseconds(flow.time),
    budgets = { hints = flow.hints, shuffles = flow.shuffles, undos = flow.undos, pauses = flow.pauses },
    used = { hints = 0, shuffles = 0, undos = 0, pauses = 0 },
    paid = {},
    told = before and before.told or {},
    fees = 0,
  }
end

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
---@return lianlian.GivenHint?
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
    collect = position.collect and plain.merge(position.collect),
    fuses = goal.fuses(turn),
    clock = { elapsed = turn:milliseconds() / 1000, left = present.time_left and present.time_left / 1000 },
    budgets = plain.merge(present.budgets, { moves = position.moves_left }),
    used = plain.merge(present.used),
    selection = present.selection and { row = present.selection.row, col = present.selection.col },
    choice = plain.copy(present.choice),
    hint = hint and plain.merge(hint.move),
    unsolvable = position.unsolvable or false,
    can_undo = can_travel and present.past ~= nil and present.budgets.undos ~= 0,
    can_redo = can_travel and present.future ~= nil,
  }
end

return state
