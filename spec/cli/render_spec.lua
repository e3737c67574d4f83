local command = require "spec.support.command"
local files = require "lianlian.tools.files"
local xml = require "spec.support.xml"

describe("lianlian render #cli", function()
  it("draws a deal under its name and seed, the same as its board text", function()
    local texts = xml.texts(xml.parse(command.run("render classic/6x6 --seed 4 --set rules.gravity=up").out))
    assert.is_true(texts["6×6 · gravity up · seed 4"])
    local piped = command.shell "lianlian deal classic/6x6 --seed 4 | lianlian render --bare --link hint"
    assert.equal(command.run("render classic/6x6 --seed 4 --bare --link hint").out, piped.out)
    assert.matches("#halo", piped.out)
  end)

  it("shows a level's fuses and what it collects, and no key when bare", function()
    local function texts(arguments) return xml.texts(xml.parse(command.run("render --seed 1 " .. arguments).out)) end
    assert.is_true(texts("mechanics/fuse")["clear these within 12 moves"])
    assert.is_true(texts("mechanics/collect --link hint")["collect 6"])
    assert.is_nil(texts("mechanics/collect --solution --bare")["collect 6"])
  end)

  it(
    "animates a solution",
    function() assert.matches('dur="7s"', command.run("render --solution --pace 2", "AA").out) end
  )

  it("draws a sheet for a pack, and a deal for one of its levels", function()
    command.in_folder(function(folder)
      assert(files.write(folder .. "/p.lua", 'return { { layout = "??" }, { name = "Second", layout = "????" } }'))
      assert.equal(0, command.run(("render %s/p.lua --title Mine --out %s/p.svg"):format(folder, folder)).status)
      local texts = xml.texts(xml.parse(assert(files.read(folder .. "/p.svg"))))
      assert.is_true(texts["Mine"] and texts["2. Second"])
      assert.is_true(xml.texts(xml.parse(command.run(("render %s/p.lua:2"):format(folder)).out))["Second"])
    end)
  end)

  it("does not write SVG under the name of another format, or over the level", function()
    command.in_folder(function(folder)
      assert(files.write(folder .. "/a.lua", 'return { layout = "??" }'))
      for _, name in ipairs { "a.PNG", "a.lua" } do
        local result = command.run(("render %s/a --out %s/%s"):format(folder, folder, name))
        assert.matches("the picture is SVG", result.err)
        assert.equal(2, result.status)
      end
      assert.same({ "a.lua" }, files.list(folder))
      assert.equal('return { layout = "??" }', files.read(folder .. "/a.lua"))
    end)
  end)

  it("prints nothing and exits 2 when there is nothing to draw", function()
    for arguments, message in pairs {
      ["--link 1,1,2,2"] = "1,1,2,2 cannot be drawn: blocked",
      ["--link hint"] = "has no move",
      ["--link 1,2"] = "ROW,COL,ROW,COL",
      ["--solution"] = "cannot be cleared",
      ["--sheet"] = "not for board text",
      ["--seed 1"] = "for a level",
    } do
      local result = command.run("render " .. arguments, "AB\nBA")
      assert.same({ 2, "" }, { result.status, result.out })
      assert.matches(message, result.err)
    end
  end)
end)
