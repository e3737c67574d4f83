#include "engine/board.h"

#include <string.h>

/* Lines are numbered from 0 to the sum of the sides on every axis. */
static void lay_out_stirred(LlBoard *board, LlCarver *carver, int axes) {
  int words = ll_words_for(ll_rows(board) + ll_cols(board) + 2);
  board->stirred_words = axes * words;
  for (int axis = 0; axis < axes; axis++)
    board->stirred[axis] = LL_CARVE(carver, uint64_t, words);
  for (int axis = 0; axis < axes; axis++)
    board->settling[axis] = LL_CARVE(carver, uint64_t, words);
}

static void lay_out_rules(LlBoard *board, LlCarver *carver, const LlRules *rules) {
  board->rules = *rules;
  board->rules.regions = LL_CARVE(carver, LlRegion, rules->region_count);
  board->rules.matches = LL_CARVE(carver, LlMatch, rules->match_count);
  board->rules.powers = LL_CARVE(carver, LlPower, rules->power_count);
  board->rules.belt_cells = LL_CARVE(carver, LlBeltCell, rules->belt_cell_count);
}

static void lay_out_board(LlBoard *board, LlCarver *carver, int rows, int cols, const LlRules *rules,
                          const LlReserves *reserves) {
  LlFeatures features = board->traits.rules = ll_rule_features(rules);
  ll_occupancy_carve(&board->occupancy, carver, rows, cols);
  board->places = rows * cols;
  for (int i = 0; i < reserves->count; i++)
    board->places += reserves->items[i].size;
  board->pieces = LL_CARVE(carver, LlPiece, board->places);
  lay_out_stirred(board, carver, features & LL_DIAGONAL_GRAVITY ? (int)LL_AXES : 2);
  lay_out_rules(board, carver, rules);
  if (reserves->count > 0) {
    board->reserves.items = LL_CARVE(carver, LlReserve, reserves->count);
    board->reserve_at = LL_CARVE(carver, LlReserve *, board->places);
  }
  if (features & LL_TAKING) /* Two crosses hold more cells than any other two reaches, or at most 18 do. */
    board->debts = LL_CARVE(carver, LlDebt, 2 * (rows + cols) + 18);
  if (rules->turns > LL_BRIDGE_TURNS)
    ll_flood_carve(&board->flood, carver, &board->occupancy);
}

size_t ll_board_bytes(int rows, int cols, const LlRules *rules, const LlReserves *reserves) {
  LlBoard board;
  LlCarver measure = {NULL, 0};
  LL_CARVE(&measure, LlBoard, 1);
  lay_out_board(&board, &measure, rows, cols, rules, reserves);
  return measure.used;
}

static void work_out_traits(LlBoard *board) {
  const LlFeatures classic_links = LL_RULE(BORDER) | LL_RULE(SLIDES) | LL_MATCH_RULES | LL_AFTERMATH;
  const LlRules *rules = &board->rules;
  bool on_words = rules->kernel != LL_KERNEL_GENERAL && ll_fits_word(&board->occupancy);
  LlLinkRule link_rule = {rules->turns, rules->neighbours != 0, on_words, &board->flood};
  board->link_rule = link_rule;
  board->traits.tiles_move = !ll_serves(LL_STILL_RULES, board->traits.rules);
  board->traits.word_links = on_words && ll_serves(classic_links, board->traits.rules);
}

static void copy_items(void *to, const void *from, int count, size_t size) {
  if (count > 0)
    memcpy(to, from, (size_t)count * size);
}

static void set_up_reserves(LlBoard *board, const LlReserves *reserves) {
  for (int place = ll_area(board); board->reserves.count < reserves->count; board->reserves.count++) {
    LlReserve *reserve = &board->reserves.items[board->reserves.count];
    *reserve = reserves->items[board->reserves.count];
    reserve->first = place;
    reserve->left = 0;
    board->reserve_at[ll_index_of(board, reserve->cell)] = reserve;
    while (place < reserve->first + reserve->size)
      board->reserve_at[place++] = reserve;
  }
}

LlBoard *ll_board_init(void *block, int rows, int cols, const LlRules *rules, const LlReserves *reserves) {
  LlCarver carver = {(char *)memset(block, 0, ll_board_bytes(rows, cols, rules, reserves)), 0};
  LlBoard *board = LL_CARVE(&carver, LlBoard, 1);
  lay_out_board(board, &carver, rows, cols, rules, reserves);
  copy_items(board->rules.regions, rules->regions, rules->region_count, sizeof(LlRegion));
  copy_items(board->rules.matches, rules->matches, rules->match_count, sizeof(LlMatch));
  copy_items(board->rules.powers, rules->powers, rules->power_count, sizeof(LlPower));
  copy_items(board->rules.belt_cells, rules->belt_cells, rules->belt_cell_count, sizeof(LlBeltCell));
  set_up_reserves(board, reserves);
  ll_occupancy_reset(&board->occupancy, rules->closed);
  work_out_traits(board);
  return board;
}

