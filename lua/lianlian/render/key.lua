-- The key under a picture: each of the board's notes beside a sample of what it explains.
local art = require "lianlian.render.art"
local ground = require "lianlian.render.ground"
local notes = require "lianlian.render.notes"
local svg = require "lianlian.render.svg"

local key = {}

local LEFT, GAP, SCALE = 22, 14, 0.7
local ROW, LINE, FONT_SIZE, LETTER = 44, 15, 12, 7

---@param pieces lianlian.Pieces
---@param note lianlian.Note
---@return string
local function waiting(pieces, note)
  local under, over = ground.waiting(pieces.width, 2, note.heading)
  return under .. art.blank(pieces.width) .. over
end

---@param pieces lianlian.Pieces
---@param note lianlian.Note
---@return string
local function tile(pieces, note) return note.face and pieces:named(note.face) or pieces:piece(note.kind) end

---@type table<string, fun(pieces: lianlian.Pieces, note: lianlian.Note): string>
local SAMPLES = {
  fuse = tile,
  collect = tile,
  power = tile,
  pile = waiting,
  queue = waiting,
  lock = function(pieces, note) return art.blank(pieces.width) .. pieces:cover("locks", note.marks or 1) end,
  ice = function(pieces) return art.blank(pieces.width) .. pieces:cover("ice", 2) end,
  hidden = function(pieces) return pieces:cover("hidden", 1) end,
  belt = function(pieces, note) return ground.bed(pieces.width) .. ground.chevron(0, 0, note.heading) end,
  gravity = function(_, note) return ground.arrow(0, 0, note.heading) end,
}

---@param pieces lianlian.Pieces
---@param list lianlian.Note[]
---@param top number
---@param width number of the picture
---@return string markup
---@return number height
function key.draw(pieces, list, top, width)
  local parts, y, sample_width = {}, top, pieces.width * SCALE
  local x = LEFT + sample_width + GAP
  for _, note in ipairs(list) do
    local lines = notes.wrap(note.words, math.floor((width - x - LEFT) / LETTER))
    local height = math.max(ROW, LINE * (#lines + 1))
    local middle = y + height / 2
    local place = ("translate(%s) scale(%s)"):format(svg.pair(LEFT + sample_width / 2, middle), svg.number(SCALE))
    parts[#parts + 1] = svg.element("g", { transform = place }, SAMPLES[note.topic](pieces, note))
    for i, line in ipairs(lines) do
      local baseline = middle + 4 + LINE * (i - (#lines + 1) / 2)
      parts[#parts + 1] = svg.text(line, { x = x, y = baseline, font_size = FONT_SIZE, fill = svg.COLOURS.ink })
    end
    y = y + height
  end
  return table.concat(parts, "\n"), y - top
end

return key
