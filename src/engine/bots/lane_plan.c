#include "engine/bots/lane_plan.h"

enum { MOST_REGIONS = 64, MOST_SPOTS = 1 << 17 };

/* Instructions for a move, as measured: of one game on the general path, and of a pass over the lanes. */
enum {
  MOVE_COST = 3000,
  PARTNER_COST = 250,
  FALL_COST = 400,
  PASS_COST = 4000,
  SWEEP_COST = 5,
  PAIR_COST = 40
};

typedef struct {
  LlLanePlan *plan;
  LlArena *arena;
  const LlBoard *board;
  uint8_t *fall_sides; /* by cell, as a set */
  LlCell *belt_next;   /* by cell; row 0 off the belts */
  int *visitor;        /* by cell: one more than the last rank that got there */
  LlCell *visited;
} Planner;

static bool holds_anything_still(const LlBoard *board) {
  bool holds = false;
  for (int i = 0; i < ll_area(board); i++)
    holds |= ll_has_id(board->pieces[i]) && !ll_can_move(board, ll_cell_of(board, i));
  for (int i = 0; i < board->reserves.count; i++)
    holds |= ll_has_pile(board, board->reserves.items[i].cell);
  return holds;
}

/* A belt passes over whatever is held still, which would differ from game to game. */
static bool lanes_serve(const LlBoard *board, LlBot bot) {
  const LlFeatures served = LL_STILL_RULES | LL_RULE(GRAVITY) | LL_RULE(BELTS) | LL_DIAGONAL_GRAVITY |
                            LL_LOOSE_STONES | LL_WAITING | LL_WAITING_FOR_ROOM |
                            (LL_COVER(LL_FACE_DOWN + 1) - LL_COVER(LL_BARE));
  const LlRules *rules = &board->rules;
  return board->link_rule.on_words && ll_serves(served, ll_board_features(board)) &&
         rules->turns <= LL_BRIDGE_TURNS + (bot == LL_BOT_RANDOM) && rules->region_count <= MOST_REGIONS &&
         (rules->belt_cell_count == 0 || !holds_anything_still(board));
}

static void add_step(LlArena *arena, LlSpotSteps *steps, int from, int to, int subject) {
  LlSpotStep step = {from, to, subject};
  LL_RESERVE(arena, LlSpotStep, steps, steps->count + 1);
  steps->items[steps->count++] = step;
}

static LlCell cell_towards(LlCell cell, int side) {
  int step = ll_side_step(side);
  return side < LL_SIDES ? ll_beside(cell, side)
                         : ll_cell(cell.row + step, cell.col + (side / 2 == LL_RISING ? -step : step));
}

static bool is_within(const LlSpan lines[2], LlCell cell) {
  return cell.row >= lines[LL_ROWS].low && cell.row <= lines[LL_ROWS].high &&
         cell.col >= lines[LL_COLS].low && cell.col <= lines[LL_COLS].high;
}

static bool is_wall(const LlBoard *board, LlCell cell) { return ll_piece(board, cell)->kind == LL_WALL; }

static bool may_fall(const LlBoard *board, const LlRegion *region, LlCell from, LlCell to) {
  return is_within(region->lines, from) && is_within(region->lines, to) && !is_wall(board, from) &&
         !is_wall(board, to);
}

static LlCell cell_numbered(const LlLanePlan *plan, int cell) {
  return ll_cell(cell / plan->lines[LL_COLS], cell % plan->lines[LL_COLS]);
}

/* Line after line across the fall, so that no step waits for the one before. */
static void plan_falling_cells(const Planner *planner, const LlRegion *region, LlSpotSteps *steps) {
  int axis = region->side / 2 == LL_ROWS ? LL_COLS : LL_ROWS, up = -ll_side_step(region->side);
  LlSpan levels = region->lines[axis];
  for (int level = up > 0 ? levels.low : levels.high; level >= levels.low && level <= levels.high;
       level += up)
    for (int along = region->lines[!axis].low; along <= region->lines[!axis].high; along++) {
      LlCell from = ll_cell_on(axis, level, along), to = cell_towards(from, region->side);
      if (!may_fall(planner->board, region, from, to))
        continue;
      int cell = ll_lane_cell(planner->plan, from);
      add_step(planner->arena, steps, cell, ll_lane_cell(planner->plan, to), cell);
      planner->fall_sides[cell] |= (uint8_t)(1 << region->side);
    }
}

