-- `lianlian bench`: runs rows of lianlian.bench, each in a process of its own so that its peak memory is its own.
local console = require "lianlian.tools.cli.console"
local json = require "lianlian.data.json"
local number = require "lianlian.text.number"
local options = require "lianlian.tools.cli.options"
local suggest = require "lianlian.check.suggest"
local text = require "lianlian.text"

local LINE = "%-24s %9s %-10s %9s %7s %8s  "

---@param parser table
local function configure(parser)
  parser:argument("rows", "Rows by name, or as in 'hint-*'. All by default."):argname("ROW"):args "*"
  parser:flag("--list", "Prints the rows' names.")
  options.add_seed(parser, "Picks the boards; 1 by default.")
  local description = "Scales how much is measured: 0.1 for a glance, 10 for steady figures."
  parser:option("--effort", description, "1"):argname("X"):convert(options.number(0.001, 1000))
  options.add_json(parser)
end

---@param patterns string[]
---@return lianlian.BenchRow[]
local function select_rows(patterns)
  local all, names, chosen = require "lianlian.tools.bench", {}, {}
  for _, wanted in ipairs(patterns) do
    local pattern, found = "^" .. wanted:gsub("[^%w*]", "%%%0"):gsub("%*+", ".*") .. "$", #chosen
    for i, row in ipairs(all) do
      names[i] = row.name
      if row.name:find(pattern) then chosen[#chosen + 1] = row end
    end
    if #chosen == found then console.fail(suggest.unknown(wanted, names, "row")) end
  end
  return #patterns > 0 and chosen or all
end

---@param row lianlian.BenchRow
---@param settings lianlian.BenchSettings
---@return lianlian.BenchResult
local function run_apart(row, settings)
  local words = { "exec" }
  for _, word in ipairs(require("lianlian.tools.cli").launcher) do
    words[#words + 1] = text.shell_quote(word)
  end
  local command = "%s bench %s --json --seed %s --effort %s"
  command =
    command:format(table.concat(words, " "), row.name, number.format(settings.seed), number.format(settings.effort))
  local pipe = console.check(io.popen(command))
  local output = pipe:read "*a"
  pipe:close()
  if not output or output == "" then console.fail("the row " .. row.name .. " failed", console.FAULT) end
  return console.check(json.decode(output))
end

---Three significant digits, with no exponent.
---@param value number|string|nil
---@return string
local function figure(value)
  if type(value) ~= "number" then return value or "" end
  local decimals = 0
  while decimals < 6 and value > 0 and value * 10 ^ decimals < 100 do
    decimals = decimals + 1
  end
  return number.fixed(value, decimals)
end

---@param result lianlian.BenchResult
local function print_row(result)
  local ratio = result.ratio and figure(result.ratio) .. "x" or ""
  local peak = figure(result.peak_bytes and result.peak_bytes / 2 ^ 20)
  local line = LINE:format(result.name, figure(result.value), result.unit, figure(result.baseline), ratio, peak)
  console.print(text.trim(line .. (result.note or "")))
end

---@param args table
local function run(args)
  local rows, settings = select_rows(args.rows), { seed = args.seed or 1, effort = args.effort }
  local show = args.json and console.json or print_row
  if not (args.json or args.list) then
    console.print(text.trim(LINE:format("row", "lianlian", "", "baseline", "ratio", "peak MB")))
  end
  for _, row in ipairs(rows) do
    console.flush()
    if args.list then
      console.print(row.name)
    else
      local result = #rows == 1 and row.run(settings) or run_apart(row, settings)
      result.name = row.name
      show(result)
    end
  end
end

---@type lianlian.Command
return { configure = configure, run = run }
