-- A board for the reference. `cells[place]` is false where a path may pass, a thing { kind, id, cover } where
-- something stands, and nil beyond the edge. A cover is its mark. `waiting[place]` is a list of things with a `form`.
-- Things and those lists are never changed, so positions share them.
local core = require "lianlian.core"

local Position = {}
Position.__index = Position

local WALL, STONE = -1, -2
Position.WALL, Position.STONE = WALL, STONE

local COVERS = {
  { sign = "*", layer = "ice", state = "frozen" },
  { sign = "&", layer = "locks", state = "locked" },
  { sign = "~", layer = "hidden", state = "hidden" },
}
for _, cover in ipairs { COVERS[1], COVERS[2], COVERS[3] } do
  COVERS[cover.sign] = cover
end
Position.COVERS = COVERS

-- The mark of the cover that a tile or an event has.
function Position.cover_of(tile)
  for _, cover in ipairs(COVERS) do
    if tile[cover.state] then return cover.sign:rep(tile.marks or 1) end
  end
end

function Position.state_of(thing) return thing.cover and COVERS[thing.cover:sub(1, 1)].state end

local function cover_in(grid, row, col)
  for _, cover in ipairs(COVERS) do
    local marks = grid[cover.layer] and grid[cover.layer][row][col] or 0
    if marks > 0 then return cover.sign:rep(marks) end
  end
end

local DEFAULTS = { border = "open", turns = 2, gravity = "none", ice = "pinned", neighbours = true, slides = false }

local function with_defaults(rules)
  local full = {}
  for key, value in pairs(DEFAULTS) do
    full[key] = value
  end
  for key, value in pairs(rules or {}) do
    full[key] = value
  end
  return full
end

local function open_ring(position)
  for row = 0, position.rows + 1 do
    for col = 0, position.cols + 1 do
      position.cells[position:place(row, col)] = false
    end
  end
end

