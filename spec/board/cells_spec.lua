local imports = require "spec.support.imports"
local levels = require "spec.support.levels"
local ll = require "lianlian"

describe("board text, a layout and an import read the same cells", function()
  for text, clean in pairs {
    ["A\tB\t\nB\t\tA"] = "A B .\nB . A",
    ["\t\tA\tB\t\n\t\tB\t\tA\n\t"] = "A B .\nB . A",
    ["A\tA\n\t\nB\tB\n\tC\nC\t"] = "A A\n. .\nB B\n. C\nC .",
    ["\tA\tB\t\n\tB\tA\t"] = "A B\nB A",
    ["A\t\tB\nB\tA"] = "A B\nB A",
    ['"A"\t"B"\t""\n"B"\t""\t"A"'] = "A B .\nB . A",
    ["A，B\nB，A"] = "A B\nB A",
    ["A, ,B\nB,A,"] = "A . B\nB A .",
    ["A ＃ 。 ＠\nA ＊B B ．"] = "A # . @\nA *B B .",
    ["A＃＊B\nA．B"] = "A # *B\nA . B",
  } do
    it(("%q"):format(text):gsub("\n", "n"), function()
      local function dealt(layout)
        return tostring(levels.deal({ layout = layout, generate = { guarantee = "none" } }, 1))
      end
      local wanted = tostring(ll.board(clean))
      assert.equal(wanted, tostring(ll.board(text)))
      assert.equal(wanted, dealt(text))
      assert.equal(wanted, dealt(imports.data(text).layout))
    end)
  end
end)

describe("a cell", function()
  it("may be a full-width slot, unless the legend gives that another meaning", function()
    assert.equal(levels.new({ layout = "? ? #" }):fingerprint(), levels.new({ layout = "？ ？ ＃" }):fingerprint())
    assert.equal(-2, levels.deal({ layout = "AA＃", legend = { ["＃"] = "@" } }, 1):get(1, 3))
  end)

  it("keeps a face that looks like a symbol, written and read back", function()
    local board = ll.board({ { 1, 2, 3, 4 } }, nil, { "？", "你好，世界", "１", "！" })
    assert.same(board:faces(), ll.board(tostring(board)):faces())
  end)

  it(
    "with a space between tabs is refused, not cut in two",
    function()
      assert.matches('line 1: "ice cream" stands between tabs', (select(2, ll.parse_board "ice cream\t\ncat\tdog")))
    end
  )
end)

describe("a level's text", function()
  it("may list its faces with commas", function()
    for faces, first in pairs { ["pear,apple,plum,fig"] = "apple", ["猫，狗、鱼, 鸟"] = "狗", ["+,-;"] = "+" } do
      local board = levels.deal({ layout = { rows = 4, cols = 4 }, tiles = { faces = faces } }, 1)
      assert.same({ 4, first }, { #board:faces(), board:face(1) })
    end
  end)

  it("must be UTF-8, except in comments", function()
    assert.matches("line 2: .*UTF%-8", (select(2, ll.level.parse 'return { layout = "AA",\nname = "\205\165\212" }')))
    assert.matches("line 1: .*UTF%-8", (select(2, ll.level.parse '{ "layout": "AA", "name": "\205\165\212" }')))
    assert.truthy(ll.level.parse 'return { layout = "AA" } -- \205\165\212')
  end)

  it("may not give a name twice in JSON", function()
    local source = '{ "layout": "AA", "rules": { "turns": 1 },\n"meta": { "turns": "rules" }, "rules": {} }'
    assert.matches('line 2: "rules" is there twice', (select(2, ll.level.parse(source))))
  end)
end)
