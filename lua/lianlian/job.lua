-- Long work in slices. A *job* runs an ordinary function in a coroutine of its own, and pauses it where it calls
-- `Job.spend` with the slice's budget used up. Outside a job that call does nothing, so the same code serves the
-- blocking call, and no slicing can change a result. A job that is dropped is simply collected.
--
-- Lua 5.1 cannot yield through `pcall`, a metamethod, an iterator or a library's callback. Where work may be spent
-- beneath one, use `Job.pcall` or `Job.unbroken`. A level's own functions run in another coroutine, and never pause.
local compat = require "lianlian.compat"

---@class lianlian.Job
---@field package results? table what the function returned, with their count in `n`
---@field private root thread
---@field package thread thread the one that may pause: `root`, or that of a `Job.pcall` on Lua 5.1
---@field package nodes number left of this slice
---@field package deadline? number
---@field private failure? { raised: any }
local Job = {}
Job.__index = Job

---The innermost job that is in a slice.
---@type lianlian.Job?
local running

---The core's, fetched by the first slice: refusals need this module, and must work where the core is not built.
---@type fun(): number
local clock

---Nothing is done until the first `run`.
---@param work function
---@param ... any its arguments
---@return lianlian.Job
function Job.new(work, ...)
  local job, arguments = setmetatable({}, Job), compat.pack(...)
  job.root = coroutine.create(function() job.results = compat.pack(work(compat.unpack(arguments, 1, arguments.n))) end)
  job.thread = job.root
  return job
end

---@private
---@param budget lianlian.Budget
function Job:slice(budget)
  if coroutine.status(self.root) ~= "suspended" then error("this job is already running", 0) end
  clock = clock or require("lianlian.core").clock
  self.nodes, self.deadline = budget.nodes or math.huge, budget.seconds and clock() + budget.seconds
  local outer = running
  running = self
  local ran, raised = coroutine.resume(self.root)
  running = outer
  if not ran then self.failure = { raised = raised } end
end

---@return boolean
function Job:is_finished() return self.results ~= nil or self.failure ~= nil end

---Gives nil and "working", or what the function returned. Later calls repeat that, or its error.
---@param budget? lianlian.Budget with none, it runs to its end or to a `Job.pause`
---@return any ...
function Job:run(budget)
  if not self:is_finished() then self:slice(budget or {}) end
  if self.failure then error(self.failure.raised, 0) end
  if self.results then return compat.unpack(self.results, 1, self.results.n) end
  return nil, "working"
end

---Whether the caller could be paused. If not, one long call of the core is quicker than many short ones.
---@return boolean
function Job.is_sliced() return running ~= nil and running.thread == coroutine.running() end

---Ends the slice of the job that the caller is in.
function Job.pause() coroutine.yield() end

---Tells of work that was done, and may pause.
---@param nodes number each about a microsecond, as the solver's are
function Job.spend(nodes)
  local job = running
  if not job then return end
  job.nodes = job.nodes - nodes
  local is_over = job.nodes <= 0 or job.deadline and clock() >= job.deadline
  if is_over and job.thread == coroutine.running() then Job.pause() end
end

---@param job? lianlian.Job
---@param ran boolean
---@param ... any
---@return any ...
local function rejoin(job, ran, ...)
  running = job
  if not ran then error((...), 0) end
  return ...
end

---Calls a function with no pause in it.
---@param work function
---@param ... any
---@return any ...
function Job.unbroken(work, ...)
  local job = running
  if not job then return work(...) end
  running = nil
  return rejoin(job, pcall(work, ...))
end

---@param job lianlian.Job
---@param outer thread
---@param thread thread
---@param ... any what resuming it gave
---@return any ...
local function relay_pauses(job, outer, thread, ...)
  if coroutine.status(thread) == "dead" then
    job.thread = outer
    return ...
  end
  Job.pause()
  return relay_pauses(job, outer, thread, coroutine.resume(thread))
end

---@param work function
---@param ... any
---@return any ...
local function pcall_by_coroutine(work, ...)
  if not (running and Job.is_sliced()) then return pcall(work, ...) end
  local outer, thread = running.thread, coroutine.create(function(...) return work(...) end)
  running.thread = thread
  return relay_pauses(running, outer, thread, coroutine.resume(thread, ...))
end

---A `pcall` beneath which a job can pause.
---@type fun(work: function, ...: any): boolean, ...
Job.pcall = compat.yields_through_calls and pcall or pcall_by_coroutine

return Job
