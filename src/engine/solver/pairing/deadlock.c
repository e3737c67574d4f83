#include "engine/solver/pairing/deadlock.h"

/* Shrinking a jam as far as it will go saves few conflicts and doubles the time, so these end it early. */
enum { MOST_NEEDED = 2, MOST_LIFTS_PER_TRY = 4, MOST_LOOKS = 256, NO_TILE = -1 };

typedef struct {
  LlHeap *heap;
  LlMatching *matching;
  int needed[MOST_NEEDED], needed_count; /* tiles without which the jam seems to dissolve */
  int links_surveyed, looks;
} Jam;

static bool is_needed(const Jam *jam, int rank) { return rank == jam->needed[0] || rank == jam->needed[1]; }

/* Lifts every tile that comes to be linked to a partner that it may have, even one that is gone. */
static bool stays_jammed(Jam *jam) {
  LlHeap *heap = jam->heap;
  int most_lifted = heap->lifted_count + MOST_LIFTS_PER_TRY;
  for (int before = -1, next = heap->linked_count; before < heap->lifted_count; jam->looks++) {
    before = heap->lifted_count;
    for (ll_heap_find_links(heap); next < heap->linked_count; next++) {
      const LlVariable *variable = &jam->matching->variables[heap->linked[next].variable];
      for (int end = 0; end < 2 && variable->value != LL_NOT_PAIRED; end++) {
        int rank = variable->tiles[end];
        if (!heap->tiles[rank].present)
          continue;
        if (is_needed(jam, rank) || heap->lifted_count == most_lifted)
          return false;
        ll_heap_lift(heap, rank);
      }
    }
  }
  return heap->lifted_count < heap->tile_count;
}

static bool is_way_out(const Jam *jam, int index) {
  const LlVariable *variable = &jam->matching->variables[index];
  return (jam->heap->tiles[variable->tiles[0]].present | jam->heap->tiles[variable->tiles[1]].present) &
         (variable->level > 0);
}

/* Brings the clause up to date with the tiles on the heap. */
static void survey_jam(Jam *jam) {
  LlInts *clause = &jam->matching->conflict;
  int count = 0;
  LL_RESERVE(jam->matching->arena, int, clause, jam->heap->linked_count);
  for (int i = 0; i < clause->count; i++) {
    clause->items[count] = clause->items[i];
    count += is_way_out(jam, clause->items[i] >> 1);
  }
  for (; jam->links_surveyed < jam->heap->linked_count; jam->links_surveyed++) {
    int variable = jam->heap->linked[jam->links_surveyed].variable;
    clause->items[count] = ll_paired_literal(variable);
    count += is_way_out(jam, variable);
  }
  clause->count = count;
}

/* The tile that the latest choice holds on the heap. Without it the clause blames earlier choices. */
static int latest_suspect(const Jam *jam) {
  const LlInts *clause = &jam->matching->conflict;
  int suspect = NO_TILE, latest = 0;
  for (int i = clause->count - 1; i >= 0; i--) {
    const LlVariable *variable = &jam->matching->variables[clause->items[i] >> 1];
    int rank = variable->tiles[!jam->heap->tiles[variable->tiles[0]].present];
    if (variable->level > latest && !is_needed(jam, rank)) {
      suspect = rank;
      latest = variable->level;
    }
  }
  return suspect;
}

int ll_explain_jam(LlHeap *heap, LlMatching *matching) {
  Jam jam = {heap, matching, {NO_TILE, NO_TILE}, 0, 0, 0};
  int start = heap->lifted_count;
  matching->conflict.count = 0;
  survey_jam(&jam);
  for (int suspect; jam.needed_count < MOST_NEEDED && jam.looks < MOST_LOOKS &&
                    (suspect = latest_suspect(&jam)) != NO_TILE;) {
    int before = heap->lifted_count;
    ll_heap_lift(heap, suspect);
    if (stays_jammed(&jam)) {
      survey_jam(&jam);
    } else {
      jam.needed[jam.needed_count++] = suspect;
      ll_heap_restore(heap, before);
    }
  }
  ll_heap_restore(heap, start);
  return jam.looks;
}
