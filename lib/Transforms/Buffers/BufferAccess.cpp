/// Rewrites accesses through logical pointers into accesses to storage.

#include "BufferAccess.h"
#include "hlslspv/Basic/Diagnostics/Layout.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/Cloner.h"

namespace hlslspv {

using namespace ir;

/// Of a load with more leaves, only the parts that are used are read.
static constexpr uint64_t MaxWholeLoadLeaves = 16;

Repacker &BufferRewriter::repacker(const Type *Content, LayoutRule Rule,
                                   bool IsUniform) {
  Differences.check(Content, Rule);
  StorageTarget Target = StorageTarget::Any;
  if (Ctx.Opts.Layout.Portable ||
      (Rule == Relaxed.rule() && Relaxed.hasStraddlingVector(Content)))
    Target =
        IsUniform ? StorageTarget::UniformBlock : StorageTarget::StorageBlock;
  else if (Rule == LayoutRule::D3DConstant)
    Target = StorageTarget::ScalarBlock;
  // Metal and WebGPU have no strides, so a type must take its stride by itself.
  const bool Widen = Target == StorageTarget::UniformBlock;
  RepackRules Rules{.BoolAsUInt = true,
                    .Layout = Rule,
                    .WidenRows = Widen,
                    .WidenScalars = Widen,
                    .WidenVectors = Widen,
                    .Target = Target};
  return Repackers.try_emplace({Rule, Target}, M, Rules).first->second;
}

void BufferRewriter::reject(Use &U, const Diag &Why) {
  Ctx.Diags.report(U.user()->Where.Loc, Why);
  U.set(M.undef(U.get()->type()));
}

/// \p Loaded is the value of \p Part at the builder's position.
void BufferRewriter::rewriteLoad(ModuleBuilder &B, Instruction &Loaded,
                                 Repacker &R, const StoredPart &Part) {
  auto IsExtract = [](const Use &U) {
    return U.user()->op() == Op::OpCompositeExtract;
  };
  const Type *Ty = Loaded.type();
  if ((Ty->isStruct() || Ty->isArray()) &&
      R.repack(Ty).Leaves > MaxWholeLoadLeaves) {
    for (Use &U : llvm::make_early_inc_range(Loaded.uses())) {
      if (!IsExtract(U))
        continue;
      Instruction &Extract = *U.user();
      StoredPart Inner = Part;
      for (unsigned I = 1; I != Extract.numOperands(); ++I)
        Inner.Path.push_back(M.uintConstant(Extract.literal(I)));
      rewriteLoad(B, Extract, R, Inner);
    }
  }
  if (Loaded.hasUses()) {
    // In place, folding can drop the conversion of parts that are not used.
    Value *V = loadPart(B, R, Part,
                        llvm::any_of(Loaded.uses(), IsExtract)
                            ? Repacker::Conversion::Inline
                            : Repacker::Conversion::Call);
    if (!V->isInterned()) {
      V->Flags = Loaded.Flags;
      V->Name = Loaded.Name;
    }
    Loaded.replaceAllUsesWith(V);
  }
  Loaded.erase();
}

/// Atomics, array lengths and inline SPIR-V keep their form.
void BufferRewriter::rewriteOther(Use &U, Repacker &R, const StoredPart &Part) {
  Instruction &User = *U.user();
  const Type *Logical = U.get()->type()->element();
  bool Failed = false;
  ModuleBuilder B(M, &User);
  Value *Result =
      withPartPointer(B, R, Part, User.type(), [&](Value *Pointer) -> Value * {
        if (!Pointer ||
            (Pointer->type()->element() != Logical &&
             User.op() != Op::OpArrayLength && User.op() != OpVerbatim)) {
          Failed = true;
          return M.undef(User.type());
        }
        Instruction *Copy = Cloner(M).clone(User);
        Copy->setOperand(U.index(), Pointer);
        B.insert(Copy);
        return Copy;
      });
  if (Failed)
    reject(U, diag::err_no_address_in_buffer);
  else if (User.type()->isVoid())
    User.erase();
  else
    User.replaceWith(Result);
}

void BufferRewriter::rewriteUse(Use &U, Repacker &R, StoredPart Part) {
  Instruction &User = *U.user();
  ModuleBuilder B(M, &User);
  switch (User.op()) {
  case Op::OpAccessChain:
  case Op::OpCopyObject:
    Part.NonUniform |= User.Flags.NonUniform;
    llvm::append_range(Part.Path, User.operandList(1));
    rewriteUses(&User, R, Part);
    User.erase();
    return;
  case Op::OpLoad:
    rewriteLoad(B, User, R, Part);
    return;
  case Op::OpStore:
    if (U.index() != 0)
      break;
    storePart(B, R, Part, User.operand(1));
    User.erase();
    return;
  case Op::OpFunctionCall:
  case Op::OpSelect:
    break;
  default:
    if (User.isTerminator() || isa<ControlInst>(User))
      break;
    rewriteOther(U, R, Part);
    return;
  }
  reject(U, diag::err_buffer_pointer_escapes);
}

void BufferRewriter::rewriteUses(Value *Pointer, Repacker &R,
                                 const StoredPart &Part) {
  while (Pointer->hasUses())
    rewriteUse(*Pointer->uses().begin(), R, Part);
}

} // namespace hlslspv
