/* Powers, belts and waiting tiles, between their Lua tables and the engine's structs. */
#include "binding/values.h"

#include <stdlib.h>

enum { LONGEST_SECONDS = 86400 };

/* From LL_ROW on. A power that took every tile would be no game, so the last is only for stones. */
static const char *const stone_reaches[] = {"row", "column", "cross", "around", "all", NULL};
static const char *const tile_reaches[] = {"row", "column", "cross", "around", NULL};

static LlReach reach_option(const LlOptions *options, const char *key, const char *const *words) {
  const char *name = ll_push_option(options, key);
  return (LlReach)(name ? LL_ROW + ll_check_word(options->L, -1, name, words) : (int)LL_NOWHERE);
}

/* From the key and the value on top. */
static LlPower read_power(lua_State *L, const char *list_name) {
  static const char *const keys[] = {"takes", "breaks", "opens", "seconds", NULL};
  int top = lua_gettop(L);
  LlPower power = {0, LL_NOWHERE, LL_NOWHERE, 0, 0};
  power.kind =
      (int32_t)ll_check_whole(L, top - 1, lua_pushfstring(L, "a key of %s", list_name), 1, LL_MAX_KIND);
  const char *name = lua_pushfstring(L, "%s[%d]", list_name, (int)power.kind);
  if (!lua_istable(L, top))
    ll_bad_value(L, top, name, "a power such as { takes = \"row\" }");
  LlOptions options = ll_check_options(L, top, name, keys);
  power.takes = reach_option(&options, "takes", tile_reaches);
  power.breaks = reach_option(&options, "breaks", stone_reaches);
  power.opens = (int)ll_whole_option(&options, "opens", 1, LL_MOST_MARKS, 0);
  power.seconds = (int)ll_whole_option(&options, "seconds", 1, LONGEST_SECONDS, 0);
  if (!power.takes && !power.breaks && !power.opens && !power.seconds)
    ll_raise(L, "%s: needs takes, breaks, opens or seconds", name);
  lua_settop(L, top);
  return power;
}

int ll_read_powers(lua_State *L, LlArena *arena, const char *name, LlRules *rules) {
  int count = 0;
  if (!lua_istable(L, -1))
    ll_bad_value(L, -1, name, "a table of powers by face or kind");
  for (lua_pushnil(L); lua_next(L, -2); lua_pop(L, 1)) {
    if (count == LL_MAX_POWERS)
      ll_raise(L, "%s: may name %d kinds", name, (int)LL_MAX_POWERS);
    rules->powers = (LlPower *)ll_resize(arena, rules->powers, (size_t)count + 1, sizeof(LlPower));
    rules->powers[count++] = read_power(L, name);
  }
  rules->power_count = count;
  ll_sort_powers(rules);
  return count;
}

void ll_push_powers(lua_State *L, const LlRules *rules) {
  lua_createtable(L, 0, rules->power_count);
  for (const LlPower *power = rules->powers; power < rules->powers + rules->power_count; power++) {
    lua_createtable(L, 0, 1);
    if (power->takes)
      ll_set_word(L, "takes", tile_reaches[power->takes - LL_ROW]);
    if (power->breaks)
      ll_set_word(L, "breaks", stone_reaches[power->breaks - LL_ROW]);
    if (power->opens)
      ll_set_whole(L, "opens", power->opens);
    if (power->seconds)
      ll_set_whole(L, "seconds", power->seconds);
    lua_rawseti(L, -2, power->kind);
  }
}

static LlCell check_cell_within(lua_State *L, const char *name, int item, int rows, int cols) {
  LlCell cell = ll_check_cell_item(L, name, item);
  if (cell.row < 1 || cell.row > rows || cell.col < 1 || cell.col > cols)
    ll_raise(L, "%s[%d]: is off the board", name, item);
  return cell;
}

