-- The levels on offer, and what the player has done with them, kept in LÖVE's save folder.

local files = require "files"
local ll = require "lianlian"

-- The game played last. Those of other levels are set aside in files of their own.
local LAST_GAME = "game.txt"

---@class demo.Shelf
---@field name string
---@field levels lianlian.Level[]
---@field ordered boolean whether a level must be won to open the next
---@field progress lianlian.Progress

local shelves = {}

---@param folder string
---@return table pack of the shipped levels in it, 6x6 before 14x6
local function gather(folder)
  local levels = {}
  for _, name in ipairs(ll.level.shipped()) do
    if name:match "^(.*)/" == folder then levels[#levels + 1] = assert(ll.level.load(name)) end
  end
  local function padded(level)
    return (level.source:gsub("%d+", function(digits) return ("%4s"):format(digits) end))
  end
  table.sort(levels, function(a, b) return padded(a) < padded(b) end)
  return { name = folder, levels = levels }
end

---@param name string
---@param pack table
---@param ordered boolean
---@return demo.Shelf
local function shelf(name, pack, ordered)
  local text = files.read(name .. ".txt")
  local progress = ll.progress.new(pack, text)
  -- The next win would overwrite a file that cannot be read, so it is kept under another name.
  if not progress then love.filesystem.write(name .. ".unreadable", text) end
  progress = progress or assert(ll.progress.new(pack))
  return { name = name, levels = pack.levels, ordered = ordered, progress = progress }
end

-- Levels of your own load from inside the .love with ll.level.load_pack(path, { read = love.filesystem.read }).
---@type demo.Shelf[]
shelves.all = {
  shelf("Campaign", assert(ll.level.load_pack "campaign"), true),
  shelf("Classics", gather "classic", false),
  shelf("Twists", gather "twists", false),
  shelf("Mechanics", gather "mechanics", false),
  shelf("Expedition", assert(ll.level.load_pack "expedition"), true),
}

---@param from demo.Shelf
---@param index integer
---@param game lianlian.Game one that is won
function shelves.record(from, index, game)
  if from.progress:record(index, game) then files.write(from.name .. ".txt", from.progress:save()) end
end

---@return { shelf: demo.Shelf, index: integer, save: string }?
function shelves.last_game()
  local name, index, save = (files.read(LAST_GAME) or ""):match "^(%a+) (%d+)\n(.*)"
  for _, from in ipairs(shelves.all) do
    if from.name == name and from.levels[tonumber(index)] then
      return { shelf = from, index = tonumber(index), save = save }
    end
  end
end

---@param from demo.Shelf
---@param index integer
---@return string
local function aside(from, index) return ("%s %d.save"):format(from.name, index) end

---A level's unfinished game.
---@param from demo.Shelf
---@param index integer
---@return string? save
function shelves.kept_game(from, index)
  local last = shelves.last_game()
  return last and last.shelf == from and last.index == index and last.save or files.read(aside(from, index))
end

---@param from demo.Shelf
---@param index integer
---@param save? string nil when there is nothing to resume
function shelves.keep_game(from, index, save)
  local last = shelves.last_game()
  local is_other = last and (last.shelf ~= from or last.index ~= index)
  if last and is_other and not files.write(aside(last.shelf, last.index), last.save) then return end
  if save and not files.write(LAST_GAME, ("%s %d\n%s"):format(from.name, index, save)) then return end
  files.remove(aside(from, index))
  if not save then files.remove(LAST_GAME) end
end

return shelves
