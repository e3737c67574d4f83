-- `ll.shape`: draws layouts. Each function gives rows of symbols, for a level's layout or for another to change.
local cells = require "lianlian.board.cells"
local expect = require "lianlian.check.expect"
local layout = require "lianlian.level.layout"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"

---@class lianlian.shape
local shape = {}

-- In the order in which they are drawn.
local SCATTERED = { { "walls", "#" }, { "stones", "@" }, { "holes", "." } }
for _, cover in ipairs(cells.LAYERS) do
  table.insert(SCATTERED, { cover.name, cover.mark .. "?" })
end

local COUNTS = {}
for _, item in ipairs(SCATTERED) do
  COUNTS[item[1]] = expect.integer(0)
end
local check_way = expect.word { "right", "down", "both" }

---A wrong argument is the programmer's mistake, so it is an error at the caller's line.
---@param name string
---@param draw function
---@param ... any
---@return string[][]
local function attempt(name, draw, ...)
  local rows, message = refusal.report(nil, draw, ...)
  if not rows then error(("shape.%s: %s"):format(name, message), 3) end
  return rows
end

---@param name string
---@param rows integer
---@param cols integer
---@param thickness? integer
---@return string[][]
local function outline(name, rows, cols, thickness)
  return layout.symbols({ shape = name, rows = rows, cols = cols, thickness = thickness }, "size")
end

---@param rows integer
---@param cols integer
---@return string[][]
function shape.diamond(rows, cols) return (attempt("diamond", outline, "diamond", rows, cols)) end

---An oval with a hole.
---@param rows integer
---@param cols integer
---@param thickness? integer 2 by default
---@return string[][]
function shape.ring(rows, cols, thickness) return (attempt("ring", outline, "ring", rows, cols, thickness)) end

---A rectangle with a hole.
---@param rows integer
---@param cols integer
---@param thickness? integer 2 by default
---@return string[][]
function shape.frame(rows, cols, thickness) return (attempt("frame", outline, "frame", rows, cols, thickness)) end

---@param list any[]
---@param copy fun(item: any): any
local function reflect(list, copy)
  local length = #list
  for i = 1, length do
    list[length + i] = copy(list[length + 1 - i])
  end
end

---@param part lianlian.Layout
---@param way any
---@return string[][]
local function mirror(part, way)
  local rows = layout.symbols(part, "layout")
  way = check_way(way or "right", "way")
  for _, row in ipairs(way ~= "down" and rows or {}) do
    reflect(row, tostring)
  end
  if way ~= "right" then reflect(rows, plain.copy) end
  return rows
end

---A layout with its reflection added to the right, below, or both.
---@param part lianlian.Layout
---@param way? "right"|"down"|"both" "right" by default
---@return string[][]
function shape.mirror(part, way) return (attempt("mirror", mirror, part, way)) end

---@param rows string[][]
---@return { row: string[], col: integer }[]
local function open_slots(rows)
  local slots = {}
  for _, row in ipairs(rows) do
    for col, symbol in ipairs(row) do
      if symbol == "?" then slots[#slots + 1] = { row = row, col = col } end
    end
  end
  return slots
end

---@param base lianlian.Layout
---@param rng any
---@param counts any
---@return string[][]
local function scatter(base, rng, counts)
  local rows = layout.symbols(base, "layout")
  if type(rng) ~= "userdata" then expect.fail("rng", "the rng that a layout's function is given", rng) end
  counts = expect.section(COUNTS)(counts, "counts")
  local slots = rng:shuffle(open_slots(rows))
  for _, item in ipairs(SCATTERED) do
    local name, symbol = item[1], item[2]
    if (counts[name] or 0) > #slots then refusal.at("counts." .. name, "there are only %d slots left", #slots) end
    for _ = 1, counts[name] or 0 do
      local slot = table.remove(slots)
      slot.row[slot.col] = symbol
    end
  end
  return rows
end

---A layout with some of its slots, drawn at random, turned into walls, stones, empty cells or covered slots.
---@param base lianlian.Layout
---@param rng lianlian.Rng
---@param counts table<string, integer> by `walls`, `stones`, `holes` or a cover's name
---@return string[][]
function shape.scatter(base, rng, counts) return (attempt("scatter", scatter, base, rng, counts)) end

return shape
