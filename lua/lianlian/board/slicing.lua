-- The core's long calls, in forms that a job can pause. Each gives what the call itself would.
local Job = require "lianlian.job"
local core = require "lianlian.core"

local slicing = {}

local NODES_A_STEP, NODES_A_RUN, NODES_A_PASS = 50, 128, 500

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
---@return boolean? done
---@return string? reason
function slicing.arrange(board, rng, options)
  if not Job.is_sliced() then return board:arrange(rng, options) end
  return step_through(board, rng, options, false)
end

---`search:run { nodes = nodes }`, for one that has yet to run.
---@param search lianlian.Search
---@param nodes number
---@return lianlian.Verdict verdict
---@return lianlian.Move[]? moves
---@return lianlian.SearchStats stats
function slicing.search(search, nodes)
  local most, spent = Job.is_sliced() and NODES_A_RUN or nodes, 0
  while true do
    local verdict, moves, stats = search:run { nodes = math.min(most, nodes - spent) }
    Job.spend(stats.nodes - spent)
    spent = stats.nodes
    if verdict ~= "unknown" or stats.exhausted or spent >= nodes then return verdict, moves, stats end
  end
end

---@param board lianlian.Board
---@return lianlian.Verdict verdict
---@return lianlian.Move[]? moves
function slicing.solve(board)
  if not Job.is_sliced() then return board:solve() end
  local search = board:search()
  local verdict, moves = slicing.search(search, core.default_nodes(board))
  search:close()
  return verdict, moves
end

---@param board lianlian.Board
---@param options { games: integer, seed?: integer, bot?: string, shuffle?: boolean }
---@param goal? lianlian.Goal
---@return table<string, integer>
function slicing.tally(board, options, goal)
  if not Job.is_sliced() then return core.tally(board, options, goal) end
  local total = core.tally(board, options, goal, 0)
  Job.spend(NODES_A_PASS)
  while total.games < options.games do
    for name, count in pairs(core.tally(board, options, goal, total.games)) do
      total[name] = total[name] + count
    end
    Job.spend(NODES_A_PASS)
  end
  return total
end

return slicing