/* The belt on top, whose cells go at `count`. */
static int read_belt(lua_State *L, LlArena *arena, const char *name, int rows, int cols, LlRules *rules,
                     int count) {
  if (!lua_istable(L, -1))
    ll_bad_value(L, -1, name, "a list of cells");
  int length = ll_check_list(L, -1, name, NULL);
  if (length < 2)
    ll_raise(L, "%s: a belt has at least two cells", name);
  if (length > LL_MAX_BELT_CELLS - count)
    ll_raise(L, "%s: belts may have %d cells in all", name, (int)LL_MAX_BELT_CELLS);
  size_t room = (size_t)2 << ll_highest_bit((uint64_t)count + (uint64_t)length);
  rules->belt_cells = (LlBeltCell *)ll_resize(arena, rules->belt_cells, room, sizeof(LlBeltCell));
  for (int i = 1; i <= length; i++, lua_pop(L, 1)) {
    lua_rawgeti(L, -1, i);
    LlBeltCell at = {check_cell_within(L, name, i, rows, cols), i == length};
    if (i > 1 && ll_cells_apart(at.cell, rules->belt_cells[count - 1].cell) != 1)
      ll_raise(L, "%s[%d]: is not beside the cell before it", name, i);
    rules->belt_cells[count++] = at;
  }
  return count;
}

/* In reading order. It serves any struct that begins with a cell. */
static int compare_cells(const void *left, const void *right) {
  const LlCell *a = (const LlCell *)left, *b = (const LlCell *)right;
  return a->row != b->row ? a->row - b->row : a->col - b->col;
}

/* Sorts the items, and refuses two on one cell. */
static void sort_distinct_cells(lua_State *L, const char *name, void *items, int count, size_t size) {
  if (count > 1)
    qsort(items, (size_t)count, size, compare_cells);
  for (int i = 1; i < count; i++) {
    const LlCell *cell = (const LlCell *)((const char *)items + (size_t)i * size);
    if (compare_cells((const char *)cell - size, cell) == 0)
      ll_raise(L, "%s: row %d, column %d is named twice", name, (int)cell->row, (int)cell->col);
  }
}

int ll_read_belts(lua_State *L, LlArena *arena, const char *name, int rows, int cols, LlRules *rules) {
  int count = 0;
  if (!lua_istable(L, -1))
    ll_bad_value(L, -1, name, "a picture of arrows, or lists of cells");
  for (int i = 1, belts = ll_check_list(L, -1, name, NULL); i <= belts; i++, lua_pop(L, 2)) {
    const char *belt_name = lua_pushfstring(L, "%s[%d]", name, i);
    lua_rawgeti(L, -2, i);
    count = read_belt(L, arena, belt_name, rows, cols, rules, count);
  }
  void *copy = ll_duplicate(arena, rules->belt_cells, (size_t)count * sizeof(LlBeltCell));
  sort_distinct_cells(L, name, copy, count, sizeof(LlBeltCell));
  return count;
}

void ll_push_belts(lua_State *L, const LlRules *rules) {
  lua_newtable(L);
  for (int i = 0, belts = 0, length = 0; i < rules->belt_cell_count; i++) {
    if (length == 0)
      lua_newtable(L);
    ll_push_cell(L, rules->belt_cells[i].cell);
    lua_rawseti(L, -2, ++length);
    if (rules->belt_cells[i].is_last) {
      lua_rawseti(L, -2, ++belts);
      length = 0;
    }
  }
}

static const char *const reserve_forms[] = {"pile", "queue", NULL};
#define WAITING "grid.waiting"

/* Pushes the `kinds` of the item on top, after its name, and gives their number. */
static int push_waiting_kinds(lua_State *L, int item) {
  const char *name = lua_pushfstring(L, WAITING "[%d].kinds", item);
  ll_push_raw_field(L, -2, "kinds");
  if (!lua_istable(L, -1))
    ll_bad_value(L, -1, name, "a list of kinds");
  int size = ll_check_list(L, -1, name, NULL);
  if (size < 1 || size > LL_MAX_WAITING_AT_CELL)
    ll_raise(L, "%s: 1 to %d tiles may wait behind a cell, not %d", name, (int)LL_MAX_WAITING_AT_CELL, size);
  return size;
}

