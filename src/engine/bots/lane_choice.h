/* Counting each game's moves, and drawing one of them. */
#ifndef LL_LANE_CHOICE_H
#define LL_LANE_CHOICE_H

#include "engine/bots/lane_state.h"

enum { PAIRS_PER_BATCH = 7, BATCH_BITS = 3 };

/* Counts of so many digits have code of their own, which keeps them in registers. */
enum { USUAL_BITS = 6 };

/* Pairs are counted in small batches first, so that most carries stay in registers. Returns how many digits
 * the greatest count has. */
LL_ALWAYS_INLINE int count_links(const Lanes *lanes, LaneCount *moves) {
  const LlBits none = {0};
  int pairs = lanes->plan->pairs.count, bits = ll_highest_bit((uint64_t)pairs | 1) + 1;
  memset(moves, 0, sizeof *moves);
  for (int first = 0; first < pairs; first += PAIRS_PER_BATCH) {
    LlBits batch[BATCH_BITS] = {none, none, none}, carry = none;
    LL_UNROLLED
    for (int pair = first; pair < ll_min(first + PAIRS_PER_BATCH, pairs); pair++) {
      LlBits two = batch[0] & lanes->linked[pair];
      batch[0] ^= lanes->linked[pair];
      batch[2] ^= batch[1] & two;
      batch[1] ^= two;
    }
    for (int bit = 0; bit < bits; bit++) {
      LlBits digit = moves->digits[bit].all, added = bit < BATCH_BITS ? batch[bit] : none;
      moves->digits[bit].all = digit ^ added ^ carry;
      carry = (digit & added) | (carry & (digit ^ added));
    }
  }
  while (bits > 0 && !ll_any_bit(&moves->digits[bits - 1].all))
    bits--;
  return bits;
}

/* Bit i of a byte goes to the bottom of byte i of a word, and back. */
static inline uint64_t spread_byte(uint64_t byte) {
  return ((((byte & 0xff) * UINT64_C(0x0101010101010101)) & UINT64_C(0x8040201008040201)) +
          UINT64_C(0x7f7f7f7f7f7f7f7f)) >>
             7 &
         UINT64_C(0x0101010101010101);
}
static inline uint64_t gather_byte(uint64_t word) {
  return (word & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

/* Counts a game's move, or ends the game if it has none. */
LL_ALWAYS_INLINE bool take_turn(Lanes *lanes, int lane, int count, LlTally *tally) {
  if (!lanes->in_endgame)
    lanes->narrowest[lane] = ll_min(lanes->narrowest[lane], count);
  if (count == 0) {
    ll_clear_bit(lanes->playing.words, lane);
    return false;
  }
  tally->moves++;
  tally->offered += count;
  return true;
}

/* Eight games' counts become eight indices. Each number is held as a low and a high byte. */
LL_ALWAYS_INLINE void draw_eight(Lanes *lanes, int first, int bits, const LaneCount *moves, LaneCount *index,
                                 LlTally *tally) {
  uint64_t counts[2] = {0, 0}, drawn[2] = {0, 0};
  int word = first / LL_WORD_BITS, shift = first % LL_WORD_BITS;
  LL_UNROLLED
  for (int bit = 0; bit < bits; bit++)
    counts[bit / 8] |= spread_byte(moves->digits[bit].words[word] >> shift) << bit % 8;
  for (uint64_t playing = lanes->playing.words[word] >> shift & 0xff; playing; playing &= playing - 1) {
    int lane = ll_lowest_bit(playing),
        count = (int)((counts[0] >> 8 * lane & 0xff) | (counts[1] >> 8 * lane & 0xff) << 8);
    uint64_t move = take_turn(lanes, first + lane, count, tally)
                        ? (uint64_t)ll_rng_below(&lanes->rng[first + lane], count)
                        : 0;
    drawn[0] |= (move & 0xff) << 8 * lane;
    drawn[1] |= move >> 8 << 8 * lane;
  }
  LL_UNROLLED
  for (int bit = 0; bit < bits; bit++)
    index->digits[bit].words[word] |= gather_byte(drawn[bit / 8] >> bit % 8) << shift;
}

/* Takes one from the count in some games, and leaves of those the ones in which it passes zero. */
LL_ALWAYS_INLINE void count_down(LaneCount *count, int bits, LlBits *games) {
  LlBits borrow = *games;
  LL_UNROLLED
  for (int bit = 0; bit < bits; bit++)
    borrow &= count->digits[bit].all ^= borrow;
  *games = borrow;
}

/* Each linked pair counts its games' index down, and is chosen where that passes zero. */
LL_ALWAYS_INLINE void mark_leavers(const Lanes *lanes, const LaneCount *drawn, int bits) {
  const LlPair *pairs = lanes->plan->pairs.items;
  const LlBits *linked = lanes->linked, playing = lanes->playing.all;
  LlBits *leaving = lanes->leaving;
  LaneCount index = *drawn;
  for (int i = 0, count = lanes->plan->pairs.count; i < count; i++) {
    LlBits chosen = linked[i] & playing;
    count_down(&index, bits, &chosen);
    leaving[pairs[i].first] |= chosen;
    leaving[pairs[i].second] |= chosen;
  }
}

/* Fills `leaving` from `linked`. */
LL_LANE_TARGET LL_NEVER_INLINE void choose_in_lanes(Lanes *lanes, LlTally *tally) {
  LaneCount moves, index;
  int bits = count_links(lanes, &moves);
  memset(&index, 0, sizeof index);
  for (int first = 0; first < LANE_COUNT; first += 8)
    if (bits <= USUAL_BITS)
      draw_eight(lanes, first, USUAL_BITS, &moves, &index, tally);
    else
      draw_eight(lanes, first, bits, &moves, &index, tally);
  if (bits <= USUAL_BITS)
    mark_leavers(lanes, &index, USUAL_BITS);
  else
    mark_leavers(lanes, &index, bits);
}

#endif
