#include "engine/solver/pairing/still_board.h"

#include "engine/solver/pairing/general_links.h"
#include "engine/solver/pairing/vector_links.h"

static inline void flip_linked(const LlHeap *heap, int variable) {
  const int *ranks = heap->matching->variables[variable].tiles;
  int start = heap->matching->suitors[ranks[0]].group_start;
  heap->tiles[ranks[0]].linked ^= ll_bit(ranks[1] - start);
  heap->tiles[ranks[1]].linked ^= ll_bit(ranks[0] - start);
  heap->is_linked[variable >> 6] ^= ll_bit(variable);
}

static inline void add_linked(LlHeap *heap, int variable) {
  LlLinkedPair pair = {variable, heap->lifted_count};
  heap->linked[heap->linked_count++] = pair;
  flip_linked(heap, variable);
}

void ll_heap_init(LlHeap *heap, const LlPlay *play, const LlMatching *matching) {
  heap->board = play->board;
  heap->matching = matching;
  heap->tile_count = play->roster.tiles;
  heap->tiles = LL_NEW(play->arena, LlHeapTile, heap->tile_count);
  heap->lifted = LL_NEW(play->arena, int, heap->tile_count);
  heap->linked = LL_NEW(play->arena, LlLinkedPair, matching->variable_count);
  heap->is_linked = LL_NEW_ZEROED(play->arena, uint64_t, ll_words_for(matching->variable_count));
  for (int rank = 0; rank < heap->tile_count; rank++) {
    LlHeapTile tile = {play->roster.cells[rank], true, 0};
    heap->tiles[rank] = tile;
  }
  if (ll_suits_bridges(play, matching))
    heap->bridges = ll_bridges_new(play, matching);
  else
    heap->vigil = ll_vigil_new(heap, play->arena);
}

void ll_heap_lift(LlHeap *heap, int rank) {
  LlHeapTile *tile = &heap->tiles[rank];
  tile->present = false;
  heap->lifted[heap->lifted_count++] = rank;
  if (heap->bridges)
    ll_bridges_vacate(heap->bridges, tile->cell);
  else
    ll_vigil_lift(heap->vigil, rank);
}

static void put_back_tile(LlHeap *heap) {
  int rank = heap->lifted[--heap->lifted_count];
  LlHeapTile *tile = &heap->tiles[rank];
  tile->present = true;
  if (heap->bridges)
    ll_bridges_occupy(heap->bridges, tile->cell);
  else
    ll_vigil_put_back(heap->vigil, rank);
}

void ll_heap_restore(LlHeap *heap, int count) {
  int linked_before = heap->linked_count;
  while (heap->lifted_count > count)
    put_back_tile(heap);
  while (heap->linked_count > 0 && heap->linked[heap->linked_count - 1].lifted_count > count)
    flip_linked(heap, heap->linked[--heap->linked_count].variable);
  if (heap->vigil)
    ll_vigil_reopen(heap->vigil, heap->linked + heap->linked_count, linked_before - heap->linked_count);
}

void ll_heap_find_links(LlHeap *heap) {
  if (heap->vigil) {
    const LlInts *found = ll_vigil_look(heap->vigil);
    for (int i = 0; i < found->count; i++)
      add_linked(heap, found->items[i]);
    return;
  }
  const uint64_t *linked = ll_bridges_look(heap->bridges);
  for (int word = 0, words = ll_words_for(heap->matching->variable_count); word < words; word++)
    for (uint64_t news = linked[word] & ~heap->is_linked[word]; news; news &= news - 1)
      add_linked(heap, word * LL_WORD_BITS + ll_lowest_bit(news));
}
