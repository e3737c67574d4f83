local flows = require "spec.support.flows"
local games = require "spec.support.games"
local levels = require "spec.support.levels"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"
local trials = require "spec.support.trials"

local on, reason, types = games.on, games.reason, games.types

local function case(name) return assert(ll.level.load("spec/fixtures/cases/" .. name)) end

describe("safe hints", function()
  for _, name in ipairs { "bomb", "clock", "duel", "gravity", "spawn", "treasure" } do
    it("win twists/" .. name .. " with no search, through a shuffle, an undo and a restore", function()
      local game = ll.game(
        ll.level.load("twists/" .. name),
        { seed = 4, sliced = true, flow = { safe_hints = true, hints = false, shuffles = false } }
      )
      assert(game:play_hint() and games.patiently(game, "shuffle") and game:play_hint() and game:undo())
      game = games.copy(game, { sliced = true })
      while game:status() == "playing" do
        assert.equal("safe", select(2, game:hint()))
        game:play_hint()
      end
      assert.equal("won", game:status())
    end)
  end

  it("are of the goal, one move before a win on a board that cannot be cleared", function()
    local game = on("ABCC / BA##", { goal = { faces = { "C" } }, safe_hints = true, warn_unsolvable = true })
    assert.same({ false, "safe" }, { game:state().unsolvable, (select(2, game:hint())) })
  end)

  it("are refused, for free, where their cost would lose the game", function()
    local game = on("AABB", { goal = { score = 20 }, costs = { hint = { score = 1 } }, safe_hints = true })
    assert.same({ "too costly", 0, false }, { reason(game:hint()), game:state().score, game:state().unsolvable })
  end)

  it("notice that time has spoilt the line in hand", function()
    local game = on("AABB", { goal = { score = 25 }, scoring = "combo", safe_hints = true })
    game:play_hint()
    game:think()
    game:tick(9)
    assert.equal("unsolvable", reason(game:hint()))
  end)

  it("are not repeated as safe once time has made them lose", function()
    local game = on("AABB", { goal = { score = 50 }, scoring = "speed", safe_hints = true })
    assert.same({ "safe", "safe", 1 }, { select(2, game:hint()), select(2, game:hint()), #game:log() })
    game:tick(30)
    assert.equal("unsolvable", reason(game:hint()))
  end)

  it("are replaced, and paid for again, when another move has become the only safe one", function()
    local function match(game, found)
      if found.number == 1 and (found.face == "A") == (found.milliseconds > 0) then game:lose() end
    end
    local game = on("AABB", { safe_hints = true, hints = 5, hooks = { match = match } })
    assert.equal(1, game:hint()[2])
    game:tick(1)
    assert.same({ 3, 3 }, { game:hint()[2], games.copy(game):state().budgets.hints })
  end)

  it("blame the price only where the game can still be won", function()
    local flow = { goal = { score = 50 }, scoring = "speed", safe_hints = true, warn_unsolvable = true }
    local game = on("AABB", plain.merge(flow, { costs = { hint = { score = 1 } } }))
    game:tick(30)
    assert.equal("unsolvable", reason(game:hint()))
    assert.equal(
      "too costly",
      reason(on("AA", { time = 5, costs = { hint = { time = 5 } }, safe_hints = true }):hint())
    )
  end)

  it("find a line that covers their price, in a sliced game too", function()
    local function scoring(match) return match.face == "A" and 10 or 20 end
    local flow =
      { goal = { score = 10 }, moves = 1, scoring = scoring, safe_hints = true, costs = { hint = { score = 5 } } }
    for _, drawn in ipairs { "AABB", "BBAA" } do
      local game, move, note = on(drawn, flow, nil, { sliced = true }), nil, "thinking"
      while note == "thinking" do
        game:think { nodes = 10 }
        move, note = game:hint()
      end
      game:play(move)
      assert.same({ "safe", "won" }, { note, game:status() })
    end
  end)

  it("are unproven where a hook fails", function()
    local game =
      on("AABB", { safe_hints = true, warn_unsolvable = true, hooks = { match = function() error "boom" end } })
    assert.equal("unproven", select(2, game:hint()))
  end)

  it("come to the same in slices", function()
    local level = ll.level.load "twists/gravity"
    local options = { board = level:deal(3):grid(), flow = { safe_hints = true } }
    local whole = ll.game(level, options)
    options.sliced = true
    local sliced, slices = ll.game(level, options), 0
    repeat
      slices = slices + 1
    until select(2, sliced:think { nodes = 7 })
    assert.same({ true, whole:hint() }, { slices > 10, sliced:hint() })
  end)
end)

describe("the notice that a game cannot be won", function()
  local function more(game) game:grant "moves" end
  local FLOW = { goal = { faces = { "A" } }, moves = 2, warn_unsolvable = true, actions = { more = more } }

  it("comes with the move that wastes the limit, and goes with an action that mends it", function()
    local game = on("AABBAA", FLOW)
    assert.matches("unsolvable$", types(game:play(1, 3, 1, 4)))
    game:act "more"
    assert.same({ false, false }, { game:state().unsolvable, games.copy(game):state().unsolvable })
  end)

  it("goes when an action buys the time that a hook will take", function()
    local hooks, actions =
      { match = function(game) game:add_time(-20) end }, { buy = function(game) game:add_time(60) end }
    local game = on("AABB", { time = 15, safe_hints = true, warn_unsolvable = true, hooks = hooks, actions = actions })
    assert.is_true(game:state().unsolvable)
    game:act "buy"
    assert.same({ false, "safe" }, { game:state().unsolvable, (select(2, game:hint())) })
  end)

  it("comes, once, when misses have cost the goal", function()
    local game = on("AABB", { warn_unsolvable = true, goal = { score = 20 }, costs = { miss = { score = 5 } } })
    assert.equal("miss score unsolvable", types(select(3, game:play(1, 2, 1, 3))))
    assert.equal("miss score", types(select(3, game:play(1, 2, 1, 3))))
  end)
end)

describe("a game's solvable shuffle", function()
  it("leaves a game that can be won, or says that it is unproven, or is refused for good reason", function()
    local seen = { proved = 0, unproven = 0, impossible = 0 }
    trials.run("game shuffles", 240, function(dice, number)
      local source = flows.source(dice, number > 120 and flows.mechanics(dice) or {})
      local game = ll.game(levels.parse(source), { seed = dice:int(0, 999999) })
      local could_win, events, refusal = flows.can_win(game), game:shuffle()
      local outcome = refusal or games.find(events, "shuffled").note or "proved"
      if events then assert.equal(outcome == "proved", flows.can_win(game), source) end
      if refusal == "impossible" then assert.is_false(could_win, source) end
      seen[outcome] = (seen[outcome] or 0) + 1
    end)
    assert.is_true(seen.proved > 30 and seen.unproven > 3 and seen.impossible > 3)
  end)

  it("brings a bomb within reach of its last move", function()
    for seed = 1, 10 do
      local game = ll.game(case "timebomb", { seed = seed, flow = { data = { fuse = 1 } } })
      assert(game:shuffle())
      assert.equal("solvable", (game:solve()))
    end
  end)

  it("allows for its own cost and hook", function()
    local function shuffle(game) game:put(1, 1, game.board:get(1, 1), true) end
    for seed = 1, 10 do
      local game = on(
        "AABB",
        { hooks = { shuffle = shuffle }, goal = { faces = { "A" } }, moves = 1 },
        nil,
        { seed = seed }
      )
      assert(game:shuffle())
      assert.is_true(flows.can_win(game))
    end
    local costly = on("AABB", { goal = { score = 20 }, costs = { shuffle = { score = 1 } } })
    assert.equal("unproven", costly:shuffle()[1].note)
  end)

  it(
    "is refused where too few moves are left for any arrangement",
    function() assert.equal("impossible", reason(on("AABB", { moves = 1 }):shuffle())) end
  )
end)

describe("the goal of collecting", function()
  local FLOW = { goal = { collect = { A = 3 } } }

  it("counts matched tiles, with events, through undo and restart", function()
    local game = on("AABBAAAA", FLOW)
    assert.same({ type = "collect", face = "A", left = 2 }, games.find(game:play(1, 1, 1, 2), "collect"))
    assert.same({ A = 1 }, games.copy(game):state().collect)
    game:play(1, 5, 1, 6)
    assert.same({ "won", { A = 0 } }, { game:status(), game:state().collect })
    assert.equal(1, games.find(game:undo(), "collect").left)
    assert.equal(3, games.find(game:restart(), "collect").left)
  end)

  it("counts what a hook takes, but not what it overwrites", function()
    local function match(game)
      game:take { { row = 1, col = 1 } }
      game:put(1, 2, "B")
    end
    local game = on("AABBAA", { goal = FLOW.goal, hooks = { match = match } })
    game:play(1, 3, 1, 4)
    assert.same({ A = 2 }, game:state().collect)
  end)

  it("names a misspelt face, and a wrong count", function()
    assert.matches(
      'goal.collect: unknown face "Z"',
      reason(ll.game(games.level("AA", { goal = { collect = { Z = 2 } } })))
    )
    levels.refuses({ layout = "AA", flow = { goal = { collect = { "A" } } } }, "such as { A = 4 }")
    levels.refuses({ layout = "AA", flow = { goal = { collect = { A = 0 } } } }, 'flow.goal.collect["A"]: expected')
  end)
end)
