/* Bit sets as wide as a vector register, on which &, |, ^ and ~ work. Pass them by address: by value, their
 * calling convention depends on the instruction set. */
#ifndef LL_VECTOR_H
#define LL_VECTOR_H

#include "engine/base/arena.h"
#include "engine/cpu.h"

/* A file that shares no vector with the others may choose another width. Compilers do badly with vectors that
 * are wider than the processor's. */
#if !defined(LL_VECTOR_BYTES) && defined(LL_HAVE_AVX2)
#define LL_VECTOR_BYTES 32
#elif !defined(LL_VECTOR_BYTES)
#define LL_VECTOR_BYTES 16
#endif

#ifdef __GNUC__
enum { LL_VECTOR_WORDS = LL_VECTOR_BYTES / sizeof(uint64_t) };
typedef uint64_t LlBits __attribute__((vector_size(LL_VECTOR_BYTES)));
#else
enum { LL_VECTOR_WORDS = 1 };
typedef uint64_t LlBits;
#endif

enum { LL_VECTOR_BITS = LL_VECTOR_WORDS * LL_WORD_BITS };

typedef union {
  LlBits all;
  uint64_t words[LL_VECTOR_WORDS];
} LlVector;

static inline int ll_vectors_for(int bits) { return (bits + LL_VECTOR_BITS - 1) / LL_VECTOR_BITS; }

LL_ALWAYS_INLINE bool ll_any_bit(const LlBits *bits) {
  LlVector vector;
  uint64_t any = 0;
  vector.all = *bits;
  for (int i = 0; i < LL_VECTOR_WORDS; i++)
    any |= vector.words[i];
  return any != 0;
}

/* A bit for each word that is not zero. With the next function it visits a vector's bits in one loop, which
 * is mispredicted less than a loop for each word. */
LL_ALWAYS_INLINE unsigned ll_busy_words(const LlVector *vector) {
  unsigned busy = 0;
  LL_UNROLLED
  for (int word = 0; word < LL_VECTOR_WORDS; word++)
    busy |= (unsigned)(vector->words[word] != 0) << word;
  return busy;
}

LL_ALWAYS_INLINE int ll_take_lowest_bit(LlVector *vector, unsigned *busy_words) {
  int word = ll_lowest_bit(*busy_words), bit = ll_lowest_bit(vector->words[word]);
  vector->words[word] &= vector->words[word] - 1;
  *busy_words ^= (unsigned)(vector->words[word] == 0) << word;
  return word * LL_WORD_BITS + bit;
}

#endif
