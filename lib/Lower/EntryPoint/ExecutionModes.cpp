/// Each stage's attributes, and the execution modes that they stand for.

#include "ExecutionModes.h"

#include "Direct3DRules.h"
#include "Language/Expr.h"
#include "Language/Type.h"
#include "Node.h"
#include "Signature.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Differences.h"
#include "hlslspv/Basic/Diagnostics/EntryPoint.h"
#include "hlslspv/Basic/Stages.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

using Mode = spv::ExecutionMode;
using enum ShaderStage;

struct AttributeRule {
  AttrKind Kind;
  StageSet Stages;
  StageSet RequiredBy = {};
  /// The mode, if it is all that the attribute means.
  Mode Plain = Mode::Max;
  /// Attributes with the same group, other than 0, exclude each other.
  unsigned Group = 0;
};

constexpr AttributeRule AttributeRules[] = {
    {AttrKind::NumThreads, GroupStages | Node, GroupStages},
    {AttrKind::NodeLaunch, Node},
    {AttrKind::Domain, Hull | Domain, Domain},
    {AttrKind::Partitioning, Hull},
    {AttrKind::OutputTopology, Hull | Mesh, Hull | Mesh},
    {AttrKind::OutputControlPoints, Hull, Hull},
    {AttrKind::PatchConstantFunc, Hull, Hull},
    {AttrKind::MaxVertexCount, Geometry, Geometry},
    {AttrKind::Instance, Geometry},
    {AttrKind::WaveOpsIncludeHelperLanes, Pixel},
    {AttrKind::EarlyDepthStencil, Pixel, {}, Mode::EarlyFragmentTests},
    {AttrKind::VkPostDepthCoverage, Pixel, {}, Mode::PostDepthCoverage},
    {AttrKind::VkEarlyAndLateTests,
     Pixel,
     {},
     Mode::EarlyAndLateFragmentTestsAMD},
    {AttrKind::VkDepthUnchanged, Pixel, {}, Mode::DepthUnchanged},
    {AttrKind::VkStencilRefUnchangedFront,
     Pixel,
     {},
     Mode::StencilRefUnchangedFrontAMD,
     1},
    {AttrKind::VkStencilRefGreaterEqualFront,
     Pixel,
     {},
     Mode::StencilRefGreaterFrontAMD,
     1},
    {AttrKind::VkStencilRefLessEqualFront,
     Pixel,
     {},
     Mode::StencilRefLessFrontAMD,
     1},
    {AttrKind::VkStencilRefUnchangedBack,
     Pixel,
     {},
     Mode::StencilRefUnchangedBackAMD,
     2},
    {AttrKind::VkStencilRefGreaterEqualBack,
     Pixel,
     {},
     Mode::StencilRefGreaterBackAMD,
     2},
    {AttrKind::VkStencilRefLessEqualBack,
     Pixel,
     {},
     Mode::StencilRefLessBackAMD,
     2},
};

/// One string that an attribute may be given.
struct Choice {
  llvm::StringLiteral Name;
  /// `Max` if SPIR-V says it by having no mode.
  Mode Selects;
};

constexpr Choice Domains[] = {{"tri", Mode::Triangles},
                              {"quad", Mode::Quads},
                              {"isoline", Mode::Isolines}};
constexpr Choice Partitionings[] = {
    {"integer", Mode::SpacingEqual},
    {"fractional_even", Mode::SpacingFractionalEven},
    {"fractional_odd", Mode::SpacingFractionalOdd}};
constexpr Choice HullTopologies[] = {{"point", Mode::PointMode},
                                     {"line", Mode::Max},
                                     {"triangle_cw", Mode::VertexOrderCw},
                                     {"triangle_ccw", Mode::VertexOrderCcw}};
/// By the number of vertices.
constexpr Choice MeshTopologies[] = {{"point", Mode::OutputPoints},
                                     {"line", Mode::OutputLinesEXT},
                                     {"triangle", Mode::OutputTrianglesEXT}};

