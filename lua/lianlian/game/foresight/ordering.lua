-- The order in which one run of the search (search.lua) tries moves. Like that, it may never change.
--
-- Every tile has a random priority, which lasts the run, so that one can be held back for many moves. A move also
-- scores for being near the tiles that the goal wants, and for being a pair of the line that the run varies.
local core = require "lianlian.core"
local goal = require "lianlian.game.goal"
local terms = require "lianlian.game.foresight.terms"

---@class lianlian.Ordering
---@field private rng lianlian.Rng
---@field private pull integer what a cell's distance from the wanted tiles costs
---@field private loyalty integer what a pair of the line is worth
---@field private priorities table<integer, integer> by id, as are the next two
---@field private partners table<integer, integer>
---@field private postponed table<integer, boolean>
local Ordering = {}
Ordering.__index = Ordering

-- The items of an option after its move. The score takes the place of the distance.
local FIRST, SECOND, SCORE = 5, 6, 7

local PRIORITIES, POSTPONED, PER_PLACE, PLANNED = 1024, -5000, 2000, 1000000
local PULLS, LOYALTIES = { 0, 60, 120, 240 }, { 0, 800, 2000 }

---@param sketch lianlian.Sketch
---@return lianlian.Goal? goal nil if it asks for no face
local function quotas_of(sketch)
  return (sketch.flow.goal.faces or sketch.flow.goal.collect or sketch.flow.fuses) and terms.goal(sketch) or nil
end

---The tiles that the goal asks for, which count twice, and those in their way.
---@param sketch lianlian.Sketch
---@return integer
function Ordering.tiles_in_the_way(sketch)
  local quotas = quotas_of(sketch)
  return quotas and goal.wanted(sketch) + core.count_wanted(sketch.live, quotas) or 0
end

---@param rng lianlian.Rng
---@param is_first? boolean the first run goes straight for the goal, or along its lead
---@return lianlian.Ordering
function Ordering.new(rng, is_first)
  local pull = is_first and PULLS[#PULLS] or rng:pick(PULLS)
  local loyalty = is_first and LOYALTIES[#LOYALTIES] or rng:pick(LOYALTIES)
  return setmetatable(
    { rng = rng, pull = pull, loyalty = loyalty, priorities = {}, partners = {}, postponed = {} },
    Ordering
  )
end

---@param option lianlian.Option
function Ordering:favour(option)
  self.partners[option[FIRST]], self.partners[option[SECOND]] = option[SECOND], option[FIRST]
end

---Favours the pairs of a line, as far as it can be played on the bare board.
---@param board lianlian.Board
---@param moves lianlian.Move[]
function Ordering:follow(board, moves)
  board = board:clone()
  for _, move in ipairs(moves) do
    if not board:can_link(move) then break end
    local tiles = core.match(board, move, true).tiles
    self:favour { [FIRST] = tiles[1].id, [SECOND] = tiles[2].id }
    board:remove(move)
  end
end

---Puts off a favoured pair, and as often as not one of its tiles with any partner.
---@param option lianlian.Option
function Ordering:postpone(option)
  local tile = ({ false, false, option[FIRST], option[SECOND] })[self.rng:int(4)]
  self.postponed[option[FIRST]], self.postponed[option[SECOND]] = true, true
  if tile then self.priorities[tile] = POSTPONED end
end

---@private
---@param id integer
---@return integer
function Ordering:priority(id)
  local priority = self.priorities[id] or self.rng:int(PRIORITIES)
  self.priorities[id] = priority
  return priority
end

---@param a lianlian.Move
---@param b? lianlian.Move
---@return boolean
function Ordering.is_move(a, b)
  return b ~= nil and a[1] == b[1] and a[2] == b[2] and a[3] == b[3] and a[4] == b[4] and a.slide == b.slide
end

---A position's moves, with their scores.
---@param sketch lianlian.Sketch
---@param planned? lianlian.Move comes before all others
---@return lianlian.Option[]
function Ordering:options(sketch, planned)
  local options = sketch.lister:options(sketch.live, quotas_of(sketch))
  for _, option in ipairs(options) do
    local first, second = option[FIRST], option[SECOND]
    local score = math.min(self:priority(first), self:priority(second)) - self.pull * option[SCORE]
    if self.partners[first] == second then score = score + (self.postponed[first] and POSTPONED or self.loyalty) end
    option[SCORE] = planned and Ordering.is_move(option, planned) and PLANNED or score
  end
  return options
end

---Raises each move by how many others lead further from a win.
---@param options lianlian.Option[]
---@param distances number[]
function Ordering.rank(options, distances)
  for i, option in ipairs(options) do
    for _, other in ipairs(distances) do
      option[SCORE] = option[SCORE] + (distances[i] < other and PER_PLACE or 0)
    end
  end
end

---@param options lianlian.Option[]
---@return lianlian.Option?
function Ordering.take_best(options)
  local best, last = 1, #options
  for i = 2, last do
    if options[i][SCORE] > options[best][SCORE] then best = i end
  end
  local option = options[best]
  options[best] = options[last]
  options[last] = nil
  return option
end

return Ordering
