-- What is drawn on a tile: thick ice, locks and its back, and the badges of powers, fuses and counts.
-- Each has a place of its own, so that any mixture can be read:
--
--     powers, then a fuse  o-o-o  how many wait
--                          o   o
--            coats or key  ===-+
local art = require "lianlian.render.art"
local number = require "lianlian.text.number"
local svg = require "lianlian.render.svg"

local element = svg.element

local emblems = {}

local DARK, WHITE = "#22313a", "#fff"
local LOCKS = { "#96600a", "#6a4fc4", "#c2452d", "#1b8577" }

local REACHES = {
  row = "M-5.5 0H5.5M-3-2.5L-5.5 0-3 2.5M3-2.5L5.5 0 3 2.5",
  column = "M0-5.5V5.5M-2.5-3L0-5.5 2.5-3M-2.5 3L0 5.5 2.5 3",
  cross = "M-5.5 0H5.5M0-5.5V5.5",
  around = "M2.5 0h3M-2.5 0h-3M0 2.5v3M0-2.5v-3M2 2l2 2M-2 2l-2 2M2-2l2-2M-2-2l-2-2",
  all = "M-4.5 4.5L1.5-1.5M-1.5-4.5L4.5 1.5 5 0 0-5Z",
}
local CLOCK = "M0-5A5 5 0 1 0 0 5A5 5 0 1 0 0-5M0-2.5V0H2.5"
local PADLOCK, OPEN_PADLOCK = "M-2.2-1V-2.5a2.2 2.2 0 0 1 4.4 0V-1", "M-2.2-1V-3.5a2.2 2.2 0 0 1 4.4 0"

---@param outline string
---@return string
local function glyph(outline)
  local pen = { d = outline, fill = "none", stroke = WHITE, stroke_width = 1.5 }
  pen.stroke_linecap, pen.stroke_linejoin = "round", "round"
  return element("path", pen)
end

---@param shackle string
---@return string
local function padlock(shackle)
  return glyph(shackle) .. element("rect", { x = -4, y = -1, width = 8, height = 6, rx = 1.2, fill = WHITE })
end

---@param left number
---@param width number
---@param fill string
---@return string
local function pill(left, width, fill)
  return element("rect", { x = left, y = -7.5, width = width, height = 15, rx = 7.5, fill = fill, stroke = WHITE })
end

---@param fill string
---@param drawing string
---@return string
local function badge(fill, drawing) return pill(-7.5, 15, fill) .. drawing end

---@param words string
---@param x number
---@return string
local function figure(words, x)
  return svg.text(words, { x = x, y = 3.8, font_size = 10.5, font_weight = 700, text_anchor = "middle", fill = WHITE })
end

---So many diamonds in a row, to the right of (0, 0).
---@param count integer
---@return string
local function pips(count)
  return element("path", { d = "M0 0" .. ("l3.2-4.5 3.2 4.5-3.2 4.5zm7.5 0"):rep(count), fill = WHITE })
end

---Ice on a board where some is thick: each coat is a diamond, and clouds the tile a little more.
---@param width number
---@param coats integer
---@return string
function emblems.ice(width, coats)
  local frost = { fill = "#4db2f0", fill_opacity = 0.05 * (coats - 1), stroke = "#dff5ff", stroke_width = 1 + coats }
  local count = pill(0, 7.5 * coats + 7, "#1668a8") .. svg.at(4, 0, pips(coats))
  return art.ice(width) .. art.plate(width, frost) .. svg.at(1 - width / 2, 18, count)
end

---@param width number
---@param marks integer
---@param key? fun(room: number): string, number draws the key's face at (0, 0), and tells how wide that is
---@return string
function emblems.lock(width, marks, key)
  local colour, sign, size = LOCKS[marks], nil, 7.5 * marks
  if key then
    sign, size = key(width - 24)
    local window = { x = 15, y = -6.5, width = size, height = 13, rx = 6.5, fill = "#fdf8ea" }
    sign = element("rect", window) .. svg.at(15 + size / 2, 0, sign)
  end
  local hasp = pill(0, size + 16, colour) .. svg.at(8.5, -0.3, padlock(PADLOCK)) .. (sign or svg.at(15, 0, pips(marks)))
  return art.plate(width, { fill = DARK, fill_opacity = 0.22, stroke = colour, stroke_width = 3 })
    .. svg.at(1 - width / 2, 18, hasp)
end

---The back of a tile, which covers all of its face.
---@param width number
---@return string
function emblems.back(width)
  local inlay = { x = 7 - width / 2, y = -19, width = width - 14, height = 34, rx = 4, fill = "none" }
  inlay.stroke, inlay.stroke_dasharray = "#9d92dc", "3 2"
  return art.plate(width, { fill = "#352c6b" })
    .. art.plate(width, { height = 44, fill = art.MINIATURE.hidden })
    .. element("rect", inlay)
    .. svg.text("?", { y = 5.5, font_size = 21, font_weight = 700, text_anchor = "middle", fill = "#cfc8f7" })
end

---A badge for each thing that a power does.
---@param power lianlian.Power
---@return string[]
function emblems.power(power)
  local badges = {}
  badges[#badges + 1] = power.takes and badge("#e2571e", glyph(REACHES[power.takes]))
  badges[#badges + 1] = power.breaks and badge("#565e64", glyph(REACHES[power.breaks]))
  badges[#badges + 1] = power.opens and badge(LOCKS[power.opens], padlock(OPEN_PADLOCK))
  badges[#badges + 1] = power.seconds and badge("#1d8a4b", glyph(CLOCK))
  return badges
end

---The moves that a fuse has left, with a lit wick.
---@param moves integer
---@return string
function emblems.fuse(moves)
  local words = number.format(moves)
  local extra = 6.5 * (#words - 1)
  local wick = glyph "M0-7.5q0-3 4-3" .. element("circle", { cx = 5, cy = -10.5, r = 2.4, fill = "#ffb02e" })
  return wick .. pill(-7.5, 15 + extra, "#c01f2f") .. figure(words, extra / 2)
end

---Lays badges out on a tile.
---@param width number
---@param badges string[]
---@return string
function emblems.pinned(width, badges)
  local left, parts = 7 - width / 2, {}
  local places = { { left, -19 }, { left, -3 }, { -left, -3 }, { left + 16, -19 }, { -left, 13 } }
  for i, drawing in ipairs(badges) do
    parts[i] = svg.at(places[i][1], places[i][2], drawing)
  end
  return table.concat(parts)
end

---How many tiles wait behind a cell.
---@param width number
---@param count integer
---@param angle? number of a queue's arrow, in degrees from the right
---@return string
function emblems.count(width, count, angle)
  local words = (angle and "" or "+") .. number.format(count)
  local size = 7 * #words + (angle and 16 or 7)
  local arrow = angle and element("g", { transform = svg.turned(7.5 - size, 0, angle) }, glyph "M-3.5 0h7M1-3l3 3-3 3")
  local drawing = pill(-size, size, angle and "#1f6fd0" or DARK) .. (arrow or "") .. figure(words, -3.5 * #words - 3.5)
  return svg.at(width / 2 + 4, -22, drawing)
end

return emblems
