-- The one walk that turns data into text. A syntax says how to spell each part: saves, JSON, Lua and fingerprints
-- each have one. Keys come in a fixed order, so equal data gives equal text on every Lua.
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"

---A part that cannot be written is refused with a noun, such as "a function".
---@class lianlian.Syntax
---@field atom fun(value: any, depth: integer): string?, table? the text of a value, or the table that it is made of
---@field is_listed fun(map: table): boolean whether the items at 1, 2, 3... go without their keys
---@field field fun(key: any, item: string, key_text: string): string
---@field join fun(items: string[], value: any, depth: integer): string
---@field keys? fun(map: table): any[] `plain.keys` by default
---@field deepest? integer
---@field most_values? integer

local writer = {}

---@param value any
---@param syntax lianlian.Syntax
---@param depth integer
---@param count { values: integer }
---@return string
local function write(value, syntax, depth, count)
  count.values = count.values + 1
  if count.values > (syntax.most_values or math.huge) then refusal.raise("over %d values", syntax.most_values) end
  local atom, map = syntax.atom(value, depth)
  if not map then return atom or refusal.raise(value ~= value and "NaN" or "a " .. type(value)) end
  if depth == syntax.deepest then refusal.raise("tables nested over %d deep, or a table that holds itself", depth) end

  local items, next_listed = {}, syntax.is_listed(map) and 1 or nil
  for i, key in ipairs((syntax.keys or plain.keys)(map)) do
    if key == next_listed then
      items[i], next_listed = write(map[key], syntax, depth + 1, count), next_listed + 1
    else
      local key_text = write(key, syntax, depth + 1, count)
      items[i] = syntax.field(key, write(map[key], syntax, depth + 1, count), key_text)
    end
  end
  return syntax.join(items, value, depth)
end

---@param value any
---@param syntax lianlian.Syntax
---@return string? text
---@return string? message what the value holds that the syntax cannot
function writer.write(value, syntax)
  local text, found = refusal.catch(write, value, syntax, 0, { values = 0 })
  if text then return text end
  return nil, "expected plain data, found " .. found
end

return writer
