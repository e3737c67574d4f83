#include "engine/solver/pairing/vector_links.h"

#include "engine/base/vector.h"

#include <string.h>

/* Beyond this many pairs, general_links.h is as fast. */
enum { MAX_VECTOR_PAIRS = 1 << 15 };

/* One line, for one vector's worth of pairs. Arrays go by the pair's tile. */
typedef struct {
  LlVector on[2];          /* the tile is on this line */
  LlBits from[2], upto[2]; /* on this line or a later one; on this or an earlier one */
  LlBits both_from, both_upto;
  LlBits free[2];          /* this line's cell abreast of the tile is free */
  LlBits onward, backward; /* this line stops no leg that runs to a later line; to an earlier one */
  LlBits clear;            /* its cells between the two tiles are free */
} LineSets;

typedef struct {
  void (*vacate)(const LlVectorLinks *links, LlCell cell);
  void (*occupy)(const LlVectorLinks *links, LlCell cell);
  void (*scan)(const LlVectorLinks *links);
} VectorLinksKernel;

struct LlVectorLinks {
  LineSets *lines[2]; /* by axis, for the first vector. The ring is included */
  uint64_t *taken[2]; /* the play's occupancy */
  int last_line[2];
  ptrdiff_t stride, line_count; /* lines for one vector, and for all */
  LlVector *linked;
  VectorLinksKernel kernel;
};

LL_ALWAYS_INLINE void update_legs(LineSets *line, const LlBits *free) {
  line->free[0] = free[0];
  line->free[1] = free[1];
  line->onward = (free[0] | line->from[0]) & (free[1] | line->from[1]);
  line->backward = (free[0] | line->upto[0]) & (free[1] | line->upto[1]);
}

/* A taken cell blocks the bridges that cross it. A free run clears those that end in it or just beyond. */
LL_ALWAYS_INLINE void flip_on_axis(const LlVectorLinks *links, LlCell cell, int axis, bool freed) {
  int along = ll_along(cell, axis);
  uint64_t run = ll_word_reach(links->taken[axis][ll_line(cell, axis)] ^= ll_bit(along), along);
  LineSets *line = &links->lines[axis][ll_line(cell, axis)];
  const LineSets *across = links->lines[!axis], *here = &across[along];
  const LineSets *low = &across[ll_lowest_bit(run | run >> 1)];
  const LineSets *high = &across[ll_min(ll_highest_bit(run) + 1, links->last_line[!axis])];
  for (ptrdiff_t i = 0, end = links->line_count, stride = links->stride; i < end; i += stride) {
    const LlBits free[] = {line[i].free[0] ^ here[i].on[0].all, line[i].free[1] ^ here[i].on[1].all};
    update_legs(&line[i], free);
    if (freed)
      line[i].clear |= low[i].both_from & high[i].both_upto;
    else
      line[i].clear &= here[i].both_from | here[i].both_upto;
  }
}

LL_ALWAYS_INLINE void flip_cell(const LlVectorLinks *links, LlCell cell, bool freed) {
  flip_on_axis(links, cell, LL_ROWS, freed);
  flip_on_axis(links, cell, LL_COLS, freed);
}

/* A bridge needs the legs that come from earlier lines to have got this far, and then lasts as long as the
 * legs that come from later lines are not stopped. */
LL_ALWAYS_INLINE void cross_lines(const LineSets *line, int last, LlBits *linked) {
  LlBits legs = line->onward, bridged = line->clear & line->backward;
  for (const LineSets *end = line + last; line++ < end;) {
    legs &= line->onward;
    bridged = (bridged | (line->clear & legs)) & line->backward;
  }
  *linked |= bridged;
}

LL_ALWAYS_INLINE void scan_lines(const LlVectorLinks *links) {
  LlVector *out = links->linked;
  for (ptrdiff_t i = 0; i < links->line_count; i += links->stride) {
    LlBits linked = {0};
    cross_lines(links->lines[LL_ROWS] + i, links->last_line[LL_ROWS], &linked);
    cross_lines(links->lines[LL_COLS] + i, links->last_line[LL_COLS], &linked);
    out++->all = linked;
  }
}

/* The same code, compiled once for each instruction set. */
static void vacate_portable(const LlVectorLinks *links, LlCell cell) { flip_cell(links, cell, true); }
static void occupy_portable(const LlVectorLinks *links, LlCell cell) { flip_cell(links, cell, false); }
static void scan_portable(const LlVectorLinks *links) { scan_lines(links); }

LL_TARGET_AVX2 static void vacate_avx2(const LlVectorLinks *links, LlCell cell) {
  flip_cell(links, cell, true);
}
LL_TARGET_AVX2 static void occupy_avx2(const LlVectorLinks *links, LlCell cell) {
  flip_cell(links, cell, false);
}
LL_TARGET_AVX2 static void scan_avx2(const LlVectorLinks *links) { scan_lines(links); }

void ll_vector_links_vacate(LlVectorLinks *links, LlCell cell) { links->kernel.vacate(links, cell); }
void ll_vector_links_occupy(LlVectorLinks *links, LlCell cell) { links->kernel.occupy(links, cell); }

