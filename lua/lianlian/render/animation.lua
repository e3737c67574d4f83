-- A list of moves as a looping SMIL animation of their timeline. A viewer that cannot animate shows the first position.
local Timeline = require "lianlian.render.timeline"
local core = require "lianlian.core"
local svg = require "lianlian.render.svg"

local element = svg.element

local animation = {}

-- Beats of rest before the first move and after the last.
local OPENING, CLOSING = 1, 1.5

---@alias lianlian.Loop { beats: number, seconds: number }

---@param loop lianlian.Loop
---@param attribute string
---@param track? lianlian.Track
---@param write fun(value: number, key: integer): string
---@return string
local function animate(loop, attribute, track, write)
  if not track then return "" end
  local times, values, moves = {}, {}, attribute == "transform"
  for key, time in ipairs(track.times) do
    times[key], values[key] = svg.number(time / loop.beats, 6), write(track.values[key], key)
  end
  return element(moves and "animateTransform" or "animate", {
    attributeName = attribute,
    type = moves and "translate",
    dur = svg.number(loop.seconds) .. "s",
    keyTimes = table.concat(times, ";") .. ";1",
    values = table.concat(values, ";") .. ";" .. values[#values],
    repeatCount = "indefinite",
  })
end

---@param loop lianlian.Loop
---@param track? lianlian.Track
---@return string
local function fade(loop, track)
  return animate(loop, "opacity", track, function(share) return svg.number(share) end)
end

---@param scene lianlian.Scene
---@param loop lianlian.Loop
---@param sprite lianlian.Sprite
---@return string
local function draw_sprite(scene, loop, sprite)
  local first, tracks = sprite.first, sprite.tracks
  local parts = { scene:piece(first.kind) }
  for _, cover in ipairs(core.COVERS) do
    local track = tracks[cover.mark]
    if track or sprite.first_cover == cover then
      parts[#parts + 1] = scene:use(cover.name, nil, nil, fade(loop, track))
    end
  end
  local function place(row, key) return svg.pair(scene:centre { row = row, col = tracks.col.values[key] }) end
  local motion, x, y = animate(loop, "transform", tracks.row, place), scene:centre(first)
  local attributes = { transform = "translate(" .. svg.pair(x, y) .. ")", opacity = first.shown == 0 and 0 or nil }
  return element("g", attributes, table.concat(parts) .. motion .. fade(loop, tracks.shown))
end

---The layers of a scene in which the moves are played.
---@param scene lianlian.Scene
---@param moves lianlian.Move[]
---@param play fun(move: lianlian.Move): table[]?, string? gives the events of each in turn
---@param seconds number for a move in which nothing slides or falls
---@return string[]? layers
---@return string? message
function animation.layers(scene, moves, play, seconds)
  local timeline = Timeline.new(scene.board)
  for i, move in ipairs(moves) do
    local events, reason = play(move)
    if not events then return nil, ("move %d is illegal: %s"):format(i, reason) end
    timeline:add(events, math.max(OPENING, timeline.length))
  end
  local beats, layers = math.max(OPENING, timeline.length) + CLOSING, {}
  local loop = { beats = beats, seconds = beats * seconds }
  for i, sprite in ipairs(timeline.sprites) do
    layers[i] = draw_sprite(scene, loop, sprite)
  end
  for _, link in ipairs(timeline.links) do
    local drawing = animate(loop, "stroke-dashoffset", link.drawn, function(drawn) return svg.number(1 - drawn) end)
    layers[#layers + 1] = element("g", { opacity = 0 }, scene:link(link.path, drawing) .. fade(loop, link.shown))
  end
  return layers
end

return animation
