-- The emblems that say what a power does. A power that does several things shows one for each.

local covers = require "art.covers"
local pen = require "art.pen"
local theme = require "art.theme"

local lg = love.graphics
local ROCKET = "orange poly -2.4,5 2.4,5 0,11; mirror red poly 3,0 7,5 7,7.4 2.6,5; "
  .. "white blob 0,-11! 5.4,-4 3,5.4! -3,5.4! -5.4,-4; red poly 0,-11 3.3,-5.6 -3.3,-5.6; sky disc 0,-1.6 1.9"
local BOMB = "cream stroke 3,-4 4.4,-7 6,-7.6; steel poly 0.4,-5 2,-7 5.8,-4.2 4.4,-2; red disc -1.4,2.4 7.8; "
  .. "white stroke -6,1.4 -5.4,-0.6 -3.8,-2; yellow star -1,3 7 4.4 2.2; yellow star 7.2,-7.8 6 3.8 1.7"
local HAMMER = "orange poly -9,7 -6.6,9.4 4,-1.2 1.6,-3.6; mist poly -3.4,-5 1.6,-10 10,-1.6 5,3.4; "
  .. "white line -1,-5 1.6,-7.6"
local KEY = "%s poly 1,-1.6 -1.6,1 2.6,5.2 0.6,7.2 2.4,9 4.4,7 5.4,8 4.4,9 6,10.6 9.6,7; %s disc -3.4,-3.4 6.8"
local CLOCK = "mirror yellow disc 6,-7 3; teal disc 0,0.6 9.4; white disc 0,0.6 7.4; ink line 0,-5.6 0,-2.6 2.4,-3.6"
local SIDEWAYS, UPRIGHT = "mirror gold poly 8,-3.4 12,0 8,3.4", "spin2 gold poly -3.4,-8 0,-12 3.4,-8"
local REACH =
  { row = SIDEWAYS, column = UPRIGHT, cross = SIDEWAYS .. ";" .. UPRIGHT, around = "spin8 gold spot 0,-10 1.4" }
-- By how many emblems share a tile: their size, and the middle of each.
local PLACES = {
  { size = 64, { 45, 45 } },
  { size = 42, { 29, 29 }, { 61, 60 } },
  { size = 36, { 45, 26 }, { 26, 62 }, { 64, 62 } },
  { size = 35, { 27, 27 }, { 63, 27 }, { 27, 63 }, { 63, 63 } },
}

local powers = {}

---@param x number
---@param y number
---@param size number
---@param angle number clockwise from straight up
function powers.rocket(x, y, size, angle)
  lg.push()
  lg.translate(x, y)
  lg.rotate(angle)
  pen.draw(ROCKET, 0, 0, size)
  lg.pop()
end

---Each is drawn round the origin, from the value of its key in a power.
---@type table<string, fun(value: any, size: number)>
local EMBLEMS = {}

function EMBLEMS.takes(reach, size)
  if reach == "around" then return pen.draw(BOMB, 0, 0, size) end
  if reach ~= "cross" then return powers.rocket(0, 0, size * 1.08, reach == "row" and math.pi / 2 or 0) end
  pen.draw("spin4 gold stroke 0,0 0,-8;" .. REACH.cross, 0, 0, size * 0.95)
  powers.rocket(0, 0, size * 0.7, math.pi / 4)
end

function EMBLEMS.breaks(reach, size)
  pen.draw(REACH[reach] or "", 0, 0, size * 0.95)
  pen.draw(HAMMER, 0, 0, REACH[reach] and size * 0.68 or size)
end

function EMBLEMS.opens(lock, size)
  local colour = covers.LOCK_COLOURS[lock]
  pen.draw(KEY:format(colour, colour), 0, 0, size)
  theme.use "ink"
  theme.text(tostring(lock), -size * 0.18, -size * 0.17, size * 0.48, { bold = true })
end

function EMBLEMS.seconds(seconds, size)
  pen.draw(CLOCK, 0, 0, size)
  theme.use "ink"
  theme.text(("%+d"):format(seconds), -size * 0.01, size * 0.1, size * 0.32, { bold = true, most = size * 0.62 })
end

---@param power lianlian.Power
---@return string[] the keys that it has, always in the same order
local function parts_of(power)
  local parts = {}
  for _, name in ipairs { "takes", "breaks", "opens", "seconds" } do
    parts[#parts + 1] = power[name] and name or nil
  end
  return parts
end

---@param power lianlian.Power
---@return string text equal for powers that do the same
function powers.signature(power)
  local values = { power.takes or "", power.breaks or "", power.opens or "", power.seconds or "" }
  return table.concat(values, " ")
end

---On the tile's stage, 90 by 100.
---@param power lianlian.Power
function powers.paint(power)
  local parts = parts_of(power)
  for i, name in ipairs(parts) do
    local places = PLACES[#parts]
    lg.push()
    lg.translate(places[i][1], places[i][2])
    EMBLEMS[name](power[name], places.size)
    lg.pop()
  end
end

return powers
