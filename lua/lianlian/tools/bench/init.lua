-- The benchmarks' rows, in the order that they are shown.
local signature = require "lianlian.tools.bench.signature"

local rows = {} ---@type lianlian.BenchRow[]

for _, group in ipairs { "links", "games", "levels", "rules", "sizes" } do
  for _, row in ipairs(require("lianlian.tools.bench." .. group)) do
    rows[#rows + 1] = row
  end
end

rows[#rows + 1] = {
  name = "signature",
  run = function() return { value = signature(), unit = "" } end,
}

return rows
