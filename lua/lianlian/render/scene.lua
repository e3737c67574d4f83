-- The frame that every picture of one board shares: where its cells lie, its fixed parts, and its heading.
local Pieces = require "lianlian.render.pieces"
local art = require "lianlian.render.art"
local contents = require "lianlian.board.contents"
local ground = require "lianlian.render.ground"
local key = require "lianlian.render.key"
local mechanics = require "lianlian.render.mechanics"
local notes = require "lianlian.render.notes"
local number = require "lianlian.text.number"
local svg = require "lianlian.render.svg"

local element, COLOURS = svg.element, svg.COLOURS

local RING = 16 -- how far from the board a path runs when it goes round the outside
local MARGIN = 46
local LEAST_WIDTH = 280
local SPACING = 14 -- between tiles, where belts, piles or queues have to show

---@class lianlian.Scene
---@field board lianlian.Board
---@field options lianlian.PictureOptions
---@field rows integer
---@field cols integer
---@field rules lianlian.Rules
---@field cell number a tile's width
---@field across number from one column to the next
---@field down number from one row to the next
---@field left number
---@field top number
---@field width number
---@field height number
---@field pieces lianlian.Pieces
---@field notes lianlian.Note[]
local Scene = {}
Scene.__index = Scene

---@param board lianlian.Board
---@param options lianlian.PictureOptions
---@param is_animated? boolean
---@return lianlian.Scene
function Scene.new(board, options, is_animated)
  local pieces, rules, rows, cols = Pieces.new(board, options, not is_animated), board:rules(), board:size()
  local spacing = (rules.belts or board:waiting()[1]) and SPACING or 0
  local self = { board = board, options = options, rules = rules, pieces = pieces, rows = rows, cols = cols }
  self.cell, self.across, self.down = pieces.width, pieces.width + spacing, art.HEIGHT + spacing
  self.notes = options.key ~= false and notes.of(board, options) or {}
  local heading = (options.title and 30 or 0) + (options.caption and 20 or 0)
  self.width = math.max((heading > 0 or self.notes[1]) and LEAST_WIDTH or 0, cols * self.across + 2 * MARGIN)
  self.left, self.top = (self.width - cols * self.across) / 2, MARGIN + heading
  self.height = self.top + rows * self.down + MARGIN - 10
  return setmetatable(self, Scene)
end

---@param index integer
---@param count integer
---@param size number
---@return number
local function offset(index, count, size)
  if index < 1 then return -RING end
  return index > count and count * size + RING or (index - 0.5) * size
end

---The middle of a cell, or of the ring beside it.
---@param cell lianlian.Cell|lianlian.Tile
---@return number x
---@return number y
function Scene:centre(cell)
  return self.left + offset(cell.col, self.cols, self.across), self.top + offset(cell.row, self.rows, self.down)
end

---The attributes that put a use of a drawing on a cell.
---@param cell lianlian.Cell|lianlian.Tile
---@return table
function Scene:on(cell)
  local x, y = self:centre(cell)
  return { x = x, y = y }
end

---A pile or a queue of so many tiles.
---@param waiting { row: integer, col: integer, form: string }
---@param count integer
---@return string under the tiles
---@return string over them
function Scene:waiting(waiting, count)
  local x, y = self:centre(waiting)
  local heading = waiting.form == "queue" and mechanics.feed(self.rules, waiting) or nil
  local under, over = ground.waiting(self.cell, count, heading)
  return svg.at(x, y, under), svg.at(x, y, over)
end

