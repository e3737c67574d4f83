local games = require "spec.support.games"
local ll = require "lianlian"

local on, reason, types = games.on, games.reason, games.types

describe("a game", function()
  it("starts on the level's deal for its seed", function()
    local level = assert(ll.level.load "classic/6x6")
    assert.equal(level:deal(7):hash(), ll.game(level, { seed = 7 }):board():hash())
    assert.equal(level:deal(0):hash(), ll.game(level):board():hash())
  end)

  it(
    "tells its whole state",
    function()
      assert.same({
        status = "playing",
        paused = false,
        seed = 0,
        score = 0,
        stars = 0,
        moves = 0,
        tiles = 4,
        clock = { elapsed = 0, left = 90 },
        budgets = { hints = 3, moves = 5 },
        used = { hints = 0, shuffles = 0, undos = 0, pauses = 0 },
        unsolvable = false,
        can_undo = false,
        can_redo = false,
      }, on("AABB", { time = 90, hints = 3, moves = 5 }):state())
    end
  )

  it("gives a move's events in the order to animate them", function()
    local game = on("BC / AA / BC", nil, { gravity = "down" })
    assert.equal("path removed removed moved moved score", types(game:play(2, 1, 2, 2)))
    assert.equal(".. / BC / BC", games.drawn(game))
    game:play { 2, 1, 3, 1 }
    local events = game:play { 2, 2, 3, 2 }
    assert.same({ type = "score", change = 10, score = 30, cause = "match" }, events[#events - 1])
    assert.same({ type = "status", status = "won", stars = 0 }, events[#events])
    assert.equal("won", reason(game:play(1, 1, 1, 2)))
  end)

  it("refuses an illegal move with the link's reason, and changes nothing", function()
    local game = on "ABAB / ####"
    local before = game:save()
    assert.equal("different", reason(game:play(1, 1, 1, 2)))
    assert.equal("same", reason(game:play(1, 1, 1, 1)))
    assert.equal("wall", reason(game:play(1, 1, 2, 1)))
    assert.equal("outside", reason(game:play(1, 1, 1, 2 ^ 60)))
    assert.equal(before, game:save())
  end)

  it("lends a board that cannot be changed, and state that is the caller's own", function()
    local game = on("AABB", { hints = 1 })
    local board, move = game:board(), { 1, 1, 1, 2 }
    assert.has_error(function() board:remove(move) end)
    game:state().budgets.hints, game:flow().goal.clear = 9, nil
    game:play(move)
    move[1], game:log()[1].move[1] = 7, 7
    assert.same({ 4, 2, 1 }, { board:count(), game:board():count(), game:state().budgets.hints })
    assert.same({ 1, 1, 1, 2 }, game:log()[1].move)
    assert.is_true(game:flow().goal.clear)
  end)

  it("takes a board in place of the deal, and leaves the host's own alone", function()
    local level, board = games.level("AA", nil, { gravity = "left" }), ll.board "CCDD"
    local game = ll.game(level, { board = board })
    game:play(1, 1, 1, 2)
    assert.same({ "..DD", 4 }, { games.drawn(game), board:count() })
    game = ll.game(level, { board = "CCDD" })
    game:play(1, 1, 1, 2)
    assert.equal("DD..", games.drawn(game))
  end)

  it("lays a host's flow over the level's, key by key", function()
    local level = games.level("AABB", { time = 60, time_bonus = 1, hints = 2, shuffles = 1 })
    local state = ll.game(level, { flow = { hints = 5, time = false } }):state()
    assert.same({ { elapsed = 0 }, { hints = 5, shuffles = 1 } }, { state.clock, state.budgets })
    assert.matches('unknown key "hint"', reason(ll.game(level, { flow = { hint = 5 } })))
  end)

  it("passes on why a level cannot be dealt", function()
    local level = assert(ll.level.new { layout = "?#\n#?" })
    assert.equal(select(2, level:deal(0)), reason(ll.game(level)))
  end)

  it("raises for a programmer's mistake, naming the argument and the caller's line", function()
    local game, level = on "AABB", games.level "AABB"
    for name, mistake in pairs {
      ["level"] = function() ll.game "classic/6x6" end,
      ["options"] = function() ll.game(level, { sead = 1 }) end,
      ["options.seed"] = function() ll.game(level, { seed = 1.5 }) end,
      ["text"] = function() ll.restore(nil, level) end,
      ["move: c2"] = function() game:play(1, 1, 1) end,
      ["move: r1"] = function() game:play { 0 / 0, 1, 1, 2 } end,
      ["move.slide"] = function() game:play { 1, 1, 1, 2, slide = "up" } end,
      ["col"] = function() game:pick(1, "2") end,
      ["seconds"] = function() game:tick(-1) end,
      ["args"] = function() game:act("x", { print }) end,
      ["budget"] = function() game:think { second = 1 } end,
      ["row"] = function() game:pick(0.5, 1) end,
      ["name"] = function() game:act(1) end,
      ["budget.nodes"] = function() game:think { nodes = "many" } end,
      ["pack"] = function() ll.progress.new(level) end,
      ["game"] = function() ll.progress.new({ levels = { level } }):record(1, game:state()) end,
      ["code"] = function() ll.share.decode(5, level) end,
      ["first"] = function() game:log(0) end,
    } do
      assert.matches("play_spec.lua:%d+: " .. name .. ": ", select(2, pcall(mistake)))
    end
  end)

  it("plays a host's board under the rules of a JSON level that has no limit on turns", function()
    local level = assert(ll.level.parse '{ "layout": "AA", "rules": { "turns": "inf" } }')
    assert.equal(math.huge, ll.game(level, { board = "BB" }):board():rules().turns)
  end)

  it("follows the flow that the level's fingerprint covers, whatever a host writes into level.flow", function()
    local level = assert(ll.level.new { layout = "AA", flow = { hints = 1 } })
    level.flow.hints = 9
    assert.equal(1, ll.game(level):state().budgets.hints)
  end)

  it("takes a seed of 0, but no options that are not a table and no seed that is not whole", function()
    local level = games.level "AA"
    assert.truthy(ll.game(level, { seed = 0 }))
    assert.matches("options: expected a table", select(2, pcall(ll.game, level, 7)))
    assert.matches("seed: expected", select(2, pcall(ll.share.encode, level, 0.5)))
  end)

  it("tells which tiles a shuffle has taken out of the ice, and put into it", function()
    for seed = 1, 5 do
      local game = on("*A B C C A B", nil, nil, { seed = seed })
      local sprites = games.sprites(game:board())
      games.animate(sprites, game:shuffle())
      assert.same(games.sprites(game:board()), sprites)
    end
  end)

  describe("with a goal", function()
    it("of a score is won on reaching it", function()
      local game = on("AABBCC", { goal = { score = 20 } })
      game:play(1, 1, 1, 2)
      assert.equal("playing", game:status())
      game:play(1, 3, 1, 4)
      assert.equal("won", game:status())
    end)

    it("of a face is won when the last one goes", function()
      local game = on("AABBAA", { goal = { faces = { "A" } } })
      game:play(1, 1, 1, 2)
      assert.equal("playing", game:status())
      game:play(1, 5, 1, 6)
      assert.equal("won", game:status())
    end)

    it("of a face that was not dealt does not start", function()
      local level = games.level("cat cat", { goal = { faces = { "cta" } } })
      assert.equal('Test: flow.goal.faces: unknown face "cta" (did you mean "cat"?)', reason(ll.game(level)))
    end)

    it("of both is lost if the board is cleared short of the score", function()
      local game = on("AA", { goal = { clear = true, score = 11 } })
      game:play(1, 1, 1, 2)
      assert.same({ "lost", "goal" }, { game:status(), game:state().reason })
    end)
  end)

  it("is lost when the moves run out, unless the last one wins", function()
    local short, enough = on("AABB", { moves = 1 }), on("AA", { moves = 1 })
    short:play(1, 1, 1, 2)
    enough:play(1, 1, 1, 2)
    assert.same({ "lost", "moves", "won" }, { short:status(), short:state().reason, enough:status() })
  end)

  it("gives stars by score or by time left, once it is won", function()
    local by_score = on("AABB", { stars = { by = "score", 10, 20, 21 } })
    by_score:play(1, 1, 1, 2)
    assert.equal(0, by_score:state().stars)
    assert.equal(2, games.find(by_score:play(1, 3, 1, 4), "status").stars)
    for seconds, stars in pairs { [10] = 2, [10.001] = 1, [55] = 0 } do
      local by_time = on("AA", { time = 60, stars = { by = "time", 10, 50 } })
      by_time:tick(seconds)
      by_time:play(1, 1, 1, 2)
      assert.equal(stars, by_time:state().stars)
    end
  end)

  describe("that is stuck", function()
    it("notices a dead board at the start, and later", function()
      local dead, events = on "AB / BA"
      assert.same({ "stuck", "stuck status" }, { dead:status(), types(events) })
      local game = on "ABCC / BA##"
      assert.equal("playing", game:status())
      assert.equal("stuck", games.find(game:play(1, 3, 1, 4), "status").status)
      assert.equal("stuck", reason(game:hint()))
    end)

    it("waits for the player to shuffle", function()
      local game = on("AB / BA", { shuffles = 1 })
      assert.matches("^shuffled moved .*budget status$", types(game:shuffle()))
      assert.equal("playing", game:status())
      assert.equal("no shuffles left", reason(game:shuffle()))
    end)

    it("shuffles by itself out of the budget, and is lost without one", function()
      local game = on("ABCC / BA##", { on_stuck = "shuffle", shuffles = 2 })
      assert.matches("score stuck shuffled", types(game:play(1, 3, 1, 4)))
      assert.same({ "playing", 1 }, { game:status(), game:state().budgets.shuffles })
      assert.equal("stuck", on("AB / BA", { on_stuck = "shuffle", shuffles = 0 }):state().reason)
    end)

    it("gets a move from an automatic shuffle even where shuffles promise none", function()
      for seed = 1, 20 do
        local flow = { on_stuck = "shuffle", shuffle = { guarantee = "none" } }
        assert.equal("playing", on("AB / BA", flow, nil, { seed = seed }):status())
      end
    end)

    it("does not end before a shuffle that is still available is offered", function()
      local game = on("AB / BA", { on_stuck = "lose", shuffles = 1 })
      assert.equal("stuck", game:status())
      assert.truthy(game:shuffle())
      assert.equal("lost", on("AB / BA", { on_stuck = "lose", shuffles = 0 }):status())
      assert.equal("lost", on("AB / BA", { on_stuck = "lose" }):status())
    end)

    it("spends nothing on a shuffle that cannot help, and does not wait for one", function()
      local game = on("A# / #A", { shuffles = 1 })
      assert.equal("impossible", reason(game:shuffle()))
      assert.same({ 1, {} }, { game:state().budgets.shuffles, game:log() })
      assert.equal("lost", on("A# / #A", { on_stuck = "lose", shuffles = 1 }):status())
      assert.equal("lost", on("A# / #A", { on_stuck = "shuffle" }):status())
    end)

    it("settles for a move where no shuffle clears the board and the goal is another", function()
      local drawn, rules = "ABA#B", { border = "closed" }
      assert.equal("impossible", reason(on(drawn, nil, rules):shuffle()))
      assert.truthy(on(drawn, { goal = { score = 10 } }, rules):shuffle())
    end)

    it("moves the holes too in the 6x6 classic", function()
      local game = ll.game(ll.level.load "classic/6x6", { seed = 1 })
      game:play_hint()
      game:play_hint()
      local function taken()
        local cells = {}
        for _, tile in ipairs(game:board():tiles()) do
          cells[tile.row * 10 + tile.col] = true
        end
        return cells
      end
      local before = taken()
      game:shuffle()
      assert.are_not.same(before, taken())
      assert.equal(32, game:board():count())
    end)
  end)
end)

describe("scoring", function()
  local function scores(scoring, waits)
    local game, list = on("AABBCCDD", { scoring = scoring }), {}
    for i, seconds in ipairs(waits) do
      game:tick(seconds)
      game:play(1, 2 * i - 1, 1, 2 * i)
      list[i] = game:state().score
    end
    return list
  end

  it("is plain by default", function()
    assert.same({ 10, 20 }, scores(nil, { 0, 9 }))
    assert.same({ 3, 6 }, scores({ points = 3 }, { 0, 9 }))
  end)

  it("by combo grows within the window, up to its most", function()
    assert.same({ 10, 25, 35, 50 }, scores("combo", { 1, 3, 3.001, 0 }))
    assert.same({ 1, 4, 7, 10 }, scores({ by = "combo", points = 1, step = 2, most = 2, window = 9 }, { 0, 9, 9, 9 }))
  end)

  it("by speed is tiles a second, scaled by the size of the board", function()
    assert.equal(math.floor(1000 * 8 / 4 * 8 / 144), scores("speed", { 1, 1, 1, 1 })[4])
    assert.equal(math.floor(1000 * 8 / 8 * 8 / 144), scores("speed", { 5, 1, 1, 1 })[4])
    assert.equal(scores("speed", { 1 })[1], scores("speed", { 0 })[1])
  end)

  it("by speed earns nothing more for tiles that were not dealt", function()
    local speed = ll.scoring.speed()
    local function total(number) return speed({ number = number, milliseconds = number * 2000, dealt = 144 }, {}) end
    assert.same({ 1000, 1000 }, { total(72), total(720) })
  end)

  it("is any function of the match, with a memory", function()
    local seen
    local function scoring(match, memory)
      seen, memory.sum = match, (memory.sum or 0) + match.number
      return memory.sum
    end
    assert.same({ 1, 4 }, scores(scoring, { 1, 0.5 }))
    assert.same({ "B", 0, 1500, 8, 4 }, { seen.face, seen.turns, seen.milliseconds, seen.dealt, seen.left })
    assert.same({ id = 4, kind = 2, face = "B", row = 1, col = 4 }, seen.tiles[2])
  end)

  it("must give a whole number", function()
    local game = on("AA", { scoring = function() return 1.5 end })
    assert.equal("Test: flow.scoring: expected a whole number of points, got 1.5", reason(game:play(1, 1, 1, 2)))
  end)
end)
