-- `ll.timeline`: turns events into movement, for every view. It knows no rule and draws nothing.
--
-- Each tile is a sprite, whose place and looks are tracks: values that change in a straight line between key times.
-- An action's events fall into stages, which follow one another. Time is in beats, and a plain match takes one:
--
--     path      |=======----|             drawn, then held
--     removed               |====|        with any cover that goes
--     moved                      |======|
local cells = require "lianlian.board.cells"
local core = require "lianlian.core"
local expect = require "lianlian.check.expect"
local plain = require "lianlian.data.plain"

---@alias lianlian.Track { times: number[], values: number[] }

---A tile at one moment. Its row and column are fractions while it moves, and the rest are shares from 0 to 1.
---@class lianlian.Pose: lianlian.Cell
---@field id integer
---@field kind integer
---@field cover? string its name
---@field shown number
---@field covered number
---@field matched number
---@field missed number

---@class lianlian.Sprite
---@field first lianlian.Pose
---@field tracks table<string, lianlian.Track> for those numbers of the pose that change, and for covers by name
---@field cover? string the one that it has after its last event

---@class lianlian.Frame
---@field rows integer
---@field cols integer
---@field walls lianlian.Cell[]
---@field tiles lianlian.Pose[]
---@field links { path: lianlian.Cell[], drawn: number, shown: number }[]

---@class lianlian.Timeline
---@field length number when the last change ends
---@field sprites lianlian.Sprite[]
---@field links { path: lianlian.Cell[], drawn: lianlian.Track, shown: lianlian.Track }[]
---@field package ground { rows: integer, cols: integer, walls: lianlian.Cell[] }
---@field package present table<integer, lianlian.Sprite> by id
---@field package bound table<string, lianlian.Sprite> by the cell that it last set out for
local Timeline = {}
Timeline.__index = Timeline

local DRAW, BLINK = 0.45, 0.05
local BEATS = { path = 0.7, miss = 0.5, slide = 0.5, leave = 0.3, come = 0.3, move = 0.45 }

---@param value number
---@return lianlian.Track
local function new_track(value) return { times = { 0 }, values = { value } } end

---@param track lianlian.Track
---@param time number
---@return number value
---@return integer key the last one at or before that time
local function value_at(track, time)
  local times, values, key = track.times, track.values, #track.times
  while key > 1 and times[key] > time do
    key = key - 1
  end
  if key == #times then return values[key], key end
  return values[key] + (values[key + 1] - values[key]) * (time - times[key]) / (times[key + 1] - times[key]), key
end

