/// Adds a debug value after each assignment, and again where paths meet: a
/// debugger may go by the last one in the text, not the last that ran.
#include "ModulePasses.h"
#include "Utils/Pointers.h"

#include "hlslspv/IR/DebugInfo.h"
#include "hlslspv/Support/Stack.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

#include <map>

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// What has more scalars and vectors than this is not followed as a whole,
/// since each copy would take a debug value for each of them.
constexpr uint64_t MaxShownParts = 256;

/// Resources and opaque objects have no value to show, and a further use of one
/// would be one more thing to legalize.
bool isShowable(const Type *Ty) {
  if (const auto *Struct = dyn_cast<StructType>(Ty->withoutArrays()))
    return llvm::all_of(Struct->members(), [](const StructMember &Member) {
      return isShowable(Member.Ty);
    });
  return Ty->scalar()->isScalar();
}

bool isVisibleIn(const SourceVariable &Variable, const Scope *Inner) {
  while (Inner && Inner != Variable.InScope)
    Inner = Inner->Parent;
  return Inner != nullptr;
}

/// The pointers that \p I may write through.
llvm::SmallVector<Value *, 4> targetsOf(const Instruction &I) {
  if (I.op() == Op::OpStore)
    return {I.operand(0)};
  llvm::SmallVector<Value *, 4> Pointers;
  if (I.effects().Writes && !I.isTerminator())
    for (Value *Operand : I.operands())
      if (!isa<Function>(Operand) && Operand->type()->isPointer())
        Pointers.push_back(Operand);
  return Pointers;
}

GlobalVariable *asStatic(Value *Root) {
  auto *Global = dyn_cast<GlobalVariable>(Root);
  return Global && Global->Source &&
                 Global->storageClass() == spv::StorageClass::Private
             ? Global
             : nullptr;
}

using StaticSet = llvm::SmallSetVector<GlobalVariable *, 4>;

/// The statics that each function may write, itself or by its calls.
class StaticWrites {
public:
  const StaticSet &of(const Function &F) {
    ensureSufficientStack();
    auto [Found, IsNew] = Known.try_emplace(&F);
    StaticSet &Written = Found->second;
    if (IsNew)
      walk(*F.body(), [&](const Instruction &I) {
        for (Value *Pointer : targetsOf(I))
          if (GlobalVariable *Static = asStatic(rootOf(Pointer)))
            Written.insert(Static);
        if (I.op() == Op::OpFunctionCall)
          Written.insert_range(of(*cast<Function>(I.operand(0))));
      });
    return Written;
  }

private:
  std::map<const Function *, StaticSet> Known;
};

class Tracker {
public:
  Tracker(Module &M, Function &F, StaticWrites &Writes)
      : M(M), F(F), Writes(Writes) {}

  void run() {
    declareStatics();
    track(*F.body());
    ModuleBuilder B(M, F.body()->front());
    B.Where = {F.Loc, F.OwnScope};
    llvm::SmallVector<Value *, 8> FromCaller(Statics.keys());
    llvm::append_range(FromCaller, F.params());
    for (Value *Outer : FromCaller)
      if (const Part *Whole =
              Outer->type()->isPointer() ? partAt(Outer) : nullptr)
        reload(B, *Whole);
  }

private:
  /// A part of a variable that constants select.
  struct Part {
    const SourceVariable *Variable;
    Value *Root;
    const Type *Ty;
    llvm::SmallVector<uint32_t, 4> Path = {};
  };
  using PartSet = llvm::SmallSetVector<const Part *, 8>;

  /// A static may become a local, so it is shown as one of each function that
  /// sets it.
  void declareStatics() {
    walk(*F.body(), [&](const Instruction &I) {
      for (Value *Pointer : targetsOf(I))
        if (GlobalVariable *Static = asStatic(rootOf(Pointer));
            Static && !Statics.contains(Static)) {
          auto *Local = M.make<SourceVariable>(*Static->Source);
          Local->InScope = F.OwnScope;
          Statics[Static] = Local;
        }
    });
  }

