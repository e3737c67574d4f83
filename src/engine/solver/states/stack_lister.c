/* Only *exposed* tiles, which have a free side, and touching matches can move.
 *
 * A tile's *sight* is its reach along both lines: a bit for each stack in the low half of a word, and one for
 * each height in the high half. Two tiles can be bridged only across a line that is in both their sights.
 * With a closed border:
 *
 *   3   . . . .     The left A sees heights 2 and 3, and stack 1.
 *   2   A x . .     The right A sees heights 1 to 3, and stack 4.
 *   1   x # x A     That leaves heights 2 and 3 to test, and 3 is clear. */
#include "engine/solver/states/stack_lister.h"

#include <string.h>

/* Masks by stack and height. */
typedef struct LlStackGrid {
  uint32_t tiles[LL_STACK_BITS], taken[LL_STACK_BITS];
  uint32_t matches_above[LL_STACK_BITS], matches_right[LL_STACK_BITS]; /* true only between two tiles */
  uint32_t start[LL_STACK_BITS];                                       /* the tiles at the start */
  uint64_t lines[LL_WORD_BITS]; /* the taken cells across each bit of a sight */
  int16_t start_ranks[LL_STACK_BITS][LL_STACK_BITS];
  uint16_t ranks[LL_STACK_BITS][LL_STACK_BITS];
  uint16_t groups[LL_STACK_BITS * LL_STACK_BITS]; /* flat, since it is compared with itself shifted */
  int rank_words;
  bool hanging; /* it shows the start of a board that is not at rest */
  LlKernel kernel;
  uint64_t *same_group; /* for each distance d, the ranks r that are in one group with r + d */
  uint64_t *sights;     /* by rank; true of exposed tiles */
} Grid;

LL_ALWAYS_INLINE void take_cells(Grid *grid, int stack, uint32_t taken) {
  for (uint32_t changed = grid->taken[stack] ^ taken; changed; changed &= changed - 1)
    grid->lines[ll_lowest_bit(changed) + LL_STACK_BITS] ^= ll_bit(stack + LL_STACK_BITS);
  grid->lines[stack] = grid->taken[stack] = taken;
}

/* Returns the cells that the stack's tiles take. */
LL_ALWAYS_INLINE uint32_t place_stack_tiles(const LlStackLister *lister, int stack) {
  Grid *grid = lister->grid;
  const int *group_of = lister->layout->roster->group_of;
  uint32_t cells = 0;
  for (uint32_t left = lister->left[stack]; left;) {
    int height = ll_lowest_bit(left);
    uint32_t tiles = 1U << height;
    if (grid->hanging)
      left ^= tiles;
    else
      tiles = ll_take_section(lister->layout, stack, &left, &height);
    cells |= (uint32_t)ll_bits_below(ll_count_bits(tiles)) << height;
    for (; tiles; tiles &= tiles - 1, height++) {
      int rank = grid->start_ranks[stack][ll_lowest_bit(tiles)];
      grid->ranks[stack][height] = (uint16_t)rank;
      grid->groups[stack * LL_STACK_BITS + height] = (uint16_t)group_of[rank];
      lister->cells[rank].row = height;
    }
  }
  return cells;
}

/* The heights at which two rows of groups agree. The loop has a fixed length, so that the compiler turns it
 * into vector code. */
