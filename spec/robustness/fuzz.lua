-- Calls the C module at random, with sound and spoilt arguments, while hooks, finalizers and metamethods call it
-- too. Runs in host.c under the sanitizers, for FUZZ_SECONDS of processor time, on the cases that SEED picks.
local arguments = require "spec.robustness.arguments"
local compat = require "lianlian.compat"
local core = require "lianlian.core"
local expect = require "spec.support.expect"
local lockstep = require "spec.support.lockstep"
local plain = require "lianlian.data.plain"
local reference = require "spec.support.reference"
local trials = require "spec.support.trials"

local SECONDS = tonumber(os.getenv "FUZZ_SECONDS" or "") or 10
local POOL_SIZE, MAX_DEPTH, MAX_HOOK_CALLS, LITTER = 3, 2, 20, 4000
local RECEIVERS = { "core", "board", "board", "board", "board", "board", "board", "board", "rng", "search" }
local CHANGES = { "remove", "take", "undo", "set", "shuffle", "arrange", "solve", "moves" }

local world = { dice = trials.dice "fuzz", depth = 0, meddled = 0, calls = 0, errors = 0, calm = true }
local dice, first_board = world.dice, core.board { { 1, 1 } }
local pools = { board = { first_board }, rng = { core.rng(0) }, search = { first_board:search() } }
local names, functions = {}, { core = core }
for receiver, makers in pairs(arguments.SOUND) do
  names[receiver], functions[receiver] = plain.keys(makers), functions[receiver] or pools[receiver][1]
end

function world.any(_, receiver) return dice:pick(pools[receiver]) end

local function keep(value)
  for receiver, pool in pairs(pools) do
    if debug.getmetatable(value) == debug.getmetatable(functions[receiver]) and type(value) == "userdata" then
      pool[dice:int(1, math.min(#pool + 1, POOL_SIZE))] = value
    end
  end
end

local function make_arguments(receiver, name, object)
  local made = compat.pack(pcall(arguments.SOUND[receiver][name], dice, object, world))
  if not made[1] then made = { n = 1 } end
  made[1] = object
  for _ = 1, dice:pick { 0, 0, 0, 0, 1, 2 } do
    local index = dice:chance(0.1) and dice:int(1, made.n + 1) or dice:int(2, math.max(2, made.n))
    made[index], made.n = arguments.spoil(world, made[index]), math.max(made.n, index)
  end
  return compat.unpack(made, receiver == "core" and 2 or 1, made.n)
end

-- A spoilt budget may be a sound and endless one, so a hook ends long calls as Ctrl-C would.
local function call_with_hook(call, ...)
  local hook_calls, meddles = 0, dice:chance(0.5)
  collectgarbage "restart"
  debug.sethook(function()
    hook_calls = hook_calls + 1
    if hook_calls > MAX_HOOK_CALLS then error "interrupted!" end
    if meddles and hook_calls > 1 then world:meddle() end
  end, "c")
  return call(...)
end

-- Each call has a coroutine of its own, which has its own hook and may be abandoned in mid-call.
local function call(receiver, name, object)
  local thread = coroutine.create(call_with_hook)
  local done, result = coroutine.resume(thread, functions[receiver][name], make_arguments(receiver, name, object))
  world.calls, world.errors = world.calls + 1, world.errors + (done and 0 or 1)
  if name ~= "readonly" or dice:chance(0.2) then keep(result) end
  return done, result
end

-- What a host's callback might do in the middle of a call: use the same objects, fail, yield or collect.
function world:meddle()
  if self.calm or self.depth >= MAX_DEPTH then return end
  local roll = dice:int(1, 20)
  self.depth, self.meddled = self.depth + 1, self.meddled + 1
  if roll <= 12 then call("board", dice:pick(CHANGES), self.board) end
  if roll >= 12 and roll <= 16 then call("search", dice:pick(names.search), self.search) end
  self.depth = self.depth - 1
  if roll == 17 then collectgarbage "step" end
  if roll == 18 then error "mischief" end
  if roll == 19 then coroutine.yield() end
end

local Litter = { pending = 0 }

-- Meddles now and then, and brings back an object whose own finalizer may have run.
function Litter:__gc()
  Litter.pending = Litter.pending - 1
  if self.held then keep(self.held) end
  if dice:chance(0.02) then pcall(world.meddle, world) end
end

-- The collector runs only inside calls, in its smallest steps. Stopping it where it has a long queue of
-- finalizers makes nearly every allocation of the next calls run some.
local function queue_finalizers()
  collectgarbage()
  Litter.pending = LITTER
  for i = 1, LITTER do
    setmetatable({ held = i % 1000 == 0 and world:any("board"):search() or nil }, Litter)
  end
  while Litter.pending == LITTER do
    collectgarbage "step"
  end
end

local function check_board(board)
  local position = reference.of(board)
  local solution = board:solution()
  expect.same(position:count(), board:count(), position, "the count")
  expect.same(core.board(board:grid(), board:rules()):hash(), board:hash(), position, "the hash")
  expect.that(not solution or reference.clears(position, solution), position, "a true solution", solution)
  lockstep.check_moves({ board }, position)
end

local function step()
  local receiver, meddled = dice:pick(RECEIVERS), world.meddled
  local name = dice:pick(names[receiver])
  world.board = world:any "board"
  world.search = receiver == "search" and dice:chance(0.5) and world.board:search() or world:any "search"
  local board, before = world.board, world.board:hash()
  world.calm = false
  local done, result = call(receiver, name, world[receiver] or pools[receiver] and world:any(receiver))
  collectgarbage "stop"
  world.calm = true
  assert(done or type(result) == "string", name .. " raised an error that is no message")
  assert(done and result or world.meddled > meddled or board:hash() == before, name .. " failed, yet changed a board")
  if dice:chance(0.05) then check_board(board) end
end

collectgarbage("incremental", 200, 100, 1)
collectgarbage "stop"
while os.clock() < SECONDS do
  queue_finalizers()
  for _ = 1, 200 do
    step()
  end
end
print(("%d calls, %d refused, %d intrusions"):format(world.calls, world.errors, world.meddled))
assert(world.errors > 0 and world.errors < world.calls / 2 and world.meddled > 0, "the fuzzer lost its balance")
