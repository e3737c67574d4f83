/* The state search's fast kernel where there are walls, or tiles that have yet to fall. Only exposed tiles
 * and touching matches can move, and both are found for whole stacks at a time.
 *
 * A tile's *sight* is its reach along both lines: a bit for each stack in the low half of a word, and one for
 * each height in the high half. Two tiles can be bridged only across a line that is in both their sights. */
#include "engine/solver/states/position.h"

#include <string.h>

enum { GROUP_PLANES = 9, PADDED_STACKS = LL_STACK_BITS + 2 };

/* Arrays by stack have a spare entry at each end, so that neighbours can be read without a test. */
typedef struct {
  uint32_t tiles[PADDED_STACKS], taken[PADDED_STACKS];
  uint32_t planes[GROUP_PLANES][PADDED_STACKS]; /* the binary digits of each tile's group */
  uint64_t lines[LL_WORD_BITS];                 /* the taken cells across each bit of a sight */
  uint16_t ranks[LL_STACK_BITS][LL_STACK_BITS];
} Stacks;

typedef struct {
  Stacks now;
  LlArena *arena;
  const LlStackLayout *layout;
  int plane_count, depth, rank_words;
  const LlKey *keys;  /* by rank */
  uint64_t *mates;    /* for each distance, the ranks that are in one group with the rank so far after */
  LlCell *cells;      /* by rank; true of exposed tiles after a listing */
  uint64_t *sights;   /* likewise */
  uint32_t *hopefuls; /* two ranks in each */
} StackWalker;

/* Found for every stack at once. */
typedef struct {
  uint32_t exposed[LL_STACK_BITS], matches_above[LL_STACK_BITS], matches_right[LL_STACK_BITS];
} Surface;

static inline void flip_stack_cell(Stacks *now, int stack, int height) {
  now->tiles[stack + 1] ^= 1U << height;
  now->taken[stack + 1] ^= 1U << height;
  now->lines[stack] ^= ll_bit(height);
  now->lines[height + LL_STACK_BITS] ^= ll_bit(stack + LL_STACK_BITS);
}

static void stack_up(StackWalker *walker, bool settled, const LlOption *without) {
  const LlStackLayout *layout = walker->layout;
  Stacks *now = &walker->now;
  int16_t ranks[LL_STACK_BITS][LL_STACK_BITS];
  memset(now, 0, sizeof *now);
  memset(ranks, -1, sizeof ranks);
  for (int rank = 0; rank < layout->tiles; rank++)
    if (!without || (rank != without->first && rank != without->second))
      ranks[layout->starts[rank].col][layout->starts[rank].row] = (int16_t)rank;
  for (int stack = 0; stack < LL_STACK_BITS; stack++) {
    uint32_t solid = stack <= layout->stacks + 1 ? layout->solid[stack] : ~0U;
    for (int height = 0, floor = 1; height < LL_STACK_BITS; height++) {
      int rank = ranks[stack][height], to = settled && rank >= 0 ? floor++ : height;
      if (solid >> height & 1)
        floor = height + 1;
      if (rank >= 0 || solid >> height & 1)
        flip_stack_cell(now, stack, to);
      for (int plane = 0; rank >= 0 && plane < walker->plane_count; plane++)
        now->planes[plane][stack + 1] |= (uint32_t)(layout->roster->group_of[rank] >> plane & 1) << to;
      now->ranks[stack][to] = (uint16_t)rank;
    }
    now->tiles[stack + 1] &= ~solid;
  }
}

/* The height just past the unbroken tiles from a cell up. */
static inline int top_of_run(const Stacks *now, LlCell cell) {
  return cell.row + ll_lowest_bit(~(uint64_t)(now->tiles[cell.col + 1] >> cell.row));
}

static void pull_tile(StackWalker *walker, LlCell cell) {
  Stacks *now = &walker->now;
  int top = top_of_run(now, cell) - 1;
  uint32_t moved = (uint32_t)(ll_bits_below(top) & ~ll_bits_below(cell.row));
  for (int plane = 0; plane < walker->plane_count; plane++) {
    uint32_t *digits = &now->planes[plane][cell.col + 1];
    *digits ^= (*digits ^ *digits >> 1) & moved;
  }
  memmove(&now->ranks[cell.col][cell.row], &now->ranks[cell.col][cell.row + 1],
          (size_t)(top - cell.row) * sizeof(uint16_t));
  flip_stack_cell(now, cell.col, top);
}

