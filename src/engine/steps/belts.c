/* Belts. What cannot move stays, and the rest is carried past it. */
#include "engine/steps/removal.h"

static bool takes_part(const LlBoard *board, LlCell cell) {
  return ll_piece(board, cell)->kind == LL_EMPTY || ll_can_move(board, cell);
}

/* Only lists the changes. Going backwards, `next` is where the cell in hand leads. */
static void list_carried(const LlRemoval *removal, const LlBeltCell *first, const LlBeltCell *last) {
  const LlBoard *board = removal->board;
  while (first < last && !takes_part(board, first->cell))
    first++;
  LlCell next = first->cell;
  for (ptrdiff_t i = last - first; i >= 0; i--) {
    LlCell cell = first[i].cell;
    if (!takes_part(board, cell))
      continue;
    LlPiece piece = *ll_piece(board, cell);
    if (piece.kind != LL_EMPTY && !ll_same_cell(cell, next))
      removal->journal->items[removal->journal->count++] =
          ll_change(LL_CARRIED, piece, cell, next, piece.cover);
    next = cell;
  }
}

void ll_turn_belts(const LlRemoval *removal) {
  const LlRules *rules = &removal->board->rules;
  LlJournal *journal = removal->journal;
  ll_grow_journal(removal, rules->belt_cell_count);
  int start = journal->count;
  for (const LlBeltCell *first = rules->belt_cells, *at = first;
       at < rules->belt_cells + rules->belt_cell_count; at++)
    if (at->is_last) {
      list_carried(removal, first, at);
      first = at + 1;
    }
  ll_redo_changes(removal->board, journal->items + start, journal->count - start);
}
