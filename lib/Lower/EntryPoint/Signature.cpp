/// Reads the kinds, semantics and modifiers of parameters and fields.

#include "Signature.h"

#include "EntryPoint.h"
#include "Language/Type.h"
#include "Node.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/EntryPoint.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

using ir::ParameterKind;

/// What the source says about a parameter, before its stage is considered.
ParameterKind declaredKind(const ParmVarDecl &Param) {
  ObjectInfo Object = objectInfo(Param.getType());
  if (Object.is(ObjectKind::InputPatch) || inputPrimitive(Param))
    return ParameterKind::InputVertices;
  if (Object.is(ObjectKind::OutputPatch))
    return ParameterKind::OutputPatch;
  if (Object && Object->isStream())
    return ParameterKind::Stream;
  if (Object && Object->isNodeInput())
    return ParameterKind::NodeInput;
  if (Object && Object->isNodeOutput())
    return ParameterKind::NodeOutput;
  if (hasAttribute(&Param, AttrKind::Vertices))
    return ParameterKind::MeshVertices;
  if (hasAttribute(&Param, AttrKind::Primitives))
    return ParameterKind::MeshPrimitives;
  if (hasAttribute(&Param, AttrKind::Indices))
    return ParameterKind::MeshIndices;
  if (hasAttribute(&Param, AttrKind::Payload))
    return ParameterKind::MeshPayload;
  return ParameterKind::Plain;
}

/// A ray-tracing stage's parameters go by position.
std::optional<ParameterKind> rayKind(ShaderStage Stage, unsigned Position) {
  bool IsHit = Stage == ShaderStage::AnyHit || Stage == ShaderStage::ClosestHit;
  if (Position == 0 && Stage == ShaderStage::Callable)
    return ParameterKind::CallableData;
  if (Position == 0 && (IsHit || Stage == ShaderStage::Miss))
    return ParameterKind::RayPayload;
  if (Position == 1 && IsHit)
    return ParameterKind::HitAttributes;
  return std::nullopt;
}

bool isNodePort(ParameterKind Kind) {
  return Kind == ParameterKind::NodeInput || Kind == ParameterKind::NodeOutput;
}

/// Nothing if the stage has no such parameter.
std::optional<ParameterKind> classify(ShaderStage Stage,
                                      const ParmVarDecl &Param,
                                      unsigned Position, bool IsPatchConstant) {
  ParameterKind Kind = declaredKind(Param);
  if (isRayTracingStage(Stage))
    return Kind == ParameterKind::Plain ? rayKind(Stage, Position)
                                        : std::nullopt;
  bool Allowed = Stage == ShaderStage::Mesh;
  if (Kind == ParameterKind::Plain)
    Allowed = true;
  else if (Kind == ParameterKind::InputVertices)
    Allowed = Stage == (inputPrimitive(Param) ? ShaderStage::Geometry
                                              : ShaderStage::Hull);
  else if (Kind == ParameterKind::OutputPatch)
    Allowed = Stage == ShaderStage::Domain || IsPatchConstant;
  else if (Kind == ParameterKind::Stream)
    Allowed = Stage == ShaderStage::Geometry;
  else if (isNodePort(Kind))
    Allowed = Stage == ShaderStage::Node;
  return Allowed ? std::optional(Kind) : std::nullopt;
}

struct KindRule {
  ParameterKind Kind;
  llvm::StringLiteral Name;
  ParamDirection Direction;
  bool IsArray;
  /// The stage that cannot do without one; Library for none.
  ShaderStage RequiredBy = ShaderStage::Library;
};

constexpr KindRule KindRules[] = {
    {ParameterKind::InputVertices, "input primitive", ParamDirection::In, true,
     ShaderStage::Geometry},
    {ParameterKind::OutputPatch, "output patch", ParamDirection::In, true},
    {ParameterKind::Stream, "output stream", ParamDirection::InOut, false},
    {ParameterKind::MeshVertices, "'vertices' array", ParamDirection::Out, true,
     ShaderStage::Mesh},
    {ParameterKind::MeshIndices, "'indices' array", ParamDirection::Out, true,
     ShaderStage::Mesh},
    {ParameterKind::MeshPrimitives, "'primitives' array", ParamDirection::Out,
     true},
    {ParameterKind::MeshPayload, "payload", ParamDirection::In, false},
    {ParameterKind::RayPayload, "payload", ParamDirection::InOut, false},
    {ParameterKind::CallableData, "argument", ParamDirection::InOut, false},
    {ParameterKind::HitAttributes, "attribute struct", ParamDirection::In,
     false},
    {ParameterKind::NodeInput, "node input", ParamDirection::In, false},
    {ParameterKind::NodeOutput, "node output", ParamDirection::In, false},
};

