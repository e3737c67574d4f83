/* What the solver asks of a way of searching. Each method takes a play whose tiles pair up, and a seed that
 * makes threads differ. All its memory is in the play's arena, so it needs no call to end it. */
#ifndef LL_METHOD_H
#define LL_METHOD_H

#include "engine/solver/solver.h"

typedef struct {
  void *state;
  /* Searches until it has a verdict or has spent `nodes`. How the nodes are sliced makes no difference. */
  LlVerdict (*advance)(void *state, int64_t *nodes);
  /* After "solvable": appends the moves. */
  void (*solution)(void *state, LlMoves *moves);
} LlMethod;

/* The fastest method that is exact for the board. `seed` is the number of the thread. */
LlMethod ll_choose_method(LlArena *arena, const LlBoard *board, uint64_t seed);

#endif
