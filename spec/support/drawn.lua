-- Boards drawn on one line, with "/" between rows ("|" where there are piles), and their rotations and reflections.
local cases = require "spec.support.cases"
local core = require "lianlian.core"
local kernels = require "spec.support.kernels"
local ll = require "lianlian"

local drawn = {}

function drawn.board(text, rules)
  local between_rows = text:find "|" and "%s*|%s*" or "%s*/%s*"
  return ll.board((text:gsub(between_rows, "\n")), rules)
end

-- A board on one line, with no spaces between cells.
function drawn.text(board)
  local lines, symbols = {}, { [0] = ".", [-1] = "#", [-2] = "@" }
  for row, cells in ipairs(board:grid()) do
    for col, cell in ipairs(cells) do
      cells[col] = (select(2, board:get(row, col)) and "*" or "") .. (symbols[cell] or board:face(cell))
    end
    lines[row] = table.concat(cells)
  end
  return table.concat(lines, " / ")
end

local View = {}
View.__index = View

function View:cell(row, col)
  if self.flip_rows then row = self.rows + 1 - row end
  if self.flip_cols then col = self.cols + 1 - col end
  if self.transpose then return col, row end
  return row, col
end

function View:move(move)
  local seen = { slide = move.slide }
  seen[1], seen[2] = self:cell(move[1], move[2])
  seen[3], seen[4] = self:cell(move[3], move[4])
  if self.transpose and move.slide then seen.slide = move.slide == "row" and "col" or "row" end
  return seen
end

function View:grid(grid)
  local rows, cols = self.transpose and self.cols or self.rows, self.transpose and self.rows or self.cols
  local seen = cases.grid(rows, cols, function() return 0 end)
  for row, cells in ipairs(grid) do
    for col, cell in ipairs(cells) do
      local seen_row, seen_col = self:cell(row, col)
      seen[seen_row][seen_col] = cell
    end
  end
  for _, layer in ipairs { "ice", "locks", "hidden" } do
    seen[layer] = grid[layer] and self:grid(grid[layer])
  end
  seen.waiting = grid.waiting and self:cells(grid.waiting)
  return seen
end

function View:cells(list)
  for _, at in ipairs(list) do
    at.row, at.col = self:cell(at.row, at.col)
  end
  return list
end

function View:direction(to)
  local vertical, horizontal = to:match "^(%a+)%-(%a+)$"
  if vertical then
    vertical, horizontal = self:direction(vertical), self:direction(horizontal)
    return self.transpose and horizontal .. "-" .. vertical or vertical .. "-" .. horizontal
  end
  if self.flip_rows then to = ({ down = "up", up = "down" })[to] or to end
  if self.flip_cols then to = ({ left = "right", right = "left" })[to] or to end
  return self.transpose and ({ down = "right", right = "down", up = "left", left = "up" })[to] or to
end

function View:region(region)
  local rows, cols = region.rows or { 1, self.rows }, region.cols or { 1, self.cols }
  local corners = self:move { rows[1], cols[1], rows[2], cols[2] }
  return {
    rows = { math.min(corners[1], corners[3]), math.max(corners[1], corners[3]) },
    cols = { math.min(corners[2], corners[4]), math.max(corners[2], corners[4]) },
    to = self:direction(region.to),
  }
end

function View:board(board)
  local rules = board:rules()
  if type(rules.gravity) == "string" then rules.gravity = self:direction(rules.gravity) end
  for i, region in ipairs(type(rules.gravity) == "table" and rules.gravity or {}) do
    rules.gravity[i] = self:region(region)
  end
  for _, power in pairs(self.transpose and rules.powers or {}) do
    power.breaks = ({ row = "column", column = "row" })[power.breaks] or power.breaks
  end
  for _, belt in ipairs(rules.belts or {}) do
    self:cells(belt)
  end
  return core.board(self:grid(board:grid()), rules, board:faces())
end

-- One of the eight ways, from 0 to 7, to turn and mirror a board. Way 0 leaves it as it is. A power takes partners in
-- reading order, so a board with one that takes tiles is always left so.
function drawn.view(board, way)
  way = require("lianlian.board.rules").take_extra_tiles(board:rules()) and 0 or way
  local view = { flip_rows = way % 2 >= 1, flip_cols = way % 4 >= 2, transpose = way >= 4 }
  view.rows, view.cols = board:size()
  return setmetatable(view, View)
end

-- Calls `check(board, view)` for every rotation and mirror image of a drawing, on every kernel.
function drawn.every_way(text, rules, check)
  local board = drawn.board(text, rules)
  for way = 0, 7 do
    local view = drawn.view(board, way)
    for _, kernel in ipairs(kernels.NAMES) do
      check(kernels.with(kernel, view.board, view, board), view)
    end
  end
end

return drawn
