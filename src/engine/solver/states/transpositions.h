/* The transposition table: a bounded set of positions that are known to be lost.
 *
 *   A A B B     A-A then B-B, and B-B then A-A, reach the same position. It is searched once.
 *
 * A key is the exclusive or of a random-looking key for each feature of a position (Zobrist hashing), so a
 * move updates it in a few steps. The table keeps all 96 bits, so a false hit is far less likely than a fault
 * of the hardware.
 *
 * It grows a bucket at a time (linear hashing), so that no slice of a search pays for a rehash. Buckets lie
 * in segments that never move. A full bucket forgets an old entry, which costs only time, and at the arena's
 * cap the table stops growing. */
#ifndef LL_TRANSPOSITIONS_H
#define LL_TRANSPOSITIONS_H

#include "engine/base/arena.h"

enum { LL_BUCKET_SIZE = 5, LL_SEGMENT_SIZE = 256 };

typedef struct {
  uint64_t check;
  uint32_t place; /* also picks the bucket */
} LlKey;

/* One cache line. */
typedef struct {
  uint64_t checks[LL_BUCKET_SIZE];
  uint32_t places[LL_BUCKET_SIZE];
  uint32_t added; /* ever; it picks the slot to fill next */
} LlBucket;

typedef struct {
  LlArena *arena;
  struct {
    LlBucket **items;
    int count, capacity;
  } segments;
  uint32_t size, mask; /* buckets in use; the least all-ones number that covers them */
  uint64_t entries;
  size_t spare_bytes; /* of the arena, left for others */
} LlTranspositions;

void ll_transpositions_init(LlTranspositions *table, LlArena *arena);
void ll_transpositions_add(LlTranspositions *table, LlKey key);

/* A key of its own for each number. */
static inline LlKey ll_key_of(uint64_t number) {
  LlKey key = {ll_mix(number + UINT64_C(0x243f6a8885a308d3)),
               (uint32_t)ll_mix(~number * UINT64_C(0x13198a2e03707345))};
  return key;
}

static inline LlKey ll_key_xor(LlKey a, LlKey b) {
  LlKey key = {a.check ^ b.check, a.place ^ b.place};
  return key;
}

static inline LlBucket *ll_bucket_at(const LlTranspositions *table, uint32_t index) {
  return &table->segments.items[index / LL_SEGMENT_SIZE][index % LL_SEGMENT_SIZE];
}

/* A bucket that does not exist yet has its keys in the one that it will be split from. */
static inline LlBucket *ll_bucket_of(const LlTranspositions *table, LlKey key) {
  uint32_t index = key.place & table->mask;
  return ll_bucket_at(table, index < table->size ? index : index & table->mask >> 1);
}

static inline bool ll_transpositions_has(const LlTranspositions *table, LlKey key) {
  const LlBucket *bucket = ll_bucket_of(table, key);
  bool found = false;
  LL_UNROLLED
  for (int i = 0; i < LL_BUCKET_SIZE; i++)
    found |= (bucket->checks[i] == key.check) & (bucket->places[i] == key.place);
  return found;
}

#endif
