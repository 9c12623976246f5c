/// Converts between the types that the source declares and Vulkan's built-ins.

#include "Access.h"

#include "hlslspv/Layout/Repacker.h"

namespace hlslspv::stage {

using namespace ir;

namespace {

/// Converts between floats, or among integers and bools.
Value *convertScalar(ModuleBuilder &B, Value *V, const Type *To) {
  Module &M = B.module();
  const Type *From = V->type();
  if (From == To)
    return V;
  if (To->isFloat())
    return B.emit(Op::OpFConvert, To, V);
  if (To->isBool())
    return B.compare(Op::OpINotEqual, V, M.nullConstant(From));
  if (From->isBool())
    return B.select(V, M.intConstant(To, 1), M.nullConstant(To));
  if (From->width() != To->width())
    V = B.emit(From->isSigned() ? Op::OpSConvert : Op::OpUConvert,
               M.intType(To->width(), From->isSigned()), V);
  return B.bitcast(To, V);
}

/// `Index + Step * Scale`, without instructions where constants allow.
Value *advance(ModuleBuilder &B, Value *Index, Value *Step, uint32_t Scale) {
  Module &M = B.module();
  std::optional<uint64_t> Start = constantBits(Index);
  std::optional<uint64_t> Steps = constantBits(Step);
  if (Start && Steps)
    return M.uintConstant(*Start + *Steps * Scale);
  Step = convertScalar(B, Step, M.uintType());
  if (Scale != 1)
    Step = B.binary(Op::OpIMul, Step, M.uintConstant(Scale));
  return Start == 0U ? Step : B.binary(Op::OpIAdd, Index, Step);
}

/// Stores the scalars of `V` in consecutive elements, from `Index` on.
void scatter(ModuleBuilder &B, Value *Pointer, Value *Index, Value *V) {
  const Type *Ty = V->type();
  if (Ty->isScalar()) {
    if (Pointer->type()->element()->isComposite())
      Pointer = B.accessChain(Pointer, Index);
    B.store(Pointer, convertScalar(B, V, Pointer->type()->element()));
    return;
  }
  for (uint32_t I = 0; I < Ty->count(); ++I)
    scatter(B, Pointer,
            advance(B, Index, B.module().uintConstant(I),
                    countScalars(Ty->element())),
            B.extract(V, I));
}

/// `V` is a position, or the component of one that `Path` selects.
Value *negateY(ModuleBuilder &B, Value *V, llvm::ArrayRef<Value *> Path) {
  if (Path.empty())
    return B.insert(V, B.unary(Op::OpFNegate, B.extract(V, 1)), 1);
  Value *IsY = B.compare(Op::OpIEqual, Path.front(),
                         B.module().intConstant(Path.front()->type(), 1));
  return B.select(IsY, B.unary(Op::OpFNegate, V), V);
}

} // namespace

Value *readField(ModuleBuilder &B, Value *Stored, uint32_t Offset,
                 const Type *Ty) {
  if (Stored->type() == Ty)
    return Stored;
  if (Ty->isScalar())
    return convertScalar(
        B, Stored->type()->isScalar() ? Stored : B.extract(Stored, Offset), Ty);
  llvm::SmallVector<Value *, 4> Parts;
  for (uint32_t I = 0; I < Ty->count(); ++I)
    Parts.push_back(readField(
        B, Stored, Offset + I * countScalars(Ty->element()), Ty->element()));
  return B.construct(Ty, Parts);
}

void writeField(ModuleBuilder &B, const FieldStore &To, Value *V) {
  GlobalVariable *Variable = To.Storage.Variable;
  if (To.InvertY && Variable->builtIn() == spv::BuiltIn::Position)
    V = negateY(B, V, To.Path);

  llvm::SmallVector<Value *, 4> Indices;
  const Type *Stored = Variable->valueType();
  if (To.Vertex) {
    Indices.push_back(To.Vertex);
    Stored = Stored->element();
  }
  if (Stored == To.Ty) {
    llvm::append_range(Indices, To.Path);
    B.store(B.accessChain(Variable, Indices), V);
    return;
  }
  Value *Index = B.module().uintConstant(To.Storage.Offset);
  const Type *Part = To.Ty;
  for (Value *Step : To.Path) {
    Part = Part->element();
    Index = advance(B, Index, Step, countScalars(Part));
  }
  scatter(B, B.accessChain(Variable, Indices), Index, V);
}

void writeParameter(ModuleBuilder &B, Repacker &Packer, const FlatParameter &P,
                    Value *V, Value *Vertex, bool InvertY) {
  for (auto [F, Packed] :
       llvm::zip(P.Fields, Packer.pack(B, Packer.repack(P.Ty), V)))
    writeField(B, {F.Storage, F.Ty, Vertex, {}, InvertY}, Packed);
}

} // namespace hlslspv::stage
