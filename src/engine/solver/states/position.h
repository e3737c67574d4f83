/* The position in which the state search makes and unmakes moves. There are three, which give the same
 * verdicts:
 *
 *   general_position.c     every rule
 *   stack_position.c       gravity along one axis, with regions, walls or tiles that have yet to fall
 *   heightmap_position.c   one direction of gravity, at rest and with no walls
 *
 * For a goal other than clearing, goal_position.c wraps the first.
 *
 * Moves are unmade in the reverse of the order in which they were made. Two positions with the same key have
 * the same future. */
#ifndef LL_POSITION_H
#define LL_POSITION_H

#include "engine/goal.h"
#include "engine/solver/states/transpositions.h"
#include "engine/stacks.h"

/* A move that the search may try. */
typedef struct {
  LlMove move;       /* in the position's own cells */
  int first, second; /* ranks */
  int score;         /* the highest is tried first */
  int tag;           /* for the position's own use */
} LlCandidate;

typedef struct {
  LlCandidate *items;
  int count, capacity;
} LlCandidates;

typedef struct {
  void *state;
  /* Appends the legal moves, or enough of them to keep the verdict. Their score is minus the number of tiles
   * that they disturb, or 0 if that is not known. */
  void (*list)(void *state, LlCandidates *candidates);
  /* Plays a move and updates the key, or returns false and plays nothing if the table has the result. The
   * candidate may come from an earlier visit to this position, with no listing since. */
  bool (*make)(void *state, const LlCandidate *candidate, const LlTranspositions *table, LlKey *key);
  /* Takes back the last move made. `lost` says that it has been proved to lose. */
  void (*unmake)(void *state, const LlCandidate *candidate, bool lost);
  const LlStackLayout *layout; /* whose cells it uses; NULL for the board's */
  const LlKey *keys;           /* from ll_tile_keys, if its keys are made of those */
} LlPosition;

/* On stacks the set of tiles left decides the position, so a key needs no cells. */
static inline const LlKey *ll_tile_keys(LlArena *arena, int tiles) {
  LlKey *keys = LL_NEW(arena, LlKey, tiles);
  for (int rank = 0; rank < tiles; rank++)
    keys[rank] = ll_key_of((uint64_t)rank + 1);
  return keys;
}

static inline LlKey ll_key_after(const LlKey *keys, const LlCandidate *candidate, LlKey key) {
  return ll_key_xor(key, ll_key_xor(keys[candidate->first], keys[candidate->second]));
}

/* The kinds of a class share their keys, unless `by_kind` or there are powers. */
LlPosition ll_general_position(LlPlay *play, bool by_kind);

/* It keeps the goal, which is the caller's, in step with the play. */
LlPosition ll_goal_position(LlPlay *play, LlGoal *goal);

LlPosition ll_stack_position(LlArena *arena, const LlStackLayout *layout, LlKernel kernel);

/* Whether the board is a heightmap, with few enough pairs and room for their sets. */
bool ll_heightmap_position_fits(const LlArena *arena, const LlStackLayout *layout);

/* The caller keeps `left`, each group's number of tiles, up to date. */
LlPosition ll_heightmap_position(LlArena *arena, const LlStackLayout *layout, const int *left,
                                 LlKernel kernel);

#endif
