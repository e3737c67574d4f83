local command = require "spec.support.command"
local files = require "lianlian.tools.files"
local ll = require "lianlian"

local in_folder = require("spec.support.experiments").in_folder

local function actions(path) return ll.replay.inspect(assert(files.read(path))).actions end

describe("lianlian play --save #cli", function()
  local function play(level, path, input) return command.run(("play %s --save %s"):format(level, path), input) end

  it(
    "replaces a save only by a game that was acted in",
    in_folder(function(folder)
      local path = folder .. "/g.save"
      play("classic/18x8", path, "auto\nauto\nauto\n")
      local before = files.read(path)
      for _, input in ipairs { "quit\n", "board\n9 9 9 9\nwait 5\n" } do
        assert.equal(0, play("classic/18x8", path, input).status)
        assert.equal(before, files.read(path))
      end
      assert.matches("unfinished game", play("classic/18x8 --auto", path).err)
      assert.equal(before, files.read(path))
      play("classic/18x8", path, "hint\n")
      assert.equal(1, actions(path))
    end)
  )

  it(
    "never replaces another level's save, or a newer release's",
    in_folder(function(folder)
      local path = folder .. "/g.save"
      play("classic/6x6", path, "auto\n")
      local save = files.read(path)
      for text, cause in pairs { [save] = "another level", [save:gsub("save 2", "save 9")] = "newer" } do
        assert(files.write(path, text))
        local result = play("classic/14x6", path, "auto\n")
        assert.equal(2, result.status)
        assert.matches(cause .. ".*not overwritten", result.err)
        assert.equal(text, files.read(path))
      end
    end)
  )

  it(
    "writes through a link, even to a file that is not there yet",
    in_folder(function(folder)
      command.shell(("cd %s && mkdir real && ln -s real/g.save link"):format(folder))
      play("classic/6x6", folder .. "/link", "hint\n")
      play("classic/6x6 --resume", folder .. "/link", "shuffle\n")
      assert.equal(2, actions(folder .. "/real/g.save"))
      assert.equal(0, command.shell("test -L " .. folder .. "/link").status)
    end)
  )
end)

describe("typed play #cli", function()
  it("goes on answering after a loss on time, and restarts", function()
    local out = command.run("play classic/6x6 --seed 1 --set flow.time=5", "wait 9\nhint\nrestart\nauto\n").out
    assert.matches("time is up.*The game is over.*same deal.*Time left 0:05.*Tiles 34", out)
  end)
end)

describe("the terminal's store #cli", function()
  local PACK = "return { name = 'Trail', levels = { { layout = 'AA' }, { layout = 'AABB' }, { layout = 'AABB' } } }"
  local PRELUDE = [[
    local store, ll = require "lianlian.tools.terminal.store", require "lianlian"
    local catalogue = require "lianlian.tools.terminal.catalogue"
    local function seat(address) return catalogue.seat(assert(ll.level.load(address))) end
    local function win(address)
      local at = seat(address)
      local game = ll.game(at.level)
      while game:play_hint() do end
      assert(store.record(at.pack, at.index, game))
    end
    local function won(address) return store.progress(seat(address).pack):get(seat(address).index).won end
  ]]

  -- Runs Lua in a folder of its own, as the store reads the environment and the working folder.
  local function inside(folder, place, code, state)
    assert(files.make_folder(folder .. place))
    if not files.exists(folder .. place .. "/pack.lua") then
      assert(files.write(folder .. place .. "/pack.lua", PACK))
    end
    local line = 'export LUA_PATH="$PWD/lua/?.lua;$PWD/lua/?/init.lua;;" LUA_CPATH="$(cd %s; pwd)/?.so;;" '
      .. "HOME=%s XDG_STATE_HOME=%s; cd %s && %s -"
    line = line:format(os.getenv "BUILD" or "build", folder, state or folder .. "/state", folder .. place, command.LUA)
    local result = command.shell(line, PRELUDE .. code)
    assert.equal("", result.err)
    return result.out
  end

  it(
    "keeps one progress for a pack however it is spelt, and another for another folder's",
    in_folder(function(folder)
      assert.equal(
        "true\ttrue\ttrue\n",
        inside(folder, "/a", "win 'pack:2' print(won 'pack.lua:2', won './pack.lua:2', won '../a/pack:2')")
      )
      assert.equal("false\n", inside(folder, "/b", "print(won 'pack:2')"))
    end)
  )

  it(
    "keeps a save for each level, which follows it through the pack",
    in_folder(function(folder)
      local code = "print(store.save_path(seat 'pack:%d'))"
      local second =
        inside(folder, "/a", "local at = seat 'pack:2' store.set_last(at, ll.game(at.level))" .. code:format(2))
      assert.not_equal(second, inside(folder, "/a", code:format(3)))
      assert(files.write(folder .. "/a/pack.lua", (PACK:gsub("levels = {", "%0 { layout = 'CCDDEE' },"))))
      assert.equal(second, inside(folder, "/a", code:format(3)))
      assert.matches("/a/pack.lua:3\n$", inside(folder, "/b", "print(store.last())"))
    end)
  )

  it(
    "carries over the progress and saves of release 1.0.0, once",
    in_folder(function(folder)
      local digest, state = require("lianlian.data.fingerprint").digest, folder .. "/state/lianlian/"
      local level = ll.level.parse_pack(PACK).levels[1]
      assert(files.make_folder(state))
      assert(files.write(state .. digest "pack" .. ".progress", files.read "spec/fixtures/first/trail.progress"))
      assert(files.write(state .. level:fingerprint() .. ".save", "the old save"))
      local code = "print(won 'pack.lua:2', io.open(store.save_path(seat 'pack.lua:1')):read())"
      assert.equal("true\tthe old save\n", inside(folder, "/a", code))
      assert(files.write(folder .. "/a/pack.lua", (PACK:gsub("levels = {", "%0 { layout = 'CCDDEE' },"))))
      assert.equal("false\ttrue\n", inside(folder, "/a", "print(won 'pack:2', won 'pack:3')"))
    end)
  )

  it(
    "ignores a relative XDG_STATE_HOME",
    in_folder(
      function(folder)
        assert.matches(
          folder .. "/.local/state/lianlian/",
          inside(folder, "/a", "print(store.save_path(seat 'pack:1'))", "here"),
          1,
          true
        )
      end
    )
  )
end)
