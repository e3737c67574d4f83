-- What a game gives and takes, each with its event: the score, the time on the clock, the budgets and hooks' events.
local plain = require "lianlian.data.plain"

local accounts = {}

-- Far beyond any game, and exact on every Lua.
local LARGEST = 1000000000000000

---@param value integer
---@param least integer
---@return integer
local function clamp(value, least) return value < least and least or value > LARGEST and LARGEST or value end

---@param seconds number
---@return integer
function accounts.milliseconds(seconds) return math.floor(seconds * 1000 + 0.5) end

---Undo takes back neither time, nor budgets, nor what the host was told. So a move pays only what goes beyond the most
---that was ever earned.
---@param turn lianlian.Turn
---@param name string
---@param amount integer
---@param ledger? "paid"|"told" where the present keeps that most; "paid" by default
---@return integer
local function payable(turn, name, amount, ledger)
  if amount <= 0 or not turn.repeatable then return amount end
  ledger = ledger or "paid"
  local earned, paid = clamp((turn.position.earned[name] or 0) + amount, 0), turn.present[ledger][name] or 0
  turn.position.earned = plain.merge(turn.position.earned, { [name] = earned })
  turn.present[ledger] = plain.merge(turn.present[ledger], { [name] = math.max(earned, paid) })
  return math.max(0, earned - paid)
end

---Sends the host a hook's event, unless a move that was since taken back has sent it already.
---@param turn lianlian.Turn
---@param name string
---@param data any
function accounts.tell_host(turn, name, data)
  if turn.sketched then return end
  if payable(turn, "event " .. name, 1, "told") > 0 then turn:emit { type = "custom", name = name, data = data } end
end

---@param turn lianlian.Turn
---@param points integer
---@param cause string
---@param combo? integer
function accounts.add_score(turn, points, cause, combo)
  if points == 0 then return end
  turn.position.score = clamp(turn.position.score + points, -LARGEST)
  if turn.sketched then return end
  turn:emit { type = "score", change = points, score = turn:score(), cause = cause, combo = combo }
end

---Does nothing in a game with no clock.
---@param turn lianlian.Turn
---@param seconds number
---@param cause string
function accounts.add_time(turn, seconds, cause)
  local before, cap = turn.present.time_left, turn.flow.time_cap
  if not before then return end
  local left = clamp(before + payable(turn, "time", accounts.milliseconds(seconds)), 0)
  if cap then left = math.min(left, math.max(before, accounts.milliseconds(cap))) end
  if left == before then return end
  turn.present.time_left = left
  turn:emit { type = "time", change = (left - before) / 1000, left = left / 1000, cause = cause }
end

---Does nothing to a budget that has no limit.
---@param turn lianlian.Turn
---@param name "hints"|"shuffles"|"undos"|"pauses"|"moves"
---@param amount integer
function accounts.grant(turn, name, amount)
  local before = name == "moves" and turn.position.moves_left or turn.present.budgets[name]
  if not before then return end
  local left = clamp(before + (name == "moves" and amount or payable(turn, name, amount)), 0)
  if left == before then return end
  if name == "moves" then
    turn.position.moves_left = left
  else
    turn.present.budgets = plain.merge(turn.present.budgets, { [name] = left })
  end
  if turn.sketched then return end
  turn:emit { type = "budget", name = name, change = left - before, left = left }
end

---Takes a cost, which undo does not give back.
---@param turn lianlian.Turn
---@param cost? lianlian.Cost
---@param cause string
function accounts.charge(turn, cost, cause)
  if not cost then return end
  if (cost.score or 0) > 0 then
    turn.present.fees = clamp(turn.present.fees + cost.score, 0)
    turn:emit { type = "score", change = -cost.score, score = turn:score(), cause = cause }
  end
  if cost.time then accounts.add_time(turn, -cost.time, cause) end
end

---The refusal for an aid whose budget is spent.
---@param turn lianlian.Turn
---@param aid "hint"|"shuffle"|"undo"|"pause"
---@return string?
function accounts.lacks(turn, aid) return turn.present.budgets[aid .. "s"] == 0 and "no " .. aid .. "s left" or nil end

---Uses one of an aid's budget and pays its cost.
---@param turn lianlian.Turn
---@param aid "hint"|"shuffle"|"undo"|"pause"
function accounts.spend(turn, aid)
  local name, used = aid .. "s", turn.present.used
  turn.present.used = plain.merge(used, { [name] = used[name] + 1 })
  accounts.grant(turn, name, -1)
  accounts.charge(turn, turn.flow.costs[aid], aid)
end

return accounts
