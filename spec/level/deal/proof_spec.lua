local flows = require "spec.support.flows"
local levels = require "spec.support.levels"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"
local trials = require "spec.support.trials"

local SIZE = { rows = 6, cols = 8 }

local function case(name) return assert(ll.level.load("spec/fixtures/cases/" .. name)) end

local function first_generator(level) return assert(level:with { ["generate.version"] = 1 }) end

describe("generator 2", function()
  it(
    "deals games that their solutions win, and keeps the board of generator 1 wherever that can be won #long",
    function()
      local seen = { kept = 0, drawn = 0, none = 0 }
      trials.run("proved deals", 150, function(dice)
        local generate = dice:pick { "attempts = 8", "attempts = 8, method = 'uniform'" }
        local source, seed = flows.source(dice, { generate = generate, kinds = 5 }), dice:int(0, 999999)
        local level = levels.parse(source)
        local old, board, facts = ll.game(first_generator(level), { seed = seed }), level:deal(seed)
        local opaque = board and flows.opaque(level):deal(seed)
        local outcome = old and flows.can_win(old) and "kept" or board and "drawn" or "none"
        if outcome == "kept" then assert.equal(first_generator(level):deal(seed):hash(), board:hash(), source) end
        if board then assert.is_true(flows.wins(level, seed, facts.solution), source) end
        if board then assert.equal(board:hash(), opaque:hash(), source) end
        seen[outcome] = seen[outcome] + 1
      end)
      assert.is_true(seen.kept > 15 and seen.drawn > 3 and seen.none > 3)
    end
  )

  it("draws again where a bomb cannot be reached in time", function()
    local level = case "timebomb"
    for _, seed in ipairs { 1, 2, 7 } do
      assert.equal("unsolvable", select(2, first_generator(level):deal(seed)).verdict)
      assert.is_true(flows.wins(level, seed, select(2, level:deal(seed)).solution))
    end
  end)

  it("deals a board that only a hook lets anyone clear", function()
    local level = case "hammer"
    assert.equal("impossible", select(3, first_generator(level):deal(1)))
    local _, facts = level:deal(1)
    assert.same({ true, 1 }, { flows.wins(level, 1, facts.solution), facts.attempts })
  end)

  it("deals a board that cannot be cleared, for a goal that does not need it", function()
    local _, facts = levels.deal { layout = "ABCC\nBA##", flow = { goal = { faces = { "C" } } } }
    assert.same({ { 1, 3, 1, 4 } }, facts.solution)
  end)

  it("gives the win rate of the game, and why it is lost", function()
    local board, facts = case("rocket"):deal(1)
    facts.games = 300
    assert.is_true(board:playouts({}).win_rate > 0.9 and facts.win_rate < 0.5)
    assert.equal(300, facts.lost_by.stuck + facts.win_rate * 300)
  end)

  it("tunes a deal to the game's win rate", function()
    local level = ll.level.load("twists/treasure"):with { ["generate.win_rate"] = 0.7, ["generate.tolerance"] = 0.1 }
    assert.near(0.7, ll.game(level, { seed = 1 }):playouts({ games = 2000 }).win_rate, 0.1)
  end)

  it("tunes alike whether or not it can see that a hook changes nothing", function()
    local level = levels.new {
      layout = { rows = 4, cols = 6 },
      rules = { gravity = "down" },
      generate = { win_rate = 0.6, tolerance = 0.15 },
    }
    assert.equal(level:deal(3):hash(), flows.opaque(level):deal(3):hash())
  end)

  for message, flow in pairs {
    ["flow.moves is 20, but clearing 48 tiles takes 24"] = { moves = 20 },
    ["flow.goal.score is 241, but 24 matches score at most 240"] = { goal = { score = 241 } },
    ["flow.moves is 3, but scoring 40 takes 4"] = { goal = { score = 40 }, moves = 3 },
    ["flow.moves is 3, but removing the goal's 8 tiles takes 4"] = { goal = { faces = { 1, 2 } }, moves = 3 },
    ['flow.goal.collect asks for 6 of "1", but the board has 4'] = { goal = { collect = { 6 } } },
  } do
    it("refuses at once: " .. message, function()
      local said, reason = levels.refusal { layout = SIZE, flow = flow }
      assert.same({ "level: " .. message, "impossible" }, { said, reason })
    end)
  end

  it("gives up on a level that no game wins, with the best one", function()
    local flow = { hooks = { match = function(game, match) return match.number == 2 and game:lose "boom" end } }
    local message, reason = levels.refusal { layout = SIZE, generate = { attempts = 3 }, flow = flow }
    assert.matches('any of 3 boards; the best game found was lost by "boom" at move 2, with 44 tiles left', message)
    assert.equal("gave up", reason)
  end)

  it("keeps the first deal, unproven, where time, a miss, a shuffle or an action might win it", function()
    local function grant(game) game:grant "moves" end
    local first = levels.deal({ layout = SIZE }):hash()
    for _, flow in ipairs {
      { actions = { buy = grant } },
      { hooks = { tick = grant } },
      { hooks = { miss = grant } },
      { hooks = { shuffle = grant } },
    } do
      local board, facts = levels.deal { layout = SIZE, flow = plain.merge(flow, { moves = 20 }) }
      assert.same({ first, "unsolvable" }, { board:hash(), facts.verdict })
    end
  end)

  it("does the same for a level that is won when its time is up, or by a late match", function()
    for _, hook in ipairs {
      "loss = function(game, why) if why == 'time' then game:win() end end",
      "match = function(game, match) if match.milliseconds > 9 then game:win() end end",
    } do
      local source = "return { layout = '????', flow = { time = 9, goal = { score = 99 }, hooks = { %s } } }"
      assert.equal("unsolvable", select(2, levels.parse(source:format(hook)):deal(1)).verdict)
    end
  end)

  it("still draws again in such a level, where that finds a witness", function()
    local level = case("timebomb"):with { ["flow.actions"] = { wave = function() end } }
    assert.equal(case("timebomb"):deal(1):hash(), level:deal(1):hash())
  end)

  it("leaves a hook's error to the game", function()
    local level = levels.new { layout = SIZE, flow = { hooks = { match = function() error "boom" end } } }
    assert.matches("flow.hooks.match: .*boom", select(2, ll.game(level):play_hint()))
  end)

  it("deals a pin as it was recorded, unless that cannot be won", function()
    local level = case("timebomb"):with { ["generate.opening_moves"] = { min = 1 } }
    for seed, is_kept in pairs { [1] = false, [3] = true } do
      local old, facts = first_generator(level):deal(seed)
      local board, pinned = level:with({ ["generate.seeds"] = { facts.pin } }):deal(seed)
      assert.same({ is_kept, "solvable" }, { board:hash() == old:hash(), pinned.verdict })
    end
  end)
end)
