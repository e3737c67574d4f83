/* Builds the sets of a heightmap. What runs at each node is in the header, so that it is compiled for each
 * instruction set. */
#include "engine/solver/states/heightmap.h"

#include <string.h>

static uint32_t ring_and_beyond(const LlStackLayout *layout) {
  uint32_t beyond = (uint32_t)ll_bits_above(layout->height + 1);
  return layout->solid[0] & 1 ? beyond | 1U << (layout->height + 1) | 1 : beyond;
}

bool ll_is_heightmap(const LlStackLayout *layout) {
  bool has = layout->one_way && layout->at_rest;
  for (int stack = 1; stack <= layout->stacks; stack++)
    has &= layout->solid[stack] == ring_and_beyond(layout);
  return has;
}

static void place_pair(const LlHeightmap *map, int index) {
  LlPairBlock *block = &map->blocks[index / LL_VECTOR_BITS];
  const uint16_t *ends = map->pairs[index].ends;
  int bit = index % LL_VECTOR_BITS;
  const int stacks[] = {map->layout->starts[ends[0]].col, map->layout->starts[ends[1]].col};
  if (stacks[0] == stacks[1])
    ll_set_bit(block->in_one_stack.words, bit);
  for (int end = 0; end < 2; end++) {
    ll_set_bit(block->tiles[ends[end]].pairs.words, bit);
    ll_set_bit(block->stacks[stacks[end]].roles[LL_OWN + end].words, bit);
  }
}

static void list_pair_ends(LlHeightmap *map) {
  const LlStackLayout *layout = map->layout;
  const LlRoster *roster = layout->roster;
  for (int a = 0, index = 0; a < roster->tiles; a++)
    for (int b = a + 1; b < roster->group_start[roster->group_of[a] + 1]; b++, index++) {
      LlCell from = layout->starts[a], to = layout->starts[b];
      bool in_order = from.col * LL_STACK_BITS + from.row < to.col * LL_STACK_BITS + to.row;
      map->pairs[index].ends[!in_order] = (uint16_t)a;
      map->pairs[index].ends[in_order] = (uint16_t)b;
      place_pair(map, index);
    }
}

/* The other roles, `from` and `upto` all follow from which stack is each end's own. */
static void derive_roles(LlPairBlock *block, int stack_count) {
  LlBits apart = ~block->in_one_stack.all;
  LlStackSets *stacks = block->stacks;
  for (int stack = 1; stack <= stack_count; stack++) {
    const LlVector *own = &stacks[stack].roles[LL_OWN];
    stacks[stack + 1].roles[LL_INNER].all = stacks[stack - 1].roles[LL_OUTER].all = own[0].all;
    stacks[stack + 1].roles[LL_OUTER + 1].all = own[1].all;
    stacks[stack - 1].roles[LL_INNER + 1].all = own[1].all & apart;
  }
  for (int stack = 1; stack <= stack_count + 1; stack++)
    stacks[stack].upto.all = stacks[stack - 1].upto.all | stacks[stack].roles[LL_OWN + 1].all;
  for (int stack = stack_count; stack >= 0; stack--)
    stacks[stack].from.all = stacks[stack + 1].from.all | stacks[stack].roles[LL_OWN].all;
}

/* `ranks` has a stack's tiles by height from 1. */
static void order_stack(const LlPairBlock *block, int stack, const int16_t *ranks, int count) {
  const LlVector *own = &block->stacks[stack].roles[LL_OWN];
  LlBits above[2] = {own[0].all, own[1].all}, beneath = {0};
  for (int height = 1; height <= count; height++) {
    LlTileSets *tile = &block->tiles[ranks[height]];
    tile->above[0] = above[0] &= ~tile->pairs.all;
    tile->above[1] = above[1] &= ~tile->pairs.all | (block->in_one_stack.all & ~beneath);
    tile->beneath = beneath;
    beneath |= tile->pairs.all;
  }
}

/* From the top down, since a stack that reaches one height reaches those below. */
static void fill_row_sets(const LlHeightmap *map, LlPairBlock *block) {
  LlRowSets row;
  memset(&row, 0xff, sizeof row);
  uint32_t done = 0, stacks = (uint32_t)~ll_bits_above(map->layout->stacks + 1);
  block->rows[map->layout->height + 1] = row;
  for (int height = map->layout->height; height > 0; height--) {
    for (uint32_t fresh = map->taken[height] & stacks & ~done; fresh; fresh &= fresh - 1) {
      const LlStackSets *here = &block->stacks[ll_lowest_bit(fresh)];
      for (int role = 0; role < LL_ROLES; role++)
        row.free[role] ^= here->roles[role].all;
      row.clear &= here->from.all | here->upto.all;
    }
    done = map->taken[height];
    block->rows[height] = row;
  }
}

static void make_pair_blocks(LlHeightmap *map, LlArena *arena) {
  const LlStackLayout *layout = map->layout;
  map->blocks = LL_NEW_ALIGNED(arena, LlPairBlock, map->block_count);
  for (LlPairBlock *block = map->blocks; block < map->blocks + map->block_count; block++) {
    block->tiles = LL_NEW_ALIGNED(arena, LlTileSets, layout->tiles);
    memset(block->stacks, 0, (size_t)(layout->stacks + 2) * sizeof(LlStackSets));
    memset(&block->in_one_stack, 0, sizeof(LlVector));
    for (int rank = 0; rank < layout->tiles; rank++)
      memset(&block->tiles[rank].pairs, 0, sizeof(LlVector));
  }
}

void ll_heightmap_init(LlHeightmap *map, LlArena *arena, const LlStackLayout *layout) {
  int16_t ranks[LL_STACK_BITS][LL_STACK_BITS];
  ll_fill_start_ranks(layout, ranks);
  map->layout = layout;
  map->open = !(layout->solid[0] & 1);
  map->pair_count = (int)ll_roster_pairs(layout->roster);
  map->block_count = ll_vectors_for(map->pair_count);
  map->pairs = LL_NEW(arena, LlPairEnds, map->pair_count);
  for (int height = 1; height <= layout->height && !map->open; height++)
    map->taken[height] = 1 | 1U << (layout->stacks + 1);
  for (int rank = 0; rank < layout->tiles; rank++) {
    LlCell cell = layout->starts[rank];
    map->left[cell.col] |= 1U << cell.row;
    map->taken[cell.row] |= 1U << cell.col;
  }
  make_pair_blocks(map, arena);
  list_pair_ends(map);
  for (LlPairBlock *block = map->blocks; block < map->blocks + map->block_count; block++) {
    derive_roles(block, layout->stacks);
    for (int stack = 1; stack <= layout->stacks; stack++)
      order_stack(block, stack, ranks[stack], ll_count_bits(map->left[stack]));
    fill_row_sets(map, block);
  }
}
