/* What the solver asks of a way of searching. Each method takes a play that counting has not ruled out, and a
 * seed that makes threads differ. All its memory is in the play's arena, so it needs no call to end it. */
#ifndef LL_METHOD_H
#define LL_METHOD_H

#include "engine/solver/solver.h"

typedef struct {
  void *state;
  /* Searches until it has a verdict or has spent `nodes`. How the nodes are sliced makes no difference. */
  LlVerdict (*advance)(void *state, int64_t *nodes);
  /* After "solvable": appends the moves, which may go on past the win. It allocates nothing. */
  void (*solution)(void *state, LlMoves *moves);
} LlMethod;

/* Advances one of several methods that take turns, and takes what it spends from the budget and the turn. */
static inline LlVerdict ll_advance_in_turn(const LlMethod *method, int64_t *nodes, int64_t *nodes_in_turn) {
  int64_t slice = *nodes < *nodes_in_turn ? *nodes : *nodes_in_turn, left = slice;
  LlVerdict verdict = method->advance(method->state, &left);
  *nodes -= slice - left;
  *nodes_in_turn -= slice;
  return verdict;
}

/* The fastest method that is exact for the board and the goal. `seed` is the number of the thread. */
LlMethod ll_choose_method(LlArena *arena, const LlBoard *board, const LlGoal *goal, uint64_t seed);

#endif
