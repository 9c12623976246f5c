/// Creates pipelines, and records a dispatch or a draw.
#include "Pipeline.h"

#include "Bindings.h"
#include "Failure.h"

using llvm::ArrayRef;

namespace hlslspv::run {
namespace {

constexpr Choice<VkPrimitiveTopology> Topologies[] = {
    {"triangles", VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
    {"triangle-strip", VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP},
    {"lines", VK_PRIMITIVE_TOPOLOGY_LINE_LIST},
    {"line-strip", VK_PRIMITIVE_TOPOLOGY_LINE_STRIP},
    {"points", VK_PRIMITIVE_TOPOLOGY_POINT_LIST}};

constexpr Choice<VkVertexInputRate> InputRates[] = {
    {"vertex", VK_VERTEX_INPUT_RATE_VERTEX},
    {"instance", VK_VERTEX_INPUT_RATE_INSTANCE}};

/// The shader modules with their specialization constants.
class Stages {
public:
  Stages(Resources &Store, ArrayRef<Shader> Shaders) {
    for (const Statement &S : Store.Desc.all("constant")) {
      uint32_t Id = 0;
      std::vector<Value> Values = parseValues(S, UInt32Type);
      if (S.Name.getAsInteger(10, Id) || Values.size() != 1)
        S.fail("'constant' takes a constant's ID and one value");
      Entries.push_back({Id, uint32_t(Bytes.size()), Values[0].Type.Size});
      llvm::append_range(Bytes, toBytes(Values));
    }
    Constants = {uint32_t(Entries.size()), Entries.data(), Bytes.size(),
                 Bytes.data()};
    for (const Shader &S : Shaders)
      Infos.push_back(
          {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
           .stage = S.Stage,
           .module = Store.Work.create(
               vkCreateShaderModule, vkDestroyShaderModule,
               {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                .codeSize = S.Words.size() * sizeof(uint32_t),
                .pCode = S.Words.data()},
               "a shader module"),
           .pName = S.EntryPoint.c_str(),
           .pSpecializationInfo = &Constants});
  }
  Stages(const Stages &) = delete;

  bool has(VkShaderStageFlagBits Stage) const {
    return llvm::any_of(Infos, [&](auto &Info) { return Info.stage == Stage; });
  }

  std::vector<VkPipelineShaderStageCreateInfo> Infos;

private:
  std::vector<VkSpecializationMapEntry> Entries;
  std::vector<uint8_t> Bytes;
  VkSpecializationInfo Constants{};
};

std::array<uint32_t, 3> groupCounts(const Description &D) {
  std::array<uint32_t, 3> Counts{1, 1, 1};
  if (const Statement *S = D.find("dispatch"))
    for (auto [Index, Word] : llvm::enumerate(S->Words))
      if (Index >= Counts.size() || Word.getAsInteger(10, Counts[Index]))
        S->fail("'dispatch' takes up to three counts of groups");
  return Counts;
}

void recordCompute(Resources &Store, ArrayRef<Shader> Shaders) {
  Session &Work = Store.Work;
  Stages Modules(Store, Shaders);
  VkComputePipelineCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
      .stage = Modules.Infos.front(),
      .layout = bindResources(Store, Shaders, VK_PIPELINE_BIND_POINT_COMPUTE)};
  VkPipeline Pipeline = VK_NULL_HANDLE;
  check(vkCreateComputePipelines(Work.Dev.Handle, VK_NULL_HANDLE, 1, &Info,
                                 nullptr, &Pipeline),
        "create the compute pipeline");
  Work.barrier();
  vkCmdBindPipeline(Work.Commands, VK_PIPELINE_BIND_POINT_COMPUTE,
                    Work.own(Pipeline, vkDestroyPipeline));
  auto [X, Y, Z] = groupCounts(Store.Desc);
  vkCmdDispatch(Work.Commands, X, Y, Z);
}

struct VertexLayout {
  std::vector<VkVertexInputBindingDescription> Bindings;
  std::vector<VkVertexInputAttributeDescription> Attributes;
};

/// Gives each input a buffer of its own.
VertexLayout bindVertexInputs(Resources &Store, ArrayRef<Shader> Shaders) {
  VertexLayout Layout;
  for (const Shader &Module : Shaders)
    for (const VertexInput &Input : Module.Inputs) {
      const Statement *S = Store.Desc.find("input", Input.Semantic);
      if (!S)
        S = Store.Desc.find("input", "@" + std::to_string(Input.Location));
      if (!S)
        failAt(Store.Desc.Path,
               "the shader needs `input " + Input.Semantic + "`");
      Format Vector = vectorFormat(*S, Input.Type, Input.Channels);
      uint32_t Binding = Layout.Bindings.size();
      Layout.Bindings.push_back(
          {Binding, Vector.size() * Input.Locations,
           S->choice("rate", InputRates).value_or(InputRates[0].Value)});
      for (uint32_t I = 0; I < Input.Locations; ++I)
        Layout.Attributes.push_back(
            {Input.Location + I, Binding, Vector.Vulkan, I * Vector.size()});
      Buffer Data = Store.Work.createBuffer(Store.bytesOf(*S, Input.Type));
      VkDeviceSize Offset = 0;
      vkCmdBindVertexBuffers(Store.Work.Commands, Binding, 1, &Data.Handle,
                             &Offset);
    }
  return Layout;
}

struct Attachments {
  ImageShape Shape; ///< Of the first target.
  std::vector<VkFormat> ColorFormats;
  std::vector<VkRenderingAttachmentInfo> Colors;
  std::optional<VkRenderingAttachmentInfo> Depth;

