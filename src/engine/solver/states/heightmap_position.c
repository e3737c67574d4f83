/* The state search's fastest path. On a heightmap a removal only ever frees cells, and moves only the tiles
 * above it. That lets two kinds of move be left out.
 *
 * A move is *dominant* if it takes the last two tiles of a group and nothing lies on them. Then no other move
 * is tried.
 *
 * A move that has been proved to lose joins the *sleep set*, and is not tried again further down. A pair is
 * asleep in a position that is known to be lost without its two tiles. It sleeps on through any move that
 * would have been legal without them too, and wakes at a move whose link it might have broken. So moves that
 * commute are tried in one order only.
 *
 *   B C . . E F     G-G is dominant, so it is the only first move.
 *   A A . . D D     Next A-A is searched, with D-D after it, and loses.
 *   C B G G F E     Then D-D is tried. No A is beneath a D, so A-A sleeps on, and no move is left.
 *
 * Each depth has its own copy of the sets that a move changes, so unmaking one only steps back to the copy
 * before. */
#include "engine/solver/states/heightmap.h"
#include "engine/solver/states/position.h"

#include <string.h>

/* Beyond this many pairs, stack_position.c is as fast. */
enum { MAX_HEIGHTMAP_PAIRS = 1 << 11 };

/* The sets that each depth keeps for each block: the pairs that have both tiles, those asleep, and the `at`
 * of ll_heightmap_links. */
enum { SET_PRESENT, SET_ASLEEP, SET_AT };

/* A candidate's tag is its pair, plus this if its link is stable. It must carry that itself, because a line
 * is replayed without listing. */
enum { STABLE_TAG = MAX_HEIGHTMAP_PAIRS };

typedef struct {
  LlHeightmap map;
  LlArena *arena;
  const LlKey *keys;
  const int *left; /* by group: its tiles, as the search counts them */
  LlVector *now;   /* the sets of this depth */
  int set_count;   /* for one block */
} HeightmapPosition;

LL_ALWAYS_INLINE LlVector *sets_of_block(const HeightmapPosition *position, int block) {
  return position->now + (ptrdiff_t)block * position->set_count;
}

LL_ALWAYS_INLINE uint64_t *word_of_pair(const HeightmapPosition *position, int set, int pair) {
  return &sets_of_block(position, pair / LL_VECTOR_BITS)[set].words[pair % LL_VECTOR_BITS / LL_WORD_BITS];
}

/* Counts the tiles themselves among those disturbed, and in one stack the upper one twice. */
LL_ALWAYS_INLINE LlCandidate pair_candidate(const HeightmapPosition *position, int pair) {
  const LlHeightmap *map = &position->map;
  const uint16_t *ranks = map->pairs[pair].ends;
  LlCell cells[2];
  int disturbed = 0;
  for (int end = 0; end < 2; end++) {
    LlCell start = map->layout->starts[ranks[end]];
    uint32_t left = map->left[start.col];
    cells[end] = ll_cell(ll_count_bits(left & ~ll_bits_above(start.row)), start.col);
    disturbed += ll_count_bits(left >> start.row);
  }
  LlCandidate candidate = {{cells[0], cells[1], LL_LINK}, ranks[0], ranks[1], -disturbed, pair};
  return candidate;
}

/* The last two tiles of a group must go together, and if nothing lies on them, now is as good as later. */
LL_ALWAYS_INLINE bool is_dominant_move(const HeightmapPosition *position, const LlCandidate *candidate) {
  return (position->left[position->map.layout->roster->group_of[candidate->first]] == 2) &
         (candidate->score == -2 - (candidate->move.first.col == candidate->move.second.col));
}

/* Returns false after a dominant move, which it leaves as the only one. If that move is asleep the position
 * is lost, and it leaves none. That is why it looks at stable pairs even when they are asleep. */
