/// Traces values back to a pixel shader's inputs, and reads those anew.

#include "PixelAttributes.h"
#include "Utils/Pointers.h"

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

/// An input, or a part of one.
struct InputPart {
  GlobalVariable *Input;
  llvm::SmallVector<Value *, 4> Indices;
};
using InputLoads = llvm::DenseMap<Value *, InputPart>;

InputLoads findInputLoads(Module &M) {
  InputLoads Loads;
  walk(M, [&](Instruction &I) {
    if (I.op() != Op::OpLoad)
      return;
    auto *Root = dyn_cast<GlobalVariable>(transforms::rootOf(I.operand(0)));
    if (Root && Root->storageClass() == spv::StorageClass::Input)
      Loads[&I] = {Root, transforms::indicesOf(I.operand(0))};
  });
  return Loads;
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

class AttributeReader {
public:
  AttributeReader(Module &M, PassContext &Ctx, Instruction &Request,
                  const InputLoads &Loads)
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
  Value *reread(InputPart Part, Value *Old);
  Value *interpolate(Value *Pointer);

  Module &M;
  PassContext &Ctx;
  Instruction &Request;
  const InputLoads &Loads;
  ModuleBuilder B;
  bool AtVertex;
  llvm::DenseMap<Value *, Value *> Rebuilt;
  const Diag *Failure = nullptr;
};

Value *AttributeReader::interpolate(Value *Pointer) {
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

Value *AttributeReader::reread(InputPart Part, Value *Old) {
  GlobalVariable &Input = *Part.Input;
  bool IsFlat = Input.findDecoration(spv::Decoration::Flat) != nullptr;
  if (AtVertex) {
    if (!IsFlat || Input.builtIn()) {
      Failure = &diag::err_attribute_not_flat;
      return Old;
    }
    makePerVertex(M, Input);
    Part.Indices.insert(Part.Indices.begin(), Request.operand(1));
    return B.load(B.accessChain(&Input, Part.Indices));
  }
  // A flat input is the same all over the primitive.
  if (IsFlat)
    return Old;
  if (Input.valueType()->scalar() == M.floatType())
    return interpolate(B.accessChain(&Input, Part.Indices));
  Failure = &diag::err_attribute_not_float;
  return Old;
}

Value *AttributeReader::rebuild(Value *V) {
  if (V->isInterned())
    return V;
  if (Value *Known = Rebuilt.lookup(V))
    return Known;
  if (auto Load = Loads.find(V); Load != Loads.end())
    return Rebuilt[V] = reread(Load->second, V);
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
  const InputLoads Loads = findInputLoads(M);
  for (Instruction *Request : Evaluations)
    AttributeReader(M, Ctx, *Request, Loads).run();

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
