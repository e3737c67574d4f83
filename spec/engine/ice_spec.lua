local compat = require "lianlian.compat"
local drawn = require "spec.support.drawn"
local ll = require "lianlian"

local function frozen(board)
  local cells = {}
  for _, tile in ipairs(board:tiles()) do
    if tile.frozen then cells[#cells + 1] = tile.row .. "," .. tile.col end
  end
  return table.concat(cells, " ")
end

describe("ice that nothing can thaw", function()
  it("makes a shuffle impossible, on a board far too large to search", function()
    local grid = { ice = {} }
    for r = 1, 30 do
      grid[r], grid.ice[r] = {}, {}
      for c = 1, 30 do
        grid[r][c], grid.ice[r][c] = r > 2 and math.ceil(c / 2) or 0, 0
      end
    end
    grid[1][1], grid[1][30], grid.ice[1][1], grid.ice[1][30] = 1, 1, 1, 1
    assert.same({ nil, "impossible" }, { ll.board(grid, { gravity = "down" }):shuffle(ll.rng(1)) })
  end)

  it("is thawed on request, and other ice stays", function()
    local board = drawn.board("*A . . . / . . . . / A B *B C / . . . C", { gravity = "down" })
    assert(board:shuffle(ll.rng(1), { thaw = true }))
    assert.equal("3,3", frozen(board))
    assert.equal("solvable", (ll.board(board:grid(), board:rules()):solve()))
  end)

  it("stays if thawing it would not help", function()
    local board = drawn.board "*A # / # A"
    assert.same({ nil, "impossible" }, { board:shuffle(ll.rng(1), { thaw = true }) })
    assert.equal("1,1", frozen(board))
  end)

  it("is never claimed of a shape that the solver clears", function()
    local rng, cleared = ll.rng(tonumber(os.getenv "SEED") or 1), 0
    for _ = 1, 3000 do
      local cells = rng:shuffle { "A", "A", "A", "A", "*A", "*A", "#", "@", ".", ".", ".", ".", ".", ".", ".", "." }
      local board = ll.board(("%s %s %s %s\n"):rep(4):format(compat.unpack(cells)), {
        gravity = rng:pick { "none", "down", "left", "apart", "together", "left-down-right-up" },
        ice = rng:pick { "pinned", "falling" },
        slides = rng:int(4) == 1,
      })
      local solvable = board:clone():solve() == "solvable"
      cleared = cleared + (solvable and 1 or 0)
      assert(solvable == (board:clone():shuffle(rng) ~= nil), tostring(board))
    end
    assert(cleared > 300)
  end)
end)
