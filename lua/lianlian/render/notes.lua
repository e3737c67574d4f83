-- The key to a board: a note on each mechanic that it uses. A view draws its own sample of the topic before the words.
-- Notes come from the rules and from what a player can see, so they tell nothing of a tile that is face down or waits.
local mechanics = require "lianlian.render.mechanics"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local text = require "lianlian.text"

local notes = {}

---@class lianlian.Note
---@field topic "fuse"|"collect"|"power"|"lock"|"ice"|"hidden"|"pile"|"queue"|"belt"|"gravity"
---@field words string
---@field face? string of a fuse, or of tiles to collect
---@field kind? integer that has the power
---@field marks? integer of the lock
---@field heading? lianlian.Heading of a queue, a belt or gravity

local TAKES = { row = "its row", column = "its column", cross = "its row and column", around = "the cells around it" }
local BREAKS = {
  row = "the stones in its row",
  column = "the stones in its column",
  cross = "the stones in its row and column",
  around = "the stones around it",
  all = "every stone",
}

---@param power lianlian.Power
---@return string
local function power_words(power)
  local parts = {}
  parts[#parts + 1] = power.takes and "clears " .. TAKES[power.takes]
  parts[#parts + 1] = power.breaks and "breaks " .. BREAKS[power.breaks]
  parts[#parts + 1] = power.opens and "opens the locks that show it"
  parts[#parts + 1] = power.seconds and "adds " .. number.counted(power.seconds, "second")
  return table.concat(parts, ", ")
end

---@param list lianlian.Note[]
---@param aims lianlian.Aims
local function add_aims(list, aims)
  for face, moves in plain.pairs(aims.fuses or {}) do
    list[#list + 1] = { topic = "fuse", face = face, words = "clear these within " .. number.counted(moves, "move") }
  end
  for face, count in plain.pairs(aims.collect or {}) do
    list[#list + 1] = { topic = "collect", face = face, words = "collect " .. number.format(count) }
  end
end

---@param list lianlian.Note[]
---@param board lianlian.Board
---@param survey lianlian.Survey
local function add_powers_and_locks(list, board, survey)
  local powers, keys = board:rules().powers or {}, mechanics.keys(board)
  for _, kind in ipairs(mechanics.powered(board)) do
    list[#list + 1] = { topic = "power", kind = kind, words = power_words(powers[kind]) }
  end
  for marks in plain.pairs(survey.locks) do
    local words = keys[marks] and "locked until this key is matched" or "locked, with no key"
    list[#list + 1] = { topic = "lock", marks = marks, words = words }
  end
end

---@param list lianlian.Note[]
---@param rules lianlian.Rules
---@param survey lianlian.Survey
local function add_layers(list, rules, survey)
  if survey.coats > 1 then list[#list + 1] = { topic = "ice", words = "coats of ice: a match beside it cracks one" } end
  if survey.hidden then list[#list + 1] = { topic = "hidden", words = "face down until a neighbour goes" } end
  if survey.pile then list[#list + 1] = { topic = "pile", words = "a pile, and how many lie under it" } end
  if survey.queue then
    local heading = mechanics.feed(rules, survey.queue)
    list[#list + 1] = { topic = "queue", heading = heading, words = "a queue, and how many are to come" }
  end
end

---@param name string
---@param span? integer[]
---@param size integer
---@return string
local function span_words(name, span, size)
  if not span or span[1] == 1 and span[2] >= size then return "" end
  if span[1] == span[2] then return (", %s %d"):format(name, span[1]) end
  return (", %ss %d-%d"):format(name, span[1], span[2])
end

---@param list lianlian.Note[]
---@param board lianlian.Board
local function add_motion(list, board)
  local rules, rows, cols = board:rules(), board:size()
  local steps, words = mechanics.belt_steps(rules.belts), "a belt: moves one step after each match"
  for _, step in ipairs(steps) do
    if step.jumps then words = "a belt: moves a step each match, and from its end to its start" end
  end
  if steps[1] then list[#list + 1] = { topic = "belt", heading = steps[1].heading, words = words } end
  for _, region in ipairs(mechanics.regions(rules)) do
    local heading = mechanics.heading(region.to)
    local where = span_words("row", region.rows, rows) .. span_words("column", region.cols, cols)
    local slide = "tiles slide " .. region.to:gsub("-", " and ") .. where
    list[#list + 1] = mechanics.is_diagonal(heading) and { topic = "gravity", heading = heading, words = slide } or nil
  end
end

---What a game asks for, by face.
---@class lianlian.Aims
---@field fuses? table<string, integer> moves left
---@field collect? table<string, integer> tiles

---@param board lianlian.Board
---@param aims lianlian.Aims
---@return lianlian.Note[]
function notes.of(board, aims)
  local list, survey = {}, mechanics.survey(board)
  add_aims(list, aims)
  add_powers_and_locks(list, board, survey)
  add_layers(list, board:rules(), survey)
  add_motion(list, board)
  return list
end

---Joins pieces into lines of at most so many columns. A piece that is wider has a line to itself.
---@param pieces string[]
---@param gap string
---@param columns integer
---@return string[]
function notes.flow(pieces, gap, columns)
  local lines = {}
  for _, piece in ipairs(pieces) do
    local joined = lines[1] and lines[#lines] .. gap .. piece
    if joined and text.width(joined) <= columns then
      lines[#lines] = joined
    else
      lines[#lines + 1] = piece
    end
  end
  return lines
end

---@param words string
---@param columns integer
---@return string[] lines
function notes.wrap(words, columns)
  local pieces = {}
  for word in words:gmatch "[^ ]+" do
    pieces[#pieces + 1] = word
  end
  return notes.flow(pieces, " ", columns)
end

return notes
