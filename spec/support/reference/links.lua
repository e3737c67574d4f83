-- Which moves are legal, found by walking cell by cell.
local Position = require "spec.support.reference.position"

local links = {}

local function list_with(lists, kind)
  for _, list in ipairs(lists or {}) do
    for _, member in ipairs(list) do
      if member == kind then return list end
    end
  end
end

function links.matches(rules, kind, other)
  local pair, class = list_with(rules.pairs, kind), list_with(rules.classes, kind)
  if pair then return kind ~= other and pair == list_with(rules.pairs, other) end
  return kind == other or class ~= nil and class == list_with(rules.classes, other)
end

-- The least kind of a kind's class or pair.
function links.family(rules, kind)
  local least = kind
  for _, member in ipairs(list_with(rules.pairs, kind) or list_with(rules.classes, kind) or {}) do
    least = math.min(least, member)
  end
  return least
end

-- One more straight line from each corner: the new corners and the things hit, each with its least length.
local function extend(position, corners, seen)
  local cells, further, hits = position.cells, {}, {}
  for _, step in ipairs { 1, -1, position.stride, -position.stride } do
    for corner, so_far in pairs(corners) do
      local place, length = corner + step, so_far + 1
      while cells[place] == false do
        if not seen[place] and length < (further[place] or math.huge) then further[place] = length end
        place, length = place + step, length + 1
      end
      if cells[place] and length < (hits[place] or math.huge) then hits[place] = length end
    end
  end
  return further, hits
end

-- Breadth first by turns: { turns, length } of the best path to every thing that a path from `start` can reach.
local function routes_from(position, start)
  local routes, seen, corners, turns = {}, {}, { [start] = 0 }, 0
  while turns <= position.rules.turns and next(corners) do
    local further, hits = extend(position, corners, seen)
    for place, length in pairs(hits) do
      local allowed = length > 1 or position.rules.neighbours
      if allowed and not routes[place] then routes[place] = { turns = turns, length = length } end
    end
    for place in pairs(further) do
      seen[place] = true
    end
    corners, turns = further, turns + 1
  end
  return routes
end

local function sign(number) return number > 0 and 1 or number < 0 and -1 or 0 end

-- Whether `count` cells in a line, from `place` on, are empty and on the board.
local function is_gap(position, place, step, count)
  for i = 0, count - 1 do
    local cell = place + i * step
    if position.cells[cell] ~= false or not position:inside(position:row_col(cell)) then return false end
  end
  return true
end

-- A legal slide as { corner, step, distance, run }, where `run` counts the things pushed.
function links.slide(position, move)
  local down, across = move[3] - move[1], move[4] - move[2]
  if not position.rules.slides or down == 0 or across == 0 then return nil end
  local step, distance, leg_step, leg = sign(across), math.abs(across), sign(down) * position.stride, math.abs(down)
  if move.slide == "col" then
    step, distance, leg_step, leg = leg_step, leg, step, distance
  end
  local start, cells, run = position:place(move[1], move[2]), position.cells, 0
  while cells[start + (run + 1) * step] and position:is_loose(start + (run + 1) * step) do
    run = run + 1
  end
  local corner = start + distance * step
  if run == 0 or not is_gap(position, start + (run + 1) * step, step, distance) then return nil end
  if not is_gap(position, corner + leg_step, leg_step, leg - 1) then return nil end
  return { corner = corner, step = step, distance = distance, run = run }
end

local function refusal(position, move)
  if not (position:inside(move[1], move[2]) and position:inside(move[3], move[4])) then return "outside" end
  if move[1] == move[3] and move[2] == move[4] then return "same" end
  local first, second = position:at(move[1], move[2]), position:at(move[3], move[4])
  if not (first and second) then return "empty" end
  if first.kind == Position.WALL or second.kind == Position.WALL then return "wall" end
  if first.kind == Position.STONE or second.kind == Position.STONE then return "stone" end
  if first.cover or second.cover then return Position.state_of(first) or Position.state_of(second) end
  if not links.matches(position.rules, first.kind, second.kind) then return "different" end
end

-- { turns, length } of a move's best path, or nil and the reason.
function links.route(position, move)
  local reason, route = refusal(position, move), nil
  if reason then return nil, reason end
  if not move.slide then
    route = routes_from(position, position:place(move[1], move[2]))[position:place(move[3], move[4])]
  elseif links.slide(position, move) then
    route = { turns = 1, length = math.abs(move[3] - move[1]) + math.abs(move[4] - move[2]) }
  end
  if route then return route end
  return nil, "blocked"
end

-- The tiles that can be picked, as one list a family, in the order of kinds.
local function families(position, rank)
  local by_family, sorted = {}, {}
  for _, tile in ipairs(position:tiles()) do
    if tile.kind > 0 and not Position.cover_of(tile) then
      local family = links.family(position.rules, tile.kind)
      if not by_family[family] then
        by_family[family] = { family = family }
        sorted[#sorted + 1] = by_family[family]
      end
      table.insert(by_family[family], tile)
    end
  end
  table.sort(sorted, function(a, b) return a.family < b.family end)
  for _, tiles in ipairs(rank and sorted or {}) do
    table.sort(tiles, function(a, b) return rank[a.id] < rank[b.id] end)
  end
  return sorted
end

local function add_slides(moves, position, from, to)
  for _, line in ipairs { "row", "col" } do
    local move = { from.row, from.col, to.row, to.col, slide = line }
    if links.slide(position, move) then moves[#moves + 1] = move end
  end
end

local function add_moves_from(moves, position, tiles, first)
  local a = tiles[first]
  local routes = routes_from(position, position:place(a.row, a.col))
  for second = first + 1, #tiles do
    local b = tiles[second]
    if links.matches(position.rules, a.kind, b.kind) then
      if routes[position:place(b.row, b.col)] then moves[#moves + 1] = { a.row, a.col, b.row, b.col } end
      if position.rules.slides then
        add_slides(moves, position, a, b)
        add_slides(moves, position, b, a)
      end
    end
  end
end

-- Every legal move in the documented order. `rank`, by id, replaces reading order.
function links.moves(position, rank)
  local moves = {}
  for _, tiles in ipairs(families(position, rank)) do
    for first = 1, #tiles - 1 do
      add_moves_from(moves, position, tiles, first)
    end
  end
  return moves
end

return links
