#include "engine/solver/pairing/general_links.h"

#include "engine/solver/pairing/exposure.h"

struct LlGeneralLinks {
  const LlStillBoard *still;
  LlExposure exposure;         /* its `needed` counts down as tiles go */
  uint64_t *exposed;           /* at each group's first rank, a mask of its exposed tiles */
  int *standing;               /* by cell index: the tiles on it or behind it */
  int *blocked, blocked_count; /* variables, in no order */
  LlInts found;
};

static void expose_tile(LlGeneralLinks *links, int rank) {
  const LlMatching *matching = links->still->matching;
  int start = matching->domains[rank].group_start;
  for (uint64_t others = links->exposed[start] & ~links->still->tiles[rank].linked; others;
       others &= others - 1)
    links->blocked[links->blocked_count++] = ll_variable_of(matching, rank, start + ll_lowest_bit(others));
  links->exposed[start] |= ll_bit(rank - start);
}

static int *standing_with(const LlGeneralLinks *links, const LlStillTile *tile) {
  return &links->standing[ll_index_of(links->still->board, tile->cell)];
}

LlGeneralLinks *ll_general_links_new(const LlStillBoard *still, const LlPlay *play) {
  LlGeneralLinks *links = LL_NEW_ZEROED(play->arena, LlGeneralLinks, 1);
  links->still = still;
  links->exposure = ll_exposure(play);
  links->exposed = LL_NEW_ZEROED(play->arena, uint64_t, still->tile_count);
  links->standing = LL_NEW_ZEROED(play->arena, int, ll_area(still->board));
  links->blocked = LL_NEW(play->arena, int, still->matching->variable_count);
  for (int rank = 0; rank < still->tile_count; rank++) {
    ++*standing_with(links, &still->tiles[rank]);
    if (links->exposure.needed[rank] == 0)
      expose_tile(links, rank);
  }
  return links;
}

void ll_general_links_remove(LlGeneralLinks *links, int rank) {
  const LlExposure *exposure = &links->exposure;
  if (--*standing_with(links, &links->still->tiles[rank]) == 0)
    ll_vacate(&links->still->board->occupancy, links->still->tiles[rank].cell);
  for (int i = exposure->starts[rank]; i < exposure->starts[rank + 1]; i++)
    if (--exposure->needed[exposure->helped[i]] == 0)
      expose_tile(links, exposure->helped[i]);
}

void ll_general_links_put_back(LlGeneralLinks *links, int rank) {
  const LlExposure *exposure = &links->exposure;
  ++*standing_with(links, &links->still->tiles[rank]);
  ll_occupy(&links->still->board->occupancy, links->still->tiles[rank].cell);
  for (int i = exposure->starts[rank]; i < exposure->starts[rank + 1]; i++) {
    int next = exposure->helped[i], start = links->still->matching->domains[next].group_start;
    if (exposure->needed[next]++ == 0)
      links->exposed[start] ^= ll_bit(next - start);
  }
}

static bool is_exposed_pair(const LlGeneralLinks *links, int variable) {
  const int *ranks = links->still->matching->variables[variable].tiles;
  return (links->exposure.needed[ranks[0]] <= 0) & (links->exposure.needed[ranks[1]] <= 0);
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
static bool linked_by_rules(const LlGeneralLinks *links, const LlStillTile *a, const LlStillTile *b) {
  LlBoard *board = links->still->board;
  if (ll_same_cell(a->cell, b->cell))
    return false;
  ll_occupy(&board->occupancy, a->cell);
  ll_occupy(&board->occupancy, b->cell);
  bool linked = ll_board_linked(board, a->cell, b->cell);
  if (*standing_with(links, a) == 0)
    ll_vacate(&board->occupancy, a->cell);
  if (*standing_with(links, b) == 0)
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
    if (!(a->present || b->present) || linked_by_rules(links, a, b)) {
      ll_push_int(still->matching->arena, &links->found, links->blocked[i]);
      links->blocked[i] = links->blocked[--links->blocked_count];
    }
    ll_report_work(still->matching->arena, ll_rows(still->board));
  }
  return &links->found;
}
