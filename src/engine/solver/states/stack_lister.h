/* Lists the moves on stacks, given only which tiles are left. That decides the position, since a tile never
 * changes its section or passes another.
 *
 * Taking a tile away or putting it back only marks its stack, and a listing rebuilds the stacks that are
 * marked. So a search may jump between positions, and pays only for where they differ. */
#ifndef LL_STACK_LISTER_H
#define LL_STACK_LISTER_H

#include "engine/stacks.h"

typedef struct {
  uint16_t first, second; /* ranks, the lower first */
} LlRankPair;

typedef struct {
  const LlStackLayout *layout;
  uint32_t left[LL_STACK_BITS]; /* by stack: its tiles, by the height where each began */
  uint32_t marked;              /* the stacks that have changed since the last listing */
  uint32_t *burdens;            /* by rank: the tiles that began on top of it, as in `left` */
  LlCell *cells;                /* by rank, at the last listing */
  LlRankPair *moves;            /* from the last listing */
  struct LlStackGrid *grid;
} LlStackLister;

/* It begins with every tile. */
void ll_stack_lister_init(LlStackLister *lister, LlArena *arena, const LlStackLayout *layout,
                          LlKernel kernel);

/* Fills `moves`, and returns how many there are. */
int ll_list_stack_moves(LlStackLister *lister);

/* Takes a tile away, or puts it back. */
LL_ALWAYS_INLINE void ll_flip_stack_tile(LlStackLister *lister, int rank) {
  LlCell start = lister->layout->starts[rank];
  lister->left[start.col] ^= 1U << start.row;
  lister->marked |= 1U << start.col;
}

/* The tiles that would fall if this one left, as in `left`. */
LL_ALWAYS_INLINE uint32_t ll_burden_of(const LlStackLister *lister, int rank) {
  return lister->left[lister->layout->starts[rank].col] & lister->burdens[rank];
}

#endif
