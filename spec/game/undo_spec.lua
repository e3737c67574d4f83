local games = require "spec.support.games"
local ll = require "lianlian"

local on, reason, types = games.on, games.reason, games.types

describe("undo and redo", function()
  it("go back and forth, with events", function()
    local game = on("BC / AA / BC", nil, { gravity = "down" })
    assert.same({ "nothing to undo", "nothing to redo" }, { reason(game:undo()), reason(game:redo()) })
    game:play(2, 1, 2, 2)
    assert.equal("undone moved moved restored restored score", types(game:undo()))
    assert.same({ "BC / AA / BC", 0, true }, { games.drawn(game), game:state().score, game:state().can_redo })
    assert.equal("redone removed removed moved moved score", types(game:redo()))
    assert.same({ ".. / BC / BC", 10 }, { games.drawn(game), game:state().score })
  end)

  it("forget what was undone after another move", function()
    local game = on "AABB"
    game:play(1, 1, 1, 2)
    game:undo()
    game:play(1, 3, 1, 4)
    assert.equal("nothing to redo", reason(game:redo()))
  end)

  it("have no limit, and cross shuffles", function()
    local game, seen = ll.game(ll.level.load "classic/18x8", { seed = 5, flow = { safe_hints = false } }), {}
    while game:status() ~= "won" do
      seen[#seen + 1] = game:board():tiles()
      assert((#seen == 30 or game:status() == "stuck") and game:shuffle() or game:play_hint())
    end
    for i = #seen, 1, -1 do
      game:undo()
      assert.is_true(require("lianlian.data.plain").equal(seen[i], game:board():tiles()))
    end
    while game:redo() do
      table.remove(seen)
    end
    assert.same({ "won", 0 }, { game:status(), #seen })
  end)

  it("restore the rules, the walls, the hooks' state and both streams of random numbers", function()
    local function match(game)
      game.data.roll = game.rng:int(1000000)
      game:set_rules { gravity = "left" }
      game:put(1, 1, -1)
    end
    local game = on("AABCDEFGBCDEFG", { hooks = { match = match } })
    local start, played, shuffled = games.view(game), game:play(1, 1, 1, 2), game:shuffle()
    local roll = game:data().roll
    game:undo()
    assert.equal("undone cell restored restored rules score", types(game:undo()))
    assert.same({ start.hash, start.tiles, {} }, { game:board():hash(), game:board():tiles(), game:data() })
    assert.same({ played, shuffled, roll }, { game:play(1, 1, 1, 2), game:shuffle(), game:data().roll })
  end)

  it("give back a move, but not time, budgets or costs", function()
    local costs = { hint = { score = 1 }, shuffle = { score = 2 }, undo = { score = 4, time = 1 } }
    local game = on("AABB", { time = 10, moves = 2, hints = 1, shuffles = 1, undos = 2, costs = costs })
    game:play_hint()
    game:shuffle()
    game:tick(3)
    game:undo()
    game:undo()
    local state = game:state()
    assert.same({ -11, { elapsed = 3, left = 5 } }, { state.score, state.clock })
    assert.same({ moves = 2, hints = 0, shuffles = 0, undos = 0 }, state.budgets)
    game:redo()
    assert.same({ "no undos left", false }, { reason(game:undo()), game:state().can_undo })
  end)

  it("cannot be used to earn a move's time or budgets twice", function()
    local flow = { time = 10, time_bonus = 5, hints = 0, hooks = { match = function(game) game:grant "hints" end } }
    local game = on("AABBCC", flow)
    for _ = 1, 3 do
      game:play(1, 1, 1, 2)
      game:undo()
    end
    assert.same({ 15, 1 }, { game:state().clock.left, game:state().budgets.hints })
    game:redo()
    game:play(1, 3, 1, 4)
    assert.same({ 20, 2 }, { game:state().clock.left, game:state().budgets.hints })
  end)

  it("reopen a game that is won or lost, unless time is up", function()
    local game = on("AABB", { moves = 1, time = 5 })
    game:play(1, 1, 1, 2)
    assert.equal("undone restored restored score budget status", types(game:undo()))
    assert.equal("playing", game:status())
    game:tick(5)
    assert.same({ "lost", false }, { reason(game:redo()), game:state().can_redo })
  end)

  it("can run the clock out by their cost", function()
    local game = on("AABB", { time = 1, costs = { undo = { time = 1 } } })
    game:play(1, 1, 1, 2)
    game:undo()
    assert.equal("time", game:state().reason)
  end)

  it("do not bring back a loss on time that has been revived", function()
    local function revive(game)
      game:add_time(5)
      game:add_score(-1)
    end
    local game = on("AABB", { time = 1, actions = { revive = revive } })
    game:tick(1)
    game:act "revive"
    game:undo()
    assert.same({ "playing", 0 }, { game:status(), game:state().score })
  end)

  it("take a change that time made to the board as a step of its own", function()
    local game = on("AABB.", { hooks = { tick = function(game) game:put(1, 5, -2) end } })
    game:play(1, 1, 1, 2)
    game:tick(1)
    game:undo()
    assert.equal("..BB.", games.drawn(game))
  end)

  it("stop at a change that a hook has made final", function()
    local game = on("AABB", { actions = { seal = function(game) game:forget_history() end } })
    game:play(1, 1, 1, 2)
    game:act "seal"
    assert.equal("nothing to undo", reason(game:undo()))
  end)
end)
