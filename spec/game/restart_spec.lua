local games = require "spec.support.games"
local ll = require "lianlian"

describe("a restart", function()
  local function worn(name)
    local game = assert(
      ll.game(ll.level.load(name), { seed = 4, flow = { time = 90, hints = 3, costs = { hint = { score = 5 } } } })
    )
    assert(game:tick(12.345) and game:play_hint() and game:play_hint() and game:shuffle() and game:undo())
    return game
  end

  for _, name in ipairs { "campaign:30", "twists/spawn", "twists/gravity" } do
    it("gives the game as it began, and the events that lead there: " .. name, function()
      local game = worn(name)
      local fresh =
        ll.game(game:level(), { seed = 4, flow = { time = 90, hints = 3, costs = { hint = { score = 5 } } } })
      local sprites = games.sprites(game:board())
      games.animate(sprites, assert(game:restart()))
      assert.same(games.sprites(fresh:board()), sprites)
      assert.same(games.view(fresh), games.view(game))
      for _, each in ipairs { game, fresh } do
        assert(each:tick(20.5) and each:play(each:board():moves()[1]) and each:shuffle())
      end
      assert.same(games.view(fresh), games.view(game))
    end)
  end

  it("tells the host of each figure that it resets, also after a loss on time", function()
    local game = games.on("AABB", { time = 5, hints = 1 })
    assert(game:play_hint() and game:tick(9))
    local events = assert(game:restart())
    assert.equal("restarted", events[1].type)
    assert.same({ type = "score", change = -10, score = 0, cause = "restart" }, games.find(events, "score"))
    assert.same({ type = "time", change = 5, left = 5, cause = "restart" }, games.find(events, "time"))
    assert.same({ type = "budget", name = "hints", change = 1, left = 1 }, games.find(events, "budget"))
    assert.equal("playing", games.find(events, "status").status)
  end)

  it("is in the save, and a server that follows the log sees it", function()
    local game = worn "classic/14x6"
    assert(game:pause() and game:restart() and game:tick(2) and game:play_hint())
    assert.same(games.view(game), games.view(games.copy(game)))
    local result = assert(ll.replay.run(game:level(), game:save(), { custom = true }))
    assert.same({ 1, 2, 1 }, { result.used.restart, result.time, result.moves })
  end)
end)

describe("the aids used", function()
  it("are counted with or without a budget, through undo, until a restart", function()
    local game = games.on "AABBCC"
    assert(game:hint() and game:hint() and game:play_hint() and game:shuffle() and game:undo() and game:undo())
    assert(game:pause())
    assert.same({ hints = 1, shuffles = 1, undos = 2, pauses = 1 }, game:state().used)
    game:restart()
    assert.same({ hints = 0, shuffles = 0, undos = 0, pauses = 0 }, game:state().used)
  end)
end)

describe("what a hook has told the host", function()
  it("is not earned twice, by undo, by restart or across a save", function()
    local game, attacks = ll.game(ll.level.load "twists/duel", { seed = 1 }), 0
    local function play(count)
      for _ = 1, count do
        attacks = attacks + (games.find(assert(game:play_hint()), "custom") and 1 or 0)
      end
    end
    play(3)
    for _ = 1, 60 do
      game:undo()
      play(1)
    end
    game = games.copy(game)
    game:restart()
    play(5)
    assert.equal(1, attacks)
    play(1)
    assert.equal(2, attacks)
  end)
end)
