local files = require "lianlian.tools.files"
local games = require "spec.support.games"
local keys = require "lianlian.tools.terminal.keys"
local literal = require "lianlian.data.literal"
local ll = require "lianlian"
local mutation = require "spec.support.mutation"
local plain = require "lianlian.data.plain"
local recordings = require "spec.support.recordings"
local trials = require "spec.support.trials"

local function words(list)
  local found = {}
  for word in list:gmatch "[^|]+" do
    found[#found + 1] = word
  end
  return found
end

local DATA_WORDS = '{|}|,|=|"|true|false|inf|-inf|0.5|1e300|{}|%00|"x"|4096|2147483648'
local SAVE_WORDS = DATA_WORDS
  .. "|\n+0 undo\n|\n+1 redo\n|\n+0 shuffle\n|\n+999999 wait\n|\n+0 pause\n|\n+0 act note {1}\n|"
  .. " row| col| safe|\n+0 unsolvable\n"
  .. '|\nplan {{1,1,1,2}}\n|\npicked {1,1,3,3}\n|\ncode {"hooks"}\n|\nflow {"hints"=0}\n|\nboard {"grid"={{1,1}}}\n'
  .. '|"goal"={"faces"={"A"}},|"stars"={1,"by"="time"},|"gravity"={{"to"="up"}},|"classes"={{1,2}},|"slides"=true,'

local function refused(message) assert(type(message) == "string" and not message:find "%c", message) end

describe("fuzzing", function()
  it("saves gives a game that saves and restores, or a message", function()
    local samples, levels = {}, {}
    for name in plain.pairs(recordings.GAMES) do
      local level = recordings.level(name)
      samples[#samples + 1], levels[level:fingerprint()] =
        files.read(recordings.path(name)):gsub("end %x+\n$", ""), level
    end
    mutation.run("saves", 1500, samples, words(SAVE_WORDS), function(body)
      local text = games.forge("", function() return (body:gsub("[ \t]+", " "):gsub(" ?\n[ \n]*", "\n")) end)
      local level = levels[body:match 'level "(%x+)"' or ""] or recordings.level "own"
      for _, call in ipairs { ll.restore, function(save) return ll.replay.run(level, save, { custom = true }) end } do
        local result, message = call(text, level)
        if not result then refused(message) end
        if result and result.save then assert(plain.equal(games.view(result), games.view(games.copy(result)))) end
      end
    end)
  end)

  it("share codes gives the seed that was written, or a message", function()
    local level = recordings.level "own"
    local samples = { ll.share.encode(level, 0), ll.share.encode(level, 2 ^ 53 - 1) }
    mutation.run("share codes", 2000, samples, words "Z|0|O|l|U|-|1111|ZZZZ", function(code)
      local found, seed = ll.share.decode(code, level)
      if not found then return refused(seed) end
      assert(select(2, ll.share.decode(ll.share.encode(level, seed), level)) == seed)
    end)
  end)

  it("progress gives progress that saves, or a message", function()
    local pack = { levels = { recordings.level "own" } }
    local samples = { 'lianlian progress 1\n"own" {"score"=10,"stars"=1,"time"=2.5}\n' }
    mutation.run("progress", 1000, samples, words(DATA_WORDS), function(body)
      local progress, message = ll.progress.new(pack, games.forge("", function() return body end))
      if not progress then return refused(message) end
      assert(plain.equal(progress:get(1), assert(ll.progress.new(pack, progress:save())):get(1)))
    end)
  end)

  it("literals gives data that is written back the same, or nothing", function()
    mutation.run("literals", 2000, { '{1,-2.5e-7,"a%20b"={true,false=0},{{}}}' }, words(DATA_WORDS), function(text)
      local value = literal.read(text)
      assert(value == nil or plain.equal(value, literal.read(assert(literal.write(value)))))
    end)
  end)

  it("a terminal's bytes gives keys, and holds back only the start of a sequence", function()
    mutation.run("keys", 2000, { "a\27[A\27[<0;12;5M\27OB\27[5~\27" }, words "\27|[|<|;|M|m|~|O", function(bytes)
      local inputs, rest = keys.read(bytes)
      assert(#rest <= 32 and (rest == "" or rest:byte() == 27))
      for _, input in ipairs(inputs) do
        assert(input.key:find "^[ -~]+$" and (input.key ~= "click" or input.x and input.y))
      end
    end)
  end)

  it("a game's methods with wrong values never harms the game", function()
    local VALUES =
      { 0, 1, 2, 3, -1, 1.5, 0 / 0, math.huge, 2 ^ 53, "", "note", "play", true, false, {}, print, io.stdout }
    local METHODS = words "play|pick|tick|act|think|log|apply|hint|undo|redo|shuffle"
    local dice, game = trials.dice "game methods", ll.game(recordings.level "hooked", { flow = { time = 50 } })
    local function value() return dice:pick(VALUES) end
    local function odd()
      local move = { value(), value(), value(), value(), slide = dice:int(1, 9) == 1 and value() or nil }
      return dice:pick {
        value(),
        move,
        { nodes = value() },
        { at = 0, action = dice:pick(METHODS), move = move, name = value() },
      }
    end
    for _ = 1, 3000 do
      local method = dice:pick(METHODS)
      local ran, problem = pcall(game[method], game, odd(), odd(), value(), value())
      assert(ran or not problem:find "lua/lianlian", problem)
    end
    assert.same(games.view(game), games.view(games.copy(game)))
  end)
end)
