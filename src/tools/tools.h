/* `lianlian.tools.native`: the C that only commands need. Each file of the binding adds its functions to the
 * table on top. */
#ifndef LL_TOOLS_H
#define LL_TOOLS_H

#include "binding/compat.h"

#include <lualib.h>
#include <stdio.h>

void tools_add_judge(lua_State *L);
void tools_add_baseline(lua_State *L);
void tools_add_interrupt(lua_State *L);

static inline void tools_set(lua_State *L, const char *name, lua_CFunction function) {
  lua_pushcfunction(L, function);
  lua_setfield(L, -2, name);
}

/* A handle of the io library starts with its FILE on every Lua. It must be open. */
static inline FILE *tools_check_file(lua_State *L, int index) {
  FILE *file = *(FILE **)luaL_checkudata(L, index, LUA_FILEHANDLE);
  luaL_argcheck(L, file != NULL, index, "the file is closed");
  return file;
}

#endif
