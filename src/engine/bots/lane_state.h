/* The vectors that hold the lanes' games, and how a pass begins. */
#ifndef LL_LANE_STATE_H
#define LL_LANE_STATE_H

#include "engine/base/vector.h"
#include "engine/bots/lane_plan.h"
#include "engine/bots/playouts.h"

#include <string.h>

enum { LANE_COUNT = LL_VECTOR_BITS };
enum { COST_BITS = 8 }; /* enough for any bridge on lines of one word */

/* A number for each game, one vector for each binary digit. */
typedef struct {
  LlVector digits[LL_LANE_COUNT_BITS];
} LaneCount;

typedef struct {
  LaneCount left; /* one less than the tiles that must yet go */
  LlBits met;
} LaneQuota;

/* A cell whose vector stands for the others that block a crossing; see lane_links.h. */
typedef struct {
  int line, crossing, cell;
} Blocker;

/* A move of one game. */
typedef struct {
  uint16_t pair, lane;
  uint32_t weight;
} LaneOffer;

typedef struct {
  LaneOffer *items;
  int count, capacity;
} LaneOffers;

typedef struct {
  LlVector playing;
  const LlLanePlan *plan;
  const LlPlayoutOptions *options;
  const LlRules *rules;
  int games, moves_made;
  bool in_endgame;
  LlRng rng[LANE_COUNT];
  int narrowest[LANE_COUNT];

  LlBits *spots;   /* the first say which cells are taken */
  LlBits *coats;   /* by rank, then from the last to go: is it still there? */
  LlBits *waiting; /* by rank */
  LaneQuota *quotas;

  /* The rest is worked out afresh for each move. */
  LlBits *free;         /* by cell; with it a step of a sweep is one instruction */
  LlBits *gaps[2];      /* by axis, two lines and crossing: is the way between the lines free there? */
  Blocker *blockers[2]; /* by axis, where tiles change their lines: sorted by line */
  int *first_blocker[2];
  bool has_blockers[2];
  LlBits *sights;           /* for each tile of one group; see LaneSight */
  LlBits *linked;           /* by pair */
  LlBits *leaving;          /* by rank */
  LlBits *pinned, *changed; /* by cell */
  LlBits *carried;          /* by step */

  LlBits *costs;     /* by pair and binary digit; NULL unless the bot is the near one */
  uint32_t *weights; /* by cost */
  LaneOffers offers;
} Lanes;

enum { SIGHT_PARTS = 3 };

static LlBits *new_vectors(LlArena *arena, int count) { return LL_NEW_ALIGNED(arena, LlBits, count); }

LL_ALWAYS_INLINE int sight_size(const LlLanePlan *plan) {
  return SIGHT_PARTS * (plan->lines[LL_ROWS] + plan->lines[LL_COLS]) + (plan->winds ? 2 * plan->cells : 0);
}

static void make_link_vectors(Lanes *lanes, LlArena *arena) {
  const LlLanePlan *plan = lanes->plan;
  for (int axis = 0; axis < 2; axis++) {
    int lines = plan->lines[axis] - 2;
    lanes->gaps[axis] =
        new_vectors(arena, plan->stays[axis] ? lines * (lines + 1) / 2 * plan->lines[!axis] : 0);
    lanes->blockers[axis] = LL_NEW(arena, Blocker, plan->cells);
    lanes->first_blocker[axis] = LL_NEW(arena, int, plan->lines[axis]);
  }
  lanes->sights = new_vectors(arena, ll_largest_group(&plan->play->roster) * sight_size(plan));
  lanes->free = new_vectors(arena, plan->cells);
  lanes->linked = new_vectors(arena, plan->pairs.count);
}

static void prepare_near_bot(Lanes *lanes, LlArena *arena) {
  lanes->costs = new_vectors(arena, lanes->plan->pairs.count * COST_BITS);
  lanes->weights = LL_NEW(arena, uint32_t, 1 << COST_BITS);
  for (int cost = 0; cost < 1 << COST_BITS; cost++)
    lanes->weights[cost] = ll_near_weight(cost);
}

