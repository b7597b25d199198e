#include "general-joint.h"

#include <Jolt/Physics/Constraints/PointConstraint.h>

#include <algorithm>
#include <cfloat>

namespace tumble {
namespace {

constexpr size_t kMaxRows = 96;
// Jolt takes a spring with no stiffness for a rod.
constexpr float kMinStiffness = 1e-9f;

JPH::SpringSettings Spring(float stiffness, float damping, bool accelerates) {
  const float stiff = std::max(stiffness, kMinStiffness);
  if (!accelerates) return {JPH::ESpringMode::StiffnessAndDamping, stiff, damping};
  const float rate = std::sqrt(stiff);
  return {JPH::ESpringMode::FrequencyAndDamping, rate / (2 * JPH::JPH_PI), damping / (2 * rate)};
}

float Wrapped(float angle) { return std::remainder(angle, 2 * JPH::JPH_PI); }

}  // namespace

GeneralJoint::Frame::Frame(const JPH::Body& body, const FrameRecord& record)
    : origin(JPH::Vec3(record.position) - body.GetShape()->GetCenterOfMass()),
      rotation(UnitQuat(record.rotation)) {}

GeneralJoint::GeneralJoint(JPH::Body& first, const FrameRecord& in_first, JPH::Body& second,
                           const FrameRecord& in_second, const GeneralTerms& terms)
    : TwoBodyConstraint(first, second, JPH::PointConstraintSettings()),
      first_(first, in_first),
      second_(second, in_second),
      shares_point_(terms.general.shares_point != 0),
      twist_axis_(Below(terms.general.twist_axis, measures::kNoAxis + 1, "the twist axis")),
      drives_(terms.drives.data, terms.drives.data + terms.drives.size),
      limits_(terms.limits.data, terms.limits.data + terms.limits.size) {
  Require(drives_.size() + limits_.size() <= kMaxRows, "a joint has at most 96 limits and drives");
  for (const DriveRecord& drive : drives_) {
    Below(drive.axis, 3, "a drive's axis");
    Require(std::min({drive.stiffness, drive.damping, drive.max_force}) >= 0,
            "a drive's stiffness, damping and force must not be negative");
    rows_.emplace_back(drive.angular != 0);
  }
  for (const LimitRecord& limit : limits_) {
    Require(Below(limit.axes, 8, "a limit's axes") != 0, "a limit needs an axis");
    Require(limit.min <= limit.max, "a limit's minimum must not be above its maximum");
    Require(std::min(limit.stiffness, limit.damping) >= 0,
            "a limit's stiffness and damping must not be negative");
    rows_.emplace_back(limit.angular != 0);
  }
}

JointStance GeneralJoint::Stance() const {
  const JPH::Quat first_frame = mBody1->GetRotation() * first_.rotation;
  const JPH::Quat into_first = first_frame.Conjugated();
  const JPH::Vec3 second_arm = mBody2->GetRotation() * second_.origin;
  const JPH::Vec3 first_arm =
      mBody2->GetCenterOfMassPosition() - mBody1->GetCenterOfMassPosition() + second_arm;
  return {*mBody1,
          *mBody2,
          first_frame,
          into_first * (first_arm - mBody1->GetRotation() * first_.origin),
          into_first * mBody2->GetRotation() * second_.rotation,
          first_arm,
          second_arm};
}

measures::Measure GeneralJoint::MeasureOf(const JointStance& at, const LimitRecord& limit) const {
  const auto axes = static_cast<uint32_t>(limit.axes);
  if (limit.angular == 0) return measures::Linear(at.offset, axes);
  measures::Measure angle = measures::Angular(at.rotation, axes, twist_axis_);
  // Of the angles a whole turn apart, the nearest to the range.
  if (JPH::CountBits(axes) == 1 && limit.max - limit.min < 2 * JPH::JPH_PI) {
    const float middle = (limit.min + limit.max) / 2;
    angle.value = middle + Wrapped(angle.value - middle);
  }
  return angle;
}

void GeneralJoint::SetUp(JointRow& row, const JointStance& at, const LimitRecord& limit,
                         float seconds) const {
  const auto [value, direction, slope] = MeasureOf(at, limit);
  const bool is_lock = limit.min == limit.max;
  const bool at_max = limit.max - value < value - limit.min;
  const float error = (value - (at_max ? limit.max : limit.min)) / slope;
  const bool is_within = !is_lock && (at_max ? error < 0 : error > 0);
  const float least = is_lock || at_max ? -FLT_MAX : 0, most = is_lock || !at_max ? FLT_MAX : 0;
  if (limit.soft == 0) {
    // Within its range it may close the gap in this step, so it never runs past.
    row.SetUp(at, direction, seconds, is_within ? -error / seconds : 0, 0, {}, least, most);
  } else if (is_within) {
    row.Deactivate();
  } else {
    row.SetUp(at, direction, seconds, 0, error, Spring(limit.stiffness, limit.damping, false),
              least, most);
  }
}

void GeneralJoint::SetUp(JointRow& row, const JointStance& at, const DriveRecord& drive,
                         float seconds) const {
  const uint32_t axes = 1u << static_cast<uint32_t>(drive.axis);
  // A drive that minds no angle turns about the axis itself.
  const bool minds_angle = row.IsAngular() && drive.stiffness > 0;
  const auto [value, direction, slope] = minds_angle
                                             ? measures::Angular(at.rotation, axes, twist_axis_)
                                             : measures::Linear(at.offset, axes);
  const float error =
      minds_angle ? Wrapped(value - drive.position) / slope : value - drive.position;
  const float resistance = drive.damping + seconds * drive.stiffness;
  if (resistance <= 0) return row.Deactivate();
  const float most = drive.max_force * seconds;
  row.SetUp(at, direction, seconds, drive.velocity * drive.damping / resistance, error,
            Spring(drive.stiffness, drive.damping, drive.accelerates != 0), -most, most);
}

void GeneralJoint::SetUpPoint() {
  point_.CalculateConstraintProperties(
      *mBody1, JPH::Mat44::sRotation(mBody1->GetRotation()), first_.origin, *mBody2,
      JPH::Mat44::sRotation(mBody2->GetRotation()), second_.origin);
}

void GeneralJoint::SetupVelocityConstraint(float seconds) {
  const JointStance at = Stance();
  auto row = rows_.begin();
  for (const DriveRecord& drive : drives_) SetUp(*row++, at, drive, seconds);
  for (const LimitRecord& limit : limits_) SetUp(*row++, at, limit, seconds);
  if (shares_point_) SetUpPoint();
}

void GeneralJoint::ResetWarmStart() {
  for (JointRow& row : rows_) row.Deactivate();
  point_.Deactivate();
}

void GeneralJoint::WarmStartVelocityConstraint(float ratio) {
  for (JointRow& row : rows_) row.WarmStart(*mBody1, *mBody2, ratio);
  if (shares_point_) point_.WarmStart(*mBody1, *mBody2, ratio);
}

bool GeneralJoint::SolveVelocityConstraint(float) {
  bool changed = false;
  for (JointRow& row : rows_) changed |= row.SolveVelocity(*mBody1, *mBody2);
  if (shares_point_) changed |= point_.SolveVelocityConstraint(*mBody1, *mBody2);
  return changed;
}

bool GeneralJoint::SolvePositionConstraint(float, float baumgarte) {
  bool moved = false;
  for (size_t i = 0; i < limits_.size(); ++i) {
    const LimitRecord& limit = limits_[i];
    if (limit.soft != 0) continue;
    const JointStance at = Stance();
    const auto [value, direction, slope] = MeasureOf(at, limit);
    const float error = (value - std::clamp(value, limit.min, limit.max)) / slope;
    if (error != 0)
      moved |= rows_[drives_.size() + i].SolvePosition(at, direction, error, baumgarte);
  }
  if (!shares_point_) return moved;
  SetUpPoint();
  return point_.SolvePositionConstraint(*mBody1, *mBody2, baumgarte) || moved;
}

LoadRecord GeneralJoint::Impulse() const {
  JPH::Vec3 linear = point_.GetTotalLambda(), angular = JPH::Vec3::sZero();
  for (const JointRow& row : rows_) (row.IsAngular() ? angular : linear) += row.Impulse();
  return {linear.Length(), angular.Length()};
}

}  // namespace tumble
