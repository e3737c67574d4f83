/* Falling tiles at rest in stacks with no walls, laid out so that every pair is tested for a link at once.
 *
 * Which cells are taken is then only a height for each stack. A path can leave a tile upwards only if it is
 * on top, downwards only into the ring, and sideways only over a lower stack. So few shapes of link are left.
 * Most need the stacks between the tiles to be *clear* at the higher tile's height, and then one of these:
 *
 *   x . x      x . x            x . .         x . . .
 *   A . A      A . x            A . .         A . . .
 *   x x x      x . A            x x A         x x x .
 *                                             x x A .
 *   abreast    neither walled   the higher overlooks the other's stack, and
 *              in on its        the other has an outlet upwards or outwards
 *              inner side
 *
 * The rest pass under the board through an open ring, or are *stable*, which means that they last whatever
 * falls: both tiles are on top with a free row over the stacks between, or one lies on the other.
 *
 * Each of those facts is a set with a bit for each pair, kept in blocks of one vector, so one pass over the
 * heights finds every link. A pair's *ends* are its left tile and its right, or in one stack its lower and
 * its upper. A tile never changes its stack or passes another, so the sets by stack and by tile never change.
 * Only those by row follow the position, and they may lag until ll_heightmap_catch_up.
 *
 * It earns its place on boards of a game's size. On 6,000 uniform 18x8 deals in fours with gravity down, the
 * median solve takes 0.07 ms of processor time against 0.16 ms on stack_position.c, and the 99th percentile
 * 2.7 ms against 7.6 ms. On 1,000 such deals of 24x12 it saves a third of the time, but decides hardly more
 * of them in a second: 945 against 942. The figures include the pruning in heightmap_position.c. */
#ifndef LL_HEIGHTMAP_H
#define LL_HEIGHTMAP_H

#include "engine/base/vector.h"
#include "engine/stacks.h"

/* What a stack can be to an end: its own, the next one towards the partner, or the next one the other way.
 * Within one stack only the lower tile has an inner side, which is its right. */
enum { LL_OWN = 0, LL_INNER = 2, LL_OUTER = 4, LL_ROLES = 6 };

typedef struct {
  LlVector roles[LL_ROLES]; /* by role plus end */
  LlVector from, upto;      /* both tiles are in this stack or further right; or further left */
} LlStackSets;

typedef struct {
  LlBits free[LL_ROLES]; /* the stack in that role does not reach this height */
  LlBits clear;          /* nor does any stack between the two tiles */
} LlRowSets;

typedef struct {
  LlVector pairs;  /* those that it is in */
  LlBits above[2]; /* by end: the tile is higher up in this one's stack */
  LlBits beneath;  /* either tile is lower down in it */
} LlTileSets;

/* One vector's worth of pairs. */
typedef struct {
  LlRowSets rows[LL_STACK_BITS]; /* by height */
  LlStackSets stacks[LL_STACK_BITS];
  LlVector in_one_stack;
  LlTileSets *tiles; /* by rank */
} LlPairBlock;

typedef struct {
  uint16_t ends[2]; /* ranks */
} LlPairEnds;

typedef struct {
  const LlStackLayout *layout;
  LlPairBlock *blocks;
  LlPairEnds *pairs;
  int block_count, pair_count;
  bool open;
  uint32_t left[LL_STACK_BITS];  /* by stack: its tiles, by the height where each began */
  uint32_t taken[LL_STACK_BITS]; /* by height: the stacks that reach it, and a closed ring */
  uint32_t stale[LL_STACK_BITS]; /* by height: the stacks for which `taken` and the rows lag behind */
  uint32_t stale_heights;
} LlHeightmap;

/* Whether the tiles fall, are at rest, and have no wall among them. */
bool ll_is_heightmap(const LlStackLayout *layout);

/* The map must be zeroed. */
void ll_heightmap_init(LlHeightmap *map, LlArena *arena, const LlStackLayout *layout);

/* The cell on top of a stack has been filled or emptied. The rows follow only when they are needed, since
 * most changes are soon taken back. */
LL_ALWAYS_INLINE void ll_heightmap_flip(LlHeightmap *map, int stack, int height) {
  map->stale[height] ^= 1U << stack;
  map->stale_heights |= 1U << height;
  map->stale_heights ^= (uint32_t)(map->stale[height] == 0) << height;
}

/* The cell blocks the pairs on both sides of it, unless they lie between the nearest taken cells. */
LL_ALWAYS_INLINE void ll_heightmap_update_row(LlHeightmap *map, int stack, int height) {
  uint32_t taken = map->taken[height] ^= 1U << stack;
  int high =
      ll_min(ll_lowest_bit((taken | ll_bit(LL_STACK_BITS)) & ~ll_bits_below(stack)), map->layout->stacks + 1);
  int low = ll_highest_bit((taken & ~ll_bits_above(stack)) | 1);
  for (LlPairBlock *block = map->blocks; block < map->blocks + map->block_count; block++) {
    LlRowSets *row = &block->rows[height];
    const LlStackSets *here = &block->stacks[stack];
    LL_UNROLLED
    for (int role = 0; role < LL_ROLES; role++)
      row->free[role] ^= here->roles[role].all;
    row->clear &= here->from.all | here->upto.all;
    row->clear |= block->stacks[low].from.all & block->stacks[high].upto.all;
  }
}

LL_ALWAYS_INLINE void ll_heightmap_catch_up(LlHeightmap *map) {
  while (map->stale_heights) {
    int height = ll_lowest_bit(map->stale_heights), stack = ll_lowest_bit(map->stale[height]);
    ll_heightmap_flip(map, stack, height);
    ll_heightmap_update_row(map, stack, height);
  }
}

/* The rows must have caught up. `at` has, by height from 1 and then by end, the pairs whose tile is there.
 * The results include pairs that have lost a tile. */
LL_ALWAYS_INLINE void ll_heightmap_links(const LlHeightmap *map, const LlPairBlock *block, const LlBits *at,
                                         LlBits *linked, LlBits *stable) {
  const LlBits none = {0};
  LlBits clear = none, abreast = none, walled = none, covered = none, stacked = none, higher = none;
  LlBits outlet[2] = {none, none}, overlooked[2] = {block->in_one_stack.all, none};
  for (int height = map->layout->height; height > 0; height--) {
    const LlRowSets *row = &block->rows[height];
    const LlBits *free = row->free, *free_above = row[1].free, a = at[2 * height - 2], b = at[2 * height - 1];
    clear |= (a | b) & row->clear;
    abreast |= a & b;
    stacked |= a & higher;
    higher = b;
    walled |= (a & ~free[LL_INNER]) | (b & ~free[LL_INNER + 1]);
    covered |= (a & ~free_above[LL_OWN]) | (b & ~free_above[LL_OWN + 1]);
    outlet[0] |= a & (free_above[LL_OWN] | free[LL_OUTER]);
    outlet[1] |= b & (free_above[LL_OWN + 1] | free[LL_OUTER + 1]);
    overlooked[0] |= b & free[LL_OWN];
    overlooked[1] |= a & free[LL_OWN + 1];
  }
  *stable =
      (stacked & block->in_one_stack.all) | (~covered & block->rows[map->layout->height + map->open].clear);
  *linked =
      *stable | (clear & (abreast | ~walled | (overlooked[0] & outlet[0]) | (overlooked[1] & outlet[1])));
  if (map->open)
    *linked |= at[0] & at[1];
}

#endif
