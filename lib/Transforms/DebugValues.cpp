/// Adds debug values, and saves what it can of them from dead code.
#include "DebugValues.h"
#include "Pointers.h"

#include "hlslspv/IR/DebugInfo.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Resources and opaque objects have no value to show, and a further use of one
/// would be one more thing to legalize.
bool isShowable(const Type *Ty) {
  if (const auto *Struct = dyn_cast<StructType>(Ty->withoutArrays()))
    return llvm::all_of(Struct->members(), [](const StructMember &Member) {
      return isShowable(Member.Ty);
    });
  return Ty->scalar()->isScalar();
}

class Tracker {
public:
  Tracker(Module &M, Function &F) : M(M), F(F) {}

  void run() {
    walk(*F.body(), [&](Instruction &I) {
      ModuleBuilder B(M, &I);
      B.setInsertAfter(&I);
      if (I.op() == Op::OpStore)
        record(B, I.operand(0), I.operand(1));
      else if (I.op() == Op::OpFunctionCall)
        for (Value *Argument : I.operands())
          if (Argument->type()->isPointer())
            record(B, Argument, nullptr);
    });
    if (!F.OwnScope)
      return;
    ModuleBuilder B(M, F.body()->front());
    B.Where = {F.Loc, F.OwnScope};
    for (Parameter *Param : F.params())
      if (Param->type()->isPointer())
        record(B, Param, nullptr);
  }

private:
  /// A static may become a local, so it is shown as one of each function that
  /// sets it.
  const SourceVariable *variableOf(const Value *Root) {
    const auto *Global = dyn_cast<GlobalVariable>(Root);
    if (!Global || !Global->Source || !F.OwnScope)
      return Global ? nullptr : Root->Source;
    const SourceVariable *&Known = Statics[Global];
    if (!Known) {
      auto *Local = M.make<SourceVariable>(*Global->Source);
      Local->InScope = F.OwnScope;
      Known = Local;
    }
    return Known;
  }

  /// \p Contents is null if the memory has to be read.
  void record(ModuleBuilder &B, Value *Pointer, Value *Contents) {
    const SourceVariable *Variable = variableOf(rootOf(Pointer));
    if (!Variable || !isShowable(Pointer->type()->element()) ||
        (Contents && isUndef(Contents)))
      return;
    llvm::SmallVector<Value *, 4> Operands = {Contents};
    const Type *Part = Variable->Ty;
    for (const Value *Index : indicesOf(Pointer)) {
      const std::optional<uint32_t> Known = constantIndex(Index, Part);
      if (!Known)
        return;
      Operands.push_back(M.literal(*Known));
      Part = Part->element(*Known);
    }
    if (!Contents)
      Operands[0] = B.load(Pointer);
    B.emitVoid(OpDebugValue, Operands)->Source = Variable;
  }

  Module &M;
  Function &F;
  llvm::DenseMap<const GlobalVariable *, const SourceVariable *> Statics;
};

void salvage(Module &M, Instruction &Record,
             llvm::function_ref<bool(const Value *)> IsDead) {
  const auto *Whole = dyn_cast<Instruction>(Record.operand(0));
  if (!Whole || !IsDead(Whole))
    return;
  auto RecordPart = [&](Value *Part, llvm::ArrayRef<Value *> Path) {
    llvm::SmallVector<Value *, 8> Operands = Record.operandList();
    Operands[0] = Part;
    llvm::append_range(Operands, Path);
    Instruction *Added =
        ModuleBuilder(M, &Record).emitVoid(OpDebugValue, Operands);
    Added->Source = Record.Source;
    salvage(M, *Added, IsDead);
  };
  if (Whole->op() == Op::OpCompositeInsert) {
    RecordPart(Whole->operand(0), Whole->operandList(2));
  } else if (Whole->op() == Op::OpCompositeConstruct &&
             Whole->numOperands() == Whole->type()->count()) {
    for (auto [Index, Part] : llvm::enumerate(Whole->operands()))
      RecordPart(Part, M.literal(uint32_t(Index)));
  } else {
    return;
  }
  Record.erase();
}

} // namespace

void trackVariables(Module &M, PassContext &Ctx) {
  if (Ctx.Opts.Debug.Rich)
    for (Function *F : M.functions())
      Tracker(M, *F).run();
}

void salvageDebugValues(Module &M, Block &Top,
                        llvm::function_ref<bool(const Value *)> IsDead) {
  walk(Top, [&](Instruction &I) {
    if (I.op() == OpDebugValue)
      salvage(M, I, IsDead);
  });
}

} // namespace hlslspv::transforms
