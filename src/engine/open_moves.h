/* The moves of a play, kept from one listing to the next.
 *
 * Every two tiles of a group are a pair in one flat list, in the order of moves. Each pair keeps what its
 * tiles' views have in common (views.h) and the moves that it makes. A listing tests only the pairs that the
 * moves since the last one can have changed, which are a handful however large the board is. */
#ifndef LL_OPEN_MOVES_H
#define LL_OPEN_MOVES_H

#include "engine/play.h"

/* NULL if the groups are so large that the pairs would take too much memory, or for a rule that it does not
 * name. */
struct LlOpenMoves *ll_open_moves_new(const LlPlay *play);

/* Between those of two plays that began on the same board. */
void ll_open_moves_copy(struct LlOpenMoves *to, const struct LlOpenMoves *from);

/* Must hear of every move that the play has made or taken back. */
void ll_open_moves_follow(struct LlOpenMoves *open, const LlPlay *play, const LlJournal *move);

/* Fills the play's `moves`. */
void ll_open_moves_list(struct LlOpenMoves *open, LlPlay *play);

/* Where to keep a fact about the bridges of a listed link. It is 0 once they may have changed. Not for more
 * than two turns, where bridges are not watched. */
uint32_t *ll_open_moves_note(struct LlOpenMoves *open, const LlRoster *roster, LlPair link);

#endif
