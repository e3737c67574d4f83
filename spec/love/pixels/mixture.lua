-- Every mechanic at once, on a board of the classic size, for the eye.
return {
  layout = [[
    q ? q ? ?  ?   ? ? ? ? ? ? ? ? ? ? ? ?
    ? ? ? ? &? &&? ? ? ? ? A A B B C C ? q
    ? ? ? ? ?  ?   ~? ? ? ? D D E E F F ? ?
    ? ? ? ? 3  4   ? ? ? ? G G H H I I ? q
    ? ? ? ? ?  ?   ? ? ? ? J J K K L L ? ?
    ? i p l h  ?   ? @ ? # M M N N O O ? ?
    ? ? ? ? ?  ?   ? ? ? ? ? 💣 *💣 &A &A ? ? ?
    q ? ? ? ?  ?   ? ? ? ? ? ? ? ? ? ? ? ?
  ]],
  legend = {
    q = "?<??",
    i = "**?/??",
    p = "?/????",
    l = "&?/??",
    h = "~?/??",
    ["3"] = "&&&?",
    ["4"] = "&&&&?",
  },
  tiles = { kinds = 20 },
  rules = {
    gravity = {
      { cols = { 1, 3 }, rows = { 1, 4 }, to = "down-right" },
      { cols = { 17, 18 }, rows = { 1, 5 }, to = "left" },
    },
    belts = [[
      . . . . . . . . . . . . . . . . . .
      . . . > > > v . v . . . . . . . . .
      . . . ^ . . v . v . . . . . . . . .
      . . . ^ < < < . v . . . . . . . . .
      . . . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . . . .
      . . . . . . . . . . . . . . . . . .
      . . . > > > > > . . . . . . . . . .
    ]],
    powers = {
      A = { takes = "row" },
      B = { takes = "row" },
      C = { takes = "column" },
      D = { takes = "cross" },
      E = { takes = "around" },
      F = { breaks = "all" },
      G = { breaks = "row" },
      H = { breaks = "around" },
      I = { opens = 1 },
      J = { opens = 2 },
      K = { opens = 3, seconds = 5 },
      L = { opens = 4, takes = "column", breaks = "cross", seconds = 120 },
      M = { seconds = 30 },
      N = { breaks = "column" },
      O = { takes = "around", breaks = "around", seconds = 10 },
    },
  },
  flow = {
    time = 300,
    moves = 90,
    fuses = { ["💣"] = 3, O = 12 },
    goal = { collect = { A = 2, E = 2, ["💣"] = 2 } },
  },
  generate = { guarantee = "none" },
}
