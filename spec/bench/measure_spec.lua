local measure = require "lianlian.tools.bench.measure"

describe("the benchmarks' timing #cli", function()
  it("lets pieces of work take turns, and gives the median time of each", function()
    local now, order = 0, {}
    local function taking(name, durations)
      return function()
        order[#order + 1], now = name, now + table.remove(durations, 1)
      end
    end
    local works = { taking("a", { 9, 1, 4 }), taking("b", { 7, 50, 6 }) }
    assert.same({ 4, 7 }, measure.typical(3, works, function() return now end))
    assert.equal("ababab", table.concat(order))
  end)
end)
