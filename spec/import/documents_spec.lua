local imports = require "spec.support.imports"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"

local layout, refusal = imports.layout, imports.refusal

local function with(options) return plain.merge({ legend = "0=.,1=?,9=#" }, options) end

describe("importing JSON", function()
  for name, source in pairs {
    ["rows of numbers"] = "[[1,1,0],[1,9,1]]",
    ["rows of numbers as text, and null"] = '[["1","1",null],[1.0,"9",1]]',
    ["rows of text"] = '["110", "191"]',
    ["one text"] = '{"map": "1 1 0\\n1 9 1"}',
    ["a grid among other lists"] = '{"stars": [1,2,3], "tags": ["easy","calm"], "map": [[1,1,0],[1,9,1]]}',
    ["a grid further in"] = '{"board": {"cells": [[1,1,0],[1,9,1]]}}',
    ["a flat list beside a width"] = '{"width": 3, "cells": [1,1,0,1,9,1]}',
    ["a flat list beside a size"] = '{"rows": 2, "columns": 3, "stars": [1,2,3], "cells": ["1","1","0","1","9","1"]}',
    ["a level of our own, with its legend"] = '{"layout": ["ss.", "sws"], "legend": {"s": "?", "w": "#"}}',
    ["Lua data"] = "return { map = { {1,1,0}, {1,9,1} } }",
  } do
    it("finds " .. name, function() assert.equal("? ? . / ? # ?", layout(source, with())) end)
  end

  it("asks for what it cannot know", function()
    local two = '{"a": [[1,1]], "b": {"c": [[1],[1]]}}'
    assert.matches('%-%-field picks one of "a" or "b.c"', refusal(two, with()))
    assert.equal("? / ?", layout(two, with { field = "b.c" }))
    assert.matches('did you mean "board"', refusal('{"board": [[1,1]]}', with { field = "baord" }))
    local listed = imports.data('{"all": [{"a": [[1,1]], "b": [[1],[1]]}]}', with { field = "all.b" })
    assert.equal("? / ?", imports.rows(listed.levels[1].layout))
    assert.matches("%-%-width", refusal("[1,1,1,1]", with()))
    assert.equal("? ? / ? ?", layout("[1,1,1,1]", with { width = 2 }))
    local lists = '{"easy": [{"rows":2,"cols":2}], "hard": [{"rows":4,"cols":4}]}'
    assert.matches('%-%-list picks one of "easy" or "hard"', refusal(lists))
    assert.same({ rows = 4, cols = 4 }, imports.data(lists, { list = "hard" }).levels[1].layout)
    assert.same({ rows = 4, cols = 4 }, imports.data(lists, { field = "hard" }).levels[1].layout)
  end)

  it("names the level, field and row of a fault", function()
    local ragged = '[{"map": [[1,1]]}, {"map": [[1,1],[1]]}]'
    assert.matches(
      "^a.json: level 2: map: row 2 has 1 cells, but row 1 has 2",
      refusal(ragged, with { file = "a.json" })
    )
    assert.matches("row 1, column 2: expected a number or text", refusal('[[1,{"a":1}]]', with()))
    assert.matches("not valid JSON.*line 2", refusal("[[1,1],\n[1,?]]", with()))
    assert.matches("not valid JSON: a list", refusal('{"map": [[1,1]], "x": {[]: 2}}', with()))
    assert.matches("5 cells do not make rows of 2", refusal("[1,1,1,1,1]", with { width = 2 }))
  end)

  it("makes a pack of a list, in whatever form it comes", function()
    for _, source in ipairs {
      "[[[1,1]], [[1],[1]]]",
      '[{"map": [[1,1]]}, {"map": [[1],[1]]}]',
      '{"game": {"stages": [{"map": [[1,1]]}, {"map": [[1],[1]]}]}}',
      '{"level10": [[1],[1]], "level9": [[1,1]]}',
      '{"map": [[1,1]]}\n{"map": [[1],[1]]}\n',
    } do
      local levels = imports.data(source, with()).levels
      assert.same({ "? ?", "? / ?" }, { imports.rows(levels[1].layout), imports.rows(levels[2].layout) })
    end
  end)

  it("keeps the fields that it does not know in meta", function()
    local source =
      '{"name": "Tour", "v": 2, "levels": [{"title": "A", "rows": 2, "cols": 4, "kinds": "2", "end": [1], "x": null}]}'
    local pack, notes = imports.data(source)
    local level = { name = "A", layout = { rows = 2, cols = 4 }, tiles = { kinds = 2 }, meta = { ["end"] = { 1 } } }
    assert.same({ name = "Tour", meta = { v = 2 }, levels = { level } }, pack)
    assert.matches("%-%-map", notes)
  end)

  it("writes any text so that it reads back, and runs nothing", function()
    local name = 'a"]] .. os.exit() --\\ \27[2J\n猫'
    local level, _, written = imports.data('[["]]", "]]"]]', { name = name, legend = { ["]]"] = "x]]y" } })
    assert.equal(name, level.name)
    assert.is_nil(written:find "\27")
    assert.equal("x]]y", assert(ll.level.parse(written)):deal(1):face(1))
  end)

  it("keeps the cells of a single column whole", function()
    local _, _, written = imports.data("[[12],[12]]", { legend = "other=tile" })
    assert.same({ { 12 }, { 12 } }, assert(ll.level.parse(written)):deal(1):grid())
  end)
end)

