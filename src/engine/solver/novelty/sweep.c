#include "engine/solver/novelty/sweep.h"

#include <string.h>

enum { WIDEST_LAYER = 1 << 14, STEPS_PER_POSITION = 12, KEY_SLOTS = 1 << 15 };
enum { STEPS_CHOSEN_PER_NODE = 16, STEPS_MADE_PER_NODE = 64 };

/* A prime above any number of steps, so that striding by it visits each once. */
enum { STEP_STRIDE = 1000003 };

void ll_sweep_init(LlSweep *sweep, LlArena *arena, const LlStackLayout *layout, LlKernel kernel,
                   size_t bytes) {
  size_t used = arena->used, moves = (size_t)layout->tiles / 2;
  ll_stack_lister_init(&sweep->lister, arena, layout, kernel);
  ll_records_init(&sweep->records, arena, layout->roster);
  sweep->tile_keys = LL_NEW(arena, uint64_t, layout->tiles);
  for (int rank = 0; rank < layout->tiles; rank++)
    sweep->tile_keys[rank] = ll_mix((uint64_t)rank + 1);
  sweep->keys_chosen = LL_NEW_ZEROED(arena, uint32_t, KEY_SLOTS);
  size_t words = (size_t)sweep->records.words + 1;
  size_t width = (bytes - (arena->used - used)) /
                 ((moves + STEPS_PER_POSITION) * sizeof(LlSweepStep) + 2 * words * sizeof(uint64_t));
  width = width < WIDEST_LAYER ? width : (size_t)WIDEST_LAYER;
  sweep->width = (int)width;
  sweep->steps = LL_NEW(arena, LlSweepStep, width * STEPS_PER_POSITION);
  sweep->trail = LL_NEW(arena, LlSweepStep, width * moves);
  for (int i = 0; i < 2; i++)
    sweep->layers[i] = LL_NEW(arena, uint64_t, width * words);
}

static uint64_t *position_in_layer(const LlSweep *sweep, int depth, int index) {
  return sweep->layers[depth & 1] + (ptrdiff_t)index * (sweep->records.words + 1);
}

static void begin_sweep_stage(LlSweep *sweep, LlSweepStage stage) {
  sweep->stage = stage;
  sweep->done = sweep->chosen = 0;
}

static void begin_layer(LlSweep *sweep, int depth, int count) {
  sweep->depth = depth;
  sweep->count = count;
  sweep->step_count = 0;
  if ((depth - sweep->first_depth) % sweep->layers_per_record == 0)
    ll_forget_records(&sweep->records);
  begin_sweep_stage(sweep, LL_LISTING);
}

/* The first key is random, so that no key chosen in an earlier sweep counts. */
void ll_begin_sweep(LlSweep *sweep, const LlRankPair *line, int depth, int layers_per_record, int splitters) {
  uint64_t *start = position_in_layer(sweep, depth, 0);
  start[0] = ll_rng_next(&sweep->rng);
  memset(start + 1, 0, (size_t)sweep->records.words * sizeof *start);
  for (int i = 0; i < depth; i++) {
    ll_set_bit(start + 1, line[i].first);
    ll_set_bit(start + 1, line[i].second);
  }
  ll_draw_splitters(&sweep->records, &sweep->rng, splitters);
  sweep->first_depth = depth;
  sweep->layers_per_record = layers_per_record;
  begin_layer(sweep, depth, 1);
}

static void show_to_lister(LlSweep *sweep, const uint64_t *gone) {
  for (int word = 0; word < sweep->records.words; word++) {
    for (uint64_t bits = gone[word] ^ sweep->listed[word]; bits; bits &= bits - 1)
      ll_flip_stack_tile(&sweep->lister, word * LL_WORD_BITS + ll_lowest_bit(bits));
    sweep->listed[word] = gone[word];
  }
}

/* The last two tiles of a group must go together, and if nothing lies on them, now is as good as later. */
static bool is_dominant_pair(const LlSweep *sweep, LlRankPair move) {
  const LlRoster *roster = sweep->records.roster;
  if (ll_burden_of(&sweep->lister, move.first) | ll_burden_of(&sweep->lister, move.second))
    return false;
  int group = roster->group_of[move.first], left = 0;
  for (int rank = roster->group_start[group]; rank < roster->group_start[group + 1]; rank++)
    left += !ll_has_bit(sweep->listed, rank);
  return left == 2;
}

