#include "shapes.h"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/CylinderShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/TaperedCylinderShape.h>

#include <algorithm>

namespace tumble::shapes {
namespace {

JPH::ShapeRefC Build(const JPH::ShapeSettings& settings) {
  const JPH::Shape::ShapeResult result = settings.Create();
  if (result.HasError()) throw std::invalid_argument(result.GetError().c_str());
  return result.Get();
}

// Rounded edges let Jolt skip its slow path for shallow contacts, but must not change the shape
// visibly. In a game they are a twentieth of the thinnest side at most. Finer steps look less far
// for contacts, and the true corner behind so round a one would sink in unseen.
float EdgeRadius(JPH::Vec3 size, const SolverRecord& solver) {
  if (solver.adaptive == 0) return std::min(JPH::cDefaultConvexRadius, size.ReduceMin() / 20);
  return std::min(0.0125f * solver.units_per_metre, size.ReduceMin() / 50);
}

// Jolt needs some radius at each end.
float TipRadius(float top_radius, float bottom_radius, float shaft) {
  const auto [least, most] = std::minmax(top_radius, bottom_radius);
  Require(least >= 0 && most > 0 && shaft > 0, "a tapered shape's size must be above 0");
  return most / 200;
}

// Without what only moves it or its centre of mass.
const JPH::Shape& Bare(const JPH::Shape& shape) {
  if (shape.GetType() != JPH::EShapeType::Decorated) return shape;
  return Bare(*static_cast<const JPH::DecoratedShape&>(shape).GetInnerShape());
}

const JPH::CompoundShape* AsCompound(const JPH::Shape& shape) {
  const JPH::Shape& bare = Bare(shape);
  return bare.GetType() == JPH::EShapeType::Compound ? static_cast<const JPH::CompoundShape*>(&bare)
                                                     : nullptr;
}

}  // namespace

JPH::ShapeRefC Box(JPH::Vec3 size, const SolverRecord& solver) {
  Require(size.ReduceMin() > 0, "a box's size must be above 0");
  return Build(JPH::BoxShapeSettings(size / 2, EdgeRadius(size, solver)));
}

JPH::ShapeRefC Sphere(float radius) { return Build(JPH::SphereShapeSettings(radius)); }

JPH::ShapeRefC Capsule(float radius, float height) {
  Require(radius > 0 && height >= 2 * radius, "a capsule must be at least two radii high");
  return Build(JPH::CapsuleShapeSettings(height / 2 - radius, radius));
}

JPH::ShapeRefC Cylinder(float radius, float height, const SolverRecord& solver) {
  const JPH::Vec3 size(2 * radius, height, 2 * radius);
  Require(size.ReduceMin() > 0, "a cylinder's size must be above 0");
  return Build(JPH::CylinderShapeSettings(height / 2, radius, EdgeRadius(size, solver)));
}

JPH::ShapeRefC Plane(float half_extent) {
  Require(half_extent > 0, "a plane's extent must be above 0");
  return Build(JPH::PlaneShapeSettings(JPH::Plane(JPH::Vec3::sAxisY(), 0), nullptr, half_extent));
}

JPH::ShapeRefC Hull(Span<const JPH::Float3> points, const SolverRecord& solver) {
  Require(points.size >= 4, "a hull needs at least four points");
  JPH::Array<JPH::Vec3> corners;
  JPH::AABox bounds;
  for (size_t i = 0; i < points.size; ++i) {
    corners.emplace_back(points.data[i]);
    bounds.Encapsulate(corners.back());
  }
  JPH::ConvexHullShapeSettings settings(corners, EdgeRadius(bounds.GetSize(), solver));
  settings.mMaxErrorConvexRadius = settings.mMaxConvexRadius;
  return Build(settings);
}

JPH::ShapeRefC TaperedCapsule(float top_radius, float bottom_radius, float shaft) {
  const float tip = TipRadius(top_radius, bottom_radius, shaft);
  return Build(JPH::TaperedCapsuleShapeSettings(shaft / 2, std::max(top_radius, tip),
                                                std::max(bottom_radius, tip)));
}

JPH::ShapeRefC TaperedCylinder(float top_radius, float bottom_radius, float shaft,
                               const SolverRecord& solver) {
  const float tip = TipRadius(top_radius, bottom_radius, shaft);
  const float top = std::max(top_radius, tip), bottom = std::max(bottom_radius, tip);
  return Build(JPH::TaperedCylinderShapeSettings(
      shaft / 2, top, bottom, EdgeRadius(JPH::Vec3(2 * top, shaft, 2 * bottom), solver)));
}

JPH::ShapeRefC Compound(const std::vector<JPH::ShapeRefC>& parts, Span<const FrameRecord> frames) {
  Require(!parts.empty(), "a compound needs a part");
  Require(parts.size() == frames.size, "a compound needs a frame for each part");
  JPH::StaticCompoundShapeSettings settings;
  for (uint32_t i = 0; i < parts.size(); ++i) {
    Require(Bare(*parts[i]).GetType() != JPH::EShapeType::Compound, "a part cannot be a compound");
    settings.AddShape(JPH::Vec3(frames.data[i].position), UnitQuat(frames.data[i].rotation),
                      parts[i], i);
  }
  return Build(settings);
}

JPH::ShapeRefC Mesh(Span<const JPH::Float3> positions, Span<const uint32_t> indices,
                    bool one_sided) {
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
    if (!one_sided) triangles.emplace_back(twin + a, twin + c, twin + b, 0);
  }
  return Build(JPH::MeshShapeSettings(std::move(vertices), std::move(triangles)));
}

JPH::ShapeRefC HeightField(Span<const float> heights, float size) {
  const auto across = static_cast<uint32_t>(std::sqrt(static_cast<double>(heights.size)));
  Require(across >= 4 && size_t{across} * across == heights.size,
          "a height field must be a square of at least 16 samples");
  Require(size > 0, "a height field's size must be above 0");
  // Jolt cuts its cells along the other diagonal, so it gets them a quarter turn round.
  std::vector<float> turned(heights.size);
  for (size_t row = 0; row < across; ++row) {
    for (size_t column = 0; column < across; ++column) {
      turned[row * across + column] = heights.data[(across - 1 - column) * across + row];
    }
  }
  const float cell = size / static_cast<float>(across - 1);
  const JPH::ShapeRefC field = Build(JPH::HeightFieldShapeSettings(
      turned.data(), JPH::Vec3(-size / 2, 0, -size / 2), JPH::Vec3(cell, 1, cell), across));
  return Build(JPH::RotatedTranslatedShapeSettings(
      JPH::Vec3::sZero(), JPH::Quat::sRotation(JPH::Vec3::sAxisY(), JPH::JPH_PI / 2), field));
}

bool IsSolid(const JPH::Shape& shape) {
  const JPH::CompoundShape* compound = AsCompound(shape);
  if (!compound) return Bare(shape).GetType() == JPH::EShapeType::Convex;
  const auto& parts = compound->GetSubShapes();
  return std::all_of(parts.begin(), parts.end(),
                     [](const auto& part) { return IsSolid(*part.mShape); });
}

uint32_t PartOf(const JPH::Shape& shape, JPH::SubShapeID id) {
  const JPH::CompoundShape* compound = AsCompound(shape);
  JPH::SubShapeID within_part;
  return compound ? compound->GetCompoundUserData(compound->GetSubShapeIndexFromID(id, within_part))
                  : 0;
}

}  // namespace tumble::shapes
