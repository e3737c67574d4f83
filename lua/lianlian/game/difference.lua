-- The events that turn one board into another, for undo, redo and restart. Tiles are told apart by id.
local plain = require "lianlian.util.plain"

local WALL = -1

---@param tile lianlian.Tile
---@return lianlian.Cell
local function place(tile) return { row = tile.row, col = tile.col } end

---@param tiles lianlian.Tile[]
---@return table<integer, lianlian.Tile>
local function by_id(tiles)
  local found = {}
  for _, tile in ipairs(tiles) do
    found[tile.id] = tile
  end
  return found
end

---@param events table[]
---@param before lianlian.Grid
---@param after lianlian.Grid
local function add_walls(events, before, after)
  for row, cells in ipairs(after) do
    for col, cell in ipairs(cells) do
      if (cell == WALL) ~= (before[row][col] == WALL) then
        events[#events + 1] = { type = "cell", at = { row = row, col = col }, cell = cell == WALL and WALL or 0 }
      end
    end
  end
end

---@param events table[]
---@param old? lianlian.Tile
---@param tile lianlian.Tile
---@param cause string
local function add_tile(events, old, tile, cause)
  local id, frozen = tile.id, tile.frozen or nil
  if not old then
    events[#events + 1] = { type = "restored", id = id, kind = tile.kind, at = place(tile), frozen = frozen }
    return
  end
  if old.row ~= tile.row or old.col ~= tile.col then
    events[#events + 1] = { type = "moved", id = id, from = place(old), to = place(tile), cause = cause }
  end
  if (old.frozen or nil) ~= frozen then
    events[#events + 1] = { type = frozen and "frozen" or "thawed", id = id, at = place(tile) }
  end
end

---@param before lianlian.Board
---@param after lianlian.Board
---@param cause "undo"|"redo"|"restart"
---@return table[]
local function difference(before, after, cause)
  local events, old_tiles, new_tiles = {}, before:tiles(), after:tiles()
  local old, new = by_id(old_tiles), by_id(new_tiles)
  for _, tile in ipairs(old_tiles) do
    if not new[tile.id] then
      events[#events + 1] = { type = "removed", id = tile.id, kind = tile.kind, at = place(tile) }
    end
  end
  add_walls(events, before:grid(), after:grid())
  for _, tile in ipairs(new_tiles) do
    add_tile(events, old[tile.id], tile, cause)
  end
  if not plain.equal(before:rules(), after:rules()) then
    events[#events + 1] = { type = "rules", rules = after:rules() }
  end
  return events
end

return difference
