-- gnuplot scripts for a series: curves with error bars over the first swept key, and a heat map over two keys.
-- An author's words appear only inside single quotes, where gnuplot neither runs nor expands anything.
local number = require "lianlian.text.number"
local text = require "lianlian.text"
local wording = require "lianlian.tools.batch.wording"

local plots = {}

local COLOURS = { "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#444444", "#7a4fc4" }
local MARKS = { 7, 5, 9, 13, 11, 15 }
local MOST_CURVES, MOST_LABELLED_CELLS, LONGEST_WORDS = 16, 100, 70

local MAP = "plot $cells using 1:2:(0.49):(0.48):3 with boxxyerror fillstyle solid noborder fillcolor palette"
local MAP_LABELS = [[, \
  $cells using 1:2:4 with labels, \
  $cells using 1:2:5 with labels offset 0,-0.8 font ',9']]

local STYLE = [[
set encoding utf8
set terminal svg size 760,440 font 'sans-serif,13' noenhanced background '#ffffff'
set border 3 linecolor '#888888'
set tics nomirror out scale 0.5 textcolor '#333333'
]]

---Quotes, backslashes and "&#" are spelt with look-alikes: gnuplot or its SVG would give each a meaning.
---@param words string
---@return string
local function quote(words)
  words = text.truncate(text.printable(words), LONGEST_WORDS)
  return "'" .. words:gsub("'", "’"):gsub("\\", "∖"):gsub("&#", "＆#") .. "'"
end

