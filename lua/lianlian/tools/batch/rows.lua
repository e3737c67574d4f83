-- Deals and measures: the rows of results.csv. A row depends only on the experiment, its point and its deal's number.
local compat = require "lianlian.compat"
local core = require "lianlian.core"
local csv = require "lianlian.tools.csv"
local deal_facts = require "lianlian.level.deal.facts"
local keys = require "lianlian.level.keys"
local manifests = require "lianlian.tools.batch.manifest"
local number = require "lianlian.text.number"
local refusal = require "lianlian.check.refusal"
local suggest = require "lianlian.check.suggest"
local sweep = require "lianlian.tools.batch.sweep"
local text = require "lianlian.text"

local rows = {}

rows.UNKNOWN, rows.UNDEALT = "unknown", "undealt"

-- Seeds run on from a start that the base seed picks, so no two deals of a run share one.
-- They stay within eleven digits, which a spreadsheet shows and saves unchanged.
local LAST_START = 98999999999
local LONGEST_TEXT = 1000

---Some consecutive deals of one point, within a shard.
---@class lianlian.Chunk
---@field point integer
---@field first integer
---@field count integer

---The words of the command that shows a deal again.
---@param manifest lianlian.Manifest
---@param point lianlian.Point
---@param seed integer|string
---@return string
function rows.command(manifest, point, seed)
  local words = { "lianlian deal", text.shell_quote(manifest.source or "LEVEL"), "--seed", seed }
  for _, setting in ipairs(sweep.settings(manifest.parameters, point)) do
    words[#words + 1] = "--set " .. text.shell_quote(setting)
  end
  return table.concat(words, " ")
end

---@param value any
---@return string
local function spell(value)
  local kind = type(value)
  if kind == "number" and value - value == 0 then return number.format(value) end
  if kind == "string" and #value <= LONGEST_TEXT then return value == "" and rows.UNKNOWN or csv.field(value) end
  if kind == "boolean" or kind == "nil" then return value == nil and rows.UNKNOWN or tostring(value) end
  return refusal.raise("its result: " .. suggest.expected("a finite number, a boolean, a short text or nil", value))
end

---@param experiment lianlian.Experiment
---@param level lianlian.Level
---@param cursor { seed: integer, step: string } says how far this got, should it fail
---@param fields string[] filled from the third on
local function measure_deal(experiment, level, cursor, fields)
  cursor.step = "dealing"
  local board, facts, reason = level:deal(cursor.seed)
  if not board and compat.is_interrupt(facts) then error(facts, 0) end
  if not board and not reason then refusal.raise(tostring(facts)) end
  local start = board and not keys.is_bare(level.flow) and deal_facts.start(facts --[[@as lianlian.Facts]]) or board
  local trial = { board = board, start = start, facts = facts, seed = cursor.seed, experiment = experiment }
  for i, measure in ipairs(experiment.measures) do
    cursor.step = measure.name
    fields[i + 2] = board and spell(measure.take(trial)) or rows.UNDEALT
  end
end

---The chunk's lines, or nil and a message that names the deal which failed.
---@param experiment lianlian.Experiment
---@param chunk lianlian.Chunk
---@return string? lines
---@return string? message
function rows.compute(experiment, chunk)
  local manifest, level, cursor = experiment.manifest, experiment.levels[chunk.point], {}
  local point, start = manifest.points[chunk.point], core.rng(manifest.seed):int(0, LAST_START)
  local lines, message = refusal.catch(function()
    local prefix, lines, fields = sweep.prefix(point.values), {}, {}
    for i = 1, chunk.count do
      local deal = manifests.deal(manifest, chunk.first + i - 1)
      cursor.deal, cursor.seed = deal, start + deal
      fields[1], fields[2] = deal, number.format(cursor.seed)
      measure_deal(experiment, level, cursor, fields)
      lines[i] = table.concat(fields, ",")
    end
    return prefix .. table.concat(lines, "\n" .. prefix) .. "\n"
  end)
  if lines then return lines end
  local seed = number.format(cursor.seed)
  local place = ("deal %d, seed %s: %s"):format(cursor.deal, seed, cursor.step)
  return nil, ("%s: %s\nTo see the deal: %s"):format(place, message, rows.command(manifest, point, seed))
end

return rows
