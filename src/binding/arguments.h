/* Reading Lua values, and the one routine that words what is wrong with them.
 *
 * Tables are read raw, so that no Lua code runs halfway through a call. A `name` says where a value came
 * from, as in "rules.turns". */
#ifndef LL_ARGUMENTS_H
#define LL_ARGUMENTS_H

#include "binding/compat.h"
#include "engine/base/bits.h"

#define LL_MAX_SEED ((INT64_C(1) << 53) - 1)

/* Raises "name: expected ..., got ...". */
LL_NORETURN void ll_bad_value(lua_State *L, int index, const char *name, const char *expected);

/* Raises a message made as by lua_pushfstring. */
LL_NORETURN void ll_raise(lua_State *L, const char *format, ...);

static inline bool ll_to_whole(lua_State *L, int index, int64_t *value) {
  return lua_type(L, index) == LUA_TNUMBER && ll_number_to_whole(L, index, value);
}

int64_t ll_check_whole(lua_State *L, int index, const char *name, int64_t low, int64_t high);
bool ll_check_boolean(lua_State *L, int index, const char *name);

/* The value's place in a list of words that ends with NULL. */
int ll_check_word(lua_State *L, int index, const char *name, const char *const *words);

/* The length of a table that has the keys 1 to n and no other, but for `other_keys`, which may be NULL. */
int ll_check_list(lua_State *L, int index, const char *name, const char *const *other_keys);

/* A table of named values, or nil for none. Its readers give the default where a key is absent. */
typedef struct {
  lua_State *L;
  int index; /* 0 if there is no table */
  const char *name;
} LlOptions;

LlOptions ll_check_options(lua_State *L, int index, const char *name, const char *const *keys);

/* If the key is set, pushes its full name and its value, and returns the name; else NULL. */
const char *ll_push_option(const LlOptions *options, const char *key);

int64_t ll_whole_option(const LlOptions *options, const char *key, int64_t low, int64_t high,
                        int64_t fallback);
bool ll_boolean_option(const LlOptions *options, const char *key, bool fallback);

/* The first word is the default. */
int ll_word_option(const LlOptions *options, const char *key, const char *const *words);

void ll_push_raw_field(lua_State *L, int index, const char *key);

#endif
