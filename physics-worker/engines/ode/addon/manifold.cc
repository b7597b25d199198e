#include "manifold.h"

#include <algorithm>
#include <functional>

#include "mesh-contacts.h"

namespace tumble {
namespace {

// A mesh gives some for each triangle under a body, and the best are not the first.
constexpr int kMaxFound = 512;
constexpr size_t kMaxOnSolid = 4;
constexpr size_t kMaxOnMesh = 6;
// The cosine of 18°.
constexpr double kNearlyFlat = 0.95;

bool IsUsable(const ContactPoint& contact) {
  return std::isfinite(contact.depth + contact.point.Length()) && contact.depth >= 0 &&
         std::abs(contact.normal.Length() - 1) < 1e-3;
}

// Adds the points at which the edges of `one` enter, leave or end inside `other`. `up` leads from
// `other` to `one`. The depth at a point is how thick the overlap is there.
void AddEdgeCrossings(const Collider& one, const Collider& other, Vec3 up, Vec3 normal,
                      std::vector<ContactPoint>& contacts) {
  const Polyhedron &own = *one.part->facets, &cutter = *other.part->facets;
  const Pose pose = Pose::Of(one.geom.get());
  const Pose into_other = Pose::Of(other.geom.get()).Inverse() * pose;
  const Vec3 own_up = pose.rotation.Inverse() * up, other_up = into_other.rotation * own_up;
  const double top = cutter.Reach(other_up);
  for (const auto& [first, second] : own.edges) {
    const Vec3 from = into_other * own.Corner(first), to = into_other * own.Corner(second);
    std::pair inside(0.0, 1.0);
    if (std::min(from.Dot(other_up), to.Dot(other_up)) > top ||
        !cutter.Clip(from, to - from, inside))
      continue;
    for (const double along : {inside.first, inside.second}) {
      const Vec3 point = own.Corner(first) + (own.Corner(second) - own.Corner(first)) * along;
      std::pair<double, double> shared(-dInfinity, dInfinity);
      if (!own.Clip(point, own_up, shared) || !cutter.Clip(into_other * point, other_up, shared)) {
        shared = {0, 0};
      }
      contacts.push_back({pose * point, normal, shared.second - shared.first});
    }
  }
}

// Under a cylinder's end that is not quite flat on a plane, ODE finds a single point. Pushing that
// up tips the far side down, and so a coin would rock itself into the ground.
void AddRimCorners(const Collider& cylinder, const Collider& plane,
                   std::vector<ContactPoint>& contacts) {
  dVector4 equation;
  dGeomPlaneGetParams(plane.geom.get(), equation);
  const Vec3 up(equation[0], equation[1], equation[2]);
  const Pose pose = Pose::Of(cylinder.geom.get());
  if (std::abs(up.Dot(pose.rotation * Vec3(0, 0, 1))) < kNearlyFlat) return;
  const Polyhedron& prism = *cylinder.part->facets;
  for (size_t i = 0; i < prism.CornerCount(); ++i) {
    const Vec3 corner = pose * prism.Corner(i);
    const double depth = equation[3] - up.Dot(corner);
    if (depth >= 0) contacts.push_back({corner + up * (depth / 2), up, depth});
  }
}

}  // namespace

Manifolds::Manifolds() : found_(kMaxFound) {}

const std::vector<ContactPoint>& Manifolds::Between(const Collider& a, const Collider& b) {
  if (a.Class() == dTriMeshClass || a.Class() == dPlaneClass) {
    Between(b, a);
    for (ContactPoint& contact : contact_points_) contact.normal = -contact.normal;
    return contact_points_;
  }
  const bool on_mesh = b.Class() == dTriMeshClass;
  if (on_mesh) {
    contact_points_ = ContactsOnMesh(a, b.geom.get(), found_);
  } else {
    AskOde(a, b);
  }
  contact_points_.erase(
      std::remove_if(contact_points_.begin(), contact_points_.end(), std::not_fn(IsUsable)),
      contact_points_.end());
  KeepWidest(on_mesh ? kMaxOnMesh : kMaxOnSolid);
  return contact_points_;
}

void Manifolds::AskOde(const Collider& a, const Collider& b) {
  const int count =
      dCollide(a.geom.get(), b.geom.get(), kMaxFound, found_.data(), sizeof(dContactGeom));
  contact_points_.clear();
  for (int i = 0; i < count; ++i) {
    ContactPoint& contact = contact_points_.emplace_back(found_[i]);
    // On a plane, ODE gives the deepest point. Halfway is nearer to where the two met.
    if (b.Class() == dPlaneClass)
      contact.point = contact.point + contact.normal * (contact.depth / 2);
  }
  if (count > 0 && a.Class() == dCylinderClass && b.Class() == dPlaneClass)
    AddRimCorners(a, b, contact_points_);
  const bool has_hull = a.Class() == dConvexClass || b.Class() == dConvexClass;
  const bool cylinders = a.Class() == dCylinderClass && b.Class() == dCylinderClass;
  if (count == 1 && (has_hull || cylinders) && a.part->facets && b.part->facets)
    AddOverlapCorners(a, b);
}

// For a hull ODE finds a single point, on which it would rock for ever.
void Manifolds::AddOverlapCorners(const Collider& a, const Collider& b) {
  const ContactPoint deepest = contact_points_.front();
  contact_points_.clear();
  AddEdgeCrossings(a, b, deepest.normal, deepest.normal, contact_points_);
  AddEdgeCrossings(b, a, -deepest.normal, deepest.normal, contact_points_);
  for (ContactPoint& contact : contact_points_)
    contact.depth = std::min(contact.depth, deepest.depth);
  // A cylinder's facets lie within it, and may miss what it touches.
  if (contact_points_.empty() || a.Class() == dCylinderClass || b.Class() == dCylinderClass)
    contact_points_.push_back(deepest);
}

// Keeps the deepest, and then each time the one that is furthest from those that are kept.
void Manifolds::KeepWidest(size_t most) {
  size_t kept = 0;
  for (; kept < std::min(most, contact_points_.size()); ++kept) {
    size_t best = kept;
    double best_score = -1;
    for (size_t i = kept; i < contact_points_.size(); ++i) {
      double score = kept == 0 ? contact_points_[i].depth : dInfinity;
      for (size_t k = 0; k < kept; ++k)
        score = std::min(score, (contact_points_[i].point - contact_points_[k].point).Length());
      if (score > best_score) best = i, best_score = score;
    }
    if (kept > 0 && best_score < kSamePlace) break;
    std::swap(contact_points_[kept], contact_points_[best]);
  }
  contact_points_.erase(contact_points_.begin() + kept, contact_points_.end());
}

}  // namespace tumble
