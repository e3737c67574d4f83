-- `lianlian import`: prints another game's file as a level or a pack.
local console = require "lianlian.tools.cli.console"
local destination = require "lianlian.tools.cli.destination"
local files = require "lianlian.tools.files"
local formats = require "lianlian.tools.import.formats"
local import = require "lianlian.tools.import"
local limits = require "lianlian.tools.import.limits"
local loader = require "lianlian.level.loader"
local number = require "lianlian.text.number"
local options = require "lianlian.tools.cli.options"
local suggest = require "lianlian.check.suggest"

---@type lianlian.Converter
local function read_margin(word)
  local sides = {}
  for part in (word .. ","):gmatch " *([^,]*)," do
    local side = number.parse_integer(part)
    sides[#sides + 1] = side and side >= 0 and side <= limits.SIDE and side
    if not sides[#sides] then sides[5] = true end
  end
  if not sides[5] and (#sides == 1 or #sides == 4) then return #sides == 1 and sides[1] or sides end
  return nil, suggest.expected("a number of cells, or four as TOP,RIGHT,BOTTOM,LEFT", word)
end

---@param parser table
local function configure(parser)
  parser
    :argument("file", "A text grid, CSV, JSON, XML, Lua data or a Tiled map. Standard input by default.", "-")
    :argname "FILE"
  parser:option("--legend", 'What the symbols mean, such as "0=.,1=?,9=#". May be repeated.'):argname("TEXT"):count "*"
  parser:option("--format", "text, csv, json, xml, tmx or lua."):argname("F"):convert(options.choice(formats.NAMES))
  parser:option("--field", "The field that holds a level's grid, such as board.cells; or none."):argname "PATH"
  parser:option("--list", "The field that holds the list of levels."):argname "PATH"
  parser:option("--layer", "A Tiled layer, by name or number. Repeat it to stack layers."):argname("NAME"):count "*"
  parser:option("--width", "Cells in a row of a flat list."):argname("N"):convert(options.integer(1, limits.SIDE))
  parser:option("--margin", "Cells to trim from each side, or TOP,RIGHT,BOTTOM,LEFT."):argname("N"):convert(read_margin)
  parser:option("--map", "A Lua file whose function turns a level's fields into level keys."):argname "MAPPER"
  parser:option("--name", "Names the level or the pack."):argname "TEXT"
  destination.add(parser)
  parser:flag("--force", "Writes the result even if a level in it does not load.")
  parser:flag("--json", "Writes JSON instead of Lua.")
end

---@param path string
---@return function
local function load_mapper(path)
  local ran, mapper = loader.run(console.check(files.read(path)), path)
  console.check(ran, mapper)
  if type(mapper) == "function" then return mapper end
  return console.check(nil, path .. ": " .. suggest.expected("it to return function(fields, level, index)", mapper))
end

---@param args table
local function run(args)
  local source, notes = console.check(import.load(args.file, {
    legend = table.concat(args.legend, ","),
    format = args.format,
    field = args.field,
    list = args.list,
    layers = args.layer,
    width = args.width,
    margin = args.margin,
    map = args.map and load_mapper(args.map),
    name = args.name,
    force = args.force,
    json = args.json or destination.extension(args) == "json",
  }))
  for _, note in ipairs(notes) do
    console.note(files.label(args.file) .. ": " .. note)
  end
  destination.write(args, source)
end

---@type lianlian.Command
return { configure = configure, run = run }
