/* The header has the idea and an example. */
#include "engine/solver/states/h2_move.h"

/* The variables that a move changes: each tile's stack, and their group. */
enum { GROUP_VARIABLE = 2, MOVE_VARIABLES = 3 };

enum { WORK_PER_SET = 8, WORK_PER_MOVE = 64 };

/* A move from one fact of each of its variables. Late in a test most moves add nothing, so each step gives up
 * as soon as the context has no fact outside `known`. */
typedef struct {
  LlH2Table *table;
  const int *facts;
  LlCell cells[2];
  int variables[MOVE_VARIABLES];
  uint32_t left[MOVE_VARIABLES]; /* after the move */
  bool prepared, possible;
  LlFactSet context;
  LlFactSet known; /* the part of the context that is known to be compatible with the results */
} H2Move;

/* Whether the facts after the move are already known, and compatible with one another. */
static bool find_result(const H2Move *move, int *after) {
  const LlFact *facts = move->table->facts;
  for (int i = 0; i < MOVE_VARIABLES; i++) {
    if ((after[i] = ll_h2_find_fact(move->table, move->variables[i], move->left[i])) == LL_NO_FACT)
      return false;
    for (int other = 0; other < i; other++)
      if (!ll_has_bit(facts[after[i]].compatible.words, after[other]))
        return false;
  }
  return true;
}

/* Most moves have no bridge at all, so the sets are made only when one turns up. */
LL_ALWAYS_INLINE void prepare_context(H2Move *move) {
  const LlBits none = {0};
  const LlFact *facts = move->table->facts;
  const int *before = move->facts;
  int after[MOVE_VARIABLES];
  bool result_known = find_result(move, after);
  for (int i = 0; i < move->table->size; i++) {
    LlBits context = ~none, known = result_known ? ~none : none;
    for (int variable = 0; variable < MOVE_VARIABLES; variable++) {
      context &= facts[before[variable]].compatible.vectors[i];
      known &= result_known ? facts[after[variable]].compatible.vectors[i] : none;
    }
    move->context.vectors[i] = context;
    move->known.vectors[i] = context & known;
  }
  for (int variable = 0; result_known && variable < MOVE_VARIABLES; variable++)
    ll_set_bit(move->known.words, before[variable]);
  move->prepared = true;
}

/* Strikes out the facts of a stack that take any of these cells. Returns whether there were any. */
LL_ALWAYS_INLINE bool strike_blockers(LlH2Table *table, LlFactSet *set, int stack, uint32_t cells) {
  LlBits struck = {0};
  for (; cells; cells &= cells - 1) {
    const LlFactSet *taking = &table->variables[stack].taking[ll_lowest_bit(cells)];
    for (int i = 0; i < table->size; i++) {
      struck |= set->vectors[i] & taking->vectors[i];
      set->vectors[i] &= ~taking->vectors[i];
    }
    table->work += WORK_PER_SET;
  }
  return ll_any_bit(&struck);
}

/* Strikes out the facts that are mutex with all of the set's facts of a variable. Returns whether there were
 * any. A variable's earliest facts are compatible with nearly all others, so it seldom reads many. */
LL_ALWAYS_INLINE bool keep_supported(LlH2Table *table, LlFactSet *set, int variable) {
  const LlFactSet *all = &table->variables[variable].all;
  int size = table->size;
  LlFactSet unsupported;
  table->work += WORK_PER_SET;
  if (!ll_set_exceeds(all, set, size) || !ll_subtract_set(&unsupported, set, all, size))
    return false;
  for (int word = 0; word < size * LL_VECTOR_WORDS; word++)
    for (uint64_t own = set->words[word] & all->words[word]; own; own &= own - 1) {
      const LlFact *fact = &table->facts[word * LL_WORD_BITS + ll_lowest_bit(own)];
      table->work += WORK_PER_SET;
      if (!ll_subtract_set(&unsupported, &unsupported, &fact->compatible, size))
        return false;
    }
  ll_subtract_set(set, set, &unsupported, size);
  return true;
}

LL_ALWAYS_INLINE bool has_new_facts(const H2Move *move, const LlFactSet *context) {
  return ll_set_exceeds(context, &move->known, move->table->size);
}

/* A position has a fact of every variable, so a fact stays only while it is compatible with one of each.
 * Returns whether any new fact is left. `first` marks the stacks that are likeliest to end it. */
LL_ALWAYS_INLINE bool keep_consistent(const H2Move *move, LlFactSet *context, uint32_t first) {
  LlH2Table *table = move->table;
  for (; first; first &= first - 1)
    if (keep_supported(table, context, ll_lowest_bit(first)) && !has_new_facts(move, context))
      return false;
  for (int variable = 0, unchanged = 0; unchanged < table->variable_count; unchanged++) {
    if (keep_supported(table, context, variable)) {
      if (!has_new_facts(move, context))
        return false;
      unchanged = 0;
    }
    variable = variable > 0 ? variable - 1 : table->variable_count - 1;
  }
  return true;
}

/* `needs` has, for each stack from `low` to `high`, the cells that the bridge passes through. */
LL_ALWAYS_INLINE void apply_bridge(H2Move *move, const uint32_t *needs, int low, int high) {
  LlH2Table *table = move->table;
  if (!move->prepared)
    prepare_context(move);
  table->work += 4 * WORK_PER_SET;
  LlFactSet context;
  if (!has_new_facts(move, &move->context))
    return;
  for (int i = 0; i < table->size; i++)
    context.vectors[i] = move->context.vectors[i];
  uint32_t narrowed = 0;
  for (int stack = low; stack <= high; stack++)
    if (strike_blockers(table, &context, stack, needs[stack])) {
      if (!ll_sets_meet(&context, &table->variables[stack].all, table->size))
        return;
      narrowed |= 1U << stack;
    }
  if (!has_new_facts(move, &context) || !keep_consistent(move, &context, narrowed))
    return;
  move->possible = true;
  for (int i = 0; i < table->size; i++)
    move->known.vectors[i] |= context.vectors[i];
}

