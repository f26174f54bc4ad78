// Puts every large C++ allocation of the process, the plugins' included, on huge pages. At a million cells, faults on
// small pages cost more than the algorithms do, and random reads miss the TLB.
#include <malloc.h>
#include <sys/mman.h>

#include <cstdlib>
#include <new>

// Sanitizers bring their own operator new.
#ifndef MAZECAT_SANITIZED

namespace {

constexpr std::size_t huge_page = std::size_t{2} << 20;
constexpr std::size_t least_large_block = huge_page / 4;

void* allocate_large(std::size_t size) {
    // A fresh mapping each time: recycled heap would be small pages, and copied on write in a forked worker.
    [[maybe_unused]] static const int fixed_threshold = mallopt(M_MMAP_THRESHOLD, static_cast<int>(huge_page));
    const std::size_t rounded = (size + huge_page - 1) / huge_page * huge_page;
    void* block = rounded < size ? nullptr : std::aligned_alloc(huge_page, rounded);
    if (block != nullptr) madvise(block, rounded, MADV_HUGEPAGE);
    return block;
}

}  // namespace

void* operator new(std::size_t size) {
    void* block = size < least_large_block ? std::malloc(size == 0 ? 1 : size) : allocate_large(size);
    if (block == nullptr) throw std::bad_alloc();
    return block;
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    std::free(block);
}

#endif
