local ll = require "lianlian"

local function tile(frame, id)
  for _, pose in ipairs(frame.tiles) do
    if pose.id == id then return pose end
  end
end

local function after(board, ...)
  local timeline = ll.timeline(board)
  timeline:add(assert(board:remove(...)))
  return timeline
end

describe("a timeline", function()
  it("cracks a coat off ice without letting the ice fade", function()
    local timeline = after(ll.board "A A ***B B", 1, 1, 1, 2)
    for time, coats in pairs { [0.5] = 3, [0.8] = 3, [0.9] = 2, [1] = 2 } do
      local pose = tile(timeline:at(time), 3)
      assert.same({ "ice", coats }, { pose.cover, pose.marks })
      assert.near(1, pose.covered, 1e-9)
    end
  end)

  it("slides tiles along a belt, and fades the one that goes back to its start", function()
    local timeline = after(ll.board("A A .\nB C B", { belts = ". . .\n> > >" }), 1, 1, 1, 2)
    local early, late = timeline:at(1.1125), timeline:at(1.3375)
    assert.near(1.25, tile(early, 3).col, 1e-9)
    assert.same({ 1, 3, 1 }, { tile(early, 3).shown, tile(early, 5).col, tile(late, 5).col })
    assert.near(0.5, tile(early, 5).shown, 1e-9)
    assert.equal(3, #early.belts[1])
  end)

  it("counts a queue down as its tiles come in", function()
    local timeline = after(ll.board("B<C<C<B .\nA .\nA .", { gravity = "down" }), 2, 1, 3, 1)
    assert.same({ { row = 1, col = 1, form = "queue", count = 3 } }, timeline:at(0.9).waiting)
    local last = timeline:at(timeline.length)
    assert.same({ 1, 3 }, { last.waiting[1].count, #last.tiles })
  end)

  it("brings a pile's next tile up only once the top one has gone", function()
    local timeline = after(ll.board "A/B A B", 1, 1, 1, 2)
    assert.same({ 1, 3 }, { timeline:at(0.9).waiting[1].count, #timeline:at(0.9).tiles })
    assert.same({ {}, 2 }, { timeline:at(1.2).waiting, #timeline:at(1.2).tiles })
  end)

  it("has a burst for each tile of a power, and keeps a partner face down as it goes", function()
    local timeline = after(ll.board("R R A\n. . .\n~A B B", { powers = { R = { takes = "row" } } }), 1, 1, 1, 2)
    local frame = timeline:at(0.85)
    assert.same({ {}, 2, {} }, { timeline:at(0.5).bursts, #frame.bursts, timeline:at(1.01).bursts })
    assert.same({ { rows = { 1, 1 }, cols = { 1, 3 } } }, frame.bursts[1].areas)
    assert.same({ "hidden", 1 }, { tile(frame, 4).cover, tile(frame, 4).covered })
    assert.near(0.5, tile(frame, 4).shown, 1e-9)
  end)

  it("shows the undo of a shuffle at once, and lets no tile be followed in it", function()
    local game = assert(ll.game(assert(ll.level.load "mechanics/face-down"), { seed = 7 }))
    assert(game:shuffle())
    local timeline = ll.timeline(game:board())
    timeline:add(assert(game:undo()))
    assert.near(0.45, timeline.length, 1e-9)
    for _, pose in ipairs(timeline:at(0.1).tiles) do
      assert.same({ 0, 0 }, { pose.row % 1, pose.col % 1 })
    end
  end)

  for name, shuffle in pairs {
    game = function(game) return game:shuffle() end,
    board = function(game) return game:board():clone():shuffle(ll.rng(1)) end,
  } do
    it(("lets no tile be followed under a cover when a %s shuffles"):format(name), function()
      local game = assert(ll.game(assert(ll.level.load "mechanics/face-down"), { seed = 1 }))
      local timeline = ll.timeline(game:board())
      timeline:add(assert(shuffle(game)))
      for step = 0, 21 do
        for _, pose in ipairs(timeline:at(timeline.length * step / 21).tiles) do
          assert.same({ 0, 0 }, { pose.row % 1, pose.col % 1 })
          local is_hidden = select(2, game:board():get(pose.row, pose.col)) == "~"
          assert.equal(is_hidden and 1 or 0, pose.covered)
        end
      end
    end)
  end
end)
