local ll = require "lianlian"
local mutation = require "spec.support.mutation"
local plain = require "lianlian.data.plain"
local sandbox = require "lianlian.sandbox"

local SAMPLES = {
  [=[return { name = "A", layout = [[
    . ? ?  x
    ? A *? A
    @ ? ?  .]], legend = { x = "#" }, rules = { gravity = "down" } }]=],
  [[return { layout = { shape = "ring", rows = 4, cols = 6, thickness = 1 },
    tiles = { kinds = 2, counts = { B = 2 } } }]],
  [[return { layout = { { 1, "?" }, { "?", 1 } },
    generate = { opening_moves = { 1, 4 }, seeds = { 3, "4-abcd-1-70" } } }]],
  [[return { layout = "????", tiles = { faces = "a b c", copies = 2, pick = "random" },
    rules = { pairs = { { "a", "b" } } } }]],
  "return { layout = function(rng) return ll.shape.scatter(ll.shape.mirror '???', rng, { walls = 2 }) end }",
  [[return { layout = { "??", "??" },
    generate = { generator = function(b) return b:grid() end, accept = function(b, f) return f.tiles end } }]],
  [[local a = { layout = "????" }
    return { defaults = { flow = { time = 9 } }, levels = { a, { extends = a, meta = { 1 } } } }]],
  [[{ "extends": "classic/6x6", "layout": ["? ? 猫", "猫 ? ?"],
    "generate": { "win_rate": 1, "tolerance": 0.5, "attempts": 2 } }]],
  [=[{ "name": "P", "levels": [{ "layout": { "rows": 2, "cols": 2 },
    "rules": { "classes": [[1, 2]], "turns": "inf" } }] }]=],
}

local SYNTAX = '{ } {} [ ] , = : " ? * # 2 0.5 true false null nil 0/0 2^53 type ll.rng(1) rows= kinds= extends='
local WORDS = {}
for word in SYNTAX:gmatch "%S+" do
  WORDS[#WORDS + 1] = word
end

local ODD =
  { 0, -1, 1, 2, 3, 0.5, 2 ^ 31, 2 ^ 53, math.huge, 0 / 0, "", "?", "a", "\255", "1", true, false, type, ll.rng(1) }
for _, value in ipairs {
  {},
  { {} },
  { 1 },
  { 1, 2 },
  { "a" },
  { { "a", "a" } },
  { { 1, 2 } },
  { a = 1 },
  { [2] = 1 },
  { [true] = 1 },
} do
  ODD[#ODD + 1] = value
end

local function expect_message(message)
  assert(type(message) == "string" and not message:find "%c", "a failure has a printable message")
  assert(not message:find "lianlian/.*%.lua:%d+: attempt", message)
end

local function exercise(level)
  assert(#level:fingerprint() == 16)
  local board, facts = level:deal(1)
  if not board then return expect_message(facts) end
  assert(board:hash() == level:deal(1):hash())
  assert(level._plan.generate.guarantee ~= "solvable" or facts.verdict ~= "unsolvable")
end

-- A mutation may ask for much work, such as a board of a million cells, so each case has a small budget.
local function briefly(case)
  local ok, problem = sandbox.call_within({ instructions = 1000000, seconds = 0.3 }, case)
  assert(ok or tostring(problem):find "ran for too long" or tostring(problem):find "too much memory", problem)
end

describe("a level that is damaged", function()
  it("in its text loads and deals, or gives a message", function()
    mutation.run("level text", 600, SAMPLES, WORDS, function(source)
      briefly(function()
        local pack, message = ll.level.parse_pack(source, { read = function() end })
        if not pack then return expect_message(message) end
        exercise(pack.levels[#pack.levels])
      end)
    end)
  end)

  it("in any one value loads and deals, or gives a message", function()
    local function spoil(root, parent)
      for key, value in plain.pairs(parent) do
        for _, odd in ipairs(ODD) do
          parent[key] = odd
          briefly(function()
            local level, message = ll.level.new(root)
            return level and exercise(level) or not level and expect_message(message)
          end)
        end
        parent[key] = value
        if type(value) == "table" then spoil(root, value) end
      end
    end
    for i = 1, 8 do
      local definition = plain.copy(ll.level.parse_pack(SAMPLES[i]).levels[1]._definition)
      spoil(definition, definition)
    end
  end)
end)
