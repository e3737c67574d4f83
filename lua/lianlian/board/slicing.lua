-- The core's long calls, in forms that a job can pause. Each gives what the call itself would.
local Job = require "lianlian.job"
local core = require "lianlian.core"

local slicing = {}

local NODES_A_STEP, NODES_A_RUN, NODES_A_PASS = 80, 64, 500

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

---Runs a search until it has spent so many nodes in all.
---@param search lianlian.Search
---@param nodes number
---@param spent? integer by earlier runs
---@return lianlian.Verdict verdict
---@return lianlian.Move[]? moves
---@return lianlian.SearchStats stats
function slicing.search(search, nodes, spent)
  local most = Job.is_sliced() and NODES_A_RUN or nodes
  spent = spent or 0
  while true do
    local verdict, moves, stats = search:run { nodes = math.max(math.min(most, nodes - spent), 0) }
    Job.spend(stats.nodes - spent)
    spent = stats.nodes
    if verdict ~= "unknown" or stats.exhausted or spent >= nodes then return verdict, moves, stats end
  end
end

---@param board lianlian.Board
---@return lianlian.Verdict verdict
---@return lianlian.Move[]? moves
---@return lianlian.SearchStats stats
function slicing.solve(board)
  if not Job.is_sliced() then return board:solve() end
  local search = board:search()
  local verdict, moves, stats = slicing.search(search, core.default_nodes(board))
  search:close()
  return verdict, moves, stats
end

-- A pass over the engine's lanes cannot be split, and may outlast a slice. The last one tells of the next.
local seconds_a_pass = 0

---@param board lianlian.Board
---@param options { games: integer, seed?: integer, bot?: string, shuffle?: boolean }
---@param goal? lianlian.Goal
---@return table<string, integer>
function slicing.tally(board, options, goal)
  if not Job.is_sliced() then return core.tally(board, options, goal) end
  local total = { games = 0 }
  repeat
    Job.spend(NODES_A_PASS, seconds_a_pass)
    local started = core.clock()
    for name, count in pairs(core.tally(board, options, goal, total.games)) do
      total[name] = (total[name] or 0) + count
    end
    seconds_a_pass = core.clock() - started
  until total.games >= options.games
  return total
end

return slicing
