#include "mesh-contacts.h"

#include <algorithm>

#include "mesh.h"

namespace tumble {
namespace {

// The cosine of 1°.
constexpr double kSameDirection = 0.99985;
// A hull leaves a triangle by that triangle's face, unless another way is this much shorter.
constexpr double kFaceBias = 1.5;

struct Found {
  std::vector<ContactPoint> on_faces, on_edges;
};

// ODE's own test of a hull against a mesh throws it about. `triangle` is in the hull's frame.
void AddHullContacts(const Polyhedron& hull, const Pose& pose, const Triangle& triangle,
                     Found& found) {
  const auto& [a, b, c] = triangle.corners;
  const Vec3 up = triangle.Normal();
  const double depth = hull.Reach(-up) + up.Dot(a);
  if (depth < 0) return;
  const std::vector<Vec3> inside = hull.Cut({a, b, c});
  if (inside.empty()) return;

  const Plane way_out = hull.NearestFace({a, b, c});
  if (depth > kFaceBias * way_out.DepthOf({a, b, c}) + kSamePlace) {
    for (const Vec3 point : inside) {
      found.on_edges.emplace_back(pose * point, pose.rotation * -way_out.normal,
                                  way_out.DepthOf({point}));
    }
    return;
  }
  for (const Vec3 point : inside) {
    std::pair<double, double> below(0, depth);
    found.on_faces.emplace_back(pose * point, pose.rotation * up,
                                hull.Clip(point, -up, below) ? below.second : 0);
  }
  for (size_t i = 0; i < hull.CornerCount(); ++i) {
    const Vec3 point = hull.Corner(i);
    const auto within = [&](Vec3 from, Vec3 to) {
      return (to - from).Cross(point - from).Dot(up) >= 0;
    };
    if (up.Dot(a - point) < 0 || !within(a, b) || !within(b, c) || !within(c, a)) continue;
    found.on_faces.emplace_back(pose * point, pose.rotation * up, up.Dot(a - point));
  }
}

Found OfHull(const Collider& solid, dGeomID mesh) {
  Found found;
  const Polyhedron& hull = *solid.part->facets;
  const Pose pose = Pose::Of(solid.geom.get()), into_hull = pose.Inverse();
  for (Triangle triangle : TrianglesNear(mesh, pose.position, hull.OuterRadius())) {
    for (Vec3& corner : triangle.corners) corner = into_hull * corner;
    AddHullContacts(hull, pose, triangle, found);
  }
  return found;
}

Found OfPrimitive(dGeomID solid, dGeomID mesh, std::vector<dContactGeom>& room) {
  Found found;
  const int count =
      dCollide(solid, mesh, static_cast<int>(room.size()), room.data(), sizeof(dContactGeom));
  for (int i = 0; i < count; ++i) {
    ContactPoint contact(room[i]);
    if (dGeomGetClass(solid) == dSphereClass) {
      // ODE gives the triangle's normal even on its edge, where a ball should glance off.
      const Vec3 arm = Vec3(dGeomGetPosition(solid)) - contact.point;
      contact = {contact.point, arm.Unit(), dGeomSphereGetRadius(solid) - arm.Length()};
    }
    const bool on_face =
        contact.normal.Dot(Triangle::Of(mesh, room[i].side2).Normal()) > kSameDirection;
    (on_face ? found.on_faces : found.on_edges).push_back(contact);
  }
  return found;
}

}  // namespace

std::vector<ContactPoint> ContactsOnMesh(const Collider& solid, dGeomID mesh,
                                         std::vector<dContactGeom>& room) {
  Found found = solid.Class() == dConvexClass ? OfHull(solid, mesh)
                                              : OfPrimitive(solid.geom.get(), mesh, room);
  // A body that slides on one triangle meets the edge of the next as a kerb. Such a point lies in
  // the plane that already carries the body, or under it.
  const auto is_kerb = [&](const ContactPoint& edge) {
    return std::any_of(found.on_faces.begin(), found.on_faces.end(), [&](const ContactPoint& face) {
      return (edge.point - face.point).Dot(face.normal) <= face.depth + kSamePlace;
    });
  };
  auto& contacts = found.on_edges;
  contacts.erase(std::remove_if(contacts.begin(), contacts.end(), is_kerb), contacts.end());
  contacts.insert(contacts.end(), found.on_faces.begin(), found.on_faces.end());
  return std::move(contacts);
}

}  // namespace tumble
