-- Game time, in whole milliseconds. Things happen only on whole seconds and at the deadline, so it makes no
-- difference how the host slices it.
local Job = require "lianlian.job"
local accounts = require "lianlian.game.accounts"
local hooks = require "lianlian.game.hooks"
local referee = require "lianlian.game.referee"

local clock = {}

---Game time stops here, after some thirty years.
clock.LATEST = 1000000000000

---Picoseconds in a millisecond, the unit of what a tick leaves over.
clock.CARRY = 1000000000

-- Sixty ticks of 1/60 miss a second by a rounding error. A sum this close to a millisecond is taken to be it.
local SLACK = 10000

-- The tick hook ends after a day, which bounds the work that a forged time can ask of a server.
local LAST_HOOK = 86400000

local NODES_A_HOOK = 20

---Lets time pass, as far as the game lasts.
---@param turn lianlian.Turn
---@param target integer the time to reach
function clock.advance(turn, target)
  local present = turn.present
  while present.elapsed < target and not turn:barred() do
    local hooked = turn.flow.hooks.tick and present.elapsed < LAST_HOOK
    local span = math.min(target - present.elapsed, present.time_left or target)
    if hooked then span = math.min(span, 1000 - turn:milliseconds() % 1000) end
    present.elapsed, present.time_left = present.elapsed + span, present.time_left and present.time_left - span
    local second = hooked and turn:milliseconds() % 1000 == 0 and math.floor(turn:milliseconds() / 1000)
    if second or present.time_left == 0 then
      referee.oversee(turn, "tick", function()
        if second then hooks.fire(turn, "tick", second) end
      end)
      -- A game that time has ended would otherwise seem from its log to be going on.
      if turn:barred() then turn:log { action = "wait" } end
      Job.spend(NODES_A_HOOK)
    end
  end
end

---@param turn lianlian.Turn
---@param seconds number
function clock.tick(turn, seconds)
  if turn:barred() then return end
  local present, exact = turn.present, math.min(seconds, clock.LATEST / 1000) * 1000
  local whole = math.floor(exact)
  local carry = present.carry + math.floor((exact - whole) * clock.CARRY + 0.5)
  local extra = math.floor((carry + SLACK) / clock.CARRY)
  carry = carry - extra * clock.CARRY
  clock.advance(turn, math.min(present.elapsed + whole + extra, clock.LATEST))
  present.carry = (carry < SLACK or turn:barred()) and 0 or carry
end

---@param turn lianlian.Turn
---@return string? refusal
function clock.pause(turn)
  local refusal = turn:barred() or accounts.lacks(turn, "pause")
  if refusal then return refusal end
  turn:log { action = "pause" }
  turn.present.paused = true
  turn:emit { type = "paused" }
  accounts.spend(turn, "pause")
end

---@param turn lianlian.Turn
---@return string? refusal
function clock.resume(turn)
  if not turn.present.paused then return "not paused" end
  turn:log { action = "resume" }
  turn.present.paused = nil
  turn:emit { type = "resumed" }
end

return clock