static void apply_bridge_portable(H2Move *move, const uint32_t *needs, int low, int high) {
  apply_bridge(move, needs, low, high);
}
LL_TARGET_AVX2 static void apply_bridge_avx2(H2Move *move, const uint32_t *needs, int low, int high) {
  apply_bridge(move, needs, low, high);
}

static void try_bridge(H2Move *move, const uint32_t *needs, int low, int high) {
  if (move->table->kernel >= LL_KERNEL_AVX2)
    apply_bridge_avx2(move, needs, low, high);
  else
    apply_bridge_portable(move, needs, low, high);
}

/* The cells of a stack that no bridge of this move can use, whatever the context. */
static uint32_t surely_taken(const H2Move *move, int stack) {
  for (int end = 0; end < 2; end++)
    if (move->cells[end].col == stack)
      return move->table->facts[move->facts[end]].taken;
  return move->table->variables[stack].always_taken;
}

/* Bridges that cross at one height. The highest come first, as they ask least. */
static void try_horizontal_bridges(H2Move *move) {
  LlCell a = move->cells[0], b = move->cells[1];
  int low = ll_min(a.col, b.col) + 1, high = ll_max(a.col, b.col) - 1;
  uint32_t needs[LL_STACK_BITS];
  uint32_t heights = (uint32_t)(ll_word_reach(surely_taken(move, a.col), a.row) &
                                ll_word_reach(surely_taken(move, b.col), b.row));
  for (int stack = low; stack <= high && heights; stack++)
    heights &= ~move->table->variables[stack].always_taken;
  for (; heights; heights ^= 1U << ll_highest_bit(heights)) {
    for (int stack = low; stack <= high; stack++)
      needs[stack] = 1U << ll_highest_bit(heights);
    try_bridge(move, needs, low, high);
  }
}

static LlSpan stacks_in_reach(const H2Move *move, LlCell cell) {
  LlSpan span = {cell.col, cell.col};
  while (span.low > 0 && !(surely_taken(move, span.low - 1) >> cell.row & 1))
    span.low--;
  while (span.high <= move->table->layout->stacks && !(surely_taken(move, span.high + 1) >> cell.row & 1))
    span.high++;
  return span;
}

/* Bridges that cross within one stack. */
static void try_vertical_bridges(H2Move *move) {
  LlCell a = move->cells[0], b = move->cells[1];
  LlSpan from_a = stacks_in_reach(move, a), from_b = stacks_in_reach(move, b);
  uint32_t between = (uint32_t)(ll_bits_above(ll_min(a.row, b.row)) & ll_bits_below(ll_max(a.row, b.row)));
  for (int crossing = ll_max(from_a.low, from_b.low); crossing <= ll_min(from_a.high, from_b.high);
       crossing++) {
    if (surely_taken(move, crossing) & between)
      continue;
    uint32_t needs[LL_STACK_BITS] = {0};
    needs[crossing] = between;
    for (int end = 0; end < 2; end++)
      for (int stack = crossing; stack != move->cells[end].col;
           stack += stack < move->cells[end].col ? 1 : -1)
        needs[stack] |= 1U << move->cells[end].row;
    try_bridge(move, needs, ll_min(crossing, ll_min(a.col, b.col)), ll_max(crossing, ll_max(a.col, b.col)));
  }
}

/* A result may be a new fact, which can lengthen the sets by a vector that `known` has not filled. */
static void record_result(H2Move *move) {
  LlH2Table *table = move->table;
  int after[MOVE_VARIABLES], words = table->size * LL_VECTOR_WORDS;
  for (int i = 0; i < MOVE_VARIABLES; i++)
    after[i] = ll_h2_reach_fact(table, move->variables[i], move->left[i]);
  if (table->overflowed)
    return;
  while (words < table->size * LL_VECTOR_WORDS)
    move->known.words[words++] = 0;
  for (int i = 0; i < MOVE_VARIABLES; i++) {
    ll_clear_bit(move->known.words, move->facts[i]);
    ll_set_bit(move->known.words, after[i]);
  }
  for (int i = 0; i < MOVE_VARIABLES; i++)
    ll_h2_mark_compatible(table, after[i], &move->known);
}

void ll_h2_apply_move(LlH2Table *table, const int *ranks, const int *facts) {
  H2Move move;
  move.table = table;
  move.facts = facts;
  move.prepared = move.possible = false;
  for (int i = 0; i < MOVE_VARIABLES; i++) {
    move.variables[i] = table->facts[facts[i]].variable;
    move.left[i] = table->facts[facts[i]].left;
  }
  for (int end = 0; end < 2; end++) {
    move.cells[end] = ll_h2_cell_in_fact(table, ranks[end], facts[end]);
    move.left[end] ^= 1U << table->layout->starts[ranks[end]].row;
    move.left[GROUP_VARIABLE] ^= ll_h2_bit_in_group(table, ranks[end]);
  }
  /* Two tiles of one stack leave one fact behind, without either of them. */
  if (facts[0] == facts[1])
    move.left[0] = move.left[1] &= move.left[0];
  else
    try_horizontal_bridges(&move);
  if (move.cells[0].row != move.cells[1].row)
    try_vertical_bridges(&move);
  if (move.possible)
    record_result(&move);
  table->work += WORK_PER_MOVE;
}
