/* Solving, at once or in slices, and hints. */
#include "binding/values.h"
#include "engine/base/clock.h"
#include "engine/base/workers.h"
#include "engine/solver/hint.h"

#define MAX_NODES (INT64_C(1) << 53)
#define MAX_MEGABYTES ((int64_t)(SIZE_MAX >> 21 < 1 << 20 ? SIZE_MAX >> 21 : 1 << 20))

/* Its user table holds the board that it came from, which is told the solution. */
typedef struct {
  LlScratch scratch;
  LlSearch *search;
  int64_t default_nodes;
} SearchBox;

typedef struct {
  int threads;
  size_t bytes;
} Resources;

/* Negative if the key is absent; math.huge is allowed. */
static double amount_option(const LlOptions *options, const char *key, bool whole) {
  lua_State *L = options->L;
  const char *name = ll_push_option(options, key);
  if (!name)
    return -1;
  double amount = lua_type(L, -1) == LUA_TNUMBER ? (double)lua_tonumber(L, -1) : -1;
  if (!(amount >= 0) || (whole && amount < (double)MAX_NODES && amount != (double)(int64_t)amount))
    ll_bad_value(L, -1, name, whole ? "a whole number from 0" : "a number from 0");
  lua_pop(L, 2);
  return amount;
}

static LlBudget read_budget(const LlOptions *options, int64_t default_nodes) {
  double nodes = amount_option(options, "nodes", true);
  LlBudget budget = {MAX_NODES, amount_option(options, "seconds", false)};
  if (nodes >= 0 && nodes < (double)MAX_NODES)
    budget.nodes = (int64_t)nodes;
  else if (nodes < 0 && budget.seconds < 0)
    budget.nodes = default_nodes;
  return budget;
}

static Resources read_resources(const LlOptions *options) {
  Resources resources;
  resources.threads = (int)ll_whole_option(options, "threads", 1, LL_MAX_THREADS, 1);
  resources.bytes =
      (size_t)ll_whole_option(options, "memory", 1, MAX_MEGABYTES, LL_DEFAULT_SEARCH_BYTES >> 20) << 20;
  return resources;
}

/* Pushes the verdict, the moves or nil, and the statistics. */
static int push_verdict(lua_State *L, LlVerdict verdict, const LlMoves *solution, int64_t nodes,
                        bool exhausted) {
  static const char *const words[] = {"unknown", "solvable", "unsolvable"};
  lua_pushstring(L, words[verdict]);
  if (verdict == LL_SOLVABLE)
    ll_push_lua_moves(L, solution);
  else
    lua_pushnil(L);
  lua_createtable(L, 0, 1);
  ll_set_whole(L, "nodes", nodes);
  if (exhausted) {
    lua_pushboolean(L, true);
    lua_setfield(L, -2, "exhausted");
  }
  return 3;
}

static int board_solve(lua_State *L) {
  static const char *const keys[] = {"seconds", "nodes", "threads", "memory", NULL};
  const LlBoard *board = ll_check_board(L)->board;
  LlOptions options = ll_check_options(L, 2, "options", keys);
  LlBudget budget = read_budget(&options, ll_default_nodes(board));
  Resources resources = read_resources(&options);
  LlArena *arena = ll_push_scratch(L);
  LlGoal goal = ll_clearing();
  LlSearch *search = ll_search_new(arena, board, &goal, resources.threads, resources.bytes);
  LlVerdict verdict = ll_search_run(search, budget);
  ll_keep_solution(L, 1, ll_search_solution(search));
  push_verdict(L, verdict, ll_search_solution(search), ll_search_nodes(search), ll_search_exhausted(search));
  ll_release_scratch(arena);
  return 3;
}

/* Pushes what holds the moves, so that they last through the call. */
static LlMoves push_remembered_solution(lua_State *L) {
  ll_get_belonging(L, 1, LL_SOLUTION);
  LlMoves moves = {(LlMove *)lua_touserdata(L, -1), 0, 0};
  moves.count = moves.items ? (int)(ll_raw_length(L, -1) / sizeof(LlMove)) : 0;
  return moves;
}

static int board_solution(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  LlArena *arena = ll_push_scratch(L);
  LlMoves remembered = push_remembered_solution(L), rest = ll_rest_of_solution(arena, board, &remembered);
  if (rest.count >= 0)
    ll_push_lua_moves(L, &rest);
  else
    lua_pushnil(L);
  ll_release_scratch(arena);
  return 1;
}

