/* One move in every game: listing, choosing and removing, and goal.c's rules on how games end. */
#ifndef LL_LANE_GAMES_H
#define LL_LANE_GAMES_H

#include "engine/bots/lane_choice.h"
#include "engine/bots/lane_near.h"
#include "engine/bots/lane_removal.h"
#include "engine/bots/lane_winding.h"

LL_ALWAYS_INLINE LanePair pair_in_group(const Lanes *lanes, int index, int first_rank) {
  const LlLanePlan *plan = lanes->plan;
  const ptrdiff_t a = plan->pairs.items[index].first, b = plan->pairs.items[index].second,
                  size = sight_size(plan);
  LanePair pair = {{&plan->tiles[a], &plan->tiles[b]},
                   {lanes->sights + (a - first_rank) * size, lanes->sights + (b - first_rank) * size}};
  return pair;
}

/* Returns the index of the next group's first pair. */
LL_ALWAYS_INLINE int link_group(const Lanes *lanes, int group, int start) {
  int index = start;
  const LlLanePlan *plan = lanes->plan;
  const int first = plan->play->roster.group_start[group], end = plan->play->roster.group_start[group + 1];
  const ptrdiff_t size = sight_size(plan);
  for (int rank = first; rank < end; rank++)
    (plan->winds ? wind_from : look_from)(lanes, &plan->tiles[rank], lanes->sights + (rank - first) * size);
  for (; index < plan->pairs.count && plan->pairs.items[index].first < end; index++) {
    LanePair pair = pair_in_group(lanes, index, first);
    if (plan->winds)
      wind_pair(lanes, &pair, &lanes->linked[index]);
    else
      link_pair(lanes, &pair, &lanes->linked[index]);
  }
  for (int i = start; lanes->costs && i < index; i++) {
    LanePair pair = pair_in_group(lanes, i, first);
    measure_pair(lanes, &pair, &lanes->linked[i], lanes->costs + (ptrdiff_t)i * COST_BITS);
  }
  return index;
}

/* Fills `linked`, and for the near bot `costs`. */
LL_ALWAYS_INLINE void link_in_lanes(Lanes *lanes) {
  const LlLanePlan *plan = lanes->plan;
  for (int cell = 0; cell < plan->cells; cell++)
    lanes->free[cell] = ~lanes->spots[cell];
  LL_UNROLLED
  for (int axis = 0; axis < 2; axis++)
    if (lanes->rules->turns == LL_BRIDGE_TURNS && plan->stays[axis])
      tabulate_gaps(lanes, axis);
    else if (lanes->rules->turns == LL_BRIDGE_TURNS)
      choose_blockers(lanes, axis);
  for (int group = 0, index = 0; group < plan->play->roster.groups; group++)
    index = link_group(lanes, group, index);
  for (int i = 0; i < plan->touches.count; i++) {
    LlSpotStep touch = plan->touches.items[i];
    lanes->linked[touch.subject] |= lanes->spots[touch.from] & lanes->spots[touch.to];
  }
  for (int i = 0; plan->covered.count > 0 && i < plan->pairs.count; i++)
    lanes->linked[i] &= ~(lanes->coats[plan->pairs.items[i].first * LL_MOST_MARKS] |
                          lanes->coats[plan->pairs.items[i].second * LL_MOST_MARKS]);
}

LL_ALWAYS_INLINE void count_leavers(const Lanes *lanes, const LlQuota *quota, LaneQuota *counts) {
  for (int rank = 0; rank < lanes->plan->play->roster.tiles; rank++)
    if (lanes->plan->tiles[rank].piece.kind == quota->kind) {
      LlBits last = lanes->leaving[rank];
      count_down(&counts->left, LL_LANE_COUNT_BITS, &last);
      counts->met |= last;
    }
}

/* Ends those of some games that are being played, and counts them. */
LL_ALWAYS_INLINE int end_games(Lanes *lanes, const LlBits *games) {
  LlVector ending;
  int count = 0;
  ending.all = lanes->playing.all & *games;
  lanes->playing.all ^= ending.all;
  for (int word = 0; word < LL_VECTOR_WORDS; word++)
    count += ll_count_bits(ending.words[word]);
  return count;
}

LL_ALWAYS_INLINE void judge_in_lanes(Lanes *lanes, LlTally *tally) {
  const LlGoal *goal = &lanes->options->goal;
  const LlBits none = {0}, all = ~none;
  int dealt = lanes->plan->play->roster.tiles, left = dealt - 2 * lanes->moves_made;
  bool is_empty = left == 0;
  lanes->in_endgame = ll_in_endgame(left, dealt);
  LlBits won = lanes->moves_made >= goal->fewest_moves && (is_empty || !goal->clear) ? all : none,
         burnt = none;
  for (int i = 0; i < goal->quota_count; i++)
    if (!goal->quotas[i].is_fuse)
      won &= lanes->quotas[i].met;
    else if (goal->quotas[i].moves <= lanes->moves_made)
      burnt |= ~lanes->quotas[i].met;
  int wins = end_games(lanes, &won);
  tally->wins += wins;
  tally->winning_moves += (int64_t)wins * lanes->moves_made;
  tally->burnt_out += end_games(lanes, &burnt);
  tally->out_of_moves += goal->most_moves == lanes->moves_made ? end_games(lanes, &all) : 0;
  tally->emptied += is_empty ? end_games(lanes, &all) : 0;
}

LL_LANE_TARGET static bool advance_lanes(void *state, LlTally *tally) {
  Lanes *lanes = (Lanes *)state;
  const LlLanePlan *plan = lanes->plan;
  judge_in_lanes(lanes, tally);
  if (!ll_any_bit(&lanes->playing.all)) {
    for (int lane = 0; lane < lanes->games; lane++)
      tally->narrowest += lanes->narrowest[lane] % LL_MAX_MOVES;
    return false;
  }
  link_in_lanes(lanes);
  memset(lanes->leaving, 0, (size_t)plan->play->roster.tiles * sizeof(LlBits));
  if (lanes->costs)
    choose_near_in_lanes(lanes, tally);
  else
    choose_in_lanes(lanes, tally);
  remove_in_lanes(lanes);
  for (int i = 0; i < lanes->options->goal.quota_count; i++)
    count_leavers(lanes, &lanes->options->goal.quotas[i], &lanes->quotas[i]);
  lanes->moves_made++;
  ll_report_work(plan->play->arena,
                 (int64_t)sight_size(plan) * (plan->pairs.count + plan->spots) / SIGHT_PARTS);
  return true;
}

static LlGames games_in_lanes(const LlLanePlan *plan, const LlPlayoutOptions *options) {
  LlGames games = {new_lanes(plan, options), LANE_COUNT, deal_lanes, advance_lanes};
  return games;
}

#endif
