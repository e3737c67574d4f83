-- One digest of many answers that a change for speed must not alter: moves, paths, removals, deals, shuffles, playouts
-- and verdicts, under every rule. What may change is left out: node counts, and which hint or solution is found.
local build = require("lianlian.board").new
local core = require "lianlian.core"
local digest = require("lianlian.data.fingerprint").digest
local measure = require "lianlian.tools.bench.measure"
local number = require "lianlian.text.number"

local RULE_SETS = {
  {},
  { border = "closed" },
  { gravity = "down" },
  { gravity = "left", border = "closed" },
  { gravity = "together", ice = "falling" },
  { turns = 1, slides = true },
  { turns = 3 },
  { turns = math.huge, border = "closed" },
  { neighbours = false },
  { classes = { { 1, 2 } }, pairs = { { 3, 4 } } },
}

-- The last is wider than a machine word. Only the first is small enough to be decided whatever the solver's speed.
local SHAPES = { { 4, 6, boards = 8, solve = true }, { 8, 18, boards = 2 }, { 2, 70, boards = 1 } }
local PLAYOUT_FIELDS = { "wins", "mean_moves", "mean_left", "mean_offered", "mean_narrowest" }

---@alias lianlian.Recorder fun(...: string|number)

---Every second board has walls and stones in place of its last kind, and some ice.
---@param rng lianlian.Rng
---@param shape table
---@param with_obstacles boolean
---@return lianlian.Grid
local function random_grid(rng, shape, with_obstacles)
  local grid = measure.uniform_grid(rng, shape[1], shape[2], 4) --[[@as lianlian.Grid]]
  if not with_obstacles then return grid end
  grid.ice = {}
  for r, row in ipairs(grid) do
    grid.ice[r] = {}
    for c, kind in ipairs(row) do
      row[c] = kind == shape[1] * shape[2] / 4 and -rng:int(2) or kind
      grid.ice[r][c] = row[c] > 0 and rng:int(16) == 1 and 1 or 0
    end
  end
  return grid
end

---@param board lianlian.Board
---@param rng lianlian.Rng
---@param record lianlian.Recorder
local function record_game(board, rng, record)
  local moves = assert(board:moves())
  while #moves > 0 do
    local move = rng:pick(moves)
    local path, length = assert(board:link(move)), 0
    for i = 2, #path do
      length = length + math.abs(path[i].row - path[i - 1].row) + math.abs(path[i].col - path[i - 1].col)
    end
    record(#moves, table.concat(move, " "), #path, length, #assert(board:remove(move)), board:hash())
    moves = assert(board:moves())
  end
end

---@param board lianlian.Board
---@param rng lianlian.Rng
---@param record lianlian.Recorder
local function record_chance(board, rng, record)
  for _, bot in ipairs { "random", "near" } do
    local results = board:playouts { games = 20, seed = rng:seed(), bot = bot }
    for _, field in ipairs(PLAYOUT_FIELDS) do
      record(number.fixed(results[field], 6))
    end
  end
  for _, guarantee in ipairs { "none", "move", "solvable" } do
    local copy = board:clone()
    local _, reason = copy:shuffle(core.rng(rng:seed()), { guarantee = guarantee })
    record(reason or copy:hash())
  end
end

---Sixteen hex digits, the same on every machine, Lua and kernel.
---@return string
return function()
  local answers = {}
  local function record(...) answers[#answers + 1] = table.concat({ ... }, " ") end
  for i, rules in ipairs(RULE_SETS) do
    local rng = core.rng(i)
    for _, shape in ipairs(SHAPES) do
      for n = 1, shape.boards do
        local board = build(random_grid(rng, shape, n % 2 == 0), rules)
        if shape.solve then record((board:solve { nodes = 1e9 })) end
        record_chance(board, rng, record)
        record_game(board, rng, record)
      end
    end
  end
  return digest(table.concat(answers, "\n"))
end