void checkParameter(ModuleContext &Ctx, const ParmVarDecl &Param,
                    const KindRule &Rule) {
  SourceLocation Loc = Param.getLocation();
  const ir::Type *Ty = lowerType(Ctx, Param.getType());
  std::optional<InputPrimitive> Primitive = inputPrimitive(Param);
  if (getDirection(&Param) != Rule.Direction)
    Ctx.report(Loc, diag::err_entry_parameter_direction)
        << &Param << static_cast<unsigned>(Rule.Direction);
  else if (isNodePort(Rule.Kind) && isPassedByReference(Param))
    Ctx.report(Loc, diag::err_entry_parameter_type)
        << &Param << "passed by value";
  else if (Rule.IsArray && !Ty->isAnyArray())
    Ctx.report(Loc, diag::err_entry_parameter_type) << &Param << "an array";
  else if (Primitive && Ty->isArray() && Ty->count() != Primitive->Vertices)
    Ctx.report(Loc, diag::err_entry_parameter_type)
        << &Param << "an array of " + std::to_string(Primitive->Vertices);
  else if (!Rule.IsArray && Rule.Kind != ParameterKind::Stream &&
           !isNodePort(Rule.Kind) && !hasOnlyNumericLeaves(Param.getType()))
    Ctx.report(Loc, diag::err_entry_parameter_type)
        << &Param << "made of numbers";
}

void checkKinds(ModuleContext &Ctx, const FunctionDecl &Function,
                ArrayRef<ir::StageParameter> Parameters) {
  for (const KindRule &Rule : KindRules) {
    bool Seen = false;
    for (auto [Param, Lowered] : llvm::zip(Function.parameters(), Parameters)) {
      if (Lowered.Kind != Rule.Kind)
        continue;
      checkParameter(Ctx, *Param, Rule);
      // A geometry shader may spread its input, and has up to four streams.
      if (Seen && Ctx.Stage != ShaderStage::Geometry &&
          Rule.Kind != ParameterKind::NodeOutput)
        Ctx.report(Param->getLocation(), diag::err_entry_parameter_repeated)
            << Rule.Name;
      Seen = true;
    }
    if (!Seen && Rule.RequiredBy == Ctx.Stage)
      Ctx.report(Function.getLocation(), diag::err_entry_parameter_missing)
          << stageName(Ctx.Stage) << Rule.Name;
  }
}

ir::StageParameter describe(ModuleContext &Ctx, const NamedDecl &D,
                            QualType Type) {
  ir::StageParameter Result;
  Result.Name = Ctx.M.save(D.getName());
  Result.RelaxedPrecision = hasRelaxedPrecision(Type);
  // A patch or a stream has the shape of its vertices.
  const ObjectInfo Object = objectInfo(Type);
  Result.Matrix = getMatrixShape(
      Ctx, Object && !Object.Element.isNull() ? Object.Element : Type);
  if (const ir::StageAttributes *Attributes = lowerStageAttributes(Ctx, D))
    Result.Attributes = *Attributes;
  else
    Result.Attributes.Loc = toLocation(D.getLocation());
  return Result;
}

ArrayRef<ir::StageDecoration> lowerDecorations(ir::Module &M, const Decl &D) {
  llvm::SmallVector<ir::StageDecoration, 2> Decorations;
  for (const Attribute *A : getAttributes(&D, AttrKind::VkExtDecorate)) {
    llvm::SmallVector<uint32_t, 2> Literals;
    for (unsigned I = 1; I < A->size(); ++I)
      Literals.push_back(A->integer(I));
    Decorations.push_back({A->integer(), M.saveArray<uint32_t>(Literals)});
  }
  for (const Attribute *A : getAttributes(&D, AttrKind::VkExtDecorateString))
    Decorations.push_back({A->integer(), {}, M.save(A->string(1))});
  return M.saveArray<ir::StageDecoration>(Decorations);
}

} // namespace

