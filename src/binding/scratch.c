/* Lua as the engine's host: its allocator, its errors, and its hooks as the way to interrupt. */
#include "binding/objects.h"
#include "engine/play.h"

static int do_nothing(lua_State *L) {
  (void)L;
  return 0;
}

/* The standalone interpreter answers Ctrl-C by setting a hook that raises an error, so give any hook a call
 * to fire on. The call is protected because other threads may be running; its error stays on the stack. */
static bool hook_objects(void *context) {
  lua_State *L = ((LlScratch *)context)->L;
  if (!lua_gethook(L))
    return false;
#if LUA_VERSION_NUM < 502
  return lua_cpcall(L, do_nothing, NULL) != 0;
#else
  lua_pushcfunction(L, do_nothing);
  return lua_pcall(L, 0, 0, 0) != LUA_OK;
#endif
}

static void raise_failure(void *context, LlFailure failure) {
  lua_State *L = ((LlScratch *)context)->L;
  ll_release_scratch(&((LlScratch *)context)->arena);
  if (failure == LL_INTERRUPTED)
    lua_error(L);
  if (failure == LL_TOO_MANY_MOVES)
    ll_raise(L, "the board has more than %d legal moves", (int)LL_MAX_MOVES);
  lua_pushliteral(L, "not enough memory");
  lua_error(L);
}

LlScratch *ll_push_scratch_object(lua_State *L, LlType type, size_t size) {
  LlScratch *scratch = (LlScratch *)ll_push_object(L, type, size, 0);
  LlHost host = {NULL, NULL, hook_objects, raise_failure, scratch};
  host.allocate = lua_getallocf(L, &host.allocator);
  ll_arena_init(&scratch->arena, &host);
  scratch->L = L;
  return scratch;
}

LlArena *ll_push_scratch(lua_State *L) {
  return &ll_push_scratch_object(L, LL_SCRATCH_TYPE, sizeof(LlScratch))->arena;
}

LlScratch *ll_check_idle(lua_State *L, LlType type) {
  LlScratch *scratch = (LlScratch *)ll_check_object(L, 1, "self", type);
  if (scratch->in_use)
    ll_raise(L, "this %s is already running", ll_type_names[type] + sizeof "a");
  scratch->L = L;
  return scratch;
}

void ll_release_scratch(LlArena *arena) {
  LlScratch *scratch = (LlScratch *)arena->host.context;
  ll_arena_rewind(arena, 0);
  scratch->in_use = false;
  scratch->released = true;
}

int ll_collect_scratch(lua_State *L) {
  ll_release_scratch(&((LlScratch *)ll_check_object(L, 1, "self", LL_SCRATCH_TYPE))->arena);
  return 0;
}
