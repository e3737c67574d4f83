-- Which screen is showing.

---@class demo.Screen
---@field update fun(self, seconds: number)
---@field draw fun(self, x: number, y: number) with the pointer's place
---@field buttons fun(self): demo.Button[]
---@field click fun(self, x: number, y: number) a click on no button
---@field leave fun(self)

---@class demo.screens
---@field current demo.Screen
local screens = {}

---@param name "menu"|"opening"|"play"
---@param ... any for the screen's `new`
function screens.open(name, ...)
  if screens.current then screens.current:leave() end
  screens.current = require(name).new(...)
end

return screens
