-- Every way of giving a layout, as rows of symbols such as "?", "#" and "*A". What they mean is for sheet.lua.
local cells = require "lianlian.notation.cells"
local compat = require "lianlian.compat"
local core = require "lianlian.core"
local expect = require "lianlian.level.expect"
local number = require "lianlian.util.number"
local outlines = require "lianlian.level.outlines"
local plain = require "lianlian.util.plain"
local refusal = require "lianlian.util.refusal"
local token_rows = require "lianlian.notation.rows"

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

local side = expect.integer(1, cells.MAX_SIDE)
local check_size =
  expect.record { rows = side, cols = side, shape = expect.that(plain.keys(outlines.SHAPES)), thickness = side }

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
  local size = check_size(given, key)
  if not size.rows or not size.cols then refusal.at(key, "a size needs both rows and cols") end
  if size.thickness and size.shape ~= "ring" and size.shape ~= "frame" then
    refusal.at(key .. ".thickness", 'only shape = "ring" or "frame" has one')
  end
  check_area(size.rows, size.cols, key)
  return outlines.draw(size)
end

---@param source string
---@param key string
---@param legend table<string, string>
---@return string[][]
local function from_text(source, key, legend)
  local lines, message = token_rows.lines(source)
  if not lines then refusal.at(key, tostring(message)) end
  for row, line in ipairs(lines or {}) do
    line.line = row
  end
  local rows, problem = token_rows.split(lines or {}, { legend = legend })
  for _, row in ipairs(rows or {}) do
    row.line = nil
  end
  if rows then return rows end
  local advice = tostring(problem):find "this row has" and " (pad short rows with .)" or ""
  return refusal.at(key, "%s%s", tostring(problem):gsub("line (%d)", "row %1"), advice)
end

---@param cell any
---@param frozen boolean
---@param legend table<string, string>
---@return string?
local function grid_symbol(cell, frozen, legend)
  if compat.is_integer(cell) then
    local digits = number.format(cell)
    cell = not legend[digits] and cells.SYMBOLS[cell] or digits
  elseif type(cell) ~= "string" then
    return nil
  elseif #cell > 1 and not legend[cell] then
    cell = cells.respell(cell)
  end
  return frozen and "*" .. cell or cell
end

---@param grid table
---@param key string
---@param legend table<string, string>
---@return string[][]
local function from_grid(grid, key, legend)
  local rows, ice = {}, type(grid.ice) == "table" and grid.ice or {}
  for r = 1, #grid do
    local row, place = grid[r], ("%s: row %d"):format(key, r)
    if type(row) ~= "table" or #row == 0 then expect.fail(place, "a list of cells", row) end
    if #row ~= #grid[1] then refusal.at(place, "this row has %d cells, but row 1 has %d", #row, #grid[1]) end
    check_area(#grid, #row, key)
    rows[r] = {}
    for c = 1, #row do
      rows[r][c] = grid_symbol(row[c], type(ice[r]) == "table" and ice[r][c] == 1, legend)
        or expect.fail(("%s, column %d"):format(place, c), "a symbol or a whole number", row[c])
    end
  end
  return rows
end

---@param board lianlian.Board
---@return table
local function board_grid(board)
  local grid = board:grid() ---@type table
  local faces = board:faces()
  for _, tile in ipairs(board:tiles()) do
    if faces[tile.kind] then grid[tile.row][tile.col] = cells.name(faces[tile.kind]) end
  end
  return grid
end

---@param list table
---@param key string
local function check_rows_only(list, key)
  for name in plain.pairs(list) do
    local is_row = compat.is_integer(name) and name >= 1 and name <= #list
    if not is_row and name ~= "ice" then expect.fail(key, "only rows in a list of rows", name) end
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
    given = table.concat(expect.list(expect.that "string")(given, key), "\n")
  end
  if type(given) ~= "string" then expect.fail(key, FORMS, given) end
  local rows = from_text(given, key, legend)
  check_area(#rows, #rows[1], key)
  return rows
end

return layout
