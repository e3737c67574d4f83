-- The screen for choosing a level, with the stars won so far.
local Canvas = require "lianlian.tools.terminal.canvas"
local number = require "lianlian.text.number"
local store = require "lianlian.tools.terminal.store"
local text = require "lianlian.text"
local words = require "lianlian.tools.terminal.words"

---@class lianlian.MenuRow
---@field label string
---@field seat? lianlian.Seat absent from a heading
---@field best? { won: boolean, stars: integer, score?: integer }

---@class lianlian.Menu: lianlian.Screen
---@field news? string shown in place of the level's description
---@field private rows lianlian.MenuRow[]
---@field private theme lianlian.Theme
---@field private at integer the row under the cursor
---@field private scroll integer rows above the window
---@field private visible integer
local Menu = {}
Menu.__index = Menu

local LINES_ABOVE, LINES_BELOW, WIDTH, NAME_WIDTH = 2, 3, 60, 36
local STEPS = { up = -1, down = 1, ["wheel up"] = -3, ["wheel down"] = 3, ["page up"] = -10, ["page down"] = 10 }
STEPS.home, STEPS["end"] = -math.huge, math.huge

---Single levels are grouped by their folder.
---@param pack lianlian.Pack
---@return string
local function heading_of(pack)
  local folder = #pack.levels == 1 and (pack.source or ""):match "([^/]+)/[^/]*$"
  return folder and folder:gsub("^%l", string.upper) or pack.name
end

---@param packs lianlian.Pack[]
---@return lianlian.MenuRow[] rows
---@return string? message
local function rows_of(packs)
  local rows, heading, message = {}, nil, nil
  for _, pack in ipairs(packs) do
    local progress, problem = store.progress(pack)
    message = message or problem
    if heading_of(pack) ~= heading then
      heading = heading_of(pack)
      rows[#rows + 1] = { label = heading }
    end
    for index, level in ipairs(pack.levels) do
      local label = #pack.levels > 1 and ("%2d  %s"):format(index, level.name) or level.name
      rows[#rows + 1] =
        { label = label, seat = { level = level, pack = pack, index = index }, best = progress and progress:get(index) }
    end
  end
  return rows, message
end

---@param packs lianlian.Pack[]
---@param theme lianlian.Theme
---@param current? string the address of the level to start on; the first that is not won by default
---@return lianlian.Menu
function Menu.new(packs, theme, current)
  local rows, news = rows_of(packs)
  local known, unwon
  for i = #rows, 1, -1 do
    local seat, best = rows[i].seat, rows[i].best
    if seat and store.level_address(seat) == current then known = i end
    if seat and not (best and best.won) then unwon = i end
  end
  return setmetatable(
    { rows = rows, theme = theme, news = news, at = known or unwon or 2, scroll = 0, visible = 0 },
    Menu
  )
end

---@return lianlian.Seat
function Menu:seat() return self.rows[self.at].seat end

---@param input lianlian.Input
---@return string? order "quit" or "play"
function Menu:press(input)
  local key, step = input.key, STEPS[input.key]
  self.news = nil
  if step then
    local at = math.max(2, math.min(self.at + step, #self.rows))
    self.at = self.rows[at].seat and at or at + (step < 0 and -1 or 1)
  elseif key == "click" and input.y > LINES_ABOVE and input.y <= LINES_ABOVE + self.visible then
    local at = input.y - LINES_ABOVE + self.scroll
    if not (self.rows[at] or {}).seat then return nil end
    self.at, key = at, "enter"
  end
  return (key == "q" or key == "escape") and "quit" or (key == "enter" or key == "space") and "play" or nil
end

function Menu.advance() end

function Menu.save() end

function Menu.patience() return 60 end

---@private
---@param canvas lianlian.Canvas
---@param index integer
---@param y integer
function Menu:draw_row(canvas, index, y)
  local row, styles, x = self.rows[index], self.theme.styles, math.max(1, math.floor((canvas.width - WIDTH) / 2))
  if not row.seat then return canvas:put(x, y, row.label, styles.key) end
  local label = text.pad(text.truncate(text.printable(row.label), NAME_WIDTH), NAME_WIDTH)
  x = canvas:put(x, y, (index == self.at and "> " or "  ") .. label, index == self.at and styles.chosen or nil)
  local best = row.best or { stars = 0 }
  local stars = words.stars(best.stars, #(row.seat.level.flow.stars or {}), self.theme)
  x = canvas:put(x + 2, y, text.pad(stars, 5), best.won and styles.star or styles.dim)
  if best.won then canvas:put(x + 1, y, "best " .. number.format(best.score), styles.dim) end
end

---@param width integer
---@param height integer
---@return lianlian.Canvas
function Menu:draw(width, height)
  local canvas, styles = Canvas.new(width, height), self.theme.styles
  self.visible = math.max(1, height - LINES_ABOVE - LINES_BELOW)
  self.scroll = math.max(self.at - self.visible, math.min(self.scroll, self.at - 2), 0)
  canvas:centre(1, "lianlian: choose a level", styles.title)
  for line = 1, math.min(self.visible, #self.rows - self.scroll) do
    self:draw_row(canvas, self.scroll + line, LINES_ABOVE + line)
  end
  if self.scroll + self.visible < #self.rows then canvas:centre(height - 2, "...", styles.dim) end
  canvas:centre(height - 1, self.news or self:seat().level.description or "", self.news and styles.bad)
  canvas:centre(height, "arrows move   enter plays   q quits", styles.dim)
  return canvas
end

return Menu
