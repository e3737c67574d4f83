local csv = require "lianlian.tools.csv"

describe("CSV", function()
  it("reads quoted separators, quotes and newlines, a record at a time", function()
    local source = 'a,"b,""c""\nd",,e\nnext'
    local fields, after = csv.record(source)
    assert.same({ "a", 'b,"c"\nd', "", "e" }, fields)
    assert.same({ "next" }, (csv.record(source, after)))
    assert.is_nil(csv.record 'a,"b')
  end)

  it("writes text that no spreadsheet runs, on one line", function()
    local line = csv.line { "=1", " +a", "-2", "-2+3", "@x", 'a"b', "c,d", "e\nf" }
    assert.equal([['=1,' +a,-2,'-2+3,'@x,"a""b","c,d",e f]], line)
  end)
end)
