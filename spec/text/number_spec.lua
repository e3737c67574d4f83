local number = require "lianlian.text.number"
local stats = require "lianlian.data.stats"
local trials = require "spec.support.trials"

describe("numbers as text", function()
  it("are spelt alike on every Lua", function()
    local spellings = { ["2"] = 2.0, ["0.1"] = 0.1, ["1e+300"] = 1e300, ["9007199254740991"] = 2 ^ 53 - 1 }
    spellings.inf, spellings["-inf"], spellings.nan, spellings["0"] = math.huge, -math.huge, 0 / 0, -1 / math.huge
    for spelling, value in pairs(spellings) do
      assert.equal(spelling, number.format(value))
    end
  end)

  it("read back exactly", function()
    trials.run("number", 500, function(dice)
      local value = dice:int(-1e9, 1e9) / dice:int(1, 1e9) * 10 ^ dice:int(-30, 30)
      assert(number.parse(number.format(value)) == value, value)
    end)
  end)

  it(
    "round halves away from zero",
    function()
      assert.same({ "0.13", "-0.13", "3", "0.00", "12.000" }, {
        number.fixed(0.125, 2),
        number.fixed(-0.125, 2),
        number.fixed(2.5, 0),
        number.fixed(-0.001, 2),
        number.fixed(12, 3),
      })
    end
  )

  it("are read in decimal only", function()
    for _, word in ipairs { "", ".", "0x10", " 1", "nan", "1e", "1,5", "--1" } do
      assert.is_nil(number.parse(word))
    end
    assert.equal(7, number.parse_integer "007")
    assert.is_nil(number.parse_integer "1.0")
    assert.is_nil(number.parse_integer "9007199254740992")
    assert.is_nil(number.parse_integer "18446744073709551617")
  end)
end)

describe("intervals", function()
  it("follow Wilson for a share", function()
    local low, high = stats.wilson(81, 263)
    assert.near(0.2553, low, 1e-4)
    assert.near(0.3662, high, 1e-4)
    assert.equal(0, (stats.wilson(0, 20)))
    assert.equal(1, select(2, stats.wilson(20, 20)))
    assert.same({ 0, 1 }, { stats.wilson(0, 0) })
  end)

  it("follow Student for a mean", function()
    -- 1 to n has the variance n(n + 1) / 12.
    for count, t in pairs { [5] = 2.7764, [11] = 2.2281, [31] = 2.0423 } do
      local tally = stats.tally()
      for i = 1, count do
        stats.add(tally, 1e9 + i)
      end
      local mean, _, high = stats.mean(tally)
      assert.equal(1e9 + (count + 1) / 2, mean)
      assert.near(t, (high - mean) / math.sqrt((count + 1) / 12), 1e-3)
    end
    assert.is_nil(stats.mean(stats.tally()))
  end)
end)
