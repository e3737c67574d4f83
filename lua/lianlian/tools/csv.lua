-- CSV: fields as spreadsheets quote them, and users' text as text rather than formulas.
local text = require "lianlian.text"

local csv = {}

---A quoted field that starts at `at`: its text and the position after it, or nil if the quote never closes.
---@param source string
---@param at integer
---@return string? field
---@return integer? after
local function read_quoted(source, at)
  local stop = at
  repeat
    local quote = source:find('"', stop + 1, true)
    if not quote then return nil end
    stop = quote + 1
  until source:sub(stop, stop) ~= '"'
  return (source:sub(at + 1, stop - 2):gsub('""', '"')), stop
end

---Reads the record that starts at `at`. Spaces before a quote, and the `="1"` of spreadsheets, are allowed.
---@param source string
---@param at? integer
---@param separator? string one punctuation mark or a tab; a comma by default
---@param most? integer stops after so many fields
---@return string[]? fields nil if a quote never closes
---@return integer? after where the next record starts
function csv.record(source, at, separator, most)
  local fields, ending = {}, "[\n%" .. (separator or ",") .. "]"
  at = at or 1
  repeat
    local quote, quoted = source:match('^ *=?()"', at), ""
    if quote then
      local inside, after = read_quoted(source, quote)
      if not (inside and after) then return nil end
      quoted, at = inside, after
    end
    local stop = source:find(ending, at) or #source + 1
    fields[#fields + 1], at = quoted .. source:sub(at, stop - 1), stop + 1
  until stop > #source or source:byte(stop) == 10 or #fields == most
  return fields, at
end

---Text as one field on one line. What a spreadsheet would run as a formula gets an apostrophe first.
---@param value string
---@return string
function csv.field(value)
  if value:find "^%w[%w_.]*$" then return value end
  value = text.printable(value)
  if value:find "^ *[=+@-]" and not value:find "^%-%d+%.?%d*$" then value = "'" .. value end
  return value:find '[",;]' and '"' .. value:gsub('"', '""') .. '"' or value
end

---@param values string[]
---@return string line without its newline
function csv.line(values)
  local fields = {}
  for i, value in ipairs(values) do
    fields[i] = csv.field(value)
  end
  return table.concat(fields, ",")
end

return csv
