-- The table that `lianlian check` prints. Widths are fixed, so that each row can appear as soon as it is known.
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local text = require "lianlian.text"

local columns = {}

---@class lianlian.CheckColumn
---@field title string
---@field width integer
---@field cell fun(report: lianlian.Inspection): string|false|nil

local NAME_WIDTH, MOST_REASONS = 22, 4

---@param share number
---@return string
local function percent(share) return number.fixed(100 * share, 0) .. "%" end

---@param title string
---@param fact string
---@param decimals? integer a percentage without it
---@return lianlian.CheckColumn
local function graded(title, fact, decimals)
  local function cell(report)
    local value = report.grade and report.grade[fact]
    return value and (decimals and number.fixed(value, decimals) or percent(value))
  end
  return { title = title, width = math.max(#title, 4), cell = cell }
end

---@param play lianlian.Pace
---@return string?
local function stars(play) return play.most_stars > 0 and table.concat(play.stars, "/", 0, play.most_stars) or nil end

---@param share number above 0
---@return string
local function share_of_losses(share) return share < 0.005 and "<1%" or percent(share) end

---The commonest first.
---@param by_reason table<string, number>
---@param write fun(amount: number): string
---@return string?
local function losses(by_reason, write)
  local parts = plain.keys(by_reason)
  table.sort(
    parts,
    function(a, b) return by_reason[a] > by_reason[b] or by_reason[a] == by_reason[b] and plain.bytes_before(a, b) end
  )
  for i, reason in ipairs(parts) do
    parts[i] = text.truncate(text.printable(reason), NAME_WIDTH) .. " " .. write(by_reason[reason])
  end
  return parts[1] and table.concat(parts, ", ", 1, math.min(#parts, MOST_REASONS))
end

---@type lianlian.CheckColumn[]
local DEALS = {
  { title = "size", width = 5, cell = function(report) return report.rows and report.cols .. "x" .. report.rows end },
  { title = "tiles", width = 5, cell = function(report) return report.tiles and number.format(report.tiles) end },
  graded("kinds", "kinds", 0),
  { title = "solved", width = 6, cell = function(report) return report.verdicts.solvable .. "/" .. report.deals end },
  graded("random", "win_rate"),
  graded("near", "near_win_rate"),
  graded("moves", "offered", 1),
  graded("scarce", "scarcity", 1),
  graded("pace", "pace", 1),
  graded("grade", "difficulty", 0),
  { title = "ms", width = 6, cell = function(report) return number.fixed(report.milliseconds, 2) end },
  {
    title = "random loses by",
    width = 19,
    cell = function(report) return report.grade and losses(report.grade.lost_by, share_of_losses) end,
  },
}

---@type lianlian.CheckColumn[]
local GAMES = {
  {
    title = "won",
    width = 5,
    cell = function(report) return report.play and report.play.wins .. "/" .. report.play.games end,
  },
  {
    title = "score",
    width = 6,
    cell = function(report) return report.play and number.fixed(report.play.mean_score, 0) end,
  },
  { title = "stars 0/1/..", width = 12, cell = function(report) return report.play and stars(report.play) end },
  {
    title = "lost by",
    width = 7,
    cell = function(report) return report.play and losses(report.play.losses, number.format) end,
  },
}

---@param name string
---@param with_games boolean
---@param content fun(column: lianlian.CheckColumn): string
---@return string
local function line(name, with_games, content)
  local parts = { text.pad(text.truncate(text.printable(name), NAME_WIDTH), NAME_WIDTH) }
  for _, group in ipairs { DEALS, with_games and GAMES or nil } do
    for _, column in ipairs(group) do
      parts[#parts + 1] = text.pad(content(column), column.width, "right")
    end
  end
  return table.concat(parts, " ")
end

---@param with_games boolean
---@return string
function columns.header(with_games)
  return line("level", with_games, function(column) return column.title end)
end

---@param report lianlian.Inspection
---@param with_games boolean
---@return string
function columns.row(report, with_games)
  local name = report.index and ("%2d %s"):format(report.index, report.name) or report.name
  if report.fault then return text.pad(text.truncate(text.printable(name), NAME_WIDTH), NAME_WIDTH) .. " FAULT" end
  return line(name, with_games, function(column) return column.cell(report) or "-" end)
end

columns.LEGEND = [[
random, near: games that each bot wins. moves: legal moves on offer. scarce: tiles for each of them.
pace: seconds a move that the clock allows. grade: 0 to 100, from all these. They measure bots, not people.]]

return columns
