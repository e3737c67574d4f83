local compat = require "lianlian.compat"
local files = require "lianlian.tools.files"
local ll = require "lianlian"
local reference = require "spec.support.reference"

-- Loaded afresh, since other specs register more.
local SHIPPED_RULES = dofile "lua/lianlian/board/rules.lua"
local DIRECTIONS = { none = true, up = true, down = true, left = true, right = true }
DIRECTIONS["down-right"], DIRECTIONS["up-left"], DIRECTIONS["up-right"] = true, true, true
local PAGE = assert(files.read "docs/reference/rules.md") .. assert(files.read "docs/reference/mechanics.md")
local PATH_MARK = "[-|+]"

local function value_of(source) return assert(compat.load("return " .. source, "=rules.md", { math = math }))() end

-- The first line's "{" and "->" divide a drawing into the board, the move and the result.
local function read_drawing(lines, rules)
  local move_at, result_at = lines[1]:find "{", select(2, lines[1]:find "%->") + 1
  local before, middle, after = {}, {}, {}
  for i, line in ipairs(lines) do
    before[i], middle[i], after[i] = line:sub(1, move_at - 1), line:sub(move_at, result_at - 3), line:sub(result_at)
  end
  local result = table.concat(after, "\n")
  return {
    title = rules .. " " .. lines[1]:gsub("%s+", " "),
    rules = value_of(rules),
    before = before,
    move = value_of(middle[1]),
    via = middle[2] and middle[2]:match "via (.*%))",
    refusal = result:match '"(%a+)"',
    after = result,
  }
end

-- A line of rules holds until the next one.
local function drawings()
  local found = {}
  for block in PAGE:gmatch "```board\n(.-)```" do
    local rules
    for paragraph in (block .. "\n"):gmatch "(.-\n)\n" do
      local lines = {}
      for line in paragraph:gmatch "(.-)\n" do
        lines[#lines + 1] = line
      end
      rules = lines[1]:find "^{" and table.remove(lines, 1) or rules
      found[#found + 1] = read_drawing(lines, rules)
    end
  end
  return found
end

local function marks_drawn(lines)
  local marks = {}
  for row, line in ipairs(lines) do
    local col = 0
    for word in line:gmatch "%S+" do
      col = col + 1
      marks[row .. "," .. col] = word:match(PATH_MARK)
    end
  end
  return marks
end

local function marks_of(path)
  local marks = {}
  for i = 2, #path do
    local from, to = path[i - 1], path[i]
    for row = math.min(from.row, to.row), math.max(from.row, to.row) do
      for col = math.min(from.col, to.col), math.max(from.col, to.col) do
        marks[row .. "," .. col] = marks[row .. "," .. col] and "+" or from.row == to.row and "-" or "|"
      end
    end
  end
  marks[path[1].row .. "," .. path[1].col], marks[path[#path].row .. "," .. path[#path].col] = nil, nil
  return marks
end

local function check_path(drawing, path)
  local marks, corners = marks_drawn(drawing.before), {}
  if next(marks) then assert.same(marks, marks_of(path)) end
  for i = 2, #path - 1 do
    corners[i - 1] = ("(%d,%d)"):format(path[i].row, path[i].col)
  end
  if drawing.via then assert.equal(drawing.via, table.concat(corners, " ")) end
end

describe("the pages of rules and mechanics", function()
  local shown = { gravity = {} }

  for _, drawing in ipairs(drawings()) do
    shown.gravity[drawing.rules.gravity or "none"] = true
    for key in pairs(drawing.rules) do
      shown[key] = shown[key] or true
    end

    it("truly draw " .. drawing.title, function()
      local board = ll.board((table.concat(drawing.before, "\n"):gsub(PATH_MARK, ".")), drawing.rules)
      assert.equal(drawing.refusal, (select(2, reference.route(reference.of(board), drawing.move))))
      local list, reason = board:remove(drawing.move)
      assert.equal(drawing.refusal, reason)
      if not list then return end
      check_path(drawing, list[1].path)
      assert.same(ll.board(drawing.after, nil, board:faces()):grid(), board:grid())
    end)
  end

  it("draw every rule and every shipped pattern", function()
    for key in pairs(SHIPPED_RULES.KEYS) do
      assert.is_truthy(shown[key] or key == "preset", key)
    end
    for _, name in ipairs(SHIPPED_RULES.gravities()) do
      assert.is_true(shown.gravity[name] or DIRECTIONS[name], name)
    end
  end)

  it("say how each shipped preset differs from the defaults", function()
    for _, name in ipairs(SHIPPED_RULES.presets()) do
      local difference = assert(PAGE:match("\n| `" .. name:gsub("%-", "%%-") .. "` |[^|]*| ([^|]*) |"), name)
      local rules = value_of("{" .. (difference:match "`(.*)`" or "") .. "}")
      assert.same(ll.board("A", rules):rules(), ll.board("A", { preset = name }):rules())
    end
  end)
end)
