-- & is a lock, and && is a second kind of lock. Each opens when its own key is matched.
return {
  name = "Locks and Keys",
  description = "Match a pair of keys to open every lock that shows them.",
  layout = [[
    🔑 ? ? ? ? ? ? 🔑
    ?  a a a a a a ?
    ?  a b b b b a ?
    ?  🗝 b b b b 🗝 ?
    ?  a a a a a a ?
    ?  ? ? ? ? ? ? ?
  ]],
  legend = { a = "&?", b = "&&?", ["🗝"] = "&🗝" },
  tiles = { kinds = 8 },
  rules = { powers = { ["🔑"] = { opens = 1 }, ["🗝"] = { opens = 2 } } },
  flow = { on_stuck = "shuffle" },
}
