local Job = require "lianlian.job"
local games = require "spec.support.games"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"
local slicing = require "lianlian.board.slicing"
local trials = require "spec.support.trials"

local reason, types, view = games.reason, games.types, games.view

-- Playing the As leaves no move. No shuffle has a witness, since the score is out of reach, so each takes long.
local TRAP, MOVE = "AA## / BC## / CB##", { 1, 1, 1, 2 }
local CLOSED = { border = "closed", turns = 1 }

local function unprovable(flow)
  local hooks = plain.merge({ match = function() end }, flow.hooks)
  return plain.merge({ goal = { score = 1000 }, time = 60 }, flow, { hooks = hooks })
end

local function twins(drawn, flow, rules)
  local level = games.level(drawn, flow, rules or CLOSED)
  return assert(ll.game(level, { sliced = true })), assert(ll.game(level))
end

local function think_through(game)
  local events, slices = {}, 0
  repeat
    local more, done = game:think { nodes = 2000 }
    for _, event in ipairs(more) do
      events[#events + 1] = event
    end
    slices = slices + 1
  until done
  return events, slices
end

-- The dealer tries many shapes for these, since it must put holes on both walled-in cells. The second has too few.
local POCKETS, FULL_POCKETS = "ABCD#E / DCBA## / FFGG#E / ..HH##", "ABCD#E / DCBA## / FFGG#E / .#####"
local ROAMING = { shuffle = { holes = "move" }, time = 60, on_stuck = "wait" }

describe("the player's slow shuffle in a sliced game", function()
  it("is refused until think has made it, and is then the one that any game makes", function()
    local game, whole = twins(TRAP, unprovable {})
    local before = view(game)
    assert.equal("thinking", reason(game:shuffle()))
    assert.equal("thinking", reason(game:shuffle()))
    local events, slices = think_through(game)
    assert.same({ {}, true, before }, { events, slices > 5, view(game) })
    assert.same({ whole:shuffle() }, { game:shuffle() })
    assert.equal(whole:save(), game:save())
  end)

  it("stops the clock until it is taken, where time could change it", function()
    local game = twins(TRAP, unprovable {})
    game:shuffle()
    game:tick(1)
    think_through(game)
    game:tick(1)
    assert(game:shuffle())
    game:tick(1)
    assert.equal(1, game:state().clock.elapsed)
  end)

  it("lets the clock go on if the host stops asking for it", function()
    local game = twins(TRAP, unprovable {})
    game:shuffle()
    think_through(game)
    for _ = 1, 10 do
      game:tick(0.125)
    end
    assert.equal(1, game:state().clock.elapsed)
  end)

  it("lets the clock run where time cannot", function()
    local game, whole = twins(POCKETS, ROAMING)
    assert.equal("thinking", reason(game:shuffle()))
    game:tick(2)
    think_through(game)
    whole:tick(2)
    assert.same(assert(whole:shuffle()), game:shuffle())
    assert.same({ 2, whole:save() }, { game:state().clock.elapsed, game:save() })
  end)

  it("is dropped when the player does something else", function()
    local game = twins(TRAP, unprovable { on_stuck = "wait" })
    game:shuffle()
    assert(game:play(MOVE) and game:tick(1))
    assert.same({ 1, true }, { game:state().clock.elapsed, (select(2, game:think { nodes = 0 })) })
  end)

  it("outlasts the notice that the game cannot be won", function()
    local game = twins(TRAP, unprovable { warn_unsolvable = true })
    game:shuffle()
    assert.equal("unsolvable", types((think_through(game))))
    assert(game:shuffle())
  end)

  it("waits in the same way as an entry of a log", function()
    local game, whole = twins(TRAP, unprovable {})
    assert(whole:tick(3) and whole:shuffle())
    assert.equal("thinking", reason(game:apply(whole:log()[1])))
    think_through(game)
    assert(game:apply(whole:log()[1]))
    assert.equal(whole:save(), game:save())
  end)

  it(
    "is made at once if it takes only a moment",
    function() assert.equal("shuffled", ll.game(ll.level.load "classic/18x8", { sliced = true }):shuffle()[1].type) end
  )
end)

describe("a slow automatic shuffle in a sliced game", function()
  local function halted(flow)
    local game, whole = twins(TRAP, unprovable(plain.merge({ on_stuck = "shuffle" }, flow)))
    return game, whole, assert(game:play(MOVE))
  end

  it("leaves the game stuck, with its clock standing, until think has made it", function()
    local game, whole, events = halted()
    assert.same({ "path removed removed score stuck status", "stuck" }, { types(events), game:status() })
    assert.same({ {}, 4, 0 }, { game:tick(5), game:state().tiles, game:state().clock.elapsed })
    local rest, slices = think_through(game)
    assert.same({ "shuffled", "playing", true }, { rest[1].type, rest[#rest].status, slices > 5 })
    whole:play(MOVE)
    assert.same({ view(whole), whole:save() }, { view(game), game:save() })
  end)

  it("keeps every action waiting", function()
    local game = halted()
    for _, action in ipairs { "shuffle", "undo", "redo", "restart", "pause", "hint", "play_hint" } do
      assert.equal("thinking", reason(game[action](game)))
    end
    assert.same({ "thinking", false }, { reason(game:pick(2, 1)), game:state().can_undo })
  end)

  it("is in a save that is made meanwhile, which opens only on its own level", function()
    local game, whole = halted()
    whole:play(MOVE)
    assert.same(whole:log(), game:log())
    assert.equal(whole:save(), games.copy(game):save())
    assert.equal(whole:save(), games.copy(game, { sliced = true }):save())
    assert.equal("playing", ll.replay.run(game:level(), game:save()).status)
    assert.matches("another level", reason(ll.restore(game:save(), assert(game:level():with { ["flow.time"] = 9 }))))
  end)

  it("takes back the move if its hook fails", function()
    local is_sound = true
    local game, whole, events = halted { time_bonus = 2, hooks = { shuffle = function() assert(is_sound) end } }
    is_sound = false
    local sprites, before = games.sprites(whole:board()), view(whole)
    local undone, done, fault = game:think()
    assert.same({ true, reason(whole:play(MOVE)) }, { done, fault })
    games.animate(sprites, events)
    games.animate(sprites, undone)
    assert.same({ before, {}, games.sprites(whole:board()) }, { view(game), game:log(), sprites })
    assert.same({ -2, 0 }, { games.find(undone, "time").change, games.find(undone, "score").score })
  end)

  it("selects the picked tile again when it takes back the move", function()
    local is_sound = true
    local game = twins(TRAP, unprovable { on_stuck = "shuffle", hooks = { shuffle = function() assert(is_sound) end } })
    assert(game:pick(1, 1) and games.find(game:pick(1, 2), "deselected"))
    is_sound = false
    local selected = games.find(game:think(), "selected")
    assert.same({ { row = 1, col = 1 }, { row = 1, col = 1 } }, { game:state().selection, selected and selected.at })
  end)

  it("follows a miss, which is still refused", function()
    local function take_the_move(game) game:take { { row = 1, col = 1 }, { row = 1, col = 2 } } end
    local game = twins(TRAP, unprovable { on_stuck = "shuffle", hooks = { miss = take_the_move } })
    local events, why, penalty = game:play(2, 1, 2, 2)
    assert.same({ nil, "different", "miss removed removed stuck status" }, { events, why, types(penalty) })
  end)

  it("lets the rest of a tick pass afterwards", function()
    local function take_the_move(game, second)
      if second == 1 then game:take { { row = 1, col = 1 }, { row = 1, col = 2 } } end
    end
    local game, whole = twins(TRAP, unprovable { on_stuck = "shuffle", hooks = { tick = take_the_move } })
    assert(game:tick(2.5) and whole:tick(2.5))
    assert.same({ "stuck", 1 }, { game:status(), game:state().clock.elapsed })
    think_through(game)
    assert.equal(whole:save(), game:save())
  end)

  it("is made before a game that is dealt stuck starts, and waited for at a restart", function()
    local game, whole = twins("BC / CB", unprovable { on_stuck = "shuffle" })
    assert.equal("playing", game:status())
    assert(game:restart() and whole:restart())
    assert.equal("stuck", game:status())
    think_through(game)
    assert.equal(whole:save(), game:save())
  end)
end)

describe("the search of game:think", function()
  it("is finished by a hint in a game that is not sliced, whatever budget began it", function()
    local board = ll.level.load("classic/18x8"):deal(1)
    local level = assert(ll.level.new { layout = "AA", flow = { safe_hints = true } })
    local game = assert(ll.game(level, { board = ll.board(board:grid(), board:rules()) }))
    game:think { seconds = 0, nodes = 5 }
    assert.equal("safe", (select(2, game:hint())))
  end)

  it("keeps to a budget of nodes where a loss hook makes it try a slow shuffle", function()
    local flow = plain.merge(ROAMING, { on_stuck = "shuffle", safe_hints = true, hooks = { loss = function() end } })
    local game = twins(TRAP, flow)
    local shuffle, slice, spans = slicing.shuffle, 0, false
    finally(function() slicing.shuffle = shuffle end)
    function slicing.shuffle(...)
      local first = slice
      Job.spend(100000)
      spans = spans or slice > first
      return shuffle(...)
    end
    repeat
      slice = slice + 1
    until select(2, game:think { nodes = 10 })
    assert.is_true(spans)
  end)
end)

describe("a refused shuffle", function()
  it("is not drawn again for its position, even after an undo or a restart", function()
    local _, game = twins(FULL_POCKETS, ROAMING)
    local dealer = spy.on(slicing, "shuffle")
    finally(function() dealer:revert() end)
    local refusal = reason(game:shuffle())
    assert.equal(refusal, reason(game:apply { at = 500, action = "shuffle" }))
    assert(game:play(game:board():hint()) and game:undo())
    assert.equal(refusal, reason(game:shuffle()))
    assert(game:restart())
    assert.equal(refusal, reason(game:shuffle()))
    assert.spy(dealer).was.called(1)
  end)
end)

describe("a sliced game among walls with one turn", function()
  local FLOWS = {
    { on_stuck = "shuffle", shuffle = { holes = "move" } },
    { on_stuck = "lose", shuffles = 5, shuffle = { holes = "move" }, moves = 30 },
    { on_stuck = "shuffle", scoring = "speed", goal = { score = 400 }, costs = { shuffle = { time = 1 } } },
    { on_stuck = "shuffle", goal = { score = 999 }, hooks = { loss = function(game) game:add_score(1) end } },
  }

  local function random_level(rng, flow)
    local layout = ll.shape.scatter({ rows = 6, cols = 8 }, rng, { walls = 10 })
    local generate = { guarantee = "move" }
    return ll.level.new { layout = layout, tiles = { kinds = 19 }, rules = CLOSED, generate = generate, flow = flow }
  end

  local function act(game, rng)
    local action = rng:int(5) > 1 and "play_hint" or rng:pick { "shuffle", "shuffle", "undo", "undo", "restart" }
    local events, why = game[action](game)
    while why == "thinking" do
      game:tick(0.01)
      game:think { nodes = rng:int(5000) }
      events, why = game[action](game)
    end
    return events or {}
  end

  it("has the log, the events and the save of one that is not sliced", function()
    local waits = 0
    trials.run("sliced games", 8, function(dice, i)
      local rng = ll.rng(dice:int(1, 1000000))
      local level = assert(random_level(rng, plain.merge(FLOWS[i % #FLOWS + 1], { time = 600 })))
      local game, whole = ll.game(level, { seed = i, sliced = true }), ll.game(level, { seed = i })
      local sprites = game and games.sprites(game:board())
      for _ = 1, game and 30 or 0 do
        games.animate(sprites, act(game, rng))
        local events, slices = think_through(game)
        games.animate(sprites, events)
        waits = waits + slices - 1
        for _, entry in ipairs(game:log(#whole:log() + 1)) do
          assert(whole:apply(entry))
        end
        whole:tick(game:state().clock.elapsed - whole:state().clock.elapsed)
        assert.same({ view(whole), games.sprites(whole:board()) }, { view(game), sprites })
      end
    end)
    assert.is_true(waits > 0)
  end)
end)
