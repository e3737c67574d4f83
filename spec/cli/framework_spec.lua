local command = require "spec.support.command"
local files = require "lianlian.tools.files"
local ll = require "lianlian"

local ENDLESS_QUERIES = "(echo 1 2 1 1 2000000000; yes 1 1 1 2) 2>/dev/null"

describe("the command #cli", function()
  it("prints its version", function() assert.equal("lianlian " .. ll.version .. "\n", command.run("--version").out) end)

  it("has help", function()
    assert.matches("\n   judge ", command.run("--help").out)
    for _, arguments in ipairs { "judge --help", "help judge" } do
      local result = command.run(arguments)
      assert.equal(0, result.status)
      assert.matches("^Usage: lianlian judge", result.out)
    end
  end)

  it("ends bad usage with status 2 and advice", function()
    for arguments, advice in pairs {
      [""] = "no command given",
      ["slove"] = 'did you mean "solve"',
      ["judge --turns -1"] = "%-%-turns: expected a whole number",
      ["judge --border opne"] = '%-%-border: unknown "opne" %(did you mean "open"',
      ["judge --pth"] = "unknown option",
      ["deal classic/6x6 --seed 9007199254740992"] = "%-%-seed: expected a whole number from 0 to 9007199254740991",
      ["deal classic/6x6 --set gravity"] = "%-%-set: expected KEY=VALUE",
    } do
      local result = command.run(arguments)
      assert.same({ 2, "" }, { result.status, result.out })
      assert.matches(advice, result.err)
    end
  end)

  it("runs from another folder through a chain of links", function()
    command.in_folder(function(folder)
      local line = 'ln -s "$PWD/scripts/lianlian" %s/a && cd %s && ln -s a "b c" && %s "./b c" solve'
      assert.equal("solvable\n1 1 1 2\n", command.shell(line:format(folder, folder, command.LUA), "AA").out)
    end)
  end)

  it("says what to do when the core is not built", function()
    local result = command.shell("export BUILD=nowhere LUA_CPATH=none; lianlian solve", "AA")
    assert.equal(2, result.status)
    assert.matches("lianlian.core is not built.*make", result.err)
  end)

  it("names a missing library", function()
    local result = command.shell "export LUA_PATH=none; lianlian judge --path"
    assert.equal(2, result.status)
    assert.matches("apt install lua%-argparse", result.err)
  end)

  it("reports a full disk", function()
    if not files.exists "/dev/full" then return pending "there is no /dev/full" end
    for _, line in ipairs { "lianlian --help", "lianlian deal -h", ENDLESS_QUERIES .. " | lianlian judge" } do
      local err = "lianlian: cannot write the output: No space left on device\n"
      assert.same({ out = "", err = err, status = 2 }, command.shell(line .. " >/dev/full"))
    end
  end)

  it("stops quietly at a closed pipe, even where the signal is ignored", function()
    local result = command.shell("trap '' PIPE; " .. ENDLESS_QUERIES .. " | (lianlian judge; echo $? >&2) | head -1")
    assert.same({ "YES\n", "141\n" }, { result.out, result.err })
  end)

  it("stops quietly at Ctrl-C", function()
    command.in_folder(function(folder)
      local line = "mkfifo F; %s | %s judge >F & { read first; kill -INT $!; cat >/dev/null; } <F; wait $!"
      line = line:gsub("%f[%w]F%f[%W]", folder .. "/pipe"):format(ENDLESS_QUERIES, command.LIANLIAN)
      assert.same({ out = "", err = "", status = 130 }, command.shell(line))
    end)
  end)

  it(
    "keeps control characters in its messages from the terminal",
    function() assert.matches('got "%?%[2J"', command.run("judge", "\27[2J").err) end
  )
end)
