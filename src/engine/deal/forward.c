/* The guarantee "solvable": play the bare shape forward, then give each pair that left two matching tiles.
 *
 * Kinds do not affect how tiles move, so this holds under every rule. A group with a fixed tile keeps its
 * kinds in the shape, wherever the scatter put its other tiles; all other tiles are slots. */
#include "engine/deal/clearing.h"
#include "engine/deal/table.h"
#include "engine/solver/solver.h"

enum { SHAPES = 200, CELLS_TO_TRY = 1 << 21, MAX_EXACT_TILES = 400 };

/* When the solver is asked about a shape that play did not clear. */
typedef enum { SOLVER_NEVER, SOLVER_IF_ONLY_SHAPE, SOLVER_ALWAYS } SolverUse;

typedef struct {
  LlBoard *board;
  LlPiece *bag; /* the slots' tiles; each two in turn match */
  int slots;
  int loose; /* tiles that are neither slots nor fixed */
  int32_t wild;
} Shape;

/* Some kind that no tile has and no rule names. */
static int32_t unused_kind(const LlTable *table) {
  const LlBoard *board = table->board;
  int limit = board->tiles + board->rules.match_count + 1;
  bool *used = LL_NEW_ZEROED(table->arena, bool, limit + 1);
  for (int i = 0; i < ll_area(board); i++)
    used[ll_max(0, ll_min(board->pieces[i].kind, limit))] = true;
  for (int i = 0; i < board->rules.match_count; i++)
    used[ll_min(board->rules.matches[i].kind, limit)] = true;
  int32_t kind = 1;
  while (kind < limit && used[kind])
    kind++;
  return kind;
}

/* The scatter has put the group's tiles in random order, so neighbours in the roster make random pairs. */
static void make_slots(Shape *shape, const LlRoster *roster, int group) {
  int next[3] = {shape->slots, shape->slots, shape->slots + 1};
  for (int rank = roster->group_start[group]; rank < roster->group_start[group + 1]; rank++) {
    LlPiece *piece = ll_piece(shape->board, roster->cells[rank]);
    int half = roster->halves[rank];
    shape->bag[next[half]] = *piece;
    next[half] += half == 0 ? 1 : 2;
    piece->kind = shape->wild;
  }
  shape->slots += ll_group_size(roster, group);
}

static Shape make_shape(const LlTable *table) {
  LlRoster roster = ll_roster(table->arena, table->board);
  Shape shape = {ll_board_clone(table->arena, table->board), LL_NEW(table->arena, LlPiece, roster.tiles), 0,
                 0, 0};
  shape.wild = unused_kind(table);
  for (int group = 0; group < roster.groups; group++) {
    int fixed = 0;
    for (int rank = roster.group_start[group]; rank < roster.group_start[group + 1]; rank++)
      fixed += ll_is_fixed(table, roster.cells[rank]);
    if (fixed == 0)
      make_slots(&shape, &roster, group);
    else
      shape.loose += ll_group_size(&roster, group) - fixed;
  }
  return shape;
}

static void fill_slots(const LlTable *table, Shape *shape, const LlClearing *clearing) {
  LlRoster roster = ll_roster(table->arena, shape->board);
  for (int i = 0; i < roster.tiles / 2; i++) {
    LlCell cells[] = {roster.cells[clearing->pairs[i].first], roster.cells[clearing->pairs[i].second]};
    if (ll_piece(shape->board, cells[0])->kind != shape->wild)
      continue;
    /* Drawing one tile picks both a pair and which way round it goes. */
    int drawn = ll_rng_below(table->rng, shape->slots);
    shape->slots -= 2;
    for (int end = 0; end < 2; end++) {
      LlPiece *tile = &shape->bag[drawn ^ end], *place = ll_piece(table->board, cells[end]);
      *place = ll_make_piece(tile->kind, tile->id, place->cover);
      *tile = shape->bag[shape->slots + ((drawn ^ end) & 1)];
    }
  }
}

/* Plays a random move after which the shape can still be cleared. */
static LlVerdict play_safe_move(const LlTable *table, LlPlay *play, int64_t *nodes, LlClearing *clearing) {
  LlPairs *moves = &play->moves;
  int played = play->move_starts.count;
  ll_play_list(play, LL_MAX_MOVES);
  while (moves->count > 0) {
    LlPair *drawn = &moves->items[ll_rng_below(table->rng, moves->count)];
    clearing->pairs[played] = *drawn;
    clearing->moves[played] = ll_play_move(play, *drawn);
    ll_play_apply(play, *drawn);
    LlVerdict verdict = ll_solve(table->arena, play->board, nodes, NULL);
    if (verdict != LL_UNSOLVABLE)
      return verdict;
    ll_play_undo(play);
    *drawn = moves->items[--moves->count];
  }
  return LL_UNSOLVABLE;
}

