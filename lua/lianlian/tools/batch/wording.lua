-- A summary in words and figures for people, as the terminal, the report and the plots all show it.
local number = require "lianlian.text.number"

local wording = {}

---A swept value, with a size written as columns×rows.
---@param spelt string as `--set` has it
---@return string
function wording.value(spelt)
  local cols, rows = spelt:match '^{"cols":(%d+),"rows":(%d+)}$'
  return cols and cols .. "×" .. rows or spelt
end

---One quantity over the points of a sweep.
---@class lianlian.Series
---@field measure string
---@field value? string
---@field title string
---@field label string of its axis
---@field share boolean whether it is shown as a percentage
---@field rows table<integer, lianlian.SummaryRow> by point; a word that never came up at a point has no row there

---The summary by quantity, in the order of the measures. Of a measure's own outcomes, the first tells the story.
---@param result lianlian.BatchResult
---@return lianlian.Series[]
function wording.series(result)
  local list = {}
  for _, measure in ipairs(result.manifest.measures) do
    local by_title = {}
    for _, row in ipairs(result.summary) do
      if row.measure == measure.name and (not measure.outcomes or row.value == measure.outcomes[1]) then
        local title = row.value and row.value ~= "true" and row.measure .. ": " .. row.value or row.measure
        if not by_title[title] then
          local series = { measure = row.measure, value = row.value, title = title, rows = {} }
          series.share, series.label =
            row.value ~= nil or measure.rate == true, row.value and "share of deals" or measure.label
          by_title[title], list[#list + 1] = series, series
        end
        by_title[title].rows[row.point] = row
      end
    end
  end
  return list
end

---A row's mean, and its interval, to the decimals that the interval supports.
---@param series lianlian.Series
---@param row lianlian.SummaryRow
---@return string mean
---@return string interval
function wording.figures(series, row)
  if not row.mean then return "none", "" end
  local scale, unit, decimals = series.share and 100 or 1, series.share and "%" or "", series.share and 1 or 0
  local width = row.low and (row.high - row.low) * scale or 0
  while
    decimals < 6
    and (width > 0 and width * 10 ^ decimals < 3 or width == 0 and decimals < 3 and row.mean * scale % 1 ~= 0)
  do
    decimals = decimals + 1
  end
  local function shown(value) return number.fixed(value * scale, decimals) end
  local is_exact = series.share and row.mean % 1 == 0
  return (is_exact and number.format(row.mean * scale) or shown(row.mean)) .. unit,
    row.low and ("%s to %s%s"):format(shown(row.low), shown(row.high), unit) or ""
end

---A header, then a line for each point: its swept values and the series' figures.
---@param manifest lianlian.Manifest
---@param series lianlian.Series
---@return string[][]
function wording.table(manifest, series)
  local lines = {}
  for index = 0, #manifest.points do
    local row, line = series.rows[index], {}
    for k = 1, manifest.swept do
      line[k] = index == 0 and manifest.parameters[k] or wording.value(manifest.points[index].values[k])
    end
    local rest = index == 0 and { series.share and "share" or "mean", "95% interval", "deals", "unknown", "undealt" }
    if row then
      local mean, interval = wording.figures(series, row)
      rest = { mean, interval, number.format(row.deals), number.format(row.unknown), number.format(row.undealt) }
    end
    for _, cell in ipairs(rest or {}) do
      line[#line + 1] = cell
    end
    lines[#lines + 1] = rest and line or nil
  end
  return lines
end

return wording
