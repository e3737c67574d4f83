local imports = require "spec.support.imports"

local layout, refusal = imports.layout, imports.refusal

local CODES = { legend = "0=.,1=?,9=#" }
local CSV = { legend = "0=.,1=?,9=#", file = "board.csv" }
local GARDEN = "? ? . ? / ? # ? ? / . ? ? ? / ? . . ."

local function utf16(ascii) return "\255\254" .. ascii:gsub(".", "%0\0") end

describe("importing a text grid", function()
  local clean = "1 1 0 1\n1 9 1 1\n0 1 1 1\n1 0 0 0\n"

  it("draws the layout for a person to edit", function()
    local _, notes, written = imports.data("1 0\n9 1\n", CODES)
    assert.equal("return {\n  layout = [[\n    ? .\n    # ?\n  ]],\n}\n", written)
    assert.equal("", notes)
  end)

  for name, saved in pairs {
    ["a byte-order mark"] = "\239\187\191" .. clean,
    ["CRLF"] = clean:gsub("\n", "\r\n"),
    ["UTF-16"] = utf16(clean),
    ["tabs"] = clean:gsub(" ", "\t"),
    ["indents and trailing spaces"] = clean:gsub("[^\n]+", "\t %0  "),
    ["blank lines"] = "\n" .. clean:gsub("\n", "\n\n"),
    ["no final newline"] = clean:sub(1, -2),
    ["no spaces"] = clean:gsub(" ", ""),
    ["commas"] = clean:gsub(" ", ", "),
    ["wide digits and spaces"] = clean:gsub("1", "１"):gsub(" ", "　"),
    ["a title"] = "Level 1\n\n" .. clean,
    ["a title of as many words as a row"] = "The first little garden\n" .. clean,
    ["a title as long as a row"] = "Maze\n" .. clean:gsub(" ", ""),
    ["a Chinese title"] = "第一关\n" .. clean,
    ["a comment, a rule and a footer"] = "# made on Monday\n-------\n" .. clean .. "Page 1\n",
    ["a date"] = "2024-03-25\n" .. clean,
    ["its size on top"] = "4 4\n" .. clean,
    ["a Markdown fence"] = "```text\n" .. clean .. "```\n",
  } do
    it(
      "reads the same with " .. name,
      function() assert.equal(select(3, imports.data(clean, CODES)), select(3, imports.data(saved, CODES))) end
    )
  end

  it(
    "tries an unknown extension as a text grid",
    function() assert.equal(GARDEN, layout(clean, { legend = CODES.legend, file = "garden.lvl" })) end
  )

  it(
    "says which lines it passed over",
    function() assert.equal('line 1 is not a row: "Level 1"', select(2, imports.data("Level 1\n" .. clean, CODES))) end
  )

  it("refuses a short row wherever it is, and never takes it for a title", function()
    assert.matches("line 1 has 3 cells, but the other rows have 4", refusal("1 1 0\n" .. clean, CODES))
    assert.matches("line 5 has 3 cells", refusal(clean .. "1 1 0\n", CODES))
    assert.matches("line 1 has 2 cells", refusal "7 7\n1 2 3\n3 2 1\n")
    assert.matches("line 1 has 3 cells", refusal "ABA\nABAB\nBABA\n")
    assert.matches("line 3 has 2 cells", refusal("1 1 1\n1 1 1\n1 x1\n1 1 1\n", CODES))
  end)

  it("keeps a first row whose faces come nowhere else", function()
    assert.equal("A A B B / C C D D", layout "AABB\nCCDD")
    assert.equal("cat cat / ? ?", layout "cat cat\n? ?")
    assert.equal("cat dog / 猫 狗", layout("cat dog\n猫 狗", { force = true }))
  end)

  it("makes a pack of several grids under titles", function()
    local pack = imports.data("Easy\n1 1\n1 1\n\n# Harder one\n1 1 0\n0 1 1\n1 9 1\n", CODES)
    assert.same({ "Easy", "Harder one" }, { pack.levels[1].name, pack.levels[2].name })
    assert.equal("? ? . / . ? ? / ? # ?", imports.rows(pack.levels[2].layout))
  end)

  it(
    "reads a drawing in which a space is a cell",
    function() assert.equal(". ? ? . / ? . . ? / ? ? . .", layout(" xx\nx  x\nxx\n", { legend = "space=.,x=?" })) end
  )

  it("reads what deal prints, with its rules", function()
    local level = imports.data "rows=2 cols=3 border=closed gravity=down seed=5\n1 0 *1\n2 -1 2\n"
    assert.equal("1 . *1 / 2 # 2", imports.rows(level.layout))
    assert.same({ border = "closed", gravity = "down" }, level.rules)
  end)

  it("names what is no text grid", function()
    assert.matches("save the sheet as CSV", refusal "PK\3\4....")
    assert.matches("it is empty", refusal " \n")
    assert.matches("line 2: this is not UTF%-8", refusal "A A\n\195\168\200 B")
    assert.matches("line 1: this is not UTF%-8", refusal "AB\0\1\2")
  end)
end)

