/* A shuffle leaves covers where they are, and all but locks go only when a tile beside them is removed. So
 * mark every cell on which a free tile could ever stand, and every cell on which ice would then thaw:
 *
 *     *A  .  . *B     Under gravity, C can stand on its own cell and the one below. That thaws A, which then
 *      C  .  .  .     counts as a free tile too. Nothing comes near B.
 *      .  .  .  .
 *
 * The marks err only towards thawing, so what stays unmarked is a proof. They take every such cover for one
 * coat of ice, and a lock for open if its key is there. */
#include "engine/deal/table.h"

enum { FREE_TILE = 1 << LL_SIDES, THAWS = 2 << LL_SIDES };

typedef struct {
  const LlBoard *board;
  uint8_t
      *marks;   /* by cell index: a bit for each side towards which things move from it, and the two above */
  int *pending; /* twice a cell's index, plus 1 for THAWS */
  int pending_count;
  bool covers_fall;
} IceSurvey;

static bool is_open_cell(const LlBoard *board, LlCell cell) {
  return ll_on_board(board, cell) && ll_piece(board, cell)->kind != LL_WALL;
}

static void mark_cell(IceSurvey *survey, LlCell cell, int mark) {
  if (!is_open_cell(survey->board, cell))
    return;
  int index = ll_index_of(survey->board, cell);
  if (survey->marks[index] & mark)
    return;
  survey->marks[index] |= (uint8_t)mark;
  survey->pending[survey->pending_count++] = 2 * index + (mark == THAWS);
}

static bool moves_towards(const IceSurvey *survey, LlCell cell, int side) {
  return is_open_cell(survey->board, cell) &&
         (survey->board->rules.slides || (survey->marks[ll_index_of(survey->board, cell)] >> side & 1));
}

static bool is_in_region(const LlRegion *region, LlCell cell) {
  return cell.row >= region->lines[LL_ROWS].low && cell.row <= region->lines[LL_ROWS].high &&
         cell.col >= region->lines[LL_COLS].low && cell.col <= region->lines[LL_COLS].high;
}

static void mark_gravity(LlArena *arena, const IceSurvey *survey, const LlRegion *region) {
  for (int row = region->lines[LL_ROWS].low; row <= region->lines[LL_ROWS].high; row++) {
    for (int col = region->lines[LL_COLS].low; col <= region->lines[LL_COLS].high; col++)
      if (is_in_region(region, ll_beside(ll_cell(row, col), region->side)))
        survey->marks[ll_index_of(survey->board, ll_cell(row, col))] |= (uint8_t)(1 << region->side);
    ll_report_work(arena, ll_cols(survey->board));
  }
}

static void spread_free_tile(IceSurvey *survey, LlCell cell) {
  for (int side = 0; side < LL_SIDES; side++) {
    mark_cell(survey, ll_beside(cell, side), THAWS);
    if (moves_towards(survey, cell, side))
      mark_cell(survey, ll_beside(cell, side), FREE_TILE);
  }
}

/* Falling ice thaws too if it can come to this cell. */
static void spread_thaw(IceSurvey *survey, LlCell cell) {
  if (ll_piece(survey->board, cell)->cover)
    mark_cell(survey, cell, FREE_TILE);
  for (int side = 0; survey->covers_fall && side < LL_SIDES; side++)
    if (moves_towards(survey, ll_beside(cell, side), side ^ 1))
      mark_cell(survey, ll_beside(cell, side), THAWS);
}

static void mark_free_tiles(IceSurvey *survey, const LlTable *table, int frozen) {
  const LlBoard *board = table->board;
  if (board->tiles - frozen < 2)
    return; /* There is no first move. */
  for (int i = 0; i < ll_area(board); i++) {
    LlPiece piece = board->pieces[i];
    if (ll_can_pick(piece) || (table->holes > 0 && piece.kind == LL_EMPTY) || ll_is_lock(piece.cover) ||
        (board->reserve_at && board->reserve_at[i]))
      mark_cell(survey, ll_cell_of(board, i), FREE_TILE);
  }
  while (survey->pending_count > 0) {
    int next = survey->pending[--survey->pending_count];
    (next & 1 ? spread_thaw : spread_free_tile)(survey, ll_cell_of(board, next / 2));
  }
}

/* Where no tile can come from elsewhere, only those beside a cover, and behind them, can ever wear it. */
static bool outlasts_neighbours(const LlTable *table, LlCell cell) {
  const LlBoard *board = table->board;
  int coats = ll_covers[ll_piece(board, cell)->cover].marks;
  for (int side = 0; side < LL_SIDES; side++) {
    LlCell next = ll_beside(cell, side);
    const LlReserve *reserve = ll_on_board(board, next) ? ll_reserve_at(board, next) : NULL;
    coats -= (ll_on_board(board, next) && ll_is_tile(*ll_piece(board, next))) + (reserve ? reserve->left : 0);
  }
  return coats > 0 && table->holes == 0 && !board->traits.tiles_move;
}

/* A bit for the marks of each lock that has a key. */
static unsigned keys_on(const LlBoard *board) {
  unsigned keys = 0;
  for (int i = 0; i < board->places && board->rules.power_count > 0; i++) {
    const LlPower *power = ll_power_of(&board->rules, board->pieces[i].kind);
    keys |= power ? 1U << power->opens : 0;
  }
  return keys;
}

const bool *ll_find_lasting_covers(const LlTable *table) {
  const LlBoard *board = table->board;
  int frozen = ll_count_covered(board), found = 0;
  const LlFeatures served =
      LL_STILL_BOARDS | LL_RULE(GRAVITY) | LL_RULE(SLIDES) | LL_LOOSE_STONES | LL_WAITING_FOR_ROOM;
  if (frozen == 0)
    return NULL;
  LlFeatures features = ll_board_features(board);
  if (!ll_serves(served, features))
    return NULL;
  bool *lasting = LL_NEW(table->arena, bool, ll_area(board));
  uint64_t mark = ll_arena_mark(table->arena);
  IceSurvey survey = {board, LL_NEW_ZEROED(table->arena, uint8_t, ll_area(board)),
                      LL_NEW(table->arena, int, 2 * (size_t)ll_area(board)), 0,
                      board->rules.ice_falls || features & LL_COVER(LL_FACE_DOWN)};
  for (int i = 0; i < board->rules.region_count; i++)
    mark_gravity(table->arena, &survey, &board->rules.regions[i]);
  mark_free_tiles(&survey, table, frozen);
  unsigned keys = keys_on(board);
  for (int i = 0; i < ll_area(board); i++) {
    int cover = board->pieces[i].cover;
    found += lasting[i] = ll_is_lock(cover) ? !(keys >> ll_covers[cover].marks & 1)
                                            : cover && (!(survey.marks[i] & THAWS) ||
                                                        outlasts_neighbours(table, ll_cell_of(board, i)));
  }
  ll_arena_rewind(table->arena, mark);
  return found > 0 ? lasting : NULL;
}
