local flows = require "spec.support.flows"
local games = require "spec.support.games"
local levels = require "spec.support.levels"
local ll = require "lianlian"
local trials = require "spec.support.trials"

local on = games.on

local function play_a_little(dice, game)
  local played = {}
  for i = 1, dice:int(0, 1) do
    played[i] = game:status() == "playing" and dice:pick(game:board():moves()) or nil
    if played[i] then assert(game:play(played[i])) end
  end
  return played
end

describe("game:solve", function()
  it("agrees with brute force over random goals, limits, hooks, scoring and mechanics #long", function()
    local seen = { solvable = 0, unsolvable = 0 }
    trials.run("solve", 600, function(dice, number)
      local source, seed = flows.source(dice, number > 250 and flows.mechanics(dice) or {}), dice:int(0, 999999)
      local level = levels.parse(source)
      local game = ll.game(level, { seed = seed })
      local played = play_a_little(dice, game)
      local wanted, where = flows.can_win(game) and "solvable" or "unsolvable", source .. " seed " .. seed
      for _, variant in ipairs { level, flows.opaque(level) } do
        local verdict, moves = flows.after(variant, seed, played):solve()
        assert.equal(wanted, verdict, where)
        assert.equal(verdict == "solvable", moves ~= nil and flows.wins(level, seed, played, moves), where)
      end
      seen[wanted] = seen[wanted] + 1
    end)
    assert.is_true(seen.solvable > 50 and seen.unsolvable > 50)
  end)

  it("gives the same verdicts in the engine, with its bounds, as by sketches with none #long", function()
    local seen = { solvable = 0, unsolvable = 0 }
    trials.run("engine goals", 150, function(dice)
      local layout = dice:pick { "{ rows = 4, cols = 6 }", "'??????\\n?#*??@?\\n??????\\n??.?.?'" }
      local keys = { hook = "", scoring = "'plain'", layout = layout, kinds = dice:pick { 6, 9 } }
      local source, seed = flows.source(dice, keys), dice:int(0, 999999)
      local level = levels.parse(source)
      local game = ll.game(level, { seed = seed })
      if not game then return end -- its goal names a face that the deal lacks
      local verdict, moves = game:solve()
      assert.equal(ll.game(flows.opaque(level), { seed = seed }):solve(), verdict, source .. " seed " .. seed)
      assert.is_true(verdict == "unsolvable" or flows.wins(level, seed, moves))
      seen[verdict] = seen[verdict] + 1
    end)
    assert.is_true(seen.solvable > 20 and seen.unsolvable > 20)
  end)

  -- Each keeps a sum that depends on the order of the first three matches, and tests it at the fourth.
  for place, parts in pairs {
    ["the hooks' data"] = { "game.data.sum = (game.data.sum or 0) + add", "game.data.sum" },
    ["the moves left"] = { "game:grant('moves', add)", "game:state().budgets.moves - 5" },
    ["the clock"] = { "game:add_time(add)", "game:state().clock.left - 9" },
    ["the random numbers"] = { "for _ = 1, add do game.rng:seed() end", "draws(game.rng:seed())" },
    ["the scoring's memory"] = { "", "game:state().score" },
  } do
    it("tells positions apart by " .. place, function()
      local source = [[
        local function weight(match) return match.number * ({ A = 1, B = 3, C = 9, D = 50 })[match.face] end
        local function draws(seed)
          local rng = ll.rng(0, 1000000002)
          for count = 0, 999 do if rng:seed() == seed then return count end end
        end
        local function scoring(match, memory)
          if match.number < 4 then memory.sum = (memory.sum or 0) + weight(match) end
          return match.number == 4 and memory.sum or 0
        end
        local function match(game, found)
          local add = weight(found)
          if found.number < 4 then %s elseif %s ~= %d then game:lose() end
        end
        return { layout = "AABBCCDD", generate = { guarantee = "none" },
          flow = { moves = 9, time = 9, scoring = %s, hooks = { match = match } } }]]
      for _, sum in ipairs { 34, 28, 32, 24, 20, 18 } do
        local level = levels.parse(source:format(parts[1], parts[2], sum, parts[1] == "" and "scoring" or "'plain'"))
        assert.equal("solvable", (ll.game(level):solve()), sum)
      end
    end)
  end

  it("agrees with brute force on goals under gravity, where no move is forced and classes mix #long", function()
    trials.run("engine shortcuts", 300, function(dice, number)
      local falls = number % 2 == 0
      local source = flows.source(dice, {
        hook = "",
        scoring = "'plain'",
        layout = falls and "{ rows = 4, cols = 4 }" or "{ rows = 3, cols = 4 }",
        kinds = falls and 8 or 4,
        moves = falls and "false" or dice:int(3, 4),
        goal = falls and "{ faces = { 'A', 'B' } }" or "{ collect = { A = 2 }, score = 30 }",
        rules = falls and "gravity = 'down'" or "gravity = 'down', turns = 1, classes = { { 'A', 'B', 'C' } }",
      })
      local game = ll.game(levels.parse(source), { seed = number })
      if game then assert.equal(flows.can_win(game), game:solve() == "solvable", source .. number) end
    end)
  end)

  it("wins a goal on a board that cannot be cleared, and stops at the win", function()
    local verdict, moves = on("ABCC / BA##", { goal = { faces = { "C" } } }):solve()
    assert.same({ "solvable", { { 1, 3, 1, 4 } } }, { verdict, moves })
  end)

  it("says that a won game needs no move, and that a lost or stuck one has none", function()
    local game = on("AABB", { moves = 1, goal = { faces = { "A" } } })
    game:play(1, 1, 1, 2)
    assert.same({ "solvable", {}, { nodes = 0 } }, { game:solve() })
    game:undo()
    game:play(1, 3, 1, 4)
    assert.same({ "unsolvable", "unsolvable" }, { game:solve(), (on("AB / BA"):solve()) })
  end)

  it(
    "counts on no automatic shuffle",
    function() assert.equal("unsolvable", (on("ABCC / BA##", { on_stuck = "shuffle" }):solve())) end
  )

  it("looks past a pause, and leaves the game as it was", function()
    local game = ll.game(ll.level.load "twists/gravity", { seed = 1, board = ll.level.load("twists/gravity"):deal(2) })
    game:pause()
    local view, save = games.view(game), game:save()
    assert.equal("solvable", (game:solve()))
    game:playouts { games = 3 }
    assert.same({ view, save }, { games.view(game), game:save() })
  end)

  it("is unknown when its budget ends", function()
    for _, name in ipairs { "twists/gravity", "twists/treasure" } do
      local level = ll.level.load(name)
      local game = ll.game(level, { board = level:deal(1):grid(), flow = { goal = { score = 200 } } })
      assert.same({ "unknown", "unknown" }, { game:solve { nodes = 3 }, (game:solve { nodes = 0, seconds = 9 }) })
      assert.equal("solvable", (game:solve { seconds = 60 }))
    end
  end)

  it("proves a large board lost by the engine, where the hooks can only do harm", function()
    local source = "return { layout = { rows = 8, cols = 18 }, generate = { guarantee = 'none' }, "
      .. "rules = { border = 'closed' }, flow = { hooks = { match = function(game, match) "
      .. "if match.number == 99 then game:lose() end end } } }"
    for seed = 1, 10 do
      local game = ll.game(levels.parse(source), { seed = seed })
      assert.equal(game:board():solve(), (game:solve { nodes = 100000 }))
    end
  end)

  it("proves that a goal's tiles are locked in, however many moves the rest of the board has", function()
    local level = levels.new {
      layout = "??????????\n??????????\n????GH????\n????HG????\n??????????\n??????????",
      generate = { guarantee = "none" },
      flow = { goal = { faces = { "G" } } },
    }
    assert.equal("unsolvable", (ll.game(level):solve { nodes = 10 }))
  end)

  it("gives the message of a hook that fails, and refuses a wrong budget", function()
    local game = on("AABB", { hooks = { match = function() error "boom" end } })
    assert.matches("^Test: flow.hooks.match: .*boom", games.reason(game:solve()))
    assert.matches("^Test: flow.hooks.match: .*boom", games.reason(game:playouts()))
    assert.error_matches(function() game:solve { nodes = 0.5 } end, "budget.nodes: expected a whole number")
  end)

  it("counts a face that several kinds share", function()
    local board = ll.board({ { 1, 1, 2, 2, 3, 3 } }, nil, { "A", "A", "B" })
    local game = ll.game(games.level "AA", { board = board, flow = { goal = { collect = { A = 4 } }, moves = 2 } })
    assert.same({ 2, 1 }, { #select(2, game:solve()), game:playouts({ games = 200 }).lost_by.moves and 1 })
  end)
end)

describe("game:playouts", function()
  it("plays the same games in the engine as on sketches", function()
    trials.run("playouts", 200, function(dice, number)
      local keys = number > 100 and flows.mechanics(dice) or { layout = "{ rows = 4, cols = 6 }", kinds = 5 }
      local source, seed = flows.source(dice, keys), dice:int(0, 999999)
      local level, options = levels.parse(source), { games = 20, seed = seed, bot = dice:pick { "random", "near" } }
      local played = ll.game(level, { seed = seed }):playouts(options)
      assert.same(ll.game(flows.opaque(level), { seed = seed }):playouts(options), played, source)
    end)
  end)

  it("plays the games that a player with the bot's dice would, where the moves keep their order", function()
    local reasons = {}
    trials.run("real playouts", 100, function(dice)
      local source, seed = flows.source(dice, { rules = "" }), dice:int(0, 999999)
      local level, wanted = levels.parse(source), { won = 0 }
      for stream = 0, 4 do
        local game, rng = ll.game(level, { seed = seed }), ll.rng(7, stream)
        while game:status() == "playing" do
          assert(game:play(rng:pick(game:board():moves())))
        end
        local outcome = game:state().reason or game:status()
        wanted[outcome], reasons[outcome] = (wanted[outcome] or 0) + 1, true
      end
      local played = ll.game(level, { seed = seed }):playouts { games = 5, seed = 7 }
      played.lost_by.won = played.wins
      assert.same(wanted, played.lost_by, source)
    end)
    assert.is_true(reasons.won and reasons.stuck and reasons.moves and reasons.goal and reasons.boom)
  end)

  it("is the board's own on a bare level", function()
    local game = ll.game(ll.level.load "campaign:34")
    local played = game:playouts { games = 300, seed = 5 }
    assert.equal(game:board():playouts({ games = 300, seed = 5 }).wins, played.wins)
    assert.same({ stuck = 300 - played.wins }, played.lost_by)
  end)

  it("gives up a game that never ends", function()
    local function match(game) return game:put(1, 1, 1), game:put(1, 2, 1) end
    assert.same({ endless = 2 }, on("AA", { hooks = { match = match } }):playouts({ games = 2 }).lost_by)
  end)
end)
