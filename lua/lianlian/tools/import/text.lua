-- Text grids: a line a row, with cells apart by spaces or one character each.
local captions = require "lianlian.tools.import.captions"
local cells = require "lianlian.board.cells"
local header = require "lianlian.board.header"
local limits = require "lianlian.tools.import.limits"
local refusal = require "lianlian.check.refusal"
local rows = require "lianlian.board.rows"
local text = require "lianlian.text"

local grids = {}

---@param job lianlian.ImportJob
---@param written lianlian.TextLine
---@param fields? lianlian.TokenRow its cells, if it is a row of a table
---@return lianlian.SourceLine
local function read_line(job, written, fields)
  local trimmed, own = text.trim(written.text), job.legend.cells
  local spaced = fields ~= nil or not own[" "] and trimmed:find "[ \t]" ~= nil
  local line = fields --[[@as table]]
    or spaced and cells.words(trimmed, " \t")
    or rows.characters(own[" "] and written.text:match "^.*%S" or trimmed, own, "*")
  if #line > limits.SIDE then refusal.raise("line %d: a row has at most %d cells", written.line, limits.SIDE) end
  for c, word in ipairs(spaced and line or {}) do
    line[c] = job.symbol(word)
  end
  line.line, line.text, line.shape = written.line, trimmed, #line .. (spaced and " words" or " characters")
  return line
end

---By line, the cells of the rows that are between tabs or commas. Titles have neither.
---@param job lianlian.ImportJob
---@param lines lianlian.TextLine[]
---@return table<integer, lianlian.TokenRow>
local function table_rows(job, lines)
  local tabbed, with_commas, by_line = {}, {}, {}
  for _, line in ipairs(lines) do
    tabbed[#tabbed + 1] = line.text:find("\t", 1, true) and line or nil
    with_commas[#with_commas + 1] = line.text:find(",", 1, true) and line or nil
  end
  local found = rows.between_tabs(tabbed)
    or #with_commas * 2 > #lines and rows.between_commas(with_commas, job.legend.cells)
  for _, row in ipairs(found or {}) do
    by_line[row.line] = row
  end
  return by_line
end

---Where a space is a cell, editors drop those at the end of a line, so they are put back.
---@param lines lianlian.SourceLine[]
local function pad_with_spaces(lines)
  local width = 0
  for _, line in ipairs(lines) do
    width = math.max(width, #line)
  end
  limits.check_size(#lines, width)
  for _, line in ipairs(lines) do
    for c = #line + 1, width do
      line[c] = " "
    end
    line.shape = "drawn"
  end
end

---The lines that are not blank, as cells.
---@param job lianlian.ImportJob
---@param sources string[]
---@return lianlian.SourceLine[]
function grids.lines(job, sources)
  local written, lines, count = {}, {}, 0
  for i, source in ipairs(sources) do
    if #source > rows.MAX_LINE_BYTES then refusal.raise("line %d: a row is at most 1 MB long", i) end
    written[#written + 1] = source:find "[%S\t]" and { text = cells.plain(source), line = i } or nil
  end
  local fields = table_rows(job, written)
  for _, line in ipairs(written) do
    if fields[line.line] or line.text:find "%S" then
      lines[#lines + 1] = read_line(job, line, fields[line.line])
      count = count + #lines[#lines]
      limits.check_cells(count)
    end
  end
  if job.legend.cells[" "] and lines[1] then pad_with_spaces(lines) end
  return lines
end

---Whether this is board text with a header, as `lianlian deal` prints it.
---@param source string
---@return boolean
function grids.has_header(source) return source:find "^%s*rows=%d" ~= nil end

---@param job lianlian.ImportJob
---@param source string
---@return lianlian.Sheet[]
function grids.read(job, source)
  local sources, rules = text.lines(source), nil
  if grids.has_header(source) then
    local at = text.line_at(source, #source:match "^%s*")
    rules, sources[at] = refusal.check(header.parse(text.trim(sources[at]))).rules, ""
    job.format_legend, job.format_other = { ["0"] = ".", ["-1"] = "#", ["-2"] = "@" }, "tile"
    job.is_board_text = true
  end
  local sheets = captions.sheets(job, grids.lines(job, sources))
  sheets[1].rules = rules
  return sheets
end

return grids
