-- What the solver tells a game: safe hints, and the notice that it cannot be won.
-- Its answers go into the log, and none of them has any bearing on the score, the clock or the status.
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"

---A solution in hand, so that following safe hints needs no more search. Outside a bare game it is only a *lead*,
---which is played through before it is trusted, since time, a cost or an action may have spoilt it.
---@class lianlian.Solution
---@field version lianlian.Version the board that it is for
---@field moves lianlian.Move[]
---@field first integer where in `moves` it starts

---The search of one position. It is kept outside turns, since it is the same whether they succeed or not.
---@class lianlian.Study
---@field position lianlian.Position
---@field search? lianlian.Search until it ends
---@field nodes integer
---@field verdict? lianlian.Verdict
---@field moves? lianlian.Move[]

local advice = {}

---Whether the position differs from another in more than time and costs.
---@param turn lianlian.Turn
---@param other lianlian.Position
---@return boolean
function advice.has_changed(turn, other)
  local now = turn.position
  if now.version ~= other.version then return true end
  if turn.game._bare then return false end
  return now.data ~= other.data
    or now.score ~= other.score
    or now.moves_left ~= other.moves_left
    or now.ending ~= other.ending
end

---@param moves lianlian.Move[]
---@param first integer
---@return lianlian.Move[]
local function from(moves, first)
  local rest = {}
  for i = first, #moves do
    rest[#rest + 1] = moves[i]
  end
  return rest
end

---The lines that may win from here, the likeliest first.
---@param turn lianlian.Turn
---@return lianlian.Move[][]
function advice.leads(turn)
  local solution, witness, leads = turn.present.solution, turn.position.witness, {}
  leads[1] = solution and from(solution.moves, solution.first)
  leads[#leads + 1] = witness and from(witness.moves, turn.position.matches - witness.after + 1)
  return leads
end

---@param turn lianlian.Turn
---@return lianlian.Study
local function study_of(turn)
  local game = turn.game
  local study = game._study
  if study and not advice.has_changed(turn, study.position) then return study end
  if study and study.search then study.search:close() end
  game._study = nil
  local prospect, position = game._foresee(turn), plain.merge(turn.position)
  local moves = refusal.catch(prospect.solution, prospect)
  game._study = moves and { position = position, nodes = 0, verdict = "solvable", moves = moves }
    or { position = position, nodes = 0, search = prospect:search() }
  return game._study
end

---A hook that fails ends the search. The player hears of the fault on making the move that causes it.
---@param study lianlian.Study
---@param budget lianlian.Budget
---@param most integer nodes in all
local function pursue(study, budget, most)
  local nodes = math.min(budget.nodes or most, most - study.nodes)
  local verdict, moves, stats =
    refusal.catch(study.search.run, study.search, { seconds = budget.seconds, nodes = nodes })
  study.nodes = verdict and not stats.exhausted and stats.nodes or most
  if verdict == "unknown" and study.nodes < most then return end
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

---Follows each change of the position. What was lost stays lost through a match, which the verdict took into account.
---@param turn lianlian.Turn
---@param cause? string none for a position that the game has held before
function advice.review(turn, cause)
  if turn.sketched then return end
  local solution = turn.present.solution
  if solution and solution.version ~= turn.position.version then
    local is_lead = cause and solution.moves[solution.first] and not turn.game._bare
    turn.present.solution = is_lead and plain.merge(solution, { version = turn.position.version }) or nil
  end
  if cause and cause ~= "play" then turn.position.unsolvable = nil end
  local watches = turn.flow.warn_unsolvable and not (turn.replaying or turn.game._sliced or turn.position.unsolvable)
  if watches and is_open(turn) and advice.verdict(turn) == "unsolvable" then advice.give_notice(turn) end
end

---One slice of the search that hints and the notice wait for.
---@param turn lianlian.Turn
---@param budget lianlian.Budget
---@return boolean done
function advice.think(turn, budget)
  if not (turn.flow.safe_hints or turn.flow.warn_unsolvable) or not is_open(turn) then return true end
  local verdict = advice.verdict(turn, budget)
  if verdict == "unsolvable" and turn.flow.warn_unsolvable then advice.give_notice(turn) end
  return verdict ~= nil
end

---After the verdict "solvable".
---@param turn lianlian.Turn
---@return lianlian.Move
function advice.next_move(turn)
  local solution = turn.present.solution --[[@as lianlian.Solution]]
  return solution.moves[solution.first]
end

---A hint is safe only if its line still wins at this moment, and once the hint is paid for.
---@param turn lianlian.Turn
---@return lianlian.Verdict|"too costly"
local function confirm(turn)
  local game = turn.game
  local prospect = game._foresee(turn)
  local verdict, moves =
    refusal.catch(prospect.solve, prospect:after_hint(), { nodes = game._sliced and 0 or game._nodes })
  if verdict == "solvable" and moves[1] then
    turn.present.solution = { version = turn.position.version, moves = moves, first = 1 }
    return verdict
  end
  game._study = nil
  return verdict == "unsolvable" and (turn.flow.costs.hint and "too costly" or verdict) or "unknown"
end

---@param turn lianlian.Turn
---@return lianlian.Move? move
---@return string? note or the reason for no move
function advice.hint(turn)
  local move = turn:board():hint()
  if not turn.flow.safe_hints then return move end
  local verdict = advice.verdict(turn) ---@type string?
  if verdict == "solvable" and not turn.game._bare then verdict = confirm(turn) end
  if verdict == "unknown" then return move, "unproven" end
  if verdict ~= "solvable" then return nil, verdict or "thinking" end
  return advice.next_move(turn), "safe"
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
