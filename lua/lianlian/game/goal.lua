-- A game's goal: how far each part of it is from being met. A goal names faces, where the engine knows only kinds.
local core = require "lianlian.core"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local suggest = require "lianlian.check.suggest"

local goal = {}

---The kinds that show each face that a goal names. A kind with no name shows its number.
---@param wanted table a flow's `goal`
---@param board lianlian.Board
---@return table<string, integer[]>
function goal.kinds(wanted, board)
  local kinds, names = {}, plain.keys(wanted.collect or {})
  for _, face in ipairs(wanted.faces or {}) do
    names[#names + 1] = face
  end
  for _, face in ipairs(names) do
    local kind = number.parse_integer(face)
    kinds[face] = { kind and kind > 0 and kind <= core.MAX_KIND and board:face(kind) == face and kind or nil }
  end
  for kind, face in pairs(names[1] and board:faces() or {}) do
    if kinds[face] and kinds[face][1] ~= kind then table.insert(kinds[face], kind) end
  end
  return kinds
end

---How many tiles of one of the goal's faces are on the board.
---@param turn lianlian.Turn
---@param face string
---@return integer
function goal.count(turn, face)
  local kinds, count = turn.game._kinds[face], 0
  for i = 1, #kinds do
    count = count + core.count_kind(turn:board(), kinds[i])
  end
  return count
end

---The tiles that `faces` and `collect` still ask for.
---@param turn lianlian.Turn
---@return integer
function goal.wanted(turn)
  local faces, wanted = turn.flow.goal.faces or {}, 0
  for i = 1, #faces do
    wanted = wanted + goal.count(turn, faces[i])
  end
  if not turn.position.collect then return wanted end
  for _, left in pairs(turn.position.collect) do
    wanted = wanted + left
  end
  return wanted
end

---@param turn lianlian.Turn
---@return boolean
function goal.is_met(turn)
  local wanted = turn.flow.goal
  if wanted.clear and turn:board():count() > 0 or wanted.score and turn:score() < wanted.score then return false end
  return not (wanted.faces or wanted.collect) or goal.wanted(turn) == 0
end

---Counts a tile that was matched or taken.
---@param turn lianlian.Turn
---@param face string
function goal.collect(turn, face)
  local collect = turn.position.collect
  if not collect or (collect[face] or 0) == 0 then return end
  turn.position.collect = plain.merge(collect, { [face] = collect[face] - 1 })
  turn:emit { type = "collect", face = face, left = collect[face] - 1 }
end

---Tells the host of the counts that an undo or a restart has changed.
---@param turn lianlian.Turn
---@param before? table<string, integer>
function goal.report(turn, before)
  for face, left in plain.pairs(turn.position.collect or {}) do
    if before and before[face] ~= left then turn:emit { type = "collect", face = face, left = left } end
  end
end

---@param board lianlian.Board
---@return table<string, boolean>
local function faces_on(board)
  local faces = {}
  for _, tile in ipairs(board:tiles()) do
    if tile.kind > 0 then faces[board:face(tile.kind)] = true end
  end
  return faces
end

---A misspelt face would be a goal that is met at once, or never. A hook may bring one that is to be collected.
---@param turn lianlian.Turn at the start of a game
---@return string? key
---@return string? problem
function goal.mistake(turn)
  local flow = turn.flow
  for _, face in ipairs(flow.goal.faces or {}) do
    if goal.count(turn, face) == 0 then return "goal.faces", suggest.unknown(face, faces_on(turn:board()), "face") end
  end
  for face in plain.pairs(flow.goal.collect or {}) do
    local may_come = turn.game._kinds[face][1] and (next(flow.hooks) or next(flow.actions))
    if goal.count(turn, face) == 0 and not may_come then
      return "goal.collect", suggest.unknown(face, faces_on(turn:board()), "face")
    end
  end
  return nil
end

return goal