/* Uses the solver's verdicts and never its solutions, which a faster solver would change. */
static LlVerdict clear_exactly(const LlTable *table, const Shape *shape, LlClearing *clearing) {
  int64_t nodes = ll_default_nodes(shape->board) / 16;
  LlMoves solution = {clearing->moves, 0, shape->board->tiles / 2};
  LlVerdict verdict = ll_solve(table->arena, shape->board, &nodes, &solution);
  if (verdict != LL_SOLVABLE || shape->slots == 0)
    return verdict;
  if (shape->board->tiles > MAX_EXACT_TILES)
    return LL_UNKNOWN;
  LlPlay *play = ll_play_new(table->arena, shape->board);
  while (verdict == LL_SOLVABLE && play->board->tiles > 0)
    verdict = play_safe_move(table, play, &nodes, clearing);
  return verdict;
}

/* Deals on the arrangement that is on the table. `only_shape` says whether a scatter could give a different
 * shape. */
static LlVerdict deal_on_shape(const LlTable *table, SolverUse solver, LlMoves *solution, bool *only_shape) {
  Shape shape = make_shape(table);
  LlClearing clearing = {LL_NEW(table->arena, LlPair, table->board->tiles / 2), solution->items};
  *only_shape = table->holes == 0 && shape.loose == 0;
  if (ll_has_unpaired_area(table->arena, shape.board))
    return LL_UNSOLVABLE;
  LlVerdict verdict = LL_UNKNOWN;
  if (ll_clear_by_chance(table->arena, shape.board, table->rng, &clearing) ||
      ll_clear_by_sweep(table->arena, shape.board, table->rng, &clearing))
    verdict = LL_SOLVABLE;
  else if (solver == SOLVER_ALWAYS || (solver == SOLVER_IF_ONLY_SHAPE && *only_shape))
    verdict = clear_exactly(table, &shape, &clearing);
  if (verdict == LL_SOLVABLE && shape.slots > 0)
    fill_slots(table, &shape, &clearing);
  return verdict;
}

/* Every shape has failed so far. Looks for a reason that holds of all of them. */
static LlOutcome explain_failure(const LlTable *table) {
  if (ll_scatter_with_move(table) == LL_IMPOSSIBLE)
    return LL_IMPOSSIBLE;
  int64_t nodes = ll_default_nodes(table->board) / 16;
  bool hopeless =
      table->holes == 0 && ll_solve(table->arena, ll_bare_board(table), &nodes, NULL) == LL_UNSOLVABLE;
  return hopeless ? LL_IMPOSSIBLE : LL_GAVE_UP;
}

static LlOutcome try_shapes(const LlTable *table, bool with_solver, LlMoves *solution) {
  const LlBoard *start = table->holes > 0 ? ll_board_clone(table->arena, table->board) : NULL;
  uint64_t mark = ll_arena_mark(table->arena);
  for (int tries = ll_min(SHAPES, 2 + CELLS_TO_TRY / 16 / ll_area(table->board)); tries > 0; tries--) {
    if (tries == 1 && start) { /* Where walls make random shapes fail, the present one is the best hope. */
      ll_board_copy(table->board, start);
      ll_scatter_tiles(table);
    } else {
      ll_scatter(table);
    }
    bool only_shape;
    SolverUse solver = !with_solver ? SOLVER_NEVER : tries == 1 ? SOLVER_ALWAYS : SOLVER_IF_ONLY_SHAPE;
    LlVerdict verdict = deal_on_shape(table, solver, solution, &only_shape);
    ll_arena_rewind(table->arena, mark);
    solution->count = table->board->tiles / 2;
    if (verdict == LL_SOLVABLE)
      return LL_ARRANGED;
    if (only_shape)
      return verdict == LL_UNSOLVABLE ? LL_IMPOSSIBLE : LL_GAVE_UP;
  }
  return with_solver ? explain_failure(table) : LL_GAVE_UP;
}

LlOutcome ll_deal_forward(const LlTable *table, LlMoves *solution) {
  return try_shapes(table, true, solution);
}

bool ll_deal_by_play(const LlTable *table, LlMoves *solution) {
  return try_shapes(table, false, solution) == LL_ARRANGED;
}
