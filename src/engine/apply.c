#include "engine/apply.h"

#include "engine/steps/removal.h"

/* Growing may fail, so the board stands as it did before the removal while it happens. */
void ll_grow_journal(const LlRemoval *removal, int more) {
  LlJournal *journal = removal->journal;
  int made = journal->count - removal->start;
  if (journal->count + more <= journal->capacity)
    return;
  if (made > 0)
    ll_undo_changes(removal->board, journal->items + removal->start, made);
  LL_RESERVE(removal->arena, LlChange, journal, journal->count + more);
  ll_redo_changes(removal->board, journal->items + removal->start, made);
}

/* The far end of the run goes first, so that each piece lands on an empty cell. */
static void push_run(const LlRemoval *removal, LlMove slide) {
  int side = ll_slide_side(slide), axis = side / 2, step = ll_side_step(side);
  int line = ll_line(slide.first, axis), start = ll_along(slide.first, axis);
  int shift = ll_along(slide.second, axis) - start;
  for (int ahead = ll_push_room(removal->board, slide.first, side).run; ahead >= 0; ahead--) {
    int along = start + ahead * step;
    ll_record_move(removal, LL_SLID, ll_cell_on(axis, line, along), ll_cell_on(axis, line, along + shift));
  }
}

static void wear_covers_around(const LlRemoval *removal, LlCell cell) {
  const LlBoard *board = removal->board;
  LL_UNROLLED
  for (int side = 0; side < LL_SIDES; side++) {
    LlCell next = ll_beside(cell, side);
    int cover = board->pieces[ll_on_board(board, next) ? ll_index_of(board, next) : 0].cover;
    if (cover != LL_BARE && ll_on_board(board, next) && ll_covers[cover].after_neighbour != cover)
      ll_record(removal, LL_COVER_CHANGED, next, next, ll_covers[cover].after_neighbour);
  }
}

static void wear_covers(const LlRemoval *removal) {
  const LlJournal *journal = removal->journal;
  for (int i = removal->start, end = journal->count; i < end; i++)
    if (journal->items[i].type == LL_REMOVED && ll_on_board(removal->board, journal->items[i].from))
      wear_covers_around(removal, journal->items[i].from);
}

/* Each pile, or each queue, whose cell is empty gives one tile. Returns whether any did. */
LL_ALWAYS_INLINE bool bring_waiting_tiles(const LlRemoval *removal, bool queues) {
  const LlBoard *board = removal->board;
  int before = removal->journal->count;
  for (int i = 0; i < board->reserves.count; i++) {
    const LlReserve *reserve = &board->reserves.items[i];
    if (reserve->left > 0 && reserve->is_queue == queues && !ll_taken(&board->occupancy, reserve->cell))
      ll_record_move(removal, LL_ARRIVED, ll_waiting_place(board, reserve->cell, 1), reserve->cell);
  }
  return removal->journal->count > before;
}

static void finish_removal(const LlRemoval *removal, bool is_match) {
  const LlRules *rules = &removal->board->rules;
  if (is_match && rules->power_count > 0)
    ll_use_powers(removal);
  wear_covers(removal);
  bring_waiting_tiles(removal, false);
  if (is_match && rules->belt_cell_count > 0)
    ll_turn_belts(removal);
  do {
    if (rules->region_count > 0)
      ll_settle(removal);
  } while (bring_waiting_tiles(removal, true));
}

void ll_take_cells(LlArena *arena, LlBoard *board, const LlCell *cells, int count, LlJournal *journal) {
  LlRemoval removal = {arena, board, journal, journal->count};
  for (int i = 0; i < count; i++)
    if (ll_on_board(board, cells[i]) && ll_has_id(*ll_piece(board, cells[i])))
      ll_record_removal(&removal, cells[i], LL_PLAINLY);
  finish_removal(&removal, false);
}

void ll_apply_move(LlArena *arena, LlBoard *board, LlMove move, LlJournal *journal) {
  LlRemoval removal = {arena, board, journal, journal->count};
  if (move.type != LL_LINK)
    push_run(&removal, move);
  ll_record_removal(&removal, move.type == LL_LINK ? move.first : ll_slide_corner(move), LL_PLAINLY);
  ll_record_removal(&removal, move.second, LL_PLAINLY);
  finish_removal(&removal, true);
}
