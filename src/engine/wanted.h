/* The tiles that stand between a position and its goal's quotas, as a guess by which to order moves.
 *
 * For each quota it takes the pairs with the fewest tiles in their way, until there are enough:
 *
 *   x G a x      The path from G to G with the fewest tiles passes `a`. Those three tiles are wanted.
 *   x x G x
 *
 * Generator 2 orders moves by them, so nothing here may change what it gives. */
#ifndef LL_WANTED_H
#define LL_WANTED_H

#include "engine/goal.h"

typedef struct {
  LlCell *items;
  int count, capacity;
} LlCells;

static inline void ll_add_cell(LlArena *arena, LlCells *cells, LlCell cell) {
  LL_RESERVE(arena, LlCell, cells, cells->count + 1);
  cells->items[cells->count++] = cell;
}

/* Replaces the contents of `wanted`. A tile that is in two ways is there twice. */
void ll_find_wanted(LlArena *arena, const LlGoal *goal, const LlBoard *board, LlCells *wanted);

/* How far a move is from the nearest of those, by its nearer end above all; 0 if there are none. */
int ll_distance_to_wanted(LlMove move, const LlCells *wanted);

#endif
