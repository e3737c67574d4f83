#include "engine/solver/states/h2_table.h"

#include <string.h>

enum { TRACKED_GROUP = 4 }; /* Two tiles have one pairing, and more than four have too many. */

/* Lets the tiles of a stack's fact fall, to find which cells it takes. */
static void settle_fact(LlH2Table *table, int id) {
  const LlStackLayout *layout = table->layout;
  LlFact *fact = &table->facts[id];
  LlStateVariable *stack = &table->variables[fact->variable];
  fact->taken = layout->solid[fact->variable];
  for (uint32_t left = fact->left; left; left &= left - 1) {
    int start = ll_lowest_bit(left), floor = ll_floor_under(layout, ll_cell(start, fact->variable));
    int height = floor + ll_lowest_bit(~fact->taken >> floor);
    fact->heights[start] = (uint8_t)height;
    fact->taken |= 1U << height;
  }
  stack->always_taken &= fact->taken;
  for (int height = 0; height <= layout->height + 1; height++)
    if (fact->taken >> height & 1)
      ll_set_bit(stack->taking[height].words, id);
}

/* Where a fact is, or else where it would go. At most half the slots are in use, so the search ends. */
static int find_slot(const LlH2Table *table, int variable, uint32_t left) {
  int slot = (int)(ll_mix((uint64_t)variable << 32 | left) % LL_FACT_SLOTS);
  for (int id; (id = table->slots[slot]) != LL_NO_FACT; slot = (slot + 1) % LL_FACT_SLOTS)
    if (table->facts[id].left == left && table->facts[id].variable == variable)
      break;
  return slot;
}

int ll_h2_find_fact(const LlH2Table *table, int variable, uint32_t left) {
  return table->slots[find_slot(table, variable, left)];
}

static int add_fact(LlH2Table *table, int index, uint32_t left) {
  LlStateVariable *variable = &table->variables[index];
  int id = table->fact_count++;
  table->slots[find_slot(table, index, left)] = (int16_t)id;
  LlFact *fact = (LlFact *)memset(&table->facts[id], 0, sizeof *fact);
  fact->variable = index;
  fact->left = left;
  fact->next = variable->first;
  variable->first = id;
  ll_set_bit(fact->compatible.words, id);
  ll_set_bit(variable->all.words, id);
  if (variable->taking)
    settle_fact(table, id);
  table->size = ll_vectors_for(table->fact_count);
  return id;
}

int ll_h2_reach_fact(LlH2Table *table, int variable, uint32_t left) {
  int fact = ll_h2_find_fact(table, variable, left);
  table->overflowed |= fact == LL_NO_FACT && table->fact_count == LL_MAX_FACTS;
  return fact != LL_NO_FACT || table->overflowed ? fact : add_fact(table, variable, left);
}

/* `heights` is 0 for a group. */
static int add_state_variable(LlH2Table *table, LlArena *arena, uint32_t tiles, int heights) {
  LlStateVariable *variable =
      (LlStateVariable *)memset(&table->variables[table->variable_count], 0, sizeof *variable);
  if (heights > 0)
    variable->taking = (LlFactSet *)memset(LL_NEW_ALIGNED(arena, LlFactSet, heights), 0,
                                           (size_t)heights * sizeof(LlFactSet));
  variable->always_taken = ~0U;
  variable->first = LL_NO_FACT;
  add_fact(table, table->variable_count, tiles);
  return table->variable_count++;
}

static void add_state_variables(LlH2Table *table, LlArena *arena) {
  const LlStackLayout *layout = table->layout;
  uint32_t tiles[LL_STACK_BITS] = {0};
  for (int rank = 0; rank < layout->tiles; rank++)
    tiles[layout->starts[rank].col] |= 1U << layout->starts[rank].row;
  for (int stack = 0; stack < layout->stacks + 2; stack++)
    add_state_variable(table, arena, tiles[stack], layout->height + 2);
  for (int group = 0; group < layout->roster->groups; group++)
    if (ll_group_size(layout->roster, group) == TRACKED_GROUP)
      table->group_variables[group] = add_state_variable(table, arena, (1U << TRACKED_GROUP) - 1, 0);
}

void ll_h2_table_init(LlH2Table *table, LlArena *arena, const LlStackLayout *layout, LlKernel kernel) {
  table->layout = layout;
  table->kernel = kernel;
  table->variables =
      LL_NEW_ALIGNED(arena, LlStateVariable, layout->stacks + 2 + layout->tiles / TRACKED_GROUP);
  table->group_variables = LL_NEW_ZEROED(arena, int, layout->roster->groups);
  table->facts = LL_NEW_ALIGNED(arena, LlFact, LL_MAX_FACTS);
  for (int slot = 0; slot < LL_FACT_SLOTS; slot++)
    table->slots[slot] = LL_NO_FACT;
  add_state_variables(table, arena);
  LlFactSet *start = &table->facts[0].compatible;
  for (int fact = 1; fact < table->fact_count; fact++)
    ll_set_bit(start->words, fact);
  for (int fact = 1; fact < table->fact_count; fact++)
    table->facts[fact].compatible = *start;
}

void ll_h2_mark_compatible(LlH2Table *table, int fact, const LlFactSet *others) {
  LlFact *facts = table->facts;
  for (int word = 0; word < table->size * LL_VECTOR_WORDS; word++) {
    uint64_t fresh = others->words[word] & ~facts[fact].compatible.words[word];
    for (facts[fact].compatible.words[word] |= fresh; fresh; fresh &= fresh - 1) {
      LlFact *other = &facts[word * LL_WORD_BITS + ll_lowest_bit(fresh)];
      ll_set_bit(other->compatible.words, fact);
      other->pass = facts[fact].pass = table->pass;
      table->grew = true;
      table->work += 4;
    }
  }
}

bool ll_h2_goal_reached(const LlH2Table *table) {
  int empty[LL_STACK_BITS];
  for (int stack = 1; stack <= table->layout->stacks; stack++) {
    if ((empty[stack] = ll_h2_find_fact(table, stack, 0)) == LL_NO_FACT)
      return false;
    for (int other = 1; other < stack; other++)
      if (!ll_has_bit(table->facts[empty[stack]].compatible.words, empty[other]))
        return false;
  }
  return true;
}
