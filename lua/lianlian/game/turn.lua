-- What makes an action atomic. A turn works on copies of the game's two records, and they replace the game's own only
-- if it succeeds. The copies are shallow, so a table inside a record is replaced and never changed.
local plain = require "lianlian.util.plain"
local refusal = require "lianlian.util.refusal"

---What undo restores.
---@class lianlian.Position
---@field version lianlian.Version
---@field score integer before fees
---@field matches integer
---@field moves_left? integer
---@field data string the hooks' state, as a literal
---@field memory string the scoring function's, likewise
---@field shuffle_rng lianlian.Rng
---@field hook_rng lianlian.Rng
---@field earned table<string, integer> time, budgets and hooks' events earned by the moves that led here
---@field ending? { status: lianlian.Status, reason?: string } what a hook has decided
---@field announced? lianlian.Version the last one found to be stuck
---@field status lianlian.Status
---@field reason? string

---@class lianlian.Stack
---@field position lianlian.Position
---@field below? lianlian.Stack

---What undo leaves alone.
---@class lianlian.Present
---@field elapsed integer milliseconds, on through restarts
---@field started integer `elapsed` at the last restart
---@field carry integer picoseconds ticked beyond `elapsed`
---@field time_left? integer milliseconds
---@field budgets table<string, integer>
---@field used table<string, integer> how often each aid was spent
---@field paid table<string, integer> the most that `earned` has been since the last restart
---@field told table<string, integer> the same for hooks' events, but ever: no restart takes them back from the host
---@field fees integer points spent on costs
---@field paused? boolean
---@field selection? { row: integer, col: integer, kind?: integer }
---@field choice? lianlian.Choice[]
---@field hint? { version: lianlian.Version, move: lianlian.Move, note?: string }
---@field plan? lianlian.Solution
---@field past? lianlian.Stack
---@field future? lianlian.Stack

---@class lianlian.Turn
---@field game lianlian.Game
---@field flow lianlian.Flow
---@field position lianlian.Position
---@field present lianlian.Present
---@field events table[]
---@field entries lianlian.Entry[]
---@field stands? boolean the turn counts even though it ends in a refusal, as a miss with a penalty does
---@field replaying? boolean the log has the solver's answers, so it is not asked
---@field repeatable? boolean the step in hand could be undone and done again
---@field final? boolean the step in hand empties the undo history
local Turn = {}
Turn.__index = Turn

Turn.MOST_ENTRIES = 100000

---@return lianlian.Board board lent for reading, until it next changes
function Turn:board() return self.game._timeline:board(self.position.version) end

---@return integer
function Turn:score() return self.position.score - self.present.fees end

---Game time since the last restart.
---@return integer
function Turn:milliseconds() return self.present.elapsed - self.present.started end

---@param event table
function Turn:emit(event) self.events[#self.events + 1] = event end

---@param events table[]
function Turn:emit_all(events)
  for _, event in ipairs(events) do
    self:emit(event)
  end
end

---Changes the board by a call such as `{ "remove", move }`, and gives its result.
---@param change table
---@return any
function Turn:change(change)
  local version, result = self.game._timeline:change(self.position.version, change)
  self.position.version = version
  return result
end

---@param entry table an entry but for its time
function Turn:log(entry)
  if #self.game._entries + #self.entries >= Turn.MOST_ENTRIES then refusal.raise "the log is full" end
  entry.at = self.present.elapsed
  self.entries[#self.entries + 1] = entry
end

---Why the player cannot act now, if there is a reason.
---@return string?
function Turn:barred()
  local status = self.position.status
  if status == "won" or status == "lost" then return status end
  return self.present.paused and "paused" or nil
end

---@param turn lianlian.Turn
local function commit(turn)
  local game = turn.game
  for _, entry in ipairs(turn.entries) do
    game._entries[#game._entries + 1] = entry
  end
  game._position, game._present = turn.position, turn.present
end

---A turn that is only read, or that `run` will commit.
---@param game lianlian.Game
---@return lianlian.Turn
function Turn.open(game)
  local position, present = plain.merge(game._position), plain.merge(game._present)
  local turn = { game = game, flow = game._flow, position = position, present = present, events = {}, entries = {} }
  return setmetatable(turn, Turn)
end

---Runs `action(turn, ...)`, which gives a reason if it refuses, or raises a refusal from any depth.
---@param game lianlian.Game
---@param action fun(turn: lianlian.Turn, ...): string?
---@param ... any
---@return table[]? events
---@return string? reason
---@return table[]? events those of a refusal that stands
function Turn.run(game, action, ...)
  if game._busy then error("a hook cannot act on the game directly: use the hook's first argument", 0) end
  local turn = Turn.open(game)
  game._busy = true
  local ran, outcome = pcall(action, turn, ...)
  game._busy = false
  if refusal.is_refusal(outcome) then return nil, tostring(outcome) end
  if not ran then error(outcome, 0) end
  if outcome and not turn.stands then return nil, outcome end
  commit(turn)
  if outcome then return nil, outcome, turn.events end
  return turn.events
end

return Turn