std::optional<InputPrimitive> inputPrimitive(const ParmVarDecl &Param) {
  using enum spv::ExecutionMode;
  static constexpr std::pair<AttrKind, InputPrimitive> Primitives[] = {
      {AttrKind::Point, {InputPoints, 1}},
      {AttrKind::Line, {InputLines, 2}},
      {AttrKind::Triangle, {Triangles, 3}},
      {AttrKind::LineAdj, {InputLinesAdjacency, 4}},
      {AttrKind::TriangleAdj, {InputTrianglesAdjacency, 6}},
  };
  for (const auto &[Modifier, Primitive] : Primitives)
    if (hasAttribute(&Param, Modifier))
      return Primitive;
  return std::nullopt;
}

ir::StageSignature lowerSignature(ModuleContext &Ctx,
                                  const FunctionDecl &Function,
                                  bool IsPatchConstant) {
  llvm::SmallVector<ir::StageParameter, 4> Parameters;
  for (auto [Position, Param] : llvm::enumerate(Function.parameters())) {
    if (Param->getType()->isIncompleteArrayType())
      Ctx.report(Param->getLocation(), diag::err_entry_parameter_type)
          << Param << "given a size";
    else if (isStringType(Ctx.AST.getBaseElementType(Param->getType())))
      Ctx.report(Param->getLocation(), diag::err_entry_parameter_type)
          << Param << "made of numbers";
    ir::StageParameter Lowered = describe(Ctx, *Param, Param->getType());
    Lowered.In = getDirection(Param) != ParamDirection::Out;
    Lowered.Out = getDirection(Param) != ParamDirection::In;
    if (std::optional<ParameterKind> Kind =
            classify(Ctx.Stage, *Param, Position, IsPatchConstant))
      Lowered.Kind = *Kind;
    else
      Ctx.report(Param->getLocation(), diag::err_entry_parameter_stage)
          << stageName(Ctx.Stage) << Param;
    if (Lowered.Kind == ParameterKind::Stream)
      Lowered.Carried = lowerType(Ctx, objectInfo(Param->getType()).Element);
    else if (isNodePort(Lowered.Kind))
      Lowered.Carried = lowerNodeRecords(Ctx, *Param);
    Parameters.push_back(Lowered);
  }
  checkKinds(Ctx, Function, Parameters);

  QualType ResultType = Function.getReturnType();
  if (!ResultType->isVoidType() &&
      (isRayTracingStage(Ctx.Stage) || Ctx.Stage == ShaderStage::Geometry))
    Ctx.report(Function.getLocation(), diag::err_entry_result)
        << stageName(Ctx.Stage);
  ir::StageParameter Result = describe(Ctx, Function, ResultType);
  Result.Out = true;
  return {Ctx.M.saveArray<ir::StageParameter>(Parameters), Result};
}

const ir::StageAttributes *lowerStageAttributes(ModuleContext &Ctx,
                                                const Decl &D) {
  if (!D.hasAttrs())
    return nullptr;
  auto *Result = Ctx.M.make<ir::StageAttributes>();
  Result->Loc = toLocation(D.getLocation());
  if (std::optional<SemanticAnnotation> Semantic = getSemantic(&D)) {
    Result->Semantic = Ctx.M.save(Semantic->Spelling);
    Result->Loc = toLocation(Semantic->Loc);
  }
  if (const Attribute *BuiltIn = getAttribute(&D, AttrKind::VkBuiltIn)) {
    Result->BuiltIn = Ctx.M.save(BuiltIn->string());
    Result->BuiltInLoc = toLocation(BuiltIn->getLocation());
  }
  if (const Attribute *Place = getAttribute(&D, AttrKind::VkLocation))
    Result->ExplicitLocation = Place->integer();
  if (const Attribute *Index = getAttribute(&D, AttrKind::VkIndex))
    Result->Index = Index->integer();
  Result->Linear = hasAttribute(&D, AttrKind::Linear);
  Result->Flat = hasAttribute(&D, AttrKind::NoInterpolation);
  Result->NoPerspective = hasAttribute(&D, AttrKind::NoPerspective);
  Result->Centroid = hasAttribute(&D, AttrKind::Centroid);
  Result->Sample = hasAttribute(&D, AttrKind::Sample);
  Result->Precise = hasAttribute(&D, AttrKind::Precise);
  Result->Decorations = lowerDecorations(Ctx.M, D);
  return Result;
}

} // namespace hlslspv::lower
