local games = require "spec.support.games"
local ll = require "lianlian"

local function pack_of(...)
  local levels = {}
  for i, name in ipairs { ... } do
    levels[i] = games.level("AA", { time = 30, time_score = 1, stars = { by = "time", 10, 20 } }):with { name = name }
  end
  return { levels = levels }
end

local function finish(pack, index, seconds)
  local game = ll.game(pack.levels[index])
  game:tick(seconds)
  game:play(1, 1, 1, 2)
  return game
end

describe("progress through a pack", function()
  it("unlocks each level when the one before is won", function()
    local pack = pack_of("One", "Two", "Three")
    local progress = ll.progress.new(pack)
    assert.same({ unlocked = true, won = false, stars = 0 }, progress:get(1))
    assert.is_false(progress:record(1, finish(pack, 1, 30)))
    assert.same({ 1, false }, { progress:next(), progress:get(2).unlocked })
    assert.is_true(progress:record(1, finish(pack, 1, 15)))
    assert.same({ 2, true, false }, { progress:next(), progress:get(2).unlocked, progress:get(3).unlocked })
    progress:record(2, finish(pack, 2, 0))
    progress:record(3, finish(pack, 3, 29))
    assert.same({ nil, 3, 6 }, { progress:next(), progress:stars() })
  end)

  it("keeps the best of each", function()
    local pack = pack_of "One"
    local progress = ll.progress.new(pack)
    progress:record(1, finish(pack, 1, 15))
    assert.is_true(progress:record(1, finish(pack, 1, 2.5)))
    assert.is_false(progress:record(1, finish(pack, 1, 20)))
    assert.same({ unlocked = true, won = true, stars = 2, score = 37, time = 2.5 }, progress:get(1))
  end)

  it("is saved by name, so it survives a pack's being reordered or cut", function()
    local pack = pack_of("一 1", "Two", "Two")
    local progress = ll.progress.new(pack)
    progress:record(1, finish(pack, 1, 0))
    progress:record(3, finish(pack, 3, 15))
    local later = ll.progress.new(pack_of("Two", "New", "一 1"), progress:save())
    assert.same({ 0, 0, 2 }, { later:get(1).stars, later:get(2).stars, later:get(3).stars })
    local back = ll.progress.new(pack, later:save())
    assert.same({ 2, 0, 1 }, { back:get(1).stars, back:get(2).stars, back:get(3).stars })
  end)

  describe("follows a level", function()
    local function trail(title, ...)
      return assert(
        ll.level.parse_pack(("return { name = %q, levels = { %s } }"):format(title, table.concat({ ... }, ",")))
      )
    end
    local A, B, C = "{ layout = 'AA' }", "{ layout = 'AABB' }", "{ layout = 'AABBCC' }"
    local function after_winning(pack, index)
      local progress, game = ll.progress.new(pack), ll.game(pack.levels[index])
      repeat
      until not game:play_hint()
      assert(progress:record(index, game))
      return progress:save()
    end
    local function won(pack, text)
      local progress, marks = assert(ll.progress.new(pack, text)), {}
      for index in ipairs(pack.levels) do
        marks[index] = progress:get(index).won and "x" or "-"
      end
      return table.concat(marks)
    end

    it("with no name, through insertion, a new title and a new clock", function()
      local text = after_winning(trail("Trail", A, B), 2)
      assert.equal("--x", won(trail("Trail", A, C, B), text))
      assert.equal("x-", won(trail("Path", B, A), text))
      assert.equal("--x", won(trail("Trail", C, A, "{ layout = 'AABB', flow = { time = 9 } }"), text))
      assert.equal("--", won(trail("Trail", A, C), text))
    end)

    it("and never passes its record to one like it", function()
      local slow, fast = "{ layout = 'AA', flow = { time = 60 } }", "{ layout = 'AA', flow = { time = 9 } }"
      local text = after_winning(trail("Trail", slow, fast), 1)
      assert.equal("-", won(trail("Trail", fast), text))
      assert.equal("-x", won(trail("Trail", fast, slow), ll.progress.new(trail("Trail", fast), text):save()))
    end)

    it("with a name, through a change of its play or of its name", function()
      local text = after_winning(trail("Trail", A, "{ name = 'Top', layout = 'AABB' }"), 2)
      assert.equal("x-", won(trail("Trail", "{ name = 'Top', layout = 'AABBCC' }", A), text))
      assert.equal("x-", won(trail("Trail", "{ name = 'Peak', layout = 'AABB' }", A), text))
    end)

    it("from progress of version 1", function()
      local text, top =
        require("lianlian.tools.files").read "spec/fixtures/first/trail.progress", "{ name = 'Top', layout = 'CC' }"
      assert.equal("-xx", won(trail("Trail", A, B, top), text))
      assert.equal("-xx", won(trail("Retitled", A, B, top), text))
      assert.equal("--xx", won(trail("Path", C, A, B, top), ll.progress.new(trail("Trail", A, B, top), text):save()))
    end)
  end)

  it("takes no game of another level, and none on the host's own board", function()
    local pack = pack_of("One", "Two", "Two")
    local progress, own = ll.progress.new(pack), ll.game(pack.levels[1], { board = "BB" })
    own:play(1, 1, 1, 2)
    assert.matches("host's own", games.reason(progress:record(1, own)))
    assert.matches("another level", games.reason(progress:record(1, finish(pack, 2, 0))))
    assert.matches("another level", games.reason(progress:record(2, finish(pack, 3, 0))))
    local eased = { levels = { pack.levels[1]:with { ["flow.time"] = 900 } } }
    assert.matches("another level", games.reason(progress:record(1, finish(eased, 1, 0))))
    assert.equal(0, (progress:stars()))
    assert.is_true(progress:record(1, finish(pack_of "One", 1, 0)))
  end)

  it("refuses damaged text, and raises for a level that the pack lacks", function()
    local pack = pack_of "One"
    local progress = ll.progress.new(pack)
    assert.truthy(ll.progress.new(pack, progress:save()))
    progress:record(1, finish(pack, 1, 15))
    local function cheat(text) return (text:gsub('"stars"=1', '"stars"=99')) end
    assert.matches("checksum", games.reason(ll.progress.new(pack, cheat(progress:save()))))
    assert.matches("line 2", games.reason(ll.progress.new(pack, games.forge(progress:save(), cheat))))
    assert.matches("colon", select(2, pcall(progress.get, 1)))
    assert.matches("index: expected", select(2, pcall(progress.get, progress, 2)))
  end)
end)
