-- A batch's folder. rows/ has a file for each point, written in deal order, and everything else is made from those.
-- What counts as done is the run of whole, expected lines at the start of a file. New rows go straight after it,
-- over whatever a kill or a full disk left there.
local csv = require "lianlian.tools.csv"
local files = require "lianlian.tools.files"
local manifests = require "lianlian.tools.batch.manifest"
local libraries = require "lianlian.check.libraries"
local plain = require "lianlian.data.plain"
local refusal = require "lianlian.check.refusal"
local sweep = require "lianlian.tools.batch.sweep"

local store = {}

local OUTPUTS = { "results.csv", "summary.csv", "timings.csv", "report.html", "rows", "plots" }

---@param folder string
---@param point lianlian.Point
---@return string
function store.path(folder, point) return ("%s/rows/%s.csv"):format(folder, sweep.id(point)) end

---Splits a line whose measures need CSV's quotes.
---@param line string
---@param at integer
---@param count integer
---@return string[]?
local function split_quoted(line, at, count)
  local fields = line:find('"', at, true) and not line:find "%c" and csv.record(line, at)
  return fields and #fields == count and fields or nil
end

---Reads the rows that are done, up to the shard's share. A row is its line and its deal, seed and measures.
---@param folder string
---@param manifest lianlian.Manifest
---@param point lianlian.Point
---@return fun(): string?, string[]? next_row closes the file after the last
function store.reader(folder, manifest, point)
  local file, prefix, nth = io.open(store.path(folder, point), "rb"), sweep.prefix(point.values), 0
  local left, share = file and file:seek "end" or 0, manifests.share(manifest)
  local pattern = "^(%d+),(%d+)" .. (',([^,"%c]+)'):rep(#manifest.measures) .. "$"
  if file then file:seek "set" end
  return function()
    local line = file and nth < share and file:read "*l"
    nth, left = nth + 1, left - #(line or "") - 1
    if line and left >= 0 and line:sub(1, #prefix) == prefix then
      local fields = { line:match(pattern, #prefix + 1) }
      fields = fields[1] and fields or split_quoted(line, #prefix + 1, #manifest.measures + 2) or fields
      if tonumber(fields[1] or "") == manifests.deal(manifest, nth) then return line, fields end
    end
    if file then file:close() end
    file = nil
    return nil
  end
end

---How much of a point is done.
---@param folder string
---@param manifest lianlian.Manifest
---@param point lianlian.Point
---@return integer rows
---@return integer bytes
function store.done(folder, manifest, point)
  local count, bytes = 0, 0
  for line in store.reader(folder, manifest, point) do
    count, bytes = count + 1, bytes + #line + 1
  end
  return count, bytes
end

---@param path string
---@param offset integer
---@param lines string
function store.append(path, offset, lines)
  local file = refusal.check(io.open(path, offset == 0 and "wb" or "r+b"))
  file:seek("set", offset)
  local written, message = file:write(lines)
  local closed, close_message = file:close()
  if not (written and closed) then refusal.raise("%s: %s", path, tostring(message or close_message)) end
end

---Writes a file of any length, a line at a time. It takes the place of the old one only when it is whole.
---@param path string
---@param produce fun(emit: fun(line: string))
function store.stream(path, produce)
  path = files.real_path(path)
  local temporary = path .. ".tmp"
  local file = refusal.check(io.open(temporary, "wb"))
  local function check(done, message)
    if not done then refusal.raise("%s: %s", path, tostring(message)) end
  end
  local ran, problem = pcall(produce, function(line) check(file:write(line, "\n")) end)
  local closed, message = file:close()
  if not (ran and closed) then os.remove(temporary) end
  if not ran then error(problem, 0) end
  check(closed, message)
  check(files.replace(temporary, path))
end

---Keeps other runs out until the file is closed or the process ends, however it ends.
---@param folder string
---@return file*
local function lock(folder)
  local lfs, file = libraries.need "lfs", refusal.check(io.open(folder .. "/.lock", "ab"))
  local _, reason = lfs.lock(file, "w")
  -- Any other failure is a file system without locks.
  if tostring(reason):find "temporarily unavailable" or tostring(reason):find "denied" then
    file:close()
    refusal.raise("%s: another run is writing here; give each run and each shard a folder of its own", folder)
  end
  return file
end

---@param folder string
---@return boolean
local function has_rows(folder) return (files.list(folder .. "/rows") or {})[1] ~= nil end

---@param folder string
---@param manifest lianlian.Manifest
---@return lianlian.Manifest? old if the folder has rows
local function check_owner(folder, manifest)
  local old = manifests.read(folder)
  for _, name in ipairs(old and {} or OUTPUTS) do
    if files.exists(folder .. "/" .. name) then
      refusal.raise("%s: it has %s but no manifest; use another folder", folder, name)
    end
  end
  if not old or not (has_rows(folder) or files.exists(folder .. "/results.csv")) then return nil end
  -- The rows of an older solver are measured again, and may well be the same.
  local solver_version = math.max(old.solver_version, manifest.solver_version)
  local difference = manifests.difference(plain.merge(old, { solver_version = solver_version }), manifest)
  if difference then refusal.raise("%s: it holds another experiment (%s); use another folder", folder, difference) end
  if old.shard[1] ~= manifest.shard[1] or old.shard[2] ~= manifest.shard[2] then
    refusal.raise("%s: it holds shard %d/%d; give each shard a folder of its own", folder, old.shard[1], old.shard[2])
  end
  return old
end

---Does some work in a folder that is new or holds the same experiment. Any other is refused untouched.
---@generic T
---@param folder string
---@param manifest lianlian.Manifest
---@param work fun(): T
---@param vet? fun(old: lianlian.Manifest) may refuse the rows that are there, before anything is written
---@return T
function store.within(folder, manifest, work, vet)
  check_owner(folder, manifest)
  refusal.check(files.make_folder(folder))
  local held = lock(folder)
  local ran, result = pcall(function()
    local old = check_owner(folder, manifest) -- another run may have come and gone meanwhile
    if old and vet then vet(old) end
    manifests.write(folder, manifest)
    refusal.check(files.make_folder(folder .. "/rows"))
    return work()
  end)
  held:close()
  if not ran then error(result, 0) end
  return result
end

return store
