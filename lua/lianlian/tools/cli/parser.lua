-- argparse, made to keep this command's promises: status 2 for bad usage, and errors that name the option.
local console = require "lianlian.tools.cli.console"
local libraries = require "lianlian.check.libraries"

local parser = {}

---@param option table
local function name_errors(option)
  local convert = option._convert
  if type(convert) ~= "function" then return end
  option:convert(function(word)
    local value, message = convert(word)
    if value ~= nil then return value end
    return nil, ("%s: %s"):format(option._aliases[#option._aliases], message or ("cannot read " .. word))
  end)
end

---argparse would take the value of `--legend -1=.` for another option, so it becomes `--legend=-1=.`.
---@param words string[]
---@return string[]
local function join_negative_values(words)
  local joined = {}
  for _, word in ipairs(words) do
    local is_value = word:find "^%-[%d.=]" and (joined[#joined] or ""):find "^%-%-[%w-]+$"
    table.insert(joined, is_value and table.remove(joined) .. "=" .. word or word)
  end
  return joined
end

---Reads a command's arguments, or ends it with its help or its usage.
---@param name string
---@param summary string
---@param configure fun(parser: table)
---@param words string[]
---@return table args
function parser.parse(name, summary, configure, words)
  local argparse = libraries.need "argparse"
  local reader = argparse("lianlian " .. name, summary):help_max_width(100):usage_max_width(100)
  reader:add_help {
    action = function()
      console.print(reader:get_help())
      console.fail(nil, console.DONE)
    end,
  }
  configure(reader)
  for _, option in ipairs(reader._options) do
    name_errors(option)
  end
  reader.error = function(_, message) console.fail(message .. "\n" .. reader:get_usage()) end
  return reader:parse(join_negative_values(words))
end

return parser