static void list_steps_from(LlSweep *sweep, int from) {
  const uint64_t *gone = position_in_layer(sweep, sweep->depth, from) + 1;
  show_to_lister(sweep, gone);
  int count =
      ll_min(ll_list_stack_moves(&sweep->lister), STEPS_PER_POSITION * sweep->width - sweep->step_count);
  LlSweepStep *steps = sweep->steps + sweep->step_count;
  LlSweepStep step = {(uint16_t)from, (uint8_t)ll_split_of(&sweep->records, gone), false, {0, 0}};
  for (int i = 0; i < count; i++) {
    step.move = sweep->lister.moves[i];
    steps[i] = step;
    if (is_dominant_pair(sweep, step.move)) {
      steps[0] = step;
      count = 1;
    }
  }
  sweep->step_count += count;
}

static bool list_some_steps(LlSweep *sweep) {
  list_steps_from(sweep, sweep->done++);
  if (sweep->done < sweep->count)
    return true;
  if (sweep->step_count == 0)
    return false;
  sweep->next_step = ll_rng_below(&sweep->rng, sweep->step_count);
  begin_sweep_stage(sweep, LL_CHOOSING);
  return true;
}

static uint64_t key_after_step(const LlSweep *sweep, const uint64_t *from, LlRankPair move) {
  return from[0] ^ sweep->tile_keys[move.first] ^ sweep->tile_keys[move.second];
}

static void choose_if_novel(LlSweep *sweep, LlSweepStep *step) {
  const uint64_t *from = position_in_layer(sweep, sweep->depth, step->from);
  uint64_t key = key_after_step(sweep, from, step->move);
  uint32_t *slot = &sweep->keys_chosen[key % KEY_SLOTS], check = (uint32_t)(key >> 32);
  if (*slot == check || sweep->chosen == sweep->width)
    return;
  step->chosen = ll_record_novelty(&sweep->records, from + 1, step->split, step->move);
  *slot = step->chosen ? check : *slot;
  sweep->chosen += step->chosen;
}

static bool choose_some_steps(LlSweep *sweep) {
  int count = sweep->step_count, stride = STEP_STRIDE % count;
  for (int end = ll_min(sweep->done + STEPS_CHOSEN_PER_NODE, count); sweep->done < end; sweep->done++) {
    choose_if_novel(sweep, &sweep->steps[sweep->next_step]);
    sweep->next_step += stride - (sweep->next_step + stride >= count ? count : 0);
  }
  if (sweep->done < count)
    return true;
  bool any = sweep->chosen > 0;
  begin_sweep_stage(sweep, LL_MAKING);
  return any;
}

static void make_sweep_step(LlSweep *sweep, const LlSweepStep *step) {
  const uint64_t *from = position_in_layer(sweep, sweep->depth, step->from);
  uint64_t *to = position_in_layer(sweep, sweep->depth + 1, sweep->chosen);
  to[0] = key_after_step(sweep, from, step->move);
  for (int word = 1; word <= sweep->records.words; word++)
    to[word] = from[word];
  ll_set_bit(to + 1, step->move.first);
  ll_set_bit(to + 1, step->move.second);
  sweep->trail[(ptrdiff_t)sweep->depth * sweep->width + sweep->chosen++] = *step;
}

static void make_some_steps(LlSweep *sweep) {
  int count = ll_min(STEPS_MADE_PER_NODE, sweep->step_count - sweep->done);
  const LlSweepStep *steps = sweep->steps + sweep->done;
  uint64_t chosen = 0;
  for (int i = 0; i < count; i++)
    chosen |= (uint64_t)steps[i].chosen << i;
  for (; chosen; chosen &= chosen - 1)
    make_sweep_step(sweep, &steps[ll_lowest_bit(chosen)]);
  sweep->done += count;
  if (sweep->done == sweep->step_count)
    begin_layer(sweep, sweep->depth + 1, sweep->chosen);
}

bool ll_continue_sweep(LlSweep *sweep) {
  if (sweep->stage != LL_MAKING)
    return sweep->stage == LL_LISTING ? list_some_steps(sweep) : choose_some_steps(sweep);
  make_some_steps(sweep);
  return true;
}

void ll_trace_sweep(const LlSweep *sweep, LlRankPair *line) {
  for (int depth = sweep->depth - 1, index = sweep->count / 2; depth >= sweep->first_depth; depth--) {
    const LlSweepStep *step = &sweep->trail[(ptrdiff_t)depth * sweep->width + index];
    line[depth] = step->move;
    index = step->from;
  }
}
