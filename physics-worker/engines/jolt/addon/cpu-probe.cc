// Jolt dies of an illegal instruction on an x64 processor without AVX2, possibly while it loads.
// This addon is built for every processor, so it can be asked first.
#include <napi.h>

#ifdef _MSC_VER
#include <windows.h>
#endif

namespace {

bool HasAvx2() {
#if defined(_MSC_VER) && defined(_M_X64)
  return IsProcessorFeaturePresent(PF_AVX2_INSTRUCTIONS_AVAILABLE);
#elif defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
#else
  return false;
#endif
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  exports.Set("hasAvx2", Napi::Boolean::New(env, HasAvx2()));
  return exports;
}

}  // namespace

NODE_API_MODULE(cpu_probe, Init)
