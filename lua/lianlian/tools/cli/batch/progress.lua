-- A progress bar with an estimate of the time left, for a terminal's standard error.
local progress = {}

local BAR = 24

---@param seconds number
---@return string
local function duration(seconds)
  seconds = math.ceil(seconds)
  if seconds < 90 then return ("%d s"):format(seconds) end
  local minutes = math.ceil(seconds / 60)
  return minutes < 90 and ("%d min"):format(minutes) or ("%d h %02d min"):format(math.floor(minutes / 60), minutes % 60)
end

---@param done integer
---@param total integer
---@param rate? number deals a second
---@return string
function progress.line(done, total, rate)
  local share = total > 0 and done / total or 1
  local filled = math.floor(share * BAR)
  local line = ("[%s%s] %3d%%  %.0f/%.0f"):format(
    ("#"):rep(filled),
    ("-"):rep(BAR - filled),
    math.floor(share * 100),
    done,
    total
  )
  return rate and rate > 0 and done < total and line .. "  about " .. duration((total - done) / rate) .. " left" or line
end

---@return fun(done: integer, total: integer) show
---@return fun() clear
function progress.new()
  local started, before, shown, second
  local function clear()
    if shown then io.stderr:write "\r\27[K" end
    shown = nil
  end
  local function show(done, total)
    started, before = started or os.time(), before or done
    local elapsed, percent = os.difftime(os.time(), started), math.floor(100 * done / math.max(total, 1))
    if percent == shown and elapsed == second then return end
    shown, second = percent, elapsed
    io.stderr:write("\r", progress.line(done, total, elapsed >= 2 and (done - before) / elapsed or nil), "\27[K")
  end
  return show, clear
end

return progress
