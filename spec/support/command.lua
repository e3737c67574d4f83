-- Runs scripts/lianlian as a person would, and gives specs scratch files. Tag specs that start it #cli.
local compat = require "lianlian.compat"
local files = require "lianlian.tools.files"
local text = require "lianlian.text"

local command = {}

command.LUA = os.getenv "LUA" or "lua5.4"
command.LIANLIAN = command.LUA .. " scripts/lianlian"

-- Calls `use` with the path of an empty folder, which is removed afterwards.
function command.in_folder(use)
  local folder = os.tmpname()
  assert(os.remove(folder) and files.make_folder(folder))
  local passed, result = pcall(use, folder)
  compat.execute("rm -rf " .. text.shell_quote(folder))
  if not passed then error(result, 0) end
  return result
end

-- Runs a line of shell, in which `lianlian` is the command under test, and returns { out, err, status }.
-- An error that the command did not expect fails the spec.
function command.shell(line, input)
  local result = command.in_folder(function(folder)
    assert(files.write(folder .. "/in", input or ""))
    local script = 'lianlian() { %s "$@"; }; d=%s; (%s\n) <"$d/in" >"$d/out" 2>"$d/err"; echo $? >"$d/status"'
    compat.execute(script:format(command.LIANLIAN, text.shell_quote(folder), line))
    local function read(name) return assert(files.read(folder .. "/" .. name)) end
    local err = read("err"):gsub("lianlian: still [^\n]* %(%d+ s%)\n", "") -- progress depends on the machine's speed
    return { out = read "out", err = err, status = tonumber(read "status") }
  end)
  assert(not result.err:find "traceback" and not result.err:find "LIANLIAN_DEBUG", result.err)
  return result
end

function command.run(arguments, input) return command.shell("lianlian " .. arguments, input) end

return command
