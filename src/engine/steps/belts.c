/* Belts. What cannot move stays, and the rest is carried past it. */
#include "engine/steps/removal.h"

LL_ALWAYS_INLINE bool takes_part(const LlBoard *board, LlCell cell) {
  return ll_piece(board, cell)->kind == LL_EMPTY || ll_can_move(board, cell);
}

/* Only lists the changes, and gives their end. Going backwards, `next` is where the cell in hand leads. */
static LlChange *list_carried(const LlBoard *board, const LlBeltCell *first, const LlBeltCell *last,
                              LlChange *change) {
  while (first < last && !takes_part(board, first->cell))
    first++;
  LlCell next = first->cell;
  for (ptrdiff_t i = last - first; i >= 0; i--) {
    LlCell cell = first[i].cell;
    LlPiece piece = *ll_piece(board, cell);
    if (!takes_part(board, cell))
      continue;
    if (piece.kind != LL_EMPTY && !ll_same_cell(cell, next))
      ll_write_change(change++, LL_CARRIED, piece, cell, next, piece.cover);
    next = cell;
  }
  return change;
}

void ll_turn_belts(const LlRemoval *removal) {
  const LlRules *rules = &removal->board->rules;
  LlJournal *journal = removal->journal;
  ll_grow_journal(removal, rules->belt_cell_count);
  LlChange *start = journal->items + journal->count, *end = start;
  for (const LlBeltCell *first = rules->belt_cells, *at = first;
       at < rules->belt_cells + rules->belt_cell_count; at++)
    if (at->is_last) {
      end = list_carried(removal->board, first, at, end);
      first = at + 1;
    }
  journal->count += (int)(end - start);
  ll_redo_changes(removal->board, start, (int)(end - start));
}
