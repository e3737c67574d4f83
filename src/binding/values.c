#include "binding/values.h"

#include <stdlib.h>

static const char *const slide_words[] = {"row", "col", NULL};

const char *const ll_bot_names[] = {"random", "near", NULL};

/* Any coordinate that no board has becomes 0, which is off every board. */
static int clamp_coordinate(int64_t value) { return value >= 1 && value <= LL_MAX_SIDE ? (int)value : 0; }

static int check_coordinate(lua_State *L, int index, const char *name) {
  int64_t value;
  if (!ll_to_whole(L, index, &value))
    ll_bad_value(L, index, name, "a whole number");
  return clamp_coordinate(value);
}

LlCell ll_check_cell(lua_State *L, int index) {
  int row = check_coordinate(L, index, "row");
  return ll_cell(row, check_coordinate(L, index + 1, "col"));
}

static int cell_field(lua_State *L, const char *name, int item, const char *key) {
  int64_t value;
  ll_push_raw_field(L, -1, key);
  if (!ll_to_whole(L, -1, &value))
    ll_bad_value(L, -2, lua_pushfstring(L, "%s[%d].%s", name, item, key), "a whole number");
  lua_pop(L, 1);
  return clamp_coordinate(value);
}

LlCell ll_check_cell_item(lua_State *L, const char *name, int item) {
  if (!lua_istable(L, -1))
    ll_bad_value(L, -2, lua_pushfstring(L, "%s[%d]", name, item), "{ row =, col = }");
  int row = cell_field(L, name, item, "row");
  return ll_cell(row, cell_field(L, name, item, "col"));
}

LlCell *ll_check_cells(lua_State *L, LlArena *arena, int index, const char *name, int *count) {
  *count = ll_check_list(L, index, name, NULL);
  LlCell *cells = LL_NEW(arena, LlCell, *count);
  for (int i = 1; i <= *count; i++) {
    lua_rawgeti(L, index, i);
    cells[i - 1] = ll_check_cell_item(L, name, i);
    lua_pop(L, 1);
  }
  return cells;
}

LlMove ll_check_move(lua_State *L, int index) {
  static const char *const names[2][4] = {{"r1", "c1", "r2", "c2"},
                                          {"move[1]", "move[2]", "move[3]", "move[4]"}};
  int top = lua_gettop(L), at[4];
  bool is_table = lua_istable(L, index);
  if (!is_table && lua_type(L, index) != LUA_TNUMBER)
    ll_bad_value(L, index, "move", "{ r1, c1, r2, c2 } or four numbers");
  for (int i = 0; i < 4; i++) {
    if (is_table)
      lua_rawgeti(L, index, i + 1);
    at[i] = check_coordinate(L, is_table ? -1 : index + i, names[is_table][i]);
  }
  LlMove move = ll_make_move(ll_cell(at[0], at[1]), ll_cell(at[2], at[3]), LL_LINK);
  if (is_table)
    ll_push_raw_field(L, index, "slide");
  if (is_table && !lua_isnil(L, -1))
    move.type = ll_check_word(L, -1, "move.slide", slide_words) == LL_ROWS ? LL_ROW_SLIDE : LL_COL_SLIDE;
  lua_settop(L, top);
  return move;
}

/* With a board they are fuses, whose values are moves. */
static void read_quotas(const LlOptions *options, const char *key, LlArena *arena, const LlBoard *board,
                        LlGoal *goal) {
  lua_State *L = options->L;
  const char *name = ll_push_option(options, key);
  if (!name)
    return;
  if (!lua_istable(L, -1))
    ll_bad_value(L, -2, name, "a table of counts by kind");
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    LlQuota quota = {(int32_t)ll_check_whole(L, -2, name, 1, LL_MAX_KIND), 0, board != NULL, 0};
    *(board ? &quota.moves : &quota.count) = (int)ll_check_whole(L, -1, name, 0, INT32_MAX - 1);
    if (board)
      quota.count = ll_count_kind(board, quota.kind);
    size_t room = (size_t)2 << ll_highest_bit((uint64_t)goal->quota_count + 1);
    goal->quotas = (LlQuota *)ll_resize(arena, goal->quotas, room, sizeof(LlQuota));
    goal->quotas[goal->quota_count++] = quota;
  }
  lua_pop(L, 2);
}

static int compare_quotas(const void *left, const void *right) {
  const LlQuota *a = (const LlQuota *)left, *b = (const LlQuota *)right;
  return a->kind != b->kind ? (a->kind > b->kind) - (a->kind < b->kind) : a->is_fuse - b->is_fuse;
}

