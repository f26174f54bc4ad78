// The hot loops are plain C++ that the compiler vectorises. This builds them twice, and picks one at run time.
#pragma once

namespace mazecat::labels {

#if defined(__x86_64__)
template <class Work>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] void run_with_avx2(const Work& work) {
    work();
}
#endif

// Runs `work`, with all that it calls compiled for AVX2 if `simd` allows and the processor has it.
template <class Work>
void run_vectorised([[maybe_unused]] bool simd, const Work& work) {
#if defined(__x86_64__)
    if (simd && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return run_with_avx2(work);
#endif
    work();
}

}  // namespace mazecat::labels
