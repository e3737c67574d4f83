-- A grid of terminal columns to draw text on. All text is made printable here, so none can steer the terminal.
local text = require "lianlian.text"

---@class lianlian.Canvas
---@field width integer
---@field height integer
---@field private glyphs string[][] "" stands in the second column of a wide character
---@field private styles string[][] parameters of the SGR escape
local Canvas = {}
Canvas.__index = Canvas

---@param width integer
---@param height integer
---@return lianlian.Canvas
function Canvas.new(width, height)
  local canvas = { width = width, height = height, glyphs = {}, styles = {} }
  for y = 1, height do
    canvas.glyphs[y], canvas.styles[y] = {}, {}
  end
  return setmetatable(canvas, Canvas)
end

---Half of a wide character cannot be shown, so drawing over either half blanks the other.
---@param glyphs string[]
---@param x integer
---@param width integer
local function make_room(glyphs, x, width)
  if glyphs[x] == "" then glyphs[x - 1] = " " end
  if glyphs[x + width] == "" then glyphs[x + width] = " " end
end

---Draws what fits of `source`, and gives the column after it.
---@param x integer
---@param y integer
---@param source string
---@param style? string
---@return integer
function Canvas:put(x, y, source, style)
  local glyphs, styles = self.glyphs[y], self.styles[y]
  for _, character in ipairs(text.characters(text.printable(source))) do
    local width = text.width(character)
    if glyphs and width > 0 and x >= 1 and x + width - 1 <= self.width then
      make_room(glyphs, x, width)
      for column = x, x + width - 1 do
        glyphs[column], styles[column] = column == x and character or "", style
      end
    end
    x = x + width
  end
  return x
end

---@param y integer
---@param source string
---@param style? string
function Canvas:centre(y, source, style)
  source = text.truncate(text.printable(source), self.width)
  self:put(math.floor((self.width - text.width(source)) / 2) + 1, y, source, style)
end

---Clears the glyph's columns, draws it, and goes on from where it should end, however wide the terminal makes it.
---@param glyph string
---@param x integer
---@return string
local function anchored(glyph, x)
  local width = text.width(glyph)
  return ("%s\27[%dG%s\27[%dG"):format((" "):rep(width), x, glyph, x + width)
end

---@private
---@param y integer
---@param piped? boolean
---@return string
function Canvas:line(y, piped)
  local glyphs, styles, parts, current, last = self.glyphs[y], self.styles[y], {}, nil, self.width
  while last > 0 and (glyphs[last] or " ") == " " and not styles[last] do
    last = last - 1
  end
  for x = 1, last do
    if styles[x] ~= current then
      current = styles[x]
      parts[#parts + 1] = current and "\27[0;" .. current .. "m" or "\27[0m"
    end
    local glyph = glyphs[x] or " "
    parts[#parts + 1] = not piped and #glyph > 2 and text.has_unsure_width(glyph) and anchored(glyph, x) or glyph
  end
  return table.concat(parts) .. (current and "\27[0m" or "")
end

---@param piped? boolean the lines are not for a terminal, so they cannot move its cursor
---@return string[]
function Canvas:lines(piped)
  local lines = {}
  for y = 1, self.height do
    lines[y] = self:line(y, piped)
  end
  return lines
end

return Canvas
