-- Whole games by a bot. The engine plays those whose terms it knows whole, and sketches play the rest. Both draw the
-- same moves for a seed, so it makes no difference which does.
local core = require "lianlian.core"
local referee = require "lianlian.game.referee"
local terms = require "lianlian.game.foresight.terms"

---@class lianlian.Outcomes
---@field games integer
---@field wins integer
---@field win_rate number
---@field lost_by table<string, integer> games, by the reason for the loss
---@field mean_moves number
---@field mean_winning_moves? number of the games that were won
---@field mean_offered number
---@field mean_narrowest number
---@field mean_shuffles number

local playouts = {}

local GAMES = 1000

---Hooks that bring new tiles may never let a game end, so it counts as endless after this many moves.
---@param tiles integer
---@return integer
function playouts.longest(tiles) return 1000 + 5 * tiles end

---@param position lianlian.Position
---@return boolean
local function is_stuck(position) return position.status == "stuck" or position.reason == "stuck" end

---@param sketch lianlian.Sketch
---@param rng lianlian.Rng
---@param options table
---@param tally table<string, integer>
---@return string outcome "won", or the reason for the loss
local function play_game(sketch, rng, options, tally)
  local position, lister, bot = sketch.position, sketch.lister, options.bot or "random"
  local dealt, narrowest, outcome = sketch.live:count(), nil, "endless"
  for _ = 0, playouts.longest(dealt) do
    local move, count = nil, is_stuck(position) and 0 or nil
    if position.status == "playing" then
      move, count = lister:draw(sketch.live, rng, bot)
    end
    if count and count < (narrowest or math.huge) and 4 * sketch.live:count() > dealt then narrowest = count end
    if move then
      tally.moves, tally.offered = tally.moves + 1, tally.offered + count
      sketch:play(move)
    elseif count and options.shuffle and sketch:change { "shuffle", rng, { guarantee = "move" } } then
      tally.shuffles = tally.shuffles + 1
      referee.settle(sketch)
    else
      outcome = position.reason or position.status
      break
    end
  end
  tally.narrowest = tally.narrowest + (narrowest or 0)
  return position.status == "won" and "won" or outcome
end

---@param start lianlian.Sketch
---@param options table
---@return table<string, integer> tally
---@return table<string, integer> lost_by
local function by_sketches(start, options)
  local tally, lost_by = { wins = 0, moves = 0, winning_moves = 0, offered = 0, narrowest = 0, shuffles = 0 }, {}
  start = start:copy()
  start.lists = true
  for game = 0, options.games - 1 do
    local before, sketch = tally.moves, start:copy()
    local outcome = play_game(sketch, core.rng(options.seed or 0, game), options, tally)
    start.context = sketch.context
    if sketch.position.status == "won" then
      tally.wins, tally.winning_moves = tally.wins + 1, tally.winning_moves + tally.moves - before
    else
      lost_by[outcome] = (lost_by[outcome] or 0) + 1
    end
  end
  return tally, lost_by
end

---@param sketch lianlian.Sketch
---@param options table
---@param goal lianlian.Goal
---@return table<string, integer> tally
---@return table<string, integer> lost_by
local function by_engine(sketch, options, goal)
  local tally = core.tally(sketch.live, options, goal)
  local lost_by = { moves = tally.out_of_moves, goal = tally.emptied, fuse = tally.burnt_out }
  lost_by.stuck = tally.games - tally.wins - lost_by.moves - lost_by.goal - lost_by.fuse
  for reason, games in pairs(lost_by) do
    lost_by[reason] = games > 0 and games or nil
  end
  return tally, lost_by
end

---@param sum integer
---@param count integer
---@return number
local function mean(sum, count) return count > 0 and sum / count or 0.0 end

---@param sketch lianlian.Sketch
---@param given { games?: integer, seed?: integer, bot?: string, shuffle?: boolean }
---@return lianlian.Outcomes
function playouts.run(sketch, given)
  local games = math.floor(given.games or GAMES)
  local options = { games = games, seed = given.seed, bot = given.bot, shuffle = given.shuffle }
  local known = sketch.position.status == "playing" and terms.of(sketch)
  local tally, lost_by
  if known and known.is_whole then
    tally, lost_by = by_engine(sketch, options, known.goal)
  else
    tally, lost_by = by_sketches(sketch, options)
  end
  return {
    games = games,
    wins = tally.wins,
    win_rate = mean(tally.wins, games),
    lost_by = lost_by,
    mean_moves = mean(tally.moves, games),
    mean_winning_moves = tally.wins > 0 and mean(tally.winning_moves, tally.wins) or nil,
    mean_offered = mean(tally.offered, tally.moves),
    mean_narrowest = mean(tally.narrowest, games),
    mean_shuffles = mean(tally.shuffles, games),
  }
end

return playouts
