-- A game on a whole screen: a title, the figures, the board, and a line of news.
local Canvas = require "lianlian.tools.terminal.canvas"
local Geometry = require "lianlian.tools.terminal.geometry"
local Legend = require "lianlian.tools.terminal.legend"
local Tags = require "lianlian.tools.terminal.tags"
local Timeline = require "lianlian.render.timeline"
local picture = require "lianlian.tools.terminal.picture"
local text = require "lianlian.text"
local words = require "lianlian.tools.terminal.words"

---@class lianlian.View
---@field game lianlian.Game
---@field flow lianlian.Flow
---@field theme lianlian.Theme
---@field news string
---@field urgent? boolean the news answers a key, and is shown before how the game stands
---@field cursor? lianlian.Cell
---@field geometry? lianlian.Geometry as last drawn; nil if the board did not fit
---@field tags lianlian.terminal.Tags
---@field key_lines integer as last drawn
---@field private board lianlian.Board
---@field private timeline lianlian.Timeline
---@field private time number on the timeline
---@field private legend lianlian.terminal.Legend
local View = {}
View.__index = View

local LINES_ABOVE, LINES_BELOW = 2, 2
local LEAST_WIDTH = 40
local BEAT_SECONDS = 0.3
local AT_ONCE = { undone = true, redone = true, restarted = true }

---@param game lianlian.Game
---@param theme lianlian.Theme
---@return lianlian.View
function View.new(game, theme)
  local flow, board = game:flow(), game:board()
  local news = game:level().description or words.goal(flow)
  local view = { game = game, flow = flow, theme = theme, news = news, board = board }
  view.timeline, view.time = Timeline.new(board), 0
  view.legend = Legend.new(board, not (flow.goal.faces or flow.goal.collect or flow.fuses))
  view.tags, view.key_lines = Tags.new(view.legend, theme, game:state().fuses):learn(board, view.timeline:at(0)), 0
  return setmetatable(view, View)
end

---How long until the board is shown as it is.
---@return number seconds
function View:remaining() return math.max(0, self.timeline.length - self.time) * BEAT_SECONDS end

---@private
function View:rest()
  self.timeline, self.time = Timeline.new(self.board), 0
end

---Takes in an action's events. The game never waits, so what is still moving jumps to its end.
---@param events table[]
function View:follow(events)
  local board, at_once = self.game:board(), false
  if board ~= self.board and self:remaining() > 0 then self:rest() end
  self.timeline:add(events, self.time)
  for _, event in ipairs(events) do
    at_once = at_once or AT_ONCE[event.type]
  end
  if board ~= self.board then
    self.board = board
    self.legend:learn(board)
    self.tags.fuses = self.game:state().fuses or {}
    self.tags:learn(board, Timeline.new(board):at(0))
    if at_once or self:remaining() == 0 then self:rest() end
  end
  self:tell(events)
end

---Puts events in the news, with no movement.
---@param events table[]
function View:tell(events)
  local news = words.news(events)
  if news ~= "" then self.news = news end
end

---@param seconds number
function View:advance(seconds)
  if self:remaining() == 0 then return end
  self.time = self.time + seconds / BEAT_SECONDS
  if self:remaining() == 0 then self:rest() end
end

---The cursor and, on a board at rest, the hint and the selection.
---@private
---@param state lianlian.State
---@return lianlian.Pointers
function View:pointers(state)
  if self:remaining() > 0 then return { cursor = self.cursor } end
  local marks, selection = {}, state.selection
  marks[#marks + 1] = state.hint and { state.hint, "hinted" }
  marks[#marks + 1] = state.choice and { state.choice[1].move, "selected" }
  marks[#marks + 1] = selection and { { selection.row, selection.col }, "selected" }
  return { cursor = self.cursor, marks = marks, path = state.hint and self.board:link(state.hint) }
end

---@private
---@param canvas lianlian.Canvas
---@param state lianlian.State
function View:draw_header(canvas, state)
  local styles, goal, x = self.theme.styles, words.goal(self.flow, state), 2
  local after = canvas:put(2, 1, text.truncate(text.printable(self.game:level().name), canvas.width - 2), styles.title)
  canvas:put(math.max(after + 2, canvas.width - text.width(goal)), 1, goal, styles.dim)
  for _, figure in ipairs(words.figures(state)) do
    x = canvas:put(x, 2, figure[1] .. " ", styles.dim)
    x = canvas:put(x, 2, figure[2], figure.is_urgent and styles.bad or styles.title) + 2
  end
end

---@private
---@param canvas lianlian.Canvas
---@param state lianlian.State
function View:draw_news(canvas, state)
  local styles = self.theme.styles
  local standing = self:remaining() == 0 and words.standing(state, self.flow, self.theme)
  local warning = state.unsolvable and words.refusal "unsolvable"
  local style = state.status == "won" and styles.good or (standing or warning) and styles.bad or nil
  local line = self.urgent and self.news or standing or warning or self.news
  canvas:centre(canvas.height - 1, line, not self.urgent and style or nil)
end

---@private
---@param room lianlian.Room
---@return lianlian.Geometry
---@return boolean fits
function View:fit(room)
  local rows, cols = self.board:size()
  local shown, label = { rows = rows, cols = cols }, self.legend.width
  if self.tags.width == 0 then return Geometry.fit(shown, label, room, self.theme.blocks) end
  return Geometry.fit_tagged(shown, { label = label, tag = self.tags.width }, room, self.theme)
end

---The board comes before its key, of which the help page has the rest.
---@private
---@param width integer
---@param height integer
---@return lianlian.Geometry
---@return boolean fits
---@return string[] key as much as there is room for
function View:arrange(width, height)
  local key, room = self.tags:lines(width - 2), { width = width, top = LINES_ABOVE }
  while true do
    room.height = height - LINES_ABOVE - LINES_BELOW - #key
    local geometry, fits = self:fit(room)
    if fits or not key[1] then return geometry, fits, key end
    key[#key] = nil
    key[math.max(1, #key)] = key[1] and text.truncate(key[#key], width - 14) .. "   (? more)"
  end
end

---The last line is left to the caller.
---@param width integer
---@param height integer
---@param overlay? string[] lines to show in place of the board
---@return lianlian.Canvas
function View:draw(width, height, overlay)
  local canvas, state = Canvas.new(width, height), self.game:state()
  local geometry, fits, key = self:arrange(width, height)
  self.key_lines = #key
  self.geometry = fits and width >= LEAST_WIDTH and geometry or nil
  if not self.geometry then
    local needed = ("It needs %d by %d,"):format(
      math.max(geometry.width, LEAST_WIDTH),
      geometry.height + LINES_ABOVE + LINES_BELOW
    )
    overlay = { "The window is too small.", needed, ("and is %d by %d."):format(width, height) }
  else
    self:draw_header(canvas, state)
    self:draw_news(canvas, state)
  end
  for i, line in ipairs(overlay or {}) do
    canvas:centre(math.max(0, math.floor((height - #overlay) / 2)) + i, line, i == 1 and self.theme.styles.title or nil)
  end
  if overlay then return canvas end
  for i, line in ipairs(key) do
    canvas:centre(height - LINES_BELOW - #key + i, line, self.theme.styles.dim)
  end
  local easel = { canvas = canvas, geometry = geometry, legend = self.legend, tags = self.tags, theme = self.theme }
  picture.draw(easel, self.timeline:at(self.time), self:pointers(state))
  return canvas
end

return View
