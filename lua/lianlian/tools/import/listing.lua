-- A CSV table with a row for each level, and a column for each of its fields.
local cells = require "lianlian.board.cells"
local limits = require "lianlian.tools.import.limits"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local record = require "lianlian.tools.import.record"
local refusal = require "lianlian.check.refusal"
local suggest = require "lianlian.check.suggest"
local text = require "lianlian.text"

local listing = {}

local TEXTS = { name = true, title = true, description = true }
local OTHER_MARK = { ["."] = ",", [","] = "." }
local LONGEST_NUMBER = 15

---Whether a line heads columns for a size.
---@param header lianlian.SourceLine
---@return boolean
function listing.is_header(header)
  local names = "," .. table.concat(header, ","):lower():gsub("%s", "") .. ","
  return (names:find ",rows," and names:find ",colu?m?n?s," and true)
    or (names:find ",height," and names:find ",width," and true)
    or false
end

---@param written string
---@return string|false "." or ",", if this is a number that shows which is its decimal mark
local function decimal_mark_of(written)
  local before, mark, after = written:match "^%-?([%d., ]*%d)([.,])(%d+)$"
  if not mark then return false end
  if before:find(mark, 1, true) then return #after == 3 and OTHER_MARK[mark] end
  return (#after ~= 3 or before:find "%D" or before == "0" or #before > 3) and mark or false
end

---The decimal mark of the table's numbers, if they agree on one.
---@param lines lianlian.SourceLine[]
---@param at integer
---@param separator string
---@return string?
local function decimal_mark(lines, at, separator)
  local seen = {}
  for i = at + 1, #lines do
    for c, field in ipairs(lines[i]) do
      if not TEXTS[text.trim(lines[at][c] or ""):lower()] then
        seen[decimal_mark_of(text.trim(cells.plain(field)))] = true
      end
    end
  end
  if seen["."] ~= seen[","] then return seen["."] and "." or "," end
  return not seen["."] and separator == "," and "." or nil
end

---A field as a number if it is one. Digits with a leading zero, or too many, stay text: they may be cells.
---@param written string
---@param mark? string the table's decimal mark
---@return string|number
local function read_value(written, mark)
  local digits = cells.plain(written)
  mark = decimal_mark_of(digits) or mark
  if not mark and digits:find "^%-?%d%d?%d?[.,]%d%d%d$" then
    refusal.raise("%s may have a decimal mark or a thousands mark; write it without", suggest.show(written))
  end
  local whole, fraction = digits:match("^([^%" .. (mark or ".") .. "]*)(.*)$")
  if whole:gsub("[., ]%d%d%d", ""):find "^%-?[1-9]%d?%d?$" then whole = whole:gsub("[., ]", "") end
  if whole:find "^0%d%d" or #whole > LONGEST_NUMBER then return written end
  return number.parse(whole .. fraction:gsub("^,", ".")) or written
end

---@param header lianlian.SourceLine
---@param line lianlian.SourceLine
---@param mark? string
---@return table
local function read_fields(header, line, mark)
  local fields, seen = {}, {}
  for c, field in ipairs(line) do
    local key, value = text.trim(header[c] or ""):lower(), text.trim(field)
    if key == "" and value ~= "" then refusal.raise("line %d, column %d has no heading", line.line, c) end
    if seen[key] and value ~= "" then refusal.raise("line %d: %s is there twice", header.line, suggest.show(key)) end
    local place = ("line %d, %s"):format(line.line, suggest.show(key))
    if value ~= "" then
      fields[key], seen[key] = TEXTS[key] and value or refusal.within(place, read_value, value, mark), true
    end
  end
  return fields
end

---A level for each row below a header with rows and cols.
---@param job lianlian.ImportJob
---@param lines lianlian.SourceLine[]
---@param at integer the header's index
---@param separator string
---@return lianlian.Sheet[]
function listing.read(job, lines, at, separator)
  limits.check_levels(#lines - at)
  local sheets, mark = {}, decimal_mark(lines, at, separator)
  for i = at + 1, #lines do
    local fields, place = read_fields(lines[at], lines[i], mark), "line " .. lines[i].line
    local is_total = tostring(fields[text.trim(lines[at][1]):lower()]):lower():find "^total:?$"
    if is_total then job.note(place .. " is taken for a total") end
    if next(fields) and not is_total then
      sheets[#sheets + 1] = plain.merge(refusal.within(place, record.read, job, fields), { place = place })
    end
  end
  if #sheets == 0 then refusal.raise "there is a header but no level below it" end
  return sheets
end

return listing
