/* Many random games at once, one in each bit of a vector. They are the same games that game.c would play.
 *
 * Every fact about a position ("this cell is free", "this tile is at height 3", "these two are linked") is a
 * vector with a bit for each game, so one pass of ANDs and ORs over the pairs lists the moves of all the
 * games.
 *
 * The code is written once, in the lane_*.h headers. lanes.c and lanes_avx512.c each compile it for their own
 * width of vector. */
#ifndef LL_LANES_H
#define LL_LANES_H

#include "engine/bots/playouts.h"
#include "engine/play.h"

typedef struct {
  const void *state;
  int width;
  /* Plays up to `width` games and adds them to the tally. */
  void (*play)(const void *state, uint64_t seed, int64_t first_game, int count, LlTally *tally);
} LlLanes;

/* The play must suit the stacks. `games` is how many these lanes will have to play. */
LlLanes ll_lanes(LlPlay *play, int64_t games);

/* For ll_lanes, where the processor has AVX-512. */
LlLanes ll_lanes_avx512(LlPlay *play);

#endif
