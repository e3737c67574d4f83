-- Files that could pass for something else. Each is read rightly, or refused by its cause.
local command = require "spec.support.command"
local files = require "lianlian.tools.files"
local imports = require "spec.support.imports"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"

local layout, refusal = imports.layout, imports.refusal
local function with(options) return plain.merge({ legend = "0=.,1=?" }, options) end
local TWICE = "? . ? / ? . ?"

describe("a grid never becomes a full rectangle", function()
  for source, cause in pairs {
    ['{"rows":2,"cols":4,"map":[1,0,0,1,1,0,1]}'] = "7 cells are not 2 rows of 4",
    ['{"width":2,"height":2,"x":[0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0]}'] = "16 cells are not 2 rows of 2",
    ['{"rows":2,"cols":4,"x":"1,0,0,1,1,0,1"}'] = "7 cells are not",
    ['{"rows":2,"cols":4,"x":["1001","101"]}'] = "row 2 has 3 cells",
    ['{"rows":2,"cols":4,"holes":[{"x":1,"y":1}]}'] = "holes: it lists cells or rows as records",
    ['{"rows":2,"cols":4,"grid":[1,0]}'] = "2 cells are not",
    ['{"rows":2,"cols":3,"map":[1,0,1,1,0,1],"ice":[0,0,0,1,1]}'] = "several grids",
    ["return { map = { { 1, 0, 1 } },\nmap = false, rows = 2, cols = 2 }"] = 'line 2: "map" is there twice',
    ['{"rows":2,"cols":2,"x":["lion","bear","bear","lion","lion"]}'] = "5 cells are not",
    ['{"rows":2,"cols":2,"x":{"1":[1,0],"2":[0,1]}}'] = "x: expected a grid",
    ['{"rows":2,"cols":4,"walls":[[1,1],[2,2]]}'] = "--field walls takes it as it is",
    ['{"rows":2,"cols":3,"x":[{"t":1},{"t":0},{"t":1},{"t":1},{"t":1}]}'] = "as records",
    ['<level rows="2" cols="2"><row v="1,0"/><row v="0,1"/></level>'] = "as records",
    ['{"rows":1,"cols":4,"all":[{"map":[1,0,1,0]},{"map":[1,1,0,0]}]}'] = "--list all makes a level of each",
    ["rows,cols,map\n2,4,1 0 0 1 1 0 1\n"] = "line 2: map: its 7 cells",
  } do
    it(source, function() assert.matches(cause, refusal(source), 1, true) end)
  end

  for _, source in ipairs {
    '{"rows":2,"cols":3,"x":"101101"}',
    '{"rows":2,"cols":3,"a":{"b":{"c":{"d":[[1,0,1],[1,0,1]]}}}}',
    '{"rows":2,"cols":3,"layers":[{"data":[1,0,1,1,0,1]}]}',
    '{"cols":3,"cells":["1","0","1","1","0","1"]}',
    '{"map":["1,0,1","1,0,1"]}',
    "rows,cols,map\n2,3,101101\n",
  } do
    it(source, function()
      local data = imports.data(source, with())
      assert.equal(TWICE, imports.rows((data.levels and data.levels[1] or data).layout))
    end)
  end

  it("unless the field is no grid, by its look, by --field none, or because a mapper makes the layout", function()
    local size = { rows = 2, cols = 4 }
    assert.same(size, imports.data('{"rows":2,"cols":4,"stars":[10,20,30,40],"day":"2024-11-30"}').layout)
    assert.same(size, imports.data('{"rows":2,"cols":4,"x":[1,1,1,1,1]}', { field = "none" }).layout)
    assert.equal(
      "AA",
      imports.data('{"rows":2,"cols":4,"x":[1,1,1,1,1]}', { map = function() return { layout = "AA" } end }).layout
    )
  end)
end)

describe("an option", function()
  it("--width folds any flat list", function()
    for _, source in ipairs { '{"cells":"1,0,1,1,0,1"}', '{"w":2,"h":2,"x":[1,0,1,1,0,1]}', "1,0,1,1,0,1" } do
      assert.equal(TWICE, layout(source, with { width = 3 }))
    end
    assert.equal(TWICE, layout("1 0 1 1 0 1", with { width = 3 }))
    assert.equal(TWICE, layout('["101","101"]', with { width = 3 }))
  end)

  it("is refused where it would do nothing", function()
    assert.matches("--layer is for Tiled", refusal('{"a":[[1,1]],"b":[[0,5]]}', with { field = "a", layers = { "b" } }))
    assert.matches("--field is for", refusal("1 1", with { field = "a" }))
    assert.matches("--list is for", refusal("1 1", with { list = "a" }))
    assert.matches("--width is 3, but the grid has rows of 2", refusal("[[1,1],[1,1]]", with { width = 3 }))
    assert.matches("--legend is for a grid", refusal('{"rows":2,"cols":2}', with()))
  end)

  it("other=tile takes a mark for a face, and says why not a negative number", function()
    assert.equal('"+" "+" A A', layout("+ + A A", { legend = "other=tile" }))
    assert.matches("no tile of a negative", refusal("-1 -1 2 2", { legend = "other=tile" }))
  end)
end)

