local levels = require "spec.support.levels"

local SOURCE = [[
local bonus = 5
limit = 3
local function reward(game) game:add_score(bonus) end
return { name = "One", meta = { a = 1 }, layout = "A ? ? A", tiles = { copies = 2 }, rules = { turns = 2 },
  flow = { time = 60, scoring = ll.scoring.combo { step = 2 }, hooks = { match = function(game)
    if game.data.count == limit then reward(game) end -- end "of" it
    return "end"
  end } } }
]]

local function after(old, new)
  local first, last = SOURCE:find(old, 1, true)
  return levels.parse(SOURCE:sub(1, first - 1) .. new .. SOURCE:sub(last + 1)):fingerprint()
end

describe("a level's fingerprint", function()
  local original = levels.parse(SOURCE):fingerprint()

  it("is the same on every Lua, as is the one that release 1.0.0 stored", function()
    assert.equal("fd5ad14819acf061", original)
    assert.equal("fe97ce73e62750a9", require("lianlian.level.object").first_fingerprint(levels.parse(SOURCE)))
  end)

  local function hooked(prelude, hooks)
    return levels
      .parse(("%s\nreturn { layout = 'AA', flow = { hooks = { %s } } }"):format(prelude, hooks))
      :fingerprint()
  end

  it("stays when variables are renamed, or a line is broken between two hooks", function()
    local hooks = "win = function(game) local n = bonus game:emit('n', { n = n }) end, loss = function() return 1 end"
    local before = hooked("local bonus = 5", hooks)
    assert.equal(before, hooked("local bonus = 5", (hooks:gsub("end, ", "end,\n"))))
    local renamed = "win = function(g) local m = extra g:emit('n', { n = m }) end, loss = function() return 1 end"
    assert.equal(before, hooked("local extra = 5", renamed))
    assert.not_equal(before, hooked("local extra = 5", (renamed:gsub("n = m", "m = m"))))
  end)

  local CAPTURED = {
    { "local x = math.min", "local x = math.max" },
    { "local x = ll.shape.ring", "local x = ll.shape.frame" },
    { "local x = { ll.board 'AB' }", "local x = { ll.board 'BA' }" },
    { "local x = ll.rng(1)", "local x = ll.rng(2)" },
    { "local x = math", "local x = math math.abs = math.floor" },
    {
      "local a, x = function() return 1 end, function() return 2 end",
      "local x, a = function() return 1 end, function() return 2 end",
    },
    _VERSION >= "Lua 5.4" and { "local x <const> =\n1", "local x <const> =\n2" } or nil,
  }
  for _, pair in ipairs(CAPTURED) do
    it("tells what a hook has captured: " .. pair[2], function()
      local hook = "win = function() return 'a' .. x end"
      assert.equal(hooked(pair[1], hook), hooked(pair[1], hook))
      assert.not_equal(hooked(pair[1], hook), hooked(pair[2], hook))
    end)
  end

  for old, new in pairs {
    ['"One"'] = '"Two", description = "More"',
    ["a = 1"] = "a = 2",
    ["A ? ? A"] = "A??A",
    ["turns = 2"] = "",
    ['-- end "of" it'] = "\n\n --[==[ ]] ]==]",
  } do
    it("stays when " .. old .. " changes", function() assert.equal(original, after(old, new)) end)
  end

  for old, new in pairs {
    ["A ? ? A"] = "? A A ?",
    ["turns = 2"] = "turns = 3",
    ["time = 60"] = "time = 61",
    ["step = 2"] = "step = 3",
    ["bonus = 5"] = "bonus = 6",
    ["limit = 3"] = "limit = 4",
    ["add_score"] = "add_time",
    ['return "end"'] = 'return "end "',
    ["tiles = {"] = "generate = { guarantee = 'move' }, tiles = {",
  } do
    it("changes with " .. old, function() assert.not_equal(original, after(old, new)) end)
  end

  it(
    "tells a fixed tile from a slot that holds the same",
    function()
      assert.not_equal(levels.new({ layout = "11??" }):fingerprint(), levels.new({ layout = "????" }):fingerprint())
    end
  )

  it("follows the tiles of a layout that a function draws", function()
    local level = levels.parse "return { layout = function() return '????' end }"
    assert.not_equal(level:fingerprint(), level:with({ ["tiles.copies"] = 2 }):fingerprint())
  end)

  it("copes with functions that call each other, and with state that changes", function()
    local level = levels.parse [[
      local calls, odd = 0, nil
      local function even(n) calls = calls + 1 return n == 0 or odd(n - 1) end
      function odd(n) return n > 0 and even(n - 1) end
      return { layout = "??", generate = { accept = function() return even(4) end } }]]
    local before = level:fingerprint()
    assert(level:deal(1))
    assert.equal(before, level:fingerprint())
  end)
end)
