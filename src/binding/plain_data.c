/* The two walks over plain data that looking ahead takes at every move: a copy, and a digest.
 *
 * A digest is sixteen bytes by which a search knows a position again. Equal values give equal bytes, whatever
 * the order of a table's keys. They differ between machines, so they are never stored. */
#include "binding/objects.h"
#include "engine/digest.h"

#include <math.h>
#include <string.h>

enum { DEEPEST = 40 };

typedef struct {
  uint64_t halves[2];
} Digest;

static void absorb(Digest *digest, uint64_t word) {
  digest->halves[0] = ll_mix(digest->halves[0] + LL_RNG_STEP + word);
  digest->halves[1] = ll_mix((digest->halves[1] ^ word) * UINT64_C(0xd1342543de82ef95) + 1);
}

static void absorb_bytes(Digest *digest, const void *bytes, size_t count) {
  absorb(digest, count);
  for (size_t at = 0; at < count; at += sizeof(uint64_t)) {
    uint64_t word = 0;
    memcpy(&word, (const char *)bytes + at, count - at < sizeof word ? count - at : sizeof word);
    absorb(digest, word);
  }
}

/* Hooks can read ids, so those count, as does the next one. */
static void absorb_board(Digest *digest, const LlBoard *board) {
  absorb(digest, ll_rules_digest(0, &board->rules));
  absorb(digest, board->last_id);
  for (const LlPiece *piece = board->pieces; piece < board->pieces + board->places; piece++)
    absorb(digest,
           (uint64_t)(uint32_t)piece->kind << 32 | (uint64_t)piece->id << LL_COVER_BITS | piece->cover);
}

static void absorb_value(lua_State *L, Digest *digest, int index, int depth);

static void absorb_table(lua_State *L, Digest *digest, int index, int depth) {
  Digest sum = {{0, 0}};
  if (depth >= DEEPEST)
    ll_raise(L, "value: has tables nested over %d deep", (int)DEEPEST);
  luaL_checkstack(L, LUA_MINSTACK, NULL);
  for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
    Digest field = {{0, 0}};
    absorb_value(L, &field, lua_gettop(L) - 1, depth + 1);
    absorb_value(L, &field, lua_gettop(L), depth + 1);
    sum.halves[0] += field.halves[0];
    sum.halves[1] += field.halves[1];
  }
  absorb_bytes(digest, &sum, sizeof sum);
}

static void absorb_value(lua_State *L, Digest *digest, int index, int depth) {
  int type = lua_type(L, index);
  absorb(digest, (uint64_t)type + 16 * (uint64_t)lua_toboolean(L, index));
  if (type == LUA_TNUMBER) {
    double number = (double)lua_tonumber(L, index);
    absorb_bytes(digest, &number, sizeof number);
  } else if (type == LUA_TSTRING) {
    size_t length;
    const char *text = lua_tolstring(L, index, &length);
    absorb_bytes(digest, text, length);
  } else if (type == LUA_TTABLE) {
    absorb_table(L, digest, index, depth);
  } else if (ll_to_object(L, index, LL_BOARD_TYPE)) {
    absorb_board(digest, ((const LlBoardBox *)lua_touserdata(L, index))->board);
  } else if (ll_to_object(L, index, LL_RNG_TYPE)) {
    absorb(digest, ((const LlRngBox *)lua_touserdata(L, index))->rng.state);
  } else if (type != LUA_TNIL && type != LUA_TBOOLEAN) {
    ll_bad_value(L, index, "value", "plain data, a board or an rng");
  }
}

static int core_digest(lua_State *L) {
  Digest digest = {{0, 0}};
  for (int index = 1, top = lua_gettop(L); index <= top; index++)
    absorb_value(L, &digest, index, 0);
  lua_pushlstring(L, (const char *)&digest, sizeof digest);
  return 1;
}

static bool is_atom(int type) { return type == LUA_TSTRING || type == LUA_TBOOLEAN || type == LUA_TNUMBER; }

/* Makes the number on top an integer if every Lua holds it as one, and otherwise a float. */
static bool settle_number(lua_State *L) {
  int64_t whole;
  lua_Number number = lua_tonumber(L, -1);
  bool is_whole = ll_number_to_whole(L, -1, &whole) && whole >= -LL_MAX_SEED && whole <= LL_MAX_SEED;
  lua_pop(L, 1);
  if (is_whole)
    ll_push_whole(L, whole);
  else
    lua_pushnumber(L, number);
  return !isnan(number);
}

/* Replaces the table on top by its copy. If that fails, it leaves the stack in disorder. */
static bool copy_table(lua_State *L, int depth_left, int *room) {
  int source = lua_gettop(L);
  if (depth_left == 0 || !lua_checkstack(L, 8))
    return false;
  lua_newtable(L);
  for (lua_pushnil(L); lua_next(L, source);) {
    int type = lua_type(L, -1);
    bool copied = type == LUA_TTABLE    ? copy_table(L, depth_left - 1, room)
                  : type == LUA_TNUMBER ? settle_number(L)
                                        : is_atom(type);
    if (!copied || --*room < 0 || !is_atom(lua_type(L, source + 2)))
      return false;
    lua_pushvalue(L, -2);
    lua_insert(L, -2);
    lua_rawset(L, source + 1);
  }
  lua_replace(L, source);
  return true;
}

/* core.copy_data(table, deepest, most_values): nil for what is not a table of plain data within those limits.
 */
static int core_copy_data(lua_State *L) {
  int deepest = (int)ll_check_whole(L, 2, "deepest", 0, DEEPEST),
      room = (int)ll_check_whole(L, 3, "most_values", 0, INT32_MAX);
  lua_settop(L, 1);
  return lua_istable(L, 1) && copy_table(L, deepest, &room);
}

const luaL_Reg ll_data_functions[] = {{"digest", core_digest}, {"copy_data", core_copy_data}, {NULL, NULL}};
