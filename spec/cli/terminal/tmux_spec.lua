-- The game on a real terminal. Each step waits for what it expects, so the machine's speed does not matter.
local command = require "spec.support.command"
local compat = require "lianlian.compat"
local files = require "lianlian.tools.files"
local quote = require("lianlian.text").shell_quote

local PACK = [[return { name = "Trip", defaults = { generate = { guarantee = "none" } }, levels = {
  { name = "First", layout = "猫 猫 B B", flow = { stars = { 20 } } },
  { name = "Second", layout = "CDCD" },
} }]]
local POLLS = 600

local function with_terminal(use)
  command.in_folder(function(folder)
    local tmux, terminal = ("tmux -u -f /dev/null -S %s/socket "):format(folder), { pack = folder .. "/pack.lua" }
    local function ask(line)
      local pipe = assert(io.popen(tmux .. line))
      local answer = pipe:read "*a"
      pipe:close()
      return answer
    end
    function terminal.keys(list) ask("send-keys " .. list) end
    function terminal.run(line) terminal.keys(quote("clear; " .. line) .. " Enter") end
    function terminal.play(arguments, prefix)
      local line = "%s %s play %s; echo ended $? $(stty -a | grep -o '.icanon')."
      terminal.run(line:format(prefix or "", command.LIANLIAN, arguments))
    end
    function terminal.click(x, y) terminal.keys("-l " .. quote(("\27[<0;%d;%dM\27[<0;%d;%dm"):format(x, y, x, y))) end
    function terminal.see(pattern)
      for _ = 1, POLLS do
        local screen = ask "capture-pane -p"
        if screen:find(pattern) then return screen end
        compat.execute "sleep 0.05"
      end
      error(("never saw %q on\n%s"):format(pattern, ask "capture-pane -p"), 2)
    end
    function terminal.restored(status)
      terminal.see("ended " .. status .. " icanon%.")
      assert.equal("0 1 0\n", ask "display-message -p '#{alternate_on} #{cursor_flag} #{mouse_any_flag}'")
    end
    terminal.ask, terminal.folder = ask, folder
    assert(files.write(terminal.pack, PACK))
    ask(("new-session -d -x 60 -y 14 'env LC_ALL=C.UTF-8 NO_COLOR= XDG_STATE_HOME=%s/state sh'"):format(folder))
    local passed, problem = pcall(use, terminal)
    ask "kill-server"
    if not passed then error(problem, 0) end
  end)
end

describe("lianlian play on a terminal #cli", function()
  it("is played by mouse and keys from the menu on, and keeps the stars", function()
    with_terminal(function(terminal)
      terminal.play(terminal.pack)
      terminal.see "> +1  First +☆.*2  Second"
      terminal.keys "Enter"
      terminal.see "猫 +猫 +B +B"
      assert.matches("48;5;", terminal.ask "capture-pane -p -e")
      terminal.click(20, 7)
      terminal.click(27, 7)
      terminal.see "Tiles 2"
      terminal.keys "Left Left Space Left Space"
      terminal.see "You win! Score 20. ★"
      terminal.keys "Enter h"
      terminal.see "Second.*┏━"
      terminal.keys "m"
      terminal.see "First +★ +best 20.*> +2  Second"
      terminal.keys "q"
      terminal.restored(0)
    end)
  end)

  it("restarts the deal at a second press of t", function()
    with_terminal(function(terminal)
      terminal.play(terminal.pack .. ":1")
      terminal.see "Tiles 4"
      terminal.keys "a t"
      terminal.see "Tiles 2.*Press t again"
      terminal.keys "t"
      terminal.see "Tiles 4.*The same deal"
    end)
  end)

  it("keeps the grid straight beside a heart, which tmux draws narrower than most terminals", function()
    with_terminal(function(terminal)
      assert(files.write(terminal.pack, 'return { layout = "❤️ ❤️ A\\nBB BB A" }'))
      terminal.play(terminal.pack, "NO_COLOR=1")
      local upper, lower =
        terminal.see("BB +A"):gsub("❤️", "h"):gsub("❤", "h"):match "\n( +h +h +)A\n+( +BB +BB +)A"
      assert.equal(#lower, #upper)
    end)
  end)

  it("plays an experiment's level, and shows the help until the next key", function()
    with_terminal(function(terminal)
      assert(files.write(terminal.pack, 'return { level = { layout = "AABB" }, deals = 5 }'))
      terminal.play(terminal.pack)
      terminal.see "A +A +B +B"
      terminal.keys "?"
      terminal.see "at most 2 turns.*Share: lianlian play"
      terminal.keys "?"
      terminal.see "A +A +B +B"
      terminal.keys "q"
      terminal.restored(0)
    end)
  end)

  it("restores the terminal on Ctrl-C and on a signal, and resumes where it was", function()
    with_terminal(function(terminal)
      terminal.play(terminal.pack .. ":2")
      terminal.see "Tiles 4"
      terminal.keys "a C-c"
      terminal.restored(130)
      terminal.play("--resume", ([[sh -c 'echo $$ >%s/pid; exec "$@"' -]]):format(terminal.folder))
      terminal.see "Tiles 2.*where you left it"
      terminal.keys "u p"
      terminal.see "Tiles 4.*Paused"
      assert(compat.execute(("kill $(cat %s/pid)"):format(terminal.folder)))
      terminal.restored(130)
      terminal.play(terminal.pack .. ":2")
      terminal.see "Paused"
      terminal.keys "p r n"
      terminal.see "Tiles 2.*Press n again"
      terminal.keys "n"
      terminal.see "Tiles 4"
      terminal.keys "q"
      terminal.restored(0)
    end)
  end)

  it("says when the window is too small, and when it cannot save", function()
    with_terminal(function(terminal)
      terminal.play("classic/18x8 --save /dev/null/game", "NO_COLOR=1")
      terminal.see "Tiles 144"
      assert.not_matches("[34]8;5;", terminal.ask "capture-pane -p -e")
      terminal.ask "resize-window -x 60 -y 13"
      terminal.see "too small.*needs 40 by 14"
      terminal.ask "resize-window -x 60 -y 14"
      terminal.see "Tiles 144"
      terminal.keys "a"
      terminal.see "Not saved"
      terminal.keys "q"
      terminal.restored(0)
      terminal.see "lianlian: Not saved"
    end)
  end)

  it("waits for a terminal that has stopped reading", function()
    with_terminal(function(terminal)
      terminal.play "classic/6x6 --seed 1 --auto --pace 0.15"
      terminal.see "Tiles %d"
      terminal.keys "C-s"
      compat.execute "sleep 1"
      terminal.keys "C-q"
      terminal.restored(0)
    end)
  end)

  it("reads typed commands, and plays by itself in view", function()
    with_terminal(function(terminal)
      terminal.play(terminal.pack .. ":2 --typed")
      terminal.see "Type a move.*\n>"
      terminal.keys "auto Enter auto Enter"
      terminal.see "You win"
      terminal.restored(0)
      terminal.play(terminal.pack .. ":1 --auto --pace 0.05")
      terminal.see "First.*Tiles 0.*You win! Score 20. ★"
      terminal.restored(0)
    end)
  end)
end)
