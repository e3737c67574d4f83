-- Calling an author's code: hooks, actions and the scoring function. A fault in it abandons the turn.
local compat = require "lianlian.compat"
local literal = require "lianlian.data.literal"
local powers = require "lianlian.game.powers"
local refusal = require "lianlian.check.refusal"
local sandbox = require "lianlian.sandbox"
local suggest = require "lianlian.check.suggest"

local hooks = {}

-- The solver is left out: its answers change as it gets faster, and a replay must not depend on them.
local READERS = "size count get grid rules face faces matches tiles hash can_link link moves playouts"

-- What an author who knows boards and games will try, and what a hook has in its place.
local INSTEAD = {
  ["game.board.set"] = "game:put",
  ["game.board.take"] = "game:take",
  ["game.board.remove"] = "game:take",
  ["game.board.shuffle"] = "game:shuffle",
  ["game.score"] = "game:state().score",
  ["game.status"] = "game:state().status",
}

---Abandons the turn for a fault of the level, and names it.
---@param turn lianlian.Turn
---@param key string
---@param problem any
function hooks.fail(turn, key, problem)
  local level = turn.game._level
  local shown = type(problem) == "string" and problem or "raised " .. suggest.show(problem)
  refusal.raise("%s: flow.%s: %s", level.name, key, shown)
end

---A class whose methods pass their object's turn to `functions`, and blame the author's line for a mistake.
---@param label string
---@param functions table<string, function>
---@param turns table<table, lianlian.Turn> of the objects that are lent out
---@return table metatable
local function lent_class(label, functions, turns)
  local methods = {}
  for name, call in pairs(functions) do
    local title = label .. ":" .. name
    methods[name] = function(self, ...)
      if not turns[self] then error(title .. ": call it with a colon, in the hook that was given it", 2) end
      local results = compat.pack(pcall(call, turns[self], ...))
      if results[1] then return compat.unpack(results, 2, results.n) end
      if type(results[2]) ~= "string" and not refusal.is_refusal(results[2]) then error(results[2], 0) end
      error(title .. ": " .. tostring(results[2]):gsub("^[^\n]-%.lua:%d+: ", ""), 2)
    end
  end
  local function index(_, name)
    if methods[name] then return methods[name] end
    local instead = INSTEAD[label .. "." .. tostring(name)]
    if instead then error(("%s: unknown name %s (use %s)"):format(label, suggest.show(name), instead), 2) end
    error(label .. ": " .. suggest.unknown(name, methods, "name"), 2)
  end
  local function assign(_, name)
    error(("%s: cannot set %s: keep state in game.data"):format(label, suggest.show(name)), 2)
  end
  return { __index = index, __newindex = assign, __metatable = false }
end

---@return table<string, function>
local function board_readers()
  local readers = { hint = function(turn) return turn:board():hint() end }
  for name in READERS:gmatch "%S+" do
    readers[name] = function(turn, ...) return turn:board()[name](turn:board(), ...) end
  end
  return readers
end

local turns = setmetatable({}, { __mode = "k" })
local Context, View = lent_class("game", powers, turns), lent_class("game.board", board_readers(), turns)

---@param turn lianlian.Turn
---@param key string
---@param value any
---@return string
local function written(turn, key, value)
  local text, message = literal.write(value)
  if not text then hooks.fail(turn, key, message) end
  if type(value) ~= "table" then hooks.fail(turn, key, suggest.expected("a table", value)) end
  return text --[[@as string]]
end

---Runs `fn(game, argument)` and gives its first two results.
---@param turn lianlian.Turn
---@param key string where in the flow it is
---@param fn function
---@param argument any
---@return any
---@return any
function hooks.call(turn, key, fn, argument)
  local position, view = turn.position, setmetatable({}, View)
  local rng = position.hook_rng:clone()
  local context = setmetatable({ data = literal.read(position.data), rng = rng, board = view }, Context)
  turns[context], turns[view] = turn, turn
  local ran, first, second = sandbox.call(fn, context, argument)
  turns[context], turns[view] = nil, nil
  if not ran then hooks.fail(turn, key, first) end
  position.data, position.hook_rng = written(turn, key .. ": game.data", rawget(context, "data")), rng:clone()
  return first, second
end

---Runs a hook, if the level has it.
---@param turn lianlian.Turn
---@param name string
---@param argument? any
function hooks.fire(turn, name, argument)
  local hook = turn.flow.hooks[name]
  if hook then hooks.call(turn, "hooks." .. name, hook, argument) end
end

---@param turn lianlian.Turn
---@param match lianlian.Match
---@return integer points
---@return integer? combo
function hooks.score(turn, match)
  local memory, call = literal.read(turn.position.memory), type(turn.flow.scoring) == "table" and pcall or sandbox.call
  local ran, points, combo = call(turn.game._scoring, match, memory)
  if not ran then hooks.fail(turn, "scoring", points) end
  if not compat.is_integer(points) then
    hooks.fail(turn, "scoring", suggest.expected("a whole number of points", points))
  end
  turn.position.memory = written(turn, "scoring: memory", memory)
  return compat.to_integer(points) or 0, compat.to_integer(combo)
end

return hooks
