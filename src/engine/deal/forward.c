/* The guarantee "solvable": play the bare shape forward, then give each pair that left two matching tiles.
 *
 * Kinds do not affect how tiles move, so this holds under every rule; for powers, see errands.h. A group with
 * a fixed tile keeps its kinds in the shape, wherever the scatter put its other tiles; all other tiles are
 * slots. */
#include "engine/deal/clearing.h"
#include "engine/deal/table.h"
#include "engine/solver/solver.h"

enum { SHAPES = 200, SCHEDULES = 4, SHAPES_WITH_ERRANDS = 16, CELLS_TO_TRY = 1 << 21, MAX_EXACT_TILES = 400 };

/* When the solver is asked about a shape that play did not clear. */
typedef enum { SOLVER_NEVER, SOLVER_IF_ONLY_SHAPE, SOLVER_ALWAYS } SolverUse;

typedef struct {
  LlBoard *board;
  LlPiece *bag; /* the slots' tiles, but for errands; each two in turn match */
  int bagged;
  int loose;        /* tiles that are neither slots nor fixed, in groups that have a fixed tile */
  bool has_errands; /* or fuses, whether or not this shape minds them */
  LlLine line;
} Shape;

/* Some kind that no tile has and no rule names. */
static int32_t unused_kind(const LlTable *table) {
  const LlBoard *board = table->board;
  int limit = board->tiles + board->rules.match_count + board->rules.power_count + 1;
  bool *used = LL_NEW_ZEROED(table->arena, bool, limit + 1);
  for (int i = 0; i < board->places; i++)
    used[ll_max(0, ll_min(board->pieces[i].kind, limit))] = true;
  for (int i = 0; i < board->rules.match_count; i++)
    used[ll_min(board->rules.matches[i].kind, limit)] = true;
  for (int i = 0; i < board->rules.power_count; i++)
    used[ll_min(board->rules.powers[i].kind, limit)] = true;
  int32_t kind = 1;
  while (kind < limit && used[kind])
    kind++;
  return kind;
}

/* The fewest moves that a tile of the group may stay for, if some are errands; else 0. If one is an errand
 * they all are, or a power might take it as the partner of another. */
static int errand_moves_of(const LlTable *table, const LlRoster *roster, int group) {
  int fewest = 0;
  for (int rank = roster->group_start[group];
       rank < roster->group_start[group + 1] && (table->goal || table->board->rules.power_count > 0);
       rank++) {
    int moves = ll_errand_moves(table->board, table->goal, ll_piece(table->board, roster->cells[rank])->kind);
    fewest = moves > 0 && (fewest == 0 || moves < fewest) ? moves : fewest;
  }
  return fewest;
}

/* The scatter has put the group's tiles in random order, so neighbours in the roster make random pairs. */
static void make_slots(const LlTable *table, Shape *shape, const LlRoster *roster, int group,
                       int errand_moves) {
  LlPiece *tiles = shape->bag + shape->bagged;
  int next[3] = {0, 0, 1}, count = ll_group_size(roster, group);
  for (int rank = roster->group_start[group]; rank < roster->group_start[group + 1]; rank++) {
    LlPiece *piece = ll_piece(shape->board, roster->cells[rank]);
    int half = roster->halves[rank];
    tiles[next[half]] = *piece;
    next[half] += half == 0 ? 1 : 2;
    piece->kind = shape->line.wild;
  }
  for (int i = 0; errand_moves > 0 && i < count; i += 2)
    ll_add_errand(table->arena, &shape->line.errands, tiles + i, errand_moves, table->rng);
  shape->bagged += errand_moves > 0 ? 0 : count;
  shape->line.slots += count;
}

/* NULL if the shape keeps no tile that has one. */
static LlGoal *fuses_in_shape(const LlTable *table, const LlBoard *shape) {
  LlGoal *fuses = LL_NEW(table->arena, LlGoal, 1);
  *fuses = ll_goal_copy(table->arena, table->goal);
  for (int i = 0; i < fuses->quota_count; i++)
    fuses->quotas[i].count = ll_count_kind(shape, fuses->quotas[i].kind);
  return ll_has_burning_fuse(fuses) ? fuses : NULL;
}

