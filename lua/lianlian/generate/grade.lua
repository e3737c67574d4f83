-- A level's facts, averaged over several deals.
local dealer = require "lianlian.generate.dealer"
local stats = require "lianlian.util.stats"

local grade = {}

---The mean of each of these facts.
---@class lianlian.Grade
---@field deals integer
---@field tiles number
---@field kinds number
---@field opening_moves number
---@field touching_pairs number
---@field win_rate number
---@field near_win_rate number
---@field offered number
---@field narrowest number
---@field shuffles_needed number
---@field scarcity number
---@field pace number?
---@field difficulty number
---@field difficulty_interval number[] low and high, at 95%

-- Deals differ from one another by more than so many games err, so more deals are worth more than more games.
local GAMES_A_DEAL = 256

local AVERAGED = {
  "tiles",
  "kinds",
  "opening_moves",
  "touching_pairs",
  "win_rate",
  "near_win_rate",
  "offered",
  "narrowest",
  "shuffles_needed",
  "scarcity",
  "pace",
  "difficulty",
}

---@param tallies table<string, lianlian.Tally> empty at first
---@param facts lianlian.Facts
function grade.add(tallies, facts)
  facts.games = math.min(facts.games, GAMES_A_DEAL)
  for _, name in ipairs(AVERAGED) do
    tallies[name] = tallies[name] or stats.tally()
    if facts[name] then stats.add(tallies[name], facts[name]) end
  end
end

---@param tallies table<string, lianlian.Tally> of at least one deal
---@return lianlian.Grade
function grade.summary(tallies)
  local result = { deals = tallies.difficulty.count }
  for _, name in ipairs(AVERAGED) do
    result[name] = stats.mean(tallies[name])
  end
  local _, low, high = stats.mean(tallies.difficulty)
  result.difficulty_interval = { math.max(low or 0, 0), math.min(high or 100, 100) }
  return result
end

---@param plan lianlian.Plan
---@param deals integer
---@param first_seed integer
---@return lianlian.Grade
function grade.measure(plan, deals, first_seed)
  local tallies = {}
  for i = 0, deals - 1 do
    grade.add(tallies, (select(2, dealer.deal(plan, dealer.seed_after(first_seed, i)))))
  end
  return grade.summary(tallies)
end

return grade
