-- The example game's play screen on a canvas, with its clock and its luck held still, so that pictures can be compared.
-- luacheck: globals love

local Play = require "play"
local layout = require "layout"
local ll = require "lianlian"
local options = require "options"
local theme = require "art.theme"

local lg = love.graphics
local canvas = lg.newCanvas(layout.width, layout.height)

local Camera = {}
Camera.__index = Camera

love.timer.getTime = function() return 0 end
lg.setLineStyle "rough"

function Camera.open(definition)
  love.math.setRandomSeed(1)
  definition.name = "Test"
  local pack = { name = "Test", levels = { assert(ll.level.new(definition)) } }
  local shelf = { name = pack.name, levels = pack.levels, progress = assert(ll.progress.new(pack)) }
  local flow = { safe_hints = true, warn_unsolvable = true }
  local game = assert(ll.game(pack.levels[1], { seed = options.seed, flow = flow, sliced = true }))
  local self = setmetatable({ play = Play.new(shelf, 1, game), x = 0, y = 0 }, Camera)
  self:wait(2)
  return self
end

-- Only the view runs on: the solver's slices go by the real clock.
function Camera:wait(seconds) self.play.view:update(seconds) end

function Camera:click(row, col)
  self.x, self.y = layout.centre(self.play.view.grid, row, col)
  self.play:click(self.x, self.y)
end

function Camera:shoot()
  canvas:renderTo(function()
    lg.clear(theme.rgba "dusk")
    self.play:draw(self.x, self.y)
  end)
  return canvas:newImageData()
end

-- The pixels of one cell, or of the whole screen, as a string.
function Camera:pixels(row, col)
  local image, grid = self:shoot(), self.play.view.grid
  if row then
    local part = love.image.newImageData(grid.w, grid.h)
    part:paste(image, 0, 0, grid.x + (col - 1) * grid.w, grid.y + (row - 1) * grid.h, grid.w, grid.h)
    image = part
  end
  return love.data.compress("string", "lz4", image)
end

function Camera:keep(name) self:shoot():encode("png", name .. ".png") end

return Camera
