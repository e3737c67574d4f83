-- What the batch runner costs: its overhead, the speed-up from a second job, and its memory.
-- From the project's root: `make bench-batch`, or `make bench-batch DEALS=50000`. The speed-up needs two idle cores.
package.path = "lua/?.lua;lua/?/init.lua;" .. package.path
package.cpath = (os.getenv "BUILD" or "build") .. "/?.so;" .. package.cpath

local ll = require "lianlian"
local measure = require "lianlian.tools.bench.measure"
local text = require "lianlian.text"
local uv = require "luv"

local DEALS, ROUNDS, NODES = tonumber(arg[1] or "") or 40000, 11, 1000000
local RANDOM = { ["generate.guarantee"] = "none" }

---Runs random deals of a level into a folder that is removed afterwards.
---@param level string
---@param deals integer
---@param jobs integer
---@return integer seed that of the first deal
local function run(level, deals, jobs)
  local folder = assert(uv.fs_mkdtemp(uv.os_tmpdir() .. "/lianlian-XXXXXX"))
  local experiment = { level = level, set = RANDOM, deals = deals, nodes = NODES, measures = { "verdict" } }
  assert(ll.batch.run(experiment, { out = folder, jobs = jobs }))
  local results = assert(io.open(folder .. "/results.csv"))
  local seed = results:read(200):match "\nnone,1,(%d+),"
  results:close()
  os.execute("rm -r " .. text.shell_quote(folder))
  return tonumber(seed) --[[@as integer]]
end

---The same deals and verdicts with no runner.
---@param first_seed integer
local function bare_loop(first_seed)
  local level, budget = assert(assert(ll.level.load "classic/18x8"):with(RANDOM)), { nodes = NODES }
  for seed = first_seed, first_seed + DEALS - 1 do
    assert(level:deal(seed)):solve(budget)
  end
end

-- The peak never falls, so these go first and from small to large.
for _, deals in ipairs { 100000, 1000000 } do
  run("classic/6x6", deals, 2)
  run("classic/6x6", deals, 1)
  print(("peak memory, %7d deals of 6x6: %.1f MB"):format(deals, uv.getrusage().maxrss / 1024))
end

local first_seed = run("classic/18x8", 1, 1)
local times = measure.typical(ROUNDS, {
  function() bare_loop(first_seed) end,
  function() run("classic/18x8", DEALS, 1) end,
  function() run("classic/18x8", DEALS, 2) end,
}, function() return uv.hrtime() / 1e9 end)
print(
  ("%d deals of 18x8: bare loop %.2f s, one job %.2f s, two jobs %.2f s"):format(DEALS, times[1], times[2], times[3])
)
print(("overhead of the runner: %.1f%%"):format(100 * (times[2] / times[1] - 1)))
print(("two jobs against one: %.2f times as fast"):format(times[2] / times[3]))
