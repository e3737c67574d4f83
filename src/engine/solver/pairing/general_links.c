#include "engine/solver/pairing/general_links.h"

typedef struct {
  int beside[LL_SIDES]; /* ranks; where there is no tile, a spare entry past the last */
  uint64_t exposed;     /* in a group's first tile, a mask of the group's exposed tiles */
  uint8_t openings;     /* removed neighbours, and one more if it began exposed */
} Exposure;

struct LlGeneralLinks {
  const LlStillBoard *still;
  Exposure *exposures;         /* by rank */
  int *blocked, blocked_count; /* variables, in no order */
  LlInts found;
};

static void expose_tile(LlGeneralLinks *links, int rank) {
  const LlMatching *matching = links->still->matching;
  int start = matching->domains[rank].group_start;
  uint64_t *exposed = &links->exposures[start].exposed;
  for (uint64_t others = *exposed & ~links->still->tiles[rank].linked; others; others &= others - 1)
    links->blocked[links->blocked_count++] = ll_variable_of(matching, rank, start + ll_lowest_bit(others));
  *exposed |= ll_bit(rank - start);
}

static void find_neighbours(const LlGeneralLinks *links) {
  const LlStillBoard *still = links->still;
  for (int rank = 0; rank < still->tile_count; rank++)
    for (int side = 0; side < LL_SIDES; side++) {
      LlCell next = ll_beside(still->tiles[rank].cell, side);
      bool is_tile = ll_on_board(still->board, next) && ll_is_tile(*ll_piece(still->board, next));
      links->exposures[rank].beside[side] =
          is_tile ? (int)ll_piece(still->board, next)->id : still->tile_count;
    }
}

/* Touching tiles are linked even if enclosed, so a tile that touches its match is exposed from the start. Ice
 * needs no more than to begin unexposed: the removal that thaws a tile also exposes it. */
static void start_tile(LlGeneralLinks *links, int rank) {
  const LlStillBoard *still = links->still;
  const LlDomain *domains = still->matching->domains;
  Exposure *exposure = &links->exposures[rank];
  if (ll_piece(still->board, still->tiles[rank].cell)->cover)
    return;
  exposure->openings = ll_exposed(&still->board->occupancy, still->tiles[rank].cell);
  for (int side = 0; side < LL_SIDES && still->board->rules.neighbours; side++)
    exposure->openings |= domains[exposure->beside[side]].group_start == domains[rank].group_start;
  if (exposure->openings)
    expose_tile(links, rank);
}

LlGeneralLinks *ll_general_links_new(const LlStillBoard *still, LlArena *arena) {
  LlGeneralLinks *links = LL_NEW_ZEROED(arena, LlGeneralLinks, 1);
  links->still = still;
  links->exposures = LL_NEW_ZEROED(arena, Exposure, still->tile_count + 1);
  links->blocked = LL_NEW(arena, int, still->matching->variable_count);
  find_neighbours(links);
  for (int rank = 0; rank < still->tile_count; rank++)
    start_tile(links, rank);
  return links;
}

void ll_general_links_remove(LlGeneralLinks *links, int rank) {
  ll_vacate(&links->still->board->occupancy, links->still->tiles[rank].cell);
  for (int side = 0; side < LL_SIDES; side++) {
    int next = links->exposures[rank].beside[side];
    if (next != links->still->tile_count && links->exposures[next].openings++ == 0)
      expose_tile(links, next);
  }
}

void ll_general_links_put_back(LlGeneralLinks *links, int rank) {
  ll_occupy(&links->still->board->occupancy, links->still->tiles[rank].cell);
  for (int side = 0; side < LL_SIDES; side++) {
    int next = links->exposures[rank].beside[side], start = links->still->matching->domains[next].group_start;
    if (next != links->still->tile_count && --links->exposures[next].openings == 0)
      links->exposures[start].exposed ^= ll_bit(next - start);
  }
}

static bool is_exposed_pair(const LlGeneralLinks *links, int variable) {
  const int *ranks = links->still->matching->variables[variable].tiles;
  return (links->exposures[ranks[0]].openings > 0) & (links->exposures[ranks[1]].openings > 0);
}

void ll_general_links_reopen(LlGeneralLinks *links, const LlLinkedPair *forgotten, int count) {
  for (int i = links->blocked_count - 1; i >= 0; i--)
    if (!is_exposed_pair(links, links->blocked[i]))
      links->blocked[i] = links->blocked[--links->blocked_count];
  for (int i = 0; i < count; i++)
    if (is_exposed_pair(links, forgotten[i].variable))
      links->blocked[links->blocked_count++] = forgotten[i].variable;
}

/* ll_board_linked needs both cells taken, so a tile that has gone is stood in for. */
static bool linked_by_rules(LlBoard *board, const LlStillTile *a, const LlStillTile *b) {
  ll_occupy(&board->occupancy, a->cell);
  ll_occupy(&board->occupancy, b->cell);
  bool linked = ll_board_linked(board, a->cell, b->cell);
  if (!a->present)
    ll_vacate(&board->occupancy, a->cell);
  if (!b->present)
    ll_vacate(&board->occupancy, b->cell);
  return linked;
}

/* A pair with neither tile on the board no longer matters, and is counted as linked to be rid of it. */
const LlInts *ll_general_links_scan(LlGeneralLinks *links) {
  const LlStillBoard *still = links->still;
  links->found.count = 0;
  for (int i = links->blocked_count - 1; i >= 0; i--) {
    const int *ranks = still->matching->variables[links->blocked[i]].tiles;
    const LlStillTile *a = &still->tiles[ranks[0]], *b = &still->tiles[ranks[1]];
    if (!(a->present || b->present) || linked_by_rules(still->board, a, b)) {
      ll_push_int(still->matching->arena, &links->found, links->blocked[i]);
      links->blocked[i] = links->blocked[--links->blocked_count];
    }
    ll_report_work(still->matching->arena, ll_rows(still->board));
  }
  return &links->found;
}
