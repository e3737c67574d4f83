/* Rearranging tiles, for shuffles and deals. Walls, stones, covers and fixed tiles stay where they are.
 *
 * The result depends on the position, the options and the rng alone, and stored seeds rely on that: no change
 * here may alter which numbers are drawn, or what is made of them. */
#ifndef LL_SHUFFLE_H
#define LL_SHUFFLE_H

#include "engine/apply.h"
#include "engine/base/rng.h"

typedef enum { LL_GUARANTEE_SOLVABLE, LL_GUARANTEE_MOVE, LL_GUARANTEE_NONE } LlGuarantee;
typedef enum { LL_ARRANGED, LL_IMPOSSIBLE, LL_GAVE_UP } LlOutcome;

typedef struct {
  LlGuarantee guarantee;
  bool move_holes;
  bool uniform;      /* draw evenly from the solvable arrangements */
  bool uncover;      /* covers that stand in the way of the guarantee are lifted first */
  const bool *fixed; /* by cell index; NULL if no tile is fixed */
} LlShuffleOptions;

typedef struct {
  LlOutcome outcome;
  LlBoard *board;   /* in the arena; each tile's id is the index of the cell that it came from */
  LlMoves solution; /* where the guarantee is "solvable" */
} LlShuffled;

LlShuffled ll_shuffle(LlArena *arena, const LlBoard *board, const LlShuffleOptions *options, LlRng *rng);

/* Gives the tiles of a shuffled board the ids that they had `before`, and lists what became of them: first
 * the moves, which happen at once, and then the changes of cover, since a cover stays on its cell. */
LlJournal ll_trace_shuffle(LlArena *arena, const LlBoard *before, LlBoard *shuffled);

#endif
