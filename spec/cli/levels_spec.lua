-- The commands that take a level answer for its game.
local command = require "spec.support.command"
local experiments = require "spec.support.experiments"
local files = require "lianlian.tools.files"
local flows = require "spec.support.flows"
local json = require "lianlian.data.json"
local ll = require "lianlian"

local TIMEBOMB = "spec/fixtures/cases/timebomb.lua"

describe("for a level with a goal or hooks #cli", function()
  it("solve prints moves that the game takes", function()
    for _, name in ipairs { "twists/gravity", "twists/treasure", TIMEBOMB } do
      local report = json.decode(command.run("solve --seed 1 --json " .. name).out)
      assert.is_true(flows.wins(ll.level.load(name), 1, report.moves), name)
    end
  end)

  it("solve labels moves by the goal", function()
    command.in_folder(function(folder)
      files.write(folder .. "/a.lua", "return { layout = 'AABB', flow = { goal = { faces = { 'B' } }, moves = 1 } }")
      assert.equal("solvable\n1 1 1 2 losing\n1 3 1 4 safe\n", command.run("solve --labels " .. folder .. "/a.lua").out)
    end)
  end)

  it("render animates what the hooks do", function()
    local result = command.run "render --solution --seed 1 spec/fixtures/cases/hammer.lua"
    local _, fades = result.out:gsub('attributeName="opacity"', "")
    local _, links = result.out:gsub('stroke%-dashoffset" dur', "")
    assert.same({ 0, 32 + 8 + 16, 16 }, { result.status, fades, links })
  end)

  it("play --auto wins", function()
    for _, name in ipairs { "twists/treasure", TIMEBOMB, "spec/fixtures/cases/rocket.lua" } do
      assert.equal(0, command.run("play --auto --seed 2 " .. name).status, name)
    end
  end)

  it("a batch counts the solver's nodes though a solution is known, and ends a bot's endless game", function()
    command.in_folder(function(folder)
      local function refill(game) return game:put(1, 1, 1), game:put(1, 2, 1) end
      local endless = { layout = "AA", generate = { guarantee = "move" }, flow = { hooks = { match = refill } } }
      local bots = { first = function(_, moves) return moves[1] end }
      assert(
        ll.batch.run(
          { level = endless, deals = 1, games = 1, measures = {}, bots = bots },
          { out = folder .. "/a", jobs = 1 }
        )
      )
      assert(
        ll.batch.run({ level = "twists/spawn", deals = 1, measures = { "nodes" } }, { out = folder .. "/b", jobs = 1 })
      )
      assert.equal("0", experiments.rows(folder .. "/a")[1].first_win_rate)
      assert.is_true(tonumber(experiments.rows(folder .. "/b")[1].nodes) > 0)
    end)
  end)

  it("a batch measures the game, with its own bots too", function()
    command.in_folder(function(folder)
      local level =
        { layout = "AABB", generate = { guarantee = "none" }, flow = { goal = { faces = { "B" } }, moves = 1 } }
      local bots =
        { first = function(_, moves) return moves[1] end, last = function(_, moves) return moves[#moves] end }
      assert(
        ll.batch.run(
          { level = level, deals = 1, games = 400, measures = { "verdict", "win_rate", "losing_share" }, bots = bots },
          { out = folder, jobs = 1 }
        )
      )
      local row = experiments.rows(folder)[1]
      assert.same({ "solvable", "0", "1" }, { row.verdict, row.first_win_rate, row.last_win_rate })
      assert.near(0.5, tonumber(row.win_rate), 0.1)
      assert.near(0.5, tonumber(row.losing_share), 0.1)
    end)
  end)
end)
