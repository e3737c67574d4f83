/* Listing the moves of a play afresh, group by group. */
#include "engine/open_moves.h"

#include <stdlib.h>

enum { FEW_CANDIDATES = 48, CELLS_PER_TEST = 32 };

/* The order of moves: by the earlier rank, then the later, then the link before the earlier tile's slides. */
static int compare_pairs(const void *left, const void *right) {
  const LlPair *a = (const LlPair *)left, *b = (const LlPair *)right;
  int order = ll_min(a->first, a->second) - ll_min(b->first, b->second);
  if (order == 0)
    order = ll_max(a->first, a->second) - ll_max(b->first, b->second);
  if (order == 0)
    order = a->first - b->first;
  return order != 0 ? order : (int)a->type - (int)b->type;
}

static void sort_distinct_from(LlPairs *moves, int start) {
  if (moves->count - start < 2)
    return;
  qsort(moves->items + start, (size_t)(moves->count - start), sizeof(LlPair), compare_pairs);
  int kept = start + 1;
  for (int i = kept; i < moves->count; i++)
    if (compare_pairs(&moves->items[kept - 1], &moves->items[i]) != 0)
      moves->items[kept++] = moves->items[i];
  moves->count = kept;
}

/* One tile looking for partners from a given rank up. */
typedef struct {
  LlPlay *play;
  int rank, least_partner;
  int32_t kind;
  int64_t work;
} Seeker;

static Seeker seeker_for(LlPlay *play, int rank, int least_partner) {
  Seeker seeker = {play, rank, least_partner, ll_piece(play->board, play->roster.cells[rank])->kind, 0};
  return seeker;
}

static void offer_partner(const Seeker *seeker, LlCell cell, LlMoveType type) {
  LlPlay *play = seeker->play;
  if (!ll_holds_match(play->board, cell, seeker->kind))
    return;
  int partner = ll_play_rank_at(play, cell);
  if (partner >= seeker->least_partner && partner != seeker->rank)
    ll_push_pair(play->arena, &play->moves, ll_make_pair(seeker->rank, partner, type));
}

static bool offer_run_ends(void *context, LlRun run, int turns) {
  Seeker *seeker = (Seeker *)context;
  offer_partner(seeker, ll_run_end(run, 0), LL_LINK);
  offer_partner(seeker, ll_run_end(run, 1), LL_LINK);
  seeker->work += 4 + (turns < seeker->play->board->rules.turns ? run.span.high - run.span.low : 0);
  return false;
}

static void list_links_by_flood(LlPlay *play, int rank, int least_partner) {
  const LlBoard *board = play->board;
  LlCell cell = play->roster.cells[rank];
  Seeker seeker = seeker_for(play, rank, least_partner);
  int start = play->moves.count;
  if (!play->flood)
    play->flood = ll_flood_new(play->arena, &board->occupancy);
  for (int side = 0; board->rules.neighbours && side < LL_SIDES; side++)
    offer_partner(&seeker, ll_beside(cell, side), LL_LINK);
  ll_flood(&board->occupancy, play->flood, cell, board->rules.turns, offer_run_ends, &seeker);
  sort_distinct_from(&play->moves, start);
  ll_report_work(play->arena, seeker.work);
}

static void list_links_by_test(LlPlay *play, int candidate) {
  const LlRoster *roster = &play->roster;
  int rank = play->candidates.items[candidate];
  for (int i = candidate + 1; i < play->candidates.count; i++) {
    int partner = play->candidates.items[i];
    if (ll_halves_match(roster->halves[rank], roster->halves[partner]) &&
        ll_board_linked(play->board, roster->cells[rank], roster->cells[partner]))
      ll_push_pair(play->arena, &play->moves, ll_make_pair(rank, partner, LL_LINK));
  }
  ll_report_work(play->arena, CELLS_PER_TEST * (int64_t)(play->candidates.count - candidate));
}

