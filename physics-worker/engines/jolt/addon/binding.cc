// What Jolt's addon adds to the shared binding. addon.ts declares the same for TypeScript.
#include "binding.h"

#include "shapes.h"
#include "shared-mesh.h"
#include "world.h"

#include <Jolt/Core/UnorderedSet.h>
#include <Jolt/RegisterTypes.h>

namespace tumble {
namespace {

uint32_t AddBox(World& world, Args args) {
  return world.AddShape(shapes::Box(args.Vector(0), world.solver()));
}
uint32_t AddSphere(World& world, Args args) {
  return world.AddShape(shapes::Sphere(args.Number(0)));
}
uint32_t AddCapsule(World& world, Args args) {
  return world.AddShape(shapes::Capsule(args.Number(0), args.Number(1)));
}
uint32_t AddCylinder(World& world, Args args) {
  return world.AddShape(shapes::Cylinder(args.Number(0), args.Number(1), world.solver()));
}
uint32_t AddPlane(World& world, Args args) { return world.AddShape(shapes::Plane(args.Number(0))); }
uint32_t AddHull(World& world, Args args) {
  return world.AddShape(shapes::Hull(args.Input<Float3>(0), world.solver()));
}
uint32_t AddCompound(World& world, Args args) {
  const Span<const uint32_t> ids = args.Indices(0);
  std::vector<JPH::ShapeRefC> parts;
  for (size_t i = 0; i < ids.size; ++i) parts.push_back(world.ShapeOf(ids.data[i]));
  return world.AddShape(shapes::Compound(parts, args.Input<FrameRecord>(1)));
}
uint32_t AddTaperedCapsule(World& world, Args args) {
  return world.AddShape(shapes::TaperedCapsule(args.Number(0), args.Number(1), args.Number(2)));
}
uint32_t AddTaperedCylinder(World& world, Args args) {
  return world.AddShape(
      shapes::TaperedCylinder(args.Number(0), args.Number(1), args.Number(2), world.solver()));
}
uint32_t AddMesh(World& world, Args args) {
  return world.AddShape(shared_mesh::Unwrap<JPH::ShapeRefC>(args.Any(0)));
}

void AddGeneralJoint(World& world, Args args) {
  const GeneralTerms terms{args.OneInput<GeneralRecord>(4), args.Input<LimitRecord>(5),
                           args.Input<DriveRecord>(6)};
  world.AddJoint(args.Index(0), args.Index(1), args.OptionalIndex(2), args.OneInput<JointRecord>(3),
                 &terms);
}

bool IsAtRest(World& world, Args) { return world.IsAtRest(); }

Napi::Value BuildMesh(const Napi::CallbackInfo& info) {
  const Arguments args(info);
  const JPH::ShapeRefC mesh =
      shapes::Mesh(args.Input<Float3>(0), args.Indices(1), args.Has(2) && args.Flag(2));
  return shared_mesh::Wrap(info.Env(), mesh, mesh->GetStats().mSizeBytes);
}

Napi::Value BuildHeightField(const Napi::CallbackInfo& info) {
  const Arguments args(info);
  const JPH::ShapeRefC field = shapes::HeightField(args.Input<float>(0), args.Number(1));
  JPH::Shape::VisitedShapes visited;
  return shared_mesh::Wrap(info.Env(), field, field->GetStatsRecursive(visited).mSizeBytes);
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  using Face = Binding<World>;
  // Registering Jolt's types would end the process on a mismatch.
  if (!JPH::VerifyJoltVersionID()) {
    throw Napi::Error::New(
        env, "Jolt's library is of another version, or was built with other options.");
  }
  World::InitJolt();
  exports.Set("World", Face::Define(env, {
                                             Face::Method<AddBox>("addBox"),
                                             Face::Method<AddSphere>("addSphere"),
                                             Face::Method<AddCapsule>("addCapsule"),
                                             Face::Method<AddCylinder>("addCylinder"),
                                             Face::Method<AddPlane>("addPlane"),
                                             Face::Method<AddHull>("addHull"),
                                             Face::Method<AddCompound>("addCompound"),
                                             Face::Method<AddTaperedCapsule>("addTaperedCapsule"),
                                             Face::Method<AddTaperedCylinder>("addTaperedCylinder"),
                                             Face::Method<AddGeneralJoint>("addGeneralJoint"),
                                             Face::Method<AddMesh>("addMesh"),
                                             Face::Method<IsAtRest>("isAtRest"),
                                         }));
  exports.Set("buildMesh", Napi::Function::New<BuildMesh>(env));
  exports.Set("buildHeightField", Napi::Function::New<BuildHeightField>(env));
  return exports;
}

}  // namespace

NODE_API_MODULE(jolt, Init)

}  // namespace tumble
