-- The screen on which a game is played: keys and clicks become the game's actions, and each is saved.
local View = require "lianlian.tools.terminal.view"
local help = require "lianlian.tools.terminal.help"
local log = require "lianlian.game.log"
local plain = require "lianlian.data.plain"
local store = require "lianlian.tools.terminal.store"
local text = require "lianlian.text"
local words = require "lianlian.tools.terminal.words"

---A level, and its place in a pack if it has one.
---@class lianlian.Seat
---@field level lianlian.Level
---@field pack? lianlian.Pack
---@field index? integer
---@field save? string where its game is saved, if not in the store
---@field stored? string where the store has it, once that is known

---@class lianlian.Session: lianlian.Screen
---@field seat lianlian.Seat
---@field game lianlian.Game
---@field view lianlian.View
---@field trouble? string why the last save failed
---@field private helping? boolean
---@field private remembered? boolean the store knows that this level was played last
---@field private wanted? string the key that waits for the game to think
---@field private confirming? string the key that has been pressed once
---@field private thinking? boolean
---@field private played boolean whether there is anything to save
---@field private unsaved number seconds since the last save
---@field private buttons { first: integer, last: integer, y: integer, key: string }[]
local Session = {}
Session.__index = Session

local SLICE, FRAME, IDLE, SAVE_SECONDS = 0.005, 0.015, 0.1, 5
local STEPS = { up = { -1, 0 }, down = { 1, 0 }, left = { 0, -1 }, right = { 0, 1 } }
local RENEWALS = { n = "for a new deal", t = "and try the same deal again" }
local METHODS = { u = "undo", r = "redo", ["escape click"] = "deselect" }

---@param seat lianlian.Seat
---@param game lianlian.Game
---@param theme lianlian.Theme
---@return lianlian.Session
function Session.new(seat, game, theme)
  local session = { seat = seat, game = game, view = View.new(game, theme), buttons = {}, unsaved = 0 }
  session.played = log.has_action(game:log())
  return setmetatable(session, Session)
end

---A game in which nothing was done is not saved, so it cannot push out one in which something was.
function Session:save()
  local seat, game = self.seat, self.game
  self.played, self.unsaved = self.played or log.has_action(game:log()), 0
  if not self.played then return end
  local done, message = store.write(store.save_path(seat), game:save())
  if done and seat.pack and game:status() == "won" then
    done, message = store.record(seat.pack, seat.index, game)
  end
  if done and not seat.save and not self.remembered then
    store.set_last(seat, game)
    self.remembered = true
  end
  self.trouble = not done and "Not saved: " .. message or nil
  if self.trouble then self:tell(self.trouble) end
end

---@param news string
function Session:tell(news)
  self.view.news, self.view.urgent = news, true
end

---Takes the results of one of the game's actions.
---@private
---@param events? table[]
---@param reason? string
---@param penalty? table[]
function Session:take(events, reason, penalty)
  self.view.urgent = nil
  self.view:follow(events or penalty or {})
  if reason and reason ~= "stuck" and reason ~= "won" and reason ~= "lost" then self:tell(words.refusal(reason)) end
  if events or penalty then self:save() end
end

---@private
---@param key "h"|"a"
function Session:hint(key)
  local events, reason, notice
  if key == "a" then
    events, reason, notice = self.game:play_hint()
  else
    local move, note, given = self.game:hint()
    events, reason, notice = move and given, not move and note or nil, given
  end
  self.wanted, self.view.news = reason == "thinking" and key or nil, ""
  self:take(events, reason, notice)
end

---A stuck game that is thinking about its own shuffle needs no second one.
---@private
function Session:shuffle()
  local is_automatic = self.game:status() == "stuck" and self.view.flow.on_stuck == "shuffle"
  local events, reason = self.game:shuffle()
  self.wanted, self.view.news = reason == "thinking" and not is_automatic and "s" or nil, ""
  self:take(events, reason)
end

---@private
---@param step integer[]
function Session:move_cursor(step)
  local cursor, rows, cols = self.view.cursor, self.game:board():size()
  self.view.cursor = cursor
      and { row = (cursor.row - 1 + step[1]) % rows + 1, col = (cursor.col - 1 + step[2]) % cols + 1 }
    or { row = 1, col = 1 }
end

---@private
---@param input lianlian.Input
---@return string? order
function Session:click(input)
  for _, button in ipairs(self.buttons) do
    if input.y == button.y and input.x >= button.first and input.x <= button.last then
      return self:press { key = button.key }
    end
  end
  if self.game:state().paused then return self:press { key = "p" } end
  if not self.view.geometry then return nil end
  self.view.cursor = nil
  local events, reason = self.game:pick(self.view.geometry:cell(input.x, input.y))
  if reason == "outside" or reason == "empty" then return self:take(self.game:deselect()) end
  self:take(events, reason)
