-- CSV as spreadsheets and Tiled save it: a grid, or a table with a row for each level.
local captions = require "lianlian.tools.import.captions"
local cells = require "lianlian.board.cells"
local compat = require "lianlian.compat"
local csv = require "lianlian.tools.csv"
local legend = require "lianlian.tools.import.legend"
local limits = require "lianlian.tools.import.limits"
local listing = require "lianlian.tools.import.listing"
local refusal = require "lianlian.check.refusal"
local rows = require "lianlian.board.rows"
local symbol = require "lianlian.tools.import.symbol"
local text = require "lianlian.text"

local reader = {}

local SEPARATORS = { ",", ";", "\t", "|" }
local SAMPLE_LINES = 200

---The separator that most of the first lines have, if any. One that the legend explains is a cell.
---@param job lianlian.ImportJob
---@param source string
---@return string? separator
---@return boolean in_most_lines
function reader.separator(job, source)
  local declared = source:match '^"?sep=([%p\t])'
  if declared then return declared, true end
  local counts, seen, best = {}, 0, nil
  for written in source:gmatch "[^\n]+" do
    local line = cells.plain(written):gsub('"[^"]*"', "x"):gsub("(%d),00?%f[;\t%z]", "%1")
    for _, separator in ipairs(SEPARATORS) do
      local found = not job.legend.cells[separator] and line:find(separator, 1, true)
      counts[separator] = (counts[separator] or 0) + (found and 1 or 0)
    end
    seen = seen + (line:find "%S" and 1 or 0)
    if seen == SAMPLE_LINES then break end
  end
  for _, separator in ipairs(SEPARATORS) do
    if (counts[separator] or 0) > (counts[best] or 0) then best = separator end
  end
  return best, best ~= nil and counts[best] * 2 > seen
end

