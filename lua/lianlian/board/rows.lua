-- Cuts drawn text into rows of tokens, for board text, layouts and imports alike.
-- Cells stand between tabs or commas as a spreadsheet gives them, or between spaces, or are one character each.
local cells = require "lianlian.board.cells"
local refusal = require "lianlian.check.refusal"
local suggest = require "lianlian.check.suggest"
local text = require "lianlian.text"

local rows = {}

rows.MAX_LINE_BYTES = 1024 * 1024

---@class lianlian.TextLine
---@field text string untrimmed
---@field line integer

---The tokens of one row, and the line that they came from.
---@class lianlian.TokenRow
---@field [integer] string
---@field line integer

---@class lianlian.SplitOptions
---@field spaced? boolean whether spaces separate the cells; by default, whether any line has one inside it
---@field legend? table<string, any> symbols with a meaning of their own: none is a separator, a cover or respelt

---@param line string
---@return boolean
local function is_blank(line) return not line:find "[^ \t-\r]" end

---The lines that may be rows, decoded. It stops once there are too many for a header and a board.
---@param source string
---@return lianlian.TextLine[]? lines
---@return string? message
function rows.lines(source)
  source = text.decode(source)
  local valid, message = text.check(source)
  if not valid then return nil, message end
  local lines, count, filled = {}, 0, 0
  for line in (text.plain_spaces(source) .. "\n"):gmatch "([^\n]*)\n" do
    count, filled = count + 1, filled + (is_blank(line) and 0 or 1)
    local may_be_row = line:find("\t", 1, true) and #lines - filled <= cells.MAX_SIDE
    if may_be_row or not is_blank(line) then lines[#lines + 1] = { text = line, line = count } end
    if filled > cells.MAX_SIDE + 1 then break end
  end
  return lines
end

---@param line string
---@param separator string
---@return string[]
local function fields_of(line, separator)
  -- With a space on each side no field is empty, so `words` keeps them all.
  local fields = cells.words((" " .. line .. " "):gsub(separator, " %0 "), separator)
  for i, field in ipairs(fields) do
    field = text.trim((field:gsub(" " .. separator .. " ", separator)))
    fields[i] = field == '""' and "" or field
  end
  return fields
end

---The first and last column that are not blank in every row.
---@param table_rows string[][]
---@return integer first
---@return integer last
function rows.filled_columns(table_rows)
  local first, last = math.huge, 0
  for _, row in ipairs(table_rows) do
    for c, field in ipairs(row) do
      if field ~= "" then
        first, last = math.min(first, c), math.max(last, c)
      end
    end
  end
  return first, last
end

---Drops the columns that are blank in every row at either edge: an indent, or a separator that ends each line.
---@param table_rows lianlian.TokenRow[]
---@return boolean has_blanks
local function trim_edges(table_rows)
  local has_blanks, first, last = false, rows.filled_columns(table_rows)
  for r, row in ipairs(table_rows) do
    table_rows[r] = { line = row.line }
    for c = first, math.min(last, #row) do
      table_rows[r][c - first + 1], has_blanks = row[c], has_blanks or row[c] == ""
    end
  end
  return has_blanks and first < last
end

---Rows of fields, where every row has as many tabs and some field between them is blank. Other tabs are only spacing.
---@param lines lianlian.TextLine[]
---@return lianlian.TokenRow[]?
function rows.between_tabs(lines)
  local found, width = {}, nil
  for _, line in ipairs(lines) do
    if select(2, line.text:gsub("\t", "")) > 2 * cells.MAX_SIDE then return nil end
    local row = line.text:find("\t", 1, true) and fields_of(line.text, "\t") --[[@as table]]
    if not is_blank(line.text) then
      width = width or row and #row
      if not row or #row ~= width then return nil end
    end
    if row then
      found[#found + 1], row.line = row, line.line
    end
  end
  local kept = {}
  for _, row in ipairs(found) do
    if #row == width then kept[#kept + 1] = row end
  end
  return kept[1] and trim_edges(kept) and kept or nil
end

---@param field string
---@return boolean
local function is_one_word(field) return not field:find "[ \t]" or #cells.words(field, " \t") == 1 end

---Rows of fields, where every row has a comma and no field has a space in it.
---@param lines lianlian.TextLine[]
---@param legend table<string, any>
---@return lianlian.TokenRow[]?
function rows.between_commas(lines, legend)
  if legend[","] or legend["，"] or legend["、"] then return nil end
  local found = {}
  for _, line in ipairs(lines) do
    if not is_blank(line.text) then
      local plain = cells.plain_commas(line.text)
      local row = plain:find(",", 1, true) and fields_of(plain, ",") or {} --[[@as table]]
      if #row < 2 then return nil end
      for _, field in ipairs(row) do
        if not is_one_word(field) then return nil end
      end
      found[#found + 1], row.line = row, line.line
      if #row > 2 * cells.MAX_SIDE then return found end -- for the caller to refuse
    end
  end
  trim_edges(found)
  return found[1] and found[1][1] and found or nil
end

---A line with one character a cell, but for the mark of a cover.
---@param line string
---@param legend table<string, any>
---@param only_mark? string other games' files use the other signs for cells
---@return string[]
function rows.characters(line, legend, only_mark)
  local tokens = {}
  for _, character in ipairs(text.characters(line)) do
    local before = tokens[#tokens]
    local cover, rest = cells.split_cover(before or "")
    if cover and rest == "" and not legend[before] and cover.mark == (only_mark or cover.mark) then
      tokens[#tokens] = before .. character
    else
      tokens[#tokens + 1] = character
    end
  end
  return tokens
end

---@param lines lianlian.TextLine[]
---@param options lianlian.SplitOptions
---@return lianlian.TokenRow[]
local function by_spacing(lines, options)
  local found, spaced = {}, options.spaced
  for _, line in ipairs(spaced == nil and lines or {}) do
    spaced = spaced or text.trim(line.text):find "[ \t]" ~= nil
  end
  for _, line in ipairs(lines) do
    if not is_blank(line.text) then
      local trimmed = text.trim(line.text)
      local row = spaced and cells.words(trimmed, " \t") or rows.characters(trimmed, options.legend or {})
      ---@cast row table
      found[#found + 1], row.line = row, line.line
      if #row > cells.MAX_SIDE then break end
    end
  end
  return found
end

---@param row lianlian.TokenRow
---@param first lianlian.TokenRow
---@return string?
local function row_problem(row, first)
  if #row > cells.MAX_SIDE then return ("a row has at most %d cells"):format(cells.MAX_SIDE) end
  if #row == #first then return nil end
  return ("this row has %d cell%s, but line %d has %d"):format(#row, #row == 1 and "" or "s", first.line, #first)
end

---@param row lianlian.TokenRow
---@param spelt table<string, string> the tokens met so far
---@param legend table<string, any>
---@return string? problem
local function respell(row, spelt, legend)
  for c, token in ipairs(row) do
    if not spelt[token] and not is_one_word(token) then
      return suggest.show(token) .. " stands between tabs: put it in double quotes if it is one cell"
    end
    spelt[token] = spelt[token] or legend[token] and token or cells.respell(token)
    row[c] = spelt[token]
  end
  return nil
end

---Cuts the result of `lines` into rows of equal length, of tokens such as ".", "?", "*A" and "12".
---@param lines lianlian.TextLine[]
---@param options lianlian.SplitOptions
---@return lianlian.TokenRow[]? rows
---@return string? message
function rows.split(lines, options)
  local legend, spelt = options.legend or {}, { [""] = "." }
  for _, line in ipairs(lines) do
    if #line.text > rows.MAX_LINE_BYTES then return nil, ("line %d: a row is at most 1 MB long"):format(line.line) end
  end
  local found = not options.spaced and (rows.between_tabs(lines) or rows.between_commas(lines, legend))
    or by_spacing(lines, options)
  if #found == 0 then return nil, "there are no cells" end
  if #found > cells.MAX_SIDE then return nil, ("a board has at most %d rows"):format(cells.MAX_SIDE) end
  for _, row in ipairs(found) do
    local problem = row_problem(row, found[1]) or respell(row, spelt, legend)
    if problem then return nil, ("line %d: %s"):format(row.line, problem) end
  end
  return found
end

---The rows of a picture inside a level, whose faults are named by row. It raises a refusal.
---@param source string
---@param key string
---@param legend table<string, any>
---@return string[][]
function rows.of_picture(source, key, legend)
  local lines, message = rows.lines(source)
  if not lines then refusal.at(key, tostring(message)) end
  for row, line in ipairs(lines or {}) do
    line.line = row
  end
  local found, problem = rows.split(lines or {}, { legend = legend })
  for _, row in ipairs(found or {}) do
    row.line = nil
  end
  if found then return found end
  local advice = tostring(problem):find "this row has" and " (pad short rows with .)" or ""
  return refusal.at(key, "%s%s", tostring(problem):gsub("line (%d)", "row %1"), advice)
end

return rows
