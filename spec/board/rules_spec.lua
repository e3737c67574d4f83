local ll = require "lianlian"
local boards = require "lianlian.board"

local function drawn(board) return (boards.format(board, { header = false }):gsub(" ", ""):gsub("\n", "/")) end

local function board_of(picture, rules) return ll.board((picture:gsub("/", "\n")), rules) end

local function settled(picture, gravity)
  local board = board_of(picture, { gravity = gravity })
  board:take {}
  return drawn(board)
end

local function refusal(rules) return (select(2, ll.parse_board("AB\nBA", rules))) end

describe("a gravity pattern", function()
  -- Five lines each way, so the first half has two.
  local START = "A..../...B./..C../.D.../....E"
  for name, expected in pairs {
    ["apart-vertical"] = "A..B./...../...../...../.DC.E",
    ["apart-horizontal"] = "A..../....B/....C/D..../....E",
    ["apart"] = "A...B/...../...../...../D..CE",
    ["together-vertical"] = "...../A..B./.DC.E/...../.....",
    ["together-horizontal"] = ".A.../..B../..C../.D.../..E..",
    ["together"] = "...../.AB../.DCE./...../.....",
    ["top-left-bottom-right"] = "A..../B..../....C/....D/....E",
    ["left-down-right-up"] = "..CBE/...../...../...../AD...",
  } do
    it("moves tiles as its name says: " .. name, function() assert.equal(expected, settled(START, name)) end)
  end

  it(
    "has no first half on a single line",
    function() assert.equal("....A", settled("A....", "top-left-bottom-right")) end
  )

  it("can be a function of the size, with or without a name", function()
    local function last_row(rows, cols) return { { rows = { rows, rows }, cols = { 2, cols }, to = "left" } } end
    assert.equal("..A/.B.", settled("..A/..B", last_row))
    ll.rules.register_gravity("last-row", last_row)
    assert.equal("..A/.B.", settled("..A/..B", "last-row"))
    assert.matches('did you mean "last%-row"', refusal { gravity = "lastrow" })
    assert.error_matches(function() ll.rules.register_gravity("down", last_row) end, '"down" is taken')
    assert.error_matches(function() ll.rules.register_gravity("x", {}) end, "pattern: expected a function")
  end)
end)

describe("a preset", function()
  it("gives the rules of its game", function()
    assert.is_true(board_of("ABAB", { preset = "lianliankan" }):can_link(1, 1, 1, 3))
    assert.is_false(board_of("ABAB", { preset = "hdu" }):can_link(1, 1, 1, 3))
    assert.is_false(board_of("###/#AA/###", { preset = "four-rivers" }):can_link(2, 2, 2, 3))
    assert.is_true(board_of("###/#AA/###", { preset = "shisen-sho" }):can_link(2, 2, 2, 3))
    assert.equal("down", board_of("AA", { preset = "shisen-sho-gravity" }):rules().gravity)
    local sliding = board_of("AA", { preset = "shisen-sho-sliding" }):rules()
    assert.same({ 1, true }, { sliding.turns, sliding.slides })
  end)

  it("yields to the keys beside it, and replaces the rules of the source", function()
    local falling = board_of("AA", { preset = "shisen-sho-gravity", turns = 3 })
    assert.same({ "down", 3 }, { falling:rules().gravity, falling:rules().turns })
    assert.same(board_of("AA"):rules(), ll.board(falling, { preset = "shisen-sho" }):rules())
  end)

  it("can be an author's own", function()
    ll.rules.register_preset("roomy", { preset = "hdu", turns = 3 })
    local rules = board_of("AA", { preset = "roomy" }):rules()
    assert.same({ "closed", 3 }, { rules.border, rules.turns })
    assert.error_matches(function() ll.rules.register_preset("bad", { turn = 3 }) end, 'did you mean "turns"')
  end)
end)

describe("classes and pairs", function()
  it("name kinds by their faces", function()
    local board = ll.board("cat 猫 cat rose lily", { pairs = { { "cat", "猫" } }, classes = { { "rose", "lily" } } })
    assert.is_true(board:can_link(1, 1, 1, 2))
    assert.is_false(board:can_link(1, 1, 1, 3))
    assert.is_true(board:can_link(1, 4, 1, 5))
  end)

  it("refuse a face that no kind has", function()
    local _, message = ll.parse_board("rose lily", { classes = { { "rose", "lilly" } } })
    assert.equal('rules.classes[1]: unknown face "lilly" (did you mean "lily"?)', message)
  end)
end)

local DIAGONALS = '"up-right", "down-left", "up-left" or "down-right"'

describe("a mistake in the rules", function()
  for message, rules in pairs {
    ['rules.gravity: unknown "dwon" (did you mean "down"?)'] = { gravity = "dwon" },
    ['rules: unknown key "boarder" (did you mean "border"?)'] = { boarder = "open" },
    ['rules.preset: unknown "shisensho" (did you mean "shisen-sho"?)'] = { preset = "shisensho" },
    ["rules.turns: expected a whole number from 0, or math.huge, got 1.5"] = { turns = 1.5 },
    ['rules.slides: expected true or false, got "yes"'] = { slides = "yes" },
    ['rules.gravity: expected a list, got a table with the key "to"'] = { gravity = { to = "up" } },
    ['rules.gravity[1].to: expected "left", "right", "up", "down", ' .. DIAGONALS .. ', got "lfet"'] = {
      gravity = { { to = "lfet" } },
    },
    ["rules.gravity[1].rows: expected { first, last }, with 1 <= first <= last"] = { gravity = { { rows = {} } } },
    ["rules.gravity(): expected a list of regions, got nil"] = { gravity = function() end },
    ["rules.pairs[1]: expected two faces or kinds, got 1"] = { pairs = { { "A" } } },
    ['rules.classes[1]: expected a list of faces or kinds, got "A"'] = { classes = { "A", "B" } },
    ['rules: expected a table, got "down"'] = "down",
  } do
    it("is named: " .. message, function() assert.equal(message, refusal(rules)) end)
  end
end)
