local Job = require "lianlian.job"
local compat = require "lianlian.compat"
local refusal = require "lianlian.check.refusal"

local function count_to(last)
  for _ = 1, last do
    Job.spend(10)
  end
  return last, nil, "done"
end

local function slices_of(job, budget)
  local slices = 0
  repeat
    job:run(budget)
    slices = slices + 1
  until job:is_finished()
  return slices
end

describe("a job", function()
  it("pauses when its nodes are spent, and then repeats its results", function()
    local job = Job.new(count_to, 10)
    assert.same({ nil, "working", n = 2 }, compat.pack(job:run { nodes = 20 }))
    assert.equal(5, slices_of(job, { nodes = 20 }))
    assert.same({ 10, nil, "done", n = 3 }, compat.pack(job:run { nodes = 0 }))
  end)

  it("makes progress with no time at all, and runs to its end with no budget", function()
    assert.equal(4, slices_of(Job.new(count_to, 3), { seconds = 0 }))
    assert.equal(1, slices_of(Job.new(count_to, 1000)))
  end)

  it("pauses beneath nested catches, which still get their refusals", function()
    local job = Job.new(refusal.catch, function()
      count_to(2)
      return refusal.within("inner", function() return count_to(2) and refusal.because("gave up", "no way") end)
    end)
    assert.equal(5, slices_of(job, { nodes = 1 }))
    assert.same({ nil, "inner: no way", "gave up" }, { job:run() })
  end)

  it("does not pause in an unbroken call, or in a coroutine that is not its own", function()
    local job = Job.new(function() return Job.unbroken(count_to, 5) + coroutine.wrap(count_to)(6) end)
    assert.equal(11, job:run { nodes = 1 })
  end)

  it("never yields the coroutine of its host", function()
    assert.equal(
      4,
      coroutine.wrap(function() return count_to(9) and slices_of(Job.new(count_to, 3), { nodes = 1 }) end)()
    )
  end)

  it("keeps its own budget around a job that it runs", function()
    local job = Job.new(function() return slices_of(Job.new(count_to, 7), { nodes = 1 }), count_to(2) end)
    assert.same({ 3, 8 }, { slices_of(job, { nodes = 1 }), (job:run()) })
  end)

  it("raises its error at every run", function()
    local job = Job.new(error, "broken", 0)
    assert.has_error(function() job:run() end, "broken")
    assert.has_error(function() job:run() end, "broken")
    assert.is_false(Job.is_sliced())
  end)

  it("cannot run itself", function()
    local job
    job = Job.new(function() return job:run() end)
    assert.has_error(function() job:run() end, "this job is already running")
  end)
end)