-- Tiles and stones get ids in reading order. Only the engine's own spelling of rules is understood.
function Position.new(grid, rules)
  local self =
    setmetatable({ rows = #grid, cols = #grid[1], rules = with_defaults(rules), cells = {}, waiting = {} }, Position)
  self.stride = self.cols + 3 -- the ring, and a column of nil that stops a line from wrapping
  if self.rules.border == "open" then open_ring(self) end
  local id = 0
  for row, line in ipairs(grid) do
    for col, kind in ipairs(line) do
      local thing = kind ~= 0 and { kind = kind, cover = cover_in(grid, row, col) }
      if thing and kind ~= WALL then
        id = id + 1
        thing.id = id
      end
      self.cells[self:place(row, col)] = thing
    end
  end
  for _, given in ipairs(grid.waiting or {}) do
    local list = { form = given.form }
    for depth, kind in ipairs(given.kinds) do
      id = id + 1
      list[depth] = { kind = kind, id = id }
    end
    self.waiting[self:place(given.row, given.col)] = list
  end
  return self
end

-- A board tells the id of a waiting tile only when it comes into play, so they are dug out of a copy.
local function learn_waiting_ids(self, board)
  for _, place in ipairs(self:waiting_places()) do
    local copy, row, col = core.board(board), self:row_col(place)
    for _, thing in ipairs(self.waiting[place]) do
      copy:set(row, col, 0)
      for _, event in ipairs(copy:take {}) do
        if event.type == "placed" and self:place(event.at.row, event.at.col) == place then thing.id = event.id end
      end
    end
  end
end

-- The position that an engine's board shows, with the board's ids.
function Position.of(board)
  local self = Position.new(board:grid(), board:rules())
  for _, tile in ipairs(board:tiles()) do
    self:at(tile.row, tile.col).id = tile.id
  end
  learn_waiting_ids(self, board)
  return self
end

function Position:copy()
  local cells = {}
  for place, thing in pairs(self.cells) do
    cells[place] = thing
  end
  local copy =
    { rows = self.rows, cols = self.cols, stride = self.stride, rules = self.rules, cells = cells, waiting = {} }
  for place, list in pairs(self.waiting) do
    copy.waiting[place] = list
  end
  return setmetatable(copy, Position)
end

function Position:place(row, col) return row * self.stride + col end

function Position:row_col(place) return math.floor(place / self.stride), place % self.stride end

function Position:inside(row, col) return row >= 1 and row <= self.rows and col >= 1 and col <= self.cols end

function Position:at(row, col) return self.cells[self:place(row, col)] end

function Position:put(row, col, thing) self.cells[self:place(row, col)] = thing end

-- The places that tiles wait behind, in reading order.
function Position:waiting_places()
  local places = {}
  for place in pairs(self.waiting) do
    places[#places + 1] = place
  end
  table.sort(places)
  return places
end

-- Takes a tile out from behind a place, and gives it.
function Position:pull(place, depth)
  local list, rest = self.waiting[place], { form = self.waiting[place].form }
  for i, thing in ipairs(list) do
    rest[#rest + 1] = i ~= depth and thing or nil
  end
  self.waiting[place] = rest[1] and rest or nil
  return list[depth]
end

-- Whether gravity, slides and belts can move the thing on a place.
function Position:is_loose(place)
  local thing, list = self.cells[place], self.waiting[place]
  local is_pinned = Position.state_of(thing) == "frozen" and self.rules.ice == "pinned"
  return thing.kind ~= WALL and not is_pinned and not (list and list.form == "pile")
end

-- Tiles and stones in reading order, as board:tiles() gives them.
function Position:tiles()
  local tiles = {}
  for row = 1, self.rows do
    for col = 1, self.cols do
      local thing = self:at(row, col)
      if thing and thing.kind ~= WALL then
        local tile = { id = thing.id, row = row, col = col, kind = thing.kind }
        if thing.cover then
          tile[Position.state_of(thing)], tile.marks = true, #thing.cover > 1 and #thing.cover or nil
        end
        tiles[#tiles + 1] = tile
      end
    end
  end
  return tiles
end

function Position:count()
  local count = 0
  for _, thing in pairs(self.cells) do
    if thing and thing.kind > 0 then count = count + 1 end
  end
  for _, list in pairs(self.waiting) do
    count = count + #list
  end
  return count
end

local function layer_of(self, value_of)
  local layer, is_used = {}, false
  for row = 1, self.rows do
    layer[row] = {}
    for col = 1, self.cols do
      layer[row][col] = self:at(row, col) and value_of(self:at(row, col)) or 0
      is_used = is_used or layer[row][col] ~= 0
    end
  end
  return layer, is_used
end

local function kinds_of(list)
  local kinds = {}
  for depth, thing in ipairs(list) do
    kinds[depth] = thing.kind
  end
  return kinds
end

function Position:grid()
  local grid = layer_of(self, function(thing) return thing.kind end)
  for _, cover in ipairs(COVERS) do
    local layer, is_used = layer_of(
      self,
      function(thing) return Position.state_of(thing) == cover.state and #thing.cover end
    )
    grid[cover.layer] = is_used and layer or nil
  end
  for i, place in ipairs(self:waiting_places()) do
    local row, col = self:row_col(place)
    grid.waiting = grid.waiting or {}
    grid.waiting[i] = { row = row, col = col, form = self.waiting[place].form, kinds = kinds_of(self.waiting[place]) }
  end
  return grid
end

local SYMBOLS, JOINS = { [WALL] = "#", [STONE] = "@" }, { pile = "/", queue = "<" }

-- Board text, which also serves as a key: ids do not show in it.
function Position:text()
  local words = {}
  for row = 1, self.rows do
    for col = 1, self.cols do
      local thing, list = self:at(row, col), self.waiting[self:place(row, col)]
      words[#words + 1] = not thing and "." or SYMBOLS[thing.kind] or (thing.cover or "") .. thing.kind
      if list then words[#words + 1] = JOINS[list.form] .. table.concat(kinds_of(list), JOINS[list.form]) end
      words[#words + 1] = col < self.cols and " " or "\n"
    end
  end
  return table.concat(words)
end

return Position