static void link_belt(const Planner *planner, const LlBeltCell *first, const LlBeltCell *last) {
  while (first < last && is_wall(planner->board, first->cell))
    first++;
  LlCell next = first->cell;
  for (ptrdiff_t i = last - first; i >= 0; i--)
    if (!is_wall(planner->board, first[i].cell)) {
      planner->belt_next[ll_lane_cell(planner->plan, first[i].cell)] = next;
      next = first[i].cell;
    }
}

static void plan_movements(const Planner *planner) {
  const LlRules *rules = &planner->board->rules;
  for (int i = 0; i < rules->region_count; i++)
    plan_falling_cells(planner, &rules->regions[i], &planner->plan->falls[i].cells);
  for (int first = 0, i = 0; i < rules->belt_cell_count; i++)
    if (rules->belt_cells[i].is_last) {
      link_belt(planner, &rules->belt_cells[first], &rules->belt_cells[i]);
      first = i + 1;
    }
}

static int visit_cell(const Planner *planner, int rank, LlCell cell, int count) {
  int *visitor = &planner->visitor[ll_lane_cell(planner->plan, cell)];
  LlSpan *lines = planner->plan->tiles[rank].lines;
  if (cell.row == 0 || *visitor == rank + 1)
    return count;
  *visitor = rank + 1;
  planner->visited[count] = cell;
  for (int axis = 0; axis < 2; axis++) {
    lines[axis].low = count == 0 ? ll_line(cell, axis) : ll_min(lines[axis].low, ll_line(cell, axis));
    lines[axis].high = ll_max(lines[axis].high, ll_line(cell, axis));
  }
  return count + 1;
}

/* Lists the cells that a tile can get to, and counts them. */
static int survey_tile(const Planner *planner, int rank) {
  int count = visit_cell(planner, rank, planner->plan->tiles[rank].home, 0);
  for (int i = 0; i < count; i++) {
    int cell = ll_lane_cell(planner->plan, planner->visited[i]);
    for (unsigned sides = planner->fall_sides[cell]; sides; sides &= sides - 1)
      count = visit_cell(planner, rank, cell_towards(planner->visited[i], ll_lowest_bit(sides)), count);
    count = visit_cell(planner, rank, planner->belt_next[cell], count);
  }
  return count;
}

static int coats_of(int cover) {
  return cover == LL_BARE ? 0 : ll_is_lock(cover) ? 1 : 1 + coats_of(ll_covers[cover].after_neighbour);
}

static void plan_tile(const Planner *planner, int rank) {
  LlLanePlan *plan = planner->plan;
  LlLaneTile *tile = &plan->tiles[rank];
  tile->piece = *ll_piece(planner->board, plan->play->roster.cells[rank]);
  tile->home = ll_home_of(planner->board, plan->play->roster.cells[rank]);
  tile->coats = coats_of(tile->piece.cover);
  const LlPower *power = ll_power_of(&planner->board->rules, tile->piece.kind);
  tile->opens = power ? power->opens : 0;
  if (tile->coats > 0)
    ll_push_int(planner->arena, &plan->covered, rank);
  int count = survey_tile(planner, rank);
  tile->first = plan->spots;
  tile->end = plan->spots += ll_span_size(tile->lines[LL_ROWS]) * ll_span_size(tile->lines[LL_COLS]);
  while (plan->spot_cells.count < plan->spots)
    ll_push_int(planner->arena, &plan->spot_cells, 0);
  for (int i = 0; i < count; i++)
    plan->spot_cells.items[ll_spot_of(tile, planner->visited[i])] = ll_lane_cell(plan, planner->visited[i]);
  for (int axis = 0; axis < 2; axis++)
    plan->stays[axis] &= ll_span_size(tile->lines[axis]) == 1;
}

