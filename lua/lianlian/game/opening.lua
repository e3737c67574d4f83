-- How a game begins on its deal, and begins again at a restart.
local Timeline = require "lianlian.game.timeline"
local accounts = require "lianlian.game.accounts"
local core = require "lianlian.core"
local difference = require "lianlian.game.difference"
local hooks = require "lianlian.game.hooks"
local literal = require "lianlian.util.literal"
local plain = require "lianlian.util.plain"
local referee = require "lianlian.game.referee"
local selection = require "lianlian.game.selection"
local state = require "lianlian.game.state"
local step = require "lianlian.game.step"
local suggest = require "lianlian.util.suggest"

local opening = {}

-- Far from the streams that dealing uses.
local SHUFFLE_STREAM, HOOK_STREAM = 1000000001, 1000000002

---@param game lianlian.Game
---@return lianlian.Position
function opening.position(game)
  return {
    version = Timeline.checkpoint(game._deal),
    score = 0,
    matches = 0,
    moves_left = game._flow.moves,
    data = literal.write(game._flow.data),
    memory = "{}",
    shuffle_rng = core.rng(game._seed, SHUFFLE_STREAM),
    hook_rng = core.rng(game._seed, HOOK_STREAM),
    earned = {},
    status = "playing",
  }
end

---@param flow lianlian.Flow
---@param before? lianlian.Present what a restart ends
---@return lianlian.Present
function opening.present(flow, before)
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

---A misspelt face would otherwise be a goal that is met at once.
---@param turn lianlian.Turn
local function check_goal(turn)
  local faces = turn.flow.goal.faces
  local dealt = faces and referee.faces_on(turn:board()) or {}
  for _, face in ipairs(faces or {}) do
    if not dealt[face] then hooks.fail(turn, "goal.faces", suggest.unknown(face, dealt, "face")) end
  end
end

---Runs the start hook, and judges the deal.
---@param turn lianlian.Turn
---@return string? refusal
function opening.begin(turn)
  return step(turn, "start", function()
    hooks.fire(turn, "start")
    check_goal(turn)
  end)
end

---The events by which a host's copy of the figures follows a restart.
---@param turn lianlian.Turn
---@param before lianlian.State
local function report_figures(turn, before)
  local now = state.of(turn)
  if before.paused then turn:emit { type = "resumed" } end
  if before.score ~= 0 then turn:emit { type = "score", change = -before.score, score = 0, cause = "restart" } end
  if now.clock.left ~= before.clock.left then
    local change = accounts.milliseconds(now.clock.left - before.clock.left) / 1000
    turn:emit { type = "time", change = change, left = now.clock.left, cause = "restart" }
  end
  for name, left in plain.pairs(now.budgets) do
    local change = left - before.budgets[name]
    if change ~= 0 then turn:emit { type = "budget", name = name, change = change, left = left } end
  end
  referee.announce(turn, before)
end

---It is logged, so that a server following the log stays in step and sees that the player knew the deal.
---@param turn lianlian.Turn
---@return string? refusal
function opening.restart(turn)
  local game, before, board = turn.game, state.of(turn), turn:board():clone()
  turn:log { action = "restart" }
  selection.clear(turn)
  turn.position, turn.present = opening.position(game), opening.present(turn.flow, turn.present)
  turn:emit { type = "restarted" }
  if not game._muted then turn:emit_all(difference(board, turn:board(), "restart")) end
  report_figures(turn, before)
  return opening.begin(turn)
end

return opening
