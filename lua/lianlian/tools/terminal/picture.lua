-- Drawing a frame of a timeline on a canvas.
local text = require "lianlian.text"
local tiles = require "lianlian.tools.terminal.tile"

---@class lianlian.Easel
---@field canvas lianlian.Canvas
---@field geometry lianlian.Geometry
---@field legend lianlian.terminal.Legend
---@field tags lianlian.terminal.Tags
---@field theme lianlian.Theme

local picture = {}

---What a picture shows beside the tiles.
---@class lianlian.Pointers
---@field path? lianlian.Cell[]
---@field marks? { [1]: integer[], [2]: string }[] a move or a cell, and a key of themes.MARKED; later ones win
---@field cursor? lianlian.Cell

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

---@param easel lianlian.Easel
---@param burst lianlian.Burst
local function draw_burst(easel, burst)
  local sparks = easel.theme.signs.spark:rep(easel.geometry.body)
  for _, area in ipairs(burst.areas) do
    for row = area.rows[1], area.rows[2] do
      for col = area.cols[1], area.cols[2] do
        local x, y = easel.geometry:corner(row, col)
        easel.canvas:put(x, y, sparks, easel.theme.styles.path)
      end
    end
  end
end

---A character cannot fade, so a tile that comes or goes with no match flashes. Where a board's own mechanics do that
---all the time, the flash is not that of a mistake.
---@param easel lianlian.Easel
---@param shown lianlian.Frame
---@param tile lianlian.Pose
---@return string?
local function flash_of(easel, shown, tile)
  if tile.matched > 0 then return "matched" end
  if tile.missed > 0 then return "missed" end
  if tile.shown == 1 then return nil end
  return shown.bursts[1] and "blasted" or easel.tags.key[1] and "passing" or "missed"
end

---@param tile lianlian.Pose
---@param pointers lianlian.Pointers
---@return string?
local function mark_of(tile, pointers)
  local mark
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
  local cursor, fixtures, fixture_at = pointers.cursor, easel.tags:fixtures(shown)
  draw_ground(easel, shown)
  for _, fixture in ipairs(fixtures) do
    tiles.draw_fixture(easel, fixture)
  end
  for _, burst in ipairs(shown.bursts) do
    draw_burst(easel, burst)
  end
  for _, link in ipairs(shown.links) do
    draw_path(easel, link.path)
  end
  if pointers.path then draw_path(easel, pointers.path) end
  if cursor then
    local x, y = easel.geometry:corner(cursor.row, cursor.col)
    easel.canvas:put(x, y, tiles.body(easel, "", "[]"), easel.theme.styles.key)
  end
  for _, tile in ipairs(shown.tiles) do
    local mark = mark_of(tile, pointers) or flash_of(easel, shown, tile)
    local pointed = cursor and cursor.row == tile.row and cursor.col == tile.col
    tiles.draw(easel, tile, fixture_at(tile), mark, pointed)
  end
end

---Numbers the rows in the columns to the left of the geometry, and the columns in the line above it.
---@param easel lianlian.Easel
function picture.number(easel)
  local canvas, geometry, style = easel.canvas, easel.geometry, easel.theme.styles.dim
  for col = 1, geometry.cols do
    canvas:put(geometry:corner(1, col), geometry.top, tiles.body(easel, tostring(col)), style)
  end
  for row = 1, geometry.rows do
    canvas:put(1, select(2, geometry:corner(row, 1)), text.pad(tostring(row), geometry.left - 1, "right"), style)
  end
end

return picture
