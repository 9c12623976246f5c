/// Rewrites the accesses that go through an OpStagePointer.

#include "Access.h"
#include "NodeRecords.h"
#include "PixelAttributes.h"
#include "TaskPayload.h"
#include "Utils/Pointers.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Layout/Repacker.h"
#include "hlslspv/Transforms/StageIO.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace hlslspv {

using namespace ir;
using namespace stage;

namespace {

bool isAccessChain(const Instruction &I) {
  return I.op() == Op::OpAccessChain || I.op() == Op::OpInBoundsAccessChain;
}

/// Gives `Pointer`, and all that is derived from it, another storage class.
void moveTo(Module &M, PassContext &Ctx, Value *Pointer,
            spv::StorageClass Class) {
  Pointer->setType(M.pointerType(Pointer->type()->element(), Class));
  for (Use &U : Pointer->uses()) {
    if (isAccessChain(*U.user()))
      moveTo(M, Ctx, U.user(), Class);
    else if (U.user()->op() == Op::OpFunctionCall)
      Ctx.Diags.report(U.user()->Where.Loc, diag::err_stage_data_escapes);
  }
}

/// What tells apart the vertices that accesses name, as far as is plain to see.
Value *vertexOf(const Instruction &Access) {
  const auto Indices = transforms::indicesOf(Access.operand(0));
  if (Indices.empty())
    return nullptr;
  const Instruction *Load = matchOp(Indices.front(), Op::OpLoad);
  return Load ? Load->operand(0) : Indices.front();
}

/// A mesh shader cannot read its outputs, so an invocation that reads back its
/// own writes keeps them in a variable too. It could see another's only after a
/// barrier, and is refused that.
void shadowOutput(Module &M, PassContext &Ctx, Instruction &Output) {
  const transforms::Accesses All(&Output);
  if (All.Loads.empty())
    return;
  bool HasBarrier = false;
  walk(M,
       [&](Instruction &I) { HasBarrier |= I.op() == Op::OpControlBarrier; });
  llvm::SmallPtrSet<Value *, 8> Written;
  for (const Instruction *Store : All.Stores)
    Written.insert(vertexOf(*Store));

  Value *Shadow = ModuleBuilder(M, &Output).variable(Output.type()->element());
  auto InShadow = [&](Instruction &Access) {
    return ModuleBuilder(M, &Access)
        .accessChain(Shadow, transforms::indicesOf(Access.operand(0)));
  };
  for (Instruction *Store : All.Stores)
    ModuleBuilder(M, Store).store(InShadow(*Store), Store->operand(1));
  for (Instruction *Load : All.Loads) {
    Value *Vertex = vertexOf(*Load);
    if (!Written.contains(Vertex) && !Written.contains(nullptr) &&
        (HasBarrier || Written.empty()))
      Ctx.Diags.report(Load->Where.Loc, diag::err_mesh_output_read);
    Load->setOperand(0, InShadow(*Load));
  }
}

/// Sends each store through one pointer to the variables of the fields.
class OutputRewriter {
public:
  OutputRewriter(Module &M, PassContext &Ctx, Instruction &Root)
      : M(M), Ctx(Ctx), Root(Root), Packer(makeStageRepacker(M)),
        PerVertex(PointerForm(Root.literal(0)) == PointerForm::PerVertex) {}

  /// `Path` leads from the root to `Pointer`, which is erased.
  void rewrite(Instruction &Pointer, llvm::SmallVector<Value *, 4> Path);

private:
  void store(ModuleBuilder &B, llvm::ArrayRef<Value *> Path, Value *V);

