-- Chooses what each kind of tile looks like on a board.

local ll = require "lianlian"
local pictures = require "art.pictures"
local theme = require "art.theme"
local tiles = require "art.tiles"

local PICTURE_OF = {}
for index, picture in ipairs(pictures) do
  for face in picture[1]:gmatch "[^ ]+" do
    PICTURE_OF[face] = index
  end
end

---@param lists? integer[][]
---@return table<integer, integer[]> list_of for each kind, the list that has it
local function membership(lists)
  local list_of = {}
  for _, list in ipairs(lists or {}) do
    for _, kind in ipairs(list) do
      list_of[kind] = list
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

---A face gets the picture that it names. One that the player must read, as half of a pair or as a goal, is written
---out. The rest get the pictures left over, and members of a class share a badge.
---@param board lianlian.Board
---@param goal_faces string[]
---@return fun(kind: integer): demo.Look look
---@return demo.Look[] goals
return function(board, goal_faces)
  local faces, rules = board:faces(), board:rules()
  local class_of, is_read = membership(rules.classes), membership(rules.pairs)
  local looks, taken, kind_of = { [ll.STONE] = tiles.block "stone" }, {}, {}
  for kind, face in pairs(faces) do
    taken[PICTURE_OF[face] or 0], kind_of[face] = true, kind
  end

  local function choose(kind)
    local face = board:face(kind)
    if PICTURE_OF[face] then return { picture = PICTURE_OF[face] } end
    if is_read[kind] and theme.font(12):hasGlyphs(face) then return { word = face } end
    return { picture = spare(kind, taken) }
  end

  local function look_of(kind)
    if looks[kind] then return looks[kind] end
    local look, class = choose(kind), class_of[kind]
    look.group = class and (board:face(class[1]):match "^%a" or tostring(class[1]))
    look.key = ("%s %s %s"):format(look.picture, look.word, look.group)
    looks[kind] = look
    return look
  end

  local goals = {}
  for i, face in ipairs(goal_faces) do
    local kind = kind_of[face] or tonumber(face) or 0
    is_read[kind] = {}
    goals[i] = look_of(kind)
  end
  return look_of, goals
end
