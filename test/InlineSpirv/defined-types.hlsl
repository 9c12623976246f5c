// RUN: %hlslspv -T cs_6_5 -fspv-target-env=vulkan1.2 %s | FileCheck %s

// CHECK: OpCapability RayQueryKHR
// CHECK: OpDecorate %Scenes Binding 3
// CHECK-DAG: [[SCENE:%.+]] = OpTypeAccelerationStructureKHR
// CHECK-DAG: OpTypeRuntimeArray [[SCENE]]
// CHECK-DAG: [[QUERY:%.+]] = OpTypeRayQueryKHR
// CHECK: OpRayQueryTerminateKHR %query
using Scene = vk::SpirvOpaqueType</* OpTypeAccelerationStructureKHR */ 5341>;
[[vk::binding(3)]] vk::SpirvOpaqueType</* OpTypeRuntimeArray */ 29, Scene> Scenes;

[[vk::ext_type_def(7, /* OpTypeRayQueryKHR */ 4472)]] void defineQuery();
[[vk::ext_instruction(/* OpRayQueryTerminateKHR */ 4474)]]
void terminate([[vk::ext_reference]] vk::ext_type<7> query);
template <typename T> [[vk::ext_instruction(/* OpAccessChain */ 65)]]
vk::SpirvOpaqueType</* OpTypePointer */ 32, vk::Literal<vk::integral_constant<uint, 0> >, Scene>
element([[vk::ext_reference]] T all, uint index);

[numthreads(1, 1, 1)] void main() {
  defineQuery();
  vk::ext_type<7> query;
  terminate(query);
  element(Scenes, 1);
}
