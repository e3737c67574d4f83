-- Plays a level's whole flow at a steady pace, to show a clock or a target that cannot be met.
local Player = require "lianlian.players.careful"
local dealer = require "lianlian.level.deal"
local games = require "lianlian.game"

---@class lianlian.Pace
---@field games integer
---@field wins integer
---@field stars table<integer, integer> how many wins had 0 stars, 1 star, and so on
---@field most_stars integer how many the level offers
---@field mean_stars number over all games
---@field mean_score number
---@field best_score integer
---@field mean_time number seconds
---@field losses table<string, integer> by reason; "endless" for a game that was given up

local pace = {}

---@param report lianlian.Pace
---@param outcome string
---@param state lianlian.State
local function count(report, outcome, state)
  if state.status == "won" then
    report.wins, report.stars[state.stars] = report.wins + 1, report.stars[state.stars] + 1
  else
    report.losses[outcome] = (report.losses[outcome] or 0) + 1
  end
  report.mean_stars, report.mean_score = report.mean_stars + state.stars, report.mean_score + state.score
  report.mean_time = report.mean_time + state.clock.elapsed
  report.best_score = math.max(report.best_score or state.score, state.score)
end

---@param level lianlian.Level
---@param options { pace: number, games?: integer, seed?: integer } seconds a move; 20 games, on seeds from 1
---@return lianlian.Pace? report
---@return string? message
function pace.measure(level, options)
  local total, first = options.games or 20, options.seed or 1
  local report = { games = total, wins = 0, stars = {}, losses = {}, mean_stars = 0, mean_score = 0, mean_time = 0 }
  report.most_stars = #(level.flow.stars or {})
  for stars = 0, report.most_stars do
    report.stars[stars] = 0
  end
  for i = 0, total - 1 do
    local seed, outcome = dealer.seed_after(first, i), nil
    local game, message = games.new(level, { seed = seed, flow = { warn_unsolvable = false } })
    if game then
      outcome, message = Player.new(game):play_out(options.pace)
    end
    if not game or not outcome then return nil, ("%s (seed %.0f)"):format(message, seed) end
    count(report, outcome, game:state())
  end
  for _, mean in ipairs { "mean_stars", "mean_score", "mean_time" } do
    report[mean] = report[mean] / total
  end
  return report
end

return pace
