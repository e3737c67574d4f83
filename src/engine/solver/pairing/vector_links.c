#include "engine/solver/pairing/vector_links.h"

#include "engine/base/vector.h"

#include <string.h>

/* Beyond this many pairs, testing only those that are awake is as fast. */
enum { MAX_BRIDGED_PAIRS = 1 << 15 };

/* One line, for one vector's worth of pairs. Arrays go by the pair's tile. */
typedef struct {
  LlVector on[2];          /* the tile is on this line */
  LlBits from[2], upto[2]; /* on this line or a later one; on this or an earlier one */
  LlBits both_from, both_upto;
  LlBits free[2];          /* this line's cell abreast of the tile is free */
  LlBits onward, backward; /* this line stops no leg that runs to a later line; to an earlier one */
  LlBits clear;            /* its cells between the two tiles are free */
} BridgeLine;

typedef struct {
  void (*vacate)(const LlBridges *bridges, LlCell cell);
  void (*occupy)(const LlBridges *bridges, LlCell cell);
  void (*look)(const LlBridges *bridges);
} BridgeKernel;

struct LlBridges {
  BridgeLine *lines[2]; /* by axis, for the first vector. The ring is included */
  uint64_t *taken[2];   /* the play's occupancy */
  int last_line[2];
  ptrdiff_t stride, line_count; /* lines for one vector, and for all */
  LlVector *linked;
  BridgeKernel kernel;
};

LL_ALWAYS_INLINE void update_legs(BridgeLine *line, const LlBits *free) {
  line->free[0] = free[0];
  line->free[1] = free[1];
  line->onward = (free[0] | line->from[0]) & (free[1] | line->from[1]);
  line->backward = (free[0] | line->upto[0]) & (free[1] | line->upto[1]);
}

/* A taken cell blocks the bridges that cross it. A free run clears those that end in it or just beyond. */
LL_ALWAYS_INLINE void flip_on_axis(const LlBridges *bridges, LlCell cell, int axis, bool freed) {
  int along = ll_along(cell, axis);
  uint64_t run = ll_word_reach(bridges->taken[axis][ll_line(cell, axis)] ^= ll_bit(along), along);
  BridgeLine *line = &bridges->lines[axis][ll_line(cell, axis)];
  const BridgeLine *across = bridges->lines[!axis], *here = &across[along];
  const BridgeLine *low = &across[ll_lowest_bit(run | run >> 1)];
  const BridgeLine *high = &across[ll_min(ll_highest_bit(run) + 1, bridges->last_line[!axis])];
  for (ptrdiff_t i = 0, end = bridges->line_count, stride = bridges->stride; i < end; i += stride) {
    const LlBits free[] = {line[i].free[0] ^ here[i].on[0].all, line[i].free[1] ^ here[i].on[1].all};
    update_legs(&line[i], free);
    if (freed)
      line[i].clear |= low[i].both_from & high[i].both_upto;
    else
      line[i].clear &= here[i].both_from | here[i].both_upto;
  }
}

LL_ALWAYS_INLINE void flip_cell(const LlBridges *bridges, LlCell cell, bool freed) {
  flip_on_axis(bridges, cell, LL_ROWS, freed);
  flip_on_axis(bridges, cell, LL_COLS, freed);
}

/* A bridge needs the legs that come from earlier lines to have got this far, and then lasts as long as the
 * legs that come from later lines are not stopped. */
LL_ALWAYS_INLINE void cross_lines(const BridgeLine *line, int last, LlBits *linked) {
  LlBits legs = line->onward, bridged = line->clear & line->backward;
  for (const BridgeLine *end = line + last; line++ < end;) {
    legs &= line->onward;
    bridged = (bridged | (line->clear & legs)) & line->backward;
  }
  *linked |= bridged;
}

LL_ALWAYS_INLINE void look_at_lines(const LlBridges *bridges) {
  LlVector *out = bridges->linked;
  for (ptrdiff_t i = 0; i < bridges->line_count; i += bridges->stride) {
    LlBits linked = {0};
    cross_lines(bridges->lines[LL_ROWS] + i, bridges->last_line[LL_ROWS], &linked);
    cross_lines(bridges->lines[LL_COLS] + i, bridges->last_line[LL_COLS], &linked);
    out++->all = linked;
  }
}

static void vacate_portable(const LlBridges *bridges, LlCell cell) { flip_cell(bridges, cell, true); }
static void occupy_portable(const LlBridges *bridges, LlCell cell) { flip_cell(bridges, cell, false); }
static void look_portable(const LlBridges *bridges) { look_at_lines(bridges); }

LL_TARGET_AVX2 static void vacate_avx2(const LlBridges *bridges, LlCell cell) {
  flip_cell(bridges, cell, true);
}
LL_TARGET_AVX2 static void occupy_avx2(const LlBridges *bridges, LlCell cell) {
  flip_cell(bridges, cell, false);
}
LL_TARGET_AVX2 static void look_avx2(const LlBridges *bridges) { look_at_lines(bridges); }

void ll_bridges_vacate(LlBridges *bridges, LlCell cell) { bridges->kernel.vacate(bridges, cell); }
void ll_bridges_occupy(LlBridges *bridges, LlCell cell) { bridges->kernel.occupy(bridges, cell); }

const uint64_t *ll_bridges_look(LlBridges *bridges) {
  bridges->kernel.look(bridges);
  return (const uint64_t *)(const void *)bridges->linked;
}

