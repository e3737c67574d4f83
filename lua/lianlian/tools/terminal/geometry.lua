-- Where a board's cells are on a terminal. The ring around the board is narrow: it has only a path to hold.

---@class lianlian.Geometry
---@field rows integer
---@field cols integer
---@field body integer columns of a tile
---@field pitch integer columns from a tile to the next
---@field lines integer lines from a tile to the next
---@field has_strips? boolean tags have the line under each tile
---@field width integer of all, with the ring
---@field height integer
---@field left integer columns before it
---@field top integer lines before it
local Geometry = {}
Geometry.__index = Geometry

local RING_COLUMNS = 2

-- From the most handsome to the smallest: columns around the label, columns between tiles, and lines.
local SIZES = { { 4, 1, 3 }, { 2, 1, 2 }, { 2, 1, 1 }, { 2, 0, 1 }, { 1, 0, 1 } }
local STRIP_SIZES = { { 4, 1, 3 }, { 2, 1, 2 }, { 2, 0, 2 } }

---@param value number
---@return integer
local function round(value) return math.floor(value + 0.5) end

---@param rows integer
---@param cols integer
---@param body integer
---@param gap integer
---@param lines integer
---@return lianlian.Geometry
function Geometry.new(rows, cols, body, gap, lines)
  local geometry = { rows = rows, cols = cols, body = body, pitch = body + gap, lines = lines, left = 0, top = 0 }
  geometry.width, geometry.height = cols * (body + gap) - gap + 2 * RING_COLUMNS, rows * lines + 2
  return setmetatable(geometry, Geometry)
end

---@alias lianlian.Room { width: integer, height: integer, top: integer }

---The first that fits, centred; or the last, and false.
---@param choices lianlian.Geometry[]
---@param room lianlian.Room
---@param tall? boolean
---@return lianlian.Geometry
---@return boolean fits
local function first_fit(choices, room, tall)
  for _, geometry in ipairs(choices) do
    if (tall or geometry.lines < 3) and geometry.width <= room.width and geometry.height <= room.height then
      geometry.left = math.floor((room.width - geometry.width) / 2)
      geometry.top = room.top + math.floor((room.height - geometry.height) / 2)
      return geometry, true
    end
  end
  return choices[#choices], false
end

---@param choices lianlian.Geometry[]
---@param shown { rows: integer, cols: integer }
---@param label integer
---@return lianlian.Geometry[] choices
local function add_sizes(choices, shown, label)
  for _, size in ipairs(SIZES) do
    choices[#choices + 1] = Geometry.new(shown.rows, shown.cols, label + size[1], size[2], size[3])
  end
  return choices
end

---The largest tiles that fit, centred; or the smallest, and false.
---@param shown { rows: integer, cols: integer }
---@param label integer the width of the labels
---@param room lianlian.Room
---@param tall? boolean whether a tile may take more than two lines
---@return lianlian.Geometry
---@return boolean fits
function Geometry.fit(shown, label, room, tall) return first_fit(add_sizes({}, shown, label), room, tall) end

---The same for tiles with tags. Colour shows which tile a line of tags is under; without it they are better beside.
---The last resort is under, in whatever width there is.
---@param shown { rows: integer, cols: integer }
---@param widths { label: integer, tag: integer }
---@param room lianlian.Room
---@param theme lianlian.Theme
---@return lianlian.Geometry
---@return boolean fits
function Geometry.fit_tagged(shown, widths, room, theme)
  local choices = {}
  local function add_strips(body, gap, lines)
    choices[#choices + 1] = Geometry.new(shown.rows, shown.cols, body, gap, lines)
    choices[#choices].has_strips = true
  end
  for _, size in ipairs(theme.colour and STRIP_SIZES or {}) do
    add_strips(math.max(widths.label + size[1], widths.tag), size[2], size[3])
  end
  add_sizes(choices, shown, widths.label + widths.tag)
  local share = math.floor((room.width - 2 * RING_COLUMNS) / shown.cols)
  add_strips(math.max(widths.label + 2, math.min(share, widths.tag + 1)), 0, 2)
  return first_fit(choices, room, theme.blocks)
end

---The first column of a tile, and the line of its label.
---@param row number
---@param col number
---@return integer x
---@return integer y
function Geometry:corner(row, col)
  local x = self.left + RING_COLUMNS + 1 + round((col - 1) * self.pitch)
  return x, self.top + 2 + round((row - 1) * self.lines) + (self.lines == 3 and 1 or 0)
end

---Where a path crosses a cell, which may be in the ring.
---@param cell lianlian.Cell
---@return integer x
---@return integer y
function Geometry:centre(cell)
  local x, y = self:corner(cell.row, cell.col)
  x = x + math.floor((self.body - 1) / 2)
  x = cell.col < 1 and self.left + 1 or cell.col > self.cols and self.left + self.width or x
  return x, cell.row < 1 and self.top + 1 or cell.row > self.rows and self.top + self.height or y
end

---The cell under a click, which may be off the board.
---@param x integer
---@param y integer
---@return integer row
---@return integer col
function Geometry:cell(x, y)
  local row = math.floor((y - self.top - 2) / self.lines) + 1
  return row, math.floor((x - self.left - RING_COLUMNS - 1) / self.pitch) + 1
end

return Geometry
