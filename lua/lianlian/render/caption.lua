-- A board's size and rules in a few words, such as "18×8 · gravity down".
local mechanics = require "lianlian.render.mechanics"
local number = require "lianlian.text.number"

---@param rules lianlian.Rules
---@return string|false
local function gravity(rules)
  local value = rules.gravity
  if type(value) == "table" then return #value == 1 and "gravity " .. value[1].to or "split gravity" end
  return value ~= "none" and "gravity " .. value
end

---@param turns number
---@return string|false
local function turn_limit(turns)
  if turns == math.huge then return "any turns" end
  return turns ~= 2 and number.format(turns) .. (turns == 1 and " turn" or " turns")
end

---@param board lianlian.Board
---@param more? string a last part
---@return string
local function caption(board, more)
  local rules, rows, cols = board:rules(), board:size()
  local survey = mechanics.survey(board)
  local parts = { ("%d×%d"):format(cols, rows) }
  for _, part in ipairs {
    gravity(rules),
    rules.border == "closed" and "closed",
    rules.slides == true and "slides" or turn_limit(rules.turns),
    rules.neighbours == false and "no neighbours",
    rules.classes ~= nil and "classes",
    rules.pairs ~= nil and "pairs",
    survey.coats > 1 and "thick ice",
    next(survey.locks) ~= nil and "locks",
    survey.hidden ~= nil and "face down",
    survey.pile ~= nil and "piles",
    survey.queue ~= nil and "queues",
    rules.powers ~= nil and "powers",
    rules.belts ~= nil and "belts",
    more or false,
  } do
    parts[#parts + 1] = part or nil
  end
  return table.concat(parts, " · ")
end

return caption
