/* What became of each tile in a shuffle. */
#include "engine/deal/shuffle.h"

typedef enum { GOES_TO_WAIT, MOVES, COMES_INTO_PLAY, CHANGES_COVER, TRACE_STAGES } TraceStage;

/* The change of one stage for the tile that ends on a place, if it has one. A tile that comes into play
 * brings its cover with it. */
static bool trace_tile(const LlBoard *before, const LlBoard *shuffled, int place, TraceStage stage,
                       LlChange *change) {
  LlPiece tile = shuffled->pieces[place], old = before->pieces[tile.id];
  LlCell from = ll_cell_of(before, tile.id), to = ll_cell_of(before, place);
  bool was_in_play = ll_on_board(before, from), is_in_play = ll_on_board(before, to);
  ll_write_change(change, LL_SHUFFLED, old, from, to, tile.cover);
  if (stage == CHANGES_COVER) {
    ll_write_change(change, LL_COVER_CHANGED, old, to, to, tile.cover);
    return was_in_play && is_in_play && tile.cover != old.cover;
  }
  return !ll_same_cell(from, to) && was_in_play == (stage != COMES_INTO_PLAY) &&
         is_in_play == (stage != GOES_TO_WAIT);
}

static bool can_happen(const LlBoard *before, TraceStage stage) {
  return stage == MOVES || (stage == CHANGES_COVER ? ll_count_covered(before) : before->reserves.count) > 0;
}

LlJournal ll_trace_shuffle(LlArena *arena, const LlBoard *before, LlBoard *shuffled) {
  LlJournal journal = {NULL, 0, 0};
  for (int stage = 0; stage < TRACE_STAGES; stage++)
    for (int i = 0, places = can_happen(before, (TraceStage)stage) ? shuffled->places : 0; i < places; i++) {
      LL_RESERVE(arena, LlChange, &journal, journal.count + 1);
      if (ll_is_tile(shuffled->pieces[i]))
        journal.count += trace_tile(before, shuffled, i, (TraceStage)stage, &journal.items[journal.count]);
    }
  for (LlPiece *tile = shuffled->pieces; tile < shuffled->pieces + shuffled->places; tile++)
    if (ll_is_tile(*tile))
      *tile = ll_make_piece(tile->kind, before->pieces[tile->id].id, tile->cover);
  return journal;
}
