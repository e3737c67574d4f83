/* Sets of positions, as a multi-valued decision diagram with a level for each stack.
 *
 * A *set* holds arrangements of the stacks from one on. It is a list of *edges*, each with a value of that
 * stack and the set of what the later stacks may then hold. Equal sets are stored once, so choices in
 * different parts of the board add to the size, where they would multiply a list of positions:
 *
 *   stack 1      AAB, B, AABCC or BCC       four edges, all to the same set
 *   stack 2      DDE or E                   two edges, for eight positions
 *
 * Sets never change and are never freed. The *memo* remembers the results of operations on them, and forgets
 * an old one for each new one, which costs only time. */
#ifndef LL_DIAGRAM_H
#define LL_DIAGRAM_H

#include "engine/solver/saturation/stack_values.h"

typedef uint32_t LlSetId;

/* The empty set, and the set that follows the last stack, which stands for the ring. */
enum { LL_EMPTY_SET, LL_RING_SET };

typedef struct {
  LlValueId value;
  LlSetId rest; /* never empty */
} LlEdge;

/* Its edges follow it in memory, highest value first. The masks tell what no edge has, so that most moves can
 * be ruled out unseen. */
typedef struct {
  int count;
  uint32_t free, left, groups; /* over all its edges */
  uint32_t faces;              /* likewise, towards the stack before */
  uint32_t exposed[2];         /* over all its edges and later stacks, with the tiles that they uncover */
  LlSetId next;                /* in its bucket */
} LlSet;

/* An operation on a set. What the other fields hold is up to the operation, but `tag` is never 0. */
typedef struct {
  LlSetId set;
  uint32_t tag, operands[2];
} LlMemoKey;

typedef struct {
  LlMemoKey key;
  LlSetId result;
} LlMemo;

/* Sets lie in pages that never move. An id is a page and an offset in it, counted in edges. */
enum { LL_PAGE_EDGES = 1 << 15, LL_SET_HEAD = sizeof(LlSet) / sizeof(LlEdge), LL_MOST_PAGES = 1 << 12 };
enum { LL_MOST_EDGES = LL_PAGE_EDGES - LL_SET_HEAD };

typedef struct {
  LlArena *arena;
  LlValues values;
  char **pages;
  int page_count, most_pages;
  LlSetId end; /* of the last set */
  LlSetId *buckets;
  LlMemo *memos;
  uint32_t size, cleared; /* of both those tables: their entries, and how many are ready */
  bool full;              /* a set found no room, so what has been returned since means nothing */
} LlDiagram;

/* The struct must be zeroed. It takes about `bytes` at most. */
void ll_diagram_init(LlDiagram *diagram, LlArena *arena, const LlStackLayout *layout, size_t bytes);

/* Clears a little more of the tables. Returns false once they are ready for use. */
bool ll_diagram_clear_some(LlDiagram *diagram);

/* Gives a page back to the arena, after which no set may be read. Returns false once there is none left. */
bool ll_diagram_release_some(LlDiagram *diagram);

/* Finds or adds the set with these edges, which must be in order. */
LlSetId ll_set_of(LlDiagram *diagram, const LlEdge *edges, int count);

static inline LlSet *ll_set(const LlDiagram *diagram, LlSetId id) {
  return (LlSet *)(void *)(diagram->pages[id / LL_PAGE_EDGES] + id % LL_PAGE_EDGES * sizeof(LlEdge));
}

static inline const LlEdge *ll_edges_of(const LlSet *set) { return (const LlEdge *)(const void *)(set + 1); }

/* Where the result is, if it is remembered. */
static inline LlMemo *ll_memo_for(const LlDiagram *diagram, LlMemoKey key) {
  uint64_t hash = ((uint64_t)key.set << 32 | key.tag) * UINT64_C(0x9e3779b97f4a7c15);
  hash = ll_mix(hash + ((uint64_t)key.operands[0] << 32 | key.operands[1]));
  return &diagram->memos[hash & (diagram->size - 1)];
}

static inline bool ll_memo_holds(const LlMemo *memo, LlMemoKey key) {
  return ((memo->key.set ^ key.set) | (memo->key.tag ^ key.tag) | (memo->key.operands[0] ^ key.operands[0]) |
          (memo->key.operands[1] ^ key.operands[1])) == 0;
}

#endif
