-- Chooses what each kind of tile looks like on a board.

local ll = require "lianlian"
local pictures = require "art.pictures"
local powers = require "art.powers"
local theme = require "art.theme"
local tiles = require "art.tiles"

local PICTURE_OF = {}
for index, picture in ipairs(pictures) do
  for face in picture[1]:gmatch "[^ ]+" do
    PICTURE_OF[face] = index
  end
end

---@generic T
---@param lists? T[][]
---@return table<T, T[]> list_of for each member, the list that has it
local function membership(lists)
  local list_of = {}
  for _, list in ipairs(lists or {}) do
    for _, member in ipairs(list) do
      list_of[member] = list
    end
  end
  return list_of
end

---The nth picture that is not taken. It depends on the kind alone, so a resumed game looks the same.
---@param nth integer
---@param taken table<integer, boolean>
---@return integer
local function spare(nth, taken)
  for index = 1, #pictures do
    if taken[index] and index <= nth then nth = nth + 1 end
  end
  return nth
end

---The pictures that no spare kind may have: those that faces name, and those that would pass for a power.
---@param board lianlian.Board
---@return table<integer, boolean>
local function taken_pictures(board)
  local taken = {}
  for _, face in pairs(board:faces()) do
    taken[PICTURE_OF[face] or 0] = true
  end
  for _, face in ipairs(board:rules().powers and { "key", "bomb", "clock" } or {}) do
    taken[PICTURE_OF[face]] = true
  end
  return taken
end

---Which of the kinds with the same power this is, if there are others.
---@param kind integer
---@param by_kind table<integer, lianlian.Power>
---@return integer?
local function rank_of(kind, by_kind)
  local rank, alike = 0, 0
  for other, power in pairs(by_kind) do
    if powers.signature(power) == powers.signature(by_kind[kind]) then
      rank, alike = rank + (other <= kind and 1 or 0), alike + 1
    end
  end
  return alike > 1 and rank or nil
end

---@param board lianlian.Board
---@param face string
---@return integer
local function kind_of(board, face)
  for kind, name in pairs(board:faces()) do
    if name == face then return kind end
  end
  return tonumber(face) --[[@as integer?]] or 0
end

---A face gets the picture that it names. One that the player must read, as half of a pair or as a goal, is written
---out. The rest get the pictures left over, and members of a class share a badge. A power shows before any of these.
---@param board lianlian.Board
---@param goal_faces string[]
---@return fun(kind: integer): demo.Look of_kind
---@return fun(face: string): demo.Look of_face
return function(board, goal_faces)
  local rules, taken = board:rules(), taken_pictures(board)
  local class_of, pair_of, is_goal = membership(rules.classes), membership(rules.pairs), membership { goal_faces }
  local looks = { [ll.STONE] = tiles.block "stone" }

  local function choose(kind)
    local face = board:face(kind)
    if PICTURE_OF[face] then return { picture = PICTURE_OF[face] } end
    if (pair_of[kind] or is_goal[face]) and theme.font(12):hasGlyphs(face) then return { word = face } end
    return { picture = spare(kind, taken) }
  end

  local function look_of(kind)
    if looks[kind] then return looks[kind] end
    local look, class = choose(kind), class_of[kind]
    look.group = class and (board:face(class[1]):match "^%a" or tostring(class[1]))
    look.power = rules.powers and rules.powers[kind]
    look.rank = look.power and (rank_of(kind, rules.powers) or pair_of[kind] and 1)
    local power = powers.signature(look.power or {})
    look.key = ("%s %s %s %s %s"):format(look.picture, look.word, look.group, power, look.rank)
    looks[kind] = look
    return look
  end

  return look_of, function(face) return look_of(kind_of(board, face)) end
end
