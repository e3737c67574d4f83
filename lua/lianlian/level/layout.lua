-- A level's layout. Every way of giving one becomes rows of symbols such as "?", "#" and "*A".
local cells = require "lianlian.board.cells"
local compat = require "lianlian.compat"
local contents = require "lianlian.board.contents"
local core = require "lianlian.core"
local expect = require "lianlian.check.expect"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local token_rows = require "lianlian.board.rows"

local layout = {}

---@class lianlian.Size
---@field rows integer
---@field cols integer
---@field shape? "rectangle"|"diamond"|"ring"|"frame"
---@field thickness? integer of a ring or a frame; 2 by default

---Text, a list of its lines, rows of symbols or of a grid's numbers, a size, or a board.
---@alias lianlian.Layout string|string[]|(string|integer)[][]|lianlian.Size|lianlian.Board

layout.MAX_CELLS = 2000000

local FORMS = "drawn text, a size such as { rows = 8, cols = 18 }, or a list of rows"

---Whether a cell is a slot. `y` and `x` are its distances from the centre, in half cells.
---@alias lianlian.Outline fun(y: integer, x: integer, rows: integer, cols: integer, thickness: integer): boolean

---@type lianlian.Outline
local function inside_ellipse(y, x, rows, cols)
  return rows > 0 and cols > 0 and y * y * cols * cols + x * x * rows * rows <= rows * rows * cols * cols
end

---Only whole numbers are used, so every machine agrees.
---@type table<string, lianlian.Outline>
local SHAPES = {
  rectangle = function() return true end,
  diamond = function(y, x, rows, cols) return (y - 1) * cols + (x - 1) * rows < rows * cols - math.min(rows, cols) end,
  frame = function(y, x, rows, cols, thickness) return y > rows - 2 * thickness or x > cols - 2 * thickness end,
  ring = function(y, x, rows, cols, thickness)
    local hole = inside_ellipse(y, x, rows - 2 * thickness, cols - 2 * thickness, 0)
    return inside_ellipse(y, x, rows, cols, 0) and not hole
  end,
}

---A named shape leaves its middle cell empty, since every other has a twin and slots must pair up.
---@param size { rows: integer, cols: integer, shape?: string, thickness?: integer }
---@return string[][]
local function draw_outline(size)
  local rows, cols, inside, drawn = size.rows, size.cols, SHAPES[size.shape or "rectangle"], {}
  for row = 1, rows do
    local line, y = {}, math.abs(2 * row - rows - 1)
    for col = 1, cols do
      local x = math.abs(2 * col - cols - 1)
      line[col] = (x + y > 0 or not size.shape) and inside(y, x, rows, cols, size.thickness or 2) and "?" or "."
    end
    drawn[row] = line
  end
  return drawn
end

local side = expect.integer(1, cells.MAX_SIDE)
layout.SIZE = { rows = side, cols = side, shape = expect.word(plain.keys(SHAPES)), thickness = side }

---@param rows integer
---@param cols integer
---@param key string
local function check_area(rows, cols, key)
  if math.max(rows, cols) <= cells.MAX_SIDE and rows * cols <= layout.MAX_CELLS then return end
  local limits = "%d rows of %d cells are too many (at most %d a side and %d in all)"
  refusal.at(key, limits, rows, cols, cells.MAX_SIDE, layout.MAX_CELLS)
end

---@param given table
---@param key string
---@return string[][]
local function from_size(given, key)
  local size = expect.section(layout.SIZE)(given, key)
  if not size.rows or not size.cols then refusal.at(key, "a size needs both rows and cols") end
  if size.thickness and size.shape ~= "ring" and size.shape ~= "frame" then
    refusal.at(key .. ".thickness", 'only shape = "ring" or "frame" has one')
  end
  check_area(size.rows, size.cols, key)
  return draw_outline(size)
end

