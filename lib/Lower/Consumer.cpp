/// The AST consumer that drives lowering.
#include "hlslspv/Lower/Lower.h"

#include "hlslspv/Support/Recovery.h"

#include "EntryPoint/EntryPoint.h"
#include "Language/Variable.h"
#include "Resources/Resource.h"

#include "clang/AST/ASTConsumer.h"

using namespace clang;

namespace hlslspv {
namespace {

class LoweringConsumer final : public ASTConsumer {
public:
  LoweringConsumer(ir::Module &M, Diagnostics &Diags, const Options &Opts)
      : M(M), Diags(Diags), Opts(Opts) {}

  void HandleTranslationUnit(ASTContext &AST) override {
    if (Diags.hasErrors())
      return;
    const TranslationUnitDecl &Unit = *AST.getTranslationUnitDecl();
    Reclaimable<lower::ModuleContext> Owned(AST, M, Diags, Opts);
    lower::ModuleContext &Ctx = *Owned;
    lower::declareGlobals(Ctx, Unit);
    lower::declareResources(Ctx, Unit);
    if (Diags.hasErrors())
      return;
    lower::lowerEntryPoints(Ctx, Unit);
    lower::lowerStaticInitializer(Ctx);
  }

private:
  ir::Module &M;
  Diagnostics &Diags;
  const Options &Opts;
};

} // namespace

std::unique_ptr<ASTConsumer>
createLoweringConsumer(ir::Module &M, Diagnostics &Diags, const Options &Opts) {
  return std::make_unique<LoweringConsumer>(M, Diags, Opts);
}

} // namespace hlslspv
