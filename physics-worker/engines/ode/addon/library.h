// ODE's global state: its start-up, its errors, and what all its worlds share.
#pragma once

#include <ode/ode.h>

#include <cstdint>
#include <memory>
#include <mutex>
#include <type_traits>

namespace tumble {

// Readies ODE for the calling thread. From then on its errors throw, where they would abort.
void StartOde();

// How many warnings ODE has given on this thread. dWorldStep tells in no other way that it failed.
uint64_t WarningCount();

// To be held while colliding or stepping: ODE has one random seed and one cache for meshes.
std::unique_lock<std::mutex> LockOde();

template <auto destroy>
struct Destroyer {
  template <typename Id>
  void operator()(Id id) const {
    destroy(id);
  }
};

template <typename Id, auto destroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Id>, Destroyer<destroy>>;

using OwnedGeom = Owned<dGeomID, dGeomDestroy>;
using OwnedJoint = Owned<dJointID, dJointDestroy>;

}  // namespace tumble
