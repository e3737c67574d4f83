#include "engine/solver/novelty/records.h"

/* They are read at random, so they should stay in the processor's cache. */
enum { RECORD_BYTES = 256 << 10 };

void ll_records_init(LlRecords *records, LlArena *arena, const LlRoster *roster) {
  records->roster = roster;
  records->words = ll_words_for(roster->tiles);
  size_t size = 2 * (size_t)records->words + 1;
  records->mask = (uint32_t)ll_bits_below(ll_highest_bit(RECORD_BYTES / sizeof(uint64_t) / size));
  records->items = LL_NEW_ZEROED(arena, uint64_t, (records->mask + 1) * size);
  records->first_pairs = LL_NEW(arena, int, roster->tiles);
  for (int rank = 0, pairs = 0; rank < roster->tiles; rank++) {
    records->first_pairs[rank] = pairs;
    pairs += roster->group_start[roster->group_of[rank] + 1] - rank - 1;
  }
}

void ll_draw_splitters(LlRecords *records, LlRng *rng, int count) {
  records->splitter_count = count;
  for (int i = 0; i < count; i++)
    records->splitters[i] = ll_rng_below(rng, records->roster->tiles);
}
