/// The state that all parts of the checker share.
#pragma once

#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Options.h"
#include "clang/AST/ASTContext.h"
#include <memory>

namespace hlslspv::sema {

struct BuiltinState;
struct DeclState;
struct DependenceState;
struct ExprState;
struct LookupState;
struct RuleState;
struct TemplateState;
class SFINAETrap;

/// The checker never sees a dependent type or expression: templates are kept
/// as tokens and parsed again for each set of arguments.
class Context {
public:
  Context(clang::ASTContext &AST, Diagnostics &Diags, const Options &Opts)
      : AST(AST), Diags(Diags), Opts(Opts),
        CurContext(AST.getTranslationUnitDecl()) {}

  [[gnu::cold]] clang::DiagnosticBuilder report(clang::SourceLocation Loc,
                                                const Diag &D) {
    return Diags.report(Loc, D);
  }

  /// A family's private state, made on first use. The family defines the
  /// struct in its own files: `Ctx.state(Ctx.Exprs).Cache`.
  template <typename T> T &state(std::shared_ptr<T> &Slot) {
    if (!Slot)
      Slot = std::make_shared<T>();
    return *Slot;
  }

  clang::ASTContext &AST;
  Diagnostics &Diags;
  const Options &Opts;

  /// Where declarations go: the unit, a namespace, buffer, record or function.
  clang::DeclContext *CurContext;
  /// The function whose body is being checked, or null.
  clang::FunctionDecl *CurFunction = nullptr;
  /// The innermost one that is alive, or null.
  SFINAETrap *Trap = nullptr;

  // shared_ptr, unlike unique_ptr, can destroy a type that is incomplete here.
  std::shared_ptr<BuiltinState> Builtins;
  std::shared_ptr<DeclState> Decls;
  std::shared_ptr<DependenceState> Dependences;
  std::shared_ptr<ExprState> Exprs;
  std::shared_ptr<LookupState> Lookups;
  std::shared_ptr<RuleState> Rules;
  std::shared_ptr<TemplateState> Templates;
};

/// While alive, hides diagnostics and notes whether one was an error. Since
/// hidden errors are not final, do not cache a result that reported one.
class SFINAETrap {
public:
  explicit SFINAETrap(Context &Ctx)
      : Ctx(Ctx), Outer(std::exchange(Ctx.Trap, this)),
        Errors(Ctx.Diags.engine()),
        WasSuppressing(Ctx.Diags.engine().getSuppressAllDiagnostics()) {
    if (Outer)
      Outer->HadError = Outer->hasErrorOccurred();
    Ctx.Diags.engine().setSuppressAllDiagnostics(true);
  }
  SFINAETrap(const SFINAETrap &) = delete;
  SFINAETrap &operator=(const SFINAETrap &) = delete;
  ~SFINAETrap() {
    Ctx.Diags.engine().setSuppressAllDiagnostics(WasSuppressing);
    Ctx.Trap = Outer;
    if (Outer)
      Outer->Errors.reset();
  }

  /// What an inner trap caught does not count.
  bool hasErrorOccurred() const {
    return HadError || Errors.hasErrorOccurred();
  }

private:
  Context &Ctx;
  SFINAETrap *Outer;
  clang::DiagnosticErrorTrap Errors;
  bool WasSuppressing;
  bool HadError = false;
};

} // namespace hlslspv::sema
