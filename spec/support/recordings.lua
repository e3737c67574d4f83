-- The games behind the saves in spec/fixtures/saves, which between them use every line of the format.
-- `make save-fixtures` writes those that are missing. One that has been released is never written again.
local files = require "lianlian.tools.files"
local ll = require "lianlian"

local recordings = { GAMES = {} }

recordings.VERSION = 2

function recordings.path(name, version)
  return ("spec/fixtures/saves/%s-%d.save"):format(name, version or recordings.VERSION)
end

function recordings.level(name) return assert(ll.level.load("spec/fixtures/saves/" .. name .. ".lua")) end

function recordings.GAMES.dealt()
  local game = assert(ll.game(recordings.level "dealt", { seed = 9007199254740991 }))
  for step = 1, 8 do
    assert(game:tick(step / 3))
    assert((step == 4 or game:status() == "stuck") and game:shuffle() or game:play(game:board():moves()[1]))
  end
  assert(game:undo() and game:undo() and game:redo() and game:tick(1 / 60))
  return game
end

function recordings.GAMES.hooked()
  local game = assert(ll.game(recordings.level "hooked", { seed = 5 }))
  assert(game:apply { at = 1200, action = "hint", move = { 5, 1, 5, 2 }, note = "safe" } and game:play_hint())
  assert(not game:play(1, 1, 1, 2) and game:play { 1, 1, 3, 3, slide = "col" } and game:undo())
  assert(game:act("note", { 0.1, 2.0, -1e300, true, text = '猫 "%' }) and game:tick(2))
  assert(game:pause() and game:resume() and game:pick(1, 1) and game:pick(3, 3))
  return game
end

function recordings.GAMES.own()
  local board = ll.board("A A B # *C C\nA B A # D  D", { turns = math.huge })
  local game = assert(ll.game(recordings.level "own", { board = board, flow = { time = 2.5 } }))
  assert(game:play(2, 5, 2, 6) and game:apply { at = 10, action = "unsolvable" } and game:tick(3))
  return game
end

function recordings.write_missing()
  for name, record in pairs(recordings.GAMES) do
    if not files.exists(recordings.path(name)) then assert(files.write(recordings.path(name), record():save())) end
  end
end

return recordings
