-- What the solver tells a game: safe hints, and the notice that it cannot be won.
-- Its answers go into the log, and none of them has any bearing on the score, the clock or the status.
local Job = require "lianlian.job"
local accounts = require "lianlian.game.accounts"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local slicing = require "lianlian.board.slicing"

---A solution in hand, so that following safe hints needs no more search. Outside a bare game it is only a *lead*,
---which is played through before it is trusted, since time, a cost or an action may have spoilt it.
---@class lianlian.Solution
---@field version lianlian.Version the board that it is for
---@field moves lianlian.Move[]
---@field first integer where in `moves` it starts

---The search of one position. It is kept outside turns, since it is the same whether they succeed or not.
---@class lianlian.Study
---@field position lianlian.Position
---@field present lianlian.Present
---@field is_paid? boolean it is of the position once a hint has been paid for
---@field search? lianlian.Search until it ends
---@field run? lianlian.Job a run of it that a slice ended in the middle of
---@field nodes integer
---@field verdict? lianlian.Verdict
---@field moves? lianlian.Move[]

local advice = {}

-- A search stops itself at its nodes. Its job counts most of them twice, and is to step in only well beyond that.
local LEEWAY = 2000

---When the clock would run out, which the mere passing of time does not change.
---@param present lianlian.Present
---@return integer
local function deadline(present) return present.time_left and present.elapsed + present.time_left or 0 end

---Whether anything but the passing of time may have changed the verdict since then.
---@param turn lianlian.Turn
---@param position lianlian.Position
---@param present lianlian.Present
---@return boolean
function advice.has_changed(turn, position, present)
  local now = turn.position
  if now.version ~= position.version then return true end
  if turn.game._bare then return false end
  return now.data ~= position.data
    or now.score ~= position.score
    or now.moves_left ~= position.moves_left
    or now.ending ~= position.ending
    or turn.present.fees ~= present.fees
    or turn.present.budgets ~= present.budgets
    or deadline(turn.present) ~= deadline(present)
end