---Takes a track to a value. Changes that are still due at `start` share the time with this one, so a tile that two
---regions of gravity move goes round the corner, and a view keeps up with a fast player.
---@param track lianlian.Track
---@param start number
---@param beats number
---@param value number
local function change(track, start, beats, value)
  local times, values = track.times, track.values
  local from, key = value_at(track, start)
  table.insert(values, key + 1, from)
  values[#values + 1] = value
  for i = key + 1, #values do
    times[i] = start + beats * (i - key - 1) / (#values - key - 1)
  end
end

---@param sprite lianlian.Sprite
---@param name string
---@return lianlian.Track
local function track_of(sprite, name)
  sprite.tracks[name] = sprite.tracks[name] or new_track(sprite.first[name] or sprite.first.cover == name and 1 or 0)
  return sprite.tracks[name]
end

---@param row integer
---@param col integer
---@return string
local function cell_key(row, col) return ("%d %d"):format(row, col) end

---@param self lianlian.Timeline
---@param tile table a tile, or the event that places it
---@param at lianlian.Cell|lianlian.Tile
---@param shown number
---@return lianlian.Sprite
local function add_sprite(self, tile, at, shown)
  local cover = cells.cover_of(tile)
  local first = { id = tile.id, kind = tile.kind, row = at.row, col = at.col, shown = shown, matched = 0, missed = 0 }
  first.cover, first.covered = cover and cover.name, cover and 1 or 0
  local sprite = { first = first, tracks = {}, cover = first.cover }
  self.sprites[#self.sprites + 1], self.present[tile.id], self.bound[cell_key(at.row, at.col)] = sprite, sprite, sprite
  return sprite
end

---Marks the tile of a cell, and lets the mark fade. A match's mark stays until the tile has gone.
---@param self lianlian.Timeline
---@param row integer
---@param col integer
---@param mark "matched"|"missed"
---@param start number
local function flash(self, row, col, mark, start)
  local sprite = self.bound[cell_key(row, col)]
  if not sprite then return end
  change(track_of(sprite, mark), start, 0, 1)
  change(track_of(sprite, mark), start + (mark == "matched" and BEATS.path + BEATS.slide or 0), BEATS.miss, 0)
end

---Each kind of event that moves something: its stage, and what it does to the tracks.
---@type table<string, { stage: string, add: fun(self: lianlian.Timeline, event: table, start: number, beats: number) }>
local EVENTS = {}

EVENTS.path = {
  stage = "path",
  add = function(self, event, start, beats)
    local path = event.path
    local link = { path = path, drawn = new_track(0), shown = new_track(0) }
    change(link.drawn, start, DRAW, 1)
    change(link.shown, start, BLINK, 1)
    change(link.shown, start + beats, BEATS.leave, 0)
    self.links[#self.links + 1] = link
    flash(self, path[1].row, path[1].col, "matched", start)
    flash(self, path[#path].row, path[#path].col, "matched", start)
  end,
}

EVENTS.miss = {
  stage = "miss",
  add = function(self, event, start)
    flash(self, event.move[1], event.move[2], "missed", start)
    flash(self, event.move[3], event.move[4], "missed", start)
  end,
}

EVENTS.moved = {
  stage = "move",
  add = function(self, event, start, beats)
    local sprite, to = self.present[event.id], event.to
    change(track_of(sprite, "row"), start, beats, to.row)
    change(track_of(sprite, "col"), start, beats, to.col)
    self.bound[cell_key(to.row, to.col)] = sprite
  end,
}

EVENTS.removed = {
  stage = "leave",
  add = function(self, event, start, beats)
    change(track_of(self.present[event.id], "shown"), start, beats, 0)
    self.present[event.id] = nil
  end,
}

EVENTS.placed = {
  stage = "come",
  add = function(self, event, start, beats)
    change(track_of(add_sprite(self, event, event.at, 0), "shown"), start, beats, 1)
  end,
}

EVENTS.restored = EVENTS.placed

---@param name? string the cover that the tile is left with
---@return fun(self: lianlian.Timeline, event: table, start: number, beats: number)
local function covering(name)
  return function(self, event, start, beats)
    local sprite = self.present[event.id]
    if sprite.cover then change(track_of(sprite, sprite.cover), start, beats, 0) end
    if name then change(track_of(sprite, name), start, beats, 1) end
    sprite.cover = name
  end
end

for _, cover in ipairs(core.COVERS) do
  EVENTS[cover.state] = { stage = "come", add = covering(cover.name) }
  EVENTS[cover.lifted] = { stage = "leave", add = covering(nil) }
end

---While one cover gives way to another, the pose has the one that shows more.
---@param sprite lianlian.Sprite
---@param time number
---@return lianlian.Pose
local function pose_at(sprite, time)
  local pose = plain.merge(sprite.first)
  if sprite.tracks[pose.cover] then
    pose.cover, pose.covered = nil, 0
  end
  for name, track in pairs(sprite.tracks) do
    local value = value_at(track, time)
    if pose[name] then
      pose[name] = value
    elseif value > pose.covered then
      pose.cover, pose.covered = name, value
    end
  end
  return pose
end

---A timeline on which the board's tiles rest.
---@param board lianlian.Board
---@return lianlian.Timeline
function Timeline.new(board)
  expect.argument("board", board, expect.board)
  local rows, cols = board:size()
  local ground = { rows = rows, cols = cols, walls = cells.walls(board) }
  local self =
    setmetatable({ length = 0, sprites = {}, links = {}, present = {}, bound = {}, ground = ground }, Timeline)
  for _, tile in ipairs(board:tiles()) do
    add_sprite(self, tile, tile, 1)
  end
  return self
end

---Adds the events of an action. Those of a tile that it does not have are passed over.
---@param events table[]
---@param start? number the timeline's end by default
---@return number[] starts when each event begins
function Timeline:add(events, start)
  local starts, stage, time = {}, nil, start or self.length
  for i, event in ipairs(expect.argument("events", events, expect.table)) do
    local is_known = EVENTS[event.type] == EVENTS.placed or not event.id or self.present[event.id]
    local kind = is_known and EVENTS[event.type]
    local own_stage = kind and (event.cause == "slide" and "slide" or kind.stage) or stage
    time, stage = time + (own_stage ~= stage and BEATS[stage] or 0), own_stage
    if kind then kind.add(self, event, time, BEATS[stage]) end
    starts[i] = time
  end
  if stage then self.length = math.max(self.length, time + BEATS[stage]) end
  return starts
end

---What there is to draw at a time.
---@param time number
---@return lianlian.Frame
function Timeline:at(time)
  local frame = { rows = self.ground.rows, cols = self.ground.cols, walls = self.ground.walls, tiles = {}, links = {} }
  for _, sprite in ipairs(self.sprites) do
    local pose = pose_at(sprite, time)
    if pose.shown > 0 then frame.tiles[#frame.tiles + 1] = pose end
  end
  for _, link in ipairs(self.links) do
    local drawn, shown = value_at(link.drawn, time), value_at(link.shown, time)
    if shown > 0 then table.insert(frame.links, { path = link.path, drawn = drawn, shown = shown }) end
  end
  return frame
end

return Timeline
