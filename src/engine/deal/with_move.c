/* The guarantee "move": a scatter that is uniform over the arrangements with a legal move.
 *
 * Scattering until there is a move is unbiased, but may take for ever where moves are rare. After a few tries
 * a move is planted instead: two cells that a path joins get two tiles that match. An arrangement with n
 * moves can be planted in n ways, so keeping it with probability 1/n makes this uniform too (Karp and Luby's
 * way to sample a union). */
#include "engine/deal/table.h"
#include "engine/find_move.h"
#include "engine/play.h"

enum { QUICK_TRIES = 4, CELLS_TO_SCATTER = 1 << 21 };

/* How many tiles that are free to move match each tile, itself apart. */
typedef struct {
  int *at; /* by place */
  uint64_t free_tiles, free_total;
} Mates;

/* Two places that a path joins if both hold tiles and `hole`, where it is on the board, is empty. */
typedef struct {
  LlCell tiles[2], hole;
} Opening;

typedef struct {
  LlTask task;
  const LlTable *table;
  int scatters;            /* left to try */
  LlStage *after_scatters; /* if none has a move */
  Opening opening;
  bool opens;
  LlPlay *shape;    /* with its moves listed */
  bool would_prove; /* that no arrangement has a move, if none can be planted */
} WithMove;

static Mates count_mates(const LlTable *table) {
  Mates mates = {LL_NEW_ZEROED(table->arena, int, table->board->places), 0, 0};
  LlRoster roster = ll_roster(table->arena, table->board);
  for (int group = 0; group < roster.groups; group++) {
    int first = roster.group_start[group], end = roster.group_start[group + 1], free_in_half[3] = {0, 0, 0};
    for (int rank = first; rank < end; rank++)
      free_in_half[roster.halves[rank]] += !ll_is_fixed(table, roster.cells[rank]);
    for (int rank = first; rank < end; rank++) {
      int half = roster.halves[rank], is_free = !ll_is_fixed(table, roster.cells[rank]);
      int count = half == 0 ? free_in_half[0] - is_free : free_in_half[3 - half];
      mates.at[ll_index_of(table->board, roster.cells[rank])] = count;
      mates.free_tiles += (uint64_t)is_free;
      mates.free_total += (uint64_t)(is_free * count);
    }
  }
  return mates;
}

/* In proportion to the chance that a scatter puts matching tiles on the move's cells. */
static uint64_t chance_of_match(const LlTable *table, const Mates *mates, LlMove move) {
  const LlBoard *board = table->board;
  uint64_t others = mates->free_tiles > 1 ? mates->free_tiles - 1 : 1, chance = mates->free_total;
  bool first_fixed = ll_is_fixed(table, move.first), second_fixed = ll_is_fixed(table, move.second);
  if (first_fixed && second_fixed)
    chance = ll_is_legal(board, move) ? (others + 1) * others : 0;
  else if (first_fixed || second_fixed)
    chance = (uint64_t)mates->at[ll_index_of(board, first_fixed ? move.first : move.second)] * others;
  /* On the very largest boards the sum over all moves would pass 64 bits. */
  return mates->free_tiles > 1 << 20 ? (chance + 127) / 128 : chance;
}

static bool draw_site(const LlTable *table, const Mates *mates, const LlPlay *shape, LlMove *site) {
  uint64_t total = 0;
  for (int i = 0; i < shape->moves.count; i++) {
    LlMove move = ll_play_move(shape, shape->moves.items[i]);
    uint64_t chance = chance_of_match(table, mates, move);
    total += chance;
    if (chance > 0 && ll_rng_below_wide(table->rng, total) < chance)
      *site = move;
  }
  return total > 0;
}

/* A free tile, in proportion to its number of mates. */
static LlCell draw_tile_with_mate(const LlTable *table, const Mates *mates) {
  uint64_t draw = ll_rng_below_wide(table->rng, mates->free_total);
  for (const LlCell *place = table->places;; place++) {
    uint64_t count = (uint64_t)mates->at[ll_index_of(table->board, *place)];
    if (draw < count)
      return *place;
    draw -= count;
  }
}

static LlCell draw_mate(const LlTable *table, LlCell of, int mate_count) {
  int32_t kind = ll_piece(table->board, of)->kind;
  int skip = ll_rng_below(table->rng, mate_count);
  for (const LlCell *place = table->places;; place++) {
    LlPiece piece = *ll_piece(table->board, *place);
    if (ll_is_tile(piece) && !ll_same_cell(*place, of) &&
        ll_kinds_match(&table->board->rules, kind, piece.kind) && skip-- == 0)
      return *place;
  }
}

static void plant_at(const LlTable *table, const Mates *mates, LlMove site) {
  bool swap = ll_is_fixed(table, site.second);
  LlCell anchor = swap ? site.second : site.first, other = swap ? site.first : site.second;
  if (ll_is_fixed(table, other))
    return;
  LlCell source = ll_is_fixed(table, anchor) ? anchor : draw_tile_with_mate(table, mates);
  ll_exchange(table, source, anchor);
  ll_exchange(table, draw_mate(table, anchor, mates->at[ll_index_of(table->board, source)]), other);
}

static int count_moves(const LlTable *table) {
  LlPlay *play = ll_play_new(table->arena, table->board);
  ll_play_list(play, LL_MAX_MOVES);
  return play->moves.count;
}