static void list_slides(LlPlay *play, int rank) {
  Seeker seeker = seeker_for(play, rank, 0);
  for (int side = 0; side < LL_SIDES; side++) {
    LlCell corner = play->roster.cells[rank];
    LlMoveType type = side / 2 == LL_ROWS ? LL_ROW_SLIDE : LL_COL_SLIDE;
    LlPush push = ll_push_room(play->board, corner, side);
    for (int steps = 1; steps <= push.gap; steps++) {
      corner = ll_beside(corner, side);
      offer_partner(&seeker, ll_first_seen(&play->board->occupancy, corner, side ^ 2), type);
      offer_partner(&seeker, ll_first_seen(&play->board->occupancy, corner, side ^ 3), type);
    }
    ll_report_work(play->arena, push.run + push.gap);
  }
}

static bool can_pick_rank(const LlPlay *play, int rank) {
  LlCell cell = play->roster.cells[rank];
  return ll_on_board(play->board, cell) && ll_can_pick(*ll_piece(play->board, cell));
}

/* A tile with no free side can be linked only to a tile that it touches. */
static bool might_link(const LlBoard *board, LlCell cell) {
  int32_t kind = ll_piece(board, cell)->kind;
  bool might = ll_exposed(&board->occupancy, cell);
  for (int side = 0; !might && side < LL_SIDES; side++)
    might = ll_holds_match(board, ll_beside(cell, side), kind);
  return might;
}

/* Up to this many candidates in a group, testing each two of them is cheaper than a flood from each. A flood
 * of two turns covers about the square of the distance from one tile to the next. */
static int most_to_test(const LlBoard *board) {
  if (board->rules.turns > LL_BRIDGE_TURNS)
    return 2;
  int spacing = ll_min(ll_area(board) / ll_max(board->tiles, 1), LL_MAX_SIDE);
  return ll_max(FEW_CANDIDATES, ll_min(spacing * spacing, ll_area(board)) / CELLS_PER_TEST);
}

static void list_group(LlPlay *play, int group, int limit) {
  int first = play->roster.group_start[group], end = play->roster.group_start[group + 1],
      start = play->moves.count;
  const LlRules *rules = &play->board->rules;
  play->candidates.count = 0;
  for (int rank = first; rank < end; rank++)
    if (can_pick_rank(play, rank) && might_link(play->board, play->roster.cells[rank]))
      ll_push_int(play->arena, &play->candidates, rank);
  int few = play->candidates.count > 2 ? most_to_test(play->board) : 2;
  for (int i = 0; i + 1 < play->candidates.count && play->moves.count <= limit; i++)
    if (play->candidates.count <= few)
      list_links_by_test(play, i);
    else
      list_links_by_flood(play, play->candidates.items[i], play->candidates.items[i]);
  if (!rules->slides)
    return;
  for (int rank = first; rank < end && play->moves.count <= limit; rank++)
    if (can_pick_rank(play, rank))
      list_slides(play, rank);
  sort_distinct_from(&play->moves, start);
}

void ll_play_keep_moves(LlPlay *play) {
  if (!play->open_moves && play->board->rules.kernel != LL_KERNEL_GENERAL)
    play->open_moves = ll_open_moves_new(play);
  play->listings = -1;
}

/* Many plays list only a few times. So one starts to keep its moves once listing afresh has cost about as
 * much as that will. */
static void count_listing(LlPlay *play) {
  int64_t before = play->listings < 0 ? 0 : play->listings++;
  if (before > 0 && 2 * before * play->roster.tiles > ll_roster_pairs(&play->roster))
    ll_play_keep_moves(play);
}

bool ll_play_list(LlPlay *play, int limit) {
  count_listing(play);
  if (play->open_moves) {
    ll_open_moves_list(play->open_moves, play);
    if (play->moves.count <= limit)
      return true;
  }
  play->moves.count = 0;
  for (int group = 0; group < play->roster.groups && play->moves.count <= limit; group++)
    if (ll_group_size(&play->roster, group) > 1)
      list_group(play, group, limit);
  ll_report_work(play->arena, 4 * (int64_t)play->roster.tiles);
  return play->moves.count <= limit;
}

void ll_play_list_links(LlPlay *play, int rank) {
  play->moves.count = 0;
  if (can_pick_rank(play, rank))
    list_links_by_flood(play, rank, 0);
}
