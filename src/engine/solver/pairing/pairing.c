/* The loop of the pairing search, which keeps the matching and the board in step.
 *
 * Each move played is marked with the decision level at which it was played, and is taken back when the
 * matching jumps below that level. So every tile that is off the board is either paired in the matching, or
 * belongs to a group that has left whole. */
#include "engine/solver/pairing/pairing.h"

#include "engine/base/rng.h"
#include "engine/solver/pairing/deadlock.h"

enum {
  CANDIDATES_PER_DECISION = 32,
  CONFLICTS_PER_RESTART = 6,
  BYTES_PER_PAIR = 128, /* a generous estimate, for ll_pairing_fits */
  FIRST_CLAUSE_LIMIT = 2000,
  MAX_COVER_STEPS = 32 /* a large group has too many pairings to try them all */
};

typedef struct {
  LlStillBoard still;
  LlMatching matching;
  LlRng rng;
  uint64_t *present;                /* at each group's first rank, a mask of its tiles on the board */
  int *candidates, candidate_count; /* linked pairs that may be playable */
  int links_read;                   /* how many of the board's linked pairs have been considered for that */
  int *levels;                      /* of each move played */
  int scans_owed;                   /* nodes spent on the last deadlock and not yet counted */
  int64_t restarts, next_restart;
  int most_clauses;
  bool unsatisfiable;
} PairSearch;

static void flip_present(const PairSearch *search, int rank) {
  int start = search->matching.domains[rank].group_start;
  search->present[start] ^= ll_bit(rank - start);
}

static void play_pair(PairSearch *search, int a, int b) {
  search->levels[search->still.removed_count / 2] = search->matching.level;
  ll_still_remove(&search->still, a);
  ll_still_remove(&search->still, b);
  flip_present(search, a);
  flip_present(search, b);
}

/* Puts back the moves whose decisions the matching has taken back. */
static void follow_matching(PairSearch *search) {
  int removed = search->still.removed_count;
  while (removed > 0 && search->levels[(removed - 1) / 2] > search->matching.level)
    flip_present(search, search->still.removed[--removed]);
  ll_still_restore(&search->still, removed);
  search->candidate_count = search->links_read = 0;
}

/* Decides on an unassigned pair and plays it, or returns false if that led to a conflict. */
static bool decide_pair(PairSearch *search, int variable) {
  const int *ranks = search->matching.variables[variable].tiles;
  int level = search->matching.level;
  search->unsatisfiable = !ll_matching_decide(&search->matching, variable);
  bool stands = search->matching.level > level && !search->unsatisfiable;
  if (stands)
    play_pair(search, ranks[0], ranks[1]);
  else
    follow_matching(search);
  return stands;
}

/* Plays linked and allowed pairs that take all of `tiles`, a mask of the group that begins at `start`, if it
 * finds any. */
static bool play_cover(PairSearch *search, int start, uint64_t tiles, int *steps) {
  if (tiles == 0)
    return true;
  int rank = start + ll_lowest_bit(tiles);
  tiles &= tiles - 1;
  uint64_t partners = search->still.tiles[rank].linked & search->matching.domains[rank].allowed & tiles;
  for (; partners && --*steps > 0; partners &= partners - 1)
    if (play_cover(search, start, tiles & ~ll_bit(ll_lowest_bit(partners)), steps)) {
      play_pair(search, rank, start + ll_lowest_bit(partners));
      return true;
    }
  return false;
}

/* A pair is safe if the rest of its group can follow at once: no other pairing could free more cells. A group
 * that has left is in no deadlock, so the matching need not hear of it. */
static bool play_if_safe(PairSearch *search, const LlVariable *variable) {
  int start = search->matching.domains[variable->tiles[0]].group_start, steps = MAX_COVER_STEPS;
  uint64_t rest =
      search->present[start] ^ ll_bit(variable->tiles[0] - start) ^ ll_bit(variable->tiles[1] - start);
  bool safe = play_cover(search, start, rest, &steps);
  if (safe)
    play_pair(search, variable->tiles[0], variable->tiles[1]);
  return safe;
}

static bool is_playable(const PairSearch *search, int index) {
  const LlVariable *variable = &search->matching.variables[index];
  return (variable->value != LL_NOT_PAIRED) & search->still.tiles[variable->tiles[0]].present;
}

/* Plays the forced and safe moves, and leaves the others as candidates for a decision. Only a new link is
 * tested for safety, since that is what lets a group leave. Returns whether anything was played. */
static bool play_forced_and_safe_moves(PairSearch *search) {
  int removed = search->still.removed_count, first_new = search->candidate_count, kept = 0;
  for (ll_still_find_links(&search->still); search->links_read < search->still.linked_count;) {
    int variable = search->still.linked[search->links_read++].variable;
    search->candidates[search->candidate_count] = variable;
    search->candidate_count += is_playable(search, variable);
  }
  for (int i = 0; i < search->candidate_count; i++) {
    int index = search->candidates[i];
    const LlVariable *variable = &search->matching.variables[index];
    if (!is_playable(search, index))
      continue;
    if (variable->value == LL_PAIRED)
      play_pair(search, variable->tiles[0], variable->tiles[1]);
    else if (i < first_new || !play_if_safe(search, variable))
      search->candidates[kept++] = index;
  }
  search->candidate_count = kept;
  return search->still.removed_count > removed;
}

