local cases = require "spec.support.cases"
local core = require "lianlian.core"
local drawn = require "spec.support.drawn"
local expect = require "spec.support.expect"
local kernels = require "spec.support.kernels"
local ll = require "lianlian"
local reference = require "spec.support.reference"
local trials = require "spec.support.trials"

describe("a board", function()
  it("tells its size, cells and tiles", function()
    local board = drawn.board "7 . # / @ *9 7"
    assert.same({ 2, 3 }, { board:size() })
    assert.equal(3, board:count())
    assert.same({ 9, true }, { board:get(2, 2) })
    assert.same({ -1 }, { board:get(1, 3) })
    assert.same({ nil, "outside" }, { board:get(0, 1) })
    assert.same({ { 7, 0, -1 }, { -2, 9, 7 }, ice = { { 0, 0, 0 }, { 0, 1, 0 } } }, board:grid())
    assert.same({
      { id = 1, row = 1, col = 1, kind = 7 },
      { id = 2, row = 2, col = 1, kind = -2 },
      { id = 3, row = 2, col = 2, kind = 9, frozen = true },
      { id = 4, row = 2, col = 3, kind = 7 },
    }, board:tiles())
  end)

  it("gives a new tile an id that no other has had", function()
    local board = drawn.board "AAB"
    assert.equal(4, board:set(1, 3, 2))
    assert.is_true(board:set(1, 3, 0))
    assert.equal(5, board:set(1, 3, -2))
    assert.is_true(board:set(1, 3, -1))
    assert.equal(6, board:clone():set(1, 3, 1))
    assert.same({ nil, "outside" }, { board:set(2, 1, 1) })
  end)

  it("tells every rule, defaults included", function()
    local defaults = { border = "open", turns = 2, gravity = "none", ice = "pinned", neighbours = true, slides = false }
    assert.same(defaults, core.board({ { 1 } }):rules())
    assert.equal(math.huge, core.board({ { 1 } }, { turns = math.huge }):rules().turns)
  end)

  it("names kinds by their faces, or by their numbers", function()
    local board = core.board({ { 1, 2 } }, nil, { "猫" })
    assert.same({ "猫", "2" }, { board:face(1), board:face(2) })
    board:faces()[1] = "changed"
    assert.same({ "猫" }, board:clone():faces())
  end)

  it("says which kinds match", function()
    local rules = { classes = { { 1, 4, 6 }, { 9, 7 } }, pairs = { { 5, 2 }, { 3, 8 } } }
    local board = core.board({ { 1 } }, rules)
    for kind = 1, 10 do
      for other = 1, 10 do
        assert.equal(reference.matches(rules, kind, other), board:matches(kind, other))
      end
    end
  end)

  it("reads back as the same board from its grid and rules, and from its text", function()
    trials.run("read back", 150, function(dice)
      local grid, rules = cases.random(dice, dice:pick(cases.RULE_SETS), { dice:int(1, 5), dice:int(2, 6) })
      local board, position = core.board(grid, rules), reference.new(grid, rules)
      expect.same(grid, board:grid(), position, "the grid")
      expect.same(board:hash(), core.board(board:grid(), board:rules()):hash(), position, "the hash")
      expect.same(grid, ll.board(position:text(), rules):grid(), position, "the grid of its text")
    end)
  end)

  it("shares nothing with its grid, its rules or its clone", function()
    local grid, rules = { { 1, 2, 1 } }, { pairs = { { 1, 2 } } }
    local board = core.board(grid, rules)
    grid[1][1], rules.pairs[1][2], board:grid()[1][2], board:rules().pairs[1][1] = 0, 3, 0, 4
    assert.is_table(board:clone():remove(1, 1, 1, 2))
    assert.equal(2, #board:moves())
  end)

  it("can be copied under other rules, with the same ids and faces", function()
    local board = drawn.board "CC.. / ABAB"
    board:remove(1, 1, 1, 2)
    local copy = core.board(board, { turns = 0 })
    assert.same(board:tiles(), copy:tiles())
    assert.same(board:faces(), copy:faces())
    assert.same({ 2, 0 }, { #board:moves(), #copy:moves() })
  end)

  it("is told from other values", function()
    assert.is_true(core.is_board(drawn.board "A"))
    assert.is_true(core.is_board(drawn.board("A"):readonly()))
    for _, other in ipairs { {}, "A", core.rng(1), io.stdout, setmetatable({}, core.board_metatable) } do
      assert.is_false(core.is_board(other))
    end
  end)

  it("may be 4096 cells long either way", function()
    local function ends(row, col) return (row * col == 1 or row * col == 4096) and 1 or 2 + row * col end
    assert.same({ { 1, 1, 1, 4096 } }, core.board(cases.grid(1, 4096, ends)):moves())
    assert.same({ { 1, 1, 4096, 1 } }, core.board(cases.grid(4096, 1, ends)):moves())
  end)
end)

describe("a read-only board", function()
  it("raises an error at every change, and answers every question", function()
    local board = drawn.board("AABB"):readonly()
    for name, arguments in pairs {
      set = { 1, 1, 0 },
      remove = { 1, 1, 1, 2 },
      take = { {} },
      undo = {},
      shuffle = { core.rng(1) },
      arrange = { core.rng(1) },
    } do
      assert.error_matches(
        function() board[name](board, arguments[1], arguments[2], arguments[3], arguments[4]) end,
        "read%-only"
      )
    end
    assert.equal("solvable", (board:solve()))
    assert.equal("safe", select(2, board:hint { safe = true }))
    assert.equal(5, board:playouts({ games = 5 }).wins)
    assert.equal("AABB", drawn.text(board))
    assert.is_table(board:clone():remove(1, 1, 1, 2))
  end)
end)

describe("a board's hash", function()
  it("differs with the size, a cell, the ice and each rule", function()
    local seen = {}
    local function assert_new(text, rules)
      local hash = drawn.board(text, rules):hash()
      assert.matches("^" .. ("%x"):rep(16) .. "$", hash)
      assert.is_nil(seen[hash], text .. expect.show(rules))
      seen[hash] = true
    end
    for _, text in ipairs { "12 / 21", "1221", "21 / 12", "12 / 2*1", "12 / 2@", "12 / 2#", "12 / 2." } do
      assert_new(text)
    end
    for _, rules in ipairs {
      { border = "closed" },
      { turns = 1 },
      { turns = math.huge },
      { gravity = "down" },
      { gravity = "up" },
      { gravity = { { cols = { 1, 1 }, to = "up" } } },
      { gravity = { { cols = { 2, 2 }, to = "up" } } },
      { ice = "falling" },
      { classes = { { 1, 2 } } },
      { pairs = { { 1, 2 } } },
      { pairs = { { 1, 3 } } },
      { neighbours = false },
      { slides = true },
    } do
      assert_new("12 / 21", rules)
    end
  end)

  it("does not depend on ids, faces, history or the kernel", function()
    local played = drawn.board("AB / CC", { gravity = "down" })
    played:remove(2, 1, 2, 2)
    for _, board in ipairs(kernels.boards({ { 0, 0 }, { 1, 2 } }, { gravity = "down" })) do
      assert.equal(played:hash(), board:hash())
    end
  end)
end)

describe("memory, as Lua counts it,", function()
  local function kilobytes_in_use()
    collectgarbage()
    collectgarbage()
    return collectgarbage "count"
  end

  local function kilobytes_of_board(rows, cols, copies)
    local grid = cases.grid(rows, cols, function(row, col) return (row * cols + col) % 36 + 1 end)
    local boards, before = {}, kilobytes_in_use()
    for i = 1, copies do
      boards[i] = core.board(grid)
      boards[i]:hint()
    end
    return (kilobytes_in_use() - before) / #boards, grid
  end

  it("is under 4 KB for an 18×8 board", function()
    local kilobytes = kilobytes_of_board(8, 18, 200)
    assert.is_true(kilobytes > 0.2 and kilobytes < 4, kilobytes)
  end)

  it("is under 16 MB for a 1000×999 board", function()
    local kilobytes = kilobytes_of_board(1000, 999, 1)
    assert.is_true(kilobytes > 1000 and kilobytes < 16 * 1024, kilobytes)
  end)

  it("is not touched by can_link", function()
    local board, move = drawn.board("A.# / #.A", { turns = 5 }), { 1, 1, 2, 3 }
    local function growth()
      local before = collectgarbage "count"
      for _ = 1, 5000 do
        board:can_link(move)
        board:can_link(1, 1, 2, 3)
      end
      return collectgarbage "count" - before
    end
    collectgarbage "stop"
    growth() -- a compiler's traces and a deeper stack are paid for once
    local grown = math.min(growth(), growth())
    collectgarbage "restart"
    assert.equal(0, grown)
  end)
end)
