-- report.html: one file that needs nothing else, with a table for each quantity and plots by gnuplot.
-- The plots and their scripts stay in plots/ too, for papers and for restyling.
local compat = require "lianlian.compat"
local files = require "lianlian.tools.files"
local number = require "lianlian.text.number"
local plots = require "lianlian.tools.batch.plots"
local refusal = require "lianlian.check.refusal"
local rows = require "lianlian.tools.batch.rows"
local text = require "lianlian.text"
local wording = require "lianlian.tools.batch.wording"

local escape = text.escape_xml

local report = {}

local MOST_PLOTTED = 40
local NO_GNUPLOT =
  "there are no plots, because gnuplot is not installed (apt install gnuplot-nox); the same command adds them"

local HEAD = [[
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
html { font: 16px/1.5 system-ui, sans-serif; color: #222; background: #fff }
body { max-width: 800px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 2em; border-bottom: 1px solid #ddd }
img { max-width: 100% }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2em .8em; text-align: right; border-bottom: 1px solid #eee }
dl { display: grid; grid-template-columns: max-content auto; gap: .1em 1em }
dt { color: #666 } dd { margin: 0; overflow-wrap: anywhere }
.note { background: #fff4d6; border-left: 4px solid #e69f00; padding: .5em 1em; overflow-wrap: anywhere }
</style>]]

local FOOT = [[
<h2>Reading the figures</h2>
<p>Intervals are 95%: Wilson's for shares of deals, Student's for means. A share counts the unknown deals in its total,
and its interval reaches as high as it would if all of them went its way. A mean leaves out the unknown deals.
Undealt deals, for which the level could make no board, are in neither. Win rates measure bots, not people.</p>
</html>
]]

---@param name string
---@param words string
---@return string
local function tag(name, words) return ("<%s>%s</%s>"):format(name, escape(words), name:match "%w+") end

---Runs a script and gives its picture as an element. As an image it can run no code, and its ids are its own.
---@param path string without an extension
---@param script string
---@param title string
---@return string? html
local function draw(path, script, title)
  refusal.check(files.write(path .. ".gp", script))
  local command = ("gnuplot -d < %s > %s 2>/dev/null"):format(
    text.shell_quote(path .. ".gp"),
    text.shell_quote(path .. ".svg")
  )
  local picture = compat.execute(command) and files.read(path .. ".svg")
  if not picture or not picture:find "</svg>%s*$" then return nil end
  local address = picture
    :gsub("%s+", " ")
    :gsub("[^%w =/:.,()-]", function(byte) return ("%%%02X"):format(byte:byte()) end)
  return ('<img alt="%s" src="data:image/svg+xml,%s">'):format(escape(title), address)
end

---@param stem string how the paths of its plots start
---@param result lianlian.BatchResult
---@param series lianlian.Series
---@return string html
local function draw_series(stem, result, series)
  local manifest, images = result.manifest, {}
  local function add(path, script)
    local html = script and draw(path, script, series.title)
    if script and not html then table.insert(result.notes, ("gnuplot could not draw %s.gp"):format(path)) end
    images[#images + 1] = script and (html or "") or nil
  end
  add(stem .. "-map", manifest.swept == 2 and plots.heat_map(manifest, series))
  add(stem, plots.curves(manifest, series))
  if #images == 0 then table.insert(result.notes, series.title .. " has no plot: no figures, or too many curves") end
  return table.concat(images, "\n")
end

---@param folder string
---@param result lianlian.BatchResult
---@param list lianlian.Series[]
---@return table<lianlian.Series, string> pictures
local function draw_all(folder, result, list)
  local manifest, pictures, uses = result.manifest, {}, {}
  if manifest.swept == 0 or manifest.shard[2] > 1 then return pictures end
  if not compat.execute "gnuplot --version >/dev/null 2>&1" then
    table.insert(result.notes, NO_GNUPLOT)
    return pictures
  end
  refusal.check(files.make_folder(folder .. "/plots"))
  for i = 1, math.min(#list, MOST_PLOTTED) do
    local series = list[i]
    uses[series.measure] = (uses[series.measure] or 0) + 1
    local suffix = uses[series.measure] > 1 and "-" .. uses[series.measure] or ""
    pictures[series] = draw_series(folder .. "/plots/" .. series.measure .. suffix, result, series)
  end
  return pictures
end

---@param manifest lianlian.Manifest
---@return string
local function facts(manifest)
  local example = { values = {}, fingerprint = "" }
  for i = 1, #manifest.parameters do
    example.values[i] = i <= manifest.swept and "VALUE" or manifest.points[1].values[i]
  end
  local shard = manifest.shard[2] > 1
      and (", of which this is shard %d/%d"):format(manifest.shard[1], manifest.shard[2])
    or ""
  local parts = {}
  for i, fact in ipairs {
    { "Deals", number.format(manifest.deals) .. (manifest.swept > 0 and " at each point" or "") .. shard },
    { "Base seed", number.format(manifest.seed) },
    { "Solver", ("version %d, up to %s nodes a deal"):format(manifest.solver_version, number.format(manifest.nodes)) },
    { "Bots", number.format(manifest.games) .. " games a deal" },
    { "To see a deal", rows.command(manifest, example, "SEED") },
  } do
    parts[i] = tag("dt", fact[1]) .. tag("dd", fact[2])
  end
  return "<dl>" .. table.concat(parts, "\n") .. "</dl>"
end

---@param lines string[][]
---@return string
local function html_table(lines)
  local parts = {}
  for r, line in ipairs(lines) do
    for c, cell in ipairs(line) do
      line[c] = tag(r == 1 and "th" or "td", cell)
    end
    parts[r] = "<tr>" .. table.concat(line) .. "</tr>"
  end
  return "<table>\n" .. table.concat(parts, "\n") .. "\n</table>"
end

---Writes the report, and adds to the result's notes what it could not draw.
---@param folder string
---@param result lianlian.BatchResult
function report.write(folder, result)
  local manifest, list = result.manifest, wording.series(result)
  local pictures = draw_all(folder, result, list)
  local page = { HEAD, tag("title", manifest.name), tag("h1", manifest.name) }
  page[#page + 1] = manifest.description and tag("p", manifest.description)
  page[#page + 1] = facts(manifest)
  for _, notes in ipairs { manifest.warnings, result.notes } do
    for _, note in ipairs(notes) do
      page[#page + 1] = tag('p class="note"', "Note: " .. note)
    end
  end
  for _, series in ipairs(list) do
    page[#page + 1] = tag("h2", series.title)
      .. (pictures[series] or "")
      .. "\n"
      .. html_table(wording.table(manifest, series))
  end
  refusal.check(files.write(folder .. "/report.html", table.concat(page, "\n") .. "\n" .. FOOT))
end

return report
