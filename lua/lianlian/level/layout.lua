-- A level's layout. Every way of giving one becomes rows of symbols such as "?", "#" and "*A", and then each symbol
-- becomes a mark that says what the cell is.
local cells = require "lianlian.board.cells"
local compat = require "lianlian.compat"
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
      rows[r][c] = grid_symbol(row[c], cells.cover_at(grid, r, c), legend)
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

---A kind as a level spells it: its face, or its number.
---@alias lianlian.KindName string|integer

---What a symbol means. All the cells with that symbol share one.
---@class lianlian.Mark
---@field cell? integer an empty cell, a wall or a stone, as a grid has it
---@field slot? boolean
---@field tile? lianlian.KindName
---@field cover? lianlian.Cover
---@field form? "pile"|"queue"
---@field [integer] lianlian.Mark the tiles that wait behind it
---@field count integer

---@class lianlian.MarkedLayout
---@field rows integer
---@field cols integer
---@field marks lianlian.Mark[][]
---@field slots integer
---@field fixed table<lianlian.KindName, integer> how many fixed tiles each kind has
---@field locks table<integer, string> by their marks, where some such lock is

---A legend explains a whole symbol, or the tile under a cover, or any part of a pile or a queue.
---@param symbol string
---@param legend table<string, string>
---@return string
local function explained(symbol, legend)
  if legend[symbol] then return legend[symbol] end
  local parts, form = cells.split_waiting(symbol)
  for i, part in ipairs(parts or {}) do
    parts[i] = explained(part, legend)
  end
  if parts then return table.concat(parts, cells.JOINS[form]) end
  local cover, bare = cells.split_cover(symbol)
  return cover and legend[bare] and cover.mark .. legend[bare] or symbol
end

---@param meaning lianlian.CellType
---@param value any
---@param cover? lianlian.Cover
---@return lianlian.Mark
local function new_mark(meaning, value, cover)
  if meaning == "slot" then return { slot = true, cover = cover, count = 0 } end
  if value == 0 or cells.VALUES[meaning] then return { cell = cells.VALUES[meaning] or 0, count = 0 } end
  return { tile = value, cover = cover, count = 0 }
end

---@param symbol string
---@param legend table<string, string>
---@param place string
---@return lianlian.Mark
local function read_mark(symbol, legend, place)
  local meaning, value, cover, waiting = cells.read(explained(symbol, legend))
  if not meaning then return refusal.at(place, "%s, or explain it in `legend`", value) end
  local mark = new_mark(meaning, value, cover)
  mark.form = waiting and waiting.form
  if mark.form and (mark.cell == core.WALL or mark.cell == core.EMPTY and mark.form == "pile") then
    refusal.at(place, "a %s cannot be behind %s", mark.form, mark.cell == core.WALL and "a wall" or "an empty cell")
  end
  for i, part in ipairs(waiting or {}) do
    mark[i] = new_mark(part.type, part.value)
  end
  return mark
end

---As in board text: among letters, 0 is a face if "." marks the empty cells, and ambiguous otherwise.
---@param known table<string, lianlian.Mark>
local function settle_zero(known)
  local has_names, has_empty = false, false
  for symbol, mark in pairs(known) do
    has_names, has_empty = has_names or type(mark.tile) == "string", has_empty or mark.cell == 0 and symbol ~= "0"
  end
  if not has_names then return end
  if not has_empty then refusal.at("layout", 'a 0 among letters is ambiguous: write . for empty, or "0" for a face') end
  known["0"].cell, known["0"].tile = nil, "0"
end

---@param result lianlian.MarkedLayout
---@param known table<string, lianlian.Mark>
local function add_up(result, known)
  local waiting = 0
  for _, mark in pairs(known) do
    waiting = waiting + #mark * mark.count
    for depth = 0, #mark do
      local part = mark[depth] or mark
      if part.slot then result.slots = result.slots + mark.count end
      if part.tile then result.fixed[part.tile] = (result.fixed[part.tile] or 0) + mark.count end
    end
  end
  if waiting > core.MAX_WAITING then
    refusal.at("layout", "%d tiles wait in piles and queues, and the limit is %d", waiting, core.MAX_WAITING)
  end
end

---@param given any what `layout` holds, or what its function returned
---@param legend table<string, string>
---@return lianlian.MarkedLayout
function layout.read(given, legend)
  local rows = layout.symbols(given, "layout", legend) ---@type any[][]
  local known, locks = {}, {}
  for r, row in ipairs(rows) do
    for c, symbol in ipairs(row) do
      if not known[symbol] then
        local place = ("layout: row %d, column %d"):format(r, c)
        known[symbol] = read_mark(symbol, legend, place)
        local cover = known[symbol].cover
        if cover and cover.name == "locks" then locks[cover.marks] = locks[cover.marks] or place end
      end
      row[c], known[symbol].count = known[symbol], known[symbol].count + 1
    end
  end
  if known["0"] and not legend["0"] then settle_zero(known) end
  local result = { rows = #rows, cols = #rows[1], marks = rows, slots = 0, fixed = {}, locks = locks }
  add_up(result, known)
  return result
end

---The cells whose mark has a field, in reading order. A fixed tile that waits behind one has a `depth`.
---@param from lianlian.MarkedLayout
---@param field "slot"|"tile"
---@return lianlian.Cell[]
function layout.cells(from, field)
  local list = {}
  for r, row in ipairs(from.marks) do
    for c, mark in ipairs(row) do
      if mark[field] then list[#list + 1] = { row = r, col = c } end
      for depth = 1, field == "tile" and #mark or 0 do
        if mark[depth].tile then list[#list + 1] = { row = r, col = c, depth = depth } end
      end
    end
  end
  return list
end

---A grid with the bag's tiles in the slots, in reading order.
---@param from lianlian.MarkedLayout
---@param bag integer[]
---@param numbers table<string, integer> the kind of each face
---@return lianlian.Grid
function layout.fill(from, bag, numbers)
  local taken = 0
  local function value_of(mark)
    if mark.slot then taken = taken + 1 end
    return mark.slot and bag[taken] or mark.cell or numbers[mark.tile] or mark.tile
  end
  return cells.grid(from.marks, function(mark)
    local value, waiting = value_of(mark), mark.form and { form = mark.form, kinds = {} }
    for depth = 1, #mark do
      waiting.kinds[depth] = value_of(mark[depth])
    end
    return value, mark.cover, waiting
  end)
end

return layout
