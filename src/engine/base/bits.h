/* Operations on 64-bit words and on bit sets made of them. */
#ifndef LL_BITS_H
#define LL_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LL_WORD_BITS = 64 };

#ifdef __GNUC__
#define LL_ALWAYS_INLINE static inline __attribute__((always_inline))
#define LL_NEVER_INLINE static __attribute__((noinline))
#define LL_LIKELY(condition) __builtin_expect(condition, 1)
#define LL_NORETURN __attribute__((noreturn))
#define LL_RESTRICT __restrict__
#define LL_UNROLLED _Pragma("GCC unroll 8")
#define LL_UNROLLED_TWICE _Pragma("GCC unroll 2")
#define LL_PREFETCH(address) __builtin_prefetch(address)

/* The word must not be zero, here and in ll_highest_bit. */
static inline int ll_lowest_bit(uint64_t word) { return __builtin_ctzll(word); }
static inline int ll_highest_bit(uint64_t word) { return 63 ^ __builtin_clzll(word); }
static inline int ll_count_bits(uint64_t word) { return __builtin_popcountll(word); }
#else
#define LL_ALWAYS_INLINE static inline
#define LL_NEVER_INLINE static
#define LL_LIKELY(condition) (condition)
#define LL_NORETURN
#define LL_RESTRICT
#define LL_UNROLLED
#define LL_UNROLLED_TWICE
#define LL_PREFETCH(address) ((void)(address))

static inline int ll_highest_bit(uint64_t word) {
  int index = 0;
  for (int shift = 32; shift > 0; shift /= 2)
    if (word >> (index + shift))
      index += shift;
  return index;
}
static inline int ll_lowest_bit(uint64_t word) { return ll_highest_bit(word & (0 - word)); }

static inline int ll_count_bits(uint64_t word) {
  int count = 0;
  for (; word; word &= word - 1)
    count++;
  return count;
}
#endif

static inline int ll_min(int a, int b) { return a < b ? a : b; }
static inline int ll_max(int a, int b) { return a > b ? a : b; }
static inline int ll_distance(int a, int b) { return a < b ? b - a : a - b; }

static inline uint64_t ll_bit(int index) { return (uint64_t)1 << (index & 63); }
static inline uint64_t ll_bits_below(int index) { return ll_bit(index) - 1; }
static inline uint64_t ll_bits_above(int index) { return ~(uint64_t)1 << (index & 63); }

static inline int ll_words_for(int bits) { return (bits + LL_WORD_BITS - 1) / LL_WORD_BITS; }
static inline bool ll_has_bit(const uint64_t *set, int index) { return set[index >> 6] >> (index & 63) & 1; }
static inline void ll_set_bit(uint64_t *set, int index) { set[index >> 6] |= ll_bit(index); }
static inline void ll_clear_bit(uint64_t *set, int index) { set[index >> 6] &= ~ll_bit(index); }

/* Flips the bits from `low` to `high`, both included. */
static inline void ll_flip_bits(uint64_t *set, int low, int high) {
  for (int word = low >> 6; word <= high >> 6; word++)
    set[word] = ~set[word];
  set[low >> 6] ^= ll_bits_below(low);
  set[high >> 6] ^= ll_bits_above(high);
}

/* SplitMix64's output function: a bijection in which every input bit stirs every output bit. */
static inline uint64_t ll_mix(uint64_t value) {
  value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
  return value ^ (value >> 31);
}

#endif
