/* Reading a board, copying it and setting a cell. */
#include "binding/values.h"
#include "engine/digest.h"

#include <string.h>

static int board_size(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  ll_push_whole(L, ll_rows(board));
  ll_push_whole(L, ll_cols(board));
  return 2;
}

static int board_count(lua_State *L) {
  ll_push_whole(L, ll_check_board(L)->board->tiles);
  return 1;
}

static int board_get(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  LlCell cell = ll_check_cell(L, 2);
  if (!ll_on_board(board, cell))
    return ll_refuse(L, "outside");
  ll_push_whole(L, ll_piece(board, cell)->kind);
  int cover = ll_piece(board, cell)->cover;
  if (cover == LL_ICE)
    lua_pushboolean(L, true);
  else if (cover != LL_BARE)
    lua_pushstring(L, ll_covers[cover].mark);
  return cover == LL_BARE ? 1 : 2;
}

/* A cover is given by its mark. True stands for one coat of ice. */
static int check_cover(lua_State *L, int index) {
  for (int cover = LL_BARE + 1; lua_type(L, index) == LUA_TSTRING && cover < LL_COVERS; cover++)
    if (strcmp(lua_tostring(L, index), ll_covers[cover].mark) == 0)
      return cover;
  if (!lua_isnoneornil(L, index) && !lua_isboolean(L, index))
    ll_bad_value(L, index, "cover", "true, false or a mark such as \"**\"");
  return lua_toboolean(L, index) ? LL_ICE : LL_BARE;
}

static int board_set(lua_State *L) {
  LlBoardBox *box = ll_check_writable_board(L);
  LlCell cell = ll_check_cell(L, 2);
  int32_t kind = (int32_t)ll_check_whole(L, 4, "cell", LL_STONE, LL_MAX_KIND);
  LlPiece piece = ll_make_piece(kind, 0, check_cover(L, 5));
  if (piece.cover && !ll_is_tile(piece))
    ll_raise(L, "cover: only a tile can be %s", ll_covers[piece.cover].state);
  if (!ll_on_board(box->board, cell))
    return ll_refuse(L, "outside");
  if (box->board->last_id == LL_MAX_ID)
    ll_raise(L, "this board has used all its %d ids; build a new one from its grid", (int)LL_MAX_ID);
  ll_begin_change(L, box, box->version);
  ll_history_forget(&box->history);
  if (ll_has_id(piece)) {
    piece = ll_make_piece(kind, ++box->board->last_id, piece.cover);
    ll_push_whole(L, piece.id);
  } else {
    lua_pushboolean(L, true);
  }
  ll_put(box->board, cell, piece);
  return 1;
}

/* Pushes rows of kinds, or with a cover, rows that have the marks of those of its name and 0 elsewhere. */
static void push_layer(lua_State *L, const LlBoard *board, int cover) {
  const LlPiece *piece = board->pieces;
  lua_createtable(L, ll_rows(board), 0);
  for (int row = 1; row <= ll_rows(board); row++) {
    lua_createtable(L, ll_cols(board), 0);
    for (int col = 1; col <= ll_cols(board); col++, piece++) {
      int marks = ll_covers[piece->cover].marks;
      ll_push_whole(L, cover == LL_BARE ? piece->kind : (int)piece->cover == cover + marks - 1 ? marks : 0);
      lua_rawseti(L, -2, col);
    }
    lua_rawseti(L, -2, row);
  }
}

static int board_grid(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  push_layer(L, board, LL_BARE);
  LlFeatures features = ll_board_features(board);
  for (int cover = LL_BARE + 1; cover < LL_COVERS; cover += ll_most_marks(cover))
    if (features & (LL_COVER(cover + ll_most_marks(cover)) - LL_COVER(cover))) {
      push_layer(L, board, cover);
      lua_setfield(L, -2, ll_covers[cover].name);
    }
  if (features & LL_WAITING) {
    ll_push_waiting(L, board);
    lua_setfield(L, -2, "waiting");
  }
  return 1;
}

static int board_waiting(lua_State *L) {
  ll_push_waiting(L, ll_check_board(L)->board);
  return 1;
}

static int board_tiles(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  lua_createtable(L, board->tiles, 0);
  for (int i = 0, count = 0; i < ll_area(board); i++) {
    LlPiece piece = board->pieces[i];
    if (!ll_has_id(piece))
      continue;
    lua_createtable(L, 0, 4);
    ll_set_whole(L, "id", piece.id);
    ll_set_whole(L, "row", ll_cell_of(board, i).row);
    ll_set_whole(L, "col", ll_cell_of(board, i).col);
    ll_set_piece_fields(L, piece);
    lua_rawseti(L, -2, ++count);
  }
  return 1;
}

static int push_copy(lua_State *L, bool readonly) {
  const LlBoard *board = ll_check_board(L)->board;
  LlBoardBox *copy = ll_push_board(L, ll_rows(board), ll_cols(board), &board->rules, &board->reserves);
  ll_board_copy(copy->board, board);
  copy->readonly = readonly;
  for (int which = LL_FACES; which <= LL_SOLUTION; which++) {
    ll_get_belonging(L, 1, (LlBelonging)which);
    ll_set_belonging(L, -2, (LlBelonging)which);
  }
  return 1;
}

static int board_clone(lua_State *L) { return push_copy(L, false); }
static int board_readonly(lua_State *L) { return push_copy(L, true); }

static int board_rules(lua_State *L) {
  ll_push_rules(L, ll_check_board(L)->board);
  return 1;
}

static int board_face(lua_State *L) {
  ll_check_board(L);
  ll_push_face(L, 1, (int32_t)ll_check_whole(L, 2, "kind", 1, LL_MAX_KIND));
  return 1;
}

static int board_faces(lua_State *L) {
  ll_check_board(L);
  lua_settop(L, 1);
  ll_get_belonging(L, 1, LL_FACES);
  lua_newtable(L);
  for (lua_pushnil(L); lua_istable(L, 2) && lua_next(L, 2);)
    lua_rawseti(L, 3, (int)lua_tointeger(L, -2));
  lua_settop(L, 3);
  return 1;
}

static int board_matches(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  int32_t kind = (int32_t)ll_check_whole(L, 2, "kind", LL_STONE, LL_MAX_KIND);
  int32_t other = (int32_t)ll_check_whole(L, 3, "other", LL_STONE, LL_MAX_KIND);
  lua_pushboolean(L, kind > 0 && ll_kinds_match(&board->rules, kind, other));
  return 1;
}

static int board_hash(lua_State *L) {
  uint64_t digest = ll_board_digest(ll_check_board(L)->board);
  char digits[16];
  for (size_t i = 0; i < sizeof digits; i++, digest <<= 4)
    digits[i] = "0123456789abcdef"[digest >> 60];
  lua_pushlstring(L, digits, sizeof digits);
  return 1;
}

const luaL_Reg ll_board_accessors[] = {
    {"size", board_size},   {"count", board_count},       {"get", board_get},
    {"set", board_set},     {"grid", board_grid},         {"tiles", board_tiles},
    {"clone", board_clone}, {"readonly", board_readonly}, {"rules", board_rules},
    {"face", board_face},   {"faces", board_faces},       {"matches", board_matches},
    {"hash", board_hash},   {"waiting", board_waiting},   {NULL, NULL}};
