#include "engine/play.h"

#include "engine/open_moves.h"

#include <string.h>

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

void ll_play_copy(LlPlay *to, const LlPlay *from) {
  ll_board_copy(to->board, from->board);
  memcpy(to->roster.cells, from->roster.cells, (size_t)from->roster.tiles * sizeof(LlCell));
  if (from->open_moves)
    ll_open_moves_copy(to->open_moves, from->open_moves);
  ll_play_forget(to);
}

void ll_play_apply(LlPlay *play, LlPair pair) {
  ll_push_int(play->arena, &play->move_starts, play->journal.count);
  ll_apply_move(play->arena, play->board, ll_play_move(play, pair), &play->journal);
  LlJournal move = ll_play_last(play);
  for (const LlChange *change = move.items; change < move.items + move.count; change++)
    if (ll_is_tile(change->piece))
      play->roster.cells[change->piece.id] = change->type == LL_REMOVED ? ll_cell(0, 0) : change->to;
  if (play->open_moves)
    ll_open_moves_follow(play->open_moves, play, &move);
  ll_report_work(play->arena, 8 * (int64_t)move.count);
}

void ll_play_undo(LlPlay *play) {
  LlJournal move = ll_play_last(play);
  ll_undo_changes(play->board, move.items, move.count);
  for (int i = move.count - 1; i >= 0; i--)
    if (ll_is_tile(move.items[i].piece))
      play->roster.cells[move.items[i].piece.id] = move.items[i].from;
  play->journal.count = play->move_starts.items[--play->move_starts.count];
  if (play->open_moves)
    ll_open_moves_follow(play->open_moves, play, &move);
}