static bool can_be_at(const LlLanePlan *plan, const LlLaneTile *tile, LlCell cell) {
  return is_within(tile->lines, cell) && plan->spot_cells.items[ll_spot_of(tile, cell)] != 0;
}

static void plan_falling_tile(const Planner *planner, const LlRegion *region, const LlLaneTile *tile,
                              LlSpotSteps *steps) {
  int up = -ll_side_step(region->side);
  for (int spot = up > 0 ? tile->first : tile->end - 1; spot >= tile->first && spot < tile->end; spot += up) {
    int cell = planner->plan->spot_cells.items[spot];
    LlCell from = cell_numbered(planner->plan, cell), to = cell_towards(from, region->side);
    if (may_fall(planner->board, region, from, to))
      add_step(planner->arena, steps, spot, ll_spot_of(tile, to), cell);
  }
}

/* The board's own cells are carried like the spots of one large tile. */
static void plan_carries(const Planner *planner, const LlLaneTile *tile) {
  LlLanePlan *plan = planner->plan;
  for (int spot = tile->first; spot < tile->end; spot++) {
    int cell = plan->spot_cells.items[spot];
    if (planner->belt_next[cell].row != 0)
      add_step(planner->arena, &plan->carries, spot, ll_spot_of(tile, planner->belt_next[cell]), cell);
  }
}

/* Tiles that touch on neighbouring lines make a bridge, where the lanes have a table for those lines. */
static void plan_touches(const Planner *planner, int pair) {
  LlLanePlan *plan = planner->plan;
  const LlLaneTile *a = &plan->tiles[plan->pairs.items[pair].first],
                   *b = &plan->tiles[plan->pairs.items[pair].second];
  for (int axis = 0; axis < 2; axis++)
    if (a->lines[axis].low > b->lines[axis].high + 1 || b->lines[axis].low > a->lines[axis].high + 1)
      return;
  for (int side = 0; side < LL_SIDES; side++) {
    bool is_bridge = planner->board->rules.turns == LL_BRIDGE_TURNS && plan->stays[!(side / 2)];
    for (int spot = a->first; !is_bridge && spot < a->end; spot++) {
      LlCell next = ll_beside(cell_numbered(plan, plan->spot_cells.items[spot]), side);
      if (can_be_at(plan, b, next))
        add_step(planner->arena, &plan->touches, spot, ll_spot_of(b, next), pair);
    }
  }
}

static void plan_pairs(const Planner *planner) {
  LlLanePlan *plan = planner->plan;
  const LlRoster *roster = &plan->play->roster;
  for (int a = 0; a < roster->tiles; a++)
    for (int b = a + 1; b < roster->group_start[roster->group_of[a] + 1]; b++)
      if (ll_halves_match(roster->halves[a], roster->halves[b]))
        ll_push_pair(planner->arena, &plan->pairs, ll_make_pair(a, b, LL_LINK));
  for (int pair = 0; planner->board->rules.neighbours && pair < plan->pairs.count; pair++)
    plan_touches(planner, pair);
}

static void plan_steps(const Planner *planner) {
  LlLanePlan *plan = planner->plan;
  const LlBoard *board = planner->board;
  const LlRules *rules = &board->rules;
  LlLaneTile whole = {{{0, plan->lines[LL_ROWS] - 1}, {0, plan->lines[LL_COLS] - 1}},
                      0,
                      plan->cells,
                      {0, 0},
                      ll_no_piece(),
                      0,
                      0};
  plan_carries(planner, &whole);
  for (const LlLaneTile *tile = plan->tiles; tile < plan->tiles + planner->board->tiles; tile++) {
    plan_carries(planner, tile);
    for (int i = 0; i < rules->region_count; i++)
      plan_falling_tile(planner, &rules->regions[i], tile, &plan->falls[i].tiles);
  }
  for (int place = ll_area(board); place < board->places; place++)
    if (ll_is_tile(board->pieces[place]))
      ll_push_int(planner->arena, &plan->waiting[board->reserve_at[place]->is_queue],
                  board->pieces[place].id);
  plan_pairs(planner);
  /* A table on either axis shows them, as bridges that cross at a tile's own cell. */
  bool has_table = plan->stays[LL_ROWS] || plan->stays[LL_COLS];
  plan->needs_corners = rules->turns == 1 || (rules->turns == LL_BRIDGE_TURNS && !has_table);
}

