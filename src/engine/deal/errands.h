/* The pairs that a deal cannot leave for last, when kinds are handed out: those with a power, which changes
 * how the shape plays, and those with a fuse, which must go early.
 *
 * Each is an *errand*, due at a random move. When it is due, the next two slots that the dealer matches
 * become its tiles, just before they leave. So a key is never dealt under its own lock. */
#ifndef LL_ERRANDS_H
#define LL_ERRANDS_H

#include "engine/base/rng.h"
#include "engine/goal.h"

typedef struct {
  LlPiece tiles[2];
  int due;  /* moves before it */
  int pair; /* once it has run, its place among the pairs that left */
} LlErrand;

typedef struct {
  LlErrand *items; /* by `due`, once scheduled */
  int count, capacity;
} LlErrands;

/* How many moves a kind's tiles may stay for if they are errands, else 0. `goal` may be NULL. */
int ll_errand_moves(const LlBoard *board, const LlGoal *goal, int32_t kind);

void ll_add_errand(LlArena *arena, LlErrands *errands, const LlPiece tiles[2], int moves, LlRng *rng);

/* Puts them in order, each on a move of its own if there are enough. */
void ll_schedule_errands(LlErrands *errands);

#endif
