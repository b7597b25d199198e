#include "huge-pages.h"

#include <Jolt/Jolt.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tumble {

#if defined(MADV_HUGEPAGE) && !defined(JPH_DISABLE_CUSTOM_ALLOCATOR)

void UseHugePages() {
  static const JPH::AlignedAllocateFunction allocate = JPH::AlignedAllocate;
  JPH::AlignedAllocate = [](size_t bytes, size_t alignment) {
    constexpr uintptr_t kHugePage = 2 << 20;
    void* block = allocate(bytes, alignment);
    const auto start = reinterpret_cast<uintptr_t>(block);
    const uintptr_t first = JPH::AlignUp(start, kHugePage);
    const uintptr_t last = (start + bytes) / kHugePage * kHugePage;
    // It is only advice, so a refusal does not matter.
    if (first < last) madvise(reinterpret_cast<void*>(first), last - first, MADV_HUGEPAGE);
    return block;
  };
}

#else

void UseHugePages() {}

#endif

}  // namespace tumble
