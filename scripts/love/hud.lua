-- What surrounds the board: the level's name, the clock, the score, and the dialog that ends a game.

local layout = require "layout"
local theme = require "art.theme"
local tiles = require "art.tiles"

local MIDDLE = layout.width / 2
local LOSSES = {
  time = "Time ran out",
  moves = "Out of moves",
  stuck = "No move is left",
  goal = "Short of the goal",
  fuse = "The fuse burnt out",
}

local hud = {}

---@param seconds number
---@return string
function hud.minutes(seconds) return ("%d:%02d"):format(math.floor(seconds / 60), math.floor(seconds % 60)) end

---@param clock { elapsed: number, left?: number }
---@param limit? number
local function draw_clock(clock, limit)
  local bar = { x = MIDDLE - 150, y = 52, w = 300, h = 10 }
  local urgent = clock.left and clock.left < 15
  theme.use(urgent and "pink" or "ivory")
  local shown = clock.left and math.ceil(clock.left) or clock.elapsed
  theme.text(hud.minutes(shown), MIDDLE, clock.left and 30 or 40, 26, { bold = true })
  if not (clock.left and limit) then return end
  theme.panel("night", 0.7, bar, 5)
  bar.w = math.max(10, bar.w * math.min(1, clock.left / limit))
  theme.panel(urgent and "red" or "teal", 1, bar, 5)
end

---@param caption string
---@param value string
---@param x number
---@param y number
---@param align number
function hud.figure(caption, value, x, y, align)
  theme.use "mist"
  theme.text(caption, x, y - 15, 12, { align = align })
  theme.use "gold"
  theme.text(value, x, y + 9, 26, { align = align, bold = true, most = 330 })
end

---@param title string
---@param state lianlian.State
---@param flow lianlian.Flow
---@param score number as far as it has counted up
function hud.draw(title, state, flow, score)
  theme.use "ivory"
  theme.text(title, 132, 40, 22, { align = 0, bold = true, most = 330 })
  draw_clock(state.clock, flow.time)
  hud.figure("SCORE", tostring(math.floor(score + 0.5)), 1250, 40, 1)
  hud.figure("TILES", tostring(state.tiles), 1120, 40, 1)
  if state.budgets.moves then hud.figure("MOVES", tostring(state.budgets.moves), 1020, 40, 1) end
end

---@param text string
---@param alpha number
function hud.notice(text, alpha)
  local width = math.min(1200, theme.width(text, 16) + 40)
  theme.panel("cream", alpha, { x = MIDDLE - width / 2, y = 68, w = width, h = 26 }, 13)
  theme.use("ink", alpha)
  theme.text(text, MIDDLE, 81, 16, { most = width - 30 })
end

---A level that gives no stars shows a lantern.
---@param earned integer
---@param marks table the flow's `stars`
---@param age number
local function draw_stars(earned, marks, age)
  local y, most = layout.dialog.y + 130, #marks
  if most == 0 then tiles.draw({ key = "lantern", picture = 22 }, MIDDLE, y, 100) end
  for i = 1, most do
    local offset = i - (most + 1) / 2
    local x, radius = MIDDLE + offset * math.min(100, 440 / most), math.min(46, 200 / most) - math.abs(offset) * 4
    local grown = math.min(1, (age - i * 0.2) * 5)
    theme.use "mist"
    local wanted = marks.by == "time" and hud.minutes(marks[i]) .. " left" or marks[i] .. " points"
    theme.text(marks[i] == 0 and "win" or wanted, x, y + 54, 13, { most = 420 / most })
    tiles.star(x, y, radius, false)
    if i <= earned and grown > 0.1 then tiles.star(x, y, radius * (grown + 0.4 * math.sin(grown * math.pi)), true) end
  end
end

---@param state lianlian.State won, lost or paused
---@param age number seconds since the dialog opened
---@param level lianlian.Level
function hud.dialog(state, age, level)
  local box, won = layout.dialog, state.status == "won"
  theme.panel("night", math.min(0.55, age * 3), { x = -5000, y = -5000, w = 12000, h = 12000 }, 0)
  theme.panel("gold", 1, { x = box.x - 2, y = box.y - 2, w = box.w + 4, h = box.h + 4 }, 26)
  theme.panel("night", 1, box, 24)
  theme.panel("dusk", 0.45, box, 24)
  theme.use "ivory"
  local title = won and "Well played" or state.status == "lost" and (LOSSES[state.reason] or "Game over") or "Paused"
  theme.text(title, MIDDLE, box.y + 52, 34, { bold = true })
  draw_stars(state.stars, level.flow.stars or {}, age)
  theme.use "ivory"
  local summary = ("%d points in %s"):format(state.score, hud.minutes(state.clock.elapsed))
  theme.text(summary, MIDDLE, box.y + 224, 19, { most = box.w - 40 })
end

return hud
