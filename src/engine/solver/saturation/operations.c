#include "engine/solver/saturation/operations.h"

/* A list may take this share of the room in the arena, and is never so long that moving it holds up a slice.
 */
enum { EDGE_LIST_SHARE = 16, LONGEST_EDGE_LIST = 1 << 16, WORK_PER_NEW_SET = 4, WORK_PER_PENDING_EDGE = 3 };

bool ll_grow_edges(LlOperations *operations, LlEdges *edges) {
  LlDiagram *diagram = &operations->diagram;
  diagram->full |= edges->count >= LONGEST_EDGE_LIST ||
                   (size_t)edges->count * sizeof(LlEdge) >= ll_arena_room(diagram->arena) / EDGE_LIST_SHARE;
  if (!diagram->full)
    LL_RESERVE(diagram->arena, LlEdge, edges, edges->count + 1);
  return !diagram->full;
}

LlSetId ll_close_frame(LlOperations *operations, LlFrame *frame, LlMemoKey key) {
  LlMemo memo = {key, ll_set_of(&operations->diagram, frame->result.items, frame->result.count)};
  operations->work_left -= frame->result.count ? WORK_PER_NEW_SET + frame->result.count : 0;
  *frame->memo = memo;
  frame->memo = NULL;
  return memo.result;
}

void ll_pend_edge(LlOperations *operations, LlFrame *frame, const LlValue *value, uint32_t gone,
                  LlSetId rest) {
  LlValues *values = &operations->diagram.values;
  operations->diagram.full |= values->count == values->capacity;
  if (operations->diagram.full)
    return;
  LlEdge edge = {ll_value_id(values, value->stack, value->left ^ gone), rest};
  ll_append_edge(operations, &frame->pending, edge.value, rest);
  if (operations->diagram.full)
    return;
  LlEdge *heap = frame->pending.items;
  int place = frame->pending.count - 1;
  for (; place > 0 && heap[(place - 1) / 2].value < edge.value; place = (place - 1) / 2)
    heap[place] = heap[(place - 1) / 2];
  heap[place] = edge;
  operations->work_left -= WORK_PER_PENDING_EDGE;
}

static void drop_top_edge(LlEdges *pending) {
  LlEdge *heap = pending->items, last = heap[--pending->count];
  int place = 0;
  for (int below = 1; below < pending->count; place = below, below = 2 * place + 1) {
    below += heap[below + 1].value > heap[below].value;
    if (heap[below].value <= last.value)
      break;
    heap[place] = heap[below];
  }
  heap[place] = last;
}

bool ll_gather_pending(LlOperations *operations, int stack) {
  LlFrame *frame = &operations->frames[stack];
  while (frame->pending.count > 0 && frame->pending.items[0].value == frame->in_hand.value) {
    LlSetId rest = ll_unite_sets(operations, stack + 1, frame->in_hand.rest, frame->pending.items[0].rest);
    if (rest == LL_PAUSED)
      return false;
    frame->in_hand.rest = rest;
    drop_top_edge(&frame->pending);
  }
  return true;
}

/* Returns false if it pauses. */
static bool merge_edges(LlOperations *operations, int stack, const LlSet *a, const LlSet *b) {
  LlFrame *frame = &operations->frames[stack];
  const LlEdge none = {0, LL_EMPTY_SET};
  for (int *read = frame->read; read[0] < a->count || read[1] < b->count; operations->work_left--) {
    LlEdge first = read[0] < a->count ? ll_edges_of(a)[read[0]] : none;
    LlEdge second = read[1] < b->count ? ll_edges_of(b)[read[1]] : none;
    LlEdge edge = first.value > second.value ? first : second;
    if (first.value == second.value && first.rest != second.rest)
      edge.rest = ll_unite_sets(operations, stack + 1, first.rest, second.rest);
    if (edge.rest == LL_PAUSED)
      return false;
    ll_append_edge(operations, &frame->result, edge.value, edge.rest);
    read[0] += first.value == edge.value;
    read[1] += second.value == edge.value;
  }
  return true;
}

LlSetId ll_unite_sets(LlOperations *operations, int stack, LlSetId a, LlSetId b) {
  if (a == b || a == LL_EMPTY_SET || b == LL_EMPTY_SET)
    return a | b;
  if (ll_must_pause(operations))
    return LL_PAUSED;
  LlFrame *frame = &operations->frames[stack];
  LlMemoKey key = {a < b ? a : b, LL_UNION_TAG, {a < b ? b : a, 0}};
  LlSetId known = ll_recall_or_open(operations, frame, key);
  if (known != LL_PAUSED)
    return known;
  return merge_edges(operations, stack, ll_set(&operations->diagram, a), ll_set(&operations->diagram, b))
             ? ll_close_frame(operations, frame, key)
             : LL_PAUSED;
}
