#include "engine/solver/states/h2_move.h"

/* The parts that a move changes: each tile's stack, and their group. */
enum { GROUP_PART = 2, MOVE_PARTS = 3 };

enum { WORK_PER_SET = 8, WORK_PER_TRIAL = 64 };

/* A move from one state of each of its parts, and the other states that those go with. */
typedef struct {
  LlOutlook *outlook;
  const int *states;
  LlCell cells[2];
  int parts[MOVE_PARTS];
  uint32_t left[MOVE_PARTS]; /* after the move */
  bool prepared, possible;
  LlStateSet company;
  LlStateSet settled; /* company that is known to go with the result */
} Trial;

/* Whether the states after the move are already known to go together. */
static bool find_result(const Trial *trial, int *after) {
  const LlPartState *states = trial->outlook->states;
  for (int i = 0; i < MOVE_PARTS; i++) {
    if ((after[i] = ll_find_state(trial->outlook, trial->parts[i], trial->left[i])) == LL_NO_STATE)
      return false;
    for (int other = 0; other < i; other++)
      if (!ll_has_bit(states[after[i]].with.words, after[other]))
        return false;
  }
  return true;
}

/* Most trials have no bridge at all, so the sets are made only when one turns up. */
LL_ALWAYS_INLINE void prepare_trial(Trial *trial) {
  const LlBits none = {0};
  const LlPartState *states = trial->outlook->states;
  const int *before = trial->states;
  int after[MOVE_PARTS];
  bool known = find_result(trial, after);
  for (int i = 0; i < trial->outlook->size; i++) {
    LlBits company = ~none, settled = known ? ~none : none;
    for (int part = 0; part < MOVE_PARTS; part++) {
      company &= states[before[part]].with.vectors[i];
      settled &= known ? states[after[part]].with.vectors[i] : none;
    }
    trial->company.vectors[i] = company;
    trial->settled.vectors[i] = company & settled;
  }
  for (int part = 0; known && part < MOVE_PARTS; part++)
    ll_set_bit(trial->settled.words, before[part]);
  trial->prepared = true;
}

/* Strikes out the states of a stack that take any of these cells. Returns whether there were any. */
LL_ALWAYS_INLINE bool strike_takers(LlOutlook *outlook, LlStateSet *set, int stack, uint32_t cells) {
  LlBits struck = {0};
  for (; cells; cells &= cells - 1) {
    const LlStateSet *taking = &outlook->parts[stack].taking[ll_lowest_bit(cells)];
    for (int i = 0; i < outlook->size; i++) {
      struck |= set->vectors[i] & taking->vectors[i];
      set->vectors[i] &= ~taking->vectors[i];
    }
    outlook->work += WORK_PER_SET;
  }
  return ll_any_bit(&struck);
}

/* Strikes out the states that go with none of the set's states of a part. Returns whether there were any. A
 * part's earliest states go with nearly all others, so it seldom reads many. */
LL_ALWAYS_INLINE bool keep_supported(LlOutlook *outlook, LlStateSet *set, int part) {
  const LlStateSet *all = &outlook->parts[part].all;
  int size = outlook->size;
  LlStateSet doubted;
  outlook->work += WORK_PER_SET;
  if (!ll_set_exceeds(all, set, size) || !ll_subtract_set(&doubted, set, all, size))
    return false;
  for (int word = 0; word < size * LL_VECTOR_WORDS; word++)
    for (uint64_t own = set->words[word] & all->words[word]; own; own &= own - 1) {
      const LlPartState *state = &outlook->states[word * LL_WORD_BITS + ll_lowest_bit(own)];
      outlook->work += WORK_PER_SET;
      if (!ll_subtract_set(&doubted, &doubted, &state->with, size))
        return false;
    }
  ll_subtract_set(set, set, &doubted, size);
  return true;
}

LL_ALWAYS_INLINE bool has_news(const Trial *trial, const LlStateSet *company) {
  return ll_set_exceeds(company, &trial->settled, trial->outlook->size);
}

/* A position has a state of every part, so a state stays only while it goes with one of each. Returns whether
 * news is left. `first` marks the stacks that are likeliest to end it. */
LL_ALWAYS_INLINE bool keep_consistent(const Trial *trial, LlStateSet *company, uint32_t first) {
  LlOutlook *outlook = trial->outlook;
  for (; first; first &= first - 1)
    if (keep_supported(outlook, company, ll_lowest_bit(first)) && !has_news(trial, company))
      return false;
  for (int part = 0, steady = 0; steady < outlook->part_count; steady++) {
    if (keep_supported(outlook, company, part)) {
      if (!has_news(trial, company))
        return false;
      steady = 0;
    }
    part = part > 0 ? part - 1 : outlook->part_count - 1;
  }
  return true;
}

/* `needs` has, for each stack from `low` to `high`, the cells that the bridge passes through. */
LL_ALWAYS_INLINE void weigh_bridge(Trial *trial, const uint32_t *needs, int low, int high) {
  LlOutlook *outlook = trial->outlook;
  if (!trial->prepared)
    prepare_trial(trial);
  outlook->work += 4 * WORK_PER_SET;
  LlStateSet company;
  if (!has_news(trial, &trial->company))
    return;
  for (int i = 0; i < outlook->size; i++)
    company.vectors[i] = trial->company.vectors[i];
  uint32_t narrowed = 0;
  for (int stack = low; stack <= high; stack++)
    if (strike_takers(outlook, &company, stack, needs[stack])) {
      if (!ll_sets_meet(&company, &outlook->parts[stack].all, outlook->size))
        return;
      narrowed |= 1U << stack;
    }
  if (!has_news(trial, &company) || !keep_consistent(trial, &company, narrowed))
    return;
  trial->possible = true;
  for (int i = 0; i < outlook->size; i++)
    trial->settled.vectors[i] |= company.vectors[i];
}

