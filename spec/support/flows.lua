-- Random small levels with goals, move limits, hooks and scoring, and the truth about them from the game itself.
local ll = require "lianlian"

local flows = {}

local GOALS = {
  "{ clear = true }",
  "{ faces = { 'A' } }",
  "{ faces = { 'A', 'C' } }",
  "{ collect = { A = 3 } }",
  "{ collect = { A = 2, B = 1 }, faces = { 'C' } }",
  "{ score = 50 }",
  "{ score = 35, faces = { 'B' } }",
  "{ score = 70, clear = true }",
}

local SCORINGS = {
  "'plain'",
  "'plain'",
  "{ by = 'combo', step = 2 }",
  "{ by = 'speed', points = 100 }",
  "function(match) return 8 + 3 * match.turns end",
  "function(match, memory) local run = memory.face == match.face memory.face = match.face return run and 25 or 6 end",
  "function(match) return #match.path + match.tiles[1].id + match.move[2] end",
}

-- Each reads or changes another part of a position.
local HOOKS = {
  [[match = function(game, match)
    game.data.fuse = match.face == "A" and 9 or game.data.fuse - 1
    if game.data.fuse == 0 then game:lose "boom" end
  end]],
  [[match = function(game, match)
    if match.face ~= "B" then return end
    game:take { { row = match.tiles[1].row, col = 1 }, { row = 2, col = match.tiles[2].col } }
  end]],
  [[match = function(game)
    game:set_rules { gravity = game.rng:pick { "up", "down", "left", "right" } }
    game:take {}
  end]],
  [[match = function(game, match) if match.turns == 2 and game.rng:int(2) == 1 then game:lose "luck" end end]],
  [[match = function(game, match) if match.face == "C" then game:grant "moves" end end]],
  [[match = function(game, match) game:add_score(match.face == "A" and 4 * match.number or -1) end]],
  [[match = function(game, match) game:add_time(match.face == "A" and 2 or -2) end]],
  [[match = function(game, match) if match.face == "C" and game:state().score == 30 then game:win() end end]],
  [[match = function(game, match)
    if match.number == 2 then game:put(match.move[1], match.move[2], "A") game:put(1, 1, "A", true) end
  end]],
  [[match = function(game, match) if match.number == 2 then game:shuffle() end end]],
  [[match = function(game, match) game:add_time(1) game:say(match.face) game.data.last = match.face end]],
  [[stuck = function(game)
    if game.data.fuse == 3 then game.data.fuse = 0 game:set_rules { turns = 9, border = "open" } end
  end]],
  [[loss = function(game, reason)
    if reason == "moves" and game.data.fuse == 3 then game.data.fuse = 0 game:grant "moves" end
  end]],
  [[start = function(game) game:take { { row = 2, col = 2 } } end]],
}

local RULES = {
  "",
  "",
  "gravity = 'down'",
  "turns = 1",
  "slides = true, turns = 1",
  "neighbours = false",
  "classes = { { 'A', 'B' } }",
}

local LAYOUTS = { "'????\\n????\\n????'", "'????\\n?*???\\n????'", "'??#??\\n?????\\n?@.??'" }

local MECHANIC_LAYOUTS = {
  "'? ? ? ?\\n? **? ~? ?\\n? ? ? ?'",
  "'? ?/? ? .\\n? ?/?? ? ?\\n. ? @ ?'",
  "'?<? ? ?<? .\\n? ? ? @\\n? ~? ? ?'",
  "'? &? ? ?\\n? @ &? ?\\n? ? @ ?'",
  "'????\\n????\\n????'",
}

local POWERS = { "takes = 'row'", "takes = 'around'", "takes = 'column'", "breaks = 'all'", "seconds = 2" }
local MOVEMENTS =
  { "", "gravity = 'down'", "gravity = 'down-left'", "belts = '>>v.\\n^<<.\\n.<<<'", "classes = { { 'A', 'B' } }" }

-- Keys for `source` that mix the mechanics.
function flows.mechanics(dice)
  local powers = ("powers = { C = { opens = 1 }, %s = { %s } }, "):format(dice:pick { "A", "B" }, dice:pick(POWERS))
  return {
    layout = dice:pick(MECHANIC_LAYOUTS),
    rules = powers .. dice:pick(MOVEMENTS),
    fuses = dice:pick { "false", "{ A = 2 }", "{ B = 3 }", "{ A = 4, C = 2 }" },
    hook = dice:chance(0.7) and "" or nil,
    kinds = dice:int(3, 4),
  }
end

-- The text of a level. `keys` may fix its `hook` ("" for none), `scoring`, `rules`, `layout`, `fuses` and `generate`.
function flows.source(dice, keys)
  local hook = keys.hook or dice:chance(0.7) and dice:pick(HOOKS) or ""
  return ([[return {
    layout = %s, tiles = { faces = %q }, rules = { border = %q, %s }, generate = { %s },
    flow = {
      goal = %s, moves = %s, on_stuck = %q, time = 5, scoring = %s, data = { fuse = 3 }, hooks = { %s },
      fuses = %s,
    },
  }]]):format(
    keys.layout or dice:pick(LAYOUTS),
    ("ABCDEFGHI"):sub(1, keys.kinds or 3),
    dice:pick { "open", "closed" },
    keys.rules or dice:pick(RULES),
    keys.generate or "guarantee = 'none'",
    keys.goal or dice:pick(GOALS),
    keys.moves or dice:pick { "false", "false", 2, 3, 4, 5 },
    dice:pick { "wait", "lose" },
    keys.scoring or dice:pick(SCORINGS),
    hook,
    keys.fuses or "false"
  )
end

-- The same level, but with hooks whose text the engine cannot read, and at least one: so it must play every move.
function flows.opaque(level)
  local hooks = { match = function() end }
  for name, hook in pairs(level.flow.hooks) do
    hooks[name] = function(game, what) return hook(game, what) end
  end
  return assert(level:with { ["flow.hooks"] = hooks })
end

-- A game that has played these moves. Undo would not do, since it gives back neither time nor budgets.
function flows.after(level, seed, moves)
  local game = assert(ll.game(level, { seed = seed }))
  for _, move in ipairs(moves) do
    if game:status() ~= "playing" or not game:play(move) then return nil end
  end
  return game
end

function flows.wins(level, seed, ...)
  local moves = {}
  for _, part in ipairs { ... } do
    for _, move in ipairs(part) do
      moves[#moves + 1] = move
    end
  end
  local game = flows.after(level, seed, moves)
  return game ~= nil and game:status() == "won"
end

-- Tries every order of moves, each on a real game that is put back by hand. It remembers nothing.
function flows.can_win(game)
  if game:status() ~= "playing" then return game:status() == "won" end
  local position, present, logged = game._position, game._present, #game._entries
  for _, move in ipairs(game:board():moves()) do
    assert(game:play(move))
    local won = flows.can_win(game)
    game._position, game._present, game._entries[logged + 1] = position, present, nil
    if won then return true end
  end
  return false
end

return flows
