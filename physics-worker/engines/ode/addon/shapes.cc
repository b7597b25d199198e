#include "shapes.h"

#include <algorithm>

namespace tumble {
namespace {

// ODE finds no contact across the least gap, so a box that is set down exactly would rock from
// corner to corner. It is grown by this share of its thinnest side, or of 1 m if that is less.
constexpr double kBoxSkin = 2e-4;
constexpr int kCylinderFacets = 12;
constexpr int kOwnAxis = 2;  // ODE's number for y.

// ODE's capsules and cylinders lie along z.
Pose Upright() { return {{}, Quat::About({M_PI / 2, 0, 0})}; }

Part Ball(double radius, Vec3 position) {
  return {[=](const Part&) { return dCreateSphere(nullptr, radius); }, {position, {}}};
}

Part Hull(Span<const Float3> corners, Vec3 centre_of_mass) {
  std::vector<Vec3> triangles(corners.data, corners.data + corners.size);
  // ODE takes a hull's origin to be inside it.
  Vec3 middle;
  for (const Vec3 corner : triangles)
    middle = middle + corner * (1.0 / static_cast<double>(corners.size));
  for (Vec3& corner : triangles) corner = corner - middle;
  const auto create = [](const Part& part) {
    const Polyhedron& hull = *part.facets;
    return dCreateConvex(nullptr, hull.planes.data(), static_cast<unsigned>(hull.FaceCount()),
                         hull.corners.data(), static_cast<unsigned>(hull.CornerCount()),
                         hull.faces.data());
  };
  return {create, {middle - centre_of_mass, {}}, Polyhedron(triangles)};
}

// ODE has no infinite inertia. This many times the largest finite moment, or 1 m², stands for it.
constexpr double kAsInfinite = 1e8;

dMass UnitMass(const SpreadRecord& spread) {
  const auto [x, y, z] = spread.unit_inertia;
  const double huge = kAsInfinite * std::max({x, y, z, 1.0f});
  const auto finite = [huge](double moment) { return moment > 0 ? moment : huge; };
  dMatrix3 axes;
  dRfromQ(axes, UnitQuat(spread.frame.rotation).q);
  dMass mass;
  dMassSetParameters(&mass, 1, 0, 0, 0, finite(x), finite(y), finite(z), 0, 0, 0);
  dMassRotate(&mass, axes);
  return mass;
}

}  // namespace

namespace shapes {

Shape Box(Vec3 size) {
  const double thinnest = std::min({size.x, size.y, size.z});
  Require(thinnest > 0, "a box's size must be above 0");
  const Vec3 grown = size + Vec3(2, 2, 2) * (kBoxSkin * std::min(thinnest, 1.0));
  const Part part{[=](const Part&) { return dCreateBox(nullptr, grown.x, grown.y, grown.z); },
                  {},
                  Polyhedron::Prism(4, grown * Vec3(M_SQRT1_2, M_SQRT1_2, 0.5))};
  Shape shape{{part}, size.Length() / 2, thinnest / 2};
  dMassSetBoxTotal(&shape.mass, 1, size.x, size.y, size.z);
  return shape;
}

Shape Sphere(double radius) {
  Require(radius > 0, "a sphere's radius must be above 0");
  Shape shape{{Ball(radius, {})}, radius, radius};
  dMassSetSphereTotal(&shape.mass, 1, radius);
  return shape;
}

Shape Capsule(double radius, double height) {
  Require(radius > 0 && height >= 2 * radius, "a capsule must be at least two radii high");
  const double shaft = height - 2 * radius;
  const Part whole{[=](const Part&) { return dCreateCapsule(nullptr, radius, shaft); }, Upright()};
  // On most shapes ODE finds one point under a capsule. The balls let it lie on both its ends.
  Shape shape{{whole, Ball(radius, {0, shaft / 2, 0}), Ball(radius, {0, -shaft / 2, 0})},
              height / 2,
              radius};
  dMassSetCapsuleTotal(&shape.mass, 1, kOwnAxis, radius, shaft);
  return shape;
}

Shape Cylinder(double radius, double height) {
  Require(radius > 0 && height > 0, "a cylinder's size must be above 0");
  const Part part{[=](const Part&) { return dCreateCylinder(nullptr, radius, height); }, Upright(),
                  Polyhedron::Prism(kCylinderFacets, {radius, radius, height / 2})};
  Shape shape{{part}, std::hypot(radius, height / 2), std::min(radius, height / 2)};
  dMassSetCylinderTotal(&shape.mass, 1, kOwnAxis, radius, height);
  return shape;
}

Shape Ground() {
  return {{Part{[](const Part&) { return dCreatePlane(nullptr, 0, 1, 0, 0); }}}};
}

Shape Hulls(Span<const Float3> corners, Span<const uint32_t> counts, const SpreadRecord& spread) {
  Require(counts.size > 0, "a compound needs a hull");
  const Vec3 inertia(spread.unit_inertia);
  Require(std::min({inertia.x, inertia.y, inertia.z}) > 0, "inertia must be above 0");
  Shape shape;
  shape.centre = Vec3(spread.frame.position);
  shape.mass = UnitMass(spread);

  size_t used = 0;
  for (size_t i = 0; i < counts.size; ++i) {
    const size_t count = size_t{3} * counts.data[i];
    Require(count <= corners.size - used, "the hulls take more corners than there are");
    shape.parts.push_back(Hull({corners.data + used, count}, shape.centre));
    shape.parts.back().index = static_cast<uint32_t>(i);
    used += count;
    const double thickness = shape.parts.back().facets->InnerRadius();
    if (thickness <= shape.inner_radius) continue;
    shape.inner_radius = thickness;
    std::iter_swap(shape.parts.begin(), shape.parts.end() - 1);
  }
  Require(used == corners.size, "there are corners that no hull takes");
  for (size_t i = 0; i < corners.size; ++i) {
    shape.outer_radius =
        std::max(shape.outer_radius, (Vec3(corners.data[i]) - shape.centre).Length());
  }
  return shape;
}

Shape Triangles(MeshRef mesh) {
  return {{Part{[mesh](const Part&) { return mesh->CreateGeom(); }}}};
}

Shape WithSpread(Shape shape, const SpreadRecord& spread) {
  const Vec3 shift = shape.centre - Vec3(spread.frame.position);
  for (Part& part : shape.parts) part.offset.position = part.offset.position + shift;
  shape.centre = Vec3(spread.frame.position);
  shape.outer_radius += shift.Length();
  shape.mass = UnitMass(spread);
  return shape;
}

}  // namespace shapes
}  // namespace tumble
