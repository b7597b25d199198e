// Vectors and rotations in ODE's precision, and as the shared records hold them.
#pragma once

#include <ode/ode.h>

#include <cmath>

#include "require.h"

namespace tumble {

struct Float3 {
  float x, y, z;
};

struct Float4 {
  float x, y, z, w;
};

struct Vec3 {
  Vec3() = default;
  Vec3(double at_x, double at_y, double at_z) : x(at_x), y(at_y), z(at_z) {}
  explicit Vec3(const Float3& v) : Vec3(v.x, v.y, v.z) {}
  explicit Vec3(const dReal* v) : Vec3(v[0], v[1], v[2]) {}

  Float3 Floats() const {
    return {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
  }
  void CopyTo(dReal* v) const { v[0] = x, v[1] = y, v[2] = z; }

  Vec3 operator-() const { return {-x, -y, -z}; }
  Vec3 operator+(Vec3 v) const { return {x + v.x, y + v.y, z + v.z}; }
  Vec3 operator-(Vec3 v) const { return {x - v.x, y - v.y, z - v.z}; }
  Vec3 operator*(Vec3 v) const { return {x * v.x, y * v.y, z * v.z}; }
  Vec3 operator*(double by) const { return {x * by, y * by, z * by}; }
  bool operator==(Vec3 v) const { return x == v.x && y == v.y && z == v.z; }
  double Dot(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
  Vec3 Cross(Vec3 v) const { return {y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x}; }
  double Length() const { return std::sqrt(Dot(*this)); }
  // Zero for a vector with no direction.
  Vec3 Unit() const { return Length() > 0 ? *this * (1 / Length()) : Vec3(); }

  double x = 0, y = 0, z = 0;
};

// In ODE's order: w, x, y, z.
struct Quat {
  static Quat From(const dReal* q) { return {{q[0], q[1], q[2], q[3]}}; }

  // About `turn`, by its length in radians.
  static Quat About(Vec3 turn) {
    Quat result;
    dQFromAxisAndAngle(result.q, turn.x, turn.y, turn.z, turn.Length());
    return result;
  }

  Float4 Floats() const {
    const Float3 v = Vec3(q + 1).Floats();
    return {v.x, v.y, v.z, static_cast<float>(q[0])};
  }

  Quat Inverse() const { return {{q[0], -q[1], -q[2], -q[3]}}; }

  Quat operator*(const Quat& first) const {
    Quat result;
    dQMultiply0(result.q, q, first.q);
    return result;
  }

  Vec3 operator*(Vec3 v) const {
    const Vec3 axis(q + 1);
    const Vec3 twice = axis.Cross(v) * 2;
    return v + twice * q[0] + axis.Cross(twice);
  }

  dQuaternion q = {1, 0, 0, 0};
};

inline Quat UnitQuat(const Float4& xyzw) {
  Quat rotation{{xyzw.w, xyzw.x, xyzw.y, xyzw.z}};
  const double squared =
      rotation.q[0] * rotation.q[0] + Vec3(rotation.q + 1).Dot(Vec3(rotation.q + 1));
  Require(std::abs(squared - 1) <= 1e-3, "a rotation must be a unit quaternion");
  dNormalize4(rotation.q);
  return rotation;
}

struct Pose {
  static Pose Of(dGeomID geom) {
    Pose pose{Vec3(dGeomGetPosition(geom)), {}};
    dGeomGetQuaternion(geom, pose.rotation.q);
    return pose;
  }

  Vec3 operator*(Vec3 point) const { return position + rotation * point; }
  Pose operator*(const Pose& child) const {
    return {*this * child.position, rotation * child.rotation};
  }
  Pose Inverse() const { return {rotation.Inverse() * -position, rotation.Inverse()}; }

  Vec3 position;
  Quat rotation;
};

// Calls one of ODE's functions that end in x, y, z.
template <typename Function, typename Id>
void WithVector(Function function, Id id, Vec3 v) {
  function(id, v.x, v.y, v.z);
}

}  // namespace tumble
