local cases = require "spec.support.cases"
local core = require "lianlian.core"
local drawn = require "spec.support.drawn"
local expect = require "spec.support.expect"
local kernels = require "spec.support.kernels"
local reference = require "spec.support.reference"
local trials = require "spec.support.trials"

local function check_against_reference(dice, grid, rules, games)
  local position, options = reference.new(grid, rules), { games = games, seed = dice:int(0, 2 ^ 30) }
  local wanted = reference.playouts(position, games, options.seed, core.rng)
  for i, board in ipairs(kernels.boards(grid, rules)) do
    expect.same(wanted, board:playouts(options), position, "the playouts on " .. kernels.NAMES[i], options)
  end
  return wanted.mean_moves
end

local function check_against_general(dice, grid, rules, options)
  local boards, position = kernels.boards(grid, rules), reference.new(grid, rules)
  options.seed = dice:int(0, 2 ^ 30)
  local wanted = boards[1]:playouts(options)
  for i = 2, #boards do
    options.threads = dice:pick { 1, 1, 2, 3 }
    expect.same(wanted, boards[i]:playouts(options), position, "the playouts on " .. kernels.NAMES[i], options)
  end
end

-- Checks one full board of each size without gravity, and one with.
local function check_full_boards(label, sizes, check, games)
  for _, size in ipairs(sizes) do
    size.holes = 0
    for _, name in ipairs { "classic rules", "gravity" } do
      trials.run(label .. name .. size.copies, 1, function(dice)
        local grid, rules = cases.random(dice, cases.RULE_SETS[name], size)
        check(dice, grid, rules, { games = games })
      end)
    end
  end
end

describe("playouts are the reference's games, move for move,", function()
  for _, rule_set in ipairs(cases.RULE_SETS) do
    it("under " .. rule_set.name, function()
      local moves = 0
      trials.run("playouts" .. rule_set.name, 12, function(dice)
        local grid, rules = cases.random(dice, rule_set, { dice:int(2, 5), dice:int(2, 6) })
        moves = moves + check_against_reference(dice, grid, rules, dice:pick { 1, 2, 8 })
      end)
      assert.is_true(moves > 0)
    end)
  end

  it("on 18×8 boards", function()
    for _, name in ipairs { "classic rules", "gravity" } do
      trials.run("usual playouts" .. name, 1, function(dice)
        local grid, rules = cases.random(dice, cases.RULE_SETS[name], { 8, 18, copies = 4, holes = 0 })
        check_against_reference(dice, grid, rules, 2)
      end)
    end
  end)

  it("whatever ids the tiles have", function()
    trials.run("playouts after a shuffle", 20, function(dice)
      local board = core.board(cases.random(dice, dice:pick(cases.RULE_SETS), { 4, 5 }))
      board:shuffle(core.rng(dice:int(0, 999)), { guarantee = "none" })
      local position = reference.of(board)
      expect.same(reference.playouts(position, 3, 0, core.rng), board:playouts { games = 3 }, position, "the playouts")
    end)
  end)
end)

