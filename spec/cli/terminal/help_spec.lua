local command = require "spec.support.command"
local files = require "lianlian.tools.files"
local help = require "lianlian.tools.terminal.help"
local ll = require "lianlian"

local function share_command(level)
  local lines = help.lines(ll.game(level, { seed = 5 }))
  return lines[#lines]:match "^Share: (.*)"
end

describe("the help page", function()
  it("says how many turns a path may have", function()
    for turns, wanted in pairs { [0] = "a straight line", "one turn", "at most 2 turns", [math.huge] = "any path" } do
      assert.matches(wanted, help.lines(ll.game(ll.level.new { layout = "AA", rules = { turns = turns } }))[1])
    end
  end)

  it(
    "shares a shipped level by its code alone",
    function() assert.matches("^lianlian play %-%-code [%w-]+$", share_command(ll.level.load "campaign:2")) end
  )

  it("gives a command that deals a changed level again #cli", function()
    local level = ll.level.load("classic/6x6"):with { ["rules.gravity"] = "down", tiles = { kinds = 3 } }
    local played = command.run [[play classic/6x6 --seed 5 --set rules.gravity=down --set 'tiles={"kinds":3}']]
    assert.same({ out = played.out, err = "", status = 0 }, command.shell(share_command(level)))
  end)

  it("names a level's file, without its folder", function()
    command.in_folder(function(folder)
      assert(files.write(folder .. "/my pack.lua", 'return { { layout = "??" }, { layout = "????" } }'))
      assert.matches(" %-%-code [%w-]+ 'my pack.lua:2'$", share_command(ll.level.load(folder .. "/my pack.lua:2")))
    end)
  end)
end)
