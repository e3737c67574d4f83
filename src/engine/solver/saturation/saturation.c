/* A move only takes tiles away, so a stack's values are visited once each, fullest first. By then every edge
 * that leads to the value is pending. Their rests are united and saturated, and then the moves that begin in
 * this stack add edges for emptier values.
 *
 * A move between later stacks may have a path that turns in an earlier one. So a set is saturated for a given
 * *backdrop*, which says what such paths the earlier stacks allow. */
#include "engine/solver/saturation/saturation.h"

#include "engine/solver/saturation/seeking.h"

/* Work is converted to nodes so that one budget serves this and the searches. */
enum { SATURATION_WORK_PER_NODE = 24, WORK_PER_VALUE = 4, NODES_TO_RELEASE_PAGE = 64 };

/* Going back down to where it paused costs about a node, so work is saved up. */
enum { WORK_AT_ONCE = 1024 };

/* Two paths that go straight back into the earlier stacks can join if the one before is free between them, or
 * if both are `deep`. Among walls that may allow a link that is not there, which can only cost a proof. */
typedef struct {
  uint32_t taken, deep;
} Backdrop;

typedef struct {
  LlOperations operations;
  uint32_t board_heights;
  LlSetId start; /* empty until the diagram is ready */
  bool inconclusive;
  int64_t nodes_to_release; /* the next page, once it is inconclusive */
} Saturation;

static inline uint32_t heights_joined_behind(Backdrop backdrop, int height) {
  return (backdrop.taken >> height & 1 ? 0 : ll_run_around(backdrop.taken, height)) |
         (backdrop.deep >> height & 1 ? backdrop.deep : 0);
}

/* Whether some free cells of a stack have a taken one between them. */
static inline bool are_parted(uint32_t cells, uint32_t taken) {
  return cells && (cells & ~ll_run_around(taken, ll_lowest_bit(cells)));
}

static Backdrop backdrop_beyond(const Saturation *saturation, Backdrop backdrop, uint32_t taken) {
  Backdrop beyond = {taken | ~saturation->board_heights, 0};
  if (!are_parted(~beyond.taken, beyond.taken))
    return beyond;
  beyond.deep = backdrop.deep & ~beyond.taken;
  for (uint32_t cells = ~backdrop.taken & ~beyond.taken; cells;) {
    uint32_t run = cells & ll_run_around(backdrop.taken, ll_lowest_bit(cells));
    beyond.deep |= are_parted(run, taken) ? run : 0;
    cells ^= run;
  }
  beyond.deep = are_parted(beyond.deep, taken) ? beyond.deep : 0;
  return beyond;
}

/* What is left of the rest in hand when a tile leaves with a partner in a later stack. */
LL_ALWAYS_INLINE LlSetId move_across(LlOperations *operations, const LlValue *value, int tile, LlSetId rest,
                                     Backdrop backdrop) {
  const LlDiagram *diagram = &operations->diagram;
  const LlSet *set = ll_set(diagram, rest);
  int height = value->heights[tile], group = diagram->values.groups[value->stack][tile];
  uint32_t run = ll_run_around(value->taken, height);
  LlSeeker seeker = {group, 1U << height, run,
                     run | (heights_joined_behind(backdrop, height) & ~value->taken)};
  /* With no match and no gap next to it, the straight path ends at once. */
  if (!(set->faces & value->faces[1] & ll_face_filter(group, height)) && !(set->free & seeker.straight)) {
    seeker.turning ^= seeker.straight;
    seeker.entering ^= seeker.straight;
  }
  return ll_may_find_partner(diagram, value->stack + 1, set, seeker)
             ? ll_seek_partner(operations, value->stack + 1, rest, seeker)
             : (LlSetId)LL_EMPTY_SET;
}

/* The part of the rest in hand with which two tiles of the stack are linked. */
static LlSetId move_within(LlOperations *operations, const LlValue *value, int low, int high, LlSetId rest,
                           Backdrop backdrop) {
  uint32_t reach = ll_run_around(value->taken, low) << 1 | heights_joined_behind(backdrop, low);
  return reach >> high & 1 ? rest
                           : ll_keep_meeting(operations, value->stack + 1, rest, 1U << low | 1U << high);
}

