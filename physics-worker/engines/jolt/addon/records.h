// What crosses the boundary in typed arrays. Every field is a float; records.ts has the other side.
#pragma once

#include <Jolt/Jolt.h>

#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <string>

namespace tumble {

template <typename T>
struct Span {
  T* data;
  size_t size;
};

struct PoseRecord {
  JPH::Float3 position;
  float awake;
  JPH::Float4 rotation;
};

struct FrameRecord {
  JPH::Float3 position;
  JPH::Float4 rotation;
};

struct StateRecord {
  FrameRecord frame;
  JPH::Float3 velocity;
  JPH::Float3 angular_velocity;
};

struct MaterialRecord {
  float mass;
  float friction;
  float restitution;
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
  float contact_threshold;  // m/s; negative for no events
};

struct JointRecord {
  float type;  // 0 ball, 1 hinge, 2 fixed, 3 slider, 4 spring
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
};

struct TouchRecord {
  JPH::Float3 point;
  JPH::Float3 normal;
};

struct ContactRecord {
  float slot_a;
  float slot_b;
  JPH::Float3 point;
  JPH::Float3 normal;  // from a to b
  float speed;
};

struct RayRecord {
  JPH::Float3 origin;
  JPH::Float3 path;
  float mask;
};

struct HitRecord {
  float slot;
  float fraction;
  JPH::Float3 normal;
};

inline void Require(bool condition, const char* complaint) {
  if (!condition) throw std::invalid_argument(complaint);
}

// A whole number from 0 to below `limit`.
inline uint32_t Below(double value, size_t limit, const char* name) {
  if (!(value >= 0 && value < static_cast<double>(limit)) || value != std::floor(value)) {
    throw std::out_of_range(std::string(name) + " must be a whole number below " +
                            std::to_string(limit));
  }
  return static_cast<uint32_t>(value);
}

inline JPH::Quat RotationOf(const FrameRecord& frame) {
  const JPH::Quat rotation(JPH::Vec4::sLoadFloat4(&frame.rotation));
  Require(rotation.IsNormalized(1e-3f), "a rotation must be a unit quaternion");
  return rotation.Normalized();
}

}  // namespace tumble
