#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "body.h"

namespace tumble {

// Chooses between ODE's two solvers. dWorldStep is exact, so it holds any ratio of masses, but its
// time grows as the cube of an island's rows. QuickStep iterates, and its time grows as the rows.
class Stepper {
 public:
  // Forgets the last step's joints.
  void Begin(size_t slots);
  // Notes a joint or contact point of the coming step. `b` is null for the world.
  void Add(const Body& a, const Body* b, uint32_t rows);

  // QuickStep starts from nothing at each step, so at its default of 20 iterations a stack of ten
  // falls. A world of up to 500 joints and contact points can afford more.
  int UsualIterations() const;
  // For a step that dWorldStep failed at: enough to come close to it.
  int RescueIterations() const;
  // Whether dWorldStep is quick enough.
  bool IsSmall() const;
  // False, with nothing moved, if dWorldStep found no solution.
  bool TryExactStep(dWorldID world, const std::vector<std::unique_ptr<Body>>& bodies,
                    double seconds);

 private:
  // A tree of these, by slot, for each island. The root speaks for it.
  struct Member {
    uint32_t parent;
    size_t rows;
    bool is_awake;
  };

  uint32_t RootOf(uint32_t slot);

  std::vector<Member> members_;
  size_t joint_count_ = 0;
};

}  // namespace tumble
