/* What the solver asks of a way of searching. Each takes a play whose tiles pair up, and a seed that makes
 * threads differ. */
#ifndef LL_METHOD_H
#define LL_METHOD_H

#include "engine/solver/solver.h"
#include "engine/stacks.h"

typedef struct {
  void *state;
  /* Searches until it has a verdict or has spent `nodes`. How the nodes are sliced makes no difference. */
  LlVerdict (*advance)(void *state, int64_t *nodes);
  /* After "solvable": appends the moves. */
  void (*solution)(void *state, LlMoves *moves);
} LlMethod;

/* The best of those below for the board. */
LlMethod ll_choose_method(LlArena *arena, const LlBoard *board, uint64_t seed);

/* For boards whose tiles never move, with groups small enough to give each two tiles a variable. */
bool ll_suits_pairing(const LlPlay *play);
LlMethod ll_pairing_search(LlPlay *play, uint64_t seed);

/* For any board. With a layout it runs on the fast kernel. */
LlMethod ll_state_search(LlPlay *play, const LlStackLayout *layout, uint64_t seed);

/* The most moves that a state search has played before turning back. */
int ll_state_search_deepest(const LlMethod *search);

/* For falling tiles at rest. It only proves boards unsolvable, and spends no nodes once it cannot. */
LlMethod ll_h2_test(LlArena *arena, const LlStackLayout *layout, LlKernel kernel);

#endif
