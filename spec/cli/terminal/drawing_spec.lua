local Canvas = require "lianlian.tools.terminal.canvas"
local Geometry = require "lianlian.tools.terminal.geometry"
local View = require "lianlian.tools.terminal.view"
local games = require "spec.support.games"
local keys = require "lianlian.tools.terminal.keys"
local text = require "lianlian.text"
local themes = require "lianlian.tools.terminal.themes"

local function screen(view, width, height) return table.concat(view:draw(width or 40, height or 8):lines(), "\n") end

describe("a canvas", function()
  it("gives a wide character two columns, and never shows half of one", function()
    local canvas = Canvas.new(7, 1)
    assert.equal(9, canvas:put(1, 1, "猫狗鸟鱼"))
    assert.same({ "猫狗鸟" }, canvas:lines())
    canvas:put(2, 1, "ab")
    assert.same({ " ab 鸟" }, canvas:lines())
  end)

  it("lets no control character through, and ends each style", function()
    local canvas = Canvas.new(9, 1)
    canvas:put(1, 1, "\27[2J\7", "1")
    assert.same({ "\27[0;1m?[2J?\27[0m" }, canvas:lines())
  end)
end)

describe("a board's geometry", function()
  it("finds the cell under every column of every tile, at each size", function()
    for _, room in ipairs { { 200, 60 }, { 80, 20 }, { 80, 10 }, { 60, 10 }, { 40, 10 } } do
      local geometry, fits = Geometry.fit(
        { rows = 8, cols = 18 },
        1,
        { width = room[1], height = room[2], top = 2 },
        true
      )
      assert.is_true(fits)
      for _, cell in ipairs { { 1, 1 }, { 4, 7 }, { 8, 18 } } do
        local x, y = geometry:corner(cell[1], cell[2])
        assert.same({ cell, cell }, { { geometry:cell(x, y) }, { geometry:cell(x + geometry.body - 1, y) } })
      end
    end
  end)
end)

describe("a view", function()
  it("draws a hint's path round the outside, with wide faces aligned", function()
    local game = games.on("猫 B 猫 / B # @", { hints = 2, time = 61 })
    game:hint()
    assert.equal(
      table.concat({
        " Test            Goal: clear the board.",
        " Score 0  Tiles 4  Time left 1:01  Hints",
        "              +---------+",
        "             <猫>  B   <猫>",
        "              B   ####  @",
        "",
        "         Goal: clear the board.",
        "",
      }, "\n"),
      screen(View.new(game, themes.PLAIN))
    )
  end)

  it("shows the board as it is once the match has been shown", function()
    local game = games.on "AABB"
    local view = View.new(game, themes.PLAIN)
    view:follow(game:play(1, 1, 1, 2))
    view:advance(0.1)
    assert.matches("%[A%]%-%[A%]  B   B", screen(view))
    view:advance(1)
    assert.matches("%.   %.   B   B", screen(view))
  end)

  it(
    "says so when the window is too small",
    function()
      assert.matches("too small.*needs 40 by 8,.*is 39 by 8", screen(View.new(games.on "AB / AB", themes.PLAIN), 39))
    end
  )

  it("keeps within the window in colour, whatever a level says", function()
    local game = games.on "AA"
    local view = View.new(game, themes.for_terminal(true))
    view.news = ("\27]0;x\7猫"):rep(50)
    for _, line in ipairs(view:draw(41, 12):lines()) do
      line = line:gsub("\27%[[%d;]*m", "")
      assert.is_true(text.width(line) <= 41 and not line:find "%c")
    end
  end)
end)

describe("a terminal's input", function()
  local function names(bytes, settled)
    local inputs, rest = keys.read(bytes, settled)
    for i, input in ipairs(inputs) do
      inputs[i] = input.key
    end
    return table.concat(inputs, ","), rest
  end

  it(
    "is read as keys",
    function() assert.equal("h,up,left,enter,space,interrupt", (names "H\27[A\27OD\r \3\27[15~猫")) end
  )

  it(
    "has a click for a press and none for the release",
    function() assert.same({ { key = "click", x = 120, y = 7 } }, (keys.read "\27[<0;120;7M\27[<0;120;7m")) end
  )

  it("waits for the rest of a sequence, and then takes an escape for the key", function()
    assert.same({ "a", "\27[<0;1" }, { names "a\27[<0;1" })
    assert.same({ "", "\27" }, { names "\27" })
    assert.same({ "escape", "" }, { names("\27", true) })
  end)
end)
