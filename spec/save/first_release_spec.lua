-- spec/fixtures/first holds what release 1.0.0 stored.
local Sketch = require "lianlian.game.foresight.sketch"
local files = require "lianlian.tools.files"
local ll = require "lianlian"

describe("from release 1.0.0", function()
  local source = assert(files.read "spec/fixtures/first/hooked.lua")
  local level = assert(ll.level.parse(source))

  it("a share code opens its deal", function()
    local levels = { ll.level.load "classic/6x6", ll.level.load "twists/duel", level }
    assert.same({ levels[1], 1 }, { ll.share.decode("1D44-SV12-E", levels) })
    assert.same({ levels[2], 5 }, { ll.share.decode("168Z-5J5V-J", levels) })
    assert.same({ level, 7 }, { ll.share.decode("17J3-ET7X-5", levels) })
    assert.equal("7035760807580919", level:deal(7):hash())
  end)

  it("a save opens after its hooks are laid out anew, and not on another outline", function()
    local save = assert(files.read "spec/fixtures/first/hooked.save")
    local edited = ll.level.parse((source:gsub("end, win", "end,\nwin"):gsub("game", "g")))
    assert.equal(11, assert(ll.restore(save, edited)):state().score)
    assert.is_nil((ll.restore(save, ll.level.parse((source:gsub("ring", "frame"))))))
  end)

  it("a pin still deals without being vetted again", function()
    local pinned = level:with { ["generate.seeds"] = { "7-56f3-1" } }
    assert.truthy(require("lianlian.level.deal.pins").replay(pinned._plan, pinned._plan.generate.seeds[1]))
  end)
end)

describe("from release 1.0.0, on a seed that generator 2 draws again", function()
  local level, OLD_BOARD =
    assert(ll.level.parse(assert(files.read "spec/fixtures/cases/timebomb.lua"))), "c8978555691f84e1"

  it("a save opens as it was dealt and shuffled, and so do its later saves and its code", function()
    assert.not_equal(OLD_BOARD, level:deal(1):hash())
    local game = assert(ll.restore(assert(files.read "spec/fixtures/first/timebomb.save"), level))
    assert.equal("dde02b4fa66524f3", game:board():hash())
    assert(game:shuffle())
    assert.equal(game:board():hash(), assert(ll.restore(game:save(), level)):board():hash())
    local shared, seed = ll.share.decode(game:code(), level)
    assert.equal(OLD_BOARD, shared:deal(seed):hash())
  end)

  it("a share code opens its board, in a game that counts for the level", function()
    local shared, seed = ll.share.decode("1C9Z-511B-D", level)
    local game = ll.game(shared, { seed = seed })
    assert.same({ OLD_BOARD, OLD_BOARD }, { game:board():hash(), ll.restore(game:save(), level):board():hash() })
    assert.same(
      { "playing", false },
      { ll.replay.run(level, game:save()).status, ll.progress.new({ levels = { level } }):record(1, game) }
    )
    assert.equal(level, (ll.share.decode("1C9Z-513B-K", level)))
  end)

  it("a share code opens without waiting for generator 2 to give up", function()
    local hopeless = ll.level.parse [[return {
      layout = { rows = 6, cols = 8 },
      flow = { goal = { score = 9999 }, hooks = { match = function(game) game:add_score(1) end } },
    }]]
    local moves, play = 0, Sketch.play
    finally(function() Sketch.play = play end)
    function Sketch.play(...)
      moves = moves + 1
      return play(...)
    end
    local shared, seed = ll.share.decode("1JEV-0P1B-S", hopeless)
    assert.same({ 48, true }, { shared:deal(seed):count(), moves > 0 and moves <= 30000 })
  end)

  it("a level with a goal keeps its fingerprint, which asking for generator 1 changes", function()
    local treasure = ll.level.load "twists/treasure"
    assert.equal("2e83d6309f5699aa", treasure:fingerprint())
    assert.not_equal(treasure:fingerprint(), treasure:with({ ["generate.version"] = 1 }):fingerprint())
  end)
end)
