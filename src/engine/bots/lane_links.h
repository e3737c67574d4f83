/* Which pairs are linked, in every game at once.
 *
 * Two tiles have a bridge where both reach a crossing that is free between their lines. If no tile ever
 * leaves its line, a table says where that is. Otherwise the lines differ from game to game, and the test is
 * turned round: anything in the way is a whole run of taken cells, since both ends of the way are free, so a
 * few *blockers*, chosen to meet every such run in every game, are all that need be looked at. Under gravity
 * those are next to none. */
#ifndef LL_LANE_LINKS_H
#define LL_LANE_LINKS_H

#include "engine/bots/lane_state.h"

/* What one tile has on one axis. Without a table, `reach` leaves out the tile's own cell. */
typedef struct {
  LlBits *reach;  /* by crossing */
  LlBits *on;     /* by line, within its rectangle: is the tile there? */
  LlBits *beyond; /* by line: is the tile on a later one? */
} Sight;

LL_ALWAYS_INLINE Sight sight_on(const LlLanePlan *plan, LlBits *sights, int axis) {
  ptrdiff_t both = plan->lines[LL_ROWS] + plan->lines[LL_COLS];
  LlBits *by_line = sights + both + (axis == LL_ROWS ? 0 : plan->lines[LL_ROWS]);
  Sight sight = {sights + (axis == LL_ROWS ? 0 : plan->lines[LL_COLS]), by_line, by_line + both};
  return sight;
}

/* From one spot to the next along an axis, in a rectangle of so many columns. */
LL_ALWAYS_INLINE ptrdiff_t stride_along(int axis, int cols) { return axis == LL_ROWS ? 1 : cols; }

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
      const LlBits *taken = lanes->spots + high * across + crossing * along;
      LlBits clear = ~none, *entry = gaps_between(lanes, axis, high, high) + crossing,
             *touching = entry - crossings;
      *entry = clear;
      for (int low = high - 1; low >= 1; low--) {
        *(entry -= crossings) = clear;
        clear &= ~taken[(low - high) * across];
      }
      if (!lanes->rules->neighbours && high > 1)
        *touching = ~(taken[0] & taken[-across]);
    }
}

/* A blocker goes at the last moment: on a cell at which, in some game, a run ends that has none yet. */
LL_ALWAYS_INLINE void choose_blockers(const Lanes *lanes, int axis) {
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
}

/* A sweep along up to MOST_TRACKS lines of a tile's rectangle at once, which stay in registers. */
enum { MOST_TRACKS = 4 };

typedef struct {
  const LlBits *taken, *at; /* on the first line, by crossing */
  ptrdiff_t along, across, at_along, at_across;
  int tracks;
  bool is_first; /* the first sweep of a tile fills its reach, and later ones add to it */
  LlBits going[MOST_TRACKS];
} Sweep;

/* Steps to a crossing, and gives the games in which the tile gets there. */
LL_ALWAYS_INLINE void sweep_to(Sweep *sweep, ptrdiff_t crossing, LlBits *reached) {
  LlBits any = {0};
  LL_UNROLLED
  for (int track = 0; track < sweep->tracks; track++)
    any |= sweep->going[track] &= ~sweep->taken[crossing * sweep->along + track * sweep->across];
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
  for (LlBits reached; crossing != end; crossing += step) {
    sweep_to(sweep, crossing, &reached);
    reach[crossing] = sweep->is_first ? reached : reach[crossing] | reached;
  }
}

