/// Reports our diagnostics through Clang's engine.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/DenseMap.h"

namespace hlslspv {

inline Location toLocation(clang::SourceLocation Loc) {
  return {Loc.getRawEncoding()};
}

class Diagnostics final : public DiagnosticSink {
public:
  explicit Diagnostics(clang::DiagnosticsEngine &Engine) : Engine(Engine) {}

  using DiagnosticSink::report;
  /// Cold, so that the paths to it stay out of the instruction cache.
  [[gnu::cold]] clang::DiagnosticBuilder report(clang::SourceLocation Loc,
                                                const Diag &D);

  bool isIgnored(clang::SourceLocation Loc, const Diag &D);
  bool isIgnored(Location Loc, const Diag &D) override {
    return isIgnored(clang::SourceLocation::getFromRawEncoding(Loc.Raw), D);
  }

  bool hasErrors() const override { return Engine.hasErrorOccurred(); }
  clang::DiagnosticsEngine &engine() { return Engine; }

private:
  void emit(Location Loc, const Diag &D,
            llvm::ArrayRef<DiagArgument> Arguments) override;

  /// Registers a diagnostic on first use, so start-up pays for none.
  unsigned idOf(const Diag &D);

  clang::DiagnosticsEngine &Engine;
  llvm::DenseMap<const Diag *, unsigned> Ids;
};

} // namespace hlslspv
