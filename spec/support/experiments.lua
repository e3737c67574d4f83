-- Small experiments and their outputs, for specs.
local command = require "spec.support.command"
local csv = require "lianlian.tools.csv"
local files = require "lianlian.tools.files"
local plain = require "lianlian.data.plain"

local experiments = {}

-- Random 4×4 deals, about half of which can be cleared.
function experiments.small(keys)
  local level = { layout = { rows = 4, cols = 4 }, tiles = { copies = 2 }, generate = { guarantee = "none" } }
  return plain.merge({ level = level, deals = 20, sweep = { ["rules.border"] = { "open", "closed" } } }, keys)
end

-- `it`, with an empty folder for the test.
function experiments.in_folder(test)
  return function() command.in_folder(test) end
end

function experiments.read(folder, name) return assert(files.read(folder .. "/" .. (name or "results.csv"))) end

-- A CSV file's rows, keyed by its header.
function experiments.rows(folder, name)
  local source, rows = experiments.read(folder, name), {}
  local header, at = csv.record(source)
  while at <= #source do
    local row = {}
    local fields
    fields, at = csv.record(source, at)
    assert(#fields == #header)
    for i, key in ipairs(header) do
      row[key] = fields[i]
    end
    rows[#rows + 1] = row
  end
  return rows
end

return experiments
