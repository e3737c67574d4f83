-- Drawing one cell's contents: a tile with its label and edges, and the tags under or beside it.
local core = require "lianlian.core"
local text = require "lianlian.text"
local themes = require "lianlian.tools.terminal.themes"

local tile = {}

local BLACK, WHITE = 16, 231

---A label as wide as a tile.
---@param easel lianlian.Easel
---@param label string
---@param brackets? string two characters
---@return string
function tile.body(easel, label, brackets)
  local width = easel.geometry.body
  if not brackets then return text.pad(label, width, "centre") end
  local roomy = width - text.width(label) >= 2
  return brackets:sub(1, 1)
    .. text.pad(label, width - (roomy and 2 or 1), "centre")
    .. (roomy and brackets:sub(2) or "")
end

---@param ink integer
---@param paper integer
---@return string
local function paint(ink, paper) return ("1;38;5;%d;48;5;%d"):format(ink, paper) end

---As many of a cell's signs as fit. The key explains a power, and the header counts a fuse, so those go first.
---@param parts string[]
---@param width integer
---@return string
local function squeeze(parts, width)
  local tag = table.concat(parts)
  if text.width(tag) <= width then return tag end
  parts[1] = parts[1]:gsub("^%*%*%*+$", function(coats) return "*" .. #coats end)
  while parts[2] and text.width(table.concat(parts)) > width do
    parts[#parts] = nil
  end
  return text.truncate(table.concat(parts), width)
end

---The line under a cell: its tags, amid a belt's arrows or the edges of a pile.
---@param easel lianlian.Easel
---@param cell lianlian.Cell
---@param tag string
---@param fixture? lianlian.terminal.Fixture
---@param shade? integer the colour of the tile's edge
local function draw_strip(easel, cell, tag, fixture, shade)
  local theme, width, x, y = easel.theme, easel.geometry.body, easel.geometry:corner(cell.row, cell.col)
  local arrow, form = fixture and fixture.arrow, fixture and fixture.form
  local fill, spare = arrow or form == "pile" and theme.signs.layers or " ", width - text.width(tag)
  local colours = themes.STRIPS[arrow and "belt" or form or ""] or { shade or BLACK, WHITE }
  local before = math.floor(spare / 2)
  local line = fill:rep(before) .. tag .. fill:rep(spare - before)
  easel.canvas:put(x, y + 1, line, theme.colour and paint(colours[2], colours[1]) or nil)
end

---A label with its tags beside it, each lined up with those of other cells.
---@param easel lianlian.Easel
---@param label string
---@param parts string[]
---@param fixture? lianlian.terminal.Fixture
---@return string
local function beside(easel, label, parts, fixture)
  local tag = table.concat(parts) .. (fixture and fixture.arrow or "")
  return text.pad(label, easel.legend.width, "right") .. text.pad(tag, easel.tags.width)
end

---A belt, a pile or a queue with no tile on it.
---@param easel lianlian.Easel
---@param fixture lianlian.terminal.Fixture
function tile.draw_fixture(easel, fixture)
  local geometry, parts = easel.geometry, easel.tags:of(nil, fixture)
  if geometry.has_strips then return draw_strip(easel, fixture, squeeze(parts, geometry.body), fixture) end
  local x, y = geometry:corner(fixture.row, fixture.col)
  easel.canvas:put(x, y, tile.body(easel, beside(easel, easel.theme.empty, parts, fixture)), easel.theme.styles.key)
end

---@param easel lianlian.Easel
---@param pose lianlian.Pose
---@param parts string[]
---@param fixture? lianlian.terminal.Fixture
---@return string
local function label_of(easel, pose, parts, fixture)
  local geometry, is_beside = easel.geometry, easel.tags.width > 0 and not easel.geometry.has_strips
  local back = easel.theme.signs.back:rep(is_beside and easel.legend.width or math.max(1, geometry.body - 2))
  local label = pose.cover == "hidden" and back or easel.legend:label(pose.kind)
  if is_beside then return beside(easel, label, parts, fixture) end
  local is_crowded = text.width(squeeze(parts, geometry.body)) == geometry.body
  return label .. (is_crowded and fixture and fixture.arrow or "")
end

---@param easel lianlian.Easel
---@param pose lianlian.Pose
---@param mark? string
---@return string?
local function brackets_of(easel, pose, mark)
  if mark == "ice" then return not easel.tags.is_thick and themes.BRACKETS.ice or nil end
  return (not easel.theme.colour or mark == pose.cover) and themes.BRACKETS[mark or ""] or nil
end

---A locked tile keeps its kind's colour, so that a player can plan for it.
---@param easel lianlian.Easel
---@param pose lianlian.Pose
---@param mark? string
---@return integer[] colours of its face, its shade and its lettering
local function colours_of(easel, pose, mark)
  if themes.MARKED[mark or ""] then return themes.MARKED[mark] end
  local colours = themes.TILES[(easel.legend:colour(pose.kind) - 1) % #themes.TILES + 1]
  return mark == "locks" and { themes.LOCKED.face, themes.LOCKED[pose.marks], colours[1] } or colours
end

---@param easel lianlian.Easel
---@param pose lianlian.Pose
---@param colours integer[]
local function draw_edges(easel, pose, colours)
  local canvas, geometry = easel.canvas, easel.geometry
  local x, y = geometry:corner(pose.row, pose.col)
  if geometry.lines == 2 then return canvas:put(x, y + 1, ("▀"):rep(geometry.body), "38;5;" .. colours[2]) end
  canvas:put(x, y - 1, ("▄"):rep(geometry.body), "38;5;" .. colours[1])
  canvas:put(x, y + 1, ("▀"):rep(geometry.body), "38;5;" .. colours[1])
end

---@param easel lianlian.Easel
---@param pose lianlian.Pose
---@param fixture? lianlian.terminal.Fixture of the cell that it rests on
---@param mark? string
---@param pointed? boolean the keyboard's cursor is on it
function tile.draw(easel, pose, fixture, mark, pointed)
  local geometry, theme, parts = easel.geometry, easel.theme, easel.tags:of(pose, fixture)
  local x, y = geometry:corner(pose.row, pose.col)
  mark = mark or pose.cover or pose.kind == core.STONE and "stone" or nil
  local colours, style = colours_of(easel, pose, mark), theme.styles[mark or ""]
  if theme.colour then style = paint(colours[3] or BLACK, colours[1]) .. (pointed and not mark and ";7" or "") end
  local brackets = pointed and "[]" or brackets_of(easel, pose, mark)
  easel.canvas:put(x, y, tile.body(easel, label_of(easel, pose, parts, fixture), brackets), style)
  if theme.blocks and geometry.lines > 1 then draw_edges(easel, pose, colours) end
  if geometry.has_strips and (parts[1] or fixture) then
    local shade = mark == "ice" and themes.THICK_ICE[pose.marks] or colours[2]
    draw_strip(easel, pose, squeeze(parts, geometry.body), fixture, shade)
  end
end

return tile
