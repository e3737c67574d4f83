-- What every view needs to know of a board's mechanics: which way things move, and which key opens which lock.
local plain = require "lianlian.data.plain"

local mechanics = {}

---A step of one cell: -1, 0 or 1 each way.
---@alias lianlian.Heading { rows: integer, cols: integer }

---A cell of a belt. One that `jumps` sends its tile to a cell that it does not touch, and points on as the belt came.
---@class lianlian.BeltStep: lianlian.Cell
---@field heading lianlian.Heading
---@field to lianlian.Cell
---@field jumps boolean

---@param value number
---@return integer
local function sign(value) return value > 0 and 1 or value < 0 and -1 or 0 end

---@param from lianlian.Cell
---@param to lianlian.Cell
---@return lianlian.Heading
function mechanics.towards(from, to) return { rows = sign(to.row - from.row), cols = sign(to.col - from.col) } end

---@param a lianlian.Cell
---@param b lianlian.Cell
---@return boolean
function mechanics.touch(a, b) return math.abs(a.row - b.row) <= 1 and math.abs(a.col - b.col) <= 1 end

---@param belts? lianlian.Cell[][]
---@return lianlian.BeltStep[]
function mechanics.belt_steps(belts)
  local steps = {}
  for _, belt in ipairs(belts or {}) do
    for i, cell in ipairs(belt) do
      local to = belt[i % #belt + 1]
      local jumps = not mechanics.touch(cell, to)
      local heading = jumps and i == #belt and mechanics.towards(belt[i - 1], cell) or mechanics.towards(cell, to)
      steps[#steps + 1] = { row = cell.row, col = cell.col, heading = heading, to = to, jumps = jumps }
    end
  end
  return steps
end

---@param direction lianlian.Direction
---@return lianlian.Heading
function mechanics.heading(direction)
  local function has(word) return direction:find(word) and 1 or 0 end
  return { rows = has "down" - has "up", cols = has "right" - has "left" }
end

---@param heading lianlian.Heading
---@return boolean
function mechanics.is_diagonal(heading) return heading.rows ~= 0 and heading.cols ~= 0 end

---Gravity as regions, however it was given.
---@param rules lianlian.Rules
---@return lianlian.Region[]
function mechanics.regions(rules)
  local gravity = rules.gravity
  if type(gravity) == "table" then return gravity end
  return { gravity ~= "none" and { to = gravity } or nil }
end

---@param span? integer[]
---@param index integer
---@return boolean
local function within(span, index) return not span or index >= span[1] and index <= span[2] end

---The ways that gravity pulls on a cell, in the order that they act.
---@param rules lianlian.Rules
---@param cell lianlian.Cell
---@return lianlian.Heading[]
function mechanics.pulls(rules, cell)
  local pulls = {}
  for _, region in ipairs(mechanics.regions(rules)) do
    if within(region.rows, cell.row) and within(region.cols, cell.col) then
      pulls[#pulls + 1] = mechanics.heading(region.to)
    end
  end
  return pulls
end

---The way that a queue's tiles come in.
---@param rules lianlian.Rules
---@param cell lianlian.Cell
---@return lianlian.Heading
function mechanics.feed(rules, cell) return mechanics.pulls(rules, cell)[1] or mechanics.heading "down" end

---The kinds that have a power, by face: the order of their numbers may depend on tiles that are face down.
---@param board lianlian.Board
---@return integer[]
function mechanics.powered(board)
  local kinds = plain.keys(board:rules().powers or {})
  table.sort(kinds, function(a, b) return plain.bytes_before(board:face(a), board:face(b)) end)
  return kinds
end

---A kind that opens each lock, by the lock's marks.
---@param board lianlian.Board
---@return table<integer, integer>
function mechanics.keys(board)
  local keys, powers = {}, board:rules().powers or {}
  for _, kind in ipairs(mechanics.powered(board)) do
    local lock = powers[kind].opens
    if lock then keys[lock] = keys[lock] or kind end
  end
  return keys
end

---What a board's tiles have: the most coats of ice on one, the set of their locks, and each way of lying unseen.
---@class lianlian.Survey
---@field coats integer
---@field locks table<integer, true>
---@field hidden? true
---@field pile? lianlian.Cell the first
---@field queue? lianlian.Cell

---@param board lianlian.Board
---@return lianlian.Survey
function mechanics.survey(board)
  local survey = { coats = 0, locks = {} }
  for _, tile in ipairs(board:tiles()) do
    if tile.frozen then survey.coats = math.max(survey.coats, tile.marks or 1) end
    if tile.locked then survey.locks[tile.marks or 1] = true end
    survey.hidden = survey.hidden or tile.hidden
  end
  for _, waiting in ipairs(board:waiting()) do
    survey[waiting.form] = survey[waiting.form] or { row = waiting.row, col = waiting.col }
  end
  return survey
end

return mechanics
