#include "engine/history.h"

#include <limits.h>
#include <string.h>

LlJournal ll_preview_move(LlArena *arena, LlBoard *board, LlMove move) {
  LlJournal removal = {NULL, 0, 0};
  ll_apply_move(arena, board, move, &removal);
  ll_undo_changes(board, removal.items, removal.count);
  return removal;
}

LlJournal ll_preview_take(LlArena *arena, LlBoard *board, const LlCell *cells, int count) {
  LlJournal removal = {NULL, 0, 0};
  ll_take_cells(arena, board, cells, count, &removal);
  ll_undo_changes(board, removal.items, removal.count);
  return removal;
}

size_t ll_history_bytes_with(const LlHistory *history, const LlJournal *removal) {
  if (removal->count >= INT_MAX / 2 - history->count)
    return 0;
  return ((size_t)history->count + (size_t)removal->count + 1) * sizeof(LlChange);
}

void ll_history_move_to(LlHistory *history, void *block) {
  if (history->count > 0)
    memcpy(block, history->items, (size_t)history->count * sizeof(LlChange));
  history->items = (LlChange *)block;
}

void ll_history_make(LlHistory *history, LlBoard *board, const LlJournal *removal) {
  ll_redo_changes(board, removal->items, removal->count);
  for (int i = 0; i < removal->count; i++)
    history->items[history->count++] = removal->items[i];
  history->items[history->count++].piece.kind = removal->count;
}

LlJournal ll_history_last(const LlHistory *history) {
  int count = history->items[history->count - 1].piece.kind;
  LlJournal last = {history->items + history->count - 1 - count, count, count};
  return last;
}

void ll_history_undo(LlHistory *history, LlBoard *board) {
  LlJournal last = ll_history_last(history);
  ll_undo_changes(board, last.items, last.count);
  history->count -= last.count + 1;
}
