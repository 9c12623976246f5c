/// Lowers the calls that stand for SPIR-V instructions.
#include "InlineSpirv.h"

#include "Language/Expr.h"
#include "Language/Type.h"
#include "LoadStore.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/Basic/Diagnostics/InlineSpirv.h"
#include "hlslspv/IR/Grammar.h"

using namespace clang;

namespace hlslspv::lower {

using ir::Op;
using OperandList = llvm::SmallVector<ir::Value *, 8>;

bool isInlineSpirv(const FunctionDecl &Callee) {
  return hasAttribute(&Callee, AttrKind::VkExtInstruction) ||
         hasAttribute(&Callee, AttrKind::VkExtTypeDef);
}

void appendLiteral(ModuleContext &Ctx, const Expr &E,
                   llvm::SmallVectorImpl<ir::Value *> &Operands) {
  const std::optional<ConstantScalar> Known = evaluateScalar(E);
  if (!Known) {
    Ctx.report(E.getExprLoc(), diag::err_spirv_literal) << E.getSourceRange();
    return Operands.push_back(Ctx.M.literal(0));
  }
  const ConstantScalar Number =
      Known->convertTo(getConcreteKind(Known->kind()));
  const uint64_t Bits =
      isFloat(Number.kind()) ? Number.bits() : Number.asInteger();
  Operands.push_back(Ctx.M.literal(llvm::Lo_32(Bits)));
  if (getBitWidth(Number.kind()) == 64)
    Operands.push_back(Ctx.M.literal(llvm::Hi_32(Bits)));
}

ir::Value *lowerConstantOperand(ModuleContext &Ctx, const Expr &E) {
  if (ir::Value *Known = tryLowerSpecConstant(Ctx, E))
    return Known;
  Ctx.report(E.getExprLoc(), diag::err_spirv_constant) << E.getSourceRange();
  return Ctx.M.uintConstant(0);
}

static ir::Value *lowerReference(FunctionContext &Ctx, const Expr &Argument,
                                 const ParmVarDecl &Param) {
  const EvalInfo Place = lowerExpr(Ctx, *Argument.IgnoreParenImpCasts());
  if (!Place.isAddressable()) {
    Ctx.report(Argument.getExprLoc(), diag::err_spirv_reference)
        << &Param << Argument.getSourceRange();
    return Ctx.M.literal(0);
  }
  // In SPIR-V, a buffer is the memory itself.
  return isa<ir::BufferType>(Place.value()->type()->element())
             ? Ctx.B.bufferData(load(Ctx, Place))
             : Place.value();
}

static OperandList lowerOperands(FunctionContext &Ctx, const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  // A literal may take two words.
  llvm::SmallVector<llvm::SmallVector<ir::Value *, 2>> Parts(
      Callee.getNumParams());
  forEachOperand(Ctx, Parts.size(), [&](unsigned I) {
    const ParmVarDecl *Param = Callee.getParamDecl(I);
    const Expr &Argument = *splitCall(Call).Arguments[I];
    requireFeatures(Ctx.M, *Param);
    if (hasAttribute(Param, AttrKind::VkExtLiteral))
      appendLiteral(Ctx.Mod, Argument, Parts[I]);
    else if (isReferenceParameter(Param) || isOutputParameter(Param))
      Parts[I].push_back(lowerReference(Ctx, Argument, *Param));
    else
      Parts[I].push_back(lowerRValue(Ctx, Argument));
  });
  OperandList Operands;
  for (const auto &Part : Parts)
    Operands.append(Part);
  return Operands;
}

/// Whether the instruction has to be at module scope.
static bool makesConstant(Op Opcode, const ir::Type *Result,
                          ArrayRef<ir::Value *> Operands) {
  const ir::grammar::Entry *Facts = ir::grammar::find(Opcode);
  return Facts && !Result->isVoid() && Facts->name().contains("Constant") &&
         llvm::all_of(
             Operands,
             llvm::IsaPred<ir::Literal, ir::Constant, ir::SpecConstant>);
}

static bool changesControlFlow(Op Opcode) {
  return ir::isTerminator(Opcode) ||
         (Opcode >= Op::OpPhi && Opcode <= Op::OpSwitch);
}

static ir::Value *emitInstruction(FunctionContext &Ctx, const Attribute &Which,
                                  const ir::Type *Result,
                                  OperandList Operands) {
  const StringRef Set = Which.string(1);
  if (Set.starts_with("SPV_"))
    Ctx.M.requireExtension(Set);
  if (!Set.empty())
    return Ctx.B.extInst(Set, Which.integer(), Result, Operands);

  const auto Opcode = static_cast<Op>(Which.integer());
  const bool Fits = Which.integer() <= spv::OpCodeMask;
  if (!Fits || changesControlFlow(Opcode))
    Ctx.report(Which.getLocation(), diag::err_spirv_opcode)
        << Which.integer() << Fits;
  if (makesConstant(Opcode, Result, Operands))
    return Ctx.M.createSpecConstantOp(Opcode, Result, Operands);
  // HLSL has no way to pass the type that this one takes.
  if (Opcode == Op::OpCooperativeMatrixLengthKHR && !Operands.empty())
    Operands[0] = Ctx.M.typeOperand(Operands[0]->type());
  Operands.insert(Operands.begin(), Ctx.M.literal(Opcode));
  return Ctx.B.emit(ir::OpVerbatim, Result, Operands);
}

EvalInfo lowerInlineSpirvCall(FunctionContext &Ctx, const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  const Attribute *Which = getAttribute(&Callee, AttrKind::VkExtInstruction);
  // A type's definition is looked up where the type is used.
  if (!Which) {
    requireFeatures(Ctx.M, Callee);
    return undefinedResult(Ctx, Call);
  }
  const ir::Type *Ty = lowerType(Ctx.Mod, Call.getType());
  ir::Value *Result =
      emitInstruction(Ctx, *Which, Ty, lowerOperands(Ctx, Call));
  applyInlineAttributes(Ctx.Mod, Callee, Result->Decorations);
  return Ty->isVoid() ? EvalInfo() : EvalInfo::rvalue(Result);
}

static EvalInfo lowerExecutionMode(FunctionContext &Ctx, const CallExpr &Call,
                                   bool TakesIds) {
  OperandList Operands = {
      Ctx.M.literal(TakesIds ? Op::OpExecutionModeId : Op::OpExecutionMode)};
  for (const Expr *Argument : Call.arguments()) {
    if (TakesIds && Operands.size() > 1)
      Operands.push_back(lowerConstantOperand(Ctx.Mod, *Argument));
    else
      appendLiteral(Ctx.Mod, *Argument, Operands);
  }
  Ctx.B.emitVoid(ir::OpVerbatim, Operands);
  return {};
}

EvalInfo lowerExecutionModeCall(FunctionContext &Ctx, const CallExpr &Call) {
  return lowerExecutionMode(Ctx, Call, /*TakesIds=*/false);
}

EvalInfo lowerExecutionModeIdCall(FunctionContext &Ctx, const CallExpr &Call) {
  return lowerExecutionMode(Ctx, Call, /*TakesIds=*/true);
}

} // namespace hlslspv::lower