/* The tiles that have a free side in some position with this rest, or a match that touches them. */
static uint32_t tiles_worth_trying(const LlDiagram *diagram, const LlValue *value, const LlSet *rest,
                                   Backdrop backdrop) {
  const LlValues *values = &diagram->values;
  uint32_t shut_in = value->taken << 1 & value->taken >> 1 & backdrop.taken & ~rest->free, worth = 0;
  uint32_t faces = value->faces[1] & rest->faces;
  for (uint32_t tiles = value->left & values->leading[value->stack]; tiles; tiles &= tiles - 1) {
    int tile = ll_lowest_bit(tiles), height = value->heights[tile];
    bool faced = faces & ll_face_filter(values->groups[value->stack][tile], height);
    worth |= (uint32_t)(faced | !(shut_in >> height & 1)) << tile;
  }
  return worth | value->stacked;
}

/* The moves of one tile in hand with those higher in its stack. Returns false if it pauses. */
static bool make_moves_within(LlOperations *operations, const LlValue *value, int tile, Backdrop backdrop) {
  const LlValues *values = &operations->diagram.values;
  LlFrame *frame = &operations->frames[value->stack];
  uint32_t others = value->left & (uint32_t)ll_bits_above(tile) & ~frame->partners &
                    ll_group_in_stack(values, values->groups[value->stack][tile], value->stack).tiles;
  for (; others; others &= others - 1) {
    int other = ll_lowest_bit(others);
    LlSetId rest = move_within(operations, value, value->heights[tile], value->heights[other],
                               frame->in_hand.rest, backdrop);
    if (rest == LL_PAUSED)
      return false;
    if (rest != LL_EMPTY_SET)
      ll_pend_edge(operations, frame, value, 1U << tile | 1U << other, rest);
    frame->partners |= 1U << other;
  }
  return true;
}

/* Returns false if it pauses. */
static bool make_moves_in_hand(LlOperations *operations, int stack, Backdrop backdrop) {
  LlFrame *frame = &operations->frames[stack];
  const LlValue *value = ll_value(&operations->diagram.values, frame->in_hand.value);
  for (; frame->untried; frame->untried &= frame->untried - 1, frame->partners = 0, operations->work_left--) {
    int tile = ll_lowest_bit(frame->untried);
    if (!make_moves_within(operations, value, tile, backdrop))
      return false;
    LlSetId rest = move_across(operations, value, tile, frame->in_hand.rest, backdrop);
    if (rest == LL_PAUSED)
      return false;
    if (rest != LL_EMPTY_SET)
      ll_pend_edge(operations, frame, value, 1U << tile, rest);
  }
  return true;
}

/* Takes the highest value that the set or a pending edge has. Returns false if there is none. */
static bool take_next_value(LlFrame *frame, const LlSet *set) {
  LlValueId pending = frame->pending.count > 0 ? frame->pending.items[0].value : 0;
  if (frame->read[0] < set->count && ll_edges_of(set)[frame->read[0]].value >= pending)
    frame->in_hand = ll_edges_of(set)[frame->read[0]++];
  else
    frame->in_hand.value = pending;
  return frame->in_hand.value != 0;
}

static LlSetId saturate(Saturation *saturation, int stack, LlSetId id, Backdrop backdrop);

/* Completes the edge in hand, and puts it in the result. Returns false if it pauses. */
static bool saturate_in_hand(Saturation *saturation, int stack, Backdrop backdrop) {
  LlOperations *operations = &saturation->operations;
  const LlDiagram *diagram = &operations->diagram;
  LlFrame *frame = &operations->frames[stack];
  const LlValue *value = ll_value(&diagram->values, frame->in_hand.value);
  if (!ll_gather_pending(operations, stack))
    return false;
  LlSetId rest = saturate(saturation, stack + 1, frame->in_hand.rest,
                          backdrop_beyond(saturation, backdrop, value->taken));
  if (rest == LL_PAUSED || diagram->full)
    return false;
  ll_append_edge(operations, &frame->result, frame->in_hand.value, rest);
  frame->in_hand.rest = rest;
  frame->untried = tiles_worth_trying(diagram, value, ll_set(diagram, rest), backdrop);
  operations->work_left -= WORK_PER_VALUE;
  return frame->moving = true;
}

