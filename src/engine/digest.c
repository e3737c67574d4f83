#include "engine/digest.h"

/* These keep new parts from being taken for old ones, or for one another. */
enum { DIAGONAL_TAG = 1 << 20, POWER_TAG = -1, BELT_TAG = -2, RESERVE_TAG = -3 };

static uint64_t digest_two(uint64_t digest, int32_t first, int32_t second) {
  return ll_mix(digest + 1 + ((uint64_t)(uint32_t)first << 32 | (uint32_t)second));
}

static uint64_t digest_region(uint64_t digest, const LlRegion *region) {
  int side = region->side + (region->side >= LL_SIDES ? DIAGONAL_TAG : 0);
  for (int axis = 0; axis < 2; axis++)
    digest = digest_two(digest, region->lines[axis].low * LL_SIDES + side, region->lines[axis].high);
  return digest;
}

static uint64_t digest_power(uint64_t digest, const LlPower *power) {
  digest = digest_two(digest_two(digest, POWER_TAG, power->kind), (int)power->takes, (int)power->breaks);
  return digest_two(digest, power->opens, power->seconds);
}

uint64_t ll_rules_digest(uint64_t digest, const LlRules *rules) {
  int switches = rules->closed | rules->neighbours << 1 | rules->slides << 2 | rules->ice_falls << 3;
  digest = digest_two(digest, rules->turns, switches);
  digest = digest_two(digest, rules->region_count, rules->match_count);
  for (int i = 0; i < rules->region_count; i++)
    digest = digest_region(digest, &rules->regions[i]);
  for (const LlMatch *match = rules->matches; match < rules->matches + rules->match_count; match++)
    digest = digest_two(digest_two(digest, match->kind, match->group), match->half, 0);
  for (int i = 0; i < rules->power_count; i++)
    digest = digest_power(digest, &rules->powers[i]);
  for (const LlBeltCell *at = rules->belt_cells; at < rules->belt_cells + rules->belt_cell_count; at++)
    digest = digest_two(digest_two(digest, BELT_TAG, at->is_last), at->cell.row, at->cell.col);
  return digest;
}

/* Places that have been emptied do not count, since board text does not have them. */
static uint64_t digest_reserve(uint64_t digest, const LlBoard *board, const LlReserve *reserve) {
  for (const LlPiece *tile = board->pieces + reserve->first;
       tile < board->pieces + reserve->first + reserve->size; tile++)
    if (ll_is_tile(*tile))
      digest = digest_two(digest_two(digest, RESERVE_TAG, ll_index_of(board, reserve->cell)), tile->kind,
                          reserve->is_queue);
  return digest;
}

uint64_t ll_board_digest(const LlBoard *board) {
  uint64_t digest = ll_rules_digest(digest_two(0, ll_rows(board), ll_cols(board)), &board->rules);
  for (int i = 0; i < ll_area(board); i++)
    digest = digest_two(digest, board->pieces[i].kind, board->pieces[i].cover);
  for (int i = 0; i < board->reserves.count; i++)
    digest = digest_reserve(digest, board, &board->reserves.items[i]);
  return digest;
}
