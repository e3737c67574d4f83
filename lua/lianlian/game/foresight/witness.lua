-- A *witness* is a line of moves that wins a game, found in a fixed way and with a fixed effort. Deals and shuffles
-- are kept or drawn again by whether there is one, so nothing here may depend on the solver, or change.
local Search = require "lianlian.game.foresight.search"
local referee = require "lianlian.game.referee"
local refusal = require "lianlian.check.refusal"

local witness = {}

---@class lianlian.Finding
---@field moves? lianlian.Move[]
---@field spent integer in the search's units
---@field nearest? lianlian.Sketch the end of the best line that did not win

-- A board that is too large for the effort asked still gets this many games' worth.
local FEWEST_GAMES = 3

-- For one shuffle: in all, for each board that is drawn, what drawing one is counted as, and what that is if the dealer
-- gave up on clearing it.
local SHUFFLE_EFFORT, SHUFFLED_BOARD_EFFORT, DRAWING, GIVING_UP = 10000, 1500, 30, 2500

---A clearing is the likeliest way to clear the board, but a roundabout one to any other goal.
---@param sketch lianlian.Sketch
---@param clearing? lianlian.Move[] of the bare board; never one that the solver found
---@param effort integer
---@param most integer what the effort may grow to on a large board
---@return lianlian.Finding
function witness.find(sketch, clearing, effort, most)
  if sketch.position.status ~= "playing" then return { moves = sketch:follow {}, spent = 0 } end
  local clears = sketch.flow.goal.clear
  local followed = clearing and sketch:copy():follow(clearing)
  if followed and clears then return { moves = followed, spent = 0 } end
  local search, game =
    Search.new(sketch, clears and clearing or nil), Search.move_cost(sketch.live) * sketch.live:count() / 2
  search:run(math.min(followed and 2 * game or math.max(effort, FEWEST_GAMES * game), most))
  return { moves = search.moves or followed, spent = search.spent, nearest = search.nearest }
end

---@param sketch lianlian.Sketch
---@param automatic boolean
---@param left integer of the effort
---@return lianlian.Finding? finding nil if the shuffle is refused
local function try_shuffle(sketch, automatic, left)
  sketch.repeatable = true
  if referee.shuffle(sketch, automatic) then return nil end
  sketch.position.status, sketch.position.reason = referee.judge(sketch)
  sketch.present.past, sketch.present.future = not sketch.final and {} or nil, nil
  return witness.find(sketch, sketch.live:solution(), SHUFFLED_BOARD_EFFORT, left)
end

---Draws shuffles until one has a witness. If none has, or a hook fails, the first stands.
---@param start lianlian.Sketch
---@param automatic boolean
---@return lianlian.Rng rng from which that shuffle is drawn
---@return lianlian.Move[]? moves
function witness.choose_shuffle(start, automatic)
  local rng, left = start.position.shuffle_rng, SHUFFLE_EFFORT
  while left > 0 do
    local sketch = start:copy()
    sketch.position.shuffle_rng = rng
    local finding = refusal.catch(try_shuffle, sketch, automatic, left)
    if not finding then break end
    if finding.moves then return rng, finding.moves end
    local drawing = sketch.gave_up and GIVING_UP or DRAWING
    rng, left = sketch.position.shuffle_rng, left - finding.spent - drawing * Search.move_cost(sketch.live)
  end
  return start.position.shuffle_rng, nil
end

return witness
