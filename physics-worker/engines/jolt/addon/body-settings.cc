#include "body-settings.h"

#include "layers.h"
#include "shapes.h"

#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>

namespace tumble {
namespace {

// Jolt's own caps of 500 m/s and 47 rad/s would slow a bullet or a rolling marble.
constexpr float kMaxSpeed = 10000;
constexpr float kMaxSpin = 1000;
// Jolt's own threshold is 1e-6, for the length of the three moments.
constexpr float kTinyInertia = 1e-5f;

JPH::Vec3 Capped(JPH::Vec3 vector, float length) {
  return vector.Length() > length ? vector.Normalized() * length : vector;
}

// False where the gyroscopic force is zero, as for a cube or a ball, or would fight a lock.
bool CanPrecess(const JPH::Shape& shape, const MaterialRecord& material, JPH::EAllowedDOFs free) {
  const auto turns =
      JPH::EAllowedDOFs::RotationX | JPH::EAllowedDOFs::RotationY | JPH::EAllowedDOFs::RotationZ;
  if ((free & turns) != turns) return false;
  const JPH::Vec3 given(material.spread.unit_inertia);
  if (material.has_spread != 0 && given.ReduceMin() == 0) return false;
  const JPH::Mat44 inertia =
      material.has_spread != 0 ? JPH::Mat44::sScale(given) : shape.GetMassProperties().mInertia;
  const float moment = inertia(0, 0);
  return !inertia.IsClose(JPH::Mat44::sScale(moment), JPH::Square(1e-5f * moment));
}

}  // namespace

void SetMass(JPH::Body& body, const MaterialRecord& material) {
  const float mass = material.mass;
  JPH::MassProperties properties = body.GetShape()->GetMassProperties();
  properties.ScaleToMass(mass);
  // Jolt takes a tiny inertia for none, and puts that of a 1 m sphere in its place. So it is given
  // a heavier body, whose inverses are then scaled back.
  const float moment = properties.mInertia.GetDiagonal3().ReduceMax();
  const float boost = moment < kTinyInertia ? 1 / moment : 1;
  if (boost != 1) properties.ScaleToMass(mass * boost);
  JPH::MotionProperties& motion = *body.GetMotionProperties();
  motion.SetMassProperties(motion.GetAllowedDOFs(), properties);
  motion.SetInverseMass(motion.GetInverseMass() * boost);
  motion.SetInverseInertia(motion.GetInverseInertiaDiagonal() * boost, motion.GetInertiaRotation());
  if (material.has_spread == 0) return;

  const auto inverse = [mass](float unit) { return unit > 0 ? 1 / (mass * unit) : 0; };
  const auto& [frame, unit] = material.spread;
  motion.SetInverseInertia(JPH::Vec3(inverse(unit.x), inverse(unit.y), inverse(unit.z)),
                           UnitQuat(frame.rotation));
}

bool IsStill(JPH::Vec3 linear, JPH::Vec3 angular) {
  return linear == JPH::Vec3::sZero() && angular == JPH::Vec3::sZero();
}

JPH::BodyCreationSettings SettingsFor(const JPH::Shape& shape, const BodyRecord& record,
                                      const SolverRecord& solver) {
  const auto motion = static_cast<JPH::EMotionType>(Below(record.motion, 3, "motion"));
  const bool dynamic = motion == JPH::EMotionType::Dynamic;
  Require(!dynamic || shapes::IsSolid(shape), "only a convex shape or a compound can be dynamic");
  Require(record.linear_damping >= 0 && record.angular_damping >= 0,
          "damping must not be negative");
  Require(record.free_axes != 0, "a body needs at least one free axis");
  CheckMaterial(record.material, dynamic);

  const JPH::ObjectLayer layer = layers::Pack(Below(record.group, layers::kAllGroups + 1, "group"),
                                              Below(record.mask, layers::kAllGroups + 1, "mask"),
                                              motion != JPH::EMotionType::Static);
  JPH::BodyCreationSettings settings(&shape, JPH::Vec3(record.state.frame.position),
                                     UnitQuat(record.state.frame.rotation), motion, layer);
  if (record.material.has_spread != 0) {
    const JPH::Vec3 centre(record.material.spread.frame.position);
    settings.SetShape(new JPH::OffsetCenterOfMassShape(&shape, centre - shape.GetCenterOfMass()));
  }
  settings.mMaxLinearVelocity = kMaxSpeed * solver.units_per_metre;
  settings.mMaxAngularVelocity = kMaxSpin;
  settings.mLinearVelocity = Capped(JPH::Vec3(record.state.velocity), settings.mMaxLinearVelocity);
  settings.mAngularVelocity = Capped(JPH::Vec3(record.state.angular_velocity), kMaxSpin);
  settings.mFriction = record.material.friction;
  settings.mRestitution = record.material.restitution;
  settings.mLinearDamping = record.linear_damping;
  settings.mAngularDamping = record.angular_damping;
  settings.mGravityFactor = record.gravity_scale;
  settings.mAllowedDOFs = static_cast<JPH::EAllowedDOFs>(Below(record.free_axes, 64, "free axes"));
  // A kinematic body has to keep any speed that it is given, however low.
  settings.mAllowSleeping = dynamic ? record.can_sleep != 0
                                    : IsStill(settings.mLinearVelocity, settings.mAngularVelocity);
  // A rolling ball would hop on a mesh's seams. It costs too much to do for every shape.
  settings.mEnhancedInternalEdgeRemoval = shape.GetSubType() == JPH::EShapeSubType::Sphere;
  if (dynamic) {
    // Merged, the contacts of a compound's parts are cut to four that keep changing, and it creeps.
    settings.mUseManifoldReduction =
        solver.adaptive == 0 || shape.GetSubShapeIDBitsRecursive() == 0;
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    settings.mMassPropertiesOverride.mMass = record.material.mass;
    settings.mApplyGyroscopicForce =
        solver.stock == 0 && CanPrecess(shape, record.material, settings.mAllowedDOFs);
    if (record.continuous != 0) settings.mMotionQuality = JPH::EMotionQuality::LinearCast;
  } else {
    // Never used, but Jolt wants a mass for a kinematic body, and a mesh has none.
    settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided;
    settings.mMassPropertiesOverride.SetMassAndInertiaOfSolidBox(JPH::Vec3::sOne(), 1);
  }
  return settings;
}

}  // namespace tumble
