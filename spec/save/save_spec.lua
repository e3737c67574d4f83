local files = require "lianlian.tools.files"
local games = require "spec.support.games"
local ll = require "lianlian"
local recordings = require "spec.support.recordings"

local on, reason = games.on, games.reason

local function played()
  local game = on("AABBCCDD", { time = 60 })
  game:tick(1.5)
  game:play(1, 1, 1, 2)
  game:tick(0.25)
  game:play(1, 4, 1, 3)
  game:undo()
  game:tick(1 / 60)
  game:pick(1, 5)
  return game
end

describe("a save", function()
  it("is short text with a line for each action", function()
    local lines = played():save():gsub('"%x+"', "DIGEST"):gsub("end %x+", "end")
    assert.equal(
      "lianlian save 2\nlevel DIGEST\nseed 0\n+1500 1 1 1 2\n+250 1 4 1 3\n+0 undo\n+16 wait\n"
        .. "carry 666666667\npicked {1,5}\nstate DIGEST\nend\n",
      lines
    )
  end)

  it("gives the same board, score, clock, history and future shuffles", function()
    local game = played()
    local restored = games.copy(game)
    assert.same({ games.view(game), game:log() }, { games.view(restored), restored:log() })
    for _, method in ipairs { "tick", "redo", "shuffle", "undo", "undo", "undo" } do
      assert.same({ game[method](game, 1 / 60) }, { restored[method](restored, 1 / 60) })
    end
    assert.equal(game:save(), restored:save())
  end)

  it("holds a host's own flow and board", function()
    local board = ll.board("猫 *猫 @\n狗 狗 #", { turns = math.huge, gravity = "down", pairs = {} })
    local game =
      ll.game(games.level("AA", { time = 5 }), { seed = 2 ^ 53 - 1, board = board, flow = { time = false, hints = 1 } })
    game:play_hint()
    local restored = games.copy(game)
    assert.same({ games.view(game), games.drawn(game) }, { games.view(restored), games.drawn(restored) })
  end)

  it("holds no code, so a host's own functions are passed again", function()
    local level, flow = games.level "AABB", { scoring = function() return 7 end, hints = 1 }
    local game = ll.game(level, { flow = flow })
    game:play_hint()
    assert.matches('pass the flow\'s "scoring" again', reason(ll.restore(game:save(), level)))
    assert.same(game:state(), ll.restore(game:save(), level, { flow = { scoring = flow.scoring } }):state())
  end)

  it("names a shipped level, and never a path", function()
    assert.matches('\nshipped "classic/6x6"\n', ll.game(ll.level.load "classic/6x6"):save())
    assert.not_matches("shipped", ll.game(ll.level.load "levels/classic/6x6.lua"):save())
    assert.not_matches("shipped", ll.game(ll.level.load("classic/6x6"):with { ["flow.hints"] = 1 }):save())
  end)

  it("of a long game at 60 ticks a second takes a few KB", function()
    local game = ll.game(ll.level.load "classic/18x8", { seed = 1, flow = { on_stuck = "shuffle" } })
    while game:status() == "playing" do
      for _ = 1, 200 do
        game:tick(1 / 60)
      end
      game:play(game:board():hint())
    end
    assert.same({ "won", 240 }, { game:status(), game:state().clock.elapsed })
    assert.is_true(#game:save() < 1500)
  end)

  it("survives other line ends, a byte-order mark, UTF-16, indents and blank lines", function()
    local game = played()
    local text = game:save()
    for _, saved in ipairs {
      text:gsub("\n", "\r\n") .. "",
      "\239\187\191" .. text:sub(1, -2),
      "\255\254" .. text:gsub(".", "%0\0"),
      "\n" .. text:gsub("\n", " \n\n\t"):gsub(" ", "\194\160"),
    } do
      assert.equal(text, assert(ll.restore(saved, game:level())):save())
    end
  end)

  describe("is refused", function()
    local game = played()
    local text, level = game:save(), game:level()
    local function forged(from, to)
      return reason(ll.restore(games.forge(text, function(body) return (body:gsub(from, to)) end), level))
    end

    it("if it is cut anywhere", function()
      for length = 0, #text - 2 do
        assert.matches(
          length < 15 and "not a lianlian save" or "truncated",
          reason(ll.restore(text:sub(1, length), level))
        )
      end
    end)

    it("if any byte of it is changed", function()
      for at = 1, #text - 1 do
        local other = text:sub(at, at) == "1" and "2" or "1"
        assert.is_string(reason(ll.restore(text:sub(1, at - 1) .. other .. text:sub(at + 1), level)))
      end
      assert.matches("damaged: its checksum is wrong", reason(ll.restore(text:gsub("carry 6", "carry 5") .. "", level)))
    end)

    it(
      "if it is of a newer version",
      function() assert.matches("version 3, from a newer", forged("save 2", "save 3")) end
    )

    it("if the level's play has changed, but not its name or meta", function()
      assert.truthy(ll.restore(text, level:with { name = "Other", meta = { boss = true } }))
      assert.matches("level's play has changed", reason(ll.restore(text, level:with { ["flow.hints"] = 9 })))
    end)

    it("if an edited hook leads its log elsewhere, and only then", function()
      local source = 'return { layout = "AABB", flow = { hooks = { match = function(game) game:add_score(%d) end } } }'
      local hooked = ll.game(ll.level.parse(source:format(1)))
      hooked:play(1, 1, 1, 2)
      local same = ll.level.parse((source:format(1):gsub("game:add_score%(1%)", "local n = 3\ngame:add_score(n - 2)")))
      assert.equal(11, ll.restore(hooked:save(), same):state().score)
      assert.equal(11, ll.replay.run(same, hooked:save()).score)
      local other = ll.level.parse(source:format(2))
      assert.matches("play has changed", reason(ll.restore(hooked:save(), other)))
      assert.same({ nil, reason(ll.restore(hooked:save(), other)) }, { ll.replay.run(other, hooked:save()) })
    end)

    it("if a hook kept its state outside game.data", function()
      local calls = 0
      local function match(hook)
        calls = calls + 1
        hook:add_score(calls)
      end
      local leaky = on("AABB", { hooks = { match = match } })
      leaky:play(1, 1, 1, 2)
      assert.matches("outside game.data", reason(ll.restore(leaky:save(), leaky:level())))
    end)

    it("with the line, if it is forged badly", function()
      assert.equal("the save does not replay: line 5: different", forged("1 4 1 3", "1 4 1 5"))
      assert.matches('line 6: cannot read "%+0 undo it"', forged("undo", "undo it"))
      assert.matches("line 5: cannot read", forged("1 4 1 3", "1 4 1"))
      assert.matches("line 4: cannot read", forged("seed 0", "seed 0\nseed 1"))
      assert.matches("line 3: cannot read", forged("seed 0", "seed 9007199254740992"))
      assert.matches('no "seed" line', forged("seed 0\n", ""))
      assert.matches('"picked" line does not fit', forged("{1,5}", "{1,1}"))
      assert.matches('"picked" line does not fit', forged("{1,5}", "{1,5,1,6}"))
      assert.matches('"plan" line does not fit', forged("state", "plan {{1,3,1,4}}\nstate"))
      assert.matches("^board: ", forged("seed 0", 'seed 0\nboard {"grid"={{1},{1,1}}}'))
      assert.not_matches("%c", forged("seed 0", 'seed 0\nboard {"grid"={{1}},"rules"={"%%1B"=1}}'))
      assert.matches("^flow.time: ", forged("seed 0", 'seed 0\nflow {"time"="x"}'))
    end)

    it("if it is too large, too long or nested too deep", function()
      assert.matches("too large: over 4 MB", reason(ll.restore(text .. (" "):rep(4 * 1024 * 1024), level)))
      assert.matches("over 100000 actions", forged("state", ("+\n"):rep(100020) .. "state"))
      assert.matches("cannot read", forged("state", "flow " .. ("{"):rep(100000) .. "\nstate"))
    end)
  end)

  for name, record in pairs(recordings.GAMES) do
    it(
      "is written the same on every Lua: " .. name,
      function() assert.equal(files.read(recordings.path(name)), record():save()) end
    )

    for version = 1, recordings.VERSION do
      it(("of version %d restores for good: %s"):format(version, name), function()
        local game = assert(ll.restore(assert(files.read(recordings.path(name, version))), recordings.level(name)))
        assert.same(games.view(record()), games.view(game))
        assert.same(games.view(game), games.view(games.copy(game)))
      end)
    end
  end
end)
