/* Registers `lianlian.tools.native`, and gives benchmarks the two measurements that Lua lacks. */
#include "engine/base/clock.h"
#include "tools/tools.h"

#ifndef _WIN32
#include <sys/resource.h>
#endif

#ifdef __APPLE__
enum { RESIDENT_UNIT = 1 };
#else
enum { RESIDENT_UNIT = 1024 };
#endif

static int wall_clock(lua_State *L) {
  lua_pushnumber(L, ll_clock_seconds());
  return 1;
}

static int peak_memory(lua_State *L) {
  lua_pushnil(L);
#ifndef _WIN32
  struct rusage usage;
  if (getrusage(RUSAGE_SELF, &usage) == 0)
    lua_pushnumber(L, (double)usage.ru_maxrss * RESIDENT_UNIT);
#endif
  return 1;
}

LL_EXPORT int luaopen_lianlian_tools_native(lua_State *L);

int luaopen_lianlian_tools_native(lua_State *L) {
  lua_newtable(L);
  tools_set(L, "clock", wall_clock);
  tools_set(L, "peak_memory", peak_memory);
  tools_add_judge(L);
  tools_add_baseline(L);
  tools_add_interrupt(L);
  return 1;
}
