#include "engine/solver/states/heightmap.h"

#include <string.h>

static uint32_t ring_and_beyond(const LlStackLayout *layout) {
  uint32_t beyond = (uint32_t)ll_bits_above(layout->height + 1);
  return layout->solid[0] & 1 ? beyond | 1U << (layout->height + 1) | 1 : beyond;
}

bool ll_has_skyline(const LlStackLayout *layout) {
  bool has = layout->falls && layout->at_rest;
  for (int stack = 1; stack <= layout->stacks; stack++)
    has &= layout->solid[stack] == ring_and_beyond(layout);
  return has;
}

static void place_pair(const LlSkyline *skyline, int index) {
  LlSheet *sheet = &skyline->sheets[index / LL_VECTOR_BITS];
  const uint16_t *ends = skyline->pairs[index].ends;
  int bit = index % LL_VECTOR_BITS;
  const int stacks[] = {skyline->layout->starts[ends[0]].col, skyline->layout->starts[ends[1]].col};
  if (stacks[0] == stacks[1])
    ll_set_bit(sheet->in_one_stack.words, bit);
  for (int end = 0; end < 2; end++) {
    ll_set_bit(sheet->tiles[ends[end]].pairs.words, bit);
    ll_set_bit(sheet->stacks[stacks[end]].roles[LL_OWN + end].words, bit);
  }
}

static void list_sky_pairs(LlSkyline *skyline) {
  const LlStackLayout *layout = skyline->layout;
  const LlRoster *roster = layout->roster;
  for (int a = 0, index = 0; a < roster->tiles; a++)
    for (int b = a + 1; b < roster->group_start[roster->group_of[a] + 1]; b++, index++) {
      LlCell from = layout->starts[a], to = layout->starts[b];
      bool in_order = from.col * LL_STACK_BITS + from.row < to.col * LL_STACK_BITS + to.row;
      skyline->pairs[index].ends[!in_order] = (uint16_t)a;
      skyline->pairs[index].ends[in_order] = (uint16_t)b;
      place_pair(skyline, index);
    }
}

static void derive_roles(LlSheet *sheet, int stack_count) {
  LlBits apart = ~sheet->in_one_stack.all;
  LlSkyStack *stacks = sheet->stacks;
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
static void order_stack(const LlSheet *sheet, int stack, const uint16_t *ranks, int count) {
  const LlVector *own = &sheet->stacks[stack].roles[LL_OWN];
  LlBits above[2] = {own[0].all, own[1].all}, beneath = {0};
  for (int height = 1; height <= count; height++) {
    LlSkyTile *tile = &sheet->tiles[ranks[height]];
    tile->above[0] = above[0] &= ~tile->pairs.all;
    tile->above[1] = above[1] &= ~tile->pairs.all | (sheet->in_one_stack.all & ~beneath);
    tile->beneath = beneath;
    beneath |= tile->pairs.all;
  }
}

/* From the sky down, since a stack that reaches one level reaches those below. */
static void fill_levels(const LlSkyline *skyline, LlSheet *sheet) {
  LlSkyLevel level;
  memset(&level, 0xff, sizeof level);
  uint32_t done = 0, stacks = (uint32_t)~ll_bits_above(skyline->layout->stacks + 1);
  sheet->levels[skyline->layout->height + 1] = level;
  for (int height = skyline->layout->height; height > 0; height--) {
    for (uint32_t news = skyline->taken[height] & stacks & ~done; news; news &= news - 1) {
      const LlSkyStack *here = &sheet->stacks[ll_lowest_bit(news)];
      for (int role = 0; role < LL_ROLES; role++)
        level.free[role] ^= here->roles[role].all;
      level.clear &= here->from.all | here->upto.all;
    }
    done = skyline->taken[height];
    sheet->levels[height] = level;
  }
}

static void make_sheets(LlSkyline *skyline, LlArena *arena) {
  const LlStackLayout *layout = skyline->layout;
  skyline->sheets = LL_NEW_ALIGNED(arena, LlSheet, skyline->sheet_count);
  for (LlSheet *sheet = skyline->sheets; sheet < skyline->sheets + skyline->sheet_count; sheet++) {
    sheet->tiles = LL_NEW_ALIGNED(arena, LlSkyTile, layout->tiles);
    memset(sheet->stacks, 0, (size_t)(layout->stacks + 2) * sizeof(LlSkyStack));
    memset(&sheet->in_one_stack, 0, sizeof(LlVector));
    for (int rank = 0; rank < layout->tiles; rank++)
      memset(&sheet->tiles[rank].pairs, 0, sizeof(LlVector));
  }
}

void ll_skyline_init(LlSkyline *skyline, LlArena *arena, const LlStackLayout *layout) {
  uint16_t ranks[LL_STACK_BITS][LL_STACK_BITS] = {{0}};
  skyline->layout = layout;
  skyline->open = !(layout->solid[0] & 1);
  skyline->pair_count = (int)ll_roster_pairs(layout->roster);
  skyline->sheet_count = ll_vectors_for(skyline->pair_count);
  skyline->pairs = LL_NEW(arena, LlSkyPair, skyline->pair_count);
  for (int height = 1; height <= layout->height && !skyline->open; height++)
    skyline->taken[height] = 1 | 1U << (layout->stacks + 1);
  for (int rank = 0; rank < layout->tiles; rank++) {
    LlCell cell = layout->starts[rank];
    ranks[cell.col][cell.row] = (uint16_t)rank;
    skyline->left[cell.col] |= 1U << cell.row;
    skyline->taken[cell.row] |= 1U << cell.col;
  }
  make_sheets(skyline, arena);
  list_sky_pairs(skyline);
  for (LlSheet *sheet = skyline->sheets; sheet < skyline->sheets + skyline->sheet_count; sheet++) {
    derive_roles(sheet, layout->stacks);
    for (int stack = 1; stack <= layout->stacks; stack++)
      order_stack(sheet, stack, ranks[stack], ll_count_bits(skyline->left[stack]));
    fill_levels(skyline, sheet);
  }
}
