-- One level's record, from JSON, Lua, XML or a row of a table: which of its fields is the grid.
-- A record with a size and no grid is a full rectangle, so whatever might be a grid is read as one, or refused.
local arrays = require "lianlian.tools.import.arrays"
local limits = require "lianlian.tools.import.limits"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local size = require "lianlian.tools.import.size"
local suggest = require "lianlian.check.suggest"
local text = require "lianlian.text"

local record = {}

local SEARCH_DEPTH, FEWEST_CELLS = 3, 4
local GRID_NAMES = { board = true, cells = true, grid = true, layout = true, map = true, matrix = true }
local LABELS = { name = true, title = true, description = true, id = true, uuid = true, guid = true }
local NO_GRID = "none"

local is_branch, is_flat = arrays.is_branch, arrays.is_flat

---@param value any
---@return boolean
function record.is_record(value) return is_branch(value) and value[1] == nil and next(value) ~= nil end

---Whether a field that nobody named is surely a grid, rather than a list of tags, a description or star scores.
---@param value any
---@param owner table
---@return boolean
function record.is_likely_grid(value, owner)
  local rows, cols = size.of(owner)
  if is_flat(value) and cols and #value == cols * (rows or math.max(2, math.floor(#value / cols))) then return true end
  if type(value) == "string" then value = text.lines(text.trim(value)) end
  if not is_branch(value) or type(value[1]) ~= "string" then return is_branch(value) and is_flat(value[1]) end
  local width = #text.characters(text.trim(value[1]))
  for _, row in ipairs(value) do
    if type(row) ~= "string" or row:find "%l%l%l%l" or #text.characters(text.trim(row)) ~= width then return false end
  end
  return #value > 1 and width > 1
end

