-- A loaded level and its methods. Dealing is a method, so this one file reaches into the layer to its right.
require "lianlian.board" -- so that dealt boards print as text

local arguments = require "lianlian.util.arguments"
local dealer = require "lianlian.generate.dealer"
local extend = require "lianlian.level.extend"
local fingerprint = require "lianlian.level.fingerprint"
local grade = require "lianlian.generate.grade"
local plain = require "lianlian.util.plain"
local plan = require "lianlian.level.plan"
local refusal = require "lianlian.util.refusal"

local object = {}

---@class lianlian.Identity
---@field name string
---@field label string how messages name it
---@field source? string what `load` takes to find it again
---@field index? integer its place in its pack
---@field overrides table<string, any> what `with` has changed since

---Fields that start with an underscore are the library's own.
---@class lianlian.Level: lianlian.Identity
---@field description? string
---@field meta table the host's own data
---@field flow lianlian.Flow a copy, checked and with its defaults
---@field _definition table
---@field _plan lianlian.Plan
local Level = {}
Level.__index = Level

local GRADE = { deals = arguments.COUNT, seed = arguments.SEED }
local GRADED_DEALS = 20

---Raises a refusal for a faulty definition.
---@param definition table with all that it extends laid in; the level keeps it
---@param identity lianlian.Identity
---@return lianlian.Level
function object.new(definition, identity)
  local level = plain.merge(identity, { _definition = definition, _plan = plan.compile(definition) })
  level.name, level.description = definition.name or identity.name, definition.description or nil
  level.meta, level.flow = plain.copy(definition.meta or {}), plain.copy(level._plan.flow)
  return setmetatable(level, Level)
end

---@param value any
---@return boolean
function object.is_level(value) return getmetatable(value) == Level end

---@param level lianlian.Level
---@return string digits
---@return boolean exact false if it has a host's functions, whose code cannot be read
function object.fingerprint(level) return fingerprint.of(plan.essence(level._plan)) end

---The fingerprint that release 1.0.0 put in what it stored.
---@param level lianlian.Level
---@return string
function object.first_fingerprint(level) return (fingerprint.of(plan.essence(level._plan), 1)) end

---For `arguments.check`.
object.LEVEL = { name = "a level", accepts = object.is_level }

---For `arguments.check`.
object.PACK = {
  name = "a pack of levels",
  accepts = function(pack)
    if type(pack) ~= "table" or not plain.is_list(pack.levels) then return false end
    for _, level in ipairs(pack.levels) do
      if not object.is_level(level) then return false end
    end
    return true
  end,
}

---The same board for the same seed, always. A failure's reason is "impossible", which is proved, or "gave up".
---@param seed integer
---@return lianlian.Board? board
---@return lianlian.Facts|string facts or a message
---@return "impossible"|"gave up"|nil reason
function Level:deal(seed)
  arguments.self(self, Level, "a level")
  arguments.check("seed", seed, arguments.SEED)
  return refusal.report(self.label, dealer.deal, self._plan, seed)
end

---A new level with some keys changed, such as `{ ["rules.gravity"] = "down" }`.
---@param overrides table<string, any>
---@return lianlian.Level? level
---@return string? message
function Level:with(overrides)
  arguments.self(self, Level, "a level")
  arguments.check("overrides", overrides, "table")
  local identity = { name = self.name, label = self.label, source = self.source, index = self.index }
  identity.overrides = plain.merge(self.overrides, plain.copy(overrides))
  local function make() return object.new(extend.override(self._definition, overrides), identity) end
  return refusal.report(self.label, make)
end

---Sixteen hex digits from all that affects play, which the name, description and meta do not.
---@return string
function Level:fingerprint() return (object.fingerprint(arguments.self(self, Level, "a level"))) end

---The means of the facts of several deals.
---@param options? { deals?: integer, seed?: integer }
---@return lianlian.Grade? grade
---@return string? message
function Level:grade(options)
  arguments.self(self, Level, "a level")
  options = arguments.options(options, GRADE)
  return refusal.report(self.label, grade.measure, self._plan, options.deals or GRADED_DEALS, options.seed or 1)
end

return object
