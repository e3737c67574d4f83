-- Deals a compiled level: draws candidates until one meets all that `generate` asks.
-- Generator 1 minds only the bare board. Generator 2 draws the same candidates, but measures and proves the game.
-- What either gives for a seed never changes, so neither may the order of the draws.
local candidate = require "lianlian.level.deal.candidate"
local compat = require "lianlian.compat"
local contents = require "lianlian.board.contents"
local core = require "lianlian.core"
local facts = require "lianlian.level.deal.facts"
local pins = require "lianlian.level.deal.pins"
local plain = require "lianlian.data.plain"
local ranges = require "lianlian.level.deal.ranges"
local refusal = require "lianlian.check.refusal"
local sandbox = require "lianlian.sandbox"

local dealer = {}

---What a level is dealt from. A bare one has only its plan.
---@class lianlian.Stock
---@field plan lianlian.Plan
---@field try? fun(seed: integer, board: lianlian.Board, witness?: lianlian.Move[]): lianlian.Prospect
---@field minds_flow? boolean deals are measured and proved as games

---One deal in the making.
---@class lianlian.Dealing
---@field stock lianlian.Stock
---@field plan lianlian.Plan
---@field guarantee "solvable"|"move"|"none" of the bare board
---@field proof? lianlian.Proof
---@field unclearable? boolean it failed for want of a board that can be cleared
---@field seed integer
---@field attempts integer so far
---@field unarranged integer layouts on which the core's dealer gave up
---@field ranging lianlian.RangeSearch
---@field tuning? lianlian.Tuning

-- A range that plain deals often meet is met by redrawing, which leaves the deal as random as it can be.
local PLAIN_DRAWS = 20
local MOST_UNARRANGED = 20

---What turned a candidate down.
---@alias lianlian.DealStage "generator"|"arrangement"|"range"|"win rate"|"proof"|"witness"|"accept"

---The order in which a candidate meets them. The latest that any reached is the one worth reporting.
local STAGES = { generator = 1, arrangement = 2, range = 3, ["win rate"] = 4, proof = 5, witness = 6, accept = 7 }

local WANTED = { solvable = "can be cleared", move = "has a move" }

---@param job lianlian.Dealing
---@param stage lianlian.DealStage
---@return string
local function explain(job, stage)
  local generate, tried = job.plan.generate, ("gave up after %d attempts"):format(job.attempts)
  if stage == "range" then return ranges.explain(job.ranging, generate) end
  if stage == "win rate" then return job.tuning:explain() end
  if stage == "witness" then return job.proof:explain() end
  if stage == "generator" then return ("generate.generator: %s: it returned false"):format(tried) end
  if stage == "accept" then return ("generate.accept: %s: it took none; ask less, or raise attempts"):format(tried) end
  return ("generate.guarantee: %s at a board that %s"):format(tried, WANTED[job.guarantee])
end

---Names the cover that makes a layout impossible, if lifting some but not all is enough.
---@param setup lianlian.Setup
---@return string?
local function lasting_cover(setup)
  local board, before, lifted, kept = setup.board:clone(), setup.board:tiles(), nil, false
  if plain.is_list(board:grid()) then return nil end
  if not board:arrange(core.rng(0), plain.merge(setup.arrangement, { thaw = true, method = "forward" })) then
    return nil
  end
  for _, tile in ipairs(before) do
    local had, has = contents.cover_of(tile), select(2, board:get(tile.row, tile.col))
    lifted, kept = lifted or had and not has and tile, kept or has ~= nil
  end
  if not lifted then return nil end
  if not kept then return "the covers are in the way" end
  return ("the tile at row %d, column %d would stay %s"):format(lifted.row, lifted.col, contents.cover_of(lifted).state)
end

---@param job lianlian.Dealing
---@param reason? string what `board:arrange` said
local function cannot_arrange(job, reason)
  local generate = job.plan.generate
  job.unclearable = reason == "impossible" or generate.method ~= "uniform"
  local message = "proved impossible: no arrangement of these tiles %s; change the layout or the rules"
  if reason ~= "impossible" then
    local advice = generate.method == "uniform" and 'leave out method = "uniform"' or "open the layout up"
    message = "gave up on a deal that %s, though one may exist; " .. advice
  end
  local cover = reason == "impossible" and job.plan.setup and lasting_cover(job.plan.setup)
  if cover then message = "proved impossible: " .. cover .. ", so no arrangement %s" end
  refusal.because(reason, "generate.guarantee: " .. message:format(WANTED[job.guarantee]))
end

---@param board lianlian.Board
---@param guarantee string
---@return boolean
local function keeps(board, guarantee)
  if guarantee == "solvable" then return candidate.can_be_cleared(board) end
  return guarantee == "none" or board:hint() ~= nil
end

---A layout that a function drew may be drawn again, but not after the uniform method gave up: that asks the solver.
---@param job lianlian.Dealing
---@return lianlian.Candidate? drawn
---@return lianlian.DealStage? stage
local function draw(job)
  local is_loose = job.guarantee ~= job.plan.generate.guarantee
  local drawn, reason = candidate.draw(job.plan, job.seed, job.attempts + (is_loose and candidate.LOOSE or 0))
  if drawn or reason == "declined" then return drawn, "generator" end
  if reason == "gave up" then job.unarranged = job.unarranged + 1 end
  local patience = job.plan.generate.method == "uniform" and 1 or MOST_UNARRANGED
  if job.plan.setup or job.unarranged >= patience then cannot_arrange(job, reason) end
  return nil, "arrangement"
end

---What the bot plays to measure a board. Hooks can read ids, so the board is given those of a deal.
---@param job lianlian.Dealing
---@return fun(drawn: lianlian.Candidate, board: lianlian.Board): lianlian.Board|lianlian.Prospect
local function subject_for(job)
  return function(drawn, board)
    return job.stock.minds_flow and job.stock.try(job.seed, candidate.renumbered(drawn, board)) or board
  end
