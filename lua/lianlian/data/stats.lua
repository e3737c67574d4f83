-- 95% intervals. Only arithmetic and square roots, which every machine rounds alike.
local stats = {}

local Z = 1.959963984540054

-- Student's t for 1 to 9 degrees of freedom; beyond them, a series is good to three decimals.
local T = { 12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622 }

---@param freedom integer
---@return number
local function student(freedom) return T[freedom] or Z + (2.37227 + (2.8225 + 2.7 / freedom) / freedom) / freedom end

---Wilson's interval for a share. With no trials it is 0 to 1.
---@param successes number
---@param trials number
---@param z? number standard deviations; 1.96 by default
---@return number low
---@return number high
function stats.wilson(successes, trials, z)
  if trials == 0 then return 0, 1 end
  z = z or Z
  local share, weight = successes / trials, z * z / trials
  local centre = (share + weight / 2) / (1 + weight)
  local half = z * math.sqrt((share * (1 - share) + weight / 4) / trials) / (1 + weight)
  return successes == 0 and 0 or centre - half, successes == trials and 1 or centre + half
end

---A running mean, in constant memory. It is plain data.
---@class lianlian.Tally
---@field count integer
---@field mean number
---@field squares number the sum of squared distances from the mean

---@return lianlian.Tally
function stats.tally() return { count = 0, mean = 0.0, squares = 0.0 } end

---@param tally lianlian.Tally
---@param value number
function stats.add(tally, value)
  local step = value - tally.mean
  tally.count = tally.count + 1
  tally.mean = tally.mean + step / tally.count
  tally.squares = tally.squares + step * (value - tally.mean)
end

---The mean and Student's interval for it. No values give nothing, and one gives no interval.
---@param tally lianlian.Tally
---@return number? mean
---@return number? low
---@return number? high
function stats.mean(tally)
  if tally.count == 0 then return nil end
  if tally.count == 1 then return tally.mean end
  local half = student(tally.count - 1) * math.sqrt(tally.squares / (tally.count - 1) / tally.count)
  return tally.mean, tally.mean - half, tally.mean + half
end

return stats
