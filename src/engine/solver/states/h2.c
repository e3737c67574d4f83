/* Grows an outlook by every move that it allows, until it stops growing or is too wide to prove anything.
 *
 * A pass takes the states in the order that they were found, so what it learns of one reaches those that
 * follow from it in the same pass. */
#include "engine/solver/method.h"
#include "engine/solver/states/h2_move.h"

#include <stdlib.h>

enum { WORK_PER_NODE = 256, WORK_PER_LOOK = 8 };

typedef struct {
  LlOutlook outlook;
  uint16_t ranks[LL_STACK_BITS][LL_STACK_BITS]; /* by stack, then the height where a tile began */
  int state;                                    /* in hand */
  uint32_t untried;                             /* its tiles that this pass has yet to move */
  int pair[2];                                  /* the ranks of its tile in hand, and of a partner */
  int other;     /* the next state of the partner's stack to try, or LL_NO_STATE */
  bool thorough; /* this pass tries every move, not only those whose own states have changed */
  bool useless;
} Refuter;

/* Whether the tile is there, and has a side that may be free or a partner that it may touch. */
static bool may_leave(const LlOutlook *outlook, int state, int rank, int partner) {
  const LlCell *starts = outlook->layout->starts;
  const LlPartState *own = &outlook->states[state];
  if (!(own->left >> starts[rank].row & 1))
    return false;
  uint32_t shut_in = own->taken << 1 & own->taken >> 1 & outlook->parts[own->part - 1].always_taken &
                     outlook->parts[own->part + 1].always_taken;
  return !(shut_in >> ll_cell_in_state(outlook, rank, state).row & 1) ||
         abs(starts[partner].col - own->part) <= 1;
}

/* Tries a pair from two states of its stacks, with each state of its group that fits. */
static void try_pair_between(LlOutlook *outlook, const int *ranks, int first, int second) {
  uint32_t both = ll_bit_in_group(outlook, ranks[0]) | ll_bit_in_group(outlook, ranks[1]);
  int part = outlook->group_parts[outlook->layout->roster->group_of[ranks[0]]];
  for (int id = outlook->parts[part].first; id != LL_NO_STATE; id = outlook->states[id].next) {
    const LlPartState *group = &outlook->states[id];
    const int states[] = {first, second, id};
    if ((group->left & both) == both && ll_has_bit(group->with.words, first) &&
        ll_has_bit(group->with.words, second))
      ll_try_move(outlook, ranks, states);
  }
}

/* The first state from `from` on in the partner's stack that goes with the one in hand and was found no
 * later. */
static int find_other(const Refuter *refuter, int from) {
  const LlOutlook *outlook = &refuter->outlook;
  const uint64_t *with = outlook->states[refuter->state].with.words;
  const uint64_t *stack = outlook->parts[outlook->layout->starts[refuter->pair[1]].col].all.words;
  for (uint64_t skipped = ll_bits_below(from); from <= refuter->state; skipped = 0) {
    int word = from / LL_WORD_BITS;
    uint64_t bits = with[word] & stack[word] & ~skipped;
    from = word * LL_WORD_BITS + (bits ? ll_lowest_bit(bits) : (int)LL_WORD_BITS);
    if (bits && from <= refuter->state)
      return from;
  }
  return LL_NO_STATE;
}

static void try_other_state(Refuter *refuter) {
  LlOutlook *outlook = &refuter->outlook;
  int changed = ll_max(outlook->states[refuter->state].pass, outlook->states[refuter->other].pass);
  if ((refuter->thorough || changed >= outlook->pass - 1) &&
      may_leave(outlook, refuter->other, refuter->pair[1], refuter->pair[0]))
    try_pair_between(outlook, refuter->pair, refuter->state, refuter->other);
  outlook->work += WORK_PER_LOOK;
  refuter->other = find_other(refuter, refuter->other + 1);
}

/* Returns false when the state in hand has no pair left to try. */
static bool take_next_pair(Refuter *refuter) {
  LlOutlook *outlook = &refuter->outlook;
  const LlRoster *roster = outlook->layout->roster;
  int *pair = refuter->pair;
  if (pair[1] + 1 < roster->group_start[roster->group_of[pair[0]] + 1]) {
    pair[1]++;
  } else if (refuter->untried) {
    pair[0] = refuter->ranks[outlook->states[refuter->state].part][ll_lowest_bit(refuter->untried)];
    pair[1] = roster->group_start[roster->group_of[pair[0]]];
    refuter->untried &= refuter->untried - 1;
  } else {
    return false;
  }
  if (pair[0] != pair[1] && may_leave(outlook, refuter->state, pair[0], pair[1]))
    refuter->other = find_other(refuter, 0);
  outlook->work += WORK_PER_LOOK;
  return true;
}

/* Returns false at the end of a pass. */
static bool take_next_state(Refuter *refuter) {
  const LlOutlook *outlook = &refuter->outlook;
  if (++refuter->state == outlook->state_count)
    return false;
  const LlPartState *state = &outlook->states[refuter->state];
  refuter->untried = state->part <= outlook->layout->stacks ? state->left : 0;
  return true;
}

/* Returns whether the pass has proved the board unsolvable. */
static bool finish_pass(Refuter *refuter) {
  LlOutlook *outlook = &refuter->outlook;
  refuter->useless = ll_outlook_may_clear(outlook);
  if (!refuter->useless && refuter->thorough && !outlook->grew)
    return true;
  refuter->thorough = !outlook->grew;
  refuter->state = 0;
  outlook->grew = false;
  outlook->pass++;
  return false;
}

static LlVerdict advance_refuter(void *state, int64_t *nodes) {
  Refuter *refuter = (Refuter *)state;
  LlOutlook *outlook = &refuter->outlook;
  while (*nodes > 0 && !refuter->useless && !outlook->overflowed) {
    if (outlook->work >= WORK_PER_NODE) {
      outlook->work -= WORK_PER_NODE;
      --*nodes;
    } else if (refuter->other != LL_NO_STATE) {
      try_other_state(refuter);
    } else if (!take_next_pair(refuter) && !take_next_state(refuter) && finish_pass(refuter)) {
      return LL_UNSOLVABLE;
    }
  }
  return LL_UNKNOWN;
}

LlMethod ll_refuter(LlArena *arena, const LlStackLayout *layout, LlKernel kernel) {
  Refuter *refuter = LL_NEW_ZEROED(arena, Refuter, 1);
  ll_outlook_init(&refuter->outlook, arena, layout, kernel);
  for (int rank = 0; rank < layout->tiles; rank++)
    refuter->ranks[layout->starts[rank].col][layout->starts[rank].row] = (uint16_t)rank;
  /* It begins as if it had finished state 0, which is the ring's and has no tile. */
  refuter->pair[0] = refuter->pair[1] = layout->tiles - 1;
  refuter->other = LL_NO_STATE;
  LlMethod method = {refuter, advance_refuter, NULL};
  return method;
}
