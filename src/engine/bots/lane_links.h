/* Which pairs are linked, in every game at once.
 *
 * Two tiles have a bridge where both reach a crossing that is free between their lines. If no tile ever
 * leaves its line, a table says where that is. Otherwise the lines differ from game to game, and the test is
 * turned round: anything in the way is a whole run of taken cells, since both ends of the way are free, so a
 * few *blockers*, chosen to meet every such run in every game, are all that need be looked at. Under gravity
 * those are next to none. */
#ifndef LL_LANE_LINKS_H
#define LL_LANE_LINKS_H

#include "engine/bots/lane_sights.h"

LL_ALWAYS_INLINE LlBits *gaps_between(const Lanes *lanes, int axis, int a, int b) {
  int high = ll_max(a, b);
  return lanes->gaps[axis] +
         (ptrdiff_t)((unsigned)(high * (high - 1)) / 2 + ll_min(a, b) - 1) * lanes->plan->lines[!axis];
}

/* Where neighbours are no link, a bridge between lines that touch needs a free corner. */
LL_ALWAYS_INLINE void tabulate_gaps(const Lanes *lanes, int axis) {
  const LlBits none = {0};
  const int cols = lanes->plan->lines[LL_COLS], crossings = lanes->plan->lines[!axis];
  const ptrdiff_t along = stride_along(axis, cols), across = stride_along(!axis, cols);
  for (int high = 1; high < lanes->plan->lines[axis] - 1; high++)
    for (int crossing = 0; crossing < crossings; crossing++) {
      const LlBits *free = lanes->free + high * across + crossing * along;
      LlBits clear = ~none, *entry = gaps_between(lanes, axis, high, high) + crossing,
             *touching = entry - crossings;
      *entry = clear;
      LL_UNROLLED
      for (int low = high - 1; low >= 1; low--) {
        *(entry -= crossings) = clear;
        clear &= free[(low - high) * across];
      }
      if (!lanes->rules->neighbours && high > 1)
        *touching = free[0] | free[-across];
    }
}

/* A blocker goes at the last moment: on a cell at which, in some game, a run ends that has none yet. */
LL_ALWAYS_INLINE void choose_blockers(Lanes *lanes, int axis) {
  const int cols = lanes->plan->lines[LL_COLS], crossings = lanes->plan->lines[!axis],
            last = lanes->plan->lines[axis] - 2;
  const ptrdiff_t along = stride_along(axis, cols), across = stride_along(!axis, cols);
  LlBits *unmet = lanes->changed;
  int count = lanes->first_blocker[axis][1] = 0;
  memset(unmet, 0, (size_t)crossings * sizeof *unmet);
  for (int line = 2; line <= last; line++) {
    lanes->first_blocker[axis][line] = count;
    for (int crossing = 0; line < last && crossing < crossings; crossing++) {
      Blocker blocker = {line, crossing, (int)(line * across + crossing * along)};
      const LlBits *taken = lanes->spots + blocker.cell;
      LlBits in_run = taken[0] & (unmet[crossing] | ~taken[-across]), ends = in_run & ~taken[across];
      bool is_needed = ll_any_bit(&ends);
      unmet[crossing] = in_run & ((uint64_t)is_needed - 1);
      lanes->blockers[axis][count] = blocker;
      count += is_needed;
    }
  }
  lanes->first_blocker[axis][last + 1] = count;
  lanes->has_blockers[axis] = count > 0;
}

/* Two tiles, each with its sights. */
typedef struct {
  const LlLaneTile *tiles[2];
  LlBits *sights[2];
} LanePair;

/* Adds the games in which two rows of vectors have a bit in common. */
LL_ALWAYS_INLINE void add_meetings(LlBits *found, const LlBits *a, const LlBits *b, LlSpan span) {
  for (ptrdiff_t i = span.low; i <= span.high; i++)
    *found |= a[i] & b[i];
}

/* Here and below, bridges are added to `found`, or with `apart` to one vector of it for each crossing. */
LL_ALWAYS_INLINE void add_tabled_bridges(const Lanes *lanes, const LanePair *pair, int axis, bool apart,
                                         LlBits *found) {
  const LlBits *a = sight_on(lanes->plan, pair->sights[0], axis).reach,
               *b = sight_on(lanes->plan, pair->sights[1], axis).reach,
               *gaps = gaps_between(lanes, axis, pair->tiles[0]->lines[axis].low,
                                    pair->tiles[1]->lines[axis].low);
  LL_UNROLLED
  for (ptrdiff_t crossing = 0, end = lanes->plan->lines[!axis]; crossing < end; crossing++)
    found[apart ? crossing : 0] |= a[crossing] & b[crossing] & gaps[crossing];
}

