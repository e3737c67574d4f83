local literal = require "lianlian.data.literal"

describe("a literal", function()
  it("is one word of ASCII, with its keys in order", function()
    local value = { 2.0, 0.1, [4] = false, z = { -math.huge }, a = '猫 "%' }
    assert.equal('{2,0.1,4=false,"a"="%E7%8C%AB%20%22%25","z"={-inf}}', literal.write(value))
    assert.same(value, literal.read(literal.write(value)))
  end)

  it("holds only plain data, up to 32 tables deep", function()
    local deep = literal.read(("{"):rep(32) .. ("}"):rep(32))
    assert.is_string(literal.write(deep))
    for found, value in pairs {
      ["a function"] = { print },
      NaN = 0 / 0,
      ["as a key"] = { [{}] = 1 },
      ["32 deep"] = { deep },
    } do
      assert.matches(found, select(2, literal.write(value)))
    end
  end)

  it("is not read from anything else", function()
    for _, text in ipairs {
      "",
      "{",
      "{1,}",
      "{1}}",
      "{{}=1}",
      "{1=}",
      '"a',
      "nan",
      "0x10",
      "os",
      ("{"):rep(33) .. ("}"):rep(33),
    } do
      assert.is_nil(literal.read(text), text)
    end
  end)
end)
