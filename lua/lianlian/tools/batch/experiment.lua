-- Reads and checks an experiment: a Lua or JSON file, a table, or a plain level.
local compat = require "lianlian.compat"
local core = require "lianlian.core"
local expect = require "lianlian.check.expect"
local files = require "lianlian.tools.files"
local fingerprint = require "lianlian.data.fingerprint"
local json = require "lianlian.data.json"
local keys = require "lianlian.level.keys"
local levels = require "lianlian.game" and require "lianlian.level" -- the dealer tries games
local loader = require "lianlian.level.loader"
local manifests = require "lianlian.tools.batch.manifest"
local measures = require "lianlian.tools.batch.measures"
local object = require "lianlian.level.object"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local suggest = require "lianlian.check.suggest"
local sweep = require "lianlian.tools.batch.sweep"

local experiment = {}

---@class lianlian.Experiment
---@field manifest lianlian.Manifest all that is plain data
---@field levels lianlian.Level[] one for each point
---@field measures lianlian.Measure[]
---@field games integer
---@field budget lianlian.SolveOptions
---@field exact boolean whether the manifest's digests cover all its code

local DEFAULTS = { deals = 1000, seed = 1, nodes = 1000000, games = 100, measures = { "verdict", "opening_moves" } }

---The keys that both an experiment and the options of a run may give.
experiment.SETTINGS = {
  deals = expect.integer(1, manifests.MOST_DEALS),
  seed = expect.seed,
  nodes = expect.integer(1, compat.MAX_INTEGER),
  games = expect.integer(1, 1000000),
  set = expect.table,
  sweep = expect.table,
  measures = expect.table,
}

local KEYS = plain.merge(
  experiment.SETTINGS,
  { name = expect.string, description = expect.string, level = expect.type "string|table", bots = expect.table }
)

---@param value any
---@return boolean
local function is_experiment(value)
  return type(value) == "table" and (value.level or value.sweep or value.measures or value.deals) ~= nil
end

---What a file defines, if it is an experiment. Otherwise the level loader reads it, and words its faults.
---@param path string
---@return table?
local function read_file(path)
  local source = path ~= "-" and files.read_text(path)
  if not source then return nil end
  local value
  if select(3, files.split(path)) == "json" then
    value = json.decode(source)
  else
    value = select(2, loader.run(source, path))
  end
  return is_experiment(value) and value or nil
end

---A level's address as seen from the experiment's folder, unless no such file is there.
---@param address any
---@param path? string
---@return any
local function beside(address, path)
  if type(address) ~= "string" or not path or address:find "^/" then return address end
  local near = files.split(path) .. "/" .. address
  local file = near:gsub(":%d+$", "")
  return files.exists(file) and not files.is_folder(file) and near or address
end

---@param given any an address, a level or a level's keys
---@param path? string
---@return lianlian.Level
local function load_level(given, path)
  if levels.is_level(given) then return given end
  if type(given) == "string" then return (refusal.check(levels.load(beside(given, path)))) end
  if not given then refusal.raise 'level: missing; give a file, a shipped name such as "classic/18x8", or a table' end
  return (refusal.check(levels.new(plain.merge(given, { extends = beside(given.extends, path) }))))
end

---@param section string
---@param name any
---@param code any
local function check_author(section, name, code)
  if type(name) ~= "string" or not name:find "^[A-Za-z][A-Za-z0-9_]*$" or #name > 40 then
    refusal.raise("%s: %s", section, suggest.expected("a name of up to 40 letters, digits and _", name))
  end
  if type(code) ~= "function" then refusal.raise("%s.%s: %s", section, name, suggest.expected("a function", code)) end
end

