-- Where authors' code runs: files load as text into a small environment, and every call has a budget.
-- It guards against accidents. One slow library call or one huge allocation is not stopped.
local budget = require "lianlian.sandbox.budget"
local compat = require "lianlian.compat"
local environment = require "lianlian.sandbox.globals"
local lexer = require "lianlian.sandbox.lexer"
local naming = require "lianlian.sandbox.naming"
local refusal = require "lianlian.check.refusal"
local text = require "lianlian.text"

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

sandbox.aside = budget.aside
sandbox.reach = naming.reach

---Like `call`, for one that is only a trial: `print` is silent, and a function that cannot run long needs no budget.
---@param fn function
---@param first any
---@param second any
---@return boolean ok
---@return any
---@return any
function sandbox.try(fn, first, second)
  if naming.reach(fn).is_brief then return pcall(fn, first, second) end
  local was_muted = environment.muted
  environment.muted = true
  local ok, result, other = budget.call(DEFAULT_LIMITS, fn, first, second)
  environment.muted = was_muted
  return ok, result, other
end

---Calls a function that a level gave under one of its keys, and gives its first result.
---An error in it is a refusal at the key.
---@param key string
---@param fn function
---@param ... any
---@return any
function sandbox.callback(key, fn, ...)
  local ok, result = sandbox.call(fn, ...)
  if ok then return result end
  if refusal.is_refusal(result) then refusal.because(result.reason, key .. ": " .. result.message) end
  refusal.at(key, type(result) == "string" and result or "raised an error that is a " .. type(result))
end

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
---@param ll? table
---@return lianlian.RunFile? file
---@return string? message
local function run(source, name, ll)
  local globals = environment.new(ll)
  if sandbox.probe then source = sandbox.probe(source, name, globals) end
  local chunk, message = compat.load(source, "@" .. name, globals)
  if not chunk then return nil, located(name, message) end
  local ok, result = sandbox.call(chunk)
  if not ok then return nil, located(name, result) end
  return { source = source, chunk_name = "@" .. name, globals = globals, result = result }
end

---Comments may be in any encoding, and compiled Lua has a refusal of its own.
---@param source string
---@return string?
local function encoding_problem(source)
  if text.check(source) or source:byte(1) == 27 then return nil end
  local words, lines = lexer.split(source)
  for i, word in ipairs(words) do
    if not text.check(word) then return select(2, text.check(("\n"):rep(lines[i] - 1) .. word)) end
  end
  return nil
end

---Runs a Lua file's text in a fresh level environment.
---@param source string
---@param name string the file, for messages
---@param ll? table what the file has as `ll`
---@return boolean ok
---@return any result what the file returns, or a message that starts with `name`
function sandbox.run(source, name, ll)
  source = text.decode(source)
  local problem = encoding_problem(source)
  if problem then return false, name .. ": " .. problem end
  local file, message = run(source, name, ll)
  if not file then return false, message end
  local function run_quietly(other)
    environment.muted = true
    local twin = run(other, name, ll)
    environment.muted = nil
    return twin
  end
  if not sandbox.probe then naming.name_functions(file, run_quietly) end
  return true, file.result
end

return sandbox
