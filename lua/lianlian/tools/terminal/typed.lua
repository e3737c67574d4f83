-- A game played by typed commands, a line each: through a pipe, or on a terminal without luv.
local console = require "lianlian.tools.cli.console"
local format = require "lianlian.save.format"
local input = require "lianlian.game.input"
local log = require "lianlian.game.log"
local number = require "lianlian.text.number"
local printer = require "lianlian.tools.terminal.printer"
local refusal = require "lianlian.check.refusal"
local setting = require "lianlian.tools.setting"
local suggest = require "lianlian.check.suggest"
local text = require "lianlian.text"
local words = require "lianlian.tools.terminal.words"

local typed = {}

local LONGEST_LINE = 4096

local HELP = [[
ROW COL ROW COL   removes two tiles; add "row" or "col" to choose between two slides
hint              shows a move
auto              plays one
shuffle, undo, redo, pause, resume
restart           starts the same deal again
wait SECONDS      lets game time pass
act NAME [VALUE]  runs one of the level's actions
board             draws the board again
quit]]

---Each takes the game and the line's words, and gives events, or nil and a reason, or nothing if it has said all.
---@type table<string, fun(game: lianlian.Game, line: string[]): table[]?, string?, table[]?>
local COMMANDS = {
  auto = function(game) return game:play_hint() end,
  help = function() console.print(HELP) end,
}

for _, name in ipairs { "shuffle", "undo", "redo", "restart", "pause", "resume" } do
  COMMANDS[name] = function(game) return game[name](game) end
end

function COMMANDS.board(game)
  printer.board(game:board())
  printer.key(game:board())
  printer.status(game)
end

function COMMANDS.hint(game)
  local move, note, events = game:hint()
  if not move then return nil, note end
  printer.board(game:board(), game:board():link(move), "hinted")
  printer.say("Hint: " .. format.write_move(move))
  return events
end

function COMMANDS.wait(game, line)
  local seconds = #line == 2 and number.parse(line[2])
  if not seconds or seconds < 0 or seconds == math.huge then return nil, "wait takes seconds, such as: wait 2.5" end
  return game:tick(seconds)
end

function COMMANDS.act(game, line)
  if not line[2] then return nil, "act takes the name of an action" end
  if not line[3] then return game:act(line[2]) end
  local value, message = setting.parse(table.concat(line, " ", 3))
  message = message or select(2, refusal.catch(log.args, value))
  if message then return nil, message end
  return game:act(line[2], value)
end

---@param game lianlian.Game
---@param line string[]
---@return table[]? events
---@return string? reason
---@return table[]? penalty
local function play(game, line)
  local move, after = format.read_move(line, 1)
  if not move or line[after] then return nil, "a move is four numbers: row col row col" end
  local ways = not move.slide and input.ways(game:board(), move) or {}
  if #ways == 2 then return nil, 'two slides are possible: add "row" or "col", the line that the first tile takes' end
  return game:play(ways[1] and ways[1].move or move)
end

---@param game lianlian.Game
---@param line string[]
local function obey(game, line)
  local command, before = COMMANDS[line[1]] or line[1]:find "^[+-]?%d" and play, game:board()
  if not command then
    local closest = suggest.closest(line[1], COMMANDS)
    local advice = closest and "did you mean " .. closest .. "?" or "help lists the commands."
    return printer.say(("Unknown command %s: %s"):format(suggest.show(line[1]), advice))
  end
  local events, reason, penalty = command(game, line)
  if reason then printer.say(words.refusal(reason)) end
  if reason == "stuck" then return printer.status(game) end
  -- A refusal's first event only says the same again.
  if penalty and penalty[1] then table.remove(penalty, 1) end
  events = events or penalty and penalty[1] and penalty
  if not events then return end
  printer.link(before, events)
  printer.say(words.news(events))
  if game:board() ~= before and game:board():count() > 0 then printer.board(game:board()) end
  printer.status(game)
end

---The words of a line as people type it: in any case, and a move perhaps with commas and brackets.
---@param line string
---@return string[]
local function split(line)
  local list = {}
  line = text.plain_spaces(line)
  if line:find "^[%s(]*[+-]?%d" then line = line:gsub("[(),]", " "):gsub("，", " "):lower() end
  for word in line:gmatch "[^ \t]+" do
    list[#list + 1] = list[1] and word or word:lower()
  end
  return list
end

---Any line end will do. The zero bytes and the mark of UTF-16 are dropped.
---@return string? line nil at the end of the input
local function read_line()
  local bytes = {}
  for _ = 1, LONGEST_LINE do
    local byte = io.read(1)
    if not byte and not bytes[1] then return nil end
    if not byte or byte == "\n" or byte == "\r" then return table.concat(bytes) end
    if byte ~= "\0" and byte:byte() < 254 then bytes[#bytes + 1] = byte end
  end
  console.fail(("a command is over %d bytes long"):format(LONGEST_LINE))
end

---On a terminal, real time passes between commands.
---@param game lianlian.Game
---@return string?
local function prompt(game)
  local asked, live = os.time(), console.is_terminal(0)
  if live then console.write "> " end
  console.flush()
  local line, before = read_line(), game:board()
  local events = live and game:tick(math.max(0, os.time() - asked)) or {}
  if live and not line then console.print() end
  printer.say(words.news(events))
  if game:board() ~= before then COMMANDS.board(game, {}) end
  if events[1] and game:board() == before and game:status() == "lost" then printer.status(game) end
  -- A move typed for a board that has changed since would be another move.
  return line and game:board() ~= before and line:find "^%s*%d" and "" or line
end

---@param game lianlian.Game
---@param opening? table[] events
---@param keep fun(game: lianlian.Game) saves it
function typed.run(game, opening, keep)
  printer.opening(game, opening)
  printer.say "Type a move as: row col row col. Or: hint, auto, shuffle, undo, help, quit."
  while game:status() ~= "won" do
    local line = prompt(game)
    local list = split(line or "quit")
    if list[1] == "quit" or list[1] == "q" or list[1] == "exit" then break end
    if list[1] then obey(game, list) end
    keep(game)
  end
  keep(game)
end

return typed
