/* What follows a match, in every game at once: the steps of apply.c, in its order. */
#ifndef LL_LANE_REMOVAL_H
#define LL_LANE_REMOVAL_H

#include "engine/bots/lane_state.h"

/* Leaves in `changed` the cells that have been emptied, where covers need to know. */
LL_ALWAYS_INLINE void lift_leavers(const Lanes *lanes) {
  const LlLanePlan *plan = lanes->plan;
  const int *cells = plan->spot_cells.items, watched = plan->covered.count > 0 ? plan->cells : 0;
  LlBits *spots = lanes->spots;
  memcpy(lanes->changed, spots, (size_t)watched * sizeof(LlBits));
  for (int rank = 0; rank < plan->play->roster.tiles; rank++) {
    const LlBits leaving = lanes->leaving[rank];
    for (int spot = plan->tiles[rank].first, end = plan->tiles[rank].end; spot < end; spot++) {
      LlBits lifted = spots[spot] & leaving;
      spots[spot] ^= lifted;
      spots[cells[spot]] ^= lifted;
    }
  }
  for (int cell = 0; cell < watched; cell++)
    lanes->changed[cell] ^= spots[cell];
}

/* By the marks of a lock, the games in which its key has been matched. */
LL_ALWAYS_INLINE void find_turned_keys(const Lanes *lanes, LlBits *turned) {
  memset(turned, 0, (LL_MOST_MARKS + 1) * sizeof *turned);
  for (int rank = 0; lanes->rules->power_count > 0 && rank < lanes->plan->play->roster.tiles; rank++)
    turned[lanes->plan->tiles[rank].opens] |= lanes->leaving[rank];
}

/* Both tiles of a match may lie beside it, and then each takes a coat. */
LL_ALWAYS_INLINE void wear_cover(const Lanes *lanes, const LlLaneTile *tile, LlBits *coats) {
  const LlBits none = {0};
  const ptrdiff_t cols = lanes->plan->lines[LL_COLS];
  LlBits worn[2] = {none, none};
  for (int spot = tile->first; spot < tile->end; spot++) {
    int cell = lanes->plan->spot_cells.items[spot];
    if (cell == 0)
      continue;
    const LlBits *emptied = lanes->changed + cell;
    LlBits in_row = emptied[-1] | emptied[1], in_col = emptied[-cols] | emptied[cols];
    worn[0] |= lanes->spots[spot] & (in_row | in_col);
    worn[1] |= lanes->spots[spot] &
               ((in_row & in_col) | (emptied[-1] & emptied[1]) | (emptied[-cols] & emptied[cols]));
  }
  for (int time = 0; time < 2; time++)
    for (int coat = 0; coat < tile->coats; coat++)
      coats[coat] &= ~worn[time] | (coat + 1 < tile->coats ? coats[coat + 1] : none);
}

LL_ALWAYS_INLINE void lift_covers(const Lanes *lanes) {
  const LlLanePlan *plan = lanes->plan;
  LlBits turned[LL_MOST_MARKS + 1];
  find_turned_keys(lanes, turned);
  for (int i = 0; i < plan->covered.count; i++) {
    const LlLaneTile *tile = &plan->tiles[plan->covered.items[i]];
    LlBits *coats = &lanes->coats[plan->covered.items[i] * LL_MOST_MARKS];
    if (ll_is_lock(tile->piece.cover))
      coats[0] &= ~turned[tile->piece.cover - LL_LOCK + 1];
    else
      wear_cover(lanes, tile, coats);
  }
}

/* Each pile, or each queue, whose cell is empty gives one tile. `arrived` is the games in which any does. */
LL_ALWAYS_INLINE void bring_waiting_in_lanes(const Lanes *lanes, bool queues, LlBits *arrived) {
  const LlLanePlan *plan = lanes->plan;
  const LlInts *ranks = &plan->waiting[queues];
  fill_lanes(arrived, false);
  for (int i = 0; i < ranks->count; i++) {
    const LlLaneTile *tile = &plan->tiles[ranks->items[i]];
    LlBits *taken = &lanes->spots[ll_lane_cell(plan, tile->home)],
           comes = lanes->waiting[ranks->items[i]] & ~*taken;
    lanes->waiting[ranks->items[i]] ^= comes;
    lanes->spots[ll_spot_of(tile, tile->home)] |= comes;
    *taken |= comes;
    *arrived |= comes;
  }
}

/* What is pinned has never moved, so it is on the cell where it began. */
LL_ALWAYS_INLINE void find_pinned(const Lanes *lanes) {
  const LlLanePlan *plan = lanes->plan;
  const LlInts *piled = &plan->waiting[false];
  if (plan->covered.count + piled->count > 0)
    memset(lanes->pinned, 0, (size_t)plan->cells * sizeof(LlBits));
  for (int i = 0; i < plan->covered.count; i++) {
    const LlLaneTile *tile = &plan->tiles[plan->covered.items[i]];
    if (ll_cover_pins(lanes->rules, tile->piece.cover))
      lanes->pinned[ll_lane_cell(plan, tile->home)] |= lanes->coats[plan->covered.items[i] * LL_MOST_MARKS];
  }
  for (int i = 0; i < piled->count; i++)
    lanes->pinned[ll_lane_cell(plan, plan->tiles[piled->items[i]].home)] |= lanes->waiting[piled->items[i]];
}

LL_ALWAYS_INLINE void turn_belts_in_lanes(const Lanes *lanes) {
  const LlSpotSteps *carries = &lanes->plan->carries;
  for (int i = 0; i < carries->count; i++)
    lanes->carried[i] = lanes->spots[carries->items[i].from];
  for (int i = 0; i < carries->count; i++)
    lanes->spots[carries->items[i].to] = lanes->carried[i];
}

/* In the `acting` games, everything beyond a gap drops by one. Returns whether anything did. */
LL_ALWAYS_INLINE bool drop_one_step(const Lanes *lanes, const LlLaneFall *fall, const LlBits *acting) {
  LlBits *spots = lanes->spots, *falling = lanes->changed, any = {0};
  for (const LlSpotStep *next = fall->cells.items, *end = next + fall->cells.count; next != end; next++) {
    LlSpotStep step = *next;
    LlBits falls = spots[step.from] & ~(spots[step.to] | lanes->pinned[step.from]) & *acting;
    spots[step.from] ^= falls;
    spots[step.to] |= falls;
    any |= falling[step.from] = falls;
  }
  if (!ll_any_bit(&any))
    return false;
  for (const LlSpotStep *next = fall->tiles.items, *end = next + fall->tiles.count; next != end; next++) {
    LlSpotStep step = *next;
    LlBits falls = spots[step.from] & falling[step.subject];
    spots[step.from] ^= falls;
    spots[step.to] |= falls;
  }
  return true;
}

/* Takes the tiles in `leaving` off the board. Gravity acts again only in games where a queue gave a tile. */
LL_LANE_TARGET LL_NEVER_INLINE void remove_in_lanes(const Lanes *lanes) {
  LlBits acting;
  lift_leavers(lanes);
  lift_covers(lanes);
  bring_waiting_in_lanes(lanes, false, &acting);
  turn_belts_in_lanes(lanes);
  if (lanes->rules->region_count > 0)
    find_pinned(lanes);
  for (acting = lanes->playing.all; ll_any_bit(&acting); bring_waiting_in_lanes(lanes, true, &acting))
    for (int region = 0; region < lanes->rules->region_count; region++)
      while (drop_one_step(lanes, &lanes->plan->falls[region], &acting))
        continue;
}

#endif
