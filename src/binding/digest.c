/* core.digest: sixteen bytes for boards, generators and plain data, by which a search knows a position again.
 *
 * Equal values give equal bytes, whatever the order of a table's keys. The bytes differ between machines, so
 * they are never stored. */
#include "binding/objects.h"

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
  for (const LlPiece *piece = board->pieces; piece < board->pieces + ll_area(board); piece++)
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

const luaL_Reg ll_digest_functions[] = {{"digest", core_digest}, {NULL, NULL}};
