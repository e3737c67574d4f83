-- Shuffles in a sliced game. Drawing one is a job, which gets a moment at once and the rest from `game:think`.
--
-- The player's shuffle is refused meanwhile, and taken when it is asked for again. An automatic one *halts* the turn
-- that needs it: the game shows that turn as far as it has come, and takes no time or action until it has gone on to
-- its end. So the log, and all that follows from it, is that of a game that is not sliced.
local Job = require "lianlian.job"
local Turn = require "lianlian.game.turn"
local plain = require "lianlian.data.plain"
local referee = require "lianlian.game.referee"
local undo = require "lianlian.game.undo"

---The player's shuffle, from when it is first asked for until the next action.
---@class lianlian.AskedShuffle
---@field job lianlian.Job
---@field actions integer how many the log had
---@field elapsed? integer the time of asking, if the shuffle is good for no other
---@field is_answered? boolean
---@field unclaimed? number seconds for which the clock has stood since it was made

---@class lianlian.Halt
---@field job lianlian.Job runs the turn
---@field turn lianlian.Turn
---@field before lianlian.Turn the game as it was
---@field entries integer how many its log had
---@field told integer how many of the turn's events the host has
---@field status { status: lianlian.Status, reason?: string } the last that the host was told

local slices = {}

-- About a millisecond. It is counted and not timed, so the same shuffles are slow on every machine.
local MOMENT = { nodes = 1000 }

-- A host that has not asked for a finished shuffle after so many seconds of ticks no longer wants it.
local PATIENCE = 0.25

---The notice that the game cannot be won is logged, but has no bearing on a shuffle.
---@param game lianlian.Game
---@return integer
local function count_actions(game)
  local last = game._entries[#game._entries]
  return #game._entries - (last and last.action == "unsolvable" and 1 or 0)
end

---Whether the passing of time might lead to another shuffle: through a hook, or through the search for its witness.
---@param game lianlian.Game
---@return boolean
local function time_bears_on_shuffles(game)
  local flow = game._flow
  if game._bare or next(flow.hooks) then return not game._bare end
  local scores = flow.goal.score ~= nil or type(flow.scoring) == "function"
  return scores or flow.time_cap ~= nil or (flow.costs.shuffle or {}).time ~= nil
end

---@param game lianlian.Game
---@return lianlian.AskedShuffle?
local function asked_shuffle(game)
  if game._asked and game._asked.actions ~= count_actions(game) then game._asked = nil end
  return game._asked
end

---A turn that is refused is never changed again, so the job can go on reading it.
---@param turn lianlian.Turn
---@param draw function
---@return any ...
local function ask_for_shuffle(turn, draw)
  local game, now = turn.game, turn.present.elapsed
  local asked = asked_shuffle(game)
  if not asked or (asked.elapsed or now) ~= now then
    asked =
      { job = Job.new(draw), actions = count_actions(game), elapsed = time_bears_on_shuffles(game) and now or nil }
    game._asked = asked
    asked.job:run(MOMENT)
  end
  if not asked.job:is_finished() then return nil, "thinking" end
  asked.is_answered = true
  return asked.job:run()
end

---An entry of a log may yet be refused until the turn has logged it, so before that there is no halting.
---@param turn lianlian.Turn
---@param draw function
---@return any ...
local function halt_for_shuffle(turn, draw)
  if turn.replaying and not turn.entries[1] then return draw() end
  local job = Job.new(draw)
  job:run(MOMENT)
  while not job:is_finished() do
    Job.pause()
    job:run(turn.budget)
  end
  return job:run()
end

---@param turn lianlian.Turn
---@param draw function
---@param automatic boolean
---@return any ...
local function await(turn, draw, automatic) return (automatic and halt_for_shuffle or ask_for_shuffle)(turn, draw) end

---The events that the host does not have yet. The turn knows nothing of the status that its halt showed.
---@param halt lianlian.Halt
---@return table[]
local function news(halt)
  local now = Turn.open(halt.turn.game)
  for _, event in ipairs(plain.rest(halt.turn.events, halt.told + 1)) do
    local is_known = event.type == "status"
      and event.status == halt.status.status
      and event.reason == halt.status.reason
    if not is_known then now:emit(event) end
    halt.status = event.type == "status" and event or halt.status
  end
  referee.announce(now, halt.status)
  halt.told, halt.status = #halt.turn.events, now.position
  return now.events
end

---@param halt lianlian.Halt
---@return table[] events
local function show(halt)
  local turn, game = halt.turn, halt.turn.game
  turn:commit()
  game._position, game._present = plain.merge(turn.position), plain.merge(turn.present)
  game._position.status, game._position.reason, game._present.past, game._present.future = "stuck", nil, nil, nil
  game._halt, game._busy = halt, false
  return news(halt)
end

---Goes on with a halted turn. If a hook fails in the rest of it, all of it is taken back, as in any other game.
---@param halt lianlian.Halt
---@param budget lianlian.Budget
---@return table[] events
---@return string? fault
local function go_on(halt, budget)
  local game = halt.turn.game
  local shown = Turn.open(game)
  for i = #game._entries, halt.entries + 1, -1 do
    game._entries[i] = nil
  end
  halt.before:commit()
  halt.turn.budget, game._halt, game._busy = budget, nil, true
  local events, reason, penalty = halt.job:run()
  if not halt.job:is_finished() then return show(halt) end
  if events or penalty then return news(halt) end
  return undo.retract(Turn.open(game), shown), reason
end

---`Turn.run`, for a sliced game.
---@param game lianlian.Game
---@param action fun(turn: lianlian.Turn, ...): string?
---@param ... any
---@return table[]? events
---@return string? reason
---@return table[]? events those of a refusal that stands
function slices.run(game, action, ...)
  if game._halt then return nil, "thinking" end
  local turn = Turn.open(game)
  local job = Job.new(turn.perform, turn, action, ...)
  turn.await = await
  local events, reason, penalty = job:run()
  if job:is_finished() then return events, reason, penalty end
  local before = Turn.open(game)
  events =
    show { job = job, turn = turn, before = before, entries = #game._entries, told = 0, status = before.position }
  if turn.missed then return nil, turn.missed, events end
  return events
end

---@param game lianlian.Game
---@param seconds number of the tick
---@return boolean
function slices.stop_the_clock(game, seconds)
  if game._halt then return true end
  local asked = asked_shuffle(game)
  if not asked or asked.elapsed ~= game._present.elapsed or asked.is_answered then return false end
  local unclaimed = asked.unclaimed or 0
  if asked.job:is_finished() then asked.unclaimed = unclaimed + seconds end
  return unclaimed < PATIENCE
end

---@param game lianlian.Game
---@return boolean
function slices.is_thinking(game)
  local asked = asked_shuffle(game)
  return game._halt ~= nil or asked ~= nil and not asked.job:is_finished()
end

---One slice of the shuffle that the game is thinking about.
---@param game lianlian.Game
---@param budget lianlian.Budget
---@return table[] events
---@return string? fault
function slices.think(game, budget)
  if game._halt then return go_on(game._halt, budget) end
  Turn.run(game, function() game._asked.job:run(budget) end)
  return {}
end

return slices
