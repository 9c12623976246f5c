/// Splits aggregates into their parts, so that each is promoted, folded and
/// found dead on its own.
#include "Utils/Pointers.h"
#include "Utils/Regions.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

bool isRelaxedPart(const Value &Whole, const Type *Ty, unsigned Index) {
  const auto *Struct = dyn_cast<StructType>(Ty);
  return Struct ? Struct->member(Index).RelaxedPrecision
                : Whole.Flags.RelaxedPrecision;
}

bool canSplit(Instruction &Variable) {
  const Type *Ty = Variable.type()->element();
  if (!Ty->isStruct() && !Ty->isArray() && !Ty->isMatrix())
    return false;
  bool IsCopied = false;
  for (const Use &U : Variable.uses()) {
    const Instruction *User = U.user();
    if (User->op() == Op::OpLoad ||
        (User->op() == Op::OpStore && U.index() == 0))
      IsCopied = true;
    else if (User->op() != Op::OpAccessChain || User->numOperands() < 2 ||
             !constantIndex(User->operand(1), Ty))
      return false;
  }
  return !IsCopied || !Ty->isArray() || Ty->containsHandle() ||
         countParts(Ty) <= MaxSplitParts;
}

/// A variable that is only ever set whole is cheaper to promote whole, unless
/// that would take a phi of an aggregate.
bool isWorthSplitting(Instruction &Variable) {
  const Accesses All(&Variable);
  if (!All.areStatic() || llvm::any_of(All.Stores, [&](Instruction *Store) {
        return Store->operand(0) != &Variable;
      }))
    return true;
  return All.Stores.size() > 1 && !Variable.type()->element()->isMatrix();
}

class VariableSplitter {
public:
  VariableSplitter(Module &M, Instruction &Whole,
                   llvm::SmallVectorImpl<Instruction *> &Created)
      : M(M), Whole(Whole), Ty(Whole.type()->element()), Created(Created) {}

  void run() {
    while (Whole.hasUses()) {
      Instruction &User = *Whole.uses().begin()->user();
      ModuleBuilder B(M, &User);
      if (User.op() == Op::OpAccessChain)
        skipFirstIndex(User, part(*constantIndex(User.operand(1), Ty)));
      else if (User.op() == Op::OpLoad)
        loadParts(B, User);
      else
        storeParts(B, User);
    }
    Whole.erase();
  }

private:
  Instruction *part(unsigned Index) {
    assert(Index < Ty->count() && "no such part");
    Instruction *&Part = Parts[Index];
    if (!Part) {
      Part = ModuleBuilder(M, &Whole).variable(Ty->element(Index), Whole.Name);
      Part->Flags.RelaxedPrecision = isRelaxedPart(Whole, Ty, Index);
      Created.push_back(Part);
    }
    return Part;
  }

  void loadParts(ModuleBuilder &B, Instruction &Load) {
    // Passing a wide struct to a function must cost only what that reads.
    if (llvm::all_of(Load.uses(), [](const Use &U) {
          return U.user()->op() == Op::OpCompositeExtract;
        })) {
      while (Load.hasUses()) {
        Instruction &Extract = *Load.uses().begin()->user();
        skipFirstIndex(Extract, B.load(part(Extract.literal(1))));
      }
      return Load.erase();
    }
    llvm::SmallVector<Value *, 8> Values;
    for (unsigned Index = 0; Index < Ty->count(); ++Index)
      Values.push_back(B.load(part(Index)));
    Load.replaceWith(B.construct(Ty, Values));
  }

  void storeParts(ModuleBuilder &B, Instruction &Store) {
    for (unsigned Index = 0; Index < Ty->count(); ++Index)
      B.store(part(Index), partOf(B, Store.operand(1), Index));
    Store.erase();
  }

  static Value *partOf(ModuleBuilder &B, Value *Aggregate, unsigned Index) {
    const Instruction *Made = matchOp(Aggregate, Op::OpCompositeConstruct);
    return Made ? Made->operand(Index) : B.extract(Aggregate, Index);
  }

  Module &M;
  Instruction &Whole;
  const Type *Ty;
  llvm::SmallVectorImpl<Instruction *> &Created;
  llvm::SmallDenseMap<unsigned, Instruction *, 16> Parts;
};

bool shouldSplit(const Phi *P) {
  const Type *Ty = P->type();
  return Ty->isStruct() || (Ty->isArray() && Ty->containsHandle());
}

/// Leaves \p Whole unused.
void splitPhi(Module &M, Phi &Whole) {
  const Type *Ty = Whole.type();
  const auto Edges = Whole.edges();
  llvm::SmallVector<Value *, 8> Parts;
  for (unsigned Index = 0; Index < Ty->count(); ++Index) {
    Phi *Part = addPhiBeside(M, Whole, Ty->element(Index));
    Part->Flags.RelaxedPrecision = isRelaxedPart(Whole, Ty, Index);
    for (Instruction *Edge : Edges)
      Part->incoming(Edge).set(
          ModuleBuilder(M, Edge).extract(Whole.incoming(Edge).get(), Index));
    Parts.push_back(Part);
  }
  ModuleBuilder B(M, Whole.isResult() ? Whole.owner()->next()
                                      : Whole.block()->front());
  Whole.replaceAllUsesWith(B.construct(Ty, Parts));
  for (Value *Part : Parts)
    if (shouldSplit(cast<Phi>(Part)))
      splitPhi(M, *cast<Phi>(Part));
}

bool splitPhis(Module &M, const Block &B) {
  bool Changed = false;
  for (Instruction &I : B) {
    auto *Control = dyn_cast<ControlInst>(&I);
    if (!Control)
      continue;
    for (const Block *Inner : Control->blocks())
      Changed |= splitPhis(M, *Inner);
    auto Phis = phisOf(*Control);
    llvm::erase_if(Phis, std::not_fn(shouldSplit));
    if (Phis.empty())
      continue;
    for (Phi *Whole : Phis)
      splitPhi(M, *Whole);
    Control->erasePhis(shouldSplit);
    Changed = true;
  }
  return Changed;
}

} // namespace

bool splitAggregates(Workspace &W, Function &F) {
  bool Changed = splitPhis(W.M, *F.body());
  auto Variables = variablesOf(F);
  while (!Variables.empty()) {
    Instruction &Variable = *Variables.pop_back_val();
    if (!isKept(W, Variable) && canSplit(Variable) &&
        isWorthSplitting(Variable)) {
      VariableSplitter(W.M, Variable, Variables).run();
      Changed = true;
    }
  }
  return Changed;
}

} // namespace hlslspv::transforms