constexpr uint32_t MostControlPoints = 32;
constexpr uint32_t MostCount = INT32_MAX;

class ModeBuilder {
public:
  ModeBuilder(ModuleContext &Ctx, const FunctionDecl &Function)
      : Ctx(Ctx), Function(Function) {}

  std::vector<ir::ExecutionMode> build();

private:
  const Attribute *find(AttrKind Kind) const {
    return getAttribute(&Function, Kind);
  }
  void add(Mode Which, ArrayRef<uint32_t> Literals = {});
  void addCounts(Mode Which, const Attribute &Counts, uint32_t Most);
  const Choice *choose(AttrKind Kind, ArrayRef<Choice> Choices);
  /// Adds a mode on which all the parameters that give one must agree.
  void addShared(std::optional<Mode> &Seen, Mode Which,
                 const ParmVarDecl &Param, StringRef What);
  const ParmVarDecl *findParameter(AttrKind Modifier) const;

  bool applyRules();
  void addGroupSize();
  void addPixel();
  void addGeometry();
  void addHull();
  void addMesh();
  void addNode();
  void addCommon();

  ModuleContext &Ctx;
  const FunctionDecl &Function;
  std::vector<ir::ExecutionMode> Modes;
};

void ModeBuilder::add(Mode Which, ArrayRef<uint32_t> Literals) {
  if (llvm::any_of(Modes,
                   [&](const ir::ExecutionMode &M) { return M.Mode == Which; }))
    return;
  Modes.push_back({Which});
  for (uint32_t Word : Literals)
    Modes.back().Operands.push_back(Ctx.M.literal(Word));
}

void ModeBuilder::addCounts(Mode Which, const Attribute &Counts,
                            uint32_t Most) {
  llvm::SmallVector<uint32_t, 3> Literals;
  for (const AttrArgument &Count : Counts.arguments()) {
    if (Count.Integer < 1 || Count.Integer > Most) {
      Ctx.report(Counts.getLocation(), diag::err_entry_attribute_range)
          << Counts.name() << Most;
      return;
    }
    Literals.push_back(Count.Integer);
  }
  add(Which, Literals);
}

const Choice *ModeBuilder::choose(AttrKind Kind, ArrayRef<Choice> Choices) {
  const Attribute *Given = find(Kind);
  if (!Given)
    return nullptr;
  std::string Names;
  for (const Choice &C : Choices) {
    if (C.Name.equals_insensitive(Given->string())) {
      if (C.Selects != Mode::Max)
        add(C.Selects);
      return &C;
    }
    if (!Names.empty())
      Names += &C == &Choices.back() ? " or " : ", ";
    Names += '"' + C.Name.str() + '"';
  }
  Ctx.report(Given->getLocation(), diag::err_entry_attribute_value)
      << Given->name() << Given->string() << Names;
  return nullptr;
}

void ModeBuilder::addShared(std::optional<Mode> &Seen, Mode Which,
                            const ParmVarDecl &Param, StringRef What) {
  if (Seen.value_or(Which) != Which)
    Ctx.report(Param.getLocation(), diag::err_entry_parameter_repeated) << What;
  Seen = Which;
  add(Which);
}

const ParmVarDecl *ModeBuilder::findParameter(AttrKind Modifier) const {
  for (const ParmVarDecl *Param : Function.parameters())
    if (hasAttribute(Param, Modifier))
      return Param;
  return nullptr;
}

/// Returns false if a required attribute is missing.
bool ModeBuilder::applyRules() {
  bool Complete = true;
  std::array<const Attribute *, 3> InGroup{};
  for (const AttributeRule &Rule : AttributeRules) {
    const Attribute *Given = find(Rule.Kind);
    if (!Given && Rule.RequiredBy.contains(Ctx.Stage)) {
      Ctx.report(Function.getLocation(), diag::err_entry_attribute_missing)
          << stageName(Ctx.Stage) << getAttrInfo(Rule.Kind).Spelling;
      Complete = false;
    }
    if (!Given)
      continue;
    if (!Rule.Stages.contains(Ctx.Stage))
      Ctx.report(Given->getLocation(), diag::warn_entry_attribute_stage)
          << Given->name() << stageName(Ctx.Stage);
    else if (Rule.Group != 0 && InGroup[Rule.Group])
      Ctx.report(Given->getLocation(), diag::err_entry_attribute_conflict)
          << Given->name() << InGroup[Rule.Group]->name();
    else if (Rule.Plain != Mode::Max)
      add(Rule.Plain);
    InGroup[Rule.Group] = Given;
  }
  return Complete;
}

