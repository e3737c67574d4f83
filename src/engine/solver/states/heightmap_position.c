/* The state search's fastest kernel, which also leaves out moves that cannot matter.
 *
 * A pair is *asleep* in a position that is known to be lost without its two tiles. It sleeps on through any
 * move that would have been legal without them too, so moves that commute are tried in one order only. */
#include "engine/solver/states/heightmap.h"
#include "engine/solver/states/position.h"

#include <string.h>

/* Beyond this many pairs, testing only the exposed tiles is as fast. */
enum { MAX_SKYLINE_PAIRS = 1 << 11 };

/* The sets that each depth keeps for each sheet: the pairs that have both tiles, those asleep, and the
 * `at` of ll_skyline_links. */
enum { SKY_STANDING, SKY_ASLEEP, SKY_AT };

/* An option's tag is its pair, and this if its link is steady. It must carry that itself, because a line is
 * replayed without listing. */
enum { STEADY_TAG = MAX_SKYLINE_PAIRS };

typedef struct {
  LlSkyline skyline;
  LlArena *arena;
  const LlKey *keys;
  const int *left; /* by group: its tiles, as the search counts them */
  LlVector *now;   /* the sets of this depth */
  int set_count;   /* for one sheet */
} SkyWalker;

LL_ALWAYS_INLINE LlVector *sets_of_sheet(const SkyWalker *walker, int sheet) {
  return walker->now + (ptrdiff_t)sheet * walker->set_count;
}

LL_ALWAYS_INLINE uint64_t *word_of_pair(const SkyWalker *walker, int set, int pair) {
  return &sets_of_sheet(walker, pair / LL_VECTOR_BITS)[set].words[pair % LL_VECTOR_BITS / LL_WORD_BITS];
}

/* Counts the tiles themselves among those disturbed, and in one stack the upper one twice. */
LL_ALWAYS_INLINE LlOption sky_option(const SkyWalker *walker, int pair) {
  const LlSkyline *skyline = &walker->skyline;
  const uint16_t *ranks = skyline->pairs[pair].ends;
  LlCell cells[2];
  int disturbed = 0;
  for (int end = 0; end < 2; end++) {
    LlCell start = skyline->layout->starts[ranks[end]];
    uint32_t left = skyline->left[start.col];
    cells[end] = ll_cell(ll_count_bits(left & ~ll_bits_above(start.row)), start.col);
    disturbed += ll_count_bits(left >> start.row);
  }
  LlOption option = {{cells[0], cells[1], LL_LINK}, ranks[0], ranks[1], -disturbed, pair};
  return option;
}

/* The last two tiles of a group must go together, and if nothing lies on them, now is as good as later. */
LL_ALWAYS_INLINE bool is_sure_move(const SkyWalker *walker, const LlOption *option) {
  return (walker->left[walker->skyline.layout->roster->group_of[option->first]] == 2) &
         (option->appeal == -2 - (option->move.first.col == option->move.second.col));
}

/* Returns false after a sure move, which it leaves as the only one, or as none if it is asleep. */
LL_ALWAYS_INLINE bool list_sheet(const SkyWalker *walker, int sheet, LlOptionList *options, int first) {
  LlVector *sets = sets_of_sheet(walker, sheet), worth, steady;
  ll_skyline_links(&walker->skyline, &walker->skyline.sheets[sheet], &sets[SKY_AT].all, &worth.all,
                   &steady.all);
  worth.all &= sets[SKY_STANDING].all & (~sets[SKY_ASLEEP].all | steady.all);
  for (unsigned words = ll_busy_words(&worth); words;) {
    int bit = ll_take_lowest_bit(&worth, &words);
    LlOption option = sky_option(walker, sheet * LL_VECTOR_BITS + bit);
    option.tag += ll_has_bit(steady.words, bit) * STEADY_TAG;
    bool sure = is_sure_move(walker, &option);
    if (sure)
      options->count = first;
    options->items[options->count] = option;
    options->count += !ll_has_bit(sets[SKY_ASLEEP].words, bit);
    if (sure)
      return false;
  }
  return true;
}

