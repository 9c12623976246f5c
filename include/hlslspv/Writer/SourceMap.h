/// What debug information needs to know about the source.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"
#include <vector>

namespace hlslspv {

struct SourceFile {
  llvm::StringRef Name;
  llvm::StringRef Text;
};

struct SourcePosition {
  llvm::StringRef File;
  unsigned Line = 0; ///< From 1; 0 if the position is unknown.
  unsigned Column = 0;
};

class SourceMap {
public:
  virtual ~SourceMap() = default;
  /// The compiler's name and version.
  virtual llvm::StringRef compiler() const = 0;
  /// Every file that was read, the main one first.
  virtual std::vector<SourceFile> files() const = 0;
  /// Where \p Loc is, after macro expansion and `#line`.
  virtual SourcePosition resolve(Location Loc) const = 0;
};

} // namespace hlslspv
