/// Finds and checks the fields of an entry point's parameters.

#include "Signature.h"

#include "hlslspv/Basic/Diagnostics/Differences.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Basic/Options.h"
#include "llvm/Support/MathExtras.h"

namespace hlslspv::stage {

using namespace ir;

namespace {

bool isNumeric(const Type *Ty) {
  const auto *Struct = dyn_cast<StructType>(Ty->withoutArrays());
  if (!Struct)
    return Ty->scalar()->isScalar();
  return llvm::all_of(Struct->members(), [](const StructMember &Member) {
    return isNumeric(Member.Ty);
  });
}

/// What the source must declare for a built-in, or nothing if `Ty` will do.
llvm::StringRef unmetType(const SemanticRule &Rule, const Type *Ty,
                          SignaturePoint At) {
  auto Floats = [&](uint32_t Most) {
    return Ty->scalar()->isFloat() && countScalars(Ty) <= Most;
  };
  auto Integers = [&](uint32_t Most) {
    return Ty->scalar()->isInt() && countScalars(Ty) <= Most;
  };
  switch (Rule.Type) {
  case Form::Declared:
    return "";
  case Form::Bool:
    return Integers(1) ? "" : "a bool or an integer";
  case Form::Float:
    return Floats(1) ? "" : "a float";
  case Form::Float3:
    return Floats(3) ? "" : "at most three floats";
  case Form::Float4:
    if (isOutput(At))
      return Ty->isVector() && Ty->count() == 4 && Floats(4) &&
                     Ty->scalar()->width() == 32
                 ? ""
                 : "a float4";
    [[fallthrough]];
  case Form::FloatArray4:
    return Floats(4) ? "" : "at most four floats";
  case Form::FloatArray2:
    return Floats(2) ? "" : "at most two floats";
  case Form::Int:
  case Form::UIntArray1:
    return Integers(1) ? "" : "an integer";
  case Form::Int3:
    return Integers(3) ? "" : "at most three integers";
  case Form::IntArray:
    return Ty->isArray() && Ty->element()->isInt() ? ""
                                                   : "an array of integers";
  case Form::Distances:
    return Floats(UINT32_MAX) ? "" : "made of floats";
  }
  llvm_unreachable("unknown form");
}

/// Gives each member of a packing its semantic and modifiers, which pass down
/// from the structs that the packing has inlined.
class Flattener {
public:
  Flattener(Module &M, PassContext &Ctx, FlatParameter &Result,
            SignaturePoint At)
      : M(M), Ctx(Ctx), Result(Result), At(At) {}

  /// `Outer` holds the modifiers of the enclosing declarations.
  void visit(const StructMember &Declared, const Packing &Stored,
             const StageAttributes &Outer);

private:
  const SemanticRule *findRule(llvm::StringRef Name,
                               const StageAttributes &Own);
  void check(const Field &F);

