local json = require "lianlian.data.json"
local mutation = require "spec.support.mutation"
local plain = require "lianlian.data.plain"
local setting = require "lianlian.tools.setting"

describe("plain data", function()
  it("has its keys in one order", function()
    local map = { b = 1, B = 1, ab = 1, a = 1, [10] = 1, [2] = 1, [true] = 1, [false] = 1 }
    assert.same({ 2, 10, "B", "a", "ab", "b", false, true }, plain.keys(map))
  end)

  it("is copied deeply, cycles included", function()
    local source = { list = { 1 } }
    source.self = source
    local copy = plain.copy(source)
    copy.list[1] = 2
    assert.equal(1, source.list[1])
    assert.equal(copy, copy.self)
  end)

  it("is compared deeply", function()
    assert.is_true(plain.equal({ a = { 1 } }, { a = { 1 } }))
    assert.is_false(plain.equal({ a = { 1 } }, { a = { 1, 2 } }))
    assert.is_false(plain.equal({ a = false }, {}))
  end)

  it("is a list only with the keys 1 to n", function()
    assert.is_true(plain.is_list { 1, false })
    assert.is_false(plain.is_list { 1, nil, 3 })
    assert.is_false(plain.is_list { 1, a = 2 })
  end)
end)

describe("JSON", function()
  it("is written with sorted keys, whole seeds and no control characters", function()
    local value =
      { seed = 2 ^ 53 - 1, a = { 2.0, json.null }, name = 'x"\\\n\27猫', map = json.object {}, n = math.huge }
    assert.equal(
      [[{"a":[2,null],"map":{},"n":"inf","name":"x\"\\\n\u001b猫","seed":9007199254740991}]],
      json.encode(value)
    )
    assert.equal('{\n  "a": [1, 2]\n}', json.encode({ a = { 1, 2 } }, { indent = true }))
  end)

  it("refuses to write a cycle", function()
    local cycle = {}
    cycle[1] = cycle
    assert.error_matches(function() json.encode(cycle) end, "nest")
  end)

  it("is read into tables without metatables", function()
    local value = json.decode '\239\187\191{"a": ["[[", false]}\r\n'
    assert.same({ a = { "[[", false } }, value)
    assert.is_nil(getmetatable(value.a))
  end)

  it("is refused with a reason", function()
    assert.matches("line 2", select(2, json.decode "[1]\n[2]"))
    assert.matches("not valid JSON", select(2, json.decode "[1,"))
    assert.matches("nested more than 64", select(2, json.decode(("["):rep(1e5))))
  end)

  it("never raises, whatever is read", function()
    local samples = { '{"a": [1, 2.5e3, null], "b": {"c": "\\u732b\\n"}}', "[[true], [false]]" }
    mutation.run("json", 1000, samples, { "[", "]", "{", "}", '"', "\\", ":", ",", "\\ud83d", "/*" }, function(source)
      local _, message = json.decode(source)
      assert(message == nil or message:find "JSON")
    end)
  end)
end)

describe("a setting", function()
  it("reads back as the value that it spells", function()
    for _, value in ipairs { 4, 0.5, math.huge, false, "down", "4", "true", "[x", "a\nb", { rows = 8 }, { 1, 2 } } do
      assert.same(value, (setting.parse(setting.format(value))))
    end
    assert.equal("down", setting.format "down")
  end)
end)
