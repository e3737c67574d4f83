local cases = require "spec.support.cases"
local core = require "lianlian.core"
local drawn = require "spec.support.drawn"
local expect = require "spec.support.expect"
local kernels = require "spec.support.kernels"
local reference = require "spec.support.reference"
local trials = require "spec.support.trials"

-- A verdict, of which "solvable" is believed only when the reference can replay the moves.
local function verdict_of(board, position, options)
  local verdict, moves = board:solve(options)
  expect.same(verdict == "solvable", moves ~= nil and reference.clears(position, moves), position, "a solution", moves)
  return verdict
end

local function assert_verdict(text, rules, wanted)
  drawn.every_way(text, rules, function(board) assert.equal(wanted, verdict_of(board, reference.of(board))) end)
end

describe("the solver", function()
  it("knows a board with a move that cannot be cleared", function()
    assert.is_table(drawn.board("BAC / ABC"):hint())
    assert_verdict("BAC / ABC", {}, "unsolvable")
  end)

  it("tells the kinds of a class apart where one has a power", function()
    local rules = { gravity = "down", border = "closed", turns = 1, classes = { { 1, 2 } } }
    rules.powers = { { breaks = "around" } }
    assert_verdict("@ 3 4 / 2 @ 2 / 2 4 2 / 3 2 1", rules, "solvable")
    assert_verdict("3 @ @ / 4 2 2 / 2 1 2 / 3 4 2", rules, "solvable")
  end)

  it("knows a board that gravity spoils", function()
    assert_verdict("BC / AA / CB", {}, "solvable")
    assert_verdict("BC / AA / CB", { gravity = "down" }, "unsolvable")
  end)

  it("knows a board that only gravity saves", function()
    assert_verdict("DA / CB / BC / DA", {}, "unsolvable")
    assert_verdict("DA / CB / BC / DA", { gravity = "down" }, "solvable")
  end)

  it("knows a board that only a slide saves", function()
    assert_verdict("AB. / BA.", { turns = 1 }, "unsolvable")
    assert_verdict("AB. / BA.", { turns = 1, slides = true }, "solvable")
  end)

  it("needs no moves for a cleared board, stones or not", function()
    local verdict, moves = drawn.board(".@#"):solve()
    assert.same({ "solvable", {} }, { verdict, moves })
  end)

  it("refuses odd counts, uneven pairs and ice that nothing touches", function()
    assert_verdict("AAA", {}, "unsolvable")
    assert_verdict("1 2 1 1", { pairs = { { 1, 2 } } }, "unsolvable")
    assert_verdict("A A . *B B", {}, "unsolvable")
    assert_verdict("A A *B . B", {}, "solvable")
  end)

  it("leaves the board and its history alone", function()
    local board = drawn.board("CC. / AAB / ABA", { gravity = "down" })
    board:remove(1, 1, 1, 2)
    board:solve()
    board:undo()
    assert.equal("CC. / AAB / ABA", drawn.text(board))
  end)
end)

describe("the solver agrees with brute force, on every kernel, #long", function()
  local function check(grid, rules)
    local position = reference.new(grid, rules)
    local wanted = reference.solvable(position) and "solvable" or "unsolvable"
    for i, board in ipairs(kernels.boards(grid, rules)) do
      expect.same(wanted, verdict_of(board, position), position, "the verdict on " .. kernels.NAMES[i])
    end
    return wanted
  end

  for _, rule_set in ipairs(cases.RULE_SETS) do
    it("under " .. rule_set.name, function()
      local seen = {}
      trials.run("brute force" .. rule_set.name, 60, function(dice)
        local size = { dice:int(2, 4), dice:int(3, 5), tiles = 16, holes = dice:pick { 0, 0, 0.2 } }
        size.copies = dice:pick { 2, 2, 4, 4, 6, 8 }
        seen[check(cases.random(dice, rule_set, size))] = true
      end)
      assert.same({ solvable = true, unsolvable = true }, seen)
    end)
  end

  it("on every 2×4 board of two kinds", function()
    for _, rules in ipairs { { border = "closed" }, { border = "closed", gravity = "left" }, { turns = 0 } } do
      cases.every_grid(2, 4, { 1, 2 }, function(grid) check(grid, rules) end)
    end
  end)
end)

