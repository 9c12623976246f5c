/// Finds where a buffer's bytes are not those of `dxc -spirv`.
#pragma once

#include "hlslspv/Layout/Layout.h"

namespace hlslspv {

class DXCLayoutCheck {
public:
  explicit DXCLayoutCheck(DiagnosticSink &Diags) : Diags(Diags) {}

  /// Warns of the first difference in each struct of \p T, once. The later ones
  /// follow from it. Returns whether \p T has one.
  bool check(const ir::Type *T, ir::LayoutRule Rule);

private:
  bool checkMember(const ir::StructType *Struct, unsigned Index,
                   ir::LayoutRule Rule);

  DiagnosticSink &Diags;
  LayoutCalculator Direct3D{ir::LayoutRule::D3DConstant};
  LayoutCalculator DXC = LayoutCalculator::registersOfDXC();
  llvm::DenseMap<std::pair<const ir::Type *, ir::LayoutRule>, bool> Differs;
};

} // namespace hlslspv
