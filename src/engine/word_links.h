/* The fast path of link.h, for boards whose lines fit in a word: every crossing is tried at once.
 *
 *   A . . . x      One A reaches columns 0 to 4, and the other columns 2 to 6.
 *   x x . x x      The row between strikes out all of those but column 3, which is the crossing.
 *   x . . . A
 */
#ifndef LL_WORD_LINKS_H
#define LL_WORD_LINKS_H

#include "engine/link.h"

enum { LL_WORD_TURNS = 3 }; /* the most that need no flood */

/* ll_reach as a mask. */
LL_ALWAYS_INLINE uint64_t ll_word_reach(uint64_t line, int along) {
  uint64_t above = line & ll_bits_above(along);
  int low = ll_highest_bit((line & ll_bits_below(along)) << 1 | 1);
  return (above - 1) & ~above & ~(uint64_t)0 << low;
}

/* Those of the `wanted` crossings that carry a bridge which leaves along `axis`. */
LL_ALWAYS_INLINE uint64_t ll_word_crossings(const LlOccupancy *occupancy, LlCell a, LlCell b, int axis,
                                            uint64_t wanted) {
  const uint64_t *lines = occupancy->lines[axis];
  int from = ll_line(a, axis), to = ll_line(b, axis);
  wanted &= ll_word_reach(lines[from], ll_along(a, axis)) & ll_word_reach(lines[to], ll_along(b, axis));
  for (int line = ll_min(from, to) + 1, end = ll_max(from, to); wanted && line < end; line++)
    wanted &= ~lines[line];
  return wanted;
}

/* ll_linked for two turns with neighbours allowed. */
LL_ALWAYS_INLINE bool ll_word_linked(const LlOccupancy *occupancy, LlCell a, LlCell b) {
  return ll_word_crossings(occupancy, a, b, LL_ROWS, ~(uint64_t)0) ||
         ll_word_crossings(occupancy, a, b, LL_COLS, ~(uint64_t)0);
}

/* The same crossings, under any rule. A bridge saves a turn for each end that lies on its crossing. */
LL_ALWAYS_INLINE uint64_t ll_word_bridges(const LlOccupancy *occupancy, const LlLinkRule *rule, LlCell a,
                                          LlCell b, int axis) {
  uint64_t at_a = ll_bit(ll_along(a, axis)), at_b = ll_bit(ll_along(b, axis));
  uint64_t allowed = rule->turns > 1 ? ~(uint64_t)0 : rule->turns == 1 ? at_a | at_b : at_a & at_b;
  if (!rule->neighbours && ll_cells_apart(a, b) == 1)
    allowed &= ~(at_a & at_b);
  return ll_word_crossings(occupancy, a, b, axis, allowed);
}

enum { LL_NO_DETOUR = 1 << 20 };

/* How far the nearest of some positions lies outside the stretch between two others; LL_NO_DETOUR if there
 * are none. A path that goes by way of it is longer by twice that. */
LL_ALWAYS_INLINE int ll_word_detour(uint64_t positions, int a, int b) {
  int low = ll_min(a, b);
  uint64_t before = positions & ll_bits_below(low), onward = positions >> low;
  return ll_min(before ? low - ll_highest_bit(before) : (int)LL_NO_DETOUR,
                onward ? ll_max(ll_lowest_bit(onward) - ll_distance(a, b), 0) : (int)LL_NO_DETOUR);
}

/* The least detour of a path of up to three turns that leaves `a` along `axis`; unless `measure`, any that
 * is below LL_NO_DETOUR. It carries all that `a` reaches from line to line, and looks along each line that
 * `b` reaches. */
LL_ALWAYS_INLINE int ll_word_winding(const LlOccupancy *occupancy, LlCell a, LlCell b, int axis,
                                     bool measure) {
  const uint64_t *lines = occupancy->lines[axis];
  int start = ll_line(a, axis), goal = ll_along(b, axis), least = LL_NO_DETOUR;
  uint64_t arriving = ll_word_reach(occupancy->lines[!axis][goal], ll_line(b, axis));
  LL_UNROLLED
  for (int step = -1; step <= 1; step += 2) {
    uint64_t crossings = ll_word_reach(lines[start], ll_along(a, axis));
    int last = step > 0 ? ll_highest_bit(arriving) : ll_lowest_bit(arriving);
    for (int line = start + step; step * line <= step * last && (crossings &= ~lines[line]); line += step) {
      uint64_t met = arriving >> line & 1 ? crossings & ll_word_reach(lines[line], goal) : 0;
      if (met && !measure)
        return 0;
      if (met)
        least = ll_min(least, ll_word_detour(met, ll_along(a, axis), goal) +
                                  ll_word_detour(ll_bit(line), start, ll_line(b, axis)));
    }
  }
  return least;
}

/* Whether a path that the rule allows, of no more than LL_WORD_TURNS, joins the cells. */
LL_ALWAYS_INLINE bool ll_word_linked_by(const LlOccupancy *occupancy, const LlLinkRule *rule, LlCell a,
                                        LlCell b) {
  if (rule->turns <= LL_BRIDGE_TURNS)
    return ll_word_bridges(occupancy, rule, a, b, LL_ROWS) || ll_word_bridges(occupancy, rule, a, b, LL_COLS);
  return (rule->neighbours && ll_cells_apart(a, b) == 1) ||
         ll_word_winding(occupancy, a, b, LL_ROWS, false) < LL_NO_DETOUR ||
         ll_word_winding(occupancy, a, b, LL_COLS, false) < LL_NO_DETOUR;
}

/* Whether a path of more turns than LL_WORD_TURNS, and no more than `turns`, leaves `a` along `axis`. It may
 * find a shorter one too. */
bool ll_word_wanders(const LlOccupancy *occupancy, LlCell a, LlCell b, int axis, int turns);

/* Whether a slide along an axis is legal, if every piece can move: `to` is seen from the corner, and the
 * pieces ahead of `from` have that much room. */
LL_ALWAYS_INLINE bool ll_word_may_slide(const LlOccupancy *occupancy, LlCell from, LlCell to, int axis) {
  int low = ll_min(ll_line(from, axis), ll_line(to, axis)),
      high = ll_max(ll_line(from, axis), ll_line(to, axis));
  int start = ll_along(from, axis), corner = ll_along(to, axis);
  uint64_t between = occupancy->lines[!axis][corner] & ll_bits_above(low) & ll_bits_below(high),
           line = occupancy->lines[axis][ll_line(from, axis)],
           free = ~line & ll_bits_below(occupancy->size[!axis] + 1) & ~(uint64_t)1,
           ahead = free & (corner > start ? ll_bits_above(start) : ll_bits_below(start));
  if ((between != 0) | (low == high) | (start == corner) | (ahead == 0))
    return false;
  int gap = corner > start ? ll_lowest_bit(ahead) : ll_highest_bit(ahead);
  return ll_distance(start, gap) > 1 &&
         ll_count_bits(ll_word_reach(line, gap) & free) >= ll_distance(start, corner);
}

#endif
