/* board:shuffle and board:arrange. The board and the rng change only once nothing more can fail. */
#include "binding/values.h"
#include "engine/shuffle/shuffle.h"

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
  shuffle.thaw = ll_boolean_option(&options, "thaw", false);
  shuffle.fixed = read_fixed(&options, arena, board);
  return shuffle;
}

/* Ice stays on its cell, so a tile that moves may thaw or freeze. */
static void append_ice_events(lua_State *L, const LlBoard *before, const LlBoard *after, int count) {
  for (int to = 0; to < ll_area(after); to++) {
    LlPiece piece = after->pieces[to];
    if (!ll_is_tile(piece) || piece.frozen == before->pieces[piece.id].frozen)
      continue;
    LlChange thaw = {before->pieces[piece.id], ll_cell_of(after, to), ll_cell_of(after, to), LL_THAWED};
    ll_push_change_event(L, &thaw, piece.frozen);
    lua_rawseti(L, -2, ++count);
  }
}

static void push_shuffle_events(lua_State *L, const LlBoard *before, const LlBoard *after) {
  int count = 0;
  lua_newtable(L);
  if (after->tiles > 0) {
    ll_push_event(L, "shuffled");
    lua_rawseti(L, -2, ++count);
  }
  for (int to = 0; to < ll_area(after); to++) {
    int from = (int)after->pieces[to].id;
    if (ll_is_tile(after->pieces[to]) && from != to) {
      ll_push_moved_event(L, before->pieces[from].id, ll_cell_of(after, from), ll_cell_of(after, to),
                          "shuffle");
      lua_rawseti(L, -2, ++count);
    }
  }
  append_ice_events(L, before, after, count);
}

static void give_ids_back(const LlBoard *before, LlBoard *after) {
  for (LlPiece *piece = after->pieces; piece < after->pieces + ll_area(after); piece++)
    if (ll_is_tile(*piece))
      *piece = ll_make_piece(piece->kind, before->pieces[piece->id].id, piece->frozen);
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
    push_shuffle_events(L, box->board, shuffled.board);
    give_ids_back(box->board, shuffled.board);
  } else {
    ll_board_renumber(shuffled.board);
    lua_pushboolean(L, true);
  }
  ll_keep_solution(L, 1, &shuffled.solution);
  ll_begin_change(L, box, version);
  ll_board_copy(box->board, shuffled.board);
  box->history = 0;
  source->rng = rng;
  ll_release_scratch(arena);
  return 1;
}

static int board_shuffle(lua_State *L) { return rearrange(L, true); }
static int board_arrange(lua_State *L) { return rearrange(L, false); }

const luaL_Reg ll_board_shuffle_methods[] = {
    {"shuffle", board_shuffle}, {"arrange", board_arrange}, {NULL, NULL}};
