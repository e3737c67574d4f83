local compat = require "lianlian.compat"
local experiments = require "spec.support.experiments"
local files = require "lianlian.tools.files"
local ll = require "lianlian"

local in_folder, read = experiments.in_folder, experiments.read
local SOURCE = assert(files.read "spec/fixtures/first/experiment.lua")

local function run(folder, source, deals, out)
  assert(files.write(folder .. "/experiment.lua", source))
  return ll.batch.run(folder .. "/experiment.lua", { out = folder .. (out or "/out"), deals = deals, jobs = 1 })
end

local function refusal(result, message)
  assert.is_nil(result)
  return message
end

describe("a batch is extended", function()
  it(
    "after a variable is renamed, but not after a captured function is changed",
    in_folder(function(folder)
      assert(run(folder, SOURCE, 3))
      assert.matches("code of a measure or bot differs", refusal(run(folder, SOURCE:gsub("math.min", "math.max"), 6)))
      local result = assert(run(folder, SOURCE:gsub("pick", "least"), 6))
      assert.same({ 3, {} }, { result.computed, result.notes })
    end)
  )

  it(
    "by a host's own measure only if every row comes out the same",
    in_folder(function(folder)
      local function measure(deals, odd_one)
        local calls = 0
        local function mark()
          calls = calls + 1
          return calls == odd_one
        end
        return ll.batch.run(
          { level = "classic/6x6", measures = { mark = mark } },
          { out = folder, deals = deals, jobs = 1 }
        )
      end
      assert(measure(30))
      local before = read(folder)
      assert.matches("another row for deal 29", refusal(measure(10, 29)))
      assert.equal(before, read(folder))
      assert.equal(10, assert(measure(40)).computed)
    end)
  )

  it(
    "after an older solver only if every row comes out the same",
    in_folder(function(folder)
      local function solve(deals)
        local experiment = { level = "classic/6x6", measures = { "nodes" } }
        return ll.batch.run(experiment, { out = folder, deals = deals, jobs = 1 })
      end
      local function edit(path, from, to) assert(files.write(path, (assert(files.read(path)):gsub(from, to)))) end
      local function age() edit(folder .. "/manifest.json", '"solver_version": %d+', '"solver_version": 1') end
      assert(solve(5))
      age()
      assert.equal(2, assert(solve(7)).computed)
      age()
      for name in require("lfs").dir(folder .. "/rows") do
        if name:find "%.csv$" then edit(folder .. "/rows/" .. name, "\n(3,%d+),%d+", "\n%1,123456") end
      end
      assert.matches("another row for deal 3", refusal(solve(9)))
    end)
  )

  it(
    "from release 1.0.0 once its rows have come out the same",
    in_folder(function(folder)
      assert(compat.execute("cp -r spec/fixtures/first/batch " .. folder .. "/out"))
      assert.equal(3, assert(ll.batch.merge({ folder .. "/out" }, { out = folder .. "/merged" })).rows)
      assert.matches("another row", refusal(run(folder, SOURCE:gsub("math.min", "math.max"), 6)))
      assert.equal(3, assert(run(folder, SOURCE, 6)).computed)
      assert(run(folder, SOURCE, 6, "/fresh"))
      assert(ll.batch.merge({ folder .. "/out" }, { out = folder .. "/merged" }))
      assert.equal(read(folder .. "/fresh"), read(folder .. "/out"))
      assert.equal(read(folder .. "/fresh"), read(folder .. "/merged"))
      assert.same({}, run(folder, SOURCE, 7).notes)
    end)
  )
end)
