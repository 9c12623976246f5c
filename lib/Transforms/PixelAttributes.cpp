/// Traces values back to a pixel shader's inputs, and reads those anew.

#include "PixelAttributes.h"

#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "llvm/ADT/DenseMap.h"

namespace hlslspv::stage {

using namespace ir;

namespace {

constexpr unsigned TriangleVertices = 3;

/// Whether an instruction only rearranges its operands or changes their width.
bool isRearrangement(Op Opcode) {
  return Opcode == Op::OpCompositeExtract || Opcode == Op::OpCompositeInsert ||
         Opcode == Op::OpCompositeConstruct || Opcode == Op::OpVectorShuffle ||
         Opcode == Op::OpVectorExtractDynamic || Opcode == Op::OpCopyObject ||
         Opcode == Op::OpFConvert;
}

/// The input with a location that `V` is a load of, or null.
GlobalVariable *loadedInput(Value *V) {
  Instruction *Load = matchOp(V, Op::OpLoad);
  auto *Variable = Load ? dyn_cast<GlobalVariable>(Load->operand(0)) : nullptr;
  return Variable && Variable->storageClass() == spv::StorageClass::Input
             ? Variable
             : nullptr;
}

bool isPerVertex(const GlobalVariable *Input) {
  return Input->findDecoration(spv::Decoration::PerVertexKHR) != nullptr;
}

/// Makes the input an array with an element per vertex. Other reads get the
/// first, as a flat input would.
void makePerVertex(Module &M, GlobalVariable &Input) {
  if (isPerVertex(&Input))
    return;
  M.decorate(&Input, spv::Decoration::PerVertexKHR);
  Input.setType(M.pointerType(M.arrayType(Input.valueType(), TriangleVertices),
                              spv::StorageClass::Input));
  for (Use *U : llvm::to_vector(llvm::make_pointer_range(Input.uses())))
    U->set(ModuleBuilder(M, U->user()).memberPointer(&Input, 0));
}

class Evaluator {
public:
  Evaluator(Module &M, PassContext &Ctx, Instruction &Request,
            llvm::DenseMap<Value *, GlobalVariable *> &Loads)
      : M(M), Ctx(Ctx), Request(Request), Loads(Loads), B(M, &Request),
        AtVertex(Request.op() == OpAttributeAtVertex) {}

  void run() {
    Value *Result = rebuild(Request.operand(AtVertex ? 0 : 1));
    if (Failure)
      Ctx.Diags.report(Request.Where.Loc, *Failure, AtVertex);
    else
      Request.replaceWith(Result);
  }

private:
  Value *rebuild(Value *V);
  Value *reread(GlobalVariable &Input, Value *Old);
  Value *interpolate(Value *Pointer);

  Module &M;
  PassContext &Ctx;
  Instruction &Request;
  const llvm::DenseMap<Value *, GlobalVariable *> &Loads;
  ModuleBuilder B;
  bool AtVertex;
  llvm::DenseMap<Value *, Value *> Rebuilt;
  const Diag *Failure = nullptr;
};

Value *Evaluator::interpolate(Value *Pointer) {
  const Type *Ty = Pointer->type()->element();
  if (Ty->isScalar() || Ty->isVector()) {
    llvm::SmallVector<Value *, 8> Operands = Request.operandList(1);
    Operands.front() = Pointer;
    return B.emit(static_cast<GLSLstd450>(Request.literal(0)), Ty, Operands);
  }
  llvm::SmallVector<Value *, 4> Parts;
  for (unsigned I = 0; I < Ty->count(); ++I)
    Parts.push_back(interpolate(B.memberPointer(Pointer, I)));
  return B.construct(Ty, Parts);
}

Value *Evaluator::reread(GlobalVariable &Input, Value *Old) {
  bool IsFlat = Input.findDecoration(spv::Decoration::Flat) != nullptr;
  if (AtVertex) {
    if (!IsFlat || Input.builtIn()) {
      Failure = &diag::err_attribute_not_flat;
      return Old;
    }
    makePerVertex(M, Input);
    return B.load(B.accessChain(&Input, Request.operand(1)));
  }
  // A flat input is the same all over the primitive.
  if (IsFlat)
    return Old;
  if (Input.valueType()->scalar() == M.floatType())
    return interpolate(&Input);
  Failure = &diag::err_attribute_not_float;
  return Old;
}

Value *Evaluator::rebuild(Value *V) {
  if (V->isInterned())
    return V;
  if (Value *Known = Rebuilt.lookup(V))
    return Known;
  if (GlobalVariable *Input = Loads.lookup(V))
    return Rebuilt[V] = reread(*Input, V);
  auto *I = dyn_cast<Instruction>(V);
  if (!I || !isRearrangement(I->op())) {
    Failure = &diag::err_attribute_not_input;
    return V;
  }
  llvm::SmallVector<Value *, 8> Operands = I->operandList();
  // A dynamic index is the pixel's own.
  size_t Count = I->op() == Op::OpVectorExtractDynamic ? 1 : Operands.size();
  for (size_t Index = 0; Index < Count; ++Index)
    Operands[Index] = rebuild(Operands[Index]);
  return Rebuilt[V] = B.emit(I->op(), I->type(), Operands);
}

} // namespace

void expandEvaluations(Module &M, PassContext &Ctx,
                       llvm::ArrayRef<Instruction *> Evaluations) {
  if (Evaluations.empty())
    return;
  // Found beforehand, since making an input per-vertex changes its loads.
  llvm::DenseMap<Value *, GlobalVariable *> Loads;
  walk(M, [&](Instruction &I) {
    if (GlobalVariable *Input = loadedInput(&I))
      Loads[&I] = Input;
  });
  for (Instruction *Request : Evaluations)
    Evaluator(M, Ctx, *Request, Loads).run();

  // As with DXC, one per-vertex input makes every `nointerpolation` one so.
  if (llvm::none_of(M.globals(), isPerVertex))
    return;
  for (GlobalVariable *Input : M.globals())
    if (Input->storageClass() == spv::StorageClass::Input &&
        Input->findDecoration(spv::Decoration::Flat) && !Input->builtIn() &&
        Input->valueType()->scalar()->isFloat())
      makePerVertex(M, *Input);
}

} // namespace hlslspv::stage
