-- Making a game: its flow and its board.
local Game = require "lianlian.game.game"
local Timeline = require "lianlian.game.timeline"
local Turn = require "lianlian.game.turn"
local arguments = require "lianlian.util.arguments"
local compat = require "lianlian.compat"
local core = require "lianlian.core"
local flows = require "lianlian.level.flow"
local new_board = require "lianlian.board"
local opening = require "lianlian.game.opening"
local plain = require "lianlian.util.plain"
local scoring = require "lianlian.level.scoring"
local text = require "lianlian.util.text"

---@class lianlian.GameOptions
---@field seed? integer 0 by default
---@field flow? table replaces the level's flow, key by key
---@field board? lianlian.Board|lianlian.Grid|string replaces the deal
---@field sliced? boolean the solver runs only in `game:think`
---@field nodes? integer the solver's budget for one board

local setup = {}

local DEFAULT_NODES = 200000

local OPTIONS = {
  seed = arguments.SEED,
  nodes = arguments.COUNT,
  board = {
    name = "a board",
    accepts = function(value) return core.is_board(value) or type(value) == "table" or type(value) == "string" end,
  },
  flow = "table",
  allow = "function",
  sliced = "boolean",
  custom = "boolean",
}

---Some of the options of games, for `arguments.options`.
---@param ... string
---@return table<string, lianlian.Wanted>
function setup.options(...)
  local allowed = {}
  for _, name in ipairs { ... } do
    allowed[name] = OPTIONS[name]
  end
  return allowed
end

---A host's board as the plain data that a save holds. A grid or text is played under the level's rules.
---@param level lianlian.Level
---@param source? lianlian.Board|lianlian.Grid|string
---@return table?
function setup.describe_board(level, source)
  if not source then return nil end
  local board = source --[[@as lianlian.Board]]
  if not core.is_board(source) then board = new_board(source, level._plan.rules) end
  return { grid = board:grid(), rules = board:rules(), faces = board:faces() }
end

---@param level lianlian.Level
---@param seed integer
---@param own? table
---@return lianlian.Board? board
---@return any message
local function first_board(level, seed, own)
  if not own then return level:deal(seed) end
  local built, board = pcall(core.board, own.grid, own.rules, own.faces)
  if built then return board end
  return nil, "board: " .. text.printable(tostring(board))
end

---@param given { by: string }|lianlian.Scoring
---@return lianlian.Scoring
local function scoring_of(given)
  if type(given) ~= "table" then return given end
  local options = plain.merge(given)
  options.by = nil
  return scoring[given.by](options)
end

---@param level lianlian.Level
---@param options lianlian.GameOptions checked; its `board` is not read
---@param own_board? table from `describe_board`
---@param inherited? lianlian.Inherited
---@return lianlian.Game? game
---@return table[]|string|nil events the opening's, or a message
function setup.start(level, options, own_board, inherited)
  local seed = compat.to_integer(options.seed) or 0
  local flow, message = flows.check(plain.merge(level._plan.flow, options.flow))
  if not flow then return nil, message end
  local board, problem = first_board(level, seed, own_board)
  if not board then return nil, problem end
  local game = setmetatable({
    _level = level,
    _seed = seed,
    _flow = flow,
    _overrides = plain.copy(options.flow or {}),
    _own_board = own_board,
    _scoring = scoring_of(flow.scoring),
    _deal = board:clone(),
    _timeline = Timeline.new(),
    _present = opening.present(flow),
    _entries = {},
  }, Game)
  game._position, game._inherited = opening.position(game), inherited
  setup.set_solver(game, options)
  local events, reason = Turn.run(game, opening.begin)
  return events and game, events or reason
end

---@param game lianlian.Game
---@param options lianlian.GameOptions
function setup.set_solver(game, options)
  game._sliced, game._nodes = options.sliced or false, options.nodes or DEFAULT_NODES
end

return setup