  Module &M;
  PassContext &Ctx;
  Instruction &Root;
  Repacker Packer;
  bool PerVertex;
};

void OutputRewriter::rewrite(Instruction &Pointer,
                             llvm::SmallVector<Value *, 4> Path) {
  for (Use &U : llvm::make_early_inc_range(Pointer.uses())) {
    Instruction &User = *U.user();
    if (isAccessChain(User)) {
      llvm::SmallVector<Value *, 4> Longer = Path;
      llvm::append_range(Longer, User.operandList(1));
      rewrite(User, Longer);
    } else if (User.op() == Op::OpStore) {
      ModuleBuilder B(M, &User);
      store(B, Path, User.operand(1));
      User.erase();
    } else {
      Ctx.Diags.report(User.Where.Loc, diag::err_stage_data_escapes);
    }
  }
  if (!Pointer.hasUses())
    Pointer.erase();
}

void OutputRewriter::store(ModuleBuilder &B, llvm::ArrayRef<Value *> Path,
                           Value *V) {
  if (PerVertex && Path.empty()) {
    for (uint32_t I = 0; I < V->type()->count(); ++I)
      store(B, {M.uintConstant(I)}, B.extract(V, I));
    return;
  }
  const Type *Part = Root.type()->element();
  Value *Vertex = nullptr;
  if (PerVertex) {
    Vertex = Path.consume_front();
    Part = Part->element();
  }

  const Packing &Whole = Packer.repack(Part);
  size_t First = 0;
  for (const Packing *Inner = &Whole;
       Inner->Form == Packing::Inlined && !Path.empty();) {
    const Packing::Part Member =
        Inner->Parts[cast<Constant>(Path.consume_front())->bits()];
    First += Member.FirstMember;
    Inner = Member.Stored;
  }
  // What is left of the path is inside one field.
  const Packing &Stored =
      Path.empty() ? Packer.repack(V->type()) : Packer.repackWhole(V->type());
  for (auto [I, Packed] : llvm::enumerate(Packer.pack(B, Stored, V))) {
    unsigned Operand = 1 + 2 * (First + I);
    FieldStorage Storage{cast<GlobalVariable>(Root.operand(Operand)),
                         Root.literal(Operand + 1)};
    writeField(B,
               {Storage, Whole.Members[First + I].Ty, Vertex, Path,
                Ctx.Opts.StageIO.InvertY},
               Packed);
  }
}

void expandPointer(Module &M, PassContext &Ctx, Instruction &Pointer) {
  auto Form = PointerForm(Pointer.literal(0));
  if (Form == PointerForm::NodePort)
    return expandNodePort(M, Ctx, Pointer);
  if (Form != PointerForm::Whole) {
    shadowOutput(M, Ctx, Pointer);
    return OutputRewriter(M, Ctx, Pointer).rewrite(Pointer, {});
  }
  auto *Variable = cast<GlobalVariable>(Pointer.operand(1));
  moveTo(M, Ctx, &Pointer, Variable->storageClass());
  Pointer.replaceWith(Variable);
}

void expandDispatches(Module &M, PassContext &Ctx,
                      llvm::ArrayRef<Instruction *> Dispatches) {
  if (llvm::any_of(M.entryPoints(), [](const EntryPoint *Entry) {
        return Entry->Model == spv::ExecutionModel::TaskNV;
      })) {
    expandNVDispatches(M, Ctx, Dispatches);
    return;
  }
  for (Instruction *Dispatch : Dispatches)
    moveTo(M, Ctx, Dispatch->operand(3),
           spv::StorageClass::TaskPayloadWorkgroupEXT);
}

} // namespace

void expandStageAccesses(Module &M, PassContext &Ctx) {
  llvm::SmallVector<Instruction *> Pointers;
  llvm::SmallVector<Instruction *> Dispatches;
  llvm::SmallVector<Instruction *> Evaluations;
  walk(M, [&](Instruction &I) {
    // A node's record is reached from its port.
    if (I.op() == OpStagePointer &&
        PointerForm(I.literal(0)) != PointerForm::NodeRecord)
      Pointers.push_back(&I);
    else if (I.op() == Op::OpEmitMeshTasksEXT)
      Dispatches.push_back(&I);
    else if (I.op() == OpInterpolateAttribute || I.op() == OpAttributeAtVertex)
      Evaluations.push_back(&I);
  });
  for (Instruction *Pointer : Pointers)
    expandPointer(M, Ctx, *Pointer);
  if (!Dispatches.empty())
    expandDispatches(M, Ctx, Dispatches);
  expandEvaluations(M, Ctx, Evaluations);
}

} // namespace hlslspv
