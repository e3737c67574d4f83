-- A game's public methods. Each checks its arguments and runs one turn.
local Turn = require "lianlian.game.turn"
local actions = require "lianlian.game.actions"
local advice = require "lianlian.game.advice"
local arguments = require "lianlian.util.arguments"
local clock = require "lianlian.game.clock"
local codes = require "lianlian.game.codes"
local history = require "lianlian.game.history"
local input = require "lianlian.game.input"
local literal = require "lianlian.util.literal"
local log = require "lianlian.game.log"
local opening = require "lianlian.game.opening"
local plain = require "lianlian.util.plain"
local save = require "lianlian.game.save"
local selection = require "lianlian.game.selection"
local state = require "lianlian.game.state"

---Fields that start with an underscore belong to the files of this folder.
---@class lianlian.Game
---@field _level lianlian.Level
---@field _seed integer
---@field _flow lianlian.Flow
---@field _overrides table what the host changed in the level's flow
---@field _own_board? table the board that replaced the deal, as plain data
---@field _scoring lianlian.Scoring
---@field _deal lianlian.Board never changed
---@field _inherited? lianlian.Inherited
---@field _sliced boolean
---@field _nodes integer the solver's budget for one board
---@field _timeline lianlian.game.Timeline
---@field _position lianlian.Position
---@field _present lianlian.Present
---@field _entries lianlian.Entry[]
---@field _study? lianlian.Study
---@field _view? { version: lianlian.Version, board: lianlian.Board }
---@field _busy? boolean a turn is running
---@field _muted? boolean nobody reads the events, so the costly ones are not made
local Game = {}
Game.__index = Game

local COORDINATE = { name = "a whole number", accepts = log.coordinate }
local AMOUNT =
  { name = "a number, 0 or more", accepts = function(value) return type(value) == "number" and value >= 0 end }
local SECONDS = { name = AMOUNT.name, accepts = function(value) return AMOUNT.accepts(value) and value < math.huge end }
local BUDGET = { seconds = AMOUNT, nodes = AMOUNT }

---The position, as a copy that cannot be changed and does not follow later actions.
---@return lianlian.Board
function Game:board()
  arguments.self(self, Game, "a game")
  local version = self._position.version
  if not self._view or self._view.version ~= version then
    self._view = { version = version, board = self._timeline:board(version):readonly() }
  end
  return self._view.board
end

---@return lianlian.Status
function Game:status() return arguments.self(self, Game, "a game")._position.status end

---@return lianlian.State
function Game:state() return state.of(Turn.open(arguments.self(self, Game, "a game"))) end

---@return lianlian.Level
function Game:level() return arguments.self(self, Game, "a game")._level end

---A copy of the flow in force, with its defaults.
---@return lianlian.Flow
function Game:flow() return plain.copy(arguments.self(self, Game, "a game")._flow) end

---A copy of the hooks' state.
---@return table
function Game:data() return literal.read(arguments.self(self, Game, "a game")._position.data) end

---A miss that the level penalises gives its events after the reason.
---@param move lianlian.Move
---@return table[]? events
---@return string? reason
---@return table[]? penalty
---@overload fun(self: lianlian.Game, r1: integer, c1: integer, r2: integer, c2: integer): table[]?, string?, table[]?
function Game:play(move, ...)
  arguments.self(self, Game, "a game")
  local checked, message = log.move(type(move) == "number" and { move, ... } or move)
  if not checked then error(message, 2) end
  return Turn.run(self, actions.play, checked)
end

---A click or a tap: selects, deselects, plays, misses, or chooses between two slides.
---@param row integer
---@param col integer
---@return table[]? events
---@return string? reason
function Game:pick(row, col)
  arguments.self(self, Game, "a game")
  arguments.check("row", row, COORDINATE)
  arguments.check("col", col, COORDINATE)
  return Turn.run(self, input.pick, log.coordinate(row), log.coordinate(col))
end

---@return table[]? events
function Game:deselect() return Turn.run(arguments.self(self, Game, "a game"), selection.clear) end

---@return lianlian.Move? move
---@return string? note "safe" or "unproven" under `safe_hints`; or the reason for no move
---@return table[]? events
function Game:hint()
  arguments.self(self, Game, "a game")
  local events, reason, notice = Turn.run(self, actions.hint)
  if not events then return nil, reason, notice end
  return plain.merge(events[1].move), events[1].note, events
end

---@return table[]? events
---@return string? reason
---@return table[]? notice
function Game:play_hint() return Turn.run(arguments.self(self, Game, "a game"), actions.play_hint) end

---@return table[]? events
---@return string? reason
function Game:shuffle() return Turn.run(arguments.self(self, Game, "a game"), actions.shuffle) end

---@return table[]? events
---@return string? reason
function Game:undo() return Turn.run(arguments.self(self, Game, "a game"), history.undo) end

---@return table[]? events
---@return string? reason
function Game:redo() return Turn.run(arguments.self(self, Game, "a game"), history.redo) end

---The same deal from its start, with a full clock and budgets. It works in any game, paused or over.
---@return table[]? events
---@return string? reason
function Game:restart() return Turn.run(arguments.self(self, Game, "a game"), opening.restart) end

---Lets time pass. None does while the game is paused or over.
---@param seconds number
---@return table[]? events
---@return string? reason
function Game:tick(seconds)
  arguments.self(self, Game, "a game")
  arguments.check("seconds", seconds, SECONDS)
  return Turn.run(self, clock.tick, seconds)
end

---@return table[]? events
---@return string? reason
function Game:pause() return Turn.run(arguments.self(self, Game, "a game"), clock.pause) end

---@return table[]? events
---@return string? reason
function Game:resume() return Turn.run(arguments.self(self, Game, "a game"), clock.resume) end

---Runs one of the flow's `actions`, and logs it.
---@param name string
---@param args? any plain data
---@return table[]? events
---@return string? reason
function Game:act(name, args)
  arguments.self(self, Game, "a game")
  arguments.check("name", name, "string")
  local written, message = log.args(args)
  if message then error(message, 2) end
  return Turn.run(self, actions.act, name, written)
end

---Searches for one slice, for safe hints and the notice that the board cannot be cleared.
---@param budget? lianlian.Budget
---@return table[] events
---@return boolean done whether there is nothing more to search until the board changes
function Game:think(budget)
  arguments.self(self, Game, "a game")
  budget = arguments.options(budget, BUDGET, "budget")
  local done = true
  local events = Turn.run(self, function(turn) done = advice.think(turn, budget) end)
  return events or {}, done
end

---The log, from entry `first` on, as plain data.
---@param first? integer 1 by default
---@return lianlian.Entry[]
function Game:log(first)
  arguments.self(self, Game, "a game")
  if first ~= nil then arguments.check("first", first, arguments.COUNT) end
  local entries = {}
  for i = first or 1, #self._entries do
    entries[#entries + 1] = log.export(self._entries[i])
  end
  return entries
end

---Applies an entry of another game's log. One that is illegal or malformed changes nothing.
---@param entry lianlian.Entry
---@return table[]? events
---@return string? reason
function Game:apply(entry) return Turn.run(arguments.self(self, Game, "a game"), log.apply, entry) end

---@return string? text
---@return string? message if it would be too large to restore
function Game:save() return save.write(Turn.open(arguments.self(self, Game, "a game"))) end

---The share code of the deal.
---@return string? code
---@return string? reason
function Game:code()
  arguments.self(self, Game, "a game")
  if self._own_board then return nil, "the board is the host's own, not a deal" end
  return codes.write(self._level, self._seed, self._deal)
end

return Game
