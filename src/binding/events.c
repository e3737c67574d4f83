/* A journal's changes as events. Nothing here reads the position, so it serves before a change and after. */
#include "binding/values.h"
#include "engine/reach.h"

typedef struct {
  lua_State *L;
  const LlBoard *board;
  bool undone;
  int listed;
} EventList;

void ll_push_event(lua_State *L, const char *type) {
  lua_createtable(L, 0, 5);
  ll_set_word(L, "type", type);
}

static void append_event(EventList *list) { lua_rawseti(list->L, -2, ++list->listed); }

static void set_cell(lua_State *L, const char *key, LlCell cell) {
  ll_push_cell(L, cell);
  lua_setfield(L, -2, key);
}

static void add_moved(EventList *list, const LlChange *change) {
  const char *cause = change->type == LL_SLID      ? "slide"
                      : change->type == LL_FELL    ? "gravity"
                      : change->type == LL_CARRIED ? "belt"
                                                   : "shuffle";
  ll_push_event(list->L, "moved");
  ll_set_whole(list->L, "id", change->piece.id);
  set_cell(list->L, "from", list->undone ? change->to : change->from);
  set_cell(list->L, "to", list->undone ? change->from : change->to);
  ll_set_word(list->L, "cause", list->undone ? "undo" : cause);
  append_event(list);
}

static void add_tile_event(EventList *list, const char *type, LlPiece piece, LlCell cell, const char *cause) {
  ll_push_event(list->L, type);
  ll_set_piece_fields(list->L, piece);
  ll_set_whole(list->L, "id", piece.id);
  set_cell(list->L, "at", cell);
  if (cause)
    ll_set_word(list->L, "cause", cause);
  append_event(list);
}

static void add_cover_event(EventList *list, const LlChange *change) {
  int before = list->undone ? change->cover : change->piece.cover,
      after = list->undone ? change->piece.cover : change->cover;
  bool thinner = after != LL_BARE && ll_covers[before].after_neighbour == after;
  ll_push_event(list->L, thinner            ? "cracked"
                         : after != LL_BARE ? ll_covers[after].state
                                            : ll_covers[before].lifted);
  ll_set_marks(list->L, after);
  ll_set_whole(list->L, "id", change->piece.id);
  set_cell(list->L, "at", change->from);
  append_event(list);
}

static void add_waiting_event(EventList *list, const LlChange *change) {
  const LlReserve *reserve = ll_reserve_at(list->board, change->from);
  ll_push_event(list->L, "waiting");
  set_cell(list->L, "at", reserve->cell);
  ll_set_word(list->L, "form", reserve->is_queue ? "queue" : "pile");
  ll_set_whole(list->L, "count", change->waiting + list->undone);
  append_event(list);
}

static void add_power_event(EventList *list, const LlChange *change) {
  const LlPower *power = ll_power_of(&list->board->rules, change->piece.kind);
  ll_push_event(list->L, "power");
  ll_set_whole(list->L, "kind", change->piece.kind);
  set_cell(list->L, "at", change->from);
  lua_newtable(list->L);
  for (int part = 0, count = 0; part < (power->takes == power->breaks ? 1 : 2); part++) {
    LlPatches patches = ll_patches(list->board, part == 0 ? power->takes : power->breaks, change->from);
    for (int i = 0; i < patches.count; i++) {
      ll_push_spans(list->L, patches.lines[i]);
      lua_rawseti(list->L, -2, ++count);
    }
  }
  lua_setfield(list->L, -2, "areas");
  append_event(list);
}

static void add_removal(EventList *list, const LlChange *change) {
  const char *cause = change->cause == LL_BY_POWER     ? "power"
                      : change->cause == LL_AS_PARTNER ? "partner"
                                                       : NULL;
  if (!ll_on_board(list->board, change->from))
    add_waiting_event(list, change);
  else
    add_tile_event(list, list->undone ? "restored" : "removed", change->piece, change->from,
                   list->undone ? NULL : cause);
  if (change->cause == LL_WITH_POWER && !list->undone)
    add_power_event(list, change);
}

static void add_arrival(EventList *list, const LlChange *change) {
  const char *cause = ll_reserve_at(list->board, change->from)->is_queue ? "queue" : "pile";
  add_tile_event(list, list->undone ? "removed" : "placed", change->piece, change->to,
                 list->undone ? "undo" : cause);
  add_waiting_event(list, change);
}

/* A host has no sprite for a tile that waits, and is not told where one went or came from. */
static void add_shuffled(EventList *list, const LlChange *change) {
  if (!ll_on_board(list->board, change->to))
    add_tile_event(list, "removed", change->piece, change->from, "shuffle");
  else if (!ll_on_board(list->board, change->from))
    add_tile_event(list, "placed", ll_piece_after(change), change->to, "shuffle");
  else
    add_moved(list, change);
}

static void add_change(EventList *list, const LlChange *change) {
  switch (change->type) {
  case LL_REMOVED:
    add_removal(list, change);
    break;
  case LL_COVER_CHANGED:
    add_cover_event(list, change);
    break;
  case LL_ARRIVED:
    add_arrival(list, change);
    break;
  case LL_SHUFFLED:
    add_shuffled(list, change);
    break;
  default:
    add_moved(list, change);
  }
}

void ll_append_events(lua_State *L, const LlBoard *board, const LlJournal *journal, bool undone) {
  EventList list = {L, board, undone, (int)ll_raw_length(L, -1)};
  for (int i = 0, carried = 0; i < journal->count; i++, carried--) {
    const LlChange *at = &journal->items[undone ? journal->count - 1 - i : i];
    if (carried <= 0 && (carried = ll_carried_run(at, journal->count - i, undone ? -1 : 1)) > 0) {
      ll_push_event(L, "carried");
      ll_set_whole(L, "count", carried);
      append_event(&list);
    }
    add_change(&list, at);
  }
}
