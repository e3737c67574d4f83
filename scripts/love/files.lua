-- Saves and progress in LÖVE's save folder, with no moment at which a crash loses one.
-- LÖVE cannot rename, and `os.rename` cannot take every user's name on Windows. So a text goes to a spare file first,
-- and one of the two is always whole.

local files = {}

local fs, SPARE = love.filesystem, ".new"

---The spare file's text, unless its last line, the checksum, is missing.
---@param name string
---@return string?
local function whole_spare(name)
  local text = fs.read(name .. SPARE)
  return text and text:find("\nend " .. ("%x"):rep(16) .. "\n$") and text or nil
end

---@param name string
---@return string?
function files.read(name) return whole_spare(name) or (fs.read(name)) end

---@param name string
---@param text string from `game:save` or `progress:save`, perhaps after lines of your own
---@return boolean done
function files.write(name, text)
  -- After a crash the spare may be the only whole copy.
  local last = whole_spare(name)
  if last and not fs.write(name, last) then return false end
  return fs.write(name .. SPARE, text) and fs.write(name, text) and fs.remove(name .. SPARE)
end

---@param name string
function files.remove(name)
  fs.remove(name)
  fs.remove(name .. SPARE)
end

return files