LL_ALWAYS_INLINE bool list_block(const HeightmapPosition *position, int block, LlCandidates *candidates,
                                 int first) {
  LlVector *sets = sets_of_block(position, block), listed, stable;
  ll_heightmap_links(&position->map, &position->map.blocks[block], &sets[SET_AT].all, &listed.all,
                     &stable.all);
  listed.all &= sets[SET_PRESENT].all & (~sets[SET_ASLEEP].all | stable.all);
  for (unsigned words = ll_busy_words(&listed); words;) {
    int bit = ll_take_lowest_bit(&listed, &words);
    LlCandidate candidate = pair_candidate(position, block * LL_VECTOR_BITS + bit);
    candidate.tag += ll_has_bit(stable.words, bit) * STABLE_TAG;
    bool dominant = is_dominant_move(position, &candidate);
    if (dominant)
      candidates->count = first;
    candidates->items[candidates->count] = candidate;
    candidates->count += !ll_has_bit(sets[SET_ASLEEP].words, bit);
    if (dominant)
      return false;
  }
  return true;
}

LL_ALWAYS_INLINE void list_on_heightmap(void *state, LlCandidates *candidates) {
  HeightmapPosition *position = (HeightmapPosition *)state;
  int first = candidates->count;
  ll_heightmap_catch_up(&position->map);
  LL_RESERVE(position->arena, LlCandidate, candidates, first + position->map.pair_count);
  for (int block = 0; block < position->map.block_count && list_block(position, block, candidates, first);)
    block++;
}

/* A tile falls by one for each of the move's tiles that was beneath it. */
LL_ALWAYS_INLINE void drop_end(const LlVector *at, LlVector *after, int height, const LlTileSets *a,
                               const LlTileSets *b, int end) {
  LlBits by_one = a->above[end] ^ b->above[end], by_two = a->above[end] & b->above[end];
  LlBits staying = ~(by_one | by_two), one_up = {0}, two_up = {0};
  for (int i = 2 * (height - 1) + end; i >= 0; i -= 2) {
    LlBits here = at[i].all;
    after[i].all = (here & staying) | (one_up & by_one) | (two_up & by_two);
    two_up = one_up;
    one_up = here;
  }
}

/* Makes the sets of the next depth. Without a pair that is beneath them the move's tiles would have stood
 * lower, perhaps with no link. So the move wakes those pairs, unless it is stable. */
LL_ALWAYS_INLINE void descend(HeightmapPosition *position, const LlCandidate *candidate) {
  const LlHeightmap *map = &position->map;
  ptrdiff_t stride = (ptrdiff_t)map->block_count * position->set_count;
  uint64_t waking = (uint64_t)(candidate->tag >= STABLE_TAG) - 1;
  for (int block = 0; block < map->block_count; block++) {
    const LlTileSets *tiles = map->blocks[block].tiles, *a = &tiles[candidate->first],
                     *b = &tiles[candidate->second];
    LlVector *sets = sets_of_block(position, block), *next = sets + stride;
    next[SET_PRESENT].all = sets[SET_PRESENT].all & ~(a->pairs.all | b->pairs.all);
    next[SET_ASLEEP].all = sets[SET_ASLEEP].all & ~((a->beneath | b->beneath) & waking);
    drop_end(sets + SET_AT, next + SET_AT, map->layout->height, a, b, 0);
    drop_end(sets + SET_AT, next + SET_AT, map->layout->height, a, b, 1);
  }
  position->now += stride;
}

LL_ALWAYS_INLINE void flip_heightmap_tile(HeightmapPosition *position, int rank) {
  LlCell start = position->map.layout->starts[rank];
  uint32_t *left = &position->map.left[start.col], tile = 1U << start.row;
  ll_heightmap_flip(&position->map, start.col, ll_count_bits(*left | tile));
  *left ^= tile;
}

LL_ALWAYS_INLINE void put_to_sleep(const HeightmapPosition *position, const LlCandidate *candidate,
                                   bool lost) {
  int pair = candidate->tag & (STABLE_TAG - 1);
  *word_of_pair(position, SET_ASLEEP, pair) |= (uint64_t)lost << (pair & 63);
}

LL_ALWAYS_INLINE bool make_on_heightmap(void *state, const LlCandidate *candidate,
                                        const LlTranspositions *table, LlKey *key) {
  HeightmapPosition *position = (HeightmapPosition *)state;
  *key = ll_key_after(position->keys, candidate, *key);
  if (ll_transpositions_has(table, *key)) {
    put_to_sleep(position, candidate, true);
    return false;
  }
  descend(position, candidate);
  flip_heightmap_tile(position, candidate->first);
  flip_heightmap_tile(position, candidate->second);
  return true;
}

