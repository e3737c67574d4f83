-- Writing files and listing folders, along with the reading that games have too.
local compat = require "lianlian.compat"
local libraries = require "lianlian.check.libraries"
local plain = require "lianlian.data.plain"
local text = require "lianlian.text"

local files = plain.merge((require "lianlian.text.files"))

---@param path string
---@param bytes string
---@return true? done
---@return string? reason without the path
local function write_in_place(path, bytes)
  local file, message = io.open(path, "wb")
  if not file then return nil, tostring(message):sub(#path + 3) end
  local written, write_error = file:write(bytes)
  local closed, close_error = file:close()
  if written and closed then return true end
  return nil, write_error or close_error
end

---Renames a file over another.
---@param from string
---@param to string
---@return true? done
---@return string? reason
function files.replace(from, to)
  local done, reason = os.rename(from, to)
  -- Windows does not rename onto a file that exists.
  if not done and package.config:sub(1, 1) == "\\" and os.remove(to) then
    done, reason = os.rename(from, to)
  end
  return done or nil, reason
end

---@param path string
---@return string
local function as_argument(path) return text.shell_quote(path:find "^%-" and "./" .. path or path) end

---The absolute path with no links in it, even of a file that is yet to be made. The path itself if there is none.
---@param path string
---@return string
function files.real_path(path)
  local pipe = io.popen("readlink -f " .. as_argument(path) .. " 2>/dev/null")
  local real = pipe and pipe:read "*a" or ""
  if pipe then pipe:close() end
  return real:match "^(/.*)\n$" or path
end

---@param path string
---@return boolean
local function is_device(path) return path:find "^/dev/[^/]+$" ~= nil or path:find "^/dev/fd/" ~= nil end

---Writes through a temporary file and a rename, so that a kill or a full disk leaves the old file whole.
---A link stays, and the file that it leads to is replaced.
---@param path string
---@param bytes string
---@return true? done
---@return string? message
function files.write(path, bytes)
  local real = is_device(path) and path or files.real_path(path)
  local target = is_device(real) and real or ("%s.%s.tmp"):format(real, tostring({}):match "%x*$")
  local done, reason = write_in_place(target, bytes)
  if done and target ~= real then
    done, reason = files.replace(target, real)
  end
  if done then return true end
  if target ~= real then os.remove(target) end
  return nil, path .. ": " .. tostring(reason)
end

---@param path string
---@return fun(): string?
---@return any state
local function entries(path)
  local lfs = libraries.find "lfs"
  if lfs then return lfs.dir(path) end
  local pipe = assert(io.popen("ls -A " .. as_argument(path)))
  local listing = pipe:read "*a"
  pipe:close()
  return listing:gmatch "[^\n]+"
end

---The names in a folder, in byte order, without those that start with a dot.
---@param path string
---@return string[]? names
---@return string? message
function files.list(path)
  if not files.is_folder(path) then return nil, path .. ": not a folder that can be read" end
  local names = {}
  for name in entries(path) do
    if name:sub(1, 1) ~= "." then names[#names + 1] = name end
  end
  table.sort(names, plain.bytes_before)
  return names
end

---Makes a folder and its parents, unless it exists.
---@param path string
---@return true? done
---@return string? message
function files.make_folder(path)
  if files.is_folder(path) or compat.execute("mkdir -p " .. as_argument(path) .. " 2>/dev/null") then return true end
  return nil, path .. ": cannot make this folder"
end

return files
