/* The vector code of the lanes: listing every game's moves, and playing one in each. */
#ifndef LL_LANE_STEPS_H
#define LL_LANE_STEPS_H

#include "engine/bots/lane_layout.h"

/* Per tile of the group in hand: the heights and the stacks that it reaches, and whether it is above each
 * height. */
enum {
  SEEN_HEIGHTS = 0,
  SEEN_STACKS = LL_STACK_BITS,
  SEEN_ABOVE = 2 * LL_STACK_BITS,
  SEEN_SIZE = 3 * LL_STACK_BITS
};
enum { PAIRS_PER_BATCH = 7, BATCH_BITS = 3 };

LL_ALWAYS_INLINE LlBits *free_in_stack(const Lanes *lanes, int stack) {
  return lanes->free + (ptrdiff_t)stack * (lanes->layout->height + 2);
}

/* Where the entry for two lines is in a triangular table whose entries are `size` long. */
LL_ALWAYS_INLINE ptrdiff_t between_lines(int a, int b, int size) {
  return (ptrdiff_t)(ll_max(a, b) * (ll_max(a, b) - 1) / 2 + ll_min(a, b) - 1) * size;
}

/* For each two of `lines` lines, whether each of `size` crossings is free between them. */
LL_ALWAYS_INLINE void tabulate_gaps(LlBits *table, const LlBits *free, int lines, int size,
                                    ptrdiff_t line_stride, ptrdiff_t crossing_stride) {
  const LlBits none = {0};
  for (int high = 1; high <= lines; high++)
    for (int crossing = 0; crossing < size; crossing++) {
      LlBits clear = ~none, *entry = table + between_lines(high, high, size) + crossing;
      *entry = none; /* A bridge does not cross within one line. */
      for (int low = high - 1; low >= 1; low--) {
        *(entry -= size) = clear;
        clear &= free[low * line_stride + crossing * crossing_stride];
      }
    }
}

LL_ALWAYS_INLINE void look_along_stack(const Lanes *lanes, const LaneTile *tile, LlBits *seen) {
  const LlBits none = {0}, *free = free_in_stack(lanes, tile->stack);
  LlBits rising = none, sinking = none, above = none;
  int top = lanes->layout->height + 1, height = 0;
  for (; height < tile->lowest; height++)
    seen[SEEN_HEIGHTS + height] = none;
  for (; height <= tile->highest; height++)
    seen[SEEN_HEIGHTS + height] = rising = (rising & free[height]) | tile->at[height - tile->lowest];
  for (; height <= top; height++) {
    seen[SEEN_HEIGHTS + height] = rising &= free[height];
    seen[SEEN_ABOVE + height] = none;
  }
  for (height = tile->highest; height >= tile->lowest; height--) {
    seen[SEEN_ABOVE + height] = above;
    above |= tile->at[height - tile->lowest];
    seen[SEEN_HEIGHTS + height] |= sinking = (sinking & free[height]) | tile->at[height - tile->lowest];
  }
  for (; height >= 0; height--) {
    seen[SEEN_HEIGHTS + height] |= sinking &= free[height];
    seen[SEEN_ABOVE + height] = above;
  }
  seen[SEEN_STACKS + tile->stack] = above;
}

/* A tile reaches a stack if it passes all those between and the cell there is free. */
LL_ALWAYS_INLINE void look_across_stacks(const Lanes *lanes, const LaneTile *tile, LlBits *seen) {
  const LlBits none = {0};
  int heights = tile->highest - tile->lowest + 1, last = lanes->layout->stacks + 1;
  for (int step = -1; step <= 1; step += 2) {
    LlBits going[LL_STACK_BITS], reached = ~none;
    const LlBits *from = tile->at;
    int stack = tile->stack + step;
    for (; stack >= 0 && stack <= last && ll_any_bit(&reached); stack += step, from = going) {
      const LlBits *free = free_in_stack(lanes, stack) + tile->lowest;
      reached = none;
      for (int i = 0; i < heights; i++)
        reached |= going[i] = from[i] & free[i];
      seen[SEEN_STACKS + stack] = reached;
    }
    for (; stack >= 0 && stack <= last; stack += step)
      seen[SEEN_STACKS + stack] = none;
  }
}

