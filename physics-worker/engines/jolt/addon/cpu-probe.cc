// Jolt dies of an illegal instruction on a processor without AVX2, possibly while it loads. This
// addon is built for every x64 processor, so it can be asked first.
#include <napi.h>

#ifdef _MSC_VER
#include <windows.h>
#endif

namespace {

bool HasAvx2() {
#ifdef _MSC_VER
  return IsProcessorFeaturePresent(PF_AVX2_INSTRUCTIONS_AVAILABLE);
#else
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi");
#endif
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  exports.Set("hasAvx2", Napi::Boolean::New(env, HasAvx2()));
  return exports;
}

}  // namespace

NODE_API_MODULE(cpu_probe, Init)
