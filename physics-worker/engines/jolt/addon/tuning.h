#pragma once

#include "records.h"

#include <Jolt/Physics/PhysicsSettings.h>

namespace tumble {

JPH::PhysicsSettings TuningFor(const SolverRecord& solver);

}  // namespace tumble
