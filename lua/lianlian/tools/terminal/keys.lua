-- The bytes that a terminal sends, as keys and clicks.

---@class lianlian.Input
---@field key string a character, or a name such as "up", "enter", "click" or "interrupt"
---@field x? integer of a click
---@field y? integer

local keys = {}

local CONTROLS = { ["\r"] = "enter", ["\n"] = "enter", [" "] = "space", ["\3"] = "interrupt", ["\4"] = "q" }
CONTROLS["\12"], CONTROLS["\26"], CONTROLS["\27"] = "redraw", "suspend", "escape"

local FINALS = { A = "up", B = "down", C = "right", D = "left", H = "home", F = "end" }
local NUMBERED = { ["1"] = "home", ["4"] = "end", ["5"] = "page up", ["6"] = "page down" }
local BUTTONS = { ["0"] = "click", ["2"] = "escape click", ["64"] = "wheel up", ["65"] = "wheel down" }

local UNFINISHED = { "^\27$", "^\27[[O][ -?]*$", "^\27%[%[$", "^\27%[M.?.?$" }

-- No real sequence is longer, so an unfinished one of this length is noise.
local LONGEST = 32

---@param parameters string
---@param final string
---@return lianlian.Input?
local function read_sequence(parameters, final)
  local button, x, y = parameters:match "^<(%d+);(%d%d?%d?%d?);(%d%d?%d?%d?)$"
  local key = button and final == "M" and BUTTONS[button] or final == "~" and NUMBERED[parameters] or FINALS[final]
  if not key then return nil end
  return { key = key, x = button and tonumber(x), y = button and tonumber(y) }
end

---The old form of a mouse report, from terminals without SGR: three bytes, each 32 more than its number.
---@param report string
---@return lianlian.Input?
local function read_old_mouse(report)
  local button, x, y = report:byte(1, 3)
  local key = x > 32 and y > 32 and BUTTONS[tostring(button - 32)]
  return key and { key = key, x = x - 32, y = y - 32 } or nil
end

---The sequence that starts at `at`: where it ends, and its input if it is one that counts.
---@param bytes string
---@param at integer
---@return integer? after
---@return lianlian.Input? input
local function read_escape(bytes, at)
  local report, beyond = bytes:match("^\27%[M(...)()", at)
  if report then return beyond, read_old_mouse(report) end
  local console_key = bytes:match("^\27%[%[.()", at) -- F1 to F5 on the Linux console
  if console_key then return console_key end
  local parameters, final, after = bytes:match("^\27[[O]([ -?]*)([@-~])()", at)
  return after, parameters and read_sequence(parameters, final)
end

---@param bytes string
---@param at integer
---@return boolean
local function is_unfinished(bytes, at)
  for _, pattern in ipairs(UNFINISHED) do
    if bytes:find(pattern, at) then return true end
  end
  return false
end

---The inputs in `bytes`, and the start of a sequence that has yet to end.
---@param bytes string
---@param settled? boolean nothing more has come for a while, so a lone escape is the key
---@return lianlian.Input[] inputs
---@return string rest
function keys.read(bytes, settled)
  local inputs, at = {}, 1
  while at <= #bytes do
    local unfinished = is_unfinished(bytes, at)
    if unfinished and not settled and #bytes - at < LONGEST then return inputs, bytes:sub(at) end
    if unfinished and at < #bytes then break end
    local byte, after, input = bytes:sub(at, at), read_escape(bytes, at)
    if not after and (CONTROLS[byte] or byte:find "[!-~]") then input = { key = CONTROLS[byte] or byte:lower() } end
    inputs[#inputs + 1], at = input, after or at + 1
  end
  return inputs, ""
end

return keys
