/// Builds the acceleration structure that a `scene` statement describes.
#include "Resources.h"

#include "llvm/Support/MathExtras.h"

namespace hlslspv::run {
namespace {

constexpr VkBufferUsageFlags BuildInput =
    VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR;
/// The most that a device may ask of scratch memory.
constexpr VkDeviceSize ScratchAlignment = 256;

#define LOAD(Name) Work.Dev.load<PFN_##Name>(#Name)

VkAccelerationStructureKHR
build(Session &Work, VkAccelerationStructureTypeKHR Level,
      VkGeometryTypeKHR Kind,
      const VkAccelerationStructureGeometryDataKHR &Data, uint32_t Count) {
  VkAccelerationStructureGeometryKHR Geometry{
      VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR, nullptr, Kind,
      Data, VK_GEOMETRY_OPAQUE_BIT_KHR};
  VkAccelerationStructureBuildGeometryInfoKHR Info{
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
      .type = Level,
      .geometryCount = 1,
      .pGeometries = &Geometry};
  VkAccelerationStructureBuildSizesInfoKHR Sizes{
      VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
  auto GetSizes = LOAD(vkGetAccelerationStructureBuildSizesKHR);
  GetSizes(Work.Dev.Handle, VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR,
           &Info, &Count, &Sizes);

  Buffer Storage =
      Work.createBuffer(Sizes.accelerationStructureSize,
                        VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR);
  Info.dstAccelerationStructure = Work.create(
      LOAD(vkCreateAccelerationStructureKHR),
      LOAD(vkDestroyAccelerationStructureKHR),
      {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
       .buffer = Storage.Handle,
       .size = Sizes.accelerationStructureSize,
       .type = Level},
      "an acceleration structure");
  Info.scratchData.deviceAddress = llvm::alignTo(
      Work.createBuffer(Sizes.buildScratchSize + ScratchAlignment).Address,
      ScratchAlignment);
  VkAccelerationStructureBuildRangeInfoKHR Range{Count};
  const auto *Ranges = &Range;
  auto Build = LOAD(vkCmdBuildAccelerationStructuresKHR);
  Build(Work.Commands, 1, &Info, &Ranges);
  Work.barrier();
  return Info.dstAccelerationStructure;
}

VkAccelerationStructureKHR buildTriangles(Session &Work, const Statement &S) {
  constexpr size_t VertexSize = 3 * sizeof(float);
  std::vector<uint8_t> Bytes = toBytes(parseValues(S, Float32Type));
  if (Bytes.empty() || Bytes.size() % (3 * VertexSize))
    S.fail("a scene takes nine floats for each triangle");
  uint32_t Vertices = Bytes.size() / VertexSize;
  VkAccelerationStructureGeometryTrianglesDataKHR Triangles{
      .sType =
          VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
      .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
      .vertexData = {Work.createBuffer(Bytes, BuildInput).Address},
      .vertexStride = VertexSize,
      .maxVertex = Vertices - 1,
      .indexType = VK_INDEX_TYPE_NONE_KHR};
  return build(Work, VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR,
               VK_GEOMETRY_TYPE_TRIANGLES_KHR, {.triangles = Triangles},
               Vertices / 3);
}

VkAccelerationStructureKHR buildBoxes(Session &Work, const Statement &S) {
  constexpr size_t BoxSize = sizeof(VkAabbPositionsKHR);
  std::vector<uint8_t> Bytes = toBytes(parseValues(S, Float32Type));
  if (Bytes.empty() || Bytes.size() % BoxSize)
    S.fail("a scene takes six floats for each box");
  VkAccelerationStructureGeometryAabbsDataKHR Boxes{
      .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR,
      .data = {Work.createBuffer(Bytes, BuildInput).Address},
      .stride = BoxSize};
  return build(Work, VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR,
               VK_GEOMETRY_TYPE_AABBS_KHR, {.aabbs = Boxes},
               Bytes.size() / BoxSize);
}

constexpr Choice<decltype(&buildBoxes)> Shapes[] = {
    {"triangles", buildTriangles}, {"boxes", buildBoxes}};

VkTransformMatrixKHR transformOf(const Statement &S) {
  VkTransformMatrixKHR Transform{};
  for (auto [Axis, Offset] : llvm::enumerate(S.triple("at", ',', 0))) {
    Transform.matrix[Axis][Axis] = float(S.real("scale", 1));
    Transform.matrix[Axis][3] = float(Offset);
  }
  return Transform;
}

} // namespace

VkAccelerationStructureKHR buildScene(Session &Work, const Statement &S) {
  auto GetAddress = LOAD(vkGetAccelerationStructureDeviceAddressKHR);
  VkAccelerationStructureDeviceAddressInfoKHR Geometry{
      VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR, nullptr,
      S.choice("shape", Shapes).value_or(buildTriangles)(Work, S)};
  VkAccelerationStructureInstanceKHR Instance{
      .transform = transformOf(S),
      .instanceCustomIndex = S.number("id", 0),
      .mask = 0xFF,
      .instanceShaderBindingTableRecordOffset = S.number("hit-group", 0),
      .accelerationStructureReference = GetAddress(Work.Dev.Handle, &Geometry)};
  llvm::ArrayRef Bytes(reinterpret_cast<uint8_t *>(&Instance), sizeof Instance);
  VkAccelerationStructureGeometryInstancesDataKHR Instances{
      .sType =
          VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
      .data = {Work.createBuffer(Bytes, BuildInput).Address}};
  return build(Work, VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR,
               VK_GEOMETRY_TYPE_INSTANCES_KHR, {.instances = Instances}, 1);
}

#undef LOAD

} // namespace hlslspv::run
