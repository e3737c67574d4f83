-- `play --auto`: a game that plays itself. It reads no keys and sets no mode of the terminal, so it needs no luv.
local Player = require "lianlian.players.careful"
local View = require "lianlian.tools.terminal.view"
local compat = require "lianlian.compat"
local console = require "lianlian.tools.cli.console"
local number = require "lianlian.text.number"
local printer = require "lianlian.tools.terminal.printer"
local themes = require "lianlian.tools.terminal.themes"
local words = require "lianlian.tools.terminal.words"

---@class lianlian.Stage
---@field show fun(before: lianlian.Board, events: table[])
---@field close fun()

local demo = {}

local FILM_SECONDS = 0.35

---While `sleep` runs, Ctrl-C reaches it and not this process.
---@param seconds number
local function sleep(seconds)
  if seconds >= 0.005 and not compat.execute("sleep " .. number.fixed(seconds, 3)) then
    console.fail(nil, console.INTERRUPTED)
  end
end

---@return integer width
---@return integer height
local function window()
  local pipe = io.popen "stty size 2>/dev/null </dev/tty"
  local height, width = (pipe and pipe:read "*a" or ""):match "([1-9]%d*) ([1-9]%d*)"
  if pipe then pipe:close() end
  return number.parse_integer(width or "80") or 80, number.parse_integer(height or "24") or 24
end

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
  local view, width, height = View.new(game, themes.for_terminal(console.has_colour())), window()
  view:draw(width - 1, height - 1)
  if not view.geometry then return nil end
  width, height = math.min(width - 1, math.max(view.geometry.width, 76)), view.geometry.height + 4
  local function draw()
    console.write(("\27[%dA\r"):format(height), table.concat(view:draw(width, height):lines(), "\27[K\n"), "\27[K\n")
  end
  local function show(_, events)
    view:follow(events)
    local spare = pace
    while view.film[1] do
      local seconds = view.film[1].seconds * math.min(1, pace / FILM_SECONDS)
      draw()
      console.flush()
      sleep(seconds)
      view:advance(view.film[1].seconds)
      spare = spare - seconds
    end
    draw()
    console.flush()
    sleep(events[1] and spare or 0)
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
