#include "engine/solver/saturation/seeking.h"

LlSetId ll_keep_meeting(LlOperations *operations, int stack, LlSetId id, uint32_t heights) {
  const LlSet *set = ll_set(&operations->diagram, id);
  if (heights & ~set->free)
    return LL_EMPTY_SET;
  if (id == LL_RING_SET)
    return id;
  if (ll_must_pause(operations))
    return LL_PAUSED;
  LlFrame *frame = &operations->frames[stack];
  LlMemoKey key = {id, LL_MEETING_TAG, {heights, 0}};
  LlSetId known = ll_recall_or_open(operations, frame, key);
  if (known != LL_PAUSED)
    return known;
  uint32_t span = (uint32_t)(ll_bits_below(ll_highest_bit(heights)) & ll_bits_above(ll_lowest_bit(heights)));
  for (; frame->read[0] < set->count; frame->read[0]++, operations->work_left--) {
    LlEdge edge = ll_edges_of(set)[frame->read[0]];
    uint32_t taken = ll_value(&operations->diagram.values, edge.value)->taken;
    if (taken & heights)
      continue;
    LlSetId rest = taken & span ? ll_keep_meeting(operations, stack + 1, edge.rest, heights) : edge.rest;
    if (rest == LL_PAUSED)
      return LL_PAUSED;
    ll_append_edge(operations, &frame->result, edge.value, rest);
  }
  return ll_close_frame(operations, frame, key);
}

/* A straight path may spend both its turns in the stack, to go on at another height. */
LL_ALWAYS_INLINE LlSeeker seeker_beyond(LlSeeker seeker, uint32_t taken) {
  seeker.straight &= ~taken;
  seeker.turning &= ~taken;
  seeker.entering &= ~taken;
  if (seeker.straight)
    seeker.entering |= ll_run_around(taken, ll_lowest_bit(seeker.straight));
  return seeker;
}

/* The part of an edge's rest with which the seeker reaches one of its tiles. */
LL_ALWAYS_INLINE LlSetId rest_that_links(LlOperations *operations, const LlValue *value, int height,
                                         LlSetId rest, LlSeeker seeker) {
  if ((seeker.entering >> height & 1) || (seeker.turning & ll_run_around(value->taken, height)))
    return rest;
  return seeker.straight & ~value->taken
             ? ll_keep_meeting(operations, value->stack + 1, rest, seeker.straight | 1U << height)
             : (LlSetId)LL_EMPTY_SET;
}

/* Returns false if it pauses. */
LL_ALWAYS_INLINE bool take_linked_partners(LlOperations *operations, LlFrame *frame, const LlValue *value,
                                           uint32_t tiles, LlSetId rest, LlSeeker seeker) {
  for (tiles &= ~frame->partners; tiles; tiles &= tiles - 1) {
    int tile = ll_lowest_bit(tiles);
    LlSetId linked = rest_that_links(operations, value, value->heights[tile], rest, seeker);
    if (linked == LL_PAUSED)
      return false;
    if (linked != LL_EMPTY_SET)
      ll_pend_edge(operations, frame, value, 1U << tile, linked);
    frame->partners |= 1U << tile;
  }
  return true;
}

/* Leaves the edges that keep their value in the result, and those that lose a tile pending. Returns false if
 * it pauses. */
static bool seek_along_edges(LlOperations *operations, int stack, const LlSet *set, LlSeeker seeker) {
  const LlDiagram *diagram = &operations->diagram;
  LlFrame *frame = &operations->frames[stack];
  uint32_t tiles = ll_group_in_stack(&diagram->values, seeker.group, stack).tiles;
  for (; frame->read[0] < set->count; frame->read[0]++, frame->partners = 0, operations->work_left--) {
    LlEdge edge = ll_edges_of(set)[frame->read[0]];
    const LlValue *value = ll_value(&diagram->values, edge.value);
    if (!take_linked_partners(operations, frame, value, value->left & tiles, edge.rest, seeker))
      return false;
    LlSeeker beyond = seeker_beyond(seeker, value->taken);
    if (!ll_may_find_partner(diagram, stack + 1, ll_set(diagram, edge.rest), beyond))
      continue;
    LlSetId rest = ll_seek_partner(operations, stack + 1, edge.rest, beyond);
    if (rest == LL_PAUSED)
      return false;
    if (rest != LL_EMPTY_SET && tiles)
      ll_pend_edge(operations, frame, value, 0, rest);
    else
      ll_append_edge(operations, &frame->result, edge.value, rest);
  }
  return true;
}

/* Returns false if it pauses. */
static bool drain_pending(LlOperations *operations, int stack) {
  LlFrame *frame = &operations->frames[stack];
  while (frame->pending.count > 0) {
    if (frame->in_hand.rest == LL_EMPTY_SET)
      frame->in_hand.value = frame->pending.items[0].value;
    if (!ll_gather_pending(operations, stack))
      return false;
    ll_append_edge(operations, &frame->result, frame->in_hand.value, frame->in_hand.rest);
    frame->in_hand.rest = LL_EMPTY_SET;
  }
  return true;
}

/* Heights that can make no difference are dropped, so that more seekers share a memo. */
LlSetId ll_seek_partner(LlOperations *operations, int stack, LlSetId id, LlSeeker seeker) {
  if (ll_must_pause(operations))
    return LL_PAUSED;
  const LlSet *set = ll_set(&operations->diagram, id);
  LlGroupInStack here = ll_group_in_stack(&operations->diagram.values, seeker.group, stack);
  uint32_t useful = set->free | (set->left & here.tiles ? here.track : 0);
  seeker.straight &= set->free;
  seeker.turning &= useful;
  seeker.entering &= useful;
  LlFrame *frame = &operations->frames[stack];
  uint32_t details = (uint32_t)(seeker.group * LL_STACK_BITS + ll_highest_bit(seeker.straight | 1));
  LlMemoKey key = {id, details << LL_TAG_BITS | LL_SEEKING_TAG, {seeker.turning, seeker.entering}};
  LlSetId known = ll_recall_or_open(operations, frame, key);
  if (known != LL_PAUSED)
    return known;
  return seek_along_edges(operations, stack, set, seeker) && drain_pending(operations, stack)
             ? ll_close_frame(operations, frame, key)
             : LL_PAUSED;
}
