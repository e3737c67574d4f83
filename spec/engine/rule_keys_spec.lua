local core = require "lianlian.core"
local files = require "lianlian.tools.files"
local ll = require "lianlian"

local function unusual(key)
  if key.type == "switch" then return not key.default end
  if key.type == "limit" then return key.default + 1 end
  if key.type == "powers" then return { { takes = "row", seconds = 3 } } end
  if key.type == "belts" then return ">v\n^<" end
  return key.type == "groups" and { { 1, 2 } } or key.words[2]
end

describe("each key of the rules", function()
  local types = assert(files.read "lua/lianlian/types/core.lua"):match "@class lianlian.Rules\n.-\n\n"

  for _, key in ipairs(core.RULE_KEYS) do
    it("counts in the hash, survives board text and has a type: " .. key.name, function()
      local board = ll.board("AB\nAB", { [key.name] = unusual(key) })
      assert.not_equal(ll.board("AB\nAB"):hash(), board:hash())
      assert.same(board:rules(), ll.board(tostring(board)):rules())
      assert.matches("@field " .. key.name .. "?", types, 1, true)
    end)
  end
end)
