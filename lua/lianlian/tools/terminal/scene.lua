-- What there is to draw of a board, and the short film that an action's events make of it.
local plain = require "lianlian.data.plain"

---@class lianlian.terminal.Scene
---@field rows integer
---@field cols integer
---@field tiles table<integer, lianlian.Tile> by id; rows and columns are fractions while a tile moves
---@field walls lianlian.Cell[]
---@field path? lianlian.Cell[]
---@field marks? table<integer, string> a key of themes.MARKED, by id
---@field seconds? number how long it stays, in a film

local scene = {}

local WALL = -1
local PATH_SECONDS, FLASH_SECONDS, FRAME_SECONDS = 0.22, 0.15, 0.03
local MOST_FRAMES = 10

---@param board lianlian.Board
---@return lianlian.terminal.Scene
function scene.of(board)
  local rows, cols = board:size()
  local tiles, walls = {}, {}
  for _, tile in ipairs(board:tiles()) do
    tiles[tile.id] = tile
  end
  for row, cells in ipairs(board:grid()) do
    for col, cell in ipairs(cells) do
      if cell == WALL then walls[#walls + 1] = { row = row, col = col } end
    end
  end
  return { rows = rows, cols = cols, tiles = tiles, walls = walls }
end

---Marks the tiles on both cells of a move.
---@param shown lianlian.terminal.Scene
---@param move integer[] the second cell may be left out
---@param mark string
---@return lianlian.terminal.Scene
function scene.marked(shown, move, mark)
  local marks = plain.merge(shown.marks)
  for id, tile in pairs(shown.tiles) do
    if (tile.row == move[1] and tile.col == move[2]) or (tile.row == move[3] and tile.col == move[4]) then
      marks[id] = mark
    end
  end
  return plain.merge(shown, { marks = marks })
end

---@param shown lianlian.terminal.Scene
---@param path lianlian.Cell[]
---@param mark string
---@return lianlian.terminal.Scene
function scene.linked(shown, path, mark)
  local first, last = path[1], path[#path]
  return plain.merge(scene.marked(shown, { first.row, first.col, last.row, last.col }, mark), { path = path })
end

---@param shown lianlian.terminal.Scene
---@param events table[] all "moved"
---@param share number of the way
---@return lianlian.terminal.Scene
local function moved(shown, events, share)
  local tiles = plain.merge(shown.tiles)
  for _, event in ipairs(events) do
    local tile, to = shown.tiles[event.id], event.to
    local row, col = tile.row + (to.row - tile.row) * share, tile.col + (to.col - tile.col) * share
    tiles[event.id] = plain.merge(tile, share == 1 and to or { row = row, col = col })
  end
  return plain.merge(shown, { tiles = tiles })
end

---What a run of events of one type adds to a film, by `add(frame, seconds)`. Each gives the scene after them.
---@type table<string, fun(shown: lianlian.terminal.Scene, events: table[], add: function): lianlian.terminal.Scene>
local SHOTS = {}

function SHOTS.path(shown, events, add)
  local linked = scene.linked(shown, events[1].path, "matched")
  add(linked, PATH_SECONDS)
  return plain.merge(shown, { marks = linked.marks })
end

function SHOTS.miss(shown, events, add)
  if events[1].reason == "blocked" then add(scene.marked(shown, events[1].move, "missed"), FLASH_SECONDS) end
  return shown
end

function SHOTS.removed(shown, events, add)
  local tiles, marks = plain.merge(shown.tiles), {}
  for _, event in ipairs(events) do
    tiles[event.id] = nil
    if not (shown.marks or {})[event.id] then marks[event.id] = "missed" end
  end
  if next(marks) then add(plain.merge(shown, { marks = marks }), FLASH_SECONDS) end
  return plain.merge(shown, { tiles = tiles })
end

function SHOTS.placed(shown, events, add)
  local tiles, marks = plain.merge(shown.tiles), {}
  for _, event in ipairs(events) do
    tiles[event.id], marks[event.id] = plain.merge(event, event.at), "matched"
  end
  add(plain.merge(shown, { tiles = tiles, marks = marks }), FLASH_SECONDS)
  return plain.merge(shown, { tiles = tiles })
end

function SHOTS.moved(shown, events, add)
  local farthest = 0
  for _, event in ipairs(events) do
    farthest = math.max(farthest, math.abs(event.to.row - event.from.row), math.abs(event.to.col - event.from.col))
  end
  local frames = math.min(MOST_FRAMES, 2 + 2 * farthest)
  for frame = 1, frames - 1 do
    add(moved(shown, events, (frame / frames) ^ 1.5), FRAME_SECONDS)
  end
  return moved(shown, events, 1)
end

---The scenes between a board and the one after these events. Undo and redo happen at once.
---@param shown lianlian.terminal.Scene
---@param events table[]
---@return lianlian.terminal.Scene[]
function scene.film(shown, events)
  local film, run = {}, {}
  local function add(frame, seconds) film[#film + 1] = plain.merge(frame, { seconds = seconds }) end
  for i, event in ipairs(events) do
    if event.type == "undone" or event.type == "redone" or event.type == "restarted" then return {} end
    run[#run + 1] = event
    if (events[i + 1] or {}).type ~= event.type then
      shown, run = SHOTS[event.type] and SHOTS[event.type](shown, run, add) or shown, {}
    end
  end
  return film
end

return scene
