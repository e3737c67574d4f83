-- Rows on link tests: the judge on whole files, and single calls from Lua.
local core = require "lianlian.core"
local measure = require "lianlian.tools.bench.measure"
local tools = require "lianlian.tools.native"

local ROWS, COLS, QUERIES = 1000, 999, 49
local STYLES = { { share = 0.3, kinds = 50 }, { share = 0.002, kinds = 9 }, { share = 0.95, kinds = 1000 } }

---Writes one data set, whose queries all name two tiles of one kind.
---@param file file*
---@param rng lianlian.Rng
---@param style { share: number, kinds: integer }
local function write_set(file, rng, style)
  local ones = {}
  assert(file:write(ROWS, " ", COLS, "\n"))
  for r = 1, ROWS do
    local row = {}
    for c = 1, COLS do
      row[c] = rng:float() < style.share and rng:int(style.kinds) or 0
      if row[c] == 1 then ones[#ones + 1] = r .. " " .. c end
    end
    assert(file:write(table.concat(row, " "), "\n"))
  end
  assert(file:write(QUERIES, "\n"))
  for _ = 1, QUERIES do
    assert(file:write(rng:pick(ones), " ", rng:pick(ones), "\n"))
  end
end

---@param input file*
---@return string answers
local function judge_ours(input)
  local answers = {}
  local function collect(text) answers[#answers + 1] = text end
  assert(tools.judge(input, collect, error, { closed = true, turns = 2 }))
  return table.concat(answers)
end

---@param input file*
---@return string answers
local function judge_theirs(input)
  local output = assert(io.tmpfile())
  assert(tools.baseline_judge(input, output) and output:seek "set")
  local answers = output:read "*a"
  output:close()
  return answers
end

---@param path string
---@param sets integer
---@return lianlian.BenchResult
local function time_judges(path, sets)
  local answers = {}
  local function reading(reader)
    return function()
      local input = assert(io.open(path, "rb"))
      answers[reader] = reader(input)
      input:close()
    end
  end
  local times = measure.typical(20, { reading(judge_ours), reading(tools.read_through) })
  local function theirs() return measure.typical(3, { reading(judge_theirs) })[1] end
  local result = measure.against("ms a board", 1e3 / sets, times[1], theirs)
  measure.agree(answers[judge_ours] == answers[judge_theirs], "the answers")
  result.note = ("%.2f times as long as only reading the file"):format(times[1] / times[2])
  return result
end

---@param settings lianlian.BenchSettings
---@return lianlian.BenchResult
local function judge(settings)
  local path, rng, sets = os.tmpname(), core.rng(settings.seed), measure.scaled(settings, 12)
  local finished, result = pcall(function()
    local file = assert(io.open(path, "wb"))
    for i = 1, sets do
      write_set(file, rng, STYLES[(i - 1) % #STYLES + 1])
    end
    assert(file:close())
    return time_judges(path, sets)
  end)
  os.remove(path)
  if not finished then error(result, 0) end
  return result
end

---Each tile with the one before it of its kind, on a board that is nearly half cleared.
---@param grid integer[][]
---@return integer[][] queries
local function thin_out(grid)
  local last, queries = {}, {}
  for r, row in ipairs(grid) do
    for c, kind in ipairs(row) do
      row[c] = kind > 20 and 0 or kind
      if row[c] > 0 and last[kind] then queries[#queries + 1] = { last[kind][1], last[kind][2], r, c } end
      last[kind] = { r, c }
    end
  end
  return queries
end

---@param settings lianlian.BenchSettings
---@return lianlian.BenchResult
local function can_link(settings)
  local grid = measure.uniform_grid(core.rng(settings.seed), 8, 18, 4)
  local queries, passes, max = thin_out(grid), 500, math.max
  local function asking(board)
    return function()
      for _ = 1, passes do
        for i = 1, #queries do
          local q = queries[i]
          board:can_link(q[1], q[2], q[3], q[4])
        end
      end
    end
  end
  local function bare()
    for _ = 1, passes do
      for i = 1, #queries do
        local q = queries[i]
        local _ = max(q[1], q[2], q[3], q[4])
      end
    end
  end
  local works = { asking(core.board(grid)), asking(tools.baseline(grid)), bare }
  local times = measure.typical(measure.scaled(settings, 100), works)
  local result = measure.compare("ns a call", 1e9 / (passes * #queries), times[1], times[2])
  result.note = ("%.2f bare C calls (math.max)"):format(times[1] / times[3])
  return result
end

---@type lianlian.BenchRow[]
return { { name = "judge", run = judge }, { name = "can-link", run = can_link } }
