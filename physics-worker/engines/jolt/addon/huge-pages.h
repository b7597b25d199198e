#pragma once

namespace tumble {

// Asks Linux for huge pages under Jolt's large blocks, which a step reads all over. Call it once,
// after Jolt's allocator is registered. Elsewhere it does nothing.
void UseHugePages();

}  // namespace tumble
