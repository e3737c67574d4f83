-- Deals that were vetted ahead of time. An entry of `generate.seeds` is a seed, or "SEED-SEAL-ATTEMPT-STEP-STEP...",
-- which also records the dealer's choices for that seed, so that the deal can be made again with no measuring.
local candidate = require "lianlian.level.deal.candidate"
local compat = require "lianlian.compat"
local expect = require "lianlian.check.expect"
local fingerprint = require "lianlian.data.fingerprint"
local number = require "lianlian.text.number"

local pins = {}

---@class lianlian.Pin
---@field seed integer
---@field seal? string four hex digits that change with the deal and with what the level asks of it
---@field attempt? integer
---@field steps? integer[]

local LARGEST_PART = 2 ^ 31

---@type lianlian.Check
function pins.read(value, key)
  if type(value) ~= "string" then return { seed = expect.integer(0, compat.MAX_INTEGER)(value, key) } end
  local seed, seal, rest = value:match "^(%d+)%-(%x%x%x%x)(%-[%d-]+)$"
  local steps, valid = {}, seed ~= nil and number.parse_integer(seed) ~= nil
  for digits in (rest or ""):gmatch "%-(%d*)" do
    steps[#steps + 1] = number.parse_integer(digits) or LARGEST_PART
    valid = valid and steps[#steps] < LARGEST_PART
  end
  if not valid then expect.fail(key, "a seed, or what `lianlian check --pin` prints", value) end
  return { seed = number.parse_integer(seed), seal = seal, attempt = table.remove(steps, 1), steps = steps }
end

---@param recorded lianlian.Pin
---@return string
local function write(recorded)
  local parts = { number.format(recorded.seed), recorded.seal, number.format(recorded.attempt) }
  for _, step in ipairs(recorded.steps) do
    parts[#parts + 1] = number.format(step)
  end
  return table.concat(parts, "-")
end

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
  return recorded.seal and write(recorded) or origin.seed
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
