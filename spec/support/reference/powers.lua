-- What the powers of two matched tiles do.
local Position = require "spec.support.reference.position"
local links = require "spec.support.reference.links"

local powers = {}

local REACHES = {
  row = function(down) return down == 0 end,
  column = function(_, across) return across == 0 end,
  cross = function(down, across) return down == 0 or across == 0 end,
  around = function(down, across) return math.abs(down) <= 1 and math.abs(across) <= 1 end,
  all = function() return true end,
}

local function reaches(position, reach, from, tile)
  local row, col = position:row_col(from)
  return reach ~= nil and REACHES[reach](tile.row - row, tile.col - col)
end

-- Removes the first tile that matches a kind: a bare one, or else a covered one, or else one that waits.
local function take_partner(position, kind, gone)
  for _, covered in ipairs { false, true } do
    for _, tile in ipairs(position:tiles()) do
      if
        tile.kind > 0
        and links.matches(position.rules, kind, tile.kind)
        and (Position.cover_of(tile) ~= nil) == covered
      then
        gone[#gone + 1] = position:place(tile.row, tile.col)
        return position:put(tile.row, tile.col, false)
      end
    end
  end
  for _, place in ipairs(position:waiting_places()) do
    for depth, thing in ipairs(position.waiting[place]) do
      if links.matches(position.rules, kind, thing.kind) then return position:pull(place, depth) end
    end
  end
end

-- Taken tiles pair up among themselves first.
local function take_partners(position, kinds, gone)
  while kinds[1] do
    local kind, partner = table.remove(kinds), nil
    for i, other in ipairs(kinds) do
      partner = partner or links.matches(position.rules, kind, other) and i or nil
    end
    if partner then table.remove(kinds, partner) end
    if not partner then take_partner(position, kind, gone) end
  end
end

local function open_locks(position, marks)
  for place, thing in pairs(position.cells) do
    if thing and thing.cover == ("&"):rep(marks) then position.cells[place] = { kind = thing.kind, id = thing.id } end
  end
end

-- `matched` has the `kind` and `place` of two tiles that have left. `gone` gains the places that are emptied.
function powers.use(position, matched, gone)
  local by_kind, taken = position.rules.powers or {}, {}
  for _, source in ipairs(matched) do
    if by_kind[source.kind] and by_kind[source.kind].opens then open_locks(position, by_kind[source.kind].opens) end
  end
  for _, source in ipairs(matched) do
    local power = by_kind[source.kind]
    for _, tile in ipairs(power and position:tiles() or {}) do
      local is_plain = tile.kind > 0 and not Position.cover_of(tile) and not by_kind[tile.kind]
      if
        reaches(
          position,
          is_plain and power.takes or tile.kind == Position.STONE and power.breaks or nil,
          source.place,
          tile
        )
      then
        position:put(tile.row, tile.col, false)
        gone[#gone + 1], taken[#taken + 1] = position:place(tile.row, tile.col), is_plain and tile.kind or nil
      end
    end
  end
  take_partners(position, taken, gone)
end

return powers
