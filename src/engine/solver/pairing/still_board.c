#include "engine/solver/pairing/still_board.h"

#include "engine/solver/pairing/general_links.h"
#include "engine/solver/pairing/vector_links.h"

static inline void flip_linked(const LlStillBoard *still, int variable) {
  const int *ranks = still->matching->variables[variable].tiles;
  int start = still->matching->domains[ranks[0]].group_start;
  still->tiles[ranks[0]].linked ^= ll_bit(ranks[1] - start);
  still->tiles[ranks[1]].linked ^= ll_bit(ranks[0] - start);
  still->is_linked[variable >> 6] ^= ll_bit(variable);
}

static inline void add_linked(LlStillBoard *still, int variable) {
  LlLinkedPair pair = {variable, still->removed_count};
  still->linked[still->linked_count++] = pair;
  flip_linked(still, variable);
}

void ll_still_init(LlStillBoard *still, const LlPlay *play, const LlMatching *matching, bool plain_links) {
  still->board = play->board;
  still->matching = matching;
  still->tile_count = play->roster.tiles;
  still->tiles = LL_NEW(play->arena, LlStillTile, still->tile_count);
  still->removed = LL_NEW(play->arena, int, still->tile_count);
  still->linked = LL_NEW(play->arena, LlLinkedPair, matching->variable_count);
  still->is_linked = LL_NEW_ZEROED(play->arena, uint64_t, ll_words_for(matching->variable_count));
  for (int rank = 0; rank < still->tile_count; rank++) {
    LlStillTile tile = {ll_home_of(play->board, play->roster.cells[rank]), true, 0};
    still->tiles[rank] = tile;
  }
  if (plain_links && ll_vector_links_fit(play, matching))
    still->vector_links = ll_vector_links_new(play, matching);
  else
    still->general_links = ll_general_links_new(still, play);
}

void ll_still_remove(LlStillBoard *still, int rank) {
  LlStillTile *tile = &still->tiles[rank];
  tile->present = false;
  still->removed[still->removed_count++] = rank;
  if (still->vector_links)
    ll_vector_links_vacate(still->vector_links, tile->cell);
  else
    ll_general_links_remove(still->general_links, rank);
}

static void put_back_tile(LlStillBoard *still) {
  int rank = still->removed[--still->removed_count];
  LlStillTile *tile = &still->tiles[rank];
  tile->present = true;
  if (still->vector_links)
    ll_vector_links_occupy(still->vector_links, tile->cell);
  else
    ll_general_links_put_back(still->general_links, rank);
}

void ll_still_restore(LlStillBoard *still, int count) {
  int linked_before = still->linked_count;
  while (still->removed_count > count)
    put_back_tile(still);
  while (still->linked_count > 0 && still->linked[still->linked_count - 1].removed_count > count)
    flip_linked(still, still->linked[--still->linked_count].variable);
  if (still->general_links)
    ll_general_links_reopen(still->general_links, still->linked + still->linked_count,
                            linked_before - still->linked_count);
}

void ll_still_find_links(LlStillBoard *still) {
  if (still->general_links) {
    const LlInts *found = ll_general_links_scan(still->general_links);
    for (int i = 0; i < found->count; i++)
      add_linked(still, found->items[i]);
    return;
  }
  const uint64_t *linked = ll_vector_links_scan(still->vector_links);
  for (int word = 0, words = ll_words_for(still->matching->variable_count); word < words; word++)
    for (uint64_t fresh = linked[word] & ~still->is_linked[word]; fresh; fresh &= fresh - 1)
      add_linked(still, word * LL_WORD_BITS + ll_lowest_bit(fresh));
}
