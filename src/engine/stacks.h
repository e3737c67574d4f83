/* The fast kernel's board: two turns, gravity along one axis, walls, and up to 30 cells a side.
 *
 * The board is turned so that tiles fall towards height 1 of their *stack*. So in a cell here `col` is the
 * stack and `row` the height, and a tile never changes its stack. Tiles go by rank, as in a play, and moves
 * are the same.
 *
 * Where gravity has several regions, the first decides which way up the board is, and tiles in the others may
 * fall away from height 1. A *section* is a part of a stack within which tiles fall: walls and the edges of
 * regions end it, and a cell with no gravity is one by itself. */
#ifndef LL_STACKS_H
#define LL_STACKS_H

#include "engine/play.h"

enum { LL_STACK_BITS = 32, LL_MAX_STACK_TILES = 900, LL_STACK_RANK_WORDS = 16, LL_MAX_STACK_GROUP = 32 };
enum { LL_NO_RANK = -1 };

/* What never changes. */
typedef struct {
  int stacks, height, tiles, side;
  int largest_group;
  bool one_way, at_rest; /* `one_way`: every tile falls towards height 1, as far as it can */
  const LlRoster *roster;
  uint32_t solid[LL_STACK_BITS];     /* by stack: walls, a closed ring, and all beyond the ring */
  uint32_t rising[LL_STACK_BITS];    /* by stack: the cells whose tiles fall away from height 1 */
  uint32_t joined[LL_STACK_BITS];    /* by stack: the cells that a tile can fall between and the one below */
  LlCell starts[LL_MAX_STACK_TILES]; /* by rank */
} LlStackLayout;

/* Whether the kernel can serve a play, whose board must still be as it began. Its regions of gravity must not
 * overlap. */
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

/* The cells of the section that holds a cell. */
static inline uint32_t ll_section_of(const LlStackLayout *layout, LlCell cell) {
  uint64_t bottoms = ~(uint64_t)layout->joined[cell.col];
  return (uint32_t)(ll_bits_below(ll_lowest_bit(bottoms & ll_bits_above(cell.row))) &
                    ~ll_bits_below(ll_highest_bit(bottoms & ~ll_bits_above(cell.row))));
}

/* Takes the tiles of one section out of `left`, which has a stack's tiles by the heights where they began.
 * Returns them, and gives the height of the lowest when they are at rest. The others follow it with no gap.
 */
LL_ALWAYS_INLINE uint32_t ll_take_section(const LlStackLayout *layout, int stack, uint32_t *left,
                                          int *lowest) {
  uint32_t section = ll_section_of(layout, ll_cell(ll_lowest_bit(*left), stack)), tiles = *left & section;
  *left ^= tiles;
  *lowest = layout->rising[stack] & section ? ll_highest_bit(section) + 1 - ll_count_bits(tiles)
                                            : ll_lowest_bit(section);
  return tiles;
}

#endif
