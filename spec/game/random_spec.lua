-- Random actions on every shipped level. GAME_ACTIONS says how many a level; CI runs thousands.
local games = require "spec.support.games"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"
local trials = require "spec.support.trials"

local ACTIONS = tonumber(os.getenv "GAME_ACTIONS" or "60")
local A_GAME, RESTORES = 500, 2
local MIX =
  "play play play play play pick pick pick tick tick tick undo undo redo hint play_hint shuffle pause act miss"
local KINDS = {}
for kind in MIX:gmatch "%S+" do
  KINDS[#KINDS + 1] = kind
end

local function same(a, b, what)
  if not plain.equal(a, b) then assert.same(a, b, what) end
end

-- A method's name and its arguments.
local function choose(dice, game, with_acts)
  local kind, board = dice:pick(KINDS), game:board()
  local rows, cols = board:size()
  local moves = (kind == "play" or kind == "pick") and board:moves() or {}
  local move = moves[1] and dice:pick(moves)
  local actions = kind == "act" and with_acts and plain.keys(game:flow().actions) or {}
  if game:state().paused and dice:int(1, 3) > 1 then return "resume" end
  if kind == "tick" then return kind, dice:pick { 1 / 60, 1 / 144, 0.3, 1, 2.7 } end
  if actions[1] then return "act", dice:pick(actions) end
  if kind == "play" and move then return kind, move end
  if kind == "pick" and move then return kind, move[1], move[2] end
  if kind == "miss" then return "play", { 1, dice:int(1, cols), dice:int(0, rows), dice:int(1, cols) } end
  if kind == "play" or kind == "pick" or kind == "act" then return "pick", dice:int(0, rows), dice:int(1, cols) end
  return kind
end

-- Plays a game beside a twin that is replaced now and then from a save, and a host that follows only events.
local function play(dice, level, options, count)
  local game = assert(ll.game(level, options))
  local dealt, sprites, twin =
    games.view(game), games.sprites(game:board()), games.copy(game, { nodes = options.nodes })
  for done = 1, count do
    if dice:int(1, count) <= RESTORES then twin = games.copy(game, { nodes = options.nodes }) end
    local method, first, second = choose(dice, game, not options.flow)
    local results = { game[method](game, first, second) }
    same(results, { twin[method](twin, first, second) }, method)
    same(game:state(), twin:state(), method)
    assert(not tostring(results[2]):find "flow%.", results[2])
    games.animate(sprites, results[3] or method ~= "hint" and results[1] or {})
    if game:state().clock.left == 0 and dice:int(1, 10) == 1 then count = done end
    if done == count then break end
  end
  same(games.sprites(game:board()), sprites, "the events")
  assert.equal(game:save(), twin:save())
  local result = assert(ll.replay.run(level, game:save(), { flow = options.flow }))
  same({ game:status(), game:state().score }, { result.status, result.score }, "the replay")
  return game, dealt, count
end

local function undo_all(game, dealt)
  local last, steps = game:board():hash(), 0
  game:resume()
  while game:undo() do
    steps = steps + 1
  end
  same({ dealt.hash, dealt.tiles }, { game:board():hash(), game:board():tiles() }, "the dealt board")
  for _ = 1, steps do
    assert(game:redo())
  end
  assert.equal(last, game:board():hash())
end

-- Every restore and replay deals again, and a deal to a measured difficulty is slow, so a level is dealt once.
local function deal_once(level, seed)
  local board, facts = assert(level:deal(seed))
  function level.deal(_, asked)
    assert(asked == seed, "another seed was dealt")
    return board:clone(), facts
  end
  return seed
end

describe("random actions", function()
  for _, name in ipairs(ll.level.shipped()) do
    it("undo to the deal and survive saving, on " .. name, function()
      local dice = trials.dice("games " .. name)
      for _, level in ipairs(assert(ll.level.load_pack(name)).levels) do
        local left, free, seed = ACTIONS, true, deal_once(level, dice:int(0, 999999))
        while left > 0 do
          -- Every other game lifts what would stop undo short of the deal.
          local flow = free and { time = false, undos = false, warn_unsolvable = true, safe_hints = true } or nil
          local options = { seed = seed, flow = flow, nodes = 300 }
          local game, dealt, count = play(dice, level, options, math.min(left, A_GAME, math.ceil(ACTIONS / 2)))
          if free then undo_all(game, dealt) end
          left, free = left - count, not free
        end
      end
    end)
  end
end)