---The lines that may win from here, the likeliest first.
---@param turn lianlian.Turn
---@return lianlian.Move[][]
function advice.leads(turn)
  local solution, witness, leads = turn.present.solution, turn.position.witness, {}
  leads[1] = solution and plain.rest(solution.moves, solution.first)
  leads[#leads + 1] = witness and plain.rest(witness.moves, turn.position.matches - witness.after + 1)
  return leads
end

---@param game lianlian.Game
local function drop_study(game)
  if game._study and game._study.search then game._study.search:close() end
  game._study = nil
end

---@param turn lianlian.Turn
---@param paid? lianlian.Prospect the position after a hint's cost, in place of the one that stands
---@return lianlian.Study
local function begin_study(turn, paid)
  drop_study(turn.game)
  local prospect = paid or turn.game._foresee(turn)
  local study = { position = plain.merge(turn.position), present = plain.merge(turn.present), nodes = 0 }
  study.is_paid, study.moves = paid ~= nil, refusal.catch(prospect.solution, prospect)
  study.verdict, study.search = study.moves and "solvable", not study.moves and prospect:search() or nil
  turn.game._study = study
  return study
end

---@param turn lianlian.Turn
---@return lianlian.Study
local function study_of(turn)
  local study = turn.game._study
  return study and not advice.has_changed(turn, study.position, study.present) and study or begin_study(turn)
end

---The budget is kept by a job and not by the search alone, since one move of a sketch may have to try a slow shuffle.
---@param study lianlian.Study
---@param nodes number in all
---@param budget lianlian.Budget
---@return any ... what the search gives; nothing of use while `study.run` is left
local function run_search(study, nodes, budget)
  if not (budget.seconds or budget.nodes or study.run) then
    return refusal.catch(slicing.search, study.search, { nodes = nodes }, study.nodes)
  end
  local run = study.run or Job.new(refusal.catch, slicing.search, study.search, { nodes = nodes }, study.nodes)
  local verdict, moves, stats = run:run { seconds = budget.seconds, nodes = budget.nodes and 2 * budget.nodes + LEEWAY }
  study.run = not run:is_finished() and run or nil
  return verdict, moves, stats
end

---A hook that fails ends the search. The player hears of the fault on making the move that causes it.
---@param study lianlian.Study
---@param budget lianlian.Budget
---@param most integer nodes in all
local function pursue(study, budget, most)
  local verdict, moves, stats = run_search(study, math.min(study.nodes + (budget.nodes or most), most), budget)
  if study.run then return end
  study.nodes = verdict and not stats.exhausted and stats.nodes or most
  if verdict == "unknown" and study.nodes < most then
    -- With no budget, the run that has stopped short is one that an earlier slice began.
    if not (budget.seconds or budget.nodes) then pursue(study, budget, most) end
    return
  end
  study.search:close()
  study.search, study.verdict, study.moves = nil, verdict or "unknown", verdict and moves
end

---Whether the game can be won; nil if the search has not ended. A sliced game searches only with a budget.
---@param turn lianlian.Turn
---@param budget? lianlian.Budget
---@return lianlian.Verdict?
function advice.verdict(turn, budget)
  local game, position, solution = turn.game, turn.position, turn.present.solution
  if game._bare and position.unsolvable then return "unsolvable" end
  if game._bare and solution and solution.version == position.version then return "solvable" end
  local study = study_of(turn)
  if study.search and (budget or not game._sliced) then pursue(study, budget or {}, game._nodes) end
  if study.moves then turn.present.solution = { version = position.version, moves = study.moves, first = 1 } end
  return study.verdict
end

---Tells the player, once, that the game cannot be won.
---@param turn lianlian.Turn
function advice.give_notice(turn)
  if turn.position.unsolvable then return end
  turn:log { action = "unsolvable" }
  turn:emit { type = "unsolvable" }
  turn.position.unsolvable = true
end

---@param turn lianlian.Turn
---@return boolean
local function is_open(turn) return turn.position.status == "playing" or turn.position.status == "stuck" end

---Follows each change of the position. What was lost stays lost through a match, which the verdict took into account,
---and through a mere cost.
---@param turn lianlian.Turn
---@param cause? string none for a position that the game has held before
function advice.review(turn, cause)
  if turn.sketched then return end
  local solution = turn.present.solution
  if solution and solution.version ~= turn.position.version then
    local is_lead = cause and solution.moves[solution.first] and not turn.game._bare
    turn.present.solution = is_lead and plain.merge(solution, { version = turn.position.version }) or nil
  end
  local is_cost = cause == "hint" or cause == "miss" and not turn.flow.hooks.miss
  if cause and cause ~= "play" and not is_cost then turn.position.unsolvable = nil end
  local watches = turn.flow.warn_unsolvable and not (turn.replaying or turn.game._sliced or turn.position.unsolvable)
  if watches and is_open(turn) and advice.verdict(turn) == "unsolvable" then advice.give_notice(turn) end
end

---Whether the study's "unsolvable" may be the fault of a hint's price alone.
---@param turn lianlian.Turn
---@return boolean
local function is_priced(turn)
  local study = turn.game._study
  return study ~= nil and study.is_paid == true and turn.flow.costs.hint ~= nil
end

---@param turn lianlian.Turn
---@return boolean
function advice.is_wanted(turn)
  local flow = turn.flow
  return (flow.safe_hints or flow.warn_unsolvable) and is_open(turn) or false
end

---One slice of the search that hints and the notice wait for.
---@param turn lianlian.Turn
---@param budget lianlian.Budget
---@return boolean done
function advice.think(turn, budget)
  if not advice.is_wanted(turn) then return true end
  local verdict = advice.verdict(turn, budget)
  if verdict == "unsolvable" and turn.flow.warn_unsolvable and not is_priced(turn) then advice.give_notice(turn) end
  return verdict ~= nil
end

---After the verdict "solvable".
---@param turn lianlian.Turn
---@return lianlian.Move
function advice.next_move(turn)
  local solution = turn.present.solution --[[@as lianlian.Solution]]
  return solution.moves[solution.first]
end

---Whether a line in hand still wins at this moment, once the hint is paid for. It becomes the solution.
---@param turn lianlian.Turn
---@param paid lianlian.Prospect
---@return boolean
local function confirm(turn, paid)
  local moves = refusal.catch(paid.solution, paid)
  if not (moves and moves[1]) then return false end
  turn.present.solution = { version = turn.position.version, moves = moves, first = 1 }
  return true
end

---Where the line in hand is spoilt, by time or by the price, the paid position gets a search of its own. A sliced game
---makes only one, since time could spoil each in turn.
---@param turn lianlian.Turn
---@return lianlian.Verdict|"too costly"|nil
local function verdict_for_hint(turn)
  local game, verdict = turn.game, advice.verdict(turn)
  if verdict == "solvable" then
    local prospect = game._foresee(turn)
    local paid = refusal.catch(prospect.pay_for_hint, prospect)
    if paid and confirm(turn, paid) then return verdict end
    if not paid or game._sliced and game._study and game._study.is_paid then return "unknown" end
    begin_study(turn, paid)
    verdict = advice.verdict(turn)
  end
  if verdict ~= "unsolvable" or not is_priced(turn) then return verdict end
  drop_study(game)
  return advice.verdict(turn) == "unsolvable" and "unsolvable" or "too costly"
end

---@param turn lianlian.Turn
---@return lianlian.Verdict|"too costly"|nil
local function bare_verdict_for_hint(turn)
  local verdict, price, left = advice.verdict(turn), turn.flow.costs.hint, turn.present.time_left
  local is_fatal = left and price and price.time and accounts.milliseconds(price.time) >= left
  return verdict == "solvable" and is_fatal and "too costly" or verdict
end

---@param turn lianlian.Turn
---@return lianlian.Move? move
---@return string? note or the reason for no move
function advice.hint(turn)
  local move = turn:board():hint()
  if not turn.flow.safe_hints then return move end
  local verdict = (turn.game._bare and bare_verdict_for_hint or verdict_for_hint)(turn)
  local safe = verdict == "solvable" and advice.next_move(turn)
  if safe then return safe, "safe" end
  if verdict == "unknown" or verdict == "solvable" then return move, "unproven" end
  return nil, verdict or "thinking"
end

---The note with which a hint may be repeated, now that time may have passed; false if its move has come to lose.
---@param turn lianlian.Turn
---@param hint lianlian.GivenHint
---@return string|false|nil
function advice.repeated_note(turn, hint)
  local game = turn.game
  if hint.note ~= "safe" or game._bare or not turn.flow.safe_hints then return hint.note end
  local verdict = refusal.catch(function()
    local after = game._foresee(turn)
    after:remove(hint.move)
    return after:solve { nodes = game._sliced and 0 or game._nodes }
  end)
  return verdict ~= "unsolvable" and (verdict == "solvable" and "safe" or "unproven")
end

---Carries the solution in hand over a match and its hook.
---@param turn lianlian.Turn
---@param before lianlian.Version
---@param move lianlian.Move
function advice.follow(turn, before, move)
  local solution = turn.present.solution
  if not solution or solution.version ~= before then return end
  local planned, reversed = solution.moves[solution.first], not move.slide and { move[3], move[4], move[1], move[2] }
  local is_planned = plain.equal(planned, move) or plain.equal(planned, reversed)
  turn.present.solution = is_planned
      and { version = turn.position.version, moves = solution.moves, first = solution.first + 1 }
    or nil
end

return advice
