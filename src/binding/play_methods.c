/* Links, moves, removal and undo. Building events can fail, so the board changes only after that. */
#include "binding/values.h"
#include "engine/play.h"

LL_ALWAYS_INLINE int push_is_legal(lua_State *L, const LlBoard *board, LlMove move) {
  lua_pushboolean(L, ll_is_legal(board, move));
  return 1;
}

LL_NEVER_INLINE int push_can_link_any_move(lua_State *L, const LlBoard *board) {
  return push_is_legal(L, board, ll_check_move(L, 2));
}

LL_ALWAYS_INLINE LlMove link_between(uint64_t r1, uint64_t c1, uint64_t r2, uint64_t c2) {
  return ll_make_move(ll_cell((int)r1, (int)c1), ll_cell((int)r2, (int)c2), LL_LINK);
}

LL_NEVER_INLINE int push_can_link_any_board(lua_State *L, const LlBoard *board, uint64_t r1, uint64_t c1,
                                            uint64_t r2, uint64_t c2) {
  if ((r1 | c1 | r2 | c2) > INT16_MAX)
    return push_can_link_any_move(L, board);
  return push_is_legal(L, board, link_between(r1, c1, r2, c2));
}

/* With everything unusual sent elsewhere, ll_is_legal compiles to a few word operations and no call. */
LL_ALWAYS_INLINE int push_can_link(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  if (!LL_LIKELY(ll_is_quick_whole(L, 2) && ll_is_quick_whole(L, 3) && ll_is_quick_whole(L, 4) &&
                 ll_is_quick_whole(L, 5)))
    return push_can_link_any_move(L, board);
  uint64_t r1 = ll_quick_whole(L, 2), c1 = ll_quick_whole(L, 3);
  uint64_t r2 = ll_quick_whole(L, 4), c2 = ll_quick_whole(L, 5);
  if (!LL_LIKELY(r1 < LL_WORD_BITS && c1 < LL_WORD_BITS && r2 < LL_WORD_BITS && c2 < LL_WORD_BITS &&
                 board->traits.word_links && board->rules.match_count == 0))
    return push_can_link_any_board(L, board, r1, c1, r2, c2);
  return push_is_legal(L, board, link_between(r1, c1, r2, c2));
}

static int board_can_link(lua_State *L) { return push_can_link(L); }
LL_TARGET_AVX2 static int board_can_link_avx2(lua_State *L) { return push_can_link(L); }

static int board_link(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  LlMove move = ll_check_move(L, 2);
  LlArena *arena = ll_push_scratch(L);
  const char *refusal = ll_move_refusal(board, move);
  if (refusal)
    return ll_refuse(L, refusal);
  ll_push_path(L, ll_move_path(arena, board, move));
  ll_release_scratch(arena);
  return 1;
}

static int board_moves(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  LlArena *arena = ll_push_scratch(L);
  LlPlay *play = ll_play_new(arena, board);
  if (!ll_play_list(play, LL_MAX_MOVES)) {
    ll_release_scratch(arena);
    return ll_refuse(L, "too many");
  }
  lua_createtable(L, play->moves.count, 0);
  for (int i = 0; i < play->moves.count; i++) {
    ll_push_lua_move(L, ll_play_move(play, play->moves.items[i]));
    lua_rawseti(L, -2, i + 1);
  }
  ll_release_scratch(arena);
  return 1;
}

static void make_room_in_history(lua_State *L, LlBoardBox *box, uint64_t version, const LlJournal *removal) {
  size_t needed = ll_history_bytes_with(&box->history, removal);
  if (needed == 0)
    ll_raise(L, "the undo history is full; go on with a clone of the board");
  ll_prepare_belongings(L, 1);
  ll_get_belonging(L, 1, LL_HISTORY);
  if (!lua_isnil(L, -1) && ll_raw_length(L, -1) >= needed)
    return;
  void *block = lua_newuserdata(L, needed + needed / 2);
  if (version != box->version)
    return; /* A finalizer has changed the board, so the removal will be refused. */
  ll_history_move_to(&box->history, block);
  ll_set_belonging(L, 1, LL_HISTORY);
}

/* Appends the removal's events to the list on top, and then makes it. */
static int commit_removal(lua_State *L, LlBoardBox *box, uint64_t version, LlArena *arena,
                          const LlJournal *removal) {
  int events = lua_gettop(L);
  ll_append_events(L, box->board, removal, false);
  make_room_in_history(L, box, version, removal);
  ll_begin_change(L, box, version);
  ll_history_make(&box->history, box->board, removal);
  ll_release_scratch(arena);
  lua_settop(L, events);
  return 1;
}

static int board_remove(lua_State *L) {
  LlBoardBox *box = ll_check_writable_board(L);
  LlMove move = ll_check_move(L, 2);
  LlArena *arena = ll_push_scratch(L);
  const char *refusal = ll_move_refusal(box->board, move);
  if (refusal)
    return ll_refuse(L, refusal);
  uint64_t version = box->version;
  LlPath path = ll_move_path(arena, box->board, move);
  LlJournal removal = ll_preview_move(arena, box->board, move);

  lua_createtable(L, removal.count + 1, 0);
  ll_push_event(L, "path");
  ll_push_path(L, path);
  lua_setfield(L, -2, "path");
  lua_rawseti(L, -2, 1);
  return commit_removal(L, box, version, arena, &removal);
}

static int board_take(lua_State *L) {
  LlBoardBox *box = ll_check_writable_board(L);
  lua_settop(L, 2);
  LlArena *arena = ll_push_scratch(L);
  int count;
  const LlCell *cells = ll_check_cells(L, arena, 2, "cells", &count);
  uint64_t version = box->version;
  LlJournal removal = ll_preview_take(arena, box->board, cells, count);
  lua_createtable(L, removal.count, 0);
  return commit_removal(L, box, version, arena, &removal);
}

static int board_undo(lua_State *L) {
  LlBoardBox *box = ll_check_writable_board(L);
  LlArena *arena = ll_push_scratch(L);
  if (box->history.count == 0)
    return ll_refuse(L, "nothing to undo");
  uint64_t version = box->version;
  LlJournal last = ll_history_last(&box->history); /* copied, since a finalizer may overwrite it */
  last.items = (LlChange *)ll_duplicate(arena, last.items, (size_t)last.count * sizeof(LlChange));
  lua_createtable(L, last.count, 0);
  ll_append_events(L, box->board, &last, true);
  ll_release_scratch(arena);
  ll_begin_change(L, box, version);
  ll_history_undo(&box->history, box->board);
  return 1;
}

static int core_pick_refusal(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  lua_pushstring(L, ll_pick_refusal(board, ll_check_cell(L, 2)));
  return 1;
}

const luaL_Reg ll_play_functions[] = {{"pick_refusal", core_pick_refusal}, {NULL, NULL}};

const luaL_Reg ll_board_play_methods[] = {{"can_link", board_can_link},
                                          {"link", board_link},
                                          {"moves", board_moves},
                                          {"remove", board_remove},
                                          {"take", board_take},
                                          {"undo", board_undo},
                                          {NULL, NULL}};
const luaL_Reg ll_board_avx2_methods[] = {{"can_link", board_can_link_avx2}, {NULL, NULL}};
