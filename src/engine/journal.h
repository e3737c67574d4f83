/* Every step of a move is a change in a journal, which is both the list of events and the way back. */
#ifndef LL_JOURNAL_H
#define LL_JOURNAL_H

#include "engine/board.h"

/* Changes are made one by one, except that a run of LL_CARRIED is made at once, since a belt goes round. */
typedef enum {
  LL_SLID,
  LL_REMOVED,
  LL_COVER_CHANGED,
  LL_FELL,
  LL_SHUFFLED,
  LL_CARRIED,
  LL_ARRIVED
} LlChangeType;

/* Why a piece was removed: it was matched or taken, and for LL_WITH_POWER that set its power off; a power
 * reached it; or it was the partner of such a tile. */
typedef enum { LL_PLAINLY, LL_WITH_POWER, LL_BY_POWER, LL_AS_PARTNER } LlCause;

typedef struct {
  LlPiece piece;   /* as it was before */
  LlCell from, to; /* places; the same unless the piece moves */
  uint8_t type;    /* an LlChangeType */
  union {
    uint8_t cover; /* the piece's afterwards */
    uint8_t cause; /* an LlCause, if it was removed */
  };
  uint16_t waiting; /* if `from` is in a reserve, the tiles left there afterwards */
} LlChange;

/* In place, since reading back a struct that was just built from small parts stalls the processor. */
static inline void ll_write_change(LlChange *change, LlChangeType type, LlPiece piece, LlCell from, LlCell to,
                                   int cover) {
  change->piece = piece;
  change->from = from;
  change->to = to;
  change->type = (uint8_t)type;
  change->cover = (uint8_t)cover;
  change->waiting = 0;
}

/* What stands on `to` afterwards, unless the piece was removed. */
static inline LlPiece ll_piece_after(const LlChange *change) {
  return ll_make_piece(change->piece.kind, change->piece.id, change->cover);
}

static inline bool ll_removes_tile(const LlChange *change) {
  return change->type == LL_REMOVED && ll_is_tile(change->piece);
}

typedef struct {
  LlChange *items;
  int count, capacity;
} LlJournal;

static inline void ll_make_change(LlBoard *board, const LlChange *change) {
  ll_put_anywhere(board, change->from, ll_no_piece());
  if (change->type != LL_REMOVED)
    ll_put(board, change->to, ll_piece_after(change));
}

void ll_redo_changes(LlBoard *board, const LlChange *changes, int count);
void ll_undo_changes(LlBoard *board, const LlChange *changes, int count);

/* How many changes from this one on, in the direction of `step`, are LL_CARRIED; at most `most`. */
int ll_carried_run(const LlChange *changes, int most, int step);

#endif
