-- A grid of symbols from a value of a JSON or Lua file: rows of values, lines of text, one text, or one flat list.
local grids = require "lianlian.tools.import.text"
local json = require "lianlian.data.json"
local limits = require "lianlian.tools.import.limits"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local suggest = require "lianlian.check.suggest"
local text = require "lianlian.text"

local arrays = {}

---@param value any
---@return boolean
local function is_branch(value) return type(value) == "table" and value ~= json.null end

---@param value any
---@return boolean
local function is_flat(value) return is_branch(value) and value[1] ~= nil and not is_branch(value[1]) end

arrays.is_branch, arrays.is_flat = is_branch, is_flat

---A flat list as rows: of --width, or else of the size that its record states.
---@param job lianlian.ImportJob
---@param values any[]
---@param rows? integer
---@param cols? integer
---@return any[][]
function arrays.fold(job, values, rows, cols)
  local width, folded = job.options.width or cols, {}
  if not width then refusal.raise("its %d cells are in one flat list; --width says how many make a row", #values) end
  if rows and not job.options.width and #values ~= rows * width then
    refusal.raise("its %d cells are not %.0f rows of %.0f; --width says how many make a row", #values, rows, width)
  end
  if #values % width ~= 0 then refusal.raise("its %d cells do not make rows of %.0f", #values, width) end
  for i, value in ipairs(values) do
    local r = math.ceil(i / width)
    folded[r] = folded[r] or {}
    table.insert(folded[r], value)
  end
  return folded
end

---@param job lianlian.ImportJob
---@param row any
---@param r integer
---@return string[]
local function read_row(job, row, r)
  if not is_branch(row) or not plain.is_list(row) then refusal.raise("row %d is not a list of cells", r) end
  local symbols = {}
  for c, value in ipairs(row) do
    if is_branch(value) then
      refusal.raise("row %d, column %d: %s", r, c, suggest.expected("a number or text", value))
    end
    symbols[c] = job.symbol(value)
  end
  return symbols
end

---Whether each of these strings is a cell, and not a row.
---@param list any[]
---@param rows? integer
---@param width? integer
---@return boolean
local function is_cell_list(list, rows, width)
  if not width then return false end
  if rows and #list == rows * width then return width > 1 end
  for _, item in ipairs(list) do
    local is_cell = type(item) ~= "string" or #text.characters(item) < width or item:find "^%a%l%l%l+$"
    if is_cell then return #list ~= rows and #list >= width end
  end
  return #list ~= rows and #list % width == 0 and not list[1]:find "[%d%p]"
end

---@param job lianlian.ImportJob
---@param value any
---@param rows? integer as its record states
---@param cols? integer
---@return lianlian.SymbolGrid
function arrays.grid(job, value, rows, cols)
  local width, is_text = job.options.width or cols, type(value) == "string" or type(value) == "number"
  if is_text then value = text.lines(type(value) == "number" and number.format(value) or value) end
  if not is_branch(value) or value[1] == nil then refusal.raise(suggest.expected("a grid", value)) end
  if is_text or type(value[1]) == "string" and not is_cell_list(value, rows, width) then
    for r, row in ipairs(value) do
      if type(row) ~= "string" then refusal.raise("row %d: %s", r, suggest.expected("text, like row 1", row)) end
    end
    value, is_text = grids.lines(job, value), true
    if #value == 1 and width then value = arrays.fold(job, value[1], rows, cols) end
  elseif is_flat(value) then
    value = arrays.fold(job, value, rows, cols)
  end
  local grid = {}
  for r, row in ipairs(value) do
    grid[r] = is_text and row or read_row(job, row, r)
    grid[r].line = nil
    if #grid[r] ~= #grid[1] then refusal.raise("row %d has %d cells, but row 1 has %d", r, #grid[r], #grid[1]) end
    limits.check_size(r, #grid[r])
  end
  limits.spend(job, #grid, #(grid[1] or {}))
  return grid
end

return arrays
