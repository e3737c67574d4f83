local games = require "spec.support.games"
local ll = require "lianlian"

local function tile(frame, id)
  for _, pose in ipairs(frame.tiles) do
    if pose.id == id then return pose end
  end
end

local function places(tiles)
  local by_id = {}
  for _, each in ipairs(tiles) do
    by_id[each.id] = { each.row, each.col, each.kind, each.frozen or each.cover == "ice" }
  end
  return by_id
end

describe("a timeline", function()
  it("shows the path, then the pair going, then tiles falling", function()
    local board = ll.board("BC\nAA\nBC", { gravity = "down" })
    local timeline = ll.timeline(board)
    assert.same({ 0, 0.7, 0.7, 1, 1 }, timeline:add(board:remove(2, 1, 2, 2)))
    local linked, going, falling = timeline:at(0.5), timeline:at(0.85), timeline:at(1.225)
    assert.same({ 1, 1, 0 }, { linked.links[1].drawn, tile(linked, 3).matched, tile(linked, 1).matched })
    assert.near(0.5, tile(going, 3).shown, 1e-9)
    assert.same({ {} }, { falling.links, tile(falling, 3) })
    assert.near(1.5, tile(falling, 1).row, 1e-9)
  end)

  it("takes a tile round the corner when two regions move it", function()
    local board =
      ll.board(". B\nA A\n. .\n. .\nC C", { gravity = { { to = "down", cols = { 2, 2 } }, { to = "left" } } })
    local timeline = ll.timeline(board)
    timeline:add(board:remove(2, 1, 2, 2))
    local corner = tile(timeline:at(1.225), 1)
    assert.near(4, corner.row, 1e-9)
    assert.near(2, corner.col, 1e-9)
  end)

  it("marks both tiles of a miss, and knows the walls", function()
    local game = games.on "A B # / B A ."
    local timeline = ll.timeline(game:board())
    game:pick(1, 1)
    timeline:add(game:pick(2, 2))
    local frame = timeline:at(0)
    assert.same({ 1, 0, 1 }, { tile(frame, 1).missed, tile(frame, 2).missed, tile(frame, 4).missed })
    assert.same({ { row = 1, col = 3 } }, frame.walls)
  end)

  it("ends on the game's board, however fast the game is played", function()
    for _, name in ipairs { "twists/gravity", "twists/treasure", "campaign:30" } do
      local game = assert(ll.game(assert(ll.level.load(name)), { seed = 3, flow = { undos = 99, shuffles = 99 } }))
      local timeline, rng = ll.timeline(game:board()), ll.rng(1)
      for step = 1, 40 do
        local moves, roll = game:board():moves(), rng:int(8)
        local events = roll == 1 and game:undo() or roll == 2 and game:shuffle() or moves[1] and game:play(moves[1])
        timeline:add(events or {}, step * 0.3)
        assert.same(places(game:board():tiles()), places(timeline:at(timeline.length + 1e-6).tiles))
      end
    end
  end)
end)
