local cases = require "spec.support.cases"
local cells = require "lianlian.board.cells"
local expect = require "spec.support.expect"
local ll = require "lianlian"
local mutation = require "spec.support.mutation"
local text = require "lianlian.text"
local trials = require "spec.support.trials"

local function refusal(source) return (select(2, ll.parse_board(source))) end

local function everything(board) return { board:grid(), board:rules(), board:faces(), board:hash() } end

local function assert_reads_back(board)
  local printed = tostring(board)
  assert(expect.equal(everything(board), everything(ll.board(printed))), printed)
  assert(text.printable(printed, true) == printed, printed)
end

describe("board text", function()
  it("has a character a cell, or spaces between cells", function()
    assert.same({ { 1, 2 }, { 2, 1 } }, ll.board("AB\nBA"):grid())
    assert.same({ { 1, 2 }, { 2, 1 } }, ll.board("12\n21"):grid())
    assert.same({ { 12, 0, -1, -2 } }, ll.board("12 0 -1 -2"):grid())
    assert.same({ { 1, 0, -1, -2 } }, ll.board("👨‍👩‍👧.#@"):grid())
  end)

  it("numbers names in byte order, around the kinds that are written as numbers", function()
    assert.same({ "Z", "a", "狗", "猫" }, ll.board("猫 狗\na Z"):faces())
    assert.same({ { 3, 2, 1 } }, ll.board("B2A"):grid())
  end)

  it(
    "takes the numbers of names from the faces given",
    function() assert.same({ { 7, 1 } }, ll.board("AB", nil, { [7] = "A" }):grid()) end
  )

  it("freezes the tile after a star", function()
    assert.same({ { 1, 1, 2 }, ice = { { 0, 1, 0 } } }, ll.board("A*AB"):grid())
    assert.same({ { 12, 12 }, ice = { { 1, 0 } } }, ll.board("*12 12"):grid())
  end)

  it("takes a 0 among names for a tile only if dots mark the empty cells", function()
    assert.matches("^line 1, cell 2: 0 among names is ambiguous", refusal "A0\n0A")
    assert.same({ "0", "A" }, ll.board("A0.\n0A."):faces())
    assert.same({ { 1, 0, 0 } }, ll.board("10."):grid())
  end)

  it("reads the same however it was saved", function()
    for _, source in ipairs {
      "\239\187\191A B\r\nB A\r\n",
      "A\tB\rB\tA",
      "\n\n  AB  \n\n  BA\t\n\n",
      "A\194\160B\nB\227\128\128A",
      "\255\254A\0B\0\r\0\n\0B\0A\0",
    } do
      assert.same({ { 1, 2 }, { 2, 1 } }, ll.board(source):grid())
    end
  end)

  it("is printed with a header and aligned columns", function()
    local printed = "rows=2 cols=3 border=closed turns=2 gravity=none\n 猫   .  🐱\n*猫   #   a"
    assert.equal(printed, tostring(ll.board("猫.🐱\n*猫#a", { border = "closed" })))
  end)

  it("has rules in its header, which the caller's override one by one", function()
    local rules = ll.board("preset=hdu turns=inf gravity=apart\nAA", { gravity = "up" }):rules()
    assert.same({ "closed", math.huge, "up" }, { rules.border, rules.turns, rules.gravity })
  end)

  it("keeps a single column of long kinds", function() assert_reads_back(ll.board { { 12 }, { 21 } }) end)

  it("reads back as the same board, under every rule and with any faces", function()
    local faces = {
      "A",
      "A",
      "猫",
      "ice cream",
      "",
      "0",
      "12",
      ".",
      "*A",
      "A/B",
      "<",
      "~",
      'q"\\',
      "a,b:c=d",
      "\27\n1",
      "\255",
      "\194\160",
    }
    trials.run("board text", 400, function(dice)
      local grid, rules = cases.random(dice, dice:pick(cases.RULE_SETS), { dice:int(1, 5), dice:int(1, 5) })
      local names = {}
      for _ = 1, dice:int(0, 8) do
        names[dice:int(1, 8)] = dice:pick(faces)
      end
      assert_reads_back(ll.board(grid, rules, names))
    end)
  end)

  for source, message in pairs {
    ["AB\n\nABC"] = "line 3: this row has 3 cells, but line 1 has 2",
    [" \n"] = "there are no cells",
    ["A, B C"] = 'line 1, cell 1: "A," is not a cell',
    ["A?"] = "line 1, cell 2: ? is a slot",
    ["A *#"] = "line 1, cell 2: expected a tile after the *",
    ["1 -3"] = "line 1, cell 2: expected a kind up to 2147483647",
    ["1 2147483648"] = "line 1, cell 2: expected a kind up to 2147483647",
    ["AA\n\195\168\185"] = "line 2: this is not UTF-8",
    ["rows=3 cols=2\nAB\nBA"] = "the header says rows=3, but the board has 2",
    ["gravty=up\nAA"] = 'line 1: unknown header key "gravty" (did you mean "gravity"?)',
    ["gravity=dwon\nAA"] = 'line 1: gravity: unknown "dwon" (did you mean "down"?)',
    ["gravity=up:1-1\nAA"] = "line 1: gravity: expected DIRECTION:ROWS:COLUMNS",
    ["turns=1 turns=2\nAA"] = "line 1: turns: given twice",
    [("A"):rep(4097)] = "line 1: a row has at most 4096 cells",
    [("A\n"):rep(4097)] = "a board has at most 4096 rows",
    [("A"):rep(2 ^ 20 + 1)] = "line 1: a row is at most 1 MB long",
  } do
    it("is refused with: " .. message, function() assert.equal(message, refusal(source):sub(1, #message)) end)
  end

  it("is either refused in printable words or reads back, however it is damaged", function()
    local samples = {
      "AB\nBA",
      "1 0 -1\n*2 2 1",
      'rows=2 cols=2 turns=inf gravity=up:1-2:1-1 pairs="a b":猫 faces=3:"a b",5:猫\n"a b" *猫\n@ #',
      "preset=hdu ice=falling neighbours=false classes=A:B seed=7\nA B .",
    }
    local words = { '"', "\\", "*", ":", ",", "=", "-", ".", "#", "A", "7", " slides=true", " faces=1:A", "\\010" }
    mutation.run("board text", 3000, samples, words, function(source)
      local board, message = ll.parse_board(source)
      if board then return assert_reads_back(board) end
      assert(text.printable(message) == message and not message:find "%.lua:", message)
    end)
  end)
end)

describe("the cells of a layout", function()
  local rows = require "lianlian.board.rows"
  local function split(source, options) return rows.split(rows.lines(source), options or {}) end

  it("are split with their lines, whatever their symbols", function()
    assert.same({ { "?", "*?", "+", line = 2 } }, split "\n?*?+")
    assert.same({ { "*", "?", line = 1 } }, split("*?", { legend = { ["*"] = "#" } }))
    assert.same({ { '"a b"', '"', "c", line = 1 } }, split '"a b" " c')
    assert.same({ { "**?", "~?", "&A", line = 1 } }, split "**?~?&A")
    assert.same({ "slot", nil, cells.COVERS["*"] }, { cells.read "*?" })
  end)
end)
