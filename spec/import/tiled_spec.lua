local files = require "lianlian.tools.files"
local imports = require "spec.support.imports"
local zlib = require "zlib"

local layout, refusal = imports.layout, imports.refusal

local MAPS = "spec/import/maps/"
local CODES = { legend = "1=?,2=#" }

local function tmx(inside, attributes) return ("<map %s>%s</map>"):format(attributes or "", inside) end

local function layer(name, data)
  return ('<layer name="%s" width="2" height="2"><data encoding="csv">%s</data></layer>'):format(name, data)
end

local function base64(bytes)
  local digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
  return (
    bytes:gsub("..?.?", function(group)
      local a, b, c = group:byte(1, 3)
      local bits, written = (a * 256 + (b or 0)) * 256 + (c or 0), ""
      for i = 0, #group do
        local digit = math.floor(bits / 64 ^ (3 - i)) % 64 + 1
        written = written .. digits:sub(digit, digit)
      end
      return written
    end)
  )
end

local function packed(bytes)
  local data = '<data encoding="base64" compression="zlib">' .. base64(bytes) .. "</data>"
  return tmx('<layer name="a" width="2" height="1">' .. data .. "</layer>")
end

describe("one map, as Tiled exports it in", function()
  local expected = imports.rows(assert(files.read(MAPS .. "expected.txt")))
  for _, name in ipairs(assert(files.list(MAPS))) do
    local source = assert(files.read(MAPS .. name))
    local options = { file = name, legend = name:find "%.csv$" and "-1=.,0=?,1=#" or CODES.legend }
    if name:find "zstd" then
      it(
        name .. ", is refused with advice",
        function() assert.matches('"zstd" compression is not .*Tile Layer Format', refusal(source, options)) end
      )
    elseif name:find "^map" or name:find "^infinite" then
      it(name .. ", is the same, even unnamed", function()
        assert.equal(expected, layout(source, options))
        assert.equal(expected, layout(source, { legend = options.legend }))
      end)
    end
  end
end)

describe("a Tiled map", function()
  local two = tmx(layer("slots", "1,1,1,0") .. '<group name="g">' .. layer("walls", "0,2,0,0") .. "</group>")

  it(
    "keeps its size when it is finite",
    function() assert.equal("? ? / . .", layout(tmx(layer("a", "1,1,0,0")), CODES)) end
  )

  it("loses each of the four flip bits", function()
    assert.equal("? ? / ? ?", layout(tmx(layer("a", "2147483649,1073741825,536870913,268435457")), CODES))
    assert.equal("? ? / # #", layout("-536870912,1073741824\n-268435455,1", { legend = "0=?,1=#" }))
  end)

  it("asks which layer, and stacks several", function()
    assert.matches('%-%-layer picks "slots" or "walls"', refusal(two, CODES))
    assert.equal("? # / ? .", layout(two, { legend = CODES.legend, layers = { "slots", "2" } }))
    assert.matches('did you mean "walls"', refusal(two, { layers = { "wals" } }))
  end)

  it("needs no legend for tiles whose class says what they are", function()
    local tileset = '<tileset firstgid="5"><tile id="0" class="Slot"/><tile id="2" type="wall"/></tileset>'
    assert.equal("? ? / # .", layout(tmx(tileset .. layer("a", "5,5,7,0"))))
  end)

  it("brings its custom properties", function()
    local properties = [[<properties><property name="name" value="Pond"/><property name="rules.gravity" value="up"/>
      <property name="flow.time" type="int" value="90"/><property name="boss" type="bool" value="true"/></properties>]]
    local level = imports.data(tmx(properties .. layer("a", "1,1,1,1")), CODES)
    level.layout = nil
    assert.same({ name = "Pond", rules = { gravity = "up" }, flow = { time = 90 }, meta = { boss = true } }, level)
  end)

  it("has its faults named", function()
    assert.matches('layer "a": it has 3 tiles, but its size calls for 4', refusal(tmx(layer("a", "1,1,1"))))
    assert.matches('tile 2: expected a tile id, got "x"', refusal(tmx(layer("a", "1,x,1,1"))))
    assert.matches("it has 1 tiles", refusal(tmx(layer("a", "<data/><tile/>"))))
    assert.matches("line 2: not valid XML", refusal "<map>\n<layer></map>")
    assert.matches("it is a Tiled tileset", refusal '<?xml version="1.0"?><tileset/>')
    assert.matches("hexagonal", refusal(tmx(layer("a", "1,1,1,1"), 'orientation="hexagonal"')))
    assert.matches('encoding "hex" is not supported', refusal((tmx(layer("a", "1")):gsub("csv", "hex"))))
    local whole = zlib.deflate()("\1\0\0\0\1\0\0\0", "finish")
    assert.equal("? ?", layout(packed(whole), CODES))
    assert.matches("zlib data is damaged or cut short", refusal(packed(whole:sub(1, -3))))
  end)

  it("cannot grow without bound", function()
    assert.matches("expands beyond the 8 bytes", refusal(packed(zlib.deflate()(("\0"):rep(4000000), "finish"))))
    assert.matches("limit is 4096 a side", refusal(tmx '<layer width="99999" height="99999"><data/></layer>'))
    assert.matches("nested more than", refusal(tmx(("<group>"):rep(50))))
    assert.matches("entities", refusal '<?xml version="1.0"?><!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>')
    local chunks =
      '<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="900000" y="0" width="1" height="1">1</chunk>'
    assert.matches("limit is 4096 a side", refusal(tmx('<layer><data encoding="csv">' .. chunks .. "</data></layer>")))
  end)
end)
