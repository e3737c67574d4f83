-- Picks the reader for a file, by its extension or else by its content, and runs it.
local csv = require "lianlian.tools.import.csv"
local document = require "lianlian.tools.import.document"
local foreign = require "lianlian.tools.import.foreign"
local grids = require "lianlian.tools.import.text"
local json = require "lianlian.data.json"
local limits = require "lianlian.tools.import.limits"
local literal = require "lianlian.data.literal"
local refusal = require "lianlian.check.refusal"
local rows = require "lianlian.board.rows"
local suggest = require "lianlian.check.suggest"
local text = require "lianlian.text"
local tiled = require "lianlian.tools.import.tiled"
local tmx = require "lianlian.tools.import.tiled.tmx"
local tokens = require "lianlian.sandbox.lexer"
local xml = require "lianlian.tools.import.xml"

local formats = {}

formats.NAMES = { "text", "csv", "json", "xml", "tmx", "lua" }

local BY_EXTENSION = { csv = "csv", tsv = "csv", json = "json", tmj = "json", xml = "xml", tmx = "tmx", lua = "lua" }

---Whether tabs mark blank cells, as in cells copied from a spreadsheet, rather than only spacing a text grid.
---@param source string
---@return boolean
local function has_blank_tab_fields(source)
  local lines = {}
  for line in source:gmatch "[^\n]+" do
    lines[#lines + 1] = line:find("\t", 1, true) and { text = line, line = #lines + 1 } or nil
  end
  return rows.between_tabs(lines) ~= nil
end

---@param job lianlian.ImportJob
---@param source string
---@param extension string
---@return string
local function sniff(job, source, extension)
  if source:find '^%s*%[%s*[[{"%d-]' or source:find '^%s*{%s*"' then return "json" end
  if source:find "^%s*<[?!]?[%a-][^\n]*>" and source:find "/[%w_:.-]*>%s*$" or source:find "^%s*<%?xml" then
    return "xml"
  end
  if source:find "^%s*return%s*{" then return "lua" end
  foreign.refuse_program(source, extension)
  if grids.has_header(source) then return "text" end
  local separator, in_most_lines = csv.separator(job, source)
  if separator == "\t" then return has_blank_tab_fields(source) and "csv" or "text" end
  return in_most_lines and "csv" or "text"
end

---@param job lianlian.ImportJob
---@param root any
---@return lianlian.Sheet[] sheets
---@return table? pack
local function read_data(job, root)
  if tiled.is_map(root) then return tiled.read(job, root) end
  return document.read(job, root)
end

---A record on each line, as logs and databases export them.
---@param source string
---@return table[]?
local function json_lines(source)
  local records = {}
  for line in source:gmatch "%S[^\n]*" do
    local record = line:find "^{" and json.decode(line, json.null)
    if not record then return nil end
    records[#records + 1] = record
  end
  return records[2] and records
end

local READERS = { text = grids.read, csv = csv.read }

---@param job lianlian.ImportJob
---@param source string
function READERS.json(job, source)
  local root, message = json.decode(source, json.null)
  return read_data(job, message and refusal.check(json_lines(source), message) or root)
end

---@param job lianlian.ImportJob
---@param source string
function READERS.xml(job, source)
  local root = xml.parse(source)
  foreign.refuse_xml(root)
  if tmx.is_map(root) then return tiled.read(job, tmx.read(root)) end
  return document.read(job, xml.to_data(root))
end

---@param job lianlian.ImportJob
---@param source string
function READERS.tmx(job, source)
  local root = xml.parse(source)
  if root.name ~= "map" then refusal.raise("it is not a Tiled map: its root is %s", suggest.show(root.name)) end
  return tiled.read(job, tmx.read(root))
end

---Through `literal`, so that what the readers walk is a tree of plain data, however the file built it.
---@param job lianlian.ImportJob
---@param source string
function READERS.lua(job, source)
  local ran, root = require("lianlian.level.loader").run(source, "line")
  if not ran then refusal.raise((root:gsub("^line:(%d)", "line %1"):gsub("^line: ", ""))) end
  local words, lines = tokens.split(source)
  local twice = tokens.repeated_key(words)
  if twice then refusal.raise("line %d: %s is there twice", lines[twice], suggest.show(words[twice])) end
  return read_data(job, root and literal.read(refusal.check(literal.write(root))))
end

---@param bytes string
---@return string source
local function decode(bytes)
  if #bytes > limits.BYTES then refusal.raise("larger than the limit of %.0f MB", limits.BYTES / 2 ^ 20) end
  foreign.refuse_binary(bytes)
  local source = text.decode(bytes)
  if not source:find "%S" then refusal.raise "it is empty" end
  refusal.check(text.check(source))
  -- Text copied from a chat or a page of Markdown comes in a fence.
  return (source:find "^%s*```" and source:gsub("```%w*", "") or source)
end

---@param source string
---@return string source without the tabs that start every line
local function without_indent(source)
  local least = math.huge
  for tabs in ("\n" .. source):gmatch "\n(\t*)[ \t]*%S" do
    least = math.min(least, #tabs)
  end
  return (("\n" .. source):gsub("\n(\t*)", function(tabs) return "\n" .. tabs:sub(least + 1) end):sub(2))
end

---@param job lianlian.ImportJob
---@param bytes string
---@param extension string
---@return lianlian.Sheet[] sheets
---@return table? pack the file's own fields, if it holds a list
function formats.read(job, bytes, extension)
  local source = decode(bytes)
  foreign.refuse_mahjong(source)
  local format = job.options.format or BY_EXTENSION[extension] or sniff(job, source, extension)
  local is_pasted = format == "csv" and not (job.options.format or BY_EXTENSION[extension])
  if is_pasted then source = without_indent(source) end
  if format == "csv" and not job.options.format and not csv.separator(job, source) and source:find "%S %S+ %S" then
    format = "text"
  end
  if (format == "text" or format == "csv") and select(2, source:gsub("\n", "")) > limits.LINES then
    refusal.raise("it has more than the limit of %d lines", limits.LINES)
  end
  return READERS[format](job, source)
end

return formats
