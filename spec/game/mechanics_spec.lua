local games = require "spec.support.games"
local ll = require "lianlian"

local function on(layout, flow, rules)
  return assert(
    ll.game(assert(ll.level.new { layout = layout, flow = flow, rules = rules, generate = { guarantee = "none" } }))
  )
end

describe("a fuse", function()
  local function lit(moves, goal) return on("BBAACCDD", { fuses = { B = moves }, goal = goal }) end

  it("counts down, loses the game, and comes back with undo", function()
    local game = lit(2)
    assert.same({ type = "fuse", face = "B", left = 1 }, games.find(game:play(1, 3, 1, 4), "fuse"))
    assert.same({ B = 1 }, game:state().fuses)
    game:play(1, 5, 1, 6)
    assert.same({ "lost", "fuse" }, { game:status(), game:state().reason })
    assert.equal(1, games.find(game:undo(), "fuse").left)
    assert.equal(2, games.find(game:restart(), "fuse").left)
  end)

  it("goes out when its face has gone, even on its last move", function()
    local game = lit(2)
    game:play(1, 3, 1, 4)
    assert.same({ type = "fuse", face = "B" }, games.find(game:play(1, 1, 1, 2), "fuse"))
    game:play(1, 5, 1, 6)
    assert.same({ "playing", {} }, { game:status(), game:state().fuses })
  end)

  it("does not take away a win on that move", function()
    local game = lit(1, { faces = { "A" } })
    assert.equal("solvable", (game:solve()))
    game:play(1, 3, 1, 4)
    assert.equal("won", game:status())
  end)

  it("keeps the solver from spending a move on a pair that could wait", function()
    for _, face in ipairs { "A", "B", "C" } do
      assert.equal("solvable", (on("AABBCC", { fuses = { [face] = 1 } }):solve()), face)
    end
  end)

  it("does not burn in a deal that did not pick its face", function()
    local tiles, burning = { faces = "ABCDEF", kinds = 2, pick = "random" }, {}
    local level = ll.level.new { layout = "????\n????", tiles = tiles, flow = { fuses = { A = 3 } } }
    for seed = 1, 12 do
      burning[assert(ll.game(level, { seed = seed })):state().fuses.A or false] = true
    end
    assert.same({ [3] = true, [false] = true }, burning)
  end)

  it("steers safe hints and shuffles, and is what bots lose by", function()
    local level = ll.level.new {
      layout = { rows = 6, cols = 8 },
      tiles = { kinds = 10, counts = { B = 4 } },
      flow = { fuses = { B = 3 }, safe_hints = true },
    }
    for seed = 1, 10 do
      local game = assert(ll.game(level, { seed = seed }))
      assert.is_true(game:playouts({ games = 50 }).lost_by.fuse > 25)
      assert(game:play_hint())
      assert.is_nil(games.find(game:shuffle(), "shuffled").note)
      repeat
      until not game:play_hint()
      assert.equal("won", game:status())
    end
  end)
end)

