#include "engine/solver/pairing/exposure.h"

static bool begins_exposed(const LlPlay *play, int rank) {
  const LlBoard *board = play->board;
  LlCell cell = play->roster.cells[rank];
  bool exposed = ll_exposed(&board->occupancy, cell);
  for (int side = 0; side < LL_SIDES && board->rules.neighbours; side++) {
    LlCell next = ll_beside(cell, side);
    exposed |= ll_on_board(board, next) && ll_is_tile(*ll_piece(board, next)) &&
               play->roster.group_of[ll_play_rank_at(play, next)] == play->roster.group_of[rank];
  }
  return exposed;
}

static int removals_needed(const LlPlay *play, int rank) {
  LlCell place = play->roster.cells[rank];
  int cover = ll_piece(play->board, place)->cover;
  if (!ll_on_board(play->board, place) || ll_is_lock(cover))
    return 1;
  return cover == LL_BARE ? !begins_exposed(play, rank) : ll_covers[cover].marks;
}

static void help_neighbours(const LlPlay *play, LlCell cell, LlInts *helped) {
  for (int side = 0; side < LL_SIDES; side++) {
    LlCell next = ll_beside(cell, side);
    if (ll_on_board(play->board, next) && ll_is_tile(*ll_piece(play->board, next)) &&
        !ll_is_lock(ll_piece(play->board, next)->cover))
      ll_push_int(play->arena, helped, ll_play_rank_at(play, next));
  }
}

static void help_next_waiting(const LlPlay *play, LlCell place, LlInts *helped) {
  const LlReserve *reserve = ll_reserve_at(play->board, place);
  if (!reserve)
    return;
  int next = ll_max(reserve->first, ll_index_of(play->board, place) + 1),
      end = reserve->first + reserve->size;
  while (next < end && !ll_is_tile(play->board->pieces[next]))
    next++;
  if (next < end)
    ll_push_int(play->arena, helped, play->board->pieces[next].id);
}

static void help_locks(const LlPlay *play, LlCell place, LlInts *helped) {
  const LlBoard *board = play->board;
  const LlPower *power = ll_power_of(&board->rules, ll_piece(board, place)->kind);
  for (int i = 0; power && power->opens && i < ll_area(board); i++)
    if ((int)board->pieces[i].cover == LL_LOCK + power->opens - 1)
      ll_push_int(play->arena, helped, board->pieces[i].id);
}

LlExposure ll_exposure(const LlPlay *play) {
  int tiles = play->roster.tiles;
  LlExposure exposure = {LL_NEW(play->arena, int, tiles), LL_NEW(play->arena, int, tiles + 1), NULL};
  LlInts helped = {NULL, 0, 0};
  LL_RESERVE(play->arena, int, &helped, LL_SIDES *tiles);
  for (int rank = 0; rank < tiles; rank++) {
    LlCell place = play->roster.cells[rank];
    exposure.needed[rank] = removals_needed(play, rank);
    exposure.starts[rank] = helped.count;
    help_neighbours(play, ll_home_of(play->board, place), &helped);
    help_next_waiting(play, place, &helped);
    help_locks(play, place, &helped);
  }
  exposure.starts[tiles] = helped.count;
  exposure.helped = helped.items;
  return exposure;
}
