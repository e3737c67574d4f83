-- The actions that a player or a host takes. Each gives a reason if it refuses.
local accounts = require "lianlian.game.accounts"
local advice = require "lianlian.game.advice"
local hooks = require "lianlian.game.hooks"
local literal = require "lianlian.data.literal"
local plain = require "lianlian.data.plain"
local referee = require "lianlian.game.referee"
local state = require "lianlian.game.state"
local suggest = require "lianlian.check.suggest"

local actions = {}

---The refusals that are a player's mistake about two tiles, and not a stray click.
actions.MISSES = { different = true, blocked = true }

---@param turn lianlian.Turn
---@param move lianlian.Move
---@param events table[] of the removal
---@return lianlian.Match
local function describe_match(turn, move, events)
  local board, tiles, path = turn:board(), {}, {}
  for _, event in ipairs(events) do
    if event.type == "path" then path = plain.copy(event.path) end
    if event.type == "removed" then
      local kind, at = event.kind, event.at
      tiles[#tiles + 1] = { id = event.id, kind = kind, face = board:face(kind), row = at.row, col = at.col }
    end
  end
  return {
    move = plain.merge(move),
    path = path,
    turns = #path - 2,
    tiles = tiles,
    face = tiles[1].face,
    number = turn.position.matches,
    milliseconds = turn:milliseconds(),
    dealt = turn.game._deal:count(),
    left = board:count(),
  }
end

---@param turn lianlian.Turn
---@param move lianlian.Move a legal one
local function match(turn, move)
  local before = turn.position.version
  local events = turn:change { "remove", move }
  turn:emit_all(events)
  advice.follow(turn, before, move)
  turn.position.matches = turn.position.matches + 1
  accounts.grant(turn, "moves", -1)
  local facts = describe_match(turn, move, events)
  local points, combo = hooks.score(turn, facts)
  accounts.add_score(turn, points, "match", combo)
  if turn.flow.time_bonus then accounts.add_time(turn, turn.flow.time_bonus, "match") end
  hooks.fire(turn, "match", facts)
end

---A miss is logged only where the level makes something of it.
---@param turn lianlian.Turn
---@param move lianlian.Move
---@param reason string
---@return boolean counted
function actions.miss(turn, move, reason)
  turn:emit { type = "miss", move = plain.merge(move), reason = reason }
  if not (turn.flow.costs.miss or turn.flow.hooks.miss) then return false end
  turn:log { action = "miss", move = move }
  referee.oversee(turn, "miss", function()
    accounts.charge(turn, turn.flow.costs.miss, "miss")
    hooks.fire(turn, "miss", { move = plain.merge(move), reason = reason })
  end)
  return true
end

---@param turn lianlian.Turn
---@param move lianlian.Move
---@return string? refusal
function actions.play(turn, move)
  if turn:barred() then return turn:barred() end
  local _, reason = turn:board():link(move)
  if reason then
    turn.stands = actions.MISSES[reason] and not turn.replaying and actions.miss(turn, move, reason)
    return reason
  end
  turn:log { action = "play", move = move }
  turn:deselect()
  return referee.oversee(turn, "play", function() match(turn, move) end)
end

---@param turn lianlian.Turn
---@return string? refusal
function actions.shuffle(turn)
  if turn:barred() then return turn:barred() end
  turn:log { action = "shuffle" }
  turn:deselect()
  return referee.oversee(turn, "shuffle", function() return referee.shuffle(turn, false) end)
end

---Asking again before the board changes is free, and is not logged.
---@param turn lianlian.Turn
---@param move? lianlian.Move a logged answer, in place of the solver's
---@param note? string
---@return string? refusal
function actions.hint(turn, move, note)
  if turn:barred() then return turn:barred() end
  local given = state.hint(turn)
  if given then return turn:emit { type = "hint", move = plain.merge(given.move), note = given.note } end
  local refusal = turn.position.status == "stuck" and "stuck" or accounts.lacks(turn, "hint")
  if refusal then return refusal end
  if not move then
    move, note = advice.hint(turn)
  end
  if not move then
    turn.stands = note == "unsolvable"
    if turn.stands then advice.give_notice(turn) end
    return note
  end
  turn:log { action = "hint", move = move, note = note }
  turn.present.hint = { version = turn.position.version, move = move, note = note }
  turn:emit { type = "hint", move = plain.merge(move), note = note }
  return referee.oversee(turn, "hint", function() accounts.spend(turn, "hint") end)
end

---@param turn lianlian.Turn
---@return string? refusal
function actions.play_hint(turn)
  local refusal = actions.hint(turn)
  if refusal then return refusal end
  -- The hint's cost may have ended the game.
  local hint = not turn:barred() and state.hint(turn)
  return hint and actions.play(turn, hint.move) or nil
end

---An action may run in a paused game, to buy something, and in a lost one, to revive it.
---@param turn lianlian.Turn
---@param name string
---@param args? string a literal
---@return string? refusal
function actions.act(turn, name, args)
  local action = turn.flow.actions[name]
  if not action and not next(turn.flow.actions) then return "the level has no actions" end
  if not action then return suggest.unknown(name, turn.flow.actions, "action") end
  if turn.position.status == "won" then return "won" end
  turn:log { action = "act", name = name, args = args }
  return referee.oversee(turn, "act", function()
    local accepted, reason = hooks.call(turn, "actions." .. name, action, args and literal.read(args))
    if accepted == false or (accepted == nil and reason ~= nil) then
      return type(reason) == "string" and reason or "refused"
    end
  end)
end

return actions
