-- Means and 95% intervals for each point and measure, in memory that does not grow with the deals.
-- A share counts every deal, decided or not, and its interval reaches as far as the unknown ones could take it.
local csv = require "lianlian.tools.csv"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local rows = require "lianlian.tools.batch.rows"
local stats = require "lianlian.data.stats"
local sweep = require "lianlian.tools.batch.sweep"

local summary = {}

local MOST_WORDS, OTHER_WORDS = 50, "(other)"
local COLUMNS = { "measure", "value", "deals", "count", "unknown", "undealt", "mean", "low", "high" }

---@class lianlian.SummaryRow
---@field point integer
---@field parameters table<string, string>
---@field measure string
---@field value? string the outcome whose share this is; nil for a mean of numbers
---@field deals integer
---@field count integer deals with that outcome, or with a number
---@field unknown integer
---@field undealt integer
---@field mean? number
---@field low? number
---@field high? number

---@class lianlian.Column
---@field numbers lianlian.Tally
---@field least number
---@field most number
---@field words table<string, integer>
---@field distinct integer

---@return lianlian.Column
function summary.column()
  local words = { [rows.UNKNOWN] = 0, [rows.UNDEALT] = 0 }
  return { numbers = stats.tally(), least = math.huge, most = -math.huge, words = words, distinct = 0 }
end

---@param column lianlian.Column
---@param field string
function summary.add(column, field)
  local words = column.words
  local value = not words[field] and (field:find "^%d+$" and tonumber(field) or number.parse(field))
  if value and value - value == 0 then
    stats.add(column.numbers, value)
    if value < column.least then column.least = value end
    if value > column.most then column.most = value end
    return
  end
  if not words[field] then
    field, column.distinct = column.distinct < MOST_WORDS and field or OTHER_WORDS, column.distinct + 1
  end
  words[field] = (words[field] or 0) + 1
end

---@param column lianlian.Column
---@param measure table
---@param row table
---@return lianlian.SummaryRow
local function mean_row(column, measure, row)
  local count = column.numbers.count
  row.count, row.mean, row.low, row.high = count, stats.mean(column.numbers)
  if measure.rate and row.mean and column.least == column.most then
    -- Equal rates have no spread to go by, yet the next deal may differ.
    row.low, row.high = stats.wilson(row.mean * count, count)
  elseif row.low then
    row.low, row.high =
      math.max(row.low, column.least >= 0 and 0 or -math.huge), math.min(row.high, measure.rate and 1 or math.huge)
  end
  return row
end

---The words to report: the measure's own, or those that occurred. True and false are one share.
---@param column lianlian.Column
---@param measure table
---@return string[]
local function outcomes(column, measure)
  local words = plain.merge(column.words)
  words[rows.UNKNOWN], words[rows.UNDEALT] = nil, nil
  if words["false"] then
    words["true"], words["false"] = 0, nil
  end
  return measure.outcomes or plain.keys(words)
end

---@param column lianlian.Column
---@param measure table as the manifest has it
---@param shared { point: integer, parameters: table, deals: integer }
---@return lianlian.SummaryRow[]
function summary.rows(column, measure, shared)
  local unknown, undealt = column.words[rows.UNKNOWN], column.words[rows.UNDEALT]
  local base = plain.merge(shared, { measure = measure.name, unknown = unknown, undealt = undealt })
  local found, words, dealt = {}, outcomes(column, measure), shared.deals - undealt
  if column.numbers.count > 0 or #words == 0 then found[1] = mean_row(column, measure, plain.merge(base)) end
  for _, word in ipairs(words) do
    local count = column.words[word] or 0
    local row = plain.merge(base, { value = word, count = count })
    if dealt > 0 then
      row.mean, row.low, row.high =
        count / dealt, stats.wilson(count, dealt), select(2, stats.wilson(count + unknown, dealt))
    end
    found[#found + 1] = row
  end
  return found
end

---@param manifest lianlian.Manifest
---@param list lianlian.SummaryRow[]
---@return string
function summary.csv(manifest, list)
  local lines = { sweep.prefix(manifest.parameters) .. csv.line(COLUMNS) }
  for i, row in ipairs(list) do
    local fields = {}
    for c, name in ipairs(COLUMNS) do
      local value = row[name] or ""
      if type(value) == "number" then value = number.format(number.parse(number.short(value)) or value) end
      fields[c] = type(row[name]) == "string" and csv.field(value) or value
    end
    lines[i + 1] = sweep.prefix(manifest.points[row.point].values) .. table.concat(fields, ",")
  end
  return table.concat(lines, "\n") .. "\n"
end

return summary
