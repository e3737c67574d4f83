-- Knowing a pack's levels again after it was edited: reordered, grown, retitled, or with a level renamed or retuned.
local fingerprint = require "lianlian.data.fingerprint"
local literal = require "lianlian.data.literal"
local plan = require "lianlian.level.plan"

local identity = {}

---What a level is known by.
---@class lianlian.Marks
---@field id? string stays with the level from when it was first seen
---@field name? string its own, or its file's; not one made from its place in a pack
---@field play? string its fingerprint
---@field deal? string the same without the flow, for a level with no name
---@field title? string how progress of version 1 knew it: by any name, and a count for a repeated one
---@field place? integer for a level with no name

-- The marks that must agree, from the surest sign to the least sure.
local SIGNS = { { "name", "play" }, { "name" }, { "play" }, { "deal" }, { "title" }, { "place" } }

---@param level lianlian.Level
---@return lianlian.Marks
function identity.of(level)
  local is_named = level._definition.name or level.source and not level.index
  local essence = plan.essence(level._plan)
  local play = fingerprint.of(essence)
  if is_named then return { name = level.name, play = play } end
  essence.flow = nil
  return { play = play, deal = (fingerprint.of(essence)) }
end

---@param levels lianlian.Level[]
---@return lianlian.Marks[]
function identity.of_pack(levels)
  local list, seen = {}, {}
  for i, level in ipairs(levels) do
    local marks, name = identity.of(level), level.name
    seen[name] = (seen[name] or 0) + 1
    marks.title = literal.write(seen[name] == 1 and name or { name, seen[name] })
    list[i], marks.place = marks, not marks.name and level.index or nil
  end
  return list
end

---@param marks lianlian.Marks
---@param sign string[]
---@param twins table<lianlian.Marks, boolean>
---@return string?
local function key_of(marks, sign, twins)
  if sign[1] == "play" and twins[marks] then return nil end
  local first, second = marks[sign[1]], marks[sign[2] or sign[1]]
  return first and second and second .. " " .. first
end

---The levels that only their names tell apart. Play alone is no sign of one of them.
---@param found table<lianlian.Marks, boolean>
---@param list lianlian.Marks[]
local function add_twins(found, list)
  local counts = {}
  for _, marks in ipairs(list) do
    counts[marks.play or ""] = (counts[marks.play or ""] or 0) + 1
  end
  for _, marks in ipairs(list) do
    found[marks] = marks.name ~= nil and counts[marks.play or ""] > 1
  end
end

---Pairs levels with the stored marks that are theirs, each at most once. Equal ones pair up in order.
---@generic T
---@param levels lianlian.Marks[]
---@param stored T[]
---@return table<integer, T> by the level's place
function identity.match(levels, stored)
  local found, taken, twins = {}, {}, {}
  add_twins(twins, levels)
  add_twins(twins, stored)
  for _, sign in ipairs(SIGNS) do
    local waiting = {}
    for i = #stored, 1, -1 do
      local key = not taken[stored[i]] and key_of(stored[i], sign, twins)
      if key then
        waiting[key] = waiting[key] or {}
        table.insert(waiting[key], stored[i])
      end
    end
    for i, marks in ipairs(levels) do
      local match = not found[i] and table.remove(waiting[key_of(marks, sign, twins) or ""] or {})
      if match then
        found[i], taken[match] = match, true
      end
    end
  end
  return found
end

---An id that is not among those taken, which it joins. The same level gets the same one where it can.
---@param marks lianlian.Marks
---@param taken table<string, integer>
---@return string
function identity.new_id(marks, taken)
  local first = fingerprint.digest(marks.name or marks.play --[[@as string]])
  local id = first
  while taken[id] do
    taken[first] = taken[first] + 1
    id = first .. "-" .. taken[first]
  end
  taken[id] = 1
  return id
end

return identity
