-- The text of a save: how the game was set up, its log, and the little that is in neither. See docs/saves.md.
local arguments = require "lianlian.util.arguments"
local cells = require "lianlian.notation.cells"
local clock = require "lianlian.game.clock"
local digest = require "lianlian.util.digest"
local envelope = require "lianlian.game.envelope"
local literal = require "lianlian.util.literal"
local number = require "lianlian.util.number"
local plain = require "lianlian.util.plain"
local suggest = require "lianlian.util.suggest"
local transcript = require "lianlian.game.transcript"

---@class lianlian.Save
---@field version integer
---@field level string the fingerprint
---@field shipped? string the level's name, if it is one that ships
---@field seed integer
---@field flow? table the host's overrides that are plain data
---@field code? string[] the keys of those that are not
---@field board? table
---@field inherited? integer[] the entries and the milliseconds that were played under version 1
---@field entries lianlian.Entry[] each with its `line` in the text
---@field carry? integer
---@field picked? integer[]
---@field plan? lianlian.Move[]
---@field state string
---@field damage? string set if the checksum is wrong

local save = {}

---A digest of what the log should lead to. It shows up hooks that keep their state anywhere but in `game.data`.
---@param turn lianlian.Turn
---@return string
function save.outcome(turn)
  local position, present = turn.position, turn.present
  local facts = { turn:board():hash(), turn:score(), position.status, position.data, present.time_left or -1 }
  return digest(literal.write { facts, present.budgets } --[[@as string]])
end

---A host's overrides of the flow, in the parts that a save can and cannot hold.
---@param overrides? table
---@return table? plain
---@return string[]? code
function save.split_flow(overrides)
  local kept, code = {}, {}
  for key, value in plain.pairs(overrides or {}) do
    if literal.write(value) then
      kept[key] = value
    else
      code[#code + 1] = key
    end
  end
  return next(kept) and kept or nil, code[1] and code or nil
end

---A path would tell strangers about the player's machine, so only a name with no dots is kept.
---@param level lianlian.Level
---@return string?
local function shipped_name(level)
  local source = level.source
  return source and not next(level.overrides) and source:match "^[%w_][%w_/-]*:?%d*$" or nil
end

---@param turn lianlian.Turn
---@param add fun(key: string, value: any)
local function write_rest(turn, add)
  local present = turn.present
  local first, plan = present.selection, present.plan or { first = 1, moves = {} }
  local second = present.choice and present.choice[1].move or {}
  add("carry", present.carry > 0 and present.carry or nil)
  add("picked", first and { first.row, first.col, second[3], second[4] })
  local moves = {}
  for i = plan.first, #plan.moves do
    moves[#moves + 1] = plan.moves[i]
  end
  add("plan", moves[1] and moves)
end

---@param turn lianlian.Turn
---@return string? text
---@return string? message
function save.write(turn)
  local game, lines, fits, since = turn.game, {}, true, 0
  local function add(key, value)
    local written = value and literal.write(value)
    fits = fits and (written ~= nil or not value)
    lines[#lines + 1] = written and key .. " " .. written or nil
  end
  local flow, code = save.split_flow(game._overrides)
  add("level", game._level:fingerprint())
  add("shipped", shipped_name(game._level))
  add("seed", game._seed)
  add("flow", flow)
  add("code", code)
  add("board", game._own_board)
  add("inherited", game._inherited and { game._inherited.entries, game._inherited.at })
  for _, entry in ipairs(game._entries) do
    lines[#lines + 1], since = transcript.write(entry, since), entry.at
  end
  if turn.present.elapsed > since then
    lines[#lines + 1] = transcript.write({ at = turn.present.elapsed, action = "wait" }, since)
  end
  write_rest(turn, add)
  add("state", save.outcome(turn))
  local text = envelope.seal("save", lines)
  if fits and #text <= envelope.MOST_BYTES then return text end
  return nil, "the save would be too large: over 4 MB"
end

---@param low integer
---@param high integer
---@return fun(value: any): boolean
local function whole(low, high)
  return function(value) return type(value) == "number" and value % 1 == 0 and value >= low and value <= high end
end

---@param accepts fun(value: any): any
---@return fun(value: any): boolean
local function list_of(accepts)
  return function(value)
    if not plain.is_list(value) or #value == 0 then return false end
    for _, item in ipairs(value) do
      if not accepts(item) then return false end
    end
    return true
  end
end

local function is_string(value) return type(value) == "string" end
local function is_table(value) return type(value) == "table" end

local FIELDS = {
  level = is_string,
  shipped = is_string,
  seed = arguments.SEED.accepts,
  flow = is_table,
  code = list_of(is_string),
  board = is_table,
  inherited = function(value) return list_of(whole(0, clock.LATEST))(value) and #value == 2 end,
  carry = whole(1, clock.CARRY - 1),
  picked = list_of(whole(1, cells.MAX_SIDE)),
  plan = list_of(is_table),
  state = is_string,
}

---@param record table
---@param line lianlian.Line
---@return boolean understood
local function read_line(record, line)
  local key, entries = line[1], record.entries
  if FIELDS[key] then
    local repeated = record[key] ~= nil
    record[key] = literal.read(line[2] or "")
    return not repeated and #line == 2 and FIELDS[key](record[key])
  end
  local entry = transcript.read(line, entries[1] and entries[#entries].at or 0)
  if entry then
    entries[#entries + 1], entry.line = entry, line.number
  end
  return entry ~= nil
end

---@param source string
---@return lianlian.Save? record
---@return string? message
function save.read(source)
  local lines, damage = envelope.open("save", source)
  if not lines then return nil, damage end
  local record = { entries = {}, damage = damage, version = lines.version }
  for _, line in ipairs(lines) do
    if not read_line(record, line) then
      local shown = suggest.show(table.concat(line, " "))
      return nil, ("the save is damaged: line %s: cannot read %s"):format(number.format(line.number), shown)
    end
  end
  for _, key in ipairs { "level", "seed", "state" } do
    if not record[key] then return nil, ('the save is damaged: it has no "%s" line'):format(key) end
  end
  return record
end

return save
