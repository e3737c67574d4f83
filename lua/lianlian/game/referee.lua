-- Deciding after each change whether the game goes on, and what happens when it is stuck, won or lost.
local accounts = require "lianlian.game.accounts"
local advice = require "lianlian.game.advice"
local hooks = require "lianlian.game.hooks"
local plain = require "lianlian.data.plain"
local state = require "lianlian.game.state"
local suggest = require "lianlian.check.suggest"

local referee = {}

---@param board lianlian.Board
---@return table<string, boolean>
local function faces_on(board)
  local kinds, faces = {}, {}
  for _, tile in ipairs(board:tiles()) do
    if tile.kind > 0 and not kinds[tile.kind] then
      kinds[tile.kind], faces[board:face(tile.kind)] = true, true
    end
  end
  return faces
end

---@param turn lianlian.Turn
---@return boolean
local function goal_met(turn)
  local goal, board = turn.flow.goal, turn:board()
  if (goal.clear and board:count() > 0) or turn:score() < (goal.score or -math.huge) then return false end
  local left = goal.faces and faces_on(board) or {}
  for _, face in ipairs(goal.faces or {}) do
    if left[face] then return false end
  end
  return true
end

---The status that the game has if nothing is done about it. An empty board short of the goal counts as stuck.
---@param turn lianlian.Turn
---@return lianlian.Status status
---@return string? reason
function referee.judge(turn)
  local ending = turn.position.ending
  if ending then return ending.status, ending.reason end
  if goal_met(turn) then return "won" end
  if turn.present.time_left == 0 then return "lost", "time" end
  if turn.position.moves_left == 0 then return "lost", "moves" end
  return turn:board():hint() and "playing" or "stuck"
end

---Shuffles out of the player's budget.
---@param turn lianlian.Turn
---@param automatic boolean
---@return string? refusal
function referee.shuffle(turn, automatic)
  local options, lack = turn.flow.shuffle, accounts.lacks(turn, "shuffle")
  if lack then return lack end
  if automatic and options.guarantee == "none" then options = { guarantee = "move", holes = options.holes } end
  local reason = turn:shuffle(options)
  if reason then return reason end
  accounts.spend(turn, "shuffle")
  hooks.fire(turn, "shuffle", { automatic = automatic })
end

---Whether the level counts its shuffles, and one is left that would work.
---@param turn lianlian.Turn
---@return boolean
local function shuffle_in_hand(turn)
  return (turn.present.budgets.shuffles or 0) > 0 and not turn:shuffle(turn.flow.shuffle, true)
end

---@param turn lianlian.Turn
---@return lianlian.Status status
---@return string? reason
local function follow_policy(turn)
  local policy = turn.flow.on_stuck
  if turn:board():count() == 0 then return "lost", "goal" end
  if policy == "wait" or (policy == "lose" and shuffle_in_hand(turn)) then return "stuck" end
  if policy == "lose" or referee.shuffle(turn, true) then return "lost", "stuck" end
  return referee.judge(turn)
end

---Judges the game, and gives a stuck one to the hook and then to the level's policy.
---@param turn lianlian.Turn
---@return lianlian.Status status
---@return string? reason
local function resolve(turn)
  local position, status, reason = turn.position, referee.judge(turn)
  if status == "stuck" and position.announced ~= position.version then
    if turn:board():count() > 0 then turn:emit { type = "stuck" } end
    hooks.fire(turn, "stuck")
    position.announced, status, reason = position.version, referee.judge(turn)
  end
  if status == "stuck" then return follow_policy(turn) end
  return status, reason
end

---@param turn lianlian.Turn
local function reward(turn)
  local seconds = math.floor((turn.present.time_left or 0) / 1000)
  accounts.add_score(turn, math.floor(math.min(seconds, 1e6) * (turn.flow.time_score or 0)), "time")
  hooks.fire(turn, "win")
end

---Tells the host of the position's status, if it is not the one that `before` had.
---@param turn lianlian.Turn
---@param before { status: lianlian.Status, reason?: string }
function referee.announce(turn, before)
  local position = turn.position
  if position.status == before.status and position.reason == before.reason then return end
  turn:emit { type = "status", status = position.status, reason = position.reason, stars = state.stars(turn) }
end

---Brings the status up to date. A loss hook that removes the cause of the loss saves the game.
---@param turn lianlian.Turn
local function settle(turn)
  local position, status, reason = turn.position, resolve(turn)
  if status == "lost" and position.status ~= "lost" and turn.flow.hooks.loss then
    hooks.fire(turn, "loss", reason)
    status, reason = resolve(turn)
  end
  local newly_won = status == "won" and position.status ~= "won"
  position.status, position.reason = status, reason
  if newly_won then reward(turn) end
end

---Every change of a game goes through here. It runs `change`, which gives a reason if it refuses, and settles the
---status. Undo can then take it back if the board changed, or if a host's action changed the score or the hooks' data.
---@param turn lianlian.Turn
---@param cause string
---@param change fun(): string?
---@return string? refusal
function referee.oversee(turn, cause, change)
  local position, present, before = turn.position, turn.present, plain.merge(turn.position)
  turn.repeatable, turn.final = cause == "play" or cause == "shuffle", cause == "start"
  local refusal = change()
  if refusal then return refusal end
  settle(turn)
  local moved = position.version ~= before.version
  if moved or (cause == "act" and (position.score ~= before.score or position.data ~= before.data)) then
    present.past, present.future = { position = before, below = present.past }, nil
  end
  if turn.final then
    present.past, present.future = nil, nil
  end
  if position.status == "won" or position.status == "lost" then turn:deselect() end
  if moved then turn:review_selection() end
  referee.announce(turn, before)
  if moved or cause == "start" then advice.review(turn) end
end

---A misspelt face would otherwise be a goal that is met at once.
---@param turn lianlian.Turn
local function check_goal(turn)
  local faces = turn.flow.goal.faces
  local dealt = faces and faces_on(turn:board()) or {}
  for _, face in ipairs(faces or {}) do
    if not dealt[face] then hooks.fail(turn, "goal.faces", suggest.unknown(face, dealt, "face")) end
  end
end

---Runs the start hook, and judges the deal.
---@param turn lianlian.Turn
---@return string? refusal
function referee.begin(turn)
  return referee.oversee(turn, "start", function()
    hooks.fire(turn, "start")
    check_goal(turn)
  end)
end

return referee
