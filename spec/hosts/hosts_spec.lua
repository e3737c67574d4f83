local command = require "spec.support.command"
local compat = require "lianlian.compat"
local files = require "lianlian.tools.files"
local ll = require "lianlian"

local in_folder = require("spec.support.experiments").in_folder

describe("a host", function()
  it("may search on threads and drop its searches", function() dofile "spec/hosts/searches.lua" end)

  it(
    "with a decimal comma gets the same saves, tables and plots",
    in_folder(function(folder)
      assert.equal(0, command.shell(("localedef -i de_DE -f UTF-8 %s/de_DE.UTF-8"):format(folder)).status)
      local function printed(locale)
        local line = "LOCPATH=%s LUA_PATH='%s' LUA_CPATH='%s' %s spec/hosts/locale.lua %s %s/out; rm -r %s/out"
        local result =
          command.shell(line:format(folder, package.path, package.cpath, command.LUA, locale, folder, folder))
        assert.equal("", result.err)
        return (result.out:gsub("table: %w+", ""))
      end
      assert.equal(printed "C", printed "de_DE.UTF-8")
    end)
  )

  it("has its own helper stopped in an endless loop, even if that is compiled", function()
    local function count_to(limit)
      local n = 0
      while n ~= limit do
        n = n + 1
      end
    end
    for _ = 1, compat.jit and 100 or 0 do
      count_to(1000)
    end
    local level = assert(ll.level.new { layout = function() count_to(-1) end })
    assert.matches("ran for too long", (select(2, level:deal(1))))
  end)
end)

describe("the command #cli", function()
  it(
    "runs workers under a LUA_INIT that prints",
    in_folder(function(folder)
      local line = "LUA_INIT='print \"hello\"' timeout 60 %s batch classic/6x6 --deals 40 --jobs 2 --out %s"
      assert.equal(0, command.shell(line:format(command.LIANLIAN, folder)).status)
      assert.matches(",2,40,", files.read(folder .. "/timings.csv"))
    end)
  )

  it(
    "stops at one Ctrl-C inside a string pattern",
    in_folder(function(folder)
      assert(files.write(folder .. "/slow.lua", 'print "begun" return ("a"):rep(99):find(("a-"):rep(20) .. "b")'))
      local line = "mkfifo F; timeout -s KILL 60 sh -c 'echo $$ >F.pid; exec %s check %s/slow.lua 2>F' & "
        .. "{ read first; kill -INT $(cat F.pid); cat >/dev/null; } <F; wait $!"
      assert.equal(
        130,
        command.shell(line:gsub("%f[%w]F%f[%W]", folder .. "/pipe"):format(command.LIANLIAN, folder)).status
      )
    end)
  )

  it(
    "is given to Slurm in at most 1,000 tasks, which do every shard once",
    in_folder(function(folder)
      local sbatch = [[#!/bin/sh
      for word; do case $word in --array=1-*) tasks=${word#*1-} ;; esac; done
      while [ "${1#--}" != "$1" ]; do shift; done
      [ "${tasks:-0}" -le 1000 ] || exit 1
      for id in $(seq "${tasks:-0}"); do SLURM_ARRAY_TASK_ID=$id "$@" >>"${0%/*}/ran"; done]]
      assert(files.write(folder .. "/sbatch", sbatch))
      local line = "chmod +x D/sbatch; PATH=D:$PATH LIANLIAN=echo scripts/cluster/slurm.sh 1003 D/out e.lua && "
        .. "grep -o ' [0-9]*/1003' D/ran | sort | uniq -u | wc -l"
      assert.equal(1003, tonumber(command.shell((line:gsub("%f[%w]D%f[%W]", folder))).out))
    end)
  )
end)
