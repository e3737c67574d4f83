-- The text of share codes, such as 2K7Q-M3XW-9ZT4-1: a version, a tag, the seed, and two check digits.
-- The digits are Crockford's base 32, which leaves out the letters that people misread.
--
-- A tag has two digits for the level, which spare dealing the levels that it is not, and five for the level and its
-- board together. In version 1 it had five for the level alone.
local compat = require "lianlian.compat"
local digest = require "lianlian.util.digest"
local literal = require "lianlian.util.literal"
local object = require "lianlian.level.object"
local suggest = require "lianlian.util.suggest"
local text = require "lianlian.util.text"

local codes = {}

---@class lianlian.Code
---@field version string
---@field tag string
---@field seed integer

local DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
local MISREAD = { O = "0", I = "1", L = "1" }
local VERSION, CHECK_DIGITS, SEED_DIGITS = "2", 2, 11
local LEVEL_DIGITS, DEAL_DIGITS = 2, 5
local LONGEST_TYPED = 200

-- A prime under 32^2, so that the check catches every wrong digit and every swap of neighbours.
local MODULUS = 1021

---@param value integer
---@param least integer digits
---@return string
local function spell(value, least)
  local digits = ""
  while value > 0 or #digits < least do
    local digit = math.floor(value % 32)
    digits, value = DIGITS:sub(digit + 1, digit + 1) .. digits, math.floor((value - digit) / 32)
  end
  return digits
end

---@param digits string
---@param modulus? integer
---@return number
local function value_of(digits, modulus)
  local value = 0
  for digit in digits:gmatch "." do
    value = value * 32 + (DIGITS:find(digit, 1, true) - 1)
    value = modulus and value % modulus or value
  end
  return value
end

---@param body string
---@return string
local function check_digits(body) return spell(value_of(body .. "00", MODULUS), CHECK_DIGITS) end

---@param source string
---@param digits integer at most 5
---@return string
local function tag_of(source, digits) return spell(tonumber(digest(source):sub(-7), 16) % 32 ^ digits, digits) end

---@param fingerprint string
---@param board lianlian.Board
---@return string
local function deal_tag(fingerprint, board)
  return tag_of(fingerprint .. board:hash() .. tostring(literal.write(board:faces())), DEAL_DIGITS)
end

---@param level lianlian.Level
---@param seed integer
---@param board lianlian.Board what the seed deals
---@return string
function codes.write(level, seed, board)
  local fingerprint = level:fingerprint()
  local body = VERSION .. tag_of(fingerprint, LEVEL_DIGITS) .. deal_tag(fingerprint, board) .. spell(seed, 1)
  return ((body .. check_digits(body)):gsub("....", "%0-"):gsub("%-$", ""))
end

---@param code string
---@return lianlian.Code? read
---@return string? message
function codes.read(code)
  local typed = text.plain_spaces(code:sub(1, LONGEST_TYPED)):upper():gsub("[%s-]", ""):gsub("[OIL]", MISREAD)
  local body, version = typed:sub(1, -CHECK_DIGITS - 1), typed:sub(1, 1)
  local is_sized = #body > 1 + DEAL_DIGITS and #body <= 1 + LEVEL_DIGITS + DEAL_DIGITS + SEED_DIGITS
  if #code > LONGEST_TYPED or typed:find("[^" .. DIGITS .. "]") or not is_sized then
    return nil, suggest.show(code) .. " is not a share code"
  end
  if body .. check_digits(body) ~= typed then return nil, "the share code has a mistake in it" end
  if version ~= "1" and version ~= VERSION then return nil, "the share code is from a newer lianlian" end
  local tag_end = 1 + DEAL_DIGITS + (version == VERSION and LEVEL_DIGITS or 0)
  local seed_digits = #body - tag_end
  local seed = seed_digits >= 1 and seed_digits <= SEED_DIGITS and compat.to_integer(value_of(body:sub(tag_end + 1)))
  if not seed then return nil, "the share code has a mistake in it" end
  return { version = version, tag = body:sub(2, tag_end), seed = seed }
end

---@param code lianlian.Code
---@param level lianlian.Level
---@return boolean
function codes.opens(code, level)
  if code.version == "1" then return code.tag == tag_of(object.first_fingerprint(level), DEAL_DIGITS) end
  local fingerprint = level:fingerprint()
  local board = code.tag:sub(1, LEVEL_DIGITS) == tag_of(fingerprint, LEVEL_DIGITS) and level:deal(code.seed)
  return board and code.tag:sub(LEVEL_DIGITS + 1) == deal_tag(fingerprint, board) or false
end

return codes
