/// The state that the parts of lowering share.
#pragma once

#include "EvalInfo.h"
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/ModuleBuilder.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseMap.h"

namespace hlslspv::lower {

struct ModuleContext {
  ModuleContext(clang::ASTContext &AST, ir::Module &M, Diagnostics &Diags,
                const Options &Opts)
      : AST(AST), M(M), Diags(Diags), Opts(Opts),
        Stage(Opts.Target.Profile.Stage) {}

  clang::DiagnosticBuilder report(clang::SourceLocation Loc, const Diag &D) {
    return Diags.report(Loc, D);
  }

  /// The private state of one family of constructs, made on first use.
  template <typename T> T &state() {
    static constexpr char Key = 0;
    void *&Slot = States[&Key];
    if (!Slot)
      Slot = M.make<T>();
    return *static_cast<T *>(Slot);
  }

  clang::ASTContext &AST;
  ir::Module &M;
  Diagnostics &Diags;
  const Options &Opts;
  /// The stage of the entry point being lowered; Library for an export.
  ShaderStage Stage;

private:
  llvm::SmallDenseMap<const void *, void *, 16> States;
};

struct FunctionContext {
  /// Starts at the end of \p Fn's top block.
  FunctionContext(ModuleContext &Mod, ir::Function &Fn)
      : Mod(Mod), M(Mod.M), B(Mod.M), Fn(Fn) {
    B.setInsertPoint(Fn.body());
    B.Where = {Fn.Loc, Fn.OwnScope};
  }

  clang::DiagnosticBuilder report(clang::SourceLocation Loc, const Diag &D) {
    return Mod.report(Loc, D);
  }
  /// The place of the expression or statement being lowered.
  clang::SourceLocation location() const {
    return clang::SourceLocation::getFromRawEncoding(B.Where.Loc.Raw);
  }

  ModuleContext &Mod;
  ir::Module &M;
  ir::ModuleBuilder B;
  ir::Function &Fn;
  /// Parameters and local variables.
  llvm::DenseMap<const clang::VarDecl *, EvalInfo> Locals;
  /// A method's object.
  EvalInfo This;
  /// The loop or switch that `break` leaves.
  ir::ControlInst *BreakTarget = nullptr;
};

} // namespace hlslspv::lower