void ModeBuilder::addGroupSize() {
  const Attribute &Size = *find(AttrKind::NumThreads);
  if (llvm::none_of(Size.arguments(), [](const AttrArgument &Count) {
        return Count.IsSpecConstant;
      })) {
    addCounts(Mode::LocalSize, Size, MostCount);
    uint64_t Threads = 1;
    for (const AttrArgument &Count : Size.arguments())
      Threads = llvm::SaturatingMultiply<uint64_t>(Threads, Count.Integer);
    constexpr uint32_t MostThreads = 1024;
    if (Threads > MostThreads && !Ctx.Diags.hasErrors())
      Ctx.report(Size.getLocation(), diag::err_entry_group_too_large)
          << MostThreads;
    return;
  }
  constexpr Version Needed{1, 6};
  if (Ctx.Opts.Target.Env.Spirv < Needed) {
    Ctx.report(Size.getLocation(), diag::err_entry_environment)
        << "a specialization constant in 'numthreads'"
        << TargetEnv::oldestWithSpirv(Needed).Name;
    return;
  }
  Modes.push_back({Mode::LocalSizeId});
  for (const AttrArgument &Count : Size.arguments()) {
    ir::Value *Special = Count.IsSpecConstant
                             ? tryLowerSpecConstant(Ctx, *Count.Source)
                             : Ctx.M.uintConstant(Count.Integer);
    if (Special && Count.IsSpecConstant)
      Ctx.report(Count.Source->getExprLoc(), diag::warn_dxc_group_size);
    if (Special)
      Modes.back().Operands.push_back(Special);
    else
      Ctx.report(Count.Source->getExprLoc(), diag::err_attribute_expression)
          << Size.name();
  }
}

void ModeBuilder::addPixel() {
  add(Mode::OriginUpperLeft);
  if (find(AttrKind::WaveOpsIncludeHelperLanes)) {
    add(Mode::MaximallyReconvergesKHR);
    add(Mode::RequireFullQuadsKHR);
  }
}

void ModeBuilder::addGeometry() {
  addCounts(Mode::OutputVertices, *find(AttrKind::MaxVertexCount), MostCount);
  if (const Attribute *Instances = find(AttrKind::Instance))
    addCounts(Mode::Invocations, *Instances, MostCount);
  else
    add(Mode::Invocations, 1);

  std::optional<Mode> Input;
  std::optional<Mode> Output;
  for (const ParmVarDecl *Param : Function.parameters()) {
    if (std::optional<InputPrimitive> Primitive = inputPrimitive(*Param))
      addShared(Input, Primitive->Mode, *Param, "kind of input primitive");
    ObjectInfo Object = objectInfo(Param->getType());
    if (!Object || !Object->isStream())
      continue;
    Mode Strip = Object.is(ObjectKind::LineStream) ? Mode::OutputLineStrip
                                                   : Mode::OutputTriangleStrip;
    addShared(Output,
              Object.is(ObjectKind::PointStream) ? Mode::OutputPoints : Strip,
              *Param, "kind of output stream");
  }
  // SPIR-V wants an output primitive even if nothing is emitted.
  if (!Output)
    add(Mode::OutputPoints);
}

void ModeBuilder::addHull() {
  choose(AttrKind::Domain, Domains);
  choose(AttrKind::Partitioning, Partitionings);
  choose(AttrKind::OutputTopology, HullTopologies);
  addCounts(Mode::OutputVertices, *find(AttrKind::OutputControlPoints),
            MostControlPoints);
}