  /// The smallest part that holds what \p Pointer points to, if it is shown.
  const Part *partAt(Value *Pointer) {
    Value *Root = rootOf(Pointer);
    Part Found{isa<GlobalVariable>(Root) ? Statics.lookup(Root) : Root->Source,
               Root, Root->type()->element()};
    if (!Found.Variable)
      return nullptr;
    for (const Value *Index : indicesOf(Pointer)) {
      const std::optional<uint32_t> Known = constantIndex(Index, Found.Ty);
      if (!Known)
        break;
      Found.Path.push_back(*Known);
      Found.Ty = Found.Ty->element(*Known);
    }
    return isShowable(Found.Ty)
               ? &Parts.try_emplace({Root, Found.Path}, Found).first->second
               : nullptr;
  }

  void record(ModuleBuilder &B, const Part &Set, Value *Contents) {
    llvm::SmallVector<Value *, 4> Operands = {Contents};
    for (const uint32_t Index : Set.Path)
      Operands.push_back(M.literal(Index));
    B.emitVoid(OpDebugValue, Operands)->Source = Set.Variable;
  }

  /// Promotion turns the load into the value, or it dies and leaves undef.
  void reload(ModuleBuilder &B, const Part &Set) {
    if (countParts(Set.Ty) > MaxShownParts)
      return record(B, Set, M.undef(Set.Ty));
    Value *Pointer = Set.Root;
    for (const uint32_t Index : Set.Path)
      Pointer = B.memberPointer(Pointer, Index);
    record(B, Set, B.load(Pointer));
  }

  /// Returns what the block writes.
  PartSet track(Block &B) {
    PartSet Written;
    for (Instruction &I : llvm::make_early_inc_range(B)) {
      if (const auto *Control = dyn_cast<ControlInst>(&I))
        Written.insert_range(trackControl(*Control));
      else
        trackWrites(I, Written);
    }
    return Written;
  }

  void trackWrites(Instruction &I, PartSet &Written) {
    llvm::SmallVector<Value *, 4> Pointers = targetsOf(I);
    if (I.op() == Op::OpFunctionCall)
      llvm::append_range(Pointers, Writes.of(*cast<Function>(I.operand(0))));
    ModuleBuilder B(M, &I);
    B.setInsertAfter(&I);
    for (Value *Pointer : Pointers) {
      const Part *Set = partAt(Pointer);
      if (!Set)
        continue;
      Written.insert(Set);
      if (I.op() != Op::OpStore || I.operand(1)->type() != Set->Ty ||
          countParts(Set->Ty) > MaxShownParts)
        reload(B, *Set);
      else if (!isUndef(I.operand(1)))
        record(B, *Set, I.operand(1));
    }
  }

  PartSet trackControl(const ControlInst &Control) {
    auto ReloadBefore = [&](Instruction *Position, const PartSet &Stale) {
      // No code would see them, and a chain of else-ifs would be quadratic.
      if (isa<ExitInst>(Position))
        return;
      ModuleBuilder B(M, Position);
      B.Where = {{}, Control.Where.InScope};
      for (const Part *Set : Stale)
        reload(B, *Set);
    };
    const auto *Loop = dyn_cast<LoopInst>(&Control);
    PartSet Written, FlowingIn;
    for (Block *Inner : Control.blocks()) {
      PartSet Own = track(*Inner);
      Own.remove_if([&](const Part *Set) {
        return !isVisibleIn(*Set->Variable, Control.Where.InScope);
      });
      ReloadBefore(Inner->front(), FlowingIn);
      Written.insert_range(Own);
      if (Loop || Inner->back()->op() == OpFallthrough)
        FlowingIn.insert_range(Own);
      else
        FlowingIn.clear();
    }
    if (Loop)
      ReloadBefore(Loop->body()->front(), Written);
    ReloadBefore(Control.next(), Written);
    return Written;
  }

  Module &M;
  Function &F;
  StaticWrites &Writes;
  llvm::MapVector<Value *, const SourceVariable *> Statics;
  std::map<std::pair<Value *, llvm::SmallVector<uint32_t, 4>>, Part> Parts;
};

} // namespace

void trackVariables(Module &M, PassContext &Ctx) {
  if (!Ctx.Opts.Debug.Rich)
    return;
  StaticWrites Writes;
  for (Function *F : M.functions())
    if (F->OwnScope)
      Tracker(M, *F, Writes).run();
}

} // namespace hlslspv::transforms
