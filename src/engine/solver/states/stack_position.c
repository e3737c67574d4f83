/* The state search's fast path for stacks with walls, or with tiles that have yet to fall. It also takes the
 * boards that have too many pairs for the heightmap.
 *
 * Only *exposed* tiles, which have a free side, and touching matches can move. Both are found for whole
 * stacks at a time, from a word for each stack.
 *
 * A tile's *sight* is its reach along both lines: a bit for each stack in the low half of a word, and one for
 * each height in the high half. Two tiles can be bridged only across a line that is in both their sights.
 * With a closed border:
 *
 *   3   . . . .     The left A sees heights 2 and 3, and stack 1.
 *   2   A x . .     The right A sees heights 1 to 3, and stack 4.
 *   1   x # x A     That leaves heights 2 and 3 to test, and 3 is clear.
 *
 * After the first move every tile is at rest, so a move only shifts the run of tiles above each of its cells.
 * A first move from a board that is not at rest builds the stacks afresh, and so does taking it back. */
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
  const LlKey *keys;       /* by rank */
  uint64_t *same_group;    /* for each distance d, the ranks r that are in one group with r + d */
  LlCell *cells;           /* by rank; true of exposed tiles after a listing */
  uint64_t *sights;        /* likewise */
  uint32_t *sighted_pairs; /* two ranks in each */
} StackPosition;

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

/* Builds the stacks from the starting cells, less the tiles of a move if one is given, and lets them fall if
 * `settled`. */
