-- `lianlian solve`: the verdict on a board or a level, then the moves that win or a label for each legal move.
local Wait = require "lianlian.tools.cli.wait"
local analysis = require "lianlian.board.analysis"
local boards = require "lianlian.board"
local console = require "lianlian.tools.cli.console"
local facts = require "lianlian.level.deal.facts"
local files = require "lianlian.tools.files"
local header = require "lianlian.board.header"
local keys = require "lianlian.level.keys"
local number = require "lianlian.text.number"
local object = require "lianlian.level.object"
local options = require "lianlian.tools.cli.options"
local refusal = require "lianlian.check.refusal"
local rules = require "lianlian.board.rules"
local slicing = require "lianlian.board.slicing"

local MAX_THREADS, MAX_MEGABYTES = 64, 65536

---@param word string
---@return any gravity
---@return string? message
local function read_gravity(word)
  local gravity, message = header.read_gravity(word)
  message = message or select(2, refusal.catch(rules.check, { gravity = gravity }))
  if message then return nil, (message:gsub("^rules%.gravity: ", "")) end
  return gravity
end

---@param parser table
local function configure(parser)
  parser:argument("file", "Board text, or a level to deal; - is standard input.", "-"):argname "FILE|LEVEL"
  options.add_seed(parser, "For a level: the deal's seed; a fresh one by default.")
  options.add_set(parser)
  parser:option("--preset", "Rules to start from."):argname("P"):convert(options.choice(rules.presets()))
  parser:option("--border", "open or closed."):argname("B"):convert(options.choice { "open", "closed" })
  parser:option("--gravity", "A direction, a pattern or regions."):argname("G"):convert(read_gravity)
  parser:option("--turns", "The most turns in a path, or inf."):argname("N"):convert(options.turns)
  parser:option("--seconds", "Gives up after this long; inf never does."):argname("S"):convert(options.number(0))
  parser:option("--nodes", "Gives up after this many positions."):argname("N"):convert(options.integer(0))
  parser:option("--threads", "Searches on this many."):argname("N"):convert(options.integer(1, MAX_THREADS))
  parser:option("--memory", "The search's cap, in megabytes."):argname("MB"):convert(options.integer(1, MAX_MEGABYTES))
  parser:flag("--labels", "Labels each legal move safe, losing or unknown, with the budget for each.")
  options.add_json(parser)
end

---The rule flags act on the board as it was dealt, so for a bare level this equals `deal | solve`.
---@param args table
---@return lianlian.Playable position
---@return integer? seed
local function load_position(args)
  local given = { preset = args.preset, border = args.border, gravity = args.gravity, turns = args.turns }
  if options.names_a_level(args.file) then
    local level, seed = options.level(args, args.file)
    local dealt, known = console.check(Wait.on("dealing " .. level.name, level.deal, level, seed))
    local board = next(given) and console.check(boards.try(dealt, given)) or dealt
    if keys.is_bare(level.flow) then return board, seed end
    return console.check(refusal.report(nil, object.trial, level, known.seed, board, facts.witness(known))), seed
  end
  if args.seed or #args.set > 0 then console.fail "--seed and --set are for a level, not for board text" end
  local board, message = boards.try(console.check(files.read(args.file)), given)
  return console.check(board, files.label(args.file) .. ": " .. tostring(message)), nil
end

---A move as it is printed: four numbers, then "row" or "col" for a slide.
---@param move lianlian.Move
---@return (integer|string)[]
local function as_list(move) return { move[1], move[2], move[3], move[4], move.slide } end

---@class lianlian.SolveReport
---@field verdict lianlian.Verdict
---@field nodes integer
---@field exhausted? true
---@field seed? integer
---@field moves? table[]
---@field labels? table[]

---@param report lianlian.SolveReport
local function print_json(report)
  for i, move in ipairs(report.moves or {}) do
    report.moves[i] = as_list(move)
  end
  for _, entry in ipairs(report.labels or {}) do
    entry.move = as_list(entry.move)
  end
  console.json(report)
end

---@param report lianlian.SolveReport
local function print_text(report)
  console.print(report.verdict)
  for _, item in ipairs(report.labels or report.moves or {}) do
    console.print(table.concat(as_list(item.move or item), " ") .. (item.label and " " .. item.label or ""))
  end
  console.flush()
  if report.verdict ~= "unknown" then return end
  console.note(
    "the budget ended first; " .. (report.exhausted and "--memory" or "--seconds or --nodes") .. " gives more"
  )
end

---@param args table
local function run(args)
  local position, seed = load_position(args)
  if seed and not args.seed then console.note("seed " .. number.format(seed)) end
  local budget = { seconds = args.seconds, nodes = args.nodes, threads = args.threads, memory = args.memory }
  local verdict, moves, stats = console.check(Wait.on("solving", refusal.report, nil, slicing.solve, position, budget))
  local report = { verdict = verdict, moves = moves, nodes = stats.nodes, exhausted = stats.exhausted, seed = seed }
  if args.labels then
    local labels, message = Wait.on("labelling moves", refusal.report, nil, analysis.labels, position, budget)
    report.labels = console.check(labels, message == "too many" and "the board has too many moves to label" or message)
  end
  return (args.json and print_json or print_text)(report)
end

---@type lianlian.Command
return { configure = configure, run = run }