/* Without `schedules`, fuses are ignored and errands keep their kinds too. That suits a board so full of
 * powers that the first to go off would leave no slots for the rest, and lets the solver help. */
static Shape make_shape(const LlTable *table, bool schedules, LlMove *moves) {
  LlRoster roster = ll_roster(table->arena, table->board);
  LlLine line = {unused_kind(table),
                 0,
                 {NULL, 0, 0},
                 NULL,
                 LL_NEW(table->arena, LlPair, roster.tiles / 2),
                 moves,
                 0,
                 0,
                 0};
  Shape shape = {ll_board_clone(table->arena, table->board),
                 LL_NEW(table->arena, LlPiece, roster.tiles),
                 0,
                 0,
                 table->goal != NULL,
                 line};
  for (int group = 0; group < roster.groups; group++) {
    int fixed = 0;
    for (int rank = roster.group_start[group]; rank < roster.group_start[group + 1]; rank++)
      fixed += ll_is_fixed(table, roster.cells[rank]);
    int errand_moves = fixed == 0 ? errand_moves_of(table, &roster, group) : 0;
    shape.has_errands |= errand_moves > 0;
    if (fixed > 0)
      shape.loose += ll_group_size(&roster, group) - fixed;
    else if (schedules || errand_moves == 0)
      make_slots(table, &shape, &roster, group, errand_moves);
  }
  ll_schedule_errands(&shape.line.errands);
  shape.line.fuses = schedules && table->goal ? fuses_in_shape(table, shape.board) : NULL;
  return shape;
}

/* Drawing one tile picks both a pair and which way round it goes. */
static void draw_pair(const LlTable *table, Shape *shape, LlPiece tiles[2]) {
  int drawn = ll_rng_below(table->rng, shape->bagged);
  shape->bagged -= 2;
  for (int end = 0; end < 2; end++) {
    tiles[end] = shape->bag[drawn ^ end];
    shape->bag[drawn ^ end] = shape->bag[shape->bagged + ((drawn ^ end) & 1)];
  }
}

static void fill_slots(const LlTable *table, Shape *shape) {
  LlRoster roster = ll_roster(table->arena, shape->board);
  const LlLine *line = &shape->line;
  for (int i = 0, errands = 0; i < roster.tiles / 2; i++) {
    LlCell cells[] = {roster.cells[line->pairs[i].first], roster.cells[line->pairs[i].second]};
    if (ll_piece(shape->board, cells[0])->kind != line->wild)
      continue;
    LlPiece drawn[2];
    const LlPiece *tiles = drawn;
    if (errands < line->errands.count && line->errands.items[errands].pair == i)
      tiles = line->errands.items[errands++].tiles;
    else
      draw_pair(table, shape, drawn);
    for (int end = 0; end < 2; end++) {
      LlPiece *place = ll_piece(table->board, cells[end]);
      *place = ll_make_piece(tiles[end].kind, tiles[end].id, place->cover);
    }
  }
}

/* Plays a random move after which the shape can still be cleared. */
static LlVerdict play_safe_move(const LlTable *table, LlPlay *play, int64_t *nodes, LlLine *line) {
  LlPairs *moves = &play->moves;
  ll_play_list(play, LL_MAX_MOVES);
  while (moves->count > 0) {
    LlPair *drawn = &moves->items[ll_rng_below(table->rng, moves->count)];
    ll_line_advance(line, play, table->rng, *drawn);
    LlVerdict verdict = ll_solve(table->arena, play->board, nodes, NULL);
    if (verdict != LL_UNSOLVABLE)
      return verdict;
    ll_line_retreat(line, play);
    *drawn = moves->items[--moves->count];
  }
  return LL_UNSOLVABLE;
}

/* Uses the solver's verdicts and never its solutions, which a faster solver would change. */
static LlVerdict clear_exactly(const LlTable *table, Shape *shape) {
  int64_t nodes = ll_default_nodes(shape->board) / 16;
  LlMoves solution = {shape->line.moves, 0, shape->board->tiles / 2};
  LlVerdict verdict = ll_solve(table->arena, shape->board, &nodes, &solution);
  shape->line.played = solution.count;
  if (verdict != LL_SOLVABLE || (shape->line.slots == 0 && !shape->has_errands))
    return verdict;
  if (shape->board->tiles > MAX_EXACT_TILES)
    return LL_UNKNOWN;
  LlPlay *play = ll_play_new(table->arena, shape->board);
  ll_line_begin(&shape->line);
  while (verdict == LL_SOLVABLE && play->board->tiles > 0)
    verdict = play_safe_move(table, play, &nodes, &shape->line);
  return verdict;
}

