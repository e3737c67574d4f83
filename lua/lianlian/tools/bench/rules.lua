-- Rows on an 18x8 level with each rule or mechanic: a deal that can be won, and a bot's game on it. The baseline plays
-- the classic game.
local ll = require "lianlian"
local measure = require "lianlian.tools.bench.measure"
local plain = require "lianlian.data.plain"
local tools = require "lianlian.tools.native"

local DEALS, PLAYED_DEALS, GAMES = 200, 8, 512

-- Too few for the lanes, so they show the general path.
local FEW_GAMES = 8

---A picture of 18x8, from its top left quarter.
---@param quarter string
---@return string[][]
local function mirrored(quarter) return ll.shape.mirror(quarter, "both") end

local FULL = { rows = 8, cols = 18 }
local DOTTED = mirrored "????????? \n ????????? \n ??x??x??x \n ?????????"
local EDGE, SIDES = ("."):rep(18), ".^" .. ("."):rep(14) .. "v."
local BELT = { EDGE, "." .. (">"):rep(15) .. "v.", SIDES, SIDES, SIDES, SIDES, ".^" .. ("<"):rep(15) .. ".", EDGE }

---@type table<string, lianlian.LevelDefinition>
local RULES = {
  classic = { layout = FULL },
  left = { layout = FULL, rules = { gravity = "left" } },
  ["apart-vertical"] = { layout = FULL, rules = { gravity = "apart-vertical" } },
  ["together-horizontal"] = { layout = FULL, rules = { gravity = "together-horizontal" } },
  apart = { layout = FULL, rules = { gravity = "apart" } },
  ice = { layout = DOTTED, legend = { x = "*?" } },
  ["ice-down"] = { layout = DOTTED, legend = { x = "*?" }, rules = { gravity = "down" } },
  ["stones-down"] = { layout = DOTTED, legend = { x = "@" }, rules = { gravity = "down" } },
  ["no-neighbours"] = { layout = FULL, rules = { neighbours = false } },
  ["one-turn"] = { layout = FULL, rules = { turns = 1 }, tiles = { kinds = 12 } },
  ["three-turns"] = { layout = FULL, rules = { turns = 3 } },
  ["any-turns"] = { layout = FULL, rules = { turns = math.huge } },
  slides = { layout = FULL, rules = { turns = 1, slides = true } },
  ["32-columns"] = { layout = { rows = 8, cols = 32 } },
}

---@type table<string, lianlian.LevelDefinition>
local MECHANICS = {
  ["thick-ice"] = {
    layout = mirrored "????????? \n ?a???b??? \n ???c???a? \n ?b???a???",
    legend = { a = "*?", b = "**?", c = "***?" },
  },
  locks = {
    layout = mirrored "????????? \n ????????? \n ????????? \n ???aaabbb",
    legend = { a = "&?", b = "&&?" },
    tiles = { copies = 4, counts = { K = 2, L = 2 } },
    rules = { powers = { K = { opens = 1 }, L = { opens = 2 } } },
  },
  ["face-down"] = { layout = mirrored "????????? \n ?xxxxxxxx \n ?xxxxxxxx \n ?xxxxxxxx", legend = { x = "~?" } },
  piles = { layout = DOTTED, legend = { x = "?/??" } },
  refill = {
    layout = ("x"):rep(18) .. ("\n" .. ("?"):rep(18)):rep(7),
    legend = { x = "?<??" },
    rules = { gravity = "down" },
  },
  rocket = {
    layout = FULL,
    tiles = { copies = 4, counts = { R = 4 } },
    rules = { powers = { R = { takes = "row" } } },
  },
  hammer = {
    layout = DOTTED,
    legend = { x = "@" },
    tiles = { copies = 4, counts = { H = 4 } },
    rules = { powers = { H = { breaks = "all" } } },
  },
  fuse = { layout = FULL, tiles = { copies = 4, counts = { B = 4 } }, flow = { fuses = { B = 50 } } },
  conveyor = { layout = FULL, rules = { belts = BELT } },
  diagonal = { layout = FULL, rules = { gravity = "down-left" } },
  collect = {
    layout = FULL,
    tiles = { copies = 4, counts = { A = 12 } },
    flow = { goal = { collect = { A = 10 } }, moves = 50 },
  },
}

---@param level lianlian.Level
---@param settings lianlian.BenchSettings
---@return number
local function milliseconds_a_deal(level, settings)
  local count = measure.scaled(settings, DEALS)
  local seconds = measure.once(function()
    for seed = 1, count do
      assert(level:deal(settings.seed + seed))
    end
  end)
  return 1e3 * seconds / count
end

---The two sides take turns, so that a change in the machine's speed falls on both.
---@param definition lianlian.LevelDefinition
---@param bot? string
---@return fun(settings: lianlian.BenchSettings): lianlian.BenchResult
local function row(definition, bot)
  return function(settings)
    local level, rng, count =
      assert(ll.level.new(definition)), ll.rng(settings.seed), measure.scaled(settings, PLAYED_DEALS)
    local ours, theirs, singly, moves = 0, 0, 0, 0
    for seed = 1, count do
      local game = assert(ll.game(level, { seed = settings.seed + seed }))
      local classic = tools.baseline(measure.uniform_grid(rng, 8, 18, 4), false, false)
      local seconds, played = measure.once(function() return game:playouts { games = GAMES, bot = bot } end)
      ours, moves = ours + seconds, moves + played.mean_moves / count
      singly = singly + measure.mean(0.01, function(i) game:playouts { games = FEW_GAMES, bot = bot, seed = i } end)
      theirs = theirs + measure.once(function() return classic:playouts(GAMES, seed) end)
    end
    local result = measure.compare("us a game", 1e6 / GAMES / count, ours, theirs)
    local note = "%.0f us in eights; %.0f moves a game; %.2g ms a deal"
    result.note = note:format(1e6 * singly / FEW_GAMES / count, moves, milliseconds_a_deal(level, settings))
    return result
  end
end

local rows = {} ---@type lianlian.BenchRow[]
for name, definition in plain.pairs(RULES) do
  rows[#rows + 1] = { name = "rule-" .. name, run = row(definition) }
end
rows[#rows + 1] = { name = "rule-near-bot", run = row(RULES.classic, "near") }
for name, definition in plain.pairs(MECHANICS) do
  rows[#rows + 1] = { name = "mechanic-" .. name, run = row(definition) }
end
return rows