describe("plain XML", function()
  for _, source in ipairs {
    '<stage cols="3" secs="30" cells="1,0,1,1,0,1"/>',
    '<?xml version="1.0"?>\n<level secs="30"><row>101</row><row>101</row></level>',
    '<map rows="2" cols="3" secs="30">\n  1 0 1\n  1 0 1\n</map>',
    "<level><secs>30</secs><grid><r><c>1</c><c>0</c><c>1</c></r><r><c>1</c><c>0</c><c>1</c></r></grid></level>",
  } do
    it("is read as JSON is: " .. source:gsub("\n", ""), function()
      local level = imports.data(source, with())
      assert.same({ TWICE, { secs = 30 } }, { imports.rows(level.layout), level.meta })
    end)
  end

  it("may hold a list of levels", function()
    local pack = imports.data [[<game><stages>
      <stage name="A" rows="2" cols="2"/><stage name="B" rows="2" cols="4"/>
    </stages></game>]]
    assert.same({ name = "B", layout = { rows = 2, cols = 4 } }, pack.levels[2])
  end)
end)

describe("what is no grid is refused by name:", function()
  for source, cause in pairs {
    ['// boards\nconst boards = {\n  "a": [[1, 1]]\n};'] = "as JSON, from the { on line 2",
    ["int[,] map = new int[,] {\n{1, 1},\n};"] = "a program",
    ["kmahjongg-layout-v1.0\n1212\n4343\n"] = "mahjong solitaire",
    ['<mahjongg><map name="Easy"/></mahjongg>'] = "mahjong solitaire",
    ["# size\nc4\nr2\n# shape\n1..1\n1..1\n"] = "lines 2 to 3 look like settings",
  } do
    it(cause, function() assert.matches(cause, refusal(source), 1, true) end)
  end
end)

describe("a table of levels", function()
  local function times(...)
    local pack, found = imports.data("rows;cols;flow.time\n2;2;" .. table.concat({ ... }, "\n2;2;")), {}
    for i, level in ipairs(pack.levels) do
      found[i] = level.flow.time
    end
    return found
  end

  it("keeps a Chinese comma in a field as text", function()
    assert.equal("先消，再消", imports.data("name,description,rows,cols\n一,先消，再消,4,6\n").description)
    assert.same({ rows = 4, cols = 6 }, imports.data("rows，cols\n4，6\n").layout)
  end)

  it("tells a thousands mark from a decimal one by its other numbers, or asks", function()
    assert.same({ 60.5, 1200 }, times("60,5", "1.200"))
    assert.same({ 60.5, 1200, 1.2 }, times("60.5", "1,200", "1.200"))
    assert.same({ 1200.5, 1200 }, times("1.200,5", "1 200"))
    assert.matches('line 2, "flow.time": "1.200" may have', refusal "rows;cols;flow.time\n2;2;1.200\n")
  end)
end)

describe("in a Tiled map", function()
  local function map(content, attributes)
    local head = '<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8" %s>%s</map>'
    return head:format(attributes or "", content)
  end
  local function layer(name, ids, attributes)
    return ('<layer name="%s" width="4" height="1" %s><data encoding="csv">%s</data></layer>'):format(
      name,
      attributes or "",
      ids
    )
  end
  local function picking(...) return { legend = "1=?,2=#,9=ice,other=tile", layers = { ... } } end

  it(
    "ice keeps the tile beneath it",
    function()
      assert.equal("*5 5 *? *?", layout(map(layer("a", "5,5,1,0") .. layer("b", "9,0,9,9")), picking("a", "b")))
    end
  )

  it("a layer is shifted with its groups, and tile objects are named", function()
    local walls = '<group name="g" offsetx="8">' .. layer("b", "2,2,0,0", 'offsetx="8"') .. "</group>"
    local objects = '<objectgroup name="stones"><object gid="2" x="0" y="8"/></objectgroup>'
    local level, notes = imports.data(map(layer("a", "1,1,1,1") .. walls .. objects), picking("a", "b"))
    assert.equal("? ? # #", imports.rows(level.layout))
    assert.matches('tile objects of layer "stones" are left out', notes)
    assert.matches(
      "outside the map",
      refusal(map(layer("a", "1,1,1,1") .. layer("b", "0,0,0,2", 'offsetx="8"')), picking("a", "b"))
    )
  end)

  it("layers of one name are told apart by their groups", function()
    local source = map(
      ('<group name="Easy">%s</group><group name="Hard">%s</group>'):format(
        layer("a", "1,1,0,0"),
        layer("a", "1,1,1,1")
      )
    )
    assert.matches('give "Easy/a" or "Hard/a"', refusal(source, picking "a"))
    assert.equal("? ? ? ?", layout(source, picking "Hard/a"))
  end)

  it("a layer of an infinite map may be empty", function()
    local slots = layer("a", '<chunk x="-2" y="0" width="2" height="1">1,1</chunk>')
    assert.equal("? ?", layout(map(slots .. layer("b", ""), 'infinite="1"'), picking("a", "b")))
  end)

  it("a property may be a class or a list", function()
    local properties = [[<properties><property name="stage" type="class"><properties>
      <property name="seconds" type="int" value="60"/></properties></property>
      <property name="medals" type="list"><item type="int" value="10"/><item type="int" value="20"/>
      </property></properties>]]
    local meta = imports.data(map(properties .. layer("a", "1,1,1,1")), picking()).meta
    assert.same({ stage = { seconds = 60 }, medals = { 10, 20 } }, meta)
  end)

  it("an external tileset gives the classes, and without it nothing is guessed", function()
    command.in_folder(function(folder)
      assert(
        files.write(folder .. "/map.tmx", map('<tileset firstgid="1" source="set.tsx"/>' .. layer("a", "1,1,2,2")))
      )
      assert.matches('legend must say.*"set.tsx" cannot be read', (select(2, ll.import.load(folder .. "/map.tmx"))))
      assert(
        files.write(folder .. "/set.tsx", '<tileset><tile id="0" type="slot"/><tile id="1" class="wall"/></tileset>')
      )
      assert.matches("? ? # #", ll.import.load(folder .. "/map.tmx"), 1, true)
    end)
  end)
end)
