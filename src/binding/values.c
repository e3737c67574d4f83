#include "binding/values.h"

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

LlCell *ll_check_cells(lua_State *L, LlArena *arena, int index, const char *name, int *count) {
  *count = ll_check_list(L, index, name, NULL);
  LlCell *cells = LL_NEW(arena, LlCell, *count);
  for (int i = 1; i <= *count; i++) {
    lua_rawgeti(L, index, i);
    if (!lua_istable(L, -1))
      ll_bad_value(L, -2, lua_pushfstring(L, "%s[%d]", name, i), "{ row =, col = }");
    int row = cell_field(L, name, i, "row");
    cells[i - 1] = ll_cell(row, cell_field(L, name, i, "col"));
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

static void read_quotas(lua_State *L, LlArena *arena, const char *name, LlGoal *goal) {
  struct {
    LlQuota *items;
    int capacity;
  } quotas = {NULL, 0};
  if (!lua_istable(L, -1))
    ll_bad_value(L, -2, name, "a table of counts by kind");
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    LlQuota quota = {(int32_t)ll_check_whole(L, -2, name, 1, LL_MAX_KIND), 0};
    quota.count = (int)ll_check_whole(L, -1, name, 0, INT32_MAX - 1);
    LL_RESERVE(arena, LlQuota, &quotas, goal->quota_count + 1);
    quotas.items[goal->quota_count++] = quota;
  }
  goal->quotas = quotas.items;
  lua_pop(L, 2);
}

LlGoal ll_check_goal(lua_State *L, LlArena *arena, int index) {
  static const char *const keys[] = {"clear", "fewest_moves", "most_moves", "quotas", NULL};
  LlOptions options = ll_check_options(L, index, "goal", keys);
  LlGoal goal = ll_clearing();
  goal.clear = ll_boolean_option(&options, "clear", options.index == 0);
  goal.fewest_moves = (int)ll_whole_option(&options, "fewest_moves", 0, INT32_MAX, 0);
  goal.most_moves = (int)ll_whole_option(&options, "most_moves", 0, LL_NO_MOVE_LIMIT, LL_NO_MOVE_LIMIT);
  const char *name = ll_push_option(&options, "quotas");
  if (name)
    read_quotas(L, arena, name, &goal);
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

void ll_set_piece_fields(lua_State *L, LlPiece piece) {
  ll_set_whole(L, "kind", piece.kind);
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

static void push_cell(lua_State *L, LlCell cell) {
  lua_createtable(L, 0, 2);
  ll_set_whole(L, "row", cell.row);
  ll_set_whole(L, "col", cell.col);
}

static void set_cell(lua_State *L, const char *key, LlCell cell) {
  push_cell(L, cell);
  lua_setfield(L, -2, key);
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
    push_cell(L, path.points[i]);
    lua_rawseti(L, -2, i + 1);
  }
}

int ll_refuse(lua_State *L, const char *reason) {
  lua_pushnil(L);
  lua_pushstring(L, reason);
  return 2;
}

void ll_push_event(lua_State *L, const char *type) {
  lua_createtable(L, 0, 4);
  ll_set_word(L, "type", type);
}

static void push_moved_event(lua_State *L, const LlChange *change, bool undone) {
  const char *cause = change->type == LL_SLID ? "slide" : change->type == LL_FELL ? "gravity" : "shuffle";
  lua_createtable(L, 0, 5);
  ll_set_word(L, "type", "moved");
  ll_set_whole(L, "id", change->piece.id);
  set_cell(L, "from", undone ? change->to : change->from);
  set_cell(L, "to", undone ? change->from : change->to);
  ll_set_word(L, "cause", undone ? "undo" : cause);
}

static const char *cover_event(int before, int after) {
  return after != LL_BARE ? ll_covers[after].state : ll_covers[before].lifted;
}

static void push_change_event(lua_State *L, const LlChange *change, bool undone) {
  if (change->type == LL_REMOVED) {
    ll_push_event(L, undone ? "restored" : "removed");
    ll_set_piece_fields(L, change->piece);
  } else if (change->type == LL_COVER_CHANGED) {
    ll_push_event(L, undone ? cover_event(change->cover, change->piece.cover)
                            : cover_event(change->piece.cover, change->cover));
  } else {
    push_moved_event(L, change, undone);
    return;
  }
  ll_set_whole(L, "id", change->piece.id);
  set_cell(L, "at", change->from);
}

void ll_append_events(lua_State *L, const LlJournal *journal, bool undone) {
  int listed = (int)ll_raw_length(L, -1);
  for (int i = 0; i < journal->count; i++) {
    LlChange change = journal->items[undone ? journal->count - 1 - i : i]; /* a finalizer may overwrite it */
    push_change_event(L, &change, undone);
    lua_rawseti(L, -2, ++listed);
  }
}
