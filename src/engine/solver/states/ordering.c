#include "engine/solver/states/ordering.h"

/* The parts of a move's appeal. */
enum {
  LUCK_BITS = 10,
  SOBER_LUCK_BITS = 7,
  PER_TILE_DISTURBED = 40,
  FINISHES_GROUP = 320,
  FOLLOWS_LINE = 800,
  PUT_OFF = -3000
};

enum { DRAWS_FOR_A_SUSPECT = 8 };

void ll_guide_init(LlGuide *guide, const LlPlay *play, uint64_t seed) {
  guide->roster = &play->roster;
  guide->rng = ll_rng(seed, 0);
  guide->omens = LL_NEW(play->arena, LlOmen, play->roster.tiles);
  guide->line = LL_NEW(play->arena, LlOption, play->roster.tiles / 2);
  guide->length = 0;
  guide->left_over = LL_NEW(play->arena, int, play->roster.groups);
}

/* Luck lasts a whole run. Passes often need one tile held back for long, which fresh luck at each step would
 * hardly ever do. */
void ll_guide_draw_luck(LlGuide *guide, bool sober) {
  uint64_t salt = ll_rng_next(&guide->rng);
  int shift = LL_WORD_BITS - (sober ? SOBER_LUCK_BITS : LUCK_BITS);
  for (int rank = 0; rank < guide->roster->tiles; rank++) {
    LlOmen omen = {(int)(ll_mix(salt + (uint64_t)rank) >> shift), rank, 0};
    guide->omens[rank] = omen;
  }
}

static void favour_pair(const LlGuide *guide, const LlOption *option, int favour) {
  LlOmen *first = &guide->omens[option->first], *second = &guide->omens[option->second];
  first->partner = option->second;
  second->partner = option->first;
  first->favour = second->favour = favour;
}

/* A group that the line leaves half done may have been paired wrongly, so its moves are suspected first. */
static int draw_suspect(LlGuide *guide) {
  const LlRoster *roster = guide->roster;
  for (int group = 0; group < roster->groups; group++)
    guide->left_over[group] = ll_group_size(roster, group);
  for (int i = 0; i < guide->length; i++)
    guide->left_over[roster->group_of[guide->line[i].first]] -= 2;
  for (int draws = 1;; draws++) {
    int move = ll_rng_below(&guide->rng, guide->length);
    if (draws == DRAWS_FOR_A_SUSPECT || guide->left_over[roster->group_of[guide->line[move].first]] > 0)
      return move;
  }
}

/* What is put off is the suspect's pair, or as often one of its tiles with any partner. */
int ll_guide_vary_line(LlGuide *guide) {
  int fork = draw_suspect(guide), choice = ll_rng_below(&guide->rng, 4);
  const LlOption *suspect = &guide->line[fork];
  for (int i = fork + 1; i < guide->length; i++)
    favour_pair(guide, &guide->line[i], FOLLOWS_LINE);
  if (choice < 2)
    favour_pair(guide, suspect, PUT_OFF);
  else
    guide->omens[choice == 2 ? suspect->first : suspect->second].luck = PUT_OFF;
  return fork;
}

/* A move has the worse luck of its tiles. The last two tiles of a group cannot be the wrong pairing. */
void ll_guide_rate(const LlGuide *guide, const int *left, LlOption *options, int count) {
  for (LlOption *option = options; option < options + count; option++) {
    const LlOmen *first = &guide->omens[option->first], *second = &guide->omens[option->second];
    option->appeal = option->appeal * PER_TILE_DISTURBED + ll_min(first->luck, second->luck) +
                     (first->partner == option->second) * first->favour +
                     (left[guide->roster->group_of[option->first]] == 2) * FINISHES_GROUP;
  }
}
