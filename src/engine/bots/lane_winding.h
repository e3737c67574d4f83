/* Links of three turns, in every game at once. Such a path has four legs, so each tile takes two: they are
 * linked where one comes to a free cell along its row and the other along its column. A leg may have no
 * length, which gives the shorter paths too. */
#ifndef LL_LANE_WINDING_H
#define LL_LANE_WINDING_H

#include "engine/bots/lane_links.h"

/* By cell, the games in which a tile gets there by leaving along `axis` and turning at most once. */
LL_ALWAYS_INLINE LlBits *field_of(const LlLanePlan *plan, LlBits *sights, int axis) {
  return sights + SIGHT_PARTS * (ptrdiff_t)(plan->lines[LL_ROWS] + plan->lines[LL_COLS]) +
         (ptrdiff_t)axis * plan->cells;
}

/* The first leg, on one line of the tile's rectangle. */
LL_ALWAYS_INLINE void leave_along(const Lanes *lanes, const LlLaneTile *tile, int axis, int line,
                                  LlBits *field) {
  const LlBits none = {0};
  const LlSpan span = tile->lines[!axis];
  const int cols = lanes->plan->lines[LL_COLS], end = lanes->plan->lines[!axis];
  const ptrdiff_t along = stride_along(axis, cols), start = line * stride_along(!axis, cols),
                  step = stride_along(axis, ll_span_size(tile->lines[LL_COLS]));
  const LlBits *taken = lanes->spots + start,
               *at = lanes->spots + ll_spot_of(tile, ll_cell_on(axis, line, span.low));
  LlBits going = none, *reached = field + start;
  for (ptrdiff_t i = span.low; i <= span.high; i++)
    reached[i * along] = going = (going & ~taken[i * along]) | at[(i - span.low) * step];
  for (ptrdiff_t i = span.high + 1; i < end; i++)
    reached[i * along] = going &= ~taken[i * along];
  going = none;
  for (ptrdiff_t i = span.high; i >= span.low; i--)
    reached[i * along] |= going = (going & ~taken[i * along]) | at[(i - span.low) * step];
  for (ptrdiff_t i = span.low - 1; i >= 0; i--)
    reached[i * along] = going &= ~taken[i * along];
}

/* The second leg goes from each line to the next, a whole line at a time. */
LL_ALWAYS_INLINE void turn_across(const Lanes *lanes, LlSpan lines, int axis, LlBits *field) {
  const int cols = lanes->plan->lines[LL_COLS], end = lanes->plan->lines[!axis];
  const ptrdiff_t along = stride_along(axis, cols), across = stride_along(!axis, cols);
  const LlBits *taken = lanes->spots;
  LL_UNROLLED
  for (int step = 1; step >= -1; step -= 2)
    for (int line = step > 0 ? lines.low + 1 : lines.high - 1; line >= 0 && line < lanes->plan->lines[axis];
         line += step)
      if (line >= lines.low && line <= lines.high)
        for (ptrdiff_t i = 0, cell = line * across; i < end; i++, cell += along)
          field[cell] |= field[cell - step * across] & ~taken[cell];
      else
        for (ptrdiff_t i = 0, cell = line * across; i < end; i++, cell += along)
          field[cell] = field[cell - step * across] & ~taken[cell];
}

LL_LANE_TARGET LL_NEVER_INLINE void wind_from(const Lanes *lanes, const LlLaneTile *tile, LlBits *sights) {
  LL_UNROLLED
  for (int axis = 0; axis < 2; axis++) {
    LlBits *field = field_of(lanes->plan, sights, axis);
    for (int line = tile->lines[axis].low; line <= tile->lines[axis].high; line++)
      leave_along(lanes, tile, axis, line, field);
    turn_across(lanes, tile->lines[axis], axis, field);
  }
}

/* Neither field has the other tile's cell, so they meet only on free ones. */
LL_LANE_TARGET LL_NEVER_INLINE void wind_pair(const Lanes *lanes, const LanePair *pair, LlBits *linked) {
  const LlLanePlan *plan = lanes->plan;
  const LlBits *a = field_of(plan, pair->sights[0], LL_ROWS), *b = field_of(plan, pair->sights[1], LL_ROWS);
  LlBits found = {0};
  LL_UNROLLED
  for (ptrdiff_t cell = 0, cells = plan->cells; cell < cells; cell++)
    found |= (a[cell] & b[cells + cell]) | (a[cells + cell] & b[cell]);
  *linked = found;
}

#endif
