local levels = require "spec.support.levels"
local ll = require "lianlian"

local function outline(layout, legend) return levels.outline((levels.deal { layout = layout, legend = legend })) end

describe("a layout", function()
  it("means the same as text, lines, symbols or a grid", function()
    for _, layout in ipairs {
      ". ? ? #\n@ ? *? .",
      ".??#\n@?*?.",
      "\239\187\191\r\n  .\t? ?  # \r\n\r\n@ ? *? .\r\n",
      { ". ? ? #", "@ ? *? ." },
      { { ".", "?", "?", "#" }, { "@", "?", "*?", "." } },
      { { 0, "?", "?", -1 }, { -2, "?", "?", 0 }, ice = { { 0, 0, 0, 0 }, { 0, 0, 1, 0 } } },
    } do
      assert.equal(".??#/@?*.", outline(layout))
    end
  end)

  it("may be a size", function() assert.equal("???/???", outline { rows = 2, cols = 3 }) end)

  it("may be a board, whose tiles are then fixed", function()
    local board = ll.board '猫 *猫 #\n"a b" "a b" @'
    assert.equal(
      tostring(ll.board(board)),
      tostring((levels.deal { layout = board, generate = { guarantee = "move" } }))
    )
  end)

  it("may be a function, which draws from the seed", function()
    local level = levels.new { layout = function(rng) return { rows = 2, cols = rng:int(1, 1000) } end }
    assert.equal(level:deal(5):hash(), level:deal(5):hash())
    assert.not_equal(level:deal(5):count(), level:deal(6):count())
  end)

  it("keeps fixed tiles in place, as extras", function()
    for seed = 1, 20 do
      local board = levels.deal({ layout = "? ? ? ?\nB A A B" }, seed)
      assert.same({ 2, 1, 1, 2 }, board:grid()[2])
      assert.same({ A = 2, B = 2, ["3"] = 4 }, levels.census(board))
    end
  end)

  it("reads a numeral as that kind, and numbers faces around it", function()
    assert.same({ { 1, 1, 2, 2, 7, 7 } }, levels.deal({ layout = "1 1 A A 7 7" }):grid())
    assert.same({ ["1"] = 6 }, levels.census(levels.deal { layout = "1 ? ? ? ? 1" }))
  end)

  it("reads 0 as board text does", function()
    assert.equal(".??.", outline "0??0")
    assert.same({ A = 2, ["0"] = 2 }, levels.census(levels.deal { layout = "AA.00" }))
    levels.refuses({ layout = "AA00" }, "a 0 among letters is ambiguous")
  end)

  it("takes other symbols from a legend", function()
    assert.equal(".??*?#", outline("-oo*ooX", { ["-"] = ".", o = "?", X = "#" }))
    assert.equal("??.#", outline({ { 0, 0, -1, 9 } }, { [0] = "?", [-1] = ".", [9] = -1 }))
    assert.equal("#??", outline("*??", { ["*"] = "#" }))
    assert.same({ ["猫"] = 2 }, levels.census(levels.deal { layout = "cc", legend = { c = "猫" } }))
  end)

  for words, definition in pairs {
    ["layout: is missing"] = {},
    ["layout: row 3: this row has 1 cell, but row 1 has 2"] = { layout = "\n??\n\n??\n?" },
    ["layout: row 2: this row has 1 cells, but row 1 has 2"] = { layout = { { "?", "?" }, { "?" } } },
    ["layout: row 1, column 2: expected a symbol"] = { layout = { { "?", 1.5 } } },
    ['layout: row 2, column 1: "-" is not a cell'] = { layout = "??\n-." },
    ["layout: there are 9 slots, an odd number"] = { layout = { rows = 3, cols = 3 } },
    ['layout: there are 3 of "A", an odd number'] = { layout = "A A A ? ?" },
    ["layout: there is no slot"] = { layout = ".#" },
    ['layout: unknown key "colls" (did you mean "cols"?)'] = { layout = { rows = 2, colls = 2 } },
    ["layout: a size needs both"] = { layout = { rows = 2 } },
    ["layout.rows: expected a whole number from 1 to 4096, got 2.5"] = { layout = { rows = 2.5, cols = 2 } },
    ["4096 rows of 4096 cells are too many"] = { layout = { rows = 4096, cols = 4096 } },
    ["layout.thickness: only"] = { layout = { rows = 2, cols = 2, thickness = 1 } },
    ["layout: expected drawn text"] = { layout = 8 },
    ["layout: expected drawn text, a size such as { rows = 8, cols = 18 }, or a list of rows, got nil"] = {
      layout = function() end,
    },
    ['legend["x"]: "wall!" is not a cell'] = { layout = "??", legend = { x = "wall!" } },
  } do
    it("is refused with: " .. words, function() levels.refuses(definition, words) end)
  end
end)

describe("a shape", function()
  it("is drawn by name or by a helper", function()
    assert.equal("..??../.????./??????/??????/.????./..??..", outline(ll.shape.diamond(6, 6)))
    assert.equal("?????/?...?/?...?/?????", outline(ll.shape.frame(4, 5, 1)))
    assert.equal(".????./??..??/?....?/?....?/??..??/.????.", outline(ll.shape.ring(6, 6, 1)))
    assert.equal(outline(ll.shape.ring(8, 9)), outline { shape = "ring", rows = 8, cols = 9 })
  end)

  it("always has an even number of slots", function()
    for _, shape in ipairs { "rectangle", "diamond", "ring", "frame" } do
      for rows = 2, 9 do
        for cols = 3, 9 do
          assert(ll.level.new { layout = { shape = shape, rows = rows, cols = cols } })
        end
      end
    end
  end)

  it("is mirrored to the right, down or both", function()
    assert.equal("?##?/.??.", outline(ll.shape.mirror "?#\n.?"))
    assert.equal("?#/.?/.?/?#", outline(ll.shape.mirror("?#\n.?", "down")))
    assert.equal("?##?/?##?", outline(ll.shape.mirror("?#", "both")))
  end)

  it("has obstacles scattered over its slots only", function()
    local seen = {}
    for seed = 1, 10 do
      local rows = ll.shape.scatter("A???????A", ll.rng(seed), { walls = 1, stones = 2, holes = 1, ice = 1 })
      seen[table.concat(rows[1])] = true
      assert.same({ "A", "A" }, { rows[1][1], rows[1][9] })
      table.sort(rows[1], require("lianlian.data.plain").bytes_before)
      assert.equal("#*?.??@@AA", table.concat(rows[1]))
    end
    assert.is_true(#require("lianlian.data.plain").keys(seen) >= 9)
  end)

  it("names a wrong argument at the caller's line", function()
    levels.refuses("\nreturn ll.shape.ring(8, 'x')", "maze.lua: shape.ring: size.cols: expected a whole number")
    levels.refuses("\nlocal s = ll.shape.mirror('??', 'up')", 'maze.lua:2: shape.mirror: way: unknown "up"')
    assert.error_matches(function() ll.shape.scatter("??", ll.rng(1), { walls = 3 }) end, "only 2 slots left")
    assert.error_matches(function() ll.shape.scatter("??", { walls = 1 }) end, "rng: expected")
  end)
end)
