#pragma once

#include "records.h"

#include <Jolt/Physics/PhysicsSystem.h>

namespace tumble {

JPH::PhysicsSettings TuningFor(const SolverRecord& solver);

// Call before a step. A contact that Jolt uses again trails behind a round body, and drives it on.
void RefreshRollingContacts(JPH::PhysicsSystem& system);

}  // namespace tumble