const uint64_t *ll_vector_links_scan(LlVectorLinks *links) {
  links->kernel.scan(links);
  return (const uint64_t *)(const void *)links->linked;
}

static void place_pairs(const LlVectorLinks *links, const LlCell *cells, const LlMatching *matching) {
  for (int first = 0, count = matching->variable_count; first < count; first += LL_VECTOR_BITS) {
    LineSets *rows = links->lines[LL_ROWS] + first / LL_VECTOR_BITS * links->stride;
    LineSets *cols = links->lines[LL_COLS] + first / LL_VECTOR_BITS * links->stride;
    for (int i = 0; i < links->stride; i++)
      memset(rows[i].on, 0, sizeof rows->on);
    for (int bit = 0; bit < ll_min(count - first, LL_VECTOR_BITS); bit++)
      for (int end = 0; end < 2; end++) {
        LlCell cell = cells[matching->variables[first + bit].tiles[end]];
        ll_set_bit(rows[cell.row].on[end].words, bit);
        ll_set_bit(cols[cell.col].on[end].words, bit);
      }
  }
}

/* Derives `from` and `upto` from `on`. None of the three ever changes, since tiles never move. */
static void accumulate_lines(LineSets *lines, int last) {
  LlBits upto[2] = {{0}, {0}}, from[2] = {{0}, {0}};
  for (int i = 0; i <= last; i++) {
    LineSets *low = &lines[i], *high = &lines[last - i];
    for (int end = 0; end < 2; end++) {
      low->upto[end] = upto[end] |= low->on[end].all;
      high->from[end] = from[end] |= high->on[end].all;
    }
    low->both_upto = upto[0] & upto[1];
    high->both_from = from[0] & from[1];
  }
}

/* Begins with a free line, and lets each run of taken cells block the bridges that would cross it. */
static void start_line(LineSets *line, const LineSets *across, const LlBits *gapless, uint64_t taken) {
  LlBits free[] = {across->both_from, across->both_from};
  line->clear = across->both_from;
  for (uint64_t lows = taken & ~(taken << 1), highs = taken & ~(taken >> 1); lows;
       lows &= lows - 1, highs &= highs - 1) {
    const LineSets *low = &across[ll_lowest_bit(lows)], *high = &across[ll_lowest_bit(highs)];
    free[0] ^= low->from[0] & high->upto[0];
    free[1] ^= low->from[1] & high->upto[1];
    line->clear &= *gapless | high->both_from | low->both_upto;
  }
  update_legs(line, free);
}

static void start_lines(const LlVectorLinks *links, ptrdiff_t first, int axis) {
  const LineSets *across = links->lines[!axis] + first;
  int last = links->last_line[!axis];
  LlBits gapless = across->both_from; /* the pairs whose bridges have no cell between the legs */
  for (int along = 0; along <= last; along++)
    gapless &= across[along].both_from | across[along].both_upto;
  for (int line = 0; line <= links->last_line[axis]; line++)
    start_line(&links->lines[axis][first + line], across, &gapless,
               links->taken[axis][line] & ~ll_bits_above(last));
}

static int lines_per_vector(const LlBoard *board) { return ll_rows(board) + 2 + ll_cols(board) + 2; }

bool ll_vector_links_fit(const LlPlay *play, const LlMatching *matching) {
  size_t lines = (size_t)ll_vectors_for(matching->variable_count) * (size_t)lines_per_vector(play->board);
  return matching->variable_count <= MAX_VECTOR_PAIRS &&
         lines * sizeof(LineSets) <= ll_arena_room(play->arena) / 4;
}

static LlVectorLinks *lay_out_vector_links(const LlPlay *play, int vectors) {
  const VectorLinksKernel portable = {vacate_portable, occupy_portable, scan_portable};
  const VectorLinksKernel avx2 = {vacate_avx2, occupy_avx2, scan_avx2};
  LlVectorLinks *links = LL_NEW(play->arena, LlVectorLinks, 1);
  links->kernel = play->board->rules.kernel >= LL_KERNEL_AVX2 ? avx2 : portable;
  links->stride = lines_per_vector(play->board);
  links->line_count = vectors * links->stride;
  links->linked = LL_NEW_ALIGNED(play->arena, LlVector, vectors);
  links->lines[LL_ROWS] = LL_NEW_ALIGNED(play->arena, LineSets, links->line_count);
  links->lines[LL_COLS] = links->lines[LL_ROWS] + ll_rows(play->board) + 2;
  for (int axis = 0; axis < 2; axis++) {
    links->taken[axis] = play->board->occupancy.lines[axis];
    links->last_line[axis] = play->board->occupancy.size[axis] + 1;
  }
  return links;
}

LlVectorLinks *ll_vector_links_new(const LlPlay *play, const LlMatching *matching) {
  LlVectorLinks *links = lay_out_vector_links(play, ll_vectors_for(matching->variable_count));
  place_pairs(links, play->roster.cells, matching);
  for (ptrdiff_t first = 0; first < links->line_count; first += links->stride) {
    for (int axis = 0; axis < 2; axis++)
      accumulate_lines(links->lines[axis] + first, links->last_line[axis]);
    for (int axis = 0; axis < 2; axis++)
      start_lines(links, first, axis);
  }
  return links;
}
