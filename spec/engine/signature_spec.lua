-- A seed must give the same shuffles and playouts on every machine and in every release. A failure here means that
-- stored seeds have changed their meaning: mend the engine, not the digests.
local cases = require "spec.support.cases"
local core = require "lianlian.core"
local digest = require("lianlian.data.fingerprint").digest
local kernels = require "spec.support.kernels"

local function plain(row, col) return math.floor(((row - 1) * 8 + col - 1) / 4) + 1 end

local function obstructed(row, col) return row == 3 and ({ -1, -2, 0, 0 })[col] or plain(row, col) end

local ICED = cases.grid(6, 8, plain)
ICED.ice = cases.grid(6, 8, function(row, col) return (row * 3 + col) % 7 == 0 and 1 or 0 end)

local PLAIN, OBSTRUCTED = cases.grid(6, 8, plain), cases.grid(6, 8, obstructed)

local BOARDS = {
  { PLAIN, {} },
  { PLAIN, { gravity = "down" } },
  { PLAIN, { turns = 3, neighbours = false, classes = { { 1, 2 } }, pairs = { { 3, 4 } } } },
  { OBSTRUCTED, { gravity = { { rows = { 1, 3 }, to = "up" }, { to = "left" } } } },
  { OBSTRUCTED, { slides = true } },
  { ICED, {} },
  { { { 1, 1, 2, 2, 3, 3, 4, 4 } }, { border = "closed" } },
}

local function shuffled(options)
  return function(board, seed)
    assert(board:shuffle(core.rng(seed), options))
    return board:hash() .. board:tiles()[1].id
  end
end

local function played(bot, shuffle)
  return function(board, seed)
    assert(board:shuffle(core.rng(seed), { guarantee = "none" }))
    local result = board:playouts { games = 10, seed = seed, bot = bot, shuffle = shuffle }
    return ("%d %.4f %.4f"):format(result.wins, result.mean_offered, result.mean_shuffles)
  end
end

local SIGNATURES = {
  { "a shuffle with no guarantee", shuffled { guarantee = "none", holes = "move" }, "157c5586448968df" },
  { "a shuffle with a move", shuffled { guarantee = "move" }, "809d7d035da747d0" },
  { "a solvable shuffle", shuffled {}, "7e3911bcdc993980" },
  {
    "a solvable shuffle that moves holes",
    shuffled { holes = "move", fixed = { { row = 1, col = 1 } } },
    "8159b2be3d033eba",
  },
  { "a uniform shuffle", shuffled { method = "uniform" }, "d654ba2de2a90962" },
  { "the random bot", played("random", false), "4ae04ceee15afcd0" },
  { "the near bot, with shuffles", played("near", true), "9a6106f78c1f259d" },
}

describe("seeds keep their meaning for", function()
  for _, signature in ipairs(SIGNATURES) do
    it(signature[1], function()
      for _, kernel in ipairs(kernels.NAMES) do
        local results = {}
        for seed, board in ipairs(BOARDS) do
          results[seed] = signature[2](kernels.with(kernel, core.board, board[1], board[2]), seed)
        end
        assert.equal(signature[3], digest(table.concat(results, "\n")))
      end
    end)
  end
end)