LL_ALWAYS_INLINE void list_on_skyline(void *state, LlOptionList *options) {
  SkyWalker *walker = (SkyWalker *)state;
  int first = options->count;
  ll_skyline_catch_up(&walker->skyline);
  LL_RESERVE(walker->arena, LlOption, options, first + walker->skyline.pair_count);
  for (int sheet = 0; sheet < walker->skyline.sheet_count && list_sheet(walker, sheet, options, first);)
    sheet++;
}

/* A tile falls by one for each of the move's tiles that was beneath it. */
LL_ALWAYS_INLINE void drop_end(const LlVector *at, LlVector *after, int height, const LlSkyTile *a,
                               const LlSkyTile *b, int end) {
  LlBits by_one = a->above[end] ^ b->above[end], by_two = a->above[end] & b->above[end];
  LlBits staying = ~(by_one | by_two), one_up = {0}, two_up = {0};
  for (int i = 2 * (height - 1) + end; i >= 0; i -= 2) {
    LlBits here = at[i].all;
    after[i].all = (here & staying) | (one_up & by_one) | (two_up & by_two);
    two_up = one_up;
    one_up = here;
  }
}

/* Makes the sets of the next depth. A move wakes the pairs beneath its tiles, unless it is steady. */
LL_ALWAYS_INLINE void descend(SkyWalker *walker, const LlOption *option) {
  const LlSkyline *skyline = &walker->skyline;
  ptrdiff_t stride = (ptrdiff_t)skyline->sheet_count * walker->set_count;
  uint64_t waking = (uint64_t)(option->tag >= STEADY_TAG) - 1;
  for (int sheet = 0; sheet < skyline->sheet_count; sheet++) {
    const LlSkyTile *tiles = skyline->sheets[sheet].tiles, *a = &tiles[option->first],
                    *b = &tiles[option->second];
    LlVector *sets = sets_of_sheet(walker, sheet), *next = sets + stride;
    next[SKY_STANDING].all = sets[SKY_STANDING].all & ~(a->pairs.all | b->pairs.all);
    next[SKY_ASLEEP].all = sets[SKY_ASLEEP].all & ~((a->beneath | b->beneath) & waking);
    drop_end(sets + SKY_AT, next + SKY_AT, skyline->layout->height, a, b, 0);
    drop_end(sets + SKY_AT, next + SKY_AT, skyline->layout->height, a, b, 1);
  }
  walker->now += stride;
}

LL_ALWAYS_INLINE void flip_sky_tile(SkyWalker *walker, int rank) {
  LlCell start = walker->skyline.layout->starts[rank];
  uint32_t *left = &walker->skyline.left[start.col], tile = 1U << start.row;
  ll_skyline_flip(&walker->skyline, start.col, ll_count_bits(*left | tile));
  *left ^= tile;
}

LL_ALWAYS_INLINE void put_to_sleep(const SkyWalker *walker, const LlOption *option, bool lost) {
  int pair = option->tag & (STEADY_TAG - 1);
  *word_of_pair(walker, SKY_ASLEEP, pair) |= (uint64_t)lost << (pair & 63);
}

LL_ALWAYS_INLINE bool enter_on_skyline(void *state, const LlOption *option, const LlLost *lost, LlKey *key) {
  SkyWalker *walker = (SkyWalker *)state;
  *key = ll_key_after(walker->keys, option, *key);
  if (ll_lost_has(lost, *key)) {
    put_to_sleep(walker, option, true);
    return false;
  }
  descend(walker, option);
  flip_sky_tile(walker, option->first);
  flip_sky_tile(walker, option->second);
  return true;
}

