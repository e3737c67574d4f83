local command = require "spec.support.command"
local files = require "lianlian.tools.files"
local ll = require "lianlian"

local function level_text(layout, rest)
  return ('return { layout = "%s", generate = { guarantee = "none" }, %s }'):format(
    layout:gsub(" / ", "\\n"),
    rest or ""
  )
end

local function play(layout, typed, rest, flags)
  return command.in_folder(function(folder)
    assert(files.write(folder .. "/level.lua", level_text(layout, rest)))
    return command.run(("play %s/level.lua %s"):format(folder, flags or ""), typed)
  end)
end

describe("lianlian play through a pipe #cli", function()
  it("deals the 18x8 classic by default, a new deal each time, and ends at the end of the input", function()
    local result = command.run "play"
    assert.same({ 0, "" }, { result.status, result.err })
    assert.matches("18×8, seed %d+.* 17  18\n.*\n8 .*Tiles 144", result.out)
    assert.are_not.equal(result.out, command.run("play").out)
  end)

  it("draws the board with coordinates and the path, and announces the win", function()
    local result = play("ABAB", "1 1 1 3\n(1,2) (1,4)\nnever read\n")
    assert.matches(
      "     1  2  3  4\n     +-----+\n1   [A] B [A] B\n\nPath: (1,1) (0,1) (0,3) (1,3)\n",
      result.out,
      1,
      true
    )
    assert.matches("Cleared. You win! Score 20.\n$", result.out)
  end)

  it("says why a move or a command is refused, and goes on", function()
    local typed = "1 1 1 2\n1 1 1 3\n1 1 1 1\n1 1 9 99999999999\n1 1 1\nshufle\nundo\nwait x\nact x\nquit\nauto\n"
    local result = play("ABABCC", typed, 'rules = { border = "closed" }')
    assert.matches(
      "different.*blocked.*same cell.*outside.*four numbers.*did you mean shuffle.*Nothing to undo",
      result.out
    )
    assert.matches("Wait takes seconds.*has no actions.\n$", result.out)
  end)

  it("prints the same whatever is face down or waiting", function()
    local function typed(layout)
      local result = play(layout, "1 1 1 3\nhint\nboard\n", nil, "--seed 1")
      return (result.out:gsub("code %S+", ""))
    end
    local out = typed "A A ~B/C ~C/B"
    assert.equal(out, (typed "A A ~Zebra/Yak ~Zebra/Yak"))
    assert.matches("~%+1.*face down until a neighbour goes.*That tile is face down", out)
  end)

  it("counts a fuse down, and words the loss and the escape", function()
    local flow = "flow = { fuses = { B = 1 } }"
    assert.matches("Fuse B 1 move\n.*You lose: a fuse has burnt out.", play("AABB", "1 1 1 2\n", flow).out)
    assert.matches('"B" is defused.', play("AABB", "1 3 1 4\n", flow).out)
  end)

  it("says why a lock refuses, and what a power did", function()
    local rules = 'rules = { powers = { K = { opens = 1 }, R = { takes = "row", breaks = "all" } } }'
    local out = play("K K &A &A / R R B @ / B C C .", "1 3 1 4\n1 1 1 2\n2 1 2 2\n", rules).out
    assert.matches("is locked until its key.*2 locks opened.*2 more tiles cleared. 1 stone broken.", out)
  end)

  it("shows a hint and plays one, however the lines were saved", function()
    local clean = play("AABB", "hint\nauto\n", nil, "--seed 1").out
    assert.matches("<A><A>.*Hint: 1 1 1 2.*%[A%]%[A%].*Tiles 2", clean)
    for _, typed in ipairs {
      "\239\187\191 HINT\r\n\r\nauto",
      "hint\rauto\r",
      "\255\254" .. ("hint\nauto\n"):gsub(".", "%0\0"),
    } do
      assert.equal(clean, play("AABB", typed, nil, "--seed 1").out)
    end
  end)

  it(
    "offers a shuffle when stuck",
    function()
      assert.matches(
        "Stuck: no move is left. You can shuffle.*Shuffled.*You win",
        play("AB / BA", "shuffle\nauto\nauto\n").out
      )
    end
  )

  it("asks which of two slides is meant", function()
    local result =
      play("AB.. / C#.. / ..A. / .#BC", "1 1 3 3\n1 1 3 3 col\n", 'rules = { preset = "shisen-sho-sliding" }')
    assert.matches("Two slides are possible.*Path: %(1,1%) %(3,1%) %(3,3%)", result.out)
  end)

  it("lets time pass, and passes on a level's actions", function()
    local flow = "flow = { time = 5, actions = { more = function(game, seconds) game:add_time(seconds) end } }"
    assert.matches("You lose: time is up.*Time left 1:30", play("AA", "wait 9\nact more 90\n", flow).out)
  end)

  it("keeps a level's control characters from the terminal", function()
    local rest =
      [[name = "\27[2J", description = "\7", flow = { hooks = { match = function(game) game:lose "\27c" end } }]]
    assert.not_matches("[\7\27]", play("AA", "auto\n\27[31m\n", rest).out)
  end)

  it("refuses an endless line, and flags that contradict one another", function()
    assert.matches("over 4096 bytes", command.shell("lianlian play </dev/zero").err)
    assert.matches("give one", command.run("play --seed 1 --resume").err)
    assert.equal(2, command.run("play --pace 1").status)
  end)

  it("plays the deal that a share code names", function()
    local code = ll.share.encode(ll.level.load "twists/bomb", 77)
    assert.equal(command.run("play twists/bomb --seed 77").out, command.run("play --code " .. code).out)
    assert.matches("for another level", command.run("play classic/6x6 --code " .. code).err)
    local own = ll.share.encode(ll.level.new { layout = "AABB" }, 1)
    assert.matches("name its LEVEL", command.run("play --code " .. own).err)
  end)

  it("saves and resumes, and overwrites nothing but a save", function()
    command.in_folder(function(folder)
      local save = folder .. "/game"
      command.run("play classic/6x6 --seed 2 --save " .. save, "auto\nauto\n")
      assert.matches("Tiles 32.*Undone.*Tiles 34", command.run("play --resume --save " .. save, "undo\n").out)
      assert.matches("another level", command.run("play classic/14x6 --resume --save " .. save).err)
      assert(files.write(save, "my notes"))
      assert.equal(2, command.run("play --save " .. save, "auto\n").status)
      assert.equal("my notes", files.read(save))
    end)
  end)

  it("keeps the last save when the next cannot be written", function()
    command.in_folder(function(folder)
      command.run(("play classic/6x6 --save %s/game"):format(folder), "auto\n")
      local before = files.read(folder .. "/game")
      local full = "(trap '' XFSZ; ulimit -f 0; lianlian play --resume --save %s/game 2>&1; echo status $?) | cat"
      assert.matches("game: File too large\nstatus 2", command.shell(full:format(folder), "auto\n").out)
      assert.same({ before, { "game" } }, { files.read(folder .. "/game"), files.list(folder) })
    end)
  end)

  it("plays to the end by itself with --auto, and exits with 1 unless it wins", function()
    local won = command.run "play classic/6x6 --auto"
    assert.same({ 0, 18 }, { won.status, select(2, won.out:gsub("Path: ", "")) })
    assert.matches("You win", won.out)
    assert.equal(1, play("AABB", nil, "flow = { time = 3 }", "--auto --pace 2").status)
  end)
end)