  Module &M;
  PassContext &Ctx;
  FlatParameter &Result;
  SignaturePoint At;
  /// The next semantic, inside a declaration that has one.
  std::optional<Semantic> Current;
  /// Its index in D3D, which counts registers and not members.
  uint32_t NextIndex = 0;
  Location CurrentLoc;
  bool WarnedOfModifier = false;
};

/// Returns whether that changes how \p Own is interpolated.
bool inheritModifiers(StageAttributes &Own, const StageAttributes &Outer) {
  Own.Precise |= Outer.Precise;
  if (Own.Flat || asksToInterpolate(Own))
    return false;
  Own.Flat = Outer.Flat;
  Own.NoPerspective = Outer.NoPerspective;
  Own.Centroid = Outer.Centroid;
  Own.Sample = Outer.Sample;
  return Own.Flat || asksToInterpolate(Own);
}

bool isChangedByModifier(const Field &F) {
  const Type *Scalar = F.Ty->scalar();
  return F.At == PixelIn && Scalar->isFloat() && Scalar->width() != 64 &&
         (!F.Rule->isBuiltIn() ||
          F.Rule->BuiltIn == spv::BuiltIn::BaryCoordKHR);
}

/// For that, DXC does heed `nointerpolation` on a struct.
bool readsVertices(Module &M) {
  bool Found = false;
  walk(M,
       [&](const Instruction &I) { Found |= I.op() == OpAttributeAtVertex; });
  return Found;
}

void Flattener::visit(const StructMember &Declared, const Packing &Stored,
                      const StageAttributes &Outer) {
  const llvm::StringRef Name = Declared.Name;
  const Type *Ty = Declared.Ty;
  StageAttributes Own =
      Declared.Stage ? *Declared.Stage : StageAttributes{Declared.Loc};
  bool Inherits = Current.has_value();
  if (!Own.Semantic.empty() && Inherits) {
    Ctx.Diags.report(Own.Loc, diag::warn_semantic_overridden, Own.Semantic,
                     Current->Text);
  } else if (!Own.Semantic.empty()) {
    Current = Semantic::parse(Own.Semantic);
    NextIndex = Current->Index;
    CurrentLoc = Own.Loc;
  }
  // An integer member is flat, whatever its struct's other members are.
  const bool TakesModifier =
      (Ty->isStruct() || Ty->scalar()->isFloat() || Outer.Flat) &&
      inheritModifiers(Own, Outer);

  if (const auto *Struct = dyn_cast<StructType>(Ty)) {
    if (Own.ExplicitLocation)
      Ctx.Diags.report(Own.Loc, diag::warn_location_on_struct);
    for (auto [Member, Part] : llvm::zip_equal(Struct->members(), Stored.Parts))
      visit(Member, *Part.Stored, Own);
  } else {
    assert(Stored.Members.size() == 1 && "only structs are inlined");
    if (Current)
      Own.Loc = CurrentLoc;
    if (!isNumeric(Ty)) {
      Ctx.Diags.report(Own.Loc, diag::err_stage_type, Name, describe(At));
    } else if (const SemanticRule *Rule = findRule(Name, Own)) {
      Result.Fields.push_back({At, Current.value_or(Semantic()), Rule, Own,
                               Declared.RelaxedPrecision, Stored.storage(),
                               Result.Vertices, Declared.Matrix, NextIndex});
      check(Result.Fields.back());
      if (TakesModifier && isChangedByModifier(Result.Fields.back()) &&
          !std::exchange(WarnedOfModifier, true) &&
          !(Own.Flat && readsVertices(M)))
        Ctx.Diags.report(Outer.Loc, diag::warn_dxc_struct_modifier, Name);
    }
    if (Current) {
      Current = Current->next();
      if (Inherits)
        NextIndex += countRegisters(Declared);
    }
  }
  if (!Inherits)
    Current.reset();
}

const SemanticRule *Flattener::findRule(llvm::StringRef Name,
                                        const StageAttributes &Own) {
  DiagnosticSink &Diags = Ctx.Diags;
  auto ReportUnknown = [&](Location Loc, const Diag &D, llvm::StringRef Typo,
                           const std::string &Meant) {
    Diags.report(Loc, D, Typo, !Meant.empty(), Meant);
  };
  if (!Own.BuiltIn.empty()) {
    const SemanticRule *Rule = findVulkanBuiltIn(Own.BuiltIn);
    if (!Rule)
      ReportUnknown(Own.BuiltInLoc, diag::err_vk_builtin_unknown, Own.BuiltIn,
                    nearestVulkanBuiltIn(Own.BuiltIn));
    else if (Own.ExplicitLocation)
      Diags.report(Own.BuiltInLoc, diag::err_vk_builtin_location);
    else if ((Rule->Points & At) == 0)
      Diags.report(Own.BuiltInLoc, diag::err_semantic_misplaced, Own.BuiltIn,
                   describe(At));
    else
      return Rule;
    return nullptr;
  }
  if (!Current) {
    Diags.report(Own.Loc, diag::err_semantic_missing, Name, describe(At));
    return nullptr;
  }
  const SemanticRule *Rule = findSemanticRule(Current->Name, At);
  if (!Rule && isUnknownSystemValue(Current->Name))
    ReportUnknown(Own.Loc, diag::err_semantic_unknown, Current->Text,
                  nearestSystemValue(Current->Name));
  else if (!Rule)
    Diags.report(Own.Loc, diag::err_semantic_misplaced, Current->Text,
                 describe(At));
  else if (Ctx.Opts.Target.Profile.Model < Rule->Since)
    Diags.report(Own.Loc, diag::err_semantic_model, Current->Text,
                 Rule->Since.str());
  return Rule;
}

void Flattener::check(const Field &F) {
  const StageAttributes &A = F.Attributes;
  if (llvm::StringRef Needed = unmetType(*F.Rule, F.Ty, At); !Needed.empty())
    Ctx.Diags.report(A.BuiltIn.empty() ? A.Loc : A.BuiltInLoc,
                     diag::err_semantic_type, F.Rule->Name, Needed);
  if (F.Name.isTarget() && F.Name.Index > 7)
    Ctx.Diags.report(A.Loc, diag::err_semantic_type, F.Name.Text,
                     "one of SV_Target0 to SV_Target7");
  if (A.Index && (At != PixelOut || A.ExplicitLocation != 0U || *A.Index > 1))
    Ctx.Diags.report(A.Loc, diag::err_blend_index);
  if (At == PixelIn && F.Ty->scalar()->isInt() && asksToInterpolate(A))
    Ctx.Diags.report(A.Loc, diag::err_integer_interpolation, F.Name.Text);
  if (F.Rule->BuiltIn == spv::BuiltIn::BaryCoordKHR && A.Flat)
    Ctx.Diags.report(A.Loc, diag::err_barycentrics_flat);
}

} // namespace

spv::BuiltIn Field::builtIn() const {
  if (Rule->BuiltIn == spv::BuiltIn::BaryCoordKHR && Attributes.NoPerspective)
    return spv::BuiltIn::BaryCoordNoPerspKHR;
  return Rule->BuiltIn;
}

bool asksToInterpolate(const StageAttributes &A) {
  return A.Linear || A.Centroid || A.Sample || A.NoPerspective;
}

Repacker makeStageRepacker(Module &M) {
  return Repacker(M, {.InlineStructs = true,
                      .Matrices = RepackRules::MatrixOrder::ByRows,
                      .BoolAsUInt = true});
}

Repacker makeRegisterRepacker(Module &M) {
  return Repacker(M, {.InlineStructs = true,
                      .InlineArrays = RepackRules::Arrays::All,
                      .SplitMatrices = true});
}

uint64_t countRegisters(DeclaredType T) {
  if (T.isMatrix())
    return T.storedVectors();
  if (T.isArray())
    return llvm::SaturatingMultiply<uint64_t>(T.Ty->count(),
                                              countRegisters(T.element()));
  uint64_t Count = 0;
  if (const auto *Struct = dyn_cast<StructType>(T.Ty))
    for (const StructMember &Member : Struct->members())
      Count = llvm::SaturatingAdd(Count, countRegisters(Member));
  return std::max<uint64_t>(Count, 1);
}

FlatParameter flatten(Module &M, Repacker &Packer, PassContext &Ctx,
                      const StageParameter &Parameter, const Type *Ty,
                      uint32_t Vertices, SignaturePoint At) {
  FlatParameter Result{Ty, Vertices};
  const Packing &Stored = Packer.repack(Ty);
  if (Stored.Members.size() > limits::StageFields) {
    Ctx.Diags.report(Parameter.Attributes.Loc, diag::err_stage_too_many,
                     limits::StageFields);
    return Result;
  }
  Flattener(M, Ctx, Result, At)
      .visit({.Name = Parameter.Name,
              .Ty = Ty,
              .Matrix = Parameter.Matrix,
              .RelaxedPrecision = Parameter.RelaxedPrecision,
              .Stage = &Parameter.Attributes},
             Stored, {});
  assert((Ctx.Diags.hasErrors() ||
          Result.Fields.size() == Stored.Members.size()) &&
         "each member of the packing has a field");
  return Result;
}

uint32_t countScalars(const Type *Ty) {
  return Ty->isScalar() ? 1 : Ty->count() * countScalars(Ty->element());
}

} // namespace hlslspv::stage