static void insert_tile(StackWalker *walker, LlCell cell, int rank) {
  Stacks *now = &walker->now;
  int top = top_of_run(now, cell), group = walker->layout->roster->group_of[rank];
  uint32_t moved = (uint32_t)(ll_bits_below(top + 1) & ll_bits_above(cell.row));
  for (int plane = 0; plane < walker->plane_count; plane++) {
    uint32_t *digits = &now->planes[plane][cell.col + 1];
    *digits ^= (*digits ^ *digits << 1) & moved;
    *digits = (*digits & ~(1U << cell.row)) | (uint32_t)(group >> plane & 1) << cell.row;
  }
  memmove(&now->ranks[cell.col][cell.row + 1], &now->ranks[cell.col][cell.row],
          (size_t)(top - cell.row) * sizeof(uint16_t));
  now->ranks[cell.col][cell.row] = (uint16_t)rank;
  flip_stack_cell(now, cell.col, top);
}

/* The higher tile goes first, so that the other does not move. */
static bool enter_in_stacks(void *state, const LlOption *option, const LlLost *lost, LlKey *key) {
  StackWalker *walker = (StackWalker *)state;
  *key = ll_key_after(walker->keys, option, *key);
  if (ll_lost_has(lost, *key))
    return false;
  if (walker->depth++ == 0 && !walker->layout->at_rest) {
    stack_up(walker, true, option);
  } else {
    pull_tile(walker, option->move.first);
    pull_tile(walker, option->move.second);
  }
  return true;
}

static void leave_in_stacks(void *state, const LlOption *option, bool lost) {
  StackWalker *walker = (StackWalker *)state;
  (void)lost;
  if (--walker->depth == 0 && !walker->layout->at_rest) {
    stack_up(walker, false, NULL);
  } else {
    insert_tile(walker, option->move.second, option->second);
    insert_tile(walker, option->move.first, option->first);
  }
}

LL_ALWAYS_INLINE void scan_surface(const StackWalker *walker, Surface *surface) {
  const Stacks *now = &walker->now;
  for (int i = 0; i < LL_STACK_BITS; i++) {
    uint32_t tiles = now->tiles[i + 1], taken = now->taken[i + 1];
    surface->exposed[i] = tiles & ~(now->taken[i] & now->taken[i + 2] & taken << 1 & taken >> 1);
    surface->matches_above[i] = tiles & tiles >> 1;
    surface->matches_right[i] = tiles & now->tiles[i + 2];
  }
  for (int plane = 0; plane < walker->plane_count; plane++)
    for (int i = 0; i < LL_STACK_BITS; i++) {
      uint32_t digits = now->planes[plane][i + 1];
      surface->matches_above[i] &= ~(digits ^ digits >> 1);
      surface->matches_right[i] &= ~(digits ^ now->planes[plane][i + 2]);
    }
}

LL_ALWAYS_INLINE void add_option(const StackWalker *walker, LlOptionList *options, LlCell a, LlCell b) {
  const Stacks *now = &walker->now;
  LlCell high = a.row > b.row ? a : b, low = a.row > b.row ? b : a;
  int disturbed = top_of_run(now, a) - a.row + top_of_run(now, b) - b.row;
  LlOption option = {
      {high, low, LL_LINK}, now->ranks[high.col][high.row], now->ranks[low.col][low.row], -disturbed, 0};
  LL_RESERVE(walker->arena, LlOption, options, options->count + 1);
  options->items[options->count++] = option;
}