---@param cell any
---@param cover? lianlian.Cover
---@param legend table<string, string>
---@return string?
local function grid_symbol(cell, cover, legend)
  if compat.is_integer(cell) then
    local digits = number.format(cell)
    cell = not legend[digits] and cells.SYMBOLS[cell] or digits
  elseif type(cell) ~= "string" then
    return nil
  elseif #cell > 1 and not legend[cell] then
    cell = cells.respell(cell)
  end
  return cover and cover.mark .. cell or cell
end

---Adds a grid's waiting tiles to its rows of symbols.
---@param rows string[][]
---@param list any
---@param key string
---@return string[][]
local function with_waiting(rows, list, key)
  local tile = expect.that("a kind or a symbol", function(kind) return grid_symbol(kind, nil, {}) ~= nil end)
  local row, col = expect.integer(1, #rows), expect.integer(1, #rows[1])
  local check =
    expect.section { row = row, col = col, form = expect.word(plain.keys(cells.JOINS)), kinds = expect.list(tile) }
  for i, waiting in ipairs(list and expect.list(check, true)(list, key .. ".waiting") or {}) do
    if not (waiting.row and waiting.col and waiting.kinds) then
      refusal.at(("%s.waiting[%d]"):format(key, i), "needs a row, a col and kinds")
    end
    local behind = cells.spell_waiting(waiting, function(kind) return grid_symbol(kind, nil, {}) or "" end)
    rows[waiting.row][waiting.col] = rows[waiting.row][waiting.col] .. behind
  end
  return rows
end

---@param grid table
---@param key string
---@param legend table<string, string>
---@return string[][]
local function from_grid(grid, key, legend)
  local rows = {}
  for r = 1, #grid do
    local row, place = grid[r], ("%s: row %d"):format(key, r)
    if type(row) ~= "table" or #row == 0 then expect.fail(place, "a list of cells", row) end
    if #row ~= #grid[1] then refusal.at(place, "this row has %d cells, but row 1 has %d", #row, #grid[1]) end
    check_area(#grid, #row, key)
    rows[r] = {}
    for c = 1, #row do
      local cover, problem = contents.cover_at(grid, r, c)
      if problem then refusal.at(("%s, column %d"):format(place, c), problem) end
      rows[r][c] = grid_symbol(row[c], cover, legend)
        or expect.fail(("%s, column %d"):format(place, c), "a symbol or a whole number", row[c])
    end
  end
  return with_waiting(rows, grid.waiting, key)
end

---@param board lianlian.Board
---@return table
local function board_grid(board)
  local grid = board:grid() ---@type table
  local faces = board:faces()
  for _, tile in ipairs(board:tiles()) do
    if faces[tile.kind] then grid[tile.row][tile.col] = cells.name(faces[tile.kind]) end
  end
  for _, waiting in ipairs(grid.waiting or {}) do
    for i, kind in ipairs(waiting.kinds) do
      waiting.kinds[i] = faces[kind] and cells.name(faces[kind]) or kind
    end
  end
  return grid
end

---@param list table
---@param key string
local function check_rows_only(list, key)
  local layers = { waiting = true }
  for _, cover in ipairs(cells.LAYERS) do
    layers[cover.name] = true
  end
  for name in plain.pairs(list) do
    local is_row = compat.is_integer(name) and name >= 1 and name <= #list
    if not is_row and not layers[name] then expect.fail(key, "only rows in a list of rows", name) end
  end
end

---New rows of symbols, all of one length.
---@param given any
---@param key string for messages
---@param legend? table<string, string> its symbols are left for the caller to replace
---@return string[][]
function layout.symbols(given, key, legend)
  legend = legend or {}
  if core.is_board(given) then return from_grid(board_grid(given), key, {}) end
  if type(given) == "table" and given[1] == nil and next(given) then return from_size(given, key) end
  if type(given) == "table" and given[1] ~= nil then
    check_rows_only(given, key)
    if type(given[1]) ~= "string" then return from_grid(given, key, legend) end
    given = table.concat(expect.list(expect.string)(given, key), "\n")
  end
  if type(given) ~= "string" then expect.fail(key, FORMS, given) end
  local rows = token_rows.of_picture(given, key, legend)
  check_area(#rows, #rows[1], key)
  return rows
end

return layout
