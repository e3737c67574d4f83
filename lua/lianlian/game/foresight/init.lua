-- Looking ahead in a game, by matches alone: no shuffle, undo or action, and no time passing.
-- A *prospect* is a position of a game. It answers to the names that a board does, but of the game and its goal.
-- A hook that fails raises a refusal.
local Sketch = require "lianlian.game.foresight.sketch"
local Solver = require "lianlian.game.foresight.solver"
local accounts = require "lianlian.game.accounts"
local influence = require "lianlian.level.influence"
local plain = require "lianlian.data.plain"
local playouts = require "lianlian.game.foresight.playouts"
local referee = require "lianlian.game.referee"
local slicing = require "lianlian.board.slicing"
local terms = require "lianlian.game.foresight.terms"
local witness = require "lianlian.game.foresight.witness"

---@class lianlian.Prospect
---@field sketch lianlian.Sketch
---@field private leads lianlian.Move[][] lines that may win from here
local Prospect = {}
Prospect.__index = Prospect

---@param turn lianlian.Turn
---@param leads lianlian.Move[][]
---@return lianlian.Prospect
function Prospect.new(turn, leads) return setmetatable({ sketch = Sketch.of(turn), leads = leads }, Prospect) end

---Runs the start hook, of a game that has yet to start.
---@return lianlian.Prospect
function Prospect:begin()
  referee.begin(self.sketch)
  return self
end

---@return lianlian.Prospect
function Prospect:clone() return Prospect.new(self.sketch, self.leads) end

---@return lianlian.Board
function Prospect:readonly() return self.sketch.live:readonly() end

---@return boolean
function Prospect:is_won() return self.sketch.position.status == "won" end

---None once the game is over, or has gone on so long that it counts as endless.
---@return lianlian.Move[]? moves
---@return "too many"? reason
function Prospect:moves()
  local sketch = self.sketch
  if sketch.position.status ~= "playing" or sketch.position.matches >= playouts.longest(sketch.game._dealt) then
    return {}
  end
  return self.sketch.live:moves()
end

---@param move lianlian.Move
---@return true? done
---@return string? reason
function Prospect:remove(move)
  local _, reason = self.sketch.live:link(move)
  if reason then return nil, reason end
  self.sketch:play(move)
  local leads = {}
  for i, lead in ipairs(self.leads) do
    leads[i] = plain.rest(lead, 2)
  end
  self.leads = leads
  return true
end

---Spends a hint, and pays its cost.
---@return lianlian.Prospect
function Prospect:pay_for_hint()
  referee.oversee(self.sketch, "hint", function() accounts.spend(self.sketch, "hint") end)
  return self
end

---A winning line that is known already: a lead, or what is left of the board's own solution. It never searches.
---@return lianlian.Move[]?
function Prospect:solution()
  local sketch = self.sketch
  if sketch.position.status ~= "playing" then return sketch:follow {} end
  if sketch.game._bare and not self.leads[1] then return sketch.live:solution() end
  for _, lead in ipairs(self.leads) do
    local moves = sketch:copy():follow(lead)
    if moves then return moves end
  end
  local clearing = sketch.live:solution()
  return clearing and sketch:copy():follow(clearing)
end

local OVER = { run = function() return "unsolvable", nil, { nodes = 0 } end, close = function() end }

---A search for a game that has no known solution.
---@param resources? lianlian.SearchOptions
---@return lianlian.Search
function Prospect:search(resources)
  if self.sketch.position.status ~= "playing" then return OVER end
  return Solver.new(self.sketch, self.sketch.live:solution() or self.leads[1], resources)
end

---@param budget? lianlian.SolveOptions
---@param afresh? boolean searches even if a solution is known, as a board does
---@return lianlian.Verdict verdict
---@return lianlian.Move[]? moves
---@return lianlian.SearchStats stats
function Prospect:solve(budget, afresh)
  budget = budget or {}
  local known = (not afresh or self:is_won()) and self:solution()
  if known then return "solvable", known, { nodes = 0 } end
  local search = self:search { threads = budget.threads, memory = budget.memory }
  local verdict, moves, stats = slicing.finish(search, self.sketch.live, budget)
  if moves then self.leads = { moves } end
  return verdict, moves, stats
end

---@param options { games?: integer, seed?: integer, bot?: string, shuffle?: boolean }
---@return lianlian.Outcomes
function Prospect:playouts(options) return playouts.run(self.sketch, options) end

---@return lianlian.Terms
function Prospect:terms() return terms.of(self.sketch) end

---Why no arrangement of these tiles can be won by matches, if counting shows it.
---@return string?
function Prospect:obstacle() return terms.obstacle(self.sketch) end

---Whether it is certain that no shuffle leads to a win. Replays depend on it, so it asks nothing of a hook's text.
---@return boolean
function Prospect:is_past_help()
  local flow = self.sketch.flow
  return not influence.has_hooks_in_play(flow) and not influence.unforeseen(flow) and self:obstacle() ~= nil
end

---@param clearing? lianlian.Move[]
---@param effort integer
---@param most integer
---@return lianlian.Finding
function Prospect:witness(clearing, effort, most) return witness.find(self.sketch, clearing, effort, most) end

---@param automatic boolean
---@return lianlian.Rng rng
---@return lianlian.Move[]? moves
function Prospect:choose_shuffle(automatic) return witness.choose_shuffle(self.sketch, automatic) end

return Prospect
