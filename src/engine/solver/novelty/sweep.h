/* One breadth-first pass through the novel moves, from one position until none is left or the board is clear.
 *
 * The positions of one depth are a *layer*. The next is made in three stages: list their moves, choose the
 * novel ones, and make those. The first move to show something takes the credit, so they are chosen in a
 * random order, and every sweep keeps other positions. They are made in the order listed, which keeps
 * relatives side by side, so that the lister has little to rebuild. */
#ifndef LL_SWEEP_H
#define LL_SWEEP_H

#include "engine/solver/novelty/records.h"

/* A move from a position of a layer. */
typedef struct {
  uint16_t from;
  uint8_t split, chosen;
  LlRankPair move;
} LlSweepStep;

typedef enum { LL_LISTING, LL_CHOOSING, LL_MAKING } LlSweepStage;

/* A position is a key, and then a bit for each rank that has gone. */
typedef struct {
  LlStackLister lister;
  uint64_t listed[LL_STACK_RANK_WORDS]; /* the ranks that the lister lacks */
  LlRecords records;
  LlRng rng;
  uint64_t *tile_keys;   /* by rank */
  uint32_t *keys_chosen; /* hashed; it may forget, or confuse two, which only costs a position */
  uint64_t *layers[2];   /* in turns */
  int width;             /* the most positions in a layer */
  LlSweepStep *steps;    /* from this layer */
  LlSweepStep *trail;    /* those that made each layer, `width` apart */
  int first_depth, depth, count, step_count;
  int layers_per_record; /* how long the records last */
  LlSweepStage stage;
  int done, chosen; /* in this stage */
  int next_step;    /* to choose or drop */
} LlSweep;

/* The struct must be zeroed. */
void ll_sweep_init(LlSweep *sweep, LlArena *arena, const LlStackLayout *layout, LlKernel kernel,
                   size_t bytes);

/* Begins after the first `depth` moves of a line. */
void ll_begin_sweep(LlSweep *sweep, const LlRankPair *line, int depth, int layers_per_record, int splitters);

/* Does a node's worth of work. Returns false when the sweep is over. `depth` is then the furthest it came. */
bool ll_continue_sweep(LlSweep *sweep);

/* Writes the moves to one of its deepest positions, after those that it began with. */
void ll_trace_sweep(const LlSweep *sweep, LlRankPair *line);

#endif
