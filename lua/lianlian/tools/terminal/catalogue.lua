-- Finding the levels that a player means: by address, by share code, or all that ship.
local levels = require("lianlian").level
local share = require "lianlian.save.share"

local catalogue = {}

---Every shipped pack that loads. The classics come first, from the smallest.
---@return lianlian.Pack[]
function catalogue.shipped()
  local packs, ranks = {}, {}
  for i, name in ipairs(levels.shipped()) do
    local pack, cols, rows = levels.load_pack(name), name:match "^classic/(%d+)x(%d+)"
    if pack then
      packs[#packs + 1], ranks[pack] = pack, (cols and tonumber(cols) * tonumber(rows) or 1e4) * 1e4 + i
    end
  end
  table.sort(packs, function(a, b) return ranks[a] < ranks[b] end)
  return packs
end

---A level with its place in its pack, so that a win counts towards progress. One changed by `--set` has none.
---@param level lianlian.Level
---@param save? string
---@return lianlian.Seat
function catalogue.seat(level, save)
  local source = not next(level.overrides) and level.source ~= "-" and level.source
  local pack = source and levels.load_pack(source:match "^(.+):%d+$" or source) or nil
  return { level = level, pack = pack, index = pack and (level.index or 1), save = save }
end

---@param code string
---@param packs lianlian.Pack[]
---@return lianlian.Level? level
---@return integer|string seed or a message
function catalogue.decode(code, packs)
  local all = {}
  for _, pack in ipairs(packs) do
    for _, level in ipairs(pack.levels) do
      all[#all + 1] = level
    end
  end
  return share.decode(code, all)
end

---The level that a save names. A save may come from a stranger, so it can name only a shipped one.
---@param header { shipped?: string }
---@return string? address
function catalogue.named_by(header)
  local address = header.shipped or ""
  for _, name in ipairs(levels.shipped()) do
    if name == (address:match "^(.+):%d+$" or address) then return address end
  end
  return nil
end

return catalogue
