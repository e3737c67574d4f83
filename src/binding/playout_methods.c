/* Playouts, of a bare board or for a goal. */
#include "binding/values.h"
#include "engine/base/workers.h"

enum { DEFAULT_GAMES = 1000, MAX_GAMES = INT32_MAX };

static LlPlayoutOptions read_playout_options(lua_State *L) {
  static const char *const keys[] = {"games", "seed", "bot", "threads", "shuffle", NULL};
  LlOptions options = ll_check_options(L, 2, "options", keys);
  LlPlayoutOptions playouts;
  playouts.games = ll_whole_option(&options, "games", 0, MAX_GAMES, DEFAULT_GAMES);
  playouts.seed = (uint64_t)ll_whole_option(&options, "seed", 0, LL_MAX_SEED, 0);
  playouts.bot = (LlBot)ll_word_option(&options, "bot", ll_bot_names);
  playouts.threads = (int)ll_whole_option(&options, "threads", 1, LL_MAX_THREADS, 1);
  playouts.shuffle = ll_boolean_option(&options, "shuffle", false);
  return playouts;
}

static void set_mean(lua_State *L, const char *key, int64_t sum, int64_t count) {
  lua_pushnumber(L, count > 0 ? (lua_Number)sum / (lua_Number)count : 0);
  lua_setfield(L, -2, key);
}

/* The first three arguments are the board, the options and the goal. */
static LlTally play_games(lua_State *L, int64_t *games) {
  const LlBoard *board = ll_check_board(L)->board;
  LlPlayoutOptions options = read_playout_options(L);
  lua_settop(L, 3);
  LlArena *arena = ll_push_scratch(L);
  options.goal = ll_check_goal(L, arena, 3, board);
  LlTally tally = ll_playouts(arena, board, &options);
  *games = options.games;
  ll_release_scratch(arena);
  return tally;
}

static int board_playouts(lua_State *L) {
  int64_t tiles = ll_check_board(L)->board->tiles, games;
  lua_settop(L, 2);
  LlTally tally = play_games(L, &games);
  lua_createtable(L, 0, 8);
  ll_set_whole(L, "games", games);
  ll_set_whole(L, "wins", tally.wins);
  set_mean(L, "win_rate", tally.wins, games);
  set_mean(L, "mean_moves", tally.moves, games);
  set_mean(L, "mean_left", tiles * games - 2 * tally.moves - tally.taken, games);
  set_mean(L, "mean_offered", tally.offered, tally.moves);
  set_mean(L, "mean_narrowest", tally.narrowest, games);
  set_mean(L, "mean_shuffles", tally.shuffles, games);
  return 1;
}

static int push_tally(lua_State *L, int64_t games, LlTally tally) {
  lua_createtable(L, 0, 9);
  ll_set_whole(L, "games", games);
  ll_set_whole(L, "wins", tally.wins);
  ll_set_whole(L, "burnt_out", tally.burnt_out);
  ll_set_whole(L, "out_of_moves", tally.out_of_moves);
  ll_set_whole(L, "emptied", tally.emptied);
  ll_set_whole(L, "moves", tally.moves);
  ll_set_whole(L, "winning_moves", tally.winning_moves);
  ll_set_whole(L, "offered", tally.offered);
  ll_set_whole(L, "narrowest", tally.narrowest);
  ll_set_whole(L, "shuffles", tally.shuffles);
  return 1;
}

static int core_tally(lua_State *L) {
  int64_t games;
  LlTally tally = play_games(L, &games);
  return push_tally(L, games, tally);
}

typedef struct {
  LlScratch scratch;
  LlPlayoutOptions options;
  LlSeries series;
} SeriesBox;

/* core.series(board, options, goal) */
static int core_series(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  LlPlayoutOptions options = read_playout_options(L);
  lua_settop(L, 3);
  SeriesBox *box = (SeriesBox *)ll_push_scratch_object(L, LL_SERIES_TYPE, sizeof(SeriesBox));
  options.goal = ll_check_goal(L, &box->scratch.arena, 3, board);
  options.threads = 1;
  box->options = options;
  box->series = ll_series(&box->scratch.arena, board, &box->options);
  lua_settop(L, 4);
  return 1;
}

/* series:step(): nothing, or at the end what core.tally would have given. */
static int series_step(lua_State *L) {
  SeriesBox *box = (SeriesBox *)ll_check_idle(L, LL_SERIES_TYPE);
  if (box->scratch.released)
    ll_raise(L, "this series is closed");
  box->scratch.in_use = true;
  bool has_stepped = ll_series_step(&box->series);
  box->scratch.in_use = false;
  if (has_stepped)
    return 0;
  ll_release_scratch(&box->scratch.arena);
  return push_tally(L, box->options.games, box->series.tally);
}

static int series_close(lua_State *L) {
  ll_release_scratch(&ll_check_idle(L, LL_SERIES_TYPE)->arena);
  return 0;
}

const luaL_Reg ll_board_playout_methods[] = {{"playouts", board_playouts}, {NULL, NULL}};
const luaL_Reg ll_playout_functions[] = {{"tally", core_tally}, {"series", core_series}, {NULL, NULL}};
const luaL_Reg ll_series_methods[] = {{"step", series_step}, {"close", series_close}, {NULL, NULL}};
