-- Random boards and rules. A case is a grid and rules, both as lianlian.core takes them.
local cases = {}

local DIRECTIONS = { "down", "up", "left", "right" }
local DIAGONALS = { "down-left", "down-right", "up-left", "up-right" }
local REACHES = { "row", "column", "cross", "around" }

local function span(dice, size)
  if dice:chance(0.3) then return nil end
  local a, b = dice:int(1, size), dice:int(1, size)
  return { math.min(a, b), math.max(a, b) }
end

local function regions(dice, rows, cols, directions)
  if rows > 1 and dice:chance(0.3) then
    local half = math.floor(rows / 2)
    return {
      { rows = { 1, half }, to = dice:pick(directions) },
      { rows = { half + 1, rows }, to = dice:pick(directions) },
    }
  end
  local list = {}
  for i = 1, dice:int(1, 3) do
    list[i] = { rows = span(dice, rows), cols = span(dice, cols), to = dice:pick(directions) }
  end
  return list
end

-- Random walks that keep off one another. Some happen to close.
local function belts(dice, rows, cols)
  local list, used = {}, {}
  for _ = 1, dice:int(1, 3) do
    local belt, row, col = {}, dice:int(1, rows), dice:int(1, cols)
    for _ = 1, 12 do
      local step = belt[1] and dice:pick { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } } or { 0, 0 }
      local to = { row = row + step[1], col = col + step[2] }
      if to.row >= 1 and to.row <= rows and to.col >= 1 and to.col <= cols and not used[to.row .. " " .. to.col] then
        belt[#belt + 1], used[to.row .. " " .. to.col], row, col = to, true, to.row, to.col
      end
    end
    list[#list + 1] = belt[2] and belt or nil
  end
  return list
end

local function give_power(recipe, kind, key, value)
  recipe.rules.powers = recipe.rules.powers or {}
  recipe.rules.powers[kind] = recipe.rules.powers[kind] or {}
  recipe.rules.powers[kind][key] = value
end

local function add_cover(recipe, layer, most_marks, share)
  table.insert(recipe.covers, { layer = layer, most_marks = most_marks, share = share })
end

-- Each twist changes a recipe { rows, cols, rules, covers, forms, walls, stones }, where the last two are shares.
local TWISTS = {
  turns = function(dice, recipe) recipe.rules.turns = dice:pick { 0, 1, 1, 3, 3, 4, math.huge } end,
  gravity = function(dice, recipe) recipe.rules.gravity = dice:pick(DIRECTIONS) end,
  regions = function(dice, recipe) recipe.rules.gravity = regions(dice, recipe.rows, recipe.cols, DIRECTIONS) end,
  walls = function(dice, recipe) recipe.walls = dice:pick { 0.05, 0.1, 0.2 } end,
  stones = function(dice, recipe) recipe.stones = dice:pick { 0.05, 0.1, 0.2 } end,
  ice = function(dice, recipe)
    add_cover(recipe, "ice", 1, dice:pick { 0.1, 0.2, 0.4 })
    recipe.rules.ice = dice:pick { "pinned", "falling" }
  end,
  coats = function(dice, recipe) add_cover(recipe, "ice", dice:int(2, 4), dice:pick { 0.1, 0.2 }) end,
  hidden = function(dice, recipe) add_cover(recipe, "hidden", 1, dice:pick { 0.1, 0.2, 0.4 }) end,
  locks = function(dice, recipe)
    local keys = dice:int(1, 2)
    add_cover(recipe, "locks", keys, dice:pick { 0.1, 0.3 })
    for marks = 1, keys do
      give_power(recipe, dice:chance(0.8) and marks or 3, "opens", marks)
    end
  end,
  piles = function(_, recipe) table.insert(recipe.forms, "pile") end,
  queues = function(_, recipe) table.insert(recipe.forms, "queue") end,
  rockets = function(dice, recipe)
    for _ = 1, dice:int(1, 2) do
      give_power(recipe, dice:int(1, 3), "takes", dice:pick(REACHES))
    end
  end,
  hammers = function(dice, recipe)
    give_power(recipe, dice:int(1, 2), "breaks", dice:chance(0.3) and "all" or dice:pick(REACHES))
    recipe.stones = dice:pick { 0.1, 0.2 }
  end,
  clocks = function(dice, recipe) give_power(recipe, dice:int(1, 4), "seconds", 5) end,
  belts = function(dice, recipe) recipe.rules.belts = belts(dice, recipe.rows, recipe.cols) end,
  diagonal = function(dice, recipe)
    local mixed = { "down", "left", "down-left", "down-right", "up-left", "up-right" }
    recipe.rules.gravity = dice:chance(0.5) and dice:pick(DIAGONALS) or regions(dice, recipe.rows, recipe.cols, mixed)
  end,
  classes = function(dice, recipe) recipe.rules.classes = dice:pick { { { 6, 1 } }, { { 1, 4, 6 }, { 9, 7 } } } end,
  pairs = function(dice, recipe) recipe.rules.pairs = dice:pick { { { 2, 5 } }, { { 5, 2 }, { 3, 8 } } } end,
  neighbours = function(_, recipe) recipe.rules.neighbours = false end,
  slides = function(dice, recipe)
    recipe.rules.slides, recipe.rules.turns = true, dice:pick { 1, 1, 1, 2, 3 }
  end,
}
local STILL = { "turns", "walls", "stones", "ice", "classes", "pairs", "neighbours" }
local ALL = { "turns", "gravity", "regions", "walls", "stones", "ice", "classes", "pairs", "neighbours", "slides" }
local STILL_MECHANICS = { "coats", "hidden", "locks", "piles", "queues", "clocks" }
local MECHANICS = { "coats", "hidden", "locks", "piles", "queues", "clocks", "rockets", "hammers", "belts", "diagonal" }

-- Rule sets by name. A board always has the twists in `with`, each of those in `maybe` one time in three, and
-- each of those in `seldom` one time in six.
cases.RULE_SETS = {
  { name = "classic rules" },
  { name = "walls", with = { "walls" } },
  { name = "other turn limits", with = { "turns" }, maybe = { "walls" } },
  { name = "gravity", with = { "gravity" }, maybe = { "walls" } },
  { name = "gravity regions", with = { "regions" }, maybe = { "walls" } },
  { name = "stones", with = { "stones" }, maybe = { "gravity", "regions" } },
  { name = "ice", with = { "ice" }, maybe = { "walls" } },
  { name = "ice with gravity", with = { "ice", "gravity" }, maybe = { "regions" } },
  { name = "classes", with = { "classes" }, maybe = { "gravity" } },
  { name = "pairs", with = { "pairs" }, maybe = { "gravity" } },
  { name = "no neighbours", with = { "neighbours" }, maybe = { "turns", "gravity" } },
  { name = "slides", with = { "slides" }, maybe = { "gravity", "walls", "stones", "ice" } },
  { name = "mixed rules where nothing moves", maybe = STILL },
  { name = "mixed rules", maybe = ALL },
  { name = "thick ice", with = { "coats" }, maybe = { "gravity", "ice" } },
  { name = "locks", with = { "locks" }, maybe = { "gravity", "classes", "pairs" } },
  { name = "face-down tiles", with = { "hidden" }, maybe = { "gravity", "ice" } },
  { name = "piles", with = { "piles" }, maybe = { "gravity", "coats", "walls" } },
  { name = "queues", with = { "queues", "gravity" }, maybe = { "regions", "diagonal", "stones" } },
  { name = "rockets", with = { "rockets" }, maybe = { "gravity", "classes", "pairs", "piles", "hidden" } },
  { name = "hammers", with = { "hammers" }, maybe = { "gravity", "ice" } },
  { name = "belts", with = { "belts" }, maybe = { "gravity", "walls", "ice" } },
  { name = "diagonal gravity", with = { "diagonal" }, maybe = { "walls", "stones", "ice" } },
  { name = "mechanics where nothing moves", maybe = STILL_MECHANICS, seldom = STILL },
  { name = "mixed mechanics", maybe = MECHANICS, seldom = ALL },
}
for _, rule_set in ipairs(cases.RULE_SETS) do
  cases.RULE_SETS[rule_set.name] = rule_set
end

local function recipe_for(dice, rule_set, rows, cols)
  local rules = { border = dice:pick { "open", "closed" } }
  local recipe = { rows = rows, cols = cols, rules = rules, walls = 0, stones = 0, covers = {}, forms = {} }
  for _, twist in ipairs(rule_set.with or {}) do
    TWISTS[twist](dice, recipe)
  end
  for _, twist in ipairs(rule_set.maybe or {}) do
    if dice:chance(1 / 3) then TWISTS[twist](dice, recipe) end
  end
  for _, twist in ipairs(rule_set.seldom or {}) do
    if dice:chance(1 / 6) then TWISTS[twist](dice, recipe) end
  end
  return recipe
end

local function partner(dice, rules, kind)
  for _, pair in ipairs(rules.pairs or {}) do
    if pair[1] == kind or pair[2] == kind then return pair[1] + pair[2] - kind end
  end
  for _, class in ipairs(rules.classes or {}) do
    for _, member in ipairs(class) do
      if member == kind then return dice:pick(class) end
    end
  end
  return kind
end

-- Tiles come in matching twos, so that counting alone never decides a board.
local function contents(dice, recipe, size)
  local values, area, holes = {}, recipe.rows * recipe.cols, size.holes or dice:pick { 0, 0, 0.1, 0.3, 0.5 }
  for _ = 1, area do
    if dice:chance(recipe.walls + recipe.stones) then
      values[#values + 1] = dice:chance(recipe.walls / (recipe.walls + recipe.stones)) and -1 or -2
    end
  end
  local tiles = math.min((area - #values) * (1 - holes), size.tiles or area)
  local copies = size.copies or dice:pick { 2, 4, 4, 6, 8 }
  for dealt = 0, tiles - 2, 2 do
    local kind = math.floor(dealt / copies) + 1
    values[#values + 1] = kind
    values[#values + 1] = partner(dice, recipe.rules, kind)
  end
  for i = #values + 1, area do
    values[i] = 0
  end
  return dice:shuffle(values)
end

-- Moves some tiles from their cells to wait behind others, which are mostly tiles.
local function add_waiting(dice, recipe, values, grid)
  local lists = {}
  for from = 1, #values do
    local to = dice:int(1, #values)
    if values[from] > 0 and not lists[from] and to ~= from and dice:chance(values[to] > 0 and 0.25 or 0.03) then
      lists[to] = lists[to] or { form = dice:pick(recipe.forms), kinds = {} }
      table.insert(lists[to].kinds, values[from])
      values[from] = 0
    end
  end
  for index = 1, #values do
    if lists[index] then
      lists[index].row, lists[index].col = math.floor((index - 1) / recipe.cols) + 1, (index - 1) % recipe.cols + 1
      grid.waiting = grid.waiting or {}
      table.insert(grid.waiting, lists[index])
    end
  end
end

local function cover_at_random(dice, recipe, grid, row, col)
  for _, cover in ipairs(recipe.covers) do
    if dice:chance(cover.share) then
      grid[cover.layer] = grid[cover.layer] or cases.grid(recipe.rows, recipe.cols, function() return 0 end)
      grid[cover.layer][row][col] = cover.most_marks > 1 and dice:int(1, cover.most_marks) or 1
      return
    end
  end
end

-- `size` is { rows, cols } and may fix `copies`, the share of `holes` and the most `tiles`.
function cases.random(dice, rule_set, size)
  local recipe = recipe_for(dice, rule_set, size[1], size[2])
  local values, grid = contents(dice, recipe, size), {}
  if recipe.forms[1] then add_waiting(dice, recipe, values, grid) end
  for row = 1, recipe.rows do
    grid[row] = {}
    for col = 1, recipe.cols do
      grid[row][col] = values[(row - 1) * recipe.cols + col]
      if grid[row][col] > 0 then cover_at_random(dice, recipe, grid, row, col) end
    end
  end
  return grid, recipe.rules
end

-- A grid of `cell(row, col)`.
function cases.grid(rows, cols, cell)
  local grid = {}
  for row = 1, rows do
    grid[row] = {}
    for col = 1, cols do
      grid[row][col] = cell(row, col)
    end
  end
  return grid
end

-- Calls `visit` with every grid of this size whose cells come from `values`.
function cases.every_grid(rows, cols, values, visit)
  for number = 0, (#values) ^ (rows * cols) - 1 do
    local digits = number
    visit(cases.grid(rows, cols, function()
      local digit = digits % #values
      digits = math.floor(digits / #values)
      return values[digit + 1]
    end))
  end
end

return cases