describe("the legend", function()
  it("is asked for when numbers may be codes, with where each is", function()
    local message = refusal "1 1 0\n1 -1 1\n"
    assert.matches('"%-1" in 1 cell, first at line 2, column 2', message)
    assert.matches('"1" in 4 cells', message)
    assert.matches("%-%-legend", message)
    assert.matches("legend must say", refusal "1 1 1 1\n1 9 9 1")
    assert.matches("legend must say", refusal "1 1\n1 1")
    assert.matches('"%-" in 2 cells', refusal "A-A\nB-B")
    assert.matches('"0" in 2 cells', refusal "A0A\nB0B")
  end)

  it("is not needed for a dealt board, whose 0 is empty unless it comes as often as a kind", function()
    assert.equal("1 2 / 2 1", layout "1 2\n2 1")
    local level, notes = imports.data "1 2 3 4\n0 0 0 0\n4 3 2 1"
    assert.equal("1 2 3 4 / . . . . / 4 3 2 1", imports.rows(level.layout))
    assert.matches("0 is taken for an empty cell", notes)
    assert.matches('"0" in 2 cells', refusal "0 1 2\n2 1 0")
  end)

  it("must be whole once it names a slot, so that a wall's code does not become a tile", function()
    assert.matches('"9" in 2 cells', refusal("1 9 8\n1 9 8", { legend = "1=?" }))
    assert.equal("? 9 8 / ? 9 8", layout("1 9 8\n1 9 8", { legend = "1=?,other=tile" }))
  end)

  it("takes words, ranges, faces and the rest", function()
    local legend = "-1=wall, -2 = stone,1..3=slot,4=ice,7=bomb,other=empty"
    assert.equal("# @ ? ? / ? *? bomb bomb / . . . .", layout("-1 -2 1 2\n3 4 7 7\n0 5 x 6", { legend = legend }))
    assert.equal("zero 1 / 1 zero", layout("0 1\n1 0", { legend = "other=tile" }))
    assert.equal("? . / . ?", layout("0-\n-0", { legend = { [0] = "?", ["-"] = "." } }))
    assert.equal("? # / . ?", layout("#*\n=#", { legend = "#=?,*=#,==." }))
  end)

  it("says what is wrong with itself", function()
    assert.matches("^legend: expected SYMBOL=CELL", refusal("1 1", { legend = "1" }))
    assert.matches('"!" is not a cell', refusal("1 1", { legend = "1=!" }))
    assert.matches('"1" has two meanings', refusal("1 1", { legend = "1=?,01=#" }))
  end)

  it(
    "is suggested when every tile has one face",
    function() assert.matches('%-%-legend "x=%?"', select(2, imports.data "x . x\nx . x")) end
  )
end)