/* First the highest activity, as in VSIDS. Then tiles with only one link, which take least away from other
 * tiles. Then chance. */
static uint64_t decision_score(PairSearch *search, const LlVariable *variable) {
  uint64_t score = (uint64_t)variable->activity << 32 | ll_rng_next(&search->rng) >> 48;
  for (int end = 0; end < 2; end++) {
    uint64_t linked = search->still.tiles[variable->tiles[end]].linked;
    score += (uint64_t)((linked & (linked - 1)) == 0) << 16;
  }
  return score;
}

static int best_candidate(PairSearch *search, int first, int end) {
  int best = -1;
  uint64_t best_score = 0;
  for (int i = first; i < end; i++) {
    const LlVariable *variable = &search->matching.variables[search->candidates[i]];
    uint64_t score = decision_score(search, variable);
    if (variable->value == LL_UNASSIGNED && score >= best_score) {
      best_score = score;
      best = search->candidates[i];
    }
  }
  return best;
}

/* One decision, or on a large board one for each stretch of the candidates, which saves a scan for links
 * after each. */
static void make_decisions(PairSearch *search) {
  for (int first = 0; first < search->candidate_count; first += CANDIDATES_PER_DECISION) {
    int variable =
        best_candidate(search, first, ll_min(first + CANDIDATES_PER_DECISION, search->candidate_count));
    if (variable >= 0 && !decide_pair(search, variable))
      return;
  }
}

/* Restarts come after 1, 2, 1, 4, 1, 2, 1, 8, ... units of conflicts. They keep the clauses and the
 * activities, and are the one time when clauses can be dropped. */
static void restart_if_due(PairSearch *search) {
  LlMatching *matching = &search->matching;
  if (matching->conflicts < search->next_restart)
    return;
  bool short_of_room = ll_arena_room(matching->arena) < (size_t)matching->clauses.pool.count * sizeof(int);
  search->restarts++;
  search->next_restart = matching->conflicts + CONFLICTS_PER_RESTART * (search->restarts & -search->restarts);
  if (matching->clauses.count > search->most_clauses)
    search->most_clauses += FIRST_CLAUSE_LIMIT / 16;
  ll_matching_restart(matching, short_of_room ? 0 : search->most_clauses);
}

static void learn_from_deadlock(PairSearch *search) {
  search->scans_owed = ll_explain_deadlock(&search->still, &search->matching);
  search->unsatisfiable = !ll_matching_resolve(&search->matching);
  if (!search->unsatisfiable)
    restart_if_due(search);
  follow_matching(search);
}

/* A deadlock is explained in one go, and its scans are paid for afterwards, a node at a time. That keeps the
 * count the same however the budget is sliced. */
static LlVerdict advance_pairing(void *state, int64_t *nodes) {
  PairSearch *search = (PairSearch *)state;
  for (; !search->unsatisfiable && search->still.removed_count < search->still.tile_count; --*nodes) {
    if (*nodes <= 0)
      return LL_UNKNOWN;
    if (search->scans_owed > 0)
      search->scans_owed--;
    else if (play_forced_and_safe_moves(search))
      continue;
    else if (search->candidate_count > 0)
      make_decisions(search);
    else
      learn_from_deadlock(search);
  }
  return search->unsatisfiable ? LL_UNSOLVABLE : LL_SOLVABLE;
}

static void pairing_solution(void *state, LlMoves *moves) {
  const LlStillBoard *still = &((const PairSearch *)state)->still;
  for (int i = 0; i < still->removed_count; i += 2)
    moves->items[moves->count++] =
        ll_make_move(still->tiles[still->removed[i]].cell, still->tiles[still->removed[i + 1]].cell, LL_LINK);
}

bool ll_pairing_fits(const LlPlay *play) {
  return ll_largest_group(&play->roster) <= LL_WORD_BITS &&
         (uint64_t)ll_roster_pairs(&play->roster) <= ll_arena_room(play->arena) / BYTES_PER_PAIR;
}

LlMethod ll_pairing_search(LlPlay *play, bool plain_links, uint64_t seed) {
  PairSearch *search = LL_NEW_ZEROED(play->arena, PairSearch, 1);
  ll_matching_init(&search->matching, play->arena, &play->roster);
  ll_still_init(&search->still, play, &search->matching, plain_links);
  search->rng = ll_rng(seed, 0);
  search->present = LL_NEW_ZEROED(play->arena, uint64_t, play->roster.tiles);
  search->candidates = LL_NEW(play->arena, int, search->matching.variable_count);
  search->levels = LL_NEW(play->arena, int, play->roster.tiles / 2);
  search->most_clauses = FIRST_CLAUSE_LIMIT;
  search->next_restart = CONFLICTS_PER_RESTART;
  for (int rank = 0; rank < play->roster.tiles; rank++)
    flip_present(search, rank);
  LlMethod method = {search, advance_pairing, pairing_solution};
  return method;
}