LL_ALWAYS_INLINE void look_along_lines(const Lanes *lanes, const LlLaneTile *tile, int axis, int line,
                                       int tracks, bool is_first, Sight sight) {
  const LlBits none = {0}, own = tracks == 1 && lanes->plan->stays[axis] ? ~none : none;
  const int cols = lanes->plan->lines[LL_COLS], width = ll_span_size(tile->lines[LL_COLS]);
  const ptrdiff_t low = tile->lines[!axis].low, high = tile->lines[!axis].high;
  const Sweep start = {lanes->spots + line * stride_along(!axis, cols),
                       lanes->spots + ll_spot_of(tile, ll_cell_on(axis, line, (int)low)),
                       stride_along(axis, cols),
                       stride_along(!axis, cols),
                       stride_along(axis, width),
                       stride_along(!axis, width),
                       tracks,
                       is_first,
                       {none, none, none, none}};
  LlBits reached, on[MOST_TRACKS] = {none, none, none, none}, *reach = sight.reach;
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

LL_ALWAYS_INLINE void look_along(const Lanes *lanes, const LlLaneTile *tile, int axis, Sight sight) {
  const LlBits none = {0};
  const LlSpan lines = tile->lines[axis];
  const int odd_lines = (lines.high - lines.low) % MOST_TRACKS + 1;
  LL_UNROLLED
  for (int tracks = 1; tracks <= MOST_TRACKS; tracks++)
    if (tracks == odd_lines)
      look_along_lines(lanes, tile, axis, lines.low, tracks, true, sight);
  for (int line = lines.low + odd_lines; line <= lines.high; line += MOST_TRACKS)
    look_along_lines(lanes, tile, axis, line, MOST_TRACKS, false, sight);
  if (lanes->plan->stays[axis] || lanes->first_blocker[axis][lanes->plan->lines[axis] - 1] == 0)
    return;
  LlBits beyond = none;
  for (int line = lanes->plan->lines[axis] - 2; line > 0; line--) {
    sight.beyond[line] = beyond;
    beyond |= line >= lines.low && line <= lines.high ? sight.on[line] : none;
  }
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

LL_ALWAYS_INLINE void add_tabled_bridges(const Lanes *lanes, const LanePair *pair, int axis, LlBits *found) {
  const LlBits *a = sight_on(lanes->plan, pair->sights[0], axis).reach,
               *b = sight_on(lanes->plan, pair->sights[1], axis).reach,
               *gaps = gaps_between(lanes, axis, pair->tiles[0]->lines[axis].low,
                                    pair->tiles[1]->lines[axis].low);
  LL_UNROLLED
  for (ptrdiff_t crossing = 0, end = lanes->plan->lines[!axis]; crossing < end; crossing++)
    *found |= a[crossing] & b[crossing] & gaps[crossing];
}

LL_ALWAYS_INLINE void add_unblocked_bridges(const Lanes *lanes, const LanePair *pair, int axis,
                                            LlBits *found) {
  Sight a = sight_on(lanes->plan, pair->sights[0], axis), b = sight_on(lanes->plan, pair->sights[1], axis);
  LlSpan crossings = {0, lanes->plan->lines[!axis] - 1};
  LlSpan of_a = pair->tiles[0]->lines[axis], of_b = pair->tiles[1]->lines[axis];
  const Blocker *blocker = lanes->blockers[axis] + lanes->first_blocker[axis][ll_min(of_a.low, of_b.low) + 1],
                *end = lanes->blockers[axis] + lanes->first_blocker[axis][ll_max(of_a.high, of_b.high)];
  if (blocker < end) {
    LlBits *reach = (LlBits *)lanes->changed;
    for (ptrdiff_t crossing = 0; crossing <= crossings.high; crossing++)
      reach[crossing] = a.reach[crossing];
    for (a.reach = reach; blocker < end; blocker++)
      reach[blocker->crossing] &=
          ~((a.beyond[blocker->line] ^ b.beyond[blocker->line]) & lanes->spots[blocker->cell]);
  }
  LL_UNROLLED
  for (ptrdiff_t crossing = 0; crossing <= crossings.high; crossing++)
    *found |= a.reach[crossing] & b.reach[crossing];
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
  Sight a = sight_on(lanes->plan, pair->sights[0], axis), b = sight_on(lanes->plan, pair->sights[1], axis);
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

/* A table on either axis shows every link of one turn too, as a bridge that crosses at a tile's own cell. */
LL_ALWAYS_INLINE void link_pair(const Lanes *lanes, const LanePair *pair, LlBits *linked) {
  const bool *stays = lanes->plan->stays;
  const int turns = lanes->rules->turns;
  LlBits found = {0};
  LL_UNROLLED
  for (int axis = 0; axis < 2; axis++) {
    if (turns < LL_BRIDGE_TURNS)
      add_straight_links(lanes, pair, axis, &found);
    else if (stays[axis])
      add_tabled_bridges(lanes, pair, axis, &found);
    else
      add_unblocked_bridges(lanes, pair, axis, &found);
    if (turns == 1 || (turns == LL_BRIDGE_TURNS && !stays[LL_ROWS] && !stays[LL_COLS]))
      add_corners(lanes, pair, axis, &found);
  }
  *linked = found;
}

/* Returns the index of the next group's first pair. */
LL_ALWAYS_INLINE int link_group(const Lanes *lanes, int group, int index) {
  const LlLanePlan *plan = lanes->plan;
  const int first = plan->play->roster.group_start[group], end = plan->play->roster.group_start[group + 1];
  const ptrdiff_t size = sight_size(plan);
  for (int rank = first; rank < end; rank++) {
    look_along(lanes, &plan->tiles[rank], LL_ROWS,
               sight_on(plan, lanes->sights + (rank - first) * size, LL_ROWS));
    look_along(lanes, &plan->tiles[rank], LL_COLS,
               sight_on(plan, lanes->sights + (rank - first) * size, LL_COLS));
  }
  for (; index < plan->pairs.count && plan->pairs.items[index].first < end; index++) {
    int a = plan->pairs.items[index].first, b = plan->pairs.items[index].second;
    LanePair pair = {{&plan->tiles[a], &plan->tiles[b]},
                     {lanes->sights + (a - first) * size, lanes->sights + (b - first) * size}};
    link_pair(lanes, &pair, &lanes->linked[index]);
  }
  return index;
}

/* Fills `linked`. */
LL_ALWAYS_INLINE void link_in_lanes(const Lanes *lanes) {
  const LlLanePlan *plan = lanes->plan;
  LL_UNROLLED
  for (int axis = 0; axis < 2; axis++)
    if (!plan->stays[axis])
      choose_blockers(lanes, axis);
    else if (lanes->rules->turns == LL_BRIDGE_TURNS)
      tabulate_gaps(lanes, axis);
  for (int group = 0, index = 0; group < plan->play->roster.groups; group++)
    index = link_group(lanes, group, index);
  for (int i = 0; i < plan->touches.count; i++) {
    LlSpotStep touch = plan->touches.items[i];
    lanes->linked[touch.subject] |= lanes->spots[touch.from] & lanes->spots[touch.to];
  }
  for (int i = 0; plan->covered.count > 0 && i < plan->pairs.count; i++)
    lanes->linked[i] &= ~(lanes->coats[plan->pairs.items[i].first * LL_MOST_MARKS] |
                          lanes->coats[plan->pairs.items[i].second * LL_MOST_MARKS]);
}

#endif
