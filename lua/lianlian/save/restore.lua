-- Getting a game back from a save: set it up again, and apply its log. It opens on any level where that leads to its
-- state, so the level's fingerprint only helps to word a refusal.
local Job = require "lianlian.job"
local Turn = require "lianlian.game.turn"
local core = require "lianlian.core"
local expect = require "lianlian.check.expect"
local format = require "lianlian.save.format"
local games = require "lianlian.game"
local input = require "lianlian.game.input"
local log = require "lianlian.game.log"
local object = require "lianlian.level.object"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local suggest = require "lianlian.check.suggest"
local version_1 = require "lianlian.save.version_1"

local restore = {}

local NODES_AN_ENTRY = 50

restore.OTHER_LEVEL = "the save is of another level, or the level's play has changed since"

---Whether a save has this level's fingerprint.
---@param record lianlian.Save
---@param level lianlian.Level
---@return boolean
function restore.names(record, level)
  return record.level == level:fingerprint() or record.level == object.first_fingerprint(level)
end

---The game of a save as it was before its first action. It makes no search, since the log has the answers.
---@param record lianlian.Save
---@param level lianlian.Level
---@param given? table the host's overrides, for those that hold functions
---@return lianlian.Game? game
---@return string? message
function restore.opening(record, level, given)
  local flow = plain.merge(record.flow)
  for _, key in ipairs(record.code or {}) do
    flow[key] = (given or {})[key]
    if not flow[key] then
      return nil, ("a save holds no code: pass the flow's %s again, in the option `flow`"):format(suggest.show(key))
    end
  end
  local from = { board = record.board, generator = version_1.generator(record), inherited = version_1.of(record) }
  local game, message = games.start(level, { seed = record.seed, flow = flow, sliced = true }, from)
  if not game then
    return nil, message --[[@as string]]
  end
  game._muted = true
  return game
end

---@param turn lianlian.Turn
---@param cells integer[] the selected tile, and the other if the choice between two slides is open
---@return string? problem
local function restore_selection(turn, cells)
  if (#cells ~= 2 and #cells ~= 4) or core.pick_refusal(turn:board(), cells[1], cells[2]) then return "picked" end
  turn:select(cells[1], cells[2])
  turn.present.choice = cells[3] and input.ways(turn:board(), cells)
  if turn.present.choice and #turn.present.choice ~= 2 then return "picked" end
end

---Only a bare game trusts its plan, so only there must it clear the board.
---@param turn lianlian.Turn
---@param listed table[]
---@return string? problem
local function restore_plan(turn, listed)
  local board, moves = turn.game._bare and turn:board():clone(), {}
  for i, value in ipairs(listed) do
    moves[i] = refusal.catch(log.move, value)
    if not moves[i] or board and not board:remove(moves[i]) then return "plan" end
  end
  if board and board:count() > 0 then return "plan" end
  turn.present.solution = { version = turn.position.version, moves = moves, first = 1 }
end

---@param turn lianlian.Turn
---@param record lianlian.Save
---@return string? message
local function finish(turn, record)
  local is_unsettled = record.state == format.UNSETTLED and restore.names(record, turn.game._level)
  if not is_unsettled and format.outcome(turn) ~= record.state then
    return "the save leads to another result than it did: does a hook keep state outside game.data?"
  end
  turn.present.carry = record.carry or 0
  local problem = record.picked and restore_selection(turn, record.picked)
    or record.plan and restore_plan(turn, record.plan)
  return problem and ('the save is damaged: its "%s" line does not fit the board'):format(problem)
end

---@param record lianlian.Save
---@param level lianlian.Level
---@param options lianlian.GameOptions
---@return lianlian.Game? game
---@return string? message
local function play_back(record, level, options)
  local game, problem = restore.opening(record, level, options.flow)
  if not game then return nil, problem end
  for _, entry in ipairs(record.entries) do
    local applied, reason = version_1.apply(game, entry)
    if not applied then return nil, ("the save does not replay: line %d: %s"):format(entry.line, reason) end
    Job.spend(NODES_AN_ENTRY)
  end
  version_1.finish(game)
  local finished, reason = Turn.run(game, finish, record)
  return finished and game, reason
end

---@class lianlian.RestoreOptions
---@field flow? table read only for the keys that hold functions
---@field sliced? boolean
---@field nodes? integer

local OPTIONS = { flow = games.OPTIONS.flow, sliced = games.OPTIONS.sliced, nodes = games.OPTIONS.nodes }

---`ll.restore`, with its arguments checked.
---@param source string
---@param level lianlian.Level
---@param options lianlian.GameOptions
---@return lianlian.Game? game
---@return string? message
function restore.from_text(source, level, options)
  local record, message = format.read(source)
  if not record or record.damage then return nil, message or record and record.damage end
  local game, problem = play_back(record, level, options)
  if not game then return nil, restore.names(record, level) and problem or restore.OTHER_LEVEL end
  game._muted = nil
  games.set_solver(game, options)
  return game
end

---@param source string from `game:save`
---@param level lianlian.Level
---@param options? lianlian.RestoreOptions
---@return lianlian.Game? game
---@return string? message
function restore.game(source, level, options)
  expect.argument("text", source, expect.string)
  expect.argument("level", level, object.LEVEL)
  options = expect.options(options, OPTIONS)
  return restore.from_text(source, level, options)
end

return restore
