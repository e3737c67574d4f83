#include "engine/play.h"

LlPlay *ll_play_new(LlArena *arena, const LlBoard *board) {
  LlPlay *play = LL_NEW_ZEROED(arena, LlPlay, 1);
  play->arena = arena;
  play->board = ll_board_clone(arena, board);
  play->roster = ll_roster(arena, board);
  for (int rank = 0; rank < play->roster.tiles; rank++) {
    LlPiece *piece = ll_piece(play->board, play->roster.cells[rank]);
    *piece = ll_make_piece(piece->kind, (uint32_t)rank, piece->cover);
  }
  if (board->rules.turns > LL_BRIDGE_TURNS)
    play->flood = &play->board->flood;
  return play;
}

void ll_play_apply(LlPlay *play, LlPair pair) {
  int start = play->journal.count;
  ll_push_int(play->arena, &play->move_starts, start);
  ll_apply_move(play->arena, play->board, ll_play_move(play, pair), &play->journal);
  for (int i = start; i < play->journal.count; i++) {
    const LlChange *change = &play->journal.items[i];
    if (ll_is_tile(change->piece))
      play->roster.cells[change->piece.id] = change->type == LL_REMOVED ? ll_cell(0, 0) : change->to;
  }
  ll_report_work(play->arena, 8 * (int64_t)(play->journal.count - start));
}

void ll_play_undo(LlPlay *play) {
  int start = play->move_starts.items[--play->move_starts.count];
  ll_undo_changes(play->board, play->journal.items + start, play->journal.count - start);
  while (play->journal.count > start) {
    const LlChange *change = &play->journal.items[--play->journal.count];
    if (ll_is_tile(change->piece))
      play->roster.cells[change->piece.id] = change->from;
  }
}
