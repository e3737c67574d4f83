/* core.board: from a grid, or from another board. */
#include "binding/values.h"

enum { SOURCE = 1, RULES, FACES };

static int check_side(lua_State *L, int index, const char *name, const char *const *other_keys,
                      const char *what) {
  int count = ll_check_list(L, index, name, other_keys);
  if (count < 1 || count > LL_MAX_SIDE)
    ll_raise(L, "%s: expected 1 to %d %s, got %d", name, (int)LL_MAX_SIDE, what, count);
  return count;
}

/* Pushes a row of the layer on top, which must be as long as the board is wide. */
static void push_layer_row(lua_State *L, const char *name, int row, int cols) {
  lua_rawgeti(L, -1, row);
  if (!lua_istable(L, -1))
    ll_bad_value(L, -2, lua_pushfstring(L, "%s[%d]", name, row), "a row of numbers");
  if (ll_raw_length(L, -1) != (size_t)cols)
    ll_raise(L, "%s[%d]: has %d cells, but the first row of the grid has %d", name, row,
             (int)ll_raw_length(L, -1), cols);
}

static int32_t layer_value(lua_State *L, const char *name, LlCell cell, int low, int high) {
  int64_t value = 0;
  lua_rawgeti(L, -1, cell.col);
  if (!ll_to_whole(L, -1, &value) || value < low || value > high)
    ll_check_whole(L, -2, lua_pushfstring(L, "%s[%d][%d]", name, cell.row, cell.col), low, high);
  lua_pop(L, 1);
  return (int32_t)value;
}

static void read_cells(lua_State *L, LlBoard *board) {
  lua_pushvalue(L, SOURCE);
  for (int row = 1; row <= ll_rows(board); row++) {
    push_layer_row(L, "grid", row, ll_cols(board));
    for (int col = 1; col <= ll_cols(board); col++) {
      LlCell cell = ll_cell(row, col);
      ll_put(board, cell, ll_make_piece(layer_value(L, "grid", cell, LL_STONE, LL_MAX_KIND), 0, LL_BARE));
    }
    lua_pop(L, 1);
  }
  lua_pop(L, 1);
  ll_read_waiting(L, SOURCE, board);
  ll_board_renumber(board);
}

static void read_cover(lua_State *L, LlBoard *board, int cover) {
  const char *name = lua_pushfstring(L, "grid.%s", ll_covers[cover].name);
  ll_push_raw_field(L, SOURCE, ll_covers[cover].name);
  int rows = lua_isnil(L, -1) ? 0 : check_side(L, -1, name, NULL, "rows");
  if (rows != 0 && rows != ll_rows(board))
    ll_raise(L, "%s: has %d rows, but the grid has %d", name, rows, ll_rows(board));
  for (int row = 1; row <= rows; row++) {
    push_layer_row(L, name, row, ll_cols(board));
    for (int col = 1; col <= ll_cols(board); col++) {
      LlPiece *piece = ll_piece(board, ll_cell(row, col));
      int marks = layer_value(L, name, ll_cell(row, col), 0, ll_most_marks(cover));
      if (marks > 0 && !ll_can_pick(*piece))
        ll_raise(L, "%s[%d][%d]: only a tile%s can be %s", name, row, col,
                 piece->cover ? " with no other cover" : "", ll_covers[cover].state);
      if (marks > 0)
        *piece = ll_make_piece(piece->kind, piece->id, cover + marks - 1);
    }
    lua_pop(L, 1);
  }
  lua_pop(L, 2);
}

/* Pushes a checked copy, which boards may then share. */
static void push_faces_copy(lua_State *L) {
  if (!lua_istable(L, FACES))
    ll_bad_value(L, FACES, "faces", "a table of names by kind");
  lua_newtable(L);
  for (lua_pushnil(L); lua_next(L, FACES);) {
    int kind = (int)ll_check_whole(L, -2, "a key of faces", 1, LL_MAX_KIND);
    if (lua_type(L, -1) != LUA_TSTRING)
      ll_bad_value(L, -2, lua_pushfstring(L, "faces[%d]", kind), "a string");
    lua_rawseti(L, -3, kind);
  }
}

/* The reserves are those of the grid if they are NULL. */
static LlBoard *push_blank_board(lua_State *L, int rows, int cols, const LlReserves *given) {
  LlArena *arena = ll_push_scratch(L);
  LlRules rules = ll_check_rules(L, arena, RULES, rows, cols);
  LlReserves reserves = given ? *given : ll_check_reserves(L, arena, SOURCE, rows, cols);
  LlBoard *board = ll_push_board(L, rows, cols, &rules, &reserves)->board;
  ll_release_scratch(arena);
  return board;
}

static void push_board_from_grid(lua_State *L) {
  if (!lua_istable(L, SOURCE))
    ll_bad_value(L, SOURCE, "grid", "a list of rows");
  const char *layers[LL_COVERS + 1] = {"waiting"};
  for (int cover = LL_BARE + 1, count = 1; cover < LL_COVERS; cover += ll_most_marks(cover))
    layers[count++] = ll_covers[cover].name;
  int rows = check_side(L, SOURCE, "grid", layers, "rows");
  lua_rawgeti(L, SOURCE, 1);
  LlBoard *board = push_blank_board(L, rows, check_side(L, -1, "grid[1]", NULL, "cells"), NULL);
  read_cells(L, board);
  for (int cover = LL_BARE + 1; cover < LL_COVERS; cover += ll_most_marks(cover))
    read_cover(L, board, cover);
}

static int core_board(lua_State *L) {
  lua_settop(L, FACES);
  const LlBoardBox *source = (const LlBoardBox *)ll_to_object(L, SOURCE, LL_BOARD_TYPE);
  if (source)
    ll_board_copy(
        push_blank_board(L, ll_rows(source->board), ll_cols(source->board), &source->board->reserves),
        source->board);
  else
    push_board_from_grid(L);
  if (!lua_isnil(L, FACES))
    push_faces_copy(L);
  else if (source)
    ll_get_belonging(L, SOURCE, LL_FACES);
  else
    return 1;
  ll_set_belonging(L, -2, LL_FACES);
  return 1;
}

static int core_is_board(lua_State *L) {
  lua_pushboolean(L, ll_to_object(L, 1, LL_BOARD_TYPE) != NULL);
  return 1;
}

const luaL_Reg ll_board_functions[] = {{"board", core_board}, {"is_board", core_is_board}, {NULL, NULL}};
