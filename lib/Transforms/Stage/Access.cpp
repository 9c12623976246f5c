/// Converts between the types that the source declares and Vulkan's built-ins.

#include "Access.h"

#include "llvm/ADT/DenseMap.h"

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

/// A repacker with a member for each scalar.
Repacker makeScalarRepacker(Module &M) {
  return Repacker(M, {.InlineArrays = RepackRules::Arrays::All,
                      .SplitMatrices = true,
                      .SplitVectors = true,
                      .Matrices = RepackRules::MatrixOrder::ByRows});
}

/// Stores the scalars of `V` in consecutive elements, from `Index` on.
void scatter(ModuleBuilder &B, Value *Pointer, Value *Index, Value *V) {
  Module &M = B.module();
  Repacker Scalars = makeScalarRepacker(M);
  const bool IsOneScalar = !Pointer->type()->element()->isComposite();
  uint32_t Count = 0;
  Value *Next = Index;
  auto Store = [&](const StorageMember &, Value *Scalar) {
    Value *To = IsOneScalar ? Pointer : B.accessChain(Pointer, Next);
    B.store(To, convertScalar(B, Scalar, To->type()->element()));
    if (++Count != countScalars(V->type()))
      Next = advance(B, Index, M.uintConstant(Count), 1);
  };
  Scalars.scatter(B, Scalars.repack(V->type()), V, Store);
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
  Repacker Scalars = makeScalarRepacker(B.module());
  return Scalars.gather(B, Scalars.repack(Ty), [&](const StorageMember &Next) {
    return convertScalar(
        B, Stored->type()->isScalar() ? Stored : B.extract(Stored, Offset++),
        Next.Ty);
  });
}

Value *readRegisters(ModuleBuilder &B, const Field &F, uint32_t Vertex) {
  Repacker Registers = makeRegisterRepacker(B.module());
  llvm::SmallDenseMap<GlobalVariable *, llvm::SmallVector<Value *>> Split;
  llvm::SmallVector<Value *> Values;
  for (const RegisterSource &From : F.Registers) {
    auto [Known, IsNew] = Split.try_emplace(From.Variable);
    if (IsNew)
      Known->second = Registers.pack(
          B, Registers.repack(From.Ty),
          B.load(F.Vertices != 0 ? B.memberPointer(From.Variable, Vertex)
                                 : From.Variable));
    Values.push_back(Known->second[From.Register]);
  }
  return Registers.unpack(B, Registers.repack(F.declaredType()), Values);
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
       llvm::zip_equal(P.Fields, Packer.pack(B, Packer.repack(P.Ty), V)))
    writeField(B, {F.Storage, F.Ty, Vertex, {}, InvertY}, Packed);
}

} // namespace hlslspv::stage