/* How many more tries a failure on this shape leaves worth making, this one included. */
static int tries_worth_making(const LlTable *table, const Shape *shape) {
  return table->holes > 0 || shape->loose > 0 ? (int)SHAPES
         : shape->has_errands                 ? (int)SHAPES_WITH_ERRANDS
                                              : 1;
}

/* Deals on the arrangement that is on the table. The solver knows nothing of errands, so it is not asked
 * about a shape that has some. */
static LlVerdict deal_on_shape(const LlTable *table, SolverUse solver, bool schedules, LlMoves *solution,
                               int *most_tries) {
  Shape shape = make_shape(table, schedules, solution->items);
  *most_tries = tries_worth_making(table, &shape);
  if (ll_has_unpaired_area(table->arena, shape.board))
    return LL_UNSOLVABLE;
  LlVerdict verdict = LL_UNKNOWN;
  if (ll_clear_by_chance(table->arena, shape.board, table->rng, &shape.line) ||
      (!shape.line.fuses && ll_clear_by_sweep(table->arena, shape.board, table->rng, &shape.line)))
    verdict = LL_SOLVABLE;
  else if (shape.line.errands.count == 0 && !shape.line.fuses &&
           (solver == SOLVER_ALWAYS || (solver == SOLVER_IF_ONLY_SHAPE && *most_tries == 1)))
    verdict = clear_exactly(table, &shape);
  if (verdict == LL_SOLVABLE && shape.line.slots > 0)
    fill_slots(table, &shape);
  solution->count = shape.line.played;
  return verdict;
}

/* Every shape has failed so far. Looks for a reason that holds of all of them. */
static LlOutcome explain_failure(const LlTable *table) {
  if (ll_scatter_with_move(table) == LL_IMPOSSIBLE)
    return LL_IMPOSSIBLE;
  int64_t nodes = ll_default_nodes(table->board) / 16;
  bool hopeless = table->holes == 0 && table->board->rules.power_count == 0 &&
                  ll_solve(table->arena, ll_bare_board(table), &nodes, NULL) == LL_UNSOLVABLE;
  return hopeless ? LL_IMPOSSIBLE : LL_GAVE_UP;
}

static LlOutcome try_shapes(const LlTable *table, bool with_solver, LlMoves *solution) {
  const LlBoard *start = table->holes > 0 ? ll_board_clone(table->arena, table->board) : NULL;
  uint64_t mark = ll_arena_mark(table->arena);
  for (int tries = ll_min(SHAPES, 2 + CELLS_TO_TRY / 16 / ll_area(table->board)), made = 1; tries > 0;
       tries--, made++) {
    if (tries == 1 && start) { /* Where walls make random shapes fail, the present one is the best hope. */
      ll_board_copy(table->board, start);
      ll_scatter_tiles(table);
    } else {
      ll_scatter(table);
    }
    int most_tries;
    SolverUse solver = !with_solver ? SOLVER_NEVER : tries == 1 ? SOLVER_ALWAYS : SOLVER_IF_ONLY_SHAPE;
    LlVerdict verdict = deal_on_shape(table, solver, made <= SCHEDULES, solution, &most_tries);
    ll_arena_rewind(table->arena, mark);
    if (verdict == LL_SOLVABLE)
      return LL_ARRANGED;
    if (most_tries == 1)
      return verdict == LL_UNSOLVABLE && !ll_takes_extra_tiles(table->board) ? LL_IMPOSSIBLE : LL_GAVE_UP;
    tries = ll_min(tries, most_tries);
  }
  return with_solver ? explain_failure(table) : LL_GAVE_UP;
}

LlOutcome ll_deal_forward(const LlTable *table, LlMoves *solution) {
  return try_shapes(table, true, solution);
}

bool ll_deal_by_play(const LlTable *table, LlMoves *solution) {
  return try_shapes(table, false, solution) == LL_ARRANGED;
}
