// What Jolt's addon adds to the shared binding. addon.ts declares the same for TypeScript.
#include "binding.h"

#include "shapes.h"
#include "shared-mesh.h"
#include "world.h"

#include <Jolt/RegisterTypes.h>

namespace tumble {
namespace {

uint32_t AddBox(World& world, Args args) { return world.AddShape(shapes::Box(args.Vector(0))); }
uint32_t AddSphere(World& world, Args args) {
  return world.AddShape(shapes::Sphere(args.Number(0)));
}
uint32_t AddCapsule(World& world, Args args) {
  return world.AddShape(shapes::Capsule(args.Number(0), args.Number(1)));
}
uint32_t AddCylinder(World& world, Args args) {
  return world.AddShape(shapes::Cylinder(args.Number(0), args.Number(1)));
}
uint32_t AddPlane(World& world, Args args) { return world.AddShape(shapes::Plane(args.Number(0))); }
uint32_t AddHull(World& world, Args args) {
  return world.AddShape(shapes::Hull(args.Input<Float3>(0)));
}
uint32_t AddCompound(World& world, Args args) {
  return world.AddShape(shapes::Compound(args.Input<Float3>(0), args.Indices(1)));
}
uint32_t AddMesh(World& world, Args args) {
  return world.AddShape(shared_mesh::Unwrap<JPH::ShapeRefC>(args.Any(0)));
}

bool IsAtRest(World& world, Args) { return world.IsAtRest(); }

Napi::Value BuildMesh(const Napi::CallbackInfo& info) {
  const Arguments args(info);
  const JPH::ShapeRefC mesh = shapes::Mesh(args.Input<Float3>(0), args.Indices(1));
  return shared_mesh::Wrap(info.Env(), mesh, mesh->GetStats().mSizeBytes);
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
                                             Face::Method<AddMesh>("addMesh"),
                                             Face::Method<IsAtRest>("isAtRest"),
                                         }));
  exports.Set("buildMesh", Napi::Function::New<BuildMesh>(env));
  return exports;
}

}  // namespace

NODE_API_MODULE(jolt, Init)

}  // namespace tumble
