-- Digests of data that may hold functions, the same on every Lua.
-- A function counts by the name that it has been given: code.lua names those of a level file. The code of a host's
-- function cannot be read, so only its presence counts, and the digest is then said not to be exact.
--
-- Stored share codes, pins and batch folders hold digests of version 1, which differ only in how functions are named.
local digest = require "lianlian.util.digest"
local number = require "lianlian.util.number"
local plain = require "lianlian.util.plain"

local fingerprint = {}

local DEEPEST, VERSION = 64, 2

local function weak() return setmetatable({}, { __mode = "k" }) end

---By version, what stands for a function or a library table.
---@type table<function|table, string>[]
local names, inexact = { weak(), weak() }, weak()

---Gives the plain content that stands for a value, or nothing to leave it as it is.
---@alias lianlian.Opener fun(value: function|table|userdata): table?

---@class lianlian.Walk
---@field version integer
---@field done table<any, string>
---@field open? lianlian.Opener
---@field exact boolean

---@param value any
---@param walk lianlian.Walk
---@param depth integer
---@return string
local function describe(value, walk, depth)
  local kind = type(value)
  if kind == "number" then return number.format(value) end
  if kind == "string" then return #value .. ":" .. value end
  if kind == "boolean" then return tostring(value) end
  local known = names[walk.version][value] or walk.done[value]
  local content = not known and (walk.open and walk.open(value) or kind == "table" and value)
  if inexact[value] or not known and (not content or depth > DEEPEST) then walk.exact = false end
  if not content or depth > DEEPEST then return known or kind end
  walk.done[value] = walk.version == 1 and "itself" or "itself " .. depth
  local parts = {}
  for key, item in plain.pairs(content) do
    parts[#parts + 1] = describe(key, walk, depth + 1) .. "=" .. describe(item, walk, depth + 1)
  end
  table.sort(parts, plain.bytes_before)
  walk.done[value] = digest(table.concat(parts, ","))
  return walk.done[value]
end

---@param data any
---@param version? integer today's by default
---@param open? lianlian.Opener
---@return string digits sixteen, in hex
---@return boolean exact whether nothing in the data was beyond reading
function fingerprint.of(data, version, open)
  local walk = { version = version or VERSION, done = {}, open = open, exact = true }
  return describe(data, walk, 0), walk.exact
end

---Lets a function or a table count as `name` from now on.
---@param value function|table
---@param version integer
---@param name string
---@param exact? boolean false if the name does not cover all of it
function fingerprint.name(value, version, name, exact)
  names[version][value], inexact[value] = name, exact == false or inexact[value]
end

return fingerprint