/* The near bot slows the lanes about twice as much as it does single games. */
static bool lanes_pay(const LlLanePlan *plan, LlBot bot, int games) {
  int64_t tiles = plan->play->roster.tiles, pairs = ll_roster_pairs(&plan->play->roster), sweeps = 0,
          paths = 0;
  for (const LlLaneTile *tile = plan->tiles; tile < plan->tiles + tiles; tile++)
    for (int axis = 0; axis < 2; axis++) {
      sweeps += ll_span_size(tile->lines[axis]) * plan->lines[!axis];
      paths += ll_span_size(tile->lines[axis]) - 1;
    }
  sweeps += plan->winds ? (2 * tiles + pairs) * plan->cells / 2
                        : pairs * (plan->lines[LL_ROWS] + plan->lines[LL_COLS]);
  int64_t single = MOVE_COST + pairs + (2 * PARTNER_COST * pairs + FALL_COST * paths) / ll_max((int)tiles, 1),
          pass = PASS_COST + SWEEP_COST * (sweeps + 4 * plan->spots) + PAIR_COST * pairs;
  return pass * (bot == LL_BOT_NEAR ? 2 : 1) <= games * single;
}

static Planner new_planner(LlArena *arena, const LlBoard *board) {
  LlLanePlan *plan = LL_NEW_ZEROED(arena, LlLanePlan, 1);
  plan->play = ll_play_new(arena, board);
  for (int axis = 0; axis < 2; axis++) {
    plan->lines[axis] = board->occupancy.size[axis] + 2;
    plan->stays[axis] = true;
  }
  plan->winds = board->rules.turns > LL_BRIDGE_TURNS;
  plan->spots = plan->cells = plan->lines[LL_ROWS] * plan->lines[LL_COLS];
  for (int cell = 0; cell < plan->cells; cell++)
    ll_push_int(arena, &plan->spot_cells, cell);
  plan->tiles = LL_NEW_ZEROED(arena, LlLaneTile, board->tiles);
  plan->falls = LL_NEW_ZEROED(arena, LlLaneFall, board->rules.region_count);
  Planner planner = {plan,
                     arena,
                     plan->play->board,
                     LL_NEW_ZEROED(arena, uint8_t, plan->cells),
                     LL_NEW_ZEROED(arena, LlCell, plan->cells),
                     LL_NEW_ZEROED(arena, int, plan->cells),
                     LL_NEW(arena, LlCell, plan->cells)};
  return planner;
}

LlLanePlan *ll_lane_plan(LlArena *arena, const LlBoard *board, LlBot bot, int games) {
  if (games * MOVE_COST <= PASS_COST || !lanes_serve(board, bot))
    return NULL;
  uint64_t mark = ll_arena_mark(arena);
  Planner planner = new_planner(arena, board);
  LlLanePlan *plan = planner.plan;
  plan_movements(&planner);
  for (int rank = 0; rank < board->tiles && plan->spots <= MOST_SPOTS; rank++)
    plan_tile(&planner, rank);
  if (plan->spots > MOST_SPOTS || ll_roster_pairs(&plan->play->roster) >> LL_LANE_COUNT_BITS ||
      !lanes_pay(plan, bot, games)) {
    ll_arena_rewind(arena, mark);
    return NULL;
  }
  plan_steps(&planner);
  return plan;
}
