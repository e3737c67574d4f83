local files = require "lianlian.tools.files"
local ll = require "lianlian"
local mutation = require "spec.support.mutation"
local text = require "lianlian.text"

local function maps(...)
  local samples = { ... }
  for i, name in ipairs(samples) do
    samples[i] = assert(files.read("spec/import/maps/" .. name))
  end
  return samples
end

local OPTIONS = {
  { legend = "0=.,1=?,2=#,9=#,-1=." },
  { legend = "0=.,other=?", json = true },
  { legend = "other=tile,space=.", force = true },
  { legend = "0=.,other=?", margin = 1, field = "map", width = 2 },
  {},
}

-- Whatever comes in, out comes a message or a file that loads.
local function survives(format)
  return function(input)
    for i, options in ipairs(OPTIONS) do
      options.format = i % 2 == 1 and format or nil
      local written, message = ll.import.parse(input, options)
      if written and not options.force then
        assert(ll.level.parse_pack(written, { name = options.json and "a.json" or "a.lua" }))
      end
      assert(written and text.printable(written, true) == written or options.json or type(message) == "string")
    end
  end
end

describe("the importer, given damaged", function()
  it("text grids, never raises an error", function()
    local samples =
      { "Title\n1 1 0\n1 9 1\n", "A\n11\n11\nSecond one\n101\n101\n", "rows=1 cols=2\n*A A\n", "2 3\n猫.猫\n?#?" }
    mutation.run(
      "import text",
      150,
      samples,
      { "1", " ", "\n", "*", '"', "\t", "word", "?", "[[", "]]" },
      survives "text"
    )
  end)

  it("CSV, never raises an error", function()
    local samples = {
      'Title,,\n,,\n1,"1",0\n1,9,1\n',
      ",0,1\n0,1,1\n1,,\n",
      "name;rows;cols;flow.time\na;2;2;1,5\n",
      maps("map.csv")[1],
    }
    mutation.run("import csv", 150, samples, { ",", ";", "\n", '"', "\t", "sep=", "1", "rows", "." }, survives "csv")
  end)

  it("JSON, never raises an error", function()
    local samples = maps("map-csv.tmj", "infinite-base64-zlib.tmj")
    samples[3] = '{"name":"p","levels":[{"map":[[1,1],[0,9]],"kinds":1},{"rows":2,"cols":2,"flow.time":3}]}'
    samples[4] = '{"a1":{"w":2,"map":[1,1,1,1]},"a2":{"map":["11","11"]},"a3":{"layout":"??\\n??","rules":{"turns":1}}}'
    local words =
      { "[", "]", "{", "}", ",", '"', ":", "null", "true", "[]", "{}", '"map":', '"layers":', "1e99", "0.5" }
    mutation.run("import json", 150, samples, words, survives "json")
  end)

  it("XML, never raises an error", function()
    local samples = maps("map-csv.tmx", "map-xml.tmx", "map-base64-gzip.tmx", "infinite-base64-zlib.tmx")
    local words =
      { "<group>", "<tile/>", "<chunk/>", "<data/>", "<layer/>", ' x="-3"', ' pieces="1"', "<properties/>", "=", "9" }
    mutation.run("import tmx", 100, samples, words, survives "tmx")
  end)

  it("Lua data, never raises an error", function()
    local samples = maps("map-csv.lua", "infinite-base64-zlib.lua")
    samples[3] = "return { levels = { { map = { { 1, 1 }, { 0, 9 } }, [2.5] = true }, { rows = 2, cols = 2 } } }"
    mutation.run("import lua", 100, samples, { "{", "}", "{},", "nil,", "false,", "[9]=", "1/0", "-" }, survives "lua")
  end)
end)
