/* For each pair, the tiles that have been gone when it was taken, and those that have been present.
 *
 * To keep more positions, a few tiles are drawn as *splitters*, and a pair has a record for each combination
 * of them. Where the records run out, pairs share one, which only makes fewer moves novel. */
#ifndef LL_RECORDS_H
#define LL_RECORDS_H

#include "engine/base/rng.h"
#include "engine/solver/states/stack_lister.h"

enum { LL_MOST_SPLITTERS = 5 };

typedef struct {
  const LlRoster *roster;
  int words;        /* of a set of ranks */
  int *first_pairs; /* by rank: the number of its pair with the next rank */
  uint64_t *items;  /* each is a stamp, and then the two sets */
  uint32_t mask;    /* one less than their number */
  uint64_t stamp;   /* a record with another is blank */
  int splitters[LL_MOST_SPLITTERS], splitter_count;
} LlRecords;

/* The struct must be zeroed. */
void ll_records_init(LlRecords *records, LlArena *arena, const LlRoster *roster);

void ll_draw_splitters(LlRecords *records, LlRng *rng, int count);

static inline void ll_forget_records(LlRecords *records) { records->stamp++; }

/* Which of its records a pair uses in a position. */
LL_ALWAYS_INLINE int ll_split_of(const LlRecords *records, const uint64_t *gone) {
  int split = 0;
  for (int i = 0; i < records->splitter_count; i++)
    split = 2 * split + ll_has_bit(gone, records->splitters[i]);
  return split;
}

/* Notes a move from the position that lacks the ranks in `gone`, and returns whether it is novel. */
LL_ALWAYS_INLINE bool ll_record_novelty(const LlRecords *records, const uint64_t *gone, int split,
                                        LlRankPair move) {
  int words = records->words, pair = records->first_pairs[move.first] + move.second - move.first - 1;
  uint32_t index = (uint32_t)(pair << records->splitter_count | split) & records->mask;
  uint64_t *record = records->items + (size_t)index * (size_t)(2 * words + 1), *sets = record + 1;
  uint64_t kept = 0 - (uint64_t)(*record == records->stamp), fresh = 0;
  *record = records->stamp;
  for (int word = 0; word < words; word++) {
    uint64_t now = gone[word], were_gone = sets[word] & kept, were_present = sets[words + word] & kept;
    fresh |= (now & ~were_gone) | (~now & ~were_present);
    sets[word] = were_gone | now;
    sets[words + word] = were_present | ~now;
  }
  return fresh != 0;
}

#endif