describe("importing CSV", function()
  local clean = "1,1,0,1\n1,9,1,1\n0,1,1,1\n1,0,0,0\n"

  for name, saved in pairs {
    ["semicolons and decimal commas"] = clean:gsub(",", ";"):gsub("%d", "%0,0"),
    ["a sep line"] = "sep=|\n" .. clean:gsub(",", "|"),
    ["quotes"] = clean:gsub("%d", '"%0"'),
    ["formulas for text"] = clean:gsub("%d", '="%0"'),
    ["decimals and exponents"] = clean:gsub("1", "1.00"):gsub("9", "9.00E+00"),
    ["UTF-16 and tabs"] = utf16((clean:gsub(",", "\t"))),
    ["a padded title"] = "Garden,,,\n,,,\n" .. clean,
    ["a quoted title"] = '"Garden, first try"\n' .. clean,
    ["column letters"] = "A,B,C,D\n" .. clean,
    ["column names"] = "c1,c2,c3,col4\n" .. clean,
    ["a data frame's labels"] = ",0,1,2,3\n0,1,1,0,1\n1,1,9,1,1\n2,0,1,1,1\n3,1,0,0,0\n",
    ["blank rows and columns around it"] = ",,,,,\n" .. clean:gsub("[^\n]+", ",%0,") .. ",,,,,\n",
    ["a comma after all rows but the last"] = clean:sub(1, -2):gsub("\n", ",\n"),
    ["blanks for empty cells"] = clean:gsub("0", ""),
    ["blanks, with the last ones left out"] = "1,1,,1\n1,9,1,1\n,1,1,1\n1\n",
    ["spaces and no commas at all"] = clean:gsub(",", " "),
  } do
    it("reads the same with " .. name, function() assert.equal(GARDEN, layout(saved, CSV)) end)
  end

  it("keeps blank rows where blanks are its empty cells, and says so", function()
    local level, notes = imports.data("1,,1\n,,\n1,,1\n,,\n", CSV)
    assert.equal("? . ? / . . . / ? . ? / . . .", imports.rows(level.layout))
    assert.matches("%-%-margin trims them", notes)
  end)

  it(
    "reads cells copied from a spreadsheet",
    function() assert.equal(". ? ? / ? . ?", layout("\t1\t1\n1\t\t1\n", CODES)) end
  )

  it(
    "quotes a face that needs it",
    function()
      assert.equal('"ice cream" tea / tea "ice cream"', layout('ice cream,tea\ntea,"ice cream"', { format = "csv" }))
    end
  )

  it("refuses a short row and an open quote by line", function()
    assert.matches("^board.csv: line 2 has 3 cells", refusal("1,1,0,1\n1,9,1\n0,1,1,1\n", CSV))
    assert.matches("line 2: a quote is never closed", refusal('1,1\n"1,1\n', CSV))
  end)

  it("makes a pack of a table with rows and cols", function()
    local pack =
      imports.data "Plan\nName;Rows;Cols;Kinds;flow.time;mood\nOne;2;4;2;1,5;calm\nTwo;4;4;4;;\nTotal;6;8;6;;\n"
    local first = { name = "One", layout = { rows = 2, cols = 4 }, tiles = { kinds = 2 }, flow = { time = 1.5 } }
    first.meta = { mood = "calm" }
    assert.same({ first, { name = "Two", layout = { rows = 4, cols = 4 }, tiles = { kinds = 4 } } }, pack.levels)
    assert.matches('line 2: rows: expected a whole number, 1 or more, got "N/A"', refusal "rows,cols\nN/A,4\n")
  end)
end)

describe("a margin", function()
  local function trimmed(margin) return { legend = CODES.legend, margin = margin } end

  it("is fixed, so the empty cells inside it stay", function()
    assert.equal("? ? / . .", layout("0000\n0110\n0000\n0000", trimmed(1)))
    assert.equal("? ? . / . . .", layout("0000\n0110\n0000\n0000", trimmed { 1, 0, 1, 1 }))
  end)

  it("closes the border when it is all wall", function()
    assert.same({ border = "closed" }, imports.data("9999\n9119\n9999", trimmed(1)).rules)
    assert.is_nil(imports.data("9099\n9119\n9999", trimmed(1)).rules)
  end)

  it("never cuts a slot off", function()
    assert.matches('would cut off "%?" at row 2, column 1', refusal("0000\n1110\n0001", trimmed(1)))
    assert.matches("leaves nothing of 2 rows by 2 columns", refusal("11\n11", trimmed(1)))
  end)
end)
