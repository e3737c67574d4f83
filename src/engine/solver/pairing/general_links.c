#include "engine/solver/pairing/general_links.h"

typedef struct {
  int beside[LL_SIDES]; /* ranks; where there is no tile, a spare entry past the last */
  uint64_t awake;       /* in a group's first tile, the group's tiles that are awake */
  uint8_t wakers;       /* lifted neighbours, and one more if it began awake */
} Sleeper;

struct LlVigil {
  const LlHeap *heap;
  Sleeper *sleepers; /* by rank */
  int *blocked, blocked_count;
  LlInts found;
};

static void wake_tile(LlVigil *vigil, int rank) {
  const LlMatching *matching = vigil->heap->matching;
  int start = matching->suitors[rank].group_start;
  uint64_t *awake = &vigil->sleepers[start].awake;
  for (uint64_t others = *awake & ~vigil->heap->tiles[rank].linked; others; others &= others - 1)
    vigil->blocked[vigil->blocked_count++] = ll_variable_of(matching, rank, start + ll_lowest_bit(others));
  *awake |= ll_bit(rank - start);
}

static void find_neighbours(const LlVigil *vigil) {
  const LlHeap *heap = vigil->heap;
  for (int rank = 0; rank < heap->tile_count; rank++)
    for (int side = 0; side < LL_SIDES; side++) {
      LlCell next = ll_beside(heap->tiles[rank].cell, side);
      bool is_tile = ll_on_board(heap->board, next) && ll_is_tile(*ll_piece(heap->board, next));
      vigil->sleepers[rank].beside[side] = is_tile ? (int)ll_piece(heap->board, next)->id : heap->tile_count;
    }
}

/* Touching tiles are linked even if enclosed, so a tile that touches its match is awake from the start. */
static void start_tile(LlVigil *vigil, int rank) {
  const LlHeap *heap = vigil->heap;
  const LlSuitor *suitors = heap->matching->suitors;
  Sleeper *sleeper = &vigil->sleepers[rank];
  if (ll_piece(heap->board, heap->tiles[rank].cell)->cover)
    return;
  sleeper->wakers = ll_exposed(&heap->board->occupancy, heap->tiles[rank].cell);
  for (int side = 0; side < LL_SIDES && heap->board->rules.neighbours; side++)
    sleeper->wakers |= suitors[sleeper->beside[side]].group_start == suitors[rank].group_start;
  if (sleeper->wakers)
    wake_tile(vigil, rank);
}

LlVigil *ll_vigil_new(const LlHeap *heap, LlArena *arena) {
  LlVigil *vigil = LL_NEW_ZEROED(arena, LlVigil, 1);
  vigil->heap = heap;
  vigil->sleepers = LL_NEW_ZEROED(arena, Sleeper, heap->tile_count + 1);
  vigil->blocked = LL_NEW(arena, int, heap->matching->variable_count);
  find_neighbours(vigil);
  for (int rank = 0; rank < heap->tile_count; rank++)
    start_tile(vigil, rank);
  return vigil;
}

void ll_vigil_lift(LlVigil *vigil, int rank) {
  ll_vacate(&vigil->heap->board->occupancy, vigil->heap->tiles[rank].cell);
  for (int side = 0; side < LL_SIDES; side++) {
    int next = vigil->sleepers[rank].beside[side];
    if (next != vigil->heap->tile_count && vigil->sleepers[next].wakers++ == 0)
      wake_tile(vigil, next);
  }
}

void ll_vigil_put_back(LlVigil *vigil, int rank) {
  ll_occupy(&vigil->heap->board->occupancy, vigil->heap->tiles[rank].cell);
  for (int side = 0; side < LL_SIDES; side++) {
    int next = vigil->sleepers[rank].beside[side], start = vigil->heap->matching->suitors[next].group_start;
    if (next != vigil->heap->tile_count && --vigil->sleepers[next].wakers == 0)
      vigil->sleepers[start].awake ^= ll_bit(next - start);
  }
}

static bool is_awake_pair(const LlVigil *vigil, int variable) {
  const int *ranks = vigil->heap->matching->variables[variable].tiles;
  return (vigil->sleepers[ranks[0]].wakers > 0) & (vigil->sleepers[ranks[1]].wakers > 0);
}

void ll_vigil_reopen(LlVigil *vigil, const LlLinkedPair *forgotten, int count) {
  for (int i = vigil->blocked_count - 1; i >= 0; i--)
    if (!is_awake_pair(vigil, vigil->blocked[i]))
      vigil->blocked[i] = vigil->blocked[--vigil->blocked_count];
  for (int i = 0; i < count; i++)
    if (is_awake_pair(vigil, forgotten[i].variable))
      vigil->blocked[vigil->blocked_count++] = forgotten[i].variable;
}

static bool linked_by_rules(LlBoard *board, const LlHeapTile *a, const LlHeapTile *b) {
  ll_occupy(&board->occupancy, a->cell);
  ll_occupy(&board->occupancy, b->cell);
  bool linked = ll_board_linked(board, a->cell, b->cell);
  if (!a->present)
    ll_vacate(&board->occupancy, a->cell);
  if (!b->present)
    ll_vacate(&board->occupancy, b->cell);
  return linked;
}

/* A pair with neither tile on the heap no longer matters, and is counted as linked to be rid of it. */
const LlInts *ll_vigil_look(LlVigil *vigil) {
  const LlHeap *heap = vigil->heap;
  vigil->found.count = 0;
  for (int i = vigil->blocked_count - 1; i >= 0; i--) {
    const int *ranks = heap->matching->variables[vigil->blocked[i]].tiles;
    const LlHeapTile *a = &heap->tiles[ranks[0]], *b = &heap->tiles[ranks[1]];
    if (!(a->present || b->present) || linked_by_rules(heap->board, a, b)) {
      ll_push_int(heap->matching->arena, &vigil->found, vigil->blocked[i]);
      vigil->blocked[i] = vigil->blocked[--vigil->blocked_count];
    }
    ll_report_work(heap->matching->arena, ll_rows(heap->board));
  }
  return &vigil->found;
}
