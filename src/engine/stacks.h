/* The fast kernel's board: two turns, one direction of gravity or none, walls, and up to 30 cells a side.
 *
 * The board is turned so that tiles fall towards height 1 of their *stack*. So in a cell here `col` is the
 * stack and `row` the height, and a tile never changes its stack. Tiles go by rank, as in a play, and moves
 * are the same. */
#ifndef LL_STACKS_H
#define LL_STACKS_H

#include "engine/play.h"

enum { LL_STACK_BITS = 32, LL_MAX_STACK_TILES = 900, LL_STACK_RANK_WORDS = 16, LL_MAX_STACK_GROUP = 32 };
enum { LL_NO_RANK = -1 };

/* What never changes. */
typedef struct {
  int stacks, height, tiles, side;
  int largest_group;
  bool falls, at_rest;
  const LlRoster *roster;
  uint32_t solid[LL_STACK_BITS];     /* by stack: walls, a closed ring, and all beyond the ring */
  LlCell starts[LL_MAX_STACK_TILES]; /* by rank */
} LlStackLayout;

/* Whether the kernel can serve a play, whose board must still be as it began. */
bool ll_suits_stacks(const LlPlay *play);

LlStackLayout *ll_stack_layout_new(const LlPlay *play);

/* Between the board's cells and the kernel's. */
LlCell ll_to_stacks(const LlStackLayout *layout, LlCell cell);
LlCell ll_from_stacks(const LlStackLayout *layout, LlCell cell);

/* The inverse of `starts`: by stack and then height, the rank of the tile that begins there, or LL_NO_RANK.
 */
void ll_fill_start_ranks(const LlStackLayout *layout, int16_t ranks[LL_STACK_BITS][LL_STACK_BITS]);

/* The lowest height that a tile at this cell can fall to. */
static inline int ll_floor_under(const LlStackLayout *layout, LlCell cell) {
  return 1 + ll_highest_bit((layout->solid[cell.col] & ll_bits_below(cell.row)) | 1);
}

#endif
