-- Compares an engine's board with a reference position, and plays random games on both in step.
local events = require "spec.support.events"
local expect = require "spec.support.expect"
local kernels = require "spec.support.kernels"
local reference = require "spec.support.reference"

local lockstep = {}

local function sign(number) return number > 0 and 1 or number < 0 and -1 or 0 end

-- The length of a path, if it is made of straight lines over free cells. A slide's first line is not free.
local function walk(position, path, move)
  local length = 0
  for i = 2, #path do
    local from, to = path[i - 1], path[i]
    if (from.row == to.row) == (from.col == to.col) then return nil end
    local steps = math.abs(to.row - from.row) + math.abs(to.col - from.col)
    for step = 1, i == #path and steps - 1 or steps do
      local thing = position:at(from.row + step * sign(to.row - from.row), from.col + step * sign(to.col - from.col))
      if thing ~= false and not (move.slide and i == 2) then return nil end
    end
    length = length + steps
  end
  return length
end

-- Paths may tie, so the engine's is judged and not compared.
local function check_path(position, move, route, path)
  local detail = { move = move, path = path, best = route }
  expect.that(path and #path == route.turns + 2, position, "a path with the fewest turns", detail)
  local ends = { path[1].row, path[1].col, path[#path].row, path[#path].col, slide = move.slide }
  expect.same(move, ends, position, "the ends of the path")
  expect.that(walk(position, path, move) == route.length, position, "a free path of the least length", detail)
  if move.slide then expect.same(move.slide == "row", path[2].row == move[1], position, "the slide's line", detail) end
end

-- Checks can_link and link on each board for one move, legal or not. Returns whether it is legal.
function lockstep.check_link(boards, position, move)
  local route, reason = reference.route(position, move)
  local first_path = boards[1]:link(move)
  if route then check_path(position, move, route, first_path) end
  for _, board in ipairs(boards) do
    local path, refusal = board:link(move)
    expect.same(route ~= nil, board:can_link(move), position, "can_link", move)
    if not move.slide then
      local linked = board:can_link(move[1], move[2], move[3], move[4])
      expect.same(route ~= nil, linked, position, "can_link with four numbers", move)
    end
    expect.same(reason, refusal, position, "the refusal", move)
    expect.same(first_path, path, position, "the path on another kernel", move)
  end
  return route ~= nil
end

function lockstep.check_tiles(board, position, when)
  expect.same(position:tiles(), board:tiles(), position, "the tiles " .. when)
  expect.same(position:grid(), board:grid(), position, "the grid " .. when)
  expect.same(position:count(), board:count(), position, "the count " .. when)
end

-- Checks moves and hint on each board, and returns the moves.
function lockstep.check_moves(boards, position)
  local moves = reference.moves(position)
  for _, board in ipairs(boards) do
    expect.same(moves, board:moves(), position, "the moves")
    local hint, note = board:hint()
    if #moves > 0 then
      expect.that(hint and reference.route(position, hint), position, "a legal hint", hint or note)
    else
      expect.same({ nil, position:count() == 0 and "cleared" or "stuck" }, { hint, note }, position, "the hint")
    end
    expect.same(boards[1]:hint(), hint, position, "the hint on another kernel")
  end
  return moves
end

local LETTERS = { path = "P", slide = "s", removed = "R", power = "x", partner = "x", waiting = "", unlocked = "x" }
LETTERS.thawed, LETTERS.cracked, LETTERS.revealed, LETTERS.pile = "t", "t", "t", "p"
LETTERS.carried, LETTERS.belt, LETTERS.gravity, LETTERS.queue = "C", "b", "g", "g"

local function check_event_order(position, move, list)
  local outline = events.outline(list):gsub("(%a+) ", LETTERS)
  local pattern = "^P" .. (move.slide and "ss+" or "") .. "Rx?Rx*t*p*C?b*g*$"
  expect.that(outline:find(pattern), position, "events in the documented order", list)
end

-- Plays a legal move on each board, and returns the position after it.
function lockstep.play(boards, position, move)
  local after, path, first_list = reference.after(position, move), boards[1]:link(move), nil
  for _, board in ipairs(boards) do
    local list = board:remove(move)
    expect.that(list, position, "a legal move to be played", move)
    expect.same(after:tiles(), board:tiles(), position, "the tiles after the move", move)
    expect.same(after:grid().waiting or {}, board:waiting(), position, "the waiting tiles after the move", move)
    first_list = first_list or list
    expect.same(first_list, list, position, "the events on another kernel", move)
  end
  check_event_order(position, move, first_list)
  expect.same(path, first_list[1].path, position, "the path in the events", move)
  expect.same(
    events.known(after),
    events.known(events.replay(position, first_list)),
    position,
    "the events' result",
    first_list
  )
  return after
end

-- Mostly two tiles that match, since other cells are refused before any path is sought.
local function any_move(dice, position, tiles)
  local a, b = dice:pick(tiles), dice:pick(tiles)
  if not a or dice:chance(0.1) then
    local rows, cols = position.rows + 1, position.cols + 1
    return { dice:int(0, rows), dice:int(0, cols), dice:int(0, rows), dice:int(0, cols) }
  end
  for _ = 1, dice:chance(0.9) and 2 * #tiles or 0 do
    if a ~= b and reference.matches(position.rules, a.kind, b.kind) then break end
    b = dice:pick(tiles)
  end
  local slide = position.rules.slides and dice:chance(0.5) and dice:pick { "row", "col" } or nil
  return { a.row, a.col, b.row, b.col, slide = slide }
end

function lockstep.check_some_links(dice, boards, position, count)
  local tiles = position:tiles()
  for _ = 1, count do
    local move = any_move(dice, position, tiles)
    if not lockstep.check_link(boards, position, move) then
      expect.same(nil, (dice:pick(boards):remove(move)), position, "the events of an illegal move", move)
    end
  end
end

local function undo_all(board, history)
  for i = #history - 1, 1, -1 do
    local replayed = events.replay(history[i + 1], board:undo())
    expect.same(history[i]:tiles(), board:tiles(), history[i + 1], "the tiles after undo")
    expect.same(events.known(history[i]), events.known(replayed), history[i + 1], "the result of undo's events")
  end
end

-- One random game of at most `limit` moves on every kernel, then undone. Returns how many moves were played.
function lockstep.game(dice, grid, rules, limit)
  local boards, position = kernels.boards(grid, rules), reference.new(grid, rules)
  local history, hash = { position }, boards[1]:hash()
  local opening = lockstep.check_moves(boards, position)
  local moves = opening
  while #moves > 0 and #history <= limit do
    local move = dice:pick(moves)
    if not move.slide and dice:chance(0.5) then move = { move[3], move[4], move[1], move[2] } end
    lockstep.check_some_links(dice, boards, position, 3)
    lockstep.check_link(boards, position, move)
    position = lockstep.play(boards, position, move)
    history[#history + 1], moves = position, lockstep.check_moves(boards, position)
  end
  local board = dice:pick(boards)
  lockstep.check_tiles(board, position, "at the end")
  undo_all(board, history)
  expect.same(opening, board:moves(), history[1], "the moves after undoing a game")
  expect.same(hash, board:hash(), history[1], "the hash after undoing a game")
  return #history - 1
end

return lockstep
