#include "engine/cpu.h"

#include <stdlib.h>
#include <string.h>

const char *const *ll_kernel_names(void) {
  static const char *const names[] = {"general", "portable", "avx2", "avx512", NULL};
  return names;
}

static bool runs_avx2(void) {
#ifdef LL_HAVE_AVX2
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

static bool runs_avx512(void) {
#if !defined(LL_HAVE_OTHER_WIDTHS)
  return false;
#elif defined(LL_MIMIC_AVX512)
  return true;
#else
  return __builtin_cpu_supports("avx512f");
#endif
}

LlKernel ll_kernel_at_most(LlKernel wanted) {
  LlKernel best = !runs_avx2() ? LL_KERNEL_PORTABLE : runs_avx512() ? LL_KERNEL_AVX512 : LL_KERNEL_AVX2;
  return wanted < best ? wanted : best;
}

LlKernel ll_default_kernel(void) {
  const char *name = getenv("LIANLIAN_KERNEL");
  for (int kernel = 0; name && kernel < LL_KERNEL_AVX512; kernel++)
    if (strcmp(name, ll_kernel_names()[kernel]) == 0)
      return ll_kernel_at_most((LlKernel)kernel);
  return ll_kernel_at_most(LL_KERNEL_AVX512);
}
