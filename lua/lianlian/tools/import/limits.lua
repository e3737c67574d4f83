-- How much one import may hold. Sizes are checked before anything of that size is built.
local refusal = require "lianlian.check.refusal"

local limits = {}

limits.BYTES = 16 * 1024 * 1024
limits.SIDE = 4096
limits.CELLS = 4 * 1024 * 1024
limits.LEVELS = 10000
limits.LINES = 200000
limits.DEPTH = 32

---@param count number
function limits.check_cells(count)
  if count > limits.CELLS then refusal.raise("the file holds more than the limit of %d cells", limits.CELLS) end
end

---@param rows number
---@param cols number
function limits.check_size(rows, cols)
  if rows < 1 or cols < 1 then refusal.raise "the grid has no cells" end
  if rows > limits.SIDE or cols > limits.SIDE then
    refusal.raise("the grid is %.0f rows by %.0f columns, and the limit is %d a side", rows, cols, limits.SIDE)
  end
  limits.check_cells(rows * cols)
end

---Counts a grid against the cells that one file may hold.
---@param job lianlian.ImportJob
---@param rows number
---@param cols number
function limits.spend(job, rows, cols)
  limits.check_size(rows, cols)
  job.cells = job.cells + rows * cols
  limits.check_cells(job.cells)
end

---@param count integer
function limits.check_levels(count)
  if count > limits.LEVELS then refusal.raise("the file holds more than the limit of %d levels", limits.LEVELS) end
end

---@param depth integer
function limits.check_depth(depth)
  if depth > limits.DEPTH then refusal.raise("nested more than the limit of %d deep", limits.DEPTH) end
end

return limits
