/// Evaluates a built-in's operands and runs the lowering that its row names:
///
///   Core(Op), Ext(Op)   one SPIR-V or GLSL.std.450 instruction
///   Call(f)             f, given the call with its operands evaluated
///   Each(f)             the same, but once for each row of a matrix
///   Place(f)            as Call, where the result is an l-value
///   Raw(f)              f, given the call as it is in the AST
///
/// `With` adds an opcode for f, `For` a number, and `ByKind` an opcode each for
/// floats, signed integers and unsigned ones.
#include "Builtin.h"
#include "BuiltinLowerings.h"
#include "InlineSpirv/InlineSpirv.h"
#include "Language/Arithmetic.h"
#include "Language/Expr.h"
#include "Language/Type.h"
#include "LoadStore.h"
#include "NodeObject.h"
#include "Resources/Resource.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Support/Coverage.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

EvalInfo reportUnsupported(FunctionContext &Ctx, const CallExpr &Call) {
  Ctx.report(Call.getExprLoc(), diag::err_no_vulkan_equivalent)
      << builtinRow(*Call.getDirectCallee())->Name;
  return undefinedResult(Ctx, Call);
}

EvalInfo lowerHeapSubscript(FunctionContext &Ctx, const CallExpr &Call) {
  if (!isResourceType(Call.getType()))
    return reportAccepted(Ctx, Call);
  return EvalInfo::rvalue(
      lowerHeapElement(Ctx, Call, lowerRValue(Ctx, *Call.getArg(1))));
}

EvalInfo lowerRefused(FunctionContext &Ctx, const CallExpr &Call) {
  return reportAccepted(Ctx, Call);
}

/// Exactly one of the three functions is set.
struct Lowering {
  BuiltinLowering *Value = nullptr;
  bool ForEachRow = false;
  /// For floats, signed integers and unsigned ones.
  std::array<uint32_t, 3> Variants = {};
  PlaceLowering *Location = nullptr;
  EvalInfo (*Unevaluated)(FunctionContext &, const CallExpr &) = nullptr;
};

template <typename T>
constexpr Lowering byKind(BuiltinLowering *Function, bool ForEachRow, T Float,
                          T Signed, T Unsigned) {
  return {Function,
          ForEachRow,
          {static_cast<uint32_t>(Float), static_cast<uint32_t>(Signed),
           static_cast<uint32_t>(Unsigned)}};
}

// clang-format off
#define CallFor(F, N) byKind(F, false, N, N, N)
#define EachFor(F, N) byKind(F, true, N, N, N)
#define Call(F) CallFor(F, 0)
#define Each(F) EachFor(F, 0)
#define CallWith(F, O) CallFor(F, ir::Op::Op##O)
#define EachWith(F, O) EachFor(F, ir::Op::Op##O)
#define CallByKind(F, A, B, C) byKind(F, false, ir::Op::Op##A, ir::Op::Op##B, ir::Op::Op##C)
#define EachByKind(F, A, B, C) byKind(F, true, ir::Op::Op##A, ir::Op::Op##B, ir::Op::Op##C)
#define ExtByKind(A, B, C) byKind(lowerInstruction, true, ir::glsl(GLSLstd450##A), ir::glsl(GLSLstd450##B), ir::glsl(GLSLstd450##C))
#define Ext(O) ExtByKind(O, O, O)
#define Core(O) EachWith(lowerInstruction, O)
#define Place(F) {.Location = (F)}
#define Raw(F) {.Unevaluated = (F)}
// clang-format on

constexpr Lowering Refused = Raw(lowerRefused);
constexpr Lowering Unsupported = Raw(reportUnsupported);

/// Parallel to builtinRows().
constexpr Lowering Lowerings[] = {
#define BUILTIN(Owner, Name, Signature, Range, Traits, How) How,
#include "hlslspv/AST/Builtins.def"
};

/// Goes by the destination, or the value, or else by the first parameter.
uint32_t chooseVariant(const BuiltinUse &C, const Lowering &How) {
  if (llvm::all_equal(How.Variants))
    return How.Variants[0];
  const ParmVarDecl *Deciding = C.Callee.getParamDecl(
      C.find(OperandRole::Destination)
          .value_or(C.find(OperandRole::Value).value_or(0)));
  ScalarKind Kind = getShape(Deciding->getType()).Element;
  if (isFloat(Kind))
    return How.Variants[0];
  return How.Variants[isSignedInteger(Kind) ? 1 : 2];
}

