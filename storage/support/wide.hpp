#pragma once

#include <cstddef>  // for __GLIBC__

// Has GCC compile a function a second time for AVX2, to be used where the processor has it. It is for loops over cells
// that the compiler vectorises. The loader chooses before a sanitizer's runtime has started, so those builds go
// without.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(MAZECAT_SANITIZED)
#define MAZECAT_WIDE [[gnu::target_clones("avx2", "default")]]
#else
#define MAZECAT_WIDE
#endif