static LlReserve read_reserve(lua_State *L, int item, int rows, int cols) {
  static const char *const keys[] = {"row", "col", "form", "kinds", NULL};
  int top = lua_gettop(L);
  LlReserve reserve = {check_cell_within(L, WAITING, item, rows, cols), false, push_waiting_kinds(L, item), 0,
                       0};
  LlOptions options = ll_check_options(L, top, lua_pushfstring(L, WAITING "[%d]", item), keys);
  reserve.is_queue = ll_word_option(&options, "form", reserve_forms);
  lua_settop(L, top);
  return reserve;
}

LlReserves ll_check_reserves(lua_State *L, LlArena *arena, int index, int rows, int cols) {
  LlReserves reserves = {NULL, 0};
  ll_push_raw_field(L, index, "waiting");
  if (!lua_isnil(L, -1) && !lua_istable(L, -1))
    ll_bad_value(L, -1, WAITING, "a list of { row =, col =, form =, kinds = }");
  int count = lua_isnil(L, -1) ? 0 : ll_check_list(L, -1, WAITING, NULL);
  reserves.items = LL_NEW(arena, LlReserve, ll_min(count, LL_MAX_WAITING + 1));
  for (int tiles = 0; reserves.count < count; reserves.count++, lua_pop(L, 1)) {
    lua_rawgeti(L, -1, reserves.count + 1);
    reserves.items[reserves.count] = read_reserve(L, reserves.count + 1, rows, cols);
    if ((tiles += reserves.items[reserves.count].size) > LL_MAX_WAITING)
      ll_raise(L, WAITING ": at most %d tiles may wait", (int)LL_MAX_WAITING);
  }
  lua_pop(L, 1);
  sort_distinct_cells(L, WAITING, reserves.items, count, sizeof(LlReserve));
  return reserves;
}

/* A finalizer may have changed the list since its shapes were read, so nothing is taken on trust. */
void ll_read_waiting(lua_State *L, int index, LlBoard *board) {
  ll_push_raw_field(L, index, "waiting");
  for (int item = 1; item <= board->reserves.count && lua_istable(L, -1); item++, lua_pop(L, 3)) {
    lua_rawgeti(L, -1, item);
    const LlReserve *reserve =
        ll_reserve_at(board, check_cell_within(L, WAITING, item, ll_rows(board), ll_cols(board)));
    int size = push_waiting_kinds(L, item);
    for (int i = 0; reserve && i < ll_min(size, reserve->size); i++, lua_pop(L, 1)) {
      lua_rawgeti(L, -1, i + 1);
      int32_t kind = (int32_t)ll_check_whole(L, -1, lua_tostring(L, -3), 1, LL_MAX_KIND);
      ll_put_waiting(board, ll_cell_of(board, reserve->first + i), ll_make_piece(kind, 0, LL_BARE));
    }
  }
  lua_pop(L, 1);
}

void ll_push_waiting(lua_State *L, const LlBoard *board) {
  lua_newtable(L);
  for (int i = 0, count = 0; i < board->reserves.count; i++) {
    const LlReserve *reserve = &board->reserves.items[i];
    if (reserve->left == 0)
      continue;
    ll_push_cell(L, reserve->cell);
    ll_set_word(L, "form", reserve_forms[reserve->is_queue]);
    lua_createtable(L, reserve->left, 0);
    for (int place = reserve->first, depth = 0; place < reserve->first + reserve->size; place++)
      if (ll_is_tile(board->pieces[place])) {
        ll_push_whole(L, board->pieces[place].kind);
        lua_rawseti(L, -2, ++depth);
      }
    lua_setfield(L, -2, "kinds");
    lua_rawseti(L, -2, ++count);
  }
}
