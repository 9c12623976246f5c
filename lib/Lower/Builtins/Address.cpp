/// Lowers accesses to memory by its device address.
#include "BuiltinLowerings.h"
#include "Resources/Resource.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

constexpr unsigned DefaultAlignment = 4;

unsigned alignmentOf(BuiltinUse &C) {
  std::optional<unsigned> Index = C.find(OperandRole::Alignment);
  return Index ? C.constant(*Index).value_or(DefaultAlignment)
               : DefaultAlignment;
}

ir::Value *pointerTo(BuiltinUse &C, QualType Pointee) {
  // As with DXC, the addressing model does not depend on what is optimized out.
  C.M.requireCapability(spv::Capability::PhysicalStorageBufferAddresses);
  return C.B.emit(ir::Op::OpBitcast,
                  lowerPhysicalPointerType(C.Ctx.Mod, Pointee, alignmentOf(C)),
                  C.Args[0]);
}

} // namespace

ir::Value *lowerAddressLoad(BuiltinUse &C) {
  return C.B.load(pointerTo(C, C.Callee.getReturnType()));
}

ir::Value *lowerAddressStore(BuiltinUse &C) {
  return C.B.store(pointerTo(C, C.Callee.getParamDecl(1)->getType()),
                   C.Args[1]);
}

ir::Value *lowerPointerCast(BuiltinUse &C) {
  return C.B.bitcast(C.Result, C.Args[0]);
}

EvalInfo lowerPointee(BuiltinUse &C) { return EvalInfo::pointer(C.Handle); }

} // namespace hlslspv::lower
