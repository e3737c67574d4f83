-- `ll.share`: codes by which two players get the same deal.
local arguments = require "lianlian.util.arguments"
local codes = require "lianlian.game.codes"
local object = require "lianlian.level.object"

---@class lianlian.share
local share = {}

---@param level lianlian.Level
---@param seed integer
---@return string? code
---@return string? message why the seed has no deal
function share.encode(level, seed)
  arguments.check("level", level, object.LEVEL)
  arguments.check("seed", seed, arguments.SEED)
  local board, message = level:deal(seed)
  if not board then return nil, tostring(message) end
  return codes.write(level, seed, board)
end

---The level and the seed that a code names.
---@param code string
---@param candidates lianlian.Level|lianlian.Level[] the levels that it may be for
---@return lianlian.Level? level
---@return integer|string seed or a message
function share.decode(code, candidates)
  arguments.check("code", code, "string")
  arguments.check("levels", candidates, "table")
  local levels = object.is_level(candidates) and { candidates } or candidates
  for i, level in ipairs(levels) do
    arguments.check(("levels[%d]"):format(i), level, object.LEVEL)
  end
  local read, message = codes.read(code)
  if not read then return nil, tostring(message) end
  for _, level in ipairs(levels) do
    if codes.opens(read, level) then return level, read.seed end
  end
  return nil, "the share code is for another level, or the level's play has changed since"
end

return share
