-- The frame that every picture of one board shares: where its cells lie, its fixed parts, and its heading.
local art = require "lianlian.render.art"
local cells = require "lianlian.board.cells"
local core = require "lianlian.core"
local number = require "lianlian.text.number"
local svg = require "lianlian.render.svg"

local element, COLOURS = svg.element, svg.COLOURS

local RING = 16 -- how far from the board a path runs when it goes round the outside
local MARGIN = 46
local LEAST_WIDTH = 280

---@class lianlian.Scene
---@field board lianlian.Board
---@field options lianlian.PictureOptions
---@field rows integer
---@field cols integer
---@field cell number a cell's width
---@field left number
---@field top number
---@field width number
---@field height number
---@field faces table<integer, string>
---@field defs table<string|integer, string|true> the drawings in use, listed and marked by id
local Scene = {}
Scene.__index = Scene

---@param board lianlian.Board
---@param options lianlian.PictureOptions
---@return lianlian.Scene
function Scene.new(board, options)
  local faces, rows, cols = board:faces(), board:size()
  local cell = art.cell_width(faces)
  local heading = (options.title and 30 or 0) + (options.caption and 20 or 0)
  local width = math.max(heading > 0 and LEAST_WIDTH or 0, cols * cell + 2 * MARGIN)
  local self = { board = board, options = options, faces = faces, rows = rows, cols = cols, cell = cell, defs = {} }
  self.left, self.top = (width - cols * cell) / 2, MARGIN + heading
  self.width, self.height = width, self.top + rows * art.HEIGHT + MARGIN - 10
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
  return self.left + offset(cell.col, self.cols, self.cell), self.top + offset(cell.row, self.rows, art.HEIGHT)
end

---A use of one of `art`'s drawings, which the picture holds once.
---@param name string "tile", "wall", "stone", "halo", or a cover
---@param cell? lianlian.Cell|lianlian.Tile at (0, 0) otherwise
---@param kind? integer
---@param children? string
---@return string
function Scene:use(name, cell, kind, children)
  local id = name .. (kind and number.format(kind) or "")
  if not self.defs[id] then
    self.defs[id] = true
    self.defs[#self.defs + 1] = element("g", { id = id }, art[name](self.cell, kind, self.faces[kind]))
  end
  local attributes = { ["xlink:href"] = "#" .. id }
  if cell then
    attributes.x, attributes.y = self:centre(cell)
  end
  return element("use", attributes, children)
end

---A tile or a stone, without its cover.
---@param kind integer
---@param cell? lianlian.Cell|lianlian.Tile
---@return string
function Scene:piece(kind, cell)
  if kind == core.STONE then return self:use("stone", cell) end
  return self:use("tile", cell, kind)
end

---@return string
function Scene:tiles()
  local parts = {}
  for i, tile in ipairs(self.board:tiles()) do
    local cover = cells.cover_of(tile)
    parts[i] = self:piece(tile.kind, tile) .. (cover and self:use(cover.name, tile) or "")
  end
  return table.concat(parts, "\n")
end

---A path between two picked tiles. The line stops at their edges, which leaves their faces clear.
---@param path lianlian.Cell[]
---@param drawing? string an animation of the line
---@return string
function Scene:link(path, drawing)
  local points = {}
  for i, cell in ipairs(path) do
    local x, y = self:centre(cell)
    local towards = i == 1 and path[2] or i == #path and path[i - 1] or cell
    local function sign(step) return step > 0 and 1 or step < 0 and -1 or 0 end
    x = x + sign(towards.col - cell.col) * (self.cell / 2 - 4)
    points[i] = svg.pair(x, y + sign(towards.row - cell.row) * (art.HEIGHT / 2 - 4))
  end
  local line = { d = "M" .. table.concat(points, "L"), fill = "none", stroke = COLOURS.accent, stroke_width = 6 }
  line.stroke_linecap, line.stroke_linejoin = "round", "round"
  if drawing then
    line.pathLength, line.stroke_dasharray = 1, "1 2"
  end
  return self:use("halo", path[1]) .. self:use("halo", path[#path]) .. element("path", line, drawing)
end

---The surface under the tiles. A closed border is a rim that no path crosses.
---@return string
function Scene:floor()
  local closed = self.board:rules().border == "closed"
  local panel = { x = self.left - 5, y = self.top - 5, rx = 10, fill = COLOURS.panel }
  panel.width, panel.height = self.cols * self.cell + 10, self.rows * art.HEIGHT + 10
  panel.stroke, panel.stroke_width = closed and "#8a5140", closed and 5
  local parts = { element("rect", panel) }
  for _, wall in ipairs(cells.walls(self.board)) do
    parts[#parts + 1] = self:use("wall", wall)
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
  table.insert(parts, 1, element("defs", {}, self.defs --[[@as string[] ]]))
  return svg.document(self.width, self.height, title or ("A %d×%d board"):format(self.cols, self.rows), parts)
end

return Scene
