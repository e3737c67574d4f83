#include "engine/solver/states/transpositions.h"

#include <string.h>

enum { FIRST_BUCKETS = 32, ENTRIES_PER_BUCKET = 2, MAX_BUCKETS = 1 << 30, SPARE_SHARE = 8 };

static void insert_key(const LlTranspositions *table, LlKey key) {
  LlBucket *bucket = ll_bucket_of(table, key);
  uint32_t slot = bucket->added++ % LL_BUCKET_SIZE;
  bucket->checks[slot] = key.check;
  bucket->places[slot] = key.place;
}

static void add_segment(LlTranspositions *table) {
  LL_RESERVE(table->arena, LlBucket *, &table->segments, table->segments.count + 1);
  table->segments.items[table->segments.count] = LL_NEW_ALIGNED(table->arena, LlBucket, LL_SEGMENT_SIZE);
  table->segments.count++;
}

/* The new bucket takes its share from the one whose index lacks its top bit. */
static void add_bucket(LlTranspositions *table) {
  if (table->size % LL_SEGMENT_SIZE == 0) {
    if (ll_arena_room(table->arena) < table->spare_bytes || table->size == MAX_BUCKETS)
      return;
    add_segment(table);
  }
  table->mask |= table->size;
  LlBucket *source = ll_bucket_at(table, table->size & table->mask >> 1), old = *source;
  memset(source, 0, sizeof *source);
  memset(ll_bucket_at(table, table->size++), 0, sizeof *source);
  for (uint32_t slot = 0; slot < LL_BUCKET_SIZE && slot < old.added; slot++) {
    LlKey key = {old.checks[slot], old.places[slot]};
    insert_key(table, key);
  }
}

void ll_transpositions_init(LlTranspositions *table, LlArena *arena) {
  memset(table, 0, sizeof *table);
  table->arena = arena;
  table->spare_bytes = ll_arena_room(arena) / SPARE_SHARE + 2 * sizeof(LlBucket) * LL_SEGMENT_SIZE;
  table->size = FIRST_BUCKETS;
  table->mask = FIRST_BUCKETS - 1;
  add_segment(table);
  memset(ll_bucket_at(table, 0), 0, FIRST_BUCKETS * sizeof(LlBucket));
}

void ll_transpositions_add(LlTranspositions *table, LlKey key) {
  if (++table->entries > (uint64_t)table->size * ENTRIES_PER_BUCKET)
    add_bucket(table);
  insert_key(table, key);
}
