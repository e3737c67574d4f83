/* Cells, moves, events and rules, between their Lua tables and the engine's structs. */
#ifndef LL_VALUES_H
#define LL_VALUES_H

#include "binding/objects.h"
#include "engine/bots/playouts.h"

/* From the arguments at `index` and the next. */
LlCell ll_check_cell(lua_State *L, int index);

/* From the table on top, which is item `item` of the list called `name`. */
LlCell ll_check_cell_item(lua_State *L, const char *name, int item);

/* From a list of `{ row =, col = }`. */
LlCell *ll_check_cells(lua_State *L, LlArena *arena, int index, const char *name, int *count);

/* From the table or the four numbers at `index`. */
LlMove ll_check_move(lua_State *L, int index);

/* From `{ clear =, fewest_moves =, most_moves =, quotas = { [kind] = count }, fuses = { [kind] = moves } }`.
 * The quotas are in the arena. */
LlGoal ll_check_goal(lua_State *L, LlArena *arena, int index, const LlBoard *board);

/* Adds the fuses of a table of options, if it has any. */
void ll_read_fuses(const LlOptions *options, LlArena *arena, const LlBoard *board, LlGoal *goal);

extern const char *const ll_bot_names[];

/* These set a field of the table on top. */
void ll_set_whole(lua_State *L, const char *key, int64_t value);
void ll_set_word(lua_State *L, const char *key, const char *word);

void ll_set_slide(lua_State *L, LlMove move);          /* `slide`, if it is one */
void ll_set_piece_fields(lua_State *L, LlPiece piece); /* `kind`, and its cover if it has one */
void ll_set_marks(lua_State *L, int cover);            /* `marks`, if it has several */

/* Pushes the face of a kind, on the board at `index`. */
void ll_push_face(lua_State *L, int index, int32_t kind);

void ll_push_lua_move(lua_State *L, LlMove move);
void ll_push_lua_moves(lua_State *L, const LlMoves *moves);
void ll_push_path(lua_State *L, LlPath path);

/* Pushes nil and the reason, and returns 2. */
int ll_refuse(lua_State *L, const char *reason);

void ll_push_cell(lua_State *L, LlCell cell);
void ll_push_spans(lua_State *L, const LlSpan lines[2]); /* `{ rows = { first, last }, cols = }` */

void ll_push_event(lua_State *L, const char *type);

/* Adds the events of a board's changes to the list on top; for an undo, the opposite events, from the last.
 */
void ll_append_events(lua_State *L, const LlBoard *board, const LlJournal *journal, bool undone);

/* The value of `rules.powers` or `rules.belts` on top of the stack, and back. The readers give the count. */
int ll_read_powers(lua_State *L, LlArena *arena, const char *name, LlRules *rules);
int ll_read_belts(lua_State *L, LlArena *arena, const char *name, int rows, int cols, LlRules *rules);
void ll_push_powers(lua_State *L, const LlRules *rules);
void ll_push_belts(lua_State *L, const LlRules *rules);

/* `grid.waiting` of the grid at `index`: first the shapes, and then the tiles, once there is a board. */
LlReserves ll_check_reserves(lua_State *L, LlArena *arena, int index, int rows, int cols);
void ll_read_waiting(lua_State *L, int index, LlBoard *board);
void ll_push_waiting(lua_State *L, const LlBoard *board);

/* The arrays of the rules are in the arena. */
LlRules ll_check_rules(lua_State *L, LlArena *arena, int index, int rows, int cols);
void ll_push_rules(lua_State *L, const LlBoard *board);

/* The engine's table of keys, as a list. */
void ll_push_rule_keys(lua_State *L);

#endif
