-- Reads a .tmx file into the tables that Tiled's JSON and Lua exports hold, so that one reader serves all three.
local limits = require "lianlian.import.limits"
local number = require "lianlian.util.number"
local optional = require "lianlian.util.optional"
local refusal = require "lianlian.util.refusal"
local suggest = require "lianlian.util.suggest"

local xml = {}

local NUMBERS = { width = true, height = true, x = true, y = true, firstgid = true, id = true }
local LISTS = { layer = "layers", group = "layers", chunk = "chunks", tileset = "tilesets", property = "properties" }
local MOST_ELEMENTS = 200000

---@param name string
---@param attributes table
---@return table
local function new_node(name, attributes)
  local node = { element = name, pieces = {} }
  for _, key in ipairs(attributes) do
    if node[key] == nil then node[key] = NUMBERS[key] and number.parse(attributes[key]) or attributes[key] end
  end
  node.layers, node.chunks, node.tilesets, node.properties, node.tiles, node.ids = nil, nil, nil, nil, nil, nil
  if name == "layer" then node.type = "tilelayer" end
  return node
end

---@param node table
---@param key string
---@param item any
local function append(node, key, item)
  node[key] = node[key] or {}
  table.insert(node[key], item)
end

---Hands a finished element to its parent.
---@param node table
---@param parent table
local function attach(node, parent)
  local name, content = node.element, table.concat(node.pieces)
  if name == "property" then node.value = node.value or content end
  if name == "chunk" or name == "data" then node.data = node.ids or content end
  if name == "data" then
    parent.data, parent.chunks, parent.encoding, parent.compression =
      node.data, node.chunks, node.encoding, node.compression
  elseif name == "properties" then
    parent.properties = node.properties
  elseif LISTS[name] or name == "tile" then
    append(parent, LISTS[name] or "tiles", node)
  end
end

---@param stack table[] the open elements, under a root that is none
---@return table callbacks
local function handlers(stack)
  local elements, ignored = 0, { element = "", pieces = {} }
  return {
    StartElement = function(_, name, attributes)
      local parent = stack[#stack]
      limits.check_depth(#stack)
      if name == "tile" and (parent.element == "data" or parent.element == "chunk") then
        append(parent, "ids", attributes.gid or 0)
        stack[#stack + 1] = ignored
        return
      end
      elements = elements + 1
      if elements > MOST_ELEMENTS then refusal.raise("it has more than the limit of %d elements", MOST_ELEMENTS) end
      stack[#stack + 1] = new_node(name, attributes)
      stack[1].root = stack[1].root or stack[2]
    end,
    CharacterData = function(_, piece) table.insert(stack[#stack].pieces, piece) end,
    EndElement = function()
      local node = table.remove(stack)
      if node ~= ignored then attach(node, stack[#stack]) end
    end,
  }
end

---@param source string UTF-8, whatever its declaration says
---@return table map
function xml.read(source)
  local lxp = refusal.check(optional.library("lxp", "reading .tmx"))
  -- Tiled writes no entities, and they can expand a small file without bound.
  if source:find("<!ENTITY", 1, true) then refusal.raise "XML entities are not supported" end
  local stack = { { element = "", pieces = {} } }
  local parser = lxp.new(handlers(stack))
  local parsed, message, line = parser:parse((source:gsub("^(%s*)<%?xml[^>\n]*>", "%1")))
  if parsed then
    parsed, message, line = parser:parse()
  end
  if not parsed then refusal.raise("line %d: not valid XML: %s", line or 1, tostring(message)) end
  local root = stack[1].root
  if root.element ~= "map" then refusal.raise("it is not a Tiled map: its root is %s", suggest.show(root.element)) end
  return root
end

return xml
