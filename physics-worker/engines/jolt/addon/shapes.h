#pragma once

#include "records.h"

#include <Jolt/Physics/Collision/Shape/Shape.h>

#include <vector>

namespace tumble::shapes {

JPH::ShapeRefC Box(JPH::Vec3 size, const SolverRecord& solver);
JPH::ShapeRefC Sphere(float radius);
// These two stand along y. A capsule's height includes its round ends.
JPH::ShapeRefC Capsule(float radius, float height);
JPH::ShapeRefC Cylinder(float radius, float height, const SolverRecord& solver);
JPH::ShapeRefC Plane(float half_extent);
JPH::ShapeRefC Hull(Span<const JPH::Float3> points, const SolverRecord& solver);
// `shaft` is between the centres of their two ends.
JPH::ShapeRefC TaperedCapsule(float top_radius, float bottom_radius, float shaft);
JPH::ShapeRefC TaperedCylinder(float top_radius, float bottom_radius, float shaft,
                               const SolverRecord& solver);
// With one frame for each part.
JPH::ShapeRefC Compound(const std::vector<JPH::ShapeRefC>& parts, Span<const FrameRecord> frames);
JPH::ShapeRefC Mesh(Span<const JPH::Float3> positions, Span<const uint32_t> indices,
                    bool one_sided);
// As HeightField in shape.ts, of at least four samples a side.
JPH::ShapeRefC HeightField(Span<const float> heights, float size);

// Whether it is convex, or made of convex parts.
bool IsSolid(const JPH::Shape& shape);
// The place of a part among those that its compound was made from, or 0.
uint32_t PartOf(const JPH::Shape& shape, JPH::SubShapeID id);

}  // namespace tumble::shapes
