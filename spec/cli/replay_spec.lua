local command = require "spec.support.command"
local games = require "spec.support.games"
local json = require "lianlian.data.json"
local ll = require "lianlian"

local function saved(address, flow)
  local game = assert(ll.game(assert(ll.level.load(address)), { seed = 3, flow = flow }))
  assert(game:tick(1.5) and game:play_hint() and game:tick(1))
  return game:save()
end

describe("lianlian replay #cli", function()
  local text = saved "classic/6x6"

  it("prints the result of a game of a shipped level", function()
    local expected = "playing\nscore 10\nstars 0\nmoves 1\ntime 2.5\nlevel classic/6x6\nseed 3\nhints 1\n"
    assert.same({ out = expected, err = "", status = 0 }, command.run("replay", text))
    local result = json.decode(command.run("replay - classic/6x6 --seed 3 --json", text).out)
    assert.same({ true, 10, 1 }, { result.legal, result.score, result.used.play })
  end)

  it("prints the first illegal action, and exits with 1", function()
    local cheat = text:gsub("%+1000 wait", "+1000 1 1 1 1")
    local result = command.run("replay", cheat)
    assert.same({ "illegal\nline 7: action 3 (play 1 1 1 1) is illegal: same\n", 1 }, { result.out, result.status })
    result = json.decode(command.run("replay --json", cheat).out)
    assert.same({ false, 3, 7, "same" }, { result.legal, result.index, result.line, result.reason })
  end)

  it("holds a game to the seed and the flow that it should have", function()
    assert.matches("^illegal\n.*another seed", command.run("replay --seed 4", text).out)
    local custom = saved("classic/6x6", { scoring = { points = 99 } })
    assert.equal(1, command.run("replay", custom).status)
    assert.matches("score 99", command.run("replay --custom", custom).out)
  end)

  it("never loads a file that a save names", function()
    local forged = games.forge(text, function(body) return (body:gsub('"classic/6x6"', '"levels/classic/6x6"')) end)
    assert.matches("give LEVEL after FILE", command.run("replay", forged).err)
    assert.equal(0, command.run("replay - levels/classic/6x6.lua", forged).status)
  end)

  it("exits with 2 for what is not a whole save of the level", function()
    local cases = { [""] = "hello", ["-"] = text:sub(1, -9), ["- classic/14x6"] = text, ["no.save"] = "" }
    for arguments, input in pairs(cases) do
      local result = command.run("replay " .. arguments, input)
      assert.same({ "", 2 }, { result.out, result.status })
      assert.matches("^lianlian: .+: ", result.err)
    end
  end)
end)
