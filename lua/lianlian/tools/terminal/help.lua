-- The page that `?` shows: the rule, the board's key, the keys, and the command that deals this game again.
local catalogue = require "lianlian.tools.terminal.catalogue"
local files = require "lianlian.tools.files"
local plain = require "lianlian.data.plain"
local setting = require "lianlian.tools.setting"
local text = require "lianlian.text"

local help = {}

local KEYS = {
  "click, or arrows and space   pick a tile       ",
  "h  show a hint               a  play the hint  ",
  "u  undo                      r  redo           ",
  "s  shuffle                   p  pause          ",
  "t  try this deal again       n  new deal       ",
  "q  save and quit             m  choose a level ",
  "?  back                                        ",
}

local PATHS = { [0] = "a straight line", [1] = "a path with at most one turn", [math.huge] = "any path" }

---@param rules lianlian.Rules
---@return string
local function rule(rules)
  return ("Join matching tiles by %s."):format(
    PATHS[rules.turns] or ("a path with at most %d turns"):format(rules.turns)
  )
end

---A code alone finds only a shipped level as it ships. A file goes by its name, since a friend keeps it elsewhere.
---@param game lianlian.Game
---@return string
local function share_command(game)
  local level = game:level()
  local words, shipped =
    { "lianlian play --code", game:code() or "(none)" }, catalogue.named_by { shipped = level.source }
  if level.source and (not shipped or next(level.overrides)) then
    words[#words + 1] = text.shell_quote(shipped or (select(2, files.split(level.source))))
  end
  for _, key in ipairs(plain.keys(level.overrides)) do
    words[#words + 1] = "--set " .. text.shell_quote(key .. "=" .. setting.format(level.overrides[key]))
  end
  return table.concat(words, " ")
end

---@param game lianlian.Game
---@param key? string[] to the board
---@return string[]
function help.lines(game, key)
  local lines = { rule(game:board():rules()), "" }
  for i, line in ipairs(key or {}) do
    table.insert(lines, i + 1, line)
  end
  for _, line in ipairs(KEYS) do
    lines[#lines + 1] = line
  end
  lines[#lines + 1], lines[#lines + 2] = "", "Share: " .. share_command(game)
  return lines
end

return help
