-- Writes SVG elements. Every attribute and every piece of text is escaped here, so a user's words stay words.
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local text = require "lianlian.text"

local svg = {}

svg.FONT = "system-ui, 'Segoe UI', 'Noto Sans', 'DejaVu Sans', sans-serif"
svg.COLOURS = { table = "#143d3a", panel = "#1b4b47", ink = "#f4efe1", faint = "#8fb5ae", accent = "#ffc94a" }

-- The width of an average letter, as a share of the font's size.
local LETTER_WIDTH = 0.58

---A number with no more decimals than it needs.
---@param value number
---@param decimals? integer at most 2 by default
---@return string
function svg.number(value, decimals) return (number.fixed(value, decimals or 2):gsub("%.?0+$", "")) end

---@param name string
---@param attributes table<string, string|number|false> an underscore stands for a hyphen; false leaves one out
---@param children? string|string[] markup
---@return string
function svg.element(name, attributes, children)
  local parts = { "<" .. name }
  for key, value in plain.pairs(attributes) do
    local spelt = type(value) == "number" and svg.number(value) or value and text.escape_xml(value)
    if spelt then parts[#parts + 1] = (' %s="%s"'):format(key:gsub("_", "-"), spelt) end
  end
  local content = type(children) == "table" and table.concat(children, "\n") or children or ""
  return table.concat(parts) .. (content == "" and "/>" or ">" .. content .. "</" .. name .. ">")
end

---@param words string
---@param attributes table
---@param room? number cuts the words to fit so many pixels
---@return string
function svg.text(words, attributes, room)
  words = text.printable(words)
  if room then words = text.truncate(words, math.max(4, math.floor(room / attributes.font_size / LETTER_WIDTH))) end
  return svg.element("text", attributes, text.escape_xml(words))
end

---@param x number
---@param y number
---@return string
function svg.pair(x, y) return svg.number(x) .. " " .. svg.number(y) end

---@param x number
---@param y number
---@param children string|string[]
---@return string
function svg.at(x, y, children)
  local transform = "translate(" .. svg.pair(x, y) .. ")"
  return svg.element("g", { transform = transform }, children)
end

---The transform that takes a drawing to a place, turned clockwise.
---@param x number
---@param y number
---@param degrees number
---@return string
function svg.turned(x, y, degrees) return ("translate(%s) rotate(%s)"):format(svg.pair(x, y), svg.number(degrees)) end

---A whole picture, on its own background so that it suits light and dark pages.
---@param width number
---@param height number
---@param title string
---@param children string[]
---@return string
function svg.document(width, height, title, children)
  table.insert(children, 1, svg.element("rect", { width = width, height = height, rx = 14, fill = svg.COLOURS.table }))
  table.insert(children, 1, svg.element("title", {}, text.escape_xml(title)))
  local attributes = {
    xmlns = "http://www.w3.org/2000/svg",
    ["xmlns:xlink"] = "http://www.w3.org/1999/xlink",
    viewBox = "0 0 " .. svg.pair(width, height),
    width = width,
    height = height,
    role = "img",
    font_family = svg.FONT,
  }
  return svg.element("svg", attributes, children) .. "\n"
end

return svg
