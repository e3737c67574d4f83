local games = require "spec.support.games"
local ll = require "lianlian"

local reason = games.reason
local DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

describe("a share code", function()
  local level, other = assert(ll.level.load "classic/6x6"), assert(ll.level.load "classic/14x6")

  it("names a deal, for two players to race on", function()
    local game = ll.game(level, { seed = 123456 })
    local found, seed = ll.share.decode(game:code(), { other, level })
    assert.matches("^2%w%w%w%-%w%w%w%w%-%w%w%w%w%-%w%w$", game:code())
    assert.equal(game:board():hash(), ll.game(found, { seed = seed }):board():hash())
  end)

  it("holds any seed", function()
    for _, seed in ipairs { 0, 31, 32, 2 ^ 32, 2 ^ 53 - 1 } do
      assert.same({ level, seed }, { ll.share.decode(ll.share.encode(level, seed), level) })
    end
  end)

  it("is read as people type it", function()
    local code = ll.share.encode(level, 32 * 32 + 1)
    local typed = " " .. code:lower():gsub("0", "O"):gsub("1", "l"):gsub("-", "\227\128\128") .. "\r\n"
    assert.equal(1025, select(2, ll.share.decode(typed, level)))
  end)

  it("catches every wrong digit and every swap of neighbours", function()
    local code = ll.share.encode(level, 987654321):gsub("-", "")
    for at = 1, #code do
      local slips = { code:sub(1, at - 1) .. code:sub(at, at + 1):reverse() .. code:sub(at + 2) }
      for digit in DIGITS:gmatch "." do
        slips[#slips + 1] = code:sub(1, at - 1) .. digit .. code:sub(at + 1)
      end
      for _, slip in ipairs(slips) do
        assert(slip == code or reason(ll.share.decode(slip, level)):find "has a mistake", slip)
      end
    end
  end)

  it("is refused for another level, from a newer release, or if it is no code", function()
    assert.matches("for another level", reason(ll.share.decode(ll.share.encode(level, 1), other)))
    assert.matches("newer", reason(ll.share.decode("3000-0007-K", level)))
    for _, text in ipairs { "", "hello!", ("1"):rep(22), ("-"):rep(300) .. ll.share.encode(level, 1) } do
      assert.matches("is not a share code", reason(ll.share.decode(text, level)))
    end
  end)

  it("never opens another board, even where the code that deals it cannot be read", function()
    local function drawn_by(outline)
      return assert(ll.level.new { layout = function() return outline(6, 8, 1) end })
    end
    local code = ll.game(drawn_by(ll.shape.ring), { seed = 3 }):code()
    assert.equal(code, ll.share.encode(drawn_by(ll.shape.ring), 3))
    assert.equal(3, select(2, ll.share.decode(code, drawn_by(ll.shape.ring))))
    assert.matches("another level", reason(ll.share.decode(code, drawn_by(ll.shape.frame))))
  end)

  it(
    "is not given for a seed that has no deal",
    function() assert.matches("impossible", reason(ll.share.encode(assert(ll.level.new { layout = "A#\n#A" }), 1))) end
  )

  it(
    "is not given for a host's own board",
    function() assert.matches("not a deal", reason(ll.game(level, { board = "AA" }):code())) end
  )
end)
