-- Digests of bytes, and of data that may hold functions. They are the same on every Lua, and detect damage and change,
-- but do not resist forgery.
--
-- A function counts by the name that it has been given: sandbox/naming.lua names those of a level file. The code of a
-- host's function cannot be read, so only its presence counts, and the digest is then said not to be exact.
-- Stored share codes, pins and batch folders hold digests of version 1, which differ only in how functions are named.
local Job = require "lianlian.job"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local writer = require "lianlian.data.writer"

local fingerprint = {}

local DEEPEST, VERSION = 64, 2

local HIGH_PRIME, HIGH_BASE = 4294967291, 1664543
local LOW_PRIME, LOW_BASE = 4294967279, 1299721

-- A job may pause between blocks of a long text.
local BLOCK, NODES_A_BLOCK = 4096, 400

-- Carries a change in the last bytes into every digit.
local PADDING = "\1\2\3\4"

---@param value number
---@return string
local function hex(value) return ("%04x%04x"):format(math.floor(value / 65536), value % 65536) end

---Sixteen hex digits.
---@param bytes string
---@return string
function fingerprint.digest(bytes)
  local fmod, byte, high, low = math.fmod, string.byte, 1, 1
  bytes = bytes .. PADDING
  for first = 1, #bytes, BLOCK do
    if first > 1 then Job.spend(NODES_A_BLOCK) end
    for i = first, math.min(first + BLOCK - 1, #bytes) do
      local value = byte(bytes, i) + 1
      high = fmod(high * HIGH_BASE + value, HIGH_PRIME)
      low = fmod(low * LOW_BASE + value, LOW_PRIME)
    end
  end
  return hex(high) .. hex(low)
end

local function weak() return setmetatable({}, { __mode = "k" }) end

---By version, what stands for a function or a library table.
---@type table<function|table, string>[]
local names, inexact = { weak(), weak() }, weak()

---Gives the plain content that stands for a value, or nothing to leave it as it is.
---@alias lianlian.Opener fun(value: function|table|userdata): table?

---@param version integer
---@param open? lianlian.Opener
---@param on_inexact fun()
---@return lianlian.Syntax
local function syntax(version, open, on_inexact)
  local done = {}
  local function atom(value, depth)
    local kind = type(value)
    if kind == "number" then return number.format(value) end
    if kind == "string" then return #value .. ":" .. value end
    if kind == "boolean" then return tostring(value) end
    local known = names[version][value] or done[value]
    local content = not known and (open and open(value) or kind == "table" and value)
    if inexact[value] or not known and (not content or depth > DEEPEST) then on_inexact() end
    if not content or depth > DEEPEST then return known or kind end
    done[value] = version == 1 and "itself" or "itself " .. depth
    return nil, content
  end
  local function join(items, value)
    table.sort(items, plain.bytes_before)
    done[value] = fingerprint.digest(table.concat(items, ","))
    return done[value]
  end
  local function field(_, item, key) return key .. "=" .. item end
  return { atom = atom, is_listed = function() return false end, field = field, join = join }
end

---@param data any
---@param version? integer today's by default
---@param open? lianlian.Opener
---@return string digits sixteen, in hex
---@return boolean exact whether nothing in the data was beyond reading
function fingerprint.of(data, version, open)
  local exact = true
  local digits = writer.write(data, syntax(version or VERSION, open, function() exact = false end))
  return assert(digits), exact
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
