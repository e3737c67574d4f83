-- `lianlian render`: SVG of a deal or board text, of a link or a solution on it, or of a whole pack.
local Wait = require "lianlian.tools.cli.wait"
local caption = require "lianlian.render.caption"
local console = require "lianlian.tools.cli.console"
local destination = require "lianlian.tools.cli.destination"
local files = require "lianlian.tools.files"
local keys = require "lianlian.level.keys"
local ll = require "lianlian"
local boards = require "lianlian.board"
local number = require "lianlian.text.number"
local options = require "lianlian.tools.cli.options"
local render = require "lianlian.render"
local suggest = require "lianlian.check.suggest"

-- Formats that a user may hope for, and those of levels, which a slip would destroy.
local NOT_SVG = { png = true, jpg = true, jpeg = true, gif = true, webp = true, pdf = true, lua = true, json = true }

---@type lianlian.Converter
local function read_move(word)
  if word == "hint" then return word end
  local r1, c1, r2, c2, slide = word:match "^(%d+)[ ,]+(%d+)[ ,]+(%d+)[ ,]+(%d+)[ ,]*(%l*)$"
  if not r1 or #word > 40 or (slide ~= "" and slide ~= "row" and slide ~= "col") then
    return nil, suggest.expected('ROW,COL,ROW,COL (then "row" or "col" for a slide), or "hint"', word)
  end
  local move = { slide = slide ~= "" and slide or nil }
  for i, digits in ipairs { r1, c1, r2, c2 } do
    move[i] = math.min(number.parse(digits) or 0, 1000000)
  end
  return move
end

---@param parser table
local function configure(parser)
  parser:argument("file", "A level, a pack or board text. Standard input by default.", "-"):argname "LEVEL|FILE"
  options.add_seed(parser, "The deal's seed: a fresh one by default, and 1 for a pack.")
  options.add_set(parser)
  parser:mutex(
    parser:option("--link", "Draws a move's path: ROW,COL,ROW,COL, or hint."):argname("MOVE"):convert(read_move),
    parser:flag("--solution", "Animates a solution."),
    parser:flag("--sheet", "Draws a contact sheet, as for a pack of several levels.")
  )
  parser:option("--pace", "Seconds for a move of the animation."):argname("S"):convert(options.number(0.01, 60))
  parser:option("--columns", "Levels in a row of the sheet."):argname("N"):convert(options.integer(1, 100))
  parser:option("--deals", "Deals that grade each level of the sheet."):argname("N"):convert(options.integer(1, 10000))
  parser:option("--title", "Replaces the name in the heading."):argname "TEXT"
  parser:flag("--bare", "Leaves out a board's heading, coordinates and key.")
  destination.add(parser)
end

---@param args table
---@param pack lianlian.Pack
---@return string
local function draw_pack(args, pack)
  local overrides = options.overrides(args)
  for i, level in ipairs(next(overrides) and pack.levels or {}) do
    pack.levels[i] = console.check(level:with(overrides))
  end
  local given = { title = args.title, seed = args.seed, columns = args.columns, deals = args.deals }
  return (console.check(render.pack(pack, given)))
end

---@param args table
---@return lianlian.Board
---@return lianlian.PictureOptions
---@return lianlian.Game? game of a level, unless that is bare
local function load_board(args)
  if not options.names_a_level(args.file) then
    local source = console.check(files.read(args.file))
    if args.seed or #args.set > 0 then console.fail "--seed and --set are for a level, not for board text" end
    local board, message = boards.try(source)
    return console.check(board, files.label(args.file) .. ": " .. tostring(message)), { title = args.title }
  end
  local level, seed = options.level(args, args.file)
  local game = not keys.is_bare(level.flow) and console.check(ll.game(level, { seed = seed, sliced = true })) or nil
  local board = game and game:board() or console.check(level:deal(seed))
  if args.bare and not args.seed then console.note("seed " .. number.format(seed)) end
  return board, { title = args.title or level.name, caption = caption(board, "seed " .. number.format(seed)) }, game
end

---@param args table
---@return string
local function draw_board(args)
  local board, picture, game = load_board(args)
  if args.bare then picture = { coordinates = false, key = false } end
  local state = game and game:state() or {}
  picture.fuses, picture.collect = state.fuses, state.collect
  if args.solution then
    ---@cast picture lianlian.SolutionOptions
    picture.pace = args.pace
    return (console.check(render.solution(game or board, picture)))
  end
  if not args.link then return (console.check(render.board(board, picture))) end
  local move = args.link == "hint" and console.check(board:hint(), "--link: the board has no move") or args.link
  local drawing, reason = render.link(board, move, picture)
  return (console.check(drawing, ("--link: %s cannot be drawn: %s"):format(table.concat(move, ","), tostring(reason))))
end

---@param args table
local function run(args)
  local extension = destination.extension(args)
  if NOT_SVG[extension] then
    console.fail(("--out: the picture is SVG, not .%s; rsvg-convert makes a PNG or a PDF of it"):format(extension))
  end
  local may_be_pack = not (args.link or args.solution) and options.names_a_level(args.file)
  local pack, message = nil, "--sheet is for a pack or a level, not for board text" ---@type lianlian.Pack?, string?
  if may_be_pack then
    pack, message = ll.level.load_pack(args.file)
  end
  local is_sheet = args.sheet or (pack and #pack.levels > 1)
  if not pack and may_be_pack and ll.level.load(args.file .. ":1") then console.fail(message) end
  local doing = "drawing " .. files.label(args.file)
  local drawing = is_sheet and Wait.on(doing, draw_pack, args, (console.check(pack, message)))
    or Wait.on(doing, draw_board, args)
  destination.write(args, drawing)
end

---@type lianlian.Command
return { configure = configure, run = run }
