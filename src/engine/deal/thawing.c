#include "engine/deal/thawing.h"

enum { MOST_MINDED = 512 };

static int coats_on(const LlBoard *board, LlCell cell) {
  int cover = ll_piece(board, cell)->cover;
  return ll_cover_pins(&board->rules, cover) ? ll_covers[cover].marks : 0;
}

LlCells ll_ice_to_mind(LlArena *arena, const LlBoard *shape) {
  LlCells ice = {NULL, 0, 0};
  LlFeatures thick = LL_COVER(LL_LOCK) - LL_COVER(LL_ICE + 1);
  bool minds = shape->traits.tiles_move && ll_board_features(shape) & thick;
  for (int i = 0; minds && i < ll_area(shape) && ice.count <= MOST_MINDED; i++)
    if (ll_cover_pins(&shape->rules, shape->pieces[i].cover))
      ll_add_cell(arena, &ice, ll_cell_of(shape, i));
  ice.count = ice.count <= MOST_MINDED ? ice.count : 0;
  return ice;
}

bool ll_find_thawers(LlArena *arena, const LlBoard *board, const LlCells *ice, LlCells *beside) {
  bool is_left = false;
  beside->count = 0;
  for (int i = 0; i < ice->count; i++)
    for (int side = 0; side < LL_SIDES && coats_on(board, ice->items[i]) > 0; side++) {
      LlCell next = ll_beside(ice->items[i], side);
      is_left = true;
      if (ll_on_board(board, next) && ll_can_pick(*ll_piece(board, next)))
        ll_add_cell(arena, beside, next);
    }
  return is_left;
}

/* A coat weighs more the fewer tiles are left beside it, and most if they are too few to crack it. */
int ll_ice_danger(const LlBoard *board, const LlCells *ice) {
  static const int weights[LL_SIDES + 1] = {64, 12, 6, 4, 3};
  int danger = 0;
  for (int i = 0; i < ice->count; i++) {
    int coats = coats_on(board, ice->items[i]), tiles = 0;
    for (int side = 0; side < LL_SIDES && coats > 0; side++) {
      LlCell next = ll_beside(ice->items[i], side);
      tiles += ll_on_board(board, next) && ll_is_tile(*ll_piece(board, next));
    }
    danger += coats * weights[tiles] + 8 * ll_max(coats - tiles, 0);
  }
  return danger;
}
