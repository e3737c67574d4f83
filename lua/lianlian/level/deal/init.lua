-- Deals a compiled level: draws candidates until one meets all that `generate` asks.
-- This is generator version 1. What it gives for a seed never changes, so neither may the order of its draws.
local candidate = require "lianlian.level.deal.candidate"
local compat = require "lianlian.compat"
local facts = require "lianlian.level.deal.facts"
local pins = require "lianlian.level.deal.pins"
local ranges = require "lianlian.level.deal.ranges"
local refusal = require "lianlian.check.refusal"
local sandbox = require "lianlian.sandbox"
local win_rate = require "lianlian.level.deal.win_rate"

local dealer = {}

---One deal in the making.
---@class lianlian.Dealing
---@field plan lianlian.Plan
---@field seed integer
---@field attempts integer so far
---@field unarranged integer layouts on which the core's dealer gave up
---@field ranging lianlian.RangeSearch
---@field tuning? lianlian.Tuning

-- A range that plain deals often meet is met by redrawing, which leaves the deal as random as it can be.
local PLAIN_DRAWS = 20
local MOST_UNARRANGED = 20

---What turned a candidate down.
---@alias lianlian.DealStage "generator"|"arrangement"|"range"|"win rate"|"proof"|"accept"

---The order in which a candidate meets them. The latest that any reached is the one worth reporting.
local STAGES = { generator = 1, arrangement = 2, range = 3, ["win rate"] = 4, proof = 5, accept = 6 }

local WANTED = { solvable = "can be cleared", move = "has a move" }

---@param job lianlian.Dealing
---@param stage lianlian.DealStage
---@return string
local function explain(job, stage)
  local generate, tried = job.plan.generate, ("gave up after %d attempts"):format(job.attempts)
  if stage == "range" then return ranges.explain(job.ranging, generate) end
  if stage == "win rate" then return win_rate.explain(job.tuning) end
  if stage == "generator" then return ("generate.generator: %s: it returned false"):format(tried) end
  if stage == "accept" then return ("generate.accept: %s: it took none; ask less, or raise attempts"):format(tried) end
  return ("generate.guarantee: %s at a board that %s"):format(tried, WANTED[generate.guarantee])
end

---@param generate lianlian.Generate
---@param reason? string what `board:arrange` said
local function cannot_arrange(generate, reason)
  local message = "proved impossible: no arrangement of these tiles %s; change the layout or the rules"
  if reason ~= "impossible" then
    local advice = generate.method == "uniform" and 'leave out method = "uniform"' or "open the layout up"
    message = "gave up on a deal that %s, though one may exist; " .. advice
  end
  refusal.because(reason, "generate.guarantee: " .. message:format(WANTED[generate.guarantee]))
end

---Only the verdict counts, and "unknown" ends the deal, so that a faster solver cannot change what a seed gives.
---@param board lianlian.Board
---@param guarantee string
---@return boolean
local function keeps(board, guarantee)
  if guarantee ~= "solvable" then return guarantee == "none" or board:hint() ~= nil end
  local verdict = board:solution() and "solvable" or board:solve()
  if verdict == "unknown" then
    local advice = 'make it smaller or more open, or deal it unproven with guarantee = "move"'
    refusal.because("gave up", "generate.guarantee: gave up: the solver could not decide a board; " .. advice)
  end
  return verdict == "solvable"
end

---A layout that a function drew may be drawn again, but not after the uniform method gave up: that asks the solver.
---@param job lianlian.Dealing
---@return lianlian.Candidate? drawn
---@return lianlian.DealStage? stage
local function draw(job)
  local drawn, reason = candidate.draw(job.plan, job.seed, job.attempts)
  if drawn or reason == "declined" then return drawn, "generator" end
  if reason == "gave up" then job.unarranged = job.unarranged + 1 end
  local patience = job.plan.generate.method == "uniform" and 1 or MOST_UNARRANGED
  if job.plan.setup or job.unarranged >= patience then cannot_arrange(job.plan.generate, reason) end
  return nil, "arrangement"
end

---@param job lianlian.Dealing
---@param drawn lianlian.Candidate
---@return lianlian.DealStage? stage
local function adjust(job, drawn)
  local generate = job.plan.generate
  local may_swap = job.attempts > PLAIN_DRAWS or generate.win_rate ~= nil
  if not ranges.meet(job.ranging, drawn, generate, may_swap) then return "range" end
  job.tuning = job.tuning or generate.win_rate and win_rate.new(generate, drawn.board:count())
  if job.tuning and not win_rate.tune(job.tuning, drawn) then return "win rate" end
  candidate.finish(drawn)
  return nil
end

---@param plan lianlian.Plan
---@param seed integer
---@param drawn lianlian.Candidate
---@return lianlian.Origin
local function origin(plan, seed, drawn)
  return { plan = plan, seed = seed, attempt = drawn.attempt, steps = drawn.steps }
end

---@param job lianlian.Dealing
---@param drawn lianlian.Candidate
---@return lianlian.DealStage? stage
local function approve(job, drawn)
  local setup, generate = job.plan.setup, job.plan.generate
  -- Taken before the solver leaves its solution on the board.
  local shown = generate.accept and drawn.board:readonly()
  if not drawn.guaranteed and not keeps(drawn.board, generate.guarantee) then
    if setup and setup.layout.slots == 0 and not generate.generator then cannot_arrange(generate, "impossible") end
    return "proof"
  end
  if not shown then return nil end
  local known = facts.new(shown, origin(job.plan, job.seed, drawn), true)
  return not sandbox.callback("generate.accept", generate.accept, shown, known) and "accept" or nil
end

---@param plan lianlian.Plan
---@param seed integer
---@return lianlian.Candidate
local function search(plan, seed)
  local job, furthest =
    { plan = plan, seed = seed, attempts = 0, unarranged = 0, ranging = { stalls = 0 } }, "generator"
  repeat
    job.attempts = job.attempts + 1
    local drawn, stage = draw(job)
    if drawn then stage = adjust(job, drawn) or approve(job, drawn) end
    if drawn and not stage then return drawn end
    if STAGES[stage] > STAGES[furthest] then
      furthest = stage --[[@as lianlian.DealStage]]
    end
  until job.attempts >= plan.generate.attempts
    or ranges.is_spent(job.ranging)
    or job.tuning and win_rate.is_spent(job.tuning)
  return refusal.because("gave up", explain(job, furthest))
end

---@param plan lianlian.Plan
---@param seed integer
---@return lianlian.Board
---@return lianlian.Facts
function dealer.deal(plan, seed)
  local recorded = plan.generate.seeds and pins.choose(plan.generate.seeds, seed)
  seed = recorded and recorded.seed or compat.to_integer(seed) --[[@as integer]]
  local dealt = recorded and pins.replay(plan, recorded) or search(plan, seed)
  return dealt.board, facts.new(dealt.board:clone(), origin(plan, seed, dealt))
end

---Seeds count on, and start again at 0 after the largest.
---@param seed integer
---@param steps integer
---@return integer
function dealer.seed_after(seed, steps)
  local room = compat.MAX_INTEGER - seed
  return steps <= room and seed + steps or steps - room - 1
end

---@param plan lianlian.Plan
---@param deals integer
---@param first_seed integer
---@return lianlian.Grade
function dealer.grade(plan, deals, first_seed)
  local tallies = {}
  for i = 0, deals - 1 do
    facts.tally(tallies, (select(2, dealer.deal(plan, dealer.seed_after(first_seed, i)))))
  end
  return facts.grade(tallies)
end

return dealer
