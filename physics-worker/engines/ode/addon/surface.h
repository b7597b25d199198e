#pragma once

#include "body.h"
#include "colliders.h"
#include "contact-point.h"

namespace tumble {

// ODE's own settings, for every contact of a world. surface.ts has the other side. One that is
// negative is left to the two bodies' materials, or to the world.
struct SurfaceRecord {
  float friction = -1;
  float infinite_friction = 0;
  float bounce = -1;
  float bounce_velocity = -1;  // m/s
  float soft_cfm = -1;
  float soft_erp = -1;
  float iterations = -1;  // of QuickStep, which is then the only solver
};

// What the two colliders' materials come to.
struct Grip {
  double friction, restitution;
};

// `static_slip` is the speed below which two surfaces have static friction.
Grip GripAt(const ContactPoint& found, const Collider& a, const Collider& b,
            const Colliders& colliders, double static_slip);

// `gravity_gain` is the speed that gravity adds in a step.
dContact ContactAt(const ContactPoint& found, const Body& a, const Body& b, Grip grip,
                   const SurfaceRecord& surface, Vec3 gravity_gain);

}  // namespace tumble
