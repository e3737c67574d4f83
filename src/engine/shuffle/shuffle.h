/* Rearranging tiles, for shuffles and deals. Walls, stones, ice and fixed tiles stay where they are.
 *
 * The result depends on the position, the options and the rng alone, and stored seeds rely on that: no change
 * here may alter which numbers are drawn, or what is made of them. */
#ifndef LL_SHUFFLE_H
#define LL_SHUFFLE_H

#include "engine/base/rng.h"
#include "engine/move.h"

typedef enum { LL_GUARANTEE_SOLVABLE, LL_GUARANTEE_MOVE, LL_GUARANTEE_NONE } LlGuarantee;
typedef enum { LL_ARRANGED, LL_IMPOSSIBLE, LL_GAVE_UP } LlOutcome;

typedef struct {
  LlGuarantee guarantee;
  bool move_holes;
  bool uniform;      /* draw evenly from the solvable arrangements */
  bool thaw;         /* ice that stands in the way of the guarantee is thawed first */
  const bool *fixed; /* by cell index; NULL if no tile is fixed */
} LlShuffleOptions;

typedef struct {
  LlOutcome outcome;
  LlBoard *board;   /* in the arena; each tile's id is the index of the cell that it came from */
  LlMoves solution; /* where the guarantee is "solvable" */
} LlShuffled;

LlShuffled ll_shuffle(LlArena *arena, const LlBoard *board, const LlShuffleOptions *options, LlRng *rng);

#endif
