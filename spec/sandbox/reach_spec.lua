local influence = require "lianlian.level.influence"
local levels = require "spec.support.levels"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"
local sandbox = require "lianlian.sandbox"

local function level_with(hook)
  local source = "local function helper(game) game:win() end\nlocal M = {}\nfunction M:method() self:win() end\n"
    .. "return { layout = 'AABB', generate = { guarantee = 'none' }, flow = { time = 9, hooks = { match = %s } } }"
  return levels.parse(source:format(hook))
end

describe("what a hook's text shows that it can do", function()
  for hook, effects in pairs {
    ["function() end"] = "",
    ["function(g, m) g.data.n = g.rng:int(9) g:say(m.face) g:add_score(1) g:grant 'hints' end"] = "",
    ["function(game) game:add_time(1.5) end"] = "",
    ["function(game) local t = {} t.game = 'game:win()' end"] = "",
    ["function(game) game:add_time(1) game:add_time(-1) end"] = "harms",
    ["function(game) game:add_time(1 - 2) end"] = "harms",
    ["function(game) game:lose() end"] = "harms",
    ["function(game) game:take {} end"] = "helps",
    ["function(game) return 'x' .. game:take {} end"] = "helps",
    ["function(game) helper(game) end"] = "harms helps",
    ["function(game) game['wi' .. 'n'](game) end"] = "harms helps",
    ["function(game) local t = { game } t[1]:win() end"] = "harms helps",
    ["function(...) (...):win() end"] = "harms helps",
    ["M.method"] = "harms helps",
    ["helper, stuck = function() end"] = "helps",
    ["function() end, loss = function(g) g:revive() end"] = "helps",
  } do
    it(hook, function() assert.equal(effects, table.concat(plain.keys(influence.of(level_with(hook).flow)), " ")) end)
  end

  it("is anything, for a host's function", function()
    assert.is_true(
      influence.of(levels.new({ layout = "AA", flow = { hooks = { match = function() end } } }).flow).helps
    )
  end)
end)

describe("a hook that is tried without a budget", function()
  it("has no loop, joins no strings, and calls only its game", function()
    for hook, is_brief in pairs {
      ["function(game, m) if (m.left > 2) and not (m.turns == 1) then game:lose 'x' end end"] = true,
      ["function(game) game:take { { row = 1, col = 1 } } end"] = true,
      ["function() while true do end end"] = false,
      ["function() helper() end"] = false,
      ["function() helper {} end"] = false,
      ["function() helper [[]] end"] = false,
      ["function() (helper) 'x' end"] = false,
      ["function() M.game:method() end"] = false,
      ["function(game) M.game:method() end"] = false,
      ["function(game) game.data.s = game.data.s .. game.data.s end"] = false,
    } do
      assert.equal(is_brief, sandbox.reach(level_with(hook).flow.hooks.match).is_brief, hook)
    end
  end)

  it("is not one that runs for ever", function()
    local game = ll.game(level_with "function(game) local x = 'x' while true do x = x .. x game:lose() end end")
    assert.matches("too much memory", select(2, game:solve()))
  end)
end)
