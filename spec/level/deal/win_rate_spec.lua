local levels = require "spec.support.levels"
local stats = require "lianlian.data.stats"
local win_rate = require "lianlian.level.deal.win_rate"

local function measured(generate, gravity)
  return { layout = { rows = 6, cols = 10 }, rules = { gravity = gravity }, generate = generate }
end

describe("a win rate", function()
  for _, gravity in ipairs { "none", "down" } do
    for _, rate in ipairs { 0.1, 0.5, 0.97 } do
      it(("of %s is met with gravity %s, on a board that can be cleared"):format(rate, gravity), function()
        local board, facts = levels.deal(measured({ win_rate = rate }, gravity))
        assert.near(rate, board:playouts({ games = 4096, seed = 99 }).win_rate, 0.05)
        assert.is_true(levels.clears(board, facts.solution))
      end)
    end
  end

  it("gives the same deal on every Lua and in every release", function()
    local board = levels.deal(measured({ win_rate = 0.5, touching_pairs = { max = 2 } }, "down"), 2 ^ 53 - 1)
    assert.equal("abe21b8ec88ae4b4", board:hash())
  end)

  it("of 0 still leaves a solution", function()
    for seed = 1, 3 do
      local board, facts = levels.deal(measured { win_rate = 0, tolerance = 0.08 }, seed)
      assert.is_true(facts.win_rate < 0.08 and levels.clears(board, facts.solution))
    end
  end)

  it(
    "of 0 is not met by a board that has no solution",
    function() levels.refuses({ layout = "BAC\nABC", generate = { win_rate = 0 } }, "proved impossible") end
  )

  it("is met within the ranges", function()
    local _, facts = levels.deal(measured({ win_rate = 0.9, touching_pairs = { max = 2 } }, "down"))
    assert.is_true(facts.touching_pairs <= 2)
    assert.near(0.9, facts.win_rate, 0.06)
  end)

  it("out of reach ends with the nearest value found", function()
    local message, reason = levels.refusal { layout = "????", tiles = { kinds = 1 }, generate = { win_rate = 0.3 } }
    assert.matches("generate.win_rate: gave up on 0.3 within 0.05; the nearest found is 1.000", message, 1, true)
    assert.equal("gave up", reason)
  end)

  it(
    "is refused at once on a board that is too large to play out",
    function()
      levels.refuses({ layout = { rows = 50, cols = 50 }, generate = { win_rate = 0.5 } }, "at most 2000 tiles")
    end
  )

  it("is a share, not a percentage", function()
    levels.refuses(measured { win_rate = 90 }, "generate.win_rate: expected a share from 0 to 1, got 90")
    levels.refuses(measured { win_rate = 0.5, tolerance = 0 }, "generate.tolerance: expected a share from 0.01 to 1")
  end)

  it("counts sampling error against the tolerance", function()
    for _, rate in ipairs { 0, 0.05, 0.5, 0.98 } do
      local goal = win_rate.target(rate, 0.03)
      for _, games in ipairs { 256, 4096, 65536 } do
        for wins = 0, games, games / 256 do
          local low, high = stats.wilson(wins, games, 3)
          assert.equal(
            low >= rate - 0.03 and high <= rate + 0.03,
            win_rate.is_met(goal, { wins = wins, games = games })
          )
        end
      end
    end
  end)
end)
