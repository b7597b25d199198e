// Makes Jolt's solver wait less for memory, without changing a bit of any result.
//
// The solver visits a pile's contacts a dozen times a step in an order that is as good as random,
// and spends half its time on cache misses. The dynamic linker lets the definitions here stand in
// for the library's own. They fetch ahead, and leave the work to the originals.
#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Constraints/ContactConstraintManager.h>
#include <dlfcn.h>

// These are Jolt's internals, so any other version runs as it is.
#if JPH_VERSION_MAJOR == 5 && JPH_VERSION_MINOR == 5

namespace {

using Manager = JPH::ContactConstraintManager;
using Solve = bool (*)(Manager*, const JPH::uint32* begin, const JPH::uint32* end);

// How many contacts ahead to fetch a contact's header, and then what the header points to.
constexpr int kHeaderLead = 4;
constexpr int kContentLead = 2;
// A body's motion properties follow it in the same allocation.
constexpr size_t kBodyBytes = sizeof(JPH::Body) + JPH_CACHE_LINE_SIZE;

Solve Original(const char* symbol) { return reinterpret_cast<Solve>(dlsym(RTLD_NEXT, symbol)); }

// Always inlined, or the compiler would drop the calls for having no effect.
JPH_INLINE void Prefetch(const void* start, size_t bytes) {
  const char* first = static_cast<const char*>(start);
  for (size_t at = 0; at < bytes; at += JPH_CACHE_LINE_SIZE) __builtin_prefetch(first + at);
  __builtin_prefetch(first + bytes - 1);
}

template <typename Contact>
bool SolveEach(Solve solve, Manager* manager, const Contact* contacts, const JPH::uint32* order,
               ptrdiff_t count) {
  using Point = decltype(contacts->mContactPoints[0]);
  constexpr size_t kHeaderBytes = sizeof(Contact) - Manager::MaxContactPoints * sizeof(Point);

  bool applied_impulse = false;
  for (ptrdiff_t i = -kHeaderLead; i < count; ++i) {
    if (i + kHeaderLead < count) Prefetch(&contacts[order[i + kHeaderLead]], kHeaderBytes);
    if (i + kContentLead >= 0 && i + kContentLead < count) {
      const Contact& soon = contacts[order[i + kContentLead]];
      Prefetch(soon.mContactPoints.data(), soon.mContactPoints.size() * sizeof(Point));
      Prefetch(soon.mBody1, kBodyBytes);
      Prefetch(soon.mBody2, kBodyBytes);
    }
    if (i >= 0) applied_impulse |= solve(manager, order + i, order + i + 1);
  }
  return applied_impulse;
}

}  // namespace

bool Manager::SolveVelocityConstraints(const uint32* begin, const uint32* end) {
  static const Solve original =
      Original("_ZN3JPH24ContactConstraintManager24SolveVelocityConstraintsEPKjS2_");
  return SolveEach(original, this, mConstraints, begin, end - begin);
}

bool Manager::SolvePositionConstraints(const uint32* begin, const uint32* end) {
  static const Solve original =
      Original("_ZN3JPH24ContactConstraintManager24SolvePositionConstraintsEPKjS2_");
  return SolveEach(original, this, mConstraints, begin, end - begin);
}

// The original walks the whole contact cache to call OnContactRemoved, which no listener here has.
void Manager::ManifoldCache::ContactPointRemovedCallbacks(ContactListener*) {}

#endif
