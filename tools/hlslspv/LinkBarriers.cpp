/// Stands in for functions that Clang names and no shader reaches. Each of the
/// originals would link in a part of LLVM whose static constructors slow every
/// start: together by over a twentieth of a small shader's time.
#include "clang/Basic/TargetInfo.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Mangler.h"
#include "llvm/Support/ErrorHandling.h"

namespace llvm {

// For a built-in that HLSL lacks. It keeps out the optimizer.
class OpenMPIRBuilder {
public:
  static unsigned getOpenMPDefaultSimdAlign(const Triple &,
                                            const StringMap<bool> &);
};

[[gnu::weak]] unsigned
OpenMPIRBuilder::getOpenMPDefaultSimdAlign(const Triple &,
                                           const StringMap<bool> &) {
  report_fatal_error("OpenMP is not linked in");
}

// For the names of symbols in object files. They keep out LLVM's IR.
[[gnu::weak]] DataLayout::DataLayout(StringRef) {
  report_fatal_error("LLVM's IR is not linked in");
}

[[gnu::weak]] DataLayout::~DataLayout() = default;

[[gnu::weak]] void Mangler::getNameWithPrefix(raw_ostream &, const Twine &,
                                              const DataLayout &) {
  report_fatal_error("LLVM's IR is not linked in");
}

[[gnu::weak]] void Mangler::getNameWithPrefix(SmallVectorImpl<char> &,
                                              const Twine &,
                                              const DataLayout &) {
  report_fatal_error("LLVM's IR is not linked in");
}

} // namespace llvm

// It keeps out Clang's own targets.
[[gnu::weak]] bool
clang::TargetInfo::validateOpenCLTarget(const LangOptions &,
                                        DiagnosticsEngine &) const {
  llvm::report_fatal_error("OpenCL is not linked in");
}
