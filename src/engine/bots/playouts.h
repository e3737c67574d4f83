/* Whole games played by a bot.
 *
 * Game i draws from stream i of the seed, once for each move, into the moves in the order of ll_play_list. So
 * the totals are the same for any number of threads and on every kernel. */
#ifndef LL_PLAYOUTS_H
#define LL_PLAYOUTS_H

#include "engine/bots/choice.h"
#include "engine/goal.h"

typedef struct {
  int64_t games;
  uint64_t seed;
  LlBot bot;
  int threads;
  bool shuffle; /* when stuck */
  LlGoal goal;
} LlPlayoutOptions;

/* Sums over games. A game that ends in none of the first four ways is stuck. */
typedef struct {
  int64_t wins, burnt_out, out_of_moves, emptied; /* the last: short of the goal */
  int64_t moves, winning_moves, shuffles;
  int64_t taken;     /* tiles, by powers */
  int64_t offered;   /* legal moves, in each position where one was played */
  int64_t narrowest; /* the fewest legal moves before the endgame */
} LlTally;

static inline LlTally ll_no_games(void) {
  LlTally tally = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
  return tally;
}

static inline void ll_add_tally(LlTally *total, const LlTally *part) {
  total->wins += part->wins;
  total->out_of_moves += part->out_of_moves;
  total->burnt_out += part->burnt_out;
  total->taken += part->taken;
  total->emptied += part->emptied;
  total->moves += part->moves;
  total->winning_moves += part->winning_moves;
  total->shuffles += part->shuffles;
  total->offered += part->offered;
  total->narrowest += part->narrowest;
}

/* The last few tiles always offer few moves, which says nothing about a deal. */
static inline bool ll_in_endgame(int tiles_left, int tiles_dealt) { return tiles_left <= tiles_dealt / 4; }

LlTally ll_playouts(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options);

/* A way to play the games of one board and one set of options, `width` at a time. */
typedef struct {
  void *state;
  int width;
  /* Begins up to `width` games. */
  void (*deal)(void *state, int64_t first_game, int count);
  /* Plays a little further, adding to the tally. Returns false once those games are over and all added. */
  bool (*advance)(void *state, LlTally *tally);
} LlGames;

/* One at a time, under any rules. The options must outlast it. */
LlGames ll_single_games(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options);

/* The games of ll_playouts on one thread, in short steps. */
typedef struct {
  LlGames games;
  int64_t total, next; /* the number of games, and the first that has not been dealt */
  bool under_way;
  LlTally tally;
} LlSeries;

/* It copies the board. The options must outlast it. */
LlSeries ll_series(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options);

/* Returns false if there was nothing left to play. */
bool ll_series_step(LlSeries *series);

#endif
