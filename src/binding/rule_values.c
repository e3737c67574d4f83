/* A table of rules, in and out. This is the one place where their values are checked.
 *
 * It goes by the engine's table of keys, so a new key of a known type needs nothing here. Presets, named
 * patterns and faces are Lua's, and are resolved before this. */
#include "binding/values.h"

#include <math.h>

static const char *const axis_words[] = {"rows", "cols"};

/* Gravity's words are "none" and then the sides. */
static const char *const *side_words(void) { return ll_rule_keys[LL_GRAVITY_KEY].words + 1; }

/* One table being read. Each reader finds its value on top of the stack. */
typedef struct {
  lua_State *L;
  LlArena *arena;
  int rows, cols;
  LlRules rules;
} RuleReader;

static int read_limit(lua_State *L, const char *name) {
  int64_t limit = LL_ANY_TURNS;
  bool is_endless = lua_type(L, -1) == LUA_TNUMBER && lua_tonumber(L, -1) == HUGE_VAL;
  if (!is_endless && (!ll_to_whole(L, -1, &limit) || limit < 0))
    ll_bad_value(L, -1, name, "a whole number from 0, or math.huge");
  return limit < LL_ANY_TURNS ? (int)limit : (int)LL_ANY_TURNS;
}

static int whole_item(lua_State *L, const char *name, int item, int low, int high) {
  int64_t value = 0;
  lua_rawgeti(L, -1, item);
  if (!ll_to_whole(L, -1, &value) || value < low || value > high)
    ll_check_whole(L, -2, lua_pushfstring(L, "%s[%d]", name, item), low, high);
  lua_pop(L, 1);
  return (int)value;
}

static LlSpan read_lines(const LlOptions *region, int axis, int size) {
  LlSpan lines = {1, size};
  const char *name = ll_push_option(region, axis_words[axis]);
  if (!name)
    return lines;
  if (ll_check_list(region->L, -1, name, NULL) != 2)
    ll_raise(region->L, "%s: expected { first, last }, with 1 <= first <= last", name);
  lines.low = whole_item(region->L, name, 1, 1, size);
  lines.high = whole_item(region->L, name, 2, lines.low, size);
  return lines;
}

static LlRegion read_region(lua_State *L, int list, int item, int rows, int cols) {
  static const char *const keys[] = {"rows", "cols", "to", NULL};
  int top = lua_gettop(L);
  const char *name = lua_pushfstring(L, "rules.gravity[%d]", item);
  lua_rawgeti(L, list, item);
  if (!lua_istable(L, -1))
    ll_bad_value(L, -1, name, "a region such as { rows = { 1, 4 }, to = \"up\" }");
  LlOptions options = ll_check_options(L, -1, name, keys);
  LlRegion region = {{read_lines(&options, LL_ROWS, rows), read_lines(&options, LL_COLS, cols)}, 0};
  const char *to_name = lua_pushfstring(L, "%s.to", name);
  ll_push_raw_field(L, options.index, "to");
  region.side = ll_check_word(L, -1, to_name, side_words());
  lua_settop(L, top);
  return region;
}

/* Gives the number of regions. */
static int read_regions(RuleReader *reader, const LlRuleKey *key, const char *name) {
  lua_State *L = reader->L;
  if (!lua_istable(L, -1)) {
    LlRegion whole = {{{1, reader->rows}, {1, reader->cols}}, ll_check_word(L, -1, name, key->words) - 1};
    reader->rules.regions = (LlRegion *)ll_duplicate(reader->arena, &whole, sizeof whole);
    return whole.side >= 0;
  }
  int count = ll_check_list(L, -1, name, NULL);
  if (count > LL_MAX_REGIONS)
    ll_raise(L, "%s: has %d regions, and the limit is %d", name, count, (int)LL_MAX_REGIONS);
  reader->rules.regions = LL_NEW(reader->arena, LlRegion, count);
  for (int i = 0; i < count; i++)
    reader->rules.regions[i] = read_region(L, lua_gettop(L), i + 1, reader->rows, reader->cols);
  return count;
}

