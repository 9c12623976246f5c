/// Merges the variables of an intersection shader's attributes.
#include "HitAttributes.h"

#include "Utils/CallTree.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/IR/ModuleBuilder.h"

namespace hlslspv::stage {

using namespace ir;

/// Zero unless \p Ty is made of 32-bit numbers.
static uint64_t countWords(const Type *Ty) {
  if (Ty->isScalar())
    return !Ty->isBool() && Ty->width() == 32 ? 1 : 0;
  if (Ty->isArray() || Ty->isVector() || Ty->isMatrix())
    return Ty->count() * countWords(Ty->element());
  uint64_t Count = 0;
  for (unsigned I = 0; Ty->isStruct() && I != Ty->count(); ++I) {
    const uint64_t Part = countWords(Ty->element(I));
    if (Part == 0)
      return 0;
    Count += Part;
  }
  return Count;
}

static void split(ModuleBuilder &B, Value *V,
                  llvm::SmallVectorImpl<Value *> &Words) {
  if (V->type()->isScalar())
    return Words.push_back(V);
  for (unsigned I = 0; I != V->type()->count(); ++I)
    split(B, B.extract(V, I), Words);
}

/// Takes from the front of \p Words, and goes on with zeros.
static Value *join(ModuleBuilder &B, const Type *Ty,
                   llvm::ArrayRef<Value *> &Words) {
  if (Words.empty())
    return B.module().nullConstant(Ty);
  if (Ty->isScalar())
    return B.bitcast(Ty, Words.consume_front());
  llvm::SmallVector<Value *, 4> Parts;
  for (unsigned I = 0; I != Ty->count(); ++I)
    Parts.push_back(
        join(B, Ty->isStruct() ? Ty->element(I) : Ty->element(), Words));
  return B.construct(Ty, Parts);
}

void mergeHitAttributes(Module &M, DiagnosticSink &Diags, EntryPoint &Entry) {
  llvm::SmallVector<Instruction *, 4> Stores;
  GlobalVariable *Largest = nullptr;
  walkCallTree(*Entry.Fn, [&](Instruction &I) {
    auto *Variable = I.op() == Op::OpStore
                         ? dyn_cast<GlobalVariable>(I.operand(0))
                         : nullptr;
    if (!Variable ||
        Variable->storageClass() != spv::StorageClass::HitAttributeKHR)
      return;
    Stores.push_back(&I);
    if (!Largest ||
        countWords(Variable->valueType()) > countWords(Largest->valueType()))
      Largest = Variable;
  });
  for (Instruction *Store : Stores) {
    if (Store->operand(0) == Largest)
      continue;
    // Another entry point may need a shared function to stay as it is.
    const bool IsShared =
        M.entryPoints().size() > 1 && Store->block()->function() != Entry.Fn;
    if (IsShared || countWords(Store->operand(1)->type()) == 0) {
      Diags.report(Store->Where.Loc, diag::err_hit_attribute_types);
      return;
    }
    ModuleBuilder B(M, Store);
    llvm::SmallVector<Value *, 8> Words;
    split(B, Store->operand(1), Words);
    llvm::ArrayRef<Value *> Rest = Words;
    B.store(Largest, join(B, Largest->valueType(), Rest));
    Store->erase();
  }
}

} // namespace hlslspv::stage
