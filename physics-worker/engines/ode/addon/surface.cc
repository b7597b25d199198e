#include "surface.h"

#include <algorithm>

namespace tumble {
namespace {

// In m/s, as on Jolt. Nothing bounces below it, nor below what gravity adds in so many steps: ODE
// would keep a ball hopping for ever.
constexpr double kLeastBounceSpeed = 0.05;
constexpr double kLeastBounceSteps = 2;
// In m/s.
constexpr double kLeastSlip = 1e-3;

Vec3 SlipAt(const ContactPoint& found, const Body& a, const Body& b) {
  const Vec3 velocity = a.VelocityAt(found.point) - b.VelocityAt(found.point);
  return velocity - found.normal * velocity.Dot(found.normal);
}

}  // namespace

Grip GripAt(const ContactPoint& found, const Collider& a, const Collider& b,
            const Colliders& colliders, double static_slip) {
  const MaterialRecord &of_a = a.body->record().material, &of_b = b.body->record().material;
  const ColliderRecord *own_a = a.RecordIn(colliders), *own_b = b.RecordIn(colliders);
  if (!own_a && !own_b)
    return {std::sqrt(double{of_a.friction} * of_b.friction), of_a.restitution * of_b.restitution};
  const ColliderRecord one = own_a ? *own_a : Colliders::Plain(of_a.friction, of_a.restitution);
  const ColliderRecord other = own_b ? *own_b : Colliders::Plain(of_b.friction, of_b.restitution);
  const bool slides = SlipAt(found, *a.body, *b.body).Length() > static_slip;
  return {Colliders::Friction(one, other, slides), Colliders::Restitution(one, other)};
}

dContact ContactAt(const ContactPoint& found, const Body& a, const Body& b, Grip grip,
                   const SurfaceRecord& surface, Vec3 gravity_gain) {
  dContact contact{};
  found.point.CopyTo(contact.geom.pos);
  found.normal.CopyTo(contact.geom.normal);
  contact.geom.depth = found.depth;

  const auto chosen = [](float setting, double otherwise) {
    return setting < 0 ? otherwise : setting;
  };
  dSurfaceParameters& out = contact.surface;
  out.mu = surface.infinite_friction != 0 ? dInfinity : chosen(surface.friction, grip.friction);
  out.bounce = chosen(surface.bounce, grip.restitution);
  out.bounce_vel = chosen(
      surface.bounce_velocity,
      std::max(kLeastBounceSpeed, kLeastBounceSteps * std::abs(gravity_gain.Dot(found.normal))));
  out.soft_cfm = surface.soft_cfm;
  out.soft_erp = surface.soft_erp;
  if (out.bounce > 0) out.mode |= dContactBounce;
  if (out.soft_cfm >= 0) out.mode |= dContactSoftCFM;
  if (out.soft_erp >= 0) out.mode |= dContactSoftERP;
  if (out.mu == dInfinity) return contact;

  // Without this, ODE takes friction for a force in N, not for a share of the load.
  out.mode |= dContactApprox1;
  // ODE limits friction along two directions apart, which is right only if one is that of the slip.
  const Vec3 slip = SlipAt(found, a, b);
  if (slip.Length() > kLeastSlip) {
    out.mode |= dContactFDir1;
    slip.Unit().CopyTo(contact.fdir1);
  }
  return contact;
}

}  // namespace tumble