/* Returns false if it pauses. */
static bool saturate_edges(Saturation *saturation, int stack, const LlSet *set, Backdrop backdrop) {
  LlFrame *frame = &saturation->operations.frames[stack];
  while (frame->in_hand.rest != LL_EMPTY_SET || take_next_value(frame, set)) {
    if (!(frame->moving || saturate_in_hand(saturation, stack, backdrop)) ||
        !make_moves_in_hand(&saturation->operations, stack, backdrop))
      return false;
    frame->moving = false;
    frame->in_hand.rest = LL_EMPTY_SET;
  }
  return true;
}

/* All that the moves within a set's stacks can make of it. */
static LlSetId saturate(Saturation *saturation, int stack, LlSetId id, Backdrop backdrop) {
  LlOperations *operations = &saturation->operations;
  if (ll_must_pause(operations))
    return LL_PAUSED;
  if (id == LL_RING_SET)
    return id;
  LlFrame *frame = &operations->frames[stack];
  LlMemoKey key = {id, LL_SATURATION_TAG, {backdrop.taken, backdrop.deep}};
  LlSetId known = ll_recall_or_open(operations, frame, key);
  if (known != LL_PAUSED)
    return known;
  if (!saturate_edges(saturation, stack, ll_set(&operations->diagram, id), backdrop))
    return LL_PAUSED;
  LlMemo closed = {key, ll_close_frame(operations, frame, key)};
  closed.key.set = closed.result; /* Saturating it again would add nothing. */
  *ll_memo_for(&operations->diagram, closed.key) = closed;
  return closed.result;
}

static LlSetId starting_set(LlDiagram *diagram) {
  LlValues *values = &diagram->values;
  LlSetId id = LL_RING_SET;
  for (int stack = values->layout->stacks; stack > 0; stack--) {
    LlEdge edge = {ll_value_id(values, stack, values->start[stack]), id};
    id = ll_set_of(diagram, &edge, 1);
  }
  return id;
}

/* An empty stack has the lowest value. */
static bool has_empty_board(const LlDiagram *diagram, LlSetId id) {
  while (id != LL_RING_SET) {
    const LlSet *set = ll_set(diagram, id);
    LlEdge last = ll_edges_of(set)[set->count - 1];
    if (ll_value(&diagram->values, last.value)->left)
      return false;
    id = last.rest;
  }
  return true;
}

/* Does a node's worth of work. Returns whether that completes a proof. */
static bool saturate_board(Saturation *saturation) {
  LlDiagram *diagram = &saturation->operations.diagram;
  if (ll_diagram_clear_some(diagram))
    return false;
  if (saturation->start == LL_EMPTY_SET)
    saturation->start = starting_set(diagram);
  Backdrop ring = {diagram->values.layout->solid[0] | ~saturation->board_heights, 0};
  saturation->operations.work_left += SATURATION_WORK_PER_NODE;
  if (saturation->operations.work_left < WORK_AT_ONCE)
    return false;
  LlSetId reached = saturate(saturation, 1, saturation->start, ring);
  saturation->inconclusive = diagram->full || (reached != LL_PAUSED && has_empty_board(diagram, reached));
  return reached != LL_PAUSED && !saturation->inconclusive;
}

static LlVerdict advance_saturation(void *state, int64_t *nodes) {
  Saturation *saturation = (Saturation *)state;
  for (; *nodes > 0; --*nodes) {
    if (!saturation->inconclusive) {
      if (saturate_board(saturation))
        return LL_UNSOLVABLE;
    } else if (--saturation->nodes_to_release < 0) {
      if (!ll_diagram_release_some(&saturation->operations.diagram))
        break;
      saturation->nodes_to_release = NODES_TO_RELEASE_PAGE;
    }
  }
  return LL_UNKNOWN;
}

LlMethod ll_saturation(LlArena *arena, const LlStackLayout *layout, size_t bytes) {
  Saturation *saturation = LL_NEW_ZEROED(arena, Saturation, 1);
  ll_diagram_init(&saturation->operations.diagram, arena, layout, bytes);
  saturation->board_heights = (uint32_t)ll_bits_below(layout->height) << 1;
  LlMethod method = {saturation, advance_saturation, NULL};
  return method;
}