static int board_hint(lua_State *L) {
  static const char *const keys[] = {"safe", "seconds", "nodes", "threads", "memory", NULL};
  const LlBoard *board = ll_check_board(L)->board;
  LlOptions options = ll_check_options(L, 2, "options", keys);
  bool safe = ll_boolean_option(&options, "safe", false);
  LlBudget budget = read_budget(&options, ll_default_nodes(board));
  Resources resources = read_resources(&options);
  LlHintOptions wanted = {safe, budget, resources.threads, resources.bytes};

  LlArena *arena = ll_push_scratch(L);
  LlMoves remembered = push_remembered_solution(L);
  LlHint hint = ll_hint(arena, board, &remembered, &wanted);
  ll_keep_solution(L, 1, &hint.solution);
  ll_release_scratch(arena);
  if (!hint.found)
    return ll_refuse(L, hint.note);
  ll_push_lua_move(L, hint.move);
  if (hint.note)
    lua_pushstring(L, hint.note);
  return hint.note ? 2 : 1;
}

/* core.search(board, options, goal) */
static int core_search(lua_State *L) {
  static const char *const keys[] = {"threads", "memory", NULL};
  const LlBoard *board = ll_check_board(L)->board;
  LlOptions options = ll_check_options(L, 2, "options", keys);
  Resources resources = read_resources(&options);
  lua_settop(L, 3);
  SearchBox *box = (SearchBox *)ll_push_scratch_object(L, LL_SEARCH_TYPE, sizeof(SearchBox));
  lua_createtable(L, 1, 0);
  lua_pushvalue(L, 1);
  lua_rawseti(L, -2, 1);
  ll_set_user_table(L, -2);
  box->default_nodes = ll_default_nodes(board);
  LlGoal goal = ll_check_goal(L, &box->scratch.arena, 3, board);
  box->search = ll_search_new(&box->scratch.arena, board, &goal, resources.threads, resources.bytes);
  return 1;
}

static int board_search(lua_State *L) {
  lua_settop(L, 2);
  return core_search(L);
}

static int core_default_nodes(lua_State *L) {
  ll_push_whole(L, ll_default_nodes(ll_check_board(L)->board));
  return 1;
}

static int core_clock(lua_State *L) {
  lua_pushnumber(L, (lua_Number)ll_clock_seconds());
  return 1;
}

/* The collector cannot see an arena's memory, so make it work as if it had: dropped searches then go in good
 * time. */
static void charge_collector(lua_State *L, size_t bytes_before, size_t bytes_after) {
#ifdef LUA_GCISRUNNING
  if (lua_gc(L, LUA_GCISRUNNING, 0) != 1)
    return;
#endif
  if (bytes_after >= bytes_before + 1024)
    ll_step_collector(L, bytes_after - bytes_before);
}

static int search_run(lua_State *L) {
  static const char *const keys[] = {"seconds", "nodes", NULL};
  LlOptions options = ll_check_options(L, 2, "budget", keys);
  LlBudget budget = read_budget(&options, ((SearchBox *)ll_check_idle(L, LL_SEARCH_TYPE))->default_nodes);
  LlArena *copy = ll_push_scratch(L);
  SearchBox *box = (SearchBox *)ll_check_idle(L, LL_SEARCH_TYPE);
  if (box->scratch.released)
    ll_raise(L, "this search was closed or interrupted");
  size_t bytes_before = ll_search_bytes(box->search);
  box->scratch.in_use = true;
  LlVerdict verdict = ll_search_run(box->search, budget);
  box->scratch.in_use = false;
  /* Once Lua allocates, a finalizer might close the search, so take everything from it first. */
  LlMoves solution = *ll_search_solution(box->search);
  solution.items = (LlMove *)ll_duplicate(copy, solution.items, (size_t)solution.count * sizeof(LlMove));
  int64_t nodes = ll_search_nodes(box->search);
  bool exhausted = ll_search_exhausted(box->search);
  charge_collector(L, bytes_before, ll_search_bytes(box->search));
  ll_get_user_table(L, 1);
  lua_rawgeti(L, -1, 1);
  ll_keep_solution(L, -1, &solution);
  push_verdict(L, verdict, &solution, nodes, exhausted);
  ll_release_scratch(copy);
  return 3;
}

static int search_close(lua_State *L) {
  ll_release_scratch(&ll_check_idle(L, LL_SEARCH_TYPE)->arena);
  return 0;
}

const luaL_Reg ll_board_solve_methods[] = {{"hint", board_hint},
                                           {"solve", board_solve},
                                           {"search", board_search},
                                           {"solution", board_solution},
                                           {NULL, NULL}};
const luaL_Reg ll_search_methods[] = {{"run", search_run}, {"close", search_close}, {NULL, NULL}};
const luaL_Reg ll_solve_functions[] = {
    {"search", core_search}, {"default_nodes", core_default_nodes}, {"clock", core_clock}, {NULL, NULL}};
