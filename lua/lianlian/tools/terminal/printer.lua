-- A game as lines of text, with coordinates, for typed commands and pipes.
local Canvas = require "lianlian.tools.terminal.canvas"
local Geometry = require "lianlian.tools.terminal.geometry"
local Legend = require "lianlian.tools.terminal.legend"
local Tags = require "lianlian.tools.terminal.tags"
local Timeline = require "lianlian.render.timeline"
local console = require "lianlian.tools.cli.console"
local number = require "lianlian.text.number"
local picture = require "lianlian.tools.terminal.picture"
local text = require "lianlian.text"
local themes = require "lianlian.tools.terminal.themes"
local words = require "lianlian.tools.terminal.words"

local printer = {}

---@return lianlian.Theme
local function theme() return console.has_colour() and themes.for_terminal(true) or themes.PLAIN end

---@param line? string
function printer.say(line)
  if line and line ~= "" then console.print(text.printable(line)) end
end

---@param board lianlian.Board
---@param path? lianlian.Cell[]
---@param mark? string
function printer.board(board, path, mark)
  local shown, legend = Timeline.new(board):at(0), Legend.new(board)
  local tags = Tags.new(legend, theme()):learn(board, shown)
  local label = math.max(legend.width + tags.width, #tostring(shown.cols) - 1)
  local geometry = Geometry.new(shown.rows, shown.cols, label + 2, 0, 1)
  geometry.left, geometry.top = #tostring(shown.rows) + 1, 1
  local canvas = Canvas.new(geometry.left + geometry.width, geometry.top + geometry.height)
  local easel = { canvas = canvas, geometry = geometry, legend = legend, tags = tags, theme = theme() }
  local ends = path and { path[1].row, path[1].col, path[#path].row, path[#path].col }
  picture.draw(easel, shown, { path = path, marks = { ends and { ends, mark or "matched" } } })
  picture.number(easel)
  console.print(table.concat(canvas:lines(not console.is_terminal(1) or os.getenv "TERM" == "dumb"), "\n"))
end

---Explains the signs on a board, a line each.
---@param board lianlian.Board
function printer.key(board)
  for _, entry in ipairs(Tags.new(Legend.new(board), theme()):learn(board, Timeline.new(board):at(0)).key) do
    printer.say(entry)
  end
end

---@param game lianlian.Game
function printer.status(game)
  local state, parts = game:state(), {}
  for i, figure in ipairs(words.figures(state)) do
    parts[i] = table.concat(figure, " ")
  end
  printer.say(table.concat(parts, "   "))
  printer.say(words.standing(state, game:flow(), theme()))
end

---@param game lianlian.Game
---@param events? table[] the opening's
function printer.opening(game, events)
  local level, code = game:level(), game:code()
  printer.say(("%s, seed %s%s"):format(level.name, number.format(game:state().seed), code and ", code " .. code or ""))
  printer.say(level.description)
  printer.say(words.goal(game:flow()))
  printer.say(words.news(events or {}))
  printer.board(game:board())
  printer.key(game:board())
  printer.status(game)
end

---Draws a move's path on the board that it was made on, and says where it went.
---@param before lianlian.Board
---@param events table[]
function printer.link(before, events)
  for _, event in ipairs(events) do
    if event.type == "path" then
      local corners = {}
      for i, cell in ipairs(event.path) do
        corners[i] = ("(%d,%d)"):format(cell.row, cell.col)
      end
      printer.board(before, event.path)
      printer.say("Path: " .. table.concat(corners, " "))
    end
  end
end

return printer
