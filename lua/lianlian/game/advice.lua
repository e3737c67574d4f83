-- What the solver tells a game: safe hints, and the notice that the board cannot be cleared.
-- Its answers go into the log, and none of them has any bearing on the score, the clock or the status.
local plain = require "lianlian.data.plain"

---A solution in hand, so that following safe hints needs no more search.
---@class lianlian.Solution
---@field version lianlian.Version the board that it clears
---@field moves lianlian.Move[]
---@field first integer where in `moves` it starts

---The search of one board. It is kept outside turns, since it is the same whether they succeed or not.
---@class lianlian.Study
---@field version lianlian.Version
---@field search? lianlian.Search until it ends
---@field nodes integer
---@field verdict? lianlian.Verdict
---@field moves? lianlian.Move[]

local advice = {}

---@param turn lianlian.Turn
---@return lianlian.Study
local function study_of(turn)
  local game, version = turn.game, turn.position.version
  local study = game._study
  if study and study.version == version then return study end
  if study and study.search then study.search:close() end
  game._study = nil
  -- A search leaves its solution with the board, so it gets a copy: a restored game has made no searches.
  local board = turn:board():clone()
  local moves = board:solution()
  game._study = moves and { version = version, nodes = 0, verdict = "solvable", moves = moves }
    or { version = version, nodes = 0, search = board:search() }
  return game._study
end

---@param study lianlian.Study
---@param budget lianlian.Budget
---@param most integer nodes in all
local function pursue(study, budget, most)
  local nodes = math.min(budget.nodes or most, most - study.nodes)
  local verdict, moves, stats = study.search:run { seconds = budget.seconds, nodes = nodes }
  study.nodes = stats.nodes
  if verdict == "unknown" and study.nodes < most then return end
  study.search:close()
  study.search, study.verdict, study.moves = nil, verdict, moves
end

---Whether the board can be cleared; nil if the search has not ended. A sliced game searches only with a budget.
---@param turn lianlian.Turn
---@param budget? lianlian.Budget
---@return lianlian.Verdict?
function advice.verdict(turn, budget)
  local game, version, solution = turn.game, turn.position.version, turn.present.solution
  if version.unsolvable then return "unsolvable" end
  if solution and solution.version == version then return "solvable" end
  local study = study_of(turn)
  if study.search and (budget or not game._sliced) then pursue(study, budget or {}, game._nodes) end
  if study.moves then turn.present.solution = { version = version, moves = study.moves, first = 1 } end
  return study.verdict
end

---Tells the player, once, that the board cannot be cleared.
---@param turn lianlian.Turn
function advice.give_notice(turn)
  local version = turn.position.version
  if version.unsolvable then return end
  turn:log { action = "unsolvable" }
  turn:emit { type = "unsolvable" }
  version.unsolvable = true
end

---@param turn lianlian.Turn
---@return boolean
local function is_open(turn) return turn.position.status == "playing" or turn.position.status == "stuck" end

---Follows each change of the board.
---@param turn lianlian.Turn
function advice.review(turn)
  local solution = turn.present.solution
  if solution and solution.version ~= turn.position.version then turn.present.solution = nil end
  local watches = turn.flow.warn_unsolvable and not turn.replaying and not turn.game._sliced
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

---@param turn lianlian.Turn
---@return lianlian.Move? move
---@return string? note or the reason for no move
function advice.hint(turn)
  local move = turn:board():hint()
  if not turn.flow.safe_hints then return move end
  local verdict = advice.verdict(turn)
  if verdict == "unknown" then return move, "unproven" end
  if verdict ~= "solvable" then return nil, verdict or "thinking" end
  local solution = turn.present.solution --[[@as lianlian.Solution]]
  return solution.moves[solution.first], "safe"
end

---Carries what is known of a board over a move from it.
---@param turn lianlian.Turn
---@param before lianlian.Version
---@param move lianlian.Move
function advice.follow(turn, before, move)
  local solution, version = turn.present.solution, turn.position.version
  version.unsolvable = before.unsolvable
  if not solution or solution.version ~= before then return end
  local planned, reversed = solution.moves[solution.first], not move.slide and { move[3], move[4], move[1], move[2] }
  if plain.equal(planned, move) or plain.equal(planned, reversed) then
    turn.present.solution = { version = version, moves = solution.moves, first = solution.first + 1 }
  end
end

return advice
