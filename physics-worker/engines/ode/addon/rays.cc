#include "rays.h"

namespace tumble {
namespace {

// ODE's own test misses a hull that has two faces in one plane.
std::optional<Hit> HitOnHull(const Collider& collider, dGeomID ray) {
  dVector3 origin, direction;
  dGeomRayGet(ray, origin, direction);
  const Pose pose = Pose::Of(collider.geom.get());
  const Vec3 from = pose.Inverse() * Vec3(origin),
             along = pose.rotation.Inverse() * Vec3(direction);
  const Polyhedron& hull = *collider.part->facets;
  std::pair<double, double> inside(0, dGeomRayGetLength(ray));
  if (!hull.Clip(from, along, inside) || inside.first == 0) return std::nullopt;
  return Hit{&collider, inside.first,
             pose.rotation * hull.NearestFace({from + along * inside.first}).normal};
}

}  // namespace

OwnedGeom CreateRay(Vec3 origin, Vec3 path) {
  OwnedGeom ray(dCreateRay(nullptr, path.Length()));
  const Vec3 direction = path.Unit();
  dGeomRaySet(ray.get(), origin.x, origin.y, origin.z, direction.x, direction.y, direction.z);
  dGeomRaySetClosestHit(ray.get(), true);
  dGeomRaySetBackfaceCull(ray.get(), true);  // Every triangle has a twin.
  return ray;
}

std::optional<Hit> HitOn(const Collider& collider, dGeomID ray) {
  if (collider.Class() == dConvexClass) return HitOnHull(collider, ray);
  dContactGeom found;
  if (dCollide(ray, collider.geom.get(), 1, &found, sizeof found) == 0) return std::nullopt;
  if (!std::isfinite(found.depth)) return std::nullopt;
  return Hit{&collider, found.depth, Vec3(found.normal).Unit()};
}

std::optional<Hit> FirstHit(dSpaceID space, dGeomID ray, uint32_t mask) {
  struct Search {
    uint32_t mask;
    std::optional<Hit> first;
  } search{mask, std::nullopt};
  dSpaceCollide2(ray, reinterpret_cast<dGeomID>(space), &search,
                 [](void* data, dGeomID cast, dGeomID geom) {
                   auto& [groups, first] = *static_cast<Search*>(data);
                   const Collider& collider = *Collider::Of(geom);
                   if ((static_cast<uint32_t>(collider.body->record().group) & groups) == 0) return;
                   const std::optional<Hit> hit = HitOn(collider, cast);
                   if (hit && hit->IsBefore(first)) first = hit;
                 });
  return search.first;
}

}  // namespace tumble
