#include "shapes.h"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <algorithm>

namespace tumble::shapes {
namespace {

JPH::ShapeRefC Build(const JPH::ShapeSettings& settings) {
  const JPH::Shape::ShapeResult result = settings.Create();
  if (result.HasError()) throw std::invalid_argument(result.GetError().c_str());
  return result.Get();
}

// Rounded edges let Jolt skip its slow path for shallow contacts, but must not change the shape
// visibly: they are a twentieth of the thinnest side at most.
float EdgeRadius(JPH::Vec3 size) {
  return std::min(JPH::cDefaultConvexRadius, size.ReduceMin() / 20);
}

}  // namespace

JPH::ShapeRefC Box(JPH::Vec3 size) {
  Require(size.ReduceMin() > 0, "a box's size must be above 0");
  return Build(JPH::BoxShapeSettings(size / 2, EdgeRadius(size)));
}

JPH::ShapeRefC Sphere(float radius) { return Build(JPH::SphereShapeSettings(radius)); }

JPH::ShapeRefC Capsule(float radius, float height) {
  Require(radius > 0 && height >= 2 * radius, "a capsule must be at least two radii high");
  return Build(JPH::CapsuleShapeSettings(height / 2 - radius, radius));
}

JPH::ShapeRefC Cylinder(float radius, float height) {
  const JPH::Vec3 size(2 * radius, height, 2 * radius);
  Require(size.ReduceMin() > 0, "a cylinder's size must be above 0");
  return Build(JPH::CylinderShapeSettings(height / 2, radius, EdgeRadius(size)));
}

JPH::ShapeRefC Plane(float half_extent) {
  Require(half_extent > 0, "a plane's extent must be above 0");
  return Build(JPH::PlaneShapeSettings(JPH::Plane(JPH::Vec3::sAxisY(), 0), nullptr, half_extent));
}

JPH::ShapeRefC Hull(Span<const JPH::Float3> points) {
  Require(points.size >= 4, "a hull needs at least four points");
  JPH::Array<JPH::Vec3> corners;
  JPH::AABox bounds;
  for (size_t i = 0; i < points.size; ++i) {
    corners.emplace_back(points.data[i]);
    bounds.Encapsulate(corners.back());
  }
  JPH::ConvexHullShapeSettings settings(corners, EdgeRadius(bounds.GetSize()));
  settings.mMaxErrorConvexRadius = settings.mMaxConvexRadius;
  return Build(settings);
}

JPH::ShapeRefC Compound(Span<const JPH::Float3> points, Span<const uint32_t> counts) {
  Require(counts.size > 0, "a compound needs a hull");
  JPH::StaticCompoundShapeSettings settings;
  size_t used = 0;
  for (size_t i = 0; i < counts.size; ++i) {
    const size_t count = counts.data[i];
    Require(count <= points.size - used, "a compound's hulls take more points than it has");
    settings.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(),
                      Hull({points.data + used, count}));
    used += count;
  }
  Require(used == points.size, "a compound has points that no hull takes");
  return Build(settings);
}

JPH::ShapeRefC Mesh(Span<const JPH::Float3> positions, Span<const uint32_t> indices) {
  Require(indices.size % 3 == 0, "a mesh needs three indices for each triangle");
  // Jolt's triangles are one-sided, so each gets a reversed twin. The twins have vertices of their
  // own: an edge shared by four triangles would count as sharp, and bodies would catch on it.
  JPH::VertexList vertices;
  vertices.reserve(2 * positions.size);
  for (size_t i = 0; i < 2 * positions.size; ++i) {
    vertices.push_back(positions.data[i % positions.size]);
  }
  const auto twin = static_cast<uint32_t>(positions.size);
  JPH::IndexedTriangleList triangles;
  triangles.reserve(2 * indices.size / 3);
  for (size_t i = 0; i < indices.size; i += 3) {
    const uint32_t a = Below(indices.data[i], positions.size, "a vertex index");
    const uint32_t b = Below(indices.data[i + 1], positions.size, "a vertex index");
    const uint32_t c = Below(indices.data[i + 2], positions.size, "a vertex index");
    triangles.emplace_back(a, b, c, 0);
    triangles.emplace_back(twin + a, twin + c, twin + b, 0);
  }
  return Build(JPH::MeshShapeSettings(std::move(vertices), std::move(triangles)));
}

}  // namespace tumble::shapes
