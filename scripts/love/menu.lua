-- The choice of level.

local Effects = require "art.effects"
local hud = require "hud"
local layout = require "layout"
local pen = require "art.pen"
local pictures = require "art.pictures"
local screens = require "screens"
local shelves = require "shelves"
local sound = require "sound"
local theme = require "art.theme"
local tiles = require "art.tiles"

local MIDDLE = layout.width / 2
local PADLOCK =
  "steel stroke -4,0 -4,-5 -2.4,-7.6 0,-8.4 2.4,-7.6 4,-5 4,0; steel poly -7,-1 7,-1 7,9 -7,9; ink spot 0,4 1.6"

---@class demo.Menu: demo.Screen
---@field shelf demo.Shelf
---@field kept? { shelf: demo.Shelf, index: integer, save: string }
local Menu = {}
Menu.__index = Menu

---@param shelf? demo.Shelf
---@return demo.Menu
function Menu.new(shelf) return setmetatable({ shelf = shelf or shelves.all[1], kept = shelves.last_game() }, Menu) end

function Menu.update() end

function Menu.leave() end

---@param index integer
---@return boolean
function Menu:is_open(index) return not self.shelf.ordered or self.shelf.progress:get(index).unlocked end

---@param x number
---@param y number
---@return integer?
function Menu:card_at(x, y)
  for index = 1, #self.shelf.levels do
    if layout.inside(layout.card(index, #self.shelf.levels), x, y) then return index end
  end
end

---@param x number
---@param y number
function Menu:click(x, y)
  local index = self:card_at(x, y)
  if not index then return end
  sound.play(self:is_open(index) and "tap" or "miss")
  if self:is_open(index) then screens.open("opening", self.shelf, index) end
end

---@return demo.Button[]
function Menu:buttons()
  local list, kept = {}, self.kept
  for i, shelf in ipairs(shelves.all) do
    local function run() self.shelf = shelf end
    list[i] = {
      label = shelf.name,
      key = tostring(i),
      box = layout.tab(i, #shelves.all),
      bright = shelf == self.shelf,
      run = run,
    }
  end
  list[#list + 1] = { label = "Quit", key = "q", box = layout.quit, run = love.event.quit }
  if kept then
    local function run() screens.open("opening", kept.shelf, kept.index) end
    list[#list + 1] = { label = "Resume game", key = "return", box = layout.continue, bright = true, run = run }
  end
  return list
end

---The name in tiles, with each pair of letters linked in turn.
local function draw_title()
  local function place(i) return MIDDLE + (i - 4.5) * 70, 92 end
  local first = math.floor(love.timer.getTime() / 1.5) % 4 + 1
  local left, right = place(first), place(first + 4)
  Effects.beam({ left, 92, left, 34, right, 34, right, 92 }, 6)
  for i = 1, 8 do
    local letter, x, y = ("LIANLIAN"):sub(i, i), place(i)
    tiles.draw({ key = letter, word = letter }, x, y, 76, { tint = (i - first) % 4 == 0 and "gold" or nil })
  end
end

---@param box demo.Box
---@param level lianlian.Level
---@param record { won: boolean, stars: integer, time?: number }
---@param picture integer
local function draw_contents(box, level, record, picture)
  local x, unit, stars = box.x + box.w / 2, box.h / 92, #(level.flow.stars or {})
  local bottom = box.y + 79 * unit
  tiles.draw({ key = tostring(picture), picture = picture }, x, box.y + 29 * unit, 44 * unit)
  theme.use "ivory"
  theme.text(level.name, x, box.y + 61 * unit, 5 + 8 * unit, { most = box.w - 8 })
  for star = 1, stars do
    tiles.star(x + (star - (stars + 1) / 2) * 22 * unit, bottom, 8.5 * unit, star <= record.stars)
  end
  theme.use(record.won and "gold" or "mist")
  if stars == 0 then theme.text(record.won and "best " .. hud.minutes(record.time) or "not won yet", x, bottom, 14) end
end

---@param index integer
---@param hovered boolean
function Menu:draw_card(index, hovered)
  local box, record = layout.card(index, #self.shelf.levels), self.shelf.progress:get(index)
  local open = self:is_open(index)
  if open and (hovered or self.shelf.ordered and not record.won) then
    theme.panel("gold", 1, { x = box.x - 3, y = box.y - 3, w = box.w + 6, h = box.h + 6 }, 17)
  end
  theme.panel(open and "dusk" or "night", open and 1 or 0.5, box, 14)
  theme.use("mist", open and 1 or 0.6)
  theme.text(tostring(index), box.x + 9, box.y + 14, 13, { align = 0, bold = true })
  if not open then return pen.draw(PADLOCK, box.x + box.w / 2, box.y + box.h / 2, 28) end
  draw_contents(box, self.shelf.levels[index], record, (index - 1) % #pictures + 1)
end

---@param x number
---@param y number
function Menu:draw(x, y)
  draw_title()
  local hovered = self:card_at(x, y)
  for index = 1, #self.shelf.levels do
    self:draw_card(index, index == hovered)
  end
  local earned, possible = self.shelf.progress:stars()
  if possible > 0 then tiles.star(96, 80, 20, true) end
  theme.use "ivory"
  if possible > 0 then theme.text(("%d / %d"):format(earned, possible), 126, 82, 22, { align = 0, bold = true }) end
  local level = self.shelf.levels[hovered]
  theme.text(level and level.name or "Join two matching tiles by a path with at most two turns.", MIDDLE, 658, 20)
  theme.use "mist"
  local keys = "H hint    S shuffle    U undo    P pause    M sound    F11 full screen"
  theme.text(level and (level.description or "") or keys, MIDDLE, 688, 15, { most = 1000 })
end

return Menu
