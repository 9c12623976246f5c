/// Makes physical pointers point to storage types. A physical pointer is
/// logical while its type has a layout rule.

#include "BufferAccess.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace hlslspv {

using namespace ir;

static const PointerType *asLogicalPhysical(const Type *Ty) {
  if (!Ty->isPhysicalPointer())
    return nullptr;
  const auto *Pointer = cast<PointerType>(Ty);
  return Pointer->layout() != LayoutRule::None ? Pointer : nullptr;
}

namespace {

class PointerRepacker {
public:
  explicit PointerRepacker(BufferRewriter &Rewriter)
      : Rewriter(Rewriter), M(Rewriter.M) {}

  void run();

private:
  struct Pointee {
    const Type *Storage = nullptr;
    const Packing *Stored = nullptr;
  };

  Repacker &repackerFor(const PointerType *Logical) {
    return Rewriter.repacker(Logical->pointee(), Logical->layout(),
                             /*IsUniform=*/false);
  }
  const Type *storageFor(const PointerType *Logical);
  const Type *map(const Type *Ty);
  Constant *map(Constant *C);
  void retype(Value *V);
  void retypeAll();
  void rewriteAccesses(Value *Root, const PointerType *Logical);

  BufferRewriter &Rewriter;
  Module &M;
  llvm::DenseSet<const Type *> Visited;
  std::map<const Type *, Pointee> Pointees;
  /// Storage structs that get their members once all logical types are final.
  std::vector<std::pair<const PointerType *, StructType *>> Unfilled;
  llvm::MapVector<Value *, const PointerType *> Roots;
};

} // namespace

const Type *PointerRepacker::storageFor(const PointerType *Logical) {
  Pointee &Known = Pointees[Logical->pointee()];
  if (Known.Storage)
    return Known.Storage;
  LayoutCalculator(Logical->layout())
      .checkOffsets(Logical->pointee(), Rewriter.Ctx.Diags);
  if (const auto *Struct = dyn_cast<StructType>(Logical->pointee())) {
    StructType *Storage = M.createStruct(Struct->name());
    Known.Storage = Storage;
    Unfilled.emplace_back(Logical, Storage);
    map(Struct);
  } else {
    Known.Stored = &repackerFor(Logical).repackWhole(map(Logical->pointee()));
    Known.Storage = Known.Stored->storage();
  }
  return Known.Storage;
}

/// Structs are nominal, and are changed in place.
const Type *PointerRepacker::map(const Type *Ty) {
  if (const auto *Pointer = dyn_cast<PointerType>(Ty)) {
    bool IsLogical = asLogicalPhysical(Ty);
    const Type *To = IsLogical ? storageFor(Pointer) : map(Ty->element());
    if (!IsLogical && To == Ty->element())
      return Ty;
    return M.pointerType(To, Pointer->storageClass(),
                         IsLogical ? LayoutRule::None : Pointer->layout(),
                         Pointer->alignment());
  }
  if (const auto *Array = dyn_cast<ArrayType>(Ty)) {
    const Type *Element = map(Ty->element());
    if (Element == Ty->element())
      return Ty;
    return Ty->isArray() ? M.arrayType(Element, Ty->count(), Array->stride())
                         : M.runtimeArrayType(Element, Array->stride());
  }
  if (const auto *Buffer = dyn_cast<BufferType>(Ty))
    map(Buffer->content());
  if (Ty->isStruct() && Visited.insert(Ty).second) {
    auto *Struct = const_cast<StructType *>(cast<StructType>(Ty));
    for (unsigned I = 0; I != Ty->count(); ++I)
      Struct->member(I).Ty = map(Ty->element(I));
  }
  return Ty;
}

Constant *PointerRepacker::map(Constant *C) {
  const Type *Ty = map(C->type());
  if (!C->isComposite() || Pointees.empty()) {
    if (Ty == C->type())
      return C;
    return C->isUndef() ? M.undef(Ty) : M.nullConstant(Ty);
  }
  return M.compositeConstant(
      Ty, llvm::map_to_vector(C->elements(),
                              [&](Constant *Part) { return map(Part); }));
}

void PointerRepacker::retype(Value *V) {
  if (matchOp(V, Op::OpAccessChain) && asLogicalPhysical(V->type()))
    return;
  if (const PointerType *Logical = asLogicalPhysical(V->type()))
    Roots.try_emplace(V, Logical);
  V->setType(map(V->type()));

  // SPIR-V wants to be told whether such pointers may alias.
  bool IsVariable = isa<GlobalVariable>(V) || matchOp(V, Op::OpVariable);
  if (isa<Parameter>(V) && V->type()->isPhysicalPointer())
    M.decorate(V, spv::Decoration::Aliased);
  else if ((IsVariable || isa<Parameter>(V)) && V->type()->isPointer() &&
           V->type()->element()->withoutArrays()->isPhysicalPointer())
    M.decorate(V, spv::Decoration::AliasedPointer);
}

void PointerRepacker::retypeAll() {
  for (GlobalVariable *Global : M.globals()) {
    retype(Global);
    if (auto *Initial = llvm::dyn_cast_or_null<Constant>(Global->Initializer))
      Global->Initializer = map(Initial);
  }
  for (Function *Fn : M.functions()) {
    Fn->setReturnType(map(Fn->returnType()));
    for (Parameter *Param : Fn->params())
      retype(Param);
  }
  walk(M, [&](Instruction &I) {
    retype(&I);
    for (Use &U : I.operandUses())
      if (auto *C = dyn_cast<Constant>(U.get()); C && !C->isScalar()) {
        const PointerType *Logical = asLogicalPhysical(C->type());
        U.set(map(C));
        if (Logical)
          Roots.try_emplace(U.get(), Logical);
      }
    if (auto *Control = dyn_cast<ControlInst>(&I)) {
      for (Phi *Result : Control->results())
        retype(Result);
      for (Block *Nested : Control->blocks())
        for (Phi *Param : Nested->params())
          retype(Param);
    }
  });
}

static bool isAddress(const Use &U) {
  Op Opcode = U.user()->op();
  return U.index() == 0 && (Opcode == Op::OpAccessChain ||
                            Opcode == Op::OpLoad || Opcode == Op::OpStore);
}

void PointerRepacker::rewriteAccesses(Value *Root, const PointerType *Logical) {
  StoredPart Part{Pointees[Logical->pointee()].Stored, Root};
  // Vulkan allows no less than the widest scalar's.
  Part.Alignment = std::max<uint32_t>(Logical->alignment(),
                                      LayoutCalculator(LayoutRule::Scalar)
                                          .layout(Logical->pointee())
                                          .Alignment);
  llvm::SmallVector<Instruction *> Users;
  for (Use &U : Root->uses())
    if (isAddress(U))
      Users.push_back(U.user());
  for (Instruction *User : Users)
    Rewriter.rewriteUse(User->operandUses().front(), repackerFor(Logical),
                        Part);
}

void PointerRepacker::run() {
  retypeAll();
  for (auto [Logical, Storage] : Unfilled)
    Pointees[Logical->pointee()].Stored = &repackerFor(Logical).repackInto(
        cast<StructType>(Logical->pointee()), Storage);
  // Last first: rewriting a load replaces the root that it gives.
  for (auto [Root, Logical] : llvm::reverse(Roots))
    rewriteAccesses(Root, Logical);
}

void repackPhysicalPointers(BufferRewriter &Rewriter) {
  PointerRepacker(Rewriter).run();
}

} // namespace hlslspv
