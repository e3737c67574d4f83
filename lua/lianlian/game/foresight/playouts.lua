-- Whole games by a bot. The engine plays those whose terms it knows whole, and sketches play the rest. Both draw the
-- same moves for a seed, so it makes no difference which does.
local core = require "lianlian.core"
local outcomes = require "lianlian.board.outcomes"
local referee = require "lianlian.game.referee"
local terms = require "lianlian.game.foresight.terms"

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
  tally.games, start = options.games, start:copy()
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
---@param given { games?: integer, seed?: integer, bot?: string, shuffle?: boolean }
---@return lianlian.Outcomes
function playouts.run(sketch, given)
  local games = math.floor(given.games or GAMES)
  local options = { games = games, seed = given.seed, bot = given.bot, shuffle = given.shuffle }
  local known = sketch.position.status == "playing" and terms.of(sketch)
  if known and known.is_whole then return outcomes.by_engine(sketch.live, options, known.goal) end
  return outcomes.of(by_sketches(sketch, options))
end

return playouts
