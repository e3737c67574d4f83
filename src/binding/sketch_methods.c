/* What Lua needs to play a game of its own rules quickly: moves that make no events and keep no history.
 *
 * A *play* lists the moves of whichever board it is given. While only `play:remove` changes that board, the
 * play follows it without copying it again, and its moves keep the order that the engine's own bots see. */
#include "binding/values.h"
#include "engine/wanted.h"

enum { BOARD = 2 };

/* Its user table holds the board that it follows, so that no other can come to have that address. */
typedef struct {
  LlScratch scratch;
  const LlBoardBox *followed; /* NULL while the play is changing, in case that fails */
  uint64_t version;
  LlPlay *play;
  bool listed;
} PlayBox;

static int core_play(lua_State *L) {
  ll_push_scratch_object(L, LL_PLAY_TYPE, sizeof(PlayBox));
  lua_createtable(L, 1, 0);
  ll_set_user_table(L, -2);
  return 1;
}

static LlBoardBox *check_followed(lua_State *L) {
  return (LlBoardBox *)ll_check_object(L, BOARD, "board", LL_BOARD_TYPE);
}

static bool is_following(const PlayBox *box, const LlBoardBox *board) {
  return box->followed == board && box->version == board->version && !box->scratch.released;
}

/* Drops the play. Its arena is empty afterwards, and ready for use. */
static LlArena *start_afresh(PlayBox *box) {
  box->followed = NULL;
  box->scratch.released = false;
  ll_arena_rewind(&box->scratch.arena, 0);
  return &box->scratch.arena;
}

/* The play of the board, with its moves listed. It is valid until Lua next allocates. */
static LlPlay *listed_play(lua_State *L) {
  PlayBox *box = (PlayBox *)ll_check_idle(L, LL_PLAY_TYPE);
  const LlBoardBox *board = check_followed(L);
  box->scratch.in_use = true;
  if (!is_following(box, board)) {
    box->version = board->version;
    box->play = ll_play_new(start_afresh(box), board->board);
    box->listed = false;
    ll_get_user_table(L, 1);
    lua_pushvalue(L, BOARD);
    lua_rawseti(L, -2, 1);
    lua_pop(L, 1);
    box->followed = board;
  }
  if (!box->listed && !ll_play_list(box->play, LL_MAX_MOVES))
    ll_fail(&box->scratch.arena, LL_TOO_MANY_MOVES);
  box->listed = true;
  box->scratch.in_use = false;
  return box->play;
}

/* play:count(board) */
static int play_count(lua_State *L) {
  ll_push_whole(L, listed_play(L)->moves.count);
  return 1;
}

/* play:draw(board, rng, bot): the move as board:moves() would give it, and how many there were. */
static int play_draw(lua_State *L) {
  LlRngBox *source = (LlRngBox *)ll_check_object(L, 3, "rng", LL_RNG_TYPE);
  LlBot bot = (LlBot)ll_check_word(L, 4, "bot", ll_bot_names);
  const LlPlay *play = listed_play(L);
  if (play->moves.count == 0)
    return ll_refuse(L, "stuck");
  LlScratch *scratch = (LlScratch *)play->arena->host.context;
  scratch->in_use = true;
  LlMove move = ll_play_move(play, ll_bot_move(play, bot, &source->rng));
  scratch->in_use = false;
  int count = play->moves.count;
  ll_push_lua_move(L, move.type == LL_LINK ? ll_link_in_order(move.first, move.second) : move);
  ll_push_whole(L, count);
  return 2;
}

static void push_option(lua_State *L, const LlBoard *board, LlMove move, int distance) {
  const int64_t items[] = {move.first.row,
                           move.first.col,
                           move.second.row,
                           move.second.col,
                           ll_piece(board, move.first)->id,
                           ll_piece(board, move.second)->id,
                           distance};
  lua_createtable(L, 7, 0);
  for (int i = 0; i < 7; i++) {
    ll_push_whole(L, items[i]);
    lua_rawseti(L, -2, i + 1);
  }
  ll_set_slide(L, move);
}

/* The cells of the tiles that the goal at `index` asks for. */
static LlCells check_wanted(lua_State *L, LlArena *arena, int index, const LlBoard *board) {
  LlGoal goal = ll_check_goal(L, arena, index, board);
  LlCells wanted = {NULL, 0, 0};
  ll_find_wanted(arena, &goal, board, &wanted);
  return wanted;
}

/* play:options(board, goal): each move, followed by its two tiles' ids and its distance from the wanted
 * tiles. */
static int play_options(lua_State *L) {
  const LlBoard *board = check_followed(L)->board;
  lua_settop(L, 3);
  LlArena *arena = ll_push_scratch(L);
  LlCells wanted = check_wanted(L, arena, 3, board);
  const LlPlay *play = listed_play(L);
  int count = play->moves.count;
  LlMove *moves = LL_NEW(arena, LlMove, count);
  for (int i = 0; i < count; i++)
    moves[i] = ll_play_move(play, play->moves.items[i]);
  lua_createtable(L, count, 0);
  for (int i = 0; i < count; i++) {
    push_option(L, board, moves[i], ll_distance_to_wanted(moves[i], &wanted));
    lua_rawseti(L, -2, i + 1);
  }
  ll_release_scratch(arena);
  return 1;
}

