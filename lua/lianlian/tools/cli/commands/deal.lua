-- `lianlian deal`: one deal of a level, as board text or JSON.
local Wait = require "lianlian.tools.cli.wait"
local boards = require "lianlian.board"
local console = require "lianlian.tools.cli.console"
local json = require "lianlian.data.json"
local options = require "lianlian.tools.cli.options"
local plain = require "lianlian.data.plain"

---@param board lianlian.Board
---@return table
local function describe(board)
  local grid, rows, cols = board:grid(), board:size()
  local described = { rows = rows, cols = cols, rules = board:rules(), grid = grid, hash = board:hash() }
  described.faces = json.object(board:faces())
  described.rules.powers = described.rules.powers and json.object(described.rules.powers)
  for _, layer in ipairs(plain.keys(grid)) do
    if type(layer) == "string" then
      described[layer], grid[layer] = grid[layer], nil
    end
  end
  return described
end

---@type lianlian.Command
return {
  configure = function(parser)
    options.add_level(parser)
    options.add_json(parser)
  end,

  run = function(args)
    local level, seed = options.level(args)
    local board = console.check(Wait.on("dealing " .. level.name, level.deal, level, seed))
    local text = boards.format(board, { seed = seed })
    if not args.json then return console.print(text) end
    console.json(plain.merge(describe(board), { level = level.name, seed = seed, text = text }))
  end,
}
