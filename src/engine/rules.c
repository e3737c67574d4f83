#include "engine/rules.h"

#include <stdlib.h>
#include <string.h>

#define RULE_FIELD(name) offsetof(LlRules, name)

const LlRuleKey ll_rule_keys[LL_RULE_KEYS] = {
    {"border", RULE_FIELD(closed), LL_WORD_VALUE, 0, {"open", "closed"}},
    {"turns", RULE_FIELD(turns), LL_LIMIT_VALUE, LL_BRIDGE_TURNS, {NULL}},
    {"gravity",
     RULE_FIELD(region_count),
     LL_REGIONS_VALUE,
     0,
     {"none", "left", "right", "up", "down", "up-right", "down-left", "up-left", "down-right"}},
    {"ice", RULE_FIELD(ice_falls), LL_WORD_VALUE, 0, {"pinned", "falling"}},
    {"neighbours", RULE_FIELD(neighbours), LL_SWITCH_VALUE, true, {NULL}},
    {"slides", RULE_FIELD(slides), LL_SWITCH_VALUE, false, {NULL}},
    {"classes", RULE_FIELD(match_count), LL_CLASSES_VALUE, 0, {NULL}},
    {"pairs", RULE_FIELD(match_count), LL_PAIRS_VALUE, 0, {NULL}},
    {"powers", RULE_FIELD(power_count), LL_POWERS_VALUE, 0, {NULL}},
    {"belts", RULE_FIELD(belt_cell_count), LL_BELTS_VALUE, 0, {NULL}},
};

LlRules ll_default_rules(LlKernel kernel) {
  LlRules rules;
  memset(&rules, 0, sizeof rules);
  rules.kernel = kernel;
  for (const LlRuleKey *key = ll_rule_keys; key < ll_rule_keys + LL_RULE_KEYS; key++)
    ll_set_rule(&rules, key, key->usual);
  return rules;
}

/* For matches and powers, which both begin with their kind. */
static int compare_kinds(const void *left, const void *right) {
  int32_t a = *(const int32_t *)left, b = *(const int32_t *)right;
  return (a > b) - (a < b);
}

const LlMatch *ll_sort_matches(LlRules *rules) {
  if (rules->match_count > 1)
    qsort(rules->matches, (size_t)rules->match_count, sizeof(LlMatch), compare_kinds);
  for (int i = 1; i < rules->match_count; i++)
    if (rules->matches[i - 1].kind == rules->matches[i].kind)
      return &rules->matches[i - 1];
  return NULL;
}

LlMatch ll_look_up_match(const LlRules *rules, int32_t kind) {
  LlMatch alone = {kind, kind, 0};
  const void *found =
      bsearch(&alone, rules->matches, (size_t)rules->match_count, sizeof(LlMatch), compare_kinds);
  return found ? *(const LlMatch *)found : alone;
}

void ll_sort_powers(LlRules *rules) {
  if (rules->power_count > 1)
    qsort(rules->powers, (size_t)rules->power_count, sizeof(LlPower), compare_kinds);
}

const LlPower *ll_look_up_power(const LlRules *rules, int32_t kind) {
  return (const LlPower *)bsearch(&kind, rules->powers, (size_t)rules->power_count, sizeof(LlPower),
                                  compare_kinds);
}
