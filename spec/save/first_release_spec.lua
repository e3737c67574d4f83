-- spec/fixtures/first holds what release 1.0.0 stored.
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
