/* Drawing each game's moves, and playing the lanes to the end. */
#ifndef LL_LANE_GAMES_H
#define LL_LANE_GAMES_H

#include "engine/base/rng.h"
#include "engine/bots/lane_layout.h"
#include "engine/bots/lanes.h"

typedef struct {
  LlRng rng[LANE_COUNT];
  int narrowest[LANE_COUNT];
  LlVector playing;
  int tiles_left;
} LaneGames;

/* Every game has the same first moves. The general path lists them, as it needs no board at rest. */
static void list_openings(const Lanes *lanes, LaneCount *moves) {
  const LlRoster *roster = &lanes->play->roster;
  const LlPairs *openings = &lanes->play->moves;
  for (int a = 0, pair = 0, next = 0; a < roster->tiles; a++)
    for (int b = a + 1; b < roster->group_start[roster->group_of[a] + 1]; b++) {
      bool opens =
          next < openings->count && openings->items[next].first == a && openings->items[next].second == b;
      fill_lanes(&lanes->linked[pair++], opens);
      next += opens;
    }
  for (int bit = 0; bit < COUNT_BITS; bit++)
    fill_lanes(&moves->digits[bit].all, openings->count >> bit & 1);
}

/* Bit i of a byte goes to the bottom of byte i of a word, and back. */
static uint64_t spread_byte(uint64_t byte) {
  return ((((byte & 0xff) * UINT64_C(0x0101010101010101)) & UINT64_C(0x8040201008040201)) +
          UINT64_C(0x7f7f7f7f7f7f7f7f)) >>
             7 &
         UINT64_C(0x0101010101010101);
}
static uint64_t gather_byte(uint64_t word) {
  return (word & UINT64_C(0x0101010101010101)) * UINT64_C(0x0102040810204080) >> 56;
}

static int draw_move(const Lanes *lanes, LaneGames *games, int lane, int count, LlTally *tally) {
  if (!ll_in_endgame(games->tiles_left, lanes->layout->tiles))
    games->narrowest[lane] = ll_min(games->narrowest[lane], count);
  if (count == 0) {
    ll_clear_bit(games->playing.words, lane);
    return 0;
  }
  tally->moves++;
  tally->offered += count;
  return ll_rng_below(&games->rng[lane], count);
}

/* Eight games' counts become eight indices. Each number is held as a low and a high byte. */
static void draw_eight(const Lanes *lanes, LaneGames *games, int first, int bits, const LaneCount *moves,
                       LaneCount *index, LlTally *tally) {
  uint64_t counts[2] = {0, 0}, drawn[2] = {0, 0};
  int word = first / LL_WORD_BITS, shift = first % LL_WORD_BITS;
  for (int bit = 0; bit < bits; bit++)
    counts[bit / 8] |= spread_byte(moves->digits[bit].words[word] >> shift) << bit % 8;
  for (uint64_t playing = games->playing.words[word] >> shift & 0xff; playing; playing &= playing - 1) {
    int lane = ll_lowest_bit(playing),
        count = (int)((counts[0] >> 8 * lane & 0xff) | (counts[1] >> 8 * lane & 0xff) << 8);
    uint64_t move = (uint64_t)draw_move(lanes, games, first + lane, count, tally);
    drawn[0] |= (move & 0xff) << 8 * lane;
    drawn[1] |= move >> 8 << 8 * lane;
  }
  for (int bit = 0; bit < bits; bit++)
    index->digits[bit].words[word] |= gather_byte(drawn[bit / 8] >> bit % 8) << shift;
}

/* Lanes beyond the games asked for take their first move each time, and are not counted. */
static void play_lane_moves(const Lanes *lanes, LaneGames *games, const LaneCount *moves, LlTally *tally) {
  const LlStackLayout *layout = lanes->layout;
  LaneCount index;
  int bits = lanes->count_bits;
  while (bits > 0 && !ll_any_bit(&moves->digits[bits - 1].all))
    bits--;
  memset(&index, 0, sizeof index);
  for (int first = 0; first < LANE_COUNT; first += 8)
    draw_eight(lanes, games, first, bits, moves, &index, tally);
  bool settling = !layout->at_rest && games->tiles_left == layout->tiles;
  lanes->steps.apply(lanes, &index, bits, !layout->falls ? 0 : settling ? layout->height : 2);
  games->tiles_left -= 2;
}

static void play_in_lanes(const void *state, uint64_t seed, int64_t first_game, int count, LlTally *tally) {
  const Lanes *lanes = (const Lanes *)state;
  LaneGames games;
  LaneCount moves;
  memset(&games.playing, 0, sizeof games.playing);
  for (int lane = 0; lane < count; lane++) {
    games.rng[lane] = ll_rng(seed, (uint64_t)(first_game + lane));
    games.narrowest[lane] = LL_MAX_MOVES;
    ll_set_bit(games.playing.words, lane);
  }
  deal_lanes(lanes);
  for (games.tiles_left = lanes->layout->tiles; games.tiles_left > 0 && ll_any_bit(&games.playing.all);) {
    if (games.tiles_left == lanes->layout->tiles)
      list_openings(lanes, &moves);
    else
      lanes->steps.list(lanes, &moves);
    play_lane_moves(lanes, &games, &moves, tally);
    ll_report_work(lanes->play->arena, LL_STACK_BITS * (int64_t)(lanes->pairs + lanes->place_count));
  }
  for (int lane = 0; lane < count; lane++) {
    tally->wins += ll_has_bit(games.playing.words, lane);
    tally->winning_moves += ll_has_bit(games.playing.words, lane) ? lanes->layout->tiles / 2 : 0;
    tally->narrowest += games.narrowest[lane];
  }
}

static LlLanes lanes_with_steps(LlPlay *play, LaneSteps steps) {
  LlLanes lanes = {new_lanes(play, steps), LANE_COUNT, play_in_lanes};
  return lanes;
}

#endif
