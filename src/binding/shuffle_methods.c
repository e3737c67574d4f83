/* board:shuffle and board:arrange. The board and the rng change only once nothing more can fail. */
#include "binding/values.h"
#include "engine/deal/shuffle.h"

enum { SHUFFLE_RNG = 2, SHUFFLE_OPTIONS };

static const bool *read_fixed(const LlOptions *options, LlArena *arena, const LlBoard *board) {
  const char *name = ll_push_option(options, "fixed");
  int count = 0;
  const LlCell *cells = name ? ll_check_cells(options->L, arena, lua_gettop(options->L), name, &count) : NULL;
  bool *fixed = count > 0 ? LL_NEW_ZEROED(arena, bool, ll_area(board)) : NULL;
  for (int i = 0; i < count; i++) {
    if (!ll_on_board(board, cells[i]))
      ll_raise(options->L, "%s[%d]: is off the board", name, i + 1);
    fixed[ll_index_of(board, cells[i])] = true;
  }
  return fixed;
}

static LlShuffleOptions read_shuffle_options(lua_State *L, LlArena *arena, const LlBoard *board) {
  static const char *const keys[] = {"guarantee", "holes", "method", "fixed", "thaw", NULL};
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
  return shuffle;
}

static void push_shuffle_events(lua_State *L, const LlJournal *changes, bool has_tiles) {
  lua_createtable(L, changes->count + 1, 0);
  if (has_tiles) {
    ll_push_event(L, "shuffled");
    lua_rawseti(L, -2, 1);
  }
  ll_append_events(L, changes, false);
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
    push_shuffle_events(L, &changes, shuffled.board->tiles > 0);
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