describe("playouts are the same on every kernel and number of threads #long", function()
  -- Sizes on both sides of each width of word or vector lane that a kernel might use.
  local SIDES = { 1, 2, 5, 6, 7, 8, 9, 13, 14, 15, 16, 17, 18, 24, 29, 30, 31, 32, 33, 61, 62, 63, 64, 65 }

  local function any_size(dice)
    local long = dice:pick(SIDES)
    local sides = dice:shuffle { long, dice:int(2, math.min(18, math.floor(330 / long))) }
    return { sides[1], sides[2], copies = dice:pick { 2, 4, 4, 4, 6, 8, 10, 18, 70 } }
  end

  for _, name in ipairs { "classic rules", "walls", "gravity", "gravity regions", "stones", "mixed rules" } do
    it("under " .. name, function()
      trials.run("kernels" .. name, 15, function(dice)
        local grid, rules = cases.random(dice, cases.RULE_SETS[name], any_size(dice))
        if dice:chance(0.2) then grid[1][1] = 1 end -- an odd tile
        check_against_general(dice, grid, rules, { games = dice:pick { 1, 7, 17, 90 } })
      end)
    end)
  end

  it("when the games fill the lanes of a vector, or just fail to", function()
    trials.run("lanes", 30, function(dice)
      local rule_set =
        cases.RULE_SETS[dice:pick { "walls", "gravity", "gravity", "stones", "classes", "no neighbours" }]
      local grid, rules = cases.random(dice, rule_set, { dice:int(2, 6), dice:int(3, 7) })
      check_against_general(dice, grid, rules, { games = dice:pick { 63, 64, 65, 255, 256, 257, 513 } })
    end)
  end)

  it("on large boards, and with over a thousand moves on offer", function()
    local sizes = { { 30, 30, copies = 6 }, { 31, 30, copies = 4 }, { 10, 10, copies = 32 }, { 6, 6, copies = 34 } }
    check_full_boards("largest", sizes, check_against_general, 6)
    check_full_boards("many moves", { { 10, 10, copies = 100 } }, check_against_general, 150)
  end)

  it("over many games, with either bot, with and without shuffles", function()
    trials.run("many games", 40, function(dice)
      local rule_set = cases.RULE_SETS[dice:pick { "classic rules", "walls", "gravity", "mixed rules" }]
      local grid, rules = cases.random(dice, rule_set, { dice:int(3, 6), dice:int(3, 6) })
      local options = { games = dice:int(30, 300), bot = dice:pick { "random", "near" }, shuffle = dice:chance(0.4) }
      check_against_general(dice, grid, rules, options)
    end)
  end)
end)

describe("playouts, one at a time or in the lanes, are those of moves listed afresh #long", function()
  -- Enough games for the lanes, wherever they serve, and too few.
  local MANY, FEW = 100, 1

  local function any_goal(dice)
    if dice:chance(0.5) then return nil end
    return {
      clear = dice:chance(0.3),
      fewest_moves = dice:pick { 0, 0, 3, 100 },
      most_moves = dice:chance(0.4) and dice:int(0, 20) or nil,
      quotas = dice:chance(0.7) and { dice:int(0, 4), dice:int(1, 3) } or nil,
      fuses = dice:chance(0.4) and { [3] = dice:int(1, 15) } or nil,
    }
  end

  local function any_case(dice, rule_set)
    local long = dice:chance(0.1) and dice:shuffle { dice:pick { 31, 40, 62, 63, 70 }, dice:int(2, 4) }
    local grid, rules = cases.random(dice, rule_set, long or { dice:int(1, 7), dice:int(2, 9) })
    if dice:chance(0.3) then rules.turns = dice:pick { rules.slides and 1 or 0, 1, 3, 3, 4, 5, 6, math.huge } end
    if dice:chance(0.15) then rules.neighbours = false end
    return grid, rules
  end

  for _, rule_set in ipairs(cases.RULE_SETS) do
    it("under " .. rule_set.name, function()
      trials.run("either way" .. rule_set.name, 30, function(dice)
        local grid, rules = any_case(dice, rule_set)
        local boards, goal, bot = kernels.boards(grid, rules), any_goal(dice), dice:pick { "random", "near" }
        for _, games in ipairs { MANY, FEW } do
          local options = { games = games, bot = bot, seed = dice:int(0, 2 ^ 30) }
          local wanted = core.tally(boards[1], options, goal)
          for i = 2, #boards do
            local what = "the playouts on " .. kernels.NAMES[i]
            expect.same(
              wanted,
              core.tally(boards[i], options, goal),
              reference.new(grid, rules),
              what,
              { options, goal }
            )
          end
        end
      end)
    end)
  end

  it("where a queue makes gravity act again in some games only, and that moves other tiles", function()
    trials.run("queues round a corner", 30, function(dice)
      local grid, rules = cases.random(dice, { with = { "queues", "walls" } }, { 5, 6, copies = 6, holes = 0.2 })
      rules.gravity = { { to = "down" }, { to = "left" } }
      check_against_general(dice, grid, rules, { games = MANY })
    end)
  end)
end)

