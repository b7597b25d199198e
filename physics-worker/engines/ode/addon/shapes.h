#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "mesh.h"
#include "polyhedron.h"
#include "records.h"

namespace tumble {

// What becomes one of ODE's geoms.
struct Part {
  std::function<dGeomID(const Part&)> create;
  // From the centre of mass.
  Pose offset = {};
  // If it has flat faces: itself, or a prism within it.
  std::optional<Polyhedron> facets = {};
  // Its place among those that its compound was made from.
  uint32_t index = 0;
};

struct Shape {
  std::vector<Part> parts;
  // In m. No point is further from the centre of mass.
  double outer_radius = 0;
  // Of a sphere within the first part, about that part's origin. 0 for a mesh or a plane.
  double inner_radius = 0;
  // For any density: a body scales it.
  dMass mass = {};
  // The centre of mass, from the shape's origin.
  Vec3 centre = {};
};

namespace shapes {

Shape Box(Vec3 size);
Shape Sphere(double radius);
// These two stand along y. A capsule's height includes its round ends.
Shape Capsule(double radius, double height);
Shape Cylinder(double radius, double height);
// Solid below y = 0.
Shape Ground();
// `corners` has three for each triangle, and `counts` says how many triangles each hull takes.
Shape Hulls(Span<const Float3> corners, Span<const uint32_t> counts, const SpreadRecord& spread);
Shape Triangles(MeshRef mesh);
// The same shape, with its mass spread otherwise.
Shape WithSpread(Shape shape, const SpreadRecord& spread);

}  // namespace shapes
}  // namespace tumble
