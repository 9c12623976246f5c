/// The tables of system values and of `vk::builtin` names.

#include "Semantics.h"
#include "hlslspv/Transforms/StageInterface.h"

#include "hlslspv/Basic/Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"
#include "llvm/ADT/bit.h"

namespace hlslspv::stage {
namespace {

using enum spv::BuiltIn;

/// Where a vertex is handed from one stage to the next.
constexpr uint32_t Vertices = VertexOut | HullPointIn | HullPointOut |
                              DomainPointIn | DomainOut | GeometryVertexIn |
                              GeometryOut | MeshVertexOut;
/// Where a value goes on to the rasterizer.
constexpr uint32_t Rasterized =
    VertexOut | DomainOut | GeometryOut | MeshPrimitiveOut;
/// Where a vertex's system values are ordinary data.
constexpr uint32_t Data = VertexIn | PatchOut | DomainIn;
constexpr uint32_t ControlPoints =
    HullPointIn | HullPointOut | DomainPointIn | GeometryVertexIn;
constexpr uint32_t Threads = ComputeIn | MeshIn | AmplificationIn;
constexpr uint32_t Patches = HullIn | PatchFunctionIn | DomainIn | GeometryIn;

constexpr SemanticRule UserRule{"",
                                Data | Vertices | PixelIn | MeshPrimitiveOut};

constexpr SemanticRule SystemValues[] = {
    {"SV_Position", Vertices, Position, Form::Float4},
    {"SV_Position", PixelIn, FragCoord, Form::Float4},
    {"SV_Position", Data},
    {"SV_Target", PixelOut},
    {"SV_DispatchThreadID", Threads, GlobalInvocationId, Form::Int3},
    {"SV_GroupID", Threads, WorkgroupId, Form::Int3},
    {"SV_GroupThreadID", Threads, LocalInvocationId, Form::Int3},
    {"SV_GroupIndex", Threads, LocalInvocationIndex, Form::Int},
    {"SV_VertexID", VertexIn, VertexIndex, Form::Int},
    {"SV_InstanceID", VertexIn, InstanceIndex, Form::Int},
    {"SV_InstanceID", (Vertices & ~MeshVertexOut) | PixelIn},
    {"SV_StartVertexLocation", VertexIn, BaseVertex, Form::Int, {6, 8}},
    {"SV_StartInstanceLocation", VertexIn, BaseInstance, Form::Int, {6, 8}},
    {"SV_ClipDistance", Vertices | PixelIn, ClipDistance, Form::Distances},
    {"SV_ClipDistance", Data},
    {"SV_CullDistance", Vertices | PixelIn, CullDistance, Form::Distances},
    {"SV_CullDistance", Data},
    {"SV_RenderTargetArrayIndex", Rasterized | PixelIn, Layer, Form::Int},
    {"SV_RenderTargetArrayIndex", Data | ControlPoints},
    {"SV_ViewportArrayIndex", Rasterized | PixelIn, ViewportIndex, Form::Int},
    {"SV_ViewportArrayIndex", Data | ControlPoints},
    {"SV_PrimitiveID", Patches | GeometryOut | MeshPrimitiveOut | PixelIn,
     PrimitiveId, Form::Int},
    {"SV_ViewID",
     VertexIn | Patches | MeshIn | PixelIn,
     ViewIndex,
     Form::Int,
     {6, 1}},
    {"SV_OutputControlPointID", HullIn, InvocationId, Form::Int},
    {"SV_TessFactor", PatchOut | DomainIn, TessLevelOuter, Form::FloatArray4},
    {"SV_InsideTessFactor", PatchOut | DomainIn, TessLevelInner,
     Form::FloatArray2},
    {"SV_DomainLocation", DomainIn, TessCoord, Form::Float3},
    {"SV_GSInstanceID", GeometryIn, InvocationId, Form::Int},
    {"SV_IsFrontFace", PixelIn, FrontFacing, Form::Bool},
    {"SV_IsFrontFace", GeometryOut},
    {"SV_SampleIndex", PixelIn, SampleId, Form::Int},
    {"SV_Coverage", PixelIn | PixelOut, SampleMask, Form::UIntArray1},
    {"SV_InnerCoverage", PixelIn, FullyCoveredEXT, Form::Bool},
    {"SV_Depth", PixelOut, FragDepth, Form::Float},
    {"SV_DepthLessEqual", PixelOut, FragDepth, Form::Float},
    {"SV_DepthGreaterEqual", PixelOut, FragDepth, Form::Float},
    {"SV_StencilRef", PixelOut, FragStencilRefEXT, Form::Int},
    {"SV_Barycentrics", PixelIn, BaryCoordKHR, Form::Float3, {6, 1}},
    {"SV_ShadingRate", PixelIn, ShadingRateKHR, Form::Int, {6, 4}},
    {"SV_ShadingRate",
     Rasterized & ~DomainOut,
     PrimitiveShadingRateKHR,
     Form::Int,
     {6, 4}},
    {"SV_CullPrimitive", MeshPrimitiveOut, CullPrimitiveEXT, Form::Bool},
};

constexpr SemanticRule VulkanBuiltIns[] = {
    {"PointSize", Vertices | PixelIn, PointSize, Form::Float},
    {"HelperInvocation", PixelIn, HelperInvocation, Form::Bool},
    {"BaseVertex", VertexIn, BaseVertex, Form::Int},
    {"BaseInstance", VertexIn, BaseInstance, Form::Int},
    {"DrawIndex", VertexIn | MeshIn | AmplificationIn, DrawIndex, Form::Int},
    {"DeviceIndex", ~OutputPoints, DeviceIndex, Form::Int},
    {"ViewportMaskNV", MeshPrimitiveOut, ViewportMaskNV, Form::IntArray},
};

struct PointRow {
  SignaturePoint At;
  /// Nothing if Part says it all.
  std::optional<ShaderStage> Stage;
  llvm::StringLiteral Part;
};

constexpr PointRow PointRows[] = {
    {VertexIn, ShaderStage::Vertex, "input"},
    {VertexOut, ShaderStage::Vertex, "output"},
    {HullIn, ShaderStage::Hull, "input"},
    {HullPointIn, ShaderStage::Hull, "input control point"},
    {HullPointOut, ShaderStage::Hull, "output control point"},
    {DomainIn, ShaderStage::Domain, "input"},
    {DomainPointIn, ShaderStage::Domain, "control point"},
    {DomainOut, ShaderStage::Domain, "output"},
    {GeometryIn, ShaderStage::Geometry, "input"},
    {GeometryVertexIn, ShaderStage::Geometry, "input vertex"},
    {GeometryOut, ShaderStage::Geometry, "output"},
    {PixelIn, ShaderStage::Pixel, "input"},
    {PixelOut, ShaderStage::Pixel, "output"},
    {ComputeIn, ShaderStage::Compute, "input"},
    {MeshIn, ShaderStage::Mesh, "input"},
    {MeshVertexOut, ShaderStage::Mesh, "output vertex"},
    {MeshPrimitiveOut, ShaderStage::Mesh, "output primitive"},
    {AmplificationIn, ShaderStage::Amplification, "input"},
    {PatchFunctionIn, std::nullopt, "a patch-constant function's input"},
    {PatchOut, std::nullopt, "a patch-constant function's output"},
    {NoOutput, std::nullopt, "an output of this kind of shader"},
};

bool hasSystemPrefix(llvm::StringRef Name) {
  return Name.starts_with_insensitive("SV_");
}

std::string nearestIn(llvm::ArrayRef<SemanticRule> Rules,
                      llvm::StringRef Typo) {
  NearestName Nearest(Typo);
  for (const SemanticRule &Rule : Rules)
    Nearest.consider(Rule.Name);
  return Nearest.get();
}

} // namespace

std::string describe(SignaturePoint P) {
  const PointRow *Row = llvm::find_if(
      PointRows, [=](const PointRow &Other) { return Other.At == P; });
  assert(Row != std::end(PointRows) && "each point has a row");
  if (!Row->Stage)
    return Row->Part.str();
  const char *Article = Row->Stage == ShaderStage::Amplification ? "an " : "a ";
  return (Article + stageName(*Row->Stage) + " shader's " + Row->Part).str();
}

Semantic Semantic::parse(llvm::StringRef Text) {
  Semantic Result{Text.str(), Text.rtrim("0123456789")};
  // Digits that overflow an index stay in the name.
  if (Text.substr(Result.Name.size()).getAsInteger(10, Result.Index))
    Result.Name = Text;
  return Result;
}

Semantic Semantic::next() const {
  return {Name.str() + std::to_string(Index + 1), Name, Index + 1};
}

bool isUnknownSystemValue(llvm::StringRef Name) {
  return hasSystemPrefix(Name) &&
         llvm::none_of(SystemValues, [&](const SemanticRule &Rule) {
           return Rule.Name.equals_insensitive(Name);
         });
}

std::string nearestSystemValue(llvm::StringRef Typo) {
  return nearestIn(SystemValues, Typo);
}

std::string nearestVulkanBuiltIn(llvm::StringRef Typo) {
  return nearestIn(VulkanBuiltIns, Typo);
}

const SemanticRule *findSemanticRule(llvm::StringRef Name, SignaturePoint P) {
  if (!hasSystemPrefix(Name))
    return (UserRule.Points & P) != 0 ? &UserRule : nullptr;
  for (const SemanticRule &Rule : SystemValues)
    if ((Rule.Points & P) != 0 && Rule.Name.equals_insensitive(Name))
      return &Rule;
  return nullptr;
}

const SemanticRule *findVulkanBuiltIn(llvm::StringRef Name) {
  for (const SemanticRule &Rule : VulkanBuiltIns)
    if (Rule.Name == Name)
      return &Rule;
  return nullptr;
}

} // namespace hlslspv::stage

std::vector<llvm::StringRef> hlslspv::systemValueNames() {
  std::vector<llvm::StringRef> Names;
  for (const stage::SemanticRule &Rule : stage::SystemValues)
    Names.push_back(Rule.Name);
  return Names;
}
