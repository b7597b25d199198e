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

}  // namespace

dContact ContactAt(const ContactPoint& found, const Body& a, const Body& b,
                   const SurfaceRecord& surface, Vec3 gravity_gain) {
  dContact contact{};
  found.point.CopyTo(contact.geom.pos);
  found.normal.CopyTo(contact.geom.normal);
  contact.geom.depth = found.depth;

  const auto chosen = [](float setting, double otherwise) {
    return setting < 0 ? otherwise : setting;
  };
  const MaterialRecord &one = a.record().material, &other = b.record().material;
  dSurfaceParameters& out = contact.surface;
  out.mu = surface.infinite_friction != 0
               ? dInfinity
               : chosen(surface.friction, std::sqrt(double{one.friction} * other.friction));
  out.bounce = chosen(surface.bounce, one.restitution * other.restitution);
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
  const Vec3 velocity = a.VelocityAt(found.point) - b.VelocityAt(found.point);
  const Vec3 slip = velocity - found.normal * velocity.Dot(found.normal);
  if (slip.Length() > kLeastSlip) {
    out.mode |= dContactFDir1;
    slip.Unit().CopyTo(contact.fdir1);
  }
  return contact;
}

}  // namespace tumble
