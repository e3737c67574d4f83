-- The board on the screen. The library's timeline says where each tile is at each moment, and the game never waits
-- for it. Once it has run, the view starts a new one from the board.

local Effects = require "art.effects"
local layout = require "layout"
local ll = require "lianlian"
local pen = require "art.pen"
local sound = require "sound"
local theme = require "art.theme"
local tiles = require "art.tiles"

local STEP = { up = { -1, 0 }, down = { 1, 0 }, left = { 0, -1 }, right = { 0, 1 } }
local BEAT_SECONDS, GROW_SECONDS = 0.4, 0.22

---@class demo.View
---@field grid demo.Grid
---@field board lianlian.Board
---@field look fun(kind: integer): demo.Look
---@field timeline lianlian.Timeline
---@field time number on the timeline
---@field changed? boolean whether the board differs from the one that it began with
---@field age number seconds since the view opened
---@field effects demo.Effects
---@field spot number[] where the last thing happened, for the words that follow it
local View = {}
View.__index = View

---@param board lianlian.Board
---@param look fun(kind: integer): demo.Look
---@return demo.View
function View.new(board, look)
  tiles.forget()
  local self = { board = board, timeline = ll.timeline(board), time = 0, age = 0, effects = Effects.new(), look = look }
  self.grid, self.spot = layout.grid(board:size()), { layout.width / 2, layout.height / 2 }
  return setmetatable(self, View)
end

---@param cell lianlian.Cell
---@return number x, number y
function View:centre(cell) return layout.centre(self.grid, cell.row, cell.col) end

---@param path lianlian.Cell[]
---@return number[]
function View:points(path)
  local points = {}
  for i, cell in ipairs(path) do
    points[2 * i - 1], points[2 * i] = self:centre(cell)
  end
  return points
end

---Sparks, words and sounds. `delay` is the seconds until the timeline reaches the event.
---@type table<string, fun(self: demo.View, event: table, delay: number)>
local DECORATE = {
  removed = function(self, event, delay)
    self.spot = { self:centre(event.at) }
    self.effects:sparks(self.spot[1], self.spot[2], self.grid.h, "gold", delay)
  end,
  thawed = function(self, event, delay)
    local x, y = self:centre(event.at)
    self.effects:sparks(x, y, self.grid.h * 0.8, "sky", delay)
  end,
  score = function(self, event)
    if event.cause ~= "match" then return end
    local combo = (event.combo or 1) > 1 and ("  combo %d"):format(event.combo) or ""
    self.effects:word(("%+d%s"):format(event.change, combo), self.spot[1], self.spot[2], "gold")
    sound.play("match", event.combo or love.math.random(5))
  end,
  miss = function() sound.play "miss" end,
}

---@param events table[]
---@param board lianlian.Board as it is after them
function View:show(events, board)
  for i, start in ipairs(self.timeline:add(events, self.time)) do
    local decorate = DECORATE[events[i].type]
    if decorate then decorate(self, events[i], (start - self.time) * BEAT_SECONDS) end
  end
  self.board, self.changed = board, self.changed or board ~= self.board
end

---@param seconds number
function View:update(seconds)
  self.time, self.age = self.time + seconds / BEAT_SECONDS, self.age + seconds
  if self.changed and self.time >= self.timeline.length then
    self.timeline, self.time, self.changed = ll.timeline(self.board), 0, false
  end
  self.effects:update(seconds)
end

---Arrowheads under the tiles, in the direction that they fall.
function View:draw_gravity()
  local gravity, grid = self.board:rules().gravity, self.grid
  theme.use("mist", 0.2)
  for _, region in ipairs(type(gravity) == "table" and gravity or { STEP[gravity] and { to = gravity } }) do
    local rows, cols = region.rows or { 1, grid.rows }, region.cols or { 1, grid.cols }
    local down, right = STEP[region.to][1] * grid.h / 12, STEP[region.to][2] * grid.h / 12
    for row = rows[1], rows[2] do
      for col = cols[1], cols[2] do
        local x, y = layout.centre(grid, row, col)
        love.graphics.polygon(
          "fill",
          x + right,
          y + down,
          x - right + down,
          y - down + right,
          x - right - down,
          y - down - right
        )
      end
    end
  end
end

