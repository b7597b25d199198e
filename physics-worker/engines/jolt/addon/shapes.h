#pragma once

#include "records.h"

#include <Jolt/Physics/Collision/Shape/Shape.h>

namespace tumble::shapes {

JPH::ShapeRefC Box(JPH::Vec3 size);
JPH::ShapeRefC Sphere(float radius);
// These two stand along y. A capsule's height includes its round ends.
JPH::ShapeRefC Capsule(float radius, float height);
JPH::ShapeRefC Cylinder(float radius, float height);
JPH::ShapeRefC Plane(float half_extent);
JPH::ShapeRefC Hull(Span<const JPH::Float3> points);
// `counts` says how many of the points each hull takes, in turn.
JPH::ShapeRefC Compound(Span<const JPH::Float3> points, Span<const uint32_t> counts);
// Solid from both sides.
JPH::ShapeRefC Mesh(Span<const JPH::Float3> positions, Span<const uint32_t> indices);

}  // namespace tumble::shapes
