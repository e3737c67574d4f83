-- How fingerprints of version 1 name a level file's functions. Stored data holds them, so nothing here may change.
-- They miss captured library functions, boards and generators, and change with a local's name or a line break.
local fingerprint = require "lianlian.level.fingerprint"
local tokens = require "lianlian.level.tokens"

local first_code = {}

---Lua 5.4 folds `local x <const> = 1` into the code that uses it, where no upvalue shows it.
---@param words string[]
---@param lines integer[]
---@return string
local function constants(words, lines)
  local kept, line = {}, nil
  for i, word in ipairs(words) do
    if word == "const" and words[i - 1] == "<" then line = lines[i] end
    if lines[i] == line then kept[#kept + 1] = word end
  end
  return table.concat(kept, " ")
end

---@param file lianlian.SplitFile
---@param upvalues fun(fn: function): table<string, any>
---@return lianlian.Opener
local function opener(file, upvalues)
  local words, lines = file.words, file.lines
  local spans, folded = tokens.functions(words, lines), constants(words, lines)
  return function(fn)
    local info = type(fn) == "function" and debug.getinfo(fn, "S")
    if not info or info.source ~= file.chunk_name then return nil end
    local code, used = { folded }, {}
    for _, span in ipairs(spans[info.lastlinedefined] or {}) do
      code[#code + 1] = table.concat(words, " ", span.first, span.last)
      for i = span.first, span.last do
        used[words[i]] = rawget(file.globals, words[i])
      end
    end
    return {
      code = table.concat(code, " "),
      globals = used,
      upvalues = upvalues(fn --[[@as function]]),
    }
  end
end

---@param functions table<function, any> those that the file returned
---@param file lianlian.SplitFile
---@param upvalues fun(fn: function): table<string, any>
function first_code.name(functions, file, upvalues)
  local open, described = opener(file, upvalues), {}
  -- Each starts afresh, since with functions that call each other the order would otherwise matter.
  for fn in pairs(functions) do
    described[fn] = fingerprint.of(fn, 1, open)
  end
  for fn, name in pairs(described) do
    fingerprint.name(fn, 1, name)
  end
end

return first_code
