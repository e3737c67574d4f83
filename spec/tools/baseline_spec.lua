local cases = require "spec.support.cases"
local expect = require "spec.support.expect"
local reference = require "spec.support.reference"
local tools = require "lianlian.tools.native"
local trials = require "spec.support.trials"

local function random_pair(dice, size)
  local grid, rules = cases.random(dice, cases.RULE_SETS["classic rules"], size)
  rules.gravity = dice:pick { "none", "down" }
  return tools.baseline(grid, rules.border == "closed", rules.gravity == "down"), reference.new(grid, rules)
end

describe("the baseline", function()
  it("links what the reference links", function()
    trials.run("baseline links", 60, function(dice)
      local baseline, position = random_pair(dice, { 4, 5, copies = 8 })
      for _ = 1, 60 do
        local move = { dice:int(0, 4), dice:int(1, 6), dice:int(1, 4), dice:int(1, 5) }
        local linked = baseline:can_link(move[1], move[2], move[3], move[4])
        expect.same(reference.route(position, move) ~= nil, linked, position, "the link", move)
      end
    end)
  end)

  it("solves what the reference solves", function()
    trials.run("baseline solver", 400, function(dice)
      local baseline, position = random_pair(dice, { 5, 2, holes = 0, copies = dice:pick { 2, 4 } })
      expect.same(reference.solvable(position), baseline:solve(60) == "solvable", position, "solvable")
    end)
  end)

  it(
    "wins two random games in three of AAB / ABA",
    function() assert.near(2000, tools.baseline({ { 1, 1, 2 }, { 1, 2, 1 } }):playouts(3000, 1), 120) end
  )

  it("refuses a board that it has no room for", function()
    assert.error_matches(function() tools.baseline { { 1, 1, 1, 1, 1, 1, 1, 1, 1 } } end, "8 copies")
    assert.error_matches(function()
      tools.baseline(cases.grid(33, 1, function() return 0 end))
    end, "32 cells")
  end)
end)