-- The same puzzle beside a walled-off column in which a stone falls, so that it is searched state by state.
local function with_falling_stone(position)
  local margin = position.rules.border == "open" and 1 or 0
  local rows, cols, inner = position.rows + 2 * margin, position.cols + 2 * margin + 2, position:grid()
  local function shifted(layer, row, col)
    return layer and layer[row - margin] and layer[row - margin][col - margin] or 0
  end
  local grid = cases.grid(
    rows,
    cols,
    function(row, col) return col == cols - 1 and -1 or col == cols and row == 1 and -2 or shifted(inner, row, col) end
  )
  for _, layer in ipairs { "ice", "locks", "hidden" } do
    grid[layer] = cases.grid(rows, cols, function(row, col) return shifted(inner[layer], row, col) end)
  end
  grid.waiting = inner.waiting
  for _, waiting in ipairs(grid.waiting or {}) do
    waiting.row, waiting.col = waiting.row + margin, waiting.col + margin
  end
  local rules = reference.new(grid, position.rules).rules
  rules.border, rules.gravity = "closed", { { cols = { cols, cols }, to = "down" } }
  return core.board(grid, rules)
end

local STILL_RULE_SETS =
  { "classic rules", "walls", "ice", "mixed rules where nothing moves", "mechanics where nothing moves" }

describe("on boards too large for brute force", function()
  local BUDGET = { nodes = 20000 }

  local function agree(position, verdicts)
    local decided = {}
    for _, verdict in ipairs(verdicts) do
      decided[verdict] = true
    end
    expect.that(not (decided.solvable and decided.unsolvable), position, "one verdict", verdicts)
    return not decided.unknown
  end

  for _, name in ipairs(STILL_RULE_SETS) do
    it("the search over pairings agrees with the search over states under " .. name, function()
      local decided = 0
      trials.run("two searches" .. name, 40, function(dice)
        local size = { dice:int(4, 6), dice:int(4, 7), holes = 0, copies = dice:pick { 4, 4, 6, 8 } }
        local grid, rules = cases.random(dice, cases.RULE_SETS[name], size)
        local position = reference.new(grid, rules)
        local verdicts = { verdict_of(core.board(grid, rules), position), (with_falling_stone(position):solve(BUDGET)) }
        if agree(position, verdicts) then decided = decided + 1 end
      end)
      assert.is_true(decided >= 20)
    end)
  end

  it("the verdict does not depend on the kernel, the threads, the memory or which way up the board is", function()
    trials.run("invariance", 100, function(dice)
      local size = { dice:int(4, 7), dice:int(5, 8), holes = 0, copies = dice:pick { 2, 4, 4, 6 } }
      local board, verdicts = core.board(cases.random(dice, dice:pick(cases.RULE_SETS), size)), {}
      for i, kernel in ipairs(kernels.NAMES) do
        local view = drawn.view(board, dice:int(0, 7))
        local turned = kernels.with(kernel, view.board, view, board)
        local options = { nodes = BUDGET.nodes / 4, threads = dice:pick { 1, 1, 2 }, memory = dice:pick { 1, 64 } }
        verdicts[i] = verdict_of(turned, reference.of(turned), options)
      end
      agree(reference.of(board), verdicts)
    end)
  end)

  -- Proofs that cost memory are tried only late in a search, and only under a generous cap.
  it("long searches under gravity end as they do with too little memory for any short cut", function()
    local long = 0
    trials.run("long searches", 2400, function(dice, number)
      local size = { dice:int(2, 6), dice:int(2, 8), holes = 0, copies = dice:pick { 2, 2, 4 } }
      if number % 6 == 0 then size = { dice:int(5, 8), dice:int(8, 12), holes = 0, copies = 4 } end
      local grid, rules = cases.random(dice, cases.RULE_SETS.gravity, size)
      local verdict, _, stats = core.board(grid, rules):solve(BUDGET)
      if verdict == "solvable" and stats.nodes < 500 then return end
      local plain_verdict = core.board(grid, rules):solve { nodes = BUDGET.nodes, memory = 4 }
      if agree(reference.new(grid, rules), { verdict, plain_verdict }) and stats.nodes >= 500 then long = long + 1 end
    end)
    assert.is_true(long > 5)
  end)

  it("no short cut misses a solution that only the last step of its proof would find", function()
    for _, text in ipairs { ".DDCC / C#C#E / C#EDB / DAABC", "DCBDD# / B#AAAC / DCBBCA" } do
      local board = drawn.board(text, { border = "closed", gravity = "down" })
      assert.equal("solvable", verdict_of(board, reference.of(board)))
    end
  end)

  local function verdict_of_large_deal(kernel, seed, nodes)
    local grid = cases.grid(12, 24, function(row, col) return (row - 1) * 6 + math.ceil(col / 4) end)
    local board = kernels.with(kernel, core.board, grid, { gravity = "down" })
    board:arrange(core.rng(seed), { guarantee = "none" })
    return (board:solve { nodes = nodes })
  end

  it("most lost 24x12 boards under gravity are refuted long before their positions could be listed", function()
    local refuted = 0
    for seed = 1, 20 do
      if verdict_of_large_deal("portable", seed, 30000) == "unsolvable" then refuted = refuted + 1 end
    end
    assert.is_true(refuted >= 10, refuted)
  end)

  it("so is one that would seem to open up if a tile could leave with two partners", function()
    for _, kernel in ipairs { "portable", "avx2" } do
      assert.equal("unsolvable", verdict_of_large_deal(kernel, 46, 200000))
    end
  end)

  -- Unsound pruning shows as a false "unsolvable", most readily on tight boards with few solutions.
  for _, rule_set in ipairs(cases.RULE_SETS) do
    it("a deal that is known to be solvable is never called unsolvable under " .. rule_set.name, function()
      local solved = 0
      trials.run("planted" .. rule_set.name, 15, function(dice)
        local size = { dice:int(5, 8), dice:int(6, 12), holes = 0, copies = dice:pick { 4, 4, 6, 8 } }
        local dealt = core.board(cases.random(dice, rule_set, size))
        if not dealt:arrange(core.rng(dice:int(0, 2 ^ 30))) then return end
        local position = reference.of(dealt)
        local verdict = verdict_of(core.board(dealt:grid(), dealt:rules()), position, { nodes = BUDGET.nodes / 4 })
        agree(position, { "solvable", verdict })
        solved = solved + (verdict == "solvable" and 1 or 0)
      end)
      assert.is_true(solved > 0)
    end)
  end
end)

