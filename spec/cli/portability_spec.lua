local command = require "spec.support.command"

local function warnings(prelude, layout)
  local source = ("%s\nreturn { layout = %s }"):format(prelude, layout or '"AA"')
  local result = command.run("check - --deals 1", source)
  assert.equal(0, result.status, result.err)
  return result.err
end

describe("lianlian check names what may deal differently on another Lua #cli", function()
  for code, cause in pairs {
    ["local x = math.atan(1, 2)"] = "second argument of math.atan",
    ["local x = math.log(8, 2)"] = "base of math.log",
    ["local x = 'a' .. 12 / 2"] = "text 6.0 here, but 6",
    ["local x = tostring(2 ^ 2)"] = "text 4.0 here",
    ["local x = ('%d %s'):format(1, 4 / 2)"] = "text 2.0 here",
    ["local x = table.concat { 4 / 4 }"] = "text 1.0 here",
    ["local x = ('?'):rep(2, ' ')"] = "separator of string.rep",
    ["local x = ('a,b'):gmatch '[^,]*'"] = "can match nothing",
    ["local x = 2147483647 * 1103515245"] = "over 2^53",
    ["local x = { a = 1, b = { b = 1 }, a = 2 }"] = "a is there twice",
    ["local x = 7 // 2"] = "// is not in",
    ["local x = 1 << 2"] = "<< is not in",
    ["local x = '\\x41'"] = "escape \\x",
  } do
    it(code, function()
      local said = warnings(code)
      assert.matches("standard input:1: may deal differently", said, 1, true)
      assert.matches(cause, said, 1, true)
    end)
  end

  it(
    "in a function that runs at each deal",
    function() assert.matches("input:2: .*atan", warnings("", "function() return math.atan(1, 2) and 'AA' end")) end
  )

  it("and is silent on what is the same everywhere, printing once", function()
    local code = "local function f(...) return 'a' .. 1 .. 0.5 .. select('#', ...) * -2 ^ 2 * 0.3, ... end "
      .. "print(f(1) ~= ('%d'):format(4 / 2), math.atan(0) < 1, (('a b'):gsub('%s*', '')))"
    assert.equal("true\ttrue\tab\n", warnings(code))
  end)
end)
