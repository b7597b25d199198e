#include "joint-measures.h"

namespace tumble::measures {
namespace {

constexpr uint32_t kAllAxes = 7;
// Below this squared length, a vector has no direction.
constexpr float kTinySquared = 1e-10f;

JPH::Vec3 Ones(uint32_t axes) {
  return JPH::Vec3(float(axes & 1), float(axes >> 1 & 1), float(axes >> 2 & 1));
}

JPH::Vec3 DirectionOf(JPH::Vec3 vector, uint32_t axes) {
  return (vector.LengthSq() > kTinySquared ? vector : Ones(axes)).Normalized();
}

// Twice the angle of the point (x, y), given how each of the two changes with a turn.
Measure DoubleAngle(float y, JPH::Vec3 y_rate, float x, JPH::Vec3 x_rate, JPH::Vec3 axis) {
  const JPH::Vec3 rate = 2 * (x * y_rate - y * x_rate);
  // Half a turn about another axis leaves this angle without meaning.
  if (rate.LengthSq() < kTinySquared) return {0, axis};
  return {2 * JPH::ATan2(y, x), rate.Normalized(), rate.Length() / (x * x + y * y)};
}

Measure Twist(JPH::Quat rotation, JPH::Vec3 axis) {
  const JPH::Vec3 v = rotation.GetXYZ();
  const float w = rotation.GetW();
  return DoubleAngle(v.Dot(axis), (w * axis + v.Cross(axis)) / 2, w, -v / 2, axis);
}

Measure Swing(JPH::Quat rotation, JPH::Vec3 axis, JPH::Vec3 twist_axis) {
  const JPH::Vec3 swung = rotation * twist_axis;
  const JPH::Vec3 across = axis.Cross(twist_axis);
  return DoubleAngle(swung.Dot(across), swung.Cross(across), 1 + swung.Dot(twist_axis),
                     swung.Cross(twist_axis), axis);
}

}  // namespace

Measure Linear(JPH::Vec3 offset, uint32_t axes) {
  if (JPH::CountBits(axes) == 1) return {offset.Dot(Ones(axes)), Ones(axes)};
  const JPH::Vec3 projected = offset * Ones(axes);
  return {projected.Length(), DirectionOf(projected, axes)};
}

Measure Angular(JPH::Quat rotation, uint32_t axes, uint32_t twist_axis) {
  const JPH::Quat shortest = rotation.EnsureWPositive();
  if (axes == kAllAxes) {
    const JPH::Vec3 v = shortest.GetXYZ();
    return {2 * JPH::ATan2(v.Length(), shortest.GetW()), DirectionOf(v, axes)};
  }
  if (JPH::CountBits(axes) == 2) {
    const JPH::Vec3 middle = Ones(kAllAxes & ~axes), swung = shortest * middle;
    const JPH::Vec3 hinge = middle.Cross(swung);
    return {JPH::ATan2(hinge.Length(), middle.Dot(swung)), DirectionOf(hinge, axes)};
  }
  const bool swings = twist_axis != kNoAxis && axes != 1u << twist_axis;
  return swings ? Swing(shortest, Ones(axes), Ones(1u << twist_axis)) : Twist(shortest, Ones(axes));
}

}  // namespace tumble::measures
