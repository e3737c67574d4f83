local View = require "lianlian.tools.terminal.view"
local catalogue = require "lianlian.tools.terminal.catalogue"
local help = require "lianlian.tools.terminal.help"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"
local themes = require "lianlian.tools.terminal.themes"

local COLOUR = plain.merge(themes.for_terminal(true), { blocks = true, signs = themes.PLAIN.signs })

local function game_on(layout, rules, flow)
  local level = { name = "Test", layout = layout, rules = rules, flow = flow, generate = { guarantee = "none" } }
  return assert(ll.game(assert(ll.level.new(level))))
end

local function screen(view, width, height) return table.concat(view:draw(width or 80, height or 24):lines(), "\n") end

local function unstyled(view, ...) return (screen(view, ...):gsub("\27%[[%d;]*m", "")) end

local function shows(shown, ...)
  for _, part in ipairs { ... } do
    assert.matches(part, shown, 1, true)
  end
end

describe("a view of a board's mechanics", function()
  it("has signs beside the tiles without colour, and a key to them", function()
    local rules = { powers = { K = { opens = 2 }, R = { takes = "row" } } }
    local game = game_on("***A *A &&B B/C/C\nK K R R\n.<D<D F F .", rules, { fuses = { F = 4 } })
    local shown = screen(View.new(game, themes.PLAIN))
    shows(shown, "A***", "A* ", "B&K", "B+2", "K=", "R-", ".:2", "F!4", "Fuse F 4 moves")
    shows(shown, "R- clears its row", "&K locked until", "** coats of ice", "+2 a pile", ":2 a queue", "F! clear these")
  end)

  it("has them under the tiles in colour, among a belt's arrows", function()
    local game = game_on("K K &A\nA B B", { powers = { K = { opens = 1 } }, belts = ". > v\n. ^ <" })
    assert.matches("K +K +A[^\n]*\n += +>>=>> v&Kvv\n.*%^%^%^%^%^ <<<<<", unstyled(View.new(game, COLOUR)))
  end)

  it("keeps a belt where it is as tiles move and leave", function()
    local game = game_on("A A .\nB B .", { belts = ". . .\n> > >" })
    local view = View.new(game, themes.PLAIN)
    view:follow(game:play(1, 1, 1, 2))
    view:advance(9)
    assert.matches("%.> +B> +B>", screen(view))
  end)

  it("fills a rocket's row as it goes off", function()
    local game = game_on("R R . A\nA B B .", { powers = { R = { takes = "row" } } })
    local view = View.new(game, themes.PLAIN)
    view:follow(game:play(1, 1, 1, 2))
    view:advance(0.25)
    assert.matches("%%%%%%%% %%A %%.*\n +%%A %%.*2 more tiles cleared", screen(view))
  end)

  it("fits a mixture on 18 by 8 into 80 by 24, and leaves the rest of the key to the help", function()
    local rows, belts = { "***10/11/11 10 &12/13/13 12 K K ~14 14" .. (" 15"):rep(10) }, { "> > > >" .. (" ."):rep(14) }
    for row = 2, 8 do
      rows[row], belts[row] = ("16 "):rep(18), (". "):rep(18)
    end
    local game =
      game_on(table.concat(rows, "\n"), { powers = { K = { opens = 1 } }, belts = table.concat(belts, "\n") })
    for _, theme in ipairs { COLOUR, themes.PLAIN } do
      local view = View.new(game, theme)
      shows(unstyled(view), "10>", "*3+2", "12>", "&K+2", "(? more)")
      shows(table.concat(help.lines(game, view.tags:lines(78))), "a belt")
    end
  end)

  it("draws the same, frame by frame, whatever is face down or waiting", function()
    local function frames(secrets, theme)
      local game, shown = game_on("1 1 2 . .\n. . . . .\n" .. secrets, { powers = { [1] = { takes = "row" } } }), {}
      local view = View.new(game, theme)
      view:follow(game:play(1, 1, 1, 2))
      for i = 1, 12 do
        shown[i] = screen(view)
        view:advance(0.03)
      end
      return shown
    end
    for _, theme in ipairs { COLOUR, themes.PLAIN } do
      assert.same(frames("~2 . ~1 ~1 3/3/4/4", theme), frames("~2 . ~1000 ~1000 3/3/99/99", theme))
    end
  end)

  it("keeps a face-down tile's back up while a rocket takes it", function()
    local game = game_on("R R A\n. . .\n~A . .\n. . .\nB B .", { powers = { R = { takes = "row" } } })
    local view = View.new(game, themes.PLAIN)
    view:follow(game:play(1, 1, 1, 2))
    view:advance(0.25)
    shows(screen(view), "%~ %")
  end)

  it("holds every lesson within the window to its end, through undo and shuffle", function()
    local lessons = 0
    for _, pack in ipairs(catalogue.shipped()) do
      if pack.source:find "^mechanics/" then
        local game = assert(ll.game(pack.levels[1], { seed = 2 }))
        local view = View.new(game, COLOUR)
        for step = 1, 40 do
          view:follow((step == 3 and game:undo() or step == 5 and game:shuffle() or game:play_hint()) or {})
          view:advance(0.04 * (step % 12))
          view:draw(80, 24)
          assert.is_truthy(view.geometry)
        end
        lessons = lessons + 1
        assert.are_not.equal("playing", game:status(), pack.source)
      end
    end
    assert.equal(11, lessons)
  end)
end)
