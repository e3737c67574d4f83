-- Runs a schedule on worker processes, which luv starts and listens to.
-- Its callbacks only take notes: an error raised inside one would end the host.
local literal = require "lianlian.data.literal"
local refusal = require "lianlian.check.refusal"
local worker = require "lianlian.tools.batch.worker"

local pool = {}

-- A worker has its next chunk in hand while the parent writes the last.
local QUEUE = 2

---@class lianlian.Worker
---@field process any
---@field input any
---@field output any
---@field received string
---@field tasks lianlian.Task[] oldest first
---@field ready? boolean
---@field ending? string how it ended

---@class lianlian.Pool
---@field uv any
---@field workers lianlian.Worker[]
---@field handles any[]
---@field interrupted? boolean

---@param self lianlian.Pool
---@param handle any
---@return any
local function own(self, handle)
  self.handles[#self.handles + 1] = handle
  return handle
end

---@param self lianlian.Pool
---@param order string
---@return string? failure
local function spawn(self, order)
  local uv, start = self.uv, "package.path, package.cpath = %q, %q require('lianlian.tools.batch.worker').serve()"
  local child = { input = own(self, uv.new_pipe()), output = own(self, uv.new_pipe()), received = "", tasks = {} }
  local options =
    { args = { "-e", start:format(package.path, package.cpath) }, stdio = { child.input, nil, 2, child.output } }
  local process, message = uv.spawn(
    uv.exepath(),
    options,
    function(status, signal)
      child.ending = signal ~= 0 and "was killed by signal " .. signal or "ended with status " .. status
    end
  )
  if not process then return tostring(message) end
  child.process = own(self, process)
  child.output:read_start(function(_, bytes) child.received = child.received .. (bytes or "") end)
  child.input:write(order .. "\n")
  self.workers[#self.workers + 1] = child
end

---Takes a worker's replies and gives it more to do.
---@param child lianlian.Worker
---@param schedule lianlian.Schedule
---@return string? failure why it cannot start
local function collect(child, schedule)
  local reply
  reply, child.received = worker.read_reply(child.received)
  if not reply then return nil end
  if reply.kind == "unready" then return reply.body end
  if child.ready then
    local task = table.remove(child.tasks, 1)
    task[reply.kind == "rows" and "lines" or "failure"] = reply.body
    schedule:finish(task, reply.seconds)
  end
  child.ready = true
  return collect(child, schedule)
end

---@param self lianlian.Pool
---@param schedule lianlian.Schedule
local function hand_out(self, schedule)
  for depth = 1, QUEUE do
    for _, child in ipairs(self.workers) do
      local task = child.ready and #child.tasks < depth and schedule:take()
      if task then
        table.insert(child.tasks, task)
        child.input:write(literal.write(task) .. "\n")
      end
    end
  end
end

---@param self lianlian.Pool
---@param schedule lianlian.Schedule
---@return string? failure why the workers cannot start
local function drive(self, schedule)
  while schedule.done < schedule.total do
    self.uv.run "once"
    if self.interrupted then error("interrupted!", 0) end
    for _, child in ipairs(self.workers) do
      local failure = collect(child, schedule)
      if failure and schedule.issued == 0 then return failure end
      if failure or child.ending then
        refusal.raise("a worker %s", failure and "could not start: " .. failure or child.ending)
      end
    end
    hand_out(self, schedule)
  end
  return nil
end

---@param self lianlian.Pool
local function shut_down(self)
  for _, child in ipairs(self.workers) do
    if not child.ending then child.process:kill "sigkill" end
  end
  for _, child in ipairs(self.workers) do
    while not child.ending do
      self.uv.run "once"
    end
  end
  local open = #self.handles
  for _, handle in ipairs(self.handles) do
    handle:close(function() open = open - 1 end)
  end
  while open > 0 do
    self.uv.run "once"
  end
end

---Does the whole schedule, unless the workers cannot start.
---@param uv any luv
---@param schedule lianlian.Schedule its `jobs` says how many workers
---@param order string the first line of their input
---@return string? failure why nothing was done
function pool.run(uv, schedule, order)
  local self = { uv = uv, workers = {}, handles = {} }
  own(self, uv.new_signal()):start("sigint", function() self.interrupted = true end)
  -- Writing to a worker that has just died must not end this process.
  if uv.constants.SIGPIPE then own(self, uv.new_signal()):start("sigpipe", function() end) end
  local ran, result = pcall(function()
    for _ = 1, schedule.jobs do
      local failure = spawn(self, order)
      if failure then return failure end
    end
    return drive(self, schedule)
  end)
  shut_down(self)
  if not ran then error(result, 0) end
  return result
end

return pool
