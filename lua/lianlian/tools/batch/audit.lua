-- Where digests cannot show that a folder's rows came from today's code, the rows are made again and compared.
-- That is so for a host's own functions, and once for a folder of format 1 or of an older solver.
local files = require "lianlian.tools.files"
local manifests = require "lianlian.tools.batch.manifest"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local rows = require "lianlian.tools.batch.rows"
local store = require "lianlian.tools.batch.store"

local audit = {}

---@param experiment lianlian.Experiment
---@param folder string
---@param index integer of a point of the experiment
---@param stored lianlian.Point the same point, as the folder names it
local function compare(experiment, folder, index, stored)
  -- Rows past today's number of deals count too, since a later run would show them.
  local every = plain.merge(experiment.manifest, { deals = manifests.MOST_DEALS })
  local nth, differs = 0, nil
  for line, fields in store.reader(folder, every, stored) do
    nth = nth + 1
    local again = not differs and rows.compute(experiment, { point = index, first = nth, count = 1 })
    differs = differs or again ~= line .. "\n" and fields[1]
  end
  if not differs then return end
  refusal.raise(
    "%s: it holds another experiment (the code gives another row for deal %s); use another folder",
    folder,
    differs
  )
end

---Each point's counterpart in the folder, if its rows are in doubt.
---@param experiment lianlian.Experiment
---@param old lianlian.Manifest
---@return table<integer, lianlian.Point>
local function doubtful_points(experiment, old)
  local manifest, older, doubtful = experiment.manifest, {}, {}
  local all_in_doubt = not experiment.exact or old.solver_version ~= manifest.solver_version
  for _, point in ipairs(manifests.is_older(old, manifest) and old.points or {}) do
    older[table.concat(point.values, "\n")] = point
  end
  for i, point in ipairs(manifest.points) do
    local stored = older[table.concat(point.values, "\n")] or point
    doubtful[i] = (all_in_doubt or stored.fingerprint ~= point.fingerprint) and stored or nil
  end
  return doubtful
end

---Refuses the folder unless its rows are this experiment's, and gives those of format 1 their new names.
---@param experiment lianlian.Experiment
---@param folder string
---@param old lianlian.Manifest the folder's
---@param note fun(message: string)
function audit.run(experiment, folder, old, note)
  local doubtful = doubtful_points(experiment, old)
  if next(doubtful) == nil then return end
  local cause = experiment.exact and "an older release made them" or "not all of the code can be read"
  note("measuring the folder's rows again, to see that the code is the same: " .. cause)
  for i in ipairs(experiment.levels) do
    if doubtful[i] then compare(experiment, folder, i, doubtful[i]) end
  end
  for i, stored in pairs(doubtful) do
    local from, to = store.path(folder, stored), store.path(folder, experiment.manifest.points[i])
    if from ~= to and files.exists(from) then refusal.check(files.replace(from, to)) end
  end
end

return audit
