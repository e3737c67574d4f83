#include "engine/solver/saturation/diagram.h"

#include <string.h>

enum { PAGE_BYTES = LL_PAGE_EDGES * sizeof(LlEdge), ENTRY_BYTES = sizeof(LlMemo) + sizeof(LlSetId) };
enum { MOST_ENTRIES = 1 << 20, ENTRIES_CLEARED_AT_ONCE = 32, TABLE_SHARE = 5, VALUE_SHARE = 8 };

static void add_diagram_page(LlDiagram *diagram) {
  diagram->pages[diagram->page_count] = LL_NEW(diagram->arena, char, PAGE_BYTES);
  diagram->end = (LlSetId)diagram->page_count++ * LL_PAGE_EDGES;
}

void ll_diagram_init(LlDiagram *diagram, LlArena *arena, const LlStackLayout *layout, size_t bytes) {
  size_t used = arena->used;
  diagram->arena = arena;
  ll_values_init(&diagram->values, arena, layout, bytes / VALUE_SHARE);
  for (diagram->size = MOST_ENTRIES; (size_t)diagram->size * ENTRY_BYTES > bytes / TABLE_SHARE;)
    diagram->size /= 2;
  diagram->buckets = LL_NEW(arena, LlSetId, diagram->size);
  diagram->memos = LL_NEW(arena, LlMemo, diagram->size);
  size_t pages = (bytes - (arena->used - used)) / PAGE_BYTES;
  diagram->most_pages = pages < LL_MOST_PAGES ? (int)pages : (int)LL_MOST_PAGES;
  diagram->pages = LL_NEW(arena, char *, diagram->most_pages);
  add_diagram_page(diagram);
  LlSet ring = {0, ~layout->solid[layout->stacks + 1], 0, 0, 0, {0, 0}, LL_EMPTY_SET};
  *ll_set(diagram, LL_RING_SET) = ring;
  diagram->end = LL_RING_SET + LL_SET_HEAD;
}

bool ll_diagram_clear_some(LlDiagram *diagram) {
  if (diagram->cleared == diagram->size)
    return false;
  memset(diagram->buckets + diagram->cleared, 0, ENTRIES_CLEARED_AT_ONCE * sizeof(LlSetId));
  memset(diagram->memos + diagram->cleared, 0, ENTRIES_CLEARED_AT_ONCE * sizeof(LlMemo));
  diagram->cleared += ENTRIES_CLEARED_AT_ONCE;
  return true;
}

bool ll_diagram_release_some(LlDiagram *diagram) {
  if (diagram->page_count == 0)
    return false;
  ll_resize(diagram->arena, diagram->pages[--diagram->page_count], 0, 1);
  return true;
}

static LlSetId *bucket_for_edges(const LlDiagram *diagram, const LlEdge *edges, int count) {
  uint64_t hash = 0;
  for (int i = 0; i < count; i++) {
    hash = (hash + ((uint64_t)edges[i].value << 32 | edges[i].rest)) * UINT64_C(0x9e3779b97f4a7c15);
    hash ^= hash >> 32;
  }
  return &diagram->buckets[hash & (diagram->size - 1)];
}

static bool has_edges(const LlSet *set, const LlEdge *edges, int count) {
  const LlEdge *own = ll_edges_of(set);
  bool same = set->count == count;
  for (int i = 0; same && i < count; i++)
    same = own[i].value == edges[i].value && own[i].rest == edges[i].rest;
  return same;
}

/* The other searches grow in the same arena, and count on an eighth of it staying free. */
static bool make_room_for_set(LlDiagram *diagram, int count) {
  if (diagram->end + (LlSetId)(LL_SET_HEAD + count) <= (LlSetId)diagram->page_count * LL_PAGE_EDGES)
    return true;
  diagram->full |= count > LL_MOST_EDGES || diagram->page_count == diagram->most_pages ||
                   ll_arena_room(diagram->arena) < diagram->arena->cap / 8 + PAGE_BYTES;
  if (!diagram->full)
    add_diagram_page(diagram);
  return !diagram->full;
}

static LlSetId add_set(LlDiagram *diagram, const LlEdge *edges, int count, LlSetId next) {
  LlSetId id = diagram->end;
  LlSet head = {count, 0, 0, 0, 0, {0, 0}, next}, *set = ll_set(diagram, id);
  for (int i = 0; i < count; i++) {
    const LlValue *value = ll_value(&diagram->values, edges[i].value);
    head.free |= ~value->taken;
    head.left |= value->left;
    head.faces |= value->faces[0];
    head.groups |= value->groups;
    const LlSet *rest = ll_set(diagram, edges[i].rest);
    for (int half = 0; half < 2; half++)
      head.exposed[half] |=
          value->exposed[half] | (value->uncovered[half] & rest->groups) | rest->exposed[half];
    ((LlEdge *)(void *)(set + 1))[i] = edges[i];
  }
  *set = head;
  diagram->end += (LlSetId)(LL_SET_HEAD + count);
  return id;
}

LlSetId ll_set_of(LlDiagram *diagram, const LlEdge *edges, int count) {
  if (count == 0)
    return LL_EMPTY_SET;
  LlSetId *bucket = bucket_for_edges(diagram, edges, count);
  for (LlSetId id = *bucket; id != LL_EMPTY_SET; id = ll_set(diagram, id)->next)
    if (has_edges(ll_set(diagram, id), edges, count))
      return id;
  if (!make_room_for_set(diagram, count))
    return LL_EMPTY_SET;
  return *bucket = add_set(diagram, edges, count, *bucket);
}
