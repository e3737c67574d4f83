/* Every difference between Lua 5.1, LuaJIT and 5.3 to 5.5 that the binding meets. */
#ifndef LL_COMPAT_H
#define LL_COMPAT_H

#include <stdbool.h>
#include <stdint.h>

#include <lauxlib.h>
#include <lua.h>

#if LUA_VERSION_NUM < 502
#define ll_raw_length lua_objlen
#define ll_get_user_table lua_getfenv
#define ll_set_user_table lua_setfenv
#else
#define ll_raw_length lua_rawlen
#define ll_get_user_table lua_getuservalue
#define ll_set_user_table lua_setuservalue
#endif

#if LUA_VERSION_NUM < 503
static inline void ll_push_whole(lua_State *L, int64_t value) { lua_pushnumber(L, (lua_Number)value); }

/* The value must be a number. lua_tointeger would cut 1.5 to 1 here. */
static inline bool ll_number_to_whole(lua_State *L, int index, int64_t *value) {
  lua_Number number = lua_tonumber(L, index);
  *value = number >= -9223372036854775808.0 && number < 9223372036854775808.0 ? (int64_t)number : 0;
  return (lua_Number)*value == number;
}

/* The cheapest way to read a whole number: the first must hold, and the second is huge if it was not one. */
static inline bool ll_is_quick_whole(lua_State *L, int index) { return lua_type(L, index) == LUA_TNUMBER; }
static inline uint64_t ll_quick_whole(lua_State *L, int index) {
  int64_t value;
  return ll_number_to_whole(L, index, &value) ? (uint64_t)value : UINT64_MAX;
}
#else
static inline void ll_push_whole(lua_State *L, int64_t value) { lua_pushinteger(L, (lua_Integer)value); }

static inline bool ll_number_to_whole(lua_State *L, int index, int64_t *value) {
  int whole;
  *value = lua_tointegerx(L, index, &whole);
  return whole;
}

static inline bool ll_is_quick_whole(lua_State *L, int index) { return lua_isinteger(L, index); }
static inline uint64_t ll_quick_whole(lua_State *L, int index) { return (uint64_t)lua_tointeger(L, index); }
#endif

/* Does the collector's work for so many new bytes. */
static inline void ll_step_collector(lua_State *L, size_t bytes) {
#if LUA_VERSION_NUM < 505
  lua_gc(L, LUA_GCSTEP, (int)(bytes >> 10));
#else
  lua_gc(L, LUA_GCSTEP, bytes);
#endif
}

static inline int ll_absolute_index(lua_State *L, int index) {
  return index < 0 ? lua_gettop(L) + 1 + index : index;
}

#if defined(_WIN32)
#define LL_EXPORT __declspec(dllexport)
#elif defined(__GNUC__)
#define LL_EXPORT __attribute__((visibility("default")))
#else
#define LL_EXPORT
#endif

#endif
