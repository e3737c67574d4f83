-- `play --auto`: a game that plays itself. It reads no keys and sets no mode of the terminal.
local Player = require "lianlian.players.careful"
local Tty = require "lianlian.tools.terminal.tty"
local View = require "lianlian.tools.terminal.view"
local console = require "lianlian.tools.cli.console"
local printer = require "lianlian.tools.terminal.printer"
local themes = require "lianlian.tools.terminal.themes"
local uv = require("lianlian.check.libraries").need "luv"
local words = require "lianlian.tools.terminal.words"

---@class lianlian.Stage
---@field show fun(before: lianlian.Board, events: table[])
---@field close fun()

local demo = {}

local FRAME_SECONDS = 0.03

---@param seconds number
local function sleep(seconds) uv.sleep(math.max(0, math.floor(seconds * 1000))) end

---@param game lianlian.Game
---@param opening? table[]
---@return lianlian.Stage
local function printed_stage(game, opening)
  printer.opening(game, opening)
  local function show(before, events)
    printer.link(before, events)
    printer.say(words.news(events))
  end
  return { show = show, close = function() printer.status(game) end }
end

---Draws over the same lines again and again, so that the last picture stays in the terminal.
---@param game lianlian.Game
---@param pace number
---@return lianlian.Stage? stage nil if the board does not fit
local function moving_stage(game, pace)
  local view, width, height = View.new(game, themes.for_terminal(console.has_colour())), Tty.output_size()
  view:draw(width - 1, height - 1)
  if not view.geometry then return nil end
  -- Tiles that turn over or come in may need more room than the first ones.
  width = view.tags.key[1] and width - 1 or math.min(width - 1, math.max(view.geometry.width, 76))
  height = view.geometry.height + view.key_lines + 4
  local function draw()
    console.write(("\27[%dA\r"):format(height), table.concat(view:draw(width, height):lines(), "\27[K\n"), "\27[K\n")
    console.flush()
  end
  local function show(_, events)
    view:follow(events)
    local moving = view:remaining()
    local frames = math.ceil(math.min(moving, pace) / FRAME_SECONDS)
    for _ = 1, frames do
      draw()
      sleep(math.min(moving, pace) / frames)
      view:advance(moving / frames)
    end
    view:advance(math.huge)
    draw()
    sleep(events[1] and pace - moving or 0)
  end
  console.write(("\n"):rep(height))
  return { show = show, close = function() show(game:board(), {}) end }
end

---@param game lianlian.Game
---@param pace number seconds a move
---@param opening? table[] events
function demo.run(game, pace, opening)
  local capable = console.is_terminal(1) and os.getenv "TERM" ~= "dumb"
  local stage = capable and moving_stage(game, pace) or printed_stage(game, opening)
  console.check(Player.new(game):play_out(pace, stage.show))
  stage.close()
end

return demo
