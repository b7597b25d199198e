// A built mesh that JavaScript holds, so that many worlds can use it. Jolt's shapes never change.
#pragma once

#include <napi.h>

#include "arguments.h"
#include "shapes.h"

namespace tumble::shared_mesh {

using Handle = Napi::External<JPH::ShapeRefC>;

// Tells these handles from any other addon's.
constexpr napi_type_tag kTag = {0x74756d626c652d6dULL, 0x9c1e5b7a40d3f862ULL};

inline Napi::Value Build(const Napi::CallbackInfo& info) {
  const Arguments args(info);
  const JPH::ShapeRefC mesh = shapes::Mesh(args.Input<JPH::Float3>(0), args.Indices(1));
  // The garbage collector would otherwise take the handle for a few bytes, and be in no hurry.
  const auto bytes = static_cast<int64_t>(mesh->GetStats().mSizeBytes);
  Napi::MemoryManagement::AdjustExternalMemory(info.Env(), bytes);
  const Handle handle = Handle::New(info.Env(), new JPH::ShapeRefC(mesh),
                                    [bytes](Napi::Env env, JPH::ShapeRefC* held) {
                                      delete held;
                                      int64_t total = 0;
                                      // Unlike its wrapper, this cannot throw as a worker ends.
                                      napi_adjust_external_memory(env, -bytes, &total);
                                    });
  handle.TypeTag(&kTag);
  return handle;
}

inline JPH::ShapeRefC From(Napi::Value value) {
  Require(value.IsExternal() && value.As<Handle>().CheckTypeTag(&kTag), "expected a built mesh");
  return *value.As<Handle>().Data();
}

}  // namespace tumble::shared_mesh
