#include "engine/word_links.h"

/* Improves on `best` with bridges that leave along `axis`, until it has no more turns than `enough`. */
static void find_bridge(const LlOccupancy *occupancy, bool neighbours, LlCell a, LlCell b, int axis,
                        int enough, LlBridge *best) {
  int near_line = ll_min(ll_line(a, axis), ll_line(b, axis)),
      gap = ll_distance(ll_line(a, axis), ll_line(b, axis));
  if (gap == 0)
    return; /* The straight path is a crossing on the other axis. */
  LlSpan from_a = ll_reach(occupancy, a, axis), from_b = ll_reach(occupancy, b, axis);
  int last = ll_min(from_a.high, from_b.high);
  for (int crossing = ll_max(from_a.low, from_b.low); crossing <= last && best->turns > enough; crossing++) {
    int out = ll_distance(crossing, ll_along(a, axis)), back = ll_distance(crossing, ll_along(b, axis));
    LlBridge bridge = {(out > 0) + (back > 0), out + gap + back, axis, crossing};
    bool better = bridge.turns < best->turns || (bridge.turns == best->turns && bridge.length < best->length);
    if (better && (neighbours || bridge.length > 1) &&
        ll_scan(occupancy, !axis, crossing, near_line, 1, true) >= near_line + gap)
      *best = bridge;
  }
}

static LlBridge bridge_within(const LlOccupancy *occupancy, bool neighbours, LlCell a, LlCell b, int enough) {
  LlBridge best = {LL_ANY_TURNS, 0, 0, 0};
  for (int axis = 0; axis < 2 && best.turns > enough; axis++)
    find_bridge(occupancy, neighbours, a, b, axis, enough, &best);
  return best;
}

LlBridge ll_best_bridge(const LlOccupancy *occupancy, bool neighbours, LlCell a, LlCell b) {
  return bridge_within(occupancy, neighbours, a, b, 1);
}

static bool run_meets_goal(void *goal, LlRun run, int turns) {
  (void)turns;
  return ll_run_meets(run, *(LlCell *)goal);
}

static bool linked_on_words(const LlOccupancy *occupancy, const LlLinkRule *rule, LlCell a, LlCell b) {
  return ll_word_linked_by(occupancy, rule, a, b) ||
         (rule->turns > LL_WORD_TURNS && (ll_word_wanders(occupancy, a, b, LL_ROWS, rule->turns) ||
                                          ll_word_wanders(occupancy, a, b, LL_COLS, rule->turns)));
}

bool ll_linked(const LlOccupancy *occupancy, const LlLinkRule *rule, LlCell a, LlCell b) {
  if (rule->on_words)
    return linked_on_words(occupancy, rule, a, b);
  int bridge_turns = ll_min(rule->turns, LL_BRIDGE_TURNS);
  if (bridge_within(occupancy, rule->neighbours, a, b, bridge_turns).turns <= bridge_turns)
    return true;
  return rule->turns > LL_BRIDGE_TURNS && ll_exposed(occupancy, b) &&
         ll_flood(occupancy, rule->flood, a, rule->turns, run_meets_goal, &b);
}