/* Touching matches that are both exposed are left to the test of exposed pairs. */
LL_ALWAYS_INLINE void list_touching(const StackWalker *walker, const Surface *surface, int stack,
                                    LlOptionList *options) {
  uint32_t exposed = surface->exposed[stack];
  for (uint32_t bits = surface->matches_above[stack] & ~(exposed & exposed >> 1); bits; bits &= bits - 1)
    add_option(walker, options, ll_cell(ll_lowest_bit(bits), stack), ll_cell(ll_lowest_bit(bits) + 1, stack));
  for (uint32_t bits = surface->matches_right[stack] & ~(exposed & surface->exposed[stack + 1]); bits;
       bits &= bits - 1)
    add_option(walker, options, ll_cell(ll_lowest_bit(bits), stack), ll_cell(ll_lowest_bit(bits), stack + 1));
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
LL_ALWAYS_INLINE int find_hopefuls(const StackWalker *walker, const uint64_t *exposed) {
  const uint64_t *mates = walker->mates, *sights = walker->sights;
  uint32_t *hopefuls = walker->hopefuls;
  int count = 0;
  for (int distance = 1; distance < walker->layout->largest_group; distance++)
    for (int word = 0; word < walker->rank_words; word++) {
      uint64_t later = exposed[word] >> distance | exposed[word + 1] << (LL_WORD_BITS - distance);
      for (uint64_t bits = exposed[word] & later & *mates++; bits; bits &= bits - 1) {
        int rank = word * LL_WORD_BITS + ll_lowest_bit(bits);
        hopefuls[count] = (uint32_t)(rank << 16 | (rank + distance));
        count += (sights[rank] & sights[rank + distance]) != 0;
      }
    }
  return count;
}

LL_ALWAYS_INLINE void list_exposed(const StackWalker *walker, const uint64_t *exposed,
                                   LlOptionList *options) {
  uint32_t *pairs = walker->hopefuls;
  int linked = 0;
  for (int i = 0, count = find_hopefuls(walker, exposed); i < count; i++) {
    uint32_t a = pairs[i] >> 16, b = pairs[i] & 0xffff;
    pairs[linked] = pairs[i];
    linked += any_crossing_clear(walker->now.lines, walker->sights[a] & walker->sights[b],
                                 cells_between(walker->cells[a], walker->cells[b]));
  }
  for (int i = 0; i < linked; i++)
    add_option(walker, options, walker->cells[pairs[i] >> 16], walker->cells[pairs[i] & 0xffff]);
}

LL_ALWAYS_INLINE void note_exposed(const StackWalker *walker, int stack, int height, uint64_t *exposed) {
  const Stacks *now = &walker->now;
  int rank = now->ranks[stack][height];
  walker->cells[rank] = ll_cell(height, stack);
  walker->sights[rank] = (uint32_t)ll_word_reach(now->lines[height + LL_STACK_BITS] >> LL_STACK_BITS, stack) |
                         ll_word_reach(now->lines[stack], height) << LL_STACK_BITS;
  ll_set_bit(exposed, rank);
}

LL_ALWAYS_INLINE void list_stack_moves(const StackWalker *walker, LlOptionList *options) {
  Surface surface;
  uint64_t exposed[LL_STACK_RANK_WORDS] = {0};
  uint32_t touching = 0;
  scan_surface(walker, &surface);
  for (int stack = 1; stack <= walker->layout->stacks; stack++) {
    for (uint32_t bits = surface.exposed[stack]; bits; bits &= bits - 1)
      note_exposed(walker, stack, ll_lowest_bit(bits), exposed);
    touching |= (uint32_t)((surface.matches_above[stack] | surface.matches_right[stack]) != 0) << stack;
  }
  for (; touching; touching &= touching - 1)
    list_touching(walker, &surface, ll_lowest_bit(touching), options);
  list_exposed(walker, exposed, options);
}

static void list_in_stacks(void *state, LlOptionList *options) {
  list_stack_moves((const StackWalker *)state, options);
}

LL_TARGET_AVX2 static void list_in_stacks_avx2(void *state, LlOptionList *options) {
  list_stack_moves((const StackWalker *)state, options);
}

static void note_mates(StackWalker *walker) {
  const LlRoster *roster = walker->layout->roster;
  walker->mates = LL_NEW_ZEROED(walker->arena, uint64_t,
                                (size_t)walker->layout->largest_group * (size_t)walker->rank_words);
  for (int rank = 0; rank < roster->tiles; rank++)
    for (int mate = rank + 1; mate < roster->group_start[roster->group_of[rank] + 1]; mate++)
      ll_set_bit(walker->mates + (ptrdiff_t)(mate - rank - 1) * walker->rank_words, rank);
}

LlWalker ll_stack_walker(LlArena *arena, const LlStackLayout *layout, LlKernel kernel) {
  StackWalker *state = LL_NEW_ZEROED(arena, StackWalker, 1);
  state->arena = arena;
  state->layout = layout;
  state->plane_count = ll_highest_bit((uint64_t)layout->roster->groups) + 1;
  state->rank_words = ll_words_for(layout->tiles);
  state->keys = ll_tile_keys(arena, layout->tiles);
  state->cells = LL_NEW(arena, LlCell, layout->tiles);
  state->sights = LL_NEW(arena, uint64_t, layout->tiles);
  state->hopefuls = LL_NEW(arena, uint32_t, (size_t)layout->tiles * (size_t)layout->largest_group / 2);
  note_mates(state);
  stack_up(state, false, NULL);
  LlWalker walker = {state, list_in_stacks, enter_in_stacks, leave_in_stacks, layout, state->keys};
  if (kernel >= LL_KERNEL_AVX2)
    walker.list = list_in_stacks_avx2;
  return walker;
}
