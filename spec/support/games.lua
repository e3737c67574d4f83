-- Games on drawn boards, and short ways to look at what they do.
local Position = require "spec.support.reference.position"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"

local games = {}

-- A level with no slots; "/" separates its rows.
function games.level(drawn, flow, rules)
  local layout = drawn:gsub(" */ *", "\n")
  return assert(
    ll.level.new { name = "Test", layout = layout, flow = flow, rules = rules, generate = { guarantee = "none" } }
  )
end

function games.on(drawn, flow, rules, options)
  local game, events = ll.game(games.level(drawn, flow, rules), options)
  return assert(game, events), events
end

function games.drawn(game)
  local board, rows, marks = game:board(), {}, { [0] = ".", [-1] = "#", [-2] = "@" }
  for r, cells in ipairs(board:grid()) do
    rows[r] = ""
    for c, cell in ipairs(cells) do
      rows[r] = rows[r] .. (select(2, board:get(r, c)) and "*" or "") .. (marks[cell] or board:face(cell))
    end
  end
  return table.concat(rows, " / ")
end

function games.types(events)
  local types = {}
  for i, event in ipairs(events) do
    types[i] = event.type
  end
  return table.concat(types, " ")
end

function games.find(events, kind)
  for _, event in ipairs(events) do
    if event.type == kind then return event end
  end
end

-- All that a host can see of a game, but for its log.
function games.view(game)
  local board = game:board()
  return { state = game:state(), hash = board:hash(), tiles = board:tiles(), data = game:data() }
end

function games.reason(events, reason)
  assert(events == nil, "the action was not refused")
  return reason
end

-- An action of a sliced game, asked for again once the game has thought.
function games.patiently(game, action)
  local events, reason = game[action](game)
  if reason ~= "thinking" then return events, reason end
  game:think()
  return game[action](game)
end

function games.copy(game, options) return assert(ll.restore(game:save(), game:level(), options)) end

-- A save with its lines changed and its checksum made right, as a cheat would send it.
function games.forge(save, change)
  local body = change((save:gsub("end %x+\n$", "")))
  return body .. "end " .. require("lianlian.data.fingerprint").digest(body) .. "\n"
end

-- What a host has if it only ever follows events: sprites by id, and the numbers of waiting tiles by cell.
function games.sprites(board)
  local sprites = {}
  for _, tile in ipairs(board:tiles()) do
    sprites[tile.id] = { kind = tile.kind, row = tile.row, col = tile.col, cover = Position.cover_of(tile) }
  end
  for _, waiting in ipairs(board:waiting()) do
    sprites[waiting.row .. "," .. waiting.col] = { form = waiting.form, count = #waiting.kinds }
  end
  return sprites
end

local COVER_SIGNS =
  { frozen = "*", cracked = "*", locked = "&", hidden = "~", thawed = false, unlocked = false, revealed = false }

function games.animate(sprites, events)
  for _, event in ipairs(events) do
    local sprite = sprites[event.id or 0]
    if event.type == "placed" or event.type == "restored" then
      assert(not sprite, "a tile came twice")
      sprites[event.id] = plain.merge(event.at, { kind = event.kind, cover = Position.cover_of(event) })
    elseif event.type == "removed" then
      assert(sprite.row == event.at.row and sprite.col == event.at.col, "a tile left from where it was not")
      sprites[event.id] = nil
    elseif event.type == "moved" then
      assert(sprite.row == event.from.row and sprite.col == event.from.col, "a tile moved from where it was not")
      sprite.row, sprite.col = event.to.row, event.to.col
    elseif COVER_SIGNS[event.type] ~= nil then
      sprite.cover = COVER_SIGNS[event.type] and COVER_SIGNS[event.type]:rep(event.marks or 1) or nil
    elseif event.type == "waiting" then
      sprites[event.at.row .. "," .. event.at.col] = event.count > 0 and { form = event.form, count = event.count }
        or nil
    end
  end
end

return games
