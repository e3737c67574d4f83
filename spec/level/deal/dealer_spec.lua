local levels = require "spec.support.levels"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"

local function pairs_6x6(generate, rules)
  return { layout = { rows = 6, cols = 6 }, tiles = { copies = 2 }, generate = generate, rules = rules }
end

local function solvable_share(level, deals)
  local solvable = 0
  for seed = 1, deals do
    if ll.board(level:deal(seed):grid()):solve() == "solvable" then solvable = solvable + 1 end
  end
  return solvable / deals
end

describe("a deal", function()
  it("follows from the seed alone", function()
    local level, seen = ll.level.load "classic/18x8", {}
    for _, seed in ipairs { 0, 1, 2, 2 ^ 32, 2 ^ 32 + 1, 2 ^ 53 - 1 } do
      local board = level:deal(seed)
      assert.is_nil(seen[board:hash()])
      seen[board:hash()] = true
      board:remove(board:hint())
      assert.is_true(seen[level:deal(seed):hash()])
    end
  end)

  it("can be cleared by default, under every rule", function()
    for _, rules in ipairs {
      { gravity = "down" },
      { gravity = "together", border = "closed" },
      { preset = "four-rivers" },
      { preset = "shisen-sho-sliding" },
      { pairs = { { "a", "b" }, { "c", "d" } }, ice = "falling", gravity = "left" },
    } do
      local level =
        levels.new { layout = "? ? ? ? ? .\n? # *? ? ? ?\n? A ? @ ? ?\n? ? ? ? A ?\n. ? ? ? ? ?", rules = rules }
      for seed = 1, 10 do
        local board = assert(level:deal(seed))
        assert.is_true(levels.clears(board, board:solution()))
      end
    end
  end)

  it("is as often solvable as chance has it, with no guarantee", function()
    assert.near(0.284, solvable_share(levels.new(pairs_6x6 { guarantee = "none" }), 1000), 0.05)
    assert.equal(1, solvable_share(levels.new(pairs_6x6 { method = "uniform" }), 50))
  end)

  it("is drawn evenly from the solvable ones by the uniform method", function()
    local level, counts =
      levels.new { layout = "???\n???", tiles = { copies = 2 }, generate = { method = "uniform" } }, {}
    for seed = 1, 6000 do
      local hash = level:deal(seed):hash()
      counts[hash] = (counts[hash] or 0) + 1
    end
    local mean = 6000 / #plain.keys(counts)
    for _, count in pairs(counts) do
      assert.near(mean, count, 4.5 * math.sqrt(mean))
    end
  end)

  it("has a move if that is the guarantee", function()
    local level = levels.new { layout = "??\n??", tiles = { copies = 2 }, generate = { guarantee = "move" } }
    for seed = 1, 30 do
      assert.is_table(level:deal(seed):hint())
    end
  end)

  it(
    "is held to a guarantee of a move when nothing is dealt",
    function()
      levels.refuses(
        { layout = "AB\nBA", generate = { guarantee = "move" } },
        "no arrangement of these tiles has a move"
      )
    end
  )

  it("fails, and does not draw again, when the solver cannot decide", function()
    local methods, asked = require("lianlian.core").board_metatable.__index, 0
    local solve = methods.solve
    finally(function() methods.solve = solve end)
    function methods.solve()
      asked = asked + 1
      return "unknown"
    end
    levels.refuses(pairs_6x6 { generator = function() end }, "gave up: the solver could not decide a board")
    local function accept(_, facts) return facts.verdict == "solvable" end
    levels.refuses(pairs_6x6 { guarantee = "none", accept = accept }, "could not decide facts.verdict")
    assert.equal(2, asked)
  end)

  it("keeps a proof apart from giving up", function()
    for _, layout in ipairs { "?#\n#?", "A#\n#A", "AB\nBA" } do
      local message, reason = levels.refusal { layout = layout, rules = { border = "closed" } }
      assert.matches("generate.guarantee: proved impossible", message)
      assert.equal("impossible", reason)
    end
    local message, reason = levels.refusal(pairs_6x6 { accept = function() return false end, attempts = 7 })
    assert.matches("generate.accept: gave up after 7 attempts", message)
    assert.equal("gave up", reason)
  end)

  it("draws another layout when a function's cannot be cleared", function()
    local level =
      levels.new { layout = function(rng) return rng:pick { "?#\n#?", "??\n##" } end, rules = { border = "closed" } }
    for seed = 1, 10 do
      assert.equal("??/##", levels.outline(level:deal(seed)))
    end
  end)

  it("refuses a generator version that it does not have", function()
    assert(levels.deal(pairs_6x6 { version = 1 }))
    assert(levels.deal(pairs_6x6 { version = 2 }))
    levels.refuses(pairs_6x6 { version = 3 }, "generate.version: this release has generators up to version 2")
  end)
end)

