-- Brings a deal to a win rate: swap some tiles, let the random bot play, and keep the swap if it came nearer.
-- Rates are compared in whole numbers, so that every machine agrees.
local candidate = require "lianlian.level.deal.candidate"
local number = require "lianlian.text.number"
local outcomes = require "lianlian.board.outcomes"
local ranges = require "lianlian.level.deal.ranges"
local refusal = require "lianlian.check.refusal"

local win_rate = {}

---Rates are in parts of this.
local SCALE = 10000

-- Three standard errors and not two, because the test is repeated on a growing sample and on many boards.
local Z_SQUARED = 9

---@class lianlian.Target
---@field rate integer
---@field tolerance integer

---@class lianlian.Sample
---@field wins integer
---@field games integer

---@param rate number
---@param tolerance number
---@return lianlian.Target
function win_rate.target(rate, tolerance)
  return { rate = math.floor(rate * SCALE + 0.5), tolerance = math.floor(tolerance * SCALE + 0.5) }
end

---@param sample lianlian.Sample
---@return integer
local function rate_of(sample) return math.floor(sample.wins * SCALE / sample.games) end

---The root, rounded up.
---@param square integer
---@return integer
local function root(square)
  local low, high = 0, 2 ^ 26
  while low < high do
    local middle = math.floor((low + high) / 2)
    if middle * middle >= square then
      high = middle
    else
      low = middle + 1
    end
  end
  return low
end

---Whether the sample is too far to one side of a rate for chance to explain.
---@param sample lianlian.Sample
---@param rate integer
---@param side 1|-1 above or below
---@return boolean
local function is_clear_of(sample, rate, side)
  if rate <= 0 or rate >= SCALE then return (rate <= 0) == (side == 1) end
  return side * (sample.wins * SCALE - rate * sample.games) >= root(Z_SQUARED * sample.games * rate * (SCALE - rate))
end

---Whether the sample's whole Wilson interval lies within the tolerance.
---@param goal lianlian.Target
---@param sample lianlian.Sample
---@return boolean
function win_rate.is_met(goal, sample)
  return is_clear_of(sample, goal.rate - goal.tolerance, 1) and is_clear_of(sample, goal.rate + goal.tolerance, -1)
end

---@param goal lianlian.Target
---@param sample lianlian.Sample
---@return integer
local function miss_of(goal, sample) return math.abs(rate_of(sample) - goal.rate) end

---Whether more games on this board are likely to meet the target for less than another board would cost.
---@param goal lianlian.Target
---@param sample lianlian.Sample
---@return boolean
local function is_promising(goal, sample)
  local rate = math.min(math.max(goal.rate, goal.tolerance), SCALE - goal.tolerance)
  local spread = math.max(rate, goal.tolerance) * math.max(SCALE - rate, goal.tolerance)
  local enough = math.floor(8 * Z_SQUARED * spread / (goal.tolerance * goal.tolerance))
  local slack = math.floor(goal.tolerance / 2) + root(math.floor(spread / sample.games))
  return sample.games < math.max(enough, 1024) and miss_of(goal, sample) <= slack
end

---The search for one deal, over all its attempts.
---@class lianlian.Tuning
---@field generate lianlian.Generate
---@field goal lianlian.Target
---@field allowance integer games for each board that is brought to the target
---@field games_left integer
---@field stalls integer boards in a row that swaps did not bring to the target
---@field subject fun(drawn: lianlian.Candidate, board: lianlian.Board): lianlian.Board|lianlian.Prospect what is played
---@field nearest? { subject: lianlian.Board|lianlian.Prospect, distance: integer }
local Tuning = {}
Tuning.__index = Tuning

local BATCH = 256 -- games; the engine plays at least this many at once
local PATIENCE = 60 -- steps in a row that bring nothing, before another deal is drawn
local MOST_STALLS = 6
local MOST_TILES = 2000
local MOST_GAMES = 400000 -- on a board of up to STANDARD_TILES; a game costs about the square of its tiles
local STANDARD_TILES = 144

---@param generate lianlian.Generate
---@param tiles integer
---@param subject function
---@return lianlian.Tuning
function win_rate.new(generate, tiles, subject)
  if tiles > MOST_TILES then
    refusal.at("generate.win_rate", "is measured on at most %d tiles, not %d", MOST_TILES, tiles)
  end
  local goal, size = win_rate.target(generate.win_rate, generate.tolerance), math.max(tiles, STANDARD_TILES)
  local to_confirm = math.floor(100 * SCALE * SCALE / (goal.tolerance * goal.tolerance))
  local allowance = to_confirm + math.floor(MOST_GAMES * STANDARD_TILES * STANDARD_TILES / (size * size))
  return setmetatable({
    generate = generate,
    goal = goal,
    allowance = allowance,
    games_left = allowance,
    stalls = 0,
    subject = subject,
  }, Tuning)
