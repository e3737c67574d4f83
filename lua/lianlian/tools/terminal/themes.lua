-- How things look: in 256 colours with block characters, in bold and reverse alone, or as bare ASCII for a pipe.

---@class lianlian.Theme
---@field colour? boolean
---@field blocks? boolean whether tiles may be drawn taller than a line
---@field lines table<string, string> pieces of a path, by the sides that they join
---@field wall string
---@field empty string
---@field stars string[] earned and not
---@field signs lianlian.Signs
---@field styles table<string, string>

---@class lianlian.Signs
---@field arrows string[] of belts and gravity: the nine headings, in reading order
---@field feeds string[] of queues, likewise
---@field reaches table<string, string> of powers
---@field breaks string before the reach of a power that breaks stones
---@field opens string
---@field seconds string
---@field back string fills a tile that is face down
---@field layers string the edges of a pile
---@field spark string fills the cells that a power reaches

local themes = {}

local ASCII = { lr = "-", ud = "|", dr = "+", dl = "+", ur = "+", ul = "+" }
local HEAVY = { lr = "━", ud = "┃", dr = "┏", dl = "┓", ur = "┗", ul = "┛" }

---@type lianlian.Signs
local ASCII_SIGNS = {
  arrows = { "\\", "^", "/", "<", "", ">", "/", "v", "\\" },
  feeds = { ":", ":", ":", ":", "", ":", ":", ":", ":" },
  reaches = { row = "-", column = "|", cross = "-|", around = "%", all = "" },
  breaks = "@",
  opens = "=",
  seconds = "$",
  back = "~",
  layers = "=",
  spark = "%",
}

---@type lianlian.Signs
local UNICODE_SIGNS = {
  arrows = { "↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘" },
  feeds = { "◤", "▲", "◥", "◄", "", "►", "◣", "▼", "◢" },
  reaches = { row = "↔", column = "↕", cross = "┼", around = "☼", all = "" },
  breaks = "@",
  opens = "⌐",
  seconds = "◷",
  back = "░",
  layers = "═",
  spark = "░",
}

local MONOCHROME = { path = "1", title = "1", key = "1", good = "1", bad = "1", chosen = "7", selected = "1;7" }
local COLOURED = {
  path = "1;38;5;214",
  title = "1",
  key = "1;38;5;38",
  dim = "38;5;244",
  good = "1;38;5;35",
  bad = "1;38;5;203",
  star = "1;38;5;214",
  chosen = "1;38;5;231;48;5;25",
  empty = "38;5;240",
  wall = "38;5;240",
}

---A tile's face and the shade under it, in the 256-colour palette. Neighbours in the list are far apart in hue.
themes.TILES = {
  { 217, 131 },
  { 157, 71 },
  { 153, 67 },
  { 229, 143 },
  { 183, 97 },
  { 215, 130 },
  { 86, 30 },
  { 218, 132 },
  { 149, 64 },
  { 111, 25 },
  { 221, 136 },
  { 254, 245 },
  { 210, 124 },
}

---The face, the shade and the lettering of tiles that are marked or covered.
themes.MARKED = {
  selected = { 27, 19, 231 },
  hinted = { 163, 90, 231 },
  matched = { 214, 166, 16 },
  missed = { 160, 88, 231 },
  ice = { 24, 117, 159 },
  stone = { 243, 238, 236 },
  hidden = { 60, 54, 147 },
  blasted = { 202, 130, 231 },
  passing = { 250, 244, 16 },
}

---The face of a locked tile, and the shade of each lock.
themes.LOCKED = { face = 237, 58, 91, 124, 29 }

---The shade under so many coats of ice.
themes.THICK_ICE = { 38, 32, 26, 19 }

---The ground and the lettering of the line under a cell.
themes.STRIPS = { belt = { 236, 86 }, pile = { 94, 230 }, queue = { 25, 231 } }

---The same, without colour.
themes.BRACKETS = { selected = "()", hinted = "<>", matched = "[]", missed = "!!", blasted = "%%", ice = "* " }

---@type lianlian.Theme
themes.PLAIN = { lines = ASCII, wall = "#", empty = ".", stars = { "*", "-" }, signs = ASCII_SIGNS, styles = {} }

---@return boolean
local function is_unicode()
  for _, name in ipairs { "LC_ALL", "LC_CTYPE", "LANG" } do
    local value = os.getenv(name) or ""
    if value ~= "" then return value:lower():find "utf%-?8" ~= nil end
  end
  return false
end

---@param colour boolean
---@return lianlian.Theme
function themes.for_terminal(colour)
  local unicode = is_unicode()
  return {
    colour = colour,
    blocks = colour and unicode,
    lines = unicode and HEAVY or ASCII,
    wall = unicode and "▒" or "#",
    empty = unicode and "·" or ".",
    stars = unicode and { "★", "☆" } or themes.PLAIN.stars,
    signs = unicode and UNICODE_SIGNS or ASCII_SIGNS,
    styles = colour and COLOURED or MONOCHROME,
  }
end

return themes