end

---@param job lianlian.Dealing
---@param drawn lianlian.Candidate
---@return lianlian.DealStage? stage
local function adjust(job, drawn)
  local generate = job.plan.generate
  if job.proof and job.attempts == 1 then job.proof:count(drawn) end
  local may_swap = job.attempts > PLAIN_DRAWS or generate.win_rate ~= nil
  if not ranges.meet(job.ranging, drawn, generate, may_swap) then return "range" end
  if generate.win_rate and not job.tuning then
    job.tuning = require("lianlian.level.deal.win_rate").new(generate, drawn.board:count(), subject_for(job))
  end
  if job.tuning and not job.tuning:tune(drawn) then return "win rate" end
  candidate.finish(drawn)
  return nil
end

---@param stock lianlian.Stock
---@param seed integer
---@param drawn lianlian.Candidate
---@return lianlian.Origin
local function origin(stock, seed, drawn)
  return {
    plan = stock.plan,
    try = stock.try,
    seed = seed,
    attempt = drawn.attempt,
    steps = drawn.steps,
    witness = drawn.witness,
  }
end

---@param job lianlian.Dealing
---@param drawn lianlian.Candidate
---@return lianlian.DealStage? stage
local function approve(job, drawn)
  local setup, generate = job.plan.setup, job.plan.generate
  -- Taken before the solver leaves its solution on the board.
  local shown = generate.accept and drawn.board:readonly()
  if not drawn.guaranteed and not keeps(drawn.board, job.guarantee) then
    if setup and setup.layout.slots == 0 and not generate.generator then cannot_arrange(job, "impossible") end
    return "proof"
  end
  if job.proof and not job.proof:holds_for(drawn) then return "witness" end
  if not shown then return nil end
  local known =
    facts.new(shown, origin(job.stock.minds_flow and job.stock or { plan = job.plan }, job.seed, drawn), true)
  return not sandbox.callback("generate.accept", generate.accept, shown, known) and "accept" or nil
end

---@param stock lianlian.Stock
---@param seed integer
---@param guarantee string
---@param proof? lianlian.Proof
---@return lianlian.Dealing
local function new_job(stock, seed, guarantee, proof)
  local job = { stock = stock, plan = stock.plan, seed = seed, guarantee = guarantee, proof = proof }
  job.attempts, job.unarranged, job.ranging = 0, 0, { stalls = 0 }
  return job
end

---@param job lianlian.Dealing
---@return lianlian.Candidate
local function search(job)
  local furthest = "generator"
  repeat
    job.attempts = job.attempts + 1
    local drawn, stage = draw(job)
    if drawn then stage = adjust(job, drawn) or approve(job, drawn) end
    if drawn and not stage then return drawn end
    if STAGES[stage] > STAGES[furthest] then
      furthest = stage --[[@as lianlian.DealStage]]
    end
  until job.attempts >= job.plan.generate.attempts
    or ranges.is_spent(job.ranging)
    or job.tuning and job.tuning:is_spent()
    or job.proof and job.proof:is_spent()
  job.unclearable = furthest == "proof" or furthest == "arrangement"
  return refusal.because("gave up", explain(job, furthest))
end

---Boards that can be cleared come first, so that a seed keeps the one that generator 1 gave it if that can be won.
---Where there are none, a goal or a hook may still win one that only has a move.
---@param stock lianlian.Stock
---@param seed integer
---@param proof lianlian.Proof
---@return lianlian.Candidate
local function search_for_win(stock, seed, proof)
  local job = new_job(stock, seed, "solvable", proof)
  local drawn, message, reason = refusal.catch(search, job)
  if reason and job.unclearable and proof:may_do_without_clearing() then
    job = new_job(stock, seed, "move", proof)
    drawn, message, reason = refusal.catch(search, job)
  end
  if reason and proof:may_stay_unproven() then return search(new_job(stock, seed, job.guarantee)) end
  return drawn or refusal.because(reason, message)
end

---@param stock lianlian.Stock
---@param seed integer
---@return lianlian.Board
---@return lianlian.Facts
function dealer.deal(stock, seed)
  local generate = stock.plan.generate
  local recorded = generate.seeds and pins.choose(generate.seeds, seed)
  seed = recorded and recorded.seed or compat.to_integer(seed) --[[@as integer]]
  local dealt = recorded and pins.replay(stock.plan, recorded)
  if stock.minds_flow and generate.guarantee == "solvable" then
    local Proof = require "lianlian.level.deal.proof"
    local pinned = Proof.new(stock, seed)
    if dealt and not pinned:holds_for(dealt) and not pinned:may_stay_unproven() then dealt = nil end
    dealt = dealt or search_for_win(stock, seed, Proof.new(stock, seed))
  end
  dealt = dealt or search(new_job(stock, seed, generate.guarantee))
  return dealt.board, facts.new(dealt.board:clone(), origin(stock, seed, dealt))
end

---Seeds count on, and start again at 0 after the largest.
---@param seed integer
---@param steps integer
---@return integer
function dealer.seed_after(seed, steps)
  local room = compat.MAX_INTEGER - seed
  return steps <= room and seed + steps or steps - room - 1
end

---@param stock lianlian.Stock
---@param deals integer
---@param first_seed integer
---@return lianlian.Grade
function dealer.grade(stock, deals, first_seed)
  local grading, tallies = require "lianlian.level.deal.grading", {}
  for i = 0, deals - 1 do
    grading.tally(tallies, (select(2, dealer.deal(stock, dealer.seed_after(first_seed, i)))))
  end
  return grading.grade(tallies)
end

return dealer