---The distinct values of some swept keys, and where each point stands among them.
---@param manifest lianlian.Manifest
---@param first integer
---@param last integer
---@return { title: string, labels: string[], places: integer[] }
local function axis_of(manifest, first, last)
  local axis, known = { title = table.concat(manifest.parameters, ", ", first, last), labels = {}, places = {} }, {}
  for index, point in ipairs(manifest.points) do
    local words = {}
    for k = first, last do
      words[#words + 1] = wording.value(point.values[k])
    end
    local label = table.concat(words, ", ")
    if not known[label] then
      known[label], axis.labels[#axis.labels + 1] = #axis.labels + 1, label
    end
    axis.places[index] = known[label]
  end
  return axis
end

---The labels as numbers, if all are finite numbers.
---@param labels string[]
---@return number[]?
local function as_numbers(labels)
  local values = {}
  for i, label in ipairs(labels) do
    values[i] = number.parse(label)
    if not values[i] or math.abs(values[i]) == math.huge then return nil end
  end
  return values[2] and values
end

---@param name "x"|"y"
---@param labels string[]
---@return string
local function named_tics(name, labels)
  local tics, width, step = {}, 0, math.ceil(#labels / 30)
  for i = 1, #labels, step do
    -- A tic's label is a format too.
    tics[#tics + 1] = quote(text.truncate(labels[i], 28)):gsub("%%", "%%%%") .. " " .. i
    width = math.max(width, text.width(labels[i]))
  end
  local slant = name == "x" and width * #tics > 76 and "rotate by 35 right " or ""
  return ("set %srange [0.5:%d.5]\nset %stics %s(%s)"):format(name, #labels, name, slant, table.concat(tics, ", "))
end

---@param series lianlian.Series
---@param value number
---@return string
local function scaled(series, value) return number.short(series.share and value * 100 or value) end

---@param manifest lianlian.Manifest
---@param series lianlian.Series
---@param across table the horizontal axis
---@return string[]
local function preamble(manifest, series, across)
  return {
    STYLE .. "set title " .. quote(manifest.name .. " — " .. series.title),
    "set xlabel " .. quote(across.title),
  }
end

---@param series lianlian.Series
---@param across table
---@param curves table
---@param curve integer
---@return string? block its points in gnuplot's data block, from left to right
local function curve_data(series, across, curves, curve)
  local numbers, points, lines = as_numbers(across.labels), {}, {}
  for index, place in ipairs(across.places) do
    local row = curves.places[index] == curve and series.rows[index]
    -- Among named values the curves stand a little apart, so that their bars do not hide each other.
    local x = numbers and numbers[place] or place + (curve - (#curves.labels + 1) / 2) * 0.03
    if row and row.mean then points[#points + 1] = { x = x, row = row } end
  end
  table.sort(points, function(a, b) return a.x < b.x end)
  for i, point in ipairs(points) do
    local row = point.row
    local low, high = scaled(series, row.low or row.mean), scaled(series, row.high or row.mean)
    lines[i] = ("%s %s %s %s"):format(number.short(point.x), scaled(series, row.mean), low, high)
  end
  return lines[1] and ("$curve%d << END\n%s\nEND"):format(curve, table.concat(lines, "\n"))
end

---A curve for each combination of the other swept keys.
---@param manifest lianlian.Manifest
---@param series lianlian.Series
---@return string? script nil if there is nothing to draw, or too much
function plots.curves(manifest, series)
  local across, curves, drawn = axis_of(manifest, 1, 1), axis_of(manifest, 2, manifest.swept), {}
  if #curves.labels > MOST_CURVES then return nil end
  local script = preamble(manifest, series, across)
  script[#script + 1] = as_numbers(across.labels) and "set offsets graph 0.04, graph 0.04, 0, 0\nset autoscale xfix"
    or named_tics("x", across.labels)
  script[#script + 1] = "set ylabel " .. quote(series.label .. (series.share and ", %" or "") .. " (95% intervals)")
  script[#script + 1] = "set grid ytics linetype 1 linecolor '#e4e4e4'\n"
    .. (series.share and "set yrange [-2:102]" or "set yrange [*<0:*]")
  script[#script + 1] = manifest.swept > 1 and "set key outside right top Left reverse title " .. quote(curves.title)
    or "unset key"
  for curve, label in ipairs(curves.labels) do
    script[#script + 1] = curve_data(series, across, curves, curve)
    local style = "$curve%d with yerrorlines linewidth 1.8 linecolor '%s' pointtype %d pointsize 0.6 title %s"
    style = style:format(curve, COLOURS[(curve - 1) % #COLOURS + 1], MARKS[(curve - 1) % #MARKS + 1], quote(label))
    if script[#script]:find("$curve" .. curve .. " ", 1, true) == 1 then drawn[#drawn + 1] = style end
  end
  return drawn[1] and table.concat(script, "\n") .. "\nplot " .. table.concat(drawn, ", \\\n  ") .. "\n"
end

---@param manifest lianlian.Manifest with two swept keys
---@param series lianlian.Series
---@return string? script
function plots.heat_map(manifest, series)
  local across, down, cells = axis_of(manifest, 1, 1), axis_of(manifest, 2, 2), {}
  local script, low, high = preamble(manifest, series, across), 0, series.share and 100 or 1e-9
  for index = 1, #manifest.points do
    local row = series.rows[index]
    if row and row.mean then
      local place = ("%d %d %s"):format(across.places[index], down.places[index], scaled(series, row.mean))
      local unknown = row.unknown > 0 and ("%d unknown"):format(row.unknown) or " "
      cells[#cells + 1] = ('%s "%s" "%s"'):format(place, wording.figures(series, row), unknown)
      low, high = math.min(low, row.mean), math.max(high, row.mean)
    end
  end
  script[#script + 1] = named_tics("x", across.labels) .. "\n" .. named_tics("y", down.labels)
  script[#script + 1] = ("set ylabel %s\nset cblabel %s"):format(
    quote(down.title),
    quote(series.label .. (series.share and ", %" or ""))
  )
  script[#script + 1] = ("set cbrange [%s:%s]\nunset key"):format(number.short(low), number.short(high))
  script[#script + 1] = "set palette defined (0 '#fdf6dd', 1 '#a8dcc0', 2 '#4ba3d3')"
  script[#script + 1] = "$cells << END\n" .. table.concat(cells, "\n") .. "\nEND"
  script[#script + 1] = MAP .. (#cells <= MOST_LABELLED_CELLS and MAP_LABELS or "") .. "\n"
  return cells[1] and table.concat(script, "\n")
end

return plots