static LlOutcome plant_move(LlTask *task) {
  WithMove *self = (WithMove *)task;
  const LlTable *table = self->table;
  uint64_t mark = ll_arena_mark(table->arena);
  ll_scatter_tiles(table);
  Mates mates = count_mates(table);
  LlMove site = {{0, 0}, {0, 0}, LL_LINK};
  if (!draw_site(table, &mates, self->shape, &site))
    return self->would_prove ? LL_IMPOSSIBLE : LL_GAVE_UP;
  plant_at(table, &mates, site);
  bool is_kept = ll_rng_below(table->rng, count_moves(table)) == 0;
  ll_arena_rewind(table->arena, mark);
  return is_kept ? LL_ARRANGED : LL_UNFINISHED;
}

/* Leaves the holes where they are. */
static LlOutcome begin_planting(WithMove *self) {
  self->shape = ll_play_new(self->table->arena, ll_bare_board(self->table));
  self->would_prove = ll_play_list(self->shape, LL_MAX_MOVES) && self->table->holes == 0;
  return ll_go_to(&self->task, plant_move);
}

static LlOutcome scatter_until_move(LlTask *task) {
  WithMove *self = (WithMove *)task;
  if (self->scatters-- == 0)
    return self->after_scatters(task);
  ll_scatter(self->table);
  LlMove move;
  return ll_find_move(task->arena, self->table->board, &move) ? LL_ARRANGED : LL_UNFINISHED;
}

static bool is_open_place(const LlTable *table, LlCell cell) {
  if (!ll_on_board(table->board, cell) || ll_is_fixed(table, cell))
    return false;
  LlPiece piece = *ll_piece(table->board, cell);
  return piece.kind == LL_EMPTY || ll_can_pick(piece);
}

static bool opening_without_holes(const LlTable *table, Opening *opening) {
  LlBoard *full = ll_bare_board(table);
  for (int i = table->anchored; i < table->place_count; i++)
    ll_put(full, table->places[i], ll_make_piece(1, 0, LL_BARE));
  LlMove move;
  if (!ll_find_move(table->arena, full, &move))
    return false;
  Opening found = {{move.first, move.second}, {0, 0}};
  *opening = found;
  return true;
}

static bool opening_across_hole(const LlTable *table, Opening *opening) {
  for (int i = table->anchored; i < table->place_count; i++)
    for (int a = 0; a < LL_SIDES; a++)
      for (int b = a + 1; b < LL_SIDES; b++) {
        Opening found = {{ll_beside(table->places[i], a), ll_beside(table->places[i], b)}, table->places[i]};
        *opening = found;
        if ((a / 2 == b / 2 || table->board->rules.turns > 0) && is_open_place(table, found.tiles[0]) &&
            is_open_place(table, found.tiles[1]))
          return true;
      }
  return false;
}

/* Makes a cell taken or free by an exchange with some place outside the opening. */
static void force_cell(const LlTable *table, const Opening *opening, LlCell cell, bool taken) {
  const LlOccupancy *occupancy = &table->board->occupancy;
  for (int i = table->anchored; i < table->place_count && ll_taken(occupancy, cell) != taken; i++) {
    LlCell place = table->places[i];
    bool needed = ll_same_cell(place, opening->tiles[0]) || ll_same_cell(place, opening->tiles[1]);
    if (ll_taken(occupancy, place) == taken && !needed)
      ll_exchange(table, place, cell);
  }
}

/* Moves are too rare to come by chance, and ending matters more than evenness. */
static LlOutcome force_opening(LlTask *task) {
  WithMove *self = (WithMove *)task;
  const Opening *opening = &self->opening;
  if (!self->opens)
    return LL_GAVE_UP;
  force_cell(self->table, opening, opening->tiles[0], true);
  force_cell(self->table, opening, opening->tiles[1], true);
  if (opening->hole.row > 0)
    force_cell(self->table, opening, opening->hole, false);
  return begin_planting(self);
}

/* Every possible link contains one of the two kinds of opening, unless it needs a tile that must stay. */
static LlOutcome scatter_holes_too(WithMove *self) {
  const LlTable *table = self->table;
  bool some_stay = table->fixed || table->board->reserves.count > 0;
  bool two_bare = table->place_count - table->anchored - table->holes >= 2;
  self->opens = (two_bare || some_stay) &&
                (opening_without_holes(table, &self->opening) || opening_across_hole(table, &self->opening));
  if (!self->opens && !some_stay && !(table->board->rules.slides && two_bare))
    return LL_IMPOSSIBLE;
  self->scatters = ll_scatters_worth_trying(table, CELLS_TO_SCATTER / ll_area(table->board));
  self->after_scatters = force_opening;
  return LL_UNFINISHED;
}

static LlOutcome after_quick_tries(LlTask *task) {
  WithMove *self = (WithMove *)task;
  if (!self->table->fixed && count_mates(self->table).free_total == 0)
    return LL_IMPOSSIBLE;
  return self->table->holes > 0 ? scatter_holes_too(self) : begin_planting(self);
}

LlTask *ll_with_move_task(const LlTable *table) {
  WithMove *self = LL_NEW_TASK(table->arena, WithMove, scatter_until_move);
  self->table = table;
  self->scatters = QUICK_TRIES;
  self->after_scatters = after_quick_tries;
  return &self->task;
}
