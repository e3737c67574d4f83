local levels = require "spec.support.levels"

local function row(slots, tiles, rules) return { layout = { rows = 1, cols = slots }, tiles = tiles, rules = rules } end
local function census(...) return levels.census((levels.deal(row(...)))) end

describe("tiles", function()
  it(
    "come in fours, and one kind has two if that is what fits",
    function() assert.same({ ["1"] = 4, ["2"] = 4, ["3"] = 2 }, census(10)) end
  )

  it(
    "come in as many copies as are asked for",
    function() assert.same({ ["1"] = 6, ["2"] = 6, ["3"] = 4 }, census(16, { copies = 6 })) end
  )

  it("go round-robin over a number of kinds", function()
    assert.same({ ["1"] = 6, ["2"] = 4, ["3"] = 4 }, census(14, { kinds = 3 }))
    assert.same({ ["1"] = 4, ["2"] = 4 }, census(8, { kinds = 2, copies = 4 }))
  end)

  it("take faces from a list or a string, numbered in byte order", function()
    assert.same({ ["狗"] = 4, ["ice cream"] = 2 }, census(6, { faces = { "狗", "ice cream" } }))
    assert.same({ ["🍎"] = 2, ["👍🏽"] = 2 }, census(4, { faces = "🍎👍🏽" }))
    assert.same({ cat = 2, dog = 2 }, census(4, { faces = " cat\n dog " }))
    assert.same({ "B", "a", "b" }, levels.deal(row(6, { faces = "b a B" })):faces())
  end)

  it("use the first faces, or others at each deal", function()
    assert.same({ C = 4, B = 2 }, census(6, { faces = "C B A", copies = 4 }))
    local level, seen = levels.new(row(4, { faces = "ABCDEF", copies = 2, pick = "random" })), {}
    for seed = 1, 30 do
      for face, count in pairs(levels.census(level:deal(seed))) do
        seen[face] = count
      end
    end
    assert.same({ A = 2, B = 2, C = 2, D = 2, E = 2, F = 2 }, seen)
  end)

  it("may be counted kind by kind, with copies or kinds for the rest", function()
    assert.same({ ["1"] = 2, ["2"] = 4 }, census(6, { counts = { 2, 4 } }))
    assert.same({ bomb = 2, ["2"] = 4, ["3"] = 4 }, census(10, { counts = { bomb = 2 }, copies = 4 }))
    assert.same({ ["1"] = 6, ["2"] = 2 }, census(8, { counts = { [2] = 2 }, kinds = 1 }))
    assert.same({ A = 2, B = 4 }, census(6, { counts = { A = 2 }, faces = "A B" }))
  end)

  it(
    "may give a lone fixed tile its partner",
    function()
      assert.same(
        { A = 2, ["2"] = 2 },
        levels.census(levels.deal { layout = "A???", tiles = { counts = { A = 1 }, kinds = 1 } })
      )
    end
  )

  it("deal a class as one kind, whose members take turns", function()
    local rules = { classes = { { "plum", "orchid", "bamboo", "mum" } } }
    assert.same({ plum = 1, orchid = 1, bamboo = 1, mum = 1, ["5"] = 4 }, census(8, nil, rules))
  end)

  it("deal both sides of a two-sided pair", function()
    local rules = { pairs = { { "cat", "猫" }, { "dog", "狗" }, { "cow", "牛" } } }
    assert.same({ cat = 1, ["猫"] = 1, dog = 1, ["狗"] = 1 }, census(4, { copies = 2 }, rules))
    assert.same({ ["1"] = 2, ["3"] = 2, ["2"] = 4 }, census(8, nil, { pairs = { { 1, 3 } } }))
  end)

  it("do not add to a class that the layout has placed", function()
    local board = levels.deal { layout = "A ? ? B", rules = { classes = { { "A", "B" } } } }
    assert.same({ A = 1, B = 1, ["3"] = 2 }, levels.census(board))
  end)

  for words, definition in pairs {
    ["tiles.kinds: 5 kinds do not fit in 8 slots (at most 4 do)"] = row(8, { kinds = 5 }),
    ["tiles.faces: 3 kinds do not fit in 4 slots"] = row(4, { faces = "ABC" }),
    ["tiles.faces: the slots need 3 kinds but there are faces for 2"] = row(12, { faces = "AB", copies = 4 }),
    ['tiles.faces: "A" is listed twice'] = row(4, { faces = "A A" }),
    ["tiles.faces[2]: expected a face"] = row(4, { faces = { "A", "\255" } }),
    ["tiles.copies: tiles leave in pairs"] = row(6, { copies = 3 }),
    ["tiles: 3 kinds of 4 copies do not fill 8 slots"] = row(8, { kinds = 3, copies = 4 }),
    ['tiles: unknown key "copys" (did you mean "copies"?)'] = row(4, { copys = 2 }),
    ["tiles.counts: 2 slots are left over"] = row(4, { counts = { A = 2 } }),
    ["tiles.counts: these are more tiles than the 4 slots hold"] = row(4, { counts = { A = 2 ^ 40 } }),
    ['tiles.counts: there is 1 of "A", an odd number'] = row(4, { counts = { A = 1, B = 3 } }),
    ["tiles: faces go in a key of their own"] = row(4, { "A", "B" }),
    ["tiles.pick: there are no faces"] = row(4, { pick = "random" }),
    ['there are 3 of "A" but 1 of its partner "a"'] = row(
      4,
      { counts = { A = 3, a = 1 } },
      { pairs = { { "A", "a" } } }
    ),
    ['rules.classes[1]: unknown face "dgo" (did you mean "dog"?)'] = row(
      4,
      { faces = "cat dog" },
      { classes = { { "cat", "dgo" } } }
    ),
  } do
    it("are refused with: " .. words, function() levels.refuses(definition, words) end)
  end
end)