/* In stacks at rest, the way between two free cells is free unless there is a wall. */
LL_ALWAYS_INLINE void add_falling_bridges(const Lanes *lanes, const LaneTile *a, const LaneTile *b,
                                          const LlBits *from_a, const LlBits *from_b, LlBits *linked) {
  uint64_t spanned =
      ll_bits_above(ll_min(a->lowest, b->lowest)) & ll_bits_below(ll_max(a->highest, b->highest));
  LlBits found = *linked;
  for (int stack = 0; stack <= lanes->layout->stacks + 1; stack++) {
    LlBits both = from_a[SEEN_STACKS + stack] & from_b[SEEN_STACKS + stack];
    for (uint64_t walls = lanes->layout->solid[stack] & spanned; walls; walls &= walls - 1)
      both &= ~(from_a[SEEN_ABOVE + ll_lowest_bit(walls)] ^ from_b[SEEN_ABOVE + ll_lowest_bit(walls)]);
    found |= both;
  }
  *linked = found;
}

LL_ALWAYS_INLINE void add_bridges(const LlBits *from_a, const LlBits *from_b, const LlBits *clear, int count,
                                  LlBits *linked) {
  LlBits found = *linked;
  for (int i = 0; i < count; i++)
    found |= from_a[i] & from_b[i] & clear[i];
  *linked = found;
}

/* Falling tiles of one stack are joined along it only if they touch. */
LL_ALWAYS_INLINE void add_touching(const LaneTile *a, const LaneTile *b, LlBits *linked) {
  const LaneTile *low = a->highest < b->highest ? a : b, *high = low == a ? b : a;
  for (int height = ll_max(low->lowest, high->lowest - 1); height <= low->highest; height++)
    *linked |= low->at[height - low->lowest] & high->at[height + 1 - high->lowest];
}

LL_ALWAYS_INLINE void link_pair(const Lanes *lanes, const LaneTile *a, const LaneTile *b,
                                const LlBits *from_a, const LlBits *from_b, LlBits *linked) {
  const LlBits none = {0};
  int heights = lanes->layout->height + 2, stacks = lanes->layout->stacks + 2;
  *linked = none;
  add_bridges(from_a + SEEN_HEIGHTS, from_b + SEEN_HEIGHTS,
              lanes->passes + between_lines(a->stack, b->stack, heights), heights, linked);
  if (!lanes->layout->falls) {
    add_bridges(from_a + SEEN_STACKS, from_b + SEEN_STACKS,
                lanes->drops + between_lines(a->lowest, b->lowest, stacks), stacks, linked);
    return;
  }
  add_falling_bridges(lanes, a, b, from_a, from_b, linked);
  if (a->stack == b->stack)
    add_touching(a, b, linked);
}

LL_ALWAYS_INLINE LlBits *link_group(const Lanes *lanes, int group, LlBits *linked) {
  const LlBits none = {0};
  const LaneTile *tiles = lanes->tiles + lanes->play->roster.group_start[group];
  ptrdiff_t size = ll_group_size(&lanes->play->roster, group);
  for (ptrdiff_t i = 0; i < size; i++) {
    look_along_stack(lanes, &tiles[i], lanes->seen + i * SEEN_SIZE);
    look_across_stacks(lanes, &tiles[i], lanes->seen + i * SEEN_SIZE);
    if (lanes->layout
            ->falls) /* Its own stack is not all free below it; bridges there have a passing height. */
      lanes->seen[i * SEEN_SIZE + SEEN_STACKS + tiles[i].stack] = none;
  }
  for (ptrdiff_t a = 0; a < size; a++)
    for (ptrdiff_t b = a + 1; b < size; b++)
      link_pair(lanes, &tiles[a], &tiles[b], lanes->seen + a * SEEN_SIZE, lanes->seen + b * SEEN_SIZE,
                linked++);
  return linked;
}

