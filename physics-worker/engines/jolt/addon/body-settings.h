// Checks a body's record and puts it in Jolt's terms.
#pragma once

#include "records.h"

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>

namespace tumble {

bool IsStill(JPH::Vec3 linear, JPH::Vec3 angular);
JPH::BodyCreationSettings SettingsFor(const JPH::Shape& shape, const BodyRecord& record,
                                      const SolverRecord& solver);
// For a dynamic body.
void SetMass(JPH::Body& body, const MaterialRecord& material);

}  // namespace tumble
