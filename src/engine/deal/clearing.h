/* Finding some order of moves that clears a *shape*: a board whose slots all hold one wild kind. */
#ifndef LL_CLEARING_H
#define LL_CLEARING_H

#include "engine/base/rng.h"
#include "engine/play.h"

typedef struct {
  LlPair *pairs; /* room for every move, filled in the order of play; ranks are those of the shape's roster */
  LlMove *moves;
} LlClearing;

/* Random play with bounded backtracking. Failure proves nothing. */
bool ll_clear_by_chance(LlArena *arena, const LlBoard *shape, LlRng *rng, LlClearing *clearing);

/* The same with the tiles taken from the far end inwards, which copes with walls that would strand some. */
bool ll_clear_by_sweep(LlArena *arena, const LlBoard *shape, LlRng *rng, LlClearing *clearing);

#endif
