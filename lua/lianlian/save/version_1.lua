-- Saves of version 1, opened as they were played: there, generator 1 dealt every level, and a shuffle thawed no ice
-- and minded only the bare board.
-- Such a game goes on under today's rules, and its later saves say where the old part of its log ends.
local Turn = require "lianlian.game.turn"
local log = require "lianlian.game.log"

local version_1 = {}

---@class lianlian.Inherited
---@field entries integer how many were logged under version 1
---@field at integer the game time that it had reached
---@field replaying? boolean the game is in that part

---@param record lianlian.Save
---@return lianlian.Inherited?
function version_1.of(record)
  local entries, stated = record.entries, record.inherited
  if record.version > 1 then return stated and { entries = stated[1], at = stated[2], replaying = true } end
  return { entries = math.huge, at = entries[1] and entries[#entries].at or 0, replaying = true }
end

---@param record lianlian.Save
---@return integer?
function version_1.generator(record) return record.version == 1 and 1 or record.generator end

---Ends the old part, if the game has come to its last entry and `at` is not before its end.
---@param game lianlian.Game
---@param at number the time of the next entry
local function leave(game, at)
  local old = game._inherited
  if not (old and old.replaying) or #game._entries < old.entries then return end
  if game._present.elapsed < old.at then Turn.run(game, log.apply, { at = math.min(old.at, at), action = "wait" }) end
  old.replaying = nil
end

---`game:apply`, for the entries of a save. No shuffle waits for `game:think`.
---@param game lianlian.Game
---@param entry any
---@return table[]? events
---@return string? reason
function version_1.apply(game, entry)
  if game._inherited then leave(game, entry.at) end
  return Turn.run(game, log.apply, entry)
end

---Follows the last entry of a save.
---@param game lianlian.Game
function version_1.finish(game)
  local old = game._inherited
  if not old then return end
  old.entries, old.replaying = math.min(old.entries, #game._entries), nil
end

return version_1
