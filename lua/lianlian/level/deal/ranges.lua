-- `opening_moves` and `touching_pairs`: counts that a deal must keep within bounds.
local candidate = require "lianlian.level.deal.candidate"
local number = require "lianlian.text.number"

local ranges = {}

---@class lianlian.Miss
---@field distance number how far the counts are from their ranges, in all
---@field key? string the count that is furthest
---@field value? number
---@field way? lianlian.Way what brings it nearer

---What the search for one deal has found so far.
---@class lianlian.RangeSearch
---@field nearest? lianlian.Miss
---@field stalls integer

local COUNTS = { { key = "touching_pairs", fewer = "part" }, { key = "opening_moves", fewer = "block" } }
local PATIENCE = 100 -- steps in a row that bring nothing
local MOST_STALLS = 6

---@param board lianlian.Board
---@return number
function ranges.opening_moves(board)
  local moves = board:moves()
  return moves and #moves or math.huge
end

---Matching tiles side by side or one above the other.
---@param board lianlian.Board
---@return integer
function ranges.touching_pairs(board)
  local count, above, matches = 0, {}, board.matches
  for _, row in ipairs(board:grid()) do
    for col, kind in ipairs(row) do
      if kind > 0 and (row[col - 1] or 0) > 0 and matches(board, kind, row[col - 1]) then count = count + 1 end
      if kind > 0 and (above[col] or 0) > 0 and matches(board, kind, above[col]) then count = count + 1 end
    end
    above = row
  end
  return count
end

---@param board lianlian.Board
---@param generate lianlian.Generate
---@return lianlian.Miss
function ranges.miss(board, generate)
  local miss, furthest = { distance = 0 }, 0
  for _, count in ipairs(COUNTS) do
    local range = generate[count.key]
    local value = range and ranges[count.key](board)
    local distance = range and (value > range.max and value - range.max or range.min - value) or 0
    if distance > furthest then
      furthest, miss.key, miss.value, miss.way = distance, count.key, value, value < range.min and "join" or count.fewer
    end
    miss.distance = miss.distance + math.max(distance, 0)
  end
  return miss
end

---@param drawn lianlian.Candidate
---@param generate lianlian.Generate
---@param miss lianlian.Miss
---@return lianlian.Miss
local function adjust(drawn, generate, miss)
  local failures = 0
  while miss.distance > 0 and failures < PATIENCE do
    local way = failures % 4 == 3 and "stir" or miss.way --[[@as lianlian.Way]]
    local board, step = candidate.propose(drawn, way, miss.distance / (2 + failures))
    local after = ranges.miss(board, generate)
    failures = failures + 1
    if after.distance < miss.distance then
      miss, failures = after, 0
      candidate.keep(drawn, board, step)
    end
  end
  return miss
end

---Whether the candidate is within its ranges, after swaps if they are allowed.
---@param search lianlian.RangeSearch
---@param drawn lianlian.Candidate
---@param generate lianlian.Generate
---@param may_swap boolean
---@return boolean
function ranges.meet(search, drawn, generate, may_swap)
  local miss = ranges.miss(drawn.board, generate)
  if miss.distance > 0 and may_swap and drawn.adjustable then
    miss = adjust(drawn, generate, miss)
    search.stalls = miss.distance > 0 and search.stalls + 1 or 0
  end
  if miss.distance > 0 and (not search.nearest or miss.distance < search.nearest.distance) then
    search.nearest = miss
  end
  return miss.distance == 0
end

---@param search lianlian.RangeSearch
---@return boolean
function ranges.is_spent(search) return search.stalls >= MOST_STALLS end

---@param search lianlian.RangeSearch
---@param generate lianlian.Generate
---@return string
function ranges.explain(search, generate)
  local nearest = search.nearest --[[@as lianlian.Miss]]
  local range = generate[nearest.key]
  local wanted = number.format(range.min)
    .. (range.max == math.huge and " or more" or " to " .. number.format(range.max))
  return ("generate.%s: gave up on %s; the nearest found is %s"):format(
    nearest.key,
    wanted,
    number.format(nearest.value)
  )
end

return ranges