end

---@param tuning lianlian.Tuning
---@return boolean
function Tuning.is_spent(tuning) return tuning.games_left <= 0 or tuning.stalls >= MOST_STALLS end

---@param tuning lianlian.Tuning
---@param subject lianlian.Board|lianlian.Prospect
---@param rng lianlian.Rng
---@param games integer
---@param sample? lianlian.Sample to add to
---@return lianlian.Sample
local function play(tuning, subject, rng, games, sample)
  tuning.games_left = tuning.games_left - games
  local wins = outcomes.from(subject, { games = games, seed = rng:seed(), bot = "random" }).wins
  return { wins = wins + (sample and sample.wins or 0), games = games + (sample and sample.games or 0) }
end

---Measures afresh, since the games that chose a board flatter it. A game that the bot won is a solution, so it also
---keeps the guarantee.
---@param tuning lianlian.Tuning
---@param drawn lianlian.Candidate
---@param rng lianlian.Rng
---@return lianlian.Sample sample
---@return boolean met
local function confirm(tuning, drawn, rng)
  local subject = tuning.subject(drawn, drawn.board)
  local sample = play(tuning, subject, rng, BATCH)
  while not win_rate.is_met(tuning.goal, sample) and is_promising(tuning.goal, sample) do
    sample = play(tuning, subject, rng, BATCH * math.ceil(sample.games / (2 * BATCH)), sample)
  end
  local distance = miss_of(tuning.goal, sample)
  if not tuning.nearest or distance < tuning.nearest.distance then
    tuning.nearest = { subject = subject, distance = distance }
  end
  drawn.won = sample.wins > 0
  drawn.guaranteed = drawn.guaranteed or sample.wins > 0
  return sample, win_rate.is_met(tuning.goal, sample)
end

---Far from the target, several swaps at once; fewer after each failure, and every other time a blind one.
---@param drawn lianlian.Candidate
---@param gap integer the target less the present rate
---@param failures integer
---@return lianlian.Board board
---@return integer step
local function propose(drawn, gap, failures)
  local way = gap > 0 and "join" or failures % 2 == 0 and "block" or "part"
  local size = math.abs(gap) * math.max(drawn.board:count(), STANDARD_TILES) / (STANDARD_TILES * 500 * (1 + failures))
  return candidate.propose(drawn, failures % 3 == 2 and "stir" or way, size)
end

---A board that is never won may have no solution, so a step never leads to one, unless it starts from one.
---@param tuning lianlian.Tuning
---@param drawn lianlian.Candidate
---@param board lianlian.Board
---@param rng lianlian.Rng
---@param present lianlian.Sample
---@return boolean
local function is_better(tuning, drawn, board, rng, present)
  if ranges.miss(board, tuning.generate).distance > 0 then return false end
  local subject = tuning.subject(drawn, board)
  local goal, sample = tuning.goal, play(tuning, subject, rng, BATCH)
  if sample.wins == 0 then return present.wins == 0 end
  if miss_of(goal, sample) >= miss_of(goal, present) then return false end
  return miss_of(goal, play(tuning, subject, rng, BATCH, sample)) < miss_of(goal, present)
end

---Whether the candidate meets the target, after swaps if it can take them.
---@param tuning lianlian.Tuning
---@param drawn lianlian.Candidate
---@return boolean
function Tuning.tune(tuning, drawn)
  local rng = drawn.rng:clone()
  local sample, met = confirm(tuning, drawn, rng)
  local failures, best = 0, miss_of(tuning.goal, sample)
  while not met and drawn.adjustable and failures < PATIENCE and not Tuning.is_spent(tuning) do
    local board, step = propose(drawn, tuning.goal.rate - rate_of(sample), failures)
    failures = failures + 1
    if is_better(tuning, drawn, board, rng, sample) then
      candidate.keep(drawn, board, step)
      sample, met = confirm(tuning, drawn, rng)
      local distance = miss_of(tuning.goal, sample)
      if distance < best then
        failures, best = 0, distance
      end
    end
  end
  if met then tuning.games_left = tuning.allowance end
  tuning.stalls = not met and drawn.adjustable and tuning.stalls + 1 or 0
  return met
end

---@param tuning lianlian.Tuning
---@return string
function Tuning.explain(tuning)
  local generate, nearest = tuning.generate, outcomes.from(tuning.nearest.subject, { games = 16 * BATCH }).win_rate
  return ("generate.win_rate: gave up on %s within %s; the nearest found is %s"):format(
    number.format(generate.win_rate),
    number.format(generate.tolerance),
    number.fixed(nearest, 3)
  )
end

return win_rate
