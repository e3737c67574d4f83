local cases = require "spec.support.cases"
local core = require "lianlian.core"
local drawn = require "spec.support.drawn"
local endless = require "spec.support.endless"
local expect = require "spec.support.expect"
local reference = require "spec.support.reference"
local trials = require "spec.support.trials"

local function usual_board(dice, name)
  return core.board(cases.random(dice, cases.RULE_SETS[name], { 6, 10, copies = 4, holes = 0 }))
end

local function run_in_slices(search, nodes)
  for slices = 1, 1e6 do
    local verdict, moves, stats = search:run { nodes = nodes }
    if verdict ~= "unknown" then return verdict, moves, stats, slices end
  end
end

describe("a budget", function()
  it("that runs out gives unknown, and is not overspent by much", function()
    for _, threads in ipairs { 1, 2 } do
      local verdict, moves, stats = endless.board():solve { nodes = 3000, threads = threads }
      assert.same({ "unknown" }, { verdict, moves })
      assert.is_true(stats.nodes >= 1500 and stats.nodes <= 6000, stats.nodes)
    end
  end)

  it("may be in seconds, and the first to end decides", function()
    assert.equal("unknown", (endless.board():solve { seconds = 0.01 }))
    assert.equal("unknown", (endless.board():solve { seconds = 0, nodes = math.huge }))
    assert.equal("unknown", (endless.board():solve { seconds = math.huge, nodes = 10 }))
  end)

  it("that runs out leaves a safe hint unproven, but legal", function()
    local board = endless.board()
    local move, note = board:hint { safe = true, nodes = 100 }
    assert.equal("unproven", note)
    assert.is_true(board:can_link(move))
  end)

  it("in nodes gives the same verdict, moves and count every time", function()
    trials.run("determinism", 20, function(dice)
      local board, budget = usual_board(dice, dice:pick(cases.RULE_SETS).name), { nodes = dice:pick { 20, 2000 } }
      expect.same({ board:clone():solve(budget) }, { board:clone():solve(budget) }, reference.of(board), "the result")
    end)
  end)

  it("that is tiny never turns into a guess", function()
    trials.run("tiny budgets", 100, function(dice)
      local grid, rules = cases.random(dice, dice:pick(cases.RULE_SETS), { 3, 4, holes = 0 })
      local board, position = core.board(grid, rules), reference.new(grid, rules)
      local verdict, wanted = board:solve { nodes = dice:int(1, 8) }, reference.solvable(position)
      expect.that(verdict ~= (wanted and "unsolvable" or "solvable"), position, "no wrong verdict", verdict)
    end)
  end)
end)

describe("a search in slices", function()
  for _, name in ipairs { "classic rules", "gravity", "mixed rules" } do
    it("reaches the verdict of one run under " .. name, function()
      local most_slices = 0
      trials.run("slices" .. name, 20, function(dice)
        local board = usual_board(dice, name)
        local position, wanted = reference.of(board), board:clone():solve { nodes = 5000 }
        if wanted == "unknown" then return end
        local search = board:search { threads = dice:pick { 1, 1, 1, 2 } }
        local verdict, moves, _, slices = run_in_slices(search, dice:pick { 1, 7, 100 })
        expect.same(wanted, verdict, position, "the verdict")
        expect.that(not moves or reference.clears(position, moves), position, "a solution", moves)
        expect.same({ verdict, moves }, { select(1, search:run()), (select(2, search:run())) }, position, "the repeat")
        most_slices = math.max(most_slices, slices)
      end)
      assert.is_true(most_slices > 1)
    end)
  end

  it("works on its own copy, and outlives the board", function()
    local board = drawn.board "AAB / ABA"
    local position, search = reference.of(board), board:search()
    board:remove(1, 1, 2, 1)
    assert.is_true(reference.clears(position, (select(2, search:run()))))
    assert.is_nil(board:solution())
    search = drawn.board("BAC / ABC"):search()
    collectgarbage()
    assert.equal("unsolvable", (search:run()))
  end)

  it("may be closed twice, and then refuses to run", function()
    local search = endless.board():search()
    search:run { nodes = 50 }
    search:close()
    search:close()
    assert.error_matches(function() search:run() end, "closed")
  end)
end)

describe("a board keeps the solution in hand", function()
  it("from a solve, a search or a shuffle, and hands it to its clones", function()
    for _, learn in ipairs {
      function(board) board:solve() end,
      function(board) board:search():run() end,
      function(board) board:shuffle(core.rng(1)) end,
    } do
      local board = drawn.board "AAB / ABA"
      assert.is_nil(board:solution())
      learn(board)
      assert.is_true(reference.clears(reference.of(board), board:clone():solution()))
    end
  end)

  it("so that following safe hints needs no search", function()
    trials.run("following hints", 20, function(dice)
      local board = usual_board(dice, dice:pick(cases.RULE_SETS).name)
      if not board:arrange(core.rng(dice:int(0, 999))) then return end
      while board:count() > 0 do
        local move, note = board:hint { safe = true, nodes = 1 }
        assert.equal("safe", note)
        board:remove(move)
      end
    end)
  end)
end)

describe("a deep search", function()
  it("clears a board that takes more learnt clauses than the solver can keep", function()
    local board = core.board(cases.grid(20, 40, function(row, col) return (row * 40 + col) % 100 + 1 end))
    board:arrange(core.rng(3), { guarantee = "none" })
    local verdict, moves = board:solve { nodes = 1e7 }
    assert.equal("solvable", verdict)
    assert.is_true(reference.clears(reference.of(board), moves))
  end)

  it("clears ten thousand tiles inside a coroutine, with and without gravity", function()
    local grid = cases.grid(100, 100, function(row, col) return row * 50 + math.ceil(col / 2) end)
    for _, gravity in ipairs { "none", "left" } do
      local board = core.board(grid, { gravity = gravity, border = "closed" })
      local verdict, moves = coroutine.wrap(function() return board:solve() end)()
      assert.same({ "solvable", 5000 }, { verdict, #moves })
    end
  end)

  it(
    "goes on when its table is full",
    function() assert.equal("unknown", (endless.board():solve { nodes = 3e5, memory = 1 })) end
  )
end)

describe("Ctrl-C #cli", function()
  local function assert_stops(call)
    local program = ([[
      require "spec.support.setup"
      local board = require("spec.support.endless").board()
      local signaller = io.popen "sleep 0.2; kill -INT $SOLVER_PID"
      print(pcall(function() return %s end))
      print(board:count(), signaller:close() and board:solve { nodes = 10 })]]):format(call)
    -- $PPID would be init if the program crashed before its signaller had started.
    local line = [[timeout -s KILL 60 sh -c 'export SOLVER_PID=$$; exec "$@"' - %s -e '%s' 2>&1]]
    local pipe = io.popen(line:format(os.getenv "LUA" or "lua5.4", program))
    local output = pipe:read "*a"
    pipe:close()
    assert.matches("^false.*interrupted!.*\n" .. endless.board():count() .. "\tunknown", output)
  end

  it("stops a solve", function() assert_stops "board:solve { nodes = math.huge }" end)
  it("stops a search on two threads", function() assert_stops "board:search({ threads = 2 }):run { seconds = 1e6 }" end)
  it("stops a safe hint", function() assert_stops "board:hint { safe = true, seconds = 1e6 }" end)
  it("stops playouts", function() assert_stops "board:playouts { games = 1e9, threads = 2 }" end)
end)
