/* The search goes in *rounds*. Each has one sweep from the start, which keeps more positions than the last
 * round's. Then shorter sweeps begin part of the way along the round's longest line, since a line that has
 * passed a narrow place is rare, and the sweep that found it had little room for its endings. */
#include "engine/solver/novelty/novelty.h"

#include "engine/solver/novelty/sweep.h"

/* The first rounds halve the layers that a record lasts, down to the least. Later ones each add a splitter.
 */
enum { MOST_LAYERS_PER_RECORD = 8, LEAST_LAYERS_PER_RECORD = 2, ROUNDS_WITHOUT_SPLITTER = 3 };

/* A round ends after this many shorter sweeps in a row that come no further. They begin between two
 * percentages of the line. */
enum { SWEEPS_WITHOUT_GAIN = 8, EARLIEST_FORK = 25, LATEST_FORK = 80 };

typedef struct {
  LlSweep sweep;
  LlRankPair *line;
  int length, deepest; /* of the line; of any */
  int rounds, sweeps_left;
} Novelty;

static void begin_round(Novelty *search) {
  int round = search->rounds;
  search->rounds = ll_min(round + 1, ROUNDS_WITHOUT_SPLITTER + LL_MOST_SPLITTERS - 1);
  search->length = 0;
  ll_begin_sweep(&search->sweep, search->line, 0,
                 ll_max(MOST_LAYERS_PER_RECORD >> round, LEAST_LAYERS_PER_RECORD),
                 ll_max(round + 1 - ROUNDS_WITHOUT_SPLITTER, 0));
}

static void begin_fork(Novelty *search) {
  int percent = EARLIEST_FORK + ll_rng_below(&search->sweep.rng, LATEST_FORK - EARLIEST_FORK);
  search->sweeps_left--;
  ll_begin_sweep(&search->sweep, search->line, search->length * percent / 100, LEAST_LAYERS_PER_RECORD, 0);
}

static void follow_sweep(Novelty *search) {
  const LlSweep *sweep = &search->sweep;
  if (sweep->depth >= search->length)
    ll_trace_sweep(sweep, search->line);
  if (sweep->depth > search->length)
    search->sweeps_left = SWEEPS_WITHOUT_GAIN;
  search->length = ll_max(search->length, sweep->depth);
  search->deepest = ll_max(search->deepest, sweep->depth);
  (search->sweeps_left > 0 ? begin_fork : begin_round)(search);
}

static LlVerdict advance_novelty(void *state, int64_t *nodes) {
  Novelty *search = (Novelty *)state;
  int moves = search->sweep.lister.layout->tiles / 2;
  for (; *nodes > 0 && search->length < moves; --*nodes)
    if (!ll_continue_sweep(&search->sweep))
      follow_sweep(search);
  return search->length == moves ? LL_SOLVABLE : LL_UNKNOWN;
}

/* Where a tile stands once those in `left` have fallen. */
static LlCell cell_at_rest(const LlStackLayout *layout, const uint32_t *left, int rank) {
  LlCell start = layout->starts[rank];
  uint32_t section = left[start.col] & ll_section_of(layout, start);
  int lowest;
  uint32_t tiles = ll_take_section(layout, start.col, &section, &lowest);
  return ll_cell(lowest + ll_count_bits(tiles & ll_bits_below(start.row)), start.col);
}

/* Puts the tiles back, last first. Before the first move they may have yet to fall. */
static void novelty_solution(void *state, LlMoves *moves) {
  const Novelty *search = (const Novelty *)state;
  const LlStackLayout *layout = search->sweep.lister.layout;
  uint32_t left[LL_STACK_BITS] = {0};
  for (int depth = search->length - 1; depth >= 0; depth--) {
    const int ranks[] = {search->line[depth].first, search->line[depth].second};
    LlCell cells[] = {layout->starts[ranks[0]], layout->starts[ranks[1]]};
    for (int end = 0; end < 2; end++)
      left[cells[end].col] |= 1U << cells[end].row;
    for (int end = 0; end < 2; end++)
      cells[end] = ll_from_stacks(layout, depth > 0 ? cell_at_rest(layout, left, ranks[end]) : cells[end]);
    moves->items[moves->count + depth] = ll_link_in_order(cells[0], cells[1]);
  }
  moves->count += search->length;
}

int ll_novelty_search_deepest(const LlMethod *search) { return ((const Novelty *)search->state)->deepest; }

LlMethod ll_novelty_search(LlArena *arena, const LlStackLayout *layout, LlKernel kernel, uint64_t seed,
                           size_t bytes) {
  Novelty *search = LL_NEW_ZEROED(arena, Novelty, 1);
  search->line = LL_NEW(arena, LlRankPair, layout->tiles / 2);
  search->sweep.rng = ll_rng(seed, 1);
  ll_sweep_init(&search->sweep, arena, layout, kernel, bytes);
  begin_round(search);
  LlMethod method = {search, advance_novelty, novelty_solution};
  return method;
}
