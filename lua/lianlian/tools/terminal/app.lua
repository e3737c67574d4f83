-- The game on a terminal: one loop, which shows a menu or a game and goes from one to the other.
local Wait = require "lianlian.tools.cli.wait"
local Menu = require "lianlian.tools.terminal.menu"
local Session = require "lianlian.tools.terminal.session"
local Tty = require "lianlian.tools.terminal.tty"
local console = require "lianlian.tools.cli.console"
local files = require "lianlian.tools.files"
local ll = require "lianlian"
local options = require "lianlian.tools.cli.options"
local store = require "lianlian.tools.terminal.store"
local themes = require "lianlian.tools.terminal.themes"

---@class lianlian.Screen
---@field press fun(self: lianlian.Screen, input: lianlian.Input): string? gives an order for the loop
---@field advance fun(self: lianlian.Screen, seconds: number)
---@field draw fun(self: lianlian.Screen, width: integer, height: integer): lianlian.Canvas
---@field patience fun(self: lianlian.Screen): number
---@field save fun(self: lianlian.Screen)

---@class lianlian.App
---@field private packs fun(): lianlian.Pack[] what the menu offers
---@field private theme lianlian.Theme
---@field private screen lianlian.Screen
---@field private session? lianlian.Session the latest
local App = {}
App.__index = App

---@param packs fun(): lianlian.Pack[]
---@return lianlian.App
function App.new(packs)
  local theme = themes.for_terminal(console.has_colour())
  return setmetatable({ packs = packs, theme = theme }, App)
end

---@param seat lianlian.Seat
---@param game lianlian.Game
---@param events? table[] the opening's; none for a game that is resumed
function App:sit(seat, game, events)
  self.session = Session.new(seat, game, self.theme)
  self.screen = self.session
  if not events then return self.session:tell "Your game goes on where you left it. Press n for a new deal." end
  self.session.view:tell(events)
end

---@param seat lianlian.Seat
---@param seed? integer
---@return string? message
function App:deal(seat, seed)
  local given = { seed = seed or options.fresh_seed(), sliced = true }
  local game, events = Wait.on("dealing " .. seat.level.name, ll.game, seat.level, given)
  if not game then
    return events --[[@as string]]
  end
  self:sit(seat, game, events --[[@as table[] ]])
end

---Goes on with the level's unfinished game, or deals a new one.
---@param seat lianlian.Seat
---@return string? message
function App:open(seat)
  local path = store.save_path(seat)
  if not path or not files.exists(path) then return self:deal(seat) end
  local game, problem = Wait.on("restoring " .. seat.level.name, store.load, path, seat.level, true)
  if game and game:status() ~= "won" and game:status() ~= "lost" then return self:sit(seat, game) end
  if problem and seat.save then return problem end
  local message = self:deal(seat)
  if problem and not message then self.session:tell("A new deal, since " .. problem:sub(#path + 3)) end
  return message
end

---@param news? string
function App:show_menu(news)
  local seat = self.session and self.session.seat
  local menu = Menu.new(self.packs(), self.theme, seat and seat.pack and store.level_address(seat) or store.last())
  self.screen, menu.news = menu, news or menu.news
end

---@private
---@param order string
function App:obey(order)
  local seat = self.session and self.session.seat --[[@as lianlian.Seat]]
  local message
  self.screen:save()
  if order == "play" then
    message = self:open((self.screen --[[@as lianlian.Menu]]):seat())
  elseif order == "again" then
    message = self:deal(seat)
  elseif order == "next" and seat.pack and seat.pack.levels[seat.index + 1] then
    message = self:open { level = seat.pack.levels[seat.index + 1], pack = seat.pack, index = seat.index + 1 }
  else
    self:show_menu()
  end
  if message then self:show_menu(message) end
end

---@private
---@param tty lianlian.Tty
---@param input lianlian.Input
---@return string? ending
function App:handle(tty, input)
  if input.key == "interrupt" then return input.key end
  if input.key == "suspend" then
    self.screen:save()
    tty:suspend()
  elseif input.key ~= "redraw" then
    local order = self.screen:press(input)
    if order == "quit" then return order end
    if not order then return nil end
    self:obey(order)
    tty:forget() -- A slow deal shows its progress.
    self.screen:draw(tty:size()) -- The keys that follow need to know where things are.
  end
end

---@private
---@param tty lianlian.Tty
---@return string ending
function App:loop(tty)
  local last = Tty.now()
  while true do
    tty:show(self.screen:draw(tty:size()):lines())
    local inputs, now = tty:wait(self.screen:patience()), Tty.now()
    self.screen:advance(now - last)
    last = now
    for _, input in ipairs(inputs) do
      local screen, ending = self.screen, self:handle(tty, input)
      if ending then return ending end
      if screen ~= self.screen or input.key == "suspend" then last = Tty.now() end
    end
  end
end

---@return integer status
function App:run()
  local ending
  local ran, problem = pcall(Tty.with, function(tty) ending = self:loop(tty) end)
  self.screen:save()
  if self.session and self.session.trouble then console.note(self.session.trouble) end
  if not ran then error(problem, 0) end
  return ending == "interrupt" and console.INTERRUPTED or console.DONE
end

return App
