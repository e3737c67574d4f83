/* The near bot in the lanes. The cost of each link is counted on vectors, and then each game weighs its own
 * few moves.
 *
 * A cost starts as the distance between the tiles. It rises by two in the games that have no straight link,
 * by two more where there is no corner either, and again for each step that the nearest crossing lies out of
 * the way. */
#ifndef LL_LANE_NEAR_H
#define LL_LANE_NEAR_H

#include "engine/bots/lane_choice.h"
#include "engine/bots/lane_links.h"

/* Adds 1 or 2 to a cost, in some games. */
LL_ALWAYS_INLINE void raise_cost(LlBits *cost, int amount, const LlBits *games) {
  LlBits carry = *games;
  LL_UNROLLED
  for (int bit = amount / 2; bit < COST_BITS; bit++)
    carry &= ~(cost[bit] ^= carry);
}

/* On one axis, the lines that the earlier and the later of two tiles can be on. */
typedef struct {
  LlSpan early, late;
  const LlBits *beyond[2];
} Stretch;

LL_ALWAYS_INLINE Stretch stretch_of(const Lanes *lanes, const LanePair *pair, int axis) {
  LlSpan a = pair->tiles[0]->lines[axis], b = pair->tiles[1]->lines[axis];
  Stretch stretch = {{ll_min(a.low, b.low), ll_min(a.high, b.high)},
                     {ll_max(a.low, b.low), ll_max(a.high, b.high)},
                     {sight_on(lanes->plan, pair->sights[0], axis).beyond,
                      sight_on(lanes->plan, pair->sights[1], axis).beyond}};
  return stretch;
}

/* The lines that part the tiles in every game are counted at once, and the others one by one. */
LL_ALWAYS_INLINE void measure_distance(const Stretch stretches[2], LlBits *cost) {
  int certain = 0;
  for (int axis = 0; axis < 2; axis++)
    certain += ll_max(stretches[axis].late.low - stretches[axis].early.high, 0);
  LL_UNROLLED
  for (int bit = 0; bit < COST_BITS; bit++)
    fill_lanes(&cost[bit], certain >> bit & 1);
  for (const Stretch *stretch = stretches; stretch < stretches + 2; stretch++)
    for (int line = stretch->early.low;; line++) {
      line = line == stretch->early.high ? ll_max(line, stretch->late.low) : line;
      if (line >= stretch->late.high)
        break;
      LlBits parted = stretch->beyond[0][line] ^ stretch->beyond[1][line];
      raise_cost(cost, 1, &parted);
    }
}

/* Adds the games with a bridge whose crossing is between the tiles, or level with one. */
LL_ALWAYS_INLINE void add_direct_bridges(const Stretch *stretch, const LlBits *bridges, LlBits *found) {
  const LlBits *a = stretch->beyond[0], *b = stretch->beyond[1];
  for (int line = stretch->early.low; line <= stretch->late.high; line++)
    *found |= bridges[line] & (a[line - 1] | b[line - 1]) & ~(a[line] & b[line]);
}

/* The same for a crossing just so far outside, of those up to `last`. */
LL_ALWAYS_INLINE void add_detours(const Stretch *stretch, const LlBits *bridges, int last, int detour,
                                  LlBits *found) {
  const LlBits *a = stretch->beyond[0], *b = stretch->beyond[1];
  for (int line = ll_max(stretch->early.low, detour); line <= stretch->early.high; line++)
    *found |= bridges[line - detour] & a[line - 1] & b[line - 1] & ~(a[line] & b[line]);
  for (int line = stretch->late.low; line <= ll_min(stretch->late.high, last - detour); line++)
    *found |= bridges[line + detour] & (a[line - 1] | b[line - 1]) & ~(a[line] | b[line]);
}

/* Every game that is `seeking` has a bridge. */
LL_ALWAYS_INLINE void measure_detours(const Lanes *lanes, const LanePair *pair, const Stretch stretches[2],
                                      LlBits *seeking, LlBits *cost) {
  LlBits bridges[2][LL_WORD_BITS], found = {0};
  LL_UNROLLED
  for (int axis = 0; axis < 2; axis++) {
    memset(bridges[axis], 0, (size_t)lanes->plan->lines[!axis] * sizeof(LlBits));
    add_bridges(lanes, pair, axis, true, bridges[axis]);
    add_direct_bridges(&stretches[!axis], bridges[axis], &found);
  }
  for (int detour = 1; *seeking &= ~found, ll_any_bit(seeking); detour++) {
    raise_cost(cost, 2, seeking);
    for (int axis = 0; axis < 2; axis++)
      add_detours(&stretches[!axis], bridges[axis], lanes->plan->lines[!axis] - 1, detour, &found);
  }
}

