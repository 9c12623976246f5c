/// Folds each instruction once, in order, so that its operands are as simple as
/// they get before it is looked at.
#include "Folder.h"
#include "Utils/Pointers.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// SPIR-V refuses a negative constant, even in code that never runs. With the
/// same bits and no sign, the index is still out of range.
void dropSignsOfNegativeIndices(Module &M, Instruction &Chain) {
  for (Use &Index : llvm::drop_begin(Chain.operandUses())) {
    const Type *Ty = Index.get()->type();
    const std::optional<uint64_t> Bits = constantBits(Index.get());
    if (Bits && Ty->isSigned() && *Bits >> (Ty->width() - 1) != 0)
      Index.set(M.scalarConstant(M.intType(Ty->width(), false), *Bits));
  }
}

Value *foldChain(Module &M, Instruction &Chain) {
  dropSignsOfNegativeIndices(M, Chain);
  if (Chain.numOperands() == 1 && Chain.type() == Chain.operand(0)->type())
    return Chain.operand(0);
  const Instruction *Base = matchOp(Chain.operand(0), Op::OpAccessChain);
  if (!Base || !Base->Decorations.empty())
    return nullptr;
  auto Operands = Base->operandList();
  llvm::append_range(Operands, llvm::drop_begin(Chain.operands()));
  Chain.Flags.NonUniform |= Base->Flags.NonUniform;
  Chain.setOperands(M, Operands);
  return &Chain;
}

Value *foldLoad(Workspace &W, const Instruction &Load) {
  Constant *Part = tableContents(W, rootOf(Load.operand(0)));
  if (!Part)
    return nullptr;
  for (const Value *Index : indicesOf(Load.operand(0))) {
    const std::optional<uint32_t> Known = constantIndex(Index, Part->type());
    if (!Known)
      return nullptr;
    Part = W.M.elementOf(Part, *Known);
  }
  return Part;
}

/// From SPIR-V 1.4 on, one bool may select between vectors.
Value *narrowCondition(const Workspace &W, Instruction &I) {
  if (I.op() != Op::OpSelect || W.Ctx.Opts.Target.Env.Spirv < Version{1, 4})
    return nullptr;
  Value *Condition = repeatedScalar(I.operand(0));
  if (!Condition)
    return nullptr;
  I.setOperand(0, Condition);
  return &I;
}

Value *applyRules(Workspace &W, Instruction &I) {
  if (I.type()->isVoid() || !I.Decorations.empty())
    return nullptr;
  ModuleBuilder B(W.M, &I);
  B.Flags = I.Flags;
  if (Value *Result = sinkNonUniform(B, I))
    return Result;
  switch (I.op()) {
  case Op::OpAccessChain:
    return foldChain(W.M, I);
  case Op::OpLoad:
    return foldLoad(W, I);
  case Op::OpCopyObject:
    return I.Flags.NonUniform && !isUndef(I.operand(0)) ? nullptr
                                                        : I.operand(0);
  case Op::OpCompositeConstruct:
  case Op::OpCompositeExtract:
  case Op::OpCompositeInsert:
  case Op::OpVectorShuffle:
  case Op::OpVectorExtractDynamic:
  case Op::OpVectorInsertDynamic:
    return foldComposite(B, I);
  default:
    if (Constant *Result = evaluate(W.M, I))
      return Result;
    if (I.op() == glsl(GLSLstd450Pow))
      return foldPower(B, I, W.Ctx.Opts);
    if (Value *Result = foldAlgebra(B, I))
      return Result;
    return narrowCondition(W, I);
  }
}

class Folder {
public:
  explicit Folder(Workspace &W) : W(W) {}

  void foldFrom(Instruction *I) {
    while (I) {
      assert(I->block() && "a rule erased more than its instruction");
      const Block &Home = *I->block();
      const Instruction *Before = I->previous();
      if (!foldOne(*I))
        I = I->next();
      else
        I = Before ? Before->next() : Home.front();
    }
  }

  bool Changed = false;

private:
  /// Returns whether what now stands in the place of \p I has to be folded.
  bool foldOne(Instruction &I) {
    if (auto *Control = dyn_cast<ControlInst>(&I))
      return foldNested(*Control);
    // What the memory holds already is as good as any value.
    if (I.op() == Op::OpStore && isUndef(I.operand(1))) {
      I.erase();
      return true;
    }
    Value *Result = applyRules(W, I);
    if (Result && Result != &I)
      I.replaceWith(Result);
    return Result != nullptr;
  }

  bool foldNested(ControlInst &Control) {
    if (foldKnownBranch(W.M, Control))
      return true;
    for (const Block *Inner : Control.blocks())
      foldFrom(Inner->front());
    Changed |= foldControl(W.M, Control);
    return !Control.block();
  }

  Workspace &W;
};

} // namespace

bool fold(Workspace &W, Function &F) {
  Folder Pass(W);
  Pass.foldFrom(F.body()->front());
  return Pass.Changed;
}

void foldFrom(Workspace &W, Instruction *First) { Folder(W).foldFrom(First); }

} // namespace hlslspv::transforms
