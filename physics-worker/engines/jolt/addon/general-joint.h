#pragma once

#include "joint-row.h"

#include <Jolt/Physics/Constraints/ConstraintPart/PointConstraintPart.h>
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

#include <vector>

namespace tumble {

// general-joint.ts has the other side of these three.
struct GeneralRecord {
  float is_measured_in_a;
  float shares_point;  // whether all three linear axes are locked, which needs no limits
  float twist_axis;    // 3 for none
};

struct LimitRecord {
  float angular;
  float axes;  // a bit each
  float min;
  float max;
  float soft;
  float stiffness;
  float damping;
};

struct DriveRecord {
  float angular;
  float axis;
  float accelerates;
  float position;
  float velocity;
  float stiffness;
  float damping;
  float max_force;
};

struct GeneralTerms {
  GeneralRecord general;
  Span<const LimitRecord> limits;
  Span<const DriveRecord> drives;
};

// Limits and drives on any axes, made of Jolt's constraint parts. Its own six-axis constraint has
// no soft angular limits, no limit on a distance from a line, and no damping in a velocity drive.
class GeneralJoint final : public JPH::TwoBodyConstraint {
 public:
  // The second frame is measured in the first. Each is relative to its body's origin.
  GeneralJoint(JPH::Body& first, const FrameRecord& in_first, JPH::Body& second,
               const FrameRecord& in_second, const GeneralTerms& terms);

  // The sizes of the last step's impulses.
  LoadRecord Impulse() const;

  void SetupVelocityConstraint(float seconds) override;
  void ResetWarmStart() override;
  void WarmStartVelocityConstraint(float ratio) override;
  bool SolveVelocityConstraint(float seconds) override;
  bool SolvePositionConstraint(float seconds, float baumgarte) override;

  JPH::EConstraintSubType GetSubType() const override { return JPH::EConstraintSubType::User1; }
  JPH::Mat44 GetConstraintToBody1Matrix() const override { return first_.Matrix(); }
  JPH::Mat44 GetConstraintToBody2Matrix() const override { return second_.Matrix(); }
  // No body's shape is changed, and no constraint is copied or drawn.
  void NotifyShapeChanged(const JPH::BodyID&, JPH::Vec3Arg) override {}
  JPH::Ref<JPH::ConstraintSettings> GetConstraintSettings() const override { return nullptr; }
#ifdef JPH_DEBUG_RENDERER
  void DrawConstraint(JPH::DebugRenderer*) const override {}
#endif

 private:
  // Relative to the centre of mass.
  struct Frame {
    Frame(const JPH::Body& body, const FrameRecord& record);
    JPH::Mat44 Matrix() const { return JPH::Mat44::sRotationTranslation(rotation, origin); }

    JPH::Vec3 origin;
    JPH::Quat rotation;
  };

  JointStance Stance() const;
  measures::Measure MeasureOf(const JointStance& at, const LimitRecord& limit) const;
  void SetUp(JointRow& row, const JointStance& at, const LimitRecord& limit, float seconds) const;
  void SetUp(JointRow& row, const JointStance& at, const DriveRecord& drive, float seconds) const;
  void SetUpPoint();

  Frame first_, second_;
  bool shares_point_;
  uint32_t twist_axis_;
  std::vector<DriveRecord> drives_;
  std::vector<LimitRecord> limits_;
  // The drives', then the limits', which so have the last word.
  std::vector<JointRow> rows_;
  JPH::PointConstraintPart point_;
};

}  // namespace tumble
