-- Where things are on the stage. It needs nothing of LÖVE, so the test that clicks through the game reads it too.

---@alias demo.Box { x: number, y: number, w: number, h: number }

local WIDTH, HEIGHT = 1280, 720
local TABLE = { x = 20, y = 84, w = 1240, h = 560 }
local TALLEST_CELL, CELL_SHAPE = 92, 0.9

local layout = { width = WIDTH, height = HEIGHT }

---Room round the board, in cells, for the paths that go outside it.
layout.margin = 0.45

---@param box demo.Box
---@param x number
---@param y number
---@return boolean
function layout.inside(box, x, y) return x >= box.x and x < box.x + box.w and y >= box.y and y < box.y + box.h end

---One of `count` boxes side by side in the middle of the stage.
---@return demo.Box
local function in_row(index, count, y, w, h)
  local gap = 12
  return { x = (WIDTH - count * (w + gap) + gap) / 2 + (index - 1) * (w + gap), y = y, w = w, h = h }
end

---@type fun(index: integer, count: integer): demo.Box
function layout.tab(index, count) return in_row(index, count, 166, 170, 42) end

---@type fun(index: integer, count: integer): demo.Box
function layout.tool(index, count) return in_row(index, count, 657, 148, 48) end

---@type fun(index: integer, count: integer): demo.Box
function layout.answer(index, count) return in_row(index, count, 452, 140, 50) end

---Four rows of cards, or two rows of larger ones where that is enough.
---@type fun(index: integer, count: integer): demo.Box
function layout.card(index, count)
  local few = count <= 12
  local columns, zoom = few and math.ceil(count / 2) or math.max(9, math.ceil(count / 4)), few and 1.8 or 1
  local row, col = math.floor((index - 1) / columns), (index - 1) % columns + 1
  local width = math.min(116 * zoom, math.floor(1220 / columns) - 12)
  return in_row(col, columns, (few and 250 or 228) + row * (92 * zoom + 11), width, 92 * zoom)
end

layout.back = { x = 20, y = 18, w = 92, h = 44 }
layout.continue = { x = 1010, y = 54, w = 206, h = 52 }
layout.quit = { x = 20, y = 658, w = 92, h = 44 }
layout.goals = { x = 20, y = 662, w = 136, h = 50 }
layout.fuses = { x = 820, y = 26, w = 130, h = 42 }
layout.gravity = { x = 1156, y = 664, w = 84, h = 46 }
layout.dialog = { x = 390, y = 190, w = 500, h = 340 }

---@class demo.Grid
---@field x number the board's corner
---@field y number
---@field w number the size of a cell
---@field h number
---@field rows integer
---@field cols integer

---@param rows integer
---@param cols integer
---@return demo.Grid
function layout.grid(rows, cols)
  local around = 2 * layout.margin
  local h = math.floor(math.min(TALLEST_CELL, TABLE.h / (rows + around), TABLE.w / (cols + around) / CELL_SHAPE))
  local w = math.floor(h * CELL_SHAPE)
  local x, y = math.floor((WIDTH - cols * w) / 2), math.floor(TABLE.y + (TABLE.h - rows * h) / 2)
  return { x = x, y = y, w = w, h = h, rows = rows, cols = cols }
end

---The middle of a cell. The ring outside the board is drawn narrow.
---@param grid demo.Grid
---@param row number
---@param col number
---@return number x, number y
function layout.centre(grid, row, col)
  local ring = layout.margin / 2
  local function along(line, lines) return math.max(-ring, math.min(line - 0.5, lines + ring)) end
  return grid.x + along(col, grid.cols) * grid.w, grid.y + along(row, grid.rows) * grid.h
end

---@param grid demo.Grid
---@param x number
---@param y number
---@return integer row, integer col
function layout.cell(grid, x, y) return math.floor((y - grid.y) / grid.h) + 1, math.floor((x - grid.x) / grid.w) + 1 end

return layout
