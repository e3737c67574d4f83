-- Prints what the library writes, under the locale of the first argument. A host may have set any.
local files = require "lianlian.tools.files"
local ll = require "lianlian"

local locale, folder = ...
assert(os.setlocale(locale), "no such locale")

local level =
  assert(ll.level.parse '{ "layout": "AABB", "flow": { "time": 9.5, "stars": { "by": "time", "marks": [0.5] } } }')
local game, progress = ll.game(level, { flow = { time_bonus = 0.25 } }), ll.progress.new { levels = { level } }
assert(game:tick(1.125) and game:play_hint() and game:play_hint() and progress:record(1, game))
print(assert(ll.restore(game:save(), level)):save())
print(assert(ll.progress.new({ levels = { level } }, progress:save())):save())
print(ll.import.parse "rows,cols,flow.time\n2,2,7.5\n")
print((ll.render.board((level:deal(1)))))

local sweep = { ["flow.time"] = { 1.5, 2.5 }, ["rules.border"] = { "open", "closed" } }
local experiment = { level = "classic/6x6", sweep = sweep, deals = 7, measures = { "win_rate", "opening_moves" } }
assert(ll.batch.run(experiment, { out = folder, jobs = 1 }))
print(files.read(folder .. "/summary.csv"), (files.read(folder .. "/report.html")))
for _, name in ipairs(assert(files.list(folder .. "/plots"))) do
  print(name, (files.read(folder .. "/plots/" .. name)))
end