describe("ranges", function()
  for name, case in pairs {
    ["no touching pairs"] = { { touching_pairs = 0 }, "touching_pairs", 0, 0 },
    ["many touching pairs"] = { { touching_pairs = { min = 22 } }, "touching_pairs", 22, 99 },
    ["few opening moves"] = { { opening_moves = { 1, 2 } }, "opening_moves", 1, 2 },
    ["many opening moves"] = { { opening_moves = { 28, 30 } }, "opening_moves", 28, 30 },
  } do
    it("give " .. name .. " on a solvable board with all its tiles", function()
      local layout =
        "A ? ? ? ? ? ? ?\n? ? *? ? ? ? ? ?\n? ? ? # # ? ? ?\n? ? ? ? ? ? ? ?\n? ? ? ? ? ? ? ?\n? ? ? ? ? ? ? A"
      local usual = levels.deal { layout = layout }
      for seed = 1, 3 do
        local board, facts = levels.deal({ layout = layout, generate = case[1] }, seed)
        assert.is_true(facts[case[2]] >= case[3] and facts[case[2]] <= case[4])
        assert.is_true(levels.clears(board, facts.solution))
        assert.same(levels.census(usual), levels.census(board))
        assert.same({ levels.outline(usual), 1, 1 }, { levels.outline(board), board:get(1, 1), board:get(6, 8) })
        assert.same(ll.board(board:grid()):tiles(), board:tiles())
      end
    end)
  end

  it("never give up the guarantee for a range", function()
    local level = levels.new(pairs_6x6 { touching_pairs = 0, opening_moves = 1 })
    assert.equal(1, solvable_share(level, 10))
  end)

  it("end with the nearest value when out of reach", function()
    local definition = { layout = "???\n???", tiles = { copies = 2 }, generate = { touching_pairs = { min = 5 } } }
    levels.refuses(definition, "generate.touching_pairs: gave up on 5 or more; the nearest found is 3")
  end)

  it("are checked", function()
    levels.refuses(pairs_6x6 { opening_moves = { 5, 2 } }, "generate.opening_moves: the least, 5, is above the most, 2")
    levels.refuses(pairs_6x6 { opening_moves = { 5 } }, "generate.opening_moves: expected a range")
  end)
end)