/* The last tile to go from a pile lets go of the one on top, so gravity must look there again. */
void ll_put_waiting(LlBoard *board, LlCell place, LlPiece piece) {
  LlReserve *reserve = ll_reserve_at(board, place);
  int change = ll_is_tile(piece) - ll_is_tile(*ll_piece(board, place));
  board->tiles += change;
  reserve->left += change;
  *ll_piece(board, place) = piece;
  ll_stir(board, reserve->cell);
}

LlCell ll_waiting_place(const LlBoard *board, LlCell cell, int depth) {
  const LlReserve *reserve = ll_reserve_at(board, cell);
  if (!reserve || depth > reserve->left)
    return ll_cell(0, 0);
  int place = reserve->first;
  while ((depth -= ll_is_tile(board->pieces[place])) > 0)
    place++;
  return ll_cell_of(board, place);
}

static void copy_piece_by_piece(LlBoard *to, const LlBoard *from) {
  for (int i = 0; i < from->places; i++)
    ll_put_anywhere(to, ll_cell_of(from, i), from->pieces[i]);
}

void ll_board_copy(LlBoard *to, const LlBoard *from) {
  to->last_id = from->last_id;
  if (to->rules.closed != from->rules.closed) {
    copy_piece_by_piece(to, from);
    return;
  }
  to->tiles = from->tiles;
  memcpy(to->pieces, from->pieces, (size_t)from->places * sizeof(LlPiece));
  copy_items(to->reserves.items, from->reserves.items, from->reserves.count, sizeof(LlReserve));
  for (int axis = 0; axis < 2; axis++) {
    size_t words = ll_axis_words(&from->occupancy, axis);
    memcpy(to->occupancy.lines[axis], from->occupancy.lines[axis], words * sizeof(uint64_t));
  }
  memset(to->stirred[0], 0xff, (size_t)to->stirred_words * sizeof(uint64_t));
}

LlBoard *ll_board_clone(LlArena *arena, const LlBoard *board) {
  int rows = ll_rows(board), cols = ll_cols(board);
  void *block = LL_NEW(arena, char, ll_board_bytes(rows, cols, &board->rules, &board->reserves));
  LlBoard *clone = ll_board_init(block, rows, cols, &board->rules, &board->reserves);
  ll_board_copy(clone, board);
  return clone;
}

bool ll_has_plain_gravity(const LlBoard *board) {
  bool plain = board->rules.region_count == 1;
  for (int axis = 0; plain && axis < 2; axis++) {
    LlSpan lines = board->rules.regions[0].lines[axis];
    plain = lines.low == 1 && lines.high == board->occupancy.size[axis];
  }
  return plain;
}

static LlFeatures waiting_features(const LlBoard *board) {
  LlFeatures features = 0;
  for (int i = 0; i < board->reserves.count; i++) {
    const LlReserve *reserve = &board->reserves.items[i];
    if (reserve->left > 0)
      features |= LL_WAITING | (ll_is_tile(*ll_piece(board, reserve->cell)) ? 0 : LL_WAITING_FOR_ROOM);
  }
  return features;
}

LlFeatures ll_board_features(const LlBoard *board) {
  LlFeatures covers = 0, stones = 0;
  for (const LlPiece *piece = board->pieces; piece < board->pieces + ll_area(board); piece++) {
    covers |= LL_COVER(piece->cover);
    stones |= piece->kind == LL_STONE ? LL_LOOSE_STONES : 0;
  }
  return board->traits.rules | (covers & ~LL_COVER(LL_BARE)) | (board->traits.tiles_move ? stones : 0) |
         waiting_features(board);
}

int ll_count_covered(const LlBoard *board) {
  int covered = 0;
  for (int i = 0; i < ll_area(board); i++)
    covered += board->pieces[i].cover != LL_BARE;
  return covered;
}

int ll_count_kind(const LlBoard *board, int32_t kind) {
  int count = 0;
  for (int i = 0; i < board->places; i++)
    count += board->pieces[i].kind == kind;
  return count;
}

void ll_board_renumber(LlBoard *board) {
  board->last_id = 0;
  for (LlPiece *piece = board->pieces; piece < board->pieces + board->places; piece++)
    if (ll_has_id(*piece))
      *piece = ll_make_piece(piece->kind, ++board->last_id, piece->cover);
}
