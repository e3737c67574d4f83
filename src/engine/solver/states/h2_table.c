#include "engine/solver/states/h2_table.h"

#include <string.h>

enum { TRACKED_GROUP = 4 }; /* Two tiles have one pairing, and more than four have too many. */

static void settle_state(LlOutlook *outlook, int id) {
  const LlStackLayout *layout = outlook->layout;
  LlPartState *state = &outlook->states[id];
  LlPart *stack = &outlook->parts[state->part];
  state->taken = layout->solid[state->part];
  for (uint32_t left = state->left; left; left &= left - 1) {
    int start = ll_lowest_bit(left), floor = ll_floor_under(layout, ll_cell(start, state->part));
    int height = floor + ll_lowest_bit(~state->taken >> floor);
    state->heights[start] = (uint8_t)height;
    state->taken |= 1U << height;
  }
  stack->always_taken &= state->taken;
  for (int height = 0; height <= layout->height + 1; height++)
    if (state->taken >> height & 1)
      ll_set_bit(stack->taking[height].words, id);
}

/* Where a state is, or else where it would go. */
static int find_slot(const LlOutlook *outlook, int part, uint32_t left) {
  int slot = (int)(ll_mix((uint64_t)part << 32 | left) % LL_STATE_SLOTS);
  for (int id; (id = outlook->slots[slot]) != LL_NO_STATE; slot = (slot + 1) % LL_STATE_SLOTS)
    if (outlook->states[id].left == left && outlook->states[id].part == part)
      break;
  return slot;
}

int ll_find_state(const LlOutlook *outlook, int part, uint32_t left) {
  return outlook->slots[find_slot(outlook, part, left)];
}

static int add_state(LlOutlook *outlook, int index, uint32_t left) {
  LlPart *part = &outlook->parts[index];
  int id = outlook->state_count++;
  outlook->slots[find_slot(outlook, index, left)] = (int16_t)id;
  LlPartState *state = (LlPartState *)memset(&outlook->states[id], 0, sizeof *state);
  state->part = index;
  state->left = left;
  state->next = part->first;
  part->first = id;
  ll_set_bit(state->with.words, id);
  ll_set_bit(part->all.words, id);
  if (part->taking)
    settle_state(outlook, id);
  outlook->size = ll_vectors_for(outlook->state_count);
  return id;
}

int ll_reach_state(LlOutlook *outlook, int part, uint32_t left) {
  int state = ll_find_state(outlook, part, left);
  outlook->overflowed |= state == LL_NO_STATE && outlook->state_count == LL_MAX_STATES;
  return state != LL_NO_STATE || outlook->overflowed ? state : add_state(outlook, part, left);
}

/* `heights` is 0 for a group. */
static int add_part(LlOutlook *outlook, LlArena *arena, uint32_t tiles, int heights) {
  LlPart *part = (LlPart *)memset(&outlook->parts[outlook->part_count], 0, sizeof *part);
  if (heights > 0)
    part->taking = (LlStateSet *)memset(LL_NEW_ALIGNED(arena, LlStateSet, heights), 0,
                                        (size_t)heights * sizeof(LlStateSet));
  part->always_taken = ~0U;
  part->first = LL_NO_STATE;
  add_state(outlook, outlook->part_count, tiles);
  return outlook->part_count++;
}

static void add_parts(LlOutlook *outlook, LlArena *arena) {
  const LlStackLayout *layout = outlook->layout;
  uint32_t tiles[LL_STACK_BITS] = {0};
  for (int rank = 0; rank < layout->tiles; rank++)
    tiles[layout->starts[rank].col] |= 1U << layout->starts[rank].row;
  for (int stack = 0; stack < layout->stacks + 2; stack++)
    add_part(outlook, arena, tiles[stack], layout->height + 2);
  for (int group = 0; group < layout->roster->groups; group++)
    if (ll_group_size(layout->roster, group) == TRACKED_GROUP)
      outlook->group_parts[group] = add_part(outlook, arena, (1U << TRACKED_GROUP) - 1, 0);
}

void ll_outlook_init(LlOutlook *outlook, LlArena *arena, const LlStackLayout *layout, LlKernel kernel) {
  outlook->layout = layout;
  outlook->kernel = kernel;
  outlook->parts = LL_NEW_ALIGNED(arena, LlPart, layout->stacks + 2 + layout->tiles / TRACKED_GROUP);
  outlook->group_parts = LL_NEW_ZEROED(arena, int, layout->roster->groups);
  outlook->states = LL_NEW_ALIGNED(arena, LlPartState, LL_MAX_STATES);
  for (int slot = 0; slot < LL_STATE_SLOTS; slot++)
    outlook->slots[slot] = LL_NO_STATE;
  add_parts(outlook, arena);
  LlStateSet *start = &outlook->states[0].with;
  for (int state = 1; state < outlook->state_count; state++)
    ll_set_bit(start->words, state);
  for (int state = 1; state < outlook->state_count; state++)
    outlook->states[state].with = *start;
}

void ll_see_together(LlOutlook *outlook, int state, const LlStateSet *others) {
  LlPartState *states = outlook->states;
  for (int word = 0; word < outlook->size * LL_VECTOR_WORDS; word++) {
    uint64_t news = others->words[word] & ~states[state].with.words[word];
    for (states[state].with.words[word] |= news; news; news &= news - 1) {
      LlPartState *other = &states[word * LL_WORD_BITS + ll_lowest_bit(news)];
      ll_set_bit(other->with.words, state);
      other->pass = states[state].pass = outlook->pass;
      outlook->grew = true;
      outlook->work += 4;
    }
  }
}

bool ll_outlook_may_clear(const LlOutlook *outlook) {
  int empty[LL_STACK_BITS];
  for (int stack = 1; stack <= outlook->layout->stacks; stack++) {
    if ((empty[stack] = ll_find_state(outlook, stack, 0)) == LL_NO_STATE)
      return false;
    for (int other = 1; other < stack; other++)
      if (!ll_has_bit(outlook->states[empty[stack]].with.words, empty[other]))
        return false;
  }
  return true;
}
