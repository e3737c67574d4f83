/* Which removals *expose* each tile of a still board. One that is not exposed cannot be matched, and one that
 * is can be as soon as a path joins it to an exposed partner.
 *
 *   a bare tile        none if it has a free side or touches a match; else any one beside it
 *   ice, face down     as many beside it as it has coats
 *   a lock             any one of its keys
 *   a waiting tile     the one before it
 *
 * Each only ever comes true as more tiles go, which is all that the pairing search needs. */
#ifndef LL_EXPOSURE_H
#define LL_EXPOSURE_H

#include "engine/play.h"

typedef struct {
  int *needed; /* by rank: how many removals */
  int *starts; /* by rank, and one more: where its run of `helped` begins */
  int *helped; /* the ranks that each tile's removal counts for */
} LlExposure;

/* The play must be as it began, and serve LL_STILL_BOARDS. */
LlExposure ll_exposure(const LlPlay *play);

#endif
