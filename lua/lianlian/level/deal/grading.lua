-- A level's grade: the facts of several deals, averaged.
local facts = require "lianlian.level.deal.facts"
local stats = require "lianlian.data.stats"

local grading = {}

---It has the facts in `AVERAGED`.
---@class lianlian.Grade
---@field deals integer
---@field [string] number
---@field difficulty_interval number[] low and high, at 95%
---@field lost_by table<string, number> shares of the random bot's games

-- Deals differ from one another by more than so many games err, so more deals are worth more than more games.
local GAMES_A_DEAL = 256

local AVERAGED = [[
  tiles kinds opening_moves touching_pairs win_rate near_win_rate offered narrowest shuffles_needed scarcity pace
  difficulty
]]

---Works out the facts that a grade needs.
---@param known lianlian.Facts
---@param most_games? integer
---@return integer games that each bot would have played with no such limit
function grading.measure(known, most_games)
  local usual = math.min(facts.read(known, "games"), GAMES_A_DEAL)
  known.games = math.min(usual, most_games or usual)
  for name in AVERAGED:gmatch "%S+" do
    facts.read(known, name)
  end
  facts.read(known, "lost_by")
  return usual
end

---@param tallies table<string, table> empty at first
---@param known lianlian.Facts that have been measured
function grading.tally(tallies, known)
  for name in AVERAGED:gmatch "%S+" do
    tallies[name] = tallies[name] or stats.tally()
    if known[name] then stats.add(tallies[name], known[name]) end
  end
  tallies.lost_by = tallies.lost_by or {}
  for reason, games in pairs(known.lost_by) do
    tallies.lost_by[reason] = (tallies.lost_by[reason] or 0) + games / known.games
  end
end

---@param tallies table<string, table> of at least one deal
---@return lianlian.Grade
function grading.grade(tallies)
  local result = { deals = tallies.difficulty.count, lost_by = {} } ---@type table<string, any>
  for reason, shares in pairs(tallies.lost_by) do
    result.lost_by[reason] = shares / result.deals
  end
  for name in AVERAGED:gmatch "%S+" do
    result[name] = stats.mean(tallies[name])
  end
  local _, low, high = stats.mean(tallies.difficulty)
  result.difficulty_interval = { math.max(low or 0, 0), math.min(high or 100, 100) }
  return result
end

return grading
