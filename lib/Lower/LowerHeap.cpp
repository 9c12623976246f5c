/// Lowers reads of the descriptor heaps, through an array for each type.
#include "LowerBinding.h"
#include "LowerResource.h"
#include "LowerType.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/Expr.h"
#include <map>

using namespace clang;

namespace hlslspv::lower {
namespace {

/// Finds the expressions whose value goes to a `globallycoherent` variable,
/// parameter or result. The heap has no declaration that could say so.
class CoherentValues final : public ConstDynamicRecursiveASTVisitor {
public:
  explicit CoherentValues(const ASTContext &AST) {
    ShouldVisitTemplateInstantiations = true;
    TraverseAST(AST);
  }

  bool contains(const Expr &E) const { return Found.contains(&E); }

  bool VisitFunctionDecl(const FunctionDecl *D) override {
    if (D->doesThisDeclarationHaveABody())
      Function = D;
    return true;
  }
  bool VisitVarDecl(const VarDecl *D) override { return note(D, D->getInit()); }
  bool VisitReturnStmt(const ReturnStmt *S) override {
    return note(Function, S->getRetValue());
  }
  bool VisitBinaryOperator(const BinaryOperator *E) override {
    return note(
        dyn_cast_or_null<ValueDecl>(E->getLHS()->getReferencedDeclOfCallee()),
        E->getRHS());
  }
  bool VisitCallExpr(const CallExpr *E) override {
    if (const FunctionDecl *Callee = E->getDirectCallee())
      for (auto [Parameter, Argument] :
           llvm::zip(llvm::reverse(Callee->parameters()),
                     llvm::reverse(ArrayRef(E->getArgs(), E->getNumArgs()))))
        note(Parameter, Argument);
    return true;
  }

private:
  bool note(const ValueDecl *Target, const Expr *Value) {
    if (Target && Value && isGloballyCoherent(*Target))
      Found.insert(Value->IgnoreParenCasts());
    return true;
  }

  const FunctionDecl *Function = nullptr;
  llvm::DenseSet<const Expr *> Found;
};

struct HeapState {
  std::optional<CoherentValues> Coherent;
  /// By handle type, coherence and rasterizer order.
  std::map<std::tuple<const ir::Type *, bool, bool>, ir::GlobalVariable *>
      Views;
};

} // namespace

static bool isCoherentRead(ModuleContext &Ctx, const Expr &Read) {
  if (!objectInfo(Read.getType())->isWritable())
    return false;
  std::optional<CoherentValues> &Coherent = Ctx.state<HeapState>().Coherent;
  if (!Coherent)
    Coherent.emplace(Ctx.AST);
  return Coherent->contains(Read);
}

ir::Value *lowerHeapElement(FunctionContext &Ctx, const Expr &Read,
                            ir::Value *Index) {
  const QualType T = Read.getType();
  const ObjectInfo Object = objectInfo(T);
  const ir::Type *Handle = lowerType(Ctx.Mod, T);
  const bool IsCoherent = isCoherentRead(Ctx.Mod, Read);
  ir::GlobalVariable *&View =
      Ctx.Mod.state<HeapState>()
          .Views[{Handle, IsCoherent, Object->isRasterizerOrdered()}];
  if (!View) {
    ir::ResourceBinding &Record =
        bindingForType(Ctx.Mod,
                       Object->isSampler() ? "SamplerDescriptorHeap"
                                           : "ResourceDescriptorHeap",
                       T, Ctx.location());
    Record.IsHeap = true;
    Record.IsCoherent = IsCoherent;
    Record.DeclaredType = Ctx.M.runtimeArrayType(Handle);
    Record.TypeName = Ctx.M.save(getTypeName(T.getUnqualifiedType()));
    View = createResourceVariable(Ctx.Mod, Record, Record.DeclaredType);
    View->Preserved = Ctx.Mod.Opts.Bindings.Preserve;
  }
  return Ctx.B.load(Ctx.B.accessChain(View, Index));
}

} // namespace hlslspv::lower
