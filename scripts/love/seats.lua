-- Tiles fill their cells, so one on a belt or a pile is drawn smaller to show what it sits on.

local waiting = require "art.waiting"

---Both are shares of a cell. A lift is upwards and to the right.
---@alias demo.Seat { shrink: number, lift: number }

local ON_BELT = { shrink = 0.22, lift = 0 }

---@param row integer
---@param col integer
---@return string
local function key(row, col) return row .. " " .. col end

---A tile between cells takes a share of each one's seat, so it never jumps in size.
---@param by_cell table<string, demo.Seat>
---@param at lianlian.Cell
---@return demo.Seat
local function blend(by_cell, at)
  local sum = { shrink = 0, lift = 0 }
  for row = math.floor(at.row), math.ceil(at.row) do
    for col = math.floor(at.col), math.ceil(at.col) do
      local seat, share = by_cell[key(row, col)], (1 - math.abs(at.row - row)) * (1 - math.abs(at.col - col))
      if seat then
        sum.shrink, sum.lift = sum.shrink + seat.shrink * share, sum.lift + seat.lift * share
      end
    end
  end
  return sum
end

---@param frame lianlian.Frame
---@return fun(at: lianlian.Cell): demo.Seat
return function(frame)
  local by_cell = {}
  for _, belt in ipairs(frame.belts) do
    for _, cell in ipairs(belt) do
      by_cell[key(cell.row, cell.col)] = ON_BELT
    end
  end
  for _, at in ipairs(frame.waiting) do
    if at.form == "pile" then by_cell[key(at.row, at.col)] = waiting.seat(at.count) end
  end
  return function(at) return blend(by_cell, at) end
end