/* The class or pair on top of the stack. */
static void read_group(lua_State *L, const char *name, bool two_sided, LlArena *arena, LlRules *rules) {
  if (!lua_istable(L, -1))
    ll_bad_value(L, -1, name, "a list of faces or kinds");
  int count = ll_check_list(L, -1, name, NULL), least = LL_MAX_KIND;
  if (two_sided ? count != 2 : count < 1)
    ll_raise(L, "%s: expected %s, got %d", name, two_sided ? "two faces or kinds" : "some faces or kinds",
             count);
  if (count > LL_MAX_MATCH_RULES - rules->match_count)
    ll_raise(L, "%s: classes and pairs may name %d kinds in all", name, (int)LL_MAX_MATCH_RULES);
  size_t room = (size_t)2 << ll_highest_bit((uint64_t)rules->match_count + (uint64_t)count);
  rules->matches = (LlMatch *)ll_resize(arena, rules->matches, room, sizeof(LlMatch));
  LlMatch *group = rules->matches + rules->match_count;
  for (int i = 0; i < count; i++)
    least = ll_min(least, group[i].kind = whole_item(L, name, i + 1, 1, LL_MAX_KIND));
  for (int i = 0; i < count; i++) {
    group[i].group = least;
    group[i].half = two_sided ? 1 + (group[i].kind != least) : 0;
  }
  rules->match_count += count;
}

/* Gives the number of kinds in all the classes and pairs so far. */
static int read_groups(RuleReader *reader, const char *name, bool two_sided) {
  lua_State *L = reader->L;
  for (int i = 1, count = ll_check_list(L, -1, name, NULL); i <= count; i++) {
    const char *group_name = lua_pushfstring(L, "%s[%d]", name, i);
    lua_rawgeti(L, -2, i);
    read_group(L, group_name, two_sided, reader->arena, &reader->rules);
    lua_pop(L, 2);
  }
  return reader->rules.match_count;
}

static int read_rule(RuleReader *reader, const LlRuleKey *key, const char *name) {
  switch (key->type) {
  case LL_WORD_VALUE:
    return ll_check_word(reader->L, -1, name, key->words);
  case LL_SWITCH_VALUE:
    return ll_check_boolean(reader->L, -1, name);
  case LL_LIMIT_VALUE:
    return read_limit(reader->L, name);
  case LL_REGIONS_VALUE:
    return read_regions(reader, key, name);
  case LL_POWERS_VALUE:
    return ll_read_powers(reader->L, reader->arena, name, &reader->rules);
  case LL_BELTS_VALUE:
    return ll_read_belts(reader->L, reader->arena, name, reader->rows, reader->cols, &reader->rules);
  default:
    return read_groups(reader, name, key->type == LL_PAIRS_VALUE);
  }
}

static LlRules read_rules(lua_State *L, LlArena *arena, int index, int rows, int cols) {
  const char *names[LL_RULE_KEYS + 1] = {NULL};
  for (int i = 0; i < LL_RULE_KEYS; i++)
    names[i] = ll_rule_keys[i].name;
  LlOptions options = ll_check_options(L, index, "rules", names);
  LlKernel kernel = *(const LlKernel *)lua_touserdata(L, lua_upvalueindex(LL_KERNEL_UPVALUE));
  RuleReader reader = {L, arena, rows, cols, ll_default_rules(kernel)};
  int top = lua_gettop(L);
  for (const LlRuleKey *key = ll_rule_keys; key < ll_rule_keys + LL_RULE_KEYS; key++) {
    const char *name = ll_push_option(&options, key->name);
    if (name)
      ll_set_rule(&reader.rules, key, read_rule(&reader, key, name));
    lua_settop(L, top);
  }
  return reader.rules;
}

static void refuse_conflicts(lua_State *L, LlRules *rules) {
  static const char *const culprits[] = {"rules.classes", "rules.classes and rules.pairs", "rules.pairs"};
  const LlMatch *twice = ll_sort_matches(rules);
  if (twice)
    ll_raise(L, "%s: kind %d is named twice, but can belong to only one class or pair",
             culprits[(twice[0].half > 0) + (twice[1].half > 0)], (int)twice->kind);
  if (rules->slides && rules->turns == 0)
    ll_raise(L, "rules.slides and rules.turns: a slide turns a corner, so turns must be 1 or more");
}

LlRules ll_check_rules(lua_State *L, LlArena *arena, int index, int rows, int cols) {
  LlRules rules = read_rules(L, arena, index, rows, cols);
  refuse_conflicts(L, &rules);
  return rules;
}

/* For rules that have no board yet, and that others may still be laid over: each key is judged alone. */
static int core_check_rules(lua_State *L) {
  lua_settop(L, 1);
  LlArena *arena = ll_push_scratch(L);
  read_rules(L, arena, 1, LL_MAX_SIDE, LL_MAX_SIDE);
  ll_release_scratch(arena);
  return 0;
}

