// What crosses the boundary in typed arrays. Every field is a float; records.ts has the other side.
#pragma once

#include "require.h"
// Each addon has its own, which gives Float3, Float4 and a Vec3 that is made from a Float3.
#include "vectors.h"

namespace tumble {

template <typename T>
struct Span {
  T* data;
  size_t size;
};

struct PoseRecord {
  Float3 position;
  float awake;
  Float4 rotation;
};

struct FrameRecord {
  Float3 position;
  Float4 rotation;
};

struct StateRecord {
  FrameRecord frame;
  Float3 velocity;
  Float3 angular_velocity;
};

// How a mass is spread: PrincipalAxes in principal-axes.ts.
struct SpreadRecord {
  FrameRecord frame;
  Float3 unit_inertia;  // 0 for infinite
};

struct MaterialRecord {
  float mass;
  float friction;
  float restitution;
  float has_spread;  // or else it follows from the shape
  SpreadRecord spread;
};

struct BodyRecord {
  StateRecord state;
  MaterialRecord material;
  float motion;  // 0 static, 1 kinematic, 2 dynamic
  float linear_damping;
  float angular_damping;
  float gravity_scale;
  float free_axes;  // a bit each for moving along x, y, z and for turning about them
  float can_sleep;
  float continuous;
  float group;
  float mask;
  float impact_threshold;  // m/s; negative for no events
};

enum JointType : uint32_t { kBall, kHinge, kFixed, kSlider, kSpring, kJointTypeCount };

struct JointRecord {
  float type;
  FrameRecord in_a;
  FrameRecord in_b;
  float limited;
  float min;  // radians for a hinge, m for a slider
  float max;
  float motor_speed;
  float motor_torque;
  float stiffness;
  float damping;
  float length;
  float collide;
  float measured;
};

// What a joint bore in the last step that it was awake for.
struct LoadRecord {
  float force;
  float torque;  // about its anchor
};

struct OverlapRecord {
  float slot;
  float part;
};

struct SolverRecord {
  float iteration_factor = 1;
  float tolerance = 0;  // 0 for the tuning of a game
  float lookahead = 0;  // 0 for the engine's own
  float units_per_metre = 1;
  float stock = 1;     // as WorldDef has it
  float adaptive = 0;  // as BackendDef has it
};

struct ContactPointRecord {
  Float3 point;
  Float3 normal;
};

struct ImpactRecord {
  float slot_a;
  float slot_b;
  Float3 point;
  Float3 normal;  // from a to b
  float speed;
  float impulse;
};

struct RayRecord {
  Float3 origin;
  Float3 path;
  float mask;
};

struct HitRecord {
  float slot;
  float fraction;
  Float3 normal;
};

inline void CheckSpread(const SpreadRecord& spread) {
  const Float3& moments = spread.unit_inertia;
  for (const float moment : {moments.x, moments.y, moments.z}) {
    Require(moment == 0 || moment > 1e-12f, "a moment of inertia must be 0, or above 1e-12");
  }
  static_cast<void>(UnitQuat(spread.frame.rotation));  // Throws unless it is one.
}

inline void CheckMaterial(const MaterialRecord& material, bool dynamic) {
  Require(!dynamic || material.mass > 1e-12f, "a dynamic body's mass must be above 0");
  Require(material.friction >= 0, "friction must not be negative");
  Require(material.restitution >= 0 && material.restitution <= 1, "restitution must be 0 to 1");
  if (material.has_spread != 0) CheckSpread(material.spread);
}

inline void CheckSolver(const SolverRecord& solver) {
  Require(solver.iteration_factor >= 1 && solver.iteration_factor <= 256,
          "the iteration factor must be 1 to 256");
  Require(solver.tolerance >= 0 && solver.tolerance <= 100, "the tolerance must be 0 to 100");
  Require(solver.lookahead >= 0, "the lookahead must not be negative");
  Require(solver.units_per_metre >= 1 && solver.units_per_metre <= 1024,
          "a metre must have 1 to 1024 units");
}

// Checks the joint's settings too.
inline JointType CheckedType(const JointRecord& joint) {
  Require(joint.min <= 0 && joint.max >= 0, "a joint's limits must include 0");
  Require(joint.motor_torque >= 0, "a motor's torque must not be negative");
  Require(joint.stiffness >= 0 && joint.damping >= 0 && joint.length >= 0,
          "a spring's stiffness, damping and length must not be negative");
  return static_cast<JointType>(Below(joint.type, kJointTypeCount, "a joint's type"));
}

}  // namespace tumble
