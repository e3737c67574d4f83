#include "engine/solver/states/transpositions.h"

#include <string.h>

enum { FIRST_BUCKETS = 32, ENTRIES_PER_BUCKET = 2, MAX_BUCKETS = 1 << 30, SPARE_SHARE = 8 };

static void insert_key(const LlLost *lost, LlKey key) {
  LlBucket *bucket = ll_lost_bucket(lost, key);
  uint32_t slot = bucket->added++ % LL_BUCKET_SIZE;
  bucket->checks[slot] = key.check;
  bucket->places[slot] = key.place;
}

static void add_segment(LlLost *lost) {
  LL_RESERVE(lost->arena, LlBucket *, &lost->segments, lost->segments.count + 1);
  lost->segments.items[lost->segments.count] = LL_NEW_ALIGNED(lost->arena, LlBucket, LL_SEGMENT_SIZE);
  lost->segments.count++;
}

/* The new bucket takes its share from the one whose index lacks its top bit. */
static void add_bucket(LlLost *lost) {
  if (lost->size % LL_SEGMENT_SIZE == 0) {
    if (ll_arena_room(lost->arena) < lost->spare_bytes || lost->size == MAX_BUCKETS)
      return;
    add_segment(lost);
  }
  lost->mask |= lost->size;
  LlBucket *source = ll_bucket_at(lost, lost->size & lost->mask >> 1), old = *source;
  memset(source, 0, sizeof *source);
  memset(ll_bucket_at(lost, lost->size++), 0, sizeof *source);
  for (uint32_t slot = 0; slot < LL_BUCKET_SIZE && slot < old.added; slot++) {
    LlKey key = {old.checks[slot], old.places[slot]};
    insert_key(lost, key);
  }
}

void ll_lost_init(LlLost *lost, LlArena *arena) {
  memset(lost, 0, sizeof *lost);
  lost->arena = arena;
  lost->spare_bytes = ll_arena_room(arena) / SPARE_SHARE + 2 * sizeof(LlBucket) * LL_SEGMENT_SIZE;
  lost->size = FIRST_BUCKETS;
  lost->mask = FIRST_BUCKETS - 1;
  add_segment(lost);
  memset(ll_bucket_at(lost, 0), 0, FIRST_BUCKETS * sizeof(LlBucket));
}

void ll_lost_add(LlLost *lost, LlKey key) {
  if (++lost->entries > (uint64_t)lost->size * ENTRIES_PER_BUCKET)
    add_bucket(lost);
  insert_key(lost, key);
}
