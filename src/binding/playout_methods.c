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

/* Plays the games that the first three arguments ask for: the board, the options and the goal. With a
 * fourth, the number of a game, it plays only one pass from there. */
static LlTally play_games(lua_State *L, int64_t *games) {
  const LlBoard *board = ll_check_board(L)->board;
  LlPlayoutOptions options = read_playout_options(L);
  int64_t first = lua_isnoneornil(L, 4) ? -1 : ll_check_whole(L, 4, "first", 0, options.games);
  lua_settop(L, 3);
  LlArena *arena = ll_push_scratch(L);
  options.goal = ll_check_goal(L, arena, 3, board);
  LlTally tally = first < 0 ? ll_playouts(arena, board, &options) : ll_no_games();
  *games = first < 0 ? options.games : ll_play_pass(arena, board, &options, first, &tally);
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

static int core_tally(lua_State *L) {
  int64_t games;
  LlTally tally = play_games(L, &games);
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

const luaL_Reg ll_board_playout_methods[] = {{"playouts", board_playouts}, {NULL, NULL}};
const luaL_Reg ll_playout_functions[] = {{"tally", core_tally}, {NULL, NULL}};
