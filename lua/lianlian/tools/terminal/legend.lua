-- The label and the colour of each kind of tile.
local core = require "lianlian.core"
local text = require "lianlian.text"

---@class lianlian.terminal.Legend
---@field width integer of the widest label so far
---@field private board lianlian.Board
---@field private letters boolean
---@field private labels table<integer, string>
---@field private colours table<integer, integer>
local Legend = {}
Legend.__index = Legend

local WIDEST = 24

-- One character is found faster than two digits. Those that look alike come last.
local LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ234679&%$?+=QabdefghmnqrtyIO58"

---Kinds of one class share a colour. The sides of two-sided pairs have one each, which gives no answer away.
---@param rules lianlian.Rules
---@return table<integer, integer>
local function shared_colours(rules)
  local colours = {}
  for _, class in ipairs(rules.classes or {}) do
    for _, kind in ipairs(class) do
      colours[kind] = class[1]
    end
  end
  for _, pair in ipairs(rules.pairs or {}) do
    colours[pair[1]], colours[pair[2]] = 4, 3
  end
  return colours
end

---@param board lianlian.Board
---@param letters? boolean shows kinds as letters, if none has a name
---@return lianlian.terminal.Legend
function Legend.new(board, letters)
  local legend = { width = 1, board = board, labels = { [core.STONE] = "@" }, colours = shared_colours(board:rules()) }
  legend.letters = letters and next(board:faces()) == nil or false
  return setmetatable(legend, Legend):learn(board)
end

---Makes sure that `width` covers the tiles of a board, but for those that are face down.
---@param board lianlian.Board
---@return lianlian.terminal.Legend
function Legend:learn(board)
  for _, tile in ipairs(board:tiles()) do
    if not tile.hidden then self:label(tile.kind) end
  end
  return self
end

---@param kind integer
---@return string
function Legend:label(kind)
  if self.labels[kind] then return self.labels[kind] end
  local label = self.letters and kind <= #LETTERS and LETTERS:sub(kind, kind) or self.board:face(kind)
  label = text.truncate(text.printable(label), WIDEST)
  if text.width(text.trim(label)) == 0 then label = "?" .. kind end
  self.labels[kind], self.width = label, math.max(self.width, text.width(label))
  return label
end

---@param kind integer
---@return integer
function Legend:colour(kind) return self.colours[kind] or kind end

return Legend