static LlMove check_legal_move(lua_State *L, const LlBoard *board, int index) {
  LlMove move = ll_check_move(L, index);
  if (!ll_is_legal(board, move))
    ll_raise(L, "move: is not legal");
  return move;
}

/* play:remove(board, move). The board's changes are not kept, so it can borrow the play's journal. */
static int play_remove(lua_State *L) {
  PlayBox *box = (PlayBox *)ll_check_idle(L, LL_PLAY_TYPE);
  LlBoardBox *board = check_followed(L);
  if (board->readonly)
    ll_raise(L, "board: is read-only");
  LlMove move = check_legal_move(L, board->board, 3);
  bool follows = is_following(box, board);
  LlJournal journal = {NULL, 0, 0};
  LlArena *arena = follows ? &box->scratch.arena : start_afresh(box);
  box->scratch.in_use = true;
  ll_history_forget(&board->history);
  box->version = ++board->version;
  ll_apply_move(arena, board->board, move, follows ? &box->play->journal : &journal);
  if (follows) {
    ll_play_forget(box->play);
    ll_play_apply(box->play, ll_make_pair(ll_play_rank_at(box->play, move.first),
                                          ll_play_rank_at(box->play, move.second), move.type));
    ll_play_forget(box->play);
  }
  box->listed = box->scratch.in_use = false;
  return 0;
}

static int play_close(lua_State *L) {
  ll_release_scratch(&ll_check_idle(L, LL_PLAY_TYPE)->arena);
  return 0;
}

static void push_matched_tile(lua_State *L, LlPiece piece, LlCell cell) {
  lua_createtable(L, 0, 5);
  ll_set_whole(L, "id", piece.id);
  ll_set_whole(L, "kind", piece.kind);
  ll_push_face(L, 1, piece.kind);
  lua_setfield(L, -2, "face");
  ll_set_whole(L, "row", cell.row);
  ll_set_whole(L, "col", cell.col);
}

static int seconds_for(const LlBoard *board, LlPiece piece) {
  const LlPower *power = ll_power_of(&board->rules, piece.kind);
  return power ? power->seconds : 0;
}

/* core.match(board, move, with_tiles, with_path): a legal move as hooks see it, before it is played, and the
 * seconds that its power gives. */
static int core_match(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  bool with_tiles = lua_toboolean(L, 3), with_path = lua_toboolean(L, 4);
  LlArena *arena = with_path ? ll_push_scratch(L) : NULL;
  LlMove move = check_legal_move(L, board, 2);
  LlPiece first = *ll_piece(board, move.first), second = *ll_piece(board, move.second);
  LlPath path = {NULL, 0, 0};
  if (with_path)
    path = ll_move_path(arena, board, move);
  lua_createtable(L, 0, 8);
  ll_push_face(L, 1, first.kind);
  lua_setfield(L, -2, "face");
  if (with_tiles) {
    lua_createtable(L, 2, 0);
    push_matched_tile(L, first, move.type == LL_LINK ? move.first : ll_slide_corner(move));
    lua_rawseti(L, -2, 1);
    push_matched_tile(L, second, move.second);
    lua_rawseti(L, -2, 2);
    lua_setfield(L, -2, "tiles");
  }
  if (with_path) {
    ll_set_whole(L, "turns", path.count - 2);
    ll_push_path(L, path);
    lua_setfield(L, -2, "path");
    ll_release_scratch(arena);
  }
  ll_push_whole(L, ll_max(seconds_for(board, first), seconds_for(board, second)));
  return 2;
}

/* core.count_wanted(board, goal) */
static int core_count_wanted(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  lua_settop(L, 2);
  LlArena *arena = ll_push_scratch(L);
  LlCells wanted = check_wanted(L, arena, 2, board);
  ll_release_scratch(arena);
  ll_push_whole(L, wanted.count);
  return 1;
}

static int core_count_kind(lua_State *L) {
  const LlBoard *board = ll_check_board(L)->board;
  ll_push_whole(L, ll_count_kind(board, (int32_t)ll_check_whole(L, 2, "kind", 1, LL_MAX_KIND)));
  return 1;
}

const luaL_Reg ll_sketch_functions[] = {{"play", core_play},
                                        {"match", core_match},
                                        {"count_kind", core_count_kind},
                                        {"count_wanted", core_count_wanted},
                                        {NULL, NULL}};
const luaL_Reg ll_sketch_methods[] = {{"count", play_count},     {"draw", play_draw},
                                      {"options", play_options}, {"remove", play_remove},
                                      {"close", play_close},     {NULL, NULL}};
