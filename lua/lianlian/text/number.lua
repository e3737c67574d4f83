-- Numbers as text, the same on every Lua and in every locale.
local compat = require "lianlian.compat"

local number = {}

-- Of ten; any number is 0 or infinite well before it.
local FARTHEST_POWER = 1000

---@param text string
---@return string
local function portable(text) return (text:gsub("[^%de+-]+", "."):gsub("e([+-])0(%d%d)$", "e%1%2")) end

---Writes a number so that `parse` reads it back exactly: "2" (never "2.0"), "0.1", "1e+300", "inf", "-inf" or "nan".
---@param value number
---@return string
function number.format(value)
  if value == 0 then return "0" end
  if compat.is_integer(value) then return ("%.0f"):format(value) end
  if value ~= value then return "nan" end
  if value == math.huge then return "inf" end
  if value == -math.huge then return "-inf" end
  for _, form in ipairs { "%.15g", "%.16g" } do
    local text = form:format(value)
    if tonumber(text) == value then return portable(text) end
  end
  return portable(("%.17g"):format(value))
end

---A count with its noun, as in "1 tile" and "2 tiles".
---@param count integer
---@param one string
---@param many? string `one` with an "s" by default
---@return string
function number.counted(count, one, many)
  return number.format(count) .. " " .. (count == 1 and one or many or one .. "s")
end

---Writes a finite number to nine significant digits.
---@param value number
---@return string
function number.short(value) return portable(("%.9g"):format(value)) end

---Writes a number with exactly so many decimals. Halves round away from zero, which `string.format` does not promise.
---@param value number
---@param decimals integer 0 to 15
---@return string
function number.fixed(value, decimals)
  local scaled = math.floor(math.abs(value + 0.0) * tonumber("1e" .. decimals) + 0.5)
  if not compat.is_integer(scaled) then return number.format(value) end
  local digits = number.format(scaled)
  digits = ("0"):rep(decimals + 1 - #digits) .. digits
  local sign = (value < 0 and scaled > 0) and "-" or ""
  if decimals == 0 then return sign .. digits end
  return sign .. digits:sub(1, -decimals - 1) .. "." .. digits:sub(-decimals)
end

---Reads a decimal number, "inf" or "-inf". Anything else, including hexadecimal, spaces and "nan", gives nil.
---@param text string
---@return number?
function number.parse(text)
  if text == "inf" then return math.huge end
  if text == "-inf" then return -math.huge end
  if #text > 64 then return nil end
  if #text < 16 and text:find "^%d+$" then return tonumber(text) end -- the usual case, as in a batch's rows
  local mantissa, exponent = text:match "^(.-)[eE]([+-]?%d+)$"
  local whole, fraction = (mantissa or text):match "^([+-]?%d*)%.?(%d*)$"
  if not whole or not (whole .. fraction):find "%d" then return nil end
  -- Lua 5.1 reads only the locale's decimal point, so the point goes into the exponent.
  local power = math.max(-FARTHEST_POWER, math.min(tonumber(exponent or "0") - #fraction, FARTHEST_POWER))
  local value = tonumber(("%s%se%.0f"):format(whole, fraction, power)) --[[@as number]]
  return compat.to_integer(value) or value + 0.0
end

---Reads a whole number in decimal digits, up to 2^53-1 in size.
---@param text string
---@return integer?
function number.parse_integer(text)
  if not text:find "^[+-]?%d+$" then return nil end
  return compat.to_integer(tonumber(text))
end

return number