---The paths of the fields that pass a test, in a record and the records within it.
---@param owner table
---@param test fun(value: any, owner: table, key: any): boolean
---@param thorough? boolean at any depth, and in lists too
---@param depth? integer
---@return string[]
function record.search(owner, test, thorough, depth)
  local paths, deepest = {}, thorough and limits.DEPTH or SEARCH_DEPTH
  for key, value in plain.pairs(owner) do
    local is_named = type(key) == "string" or thorough and type(key) == "number"
    local has_fields = record.is_record(value) or thorough and is_branch(value) and record.is_record(value[1])
    if is_named and test(value, owner, key) then
      paths[#paths + 1] = tostring(key)
    elseif is_named and has_fields and (depth or 1) < deepest then
      for _, path in ipairs(record.search(value, test, thorough, (depth or 1) + 1)) do
        paths[#paths + 1] = key .. "." .. path
      end
    end
  end
  return paths
end

---Follows a path such as "board.cells" or "layers.2".
---@param owner table
---@param path string
---@return any value
---@return table owner the last table on the way
---@return any key
function record.follow(owner, path)
  local head, rest = path:match "^([^.]*)%.(.*)$"
  if owner[path] ~= nil or not head then
    head, rest = path, nil
  end
  local key = owner[head] == nil and number.parse_integer(head) or head
  if rest and is_branch(owner[key]) then return record.follow(owner[key], rest) end
  if rest then return nil, owner, key end
  return owner[key], owner, key
end

---@param list any[]
---@return integer
local function count_distinct(list)
  local seen, distinct = {}, 0
  for _, item in ipairs(list) do
    if item == item and not seen[item] then
      seen[item], distinct = true, distinct + 1
    end
  end
  return distinct
end

---Roughly the cells of some lines of text; none for prose or a date.
---@param lines any[]
---@return string[]
local function drawn_cells(lines)
  local found = {}
  for _, line in ipairs(lines) do
    if type(line) ~= "string" or line:find "%l%l%l%l" or line:find "^%d+[-/:]%d+[-/:]%d+" then return {} end
    for cell in line:gmatch(line:find "%S[ \t,]+%S" and "[^%s,]+" or "[!-~\194-\244][\128-\191]*") do
      found[#found + 1] = cell
    end
  end
  return found
end

---Whether there are about enough cells for the board, and they repeat as a grid's do and a list of scores does not.
---@param list any[]
---@param area number
---@return boolean
local function fills(list, area)
  return #list >= math.max(FEWEST_CELLS, area / 2) and count_distinct(list) <= math.min(#list / 2 + 1, #list - 1)
end

---@param value any
---@param area number
---@return boolean
local function has_cells_for(value, area)
  if type(value) == "string" then return fills(drawn_cells { value }, area) end
  return is_flat(value) and (fills(value, area) or fills(drawn_cells(value), area))
end

---Whether this gives cells or rows one by one: as records, or each under a key.
---@param value any
---@param key any
---@param rows? integer
---@param area number
---@return boolean
local function is_spelt_out(value, key, rows, area)
  if not is_branch(value) then return false end
  local keys = plain.keys(value)
  local first = value[keys[1] or 1]
  if not record.is_record(first) then
    return record.is_record(value) and #keys == rows and tostring(keys[1]):find "%d$" ~= nil and type(first) ~= "number"
  end
  local is_placed = first.x and first.y or first.row and (first.col or first.column) or first.r and first.c
  local is_rows = #keys == rows and (first.text or tostring(key):lower():find "row")
  return (is_placed or is_rows or #keys >= math.max(FEWEST_CELLS, area / 2)) and true or false
end

---Whether a field is named as grids are, and holds what one could.
---@param value any
---@param key any
---@param area number
---@return boolean
local function is_named_grid(value, key, area)
  local is_drawn = type(value) == "string" and value:find "%S" and (not value:find "%a" or value:find "%S%s*\n%s*%S")
  if key == "text" then return is_drawn and true or false end
  local is_list = is_branch(value) and value[1] ~= nil and not record.is_record(value[1])
  local has_digits = type(value) == "number" and #number.format(value) == area and area >= FEWEST_CELLS
  return GRID_NAMES[tostring(key):lower()] and (is_drawn or is_list or has_digits) and true or false
end

---@param job lianlian.ImportJob
---@param item table
---@return string? path
local function grid_path(job, item)
  local rows, cols = size.of(item)
  local area = rows and rows * cols or 2 * (job.options.width or cols or math.huge)
  local function is_grid(value, owner, key)
    return record.is_likely_grid(value, owner) or not LABELS[tostring(key):lower()] and has_cells_for(value, area)
  end
  local function may_be_grid(value, owner, key)
    local nearly_fits = is_flat(value) and area > 2 * FEWEST_CELLS and math.abs(#value - area) <= 2
    return is_grid(value, owner, key)
      or nearly_fits
      or is_named_grid(value, key, area)
      or is_spelt_out(value, key, rows, area)
  end
  local paths = record.search(item, is_grid)
  if not paths[1] then paths = record.search(item, may_be_grid, true) end
  local list = paths[2] and paths[2]:match "^(.-)%.%d+%."
  local advice = list and (", or --list %s makes a level of each"):format(list) or ""
  if paths[2] then refusal.raise("it has several grids; --field picks one of %s%s", suggest.list(paths), advice) end
  return paths[1]
end

---@param job lianlian.ImportJob
---@param item table
---@param path string
---@return lianlian.Sheet
local function read_field(job, item, path)
  local value, owner, key = record.follow(item, path)
  if value == nil then refusal.raise("--field: " .. suggest.unknown(tostring(key), plain.keys(owner), "field")) end
  if record.is_record(is_branch(value) and value[1]) then
    refusal.at(path, "it lists cells or rows as records; a mapper (--map) can make the layout from them")
  end
  local rows, cols = size.of(select(2, size.of(owner)) and owner or item)
  local grid = refusal.within(path, arrays.grid, job, value, rows, cols)
  local is_asked_for = job.field or job.options.width or job.options.margin
  if rows and not is_asked_for and (#grid ~= rows or #grid[1] ~= cols) then
    local misfit = "its %d rows of %d are not the %.0f rows of %.0f beside it; --field %s takes it as it is"
    refusal.at(path, misfit, #grid, #grid[1], rows, cols, path)
  end
  return { grid = grid, fields = item, owner = owner, key = key }
end

---@param job lianlian.ImportJob
---@param item any
---@return lianlian.Sheet
function record.read(job, item)
  if not record.is_record(item) then return { grid = arrays.grid(job, item), fields = {} } end
  job.used.field = true
  if job.field == NO_GRID and item[NO_GRID] == nil then return { fields = item } end
  if job.field then return read_field(job, item, job.field) end
  local path = grid_path(job, item)
  if not path then return { fields = item } end
  local sheet, misfit = refusal.catch(read_field, job, item, path)
  if sheet then return sheet end
  local has_size = size.of(item) ~= nil
  return { fields = item, misfit = misfit .. (has_size and " (if it is no grid, --field none says so)" or "") }
end

return record
