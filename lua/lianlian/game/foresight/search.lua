-- The search through sketches, which serves any hook and any scoring: depth first, with restarts and a table of the
-- positions that are known to be lost. Without a guide it is the witness of generator 2, so stored seeds and saves
-- depend on every move that it tries: make the solver better through its guide, and leave this as it is.
--
-- A position enters the table only when all its moves have been proved to lose. Each *run* orders the moves
-- afresh. Most runs *vary* the best line so far: they go back to one of its moves, postpone that, and then favour
-- the line's later pairs. That also mends a line which a hook has spoilt half way.
local Ordering = require "lianlian.game.foresight.ordering"
local Sketch = require "lianlian.game.foresight.sketch"
local core = require "lianlian.core"

---A position on the way to a win or a dead end.
---@class lianlian.Node
---@field sketch? lianlian.Sketch dropped where the line is too long to keep them all
---@field parent? lianlian.Node
---@field move? lianlian.Option what led to it
---@field depth integer
---@field options? lianlian.Option[] those that this run has yet to try
---@field key? string
---@field partial? boolean some move was left out, so failure proves nothing
---@field plan? { moves: lianlian.Move[], next: integer } a guide's

---What to search for, where it is not simply a win.
---@class lianlian.Aim
---@field play fun(sketch: lianlian.Sketch, move: lianlian.Move)
---@field shortfall fun(sketch: lianlian.Sketch): number from 0, for none, to 1

---@class lianlian.SketchSearch
---@field spent integer moves tried, weighted by the size of the board
---@field verdict? "solvable"|"unsolvable"
---@field moves? lianlian.Move[]
---@field nearest? lianlian.Sketch the best dead end of all
---@field private best? lianlian.Node the end of the line that runs vary
---@field aim? lianlian.Aim
---@field guide? fun(sketch: lianlian.Sketch): lianlian.Move[]?, boolean? a line to try; whether the position is lost
---@field private root lianlian.Node
---@field private base lianlian.Node where this run began
---@field private node? lianlian.Node
---@field private ordering lianlian.Ordering
---@field private lost table<string, boolean>
---@field private [string] any
local Search = {}
Search.__index = Search

local STREAM = 1000000003
local CELLS_A_UNIT, MOST_CELLS_KEPT, MOST_LOST = 256, 4000000, 500000

-- Of each round of runs the first begins afresh. Every other round, the second looks one move ahead. A run's
-- patience is the moves that it may try without going deeper.
local RUNS_A_ROUND, MOST_PROBED, STALE_RUNS, PATIENCE = 4, 64, 48, 8

---The cost of one move, in the units of `spent`.
---@param board lianlian.Board
---@return integer
function Search.move_cost(board)
  local rows, cols = board:size()
  return 1 + math.floor(rows * cols / CELLS_A_UNIT)
end

---@param sketch lianlian.Sketch of a game that is being played
---@param lead? lianlian.Move[] a line to begin from
---@return lianlian.SketchSearch
function Search.new(sketch, lead)
  local root, cost = { sketch = sketch:copy(), depth = 0 }, Search.move_cost(sketch.live)
  root.sketch.lists = true
  return setmetatable({
    root = root,
    cost = cost,
    deepest_kept = math.ceil(MOST_CELLS_KEPT / CELLS_A_UNIT / cost),
    tiles = math.max(sketch.live:count(), 1),
    wanted = math.max(Ordering.tiles_in_the_way(sketch), 1),
    lead = lead,
    rng = core.rng(0, STREAM),
    lost = {},
    lost_count = 0,
    spent = 0,
    runs = 0,
    stale = 0,
  }, Search)
end

---How far a position is from a win, in whole numbers so that every Lua agrees. Of two as near, the later is better.
---@private
---@param sketch lianlian.Sketch
---@return number
function Search:distance(sketch)
  local wanted, shares = sketch.flow.goal, Ordering.tiles_in_the_way(sketch) / self.wanted
  if wanted.clear then shares = shares + sketch.live:count() / self.tiles end
  if wanted.score then shares = shares + math.max(wanted.score - sketch:score(), 0) / math.max(wanted.score, 1) end
  if self.aim then shares = shares + self.aim.shortfall(sketch) end
  return math.floor(shares * 100000) * 1000 - math.min(sketch.position.matches, 999)
end

---@private
---@param node lianlian.Node
---@param move lianlian.Move
---@return lianlian.Sketch
function Search:after(node, move)
  local sketch = node.sketch:copy()
  self.spent = self.spent + self.cost
  if self.aim then self.aim.play(sketch, move) end
  if not self.aim then sketch:play(move) end
  return sketch
end

---Ranks the moves by where each leads.
---@private
---@param node lianlian.Node
function Search:probe(node)
  local distances = {}
  for i, option in ipairs(node.options) do
    local sketch = self:after(node, option)
    local goes_on = sketch.position.status == "playing" or sketch.position.status == "won"
    distances[i] = goes_on and self:distance(sketch) or math.huge
  end
  Ordering.rank(node.options, distances)
end

---@private
---@param node lianlian.Node
function Search:open(node)
  node.options, node.partial = self.ordering:options(node.sketch, node.plan and node.plan.moves[node.plan.next]), false
  if self.probes and #node.options <= MOST_PROBED then self:probe(node) end
  self.node = node
