-- Bad input found deep in a call is raised as a refusal, and the public function returns it as nil and a message.
-- Any other error is a programmer's mistake, and passes through.
local Job = require "lianlian.job"
local text = require "lianlian.text"

local refusal = {}

---@class lianlian.RaisedRefusal
---@field message string
---@field reason? string a word for programs, such as why a deal failed
local Refusal = { __tostring = function(raised) return raised.message end }

---@param reason string?
---@param message string
---@return any never
function refusal.because(reason, message) error(setmetatable({ message = message, reason = reason }, Refusal)) end

---@param message string a format, if values follow
---@param ... any
---@return any never
function refusal.raise(message, ...) refusal.because(nil, select("#", ...) > 0 and message:format(...) or message) end

---@param place string?
---@param message string
---@return string
local function placed(place, message) return place and place .. ": " .. message or message end

---Like `raise`, with "KEY: " before the message.
---@param key string?
---@param message string
---@param ... any
---@return any never
function refusal.at(key, message, ...)
  refusal.because(nil, placed(key, select("#", ...) > 0 and message:format(...) or message))
end

---Like `assert`, for a call that returns nil and a message.
---@generic T
---@param value T?
---@param ... any
---@return T
---@return any ...
function refusal.check(value, ...)
  if not value then refusal.raise(tostring((...))) end
  return value, ...
end

---The first result of a function of the core, whose complaint about an argument is a refusal.
---@param call function
---@param ... any
---@return any
function refusal.from_error(call, ...)
  local ran, result = pcall(call, ...)
  if ran then return result end
  if not tostring(result):find ": " then error(result, 0) end -- out of memory, or Ctrl-C
  return refusal.raise(text.printable(tostring(result)))
end

---@param value any
---@return boolean
function refusal.is_refusal(value) return getmetatable(value) == Refusal end

---@param place string?
---@param message string
---@return string
local function one_line(place, message) return text.printable(placed(place, message)) end

---@param word fun(place: string?, message: string): string
---@param place string?
---@param ran boolean
---@param ... any
---@return any ...
local function outcome(word, place, ran, ...)
  if ran then return ... end
  local raised = ...
  if not refusal.is_refusal(raised) then error(raised, 0) end
  if raised.reason then return nil, word(place, raised.message), raised.reason end
  return nil, word(place, raised.message)
end

---The results of the call; or nil, the message of its refusal, and the reason if it has one.
---@param call function
---@param ... any
---@return any ...
function refusal.catch(call, ...) return outcome(placed, nil, Job.pcall(call, ...)) end

---Like `catch`, but the message is one line that is safe to print, and starts with "PLACE: ".
---@param place string?
---@param call function
---@param ... any
---@return any ...
function refusal.report(place, call, ...) return outcome(one_line, place, Job.pcall(call, ...)) end

---Gives the call's first result, and puts "PLACE: " before the message of its refusal.
---@param place string?
---@param call function
---@param ... any
---@return any
function refusal.within(place, call, ...)
  local ran, result = Job.pcall(call, ...)
  if ran then return result end
  if refusal.is_refusal(result) then refusal.because(result.reason, placed(place, result.message)) end
  error(result, 0)
end

return refusal
