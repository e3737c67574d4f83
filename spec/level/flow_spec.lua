local keys = require "lianlian.level.keys"
local refusal = require "lianlian.check.refusal"

local function check(flow) return refusal.catch(keys.flow, flow) end

describe("a level's flow", function()
  it(
    "has no clock and no limits by default",
    function()
      assert.same({
        costs = {},
        on_stuck = "wait",
        shuffle = { guarantee = "solvable", holes = "keep" },
        goal = { clear = true },
        scoring = { by = "plain" },
        data = {},
        hooks = {},
        actions = {},
      }, check(nil))
    end
  )

  it("takes false or math.huge for no limit, and drops what needs the clock with it", function()
    local flow = { hints = false, undos = math.huge, time = false, time_bonus = 2, stars = { by = "time", 5 } }
    assert.same(check(nil), check(flow))
  end)

  it("passes again unchanged once checked", function()
    local flow = assert(check {
      time = 1.5,
      scoring = "combo",
      shuffle = { holes = "move" },
      goal = { faces = { 3, "A" } },
      stars = { by = "time", marks = { 1, 1.25 } },
    })
    assert.same({ { faces = { "3", "A" } }, { by = "time", 1, 1.25 } }, { flow.goal, flow.stars })
    assert.same(flow, check(flow))
  end)

  it("is refused with the key and the fix", function()
    for message, flow in pairs {
      ["flow: expected a table, got 5"] = 5,
      ['flow: unknown key "tiem" (did you mean "time"?)'] = { tiem = 1 },
      ["flow.time: expected seconds from 0.001 to 86400, got 0"] = { time = 0 },
      ["flow.time_bonus: needs a clock, so set flow.time"] = { time_bonus = 1 },
      ["flow.stars: needs a clock, so set flow.time"] = { stars = { by = "time", 1 } },
      ["flow.hints: expected a whole number from 0 to 1000000000, got 1.5"] = { hints = 1.5 },
      ["flow.moves: expected a whole number from 1 to 1000000000, got 0"] = { moves = 0 },
      ["flow.costs.hint.time: expected seconds from 0 to 86400, got nan"] = { costs = { hint = { time = 0 / 0 } } },
      ['flow.on_stuck: unknown "shufle" (did you mean "shuffle"?)'] = { on_stuck = "shufle" },
      ['flow.safe_hints: expected true or false, got "yes"'] = { safe_hints = "yes" },
      ["flow.goal: needs clear = true, a score, faces or collect"] = { goal = { clear = false } },
      ['flow.goal.faces: expected a list of faces, such as { "A" }'] = { goal = { faces = "A" } },
      ["flow.stars[2]: marks go from least to most"] = { stars = { 9, 8 } },
      ['flow.stars: expected 1 to 10 marks, such as { by = "score", 40, 60, 80 }'] = { stars = {} },
      ['flow.scoring: unknown key "window" (expected "by" or "points")'] = { scoring = { window = 1 } },
      ["flow.data: expected plain data, found a function"] = { data = { print } },
      ['flow.hooks: unknown key "lose" (did you mean "loss"?)'] = { hooks = { lose = print } },
      ["flow.hooks.win: expected a function, got 1"] = { hooks = { win = 1 } },
      ['flow.actions: expected names such as "buy_hint", got "a b"'] = { actions = { ["a b"] = print } },
    } do
      assert.same({ nil, message }, { check(flow) })
    end
  end)
end)
