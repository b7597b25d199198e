#include "library.h"

#include <cstdarg>
#include <cstdio>
#include <stdexcept>
#include <string>

namespace tumble {
namespace {

// ODE ends the process if this returns.
[[noreturn]] void Throw(int, const char* format, va_list values) {
  char text[512];
  std::vsnprintf(text, sizeof text, format, values);
  throw std::runtime_error(std::string("ODE reports an error: ") + text);
}

thread_local uint64_t warning_count = 0;

// Its warnings would go to standard error, at every step.
void Count(int, const char*, va_list) { ++warning_count; }

}  // namespace

void StartOde() {
  static std::once_flag once;
  std::call_once(once, [] {
    dSetErrorHandler(Throw);
    dSetDebugHandler(Throw);
    dSetMessageHandler(Count);
    if (!dInitODE2(0)) throw std::runtime_error("ODE did not start.");
  });
  if (!dAllocateODEDataForThread(dAllocateFlagCollisionData)) throw std::bad_alloc();
}

uint64_t WarningCount() { return warning_count; }

std::unique_lock<std::mutex> LockOde() {
  static std::mutex mutex;
  return std::unique_lock(mutex);
}

}  // namespace tumble
