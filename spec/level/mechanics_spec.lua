local files = require "lianlian.tools.files"
local imports = require "spec.support.imports"
local levels = require "spec.support.levels"
local ll = require "lianlian"

local function cells_of(board)
  return (tostring(board):gsub("^.-\n", ""):gsub(" +", " "):gsub(" ?\n ?", " | "):gsub("^ ", ""))
end

local function fixed(definition)
  definition.generate = { guarantee = "none" }
  return cells_of(levels.deal(definition))
end

local function wins(level, seed)
  local game = assert(ll.game(level, { seed = seed, flow = { on_stuck = "wait" } }))
  for _, move in ipairs(select(2, assert(level:deal(seed))).solution) do
    assert(game:play(move))
  end
  return game:status() == "won"
end

describe("a layout", function()
  it("takes a legend under a cover and in a pile", function()
    local level = { layout = "~k A/k q **B", legend = { k = "key", q = "A<B" } }
    assert.equal("~key A/key A<B **B", fixed(level))
  end)

  it("reads the marks of covers where each character is a cell", function()
    local level = { layout = "＊*A~B&AB", rules = { powers = { B = { opens = 1 } } } }
    assert.equal("**A ~B &A B", fixed(level))
  end)

  it(
    "keeps the meaning that a legend gives those signs",
    function()
      assert.equal(
        "# A A . B B",
        fixed { layout = "~AA&/<", legend = { ["~"] = "#", ["&"] = ".", ["/"] = "B", ["<"] = "B" } }
      )
    end
  )

  it(
    "keeps faces that have a sign in quotes, or its full-width form",
    function() assert.equal('"A/B" "A/B" ～ ～ ＆ ＆', fixed { layout = '"A/B" "A/B" ～ ～ ＆ ＆' }) end
  )

  it("deals into waiting slots, and leaves fixed tiles where they wait", function()
    for seed = 1, 20 do
      local board = levels.deal({ layout = "?/A/? ? ? ?\n? ?<??<A ? ?/?", tiles = { kinds = 2 } }, seed)
      local pile, queue = board:waiting()[1].kinds, board:waiting()[2].kinds
      assert.same({ 14, 2, 3, "A", "A" }, { board:count(), #pile, #queue, board:face(pile[1]), board:face(queue[3]) })
      assert.is_true(levels.clears(board, board:solution()))
    end
  end)

  it("can be a board or a grid with every mechanic", function()
    local board = ll.board("**A ~B A/B/C\nC .<D D", { gravity = "down" })
    assert.equal(cells_of(board), fixed { layout = board })
    assert.equal(cells_of(ll.board(board:grid())), fixed { layout = board:grid() })
  end)

  it("can have covers scattered on it", function()
    local rows = ll.shape.scatter("??????", ll.rng(1), { ice = 1, locks = 2, hidden = 3 })
    table.sort(rows[1], require("lianlian.data.plain").bytes_before)
    assert.same({ "&?", "&?", "*?", "~?", "~?", "~?" }, rows[1])
  end)
end)

describe("a level is refused by name", function()
  local function with_rules(rules) return { layout = "AABB\n????", rules = rules } end
  for message, definition in pairs {
    ['row 1, column 2: "*~?": a tile cannot be both frozen and hidden'] = { layout = "? *~?" },
    ['"*****?" has too many marks: **** is the most'] = { layout = "? *****?" },
    ["a tile that waits in a pile cannot be frozen"] = { layout = "?/*? ? ?" },
    ["a cell cannot have both a pile and a queue"] = { layout = "?/?<? ?" },
    ['expected a tile to wait in the queue, got "@"'] = { layout = "?<@ ?" },
    ["a pile cannot be behind a wall"] = { layout = "#/?? ? ?" },
    ["a pile cannot be behind an empty cell"] = { layout = "./?? ? ?" },
    ["at most 1000 tiles can wait in a queue"] = { layout = "? ?<" .. ("?"):rep(1002) },
    ["at most 16384 tiles can wait in piles and queues"] = {
      layout = ("x"):rep(17),
      legend = { x = "?<" .. ("?"):rep(1000) },
    },
    ["row 1, column 4: this lock has no key; give a face the power { opens = 2 }"] = {
      layout = "K K &? &&?",
      rules = { powers = { K = { opens = 1 } } },
    },
    ['rules.powers: unknown face "a"'] = with_rules { powers = { a = { takes = "row" } } },
    ['rules.powers["A"].takes: expected "row", "column", "cross" or "around", got "all"'] = with_rules {
      powers = { A = { takes = "all" } },
    },
    ['rules.powers["A"]: expected a power such as'] = with_rules { powers = { A = "row" } },
    ['rules.powers["A"]: needs takes, breaks, opens or seconds'] = with_rules { powers = { A = {} } },
    ['rules.powers["A"].seconds: needs a clock'] = with_rules { powers = { A = { seconds = 5 } } },
    ["rules.belts: has 1 rows of 4 cells, but the board has 2 of 4"] = with_rules { belts = ">>>>" },
    ["rules.belts: row 1, column 2: two belts run into this cell"] = with_rules { belts = ">v<.\n...." },
    ["rules.belts: row 2, column 1: a belt has at least two cells"] = with_rules { belts = ">>..\n>..." },
    ["rules.belts: row 1, column 3: expected an arrow"] = with_rules { belts = ">>x.\n...." },
    ["rules.belts[1][2]: is not beside the cell before it"] = with_rules {
      belts = { { { row = 1, col = 1 }, { row = 2, col = 2 } } },
    },
    ['flow.fuses: unknown face "bom" (did you mean "bomb"?)'] = {
      layout = "bomb bomb",
      flow = { fuses = { bom = 3 } },
    },
    ['flow.fuses["A"] is 1, but removing 4 tiles takes 2'] = { layout = "AAAA??", flow = { fuses = { A = 1 } } },
    ["the tile at row 1, column 1 would stay frozen"] = { layout = "***? ? ?\n? *? ?" },
    ["the covers are in the way"] = { layout = "&K ? ? &K", rules = { powers = { K = { opens = 1 } } } },
    ['"a" is in a pile, so the legend must make it one tile'] = { layout = "a/a ?", legend = { a = "?/?" } },
    ["row 1, column 2: a tile cannot be both frozen and hidden"] = {
      layout = { { "?", "?" }, ice = { { 0, 1 } }, hidden = { { 0, 1 } } },
    },
    ["row 1, column 1: hidden has a value that is no cover"] = { layout = { { "?", "?" }, hidden = { { 2, 0 } } } },
    ["at most 64 faces can have a fuse"] = { layout = "??", flow = { fuses = { ("\1"):rep(65):byte(1, -1) } } },
    ["proved impossible"] = { layout = "?/???? ?" },
  } do
    it(message, function() levels.refuses(definition, message) end)
  end

  it(
    "but not for a power's seconds where the clock is switched off",
    function()
      assert.is_table(
        ll.level.new { layout = "AA", rules = { powers = { A = { seconds = 5 } } }, flow = { time = false } }
      )
    end
  )

  it("as impossible, for a pile under a stone that nothing breaks", function()
    local level = { layout = "? ? ? ?\n? @/?? ? ?/?" }
    assert.equal("impossible", select(2, levels.refusal(level)))
    level.tiles, level.rules = { kinds = 2, counts = { K = 2 } }, { gravity = "down", powers = { K = { opens = 1 } } }
    assert.equal("impossible", select(2, levels.refusal(level)))
    assert.equal("unsolvable", (ll.board("A @/A B B"):solve()))
  end)
end)

describe("the dealer", function()
  local function deals_and_wins(definition)
    local level = levels.new(definition)
    for seed = 1, 15 do
      assert.equal(1, select(2, assert(level:deal(seed))).attempts)
      assert.is_true(wins(level, seed))
    end
  end

  it("puts no key under its own lock, and no hammer behind its stones", function()
    local rules = { powers = { K = { opens = 1 }, H = { breaks = "all" } } }
    local layout = "? ? @ @ @ @ &? &? &?\n? ? @ ? ? @ &? &? &?\n? ? @ @ @ @ &? &? &?\n. . . . . . &? &? &?"
    deals_and_wins { layout = layout, tiles = { kinds = 4, counts = { K = 2, H = 2 } }, rules = rules }
  end)

  it("deals a board full of powers", function()
    local rules = { powers = { R = { takes = "cross" } } }
    deals_and_wins { layout = { rows = 6, cols = 8 }, tiles = { kinds = 8, counts = { R = 12 } }, rules = rules }
  end)

  it("meets the shortest fuse that dealt tiles allow", function()
    local tiles = { copies = 4, counts = { B = 8 } }
    deals_and_wins { layout = { rows = 8, cols = 18 }, tiles = tiles, flow = { fuses = { B = 4 } } }
  end)

  it("digs out fixed tiles that have a fuse", function()
    local layout = ll.shape.frame(8, 18, 4)
    layout[3][5], layout[6][12] = "B", "B"
    deals_and_wins { layout = layout, flow = { fuses = { B = 8 } } }
  end)

  it("deals the same whatever order a table gives its fuses in", function()
    local hashes = {}
    for i, kinds in ipairs { { 1000, 9000, 70000 }, { 70000, 9000, 1000 }, { 9000, 1000, 70000 } } do
      local grid, fixed_cells, fuses = ll.level.load("classic/14x6"):deal(1):grid(), {}, {}
      for _, tile in ipairs(ll.board(grid):tiles()) do
        local kind = ({ 1000, 9000, 70000 })[tile.kind]
        grid[tile.row][tile.col], fixed_cells[#fixed_cells + 1] = kind or tile.kind, kind and tile or nil
      end
      for _, kind in ipairs(kinds) do
        fuses[kind] = 30
      end
      local board = ll.board(grid)
      assert(board:arrange(ll.rng(1), { fixed = fixed_cells, fuses = fuses }))
      hashes[i] = board:hash()
    end
    assert.same({ hashes[1], hashes[1] }, { hashes[2], hashes[3] })
  end)

  it("cracks thick ice before gravity takes its neighbours away", function()
    local layout = ll.shape.mirror("?????????\n??x???x??\n????x????\n?x?????x?", "both")
    deals_and_wins { layout = layout, legend = { x = "***?" }, rules = { gravity = "down" } }
  end)

  it("meets a win rate, and pins the deal", function()
    local level = assert(ll.level.load("mechanics/piles"):with { ["generate.win_rate"] = 0.6 })
    local board, facts = assert(level:deal(3))
    assert.near(0.6, board:playouts({ games = 4000 }).win_rate, 0.06)
    assert.equal(board:hash(), level:with({ ["generate.seeds"] = { facts.pin } }):deal(3):hash())
  end)
end)

describe("the mechanics", function()
  it("work in JSON #cli", function()
    local level = levels.parse [[{
      "layout": ["K ? ?/? ?", "K &? ~? **?", "? ? ? ?<?"], "tiles": { "kinds": 3 },
      "rules": { "gravity": "down-left", "ice": "falling", "belts": [">>>v", "....", "...."],
                 "powers": { "K": { "opens": 1 }, "2": { "takes": "column" } } },
      "flow": { "fuses": { "K": 3 } } }]]
    assert.same({ { opens = 1 }, { takes = "column" } }, level:deal(1):rules().powers)
    assert.is_true(wins(level, 1))
  end)

  it("come in through an import's legend #cli", function()
    local legend = "1=?,2=**?,3=~?,4=?/??,5=?<?"
    assert.equal("? **? ~? / ?/?? ?<? ?<?", (imports.layout("1,2,3\n4,5,5\n", { legend = legend })))
  end)

  it("come through an import of board text, while other files keep their faces and symbols #cli", function()
    local board = ll.board("A/B ~B &R R\n**A C<C . .", { belts = ">>..\n....", powers = { R = { opens = 1 } } })
    local level = levels.new(imports.data(tostring(board)))
    assert.equal(board:hash(), level:with({ ["generate.guarantee"] = "none" }):deal(1):hash())
    assert.equal('"N/A" "N/A"', (imports.layout "N/A,N/A\n"))
    assert.equal("# ? ? #", (imports.layout("~11&\n", { legend = "1=?,other=#" })))
  end)

  for lesson in ("thick-ice locks face-down piles refill rocket hammer fuse conveyor diagonal collect"):gmatch "%S+" do
    local name = "mechanics/" .. lesson
    it("have a short lesson with no function, which can be won: " .. name, function()
      local source = assert(files.read("levels/" .. name .. ".lua"))
      assert.is_true(select(2, source:gsub("\n", "")) < 40 and not source:find "function")
      assert.is_true(wins(assert(ll.level.load(name)), 1))
    end)
  end
end)