describe("accept", function()
  it("chooses among deals by their facts", function()
    local board, facts = levels.deal(
      pairs_6x6 { accept = function(board, facts) return board:get(1, 1) == 7 and facts.opening_moves > 2 end }
    )
    assert.equal(7, board:get(1, 1))
    assert.is_true(#board:moves() > 2 and facts.attempts > 1)
  end)

  it("cannot depend on the solver's choice of solution", function()
    levels.refuses(
      pairs_6x6 { accept = function(_, facts) return facts.solution end },
      "facts.solution cannot decide a deal"
    )
    assert(levels.deal {
      layout = "ABBA",
      generate = { accept = function(board) return not board:solution() end, attempts = 1 },
    })
  end)
end)

describe("an author's generator", function()
  local function with(generator, more)
    return { layout = "A??\n??A", tiles = { copies = 2 }, generate = plain.merge({ generator = generator }, more) }
  end

  it("gets the bag in the slots, in order, and may change the board", function()
    local board = levels.deal(with(function(board, _, cells)
      assert.same({ { 1, 2, 2 }, { 3, 3, 1 } }, board:grid())
      assert.same({ 4, { { row = 1, col = 1 }, { row = 2, col = 3 } } }, { #cells.slots, cells.fixed })
      board:set(1, 1, 3)
      board:set(2, 2, 1)
    end))
    assert.same({ { 3, 2, 2 }, { 3, 1, 1 } }, board:grid())
  end)

  it("may return a grid, text or a board, which get the level's rules and faces", function()
    for _, made in ipairs { { { 1, 1, 0 }, { 0, 5, 5 } }, "A A .\n. 5 5", ll.board "110\n055" } do
      local board = levels.deal(plain.merge(with(function() return made end), { rules = { turns = 0 } }))
      assert.same({ { A = 2, ["5"] = 2 }, 0 }, { levels.census(board), board:rules().turns })
    end
  end)

  it("is held to the guarantee", function()
    local level =
      levels.new(pairs_6x6 { generator = function(board, rng) board:arrange(rng, { guarantee = "none" }) end })
    assert.equal(1, solvable_share(level, 20))
    levels.refuses(
      with(function() return "120\n210" end, { attempts = 3 }),
      "gave up after 3 attempts at a board that can be cleared"
    )
  end)

  it("is told when its result is of no use", function()
    levels.refuses(with(function() return false end), "generate.generator: gave up")
    levels.refuses(with(function() return 7 end), "generate.generator: expected a board")
    levels.refuses(with(function() return "AA" end), "but the layout has 2 of 3")
    levels.refuses(with(function() return { { 1 }, { 1, 1 } } end), "generate.generator: grid")
  end)
end)

describe("pinned seeds", function()
  local measured = pairs_6x6 { win_rate = 0.5, tolerance = 0.2, touching_pairs = 0 }
  measured.tiles = { copies = 4 }

  local function pinned(level, seeds) return assert(level:with { ["generate.seeds"] = seeds }) end

  it("are the only ones dealt, and each deals itself", function()
    local free = levels.new(pairs_6x6())
    for seed, wanted in pairs { [0] = 11, 50, 33, 11, [11] = 11, [50] = 50, [2 ^ 53 - 1] = 50 } do
      local board, facts = pinned(free, { 11, 50, 33 }):deal(seed)
      assert.same({ wanted, free:deal(wanted):hash() }, { facts.seed, board:hash() })
    end
  end)

  it("give a vetted deal again with no vetting", function()
    local calls = 0
    local function accept(board)
      calls = calls + 1
      return board:get(1, 1) <= 3
    end
    local level = levels.new(measured):with { ["generate.accept"] = accept }
    for seed = 1, 3 do
      local board, facts = level:deal(seed)
      calls = 0
      assert.same(board:tiles(), pinned(level, { facts.pin }):deal(0):tiles())
      assert.equal(0, calls)
    end
  end)

  it("are dealt the long way once the level has changed", function()
    local _, facts = levels.deal(measured, 4)
    for key, value in pairs { ["rules.gravity"] = "down", ["generate.touching_pairs"] = 4 } do
      local changed = levels.new(measured):with { [key] = value }
      assert.equal(changed:deal(4):hash(), pinned(changed, { facts.pin }):deal(0):hash())
    end
  end)

  it("are checked", function()
    for _, seed in ipairs { -1, "12", "1-abcd", "1-abcd-1--2", "1-abcd-99999999999" } do
      levels.refuses(pairs_6x6 { seeds = { seed } }, "generate.seeds[1]: expected")
    end
  end)
end)
