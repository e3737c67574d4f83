/* Playing a move: the slide, the removal, its effect on the covers around, and gravity, in that order.
 *
 * Every step is a change in a journal, which is both the list of events and the way back. If the journal
 * cannot grow, the steps taken so far are reversed before the failure is raised. */
#ifndef LL_APPLY_H
#define LL_APPLY_H

#include "engine/move.h"

typedef enum { LL_SLID, LL_REMOVED, LL_COVER_CHANGED, LL_FELL, LL_SHUFFLED } LlChangeType;

typedef struct {
  LlPiece piece;   /* as it was before */
  LlCell from, to; /* the same cell unless the piece moves */
  uint8_t type;    /* an LlChangeType */
  uint8_t cover;   /* the piece's afterwards */
} LlChange;

static inline LlChange ll_change(LlChangeType type, LlPiece piece, LlCell from, LlCell to, int cover) {
  LlChange change = {piece, from, to, (uint8_t)type, (uint8_t)cover};
  return change;
}

/* What stands on `to` afterwards, unless the piece was removed. */
static inline LlPiece ll_piece_after(const LlChange *change) {
  return ll_make_piece(change->piece.kind, change->piece.id, change->cover);
}

typedef struct {
  LlChange *items;
  int count, capacity;
} LlJournal;

/* The move must be legal. */
void ll_apply_move(LlArena *arena, LlBoard *board, LlMove move, LlJournal *journal);

/* One removal of the tiles and stones on these cells, linked or not. Other cells are passed over. */
void ll_take_cells(LlArena *arena, LlBoard *board, const LlCell *cells, int count, LlJournal *journal);

void ll_redo_changes(LlBoard *board, const LlChange *changes, int count);
void ll_undo_changes(LlBoard *board, const LlChange *changes, int count);

#endif