---@param source string
---@param separator string
---@return lianlian.SourceLine[] lines with their fields as written
local function read_records(source, separator)
  local lines, at, line, count = {}, 1, 1, 0
  while at <= #source do
    local fields, after = csv.record(source, at, separator, 2 * limits.SIDE)
    if not fields then refusal.raise("line %d: a quote is never closed", line) end
    ---@cast fields table
    ---@cast after integer
    if #fields == 2 * limits.SIDE then refusal.raise("line %d has more than %d cells", line, limits.SIDE) end
    local written = source:sub(at, after - 1)
    fields.line, fields.text = line, text.trim(written)
    if (fields[2] or fields.text ~= "") and not written:find '^"?sep=' then lines[#lines + 1] = fields end
    at, line, count = after, line + select(2, written:gsub("\n", "")), count + #fields
    limits.check_cells(count)
  end
  return lines
end

---@param line lianlian.SourceLine
---@return boolean
local function is_blank(line) return not table.concat(line):find "%S" end

---@param job lianlian.ImportJob
---@param line lianlian.SourceLine
local function to_symbols(job, line)
  for c, field in ipairs(line) do
    local word = job.symbol(field)
    local id = symbol.unflipped(word)
    if id then job.note "the flip bits of Tiled are dropped from the tile ids" end
    line[c] = id or word
  end
end

---Whether these labels count up from 0, 1 or A.
---@param label fun(i: integer): string?
---@param count integer
---@return boolean
local function counts_up(label, count)
  local first = label(1)
  for i = 1, count do
    local wanted = first == "A" and (i > 26 and label(i) or string.char(64 + i))
      or tostring(i - (first == "0" and 1 or 0))
    if label(i) ~= wanted then return false end
  end
  return count > 1
end

---Drops the row and column of labels that data frames and printed sheets have, with a blank in the corner.
---@param job lianlian.ImportJob
---@param grid lianlian.SymbolGrid
local function drop_labels(job, grid)
  local labelled = grid[1][1] == "" and counts_up(function(c) return grid[1][c + 1] end, #grid[1] - 1)
  if not (labelled and counts_up(function(r) return grid[r + 1] and grid[r + 1][1] end, #grid - 1)) then return end
  job.note "the first row and column are taken for labels"
  table.remove(grid, 1)
  for _, row in ipairs(grid) do
    table.remove(row, 1)
  end
end

---The rows that are not blank, cut to the columns between the first and last that are not.
---@param grid lianlian.SymbolGrid
---@return lianlian.SymbolGrid
local function without_padding(grid)
  local kept, first, last = {}, rows.filled_columns(grid)
  for _, row in ipairs(grid) do
    kept[#kept + 1] = not is_blank(row) and { line = row.line, compat.unpack(row, first, last) } or nil
  end
  return kept
end

---Whether a grid has a symbol for its empty cells, and so no use for blanks.
---@param job lianlian.ImportJob
---@param grid lianlian.SymbolGrid
---@return boolean
local function spells_empty_cells(job, grid)
  local spelt = false
  for _, row in ipairs(grid) do
    for _, word in ipairs(row) do
      if word == "" then return false end
      spelt = spelt or (legend.lookup(job.legend, word) or word:find "^[.0]$" and ".") == "."
    end
  end
  return spelt
end

---Spreadsheets pad a sheet with blank rows and columns. Where blanks may be cells they all stay, since dropping them
---would move the floor that tiles fall to.
---@param job lianlian.ImportJob
---@param grid lianlian.SymbolGrid
---@return lianlian.SymbolGrid
local function drop_padding(job, grid)
  local cut = without_padding(grid)
  if spells_empty_cells(job, cut) then return cut end
  local has_blank_edge = cut[1] and (is_blank(grid[1]) or is_blank(grid[#grid]) or #cut[1] < #grid[1])
  if has_blank_edge and not job.options.margin then
    job.note "the blank rows or columns at its edge are kept as empty cells; --margin trims them"
  end
  return grid
end

---Makes rows of one length where only blanks differ: some programs end every row but the last with a separator,
---and some leave out the blanks at the end of a row.
---@param lines lianlian.SourceLine[]
local function even_out(lines)
  local width, has_blanks, all_trail = 0, false, #lines > 1 and lines[#lines][#lines[#lines]] ~= ""
  for i, line in ipairs(lines) do
    all_trail = all_trail and (i == #lines or (line[#line] == "" and #line == #lines[#lines] + 1))
  end
  for i, line in ipairs(lines) do
    if all_trail and i < #lines then line[#line] = nil end
    width = math.max(width, #line)
    has_blanks = has_blanks or ("\n" .. table.concat(line, "\n")):find "\n\n[^\n]" ~= nil
  end
  limits.check_cells(width * #lines)
  for _, line in ipairs(lines) do
    for c = #line + 1, (has_blanks or is_blank(line)) and width or 0 do
      line[c] = ""
    end
    line.shape = tostring(#line)
  end
end

---A title that a spreadsheet saved is one field and then blanks. It, and blank rows under it, are not the grid's shape.
---@param lines lianlian.SourceLine[]
---@return lianlian.SourceLine[]
local function set_titles_apart(lines)
  local kept, under_title, uses = {}, false, {}
  for _, line in ipairs(lines) do
    for c = 2, #line do
      uses[line[c]] = true
    end
  end
  for _, line in ipairs(lines) do
    local alone = line[1] ~= "" and table.concat(line) == line[1] and not uses[line[1]]
    if
      alone and (line[1]:find "%a%a%a" or line[1]:find "%S %S" or #text.characters(line[1]:match "[\128-\255]*") > 1)
    then
      kept[#kept + 1], under_title = { line[1], line = line.line, text = line[1], shape = "title" }, true
    elseif not (under_title and is_blank(line)) then
      kept[#kept + 1], under_title = line, false
    end
  end
  return kept
end

---@param lines lianlian.SourceLine[]
---@return integer? index of the header of a table of levels
local function header_of(lines)
  for i = 1, math.min(#lines, SAMPLE_LINES) do
    if listing.is_header(lines[i]) then return i end
  end
  return nil
end

---@param job lianlian.ImportJob
---@param source string
---@return lianlian.Sheet[]
function reader.read(job, source)
  local separator = reader.separator(job, source) or ","
  local lines = read_records(source, separator)
  -- Under a header with ASCII separators a Chinese comma is text. Elsewhere it was typed for a separator.
  local mended = not header_of(lines) and cells.plain_commas(source) or source
  if mended ~= source then lines = read_records(mended, separator) end
  local header = header_of(lines)
  if header then return listing.read(job, lines, header, separator) end
  for _, line in ipairs(lines) do
    to_symbols(job, line)
  end
  even_out(lines)
  local sheets = captions.sheets(job, set_titles_apart(lines))
  for _, sheet in ipairs(sheets) do
    sheet.grid = drop_padding(job, sheet.grid)
    drop_labels(job, sheet.grid)
  end
  return sheets
end

return reader
