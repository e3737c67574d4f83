local cases = require "spec.support.cases"
local expect = require "spec.support.expect"
local ll = require "lianlian"
local reference = require "spec.support.reference"
local trials = require "spec.support.trials"

local function small_board(dice)
  return ll.board(cases.random(dice, cases.RULE_SETS["mixed rules"], { 3, 4, copies = 4 }))
end

local function full_board()
  local board = ll.board(cases.grid(8, 18, function(row, col) return math.ceil(((row - 1) * 18 + col) / 4) end))
  assert(board:shuffle(ll.rng(1)))
  return ll.board(board:grid(), { gravity = "down" })
end

describe("label_moves", function()
  it("finds the one opening of AAB / ABA that loses", function()
    local board, labels = ll.board "AAB\nABA", {}
    for _, entry in ipairs(ll.label_moves(board)) do
      labels[table.concat(entry.move, " ")] = entry.label
    end
    assert.same({ ["1 1 1 2"] = "safe", ["1 1 2 1"] = "losing", ["2 1 2 3"] = "safe" }, labels)
    assert.equal(6, board:count())
  end)

  it("agrees with brute force under every rule", function()
    local seen = {}
    trials.run("labels", 150, function(dice)
      local board = small_board(dice)
      local position = reference.of(board)
      for _, entry in ipairs(ll.label_moves(board)) do
        local label = reference.solvable((reference.after(position, entry.move))) and "safe" or "losing"
        expect.same(label, entry.label, position, "the label", entry.move)
        seen[label] = true
      end
    end)
    assert.same({ safe = true, losing = true }, seen)
  end)

  it(
    "says unknown when the budget ends",
    function() assert.equal("unknown", ll.label_moves(full_board(), { nodes = 1 })[1].label) end
  )

  it("names a wrong argument", function()
    assert.error_matches(function() ll.label_moves "AA" end, "board: expected a board")
    assert.error_matches(function() ll.label_moves(ll.board "AA", { node = 1 }) end, "node")
  end)
end)

describe("losing_move", function()
  it("says why there is none", function()
    assert.same({ nil, "solvable" }, { ll.losing_move(ll.board "AAB\nABA", { { 1, 1, 1, 2 } }) })
    assert.same({ nil, "unsolvable" }, { ll.losing_move(ll.board "AB\nBA", {}) })
    assert.same({ nil, "move 1 is illegal: different" }, { ll.losing_move(ll.board "AB\nBA", { { 1, 1, 1, 2 } }) })
    assert.same({ nil, "unknown" }, { ll.losing_move(full_board(), {}, { nodes = 1 }) })
  end)

  it("names a move that is malformed", function()
    assert.error_matches(function() ll.losing_move(ll.board "AA", { { 1, 1, 1.5, 2 } }) end, "moves%[1%]: ")
  end)

  it("agrees with brute force on random games", function()
    local found = 0
    trials.run("losing move", 400, function(dice)
      local start = small_board(dice)
      local board, moves = start:clone(), {}
      local expected = { nil, reference.solvable(reference.of(board)) and "solvable" or "unsolvable" }
      while board:hint() do
        moves[#moves + 1] = dice:pick(board:moves())
        board:remove(moves[#moves])
        if expected[2] == "solvable" and not reference.solvable(reference.of(board)) then
          expected, found = { #moves, moves[#moves] }, found + 1
        end
      end
      expect.same(expected, { ll.losing_move(start, moves) }, reference.of(start), "the losing move", moves)
    end)
    assert.is_true(found > 5)
  end)
end)
