#pragma once

#include "records.h"

#include <Jolt/Physics/PhysicsSystem.h>

#include <optional>
#include <vector>

namespace tumble::queries {

std::vector<OverlapRecord> Overlaps(const JPH::PhysicsSystem& system, const JPH::Shape& shape,
                                    const FrameRecord& frame);
std::optional<HitRecord> FirstHit(const JPH::PhysicsSystem& system, const RayRecord& record);

}  // namespace tumble::queries