static void weigh_bridge_portably(Trial *trial, const uint32_t *needs, int low, int high) {
  weigh_bridge(trial, needs, low, high);
}
LL_TARGET_AVX2 static void weigh_bridge_avx2(Trial *trial, const uint32_t *needs, int low, int high) {
  weigh_bridge(trial, needs, low, high);
}

static void try_bridge(Trial *trial, const uint32_t *needs, int low, int high) {
  if (trial->outlook->kernel >= LL_KERNEL_AVX2)
    weigh_bridge_avx2(trial, needs, low, high);
  else
    weigh_bridge_portably(trial, needs, low, high);
}

static uint32_t surely_taken(const Trial *trial, int stack) {
  for (int end = 0; end < 2; end++)
    if (trial->cells[end].col == stack)
      return trial->outlook->states[trial->states[end]].taken;
  return trial->outlook->parts[stack].always_taken;
}

/* Bridges that cross at one height. The highest come first, as they ask least. */
static void try_level_bridges(Trial *trial) {
  LlCell a = trial->cells[0], b = trial->cells[1];
  int low = ll_min(a.col, b.col) + 1, high = ll_max(a.col, b.col) - 1;
  uint32_t needs[LL_STACK_BITS];
  uint32_t heights = (uint32_t)(ll_word_reach(surely_taken(trial, a.col), a.row) &
                                ll_word_reach(surely_taken(trial, b.col), b.row));
  for (int stack = low; stack <= high && heights; stack++)
    heights &= ~trial->outlook->parts[stack].always_taken;
  for (; heights; heights ^= 1U << ll_highest_bit(heights)) {
    for (int stack = low; stack <= high; stack++)
      needs[stack] = 1U << ll_highest_bit(heights);
    try_bridge(trial, needs, low, high);
  }
}

static LlSpan stacks_in_reach(const Trial *trial, LlCell cell) {
  LlSpan span = {cell.col, cell.col};
  while (span.low > 0 && !(surely_taken(trial, span.low - 1) >> cell.row & 1))
    span.low--;
  while (span.high <= trial->outlook->layout->stacks && !(surely_taken(trial, span.high + 1) >> cell.row & 1))
    span.high++;
  return span;
}

/* Bridges that cross within one stack. */
static void try_upright_bridges(Trial *trial) {
  LlCell a = trial->cells[0], b = trial->cells[1];
  LlSpan from_a = stacks_in_reach(trial, a), from_b = stacks_in_reach(trial, b);
  uint32_t between = (uint32_t)(ll_bits_above(ll_min(a.row, b.row)) & ll_bits_below(ll_max(a.row, b.row)));
  for (int crossing = ll_max(from_a.low, from_b.low); crossing <= ll_min(from_a.high, from_b.high);
       crossing++) {
    if (surely_taken(trial, crossing) & between)
      continue;
    uint32_t needs[LL_STACK_BITS] = {0};
    needs[crossing] = between;
    for (int end = 0; end < 2; end++)
      for (int stack = crossing; stack != trial->cells[end].col;
           stack += stack < trial->cells[end].col ? 1 : -1)
        needs[stack] |= 1U << trial->cells[end].row;
    try_bridge(trial, needs, ll_min(crossing, ll_min(a.col, b.col)), ll_max(crossing, ll_max(a.col, b.col)));
  }
}

static void record_result(Trial *trial) {
  LlOutlook *outlook = trial->outlook;
  int after[MOVE_PARTS], words = outlook->size * LL_VECTOR_WORDS;
  for (int i = 0; i < MOVE_PARTS; i++)
    after[i] = ll_reach_state(outlook, trial->parts[i], trial->left[i]);
  if (outlook->overflowed)
    return;
  while (words < outlook->size * LL_VECTOR_WORDS)
    trial->settled.words[words++] = 0;
  for (int i = 0; i < MOVE_PARTS; i++) {
    ll_clear_bit(trial->settled.words, trial->states[i]);
    ll_set_bit(trial->settled.words, after[i]);
  }
  for (int i = 0; i < MOVE_PARTS; i++)
    ll_see_together(outlook, after[i], &trial->settled);
}

void ll_try_move(LlOutlook *outlook, const int *ranks, const int *states) {
  Trial trial;
  trial.outlook = outlook;
  trial.states = states;
  trial.prepared = trial.possible = false;
  for (int i = 0; i < MOVE_PARTS; i++) {
    trial.parts[i] = outlook->states[states[i]].part;
    trial.left[i] = outlook->states[states[i]].left;
  }
  for (int end = 0; end < 2; end++) {
    trial.cells[end] = ll_cell_in_state(outlook, ranks[end], states[end]);
    trial.left[end] ^= 1U << outlook->layout->starts[ranks[end]].row;
    trial.left[GROUP_PART] ^= ll_bit_in_group(outlook, ranks[end]);
  }
  if (states[0] == states[1])
    trial.left[0] = trial.left[1] &= trial.left[0];
  else
    try_level_bridges(&trial);
  if (trial.cells[0].row != trial.cells[1].row)
    try_upright_bridges(&trial);
  if (trial.possible)
    record_result(&trial);
  outlook->work += WORK_PER_TRIAL;
}
