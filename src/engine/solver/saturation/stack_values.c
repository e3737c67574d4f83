#include "engine/solver/saturation/stack_values.h"

#include <string.h>

enum { MOST_VALUES = 1 << LL_VALUE_INDEX_BITS, SLOTS_PER_VALUE = 2 };

static uint32_t track_from(const LlStackLayout *layout, LlCell start) {
  bool rises = layout->rising[start.col] >> start.row & 1;
  return ll_section_of(layout, start) &
         ~(uint32_t)(rises ? ll_bits_below(start.row) : ll_bits_above(start.row));
}

void ll_values_init(LlValues *values, LlArena *arena, const LlStackLayout *layout, size_t bytes) {
  const LlRoster *roster = layout->roster;
  values->layout = layout;
  values->count = 1;
  values->halves[0] = (uint32_t)ll_bits_below(layout->height / 2 + 1);
  values->halves[1] = ~values->halves[0];
  for (values->capacity = MOST_VALUES; (size_t)values->capacity * sizeof(LlValue) > bytes;)
    values->capacity /= 2;
  values->items = LL_NEW(arena, LlValue, values->capacity);
  values->slots = LL_NEW_ZEROED(arena, uint16_t, (size_t)SLOTS_PER_VALUE * (size_t)values->capacity);
  values->places = LL_NEW_ZEROED(arena, LlGroupInStack, (size_t)roster->groups * LL_STACK_BITS);
  values->last_stacks = LL_NEW_ZEROED(arena, uint8_t, roster->groups);
  for (int rank = 0; rank < layout->tiles; rank++) {
    LlCell start = layout->starts[rank];
    int group = roster->group_of[rank];
    LlGroupInStack *place = &values->places[group * LL_STACK_BITS + start.col];
    values->groups[start.col][start.row] = (int16_t)group;
    values->start[start.col] |= 1U << start.row;
    values->last_stacks[group] = (uint8_t)ll_max(values->last_stacks[group], start.col);
    place->tiles |= 1U << start.row;
    place->track |= track_from(layout, start);
  }
  for (int rank = 0; rank < layout->tiles; rank++) {
    LlCell start = layout->starts[rank];
    int group = roster->group_of[rank];
    bool leads = values->last_stacks[group] > start.col ||
                 ll_group_in_stack(values, group, start.col).tiles >> start.row > 1;
    values->leading[start.col] |= (uint32_t)leads << start.row;
  }
}

static void settle_value(const LlStackLayout *layout, LlValue *value) {
  value->taken = layout->solid[value->stack];
  for (uint32_t left = value->left; left;) {
    int height;
    for (uint32_t tiles = ll_take_section(layout, value->stack, &left, &height); tiles; tiles &= tiles - 1) {
      value->taken |= 1U << height;
      value->heights[ll_lowest_bit(tiles)] = (uint8_t)height++;
    }
  }
}

static void add_by_half(const LlValues *values, uint32_t *filters, int group, uint32_t heights) {
  for (int half = 0; half < 2; half++)
    filters[half] |= heights & values->halves[half] ? ll_group_filter(group) : 0;
}

static void filter_own_tiles(const LlValues *values, LlValue *value) {
  const int16_t *groups = values->groups[value->stack];
  for (uint32_t tiles = value->left; tiles; tiles &= tiles - 1) {
    int group = groups[ll_lowest_bit(tiles)], height = value->heights[ll_lowest_bit(tiles)];
    uint32_t higher = tiles & (tiles - 1);
    value->groups |= ll_group_filter(group);
    add_by_half(values, value->exposed, group, ll_run_around(value->taken, height) & ~value->taken);
    if (higher && groups[ll_lowest_bit(higher)] == group)
      value->stacked |= tiles ^ higher;
    for (int after = 0; after < 2; after++)
      if (ll_group_in_stack(values, group, value->stack - 1 + 2 * after).track >> height & 1)
        value->faces[after] |= ll_face_filter(group, height);
  }
}

static void filter_next_tiles(const LlValues *values, LlValue *value) {
  int next = value->stack + 1;
  for (uint32_t tiles = values->start[next]; tiles; tiles &= tiles - 1) {
    int group = values->groups[next][ll_lowest_bit(tiles)];
    add_by_half(values, value->uncovered, group,
                ll_group_in_stack(values, group, next).track & ~value->taken);
  }
}

static uint16_t add_value(LlValues *values, int stack, uint32_t left) {
  LlValue *value = &values->items[values->count];
  memset(value, 0, sizeof *value);
  value->stack = stack;
  value->left = left;
  settle_value(values->layout, value);
  filter_own_tiles(values, value);
  filter_next_tiles(values, value);
  return (uint16_t)values->count++;
}

LlValueId ll_value_id(LlValues *values, int stack, uint32_t left) {
  uint32_t mask = (uint32_t)(SLOTS_PER_VALUE * values->capacity - 1);
  for (uint32_t slot = (uint32_t)ll_mix((uint64_t)stack << LL_STACK_BITS | left);; slot++) {
    uint16_t *index = &values->slots[slot & mask];
    if (*index == 0)
      *index = add_value(values, stack, left);
    if (values->items[*index].left == left && values->items[*index].stack == stack)
      return (uint32_t)ll_count_bits(left) << LL_VALUE_INDEX_BITS | *index;
  }
}
