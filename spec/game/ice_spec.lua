local files = require "lianlian.tools.files"
local games = require "spec.support.games"
local ll = require "lianlian"

local HANGING = "*A . . . . / . . B B A"

describe("a game's shuffle", function()
  for _, guarantee in ipairs { "solvable", "move", "none" } do
    it("thaws a tile that nothing else can, under the guarantee " .. guarantee, function()
      local game = games.on(HANGING, { shuffle = { guarantee = guarantee } })
      game:play(2, 3, 2, 4)
      local sprites = games.sprites(game:board())
      games.animate(sprites, assert(game:shuffle()))
      assert.same(games.sprites(game:board()), sprites)
      assert(game:play_hint())
      assert.equal("won", game:status())
      assert(game:undo() and game:undo())
      assert.same({ 1, true }, { game:board():get(1, 1) })
    end)
  end

  it("leaves no game of campaign:30 stuck with ice on the board", function()
    local level, thawed = ll.level.load "campaign:30", 0
    for seed = 1, 12 do
      local game, rng = ll.game(level, { seed = seed }), ll.rng(seed)
      repeat
        local moves = game:board():moves()
        local events = moves[1] and game:play(rng:pick(moves)) or game:shuffle()
        thawed = thawed + (events and games.find(events, "shuffled") and games.find(events, "thawed") and 1 or 0)
      until not events
      assert.is_nil(game:board():grid().ice)
    end
    assert(thawed > 0)
  end)
end)

describe("a save of version 1 with such ice", function()
  local function restored(policy)
    local keys = { layout = "*A . . . .\n . . B B A", flow = { on_stuck = policy }, generate = { guarantee = "none" } }
    local text = assert(files.read("spec/fixtures/first/ice-" .. policy .. ".save"))
    return assert(ll.restore(text, ll.level.new(keys))), text
  end

  it("restores and replays as it ended, also when saved again", function()
    local game, text = restored "shuffle"
    assert.same({ "lost", "stuck" }, { game:status(), game:state().reason })
    assert.equal("lost", ll.replay.run(game:level(), text).status)
    assert.same(games.view(game), games.view(games.copy(game)))
  end)

  it("goes on under today's rules", function()
    for policy, go_on in pairs {
      wait = function(game) return game:shuffle() end,
      shuffle = function(game) return game:undo() and game:play(2, 3, 2, 4) end,
    } do
      local game = restored(policy)
      assert(go_on(game) and game:tick(1) and game:play_hint())
      assert.equal("won", game:status())
      assert.same(games.view(game), games.view(games.copy(game)))
      assert.equal("won", ll.replay.run(game:level(), game:save()).status)
    end
  end)
end)
