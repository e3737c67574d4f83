-- Makes results.csv, summary.csv and the report from a folder's rows, in one pass over them.
local csv = require "lianlian.tools.csv"
local files = require "lianlian.tools.files"
local manifests = require "lianlian.tools.batch.manifest"
local refusal = require "lianlian.check.refusal"
local report = require "lianlian.tools.batch.report"
local rows = require "lianlian.tools.batch.rows"
local store = require "lianlian.tools.batch.store"
local summary = require "lianlian.tools.batch.summary"
local sweep = require "lianlian.tools.batch.sweep"

local outputs = {}

---@class lianlian.BatchResult
---@field manifest lianlian.Manifest
---@field summary lianlian.SummaryRow[]
---@field rows integer in results.csv
---@field undealt integer rows whose level gave no deal
---@field computed integer rows that this call made
---@field notes string[] warnings, and what could not be done

---@param folder string
---@param result lianlian.BatchResult
---@param index integer
---@param emit fun(line: string)
---@return lianlian.Column[]
local function copy_point(folder, result, index, emit)
  local manifest, columns, count = result.manifest, {}, 0
  local point = manifest.points[index]
  for i = 1, #manifest.measures do
    columns[i] = summary.column()
  end
  for line, fields in store.reader(folder, manifest, point) do
    emit(line)
    count = count + 1
    for i = 1, #columns do
      summary.add(columns[i], fields[i + 2])
    end
    if fields[3] == rows.UNDEALT then
      result.undealt = result.undealt + 1
      result.notes[1] = result.notes[1] or rows.command(manifest, point, fields[2])
    end
  end
  if count < manifests.share(manifest) then refusal.raise("%s: rows have gone missing", store.path(folder, point)) end
  return columns
end

---@param result lianlian.BatchResult
---@param index integer
---@param columns lianlian.Column[]
local function summarise(result, index, columns)
  local manifest = result.manifest
  local shared = { point = index, parameters = {}, deals = manifests.share(manifest) }
  for i, key in ipairs(manifest.parameters) do
    shared.parameters[key] = manifest.points[index].values[i]
  end
  for i, column in ipairs(columns) do
    for _, row in ipairs(summary.rows(column, manifest.measures[i], shared)) do
      table.insert(result.summary, row)
    end
  end
end

---@param folder string
---@param manifest lianlian.Manifest
---@return lianlian.BatchResult
function outputs.write(folder, manifest)
  local result = { manifest = manifest, summary = {}, undealt = 0, computed = 0, notes = {} }
  result.rows = manifests.share(manifest) * #manifest.points
  store.stream(folder .. "/results.csv", function(emit)
    emit(sweep.prefix(manifest.parameters) .. "deal,seed," .. csv.line(manifests.measure_names(manifest)))
    for index = 1, #manifest.points do
      summarise(result, index, copy_point(folder, result, index, emit))
    end
  end)
  if result.undealt > 0 then
    result.notes[1] = ("%d deals could not be made, and are counted apart. To see why: %s"):format(
      result.undealt,
      result.notes[1]
    )
  end
  refusal.check(files.write(folder .. "/summary.csv", summary.csv(manifest, result.summary)))
  report.write(folder, result)
  return result
end

return outputs
