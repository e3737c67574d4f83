-- What a removal does: the push of a slide, powers, the wear on covers, piles, belts, then gravity and queues.
local Position = require "spec.support.reference.position"
local links = require "spec.support.reference.links"
local powers = require "spec.support.reference.powers"

local removal = {}

local STEPS = { down = { 1, 0 }, up = { -1, 0 }, left = { 0, -1 }, right = { 0, 1 } }
for _, name in ipairs { "down-left", "down-right", "up-left", "up-right" } do
  STEPS[name] = { STEPS[name:match "^%a+"][1], STEPS[name:match "%a+$"][2] }
end

-- Moves each loose thing of a region one cell on, where that cell is empty and in the region.
local function nudge(position, region)
  local rows, cols = region.rows or { 1, position.rows }, region.cols or { 1, position.cols }
  local step, moved = STEPS[region.to], false
  for row = rows[1], rows[2] do
    for col = cols[1], cols[2] do
      local thing, to_row, to_col = position:at(row, col), row + step[1], col + step[2]
      local stays_in = to_row >= rows[1] and to_row <= rows[2] and to_col >= cols[1] and to_col <= cols[2]
      if thing and stays_in and not position:at(to_row, to_col) and position:is_loose(position:place(row, col)) then
        position:put(to_row, to_col, thing)
        position:put(row, col, false)
        moved = true
      end
    end
  end
  return moved
end

local function settle(position)
  local gravity = position.rules.gravity
  if gravity == "none" then return end
  for _, region in ipairs(type(gravity) == "table" and gravity or { { to = gravity } }) do
    repeat
    until not nudge(position, region)
  end
end

local function wear_around(position, place)
  for _, step in ipairs { 1, -1, position.stride, -position.stride } do
    local thing = position.cells[place + step]
    if thing and thing.cover and Position.state_of(thing) ~= "locked" then
      position.cells[place + step] = { kind = thing.kind, id = thing.id, cover = thing.cover:match "^.(.+)" }
    end
  end
end

local function bring(position, form)
  local came = false
  for _, place in ipairs(position:waiting_places()) do
    if position.waiting[place].form == form and not position.cells[place] then
      position.cells[place], came = position:pull(place, 1), true
    end
  end
  return came
end

local function turn(position, belt)
  local places, things = {}, {}
  for _, cell in ipairs(belt) do
    local place = position:place(cell.row, cell.col)
    if not position.cells[place] or position:is_loose(place) then
      places[#places + 1], things[#places + 1] = place, position.cells[place]
    end
  end
  for i = 1, #places do
    position.cells[places[i % #places + 1]] = things[i]
  end
end

local function remove(position, places, is_match)
  local removed, gone = {}, {}
  for _, place in ipairs(places) do
    if position.cells[place] then
      removed[#removed + 1], gone[#gone + 1] = { kind = position.cells[place].kind, place = place }, place
    end
    position.cells[place] = false
  end
  if is_match then powers.use(position, removed, gone) end
  for _, place in ipairs(gone) do
    wear_around(position, place)
  end
  bring(position, "pile")
  for _, belt in ipairs(is_match and position.rules.belts or {}) do
    turn(position, belt)
  end
  repeat
    settle(position)
  until not bring(position, "queue")
  return position
end

local function push(position, start, slide)
  for ahead = slide.run, 0, -1 do
    local from = start + ahead * slide.step
    position.cells[from + slide.distance * slide.step], position.cells[from] = position.cells[from], false
  end
end

-- The position after a legal move.
function removal.after(position, move)
  local after, first = position:copy(), position:place(move[1], move[2])
  if move.slide then
    local slide = assert(links.slide(position, move))
    push(after, first, slide)
    first = slide.corner
  end
  return remove(after, { first, position:place(move[3], move[4]) }, true)
end

-- The position after board:take(cells).
function removal.after_take(position, cells)
  local places = {}
  for _, cell in ipairs(cells) do
    local thing = position:inside(cell.row, cell.col) and position:at(cell.row, cell.col)
    if thing and thing.kind ~= Position.WALL then places[#places + 1] = position:place(cell.row, cell.col) end
  end
  return remove(position:copy(), places)
end

return removal
