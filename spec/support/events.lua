-- Replays events as a game's sprites would follow them, and checks that each makes sense when it comes.
local Position = require "spec.support.reference.position"
local expect = require "spec.support.expect"

local events = {}

local function lift(position, cell, event)
  local thing = position:inside(cell.row, cell.col) and position:at(cell.row, cell.col)
  expect.that(thing and thing.id == event.id, position, "the event's tile to be where it says", event)
  position:put(cell.row, cell.col, false)
  return thing
end

local function drop(position, cell, thing, event)
  local free = position:inside(cell.row, cell.col) and not position:at(cell.row, cell.col)
  expect.that(free, position, "the event to end on an empty cell", event)
  position:put(cell.row, cell.col, thing)
end

local function set_cover(position, event, sign, old_sign)
  local thing, cover = lift(position, event.at, event), sign and sign:rep(event.marks or 1)
  expect.that(thing.cover ~= cover, position, "the event to change the cover", event)
  expect.that(
    not old_sign or (thing.cover or ""):sub(1, 1) == old_sign,
    position,
    "the event's cover to be there",
    event
  )
  drop(position, event.at, { kind = thing.kind, id = thing.id, cover = cover }, event)
end

local function bring(position, event)
  drop(position, event.at, { kind = event.kind, id = event.id, cover = Position.cover_of(event) }, event)
end

local function ignore() end

local APPLY = {
  path = ignore,
  power = ignore,
  thawed = function(position, event) set_cover(position, event, nil, "*") end,
  unlocked = function(position, event) set_cover(position, event, nil, "&") end,
  revealed = function(position, event) set_cover(position, event, nil, "~") end,
  cracked = function(position, event) set_cover(position, event, "*", "*") end,
  frozen = function(position, event) set_cover(position, event, "*") end,
  locked = function(position, event) set_cover(position, event, "&") end,
  hidden = function(position, event) set_cover(position, event, "~") end,
  restored = bring,
  placed = bring,
  removed = function(position, event)
    expect.same(lift(position, event.at, event).kind, event.kind, position, "the removed kind", event)
  end,
  moved = function(position, event)
    expect.that(not expect.equal(event.from, event.to), position, "a moved tile to move", event)
    drop(position, event.to, lift(position, event.from, event), event)
  end,
  -- Events tell how many tiles wait, and not which.
  waiting = function(position, event)
    local place, list = position:place(event.at.row, event.at.col), { form = event.form }
    expect.same(1, math.abs(event.count - #(position.waiting[place] or {})), position, "the change in number", event)
    for depth = 1, event.count do
      list[depth] = { kind = 0 }
    end
    position.waiting[place] = list[1] and list or nil
  end,
}

local function move_at_once(position, list, first, last)
  local lifted = {}
  for i = first, last do
    lifted[i] = lift(position, list[i].from, list[i])
  end
  for i = first, last do
    drop(position, list[i].to, lifted[i], list[i])
  end
end

-- The position after some events, applied one by one but for the moves of belts and shuffles.
function events.replay(position, list)
  position = position:copy()
  local at = list[1] and list[1].type == "shuffled" and 2 or 1
  while list[at] do
    local first, last = at, at - 1
    if list[at].type == "carried" then
      first, last = at + 1, at + list[at].count
    end
    while list[last + 1] and list[last + 1].type == "moved" and list[last + 1].cause == "shuffle" do
      last = last + 1
    end
    move_at_once(position, list, first, last)
    if last < at then APPLY[list[at].type](position, list[at]) end
    at = math.max(at, last) + 1
  end
  return position
end

-- What events can tell of a position: its tiles in play, and how many wait where.
function events.known(position)
  local known = position:tiles()
  for place, list in pairs(position.waiting) do
    known[list.form .. " at " .. place] = #list
  end
  return known
end

-- The events' types as words, with a move named by its cause: "path removed removed gravity ".
function events.outline(list)
  local words = {}
  for i, event in ipairs(list) do
    words[i] = (event.cause or event.type) .. " "
  end
  return table.concat(words)
end

return events
