-- What benchmark rows share: boards to work on, and ways of timing.
local tools = require "lianlian.tools.native"

local measure = {}

---@class lianlian.BenchSettings
---@field seed integer picks the boards
---@field effort number scales how much is measured; 1 is the default

---@class lianlian.BenchResult
---@field name? string
---@field value number|string
---@field unit string
---@field baseline? number in the same unit
---@field ratio? number how many times better than the baseline
---@field note? string
---@field peak_bytes? number of the process, before the baseline ran

---@class lianlian.BenchRow
---@field name string
---@field run fun(settings: lianlian.BenchSettings): lianlian.BenchResult

---A count scaled by the effort, and at least 1.
---@param settings lianlian.BenchSettings
---@param count number
---@return integer
function measure.scaled(settings, count) return math.ceil(count * settings.effort) end

---A full grid with every arrangement equally likely.
---@param rng lianlian.Rng
---@param rows integer
---@param cols integer
---@param copies integer
---@return integer[][]
function measure.uniform_grid(rng, rows, cols, copies)
  local kinds, grid = {}, {}
  for i = 1, rows * cols do
    kinds[i] = math.ceil(i / copies)
  end
  rng:shuffle(kinds)
  for r = 1, rows do
    grid[r] = {}
    for c = 1, cols do
      grid[r][c] = kinds[(r - 1) * cols + c]
    end
  end
  return grid
end

---The seconds that one call takes, and its first result.
---@param work function
---@param clock? fun(): number processor time by default
---@return number seconds
---@return any result
function measure.once(work, clock)
  clock = clock or os.clock
  local start = clock()
  local result = work()
  return clock() - start, result
end

---The median time of each piece of work. They take turns, so that a busy spell hits them alike. On shared cores the
---least times would mislead, since one quiet moment favours whichever work it falls on.
---@param rounds integer
---@param works function[]
---@param clock? fun(): number
---@return number[] seconds
function measure.typical(rounds, works, clock)
  local times, medians = {}, {}
  for round = 1, rounds do
    for i, work in ipairs(works) do
      times[i] = times[i] or {}
      times[i][round] = measure.once(work, clock)
    end
  end
  for i, seconds in ipairs(times) do
    table.sort(seconds)
    medians[i] = seconds[math.ceil(rounds / 2)]
  end
  return medians
end

---The mean time of a call, from as many as fill `seconds`. Each is given its number.
---@param seconds number
---@param work fun(call: integer)
---@return number
function measure.mean(seconds, work)
  local start, calls = os.clock(), 0
  repeat
    for _ = 0, calls do
      calls = calls + 1
      work(calls)
    end
  until os.clock() - start >= seconds
  return (os.clock() - start) / calls
end

---A result that compares the engine's time with the baseline's.
---@param unit string
---@param per_second number units in a second of measured time
---@param ours number
---@param theirs number
---@return lianlian.BenchResult
function measure.compare(unit, per_second, ours, theirs)
  local value, baseline = ours * per_second, theirs * per_second
  return { value = value, unit = unit, baseline = baseline, ratio = baseline / value, peak_bytes = tools.peak_memory() }
end

---The same once the engine has been timed, for a baseline whose memory must be kept out of the peak.
---@param unit string
---@param per_second number
---@param ours number
---@param time_theirs fun(): number
---@return lianlian.BenchResult
function measure.against(unit, per_second, ours, time_theirs)
  local peak_bytes = tools.peak_memory()
  local result = measure.compare(unit, per_second, ours, time_theirs())
  result.peak_bytes = peak_bytes
  return result
end

---Stops a row whose two sides did not do the same work, since its ratio would mean nothing.
---@param holds any
---@param what string
function measure.agree(holds, what)
  if not holds then error("the two sides of a benchmark disagree on " .. what, 0) end
end

return measure
