#include "contact-point-recorder.h"

#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/ManifoldBetweenTwoFaces.h>

#include <algorithm>

namespace tumble {
namespace {

// CONTACT_GAP in backend.ts.
constexpr float kContactGap = 0.002f;

// `normal` points from a to b.
ContactPointRecord RecordOf(const JPH::Body& a, const JPH::Body& b, JPH::Vec3 point,
                            JPH::Vec3 normal) {
  const bool towards_b =
      a.IsDynamic() == b.IsDynamic() ? a.GetUserData() < b.GetUserData() : b.IsDynamic();
  ContactPointRecord contact{};
  point.StoreFloat3(&contact.point);
  (towards_b ? normal : -normal).StoreFloat3(&contact.normal);
  return contact;
}

// What a sleeper can rest on. Of two sleepers, only the one in the lower slot sees the other.
class RestingPartners final : public JPH::BodyFilter {
 public:
  explicit RestingPartners(const JPH::Body& sleeper) : sleeper_(sleeper) {}

  bool ShouldCollideLocked(const JPH::Body& other) const override {
    return !other.IsActive() &&
           (!other.IsDynamic() || other.GetUserData() > sleeper_.GetUserData()) &&
           sleeper_.GetCollisionGroup().CanCollide(other.GetCollisionGroup());
  }

 private:
  const JPH::Body& sleeper_;
};

std::vector<ContactPointRecord> ContactsOfSleeper(const JPH::PhysicsSystem& system,
                                                  const ContactRules& rules,
                                                  const JPH::Body& body) {
  JPH::CollideShapeSettings settings;
  settings.mCollectFacesMode = JPH::ECollectFacesMode::CollectFaces;
  settings.mMaxSeparationDistance = kContactGap;
  JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> found;
  const JPH::Vec3 centre = body.GetCenterOfMassPosition();
  system.GetNarrowPhaseQueryNoLock().CollideShape(
      body.GetShape(), JPH::Vec3::sOne(), body.GetCenterOfMassTransform(), settings, centre, found,
      {}, system.GetDefaultLayerFilter(body.GetObjectLayer()), RestingPartners(body));

  std::vector<ContactPointRecord> contacts;
  for (const JPH::CollideShapeResult& hit : found.mHits) {
    const JPH::Body& other = *system.GetBodyLockInterfaceNoLock().TryGetBody(hit.mBodyID2);
    if (!rules.Meet(body, hit.mSubShapeID1, other, hit.mSubShapeID2)) continue;
    const JPH::Vec3 normal = hit.mPenetrationAxis.NormalizedOr(JPH::Vec3::sAxisY());
    JPH::ContactPoints on_body, on_other;
    JPH::ManifoldBetweenTwoFaces(hit.mContactPointOn1, hit.mContactPointOn2, normal, kContactGap,
                                 hit.mShape1Face, hit.mShape2Face, on_body,
                                 on_other JPH_IF_DEBUG_RENDERER(, centre));
    if (on_body.size() > 4) {
      JPH::PruneContactPoints(normal, on_body, on_other JPH_IF_DEBUG_RENDERER(, centre));
    }
    for (JPH::uint i = 0; i < on_body.size(); ++i) {
      contacts.push_back(RecordOf(body, other, centre + (on_body[i] + on_other[i]) / 2, normal));
    }
  }
  return contacts;
}

}  // namespace

void ContactPointRecorder::BeginStep(const JPH::PhysicsSystem& system, float seconds) {
  seconds_ = seconds;
  reported_.clear();
  JPH::BodyIDVector awake;
  system.GetActiveBodies(JPH::EBodyType::RigidBody, awake);
  for (const JPH::BodyID id : awake) of_sleepers_.erase(id);
}

void ContactPointRecorder::Record(const JPH::Body& a, const JPH::Body& b,
                                  const JPH::ContactManifold& manifold) {
  const JPH::Vec3 normal = manifold.mWorldSpaceNormal;
  JPH::StaticArray<Reported, JPH::ContactPoints::Capacity> contacts;
  for (JPH::uint i = 0; i < manifold.mRelativeContactPointsOn1.size(); ++i) {
    const JPH::Vec3 on_a = manifold.GetWorldSpaceContactPointOn1(i);
    const JPH::Vec3 on_b = manifold.GetWorldSpaceContactPointOn2(i);
    const float speed = (a.GetPointVelocity(on_a) - b.GetPointVelocity(on_b)).Dot(normal);
    // A near miss counts if the gap closes within the step.
    if ((on_b - on_a).Dot(normal) > std::max(kContactGap, speed * seconds_)) continue;
    contacts.push_back({a.GetID(), b.GetID(), RecordOf(a, b, (on_a + on_b) / 2, normal)});
  }
  const std::lock_guard lock(mutex_);
  reported_.insert(reported_.end(), contacts.begin(), contacts.end());
}

size_t ContactPointRecorder::Write(const JPH::PhysicsSystem& system,
                                   const std::vector<JPH::Body*>& bodies,
                                   Span<ContactPointRecord> out) {
  const JPH::BodyInterface& by_id = system.GetBodyInterfaceNoLock();
  size_t count = 0;
  for (const Reported& reported : reported_) {
    // A pair that fell asleep in this step is among the sleepers below.
    const bool awake = by_id.IsActive(reported.a) || by_id.IsActive(reported.b);
    if (awake && count < out.size) out.data[count++] = reported.contact;
  }
  for (const JPH::Body* body : bodies) {
    if (count == out.size) break;
    if (!body || !body->IsDynamic() || body->IsActive() || !body->IsInBroadPhase()) continue;
    const auto [entry, is_new] = of_sleepers_.try_emplace(body->GetID());
    if (is_new) entry->second = ContactsOfSleeper(system, rules_, *body);
    const size_t fitting = std::min(entry->second.size(), out.size - count);
    std::copy_n(entry->second.begin(), fitting, out.data + count);
    count += fitting;
  }
  return count;
}

}  // namespace tumble