/* The games in which the tiles touch may not be in `linked` yet, and cost their distance in any case. */
LL_LANE_TARGET LL_NEVER_INLINE void measure_pair(const Lanes *lanes, const LanePair *pair,
                                                 const LlBits *linked, LlBits *result) {
  const Stretch stretches[2] = {stretch_of(lanes, pair, LL_ROWS), stretch_of(lanes, pair, LL_COLS)};
  LlBits cost[COST_BITS], found = {0}, apart = {0}, seeking = *linked & lanes->playing.all;
  measure_distance(stretches, cost);
  for (int bit = 1; bit < COST_BITS; bit++)
    apart |= cost[bit];
  seeking &= lanes->rules->neighbours ? apart : seeking;
  for (int turns = 0; turns < LL_BRIDGE_TURNS && ll_any_bit(&seeking); turns++) {
    LL_UNROLLED
    for (int axis = 0; axis < 2; axis++)
      if (turns == 0)
        add_straight_links(lanes, pair, axis, &found);
      else
        add_corners(lanes, pair, axis, &found);
    seeking &= ~found;
    raise_cost(cost, LL_TURN_COST, &seeking);
  }
  if (ll_any_bit(&seeking))
    measure_detours(lanes, pair, stretches, &seeking, cost);
  memcpy(result, cost, sizeof cost);
}

LL_ALWAYS_INLINE void list_offers(Lanes *lanes, int pair) {
  const LlVector *digits = (const LlVector *)(lanes->costs + (ptrdiff_t)pair * COST_BITS);
  LlVector games;
  games.all = lanes->linked[pair] & lanes->playing.all;
  LL_RESERVE(lanes->plan->play->arena, LaneOffer, &lanes->offers, lanes->offers.count + LANE_COUNT);
  LaneOffer *offer = lanes->offers.items + lanes->offers.count;
  for (unsigned busy = ll_busy_words(&games); busy; offer++) {
    unsigned lane = (unsigned)ll_take_lowest_bit(&games, &busy), cost = 0;
    LL_UNROLLED
    for (int bit = COST_BITS - 1; bit >= 0; bit--)
      cost = 2 * cost + (digits[bit].words[lane / LL_WORD_BITS] >> lane % LL_WORD_BITS & 1);
    LaneOffer made = {(uint16_t)pair, (uint16_t)lane, lanes->weights[cost]};
    *offer = made;
  }
  lanes->offers.count = (int)(offer - lanes->offers.items);
}

/* Each offer takes its weight from its game's draw, and is chosen where that passes zero. */
LL_LANE_TARGET LL_NEVER_INLINE void choose_near_in_lanes(Lanes *lanes, LlTally *tally) {
  uint64_t draws[LANE_COUNT] = {0};
  int counts[LANE_COUNT] = {0};
  lanes->offers.count = 0;
  for (int pair = 0; pair < lanes->plan->pairs.count; pair++)
    list_offers(lanes, pair);
  for (int i = 0; i < lanes->offers.count; i++) {
    draws[lanes->offers.items[i].lane] += lanes->offers.items[i].weight;
    counts[lanes->offers.items[i].lane]++;
  }
  for (int lane = 0; lane < lanes->games; lane++)
    if (ll_has_bit(lanes->playing.words, lane) && take_turn(lanes, lane, counts[lane], tally))
      draws[lane] = ll_rng_below_wide(&lanes->rng[lane], draws[lane]);
  int chosen = 0;
  for (int i = 0; i < lanes->offers.count; i++) {
    LaneOffer offer = lanes->offers.items[chosen] = lanes->offers.items[i];
    chosen += draws[offer.lane] < offer.weight;
    draws[offer.lane] -= offer.weight;
  }
  for (const LaneOffer *offer = lanes->offers.items; chosen > 0; chosen--, offer++) {
    ll_set_bit(((LlVector *)&lanes->leaving[lanes->plan->pairs.items[offer->pair].first])->words,
               offer->lane);
    ll_set_bit(((LlVector *)&lanes->leaving[lanes->plan->pairs.items[offer->pair].second])->words,
               offer->lane);
  }
}

#endif
