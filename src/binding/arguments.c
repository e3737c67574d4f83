#include "binding/arguments.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUOTE = 40 };

void ll_raise(lua_State *L, const char *format, ...) {
  va_list values;
  luaL_where(L, 1);
  va_start(values, format);
  lua_pushvfstring(L, format, values);
  va_end(values);
  lua_concat(L, 2);
  lua_error(L);
  abort(); /* lua_error does not return, but does not say so. */
}

static const char *describe_value(lua_State *L, int index) {
  switch (lua_type(L, index)) {
  case LUA_TNUMBER:
    lua_pushvalue(L, index);
    return lua_tostring(L, -1);
  case LUA_TBOOLEAN:
    return lua_toboolean(L, index) ? "true" : "false";
  case LUA_TSTRING:
    if (ll_raw_length(L, index) <= LONGEST_QUOTE)
      return lua_pushfstring(L, "\"%s\"", lua_tostring(L, index));
    return "a long string";
  case LUA_TNONE:
  case LUA_TNIL:
    return "nil";
  default:
    return lua_pushfstring(L, "a %s", luaL_typename(L, index));
  }
}

void ll_bad_value(lua_State *L, int index, const char *name, const char *expected) {
  ll_raise(L, "%s: expected %s, got %s", name, expected, describe_value(L, index));
}

int64_t ll_check_whole(lua_State *L, int index, const char *name, int64_t low, int64_t high) {
  int64_t value;
  if (ll_to_whole(L, index, &value) && value >= low && value <= high)
    return value;
  char expected[80];
  (void)snprintf(expected, sizeof expected, "a whole number from %.0f to %.0f", (double)low, (double)high);
  ll_bad_value(L, index, name, expected);
}

bool ll_check_boolean(lua_State *L, int index, const char *name) {
  if (!lua_isboolean(L, index))
    ll_bad_value(L, index, name, "true or false");
  return lua_toboolean(L, index);
}

static int find_word(lua_State *L, int index, const char *const *words) {
  size_t length = 0;
  const char *text = lua_type(L, index) == LUA_TSTRING ? lua_tolstring(L, index, &length) : NULL;
  for (int i = 0; text && words[i]; i++)
    if (strlen(words[i]) == length && memcmp(words[i], text, length) == 0)
      return i;
  return -1;
}

static const char *list_words(lua_State *L, const char *const *words) {
  lua_pushfstring(L, "\"%s\"", words[0]);
  for (int i = 1; words[i]; i++) {
    lua_pushfstring(L, "%s\"%s\"", words[i + 1] ? ", " : " or ", words[i]);
    lua_concat(L, 2);
  }
  return lua_tostring(L, -1);
}

int ll_check_word(lua_State *L, int index, const char *name, const char *const *words) {
  int found = find_word(L, index, words);
  if (found < 0) {
    const char *got = describe_value(L, index);
    ll_raise(L, "%s: expected %s, got %s", name, list_words(L, words), got);
  }
  return found;
}

int ll_check_list(lua_State *L, int index, const char *name, const char *const *other_keys) {
  if (!lua_istable(L, index))
    ll_bad_value(L, index, name, "a list");
  index = ll_absolute_index(L, index);
  int64_t count = 0, last = 0;
  for (lua_pushnil(L); lua_next(L, index); lua_pop(L, 1)) {
    int64_t key;
    if (ll_to_whole(L, -2, &key) && key >= 1 && key < INT_MAX) {
      count++;
      last = key > last ? key : last;
    } else if (!other_keys || find_word(L, -2, other_keys) < 0) {
      ll_raise(L, "%s: expected a list, got a table with the key %s", name, describe_value(L, -2));
    }
  }
  if (count != last)
    ll_raise(L, "%s: expected a list, got a table with a gap before item %d", name, (int)last);
  return (int)count;
}

LlOptions ll_check_options(lua_State *L, int index, const char *name, const char *const *keys) {
  LlOptions options = {L, lua_isnoneornil(L, index) ? 0 : ll_absolute_index(L, index), name};
  if (options.index == 0)
    return options;
  if (!lua_istable(L, index))
    ll_bad_value(L, index, name, "a table");
  for (lua_pushnil(L); lua_next(L, options.index); lua_pop(L, 1))
    if (find_word(L, -2, keys) < 0) {
      const char *key = describe_value(L, -2);
      ll_raise(L, "%s: unknown key %s (expected %s)", name, key, list_words(L, keys));
    }
  return options;
}

void ll_push_raw_field(lua_State *L, int index, const char *key) {
  index = ll_absolute_index(L, index);
  lua_pushstring(L, key);
  lua_rawget(L, index);
}

const char *ll_push_option(const LlOptions *options, const char *key) {
  lua_State *L = options->L;
  if (options->index == 0)
    return NULL;
  ll_push_raw_field(L, options->index, key);
  if (lua_isnil(L, -1)) {
    lua_pop(L, 1);
    return NULL;
  }
  luaL_checkstack(L, LUA_MINSTACK, NULL);
  const char *name = lua_pushfstring(L, "%s.%s", options->name, key);
  lua_insert(L, -2);
  return name;
}

int64_t ll_whole_option(const LlOptions *options, const char *key, int64_t low, int64_t high,
                        int64_t fallback) {
  const char *name = ll_push_option(options, key);
  int64_t value = name ? ll_check_whole(options->L, -1, name, low, high) : fallback;
  lua_pop(options->L, name ? 2 : 0);
  return value;
}

bool ll_boolean_option(const LlOptions *options, const char *key, bool fallback) {
  const char *name = ll_push_option(options, key);
  bool value = name ? ll_check_boolean(options->L, -1, name) : fallback;
  lua_pop(options->L, name ? 2 : 0);
  return value;
}

int ll_word_option(const LlOptions *options, const char *key, const char *const *words) {
  const char *name = ll_push_option(options, key);
  int value = name ? ll_check_word(options->L, -1, name, words) : 0;
  lua_pop(options->L, name ? 2 : 0);
  return value;
}
