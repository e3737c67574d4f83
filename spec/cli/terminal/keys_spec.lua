local keys = require "lianlian.tools.terminal.keys"

describe("the terminal's bytes", function()
  it(
    "of the Linux console's function keys are no keys",
    function() assert.same({ { { key = "h" } }, "" }, { keys.read "\27[[A\27[[Eh" }) end
  )

  it(
    "of an old mouse report are a click, and never keys",
    function() assert.same({ { key = "click", x = 81, y = 5 } }, (keys.read "\27[M q%\27[M#q%")) end
  )

  it("wait for the rest of either", function()
    for _, start in ipairs { "\27[[", "\27[M", "\27[M q" } do
      assert.same({ {}, start }, { keys.read(start) })
    end
  end)
end)
