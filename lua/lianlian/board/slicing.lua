-- The core's long calls, in forms that a job can pause. Each gives what the call itself would.
local Job = require "lianlian.job"
local core = require "lianlian.core"

local slicing = {}

local NODES_A_STEP, NODES_A_RUN, NODES_A_ROUND = 80, 64, 25
local NODES_A_THREADED_RUN = 65536 -- each run starts the threads again

---@param board lianlian.Board
---@param rng lianlian.Rng
---@param options lianlian.ShuffleOptions
---@param with_events boolean
---@return any done
---@return string? reason
local function step_through(board, rng, options, with_events)
  local shuffler, rows, cols = core.shuffler(board, rng, options, with_events), board:size()
  repeat
    Job.spend(NODES_A_STEP + rows * cols / 8)
  until shuffler:step()
  return shuffler:finish()
end

---@param board lianlian.Board
---@param rng lianlian.Rng
---@param options lianlian.ShuffleOptions
---@return table[]? events
---@return string? reason
function slicing.shuffle(board, rng, options)
  if not Job.is_sliced() then return board:shuffle(rng, options) end
  return step_through(board, rng, options, true)
end

---@param board lianlian.Board
---@param rng lianlian.Rng
---@param options lianlian.ShuffleOptions
---@return true? done
---@return string? reason
function slicing.arrange(board, rng, options)
  if not Job.is_sliced() then return board:arrange(rng, options) end
  return step_through(board, rng, options, false)
end

---Runs a search until it has spent the budget's nodes in all, or its seconds from now.
---@param search lianlian.Search
---@param budget lianlian.SolveOptions with nodes, seconds or both
---@param spent? integer by earlier runs
---@return lianlian.Verdict verdict
---@return lianlian.Move[]? moves
---@return lianlian.SearchStats stats
function slicing.search(search, budget, spent)
  local nodes, deadline = budget.nodes or math.huge, budget.seconds and core.clock() + budget.seconds
  local most = not Job.is_sliced() and nodes or (budget.threads or 1) > 1 and NODES_A_THREADED_RUN or NODES_A_RUN
  spent = spent or 0
  while true do
    local seconds = deadline and math.max(deadline - core.clock(), 0)
    local verdict, moves, stats = search:run { nodes = math.max(math.min(most, nodes - spent), 0), seconds = seconds }
    Job.spend(stats.nodes - spent)
    spent = stats.nodes
    local is_late = deadline and core.clock() >= deadline
    if verdict ~= "unknown" or stats.exhausted or spent >= nodes or is_late then return verdict, moves, stats end
  end
end

---Runs a new search of a board's game as `board:solve` would, and closes it.
---@param search lianlian.Search
---@param board lianlian.Board
---@param budget lianlian.SolveOptions
---@return lianlian.Verdict verdict
---@return lianlian.Move[]? moves
---@return lianlian.SearchStats stats
function slicing.finish(search, board, budget)
  local nodes = budget.nodes or not budget.seconds and core.default_nodes(board) or nil
  local verdict, moves, stats =
    slicing.search(search, { nodes = nodes, seconds = budget.seconds, threads = budget.threads })
  search:close()
  return verdict, moves, stats
end

---@param position lianlian.Playable
---@param budget? lianlian.SolveOptions
---@return lianlian.Verdict verdict
---@return lianlian.Move[]? moves
---@return lianlian.SearchStats stats
function slicing.solve(position, budget)
  if not (Job.is_sliced() and core.is_board(position)) then return position:solve(budget) end
  ---@cast position lianlian.Board
  budget = budget or {}
  return slicing.finish(position:search { threads = budget.threads, memory = budget.memory }, position, budget)
end

---@param board lianlian.Board
---@param options { games: integer, seed?: integer, bot?: string, shuffle?: boolean }
---@param goal? lianlian.Goal
---@return table<string, integer>
function slicing.tally(board, options, goal)
  if not Job.is_sliced() then return core.tally(board, options, goal) end
  local series = core.series(board, options, goal)
  while true do
    Job.spend(NODES_A_ROUND)
    local sums = series:step()
    if sums then return sums end
  end
end

return slicing