/* Pairs are counted in small batches first, so that most carries stay in registers. */
LL_ALWAYS_INLINE void count_links(const Lanes *lanes, LaneCount *moves) {
  const LlBits none = {0};
  memset(moves, 0, sizeof *moves);
  for (int first = 0; first < lanes->pairs; first += PAIRS_PER_BATCH) {
    LlBits batch[BATCH_BITS] = {none, none, none}, carry = none;
    for (int pair = first; pair < ll_min(first + PAIRS_PER_BATCH, lanes->pairs); pair++) {
      LlBits two = batch[0] & lanes->linked[pair];
      batch[0] ^= lanes->linked[pair];
      batch[2] ^= batch[1] & two;
      batch[1] ^= two;
    }
    for (int bit = 0; bit < lanes->count_bits; bit++) {
      LlBits digit = moves->digits[bit].all, added = bit < BATCH_BITS ? batch[bit] : none;
      moves->digits[bit].all = digit ^ added ^ carry;
      carry = (digit & added) | (carry & (digit ^ added));
    }
  }
}

/* Fills `linked` and counts each game's moves. */
LL_ALWAYS_INLINE void list_in_lanes(const Lanes *lanes, LaneCount *moves) {
  const LlStackLayout *layout = lanes->layout;
  tabulate_gaps(lanes->passes, lanes->free, layout->stacks, layout->height + 2, layout->height + 2, 1);
  if (!layout->falls)
    tabulate_gaps(lanes->drops, lanes->free, layout->height, layout->stacks + 2, 1, layout->height + 2);
  LlBits *linked = lanes->linked;
  for (int group = 0; group < lanes->play->roster.groups; group++)
    linked = link_group(lanes, group, linked);
  count_links(lanes, moves);
}

/* Each linked pair counts its games' index down by one; the pair at which it borrows past zero is the chosen
 * one. */
LL_ALWAYS_INLINE void mark_leavers(const Lanes *lanes, const LaneCount *index, int bits) {
  const LlRoster *roster = &lanes->play->roster;
  const LlBits *linked = lanes->linked;
  LaneCount left = *index;
  memset(lanes->leaving, 0, (size_t)roster->tiles * sizeof(LlBits));
  for (int a = 0; a < roster->tiles; a++)
    for (int b = a + 1; b < roster->group_start[roster->group_of[a] + 1]; b++) {
      LlBits borrow = *linked++;
      for (int bit = 0; bit < bits; bit++)
        borrow &= left.digits[bit].all ^= borrow;
      lanes->leaving[a] |= borrow;
      lanes->leaving[b] |= borrow;
    }
}

LL_ALWAYS_INLINE void lift_leavers(const Lanes *lanes) {
  for (int rank = 0; rank < lanes->layout->tiles; rank++) {
    const LaneTile *tile = &lanes->tiles[rank];
    LlBits *free = free_in_stack(lanes, tile->stack) + tile->lowest;
    for (int i = 0; i <= tile->highest - tile->lowest; i++) {
      free[i] |= tile->at[i] & lanes->leaving[rank];
      tile->at[i] &= ~lanes->leaving[rank];
    }
  }
}

/* Everything above a gap drops by one. */
LL_ALWAYS_INLINE void drop_one_step(const Lanes *lanes) {
  const LlBits none = {0};
  const LlStackLayout *layout = lanes->layout;
  for (int stack = 1; stack <= layout->stacks; stack++) {
    LlBits *free = free_in_stack(lanes, stack), *sinking = lanes->sinks + (free - lanes->free),
           gap_below = none;
    for (int height = 1; height <= layout->height; height++) {
      gap_below = layout->solid[stack] >> height & 1 ? none : gap_below;
      sinking[height] = gap_below & ~free[height];
      gap_below |= free[height];
      free[height - 1] &= ~sinking[height];
      free[height] |= sinking[height];
    }
  }
  for (const LaneTile *tile = lanes->tiles; tile < lanes->tiles + layout->tiles; tile++) {
    const LlBits *sinking = lanes->sinks + (free_in_stack(lanes, tile->stack) - lanes->free) + tile->lowest;
    for (int i = 1; i <= tile->highest - tile->lowest; i++) {
      tile->at[i - 1] |= tile->at[i] & sinking[i];
      tile->at[i] &= ~sinking[i];
    }
  }
}

/* Plays each game's move of that index, where no count needs over `bits` digits, and lets tiles fall by up to
 * `drops` cells. */
LL_ALWAYS_INLINE void apply_in_lanes(const Lanes *lanes, const LaneCount *index, int bits, int drops) {
  mark_leavers(lanes, index, bits);
  lift_leavers(lanes);
  while (drops-- > 0)
    drop_one_step(lanes);
}

#endif
