local libraries = require "lianlian.check.libraries"

describe("an optional library", function()
  it("that is missing gives a message that says how to install it", function()
    local _, message = libraries.find "absent"
    assert.matches("^this needs .*apt install lua%-absent", message)
  end)
end)
