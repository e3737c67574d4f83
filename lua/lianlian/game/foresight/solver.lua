-- Whether a game can be won, as a search that runs in slices. The engine takes any game whose terms it knows whole.
-- Any other is searched through sketches, with the engine as a guide: its solution is followed until a hook changes
-- the board, and then it is asked again.
local Job = require "lianlian.job"
local Search = require "lianlian.game.foresight.search"
local Sketch = require "lianlian.game.foresight.sketch"
local core = require "lianlian.core"
local slicing = require "lianlian.board.slicing"
local terms = require "lianlian.game.foresight.terms"

---@class lianlian.GameSearch: lianlian.Search
---@field private sketch lianlian.Sketch
---@field private engine? lianlian.Search
---@field private search? lianlian.SketchSearch
---@field private allowed number nodes so far
---@field private asked integer the nodes that `engine` has spent beside the search
---@field private guided integer the nodes that the guide has spent
local Solver = {}
Solver.__index = Solver

local NODES_A_MOVE = Sketch.NODES_A_MOVE
local GUIDE_NODES, FIRST_REFUTING_NODES = 1000, 20000

---@param sketch lianlian.Sketch of a game that is being played
---@param lead? lianlian.Move[]
---@param resources? lianlian.SearchOptions
---@return lianlian.GameSearch
function Solver.new(sketch, lead, resources)
  local known, self = terms.of(sketch), setmetatable({ sketch = sketch, allowed = 0, guided = 0, asked = 0 }, Solver)
  if known.is_needed then self.engine = core.search(sketch.live:clone(), resources, known.goal) end
  if not known.is_whole then
    self.search = Search.new(sketch, lead)
    self.search.guide = function(position) return self:guide(position) end
  end
  return self
end

---@package
---@param sketch lianlian.Sketch
---@return lianlian.Move[]? moves
---@return boolean is_lost
function Solver:guide(sketch)
  local known = terms.of(sketch)
  local search = core.search(sketch.live:clone(), nil, known.goal)
  local verdict, moves, stats = slicing.finish(search, sketch.live, { nodes = GUIDE_NODES })
  for i, move in ipairs(moves or {}) do
    moves[i] = Sketch.listed(move)
  end
  self.guided = self.guided + stats.nodes + NODES_A_MOVE
  return moves and moves[1] and moves or nil, verdict == "unsolvable" and known.is_needed
end

---@private
---@return integer
function Solver:spent() return self.search.spent * NODES_A_MOVE + self.guided + self.asked end

---Where hooks cannot help, the engine's proof that the bare game is lost settles it. That gets a fifth of the nodes.
---@private
---@return boolean is_lost
function Solver:refute()
  if not self.engine or self.asked > FIRST_REFUTING_NODES + self:spent() / 5 then return false end
  local verdict, _, stats = self.engine:run { nodes = GUIDE_NODES }
  self.asked = stats.nodes
  Job.spend(GUIDE_NODES)
  if verdict ~= "unknown" or stats.exhausted then self.engine = self.engine:close() end
  return verdict == "unsolvable"
end

---@param budget lianlian.Budget
---@return lianlian.Verdict verdict
---@return lianlian.Move[]? moves
---@return lianlian.SearchStats stats
function Solver:run(budget)
  local search = self.search
  if not search then return self.engine:run { seconds = budget.seconds, nodes = budget.nodes } end
  local deadline = budget.seconds and core.clock() + budget.seconds
  local limit = self.allowed + (budget.nodes or deadline and math.huge or core.default_nodes(self.sketch.live))
  while not search.verdict and self:spent() < limit do
    if self:refute() then search.verdict = "unsolvable" end
    if not search.verdict then search:step() end
    if deadline and core.clock() >= deadline then break end
  end
  self.allowed = math.min(limit, self:spent())
  return search.verdict or "unknown", search.moves, { nodes = math.floor(self.allowed) }
end

function Solver:close()
  if self.engine then self.engine:close() end
  self.engine, self.search = nil, nil
end

return Solver
