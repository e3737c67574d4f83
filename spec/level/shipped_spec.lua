local files = require "lianlian.tools.files"
local levels = require "spec.support.levels"
local ll = require "lianlian"
local plain = require "lianlian.data.plain"

local function gather(names, folder)
  for _, entry in ipairs(files.list("levels/" .. folder)) do
    names[#names + 1] = entry:find "%.lua$" and folder .. entry:sub(1, -5) or nil
    if files.is_folder("levels/" .. folder .. entry) then gather(names, folder .. entry .. "/") end
  end
  return names
end

describe("the shipped levels", function()
  it("are listed by ll.level.shipped, which reads no folder", function()
    local names = gather({}, "")
    table.sort(names, plain.bytes_before)
    assert.same(names, ll.level.shipped())
  end)

  for name, wanted in pairs {
    ["6x6"] = { 36, 18 },
    ["14x6"] = { 84, 21 },
    ["16x9"] = { 144, 36 },
    ["18x8"] = { 144, 36 },
    ["19x11"] = { 208, 34 },
    ["24x12"] = { 288, 36 },
    ["26x14"] = { 364, 36 },
    ["30x16"] = { 480, 36 },
  } do
    it("include classic/" .. name, function()
      local board, facts = ll.level.load("classic/" .. name):deal(1)
      local rows, cols = board:size()
      assert.same({ name, wanted }, { cols .. "x" .. rows, { facts.tiles, facts.kinds } })
      assert.is_true(levels.clears(board, board:solution()))
    end)
  end

  it("include words that match their translations and not themselves", function()
    local board = ll.level.load("vocabulary"):deal(1)
    local first = board:solution()[1]
    local word, translation = board:get(first[1], first[2]), board:get(first[3], first[4])
    assert.is_true(board:matches(word, translation) and not board:matches(word, word))
    assert.equal(24, #plain.keys(levels.census(board)))
  end)

  it("include a campaign that brings in every rule", function()
    local pack, seen = ll.level.load_pack "campaign", {}
    for _, level in ipairs(pack.levels) do
      local board = assert(level:with({ generate = false }):deal(1))
      for key, value in pairs(board:rules()) do
        seen[type(value) == "table" and key or key .. "=" .. require("lianlian.check.suggest").show(value)] = true
      end
      for symbol in levels.outline(board):gmatch "." do
        seen[symbol] = true
      end
    end
    assert.is_true(#pack.levels >= 30)
    local rules = '# @ * gravity gravity="down" border="closed" turns=1 turns=3 turns=inf ice="falling" classes pairs'
    for rule in (rules .. " neighbours=false slides=true"):gmatch "%S+" do
      assert.is_true(seen[rule], rule)
    end
  end)
end)
