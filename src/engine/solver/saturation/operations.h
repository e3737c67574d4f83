/* What the operations on a diagram's sets share, and their union.
 *
 * An operation on a set of one stack calls only operations on sets of the next. So each stack has at most one
 * under way, and keeps its progress in a *frame*. When the work allowed runs out they all return LL_PAUSED.
 * Called again with the same arguments, each finds its frame open and goes on where it stopped. Work is
 * counted only for steps that are complete, so where the pauses fall makes no difference. */
#ifndef LL_OPERATIONS_H
#define LL_OPERATIONS_H

#include "engine/solver/saturation/diagram.h"

#define LL_PAUSED UINT32_MAX

typedef struct {
  LlEdge *items;
  int count, capacity;
} LlEdges;

typedef struct {
  LlMemo *memo;    /* for its result; NULL while the frame is closed */
  int read[2];     /* how many edges of its operands are done */
  LlEdges pending; /* a heap, with the highest value on top; several may have the same */
  LlEdges result;
  LlEdge in_hand;    /* its `rest` is empty between two values */
  bool moving;       /* the edge in hand is in the result, and its moves are being made */
  uint32_t untried;  /* its tiles with moves yet to make */
  uint32_t partners; /* those that the present tile or seeker has been tried with */
} LlFrame;

typedef struct {
  LlDiagram diagram;
  LlFrame frames[LL_STACK_BITS];
  int64_t work_left;
} LlOperations;

/* Returns the result if it is remembered. Otherwise it opens the frame, and returns LL_PAUSED. */
LL_ALWAYS_INLINE LlSetId ll_recall_or_open(LlOperations *operations, LlFrame *frame, LlMemoKey key) {
  enum { WORK_PER_RECALL = 2 };
  if (frame->memo)
    return LL_PAUSED;
  LlMemo *memo = ll_memo_for(&operations->diagram, key);
  operations->work_left -= WORK_PER_RECALL;
  if (ll_memo_holds(memo, key))
    return memo->result;
  frame->memo = memo;
  frame->read[0] = frame->read[1] = frame->result.count = 0;
  return LL_PAUSED;
}

/* Makes a set of the frame's result, and remembers it. */
LlSetId ll_close_frame(LlOperations *operations, LlFrame *frame, LlMemoKey key);

/* The first bits of a memo's tag. */
enum { LL_UNION_TAG = 1, LL_MEETING_TAG, LL_SEEKING_TAG, LL_SATURATION_TAG, LL_TAG_BITS = 3 };

/* Returns false, and counts the diagram as full, if the list would outgrow its share of the memory. */
bool ll_grow_edges(LlOperations *operations, LlEdges *edges);

LL_ALWAYS_INLINE void ll_append_edge(LlOperations *operations, LlEdges *edges, LlValueId value,
                                     LlSetId rest) {
  LlEdge edge = {value, rest};
  if (rest != LL_EMPTY_SET && (edges->count < edges->capacity || ll_grow_edges(operations, edges)))
    edges->items[edges->count++] = edge;
}

/* Adds to the pending edges one whose value lacks some of the tiles of another. */
void ll_pend_edge(LlOperations *operations, LlFrame *frame, const LlValue *value, uint32_t gone,
                  LlSetId rest);

/* Unites the edge in hand with the pending ones of its value. Returns false if it pauses. */
bool ll_gather_pending(LlOperations *operations, int stack);

LlSetId ll_unite_sets(LlOperations *operations, int stack, LlSetId a, LlSetId b);

/* Nothing that a full diagram returns can be trusted, so it stops all work for good. */
static inline bool ll_must_pause(const LlOperations *operations) {
  return operations->work_left <= 0 || operations->diagram.full;
}

#endif
