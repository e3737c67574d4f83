-- Deals that were vetted ahead of time: recording one, and making it again with no measuring.
local candidate = require "lianlian.generate.candidate"
local fingerprint = require "lianlian.level.fingerprint"
local pin = require "lianlian.level.pin"

local pins = {}

local VETTING_KEYS = { "win_rate", "opening_moves", "touching_pairs", "accept", "generator" }

---@param generate lianlian.Generate
---@param board lianlian.Board
---@param version? integer of the fingerprint
---@return string
local function seal(generate, board, version)
  local sealed = { board = board:hash(), guarantee = generate.guarantee, tolerance = generate.tolerance }
  for _, key in ipairs(VETTING_KEYS) do
    sealed[key] = generate[key]
  end
  return fingerprint.of(sealed, version):sub(-4)
end

---The entry of `generate.seeds` for a deal: just its seed, where there is no vetting to skip.
---@param origin lianlian.Origin
---@param board lianlian.Board as it was dealt
---@return integer|string
function pins.record(origin, board)
  local generate, recorded =
    origin.plan.generate, { seed = origin.seed, attempt = origin.attempt, steps = origin.steps }
  for _, key in ipairs(VETTING_KEYS) do
    recorded.seal = recorded.seal or generate[key] and seal(generate, board)
  end
  return recorded.seal and pin.write(recorded) or origin.seed
end

---Nil for a bare seed, and if the level has changed since it was pinned.
---@param plan lianlian.Plan
---@param recorded lianlian.Pin
---@return lianlian.Candidate?
function pins.replay(plan, recorded)
  local drawn = recorded.seal and candidate.draw(plan, recorded.seed, recorded.attempt)
  if not drawn then return nil end
  for _, step in ipairs(recorded.steps) do
    candidate.keep(drawn, candidate.step(drawn, step), step)
  end
  candidate.finish(drawn)
  local generate, board = plan.generate, drawn.board
  return (recorded.seal == seal(generate, board) or recorded.seal == seal(generate, board, 1)) and drawn or nil
end

---A pinned seed deals itself, so that `facts.seed` always leads back to the deal. Any other picks one.
---@param list lianlian.Pin[]
---@param seed integer
---@return lianlian.Pin
function pins.choose(list, seed)
  for _, recorded in ipairs(list) do
    if recorded.seed == seed then return recorded end
  end
  return list[math.fmod(seed, #list) + 1] -- `%` is not exact for large seeds on Lua 5.1
end

return pins