static void stack_up(StackPosition *position, bool settled, const LlCandidate *without) {
  const LlStackLayout *layout = position->layout;
  Stacks *now = &position->now;
  int16_t ranks[LL_STACK_BITS][LL_STACK_BITS];
  memset(now, 0, sizeof *now);
  ll_fill_start_ranks(layout, ranks);
  if (without) {
    LlCell a = layout->starts[without->first], b = layout->starts[without->second];
    ranks[a.col][a.row] = ranks[b.col][b.row] = LL_NO_RANK;
  }
  for (int stack = 0; stack < LL_STACK_BITS; stack++) {
    uint32_t solid = stack <= layout->stacks + 1 ? layout->solid[stack] : ~0U;
    for (int height = 0, floor = 1; height < LL_STACK_BITS; height++) {
      int rank = ranks[stack][height], to = settled && rank >= 0 ? floor++ : height;
      if (solid >> height & 1)
        floor = height + 1;
      if (rank >= 0 || solid >> height & 1)
        flip_stack_cell(now, stack, to);
      for (int plane = 0; rank >= 0 && plane < position->plane_count; plane++)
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

/* Removes a tile, and lets the run above it fall by one. The cell that empties is the top of that run. */
static void pull_tile(StackPosition *position, LlCell cell) {
  Stacks *now = &position->now;
  int top = top_of_run(now, cell) - 1;
  uint32_t moved = (uint32_t)(ll_bits_below(top) & ~ll_bits_below(cell.row));
  for (int plane = 0; plane < position->plane_count; plane++) {
    uint32_t *digits = &now->planes[plane][cell.col + 1];
    *digits ^= (*digits ^ *digits >> 1) & moved;
  }
  memmove(&now->ranks[cell.col][cell.row], &now->ranks[cell.col][cell.row + 1],
          (size_t)(top - cell.row) * sizeof(uint16_t));
  flip_stack_cell(now, cell.col, top);
}

/* The inverse of pull_tile. */
static void insert_tile(StackPosition *position, LlCell cell, int rank) {
  Stacks *now = &position->now;
  int top = top_of_run(now, cell), group = position->layout->roster->group_of[rank];
  uint32_t moved = (uint32_t)(ll_bits_below(top + 1) & ll_bits_above(cell.row));
  for (int plane = 0; plane < position->plane_count; plane++) {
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
static bool make_in_stacks(void *state, const LlCandidate *candidate, const LlTranspositions *table,
                           LlKey *key) {
  StackPosition *position = (StackPosition *)state;
  *key = ll_key_after(position->keys, candidate, *key);
  if (ll_transpositions_has(table, *key))
    return false;
  if (position->depth++ == 0 && !position->layout->at_rest) {
    stack_up(position, true, candidate);
  } else {
    pull_tile(position, candidate->move.first);
    pull_tile(position, candidate->move.second);
  }
  return true;
}

static void unmake_in_stacks(void *state, const LlCandidate *candidate, bool lost) {
  StackPosition *position = (StackPosition *)state;
  (void)lost;
  if (--position->depth == 0 && !position->layout->at_rest) {
    stack_up(position, false, NULL);
  } else {
    insert_tile(position, candidate->move.second, candidate->second);
    insert_tile(position, candidate->move.first, candidate->first);
  }
}

/* Two neighbours match if no binary digit of their groups differs. The loops have a fixed length, so that the
 * compiler turns them into vector code. */
LL_ALWAYS_INLINE void scan_surface(const StackPosition *position, Surface *surface) {
  const Stacks *now = &position->now;
  for (int i = 0; i < LL_STACK_BITS; i++) {
    uint32_t tiles = now->tiles[i + 1], taken = now->taken[i + 1];
    surface->exposed[i] = tiles & ~(now->taken[i] & now->taken[i + 2] & taken << 1 & taken >> 1);
    surface->matches_above[i] = tiles & tiles >> 1;
    surface->matches_right[i] = tiles & now->tiles[i + 2];
  }
  for (int plane = 0; plane < position->plane_count; plane++)
    for (int i = 0; i < LL_STACK_BITS; i++) {
      uint32_t digits = now->planes[plane][i + 1];
      surface->matches_above[i] &= ~(digits ^ digits >> 1);
      surface->matches_right[i] &= ~(digits ^ now->planes[plane][i + 2]);
    }
}

LL_ALWAYS_INLINE void add_candidate(const StackPosition *position, LlCandidates *candidates, LlCell a,
                                    LlCell b) {
  const Stacks *now = &position->now;
  LlCell high = a.row > b.row ? a : b, low = a.row > b.row ? b : a;
  int disturbed = top_of_run(now, a) - a.row + top_of_run(now, b) - b.row;
  LlCandidate candidate = {
      {high, low, LL_LINK}, now->ranks[high.col][high.row], now->ranks[low.col][low.row], -disturbed, 0};
  LL_RESERVE(position->arena, LlCandidate, candidates, candidates->count + 1);
  candidates->items[candidates->count++] = candidate;
}

/* Touching matches that are both exposed are left to the test of exposed pairs. */
LL_ALWAYS_INLINE void list_touching(const StackPosition *position, const Surface *surface, int stack,
                                    LlCandidates *candidates) {
  uint32_t exposed = surface->exposed[stack];
  for (uint32_t bits = surface->matches_above[stack] & ~(exposed & exposed >> 1); bits; bits &= bits - 1)
    add_candidate(position, candidates, ll_cell(ll_lowest_bit(bits), stack),
                  ll_cell(ll_lowest_bit(bits) + 1, stack));
  for (uint32_t bits = surface->matches_right[stack] & ~(exposed & surface->exposed[stack + 1]); bits;
       bits &= bits - 1)
    add_candidate(position, candidates, ll_cell(ll_lowest_bit(bits), stack),
                  ll_cell(ll_lowest_bit(bits), stack + 1));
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
LL_ALWAYS_INLINE int find_sighted_pairs(const StackPosition *position, const uint64_t *exposed) {
  const uint64_t *same_group = position->same_group, *sights = position->sights;
  uint32_t *sighted_pairs = position->sighted_pairs;
  int count = 0;
  for (int distance = 1; distance < position->layout->largest_group; distance++)
    for (int word = 0; word < position->rank_words; word++) {
      uint64_t later = exposed[word] >> distance | exposed[word + 1] << (LL_WORD_BITS - distance);
      for (uint64_t bits = exposed[word] & later & *same_group++; bits; bits &= bits - 1) {
        int rank = word * LL_WORD_BITS + ll_lowest_bit(bits);
        sighted_pairs[count] = (uint32_t)(rank << 16 | (rank + distance));
        count += (sights[rank] & sights[rank + distance]) != 0;
      }
    }
  return count;
}

LL_ALWAYS_INLINE void list_exposed(const StackPosition *position, const uint64_t *exposed,
                                   LlCandidates *candidates) {
  uint32_t *pairs = position->sighted_pairs;
  int linked = 0;
  for (int i = 0, count = find_sighted_pairs(position, exposed); i < count; i++) {
    uint32_t a = pairs[i] >> 16, b = pairs[i] & 0xffff;
    pairs[linked] = pairs[i];
    linked += any_crossing_clear(position->now.lines, position->sights[a] & position->sights[b],
                                 cells_between(position->cells[a], position->cells[b]));
  }
  for (int i = 0; i < linked; i++)
    add_candidate(position, candidates, position->cells[pairs[i] >> 16], position->cells[pairs[i] & 0xffff]);
}

LL_ALWAYS_INLINE void note_exposed(const StackPosition *position, int stack, int height, uint64_t *exposed) {
  const Stacks *now = &position->now;
  int rank = now->ranks[stack][height];
  position->cells[rank] = ll_cell(height, stack);
  position->sights[rank] =
      (uint32_t)ll_word_reach(now->lines[height + LL_STACK_BITS] >> LL_STACK_BITS, stack) |
      ll_word_reach(now->lines[stack], height) << LL_STACK_BITS;
  ll_set_bit(exposed, rank);
}

LL_ALWAYS_INLINE void list_stack_moves(const StackPosition *position, LlCandidates *candidates) {
  Surface surface;
  uint64_t exposed[LL_STACK_RANK_WORDS] = {0};
  uint32_t touching = 0;
  scan_surface(position, &surface);
  for (int stack = 1; stack <= position->layout->stacks; stack++) {
    for (uint32_t bits = surface.exposed[stack]; bits; bits &= bits - 1)
      note_exposed(position, stack, ll_lowest_bit(bits), exposed);
    touching |= (uint32_t)((surface.matches_above[stack] | surface.matches_right[stack]) != 0) << stack;
  }
  for (; touching; touching &= touching - 1)
    list_touching(position, &surface, ll_lowest_bit(touching), candidates);
  list_exposed(position, exposed, candidates);
}

static void list_in_stacks(void *state, LlCandidates *candidates) {
  list_stack_moves((const StackPosition *)state, candidates);
}

LL_TARGET_AVX2 static void list_in_stacks_avx2(void *state, LlCandidates *candidates) {
  list_stack_moves((const StackPosition *)state, candidates);
}

static void fill_same_group(StackPosition *position) {
  const LlRoster *roster = position->layout->roster;
  position->same_group = LL_NEW_ZEROED(
      position->arena, uint64_t, (size_t)position->layout->largest_group * (size_t)position->rank_words);
  for (int rank = 0; rank < roster->tiles; rank++)
    for (int other = rank + 1; other < roster->group_start[roster->group_of[rank] + 1]; other++)
      ll_set_bit(position->same_group + (ptrdiff_t)(other - rank - 1) * position->rank_words, rank);
}

LlPosition ll_stack_position(LlArena *arena, const LlStackLayout *layout, LlKernel kernel) {
  StackPosition *state = LL_NEW_ZEROED(arena, StackPosition, 1);
  state->arena = arena;
  state->layout = layout;
  state->plane_count = ll_highest_bit((uint64_t)layout->roster->groups) + 1;
  state->rank_words = ll_words_for(layout->tiles);
  state->keys = ll_tile_keys(arena, layout->tiles);
  state->cells = LL_NEW(arena, LlCell, layout->tiles);
  state->sights = LL_NEW(arena, uint64_t, layout->tiles);
  state->sighted_pairs = LL_NEW(arena, uint32_t, (size_t)layout->tiles * (size_t)layout->largest_group / 2);
  fill_same_group(state);
  stack_up(state, false, NULL);
  LlPosition position = {state, list_in_stacks, make_in_stacks, unmake_in_stacks, layout, state->keys};
  if (kernel >= LL_KERNEL_AVX2)
    position.list = list_in_stacks_avx2;
  return position;
}