describe("a safe hint", function()
  it("avoids the one opening of three that loses", function()
    drawn.every_way("AAB / ABA", {}, function(board, view)
      local lost = board:clone()
      lost:remove(view:move { 1, 1, 2, 1 })
      assert.equal(3, #board:moves())
      assert.equal("unsolvable", (lost:solve()))
      local move, note = board:hint { safe = true }
      assert.equal("safe", note)
      assert.is_true(reference.solvable(reference.after(reference.of(board), move)))
    end)
  end)

  it("says why there is none", function()
    assert.same({ nil, "unsolvable" }, { drawn.board("BAC / ABC"):hint { safe = true } })
    assert.same({ nil, "stuck" }, { drawn.board("AB / BA"):hint { safe = true } })
    assert.same({ nil, "cleared" }, { drawn.board(".."):hint { safe = true } })
  end)

  it("stays true under every rule while the player strays, undoes and edits", function()
    local STRAYS = {
      function(board, _, move) board:remove(move) end,
      function(board, dice) board:remove(dice:pick(board:moves())) end,
      function(board) board:undo() end,
      function(board, _, move) board:take { { row = move[1], col = move[2] }, { row = move[3], col = move[4] } } end,
      function(board, dice) board:set(1, dice:int(1, 3), dice:pick { 0, -1 }) end,
      function(board, dice) board:shuffle(core.rng(dice:int(0, 99)), { guarantee = "none" }) end,
    }
    trials.run("safe hints", 150, function(dice)
      local board = core.board(cases.random(dice, dice:pick(cases.RULE_SETS), { dice:int(2, 4), 4, tiles = 12 }))
      local known = {}
      for _ = 1, 8 do
        local position, move, note = reference.of(board), board:hint { safe = true }
        local solution = board:solution()
        expect.that(not solution or reference.clears(position, solution), position, "a true solution", solution)
        expect.same(reference.solvable(position, known), note == "safe" or note == "cleared", position, "safety", note)
        if not move then break end
        expect.that(reference.solvable(reference.after(position, move), known), position, "a safe move", move)
        STRAYS[dice:pick { 1, 1, 2, 2, 2, 3, 4, 5, 6 }](board, dice, move)
      end
    end)
  end)
end)
