#include "engine/solver/pairing/deadlock.h"

/* Shrinking a deadlock as far as it goes saves few conflicts and doubles the time, so these end it early. */
enum { MOST_NEEDED = 2, MOST_REMOVALS_PER_TRY = 4, MOST_SCANS = 256, NO_TILE = -1 };

typedef struct {
  LlStillBoard *still;
  LlMatching *matching;
  int needed[MOST_NEEDED], needed_count; /* tiles without which the deadlock seems to dissolve */
  int links_read, scans;
} Deadlock;

static bool is_needed(const Deadlock *deadlock, int rank) {
  return rank == deadlock->needed[0] || rank == deadlock->needed[1];
}

/* Removes every tile that comes to be linked to a partner in its domain, even one that is gone. Returns
 * whether that soon stops with tiles left. Freeing a needed tile would dissolve the rest, so it gives up
 * there. */
static bool survives_relaxation(Deadlock *deadlock) {
  LlStillBoard *still = deadlock->still;
  int most_removed = still->removed_count + MOST_REMOVALS_PER_TRY;
  for (int before = -1, next = still->linked_count; before < still->removed_count; deadlock->scans++) {
    before = still->removed_count;
    for (ll_still_find_links(still); next < still->linked_count; next++) {
      const LlVariable *variable = &deadlock->matching->variables[still->linked[next].variable];
      for (int end = 0; end < 2 && variable->value != LL_NOT_PAIRED; end++) {
        int rank = variable->tiles[end];
        if (!still->tiles[rank].present)
          continue;
        if (is_needed(deadlock, rank) || still->removed_count == most_removed)
          return false;
        ll_still_remove(still, rank);
      }
    }
  }
  return still->removed_count < still->tile_count;
}

/* For a linked pair. One that is false at level 0 is false for good, and would add nothing. */
static bool belongs_in_clause(const Deadlock *deadlock, int index) {
  const LlVariable *variable = &deadlock->matching->variables[index];
  return (deadlock->still->tiles[variable->tiles[0]].present |
          deadlock->still->tiles[variable->tiles[1]].present) &
         (variable->level > 0);
}

/* Brings the clause up to date with the tiles on the board. */
static void update_deadlock_clause(Deadlock *deadlock) {
  LlInts *clause = &deadlock->matching->conflict;
  int count = 0;
  LL_RESERVE(deadlock->matching->arena, int, clause, deadlock->still->linked_count);
  for (int i = 0; i < clause->count; i++) {
    clause->items[count] = clause->items[i];
    count += belongs_in_clause(deadlock, clause->items[i] >> 1);
  }
  for (; deadlock->links_read < deadlock->still->linked_count; deadlock->links_read++) {
    int variable = deadlock->still->linked[deadlock->links_read].variable;
    clause->items[count] = ll_paired_literal(variable);
    count += belongs_in_clause(deadlock, variable);
  }
  clause->count = count;
}

/* The tile that the latest decision holds on the board. Without it the clause blames earlier decisions, and
 * the search jumps further back. */
static int latest_blamed_tile(const Deadlock *deadlock) {
  const LlInts *clause = &deadlock->matching->conflict;
  int blamed = NO_TILE, latest = 0;
  for (int i = clause->count - 1; i >= 0; i--) {
    const LlVariable *variable = &deadlock->matching->variables[clause->items[i] >> 1];
    int rank = variable->tiles[!deadlock->still->tiles[variable->tiles[0]].present];
    if (variable->level > latest && !is_needed(deadlock, rank)) {
      blamed = rank;
      latest = variable->level;
    }
  }
  return blamed;
}

int ll_explain_deadlock(LlStillBoard *still, LlMatching *matching) {
  Deadlock deadlock = {still, matching, {NO_TILE, NO_TILE}, 0, 0, 0};
  int start = still->removed_count;
  matching->conflict.count = 0;
  update_deadlock_clause(&deadlock);
  for (int blamed; deadlock.needed_count < MOST_NEEDED && deadlock.scans < MOST_SCANS &&
                   (blamed = latest_blamed_tile(&deadlock)) != NO_TILE;) {
    int before = still->removed_count;
    ll_still_remove(still, blamed);
    if (survives_relaxation(&deadlock)) {
      update_deadlock_clause(&deadlock);
    } else {
      deadlock.needed[deadlock.needed_count++] = blamed;
      ll_still_restore(still, before);
    }
  }
  ll_still_restore(still, start);
  return deadlock.scans;
}
