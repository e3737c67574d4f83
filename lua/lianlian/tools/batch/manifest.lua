-- manifest.json: what a folder's rows are rows of. It is enough to merge, summarise and plot them.
local core = require "lianlian.core"
local expect = require "lianlian.check.expect"
local files = require "lianlian.tools.files"
local json = require "lianlian.data.json"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"

local manifests = {}

---@class lianlian.Manifest
---@field format? integer
---@field lianlian? string the release that wrote it
---@field name string
---@field description? string
---@field source? string what `lianlian deal` takes to show a row again
---@field level string a fingerprint
---@field code string a digest of the author's measures and bots
---@field first? { level: string, code: string } those two as format 1 has them
---@field solver_version integer
---@field seed integer
---@field deals integer at each point, over all shards
---@field nodes integer
---@field games integer
---@field parameters string[] level keys
---@field swept integer how many of the first parameters vary
---@field points lianlian.Point[]
---@field measures { name: string, label: string, rate: boolean?, outcomes: string[]? }[]
---@field shard integer[] index and count
---@field warnings string[]

local FORMAT = 2
manifests.MOST_SHARDS, manifests.MOST_MEASURES, manifests.MOST_DEALS = 100000, 30, 1000000000

local WHOLE, COUNT = expect.integer(0), expect.integer(1, manifests.MOST_DEALS)

local STRINGS = expect.list(expect.string, true)
local NAME = expect.that("a name", function(name) return type(name) == "string" and name:find "^[%w_]+$" end)

local FIELDS = expect.record {
  format = expect.integer(1, FORMAT),
  name = expect.string,
  level = expect.string,
  code = expect.string,
  solver_version = WHOLE,
  seed = WHOLE,
  deals = COUNT,
  nodes = WHOLE,
  games = COUNT,
  parameters = STRINGS,
  swept = WHOLE,
  points = expect.list(expect.record { values = STRINGS, fingerprint = expect.string }),
  measures = expect.list(expect.record { name = NAME, label = expect.string, outcomes = expect.optional(STRINGS) }),
  shard = expect.list(expect.integer(1, manifests.MOST_SHARDS)),
  warnings = STRINGS,
  first = expect.optional(expect.table),
  description = expect.optional(expect.string),
  source = expect.optional(expect.string),
}

---@param read any
---@return boolean
local function is_whole(read)
  if not expect.passes(read, FIELDS) then return false end
  for _, point in ipairs(read.points) do
    if #point.values ~= #read.parameters then return false end
  end
  local is_shard = #read.shard == 2 and read.shard[1] <= read.shard[2]
  return is_shard and read.swept <= #read.parameters and #read.measures <= manifests.MOST_MEASURES
end

---@param folder string
---@return lianlian.Manifest? manifest nil if the folder has none
function manifests.read(folder)
  local path = folder .. "/manifest.json"
  if not files.exists(path) then return nil end
  local read, message = json.decode((refusal.check(files.read(path))))
  if message then refusal.raise("%s: %s", path, message) end
  if type(read) == "table" and read.lianlian and type(read.format) == "number" and read.format > FORMAT then
    refusal.raise("%s: written by a newer release of lianlian", path)
  end
  if not is_whole(read) then refusal.raise("%s: damaged, or not the manifest of a batch", path) end
  return read
end

---@param folder string
---@param manifest lianlian.Manifest
function manifests.write(folder, manifest)
  local stamped = plain.merge({ format = FORMAT }, manifest, { lianlian = core.version })
  refusal.check(files.write(folder .. "/manifest.json", json.encode(stamped, { indent = true }) .. "\n"))
end

---@param manifest lianlian.Manifest
---@return string[]
function manifests.measure_names(manifest)
  local names = {}
  for i, measure in ipairs(manifest.measures) do
    names[i] = measure.name
  end
  return names
end

---What must agree for two sets of rows to belong together. The number of deals and the swept values need not.
---@param manifest lianlian.Manifest
---@return { what: string, value: string, opaque: boolean? }[]
local function identity(manifest)
  local fixed = {}
  for i = manifest.swept + 1, #manifest.parameters do
    fixed[#fixed + 1] = manifest.parameters[i] .. "=" .. manifest.points[1].values[i]
  end
  return {
    { what = "the solver version", value = number.format(manifest.solver_version) },
    { what = "the level", value = manifest.level, opaque = true },
    { what = "the seed", value = number.format(manifest.seed) },
    { what = "the sweep", value = table.concat(manifest.parameters, ", ", 1, manifest.swept) },
    { what = "what is set", value = table.concat(fixed, " ") },
    { what = "what is measured", value = table.concat(manifests.measure_names(manifest), ", ") },
    { what = "the code of a measure or bot", value = manifest.code, opaque = true },
    { what = "the node budget", value = number.format(manifest.nodes) },
    { what = "the number of games", value = number.format(manifest.games) },
  }
end

---Whether `theirs` is of format 1 and `ours` is not.
---@param theirs lianlian.Manifest
---@param ours lianlian.Manifest
---@return boolean
function manifests.is_older(theirs, ours) return theirs.format == 1 and ours.format ~= 1 end

---Why rows made under `theirs` cannot join those made under `ours`, if they cannot.
---@param theirs lianlian.Manifest
---@param ours lianlian.Manifest
---@return string?
function manifests.difference(theirs, ours)
  local is_older = manifests.is_older(theirs, ours)
  local wanted, known = identity(plain.merge(ours, is_older and ours.first or nil)), {}
  for i, part in ipairs(identity(theirs)) do
    if part.value ~= wanted[i].value then
      if part.opaque then return part.what .. " differs" end
      local function shown(value) return value == "" and "nothing" or value end
      return ("%s is %s there, not %s"):format(part.what, shown(part.value), shown(wanted[i].value))
    end
  end
  for _, point in ipairs(is_older and {} or theirs.points) do
    known[table.concat(point.values, "\n")] = point.fingerprint
  end
  for _, point in ipairs(ours.points) do
    if (known[table.concat(point.values, "\n")] or point.fingerprint) ~= point.fingerprint then
      return "the level differs"
    end
  end
  return nil
end

---How many deals of each point belong to this shard: deals i, i + n, i + 2n and so on.
---@param manifest lianlian.Manifest
---@return integer
function manifests.share(manifest) return math.floor((manifest.deals - manifest.shard[1]) / manifest.shard[2]) + 1 end

---The number of the shard's nth deal.
---@param manifest lianlian.Manifest
---@param nth integer
---@return integer
function manifests.deal(manifest, nth) return (nth - 1) * manifest.shard[2] + manifest.shard[1] end

return manifests
