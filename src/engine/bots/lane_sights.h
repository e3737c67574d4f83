/* Where one tile is and how far it can go in a straight line, in every game at once. */
#ifndef LL_LANE_SIGHTS_H
#define LL_LANE_SIGHTS_H

#include "engine/bots/lane_state.h"

/* What one tile has on one axis. Without a table, `reach` leaves out the tile's own cell. */
typedef struct {
  LlBits *reach;  /* by crossing */
  LlBits *on;     /* by line, within its rectangle: is the tile there? */
  LlBits *beyond; /* by line: is the tile on a later one? */
} LaneSight;

LL_ALWAYS_INLINE LaneSight sight_on(const LlLanePlan *plan, LlBits *sights, int axis) {
  ptrdiff_t both = plan->lines[LL_ROWS] + plan->lines[LL_COLS];
  LlBits *by_line = sights + both + (axis == LL_ROWS ? 0 : plan->lines[LL_ROWS]);
  LaneSight sight = {sights + (axis == LL_ROWS ? 0 : plan->lines[LL_COLS]), by_line, by_line + both};
  return sight;
}

/* From one spot to the next along an axis, in a rectangle of so many columns. */
LL_ALWAYS_INLINE ptrdiff_t stride_along(int axis, int cols) { return axis == LL_ROWS ? 1 : cols; }

/* A sweep along up to MOST_TRACKS lines of a tile's rectangle at once, which stay in registers. */
enum { MOST_TRACKS = 8 };

typedef struct {
  const LlBits *free, *at; /* on the first line, by crossing */
  ptrdiff_t along, across, at_along, at_across;
  int tracks;
  bool is_first; /* the first sweep of a tile fills its reach, and later ones add to it */
  LlBits going[MOST_TRACKS];
} Sweep;

/* Steps to a crossing, and gives the games in which the tile gets there. */
LL_ALWAYS_INLINE void sweep_to(Sweep *sweep, ptrdiff_t crossing, LlBits *reached) {
  const LlBits *free = sweep->free + crossing * sweep->along;
  LlBits any = {0};
  LL_UNROLLED
  for (int track = 0; track < sweep->tracks; track++)
    any |= sweep->going[track] &= free[track * sweep->across];
  *reached = any;
}

/* Takes in the games in which the tile stands so far into its rectangle, and adds them to `on`, by track. */
LL_ALWAYS_INLINE void sweep_from(Sweep *sweep, ptrdiff_t offset, LlBits *on) {
  LL_UNROLLED
  for (int track = 0; track < sweep->tracks; track++) {
    sweep->going[track] |= sweep->at[offset * sweep->at_along + track * sweep->at_across];
    on[track] |= sweep->at[offset * sweep->at_along + track * sweep->at_across];
  }
}

/* Beyond the rectangle, to one end. Stopping once no game goes on costs more than it saves. */
LL_ALWAYS_INLINE void sweep_out(Sweep *sweep, ptrdiff_t crossing, ptrdiff_t end, int step, LlBits *reach) {
  LL_UNROLLED_TWICE
  for (LlBits reached; crossing != end; crossing += step) {
    sweep_to(sweep, crossing, &reached);
    reach[crossing] = sweep->is_first ? reached : reach[crossing] | reached;
  }
}

LL_ALWAYS_INLINE void look_along_lines(const Lanes *lanes, const LlLaneTile *tile, int axis, int line,
                                       int tracks, bool is_first, LaneSight sight) {
  const LlBits none = {0}, own = tracks == 1 && lanes->plan->stays[axis] ? ~none : none;
  const int cols = lanes->plan->lines[LL_COLS], width = ll_span_size(tile->lines[LL_COLS]);
  const ptrdiff_t low = tile->lines[!axis].low, high = tile->lines[!axis].high;
  const Sweep start = {lanes->free + line * stride_along(!axis, cols),
                       lanes->spots + ll_spot_of(tile, ll_cell_on(axis, line, (int)low)),
                       stride_along(axis, cols),
                       stride_along(!axis, cols),
                       stride_along(axis, width),
                       stride_along(!axis, width),
                       tracks,
                       is_first,
                       {none}};
  LlBits reached, on[MOST_TRACKS] = {none}, *reach = sight.reach;
  Sweep up = start, down = start;
  sweep_from(&up, 0, on);
  reach[low] = is_first ? up.going[0] & own : reach[low];
  for (ptrdiff_t crossing = low + 1; crossing <= high; crossing++) {
    sweep_to(&up, crossing, &reached);
    sweep_from(&up, crossing - low, on);
    reach[crossing] = (is_first ? up.going[0] & own : reach[crossing]) | reached;
  }
  LL_UNROLLED
  for (int track = 0; track < tracks; track++)
    sight.on[line + track] = on[track];
  sweep_out(&up, high + 1, lanes->plan->lines[!axis], 1, reach);
  sweep_from(&down, high - low, on);
  for (ptrdiff_t crossing = high - 1; crossing >= low; crossing--) {
    sweep_to(&down, crossing, &reached);
    sweep_from(&down, crossing - low, on);
    reach[crossing] |= reached;
  }
  sweep_out(&down, low - 1, -1, -1, reach);
}

LL_ALWAYS_INLINE void look_along(const Lanes *lanes, const LlLaneTile *tile, int axis, LaneSight sight) {
  const LlSpan lines = tile->lines[axis];
  const int odd_lines = (lines.high - lines.low) % MOST_TRACKS + 1;
  LL_UNROLLED
  for (int tracks = 1; tracks <= MOST_TRACKS; tracks++)
    if (tracks == odd_lines)
      look_along_lines(lanes, tile, axis, lines.low, tracks, true, sight);
  for (int line = lines.low + odd_lines; line <= lines.high; line += MOST_TRACKS)
    look_along_lines(lanes, tile, axis, line, MOST_TRACKS, false, sight);
}

LL_ALWAYS_INLINE void fill_beyond(const Lanes *lanes, const LlLaneTile *tile, int axis, LaneSight sight) {
  const LlBits none = {0};
  LlBits beyond = none;
  for (int line = lanes->plan->lines[axis] - 2; line >= 0; line--) {
    sight.beyond[line] = beyond;
    beyond |= line >= tile->lines[axis].low && line <= tile->lines[axis].high ? sight.on[line] : none;
  }
}

/* Only blockers and the near bot need `beyond`. */
LL_LANE_TARGET LL_NEVER_INLINE void look_from(const Lanes *lanes, const LlLaneTile *tile, LlBits *sights) {
  const LlLanePlan *plan = lanes->plan;
  look_along(lanes, tile, LL_ROWS, sight_on(plan, sights, LL_ROWS));
  look_along(lanes, tile, LL_COLS, sight_on(plan, sights, LL_COLS));
  LL_UNROLLED
  for (int axis = 0; axis < 2; axis++)
    if (lanes->costs || lanes->has_blockers[axis])
      fill_beyond(lanes, tile, axis, sight_on(plan, sights, axis));
}

#endif