describe("a power", function()
  local ROCKET = { powers = { R = { takes = "row" } } }

  it("tells what it reaches, and why each tile goes", function()
    local events = on("RRAB\nBA..", nil, ROCKET):play(1, 1, 1, 2)
    local causes = {}
    for _, event in ipairs(events) do
      causes[#causes + 1] = event.type == "removed" and (event.cause or "match") or nil
    end
    assert.same({ "match", "match", "power", "power", "partner", "partner" }, causes)
    assert.same({ { rows = { 1, 1 }, cols = { 1, 4 } } }, games.find(events, "power").areas)
  end)

  it("collects what it takes, even from a pile", function()
    local game = on("R R A\nB/A B .", { goal = { collect = { A = 2 } } }, ROCKET)
    game:play(1, 1, 1, 2)
    assert.same({ "won", 10 }, { game:status(), game:state().score })
  end)

  it("clears a board in fewer moves than it has pairs", function()
    local level = ll.level.new { layout = "RR????\n??????", rules = ROCKET, flow = { moves = 3 } }
    local _, facts = assert(level:deal(1))
    assert.is_true(#facts.solution <= 3)
  end)

  it("adds its seconds once for a match, and not again after undo", function()
    local game = on("TTAA", { time = 10 }, { powers = { T = { seconds = 5 } } })
    assert.same({ type = "time", change = 5, left = 15, cause = "power" }, games.find(game:play(1, 1, 1, 2), "time"))
    game:undo()
    game:play(1, 1, 1, 2)
    assert.equal(15, game:state().clock.left)
  end)
end)

describe("a game with mechanics", function()
  it("refuses a pick by the name of the cover", function()
    local game = on("**A &A ~B B K K", nil, { powers = { K = { opens = 1 } } })
    for col, reason in ipairs { "frozen", "locked", "hidden" } do
      assert.equal(reason, games.reason(game:pick(1, col)))
    end
  end)

  it("gives a plain hint that does not depend on what is face down or waiting", function()
    local hints = {}
    for i, layout in ipairs { "A ~A ~B C/A\nB C/B B/A A", "A ~B ~A C/B\nB C/A B/A A" } do
      hints[i] = assert(on(layout .. "\nD . D A"):hint())
    end
    assert.same(hints[1], hints[2])
  end)

  it("moves tiles along a belt, and neither removes nor places them", function()
    local events = on("AAB\nBCC", nil, { belts = ">>v\n^<<" }):play(1, 1, 1, 2)
    assert.equal("path removed removed carried moved moved moved moved score", games.types(events))
    assert.same({ 4, "belt" }, { events[4].count, events[5].cause })
  end)

  it("lifts in a shuffle only the covers that nothing else can", function()
    local game = on("A B A B ~C . . ~D\n&D . . . . . . .\nC . . . . . . .", nil, { powers = { A = { opens = 1 } } })
    assert(game:shuffle())
    local function cover(row, col) return select(2, game:board():get(row, col)) or false end
    assert.same({ "~", "&", false }, { cover(1, 5), cover(2, 1), cover(1, 8) })
  end)

  it("does not repeat for long a shuffle that the dealer gives up on", function()
    local Turn, rules = require "lianlian.game.turn", { gravity = "down", powers = { K = { opens = 1 } } }
    local game = on("K K A @<A\nB B A #\nA # # #", { goal = { faces = { "A", "B", "K" } } }, rules)
    assert.equal("gave up", select(2, game:board():clone():shuffle(ll.rng(1))))
    local shuffle = spy.on(Turn, "shuffle")
    local note = games.find(game:shuffle(), "shuffled").note
    shuffle:revert()
    assert.same({ "unproven", true }, { note, #shuffle.calls <= 10 })
  end)

  it("lets a hook put any cover, and read what waits", function()
    local function start(game)
      game:put(1, 1, "A", "**")
      game.data.waiting = #game.board:waiting()[1].kinds
    end
    local game = on("A A B/C/C B", { hooks = { start = start } })
    assert.same({ "**", 2 }, { select(2, game:board():get(1, 1)), game:data().waiting })
  end)

  it("refuses a hook's cover that is no mark", function()
    local flow = { hooks = { match = function(game) game:put(1, 1, "A", "locked") end } }
    assert.matches(
      'expected true or a mark such as "**", got "locked"',
      games.reason(on("AABB", flow):play(1, 1, 1, 2)),
      1,
      true
    )
  end)

  it("saves and restores a host's own board", function()
    local rules = { gravity = "down-right", belts = ">>v.\n^<<.", powers = { [3] = { takes = "around", opens = 1 } } }
    local board = ll.board("A A &B C/B\nC **D ~D E<E", rules)
    local game = assert(ll.game(games.level "AA", { board = board }))
    assert(game:play(1, 1, 1, 2))
    assert.same(games.view(game), games.view(games.copy(game)))
  end)
end)