LL_ALWAYS_INLINE void leave_on_skyline(void *state, const LlOption *option, bool lost) {
  SkyWalker *walker = (SkyWalker *)state;
  flip_sky_tile(walker, option->first);
  flip_sky_tile(walker, option->second);
  walker->now -= (ptrdiff_t)walker->skyline.sheet_count * walker->set_count;
  put_to_sleep(walker, option, lost);
}

static void list_on_skyline_portable(void *state, LlOptionList *options) { list_on_skyline(state, options); }
static bool enter_on_skyline_portable(void *state, const LlOption *option, const LlLost *lost, LlKey *key) {
  return enter_on_skyline(state, option, lost, key);
}
static void leave_on_skyline_portable(void *state, const LlOption *option, bool lost) {
  leave_on_skyline(state, option, lost);
}

LL_TARGET_AVX2 static void list_on_skyline_avx2(void *state, LlOptionList *options) {
  list_on_skyline(state, options);
}
LL_TARGET_AVX2 static bool enter_on_skyline_avx2(void *state, const LlOption *option, const LlLost *lost,
                                                 LlKey *key) {
  return enter_on_skyline(state, option, lost, key);
}
LL_TARGET_AVX2 static void leave_on_skyline_avx2(void *state, const LlOption *option, bool lost) {
  leave_on_skyline(state, option, lost);
}

static int sky_set_count(const LlStackLayout *layout) { return SKY_AT + 2 * layout->height; }

static size_t sky_sets_a_sheet(const LlStackLayout *layout) {
  return (size_t)sky_set_count(layout) * (size_t)(layout->tiles / 2 + 1);
}

bool ll_suits_skyline_walker(const LlArena *arena, const LlStackLayout *layout) {
  int pairs = (int)ll_roster_pairs(layout->roster);
  size_t bytes_a_sheet = sizeof(LlSheet) + (size_t)layout->tiles * sizeof(LlSkyTile) +
                         sky_sets_a_sheet(layout) * sizeof(LlVector);
  return ll_has_skyline(layout) && pairs <= MAX_SKYLINE_PAIRS &&
         (size_t)ll_vectors_for(pairs) * bytes_a_sheet <= ll_arena_room(arena) / 4;
}

static void start_sky_sets(SkyWalker *walker) {
  const LlSkyline *skyline = &walker->skyline;
  walker->set_count = sky_set_count(skyline->layout);
  walker->now = LL_NEW_ALIGNED(walker->arena, LlVector,
                               (size_t)skyline->sheet_count * sky_sets_a_sheet(skyline->layout));
  memset(walker->now, 0, (size_t)skyline->sheet_count * (size_t)walker->set_count * sizeof(LlVector));
  for (int pair = 0; pair < skyline->pair_count; pair++) {
    *word_of_pair(walker, SKY_STANDING, pair) |= ll_bit(pair);
    for (int end = 0; end < 2; end++) {
      int height = skyline->layout->starts[skyline->pairs[pair].ends[end]].row;
      *word_of_pair(walker, SKY_AT + 2 * (height - 1) + end, pair) |= ll_bit(pair);
    }
  }
}

LlWalker ll_skyline_walker(LlArena *arena, const LlStackLayout *layout, const int *left, LlKernel kernel) {
  SkyWalker *state = LL_NEW_ZEROED(arena, SkyWalker, 1);
  state->arena = arena;
  state->keys = ll_tile_keys(arena, layout->tiles);
  state->left = left;
  ll_skyline_init(&state->skyline, arena, layout);
  start_sky_sets(state);
  LlWalker walker = {
      state, list_on_skyline_portable, enter_on_skyline_portable, leave_on_skyline_portable, NULL, NULL};
  LlWalker avx2 = {state, list_on_skyline_avx2, enter_on_skyline_avx2, leave_on_skyline_avx2, NULL, NULL};
  walker = kernel >= LL_KERNEL_AVX2 ? avx2 : walker;
  walker.layout = layout;
  walker.keys = state->keys;
  return walker;
}
