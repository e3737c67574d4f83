/* Many games at once, one in each bit of a vector. They are the same games that game.c would play.
 *
 * Every fact about a position ("this cell is taken", "this tile is on that cell", "these two are linked") is
 * a vector with a bit for each game, so one pass of ANDs and ORs over the pairs lists the moves of all the
 * games.
 *
 * The code is written once, in the lane_*.h headers. Each lanes*.c compiles it for its own width of vector,
 * and names the instruction set as LL_LANE_TARGET. */
#ifndef LL_LANES_H
#define LL_LANES_H

#include "engine/bots/lane_plan.h"
#include "engine/bots/playouts.h"

/* For no shuffles and about so many `games`. The state is NULL if lanes would not do.
 */
LlGames ll_lanes(LlArena *arena, const LlBoard *board, const LlPlayoutOptions *options, int64_t games);

/* For ll_lanes, on x86-64 without AVX2, and with AVX-512. */
LlGames ll_lanes_sse2(const LlLanePlan *plan, const LlPlayoutOptions *options);
LlGames ll_lanes_avx512(const LlLanePlan *plan, const LlPlayoutOptions *options);

#endif
