/* A rule set, as data, and the one table of its keys. Reading and checking rules, board:rules(), the header
 * of board text and the choice of fast paths all follow from that table.
 *
 * The arrays belong to whoever holds the struct; a board keeps its own copies. */
#ifndef LL_RULES_H
#define LL_RULES_H

#include "engine/covers.h"
#include "engine/cpu.h"
#include "engine/link.h"

enum {
  LL_MAX_REGIONS = 8192,
  LL_MAX_MATCH_RULES = 1 << 20,
  LL_MAX_POWERS = 1024,
  LL_MAX_BELT_CELLS = 1 << 16
};

typedef struct {
  LlSpan lines[2]; /* its rows and its columns */
  int side;        /* where things fall to: one of LL_SIDES, or after those a diagonal */
} LlRegion;

/* The diagonals are up-right, down-left, up-left and down-right, so `side / 2` goes on numbering axes. */
enum { LL_RISING = 2, LL_SINKING, LL_AXES };

/* The cells that a power reaches from its tile. */
typedef enum { LL_NOWHERE, LL_ROW, LL_COLUMN, LL_CROSS, LL_AROUND, LL_EVERYWHERE } LlReach;

/* What matching a tile of this kind does. */
typedef struct {
  int32_t kind;
  LlReach takes, breaks; /* tiles; stones */
  int opens;             /* the marks of the locks, or 0 */
  int seconds;           /* for a game's clock */
} LlPower;

/* A cell of a belt. What stands there is carried to the next, and from the last back to the first. */
typedef struct {
  LlCell cell;
  int is_last;
} LlBeltCell;

/* Tiles can match only within a *group*, which is named by its least kind: a kind alone, a class, or a
 * two-sided pair. In a pair the halves are 1 and 2, and only different halves match. Elsewhere it is 0. */
typedef struct {
  int32_t kind, group, half;
} LlMatch;

typedef struct {
  int closed, turns, ice_falls, neighbours, slides;
  int region_count, match_count, power_count, belt_cell_count;
  LlRegion *regions;
  LlMatch *matches;       /* the kinds in classes and pairs, sorted by kind */
  LlPower *powers;        /* sorted by kind */
  LlBeltCell *belt_cells; /* belt after belt */
  LlKernel kernel;
} LlRules;

/* The rows of ll_rule_keys. */
enum {
  LL_BORDER_KEY,
  LL_TURNS_KEY,
  LL_GRAVITY_KEY,
  LL_ICE_KEY,
  LL_NEIGHBOURS_KEY,
  LL_SLIDES_KEY,
  LL_CLASSES_KEY,
  LL_PAIRS_KEY,
  LL_POWERS_KEY,
  LL_BELTS_KEY,
  LL_RULE_KEYS
};

typedef enum {
  LL_WORD_VALUE,    /* one of `words`, kept as its place among them */
  LL_SWITCH_VALUE,  /* true or false */
  LL_LIMIT_VALUE,   /* a count, or LL_ANY_TURNS for no limit */
  LL_REGIONS_VALUE, /* a list of regions, or one of `words` for the whole board */
  LL_CLASSES_VALUE, /* lists of kinds */
  LL_PAIRS_VALUE,   /* lists of two kinds */
  LL_POWERS_VALUE,  /* powers by kind */
  LL_BELTS_VALUE    /* lists of cells */
} LlRuleType;

typedef struct {
  const char *name;
  size_t field; /* the offset in LlRules of its value, or of the length of its list */
  LlRuleType type;
  int usual;             /* the default of that field */
  const char *words[10]; /* ends with NULL */
} LlRuleKey;

extern const LlRuleKey ll_rule_keys[LL_RULE_KEYS];

static inline int ll_rule_value(const LlRules *rules, const LlRuleKey *key) {
  return *(const int *)((const char *)rules + key->field);
}

static inline void ll_set_rule(LlRules *rules, const LlRuleKey *key, int value) {
  *(int *)((char *)rules + key->field) = value;
}

LlRules ll_default_rules(LlKernel kernel);

/* Whether a cover holds its tile against gravity and slides. */
static inline bool ll_cover_pins(const LlRules *rules, int cover) {
  return cover >= LL_ICE && cover < LL_LOCK && !rules->ice_falls;
}

/* Sorts `matches`. Returns the first of two entries for one kind, or NULL if each kind has one. */
const LlMatch *ll_sort_matches(LlRules *rules);

LlMatch ll_look_up_match(const LlRules *rules, int32_t kind);

static inline LlMatch ll_match_of(const LlRules *rules, int32_t kind) {
  LlMatch alone = {kind, kind, 0};
  return rules->match_count == 0 ? alone : ll_look_up_match(rules, kind);
}

void ll_sort_powers(LlRules *rules);

const LlPower *ll_look_up_power(const LlRules *rules, int32_t kind);

/* NULL for a kind that has none. */
static inline const LlPower *ll_power_of(const LlRules *rules, int32_t kind) {
  return rules->power_count == 0 ? NULL : ll_look_up_power(rules, kind);
}

static inline bool ll_halves_match(int a, int b) { return (a & b) == 0; }

static inline bool ll_kinds_match(const LlRules *rules, int32_t a, int32_t b) {
  if (rules->match_count == 0)
    return a == b;
  LlMatch first = ll_look_up_match(rules, a), second = ll_look_up_match(rules, b);
  return first.group == second.group && ll_halves_match(first.half, second.half);
}

#endif
