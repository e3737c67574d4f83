---@meta lianlian.tools.native
-- The C module that commands use, described for the type checker. It is not public, and nothing loads this file.

---A textbook board: at most 32 cells a side and 8 copies of a kind, with no walls.
---@class lianlian.Baseline
---@field can_link fun(self: lianlian.Baseline, r1: integer, c1: integer, r2: integer, c2: integer): boolean
---@field playouts fun(self: lianlian.Baseline, games: integer, seed: integer): integer gives the wins
---@field solve fun(self: lianlian.Baseline, seconds: number): lianlian.Verdict

---@class lianlian.JudgeOptions
---@field closed boolean
---@field turns number
---@field paths? boolean
---@field kernel? "general"|"portable"|"avx2"|"avx512"

local tools = {}

---Answers HDU 1175 input. The file is read by its descriptor, so nothing must have been read from it yet.
---@param file file*
---@param write fun(answers: string) also called with "" now and then
---@param warn fun(message: string)
---@param options lianlian.JudgeOptions
---@return boolean answered
---@return string? message
function tools.judge(file, write, warn, options) end

---Reads a file to its end as `judge` does, and looks at none of it.
---@param file file*
function tools.read_through(file) end

---@param grid integer[][]
---@param closed? boolean
---@param gravity? boolean down
---@return lianlian.Baseline
function tools.baseline(grid, closed, gravity) end

---@param input file*
---@param output file*
---@return boolean answered
function tools.baseline_judge(input, output) end

---Seconds on a wall clock that never goes back.
---@return number
function tools.clock() end

---The most bytes that this process has had resident, where the system tells.
---@return number?
function tools.peak_memory() end

---Makes Ctrl-C end the process within a second, even inside a library call.
function tools.enforce_interrupt() end

return tools
