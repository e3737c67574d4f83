-- Where authors' code runs: files load as text into a small environment, and every call has a budget.
-- It guards against accidents. One slow library call or one huge allocation is not stopped.
local budget = require "lianlian.level.budget"
local compat = require "lianlian.compat"
local text = require "lianlian.util.text"

local sandbox = {}

local DEFAULT_LIMITS = {}

---Like `pcall`, under other limits than the default; `math.huge` lifts one.
sandbox.call_within = budget.call

---Like `pcall`, but an endless loop or a table that grows without end is an error too.
---@param fn function
---@param ... any
---@return boolean ok
---@return any ... the results, or the error
function sandbox.call(fn, ...) return budget.call(DEFAULT_LIMITS, fn, ...) end

---An error as a message that starts with the whole name of the file, which Lua shortens if it is long.
---@param name string
---@param problem any
---@return string
local function located(name, problem)
  if type(problem) ~= "string" then return ("%s: raised an error that is a %s"):format(name, type(problem)) end
  local shown, rest = problem:match "^%.%.%.(.-)(:%d+:.*)$"
  if shown and name:sub(-#shown) == shown then return name .. rest end
  return problem:sub(1, #name + 1) == name .. ":" and problem or name .. ": " .. problem
end

---While a tool has set this, it may add to each file's globals, and gives the text to run in place of the file's.
---@type (fun(source: string, name: string, globals: table): string)?
sandbox.probe = nil

---@param source string
---@param name string
---@return lianlian.RunFile? file
---@return string? message
local function run(source, name)
  local globals = require("lianlian.level.environment").new()
  if sandbox.probe then source = sandbox.probe(source, name, globals) end
  local chunk, message = compat.load(source, "@" .. name, globals)
  if not chunk then return nil, located(name, message) end
  local ok, result = sandbox.call(chunk)
  if not ok then return nil, located(name, result) end
  return { source = source, chunk_name = "@" .. name, globals = globals, result = result }
end

---@param source string
---@param name string
---@return lianlian.RunFile?
local function run_quietly(source, name)
  local environment = require "lianlian.level.environment"
  environment.muted = true
  local file = run(source, name)
  environment.muted = nil
  return file
end

---Comments may be in any encoding, and compiled Lua has a refusal of its own.
---@param source string
---@return string?
local function encoding_problem(source)
  if text.check(source) or source:byte(1) == 27 then return nil end
  local words, lines = require("lianlian.level.tokens").split(source)
  for i, word in ipairs(words) do
    if not text.check(word) then return select(2, text.check(("\n"):rep(lines[i] - 1) .. word)) end
  end
  return nil
end

---Runs a Lua file's text in a fresh level environment.
---@param source string
---@param name string the file, for messages
---@return boolean ok
---@return any result what the file returns, or a message that starts with `name`
function sandbox.run(source, name)
  source = text.decode(source)
  local problem = encoding_problem(source)
  if problem then return false, name .. ": " .. problem end
  local file, message = run(source, name)
  if not file then return false, message end
  if not sandbox.probe then
    require("lianlian.level.code").name_functions(file, function(other) return run_quietly(other, name) end)
  end
  return true, file.result
end

return sandbox
