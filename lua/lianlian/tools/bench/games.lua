-- Rows on whole games of uniformly random deals: playouts, solving, and the hardest boards.
local core = require "lianlian.core"
local measure = require "lianlian.tools.bench.measure"
local tools = require "lianlian.tools.native"

---@class lianlian.BenchFamily
---@field rows integer
---@field cols integer
---@field copies integer
---@field rules lianlian.Rules

local CLASSIC = { rows = 8, cols = 18, copies = 4, rules = {} }
local FALLING = { rows = 8, cols = 18, copies = 4, rules = { gravity = "down" } }
local HARD_CLOSED = { rows = 12, cols = 24, copies = 8, rules = { border = "closed" } }
local HARD_FALLING = { rows = 12, cols = 24, copies = 4, rules = { gravity = "down" } }

local GAMES = 500
local SOLVE_SECONDS, BASELINE_SOLVE_SECONDS = 10, 0.05

---@param settings lianlian.BenchSettings
---@param family lianlian.BenchFamily
---@param count integer
---@return lianlian.Board[] ours
---@return lianlian.Baseline[] theirs
local function deals(settings, family, count)
  local rng, rules, ours, theirs = core.rng(settings.seed), family.rules, {}, {}
  for i = 1, measure.scaled(settings, count) do
    local grid = measure.uniform_grid(rng, family.rows, family.cols, family.copies)
    ours[i] = core.board(grid, rules)
    theirs[i] = tools.baseline(grid, rules.border == "closed", rules.gravity == "down")
  end
  return ours, theirs
end

---Calls `work` on each board, and keeps each time and each result.
---@param boards any[]
---@param work fun(board: any, index: integer): any
---@return { times: number[], results: any[], mean: number }
local function each_timed(boards, work)
  local run = { times = {}, results = {}, mean = 0 }
  for i, board in ipairs(boards) do
    run.times[i], run.results[i] = measure.once(function() return work(board, i) end)
    run.mean = run.mean + run.times[i] / #boards
  end
  return run
end

---Runs both sides over the same deals.
---@param unit string
---@param per_second number
---@param boards any[][] ours and theirs
---@param work function[] ours and theirs
---@return lianlian.BenchResult result
---@return table ours as from `each_timed`
---@return table theirs
local function race(unit, per_second, boards, work)
  local ours, theirs = each_timed(boards[1], work[1]), {}
  local result = measure.against(unit, per_second, ours.mean, function()
    theirs = each_timed(boards[2], work[2])
    return theirs.mean
  end)
  return result, ours, theirs
end

---@param results any[]
---@param score fun(result: any): number
---@return number
local function mean_of(results, score)
  local sum = 0
  for _, result in ipairs(results) do
    sum = sum + score(result)
  end
  return sum / #results
end

---@param run { results: integer[] }
---@return number
local function percent_won(run)
  return mean_of(run.results, function(wins) return 100 * wins / GAMES end)
end

---@param run { results: lianlian.Verdict[] }
---@return number
local function percent_decided(run)
  return mean_of(run.results, function(verdict) return verdict == "unknown" and 0 or 100 end)
end

---@param family lianlian.BenchFamily
---@return fun(settings: lianlian.BenchSettings): lianlian.BenchResult
local function playouts(family)
  return function(settings)
    local result, ours, theirs = race("us a game", 1e6 / GAMES, { deals(settings, family, 40) }, {
      function(board, i) return board:playouts({ games = GAMES, seed = i }).wins end,
      function(board, i) return board:playouts(GAMES, i) end,
    })
    result.note = ("wins %.1f%%, the baseline %.1f%%"):format(percent_won(ours), percent_won(theirs))
    return result
  end
end

---@param settings lianlian.BenchSettings
---@return lianlian.BenchResult
local function playouts_on_threads(settings)
  local board, games, wins = deals(settings, CLASSIC, 1)[1], measure.scaled(settings, 51200), {}
  local function playing(threads)
    return function() wins[threads] = board:playouts({ games = games, threads = threads }).wins end
  end
  local times = measure.typical(31, { playing(2), playing(1) }, tools.clock)
  local result = measure.compare("us a game", 1e6 / games, times[1], times[2])
  measure.agree(wins[1] == wins[2], "the wins")
  result.note = "two threads against the engine on one, by the wall clock"
  return result
end

---@param boards any[][]
---@param our_seconds number
---@param their_seconds number
---@return lianlian.BenchResult result
---@return table ours
---@return table theirs
local function race_solvers(boards, our_seconds, their_seconds)
  local result, ours, theirs = race("ms a deal", 1e3, boards, {
    function(board) return board:solve { seconds = our_seconds } end,
    function(board) return board:solve(their_seconds) end,
  })
  for i, verdict in ipairs(ours.results) do
    measure.agree(verdict == theirs.results[i] or verdict == "unknown" or theirs.results[i] == "unknown", "a verdict")
  end
  return result, ours, theirs
end

---The baseline's budget is short, so where it leaves deals undecided the ratio is a lower bound.
---@param family lianlian.BenchFamily
---@return fun(settings: lianlian.BenchSettings): lianlian.BenchResult
local function solve(family)
  return function(settings)
    local result, ours, theirs = race_solvers({ deals(settings, family, 500) }, SOLVE_SECONDS, BASELINE_SOLVE_SECONDS)
    table.sort(ours.times)
    local slowest = ours.times[math.ceil(#ours.times * 0.99)] * 1e3
    local note = "99%% in %.2f ms; decides %.1f%%, the baseline %.1f%% in %.0f ms each"
    result.note = note:format(slowest, percent_decided(ours), percent_decided(theirs), BASELINE_SOLVE_SECONDS * 1e3)
    return result
  end
end

---@param family lianlian.BenchFamily
---@return fun(settings: lianlian.BenchSettings): lianlian.BenchResult
local function frontier(family)
  return function(settings)
    local seconds = math.min(1, settings.effort * 4)
    local timing, ours, theirs = race_solvers({ deals(settings, family, 20) }, seconds, seconds)
    return {
      value = percent_decided(ours),
      unit = "% decided",
      baseline = percent_decided(theirs),
      note = ("%d deals, %.2g s each; mean %.0f ms"):format(#ours.times, seconds, timing.value),
      peak_bytes = timing.peak_bytes,
    }
  end
end

---@type lianlian.BenchRow[]
return {
  { name = "playouts", run = playouts(CLASSIC) },
  { name = "playouts-gravity", run = playouts(FALLING) },
  { name = "playouts-threads", run = playouts_on_threads },
  { name = "solve", run = solve(CLASSIC) },
  { name = "solve-gravity", run = solve(FALLING) },
  { name = "frontier-closed", run = frontier(HARD_CLOSED) },
  { name = "frontier-gravity", run = frontier(HARD_FALLING) },
}
