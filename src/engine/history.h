/* A board's undo history: the changes of each removal, followed by an entry that counts them.
 *
 * A caller may fail while it describes a removal, so a removal is first previewed, and made only when
 * nothing more can go wrong. Making and undoing allocate nothing: the memory is the caller's. */
#ifndef LL_HISTORY_H
#define LL_HISTORY_H

#include "engine/apply.h"

typedef struct {
  LlChange *items;
  int count;
} LlHistory;

/* The changes that a legal move, or ll_take_cells, would make. The board is left as it was. */
LlJournal ll_preview_move(LlArena *arena, LlBoard *board, LlMove move);
LlJournal ll_preview_take(LlArena *arena, LlBoard *board, const LlCell *cells, int count);

/* The size that `items` must have to take in a removal; 0 if the history is too long to grow. */
size_t ll_history_bytes_with(const LlHistory *history, const LlJournal *removal);

/* Goes on in a larger block. */
void ll_history_move_to(LlHistory *history, void *block);

/* Makes a previewed removal, and remembers it. */
void ll_history_make(LlHistory *history, LlBoard *board, const LlJournal *removal);

/* The changes of the last removal, and taking them back. There must be one. */
LlJournal ll_history_last(const LlHistory *history);
void ll_history_undo(LlHistory *history, LlBoard *board);

static inline void ll_history_forget(LlHistory *history) { history->count = 0; }

#endif