end

---A new deal or a restart ends the game in hand, so it takes two presses.
---@private
---@param key "n"|"t"
---@param confirmed boolean
---@return string? order
function Session:renew(key, confirmed)
  local status = self.game:status()
  if self.played and not confirmed and status ~= "won" and status ~= "lost" then
    self.confirming = key
    return self:tell(("Press %s again to give up this game %s."):format(key, RENEWALS[key]))
  end
  if key == "n" then return "again" end
  if self.played or status == "lost" then self:take(self.game:restart()) end
end

---@private
---@param input lianlian.Input
function Session:play(input)
  local key, game, cursor = input.key, self.game, self.view.cursor
  local action = key:find "^%d$" and plain.keys(self.view.flow.actions)[tonumber(key)]
  if STEPS[key] then return self:move_cursor(STEPS[key]) end
  if key == "h" or key == "a" then return self:hint(key) end
  if key == "s" then return self:shuffle() end
  if action then return self:take(game:act(action)) end
  if METHODS[key] then return self:take(game[METHODS[key]](game)) end
  if key == "escape" then return self:take(game:deselect()) end
  if key ~= "p" and key ~= "space" and key ~= "enter" then return end
  if game:state().paused then return self:take(game:resume()) end
  if key == "p" then return self:take(game:pause()) end
  if not cursor then return self:move_cursor(STEPS.up) end
  self:take(game:pick(cursor.row, cursor.col))
end

---@param input lianlian.Input
---@return string? order "quit", "menu", "again" or "next"
function Session:press(input)
  local key, confirmed, helping = input.key, self.confirming, self.helping
  self.helping, self.wanted = key == "?" and not helping, nil
  if key == "click" and not helping then return self:click(input) end
  self.confirming = nil
  if key == "q" or key == "m" then return key == "q" and "quit" or "menu" end
  if helping or self.helping or not self.view.geometry then return nil end
  if RENEWALS[key] then return self:renew(key, confirmed == key) end
  if key == "enter" and self.game:status() == "won" then return "next" end
  self:play(input)
end

---The clock stands while the board is out of sight.
---@param seconds number
function Session:advance(seconds)
  self.view:advance(seconds)
  if self.helping or not self.view.geometry then return end
  local before, events, reason = self.game:status(), self.game:tick(seconds)
  if reason then self:tell(words.refusal(reason)) end
  self.view:follow(events or {})
  local notice, done = self.game:think { seconds = SLICE }
  self.view:follow(notice)
  self.thinking, self.unsaved = not done, self.unsaved + seconds
  if self.wanted == "s" then self:shuffle() end
  if self.wanted and self.wanted ~= "s" and done then self:hint(self.wanted) end
  local running = (before == "playing" or before == "stuck") and not self.game:state().paused
  if self.game:status() ~= before or (running and self.unsaved > SAVE_SECONDS) then self:save() end
end

---@return number seconds until it has something new to show
function Session:patience() return self.thinking and 0 or self.view:remaining() > 0 and FRAME or IDLE end

---@private
---@return string[][] offers each a key and what it does
function Session:offers()
  local status, offers = self.game:status(), {}
  for i, name in ipairs(status ~= "won" and plain.keys(self.view.flow.actions) or {}) do
    offers[i] = i <= 9 and { tostring(i), (name:gsub("_", " ")) } or nil
  end
  local listed = status == "won" and "enter next,t try again,n new,m menu,q quit"
    or status == "lost" and "u undo,t try again,n new,m menu,q quit"
    or "h hint,s shuffle,u undo,p pause,m menu,q quit,? help"
  for key, label in listed:gmatch "([^ ,]+) ([^,]+)" do
    offers[#offers + 1] = { key, label }
  end
  return offers
end

---@private
---@param canvas lianlian.Canvas
function Session:draw_buttons(canvas)
  local styles, offers, width = self.view.theme.styles, self:offers(), -2
  for _, offer in ipairs(offers) do
    width = width + text.width(offer[1] .. offer[2]) + 3
  end
  local x, y = math.max(1, math.floor((canvas.width - width) / 2) + 1), canvas.height
  for i, offer in ipairs(offers) do
    local after = canvas:put(canvas:put(x, y, offer[1] .. " ", styles.key), y, offer[2], styles.dim)
    self.buttons[i], x = { first = x, last = after - 1, y = y, key = offer[1] }, after + 2
  end
end

---@param width integer
---@param height integer
---@return lianlian.Canvas
function Session:draw(width, height)
  local cover = self.game:state().paused and { "Paused", "", "Press p to go on." } or nil
  if self.helping then cover = help.lines(self.game, self.view.tags:lines(width - 2)) end
  local canvas = self.view:draw(width, height, cover)
  self.buttons = {}
  if self.view.geometry then self:draw_buttons(canvas) end
  return canvas
end

return Session