LL_ALWAYS_INLINE void unmake_on_heightmap(void *state, const LlCandidate *candidate, bool lost) {
  HeightmapPosition *position = (HeightmapPosition *)state;
  flip_heightmap_tile(position, candidate->first);
  flip_heightmap_tile(position, candidate->second);
  position->now -= (ptrdiff_t)position->map.block_count * position->set_count;
  put_to_sleep(position, candidate, lost);
}

/* The same code, compiled once for each instruction set. */
static void list_on_heightmap_portable(void *state, LlCandidates *candidates) {
  list_on_heightmap(state, candidates);
}
static bool make_on_heightmap_portable(void *state, const LlCandidate *candidate,
                                       const LlTranspositions *table, LlKey *key) {
  return make_on_heightmap(state, candidate, table, key);
}
static void unmake_on_heightmap_portable(void *state, const LlCandidate *candidate, bool lost) {
  unmake_on_heightmap(state, candidate, lost);
}

LL_TARGET_AVX2 static void list_on_heightmap_avx2(void *state, LlCandidates *candidates) {
  list_on_heightmap(state, candidates);
}
LL_TARGET_AVX2 static bool make_on_heightmap_avx2(void *state, const LlCandidate *candidate,
                                                  const LlTranspositions *table, LlKey *key) {
  return make_on_heightmap(state, candidate, table, key);
}
LL_TARGET_AVX2 static void unmake_on_heightmap_avx2(void *state, const LlCandidate *candidate, bool lost) {
  unmake_on_heightmap(state, candidate, lost);
}

static int sets_per_depth(const LlStackLayout *layout) { return SET_AT + 2 * layout->height; }

static size_t sets_per_block(const LlStackLayout *layout) {
  return (size_t)sets_per_depth(layout) * (size_t)(layout->tiles / 2 + 1);
}

bool ll_heightmap_position_fits(const LlArena *arena, const LlStackLayout *layout) {
  int pairs = (int)ll_roster_pairs(layout->roster);
  size_t bytes_per_block = sizeof(LlPairBlock) + (size_t)layout->tiles * sizeof(LlTileSets) +
                           sets_per_block(layout) * sizeof(LlVector);
  return ll_is_heightmap(layout) && pairs <= MAX_HEIGHTMAP_PAIRS &&
         (size_t)ll_vectors_for(pairs) * bytes_per_block <= ll_arena_room(arena) / 4;
}

static void start_pair_sets(HeightmapPosition *position) {
  const LlHeightmap *map = &position->map;
  position->set_count = sets_per_depth(map->layout);
  position->now =
      LL_NEW_ALIGNED(position->arena, LlVector, (size_t)map->block_count * sets_per_block(map->layout));
  memset(position->now, 0, (size_t)map->block_count * (size_t)position->set_count * sizeof(LlVector));
  for (int pair = 0; pair < map->pair_count; pair++) {
    *word_of_pair(position, SET_PRESENT, pair) |= ll_bit(pair);
    for (int end = 0; end < 2; end++) {
      int height = map->layout->starts[map->pairs[pair].ends[end]].row;
      *word_of_pair(position, SET_AT + 2 * (height - 1) + end, pair) |= ll_bit(pair);
    }
  }
}

LlPosition ll_heightmap_position(LlArena *arena, const LlStackLayout *layout, const int *left,
                                 LlKernel kernel) {
  HeightmapPosition *state = LL_NEW_ZEROED(arena, HeightmapPosition, 1);
  state->arena = arena;
  state->keys = ll_tile_keys(arena, layout->tiles);
  state->left = left;
  ll_heightmap_init(&state->map, arena, layout);
  start_pair_sets(state);
  LlPosition position = {
      state, list_on_heightmap_portable, make_on_heightmap_portable, unmake_on_heightmap_portable, NULL,
      NULL};
  LlPosition avx2 = {state, list_on_heightmap_avx2, make_on_heightmap_avx2, unmake_on_heightmap_avx2, NULL,
                     NULL};
  position = kernel >= LL_KERNEL_AVX2 ? avx2 : position;
  position.layout = layout;
  position.keys = state->keys;
  return position;
}
