/// DXC loses every unread input of a shader that it has to legalize, despite
/// the flag. We follow it for the inputs that nothing is matched against, so
/// that a device is asked for no more than before: an unread SV_SampleIndex
/// would need sample-rate shading.

#include "Preservation.h"

#include "Utils/Operations.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv::stage {

using namespace ir;

namespace {

/// Whether a variable or value of this type holds a resource or a ray query.
bool holdsObject(const Type *Ty) {
  if (Ty->isPointer())
    Ty = Ty->element();
  return Ty->containsHandle() || Ty->containsRayQuery();
}

/// So far, a built-in input is one that an intrinsic reads.
bool makesDXCLegalize(const GlobalVariable &Global) {
  if (Global.storageClass() == spv::StorageClass::Private)
    return holdsObject(Global.type());
  return Global.storageClass() == spv::StorageClass::Input && Global.builtIn();
}

bool makesDXCLegalize(const Instruction &I) {
  if (I.op() == Op::OpVariable)
    return holdsObject(I.type());
  if (I.op() == Op::OpFunctionCall)
    return holdsObject(I.type()) ||
           llvm::any_of(cast<Function>(I.operand(0))->params(),
                        [](Parameter *P) { return holdsObject(P->type()); });
  return I.op() == Op::OpBeginInvocationInterlockEXT ||
         transforms::isDerivative(I.op());
}

} // namespace

KeptInputs keptInputs(Module &M, const PassContext &Ctx) {
  if (!Ctx.Opts.StageIO.Preserve)
    return KeptInputs::None;
  bool Legalized = llvm::any_of(M.globals(), [](GlobalVariable *Global) {
    return makesDXCLegalize(*Global);
  });
  walk(M, [&](Instruction &I) { Legalized |= makesDXCLegalize(I); });
  return Legalized ? KeptInputs::Matched : KeptInputs::All;
}

} // namespace hlslspv::stage