static Lanes *new_lanes(const LlLanePlan *plan, const LlPlayoutOptions *options) {
  LlArena *arena = plan->play->arena;
  int tiles = plan->play->roster.tiles;
  Lanes *lanes = (Lanes *)memset(LL_NEW_ALIGNED(arena, Lanes, 1), 0, sizeof(Lanes));
  lanes->plan = plan;
  lanes->options = options;
  lanes->rules = &plan->play->board->rules;
  lanes->spots = new_vectors(arena, plan->spots);
  lanes->coats = new_vectors(arena, plan->covered.count > 0 ? tiles * LL_MOST_MARKS : 0);
  lanes->waiting = new_vectors(arena, tiles);
  lanes->quotas = LL_NEW_ALIGNED(arena, LaneQuota, options->goal.quota_count);
  lanes->leaving = new_vectors(arena, tiles);
  lanes->pinned = new_vectors(arena, plan->cells);
  lanes->changed = new_vectors(arena, plan->cells);
  lanes->carried = new_vectors(arena, plan->carries.count);
  make_link_vectors(lanes, arena);
  if (options->bot == LL_BOT_NEAR)
    prepare_near_bot(lanes, arena);
  return lanes;
}

static inline void fill_lanes(LlBits *bits, bool value) { memset(bits, value ? 0xff : 0, sizeof *bits); }

static void deal_tile(const Lanes *lanes, int rank) {
  const LlLanePlan *plan = lanes->plan;
  const LlLaneTile *tile = &plan->tiles[rank];
  bool waits = !ll_same_cell(tile->home, plan->play->roster.cells[rank]);
  fill_lanes(&lanes->waiting[rank], waits);
  fill_lanes(&lanes->spots[ll_spot_of(tile, tile->home)], !waits);
  for (int coat = 0; plan->covered.count > 0 && coat < LL_MOST_MARKS; coat++)
    fill_lanes(&lanes->coats[rank * LL_MOST_MARKS + coat], coat < tile->coats);
}

/* A quota of more tiles than there are is never met, so its count need not fit. */
static void deal_quota(LaneQuota *lane_quota, const LlQuota *quota) {
  int left = ll_min(ll_max(quota->count, 1), 1 << LL_LANE_COUNT_BITS) - 1;
  fill_lanes(&lane_quota->met, quota->count <= 0);
  for (int bit = 0; bit < LL_LANE_COUNT_BITS; bit++)
    fill_lanes(&lane_quota->left.digits[bit].all, left >> bit & 1);
}

static void deal_lanes(void *state, int64_t first_game, int count) {
  Lanes *lanes = (Lanes *)state;
  const LlLanePlan *plan = lanes->plan;
  memset(lanes->spots, 0, (size_t)plan->spots * sizeof(LlBits));
  for (int row = 0, cell = 0; row < plan->lines[LL_ROWS]; row++)
    for (int col = 0; col < plan->lines[LL_COLS]; col++)
      fill_lanes(&lanes->spots[cell++], ll_taken(&plan->play->board->occupancy, ll_cell(row, col)));
  for (int rank = 0; rank < plan->play->roster.tiles; rank++)
    deal_tile(lanes, rank);
  for (int i = 0; i < lanes->options->goal.quota_count; i++)
    deal_quota(&lanes->quotas[i], &lanes->options->goal.quotas[i]);
  memset(lanes->pinned, 0, (size_t)plan->cells * sizeof(LlBits));
  fill_lanes(&lanes->playing.all, false);
  for (int lane = 0; lane < count; lane++) {
    lanes->rng[lane] = ll_rng(lanes->options->seed, (uint64_t)(first_game + lane));
    lanes->narrowest[lane] = LL_MAX_MOVES;
    ll_set_bit(lanes->playing.words, lane);
  }
  lanes->games = count;
  lanes->moves_made = 0;
}

#endif
