-- Runs an author's function under budgets, so that an accidental endless loop or growing table ends in an error.
-- The function runs in a coroutine apart: hooks belong to a coroutine, so the host's is never touched.
-- LuaJIT has one hook for all coroutines, which is put back afterwards.
local compat = require "lianlian.compat"

local budget = {}

---@class lianlian.Limits
---@field instructions? number
---@field megabytes? number growth of the Lua heap
---@field seconds? number processor time; it catches a loop of library calls, which uses few instructions

local INSTRUCTIONS, MEGABYTES, SECONDS = 50000000, 64, 3

-- Instructions between checks. A string that doubles fills any memory in a few dozen rounds, so the checks are
-- close together, and closer for a while after the heap has jumped. A jump down may be the collector hiding one up.
local PERIOD, WARY_PERIOD, WARY_CHECKS, JUMP_KILOBYTES = 40, 4, 10, 16
local CHECKS_PER_CLOCK = 10

local OWN_SOURCES = debug.getinfo(1, "S").source:gsub("sandbox.budget[.%a]*$", "")
local jit = compat.jit --[[@as table]]
local EVENTS = jit and "c" or ""

---What the outermost call has left. Calls inside it share it, so nesting buys nothing.
---@class lianlian.Account
---@field instructions number
---@field heap number kilobytes at the last check
---@field ceiling number
---@field checks integer
---@field wary_until integer
---@field period integer
---@field seconds number
---@field deadline? number set at the first look at the clock, which a short call never takes
---@field thread? thread the innermost call's
---@field failure? string

---@type lianlian.Account?
local account

-- What a runaway call left behind must not count as the next one's starting point, or each would get further.
local is_littered = false

