-- What a hook or an action can do to the game. Each takes the turn first, and raises for the author's mistakes.
local Timeline = require "lianlian.game.timeline"
local accounts = require "lianlian.game.accounts"
local compat = require "lianlian.compat"
local literal = require "lianlian.util.literal"
local new_board = require "lianlian.board"
local plain = require "lianlian.util.plain"
local rules = require "lianlian.rules"
local shuffles = require "lianlian.game.shuffles"
local state = require "lianlian.game.state"
local suggest = require "lianlian.util.suggest"

local powers = {}

local EMPTY, WALL, STONE = 0, -1, -2
local MOST = 1000000000
local BUDGETS = { hints = true, shuffles = true, undos = true, pauses = true, moves = true }

---@param holds any
---@param wanted string
---@param value any
local function expect(holds, wanted, value)
  if not holds then error(suggest.expected(wanted, value), 0) end
end

---@param value any
---@return integer
local function whole(value)
  expect(compat.is_integer(value) and math.abs(value) <= MOST, "a whole number up to a billion", value)
  return compat.to_integer(value) --[[@as integer]]
end

---@param value any
---@return number
local function seconds(value)
  expect(type(value) == "number" and value >= -MOST and value <= MOST, "seconds", value)
  return value
end

---Without what a replay cannot check: the solver's answers, and the selection, which is not logged.
---@param turn lianlian.Turn
---@return table
function powers.state(turn)
  local known = state.of(turn) --[[@as table]]
  known.hint, known.unsolvable, known.selection, known.choice = nil, nil, nil, nil
  return known
end

---@param turn lianlian.Turn
---@param points integer
function powers.add_score(turn, points) accounts.add_score(turn, whole(points), "hook") end

---@param turn lianlian.Turn
---@param amount number
function powers.add_time(turn, amount) accounts.add_time(turn, seconds(amount), "hook") end

---@param turn lianlian.Turn
---@param name string
---@param amount? integer
function powers.grant(turn, name, amount)
  if not BUDGETS[name] then error(suggest.unknown(name, BUDGETS), 0) end
  accounts.grant(turn, name, whole(amount or 1))
end

---@param turn lianlian.Turn
---@param points integer
function powers.charge(turn, points)
  expect(whole(points) >= 0, "points, 0 or more", points)
  accounts.charge(turn, { score = whole(points) }, "hook")
end

---@param turn lianlian.Turn
---@param cells lianlian.Cell[]
---@return integer taken tiles and stones
function powers.take(turn, cells)
  expect(plain.is_list(cells), "a list of cells such as { row = 1, col = 2 }", cells)
  local copies, before, taken = {}, turn.position.version, 0
  for i, cell in ipairs(cells) do
    expect(type(cell) == "table" and cell.row and cell.col, "a cell such as { row = 1, col = 2 }", cell)
    copies[i] = { row = whole(cell.row), col = whole(cell.col) }
  end
  local events = turn:change { "take", copies }
  if #events == 0 then turn.position.version = before end
  for _, event in ipairs(events) do
    taken = taken + (event.type == "removed" and 1 or 0)
  end
  turn:emit_all(events)
  return taken
end

---@param board lianlian.Board
---@param what integer|string
---@return integer
local function cell_value(board, what)
  if type(what) ~= "string" then
    expect(compat.is_integer(what) and what >= STONE and what < 2 ^ 31, "a face, a kind, 0, -1 or -2", what)
    return compat.to_integer(what) --[[@as integer]]
  end
  local kinds = rules.kinds_by_face(board:faces())
  local numbered = what:find "^[1-9]%d*$" and #what < 10 and tonumber(what)
  return kinds[what] or numbered or error(suggest.unknown(what, kinds, "face"), 0)
end

---@param board lianlian.Board
---@param row integer
---@param col integer
---@return lianlian.Tile?
local function tile_at(board, row, col)
  for _, tile in ipairs(board:tiles()) do
    if tile.row == row and tile.col == col then return tile end
  end
end

---@param turn lianlian.Turn
---@param row integer
---@param col integer
---@param what integer|string
---@param frozen? boolean
---@return true? done
---@return "outside"? reason
function powers.put(turn, row, col, what, frozen)
  row, col = whole(row), whole(col)
  local cell, old = cell_value(turn:board(), what), turn:board():get(row, col)
  expect(not frozen or cell > 0, "a tile to freeze", what)
  if not old then return nil, "outside" end
  if old == cell and (cell == EMPTY or cell == WALL) then return true end
  local tile = old ~= EMPTY and old ~= WALL and tile_at(turn:board(), row, col)
  local id = turn:change { "set", row, col, cell, frozen and true or false }
  if tile then turn:emit { type = "removed", id = tile.id, kind = old, at = { row = row, col = col } } end
  if old == WALL or cell == WALL then
    turn:emit { type = "cell", at = { row = row, col = col }, cell = cell == WALL and WALL or EMPTY }
  end
  if cell ~= EMPTY and cell ~= WALL then
    turn:emit { type = "placed", id = id, kind = cell, at = { row = row, col = col }, frozen = frozen and true or nil }
  end
  return true
end

---@param turn lianlian.Turn
---@param changes table keys of `rules`, laid over the present ones
function powers.set_rules(turn, changes)
  expect(type(changes) == "table", "a table of rules", changes)
  local old = turn:board()
  local board = new_board(old, changes)
  if plain.equal(board:rules(), old:rules()) then return end
  turn.position.version = Timeline.checkpoint(board)
  turn:emit { type = "rules", rules = board:rules() }
end

---@param turn lianlian.Turn
---@param options? { guarantee?: string, holes?: string }
---@return true? done
---@return string? reason
function powers.shuffle(turn, options)
  expect(options == nil or type(options) == "table", "a table of options", options)
  local unknown = suggest.unknown_key(options or {}, { "guarantee", "holes" })
  if unknown then error(unknown, 0) end
  local shuffled, reason = shuffles.try(turn, plain.merge(turn.flow.shuffle, options))
  if not shuffled then return nil, reason end
  shuffles.keep(turn, shuffled)
  return true
end

---@param turn lianlian.Turn
---@param message string
function powers.say(turn, message)
  expect(type(message) == "string", "text", message)
  turn:emit { type = "message", text = message }
end

---@param turn lianlian.Turn
---@param name string
---@param data? any
function powers.emit(turn, name, data)
  expect(type(name) == "string", "the event's name", name)
  local written, message = literal.write { data }
  if not written then error(message, 0) end
  accounts.tell_host(turn, name, literal.read(written)[1])
end

---@param turn lianlian.Turn
function powers.win(turn) turn.position.ending = { status = "won" } end

---@param turn lianlian.Turn
---@param reason? string
function powers.lose(turn, reason)
  expect(reason == nil or type(reason) == "string", "a reason", reason)
  turn.position.ending = { status = "lost", reason = reason or "hook" }
end

---@param turn lianlian.Turn
function powers.revive(turn) turn.position.ending = nil end

---@param turn lianlian.Turn
function powers.forget_history(turn) turn.final = true end

return powers