---Built-in measures in the order given, then the author's by name, then the bots.
---@param definition table
---@param added table more, from the options
---@return lianlian.Measure[]
local function gather_measures(definition, added)
  local list, taken = {}, { deal = true, seed = true }
  local function add(measure)
    if taken[measure.name] and (measure.code or taken[measure.name] ~= "built in") then
      refusal.raise("measures: two columns would be named %s", suggest.show(measure.name))
    end
    if not taken[measure.name] then list[#list + 1] = measure end
    taken[measure.name] = measure.code or "built in"
  end
  for _, map in ipairs { definition.measures or definition.bots and {} or DEFAULTS.measures, added } do
    for key, value in plain.pairs(map) do
      local is_built_in = type(key) == "number"
      if is_built_in and type(value) == "function" then
        refusal.raise "measures: a function needs a name, as in { depth = function(board) ... end }"
      end
      if not is_built_in then check_author("measures", key, value) end
      add(is_built_in and measures.built_in(value) or measures.custom(key, value))
    end
  end
  for name, choose in plain.pairs(definition.bots or {}) do
    check_author("bots", name, choose)
    add(measures.bot(name, choose))
  end
  if #list == 0 or #list > manifests.MOST_MEASURES then
    refusal.raise("measures: expected 1 to %d, got %d", manifests.MOST_MEASURES, #list)
  end
  return list
end

---@param list lianlian.Measure[]
---@return table[] described
---@return table<string, function> code the author's functions
local function describe(list)
  local described, code = {}, {}
  for i, measure in ipairs(list) do
    described[i] = { name = measure.name, label = measure.label, rate = measure.rate, outcomes = measure.outcomes }
    code[measure.name] = measure.code
  end
  return described, code
end

---Puts the digests in the manifest. A point's names its rows, so it covers the author's measures as well.
---@param compiled lianlian.Experiment
---@param level lianlian.Level
---@param code table<string, function>
local function add_digests(compiled, level, code)
  local manifest = compiled.manifest
  manifest.code, compiled.exact = fingerprint.of(code)
  manifest.level = level:fingerprint()
  manifest.first = { level = object.first_fingerprint(level), code = (fingerprint.of(code, 1)) }
  for i, point in ipairs(manifest.points) do
    local digits, exact = object.fingerprint(compiled.levels[i])
    -- Release 1.0.0 measured only the bare board, so its rows must not pass for those of the game.
    if not keys.is_bare(compiled.levels[i].flow) then digits = fingerprint.digest(digits .. " game") end
    point.fingerprint = next(code) and fingerprint.of { digits, manifest.code } or digits
    compiled.exact = compiled.exact and exact
  end
end

---@param definition table
---@param path string?
---@param options table
---@return lianlian.Experiment
local function compile(definition, path, options)
  expect.keys(KEYS)(definition)
  local level, list = load_level(definition.level, path), gather_measures(definition, options.measures or {})
  local axes = refusal.within("sweep", sweep.axes, definition.sweep, options.sweep)
  local manifest = { swept = #axes, solver_version = core.solver_version }
  for _, key in ipairs { "deals", "seed", "nodes", "games" } do
    manifest[key] = compat.to_integer(options[key] or definition[key] or DEFAULTS[key])
  end
  for _, axis in ipairs(axes) do
    if (options.set or {})[axis.key] ~= nil then
      refusal.raise("%s is swept, so it cannot be set; --sweep changes it", axis.key)
    end
  end
  local compiled = { manifest = manifest, measures = list, games = manifest.games, budget = { nodes = manifest.nodes } }
  local set = plain.merge(level.overrides, definition.set, options.set)
  manifest.parameters, manifest.points, compiled.levels = sweep.points(level, axes, set)
  local described, code = describe(list)
  manifest.measures = described
  add_digests(compiled, level, code)
  manifest.name = definition.name or path and (select(2, files.split(path)):gsub("%.%a+$", "")) or level.name
  manifest.description, manifest.source = definition.description, path or level.source
  return compiled
end

---Raises a refusal for a faulty experiment.
---@param source string|table a path or a level's address; an experiment's table; a level
---@param options table any of `SETTINGS`, which win over the experiment's
---@return lianlian.Experiment
function experiment.load(source, options)
  local path = type(source) == "string" and source or nil
  local definition = path and read_file(path) or not path and is_experiment(source) and source
  if definition then return refusal.within(path, compile, definition, path, options) end
  return compile({ level = source }, nil, options)
end

---The level of an experiment file, so that commands can deal a row of its results again.
---@param path string
---@return lianlian.Level? level nil if this is no experiment
---@return string? message if it is one, but its level is faulty
function experiment.level_of(path)
  local definition = read_file(path)
  if not definition or type(definition.level) ~= "string" and type(definition.level) ~= "table" then return nil end
  return refusal.catch(load_level, definition.level, path)
end

return experiment
