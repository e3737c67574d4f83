/* What the lanes know of their games, and how it is set up. */
#ifndef LL_LANE_LAYOUT_H
#define LL_LANE_LAYOUT_H

#include "engine/base/vector.h"
#include "engine/stacks.h"

#include <string.h>

enum { LANE_COUNT = LL_VECTOR_BITS, COUNT_BITS = 15 };

/* A number for each game, one vector for each binary digit. */
typedef struct {
  LlVector digits[COUNT_BITS];
} LaneCount;

typedef struct {
  int stack, lowest, highest; /* the heights that it can be at */
  LlBits *at;                 /* by height, from `lowest` */
} LaneTile;

typedef struct Lanes Lanes;

/* The functions of lane_steps.h, compiled for one instruction set. */
typedef struct {
  void (*list)(const Lanes *lanes, LaneCount *moves);
  void (*apply)(const Lanes *lanes, const LaneCount *index, int bits, int drops);
} LaneSteps;

struct Lanes {
  LlPlay *play; /* of the starting position */
  const LlStackLayout *layout;
  LaneSteps steps;
  int pairs, count_bits;
  LaneTile *tiles;
  LlBits *places; /* every tile's `at` */
  int place_count;
  LlBits *free;    /* by stack, then height, the ring included */
  LlBits *sinks;   /* scratch, laid out as `free`: is the tile there falling? */
  LlBits *passes;  /* by two stacks, then height: is the way between them free there? */
  LlBits *drops;   /* where nothing falls, by two heights, then stack: likewise */
  LlBits *seen;    /* scratch: what each tile of one group can reach */
  LlBits *linked;  /* by pair, in the order of moves */
  LlBits *leaving; /* by rank */
};

static LlBits *new_vectors(LlArena *arena, int count) { return LL_NEW_ALIGNED(arena, LlBits, count); }

static void lay_out_tiles(Lanes *lanes) {
  const LlStackLayout *layout = lanes->layout;
  lanes->tiles = LL_NEW(lanes->play->arena, LaneTile, layout->tiles);
  for (int rank = 0; rank < layout->tiles; rank++) {
    LlCell start = layout->starts[rank];
    LaneTile tile = {start.col, layout->falls ? ll_floor_under(layout, start) : start.row, start.row, NULL};
    lanes->tiles[rank] = tile;
    lanes->place_count += tile.highest - tile.lowest + 1;
  }
  lanes->places = new_vectors(lanes->play->arena, lanes->place_count);
  for (int rank = 0, used = 0; rank < layout->tiles; rank++) {
    lanes->tiles[rank].at = lanes->places + used;
    used += lanes->tiles[rank].highest - lanes->tiles[rank].lowest + 1;
  }
}

static Lanes *new_lanes(LlPlay *play, LaneSteps steps) {
  Lanes *lanes = LL_NEW_ZEROED(play->arena, Lanes, 1);
  const LlStackLayout *layout = lanes->layout = ll_stack_layout_new(play);
  int stacks = layout->stacks, height = layout->height;
  lanes->play = play;
  lanes->steps = steps;
  lanes->pairs = (int)ll_roster_pairs(&play->roster);
  lay_out_tiles(lanes);
  lanes->count_bits = ll_highest_bit((uint64_t)lanes->pairs | 1) + 1;
  lanes->free = new_vectors(play->arena, (stacks + 2) * (height + 2));
  lanes->sinks = new_vectors(play->arena, (stacks + 2) * (height + 2));
  lanes->passes = new_vectors(play->arena, stacks * (stacks + 1) / 2 * (height + 2));
  lanes->drops = new_vectors(play->arena, layout->falls ? 0 : height * (height + 1) / 2 * (stacks + 2));
  lanes->seen = new_vectors(play->arena, layout->largest_group * 3 * LL_STACK_BITS);
  lanes->linked = new_vectors(play->arena, lanes->pairs);
  lanes->leaving = new_vectors(play->arena, layout->tiles);
  ll_play_list(play, LL_MAX_MOVES);
  return lanes;
}

static void fill_lanes(LlBits *bits, bool value) { memset(bits, value ? 0xff : 0, sizeof *bits); }

static void deal_lanes(const Lanes *lanes) {
  const LlStackLayout *layout = lanes->layout;
  int heights = layout->height + 2;
  for (int cell = 0; cell < (layout->stacks + 2) * heights; cell++)
    fill_lanes(&lanes->free[cell], !(layout->solid[cell / heights] >> cell % heights & 1));
  memset(lanes->places, 0, (size_t)lanes->place_count * sizeof(LlBits));
  for (const LaneTile *tile = lanes->tiles; tile < lanes->tiles + layout->tiles; tile++) {
    fill_lanes(&tile->at[tile->highest - tile->lowest], true);
    fill_lanes(&lanes->free[tile->stack * heights + tile->highest], false);
  }
}

#endif