end

---Chooses a move of the best line to do without, and gives the node before it.
---@private
---@param node lianlian.Node the line's end
---@return lianlian.Node
function Search:vary(node)
  for _ = self.rng:int(math.min(node.depth, self.deepest_kept)) + 1, node.depth do
    self.ordering:favour(node.move)
    node = node.parent --[[@as lianlian.Node]]
  end
  self.ordering:favour(node.move)
  self.ordering:postpone(node.move)
  return node.parent
end

---Runs from the start last 1, 2, 1, 4, 1, 2, 1, 8, ... units, so that one of them can finish a proof.
---@param round integer
---@return integer
local function units_for(round)
  local units = 1
  while round % (2 * units) == 0 do
    units = 2 * units
  end
  return units
end

---@private
function Search:restart()
  local round, place, is_first = math.floor(self.runs / RUNS_A_ROUND) + 1, self.runs % RUNS_A_ROUND, self.runs == 0
  self.runs, self.stale = self.runs + 1, self.stale + 1
  self.probes = place == 1 and round % 2 == 0
  self.ordering = Ordering.new(self.rng, is_first)
  if is_first and self.lead then self.ordering:follow(self.root.sketch.live, self.lead) end
  if place == 0 and self.stale > STALE_RUNS then
    self.best_distance, self.stale = math.huge, 0
  end
  local varies = place > 0 and self.best and not (self.probes and round % 4 == 2)
  self.base = varies and self:vary(self.best) or self.root
  self.patience = place == 0 and (4 + math.floor(round / 2)) * units_for(round) or PATIENCE
  self.run_depth, self.guided = self.base.depth, self.guide and self.runs % 3 ~= 0
  self.base.plan = self.guided and is_first and self:ask(self.base) or nil
  self:open(self.base)
end

---@private
---@param node lianlian.Node
---@return table? plan
---@return boolean? is_lost
function Search:ask(node)
  local moves, is_lost = self.guide(node.sketch)
  self.guided = moves ~= nil or not is_lost and node.sketch.disturbed
  return moves and { moves = moves, next = 1 }, is_lost
end

---@private
---@param node lianlian.Node
function Search:reach_dead_end(node)
  local distance = self:distance(node.sketch)
  if distance < (self.nearest_distance or math.huge) then
    self.nearest, self.nearest_distance = node.sketch, distance
  end
  if distance < (self.best_distance or math.huge) then self.stale = 0 end
  if distance <= (self.best_distance or math.huge) then
    self.best, self.best_distance = node, distance
  end
  self.guided, self.probes = false, false
end

---@private
---@param key string
function Search:remember(key)
  if self.lost_count >= MOST_LOST then
    self.lost, self.lost_count = {}, 0
  end
  self.lost[key], self.lost_count = true, self.lost_count + 1
end

---The node has no move left to try.
---@private
---@param node lianlian.Node
function Search:close(node)
  if node == self.root and not node.partial then self.verdict = "unsolvable" end
  if node.key and not node.partial then self:remember(node.key) end
  self.node = node ~= self.base and node.parent or nil
  if self.node and node.partial then self.node.partial = true end
end

---@param node lianlian.Node
---@return lianlian.Move[]
local function line_to(node)
  local moves = {}
  for depth = node.depth, 1, -1 do
    moves[depth], node = Sketch.listed(node.move), node.parent
  end
  return moves
end

---Whether to go on into a position that is being played, after any word from the guide.
---@private
---@param node lianlian.Node
---@return boolean
function Search:admits(node)
  local plan, is_lost = node.parent.plan, nil
  node.key = node.sketch:key()
  if self.lost[node.key] then return false end
  if plan and not node.sketch.disturbed and Ordering.is_move(node.move, plan.moves[plan.next]) then
    node.plan = { moves = plan.moves, next = plan.next + 1 }
  elseif self.guided then
    node.plan, is_lost = self:ask(node)
  end
  if is_lost then self:remember(node.key) end
  return not is_lost
end

---Tries one move, or takes one back.
function Search:step()
  if not self.node or self.patience < 0 then return self:restart() end
  local parent = self.node --[[@as lianlian.Node]]
  local move = Ordering.take_best(parent.options)
  if not move then return self:close(parent) end
  local node = { sketch = self:after(parent, move), parent = parent, move = move, depth = parent.depth + 1 }
  if parent.depth >= self.deepest_kept and parent ~= self.root then
    parent.sketch, parent.partial, parent.options = nil, parent.partial or parent.options[1] ~= nil, {}
  end
  self.patience, self.run_depth =
    self.patience - (node.depth <= self.run_depth and 1 or 0), math.max(self.run_depth, node.depth)
  local status = node.sketch.position.status
  if status == "won" and not (self.aim and self.aim.shortfall(node.sketch) > 0) then
    self.verdict, self.moves = "solvable", line_to(node)
  elseif status ~= "playing" then
    self:reach_dead_end(node)
  elseif self:admits(node) then
    self:open(node)
  end
end

---Searches until there is a verdict, or `spent` reaches `limit`.
---@param limit number
---@return lianlian.Verdict
function Search:run(limit)
  while not self.verdict and self.spent < limit do
    self:step()
  end
  return self.verdict or "unknown"
end

return Search
