/// Vulkan wants NonUniform on the operand that an access goes through, while
/// the source puts it on an index, perhaps in another function.
#include "ModulePasses.h"
#include "Utils/Pointers.h"

#include "llvm/ADT/DenseSet.h"

using namespace hlslspv::ir;
using spv::StorageClass;

namespace hlslspv::transforms {
namespace {

/// Whether \p U is the index into an array of descriptors.
bool selectsDescriptor(const Use &U) {
  const Instruction &Chain = *U.user();
  if (Chain.op() == Op::OpUntypedAccessChainKHR)
    return true;
  if (Chain.op() != Op::OpAccessChain || U.index() != 1)
    return false;
  const auto *Array = dyn_cast<GlobalVariable>(Chain.operand(0));
  return Array && Array->valueType()->isAnyArray() &&
         llvm::is_contained({StorageClass::UniformConstant,
                             StorageClass::Uniform,
                             StorageClass::StorageBuffer},
                            Array->storageClass());
}

bool standsForDescriptor(const Value &V) {
  return V.type()->isHandle() ||
         (V.type()->isPointer() && !V.type()->isPhysicalPointer());
}

void markDescriptor(Instruction &I) {
  I.Flags.NonUniform = true;
  for (const Use &U : I.uses())
    if (standsForDescriptor(*U.user()))
      markDescriptor(*U.user());
}

/// Follows the numbers that are computed from a marked index.
class Propagator {
public:
  void reach(Value *V) {
    if (Seen.insert(V).second)
      Worklist.push_back(V);
  }

  void run() {
    while (!Worklist.empty())
      for (const Use &U : Worklist.pop_back_val()->uses())
        follow(U);
  }

private:
  void follow(const Use &U) {
    Instruction &User = *U.user();
    if (selectsDescriptor(U)) {
      U.get()->Flags.NonUniform = true;
      markDescriptor(User);
    }
    if (User.op() == Op::OpAccessChain) {
      // As in DXC, what the index looks up in a table or a buffer differs too.
      const Accesses Found(&User);
      for (Instruction *Load : Found.Loads)
        if (!standsForDescriptor(*Load))
          reach(Load);
    } else if (Phi *Merged = phiSetBy(U)) {
      reach(Merged);
    } else if (User.op() == Op::OpFunctionCall) {
      reach(parameterFor(U));
    } else if (User.op() == Op::OpReturnValue) {
      for (const Use &Call : User.function()->uses())
        reach(Call.user());
    } else if (User.op() == Op::OpStore) {
      reachLoads(rootOf(User.operand(0)));
    } else if ((User.effects().isPure() || User.op() == Op::OpLoad ||
                User.op() == Op::OpImageRead) &&
               !standsForDescriptor(User)) {
      reach(&User);
    }
  }

  /// Also in the functions that share the memory of \p Root by a parameter.
  void reachLoads(Value *Root) {
    const StorageClass Class = cast<PointerType>(Root->type())->storageClass();
    if ((Class != StorageClass::Function && Class != StorageClass::Private) ||
        !Seen.insert(Root).second)
      return;
    const Accesses Found(Root);
    for (Instruction *Load : Found.Loads)
      reach(Load);
    for (Parameter *Param : Found.Parameters)
      reachLoads(Param);
    if (const auto *Param = dyn_cast<Parameter>(Root))
      for (const Use &Call : Param->function()->uses())
        reachLoads(rootOf(Call.user()->operand(Param->index() + 1)));
  }

  llvm::DenseSet<const Value *> Seen;
  llvm::SmallVector<Value *, 16> Worklist;
};

} // namespace

void propagateNonUniform(Module &M, PassContext &) {
  Propagator Pass;
  walk(M, [&](Instruction &I) {
    if (!I.Flags.NonUniform)
      return;
    if (standsForDescriptor(I))
      markDescriptor(I);
    else
      Pass.reach(&I);
  });
  Pass.run();
}

} // namespace hlslspv::transforms
