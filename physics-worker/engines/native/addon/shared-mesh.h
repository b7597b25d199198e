// A built mesh that JavaScript holds, so that many worlds can use it. `Mesh` is a counted pointer.
#pragma once

#include <napi.h>

#include "require.h"

namespace tumble::shared_mesh {

// Tells an addon's handles from any other's: each addon has this constant at its own address.
inline napi_type_tag Tag() {
  static const char mark = 0;
  return {0x74756d626c652d6dULL, reinterpret_cast<uintptr_t>(&mark)};
}

template <typename Mesh>
Napi::Value Wrap(Napi::Env env, const Mesh& mesh, size_t size_in_bytes) {
  // The garbage collector would otherwise take the handle for a few bytes, and be in no hurry.
  const auto bytes = static_cast<int64_t>(size_in_bytes);
  Napi::MemoryManagement::AdjustExternalMemory(env, bytes);
  const auto handle =
      Napi::External<Mesh>::New(env, new Mesh(mesh), [bytes](Napi::Env owner, Mesh* held) {
        delete held;
        int64_t total = 0;
        // Unlike its wrapper, this cannot throw as a worker ends.
        napi_adjust_external_memory(owner, -bytes, &total);
      });
  const napi_type_tag tag = Tag();
  handle.TypeTag(&tag);
  return handle;
}

template <typename Mesh>
Mesh Unwrap(Napi::Value value) {
  const napi_type_tag tag = Tag();
  Require(value.IsExternal() && value.As<Napi::External<Mesh>>().CheckTypeTag(&tag),
          "expected a built mesh");
  return *value.As<Napi::External<Mesh>>().Data();
}

}  // namespace tumble::shared_mesh
