#include "engine/deal/table.h"
#include "engine/roster.h"
#include "engine/solver/solver.h"

enum { UNIFORM_TRIES = 100000, DRAWS_BEFORE_DOUBT = 64, CELLS_TO_DRAW = 1 << 25 };

static bool is_anchored(const LlBoard *board, LlCell place) {
  LlPiece piece = *ll_piece(board, place);
  return piece.cover != LL_BARE || !ll_on_board(board, place) ||
         (ll_is_tile(piece) && ll_has_pile(board, place));
}

static void add_places(LlTable *table, bool move_holes, bool anchored) {
  const LlBoard *board = table->board;
  for (int row = 1, index = 0; index < board->places; row++)
    for (int col = 1; col <= ll_cols(board) && index < board->places; col++, index++) {
      LlCell place = ll_cell(row, col);
      bool hole = move_holes && board->pieces[index].kind == LL_EMPTY && row <= ll_rows(board);
      if (is_anchored(board, place) == anchored &&
          (hole || (ll_is_tile(board->pieces[index]) && !ll_is_fixed(table, place)))) {
        table->places[table->place_count++] = place;
        table->holes += hole;
        table->anchored += anchored;
      }
    }
}

static LlTable lay_table(LlArena *arena, const LlBoard *board, const LlShuffleOptions *options, LlRng *rng) {
  LlTable table = {arena, rng, ll_board_clone(arena, board), options->fixed, options->goal, NULL, 0, 0, 0};
  table.places = LL_NEW(arena, LlCell, board->places);
  for (int i = 0; i < board->places; i++)
    if (ll_is_tile(board->pieces[i]))
      table.board->pieces[i] = ll_make_piece(board->pieces[i].kind, (uint32_t)i, board->pieces[i].cover);
  add_places(&table, options->move_holes, true);
  add_places(&table, options->move_holes, false);
  return table;
}

static bool tiles_pair_up(const LlTable *table) {
  uint64_t mark = ll_arena_mark(table->arena);
  LlRoster roster = ll_roster(table->arena, table->board);
  bool pairs_up = ll_roster_pairs_up(&roster);
  ll_arena_rewind(table->arena, mark);
  return pairs_up;
}

/* Each tile of a pile needs a partner from outside it, and what lies on the pile has to go. */
static bool has_hopeless_pile(const LlBoard *board) {
  for (int i = 0; i < board->reserves.count && !ll_takes_extra_tiles(board); i++) {
    const LlReserve *reserve = &board->reserves.items[i];
    LlPiece top = *ll_piece(board, reserve->cell);
    bool is_sealed = top.kind == LL_WALL || (top.kind == LL_STONE && !(board->traits.rules & LL_BREAKING));
    if (ll_has_pile(board, reserve->cell) &&
        (is_sealed || 2 * (reserve->left + ll_is_tile(top)) > board->tiles))
      return true;
  }
  return false;
}

/* Works on copies, so that what the solver can prove does not change the draws that follow. */
static bool is_hopeless(const LlTable *table, LlMoves *scratch) {
  uint64_t mark = ll_arena_mark(table->arena);
  LlRng rng = *table->rng;
  LlTable copy = *table;
  copy.rng = &rng;
  copy.board = ll_board_clone(table->arena, table->board);
  bool hopeless = ll_deal_forward(&copy, scratch) == LL_IMPOSSIBLE;
  ll_arena_rewind(table->arena, mark);
  return hopeless;
}