/* Sorted, since the dealer draws from the tiles that they want, and each Lua has its own order of keys. */
void ll_read_fuses(const LlOptions *options, LlArena *arena, const LlBoard *board, LlGoal *goal) {
  read_quotas(options, "fuses", arena, board, goal);
  if (goal->quota_count > 1)
    qsort(goal->quotas, (size_t)goal->quota_count, sizeof(LlQuota), compare_quotas);
}

LlGoal ll_check_goal(lua_State *L, LlArena *arena, int index, const LlBoard *board) {
  static const char *const keys[] = {"clear", "fewest_moves", "most_moves", "quotas", "fuses", NULL};
  LlOptions options = ll_check_options(L, index, "goal", keys);
  LlGoal goal = ll_clearing();
  goal.clear = ll_boolean_option(&options, "clear", options.index == 0);
  goal.fewest_moves = (int)ll_whole_option(&options, "fewest_moves", 0, INT32_MAX, 0);
  goal.most_moves = (int)ll_whole_option(&options, "most_moves", 0, LL_NO_MOVE_LIMIT, LL_NO_MOVE_LIMIT);
  read_quotas(&options, "quotas", arena, NULL, &goal);
  ll_read_fuses(&options, arena, board, &goal);
  return goal;
}

void ll_set_whole(lua_State *L, const char *key, int64_t value) {
  ll_push_whole(L, value);
  lua_setfield(L, -2, key);
}

void ll_set_word(lua_State *L, const char *key, const char *word) {
  lua_pushstring(L, word);
  lua_setfield(L, -2, key);
}

void ll_set_marks(lua_State *L, int cover) {
  if (ll_covers[cover].marks > 1)
    ll_set_whole(L, "marks", ll_covers[cover].marks);
}

void ll_set_piece_fields(lua_State *L, LlPiece piece) {
  ll_set_whole(L, "kind", piece.kind);
  ll_set_marks(L, piece.cover);
  if (piece.cover) {
    lua_pushboolean(L, true);
    lua_setfield(L, -2, ll_covers[piece.cover].state);
  }
}

void ll_push_face(lua_State *L, int index, int32_t kind) {
  ll_get_belonging(L, index, LL_FACES);
  if (lua_istable(L, -1)) {
    lua_rawgeti(L, -1, kind);
    lua_remove(L, -2);
  }
  if (lua_isnil(L, -1)) {
    lua_pop(L, 1);
    lua_pushfstring(L, "%d", (int)kind);
  }
}

void ll_push_cell(lua_State *L, LlCell cell) {
  lua_createtable(L, 0, 2);
  ll_set_whole(L, "row", cell.row);
  ll_set_whole(L, "col", cell.col);
}

void ll_push_spans(lua_State *L, const LlSpan lines[2]) {
  lua_createtable(L, 0, 3);
  for (int axis = 0; axis < 2; axis++) {
    lua_createtable(L, 2, 0);
    for (int end = 1; end <= 2; end++) {
      ll_push_whole(L, end == 1 ? lines[axis].low : lines[axis].high);
      lua_rawseti(L, -2, end);
    }
    lua_setfield(L, -2, axis == LL_ROWS ? "rows" : "cols");
  }
}

void ll_set_slide(lua_State *L, LlMove move) {
  if (move.type != LL_LINK)
    ll_set_word(L, "slide", slide_words[move.type - LL_ROW_SLIDE]);
}

void ll_push_lua_move(lua_State *L, LlMove move) {
  const int at[] = {move.first.row, move.first.col, move.second.row, move.second.col};
  lua_createtable(L, 4, 0);
  for (int i = 0; i < 4; i++) {
    ll_push_whole(L, at[i]);
    lua_rawseti(L, -2, i + 1);
  }
  ll_set_slide(L, move);
}

void ll_push_lua_moves(lua_State *L, const LlMoves *moves) {
  lua_createtable(L, moves->count, 0);
  for (int i = 0; i < moves->count; i++) {
    ll_push_lua_move(L, moves->items[i]);
    lua_rawseti(L, -2, i + 1);
  }
}

void ll_push_path(lua_State *L, LlPath path) {
  lua_createtable(L, path.count, 0);
  for (int i = 0; i < path.count; i++) {
    ll_push_cell(L, path.points[i]);
    lua_rawseti(L, -2, i + 1);
  }
}

int ll_refuse(lua_State *L, const char *reason) {
  lua_pushnil(L);
  lua_pushstring(L, reason);
  return 2;
}