void evaluateObject(BuiltinUse &C) {
  if (const Expr *Object = splitCall(C.Call).Object) {
    C.Object = objectInfo(Object->getType());
    EvalInfo Info = lowerExpr(C.Ctx, *Object);
    C.Handle = C.Object->isPassedAsValue() ? load(C.Ctx, Info)
                                           : materialize(C.Ctx, Info);
  }
}

void evaluateArguments(BuiltinUse &C) {
  C.Args.resize(C.Callee.getNumParams());
  forEachOperand(C.Ctx, C.Args.size(), [&](unsigned Index) {
    if (getDirection(C.Callee.getParamDecl(Index)) == ParamDirection::In) {
      C.Args[Index] = lowerRValue(C.Ctx, C.source(Index));
      return;
    }
    C.Places.resize(C.Args.size());
    C.Places[Index] = lowerExpr(C.Ctx, C.source(Index));
  });
}

/// The matrices come first among the arguments; the rest go to each row.
ir::Value *lowerEachRow(BuiltinUse &C, BuiltinLowering &Function) {
  if (!hasRows(C.Result))
    return Function(C);
  auto Matrices = ArrayRef(C.Args).take_while(
      [](const ir::Value *V) { return hasRows(V->type()); });
  BuiltinUse Row = C;
  Row.Result = C.Result->element();
  return mapRows(C.Ctx, Matrices, [&](ArrayRef<ir::Value *> Rows) {
    llvm::copy(Rows, Row.Args.begin());
    return Function(Row);
  });
}

void checkTarget(BuiltinUse &C) {
  const TargetEnv &Env = C.Ctx.Mod.Opts.Target.Env;
  if (C.Row.has(BuiltinRow::Subgroup) && Env.Vulkan < Version{1, 1})
    C.report(diag::err_needs_subgroups) << C.Row.Name;
  if (Env.IsVulkan && C.Object && C.Object->isImage() &&
      getShape(C.Object.Element).Element == ScalarKind::Double)
    C.report(diag::err_double_texel);
}

/// "Load#3" for the third row that is called `Load`.
[[maybe_unused]] std::string formName(const BuiltinRow &Row) {
  constexpr OwnerSet Anyone = ~OwnerSet{0};
  unsigned Number = 1;
  for (const BuiltinRow *Form = findBuiltin(Row.Name, Anyone); Form != &Row;
       Form = findNextBuiltin(*Form, Anyone))
    ++Number;
  return (Row.Name + "#" + Twine(Number)).str();
}

} // namespace

EvalInfo lowerBuiltinCall(FunctionContext &Ctx, const CallExpr &E) {
  const FunctionDecl &Callee = *E.getDirectCallee();
  const BuiltinRow &Row = *builtinRow(Callee);
  HLSLSPV_COVER("intrinsics", formName(Row));
  const Lowering &How = Lowerings[&Row - builtinRows().data()];
  if (How.Unevaluated)
    return How.Unevaluated(Ctx, E);

  BuiltinUse C{
      Ctx, Ctx.M, Ctx.B, E, Callee, Row, lowerType(Ctx.Mod, E.getType())};
  C.IsRelaxed = hasRelaxedPrecision(E.getType());
  lowerBoth(Ctx, [&] { evaluateObject(C); }, [&] { evaluateArguments(C); });
  C.Variant = chooseVariant(C, How);
  checkTarget(C);
  if (Row.has(BuiltinRow::Reads))
    markOrderedAccess(C);
  if (How.Location)
    return How.Location(C);
  // A method computes its address or coordinate at full precision.
  const EvalInfo Result = compute(Ctx, C.IsRelaxed && !C.Object, [&] {
    return How.ForEachRow ? lowerEachRow(C, *How.Value) : How.Value(C);
  });
  return C.Result->isVoid() ? EvalInfo() : Result;
}

} // namespace hlslspv::lower
