-- Drawing a frame of a timeline on a canvas.
local core = require "lianlian.core"
local text = require "lianlian.text"
local themes = require "lianlian.tools.terminal.themes"

---@class lianlian.Easel
---@field canvas lianlian.Canvas
---@field geometry lianlian.Geometry
---@field legend lianlian.terminal.Legend
---@field theme lianlian.Theme

local picture = {}

---What a picture shows beside the tiles.
---@class lianlian.Pointers
---@field path? lianlian.Cell[]
---@field marks? { [1]: integer[], [2]: string }[] a move or a cell, and a key of themes.MARKED; later ones win
---@field cursor? lianlian.Cell

local BLACK = 16

---@param easel lianlian.Easel
---@param label string
---@param brackets? string two characters
---@return string
local function body(easel, label, brackets)
  local width = easel.geometry.body
  if not brackets then return text.pad(label, width, "centre") end
  local roomy = width - text.width(label) >= 2
  return brackets:sub(1, 1)
    .. text.pad(label, width - (roomy and 2 or 1), "centre")
    .. (roomy and brackets:sub(2) or "")
end

---@param easel lianlian.Easel
---@param tile lianlian.Pose
---@param mark? string
---@param pointed? boolean the keyboard's cursor is on it
local function draw_tile(easel, tile, mark, pointed)
  local canvas, geometry, theme = easel.canvas, easel.geometry, easel.theme
  local x, y = geometry:corner(tile.row, tile.col)
  local label = easel.legend:label(tile.kind)
  mark = mark or tile.cover or tile.kind == core.STONE and "stone" or nil
  local brackets = pointed and "[]" or (not theme.colour or mark == tile.cover) and themes.BRACKETS[mark or ""] or nil
  if not theme.colour then return canvas:put(x, y, body(easel, label, brackets), theme.styles[mark or ""]) end
  local colours = themes.MARKED[mark or ""] or themes.TILES[(easel.legend:colour(tile.kind) - 1) % #themes.TILES + 1]
  local style = ("1;38;5;%d;48;5;%d"):format(colours[3] or BLACK, colours[1])
  canvas:put(x, y, body(easel, label, brackets), pointed and not mark and style .. ";7" or style)
  if not theme.blocks or geometry.lines == 1 then return end
  if geometry.lines == 2 then return canvas:put(x, y + 1, ("▀"):rep(geometry.body), "38;5;" .. colours[2]) end
  canvas:put(x, y - 1, ("▄"):rep(geometry.body), "38;5;" .. colours[1])
  canvas:put(x, y + 1, ("▀"):rep(geometry.body), "38;5;" .. colours[1])
end

---@param easel lianlian.Easel
---@param shown lianlian.Frame
local function draw_ground(easel, shown)
  local canvas, geometry, theme = easel.canvas, easel.geometry, easel.theme
  for row = 1, shown.rows do
    for col = 1, shown.cols do
      local x, y = geometry:centre { row = row, col = col }
      canvas:put(x, y, theme.empty, theme.styles.empty)
    end
  end
  for _, wall in ipairs(shown.walls) do
    local x, y = geometry:corner(wall.row, wall.col)
    local first = y - (geometry.lines == 3 and 1 or 0)
    for line = first, first + geometry.lines - 1 do
      canvas:put(x, line, theme.wall:rep(geometry.body), theme.styles.wall)
    end
  end
end

---@param before lianlian.Cell
---@param corner lianlian.Cell
---@param after lianlian.Cell
---@return string
local function sides(before, corner, after)
  local vertical, level = before, after
  if before.row == corner.row then
    vertical, level = after, before
  end
  return (vertical.row < corner.row and "u" or "d") .. (level.col < corner.col and "l" or "r")
end

---@param easel lianlian.Easel
---@param path lianlian.Cell[]
local function draw_path(easel, path)
  local canvas, lines, style = easel.canvas, easel.theme.lines, easel.theme.styles.path
  for i = 2, #path do
    local x1, y1 = easel.geometry:centre(path[i - 1])
    local x2, y2 = easel.geometry:centre(path[i])
    for y = math.min(y1, y2), math.max(y1, y2) do
      canvas:put(math.min(x1, x2), y, y1 == y2 and lines.lr:rep(math.abs(x2 - x1) + 1) or lines.ud, style)
    end
    if i > 2 then canvas:put(x1, y1, lines[sides(path[i - 2], path[i - 1], path[i])], style) end
  end
end

---A character cannot fade, so a tile that comes or goes with no match flashes.
---@param tile lianlian.Pose
---@param pointers lianlian.Pointers
---@return string?
local function mark_of(tile, pointers)
  local mark = tile.matched > 0 and "matched" or (tile.missed > 0 or tile.shown < 1) and "missed" or nil
  for _, marked in ipairs(pointers.marks or {}) do
    local move = marked[1]
    if tile.row == move[1] and tile.col == move[2] or tile.row == move[3] and tile.col == move[4] then
      mark = marked[2]
    end
  end
  return mark
end

---@param easel lianlian.Easel
---@param shown lianlian.Frame
---@param pointers lianlian.Pointers
function picture.draw(easel, shown, pointers)
  local cursor = pointers.cursor
  draw_ground(easel, shown)
  for _, link in ipairs(shown.links) do
    draw_path(easel, link.path)
  end
  if pointers.path then draw_path(easel, pointers.path) end
  if cursor then
    local x, y = easel.geometry:corner(cursor.row, cursor.col)
    easel.canvas:put(x, y, body(easel, "", "[]"), easel.theme.styles.key)
  end
  for _, tile in ipairs(shown.tiles) do
    draw_tile(easel, tile, mark_of(tile, pointers), cursor and cursor.row == tile.row and cursor.col == tile.col)
  end
end

---Numbers the rows in the columns to the left of the geometry, and the columns in the line above it.
---@param easel lianlian.Easel
function picture.number(easel)
  local canvas, geometry, style = easel.canvas, easel.geometry, easel.theme.styles.dim
  for col = 1, geometry.cols do
    canvas:put(geometry:corner(1, col), geometry.top, body(easel, tostring(col)), style)
  end
  for row = 1, geometry.rows do
    canvas:put(1, select(2, geometry:corner(row, 1)), text.pad(tostring(row), geometry.left - 1, "right"), style)
  end
end

return picture