describe("a series of playouts", function()
  local function step_through(series)
    for steps = 1, math.huge do
      local sums = series:step()
      if sums then return sums, steps end
    end
  end

  it("ends with the sums of the one call", function()
    trials.run("series", 40, function(dice)
      local board = core.board(cases.random(dice, dice:pick(cases.RULE_SETS), { dice:int(2, 6), dice:int(2, 6) }))
      local options =
        { games = dice:pick { 0, 1, 5, 300 }, bot = dice:pick { "random", "near" }, shuffle = dice:chance(0.3) }
      assert.same(core.tally(board, options), (step_through(core.series(board, options))))
    end)
  end)

  it("splits even one long game, and minds no later change of the board", function()
    local board = core.board(cases.grid(20, 40, function(row, col) return row * 20 + math.ceil(col / 2) end))
    local series = core.series(board, { games = 1 })
    board:remove(1, 1, 1, 2)
    local sums, steps = step_through(series)
    assert.same({ 400, true }, { sums.moves, steps > 3 })
    assert.error_matches(function() series:step() end, "this series is closed")
  end)
end)

describe("playouts in the widest lanes are the same as in the usual ones", function()
  local function check(dice, grid, rules, options)
    options.seed = dice:int(0, 2 ^ 30)
    local wanted = kernels.with("avx2", core.board, grid, rules):playouts(options)
    local wide = kernels.with("avx512", core.board, grid, rules):playouts(options)
    expect.same(wanted, wide, reference.new(grid, rules), "the playouts on avx512", options)
  end

  it("when the games fill the lanes, or just fail to", function()
    trials.run("wide lanes", 60, function(dice)
      local rule_set = cases.RULE_SETS[dice:pick { "classic rules", "walls", "gravity", "stones", "classes" }]
      local grid, rules = cases.random(dice, rule_set, { dice:int(2, 8), dice:int(3, 12) })
      local threads = dice:pick { 1, 1, 2 }
      check(dice, grid, rules, { games = threads * dice:pick { 257, 511, 512, 513, 1025 }, threads = threads })
    end)
  end)

  it("on the largest boards, and with hundreds of moves on offer", function()
    local sizes = { { 30, 30, copies = 6 }, { 10, 10, copies = 32 } }
    check_full_boards("wide and large", sizes, check, 300)
  end)
end)

describe("playouts", function()
  it("play a thousand games from seed 0 by default, and leave the board alone", function()
    local board = drawn.board "AAB / ABA"
    assert.same(board:playouts { games = 1000, seed = 0, bot = "random" }, board:playouts())
    assert.equal("AAB / ABA", drawn.text(board))
  end)

  -- How likely a bot is to pick a move, from its path.
  local WEIGHTS = {
    random = function() return 1 end,
    near = function(route) return 1 / (2 + route.length + 2 * route.turns) ^ 2 end,
  }

  local function odds(position, weigh)
    local wins, total = 0, 0
    for _, move in ipairs(reference.moves(position)) do
      local weight = weigh(reference.route(position, move))
      wins, total = wins + weight * odds(reference.after(position, move), weigh), total + weight
    end
    return position:count() == 0 and 1 or total > 0 and wins / total or 0
  end

  for bot, weigh in pairs(WEIGHTS) do
    it("win as often as the odds say for the bot " .. bot, function()
      for _, text in ipairs { "AAB / ABA", "ABAC / BACA" } do
        local board = drawn.board(text)
        assert.near(odds(reference.of(board), weigh), board:playouts({ games = 20000, bot = bot }).win_rate, 0.015)
      end
    end)
  end

  it("win every game on a cleared board and none on a stuck one", function()
    local cleared, stuck = drawn.board("#."):playouts { games = 4 }, drawn.board("AB / BA"):playouts { games = 4 }
    assert.same({ 4, 0, 0, 0 }, { cleared.wins, cleared.mean_moves, cleared.mean_left, cleared.mean_offered })
    assert.same({ 0, 0, 4, 0 }, { stuck.wins, stuck.mean_moves, stuck.mean_left, stuck.mean_offered })
  end)

  it("shuffle a stuck board when asked, and end when no shuffle helps", function()
    local rescued = drawn.board("AB / BA"):playouts { games = 20, shuffle = true }
    assert.same({ 20, 1 }, { rescued.wins, rescued.mean_shuffles })
    assert.equal(0, drawn.board("A# / #A"):playouts({ games = 20, shuffle = true }).wins)
  end)
end)
