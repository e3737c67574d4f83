-- The short signs that go under or beside a tile, such as `***` for three coats of ice, and the key that explains them.
-- A tile that is face down has none of its own, since they would tell its kind.
local mechanics = require "lianlian.render.mechanics"
local notes = require "lianlian.render.notes"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local text = require "lianlian.text"

---What stays with a cell as tiles pass over it.
---@class lianlian.terminal.Fixture: lianlian.Cell
---@field arrow? string of its belt
---@field form? "pile"|"queue"
---@field count? string

---@class lianlian.terminal.Tags
---@field width integer of the widest so far; 0 if the board has had none
---@field is_thick? boolean coats of ice are counted
---@field key string[] an entry for each mechanic so far
---@field fuses table<string, integer> moves left
---@field private board lianlian.Board
---@field private rules lianlian.Rules
---@field private keys table<integer, integer>
---@field private legend lianlian.terminal.Legend
---@field private signs lianlian.Signs
---@field private explained table<string, true>
local Tags = {}
Tags.__index = Tags

---@param legend lianlian.terminal.Legend
---@param theme lianlian.Theme
---@param fuses? table<string, integer>
---@return lianlian.terminal.Tags
function Tags.new(legend, theme, fuses)
  local tags = { width = 0, key = {}, explained = {}, fuses = fuses or {}, legend = legend, signs = theme.signs }
  for face in plain.pairs(tags.fuses) do
    table.insert(tags.key, ("%s! clear these before the count runs out"):format(face))
  end
  return setmetatable(tags, Tags)
end

---@param glyphs string[] for the nine headings, in reading order
---@param heading lianlian.Heading
---@return string
local function pointing(glyphs, heading) return glyphs[3 * heading.rows + heading.cols + 5] end

---@private
---@param kind integer
---@return string
function Tags:power(kind)
  local power, signs = (self.rules.powers or {})[kind] or {}, self.signs
  return (power.takes and signs.reaches[power.takes] or "")
    .. (power.breaks and signs.breaks .. signs.reaches[power.breaks] or "")
    .. (power.opens and signs.opens or "")
    .. (power.seconds and signs.seconds or "")
end

---@private
---@param marks integer
---@return string
function Tags:lock(marks) return self.keys[marks] and "&" .. self.legend:label(self.keys[marks]) or ("&"):rep(marks) end

---@private
---@param count integer
---@param feed? lianlian.Heading of a queue
---@return string
function Tags:count(count, feed) return (feed and pointing(self.signs.feeds, feed) or "+") .. number.format(count) end

---The cells that have a belt, a pile or a queue.
---@param frame lianlian.Frame
---@return lianlian.terminal.Fixture[]
---@return fun(cell: lianlian.Cell): lianlian.terminal.Fixture? finds none for a tile between cells
function Tags:fixtures(frame)
  local list, rows = {}, {}
  local function find(cell) return (rows[cell.row] or {})[cell.col] end
  local function at(cell)
    if find(cell) then return find(cell) end
    list[#list + 1], rows[cell.row] = { row = cell.row, col = cell.col }, rows[cell.row] or {}
    rows[cell.row][cell.col] = list[#list]
    return list[#list]
  end
  for _, step in ipairs(mechanics.belt_steps(frame.belts)) do
    at(step).arrow = pointing(self.signs.arrows, step.heading)
  end
  for _, waiting in ipairs(frame.waiting) do
    local fixture, feed = at(waiting), waiting.form == "queue" and mechanics.feed(self.rules, waiting) or nil
    fixture.form, fixture.count = waiting.form, self:count(waiting.count, feed)
  end
  return list, find
end

---A cell's signs other than its belt's, the most needed first.
---@param tile? lianlian.Pose
---@param fixture? lianlian.terminal.Fixture
---@return string[]
function Tags:of(tile, fixture)
  local parts, cover, marks = {}, tile and tile.cover, tile and tile.marks or 1
  parts[1] = cover == "locks" and self:lock(marks) or cover == "ice" and self.is_thick and ("*"):rep(marks) or nil
  parts[#parts + 1] = fixture and fixture.count
  if not tile or tile.kind < 0 or cover == "hidden" then return parts end
  local fuse, power = next(self.fuses) and self.fuses[self.board:face(tile.kind)], self:power(tile.kind)
  parts[#parts + 1] = fuse and "!" .. number.format(fuse)
  parts[#parts + 1] = power ~= "" and power or nil
  return parts
end

---@private
---@param note lianlian.Note
---@return string
function Tags:sample(note)
  if note.kind then return self.legend:label(note.kind) .. self:power(note.kind) end
  if note.marks then return self:lock(note.marks) end
  if note.topic == "pile" or note.topic == "queue" then return self:count(2, note.heading) end
  if note.heading then return pointing(self.signs.arrows, note.heading) end
  return note.topic == "ice" and "**" or self.signs.back:rep(2)
end

---Takes in a board at rest. Nothing shrinks, so the board keeps its place on the screen as it empties.
---@param board lianlian.Board
---@param frame lianlian.Frame of that board
---@return lianlian.terminal.Tags
function Tags:learn(board, frame)
  self.board, self.rules, self.keys = board, board:rules(), mechanics.keys(board)
  for _, note in ipairs(notes.of(board, {})) do
    local entry = self:sample(note) .. " " .. note.words
    local subject = note.topic == "queue" and note.topic or entry
    self.key[#self.key + 1] = not self.explained[subject] and entry or nil
    self.explained[subject], self.is_thick = true, self.is_thick or note.topic == "ice"
  end
  self:measure(frame)
  return self
end

---@private
---@param frame lianlian.Frame
function Tags:measure(frame)
  local fixtures, fixture_at = self:fixtures(frame)
  local function widen(tile, fixture)
    local tag = table.concat(self:of(tile, fixture)) .. (fixture and fixture.arrow or "")
    self.width = math.max(self.width, text.width(tag))
  end
  for _, fixture in ipairs(fixtures) do
    widen(nil, fixture)
  end
  for _, tile in ipairs(frame.tiles) do
    widen(tile, fixture_at(tile))
  end
end

---The key as lines of at most so many columns.
---@param columns integer
---@return string[]
function Tags:lines(columns)
  local pieces = {}
  for _, entry in ipairs(self.key) do
    for _, piece in ipairs(notes.wrap(text.printable(entry), columns)) do
      pieces[#pieces + 1] = piece
    end
  end
  return notes.flow(pieces, "    ", columns)
end

return Tags
