/* Playing a move. Its steps, in order: the slide; the removal; powers; covers wear; piles give their next
 * tile; belts; and gravity, in turns with the queues.
 *
 * If the journal cannot grow, the steps taken so far are reversed before the failure is raised. */
#ifndef LL_APPLY_H
#define LL_APPLY_H

#include "engine/journal.h"
#include "engine/move.h"

/* The move must be legal. */
void ll_apply_move(LlArena *arena, LlBoard *board, LlMove move, LlJournal *journal);

/* One removal of the tiles and stones on these cells, linked or not. Other cells are passed over. It is no
 * match, so powers and belts do not act. */
void ll_take_cells(LlArena *arena, LlBoard *board, const LlCell *cells, int count, LlJournal *journal);

#endif
