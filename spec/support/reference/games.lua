-- Questions about whole games, answered by playing every move. For small boards only.
local links = require "spec.support.reference.links"
local removal = require "spec.support.reference.removal"

local games = {}

-- Whether some order of moves clears the board. `known` may be shared by positions under the same rules.
function games.solvable(position, known)
  if position:count() == 0 then return true end
  known = known or {}
  local key = position:text()
  if known[key] == nil then
    known[key] = false
    for _, move in ipairs(links.moves(position)) do
      known[key] = known[key] or games.solvable(removal.after(position, move), known)
    end
  end
  return known[key]
end

-- Whether these moves are all legal and leave no tile.
function games.clears(position, moves)
  for _, move in ipairs(moves) do
    if not links.route(position, move) then return false end
    position = removal.after(position, move)
  end
  return position:count() == 0
end

-- How many sequences of `depth` legal moves there are.
function games.perft(position, depth)
  local moves, total = links.moves(position), 0
  if depth == 1 then return #moves end
  for _, move in ipairs(moves) do
    total = total + games.perft(removal.after(position, move), depth - 1)
  end
  return total
end

local function play_at_random(position, rank, rng, totals)
  local tiles, narrowest = position:count(), nil
  while true do
    local moves = links.moves(position, rank)
    if position:count() * 4 > tiles then narrowest = math.min(narrowest or #moves, #moves) end
    if #moves == 0 then break end
    totals.moves, totals.offered = totals.moves + 1, totals.offered + #moves
    position = removal.after(position, moves[rng:int(#moves)])
  end
  totals.wins = totals.wins + (position:count() == 0 and 1 or 0)
  totals.left, totals.narrowest = totals.left + position:count(), totals.narrowest + (narrowest or 0)
end

-- What board:playouts gives for bot "random". `new_rng(seed, stream)` is the engine's generator.
function games.playouts(position, count, seed, new_rng)
  local rank, totals = {}, { wins = 0, moves = 0, left = 0, offered = 0, narrowest = 0 }
  local tiles = position:tiles()
  for _, place in ipairs(position:waiting_places()) do
    for _, thing in ipairs(position.waiting[place]) do
      tiles[#tiles + 1] = thing
    end
  end
  for order, tile in ipairs(tiles) do
    rank[tile.id] = order
  end
  for game = 0, count - 1 do
    play_at_random(position, rank, new_rng(seed, game), totals)
  end
  return {
    games = count,
    wins = totals.wins,
    win_rate = totals.wins / count,
    mean_moves = totals.moves / count,
    mean_left = totals.left / count,
    mean_offered = totals.offered / math.max(totals.moves, 1),
    mean_narrowest = totals.narrowest / count,
    mean_shuffles = 0,
  }
end

return games
