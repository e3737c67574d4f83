-- Counts of the move tree, as in chess's perft. They come from the reference, which checks the small ones on every
-- run, and all of them when SCALE is 10 or more.
local drawn = require "spec.support.drawn"
local expect = require "spec.support.expect"
local kernels = require "spec.support.kernels"
local reference = require "spec.support.reference"
local trials = require "spec.support.trials"

local PLAIN = "1 2 3 4 1 5 / 6 3 . 2 5 4 / 2 5 1 6 . 3 / 4 . 3 6 2 1 / 5 1 4 . 6 2"
local WALLS = "1 2 3 4 1 5 / 6 3 # 2 5 4 / 2 5 1 6 . 3 / 4 . 3 6 2 1 / 5 1 4 # 6 2"
local STONES = WALLS:gsub("#", "@")
local ICE = "1 *2 3 4 1 5 / 6 3 . *2 5 4 / 2 *5 1 6 . 3 / 4 . *3 6 2 1 / 5 1 4 . *6 2"
local COVERS = "1 **2 3 4 1 5 / 6 3 . ~2 5 4 / 2 &5 1 6 . 3 / 4 . ~3 6 2 1 / 5 1 4 . **6 2"
local WAITING = "1<2 2<3 3 4 1 5 | 6 3 . 2 5 4 | 2 5/3/2 1 6 . 3 | 4 . 3 6/1 2 1 | 5 1 4/1 . 6 2"

-- A board, its rules, and how many sequences of 1, 2, 3, ... moves it has.
local TREES = {
  { PLAIN, {}, { 4, 19, 111, 782, 6382 } },
  { PLAIN, { border = "closed" }, { 3, 8, 28, 158, 1210, 9182 } },
  { PLAIN, { turns = 1 }, { 3, 7, 16, 45, 190, 837, 3444, 13463 } },
  { PLAIN, { turns = 3 }, { 19, 362, 6845 } },
  { PLAIN, { turns = math.huge }, { 22, 519, 12720 } },
  { PLAIN, { neighbours = false }, { 3, 12, 57, 343, 2396, 17372 } },
  { PLAIN, { classes = { { 1, 2 } } }, { 11, 115, 1198, 12909 } },
  { PLAIN, { pairs = { { 1, 2 } } }, { 10, 93, 859, 8326 } },
  { PLAIN, { gravity = "down" }, { 4, 19, 102, 567, 3331, 18761 } },
  { PLAIN, { gravity = "up" }, { 4, 18, 87, 467, 2526, 13556 } },
  { PLAIN, { gravity = "left" }, { 4, 10, 37, 142, 610, 2692, 11829 } },
  { PLAIN, { gravity = "right" }, { 4, 9, 23, 79, 299, 1012, 3144, 11515 } },
  { PLAIN, { gravity = { { rows = { 1, 3 }, to = "up" }, { to = "left" } } }, { 4, 15, 85, 547, 3748, 25472 } },
  { WALLS, {}, { 2, 6, 25, 144, 1004, 7196 } },
  { WALLS, { gravity = "down" }, { 2, 5, 17, 78, 334, 1243, 4186 } },
  { STONES, { gravity = "down" }, { 2, 5, 17, 74, 309, 1080, 3277, 10424 } },
  { ICE, {}, { 3, 13, 69, 501, 4149 } },
  { ICE, { gravity = "down" }, { 3, 15, 75, 418, 2329, 12130 } },
  { ICE, { gravity = "down", ice = "falling" }, { 3, 14, 68, 352, 1883, 9475 } },
  { PLAIN, { slides = true, turns = 1 }, { 8, 66, 626, 6385 } },
  { STONES, { gravity = "down", slides = true, turns = 1 }, { 2, 4, 18, 107, 679, 4152 } },
  { ICE, { ice = "falling", slides = true }, { 5, 41, 449, 5825 } },
  { COVERS, { powers = { { opens = 1 } } }, { 3, 12, 61, 411, 3111 } },
  { WAITING, {}, { 4, 21, 138, 1000, 8073 } },
  { WAITING, { gravity = "down" }, { 4, 22, 142, 1036, 8240 } },
  { PLAIN, { gravity = "down-left" }, { 4, 22, 123, 644, 3328 } },
  { STONES, { powers = { { takes = "row" }, [6] = { breaks = "all" } } }, { 2, 7, 34, 230, 1566 } },
  { PLAIN, { belts = "......\n.>>>v.\n.^..v.\n.^<<<.\n>>>>>>" }, { 4, 25, 178, 1898, 18736 } },
}

local function perft(board, depth)
  local moves, total = board:moves(), 0
  if depth == 1 then return #moves end
  for _, move in ipairs(moves) do
    board:remove(move)
    total = total + perft(board, depth - 1)
    board:undo()
  end
  return total
end

describe("the move tree has the known size #long", function()
  for number, tree in ipairs(TREES) do
    local text, rules, counts = tree[1], tree[2], tree[3]
    it(("for board %d, under %s"):format(number, expect.show(rules)), function()
      local position = reference.of(drawn.board(text, rules))
      for depth, count in ipairs(counts) do
        if count <= 400 * trials.SCALE ^ 2 then assert.equal(count, reference.perft(position, depth)) end
      end
      for _, kernel in ipairs(kernels.NAMES) do
        assert.equal(counts[#counts], perft(kernels.with(kernel, drawn.board, text, rules), #counts))
      end
    end)
  end
end)
