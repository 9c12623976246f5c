/// Queries on types and values.

#include "hlslspv/Basic/ScalarArithmetic.h"
#include "hlslspv/IR/Instruction.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/MathExtras.h"

namespace hlslspv::ir {

uint32_t Decoration::literal(unsigned Index) const {
  return cast<Literal>(Operands[Index])->word();
}

const Decoration *findDecoration(llvm::ArrayRef<Decoration> List,
                                 spv::Decoration Kind) {
  for (const Decoration &D : List)
    if (D.Kind == Kind)
      return &D;
  return nullptr;
}

bool Type::isPhysicalPointer() const {
  const auto *Pointer = dyn_cast<PointerType>(this);
  return Pointer &&
         Pointer->storageClass() == spv::StorageClass::PhysicalStorageBuffer;
}

const Type *Type::withoutArrays() const {
  const Type *T = this;
  while (T->isAnyArray())
    T = T->element();
  return T;
}

const Type *Type::scalar() const {
  const Type *T = withoutArrays();
  while (T->isMatrix() || T->isVector())
    T = T->element();
  return T;
}

/// Whether \p Test holds for one of the types that are left of \p T without its
/// arrays and structs.
static bool hasLeaf(const Type *T, bool (*Test)(const Type *),
                    llvm::SmallPtrSetImpl<const Type *> &Seen) {
  T = T->withoutArrays();
  const auto *Struct = dyn_cast<StructType>(T);
  if (!Struct)
    return Test(T);
  return Seen.insert(T).second &&
         llvm::any_of(Struct->members(), [&](const StructMember &Member) {
           return hasLeaf(Member.Ty, Test, Seen);
         });
}

bool Type::containsHandle() const {
  const auto IsHandle = [](const Type *Leaf) {
    const auto *Opaque = dyn_cast<OpaqueType>(Leaf);
    return Opaque ? Opaque->opcode() == Op::OpTypeNodePayloadArrayAMDX
                  : Leaf->isHandle();
  };
  llvm::SmallPtrSet<const Type *, 8> Seen;
  return hasLeaf(this, IsHandle, Seen);
}

bool Type::containsRayQuery() const {
  llvm::SmallPtrSet<const Type *, 8> Seen;
  return hasLeaf(
      this, [](const Type *Leaf) { return Leaf->kind() == TypeKind::RayQuery; },
      Seen);
}

spv::StorageClass BufferType::storageClass() const {
  switch (Buffer) {
  case BufferKind::CBuffer:
  case BufferKind::Globals:
  case BufferKind::ConstantBuffer:
    return spv::StorageClass::Uniform;
  case BufferKind::PushConstant:
    return spv::StorageClass::PushConstant;
  case BufferKind::ShaderRecordKHR:
  case BufferKind::ShaderRecordNV:
    return spv::StorageClass::ShaderRecordBufferKHR;
  default:
    return spv::StorageClass::StorageBuffer;
  }
}

bool BufferType::isWritable() const {
  switch (Buffer) {
  case BufferKind::RWStructured:
  case BufferKind::RasterizerOrderedStructured:
  case BufferKind::Append:
  case BufferKind::Consume:
  case BufferKind::RWByteAddress:
  case BufferKind::RasterizerOrderedByteAddress:
    return true;
  default:
    return false;
  }
}

unsigned Use::index() const { return this - User->operandUses().data(); }

void Value::replaceAllUsesWith(Value *Other) {
  assert(Other && "the uses would be left without a value");
  if (Other == this)
    return;
  while (FirstUse)
    FirstUse->set(Other);
}

bool Constant::isZero() const {
  return !isUndef() && Bits == 0 &&
         llvm::all_of(Elements, [](const Constant *C) { return C->isZero(); });
}

int64_t Constant::asSigned() const {
  assert(isScalar() && "only a scalar has bits");
  return type()->isBool() ? int64_t(Bits)
                          : llvm::SignExtend64(Bits, type()->width());
}

double Constant::asDouble() const { return floatValue(Bits, type()->width()); }

std::optional<spv::BuiltIn> GlobalVariable::builtIn() const {
  if (const Decoration *D = findDecoration(spv::Decoration::BuiltIn))
    return spv::BuiltIn(D->literal());
  return std::nullopt;
}

} // namespace hlslspv::ir