  VkRect2D area() const {
    return {{0, 0}, {Shape.Extent.width, Shape.Extent.height}};
  }
};

Attachments createAttachments(Resources &Store) {
  auto Attach = [&](const Statement &S, const ImageShape &Shape) {
    return VkRenderingAttachmentInfo{
        .sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
        .imageView = Store.createAttachment(S, Shape).View,
        .imageLayout = VK_IMAGE_LAYOUT_GENERAL};
  };
  Attachments Result{};
  for (const Statement &S : Store.Desc.all("target")) {
    auto [Width, Height, Depth] = S.triple("size", 'x', 1);
    ImageShape Shape{
        .Texel = chooseFormat(S, spv::ImageFormat::Unknown, Float32Type),
        .View = VK_IMAGE_VIEW_TYPE_2D_ARRAY,
        .Extent = {Width, Height, Depth},
        .Layers = S.number("layers", 1)};
    if (Result.Colors.empty())
      Result.Shape = Shape;
    else if (Width != Result.Shape.Extent.width ||
             Height != Result.Shape.Extent.height ||
             Shape.Layers != Result.Shape.Layers)
      S.fail("all targets must have the same size and layers");
    Result.ColorFormats.push_back(Shape.Texel.Vulkan);
    Result.Colors.push_back(Attach(S, Shape));
  }
  if (Result.Colors.empty())
    failAt(Store.Desc.Path, "a draw needs a `target`");
  for (const Statement &S : Store.Desc.all("depth")) {
    ImageShape Shape = Result.Shape;
    Shape.Texel = DepthFormat;
    Result.Depth = Attach(S, Shape);
  }
  return Result;
}

VkPipeline createGraphicsPipeline(Resources &Store, ArrayRef<Shader> Shaders,
                                  const Stages &Modules, const Statement &Draw,
                                  const Attachments &Targets) {
  VertexLayout Vertices = bindVertexInputs(Store, Shaders);
  VkPipelineVertexInputStateCreateInfo VertexInput{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
      .vertexBindingDescriptionCount = uint32_t(Vertices.Bindings.size()),
      .pVertexBindingDescriptions = Vertices.Bindings.data(),
      .vertexAttributeDescriptionCount = uint32_t(Vertices.Attributes.size()),
      .pVertexAttributeDescriptions = Vertices.Attributes.data()};
  VkPipelineInputAssemblyStateCreateInfo Assembly{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
      .topology = Modules.has(VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT)
                      ? VK_PRIMITIVE_TOPOLOGY_PATCH_LIST
                      : Draw.choice("topology", Topologies)
                            .value_or(Topologies[0].Value)};
  VkPipelineTessellationStateCreateInfo Tessellation{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_TESSELLATION_STATE_CREATE_INFO,
      .patchControlPoints = Draw.number("patch", 3)};
  VkRect2D Area = Targets.area();
  VkViewport Viewport{0, 0, float(Area.extent.width), float(Area.extent.height),
                      0, 1};
  VkPipelineViewportStateCreateInfo Viewports{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
      .viewportCount = 1,
      .pViewports = &Viewport,
      .scissorCount = 1,
      .pScissors = &Area};
  VkPipelineRasterizationStateCreateInfo Rasterization{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
      .frontFace = VK_FRONT_FACE_CLOCKWISE,
      .lineWidth = 1};
  VkPipelineMultisampleStateCreateInfo Multisample{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
      .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
  VkPipelineDepthStencilStateCreateInfo Depth{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
      .depthTestEnable = Targets.Depth.has_value(),
      .depthWriteEnable = Targets.Depth.has_value(),
      .depthCompareOp = VK_COMPARE_OP_LESS};
  std::vector<VkPipelineColorBlendAttachmentState> Blends(
      Targets.Colors.size(), {.colorWriteMask = 0xF});
  VkPipelineColorBlendStateCreateInfo Blend{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
      .attachmentCount = uint32_t(Blends.size()),
      .pAttachments = Blends.data()};
  VkPipelineRenderingCreateInfo Rendering{
      .sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
      .colorAttachmentCount = uint32_t(Targets.ColorFormats.size()),
      .pColorAttachmentFormats = Targets.ColorFormats.data(),
      .depthAttachmentFormat =
          Targets.Depth ? DepthFormat.Vulkan : VK_FORMAT_UNDEFINED};
  VkGraphicsPipelineCreateInfo Info{
      .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
      .pNext = &Rendering,
      .stageCount = uint32_t(Modules.Infos.size()),
      .pStages = Modules.Infos.data(),
      .pVertexInputState = &VertexInput,
      .pInputAssemblyState = &Assembly,
      .pTessellationState = &Tessellation,
      .pViewportState = &Viewports,
      .pRasterizationState = &Rasterization,
      .pMultisampleState = &Multisample,
      .pDepthStencilState = &Depth,
      .pColorBlendState = &Blend,
      .layout = bindResources(Store, Shaders, VK_PIPELINE_BIND_POINT_GRAPHICS)};
  VkPipeline Pipeline = VK_NULL_HANDLE;
  check(vkCreateGraphicsPipelines(Store.Work.Dev.Handle, VK_NULL_HANDLE, 1,
                                  &Info, nullptr, &Pipeline),
        "create the graphics pipeline");
  return Store.Work.own(Pipeline, vkDestroyPipeline);
}

void drawVertices(Resources &Store, const Statement &Draw) {
  VkCommandBuffer Commands = Store.Work.Commands;
  uint32_t Count = 0;
  if (Draw.Words.size() != 1 || Draw.Words[0].getAsInteger(10, Count))
    Draw.fail("a vertex shader needs `draw COUNT`");
  uint32_t Instances = Draw.number("instances", 1);
  uint32_t First = Draw.number("first", 0);
  uint32_t FirstInstance = Draw.number("first-instance", 0);
  const Statement *Indices = Store.Desc.find("indices");
  if (!Indices)
    return vkCmdDraw(Commands, Count, Instances, First, FirstInstance);
  Buffer Data = Store.Work.createBuffer(Store.bytesOf(*Indices, UInt32Type));
  if (Data.Bytes.size() / sizeof(uint32_t) < Count)
    Indices->fail("there are fewer indices than `draw` takes");
  vkCmdBindIndexBuffer(Commands, Data.Handle, 0, VK_INDEX_TYPE_UINT32);
  vkCmdDrawIndexed(Commands, Count, Instances, 0, int32_t(First),
                   FirstInstance);
}

void recordGraphics(Resources &Store, ArrayRef<Shader> Shaders) {
  Session &Work = Store.Work;
  Stages Modules(Store, Shaders);
  bool IsMesh = Modules.has(VK_SHADER_STAGE_MESH_BIT_EXT);
  if (IsMesh == Modules.has(VK_SHADER_STAGE_VERTEX_BIT))
    failAt(Shaders.back().Path, "a draw needs one vertex or mesh shader, "
                                "named before its pixel shader");
  auto DrawMeshes =
      IsMesh ? Work.Dev.load<PFN_vkCmdDrawMeshTasksEXT>("vkCmdDrawMeshTasksEXT")
             : nullptr;
  const Statement *Described = Store.Desc.find("draw");
  const Statement &Draw = Described ? *Described : Statement{Store.Desc.Path};
  Attachments Targets = createAttachments(Store);
  vkCmdBindPipeline(
      Work.Commands, VK_PIPELINE_BIND_POINT_GRAPHICS,
      createGraphicsPipeline(Store, Shaders, Modules, Draw, Targets));
  Work.barrier();

  VkRenderingInfo Rendering{
      .sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
      .renderArea = Targets.area(),
      .layerCount = Targets.Shape.Layers,
      .colorAttachmentCount = uint32_t(Targets.Colors.size()),
      .pColorAttachments = Targets.Colors.data(),
      .pDepthAttachment = Targets.Depth ? &*Targets.Depth : nullptr};
  vkCmdBeginRendering(Work.Commands, &Rendering);
  if (IsMesh) {
    auto [X, Y, Z] = groupCounts(Store.Desc);
    DrawMeshes(Work.Commands, X, Y, Z);
  } else {
    drawVertices(Store, Draw);
  }
  vkCmdEndRendering(Work.Commands);
}

} // namespace

void recordPipeline(Resources &Store, ArrayRef<Shader> Shaders) {
  if (Shaders.front().Stage == VK_SHADER_STAGE_COMPUTE_BIT)
    recordCompute(Store, Shaders);
  else
    recordGraphics(Store, Shaders);
}

} // namespace hlslspv::run
