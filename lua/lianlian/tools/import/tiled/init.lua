-- A Tiled map as a grid of tile ids, with its custom properties as fields.
local compat = require "lianlian.compat"
local layers = require "lianlian.tools.import.tiled.layers"
local legend = require "lianlian.tools.import.legend"
local limits = require "lianlian.tools.import.limits"
local number = require "lianlian.text.number"
local refusal = require "lianlian.check.refusal"
local tilesets = require "lianlian.tools.import.tiled.tilesets"

local tiled = {}

---@param value any
---@return boolean
function tiled.is_map(value)
  return type(value) == "table" and type(value.layers) == "table" and (value.tilesets or value.tilewidth) ~= nil
end

---Calls `visit(x, y, id)` for each tile, lower layers first.
---@param patches lianlian.Patch[]
---@param visit fun(x: integer, y: integer, id: number)
local function each_tile(patches, visit)
  for _, patch in ipairs(patches) do
    for i, id in ipairs(patch.ids) do
      if id ~= 0 then visit(patch.x + (i - 1) % patch.width, patch.y + math.floor((i - 1) / patch.width), id) end
    end
  end
end

---A finite map keeps its size. An infinite one has none, so it is cropped to its tiles.
---@param map table
---@param patches lianlian.Patch[]
---@param crop boolean
---@return { left: number, top: number, right: number, bottom: number }
local function bounds(map, patches, crop)
  local box = { left = math.huge, top = math.huge, right = -math.huge, bottom = -math.huge }
  local function include(x, y)
    box.left, box.right = math.min(box.left, x), math.max(box.right, x)
    box.top, box.bottom = math.min(box.top, y), math.max(box.bottom, y)
  end
  each_tile(patches, include)
  local width, height = compat.to_integer(map.width), compat.to_integer(map.height)
  local frame = not crop and (width and height and { x = 0, y = 0, width = width, height = height } or patches[1])
  if frame then
    include(frame.x, frame.y)
    include(frame.x + frame.width - 1, frame.y + frame.height - 1)
  end
  if box.left == math.huge then refusal.raise "the map has no tiles" end
  if frame and (box.right - box.left >= frame.width or box.bottom - box.top >= frame.height) then
    refusal.raise "a tile lies outside the map"
  end
  return box
end

---Higher layers replace lower ones, but a cover keeps what is beneath it.
---@param job lianlian.ImportJob
---@param patches lianlian.Patch[]
---@param box table from `bounds`
---@return lianlian.Sheet
local function paint(job, patches, box)
  local rows, cols, grid, covers = box.bottom - box.top + 1.0, box.right - box.left + 1.0, {}, {}
  limits.check_size(rows, cols)
  for r = 1, rows do
    grid[r], covers[r] = {}, {}
    for c = 1, cols do
      grid[r][c] = "0"
    end
  end
  each_tile(patches, function(x, y, id)
    local r, c, word = y - box.top + 1, x - box.left + 1, job.symbol(id)
    local cell = legend.lookup(job.legend, word) or job.format_legend[word]
    covers[r][c] = grid[r][c] ~= "0" and legend.COVERED_SLOTS[cell] or nil
    if not covers[r][c] then grid[r][c] = word end
  end)
  return { grid = grid, covers = covers, fields = {} }
end

local properties_of

---A property's value, or that of an item of a list.
---@param property table
---@return any
local function value_of(property)
  local kind, value = property.type, property.value
  if (kind == "int" or kind == "float") and type(value) == "string" then return number.parse(value) or value end
  if kind == "bool" then return value == true or value == "true" end
  if kind == "class" then return properties_of(value) end
  if kind ~= "list" then return value end
  local items = {}
  for i, item in ipairs(type(value) == "table" and value or {}) do
    items[i] = item
    if type(item) == "table" then items[i] = value_of(item) end
  end
  return items
end

---Custom properties by name. The Lua export, and a class in JSON, have them so already; the rest list them with types.
---@param properties any
---@return table
function properties_of(properties)
  local listed = layers.tables_in(properties)
  local fields = not listed[1] and type(properties) == "table" and properties or {}
  for _, property in ipairs(listed) do
    if type(property.name) == "string" then fields[property.name] = value_of(property) end
  end
  return fields
end

---@param job lianlian.ImportJob
---@param map table
---@return lianlian.Sheet[]
function tiled.read(job, map)
  if map.orientation == "hexagonal" or map.orientation == "staggered" then
    refusal.raise("the map is %s, and a board is a square grid", map.orientation)
  end
  job.format_legend = tilesets.legend(job, map)
  local patches, crop = layers.patches(job, map)
  local sheet = paint(job, patches, bounds(map, patches, crop))
  sheet.fields = properties_of(map.properties)
  return { sheet }
end

return tiled
