#include "engine/deal/table.h"

/* The chance of missing a given arrangement is e to the minus this. */
enum { SCATTERS_PER_ARRANGEMENT = 40 };

void ll_exchange(const LlTable *table, LlCell a, LlCell b) {
  LlPiece *at_a = ll_piece(table->board, a), *at_b = ll_piece(table->board, b);
  LlPiece to_a = ll_make_piece(at_b->kind, at_b->id, at_a->cover);
  LlPiece to_b = ll_make_piece(at_a->kind, at_a->id, at_b->cover);
  if (ll_is_tile(to_a) == ll_is_tile(to_b)) {
    *at_a = to_a;
    *at_b = to_b;
  } else {
    ll_put(table->board, a, to_a);
    ll_put(table->board, b, to_b);
  }
}

static void permute_places(const LlTable *table, const LlCell *places, int count) {
  for (int i = 1; i < count; i++)
    ll_exchange(table, places[i], places[ll_rng_below(table->rng, i + 1)]);
  ll_report_work(table->arena, 4 * (int64_t)count);
}

void ll_scatter_tiles(const LlTable *table) {
  uint64_t mark = ll_arena_mark(table->arena);
  LlCell *taken = LL_NEW(table->arena, LlCell, table->place_count);
  int count = 0;
  for (int i = 0; i < table->place_count; i++)
    if (ll_is_tile(*ll_piece(table->board, table->places[i])))
      taken[count++] = table->places[i];
  permute_places(table, taken, count);
  ll_arena_rewind(table->arena, mark);
}

void ll_scatter(const LlTable *table) {
  if (table->holes > 0)
    permute_places(table, table->places + table->anchored, table->place_count - table->anchored);
  if (table->holes == 0 || table->anchored > 0)
    ll_scatter_tiles(table);
}

int ll_scatters_worth_trying(const LlTable *table, int most) {
  int64_t scatters = SCATTERS_PER_ARRANGEMENT;
  for (int places = table->place_count; places > table->holes && scatters < most; places--)
    scatters *= places;
  return scatters < most ? (int)scatters : most;
}

LlBoard *ll_bare_board(const LlTable *table) {
  LlBoard *bare = ll_board_clone(table->arena, table->board);
  bare->rules.match_count = bare->rules.power_count = 0;
  for (int i = 0; i < bare->places; i++)
    if (ll_is_tile(bare->pieces[i]))
      bare->pieces[i].kind = 1;
  return bare;
}
