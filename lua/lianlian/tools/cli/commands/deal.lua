-- `lianlian deal`: one deal of a level, as board text or JSON.
local console = require "lianlian.tools.cli.console"
local json = require "lianlian.data.json"
local boards = require "lianlian.board"
local options = require "lianlian.tools.cli.options"
local plain = require "lianlian.data.plain"

---@param board lianlian.Board
---@return table
local function describe(board)
  local grid, rows, cols = board:grid(), board:size()
  local ice = grid.ice
  grid.ice = nil
  local faces = json.object(board:faces())
  return { rows = rows, cols = cols, rules = board:rules(), grid = grid, ice = ice, faces = faces, hash = board:hash() }
end

---@type lianlian.Command
return {
  configure = function(parser)
    options.add_level(parser)
    options.add_json(parser)
  end,

  run = function(args)
    local level, seed = options.level(args)
    local board = console.check(level:deal(seed))
    local text = boards.format(board, { seed = seed })
    if not args.json then return console.print(text) end
    console.json(plain.merge(describe(board), { level = level.name, seed = seed, text = text }))
  end,
}