---"maze.lua:12: ", for the innermost function on a coroutine's stack that is not the engine's.
---@param thread thread
---@return string
local function position(thread)
  for level = 0, 30 do
    local frame = debug.getinfo(thread, level, "Sl")
    if not frame then break end
    if frame.currentline > 0 and frame.source:sub(1, #OWN_SOURCES) ~= OWN_SOURCES then
      return ("%s:%d: "):format(frame.short_src, frame.currentline)
    end
  end
  return ""
end

---@param open lianlian.Account
---@return boolean
local function is_late(open)
  local now = os and os.clock and os.clock() or 0
  open.deadline = open.deadline or now + open.seconds
  return now > open.deadline
end

---@param open lianlian.Account
---@return string? complaint
local function overdraft(open)
  open.instructions, open.checks = open.instructions - open.period, open.checks + 1
  if open.heap > open.ceiling and collectgarbage() and collectgarbage "count" > open.ceiling then
    is_littered = true
    return "used too much memory (does a table or a string grow without end?)"
  end
  local is_spent = open.instructions < 0 or open.checks % CHECKS_PER_CLOCK == 0 and is_late(open)
  return is_spent and "ran for too long (is there an endless loop?)" or nil
end

local is_own = setmetatable({}, { __mode = "k" })

---Compiled traces skip the hook, so each function loses its own as it is called. The engine's loops all end.
---@param fn function
local function drop_traces(fn)
  if is_own[fn] == nil then
    local info = debug.getinfo(fn, "S")
    is_own[fn] = info.what == "C" or info.source:sub(1, #OWN_SOURCES) == OWN_SOURCES
  end
  if not is_own[fn] then jit.flush(fn) end
end

---@param event string
local function check(event)
  local open = account
  if not open or open.thread ~= coroutine.running() then return end
  if event == "call" then return drop_traces(debug.getinfo(2, "f").func) end
  local heap = collectgarbage "count"
  if math.abs(heap - open.heap) > JUMP_KILOBYTES then open.wary_until = open.checks + WARY_CHECKS end
  open.heap = heap
  local complaint = not open.failure and overdraft(open)
  if complaint then open.failure = position(open.thread) .. complaint end
  -- Once the budget is spent every instruction fails, so that no pcall on the way can carry on.
  local period = open.failure and 1 or open.checks < open.wary_until and WARY_PERIOD or PERIOD
  if period ~= open.period then debug.sethook(check, EVENTS, period) end
  open.period = period
  if open.failure then error(open.failure, 0) end
end

---An error that arose inside a library function has no line of its own.
---@param thread thread
---@param problem any
---@return any
local function with_position(thread, problem)
  if type(problem) ~= "string" then return problem end
  problem = problem:gsub("^[^\n]-sandbox.budget[.%a]*:%d+: ", "") -- a function that blamed its caller
  if problem:find "^[^\n]-:%d+: " then return problem end
  local frame = debug.getinfo(thread, 0, "f")
  return frame and frame.func ~= error and position(thread) .. problem or problem
end

local RETURNED = {}

---The body of a coroutine that runs one function after another.
---@param fn function
---@param ... any
local function serve(fn, ...) return serve(coroutine.yield(RETURNED, fn(...))) end

---One that is ready for another call. Looking ahead makes millions, and a new one costs more than most hooks do.
---@type thread?
local spare

---@param thread thread
---@param outer? thread
---@param ok boolean
---@param first any `RETURNED`, or else an error or what a function tried to yield
---@param ... any
---@return boolean ok
---@return any ...
local function settle(thread, outer, ok, first, ...)
  local open = account --[[@as lianlian.Account]]
  open.thread, account = outer, outer and open
  if first == RETURNED and not (outer or open.failure) and open.period == PERIOD then
    spare = thread
    return true, ...
  end
  if not jit then debug.sethook(thread) end
  if open.failure and outer then error(open.failure, 0) end
  if open.failure then return false, open.failure end
  if not ok then return false, with_position(thread, first) end
  if first ~= RETURNED then return false, "a level's function cannot yield" end
  return true, ...
end

local outermost = {}

---@param limits lianlian.Limits
---@return lianlian.Account
local function open_account(limits)
  if is_littered then collectgarbage() end
  is_littered = false
  local open, heap = outermost, collectgarbage "count"
  open.heap, open.ceiling = heap, heap + (limits.megabytes or MEGABYTES) * 1024
  open.checks, open.wary_until, open.period = 0, 0, PERIOD
  open.instructions, open.seconds = limits.instructions or INSTRUCTIONS, limits.seconds or SECONDS
  open.deadline, open.failure, open.thread = nil, nil, nil
  return open
end

---@param limits lianlian.Limits
---@param fn function
---@param ... any
---@return boolean ok
---@return any ...
local function call(limits, fn, ...)
  local open, thread = account or open_account(limits), spare or coroutine.create(serve)
  local outer = open.thread
  if jit or thread ~= spare then debug.sethook(thread, check, EVENTS, open.period) end
  open.thread, account, spare = thread, open, nil
  return settle(thread, outer, coroutine.resume(thread, fn, ...))
end

---@param was_on boolean
---@param host table what `debug.gethook` said
---@param ... any
---@return any ...
local function restore_host(was_on, host, ...)
  debug.sethook(host[1], host[2], host[3])
  if was_on then jit.on() end
  return ...
end

---No new traces are compiled meanwhile.
---@param limits lianlian.Limits
---@param fn function
---@param ... any
---@return boolean ok
---@return any ...
local function call_interpreted(limits, fn, ...)
  if account then return call(limits, fn, ...) end
  local was_on, host = jit.status(), { debug.gethook() }
  -- A hook set from C could not be put back, so it stays, and there is no budget.
  if type(host[1]) == "string" then return pcall(fn, ...) end
  jit.off()
  return restore_host(was_on, host, call(limits, fn, ...))
end

---Like `pcall`, within limits.
---@type fun(limits: lianlian.Limits, fn: function, ...: any): boolean, ...
budget.call = jit and call_interpreted or call

---Runs the engine's own work for the function that is running, at no cost to it. Calls inside get budgets of their own.
---@param work function
---@param ... any
---@return any its first result
function budget.aside(work, ...)
  local open, own = account, outermost
  if not open then return (work(...)) end
  account, outermost = nil, {}
  local ran, result = pcall(work, ...)
  account, outermost, open.deadline = open, own, nil
  if not ran then error(result, 0) end
  return result
end

return budget
