-- Tries one level: deals it, replays a solution for each deal, grades it and plays its flow.
local dealer = require "lianlian.level.deal"
local grading = require "lianlian.level.deal.facts"
local number = require "lianlian.text.number"
local pace = require "lianlian.players.pace"
local pins = require "lianlian.level.deal.pins"
local rehearsal = require "lianlian.tools.cli.check.rehearsal"

local inspect = {}

---@class lianlian.CheckOptions
---@field deals integer
---@field seed integer
---@field pace? number

---@class lianlian.Inspection
---@field name string
---@field source? string
---@field index? integer
---@field rows? integer
---@field cols? integer
---@field tiles? integer
---@field deals integer
---@field verdicts table<lianlian.Verdict, integer>
---@field milliseconds number processor time of a deal, on average
---@field grade? lianlian.Grade
---@field play? lianlian.Pace
---@field fault? string
---@field warnings string[]

local MOST_GRADED_TILES = 5000
local REPEATED_DEALS = 2
local SLOW_MILLISECONDS = 1000

---@param board lianlian.Board
---@param moves lianlian.Move[]
---@return boolean
local function clears(board, moves)
  board = board:clone()
  for _, move in ipairs(moves) do
    if not board:remove(move) then return false end
  end
  return board:count() == 0
end

---@param level lianlian.Level
---@param board lianlian.Board
---@param facts lianlian.Facts
---@return string? fault
local function broken_promise(level, board, facts)
  local guarantee = level._plan.generate.guarantee
  if facts.verdict == "solvable" and not clears(board, facts.solution) then return "its solution does not replay" end
  if guarantee == "solvable" and facts.verdict == "unsolvable" then return "the deal cannot be cleared" end
  if guarantee == "move" and not board:hint() then return "the deal has no move" end
  return nil
end

---@param level lianlian.Level
---@param seed integer
---@param board lianlian.Board
---@return string? fault
local function unrepeatable(level, seed, board)
  local again = level:deal(seed)
  if again and again:hash() == board:hash() then return nil end
  return "the same seed gave another deal; a level's functions must not remember anything between deals"
end

---@param level lianlian.Level
---@param seed integer
---@param report lianlian.Inspection
---@param tallies table
---@return string? fault
local function try_deal(level, seed, report, tallies)
  local started = os.clock()
  local board, facts = level:deal(seed)
  if not board then return ("%s (seed %s)"):format(facts, number.format(seed)) end
  ---@cast facts lianlian.Facts
  report.deals = report.deals + 1
  report.milliseconds = report.milliseconds + ((os.clock() - started) * 1000 - report.milliseconds) / report.deals
  report.tiles, report.rows, report.cols = board:count(), board:size()
  report.verdicts[facts.verdict] = report.verdicts[facts.verdict] + 1
  local problem = broken_promise(level, board, facts)
    or report.deals <= REPEATED_DEALS and unrepeatable(level, seed, board)
  if problem then return ("%s: %s (seed %s)"):format(level.label, problem, number.format(seed)) end
  if board:count() <= MOST_GRADED_TILES then grading.tally(tallies, facts) end
  return nil
end

---Every pinned seed, or else as many as were asked for.
---@param level lianlian.Level
---@param options lianlian.CheckOptions
---@return fun(i: integer): integer seed_of
---@return integer count
local function seeds_to_try(level, options)
  local pinned = level._plan.generate.seeds
  if pinned then
    return function(i) return pinned[i].seed end, #pinned
  end
  return function(i) return dealer.seed_after(options.seed, i - 1) end, options.deals
end

---Deals each pinned seed the long way, which must lead to the same board.
---@param level lianlian.Level
---@param report lianlian.Inspection
---@return string? fault
local function check_pins(level, report)
  local unpinned, unrecorded = assert(level:with { ["generate.seeds"] = false }), false
  for i, recorded in ipairs(level._plan.generate.seeds or {}) do
    local board = unpinned:deal(recorded.seed)
    local pinned = board and recorded.seal and pins.replay(level._plan, recorded)
    if recorded.seal and not (board and pinned and pinned.board:hash() == board:hash()) then
      return ("%s: generate.seeds[%d]: the level has changed since this was pinned; use --pin again"):format(
        level.label,
        i
      )
    end
    unrecorded = unrecorded or not recorded.seal and level._plan.generate.win_rate ~= nil
  end
  if unrecorded then
    table.insert(report.warnings, "a bare seed is measured again at every deal; --pin prints ones that deal at once")
  end
  return nil
end

---One game is played even without --pace, to run the level's hooks.
---@param level lianlian.Level
---@param options lianlian.CheckOptions
---@param report lianlian.Inspection
---@return string? fault
local function check_flow(level, options, report)
  local play, message =
    pace.measure(level, { pace = options.pace or 1, games = options.pace and options.deals or 1, seed = options.seed })
  if not play then return message end
  local fault = rehearsal.run(level, options.seed, report.warnings)
  if fault then return ("%s (seed %s)"):format(fault, number.format(options.seed)) end
  if not options.pace then return nil end
  local at_pace = (" at %s seconds a move"):format(number.format(options.pace))
  report.play = play
  if play.wins == 0 then
    table.insert(report.warnings, "no game was won" .. at_pace)
  elseif play.most_stars > 0 and play.stars[0] == play.wins then
    table.insert(report.warnings, "no game earned a star" .. at_pace)
  end
  return nil
end

---@param report lianlian.Inspection
local function add_warnings(report)
  if report.verdicts.unknown > 0 then
    table.insert(
      report.warnings,
      ("the solver could not decide %d of %d deals"):format(report.verdicts.unknown, report.deals)
    )
  end
  if report.milliseconds > SLOW_MILLISECONDS then
    table.insert(report.warnings, "a deal takes over a second; --pin prints seeds that deal at once")
  end
  if not report.grade then
    table.insert(report.warnings, ("not graded or played, with over %d tiles"):format(MOST_GRADED_TILES))
  end
end

---@param name string
---@param fault? string
---@return lianlian.Inspection
function inspect.blank(name, fault)
  return {
    name = name,
    fault = fault,
    deals = 0,
    milliseconds = 0,
    warnings = {},
    verdicts = { solvable = 0, unsolvable = 0, unknown = 0 },
  }
end

---@param level lianlian.Level
---@param options lianlian.CheckOptions
---@return lianlian.Inspection
function inspect.level(level, options)
  local report, tallies, seed_of, count = inspect.blank(level.name), {}, seeds_to_try(level, options)
  report.source, report.index = level.source, level.index
  for i = 1, count do
    report.fault = try_deal(level, seed_of(i), report, tallies)
    if report.fault then return report end
  end
  report.grade = next(tallies) and grading.grade(tallies)
  report.fault = check_pins(level, report) or report.grade and check_flow(level, options, report)
  add_warnings(report)
  return report
end

return inspect
