-- Cuts the work that is left into chunks, and writes their rows in order however they come back.
local manifests = require "lianlian.tools.batch.manifest"
local refusal = require "lianlian.check.refusal"
local store = require "lianlian.tools.batch.store"

-- A chunk is long enough to make its overhead nothing, and short enough that a kill loses little.
local CHUNK_SECONDS, MOST_ROWS = 0.1, 2000

-- Chunks shrink to leave so many for each job, which may have two in hand, so that the jobs finish together.
local LAST_CHUNKS = 4

-- Behind one slow deal, so many chunks for each job may wait in memory before the others pause.
local WINDOW = 64

---@class lianlian.Task: lianlian.Chunk
---@field number integer its place in the order of writing
---@field lines? string
---@field failure? string

---@class lianlian.PointProgress
---@field path string
---@field issued integer rows done or under way
---@field bytes integer written
---@field size integer of its next chunk
---@field rows integer made in this run
---@field seconds number of processor time in this run

---@class lianlian.Schedule
---@field points lianlian.PointProgress[]
---@field share integer
---@field total integer
---@field done integer
---@field jobs integer
---@field at integer the first point with rows not yet issued
---@field issued integer tasks
---@field written integer tasks
---@field waiting table<integer, lianlian.Task>
---@field progress? fun(done: integer, total: integer)
local Schedule = {}
Schedule.__index = Schedule

---@param folder string
---@param manifest lianlian.Manifest
---@param progress? fun(done: integer, total: integer)
---@return lianlian.Schedule
function Schedule.new(folder, manifest, progress)
  local self = { points = {}, share = manifests.share(manifest), done = 0, jobs = 1, progress = progress }
  self.total, self.at, self.issued, self.written, self.waiting = self.share * #manifest.points, 1, 0, 0, {}
  for i, point in ipairs(manifest.points) do
    local done, bytes = store.done(folder, manifest, point)
    self.points[i] = { path = store.path(folder, point), issued = done, bytes = bytes, size = 1, rows = 0, seconds = 0 }
    self.done = self.done + done
  end
  if progress then progress(self.done, self.total) end
  return setmetatable(self, Schedule)
end

---The next chunk; nil if there is none, or none until an earlier one is back.
---@return lianlian.Task?
function Schedule:take()
  while self.points[self.at] and self.points[self.at].issued >= self.share do
    self.at = self.at + 1
  end
  local point = self.points[self.at]
  if not point or self.issued - self.written >= WINDOW * self.jobs then return nil end
  local count = math.min(point.size, math.ceil((self.share - point.issued) / (LAST_CHUNKS * self.jobs)))
  self.issued, point.issued = self.issued + 1, point.issued + count
  return { number = self.issued, point = self.at, first = point.issued - count + 1, count = count }
end

---Takes a chunk's result. A failure is raised only in its turn, so it is the same one for any number of jobs.
---@param task lianlian.Task with its lines or its failure
---@param seconds number
function Schedule:finish(task, seconds)
  local own = self.points[task.point]
  own.rows, own.seconds = own.rows + task.count, own.seconds + seconds
  local fitting = math.ceil(CHUNK_SECONDS * own.rows / math.max(own.seconds, 1e-6))
  own.size = math.min(fitting, 4 * own.rows, MOST_ROWS)
  self.waiting[task.number] = task
  while self.waiting[self.written + 1] do
    local ready = self.waiting[self.written + 1]
    local point, lines = self.points[ready.point], refusal.check(ready.lines, ready.failure)
    store.append(point.path, point.bytes, lines)
    point.bytes, self.done = point.bytes + #lines, self.done + ready.count
    self.written, self.waiting[ready.number] = ready.number, nil
  end
  if self.progress then self.progress(self.done, self.total) end
end

return Schedule