/* The first tile's reach, less the crossings that have a blocker between the two. */
LL_ALWAYS_INLINE const LlBits *unblocked_reach(const Lanes *lanes, LanePair pair, int axis) {
  LaneSight a = sight_on(lanes->plan, pair.sights[0], axis), b = sight_on(lanes->plan, pair.sights[1], axis);
  LlSpan of_a = pair.tiles[0]->lines[axis], of_b = pair.tiles[1]->lines[axis];
  const Blocker *blocker = lanes->blockers[axis] + lanes->first_blocker[axis][ll_min(of_a.low, of_b.low) + 1],
                *end = lanes->blockers[axis] + lanes->first_blocker[axis][ll_max(of_a.high, of_b.high)];
  if (blocker >= end)
    return a.reach;
  LlBits *reach = lanes->changed;
  for (ptrdiff_t crossing = 0; crossing < lanes->plan->lines[!axis]; crossing++)
    reach[crossing] = a.reach[crossing];
  for (; blocker < end; blocker++)
    reach[blocker->crossing] &=
        ~(a.beyond[blocker->line] ^ b.beyond[blocker->line]) | lanes->free[blocker->cell];
  return reach;
}

LL_ALWAYS_INLINE void add_unblocked_bridges(const Lanes *lanes, const LanePair *pair, int axis, bool apart,
                                            LlBits *found) {
  const LlBits *a = lanes->has_blockers[axis] ? unblocked_reach(lanes, *pair, axis)
                                              : sight_on(lanes->plan, pair->sights[0], axis).reach,
               *b = sight_on(lanes->plan, pair->sights[1], axis).reach;
  LL_UNROLLED
  for (ptrdiff_t crossing = 0, end = lanes->plan->lines[!axis]; crossing < end; crossing++)
    found[apart ? crossing : 0] |= a[crossing] & b[crossing];
}

LL_ALWAYS_INLINE void add_bridges(const Lanes *lanes, const LanePair *pair, int axis, bool apart,
                                  LlBits *found) {
  if (lanes->plan->stays[axis])
    add_tabled_bridges(lanes, pair, axis, apart, found);
  else
    add_unblocked_bridges(lanes, pair, axis, apart, found);
}

/* One turn: the first tile comes along an axis to the second's line across, and the second to the first's. */
LL_ALWAYS_INLINE void add_corners(const Lanes *lanes, const LanePair *pair, int axis, LlBits *found) {
  const LlLanePlan *plan = lanes->plan;
  LlBits first_comes = {0}, second_comes = {0};
  add_meetings(&first_comes, sight_on(plan, pair->sights[0], axis).reach,
               sight_on(plan, pair->sights[1], !axis).on, pair->tiles[1]->lines[!axis]);
  add_meetings(&second_comes, sight_on(plan, pair->sights[1], !axis).reach,
               sight_on(plan, pair->sights[0], axis).on, pair->tiles[0]->lines[axis]);
  *found |= first_comes & second_comes;
}

/* No turn: both are on one line, and reach the same free cell. */
LL_ALWAYS_INLINE void add_straight_links(const Lanes *lanes, const LanePair *pair, int axis, LlBits *found) {
  LaneSight a = sight_on(lanes->plan, pair->sights[0], axis),
            b = sight_on(lanes->plan, pair->sights[1], axis);
  LlSpan of_a = pair->tiles[0]->lines[axis], of_b = pair->tiles[1]->lines[axis];
  LlSpan shared = {ll_max(of_a.low, of_b.low), ll_min(of_a.high, of_b.high)},
         crossings = {1, lanes->plan->lines[!axis] - 2};
  LlBits in_line = {0}, meet = {0};
  if (shared.low > shared.high)
    return;
  add_meetings(&in_line, a.on, b.on, shared);
  add_meetings(&meet, a.reach, b.reach, crossings);
  *found |= in_line & meet;
}

LL_ALWAYS_INLINE void link_pair(const Lanes *lanes, const LanePair *pair, LlBits *linked) {
  const int turns = lanes->rules->turns;
  LlBits found = {0};
  LL_UNROLLED
  for (int axis = 0; axis < 2; axis++) {
    if (turns < LL_BRIDGE_TURNS)
      add_straight_links(lanes, pair, axis, &found);
    else
      add_bridges(lanes, pair, axis, false, &found);
  }
  if (lanes->plan->needs_corners) {
    add_corners(lanes, pair, LL_ROWS, &found);
    add_corners(lanes, pair, LL_COLS, &found);
  }
  *linked = found;
}

#endif