/* An undecided candidate fails the deal. Skipping it would make deals depend on the solver's speed. */
static LlOutcome deal_uniform(const LlTable *table, LlMoves *solution) {
  int64_t nodes = 4 * ll_default_nodes(table->board);
  int draws = ll_scatters_worth_trying(table, ll_min(UNIFORM_TRIES, CELLS_TO_DRAW / ll_area(table->board)));
  for (int draw = 0; draw < draws; draw++) {
    if (draw == DRAWS_BEFORE_DOUBT && is_hopeless(table, solution))
      return LL_IMPOSSIBLE;
    ll_scatter(table);
    LlVerdict verdict = ll_solve(table->arena, table->board, &nodes, solution);
    if (verdict != LL_UNSOLVABLE)
      return verdict == LL_SOLVABLE ? LL_ARRANGED : LL_GAVE_UP;
  }
  return is_hopeless(table, solution) ? LL_IMPOSSIBLE : LL_GAVE_UP;
}

static LlOutcome arrange(const LlTable *table, const LlShuffleOptions *options, LlMoves *solution) {
  if (table->board->tiles == 0)
    return LL_ARRANGED;
  if (options->guarantee == LL_GUARANTEE_NONE) {
    ll_scatter(table);
    return LL_ARRANGED;
  }
  if (options->guarantee == LL_GUARANTEE_MOVE)
    return ll_scatter_with_move(table);
  if (!tiles_pair_up(table)) /* A power might take the odd one, but no deal is built on that. */
    return ll_takes_extra_tiles(table->board) ? LL_GAVE_UP : LL_IMPOSSIBLE;
  if (ll_find_lasting_covers(table) || has_hopeless_pile(table->board))
    return LL_IMPOSSIBLE;
  return options->uniform ? deal_uniform(table, solution) : ll_deal_forward(table, solution);
}

/* Uncovers the tiles that `which` marks by cell index, or all. */
static void uncover_tiles(LlBoard *board, const bool *which) {
  for (int i = 0; i < ll_area(board); i++)
    if (board->pieces[i].cover && (!which || which[i]))
      ll_put(board, ll_cell_of(board, i), ll_make_piece(board->pieces[i].kind, board->pieces[i].id, LL_BARE));
}

/* A trial on copies. It leaves the solver out, so that what is uncovered does not depend on the solver's
 * speed. */
static bool suits_its_covers(LlArena *arena, const LlBoard *board, const LlShuffleOptions *options, LlRng rng,
                             LlMoves *scratch) {
  if (options->guarantee == LL_GUARANTEE_NONE || ll_count_covered(board) == 0)
    return true;
  uint64_t mark = ll_arena_mark(arena);
  LlTable table = lay_table(arena, board, options, &rng);
  bool suits = options->guarantee == LL_GUARANTEE_MOVE
                   ? ll_scatter_with_move(&table) == LL_ARRANGED
                   : tiles_pair_up(&table) && ll_deal_by_play(&table, scratch);
  ll_arena_rewind(arena, mark);
  return suits;
}

/* A copy without the covers that nothing can lift; or without any, if there is still no way to the guarantee.
 */
static const LlBoard *without_hindering_covers(LlArena *arena, const LlBoard *board,
                                               const LlShuffleOptions *options, LlRng *rng,
                                               LlMoves *scratch) {
  LlTable table = lay_table(arena, board, options, rng);
  const bool *lasting = ll_find_lasting_covers(&table);
  if (lasting)
    uncover_tiles(table.board, lasting);
  if (!suits_its_covers(arena, table.board, options, *rng, scratch))
    uncover_tiles(table.board, NULL);
  return table.board;
}

LlShuffled ll_shuffle(LlArena *arena, const LlBoard *board, const LlShuffleOptions *options, LlRng *rng) {
  LlShuffled result = {LL_GAVE_UP, NULL, {NULL, 0, 0}};
  if (options->guarantee == LL_GUARANTEE_SOLVABLE)
    LL_RESERVE(arena, LlMove, &result.solution, board->tiles / 2);
  if (options->uncover && ll_count_covered(board) > 0)
    board = without_hindering_covers(arena, board, options, rng, &result.solution);
  LlTable table = lay_table(arena, board, options, rng);
  result.board = table.board;
  result.outcome = arrange(&table, options, &result.solution);
  return result;
}
