-- Draws a small picture from text, on a grid from -10 to 10. Semicolons part its shapes:
--
--   [mirror | spinN] COLOUR SHAPE NUMBERS
--
--   disc x,y r    oval x,y rx ry    star x,y points outer inner    poly x,y ...    blob x,y ...   filled and outlined
--   spot x,y r    stroke x,y ...    line x,y ...    curve x,y ...                                 in their colour alone
--
-- A blob or a curve is rounded between its points, except at one marked "!".

local theme = require "art.theme"

local lg = love.graphics
local OUTLINE, STROKE = 1, 1.6

local pen = {}

---A line through flat coordinates, with round ends and joints.
---@param points number[]
---@param width number
function pen.line(points, width)
  lg.setLineWidth(width)
  for i = 1, #points, 2 do
    lg.circle("fill", points[i], points[i + 1], width / 2, 16)
    if i > 1 then lg.line(points[i - 2], points[i - 1], points[i], points[i + 1]) end
  end
end

---The corners of a star, or of an oval when there are many and both radii are the same.
---@param x number
---@param y number
---@param tips integer
---@param outer number
---@param inner number
---@param height? number as a share of the width
---@return number[]
function pen.star(x, y, tips, outer, inner, height)
  local points = {}
  for i = 0, 2 * tips - 1 do
    local radius, angle = i % 2 == 0 and outer or inner, i * math.pi / tips
    points[#points + 1] = x + radius * math.sin(angle)
    points[#points + 1] = y - radius * math.cos(angle) * (height or 1)
  end
  return points
end

---@param points number[]
function pen.fill(points)
  for _, triangle in ipairs(love.math.triangulate(points)) do
    lg.polygon("fill", triangle)
  end
end

---Clockwise from the right.
---@param right number
---@param down number
---@return number
function pen.angle(right, down) return (down < 0 and -1 or 1) * math.acos(right / math.sqrt(right ^ 2 + down ^ 2)) end

---An arrow in the current colour. It has a shaft, since a bare triangle could point three ways on a diagonal.
---@param x number its middle
---@param y number
---@param right number its direction
---@param down number
---@param length number
function pen.arrow(x, y, right, down, length)
  lg.push()
  lg.translate(x, y)
  lg.rotate(pen.angle(right, down))
  lg.scale(length)
  lg.polygon("fill", 0, -0.38, 0.5, 0, 0, 0.38)
  lg.rectangle("fill", -0.5, -0.12, 0.5, 0.24)
  lg.pop()
end

---Bends round each point that is not sharp, from the middle of one side to the middle of the next.
---@param n number[]
---@param sharp table<integer, boolean> by the index of a point's x
---@return number[]
local function rounded(n, sharp)
  local points = {}
  local function meet(i, other, axis) return sharp[other] and n[other + axis] or (n[i + axis] + n[other + axis]) / 2 end
  for i = 1, #n, 2 do
    local before, after = (i - 3) % #n + 1, (i + 1) % #n + 1
    local first, last = sharp[before] and 1 or 0, 7
    for step = sharp[i] and 0 or first, sharp[i] and 0 or last do
      for axis = 0, 1 do
        local t = step / 8
        local bent = (1 - t) ^ 2 * meet(i, before, axis) + 2 * t * (1 - t) * n[i + axis] + t * t * meet(i, after, axis)
        points[#points + 1] = sharp[i] and n[i + axis] or bent
      end
    end
  end
  return points
end

---@param points number[]
local function outlined(points)
  pen.fill(points)
  points[#points + 1], points[#points + 2] = points[1], points[2]
  theme.use "ink"
  pen.line(points, OUTLINE)
end

---@type table<string, fun(n: number[], sharp: table<integer, boolean>)>
local SHAPES = {
  disc = function(n) outlined(pen.star(n[1], n[2], 16, n[3], n[3])) end,
  oval = function(n) outlined(pen.star(n[1], n[2], 16, n[3], n[3], n[4] / n[3])) end,
  star = function(n) outlined(pen.star(n[1], n[2], math.floor(n[3]), n[4], n[5])) end,
  poly = outlined,
  blob = function(n, sharp) outlined(rounded(n, sharp)) end,
  spot = function(n) lg.circle("fill", n[1], n[2], n[3], 24) end,
  stroke = function(n) pen.line(n, STROKE) end,
  line = function(n) pen.line(n, OUTLINE) end,
  curve = function(n, sharp)
    sharp[1], sharp[#n - 1] = true, true
    pen.line(rounded(n, sharp), OUTLINE)
  end,
}

---@param text string
local function draw_shape(text)
  local colour, shape, rest = text:match "(%a+) (%a+) ([-%d].*)"
  local numbers, sharp = {}, {}
  for number, mark in rest:gmatch "([-%d.]+)(!?)" do
    numbers[#numbers + 1] = tonumber(number)
    sharp[#numbers - 1] = mark == "!"
  end
  theme.use(colour)
  SHAPES[shape](numbers, sharp)
end

---@param text string
---@param x number
---@param y number
---@param size number
function pen.draw(text, x, y, size)
  for shape in text:gmatch "[^;]+" do
    local spin = tonumber(shape:match "spin(%d+)")
    for copy = 1, spin or shape:find "mirror" and 2 or 1 do
      lg.push()
      lg.translate(x, y)
      lg.scale(size / 20)
      if spin then lg.rotate(2 * math.pi * copy / spin) end
      if not spin and copy == 2 then lg.scale(-1, 1) end
      draw_shape(shape)
      lg.pop()
    end
  end
end

return pen
