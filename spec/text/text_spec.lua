local command = require "spec.support.command"
local digest = require("lianlian.data.fingerprint").digest
local suggest = require "lianlian.check.suggest"
local text = require "lianlian.text"

describe("text", function()
  it("reads the same however it was saved", function()
    for _, bytes in ipairs {
      "a\n猫\n",
      "\239\187\191a\r\n猫\r\n",
      "a\r猫\r\26",
      "\255\254a\0\r\0\n\0\43\115\n\0",
      "\254\255\0a\0\n\115\43\0\n",
    } do
      assert.equal("a\n猫\n", text.decode(bytes))
    end
    assert.equal("🐱", text.decode "\255\254\61\216\49\220")
  end)

  it(
    "is refused when it is UTF-16 with no byte-order mark",
    function() assert.matches("line 1: this is not UTF%-8", select(2, text.check(text.decode "a\0\n\0"))) end
  )

  it(
    "keeps a first character that shares bytes with the byte-order mark",
    function() assert.equal("Ａ", text.decode "\239\187\191Ａ") end
  )

  it("names the line that is not UTF-8", function()
    assert.is_true(text.check "é猫🐱")
    for _, bytes in ipairs { "\195\168\233", "\192\128", "\237\160\128", "\231\140" } do
      assert.matches("^line 2: ", select(2, text.check("a\n" .. bytes)))
    end
  end)

  it("counts an accented letter, a flag or a family as one character", function()
    local characters = { "a", "e\204\129", "猫", "🇨🇳", "🇫🇷", "👨‍👩‍👧", "👍🏽", "❤️" }
    assert.same(characters, text.characters(table.concat(characters)))
    assert.equal(14, text.width(table.concat(characters)))
  end)

  it("pads and cuts by columns", function()
    assert.same(
      { "猫  ", "  猫", " 猫 " },
      { text.pad("猫", 4), text.pad("猫", 4, "right"), text.pad("猫", 4, "centre") }
    )
    assert.equal("猫...", text.truncate("猫狗猫狗", 6))
    assert.equal("猫狗猫", text.truncate("猫狗猫", 6))
  end)

  it("cannot steer a terminal", function()
    assert.equal("?[2J? ??猫?", text.printable "\27[2J\194\155\n\255\226\128\174猫\0")
    assert.equal("a\nb", text.printable("a\nb", true))
  end)

  it("stays text in XML", function() assert.equal("&lt;a b=&quot;&#39;&gt;&amp;?", text.escape_xml "<a b=\"'>&\1") end)

  it("stays one word in a shell #cli", function()
    for _, word in ipairs { "", "a b", "it's", "$HOME `echo x` \\ *", "a\nb" } do
      assert.equal(word .. "|", command.shell("printf '%s|' " .. text.shell_quote(word)).out)
    end
  end)

  it("has the same digest on every Lua", function()
    assert.equal("98f6b3918fd606ff", digest "a")
    assert.not_equal(digest "", digest "\0")
    assert.not_equal(digest "ab", digest "ba")
  end)
end)

describe("a message about a wrong word", function()
  it("suggests a close one", function()
    assert.equal('unknown "dwon" (did you mean "down"?)', suggest.unknown("dwon", { "up", "down" }))
    assert.equal('unknown "UP" (did you mean "up"?)', suggest.unknown("UP", { "up", "down" }))
    assert.equal('unknown key "trns" (did you mean "turns"?)', suggest.unknown("trns", { turns = true }, "key"))
  end)

  it("lists the choices when none is close", function()
    assert.equal('unknown "x?" (expected "up" or "down")', suggest.unknown("x\27", { "up", "down" }))
    assert.equal('expected "up" or "down", got a table', suggest.unknown({}, { "up", "down" }))
  end)

  it("stays short", function() assert.equal(42, #suggest.show(("x"):rep(1e5))) end)
end)
