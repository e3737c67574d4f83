-- What lies under the tiles: belts, the arrows of diagonal gravity, and the tiles that wait in piles and queues.
local art = require "lianlian.render.art"
local emblems = require "lianlian.render.emblems"
local mechanics = require "lianlian.render.mechanics"
local svg = require "lianlian.render.svg"

local element, COLOURS = svg.element, svg.COLOURS

local ground = {}

local TRACK, TREAD = "#0b2321", "#5fe0c8"
local MOST_LAYERS = 3
local ANGLES = { [-1] = { [-1] = 225, [0] = 270, 315 }, [0] = { [-1] = 180, [0] = 0, 0 }, { [-1] = 135, [0] = 90, 45 } }

---@param heading lianlian.Heading
---@return number degrees from the right
local function angle(heading) return ANGLES[heading.rows][heading.cols] end

---@param outline string pointing to the right
---@param colour string
---@return fun(x: number, y: number, heading: lianlian.Heading): string
local function pointer(outline, colour)
  return function(x, y, heading)
    local pen = { d = outline, transform = svg.turned(x, y, angle(heading)), fill = "none", stroke = colour }
    pen.stroke_width, pen.stroke_linecap, pen.stroke_linejoin = 3.5, "round", "round"
    return element("path", pen)
  end
end

ground.chevron = pointer("M-3-9L3.5 0-3 9", TREAD)
ground.arrow = pointer("M-10 0H10M3-7l7 7-7 7", COLOURS.faint)

---The bed of a belt under one cell.
---@param width number
---@return string
function ground.bed(width)
  local bed = { x = -2 - width / 2, y = -28, width = width + 4, height = 56, rx = 10, fill = TRACK }
  return element("rect", bed)
end

---Chevrons lie between the cells, where no tile hides them.
---@param scene lianlian.Scene
---@param step lianlian.BeltStep
---@return string track
---@return string chevrons
local function belt_step(scene, step)
  local heading, x, y = step.heading, scene:centre(step)
  local dx, dy = heading.cols * scene.across / 2, heading.rows * scene.down / 2
  local reach = step.jumps and 1.1 or 2
  local line = { d = ("M%sl%s"):format(svg.pair(x, y), svg.pair(reach * dx, reach * dy)), stroke = TRACK }
  line.stroke_width = 36
  local chevrons = ground.chevron(x, y, heading) .. ground.chevron(x + dx, y + dy, heading)
  return svg.at(x, y, ground.bed(scene.cell)) .. element("path", line), chevrons
end

---@param scene lianlian.Scene
---@return string
function ground.belts(scene)
  local tracks, chevrons = {}, {}
  for i, step in ipairs(mechanics.belt_steps(scene.rules.belts)) do
    tracks[i], chevrons[i] = belt_step(scene, step)
  end
  return table.concat(tracks, "\n") .. table.concat(chevrons, "\n")
end

---Faint arrows, which come into sight as the board empties.
---@param scene lianlian.Scene
---@return string?
function ground.slopes(scene)
  local arrows = {}
  for row = 1, scene.rows do
    for col = 1, scene.cols do
      local cell = { row = row, col = col }
      for _, pull in ipairs(mechanics.pulls(scene.rules, cell)) do
        local x, y = scene:centre(cell)
        arrows[#arrows + 1] = mechanics.is_diagonal(pull) and ground.arrow(x, y, pull) or nil
      end
    end
  end
  return arrows[1] and element("g", { opacity = 0.4 }, arrows)
end

---The edges of the tiles in a pile.
---@param width number
---@param count integer
---@return string
local function stack(width, count)
  local layers = {}
  for depth = math.min(count, MOST_LAYERS), 1, -1 do
    local layer = art.plate(width, { fill = "#eadfbf", stroke = "#7a6a42", stroke_width = 1.2 })
    layers[#layers + 1] = svg.at(2.5 * depth, 3.5 * depth, layer)
  end
  return table.concat(layers)
end

---The mouth of a queue, with its next tiles lined up on the side that they come from.
---@param width number
---@param count integer
---@param heading lianlian.Heading
---@return string
local function feed(width, count, heading)
  local layers = {}
  for depth = math.min(count, MOST_LAYERS), 1, -1 do
    local away = 6.5 * depth
    local place = ("translate(%s) scale(%s)"):format(
      svg.pair(-heading.cols * away, -heading.rows * away),
      svg.number(1 - 0.11 * depth)
    )
    local layer = art.plate(width, { fill = "#a9cdf5", stroke = "#1f6fd0", stroke_width = 1.2 })
    layers[#layers + 1] = element("g", { transform = place }, layer)
  end
  local mouth = art.plate(width, { fill = COLOURS.table, stroke = "#7db3f2", stroke_dasharray = "4 3" })
  return table.concat(layers) .. mouth .. ground.arrow(0, 0, heading)
end

---A pile or a queue at (0, 0).
---@param width number
---@param count integer
---@param heading? lianlian.Heading of a queue
---@return string under the cell's tile
---@return string over it
function ground.waiting(width, count, heading)
  if not heading then return stack(width, count), emblems.count(width, count) end
  return feed(width, count, heading), emblems.count(width, count, angle(heading))
end

return ground
