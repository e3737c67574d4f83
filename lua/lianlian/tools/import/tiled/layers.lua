-- A Tiled map's layers: which are meant, and their tiles as patches at their places on the map.
local compat = require "lianlian.compat"
local encodings = require "lianlian.tools.import.tiled.encodings"
local limits = require "lianlian.tools.import.limits"
local number = require "lianlian.text.number"
local refusal = require "lianlian.check.refusal"
local suggest = require "lianlian.check.suggest"

local layers = {}

---A rectangle of tile ids at its place on the map.
---@alias lianlian.Patch { x: integer, y: integer, width: integer, height: integer, ids: number[] }

---@class lianlian.Layer
---@field content table
---@field name string
---@field path string with its groups, as in "Easy/board"
---@field x number pixels by which it and its groups are shifted
---@field y number

---The tables in a list, which a damaged file may lack.
---@param list any
---@return table[]
function layers.tables_in(list)
  local found = {}
  for _, item in ipairs(type(list) == "table" and list or {}) do
    if type(item) == "table" then found[#found + 1] = item end
  end
  return found
end

local tables_in = layers.tables_in

---@param value any
---@return number
local function pixels(value) return type(value) == "number" and math.abs(value) < 2 ^ 31 and value or 0 end

---@param group lianlian.Layer
---@param found { tilelayer: lianlian.Layer[], objectgroup: lianlian.Layer[] } each bottom first
---@return table
local function gather(group, found)
  for _, content in ipairs(tables_in(group.content.layers)) do
    local name = type(content.name) == "string" and content.name or tostring(#found.tilelayer + 1)
    local layer = { content = content, name = name, path = group.path == "" and name or group.path .. "/" .. name }
    layer.x, layer.y = group.x + pixels(content.offsetx), group.y + pixels(content.offsety)
    if found[content.type or ""] then table.insert(found[content.type], layer) end
    gather(layer, found)
  end
  return found
end

---What to call each layer: its name, or its path if another has that name too.
---@param list lianlian.Layer[]
---@return string[]
local function names_of(list)
  local names, counts = {}, {}
  for _, layer in ipairs(list) do
    counts[layer.name] = (counts[layer.name] or 0) + 1
  end
  for i, layer in ipairs(list) do
    names[i] = counts[layer.name] > 1 and layer.path or layer.name
  end
  return names
end

---@param list lianlian.Layer[]
---@param wanted string a path, a name or a number
---@return lianlian.Layer
local function find(list, wanted)
  for _, key in ipairs { "path", "name" } do
    local named = {}
    for _, layer in ipairs(list) do
      named[#named + 1] = layer[key] == wanted and layer or nil
    end
    local choices = key == "path" and "its number" or suggest.list(names_of(named))
    if named[2] then refusal.at("--layer", "%d layers are named %s; give %s", #named, suggest.show(wanted), choices) end
    if named[1] then return named[1] end
  end
  return list[number.parse_integer(wanted) or 0]
    or refusal.at("--layer", suggest.unknown(wanted, names_of(list), "layer"))
end

---@param job lianlian.ImportJob
---@param layer lianlian.Layer
local function note_tile_objects(job, layer)
  for _, object in ipairs(tables_in(layer.content.objects)) do
    if object.gid then
      job.note(
        ("the tile objects of layer %s are left out; paint them on a tile layer"):format(suggest.show(layer.path))
      )
    end
  end
end

---@param job lianlian.ImportJob
---@param map table
---@return lianlian.Layer[]
local function pick(job, map)
  local found = gather({ content = map, name = "", path = "", x = 0, y = 0 }, { tilelayer = {}, objectgroup = {} })
  local wanted, picked = job.options.layers or {}, {}
  if #wanted == 0 and #found.tilelayer ~= 1 then
    local several = "the map has several tile layers; --layer picks %s, and may be repeated"
    refusal.raise(
      found.tilelayer[1] and several:format(suggest.list(names_of(found.tilelayer))) or "the map has no tile layer"
    )
  end
  for i, name in ipairs(wanted) do
    picked[i] = find(found.tilelayer, name)
  end
  for _, layer in ipairs(found.objectgroup) do
    note_tile_objects(job, layer)
  end
  job.used.layers = true
  return picked[1] and picked or found.tilelayer
end

---@param job lianlian.ImportJob
---@param part table a layer or a chunk
---@param layer table
---@return lianlian.Patch
local function read_patch(job, part, layer)
  local patch = {}
  for _, key in ipairs { "x", "y", "width", "height" } do
    patch[key] = compat.to_integer(part[key] or (#key == 1 and 0))
    if not patch[key] then refusal.raise("%s: %s", key, suggest.expected("a whole number", part[key])) end
  end
  limits.spend(job, patch.height, patch.width)
  patch.ids = encodings.decode(part.data, layer, patch.width * patch.height)
  return patch
end

---@param job lianlian.ImportJob
---@param distance number in pixels
---@param side any of a cell
---@return integer
local function in_cells(job, distance, side)
  if distance == 0 then return 0 end
  if pixels(side) < 1 then refusal.raise "it is shifted, and the map gives no size of a tile" end
  if distance % side ~= 0 then job.note "a layer is shifted by part of a cell, and goes to the nearest" end
  return math.floor(distance / side + 0.5)
end

---@param job lianlian.ImportJob
---@param map table
---@param layer lianlian.Layer
---@return lianlian.Patch[]
local function read_layer(job, map, layer)
  local content, patches = layer.content, {}
  local is_bare = layers.is_infinite(map)
    and (content.data == nil or type(content.data) == "string" and not content.data:find "%S")
  for i, part in ipairs((content.chunks or is_bare) and tables_in(content.chunks) or { content }) do
    patches[i] = read_patch(job, part, content)
  end
  return patches
end

---@param map table
---@return boolean
function layers.is_infinite(map) return map.infinite == true or map.infinite == "1" end

---The patches of the layers that are meant, bottom first. Shifts count from the first layer's.
---@param job lianlian.ImportJob
---@param map table
---@return lianlian.Patch[] patches
---@return boolean chunked
function layers.patches(job, map)
  local patches, picked, chunked = {}, pick(job, map), layers.is_infinite(map)
  for _, layer in ipairs(picked) do
    chunked = chunked or layer.content.chunks ~= nil
    refusal.within("layer " .. suggest.show(layer.path), function()
      local x, y =
        in_cells(job, layer.x - picked[1].x, map.tilewidth), in_cells(job, layer.y - picked[1].y, map.tileheight)
      for _, patch in ipairs(read_layer(job, map, layer)) do
        patch.x, patch.y, patches[#patches + 1] = patch.x + x, patch.y + y, patch
      end
    end)
  end
  return patches, chunked
end

return layers
