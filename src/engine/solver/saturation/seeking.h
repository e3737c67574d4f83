/* Finishes a move in every position of a set at once. Its first tile has left an earlier stack, and its path
 * is followed from stack to stack until it meets a partner.
 *
 * A *seeker* holds the heights at which that path can enter the next stack, by the turns that it has left:
 *
 *   3   . >     one turn left: it ran along its own stack first
 *   2   A >     two turns left: it has come straight
 *   1   x       no path
 *
 * A path with both turns left may also pass its partner, turn in a later stack and come back. */
#ifndef LL_SEEKING_H
#define LL_SEEKING_H

#include "engine/solver/saturation/operations.h"

/* Masks of heights. */
typedef struct {
  int group;
  uint32_t straight; /* two turns left; at most one height */
  uint32_t turning;  /* at least one left */
  uint32_t entering; /* any number left */
} LlSeeker;

/* False only if no position of the set has a partner for the seeker. */
LL_ALWAYS_INLINE bool ll_may_find_partner(const LlDiagram *diagram, int stack, const LlSet *set,
                                          LlSeeker seeker) {
  LlGroupInStack here = ll_group_in_stack(&diagram->values, seeker.group, stack);
  bool meets = ((set->left & here.tiles) != 0) & ((seeker.entering & here.track) != 0);
  uint32_t open = seeker.entering & set->free;
  uint32_t exposed = (open & diagram->values.halves[0] ? set->exposed[0] : 0) |
                     (open & diagram->values.halves[1] ? set->exposed[1] : 0);
  bool passes = (seeker.straight & set->free) | (exposed & ll_group_filter(seeker.group));
  return (meets | passes) & (stack <= diagram->values.last_stacks[seeker.group]);
}

/* The positions that are left when a partner that the seeker can reach is taken from one of the set. */
LlSetId ll_seek_partner(LlOperations *operations, int stack, LlSetId id, LlSeeker seeker);

/* The positions of the set in which straight paths that enter at two heights can join, turning once each. */
LlSetId ll_keep_meeting(LlOperations *operations, int stack, LlSetId id, uint32_t heights);

#endif