const luaL_Reg ll_rule_functions[] = {{"check_rules", core_check_rules}, {NULL, NULL}};

static void append_whole(lua_State *L, int value) {
  ll_push_whole(L, value);
  lua_rawseti(L, -2, (int)ll_raw_length(L, -2) + 1);
}

static void push_region(lua_State *L, const LlRegion *region) {
  ll_push_spans(L, region->lines);
  ll_set_word(L, "to", side_words()[region->side]);
}

static void push_gravity(lua_State *L, const LlBoard *board) {
  const LlRules *rules = &board->rules;
  if (rules->region_count == 0 || ll_has_plain_gravity(board)) {
    lua_pushstring(L, rules->region_count == 0 ? "none" : side_words()[rules->regions[0].side]);
    return;
  }
  lua_createtable(L, rules->region_count, 0);
  for (int i = 0; i < rules->region_count; i++) {
    push_region(L, &rules->regions[i]);
    lua_rawseti(L, -2, i + 1);
  }
}

/* Pushes nil if there are none. Matches are sorted by kind, so a group's least kind starts its list. */
static void push_groups(lua_State *L, const LlRules *rules, bool two_sided) {
  int count = 0, list = lua_gettop(L) + 1, by_group = list + 1;
  lua_newtable(L);
  lua_newtable(L);
  for (int i = 0; i < rules->match_count; i++) {
    LlMatch match = rules->matches[i];
    if ((match.half > 0) != two_sided)
      continue;
    if (match.kind == match.group) {
      lua_newtable(L);
      lua_pushvalue(L, -1);
      lua_rawseti(L, by_group, match.group);
      lua_rawseti(L, list, ++count);
    }
    lua_rawgeti(L, by_group, match.group);
    append_whole(L, match.kind);
    lua_pop(L, 1);
  }
  lua_settop(L, count > 0 ? list : list - 1);
  lua_settop(L, list);
}

/* Any value but a list. */
static void push_simple_rule(lua_State *L, const LlRuleKey *key, int value) {
  if (key->words[0])
    lua_pushstring(L, key->words[value]);
  else if (key->type == LL_SWITCH_VALUE)
    lua_pushboolean(L, value);
  else if (key->type != LL_LIMIT_VALUE)
    lua_pushnil(L);
  else if (value == LL_ANY_TURNS)
    lua_pushnumber(L, HUGE_VAL);
  else
    ll_push_whole(L, value);
}

void ll_push_rules(lua_State *L, const LlBoard *board) {
  lua_createtable(L, 0, LL_RULE_KEYS);
  for (const LlRuleKey *key = ll_rule_keys; key < ll_rule_keys + LL_RULE_KEYS; key++) {
    if (key->type == LL_REGIONS_VALUE)
      push_gravity(L, board);
    else if (key->type == LL_CLASSES_VALUE || key->type == LL_PAIRS_VALUE)
      push_groups(L, &board->rules, key->type == LL_PAIRS_VALUE);
    else if (key->type == LL_POWERS_VALUE && board->rules.power_count > 0)
      ll_push_powers(L, &board->rules);
    else if (key->type == LL_BELTS_VALUE && board->rules.belt_cell_count > 0)
      ll_push_belts(L, &board->rules);
    else
      push_simple_rule(L, key, ll_rule_value(&board->rules, key));
    lua_setfield(L, -2, key->name);
  }
}

static void push_rule_key(lua_State *L, const LlRuleKey *key) {
  static const char *const types[] = {"word",   "switch", "limit",  "regions",
                                      "groups", "groups", "powers", "belts"};
  lua_createtable(L, 0, 4);
  ll_set_word(L, "name", key->name);
  ll_set_word(L, "type", types[key->type]);
  push_simple_rule(L, key, key->usual);
  lua_setfield(L, -2, "default");
  lua_newtable(L);
  for (int i = 0; key->words[i]; i++) {
    lua_pushstring(L, key->words[i]);
    lua_rawseti(L, -2, i + 1);
  }
  lua_setfield(L, -2, "words");
}

void ll_push_rule_keys(lua_State *L) {
  lua_createtable(L, LL_RULE_KEYS, 0);
  for (int i = 0; i < LL_RULE_KEYS; i++) {
    push_rule_key(L, &ll_rule_keys[i]);
    lua_rawseti(L, -2, i + 1);
  }
}
