-- `lianlian merge`: joins the shards of a batch.
local batch = require "lianlian.tools.batch"
local console = require "lianlian.tools.cli.console"
local options = require "lianlian.tools.cli.options"
local view = require "lianlian.tools.cli.batch.view"

---@param parser table
local function configure(parser)
  parser:argument("shards", "The folder of each shard, in any order."):argname("SHARD"):args "+"
  parser:option("--out", "The folder for the whole."):argname("DIR"):count(1)
  options.add_json(parser)
end

---@param args table
---@return integer
local function run(args)
  local result = console.check(batch.merge(args.shards, { out = args.out }))
  for _, note in ipairs(result.notes) do
    console.warn(note)
  end
  return view.show(result, args)
end

---@type lianlian.Command
return { configure = configure, run = run }