static void place_pairs(const LlBridges *bridges, const LlCell *cells, const LlMatching *matching) {
  for (int first = 0, count = matching->variable_count; first < count; first += LL_VECTOR_BITS) {
    BridgeLine *rows = bridges->lines[LL_ROWS] + first / LL_VECTOR_BITS * bridges->stride;
    BridgeLine *cols = bridges->lines[LL_COLS] + first / LL_VECTOR_BITS * bridges->stride;
    for (int i = 0; i < bridges->stride; i++)
      memset(rows[i].on, 0, sizeof rows->on);
    for (int bit = 0; bit < ll_min(count - first, LL_VECTOR_BITS); bit++)
      for (int end = 0; end < 2; end++) {
        LlCell cell = cells[matching->variables[first + bit].tiles[end]];
        ll_set_bit(rows[cell.row].on[end].words, bit);
        ll_set_bit(cols[cell.col].on[end].words, bit);
      }
  }
}

static void accumulate_lines(BridgeLine *lines, int last) {
  LlBits upto[2] = {{0}, {0}}, from[2] = {{0}, {0}};
  for (int i = 0; i <= last; i++) {
    BridgeLine *low = &lines[i], *high = &lines[last - i];
    for (int end = 0; end < 2; end++) {
      low->upto[end] = upto[end] |= low->on[end].all;
      high->from[end] = from[end] |= high->on[end].all;
    }
    low->both_upto = upto[0] & upto[1];
    high->both_from = from[0] & from[1];
  }
}

/* Begins with a free line, and lets each run of taken cells block the bridges that would cross it. */
static void start_line(BridgeLine *line, const BridgeLine *across, const LlBits *gapless, uint64_t taken) {
  LlBits free[] = {across->both_from, across->both_from};
  line->clear = across->both_from;
  for (uint64_t lows = taken & ~(taken << 1), highs = taken & ~(taken >> 1); lows;
       lows &= lows - 1, highs &= highs - 1) {
    const BridgeLine *low = &across[ll_lowest_bit(lows)], *high = &across[ll_lowest_bit(highs)];
    free[0] ^= low->from[0] & high->upto[0];
    free[1] ^= low->from[1] & high->upto[1];
    line->clear &= *gapless | high->both_from | low->both_upto;
  }
  update_legs(line, free);
}

static void start_lines(const LlBridges *bridges, ptrdiff_t first, int axis) {
  const BridgeLine *across = bridges->lines[!axis] + first;
  int last = bridges->last_line[!axis];
  LlBits gapless = across->both_from; /* the pairs whose bridges have no cell between the legs */
  for (int along = 0; along <= last; along++)
    gapless &= across[along].both_from | across[along].both_upto;
  for (int line = 0; line <= bridges->last_line[axis]; line++)
    start_line(&bridges->lines[axis][first + line], across, &gapless,
               bridges->taken[axis][line] & ~ll_bits_above(last));
}

static int bridge_lines_a_vector(const LlBoard *board) { return ll_rows(board) + 2 + ll_cols(board) + 2; }

bool ll_suits_bridges(const LlPlay *play, const LlMatching *matching) {
  size_t lines =
      (size_t)ll_vectors_for(matching->variable_count) * (size_t)bridge_lines_a_vector(play->board);
  bool suits = play->board->traits.word_links && matching->variable_count <= MAX_BRIDGED_PAIRS &&
               lines * sizeof(BridgeLine) <= ll_arena_room(play->arena) / 4;
  for (int i = 0; suits && i < ll_area(play->board); i++)
    suits = !play->board->pieces[i].cover;
  return suits;
}

static LlBridges *lay_out_bridges(const LlPlay *play, int vectors) {
  const BridgeKernel portable = {vacate_portable, occupy_portable, look_portable};
  const BridgeKernel avx2 = {vacate_avx2, occupy_avx2, look_avx2};
  LlBridges *bridges = LL_NEW(play->arena, LlBridges, 1);
  bridges->kernel = play->board->rules.kernel >= LL_KERNEL_AVX2 ? avx2 : portable;
  bridges->stride = bridge_lines_a_vector(play->board);
  bridges->line_count = vectors * bridges->stride;
  bridges->linked = LL_NEW_ALIGNED(play->arena, LlVector, vectors);
  bridges->lines[LL_ROWS] = LL_NEW_ALIGNED(play->arena, BridgeLine, bridges->line_count);
  bridges->lines[LL_COLS] = bridges->lines[LL_ROWS] + ll_rows(play->board) + 2;
  for (int axis = 0; axis < 2; axis++) {
    bridges->taken[axis] = play->board->occupancy.lines[axis];
    bridges->last_line[axis] = play->board->occupancy.size[axis] + 1;
  }
  return bridges;
}

LlBridges *ll_bridges_new(const LlPlay *play, const LlMatching *matching) {
  LlBridges *bridges = lay_out_bridges(play, ll_vectors_for(matching->variable_count));
  place_pairs(bridges, play->roster.cells, matching);
  for (ptrdiff_t first = 0; first < bridges->line_count; first += bridges->stride) {
    for (int axis = 0; axis < 2; axis++)
      accumulate_lines(bridges->lines[axis] + first, bridges->last_line[axis]);
    for (int axis = 0; axis < 2; axis++)
      start_lines(bridges, first, axis);
  }
  return bridges;
}
