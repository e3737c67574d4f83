/* board:shuffle and board:arrange. The board and the rng change only once nothing more can fail. */
#include "binding/values.h"
#include "engine/deal/shuffle.h"

enum { SHUFFLE_RNG = 2, SHUFFLE_OPTIONS };

/* The item on top: a cell, with a `depth` for a tile that waits behind it. */
static LlCell check_place(lua_State *L, const char *name, int item, const LlBoard *board) {
  LlCell place = ll_check_cell_item(L, name, item);
  if (!ll_on_board(board, place))
    ll_raise(L, "%s[%d]: is off the board", name, item);
  ll_push_raw_field(L, -1, "depth");
  int64_t depth;
  bool is_given = !lua_isnil(L, -1),
       is_whole = ll_to_whole(L, -1, &depth) && depth > 0 && depth <= LL_MAX_WAITING;
  if (is_given && (!is_whole || (place = ll_waiting_place(board, place, (int)depth)).row == 0))
    ll_bad_value(L, -2, lua_pushfstring(L, "%s[%d].depth", name, item), "that of a waiting tile, from 1");
  lua_pop(L, 1);
  return place;
}

static const bool *read_fixed(const LlOptions *options, LlArena *arena, const LlBoard *board) {
  lua_State *L = options->L;
  const char *name = ll_push_option(options, "fixed");
  int count = name ? ll_check_list(L, -1, name, NULL) : 0;
  bool *fixed = count > 0 ? LL_NEW_ZEROED(arena, bool, board->places) : NULL;
  for (int item = 1; item <= count; item++, lua_pop(L, 1)) {
    lua_rawgeti(L, -1, item);
    fixed[ll_index_of(board, check_place(L, name, item, board))] = true;
  }
  return fixed;
}

static LlShuffleOptions read_shuffle_options(lua_State *L, LlArena *arena, const LlBoard *board) {
  static const char *const keys[] = {"guarantee", "holes", "method", "fixed", "thaw", "fuses", NULL};
  static const char *const guarantees[] = {"solvable", "move", "none", NULL};
  static const char *const holes[] = {"keep", "move", NULL};
  static const char *const methods[] = {"forward", "uniform", NULL};
  LlOptions options = ll_check_options(L, SHUFFLE_OPTIONS, "options", keys);
  LlShuffleOptions shuffle;
  shuffle.guarantee = (LlGuarantee)ll_word_option(&options, "guarantee", guarantees);
  shuffle.move_holes = ll_word_option(&options, "holes", holes);
  shuffle.uniform = ll_word_option(&options, "method", methods);
  shuffle.uncover = ll_boolean_option(&options, "thaw", false);
  shuffle.fixed = read_fixed(&options, arena, board);
  LlGoal goal = ll_clearing();
  ll_read_fuses(&options, arena, board, &goal);
  shuffle.goal = ll_has_burning_fuse(&goal) ? (const LlGoal *)ll_duplicate(arena, &goal, sizeof goal) : NULL;
  return shuffle;
}

static void push_shuffle_events(lua_State *L, const LlBoard *board, const LlJournal *changes) {
  lua_createtable(L, changes->count + 1, 0);
  if (board->tiles > 0) {
    ll_push_event(L, "shuffled");
    lua_rawseti(L, -2, 1);
  }
  ll_append_events(L, board, changes, false);
}

static int rearrange(lua_State *L, bool with_events) {
  LlBoardBox *box = ll_check_writable_board(L);
  LlRngBox *source = (LlRngBox *)ll_check_object(L, SHUFFLE_RNG, "rng", LL_RNG_TYPE);
  lua_settop(L, SHUFFLE_OPTIONS);
  LlArena *arena = ll_push_scratch(L);
  LlShuffleOptions options = read_shuffle_options(L, arena, box->board);
  uint64_t version = box->version;
  LlRng rng = source->rng;
  LlShuffled shuffled = ll_shuffle(arena, box->board, &options, &rng);
  if (shuffled.outcome != LL_ARRANGED) {
    ll_release_scratch(arena);
    return ll_refuse(L, shuffled.outcome == LL_IMPOSSIBLE ? "impossible" : "gave up");
  }
  if (with_events) {
    LlJournal changes = ll_trace_shuffle(arena, box->board, shuffled.board);
    push_shuffle_events(L, shuffled.board, &changes);
  } else {
    ll_board_renumber(shuffled.board);
    lua_pushboolean(L, true);
  }
  ll_keep_solution(L, 1, &shuffled.solution);
  ll_begin_change(L, box, version);
  ll_board_copy(box->board, shuffled.board);
  ll_history_forget(&box->history);
  source->rng = rng;
  ll_release_scratch(arena);
  return 1;
}

static int board_shuffle(lua_State *L) { return rearrange(L, true); }
static int board_arrange(lua_State *L) { return rearrange(L, false); }

const luaL_Reg ll_board_shuffle_methods[] = {
    {"shuffle", board_shuffle}, {"arrange", board_arrange}, {NULL, NULL}};
