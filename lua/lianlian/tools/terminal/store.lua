-- Where `lianlian play` keeps progress for each pack, a save for each level, and which level was played last.
-- A pack goes by its real path or its shipped name, however that was spelt, and a level by its id in the progress.
local digest = require("lianlian.data.fingerprint").digest
local envelope = require "lianlian.save.envelope"
local files = require "lianlian.tools.files"
local finder = require "lianlian.level.finder"
local first_store = require "lianlian.tools.terminal.first_store"
local ll = require "lianlian"
local levels = require("lianlian").level
local literal = require "lianlian.data.literal"
local loader = require "lianlian.level.loader"
local progress = require "lianlian.save.progress"
local refusal = require "lianlian.check.refusal"

local store = {}

---The standard says to ignore a relative XDG_STATE_HOME.
---@return string? folder nil if there is no home folder
local function folder()
  local state, home = os.getenv "XDG_STATE_HOME" or "", os.getenv "HOME" or ""
  local base = state:find "^/" and state or home ~= "" and home .. "/.local/state"
  return base and base .. "/lianlian" or nil
end

---@param name string
---@return string?
local function path_of(name) return folder() and folder() .. "/" .. name end

---@param path? string
---@param text? string
---@return true? done
---@return string? message
function store.write(path, text)
  if not path then return nil, "neither XDG_STATE_HOME nor HOME is set" end
  if not text then return nil, "the game is too large to save" end
  local done, message = files.write(path, text)
  if done or files.exists((files.split(path))) or not files.make_folder((files.split(path))) then
    return done, message
  end
  return files.write(path, text)
end

---@param path string
---@param level lianlian.Level
---@param sliced? boolean
---@return lianlian.Game? game
---@return string? message
function store.load(path, level, sliced)
  local text, message = files.read(path, envelope.MOST_BYTES)
  if not text then return nil, message end
  local game, problem = ll.restore(text, level, { sliced = sliced })
  return game, problem and path .. ": " .. problem
end

local addresses = setmetatable({}, { __mode = "k" })

---@param pack lianlian.Pack
---@return string
local function address_of(pack)
  if addresses[pack] then return addresses[pack] end
  local source = pack.source or pack.name
  local found, path, _, is_shipped = refusal.catch(finder.find, source ~= "-" and source or "")
  addresses[pack] = is_shipped and source:gsub("%.lua$", "") or found and files.real_path(path) or source
  return addresses[pack]
end

---An address that is the same from any folder.
---@param seat lianlian.Seat one in a pack
---@return string
function store.level_address(seat)
  local index = seat.level.index
  return address_of(seat.pack) .. (index and ":" .. index or "")
end

---@param address string
---@return string?
local function progress_path(address) return path_of(digest("pack " .. address) .. ".progress") end

---@param pack lianlian.Pack
---@return lianlian.Progress? progress
---@return string? message
function store.progress(pack)
  local address = address_of(pack)
  local path = progress_path(address)
  if not path then return progress.new(pack) end
  local text, message = files.read(path, envelope.MOST_BYTES)
  if not text and files.exists(path) then return nil, message end
  local record, problem = progress.new(pack, text)
  if not record then return nil, path .. ": " .. problem end
  first_store.carry_progress(record, path, pack.source or pack.name, address)
  return record
end

---Progress that cannot be read is left as it is, for the player to rescue or remove.
---@param pack lianlian.Pack
---@param index integer
---@param game lianlian.Game
---@return true? done
---@return string? message
function store.record(pack, index, game)
  local record, message = store.progress(pack)
  if not record then return nil, message end
  record:record(index, game)
  return store.write(progress_path(address_of(pack)), record:save())
end

---@param seat lianlian.Seat
---@return string
local function id_of(seat)
  local record = seat.pack and (store.progress(seat.pack) or progress.new(seat.pack))
  if record then
    return record._records[seat.index].id --[[@as string]]
  end
  return tostring(literal.write { seat.level.name, seat.level:fingerprint() })
end

---Where a level's game is saved.
---@param seat lianlian.Seat
---@return string?
function store.save_path(seat)
  if seat.save or seat.stored then return seat.save or seat.stored end
  local address = seat.pack and address_of(seat.pack) or ""
  seat.stored = path_of(digest(address .. "\n" .. id_of(seat)) .. ".save")
  if seat.stored then first_store.carry_save(seat.level, seat.stored) end
  return seat.stored
end

---Notes the level as the last one played. Its pack's progress is written too, which holds its id.
---@param seat lianlian.Seat
---@param game lianlian.Game
function store.set_last(seat, game)
  if not seat.pack then return end
  store.record(seat.pack, seat.index, game)
  store.write(path_of "last", store.level_address(seat) .. "\n" .. id_of(seat))
end

---The address of the level that was played last, wherever in its pack that is now.
---@return string?
function store.last()
  local path = path_of "last"
  local address, id = (path and files.read(path, 8192) or ""):match "^([^\n]+)\n?(.*)$"
  local name, digits = loader.split(address or "")
  local pack = digits and levels.load_pack(name)
  local record = pack and store.progress(pack)
  for index, level in ipairs(record and record._records or {}) do
    if level.id == id then return name .. ":" .. index end
  end
  return address
end

return store