void ModeBuilder::addMesh() {
  auto TypeOf = [&](const ParmVarDecl *Param) {
    return lowerType(Ctx, Param->getType());
  };
  const ParmVarDecl *Indices = findParameter(AttrKind::Indices);
  uint32_t Count = TypeOf(Indices)->count();
  add(Mode::OutputVertices, TypeOf(findParameter(AttrKind::Vertices))->count());
  add(Mode::OutputPrimitivesEXT, Count);

  const ParmVarDecl *Primitives = findParameter(AttrKind::Primitives);
  if (Primitives && TypeOf(Primitives)->count() != Count)
    Ctx.report(Function.getLocation(), diag::err_mesh_primitive_count);
  const Choice *Topology = choose(AttrKind::OutputTopology, MeshTopologies);
  if (!Topology)
    return;
  unsigned Corners = Topology - MeshTopologies + 1;
  if (TypeOf(Indices)->element() != Ctx.M.vectorType(Ctx.M.uintType(), Corners))
    Ctx.report(Indices->getLocation(), diag::err_entry_parameter_type)
        << Indices
        << "an array of uint" + (Corners > 1 ? std::to_string(Corners) : "");
}

void ModeBuilder::addNode() {
  const Attribute *Size = find(AttrKind::NumThreads);
  auto IsOne = [](const AttrArgument &Count) { return Count.Integer == 1; };
  if (!isThreadLaunch(Function) && Size)
    addGroupSize();
  else if (!isThreadLaunch(Function))
    Ctx.report(Function.getLocation(), diag::err_entry_attribute_missing)
        << stageName(Ctx.Stage) << getAttrInfo(AttrKind::NumThreads).Spelling;
  else if (Size && !llvm::all_of(Size->arguments(), IsOne))
    Ctx.report(Size->getLocation(), diag::err_entry_attribute_range)
        << Size->name() << 1;
  else
    add(Mode::LocalSize, {1, 1, 1});
  checkNode(Ctx, Function);
  addNodeModes(Ctx, Function, Modes);
}

void ModeBuilder::addCommon() {
  for (const Attribute *Given :
       getAttributes(&Function, AttrKind::VkSpvExecutionMode))
    add(static_cast<Mode>(Given->integer()));
  if (Ctx.Opts.Target.MaximalReconvergence)
    add(Mode::MaximallyReconvergesKHR);
  if (Ctx.Opts.Optimization.IEEEStrict)
    add(Mode::SignedZeroInfNanPreserve, 32);
  DenormalMode Denormals = Ctx.Opts.Optimization.Denormals;
  if (Denormals != DenormalMode::Any)
    add(Denormals == DenormalMode::Preserve ? Mode::DenormPreserve
                                            : Mode::DenormFlushToZero,
        32);
  checkWaveSize(Ctx, Function);
  if (const Attribute *Size = find(AttrKind::WaveSize))
    Ctx.report(Size->getLocation(), diag::warn_wave_size);
  if (const Attribute *Planes = find(AttrKind::ClipPlanes))
    Ctx.report(Planes->getLocation(), diag::err_clip_planes);
}

std::vector<ir::ExecutionMode> ModeBuilder::build() {
  if (!applyRules())
    return {};
  const ShaderStage Stage = Ctx.Stage;
  if (GroupStages.contains(Stage))
    addGroupSize();
  if (Stage == Pixel)
    addPixel();
  else if (Stage == Geometry)
    addGeometry();
  else if (Stage == Hull)
    addHull();
  else if (Stage == Domain)
    choose(AttrKind::Domain, Domains);
  else if (Stage == Mesh)
    addMesh();
  else if (Stage == Node)
    addNode();
  addCommon();
  return std::move(Modes);
}

} // namespace

std::vector<ir::ExecutionMode>
lowerExecutionModes(ModuleContext &Ctx, const FunctionDecl &Function) {
  return ModeBuilder(Ctx, Function).build();
}

} // namespace hlslspv::lower
