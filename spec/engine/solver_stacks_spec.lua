-- Tiles that fall along one axis: regions of gravity on stacks, and the methods that join the state search there.
-- Small boards reach those methods only in the builds of .ci/steps/kernels.sh, which give each a head start.
local cases = require "spec.support.cases"
local core = require "lianlian.core"
local expect = require "spec.support.expect"
local kernels = require "spec.support.kernels"
local reference = require "spec.support.reference"
local trials = require "spec.support.trials"

local LEFT = { gravity = "left" }
local TOGETHER = { gravity = { { cols = { 1, 9 }, to = "right" }, { cols = { 10, 18 }, to = "left" } } }

-- Enough for every method, with tables that are quick to clear.
local SMALL_MEMORY = 10

-- Regions that fall left or right, and do not overlap. Some cells may be in none.
local function regions_along_rows(dice, rows, cols)
  local regions, last_row = {}, dice:pick { rows, dice:int(1, rows) }
  for _, band in ipairs { { 1, last_row }, last_row < rows and { last_row + 1, rows } or nil } do
    local first = 1
    while first <= cols do
      local last = math.min(cols, first + dice:int(1, cols))
      if #regions == 0 or dice:chance(0.9) then
        regions[#regions + 1] = { rows = band, cols = { first, last }, to = dice:pick { "left", "right" } }
      end
      first = last + 1
    end
  end
  return regions
end

-- Every cell but the walls and holes has a tile, in a random order.
local function random_case(dice, rows, cols, copies)
  local cells = {}
  for i = 1, dice:pick { 0, 0, 2, 4 } do
    cells[i] = dice:pick { -1, -1, -1, 0 }
  end
  for i = 1, rows * cols - #cells do
    cells[#cells + 1] = math.ceil(i / copies)
  end
  dice:shuffle(cells)
  return cases.grid(rows, cols, function(row, col) return cells[(row - 1) * cols + col] end),
    { gravity = regions_along_rows(dice, rows, cols), border = dice:pick { "open", "open", "closed" } }
end

local function uniform_deal(rules, seed, kernel)
  local grid = cases.grid(8, 18, function(row, col) return math.ceil(((row - 1) * 18 + col) / 4) end)
  local board = kernels.with(kernel or "avx2", core.board, grid, rules)
  board:arrange(core.rng(seed), { guarantee = "none" })
  return board
end

-- A verdict, of which "solvable" is believed only when the general kernel can replay the moves.
local function verdict_of(board, options)
  local verdict, moves, stats = board:solve(options)
  local replay = kernels.with("general", core.board, board:grid(), board:rules())
  for _, move in ipairs(moves or {}) do
    assert(replay:remove(move))
  end
  assert(verdict ~= "solvable" or replay:count() == 0, "the solution leaves tiles")
  assert(not stats.exhausted, "the memory ran out")
  return verdict
end

describe("small boards that fall along their rows #long", function()
  local function check(grid, rules, wanted, kernel)
    local verdict = verdict_of(kernels.with(kernel, core.board, grid, rules), { memory = SMALL_MEMORY })
    if verdict ~= wanted then expect.same(wanted, verdict, reference.new(grid, rules), "the verdict on " .. kernel) end
  end

  it("get the verdict of brute force", function()
    local seen = {}
    trials.run("rows by brute force", 150, function(dice)
      local grid, rules = random_case(dice, dice:int(2, 4), 4, dice:pick { 2, 2, 4 })
      local wanted = reference.solvable(reference.new(grid, rules)) and "solvable" or "unsolvable"
      seen[wanted] = true
      check(grid, rules, wanted, dice:pick { "portable", "avx2" })
    end)
    assert.same({ solvable = true, unsolvable = true }, seen)
  end)

  -- With few solutions, one link that is missed is likely to change the verdict.
  it("get the verdict of the general path where they are tight", function()
    local seen = { solvable = 0, unsolvable = 0 }
    trials.run("tight rows", 3000, function(dice)
      local size = dice:pick { { 3, 6, 2 }, { 4, 5, 2 }, { 4, 6, 2 }, { 5, 4, 2 }, { 4, 8, 4 }, { 6, 6, 4 } }
      local grid, rules = random_case(dice, size[1], size[2], size[3])
      local wanted = kernels.with("general", core.board, grid, rules):solve()
      seen[wanted] = seen[wanted] + 1
      check(grid, rules, wanted, dice:pick { "portable", "avx2" })
    end)
    assert.is_true(seen.solvable > 500 and seen.unsolvable > 500)
  end)
end)

describe("uniform 18x8 deals that fall along their rows #long", function()
  for name, rules in pairs { left = LEFT, together = TOGETHER } do
    it("are mostly decided, either way, with gravity " .. name, function()
      local seen = { solvable = 0, unsolvable = 0, unknown = 0 }
      for seed = 1, 20 do
        local verdict = verdict_of(uniform_deal(rules, seed), { nodes = 6e5 })
        seen[verdict] = seen[verdict] + 1
      end
      assert.is_true(seen.solvable >= 5 and seen.unsolvable >= 6 and seen.unknown <= 7)
    end)

    it("have one result in slices of any size and on either fast kernel, with gravity " .. name, function()
      local late = {}
      for _, seed in ipairs { 3, 4, 16, 18, 22 } do
        local wanted = { uniform_deal(rules, seed):solve { nodes = 2e5 } }
        local search, result, slice = uniform_deal(rules, seed, "portable"):search(), nil, ({ 1, 8, 125 })[seed % 3 + 1]
        for _ = 1, 2e5 / slice do
          result = { search:run { nodes = slice } }
          if result[1] ~= "unknown" then break end
        end
        assert.same(wanted, result)
        late[wanted[1]] = late[wanted[1]] or wanted[3].nodes > 2e4
      end
      assert.same({ solvable = true, unsolvable = true, unknown = true }, late)
    end)

    -- A second thread gives the novelty search another seed, and the least memory leaves out all but the state search.
    it("never get two verdicts, whatever the memory and the threads, with gravity " .. name, function()
      for seed = 21, 26 do
        local seen = {}
        for _, options in ipairs { { memory = 1 }, { memory = 7 }, { memory = 20, threads = 2 }, {} } do
          options.nodes = 1e5
          seen[verdict_of(uniform_deal(rules, seed), options)] = true
        end
        assert.is_nil(seen.solvable and seen.unsolvable)
      end
    end)
  end

  it("go on being searched when the refuter has outgrown its memory", function()
    assert.equal("unknown", verdict_of(uniform_deal(LEFT, 21), { nodes = 1e6, memory = 7 }))
    assert.equal("unsolvable", verdict_of(uniform_deal(LEFT, 21), { nodes = 1e6 }))
  end)
end)
