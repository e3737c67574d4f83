-- What `batch` and `merge` print when they have finished.
local console = require "lianlian.tools.cli.console"
local text = require "lianlian.text"
local wording = require "lianlian.tools.batch.wording"

local view = {}

local WIDEST_CELL = 32

---@param lines string[][]
local function print_table(lines)
  local widths = {}
  for _, line in ipairs(lines) do
    for c, cell in ipairs(line) do
      line[c] = text.truncate(text.printable(cell), WIDEST_CELL)
      widths[c] = math.max(widths[c] or 0, text.width(line[c]))
    end
  end
  for _, line in ipairs(lines) do
    for c, cell in ipairs(line) do
      line[c] = text.pad(cell, widths[c], "right")
    end
    console.print("  " .. table.concat(line, "  "))
  end
end

---@param result lianlian.BatchResult
---@param args { out: string, json: boolean? }
---@return integer status
function view.show(result, args)
  if args.json then
    console.json {
      folder = args.out,
      rows = result.rows,
      computed = result.computed,
      summary = result.summary,
      notes = result.notes,
    }
  end
  for i, series in ipairs(args.json and {} or wording.series(result)) do
    console.print((i > 1 and "\n" or "") .. text.printable(series.title))
    print_table(wording.table(result.manifest, series))
  end
  console.flush()
  console.note(
    ("%.0f rows are in %s/results.csv, with summary.csv and report.html"):format(
      result.rows,
      (args.out:gsub("/+$", ""))
    )
  )
  return result.undealt > 0 and console.FAULT or console.DONE
end

return view
