local command = require "spec.support.command"
local files = require "lianlian.tools.files"
local json = require "lianlian.data.json"
local ll = require "lianlian"
local text = require "lianlian.text"

describe("lianlian judge #cli", function()
  it("has a closed border and two turns unless told otherwise", function()
    local input = "1 3\n1 2 1\n1\n1 1 1 3\n"
    assert.same({ out = "NO\n", err = "", status = 0 }, command.run("judge", input))
    assert.matches(
      "^YES %(1,1%) %([02],1%) %([02],3%) %(1,3%)\n$",
      command.run("judge - --border open --path", input).out
    )
    assert.equal("NO\n", command.run("judge --border open --turns 1", input).out)
  end)

  it("ends bad input with status 2, after the answers so far", function()
    local result = command.run("judge", "1 2\n1 1\n3\n1 1 1 2\n9 9 9 9\nend")
    assert.same({ "YES\nNO\n", 2 }, { result.out, result.status })
    assert.matches("^lianlian: warning: line 5: .*\nlianlian: line 6: ", result.err)
  end)

  it("names a file that it cannot read", function()
    assert.same({ out = "", err = "lianlian: spec: Is a directory\n", status = 2 }, command.run "judge spec")
    assert.matches("absent.in: No such file", command.run("judge absent.in").err)
  end)
end)

describe("lianlian deal #cli", function()
  it("prints the level's deal for a seed, with keys overridden", function()
    local level = ll.level.load("classic/6x6"):with { ["rules.gravity"] = "apart", ["rules.turns"] = 3 }
    local printed = command.run("deal classic/6x6 --seed 5 --set rules.gravity=apart --set rules.turns=3").out
    assert.equal(tostring(level:deal(5)), tostring(ll.board(printed)))
  end)

  it("differs from run to run, and says which seed it took", function()
    local first, second = command.run("deal classic/18x8").out, command.run("deal classic/18x8").out
    assert.not_equal(ll.board(first):hash(), ll.board(second):hash())
    assert.equal(first, command.run("deal classic/18x8 --seed " .. first:match "seed=(%d+)").out)
  end)

  it("prints JSON", function()
    local deal = json.decode(command.run("deal classic/6x6 --seed 9007199254740991 --json").out)
    assert.same({ 2 ^ 53 - 1, 6, 6 }, { deal.seed, deal.rows, deal.cols })
    assert.equal(deal.hash, ll.board(deal.grid, deal.rules):hash())
    assert.equal(deal.hash, ll.board(deal.text):hash())
  end)

  it("refuses a bad key with status 2", function()
    local result = command.run "deal classic/6x6 --set rules.gravity=dwon"
    assert.equal(2, result.status)
    assert.matches('did you mean "down"', result.err)
  end)
end)

describe("lianlian solve #cli", function()
  it("prints the verdict, then moves that clear a piped deal", function()
    local deal = "deal classic/6x6 --seed 3 --set rules.preset=shisen-sho-sliding --set rules.gravity=left"
    local board = ll.board(command.run(deal).out)
    local lines = text.lines(command.run(deal .. " | lianlian solve").out)
    assert.equal("solvable", table.remove(lines, 1))
    for _, line in ipairs(lines) do
      local r1, c1, r2, c2, slide = line:match "^(%d+) (%d+) (%d+) (%d+) ?(%a*)$"
      assert(board:remove { r1 + 0, c1 + 0, r2 + 0, c2 + 0, slide = slide ~= "" and slide or nil })
    end
    assert.equal(0, board:count())
  end)

  it("lets flags override the header", function()
    local board = "gravity=down\nBC\nAA\nCB"
    assert.same({ out = "unsolvable\n", err = "", status = 0 }, command.run("solve", board))
    assert.matches("^solvable\n", command.run("solve --gravity none", board).out)
    assert.matches("^solvable\n", command.run("solve --gravity down:2-3:1-2", board).out)
    assert.equal("unsolvable\n", command.run("solve --turns 1", "ABAB").out)
    assert.equal("unsolvable\n", command.run("solve --border closed", "ABAB").out)
  end)

  it("deals a level itself", function()
    local report = json.decode(command.run("solve classic/6x6 --seed 3 --json").out)
    assert.same({ "solvable", 3, 18 }, { report.verdict, report.seed, #report.moves })
    assert.is_true(ll.level.load("classic/6x6"):deal(3):can_link(report.moves[1]))
    assert.matches('did you mean "classic/6x6"', command.run("solve classic/6x7").err)
    assert.matches("^lianlian: seed %d+\n$", command.run("solve classic/6x6").err)
  end)

  it("says unknown when its budget ends", function()
    local result = command.run "deal classic/18x8 --seed 1 --set rules.gravity=down | lianlian solve --nodes 1"
    assert.same({ "unknown\n", 0 }, { result.out, result.status })
  end)

  it("labels each move", function()
    assert.equal(
      "solvable\n1 1 1 2 safe\n1 1 2 1 losing\n2 1 2 3 safe\n",
      command.run("solve --labels", "AAB\nABA").out
    )
    local labels = json.decode(command.run("solve --labels --json", "AAB\nABA").out).labels
    assert.same({ move = { 1, 1, 2, 1 }, label = "losing" }, labels[2])
  end)

  it("names the file and the line of a fault", function()
    command.in_folder(function(folder)
      assert(files.write(folder .. "/b.txt", "AB\nB"))
      local err = ("lianlian: %s/b.txt: line 2: this row has 1 cell, but line 1 has 2\n"):format(folder)
      assert.same({ out = "", err = err, status = 2 }, command.run("solve " .. folder .. "/b.txt"))
    end)
  end)
end)