describe("a mapper", function()
  local source = [=[[
    {"id": 1, "icons": 2, "fall": 3, "secs": 90, "marks": [10, 40], "map": [[1,1],[1,1]]},
    {"id": 2, "icons": 2, "draft": true, "map": [[1,1]]},
    {"id": 3, "icons": 2, "secs": 60, "marks": [5, 20], "map": [[1,1,1],[1,1,1]]}
  ]]=]

  local function mapper(fields, _, index)
    if fields.draft then return false end
    return {
      name = "Stage " .. index,
      tiles = { kinds = fields.icons },
      ["rules.gravity"] = fields.fall == 3 and "down" or nil,
      flow = { time = fields.secs, stars = { by = "time", fields.marks[1], fields.marks[2] } },
    }
  end

  it("turns fields into keys, leaves levels out, and what all share is written once", function()
    local data, _, written = imports.data(source, with { map = mapper })
    assert.same({ tiles = { kinds = 2 } }, data.defaults)
    local levels = assert(ll.level.parse_pack(written)).levels
    assert.same({ 2, "Stage 3", 90 }, { #levels, levels[2].name, levels[1].flow.time })
    assert.same({ by = "time", 5, 20 }, levels[2].flow.stars)
    assert.equal("down", levels[1]:deal(1):rules().gravity)
    assert.equal(2, select(2, levels[2]:deal(1)).kinds)
  end)

  it("gives the same levels as JSON", function()
    local as_lua = assert(ll.level.parse_pack(assert(ll.import.parse(source, with { map = mapper }))))
    local written = assert(ll.import.parse(source, with { map = mapper, json = true }))
    for i, level in ipairs(assert(ll.level.parse_pack(written, { name = "pack.json" })).levels) do
      assert.equal(as_lua.levels[i]:fingerprint(), level:fingerprint())
    end
  end)

  it("may change the cells", function()
    local function freeze(_, level) level.layout[1][2] = "*?" end
    assert.equal("? *? / ? ?", layout("[[1,1],[1,1]]", with { map = freeze }))
  end)

  it("has its mistakes named with the level", function()
    local function refused(map) return refusal(source, with { map = map }) end
    assert.matches(
      "level 2: in the mapper: .*marks",
      refused(function(fields) return { name = "" .. fields.marks[1] } end)
    )
    assert.matches(
      "level 1: the mapper's result: .*a function",
      refused(function() return { flow = { scoring = print } } end)
    )
    assert.matches("the mapper's result: .*a function", refused(function() return { layout = print } end))
    assert.matches("the mapper's result: .*a function", refused(function(_, level) level.layout[1][1] = print end))
    assert.matches("expected a table of level keys", refused(function() return 1 end))
    assert.matches('level 3: .*did you mean "down"', refused(function() return { rules = { gravity = "dwon" } } end))
    assert.matches("left out every level", refused(function() return false end))
  end)
end)

describe("an imported level that does not load", function()
  it("is refused, or written on request with a note", function()
    assert.matches("3 slots, an odd number.*%-%-force", refusal("[[1,1,1]]", with()))
    local level, notes = imports.data("[[1,1,1]]", with { force = true })
    assert.equal("? ? ?", imports.rows(level.layout))
    assert.matches("does not load yet", notes)
  end)
end)

describe("the limits of an import", function()
  it("refuse what is too large or too deep before building it", function()
    assert.matches("limit of 16 MB", refusal(("1"):rep(16 * 1024 * 1024 + 1)))
    assert.matches("nested more than", refusal(("["):rep(100000)))
    assert.matches("4096", refusal(("?"):rep(5000)))
    assert.matches("4096", refusal(("?,"):rep(20000)))
    assert.matches("limit of 200000 lines", refusal(("?\n"):rep(200001)))
    assert.matches("limit is 4096 a side", refusal '{"rows": 1e9, "cols": 1e9}')
    assert.matches("limit of 10000 levels", refusal("[" .. ("[[1]],"):rep(10000) .. "[[1]]]"))
    assert.matches("holds itself", refusal("local t = {} t.t = t return t", { format = "lua" }))
  end)
end)

describe("ll.import", function()
  it("raises a programmer's mistake, and returns a missing file", function()
    assert.error_matches(function() ll.import.parse(nil) end, "bytes: expected a string")
    assert.error_matches(function() ll.import.parse("", { legnd = "" }) end, 'did you mean "legend"')
    assert.error_matches(function() ll.import.parse("", { margin = 0.5 }) end, "margin: expected a whole number")
    assert.matches("^nowhere.csv", select(2, ll.import.load "nowhere.csv"))
  end)
end)
