local command = require "spec.support.command"

describe("a command that lacks a library #cli", function()
  local LAYER = '{"type":"tilelayer","width":1,"height":1,"encoding":"base64","data":"AQAAAA=="}'
  local MAP = '{"type":"map","orientation":"orthogonal","width":1,"height":1,"tilesets":[],"layers":[' .. LAYER .. "]}"

  for _, case in ipairs {
    { "argparse", "lua-argparse", "deal classic/14x6" },
    { "lfs", "lua-filesystem", "check levels/classic" },
    { "luv", "lua-luv", "play classic/14x6 --auto" },
    { "mime", "lua-socket", "import -", MAP },
  } do
    it("says once which package has " .. case[1], function()
      local line = "LUA_INIT='package.preload.%s = error' lianlian %s"
      local result = command.shell(line:format(case[1], case[3]), case[4])
      assert.equal(2, result.status)
      assert.matches("^lianlian: [^\n]*needs the Lua library " .. case[1] .. " [^\n]*\n$", result.err)
      assert.matches("apt install " .. case[2], result.err, 1, true)
    end)
  end
end)
