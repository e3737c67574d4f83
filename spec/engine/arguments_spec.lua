local cases = require "spec.support.cases"
local compat = require "lianlian.compat"
local core = require "lianlian.core"
local expect = require "spec.support.expect"

local NAN = 0 / 0
local GRID = { { 1, 1 }, { 2, 2 } }

-- Each mistake is the words that its error must contain, and then the arguments.
local function it_refuses(name, call, mistakes)
  it(name .. " names what is wrong", function()
    for _, mistake in ipairs(mistakes) do
      local board = core.board(GRID)
      local done, message = pcall(call, board, compat.unpack(mistake, 2))
      assert.is_false(done, name .. " accepts " .. expect.show(mistake))
      for word in mistake[1]:gmatch "%S+" do
        assert.matches(word, message, 1, true)
      end
      assert.same(GRID, board:grid())
    end
  end)
end

local function it_refuses_in_method(name, mistakes)
  it_refuses("board:" .. name, function(board, ...) return board[name](board, ...) end, mistakes)
end

local function ones(rows, cols)
  return cases.grid(rows, cols, function() return 1 end)
end

local function many_regions()
  return cases.grid(1, 10000, function() return { to = "up" } end)[1]
end

describe("a programmer's mistake raises an error:", function()
  it_refuses("a grid", function(_, ...) return core.board(...) end, {
    { "grid" },
    { "grid", 5 },
    { "grid", {} },
    { "grid", { {} } },
    { "grid 2", { { 1 }, 5 } },
    { "grid 2", { { 1, 1 }, { 1 } } },
    { "grid 2", { { 1 }, { 1, 1 } } },
    { "grid 1.5", { { 1.5 } } },
    { "grid", { { "1" } } },
    { "grid", { { NAN } } },
    { "grid -3", { { -3 } } },
    { "grid", { { 2 ^ 31 } } },
    { "grid", { { 2 ^ 32 + 1 } } },
    { "4096", ones(1, 4097) },
    { "4096", ones(4097, 1) },
    { "ice", { { 1 }, ice = true } },
    { "ice", { { 1 }, ice = { { 5 } } } },
    { "ice", { { 0 }, ice = { { 1 } } } },
    { "ice", { { -2 }, ice = { { 1 } } } },
    { "ice rows", { { 1 }, ice = { { 1 }, { 1 } } } },
    { "ice", { { 1, 1 }, ice = { { 1 } } } },
    { "faces", GRID, {}, "AB" },
    { "faces", GRID, {}, { true } },
    { "faces", GRID, {}, { A = "B" } },
  })

  it_refuses("a rule", function(_, rules) return core.board(GRID, rules) end, {
    { "rules", "open" },
    { "boarder", { boarder = "open" } },
    { "border ajar", { border = "ajar" } },
    { "border", { border = "open\0" } },
    { "border", { border = true } },
    { "turns", { turns = -1 } },
    { "turns", { turns = 1.5 } },
    { "turns", { turns = NAN } },
    { "turns", { turns = -math.huge } },
    { "turns", { turns = "2" } },
    { "gravity dwon", { gravity = "dwon" } },
    { "gravity", { gravity = 1 } },
    { "gravity", { gravity = { to = "down" } } },
    { "gravity", { gravity = { "down" } } },
    { "gravity to", { gravity = { {} } } },
    { "gravity to", { gravity = { { to = "none" } } } },
    { "gravity row", { gravity = { { row = { 1, 2 }, to = "up" } } } },
    { "gravity rows", { gravity = { { rows = { 2, 1 }, to = "up" } } } },
    { "gravity rows", { gravity = { { rows = { 0, 1 }, to = "up" } } } },
    { "gravity rows", { gravity = { { rows = { 1 }, to = "up" } } } },
    { "gravity cols", { gravity = { { cols = { 1, 3 }, to = "up" } } } },
    { "gravity limit", { gravity = many_regions() } },
    { "ice", { ice = "melting" } },
    { "neighbours", { neighbours = "no" } },
    { "slides", { slides = 1 } },
    { "classes", { classes = { 1, 2 } } },
    { "classes", { classes = { { 0, 1 } } } },
    { "classes", { classes = { { 1, 2 }, { 2, 3 } } } },
    { "pairs", { pairs = { { 1 } } } },
    { "pairs", { pairs = { { 1, 1 } } } },
    { "pairs", { pairs = { { 1, 2, 3 } } } },
    { "pairs", { pairs = { { 1, 2 }, { 2, 3 } } } },
    { "slides turns", { slides = true, turns = 0 } },
    { "classes pairs", { classes = { { 1, 2 } }, pairs = { { 2, 3 } } } },
  })

  for _, name in ipairs { "can_link", "link", "remove" } do
    it_refuses_in_method(name, {
      { "move" },
      { "move", "1 1 1 2" },
      { "move", { 1, 1, 1 } },
      { "move", { 1, 1, 1, 2.5 } },
      { "move", { 1, 1, 1, "2" } },
      { "slide", { 1, 1, 1, 2, slide = "diagonal" } },
      { "c2", 1, 1, 1 },
      { "c1", 1, 1.5, 1, 2 },
      { "r2", 1, 1, NAN, 2 },
      { "c2", 1, 1, 1, "2" },
    })
  end

  it_refuses_in_method("get", { { "col", 1 }, { "row", 1.5, 1 }, { "row", "1", 1 } })
  it_refuses_in_method("set", {
    { "cell", 1, 1 },
    { "cell", 1, 1, -3 },
    { "cell", 1, 1, 2 ^ 31 },
    { "frozen", 1, 1, 0, true },
    { "cover", 1, 1, 1, "yes" },
  })
  it_refuses_in_method("face", { { "kind" }, { "kind", 1.5 } })
  it_refuses_in_method("take", {
    { "cells" },
    { "cells", { 1, 1 } },
    { "cells", { row = 1, col = 1 } },
    { "cells col", { { row = 1, col = 1 }, { row = 1 } } },
  })

  for _, name in ipairs { "shuffle", "arrange" } do
    it_refuses_in_method(name, {
      { "rng" },
      { "rng", 7 },
      { "rng", core.board(GRID) },
      { "guarantee always", core.rng(1), { guarantee = "always" } },
      { "holes", core.rng(1), { holes = true } },
      { "method", core.rng(1), { method = "best" } },
      { "fixed", core.rng(1), { fixed = { { 1, 1 } } } },
      { "fixed off", core.rng(1), { fixed = { { row = 3, col = 1 } } } },
      { "seed", core.rng(1), { seed = 1 } },
    })
  end

  for _, name in ipairs { "solve", "hint" } do
    it_refuses_in_method(name, {
      { "options", 5 },
      { "second", { second = 1 } },
      { "seconds", { seconds = -1 } },
      { "seconds", { seconds = NAN } },
      { "nodes", { nodes = -1 } },
      { "nodes", { nodes = "many" } },
      { "threads", { threads = 0 } },
      { "threads", { threads = 1e9 } },
      { "memory", { memory = 0 } },
    })
  end
  it_refuses_in_method("search", { { "nodes", { nodes = 5 } }, { "threads", { threads = 1.5 } } })
  it_refuses("search:run", function(board, ...) board:search():run(...) end, { { "threads", { threads = 2 } } })

  it_refuses_in_method("playouts", {
    { "games", { games = -1 } },
    { "games", { games = 2.5 } },
    { "games", { games = math.huge } },
    { "seed", { seed = -1 } },
    { "seed", { seed = 2 ^ 53 } },
    { "bot clever", { bot = "clever" } },
    { "shuffle", { shuffle = "yes" } },
    { "game", { game = 1 } },
  })

  it_refuses("a seed", function(_, ...) core.rng(...) end, {
    { "seed" },
    { "seed", -1 },
    { "seed", 0.5 },
    { "seed", 2 ^ 53 },
    { "seed", "1" },
    { "stream", 1, -1 },
  })
  it_refuses(
    "rng:int",
    function(_, ...) core.rng(1):int(...) end,
    { { "high", 0 }, { "high", 2, 1 }, { "low", 0.5, 2 } }
  )
  it_refuses("rng:pick", function(_, ...) core.rng(1):pick(...) end, { { "list", {} }, { "list", "abc" } })
  it_refuses("a kernel", function(_, ...) core.kernel(...) end, { { "sse", "sse" } })

  it_refuses("a method's receiver", function(board, ...) board.can_link(...) end, {
    { "board", 1, 1, 1, 2 },
    { "board", io.stdout, 1, 1, 1, 2 },
    { "board", core.rng(1), 1, 1, 1, 2 },
    { "board", setmetatable({}, core.board_metatable), 1, 1, 1, 2 },
  })
end)
