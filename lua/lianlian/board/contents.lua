-- What boards, grids, tiles and events hold beside their kinds: covers, walls and waiting tiles.
local cells = require "lianlian.board.cells"
local core = require "lianlian.core"
local plain = require "lianlian.data.plain"

local contents = {}

---The cover that a tile or an event has.
---@param tile table
---@return lianlian.Cover?
function contents.cover_of(tile)
  for _, cover in ipairs(cells.LAYERS) do
    if tile[cover.state] then return cells.COVERS[cover.mark:rep(tile.marks or 1)] end
  end
end

---The kinds of a board's tiles, in play and then waiting.
---@param board lianlian.Board
---@return integer[]
function contents.kinds(board)
  local kinds = {}
  for _, tile in ipairs(board:tiles()) do
    kinds[#kinds + 1] = tile.kind > 0 and tile.kind or nil
  end
  for _, waiting in ipairs(board:waiting()) do
    for _, kind in ipairs(waiting.kinds) do
      kinds[#kinds + 1] = kind
    end
  end
  return kinds
end

---@param board lianlian.Board
---@return lianlian.Cell[]
function contents.walls(board)
  local walls = {}
  for row, values in ipairs(board:grid()) do
    for col, value in ipairs(values) do
      if value == core.WALL then walls[#walls + 1] = { row = row, col = col } end
    end
  end
  return walls
end

---An event that brings a tile onto the board, cover and all.
---@param event_type string
---@param tile lianlian.Tile
---@return table
function contents.tile_event(event_type, tile)
  local event = plain.merge(tile, { type = event_type, at = { row = tile.row, col = tile.col } })
  event.row, event.col = nil, nil
  return event
end

---The cover that a grid's layers put on a cell, or nil and what is wrong with them. Other values than coats in `ice`
---mean none, since stored levels may have them.
---@param grid table
---@param row integer
---@param col integer
---@return lianlian.Cover? cover
---@return string? problem
function contents.cover_at(grid, row, col)
  local found
  for _, layer in ipairs(cells.LAYERS) do
    local rows = grid[layer.name]
    local marks = type(rows) == "table" and type(rows[row]) == "table" and rows[row][col] or 0
    local cover = type(marks) == "number"
      and marks >= 1
      and marks < 10
      and marks % 1 == 0
      and cells.COVERS[layer.mark:rep(marks)]
    if cover and found then return nil, ("a tile cannot be both %s and %s"):format(found.state, cover.state) end
    if not cover and marks ~= 0 and layer.name ~= "ice" then
      return nil, layer.name .. " has a value that is no cover"
    end
    found = cover or found
  end
  return found
end

---A grid of cells that each mean something, with a layer for every cover that is used, and any tiles that wait.
---@generic T
---@param rows T[][]
---@param read fun(cell: T): integer, lianlian.Cover?, { form: string, kinds: integer[] }?
---@return lianlian.Grid
function contents.grid(rows, read)
  local grid, covered = {}, {}
  for r, row in ipairs(rows) do
    grid[r] = {}
    for c = 1, #row do
      local value, cover, waiting = read(row[c])
      grid[r][c] = value
      if cover then covered[#covered + 1] = { cover, r, c } end
      if waiting then
        grid.waiting = grid.waiting or {}
        table.insert(grid.waiting, plain.merge(waiting, { row = r, col = c }))
      end
    end
  end
  for _, at in ipairs(covered) do
    local name = at[1].name
    grid[name] = grid[name] or contents.grid(rows, function() return 0 end)
    grid[name][at[2]][at[3]] = at[1].marks
  end
  return grid
end

return contents