---@param walls lianlian.Cell[]
function View:draw_table(walls)
  local grid = self.grid
  local closed = self.board:rules().border == "closed"
  local x, y = closed and 8 or grid.w * layout.margin + 4, closed and 8 or grid.h * layout.margin + 2
  local box = { x = grid.x - x, y = grid.y - y, w = grid.cols * grid.w + 2 * x, h = grid.rows * grid.h + 2 * y }
  if closed then theme.panel("plum", 1, { x = box.x - 10, y = box.y - 10, w = box.w + 20, h = box.h + 20 }, 22) end
  theme.panel("night", closed and 0.85 or 0.5, box, closed and 14 or 22)
  self:draw_gravity()
  for _, wall in ipairs(walls) do
    x, y = self:centre(wall)
    tiles.draw(tiles.block "wall", x, y, grid.h)
  end
end

---A frame round a cell, so that a mark shows without colour too.
---@param row number
---@param col number
---@param colour string
---@param scale number
function View:frame(row, col, colour, scale)
  local x, y = layout.centre(self.grid, row, col)
  local w, h = self.grid.w * scale, self.grid.h * scale
  theme.panel(colour, 0.3, { x = x - w / 2 - 5, y = y - h / 2 - 5, w = w + 10, h = h + 10 }, h / 5)
  theme.panel(colour, 1, { x = x - w / 2, y = y - h / 2, w = w, h = h }, h / 6)
end

---Tiles grow in a wave from the top left when the view opens, swell and shrink as they go, and shake on a miss.
---@param tile lianlian.Pose
---@param style { scale?: number, tint?: string, hidden?: boolean }
function View:draw_tile(tile, style)
  local grid, gone = self.grid, 1 - tile.shown
  local grown = math.min(1, self.age / GROW_SECONDS - 2.5 * (tile.row + tile.col) / (grid.rows + grid.cols))
  if grown <= 0 then return end
  local x, y = self:centre(tile)
  local pose = {
    scale = (style.scale or 1) * (1 - (1 - grown) ^ 3) * (1 + 0.9 * gone - 1.9 * gone ^ 2),
    angle = math.sin(tile.missed * 18) * tile.missed * 0.2,
    tint = tile.matched > 0 and "honey" or style.tint,
  }
  tiles.draw(style.hidden and tiles.block "back" or self.look(tile.kind), x, y, grid.h, pose)
  if tile.cover and not style.hidden then tiles.draw(tiles.block(tile.cover), x, y, grid.h, pose) end
end

---@param at lianlian.Pose
---@param state lianlian.State
---@return "selected"|"hinted"|nil
local function mark_of(at, state)
  local chosen, hint = state.selection, state.hint
  if chosen and at.row == chosen.row and at.col == chosen.col then return "selected" end
  if hint and (at.row == hint[1] and at.col == hint[2] or at.row == hint[3] and at.col == hint[4]) then
    return "hinted"
  end
end

---@param state lianlian.State
---@param pointer_row integer
---@param pointer_col integer
function View:draw(state, pointer_row, pointer_col)
  local frame, marked = self.timeline:at(self.time), {}
  self:draw_table(frame.walls)
  for _, tile in ipairs(frame.tiles) do
    local hovered = tile.row == pointer_row and tile.col == pointer_col
    marked[tile] = not state.paused and tile.matched == 0 and mark_of(tile, state) or nil
    if not marked[tile] then self:draw_tile(tile, { hidden = state.paused, tint = hovered and "cream" or nil }) end
  end
  for _, link in ipairs(frame.links) do
    Effects.beam(self:points(link.path), self.grid.h / 10 * link.shown, link.drawn)
  end
  local hinted_path = state.hint and not state.paused and self.board:link(state.hint)
  if hinted_path then
    theme.use "teal"
    pen.line(self:points(hinted_path), self.grid.h / 12)
  end
  for tile, mark in pairs(marked) do
    local pulse = mark == "hinted" and 0.05 * math.sin(love.timer.getTime() * 7) or 0
    self:frame(tile.row, tile.col, mark == "hinted" and "teal" or "orange", 1.17 + pulse)
    self:draw_tile(tile, { scale = 1.08 + pulse, tint = mark == "selected" and "honey" or nil })
  end
  for _, option in ipairs(state.choice or {}) do
    local x, y = self:centre(option.corner)
    pen.draw("gold disc 0,0 9; white disc 0,0 4", x, y, self.grid.h * 0.5)
  end
  self.effects:draw()
end

return View
