#include "engine/board.h"

#include <string.h>

static void lay_out_board(LlBoard *board, LlCarver *carver, int rows, int cols, const LlRules *rules) {
  ll_occupancy_carve(&board->occupancy, carver, rows, cols);
  board->pieces = LL_CARVE(carver, LlPiece, rows * cols);
  for (int axis = 0; axis < 2; axis++) {
    board->stirred[axis] = LL_CARVE(carver, uint64_t, board->occupancy.words[!axis]);
    board->settling[axis] = LL_CARVE(carver, uint64_t, board->occupancy.words[!axis]);
  }
  board->rules = *rules;
  board->rules.regions = LL_CARVE(carver, LlRegion, rules->region_count);
  board->rules.matches = LL_CARVE(carver, LlMatch, rules->match_count);
  if (rules->turns > LL_BRIDGE_TURNS)
    ll_flood_carve(&board->flood, carver, &board->occupancy);
}

size_t ll_board_bytes(int rows, int cols, const LlRules *rules) {
  LlBoard board;
  LlCarver measure = {NULL, 0};
  LL_CARVE(&measure, LlBoard, 1);
  lay_out_board(&board, &measure, rows, cols, rules);
  return measure.used;
}

static LlTraits traits_of(const LlRules *rules, const LlOccupancy *occupancy) {
  const LlFeatures on_words =
      LL_RULE(BORDER) | LL_RULE(GRAVITY) | LL_RULE(ICE) | LL_RULE(SLIDES) | LL_MATCH_RULES;
  LlTraits traits;
  traits.rules = ll_rule_features(rules);
  traits.tiles_move = !ll_serves(LL_STILL_RULES, traits.rules);
  traits.word_links =
      rules->kernel != LL_KERNEL_GENERAL && ll_serves(on_words, traits.rules) && ll_fits_word(occupancy);
  return traits;
}

LlBoard *ll_board_init(void *block, int rows, int cols, const LlRules *rules) {
  LlCarver carver = {(char *)memset(block, 0, ll_board_bytes(rows, cols, rules)), 0};
  LlBoard *board = LL_CARVE(&carver, LlBoard, 1);
  lay_out_board(board, &carver, rows, cols, rules);
  for (int i = 0; i < rules->region_count; i++)
    board->rules.regions[i] = rules->regions[i];
  for (int i = 0; i < rules->match_count; i++)
    board->rules.matches[i] = rules->matches[i];
  ll_occupancy_reset(&board->occupancy, rules->closed);
  board->traits = traits_of(rules, &board->occupancy);
  LlLinkRule link_rule = {rules->turns, rules->neighbours != 0, &board->flood};
  board->link_rule = link_rule;
  return board;
}

static void copy_piece_by_piece(LlBoard *to, const LlBoard *from) {
  for (int i = 0; i < ll_area(from); i++)
    ll_put(to, ll_cell_of(from, i), from->pieces[i]);
}

void ll_board_copy(LlBoard *to, const LlBoard *from) {
  to->last_id = from->last_id;
  if (to->rules.closed != from->rules.closed) {
    copy_piece_by_piece(to, from);
    return;
  }
  to->tiles = from->tiles;
  memcpy(to->pieces, from->pieces, (size_t)ll_area(from) * sizeof(LlPiece));
  for (int axis = 0; axis < 2; axis++) {
    size_t words = ll_axis_words(&from->occupancy, axis);
    memcpy(to->occupancy.lines[axis], from->occupancy.lines[axis], words * sizeof(uint64_t));
    memset(to->stirred[axis], 0xff, (size_t)from->occupancy.words[!axis] * sizeof(uint64_t));
  }
}

LlBoard *ll_board_clone(LlArena *arena, const LlBoard *board) {
  int rows = ll_rows(board), cols = ll_cols(board);
  void *block = LL_NEW(arena, char, ll_board_bytes(rows, cols, &board->rules));
  LlBoard *clone = ll_board_init(block, rows, cols, &board->rules);
  ll_board_copy(clone, board);
  return clone;
}

bool ll_has_plain_gravity(const LlBoard *board) {
  bool plain = board->rules.region_count == 1;
  for (int axis = 0; plain && axis < 2; axis++) {
    LlSpan lines = board->rules.regions[0].lines[axis];
    plain = lines.low == 1 && lines.high == board->occupancy.size[axis];
  }
  return plain;
}

LlFeatures ll_board_features(const LlBoard *board) {
  LlFeatures covers = 0, stones = 0;
  for (const LlPiece *piece = board->pieces; piece < board->pieces + ll_area(board); piece++) {
    covers |= LL_COVER(piece->cover);
    stones |= piece->kind == LL_STONE ? LL_LOOSE_STONES : 0;
  }
  return board->traits.rules | (covers & ~LL_COVER(LL_BARE)) | (board->traits.tiles_move ? stones : 0);
}

int ll_count_covered(const LlBoard *board) {
  int covered = 0;
  for (int i = 0; i < ll_area(board); i++)
    covered += board->pieces[i].cover != LL_BARE;
  return covered;
}

int ll_count_kind(const LlBoard *board, int32_t kind) {
  int count = 0;
  for (int i = 0; i < ll_area(board); i++)
    count += board->pieces[i].kind == kind;
  return count;
}

void ll_board_renumber(LlBoard *board) {
  board->last_id = 0;
  for (LlPiece *piece = board->pieces; piece < board->pieces + ll_area(board); piece++)
    if (ll_has_id(*piece))
      *piece = ll_make_piece(piece->kind, ++board->last_id, piece->cover);
}

static uint64_t digest_two(uint64_t digest, int32_t first, int32_t second) {
  return ll_mix(digest + 1 + ((uint64_t)(uint32_t)first << 32 | (uint32_t)second));
}

/* Stored saves and codes hold digests, so a new key must count only where it is not at its default. */
uint64_t ll_rules_digest(uint64_t digest, const LlRules *rules) {
  int switches = rules->closed | rules->neighbours << 1 | rules->slides << 2 | rules->ice_falls << 3;
  digest = digest_two(digest, rules->turns, switches);
  digest = digest_two(digest, rules->region_count, rules->match_count);
  for (const LlRegion *region = rules->regions; region < rules->regions + rules->region_count; region++)
    for (int axis = 0; axis < 2; axis++)
      digest =
          digest_two(digest, region->lines[axis].low * LL_SIDES + region->side, region->lines[axis].high);
  for (const LlMatch *match = rules->matches; match < rules->matches + rules->match_count; match++)
    digest = digest_two(digest_two(digest, match->kind, match->group), match->half, 0);
  return digest;
}

uint64_t ll_board_digest(const LlBoard *board) {
  uint64_t digest = ll_rules_digest(digest_two(0, ll_rows(board), ll_cols(board)), &board->rules);
  for (int i = 0; i < ll_area(board); i++)
    digest = digest_two(digest, board->pieces[i].kind, board->pieces[i].cover);
  return digest;
}
