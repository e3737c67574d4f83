-- A worker process. Its first line of input says what to load, and each later line is a chunk to compute.
-- A reply is "KIND BYTES SECONDS", a newline and those bytes. It ends with its input, so it cannot outlive a run.
local experiments = require "lianlian.tools.batch.experiment"
local literal = require "lianlian.data.literal"
local manifests = require "lianlian.tools.batch.manifest"
local number = require "lianlian.text.number"
local plain = require "lianlian.data.plain"
local rows = require "lianlian.tools.batch.rows"

local worker = {}

-- A descriptor of their own, since LUA_INIT or a library may print to standard output.
local REPLIES = 3

---@param kind "ready"|"unready"|"rows"|"failure"
---@param body string
---@param seconds number
local function reply(kind, body, seconds)
  local bytes = ("%s %d %s\n"):format(kind, #body, number.fixed(seconds, 6)) .. body
  while bytes ~= "" do
    local sent, _, cause = require("luv").fs_write(REPLIES, bytes, -1)
    if not sent and cause ~= "EINTR" then os.exit(1) end
    bytes = bytes:sub((sent or 0) + 1)
  end
end

---The first whole reply in some bytes, and the bytes after it.
---@param bytes string
---@return { kind: string, body: string, seconds: number }? reply
---@return string rest
function worker.read_reply(bytes)
  local kind, length, seconds, at = bytes:match "^(%a+) (%d+) ([%d.]+)\n()"
  local after = kind and at + tonumber(length)
  if not after or after - 1 > #bytes then return nil, bytes end
  return { kind = kind, body = bytes:sub(at, after - 1), seconds = number.parse(seconds) }, bytes:sub(after)
end

---@param order { source: string|table, options: table, manifest: lianlian.Manifest }
---@return lianlian.Experiment
local function load(order)
  local experiment = experiments.load(order.source, order.options)
  local changed = manifests.difference(order.manifest, experiment.manifest)
  if changed or not plain.equal(order.manifest.points, experiment.manifest.points) then
    error("the experiment has changed", 0)
  end
  experiment.manifest = order.manifest
  return experiment
end

function worker.serve()
  -- Ctrl-C reaches the whole group, and the parent decides what happens. This handler is never run.
  local uv = require "luv"
  uv.new_signal():start("sigint", function() end)
  local loaded, experiment = pcall(load, literal.read(io.read "*l" or ""))
  reply(loaded and "ready" or "unready", loaded and "" or tostring(experiment), 0)
  for line in io.lines() do
    local started = os.clock()
    local ran, lines, message = pcall(rows.compute, experiment, literal.read(line))
    reply(ran and lines and "rows" or "failure", tostring(lines or message), os.clock() - started)
  end
  os.exit(0)
end

return worker
