-- The example game's way of saving, on a file system that dies part of the way through its nth change.
local function open(disk, changes)
  local function change(name, whole, torn)
    changes = changes - 1
    disk[name] = changes < 0 and torn or changes >= 0 and whole or nil
    return changes >= 0 or error "crash"
  end
  local filesystem = { read = function(name) return disk[name] end }
  function filesystem.write(name, text) return change(name, text, text:sub(1, -9)) end
  function filesystem.remove(name) return change(name, nil, disk[name]) end
  local source = assert(require("lianlian.tools.files").read "scripts/love/files.lua")
  return require("lianlian.compat").load(source, "=files", { love = { filesystem = filesystem } })()
end

describe("the example game's save", function()
  local function text(n) return "game " .. n .. "\nend 0123456789abcdef\n" end

  it("is whole after a crash at any moment, and after another on the next run", function()
    for first = 0, 3 do
      for second = 0, 4 do
        local disk = { game = text(1) }
        pcall(open(disk, first).write, "game", text(2))
        local kept = open(disk, 9).read "game"
        assert.equal(text(first == 0 and 1 or 2), kept)
        pcall(open(disk, second).write, "game", text(3))
        local last = open(disk, 9).read "game"
        assert(last == kept or last == text(3), last)
      end
    end
  end)
end)
