// Who collides with whom. An object layer packs a body's groups, its mask and whether it moves.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/ObjectLayer.h>

namespace tumble::layers {

constexpr uint32_t kGroupBits = 5;
constexpr uint32_t kAllGroups = (1u << kGroupBits) - 1;
constexpr uint32_t kMovingBit = 1u << (2 * kGroupBits);

inline JPH::ObjectLayer Pack(uint32_t group, uint32_t mask, bool moving) {
  return static_cast<JPH::ObjectLayer>(group | mask << kGroupBits | (moving ? kMovingBit : 0));
}

inline uint32_t GroupOf(JPH::ObjectLayer layer) { return layer & kAllGroups; }
inline uint32_t MaskOf(JPH::ObjectLayer layer) { return (layer >> kGroupBits) & kAllGroups; }

// Static bodies have a tree of their own, which a step need not rebuild.
class Trees final : public JPH::BroadPhaseLayerInterface {
 public:
  JPH::uint GetNumBroadPhaseLayers() const override { return 2; }

  JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
    return JPH::BroadPhaseLayer((layer & kMovingBit) ? 1 : 0);
  }

#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
  const char* GetBroadPhaseLayerName(JPH::BroadPhaseLayer) const override { return "bodies"; }
#endif
};

class PairFilter final : public JPH::ObjectLayerPairFilter {
 public:
  bool ShouldCollide(JPH::ObjectLayer a, JPH::ObjectLayer b) const override {
    return (GroupOf(a) & MaskOf(b)) && (GroupOf(b) & MaskOf(a));
  }
};

class MaskFilter final : public JPH::ObjectLayerFilter {
 public:
  explicit MaskFilter(uint32_t mask) : mask_(mask) {}

  bool ShouldCollide(JPH::ObjectLayer layer) const override { return GroupOf(layer) & mask_; }

 private:
  uint32_t mask_;
};

}  // namespace tumble::layers
