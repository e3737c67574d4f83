local command = require "spec.support.command"
local files = require "lianlian.tools.files"

describe("lianlian import #cli", function()
  it("prints a level from standard input, with its notes apart", function()
    local result = command.run('import --legend "-1=.,0=?" --legend 1=# --margin 0,0,0,1', "Pond\n-1,0,0\n-1,1,-1\n")
    assert.same({ 0, "return {\n  layout = [[\n    ? ?\n    # .\n  ]],\n}\n" }, { result.status, result.out })
    assert.matches("standard input: line 1 is not a row", result.err)
  end)

  it("turns the manual's sample into a pack that deals", function()
    command.in_folder(function(folder)
      local samples = "docs/samples/"
      local line =
        "lianlian import %sstages.json --legend 0=.,1=?,9=# --margin 1 --map %sstages-mapper.lua --out %s/p.lua"
      local result =
        command.shell(line:format(samples, samples, folder) .. (" && lianlian deal %s/p.lua:2 --seed 1"):format(folder))
      assert.matches("^rows=3 cols=4 .*gravity=down", result.out)
      local manual = assert(files.read "docs/reference/import.md")
      assert.truthy(manual:find(assert(files.read(folder .. "/p.lua")), 1, true))
      assert.truthy(manual:find(assert(files.read(samples .. "stages-mapper.lua")), 1, true))
    end)
  end)

  it("writes JSON to a file that is named so", function()
    command.in_folder(function(folder)
      local line = "lianlian import --out %s/a.json && lianlian deal %s/a.json --seed 1"
      assert.matches("\nA A\n", command.shell(line:format(folder, folder), "A A\n").out)
    end)
  end)

  it("does not write over its mapper", function()
    command.in_folder(function(folder)
      local mapper = folder .. "/m.lua"
      assert(files.write(mapper, "return function() return {} end"))
      assert.matches("would overwrite", command.run(("import --map %s --out %s"):format(mapper, mapper), "A A\n").err)
      assert.equal("return function() return {} end", files.read(mapper))
    end)
  end)

  it("prints nothing and exits 2 for bad input", function()
    for arguments, message in pairs {
      [""] = "legend must say",
      ["--margin 1,2"] = "TOP,RIGHT,BOTTOM,LEFT",
      ["--map spec/import/maps/map-csv.lua"] = "return function",
      ["nowhere.csv"] = "nowhere.csv",
    } do
      local result = command.run("import " .. arguments, "0 1\n1 0\n")
      assert.same({ 2, "" }, { result.status, result.out })
      assert.matches(message, result.err)
    end
  end)

  it("names a missing library", function()
    local result = command.shell "LUA_CPATH=none LUA_CPATH_5_4=none lianlian import spec/import/maps/map-csv.tmx"
    assert.matches("this needs the Lua library lxp %(apt install lua%-expat", result.err)
  end)
end)