LL_ALWAYS_INLINE uint32_t equal_groups(const uint16_t *a, const uint16_t *b) {
  enum { HALF = LL_STACK_BITS / 2 };
  static const uint16_t bits[HALF] = {1,   2,   4,    8,    16,   32,   64,    128,
                                      256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
  uint16_t low = 0, high = 0;
  for (int i = 0; i < HALF; i++) {
    low |= (uint16_t)(-(a[i] == b[i]) & bits[i]);
    high |= (uint16_t)(-(a[i + HALF] == b[i + HALF]) & bits[i]);
  }
  return low | (uint32_t)high << HALF;
}

/* A board that is not at rest falls only after its first move. */
static void follow_first_fall(LlStackLister *lister) {
  bool hanging = memcmp(lister->left, lister->grid->start, sizeof lister->left) == 0;
  if (hanging != lister->grid->hanging)
    lister->marked = (uint32_t)ll_bits_below(lister->layout->stacks) << 1;
  lister->grid->hanging = hanging;
}

LL_ALWAYS_INLINE void rebuild_marked_stacks(LlStackLister *lister) {
  Grid *grid = lister->grid;
  for (uint32_t marked = lister->marked; marked; marked &= marked - 1) {
    int stack = ll_lowest_bit(marked);
    grid->tiles[stack] = place_stack_tiles(lister, stack);
    take_cells(grid, stack, grid->tiles[stack] | lister->layout->solid[stack]);
  }
  for (uint32_t marked = lister->marked | lister->marked >> 1; marked; marked &= marked - 1) {
    int stack = ll_lowest_bit(marked);
    const uint16_t *groups = grid->groups + (ptrdiff_t)stack * LL_STACK_BITS;
    uint32_t tiles = grid->tiles[stack];
    grid->matches_above[stack] = equal_groups(groups, groups + 1) & tiles & tiles >> 1;
    grid->matches_right[stack] =
        equal_groups(groups, groups + LL_STACK_BITS) & tiles & grid->tiles[stack + 1];
  }
  lister->marked = 0;
}

/* The cells of a crossing that lie strictly between two cells, in the layout of `lines`. */
static inline uint64_t cells_between(LlCell a, LlCell b) {
  return (ll_bits_above(ll_min(a.row, b.row)) & ll_bits_below(ll_max(a.row, b.row))) |
         (ll_bits_above(ll_min(a.col, b.col)) & ll_bits_below(ll_max(a.col, b.col))) << LL_STACK_BITS;
}

/* Whether any of some crossings, at least one, is clear. The first two need no loop, and are mostly all. */
static inline bool any_crossing_clear(const uint64_t *lines, uint64_t crossings, uint64_t between) {
  uint64_t rest = crossings & (crossings - 1);
  bool clear = (int)!(lines[ll_lowest_bit(crossings)] & between) |
               !(lines[ll_lowest_bit(rest ? rest : crossings)] & between);
  for (rest &= clear ? 0 : rest - 1; rest; rest &= rest - 1)
    clear |= !(lines[ll_lowest_bit(rest)] & between);
  return clear;
}

/* Pairs of one group whose tiles are both exposed and see a line in common. Returns how many. */
LL_ALWAYS_INLINE int find_sighted_pairs(const LlStackLister *lister, const uint64_t *exposed) {
  const uint64_t *same_group = lister->grid->same_group, *sights = lister->grid->sights;
  LlRankPair *pairs = lister->moves;
  int count = 0;
  for (int distance = 1; distance < lister->layout->largest_group; distance++)
    for (int word = 0; word < lister->grid->rank_words; word++) {
      uint64_t later = exposed[word] >> distance | exposed[word + 1] << (LL_WORD_BITS - distance);
      for (uint64_t bits = exposed[word] & later & *same_group++; bits; bits &= bits - 1) {
        int rank = word * LL_WORD_BITS + ll_lowest_bit(bits);
        LlRankPair pair = {(uint16_t)rank, (uint16_t)(rank + distance)};
        pairs[count] = pair;
        count += (sights[rank] & sights[rank + distance]) != 0;
      }
    }
  return count;
}

LL_ALWAYS_INLINE int list_exposed(const LlStackLister *lister, const uint64_t *exposed) {
  const Grid *grid = lister->grid;
  LlRankPair *pairs = lister->moves;
  int linked = 0;
  for (int i = 0, count = find_sighted_pairs(lister, exposed); i < count; i++) {
    int a = pairs[i].first, b = pairs[i].second;
    pairs[linked] = pairs[i];
    linked += any_crossing_clear(grid->lines, grid->sights[a] & grid->sights[b],
                                 cells_between(lister->cells[a], lister->cells[b]));
  }
  return linked;
}

/* Notes the sights and ranks of a stack's exposed tiles, and returns their cells. */
LL_ALWAYS_INLINE uint32_t survey_exposed(const Grid *grid, int stack, uint64_t *exposed) {
  uint32_t taken = grid->taken[stack];
  uint32_t cells =
      grid->tiles[stack] & ~(grid->taken[stack - 1] & grid->taken[stack + 1] & taken << 1 & taken >> 1);
  for (uint32_t bits = cells; bits; bits &= bits - 1) {
    int height = ll_lowest_bit(bits), rank = grid->ranks[stack][height];
    grid->sights[rank] =
        (uint32_t)ll_word_reach(grid->lines[height + LL_STACK_BITS] >> LL_STACK_BITS, stack) |
        ll_word_reach(taken, height) << LL_STACK_BITS;
    ll_set_bit(exposed, rank);
  }
  return cells;
}

/* `others` has the rank of the partner for each height in `heights`. Returns the new count of moves. */
LL_ALWAYS_INLINE int list_touching(const LlStackLister *lister, int count, int stack, uint32_t heights,
                                   const uint16_t *others) {
  for (; heights; heights &= heights - 1) {
    int a = lister->grid->ranks[stack][ll_lowest_bit(heights)], b = others[ll_lowest_bit(heights)];
    LlRankPair pair = {(uint16_t)ll_min(a, b), (uint16_t)ll_max(a, b)};
    lister->moves[count++] = pair;
  }
  return count;
}

/* Touching matches that are both exposed are left to the test of exposed pairs. */
LL_ALWAYS_INLINE int list_on_grid(LlStackLister *lister) {
  const Grid *grid = lister->grid;
  uint64_t exposed[LL_STACK_RANK_WORDS] = {0};
  uint32_t cells[LL_STACK_BITS], touching = 0;
  rebuild_marked_stacks(lister);
  cells[lister->layout->stacks + 1] = 0;
  for (int stack = 1; stack <= lister->layout->stacks; stack++) {
    cells[stack] = survey_exposed(grid, stack, exposed);
    touching |= (uint32_t)((grid->matches_above[stack] | grid->matches_right[stack]) != 0) << stack;
  }
  int count = list_exposed(lister, exposed);
  for (; touching; touching &= touching - 1) {
    int stack = ll_lowest_bit(touching);
    count =
        list_touching(lister, count, stack, grid->matches_above[stack] & ~(cells[stack] & cells[stack] >> 1),
                      grid->ranks[stack] + 1);
    count =
        list_touching(lister, count, stack, grid->matches_right[stack] & ~(cells[stack] & cells[stack + 1]),
                      grid->ranks[stack + 1]);
  }
  return count;
}

LL_TARGET_AVX2 static int list_on_grid_avx2(LlStackLister *lister) { return list_on_grid(lister); }

int ll_list_stack_moves(LlStackLister *lister) {
  if (!lister->layout->at_rest)
    follow_first_fall(lister);
  return lister->grid->kernel >= LL_KERNEL_AVX2 ? list_on_grid_avx2(lister) : list_on_grid(lister);
}

static Grid *new_stack_grid(LlArena *arena, const LlStackLayout *layout, LlKernel kernel) {
  const LlRoster *roster = layout->roster;
  Grid *grid = LL_NEW_ZEROED(arena, Grid, 1);
  grid->kernel = kernel;
  grid->rank_words = ll_words_for(layout->tiles);
  grid->sights = LL_NEW(arena, uint64_t, layout->tiles);
  grid->same_group = LL_NEW_ZEROED(arena, uint64_t, (size_t)layout->largest_group * (size_t)grid->rank_words);
  for (int rank = 0; rank < roster->tiles; rank++)
    for (int other = rank + 1; other < roster->group_start[roster->group_of[rank] + 1]; other++)
      ll_set_bit(grid->same_group + (ptrdiff_t)(other - rank - 1) * grid->rank_words, rank);
  ll_fill_start_ranks(layout, grid->start_ranks);
  for (int stack = 0; stack < LL_STACK_BITS; stack++)
    take_cells(grid, stack, stack <= layout->stacks + 1 ? layout->solid[stack] : ~0U);
  return grid;
}

void ll_stack_lister_init(LlStackLister *lister, LlArena *arena, const LlStackLayout *layout,
                          LlKernel kernel) {
  memset(lister, 0, sizeof *lister);
  lister->layout = layout;
  lister->grid = new_stack_grid(arena, layout, kernel);
  lister->burdens = LL_NEW(arena, uint32_t, layout->tiles);
  lister->cells = LL_NEW(arena, LlCell, layout->tiles);
  lister->moves = LL_NEW(arena, LlRankPair, ll_roster_pairs(layout->roster) + 1);
  for (int rank = 0; rank < layout->tiles; rank++) {
    LlCell start = lister->cells[rank] = layout->starts[rank];
    bool rises = layout->rising[start.col] >> start.row & 1;
    lister->burdens[rank] = ll_section_of(layout, start) &
                            (uint32_t)(rises ? ll_bits_below(start.row) : ll_bits_above(start.row));
    ll_flip_stack_tile(lister, rank);
  }
  memcpy(lister->grid->start, lister->left, sizeof lister->left);
}
