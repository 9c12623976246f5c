/// Chooses the type and decorations of each Input and Output variable.

#include "Variables.h"

#include "Link.h"
#include "Locations.h"
#include "Utils/CallTree.h"
#include "Utils/ExecutionModes.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Options.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringMap.h"

namespace hlslspv::stage {

using namespace ir;
using spv::StorageClass;

namespace {

/// The type of one vertex's part of the field's variable.
const Type *storageType(Module &M, const Field &F) {
  auto Int = [&] { return M.intType(32, F.Ty->scalar()->isSigned()); };
  switch (F.Rule->Type) {
  case Form::Declared:
  case Form::Distances:
    return F.Ty;
  case Form::Bool:
    return M.boolType();
  case Form::Float:
    return M.floatType();
  case Form::Float3:
    return M.vectorType(M.floatType(), 3);
  case Form::Float4:
    return M.vectorType(M.floatType(), 4);
  case Form::FloatArray2:
    return M.arrayType(M.floatType(), 2);
  case Form::FloatArray4:
    return M.arrayType(M.floatType(), 4);
  case Form::Int:
    return Int();
  case Form::Int3:
    return M.vectorType(Int(), 3);
  case Form::IntArray:
    return M.arrayType(Int(), F.Ty->count());
  case Form::UIntArray1:
    return M.arrayType(M.uintType(), 1);
  }
  llvm_unreachable("unknown form");
}

bool needsFlat(const Field &F) {
  const Type *Scalar = F.Ty->scalar();
  if (F.At == PixelIn)
    return Scalar->isInt() || (Scalar->isFloat() && Scalar->width() == 64);
  // On an output it means nothing, and stands just where DXC puts it.
  return Scalar->isInt() && !F.Ty->isArray() && !F.IsOutParameter &&
         !asksToInterpolate(F.Attributes);
}

void decorateInterpolation(Module &M, const Field &F) {
  const StageAttributes &A = F.Attributes;
  GlobalVariable *Variable = F.Storage.Variable;
  if (A.Flat || needsFlat(F))
    M.decorate(Variable, spv::Decoration::Flat);
  if (A.Centroid)
    M.decorate(Variable, spv::Decoration::Centroid);
  if (A.Sample)
    M.decorate(Variable, spv::Decoration::Sample);
  if (A.NoPerspective && F.builtIn() != spv::BuiltIn::BaryCoordNoPerspKHR)
    M.decorate(Variable, spv::Decoration::NoPerspective);
}

} // namespace

VariableBuilder::VariableBuilder(Module &M, PassContext &Ctx, EntryPoint &Entry,
                                 llvm::ArrayRef<GlobalVariable *> Shared,
                                 KeptInputs Kept)
    : M(M), Ctx(Ctx), Entry(Entry), Kept(Kept) {
  for (GlobalVariable *Variable : Shared)
    if (Variable->storageClass() == StorageClass::Input && Variable->builtIn())
      BuiltInInputs.push_back(Variable);
}

bool VariableBuilder::staysUnused(StorageClass Class, bool IsBuiltIn) const {
  switch (Class) {
  case StorageClass::HitAttributeKHR:
    // Before SPIR-V 1.4, an interface has only inputs and outputs.
    return Kept == KeptInputs::All &&
           Ctx.Opts.Target.Env.Spirv >= Version{1, 4};
  case StorageClass::Input:
    return IsBuiltIn ? Kept == KeptInputs::All : Kept != KeptInputs::None;
  case StorageClass::TaskPayloadWorkgroupEXT:
    return Kept != KeptInputs::None;
  default:
    // As with DXC, a mesh shader has only the outputs that it writes.
    return Entry.Model != spv::ExecutionModel::MeshEXT ||
           Kept != KeptInputs::None;
  }
}

GlobalVariable *VariableBuilder::create(llvm::StringRef Name, const Type *Ty,
                                        StorageClass Class) {
  GlobalVariable *Variable = M.createGlobal(Name, Ty, Class);
  Variable->Loc = Entry.Loc;
  if (staysUnused(Class, /*IsBuiltIn=*/Name.empty()))
    Entry.Variables.push_back(Variable);
  return Variable;
}

GlobalVariable *VariableBuilder::builtInInput(spv::BuiltIn Which,
                                              const Type *Ty) {
  for (GlobalVariable *Variable : BuiltInInputs)
    if (Variable->builtIn() == Which)
      return Variable;
  GlobalVariable *Variable = create("", Ty, StorageClass::Input);
  M.decorate(Variable, spv::Decoration::BuiltIn, static_cast<uint32_t>(Which));
  return BuiltInInputs.emplace_back(Variable);
}

GlobalVariable *VariableBuilder::builtInOutput(spv::BuiltIn Which,
                                               const Type *Ty) {
  GlobalVariable *Variable = create("", Ty, StorageClass::Output);
  M.decorate(Variable, spv::Decoration::BuiltIn, static_cast<uint32_t>(Which));
  return Variable;
}

GlobalVariable *VariableBuilder::createFor(const Field &F, const Type *Ty) {
  if (F.Vertices != 0)
    Ty = M.arrayType(Ty, F.Vertices);
  bool Output = isOutput(F.At);
  if (!F.Rule->isBuiltIn())
    return create((Output ? "out.var." : "in.var.") + F.Name.Text, Ty,
                  Output ? StorageClass::Output : StorageClass::Input);
  return Output ? builtInOutput(F.builtIn(), Ty)
                : builtInInput(F.builtIn(), Ty);
}

/// As in DXC, several parameters may ask for one of these.
static bool isThreadId(const Field &F) {
  using enum spv::BuiltIn;
  return F.Rule->isBuiltIn() && !isOutput(F.At) &&
         llvm::is_contained({GlobalInvocationId, WorkgroupId, LocalInvocationId,
                             LocalInvocationIndex},
                            F.builtIn());
}

void VariableBuilder::checkRepeats(llvm::ArrayRef<Field *> Fields) {
  llvm::StringMap<const Field *> Seen;
  for (const Field *F : Fields) {
    // Two spellings of one built-in are as much a repeat as one semantic is.
    std::string Key = std::to_string(F->At) + ' ';
    if (!F->Rule->isBuiltIn())
      Key += F->Name.Text;
    else
      Key += std::to_string(static_cast<uint32_t>(F->builtIn()));
    if (F->Rule->Type == Form::Distances)
      Key += ' ' + std::to_string(F->Name.Index);

    auto [Other, IsNew] = Seen.try_emplace(Key, F);
    if (IsNew || isThreadId(*F))
      continue;
    const StageAttributes &A = F->Attributes;
    Ctx.Diags.report(A.Loc, diag::err_semantic_repeated,
                     A.BuiltIn.empty() ? F->Name.Text : A.BuiltIn,
                     isOutput(F->At));
    Ctx.Diags.report(Other->second->Attributes.Loc, diag::note_stage_other);
  }
}

/// Vulkan has one array of distances, which the fields fill by their indices.
void VariableBuilder::declareDistances(llvm::ArrayRef<Field *> Fields,
                                       spv::BuiltIn Which) {
  auto Parts = llvm::filter_to_vector(
      Fields, [&](const Field *F) { return F->builtIn() == Which; });
  if (Parts.empty())
    return;
  llvm::stable_sort(Parts, [](const Field *A, const Field *B) {
    return A->Name.Index < B->Name.Index;
  });
  uint32_t Size = 0;
  for (Field *F : Parts) {
    F->Storage.Offset = Size;
    Size += countScalars(F->Ty);
  }
  const Field &First = *Parts.front();
  GlobalVariable *Variable = createFor(First, M.arrayType(M.floatType(), Size));
  for (Field *F : Parts) {
    F->Storage.Variable = Variable;
    Variable->Flags.Precise |= F->Attributes.Precise;
  }
  if (Ctx.Opts.ReflectDecorations)
    M.decorate(Variable, spv::Decoration::UserSemantic,
               Parts.size() == 1 ? First.Name.Text
                                 : llvm::StringRef(First.Rule->Name));
}

void VariableBuilder::decorate(const Field &F) {
  GlobalVariable *Variable = F.Storage.Variable;
  Variable->Loc = F.Attributes.Loc;
  if (!F.Rule->isBuiltIn())
    Variable->Stage = M.make<StageVariable>(
        StageVariable{M.save(F.Name.Text), F.SemanticIndex, F.Matrix});
  Variable->Flags.Precise = F.Attributes.Precise;
  Variable->Flags.RelaxedPrecision = F.RelaxedPrecision;
  if (isInterpolated(F.At))
    decorateInterpolation(M, F);
  if (isPerPatch(F.At) && F.builtIn() != spv::BuiltIn::TessCoord)
    M.decorate(Variable, spv::Decoration::Patch);
  if (F.At == MeshPrimitiveOut)
    M.decorate(Variable, spv::Decoration::PerPrimitiveEXT);
  if (Ctx.Opts.ReflectDecorations && !F.Name.Text.empty())
    M.decorate(Variable, spv::Decoration::UserSemantic, F.Name.Text);
  for (const StageDecoration &D : F.Attributes.Decorations) {
    auto Kind = static_cast<spv::Decoration>(D.Kind);
    if (D.Text.empty())
      M.decorate(Variable, Kind, D.Literals);
    else
      M.decorate(Variable, Kind, D.Text);
  }
}

void VariableBuilder::addDepthModes(const Field &F) {
  Entry.Modes.push_back({spv::ExecutionMode::DepthReplacing});
  if (F.Rule->Name == "SV_DepthLessEqual")
    Entry.Modes.push_back({spv::ExecutionMode::DepthLess});
  else if (F.Rule->Name == "SV_DepthGreaterEqual")
    Entry.Modes.push_back({spv::ExecutionMode::DepthGreater});
}

/// Rasterizer-ordered views order invocations at the rate at which the shader
/// runs, which an input sets even if it is never read.
void VariableBuilder::addInterlockAt(spv::ExecutionMode Rate) {
  walkCallTree(*Entry.Fn, [&](Instruction &I) {
    if (I.op() == Op::OpBeginInvocationInterlockEXT)
      addInterlock(Entry, Rate);
  });
}

void VariableBuilder::declareOne(Field &F) {
  F.Storage.Variable = createFor(F, storageType(M, F));
  decorate(F);
  if (F.builtIn() == spv::BuiltIn::FragDepth)
    addDepthModes(F);
  else if (F.builtIn() == spv::BuiltIn::SampleId)
    addInterlockAt(spv::ExecutionMode::SampleInterlockOrderedEXT);
  else if (F.builtIn() == spv::BuiltIn::ShadingRateKHR)
    addInterlockAt(spv::ExecutionMode::ShadingRateInterlockOrderedEXT);
}

/// Inline SPIR-V may have placed the field, or made it a built-in.
static bool needsLocation(const Field &F) {
  return !F.Rule->isBuiltIn() &&
         llvm::none_of(F.Attributes.Decorations, [](const StageDecoration &D) {
           const auto Kind = static_cast<spv::Decoration>(D.Kind);
           return Kind == spv::Decoration::Location ||
                  Kind == spv::Decoration::BuiltIn;
         });
}

void VariableBuilder::declare(llvm::ArrayRef<Field *> Fields) {
  checkRepeats(Fields);
  if (Fields.empty() || Ctx.Diags.hasErrors())
    return;
  declareDistances(Fields, spv::BuiltIn::ClipDistance);
  declareDistances(Fields, spv::BuiltIn::CullDistance);
  const bool AreLinked =
      !Ctx.Opts.StageIO.LinkFile.empty() && !isOutput(Fields.front()->At);
  llvm::SmallVector<Field *, 16> Unplaced;
  for (Field *F : Fields) {
    if (F->Storage.Variable ||
        (F->builtIn() == spv::BuiltIn::HelperInvocation &&
         Ctx.Opts.Target.Env.Vulkan < Version{1, 3}))
      continue;
    if (needsLocation(*F))
      Unplaced.push_back(F);
    // The previous stage decides which variables linked inputs have.
    if (!AreLinked || !needsLocation(*F))
      declareOne(*F);
  }
  if (Unplaced.empty())
    return;
  if (AreLinked)
    linkInputs(M, Ctx, Unplaced, [&](Field &F) { declareOne(F); });
  else
    assignLocations(M, Ctx, Unplaced);
}

} // namespace hlslspv::stage
