/* The fast path of listing moves, for word links, small groups and up to 30 cells a side, however tiles move.
 *
 * It keeps every two tiles that match in one flat list, in the order of moves, and for each tile the
 * crossings that it can reach. Only the lines that a move has touched are looked at again. A pair is linked
 * if the two reach a common crossing that no line between them blocks:
 *
 *   A . . . x      One A reaches columns 0 to 4, and the other columns 2 to 6.
 *   x x . x x      The row between blocks all of those but column 3, which is the crossing.
 *   x . . . A
 */
#ifndef LL_PAIR_LIST_H
#define LL_PAIR_LIST_H

#include "engine/play.h"

/* NULL if it does not serve the play. */
struct LlPairList *ll_pair_list_new(const LlPlay *play);

/* Must hear of every move that the play has made or taken back. */
void ll_pair_list_follow(struct LlPairList *list, const LlPlay *play, const LlJournal *move, bool undone);

/* Fills the play's `moves`. Returns false, and does nothing, if there might be over `limit`. */
bool ll_pair_list_moves(struct LlPairList *list, LlPlay *play, int limit);

#endif
