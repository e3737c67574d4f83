#include "engine/solver/states/ordering.h"

/* The parts of a move's score. Priorities span more than a group's finish is worth, except in a greedy run.
 * Postponing outweighs them all. */
enum {
  PRIORITY_BITS = 10,
  GREEDY_PRIORITY_BITS = 7,
  PER_TILE_DISTURBED = 40,
  FINISHES_GROUP = 320,
  FOLLOWS_LINE = 800,
  POSTPONED = -3000
};

enum { MOST_DRAWS_TO_POSTPONE = 8 };

void ll_ordering_init(LlOrdering *ordering, const LlPlay *play, uint64_t seed) {
  ordering->roster = &play->roster;
  ordering->rng = ll_rng(seed, 0);
  ordering->biases = LL_NEW(play->arena, LlTileBias, play->roster.tiles);
  ordering->line = LL_NEW(play->arena, LlCandidate, play->roster.tiles / 2);
  ordering->length = 0;
  ordering->left_over = LL_NEW(play->arena, int, play->roster.groups);
}

/* A bottleneck usually needs one tile held back for many moves, which a fresh draw at each step would hardly
 * ever do. So a priority lasts the whole run. */
void ll_ordering_draw_priorities(LlOrdering *ordering, bool greedy) {
  uint64_t salt = ll_rng_next(&ordering->rng);
  int shift = LL_WORD_BITS - (greedy ? GREEDY_PRIORITY_BITS : PRIORITY_BITS);
  for (int rank = 0; rank < ordering->roster->tiles; rank++) {
    LlTileBias bias = {(int)(ll_mix(salt + (uint64_t)rank) >> shift), rank, 0};
    ordering->biases[rank] = bias;
  }
}

static void set_pair_bonus(const LlOrdering *ordering, const LlCandidate *candidate, int bonus) {
  LlTileBias *first = &ordering->biases[candidate->first], *second = &ordering->biases[candidate->second];
  first->partner = candidate->second;
  second->partner = candidate->first;
  first->bonus = second->bonus = bonus;
}

/* Draws again while the move is of a group that the line finishes. */
static int draw_move_to_postpone(LlOrdering *ordering) {
  const LlRoster *roster = ordering->roster;
  for (int group = 0; group < roster->groups; group++)
    ordering->left_over[group] = ll_group_size(roster, group);
  for (int i = 0; i < ordering->length; i++)
    ordering->left_over[roster->group_of[ordering->line[i].first]] -= 2;
  for (int draws = 1;; draws++) {
    int move = ll_rng_below(&ordering->rng, ordering->length);
    if (draws == MOST_DRAWS_TO_POSTPONE ||
        ordering->left_over[roster->group_of[ordering->line[move].first]] > 0)
      return move;
  }
}

/* What is postponed is the move's pair, or as often one of its tiles with any partner. */
int ll_ordering_vary_line(LlOrdering *ordering) {
  int fork = draw_move_to_postpone(ordering), choice = ll_rng_below(&ordering->rng, 4);
  const LlCandidate *postponed = &ordering->line[fork];
  for (int i = fork + 1; i < ordering->length; i++)
    set_pair_bonus(ordering, &ordering->line[i], FOLLOWS_LINE);
  if (choice < 2)
    set_pair_bonus(ordering, postponed, POSTPONED);
  else
    ordering->biases[choice == 2 ? postponed->first : postponed->second].priority = POSTPONED;
  return fork;
}

/* A move has the lower priority of its tiles. The last two tiles of a group cannot be the wrong pairing. */
void ll_ordering_score(const LlOrdering *ordering, const int *left, LlCandidate *candidates, int count) {
  for (LlCandidate *candidate = candidates; candidate < candidates + count; candidate++) {
    const LlTileBias *first = &ordering->biases[candidate->first],
                     *second = &ordering->biases[candidate->second];
    candidate->score = candidate->score * PER_TILE_DISTURBED + ll_min(first->priority, second->priority) +
                       (first->partner == candidate->second) * first->bonus +
                       (left[ordering->roster->group_of[candidate->first]] == 2) * FINISHES_GROUP;
  }
}