---The board's tiles at rest. Of one that is face down there is only the back.
---@return string tiles
---@return string counts of those that wait, to go over everything else
function Scene:tiles()
  local parts, counts = {}, {}
  for i, waiting in ipairs(self.board:waiting()) do
    parts[i], counts[i] = self:waiting(waiting, #waiting.kinds)
  end
  for _, tile in ipairs(self.board:tiles()) do
    local cover, place = contents.cover_of(tile), self:on(tile)
    local face = tile.hidden and "" or self.pieces:piece(tile.kind, place)
    parts[#parts + 1] = face .. (cover and self.pieces:cover(cover.name, cover.marks, place) or "")
  end
  return table.concat(parts, "\n"), table.concat(counts)
end

---The flash of a power: a ring at its tile, and a glow over what it reaches.
---@param burst { at: lianlian.Cell, areas: table[] }
---@return string
function Scene:burst(burst)
  local x, y = self:centre(burst.at)
  local parts = { element("circle", { cx = x, cy = y, r = 30, fill = "none", stroke = "#fff", stroke_width = 5 }) }
  for _, area in ipairs(burst.areas) do
    local rows, cols = area.rows, area.cols
    local glow = { x = self.left + (cols[1] - 1) * self.across, y = self.top + (rows[1] - 1) * self.down, rx = 10 }
    glow.width, glow.height = (cols[2] - cols[1] + 1) * self.across, (rows[2] - rows[1] + 1) * self.down
    glow.fill, glow.fill_opacity = "#ff9d1f", 0.7
    table.insert(parts, 1, element("rect", glow))
  end
  return table.concat(parts)
end

---A path between two picked tiles. The line stops at their edges, which leaves their faces clear.
---@param path lianlian.Cell[]
---@param drawing? string an animation of the line
---@return string
function Scene:link(path, drawing)
  local points = {}
  for i, cell in ipairs(path) do
    local x, y = self:centre(cell)
    local step = mechanics.towards(cell, i == 1 and path[2] or i == #path and path[i - 1] or cell)
    points[i] = svg.pair(x + step.cols * (self.cell / 2 - 4), y + step.rows * (art.HEIGHT / 2 - 4))
  end
  local line = { d = "M" .. table.concat(points, "L"), fill = "none", stroke = COLOURS.accent, stroke_width = 6 }
  line.stroke_linecap, line.stroke_linejoin = "round", "round"
  if drawing then
    line.pathLength, line.stroke_dasharray = 1, "1 2"
  end
  local function halo(cell) return self.pieces:use("halo", art.halo, self:on(cell)) end
  return halo(path[1]) .. halo(path[#path]) .. element("path", line, drawing)
end

---A wall that fills its cell, however far apart the tiles are.
---@return string
function Scene:wall()
  if self.down == art.HEIGHT then return art.wall(self.across) end
  local stretch = ("scale(1 %s)"):format(svg.number(self.down / art.HEIGHT, 4))
  return element("g", { transform = stretch }, art.wall(self.across))
end

---The surface under the tiles. A closed border is a rim that no path crosses.
---@return string
function Scene:floor()
  local closed = self.rules.border == "closed"
  local panel = { x = self.left - 5, y = self.top - 5, rx = 10, fill = COLOURS.panel }
  panel.width, panel.height = self.cols * self.across + 10, self.rows * self.down + 10
  panel.stroke, panel.stroke_width = closed and "#8a5140", closed and 5
  local parts = { element("rect", panel) }
  parts[#parts + 1] = ground.slopes(self)
  parts[#parts + 1] = self.rules.belts and ground.belts(self)
  for _, wall in ipairs(contents.walls(self.board)) do
    parts[#parts + 1] = self.pieces:use("wall", function() return self:wall() end, self:on(wall))
  end
  return table.concat(parts, "\n")
end

---@return string
function Scene:coordinates()
  local labels = {}
  for c = 1, self.cols do
    labels[c] = svg.text(number.format(c), { x = self:centre { row = 1, col = c }, y = self.top - RING - 9 })
  end
  for r = 1, self.rows do
    local _, y = self:centre { row = r, col = 1 }
    labels[#labels + 1] = svg.text(number.format(r), { x = self.left - RING - 16, y = y + 4 })
  end
  return element("g", { font_size = 11, text_anchor = "middle", fill = COLOURS.faint }, labels)
end

---The whole picture, with these layers over the floor.
---@param layers string[]
---@return string
function Scene:finish(layers)
  local title, caption, room = self.options.title, self.options.caption, self.width - 44
  local parts = { self:floor() }
  if title then
    parts[#parts + 1] = svg.text(title, { x = 22, y = 33, font_size = 19, font_weight = 700, fill = COLOURS.ink }, room)
  end
  if caption then
    parts[#parts + 1] =
      svg.text(caption, { x = 22, y = self.top - MARGIN + 3, font_size = 12, fill = COLOURS.faint }, room)
  end
  if self.options.coordinates ~= false then parts[#parts + 1] = self:coordinates() end
  parts[#parts + 1] = table.concat(layers, "\n")
  local height = self.height
  if self.notes[1] then
    local drawing, more = key.draw(self.pieces, self.notes, height - 12, self.width)
    parts[#parts + 1], height = drawing, height + more
  end
  table.insert(parts, 1, element("defs", {}, self.pieces.defs))
  return svg.document(self.width, height, title or ("A %d×%d board"):format(self.cols, self.rows), parts)
end

return Scene
