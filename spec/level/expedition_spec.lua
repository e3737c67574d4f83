local ll = require "lianlian"

local function any(list, holds)
  for _, item in pairs(list or {}) do
    if holds(item) then return true end
  end
  return false
end

local function covers(layer, least)
  return any(layer, function(row)
    return any(row, function(marks) return marks >= least end)
  end)
end

local function waits(grid, form)
  return any(grid.waiting, function(waiting) return waiting.form == form end)
end

local function has_power(rules, effect)
  return any(rules.powers, function(power) return power[effect] end)
end

local function is_diagonal(gravity)
  if type(gravity) == "string" then return gravity:find "^%a+%-left$" or gravity:find "^%a+%-right$" end
  return any(gravity, function(region) return is_diagonal(region.to) end)
end

-- Whether a level has each mechanic, read from a deal.
local function mechanics(level)
  local board = assert(level:deal(1))
  local grid, rules = board:grid(), board:rules()
  return {
    ["thick ice"] = covers(grid.ice, 2),
    ["face-down"] = covers(grid.hidden, 1),
    locks = covers(grid.locks, 1),
    piles = waits(grid, "pile"),
    refill = waits(grid, "queue"),
    rocket = has_power(rules, "takes"),
    hammer = has_power(rules, "breaks"),
    conveyor = rules.belts,
    diagonal = is_diagonal(rules.gravity),
    collect = level.flow.goal.collect,
    fuse = level.flow.fuses,
  }
end

describe("the expedition", function()
  local levels = assert(ll.level.load_pack "expedition").levels

  it("has forty levels", function() assert.equal(40, #levels) end)

  it("deals games that their solutions win with no shuffle", function()
    for _, level in ipairs(levels) do
      local _, facts = assert(level:deal(1))
      local game = assert(ll.game(level, { seed = 1 }))
      for _, move in ipairs(facts.solution) do
        assert(game:play(move))
      end
      assert.same({ "won", 0 }, { game:status(), game:state().used.shuffles }, level.name)
    end
  end)

  it("brings in each mechanic in a level that has no other", function()
    local seen, lessons = {}, {}
    for _, level in ipairs(levels) do
      local names, is_lesson = {}, false
      for name, is_used in pairs(mechanics(level)) do
        if is_used then
          names[#names + 1], is_lesson = name, is_lesson or not seen[name]
          seen[name] = true
        end
      end
      if is_lesson then lessons[#lessons + 1] = table.concat(names, " with ") end
    end
    assert.equal(
      "thick ice, face-down, conveyor, rocket, hammer, diagonal, locks, piles, refill, collect, fuse",
      table.concat(lessons, ", ")
    )
  end)
end)
