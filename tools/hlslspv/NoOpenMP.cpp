/// Clang's AST library calls one function of LLVM's OpenMP support, for a
/// built-in that HLSL lacks. The original would link in LLVM's optimizer, whose
/// static constructors take a twentieth of a small shader's time.
#include "llvm/ADT/StringMap.h"

namespace llvm {

class Triple;

class OpenMPIRBuilder {
public:
  static unsigned getOpenMPDefaultSimdAlign(const Triple &,
                                            const StringMap<bool> &);
};

[[gnu::weak]] unsigned
OpenMPIRBuilder::getOpenMPDefaultSimdAlign(const Triple &,
                                           const StringMap<bool> &) {
  return 0;
}

} // namespace llvm
