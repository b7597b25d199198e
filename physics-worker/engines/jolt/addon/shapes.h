#pragma once

#include "records.h"

#include <Jolt/Physics/Collision/Shape/Shape.h>

namespace tumble::shapes {

JPH::ShapeRefC Box(JPH::Vec3 size);
JPH::ShapeRefC Sphere(float radius);
JPH::ShapeRefC Plane(float half_extent);
JPH::ShapeRefC Hull(Span<const JPH::Float3> points);
// Solid from both sides.
JPH::ShapeRefC Mesh(Span<const JPH::Float3> positions, Span<const uint32_t> indices);

}  // namespace tumble::shapes
