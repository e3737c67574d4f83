/* The state search's fast path for stacks with walls, regions of gravity, or tiles that have yet to fall. It
 * also takes the boards that have too many pairs for the heightmap. */
#include "engine/solver/states/position.h"
#include "engine/solver/states/stack_lister.h"

typedef struct {
  LlStackLister lister;
  LlArena *arena;
  const LlKey *keys; /* by rank */
} StackPosition;

static void list_in_stacks(void *state, LlCandidates *candidates) {
  StackPosition *position = (StackPosition *)state;
  const LlStackLister *lister = &position->lister;
  int count = ll_list_stack_moves(&position->lister);
  LL_RESERVE(position->arena, LlCandidate, candidates, candidates->count + count);
  for (int i = 0; i < count; i++) {
    int a = lister->moves[i].first, b = lister->moves[i].second;
    int disturbed =
        ll_count_bits((uint64_t)ll_burden_of(lister, a) << LL_STACK_BITS | ll_burden_of(lister, b));
    LlCandidate candidate = {{lister->cells[a], lister->cells[b], LL_LINK}, a, b, -disturbed, 0};
    candidates->items[candidates->count++] = candidate;
  }
}

static void flip_stack_pair(StackPosition *position, const LlCandidate *candidate) {
  ll_flip_stack_tile(&position->lister, candidate->first);
  ll_flip_stack_tile(&position->lister, candidate->second);
}

static bool make_in_stacks(void *state, const LlCandidate *candidate, const LlTranspositions *table,
                           LlKey *key) {
  StackPosition *position = (StackPosition *)state;
  *key = ll_key_after(position->keys, candidate, *key);
  if (ll_transpositions_has(table, *key))
    return false;
  flip_stack_pair(position, candidate);
  return true;
}

static void unmake_in_stacks(void *state, const LlCandidate *candidate, bool lost) {
  (void)lost;
  flip_stack_pair((StackPosition *)state, candidate);
}

LlPosition ll_stack_position(LlArena *arena, const LlStackLayout *layout, LlKernel kernel) {
  StackPosition *state = LL_NEW(arena, StackPosition, 1);
  ll_stack_lister_init(&state->lister, arena, layout, kernel);
  state->arena = arena;
  state->keys = ll_tile_keys(arena, layout->tiles);
  LlPosition position = {state, list_in_stacks, make_in_stacks, unmake_in_stacks, layout, state->keys};
  return position;
}
