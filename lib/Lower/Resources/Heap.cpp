/// Lowers reads of the descriptor heaps, through an array for each type.
#include "Binding.h"
#include "Language/Type.h"
#include "Resource.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"

#include "clang/AST/DeclCXX.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/Expr.h"
#include <map>

using namespace clang;

namespace hlslspv::lower {
namespace {

/// Finds the expressions whose value can reach a `globallycoherent` variable,
/// field, parameter or result. The heap has no declaration that could say so.
/// Finding too many only makes an access slower.
class CoherentValues final : public ConstDynamicRecursiveASTVisitor {
public:
  explicit CoherentValues(const ASTContext &AST) {
    ShouldVisitTemplateInstantiations = true;
    TraverseAST(AST);
    while (!Pending.empty())
      follow(Pending.pop_back_val());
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
    return !E->isAssignmentOp() || note(getNamed(*E->getLHS()), E->getRHS());
  }
  bool VisitInitListExpr(const InitListExpr *E) override {
    if (hasCoherentField(E->getType()))
      Pending.push_back(E);
    return true;
  }
  bool VisitCallExpr(const CallExpr *E) override {
    const FunctionDecl *Callee = E->getDirectCallee();
    if (!Callee || !Callee->hasBody(Callee))
      return true;
    for (auto [Parameter, Argument] :
         llvm::zip(Callee->parameters(), splitCall(*E).Arguments)) {
      note(Parameter, Argument);
      if (getDirection(Parameter) != ParamDirection::In)
        note(getNamed(*Argument), Parameter);
    }
    return true;
  }

private:
  /// An expression, or all that a declaration is ever given.
  using Source = llvm::PointerUnion<const Expr *, const ValueDecl *>;

  /// The variable or field that \p Place is, or is an element of.
  static const ValueDecl *getNamed(const Expr &Place) {
    for (const Expr *Part = &Place; Part; Part = getAccessBase(*Part)) {
      if (const auto *Member = dyn_cast<MemberExpr>(Part))
        return Member->getMemberDecl();
      if (const auto *Reference = dyn_cast<DeclRefExpr>(Part))
        return Reference->getDecl();
    }
    return nullptr;
  }

  static bool hasCoherentField(QualType T) {
    const CXXRecordDecl *Record =
        getStruct(QualType(T->getBaseElementTypeUnsafe(), 0));
    return Record && llvm::any_of(getParts(*Record), [](StructPart Part) {
             return (Part.Field && isGloballyCoherent(*Part.Field)) ||
                    hasCoherentField(Part.Type);
           });
  }

  bool note(const ValueDecl *Target, Source Given) {
    if (!Target || !Given)
      return true;
    Sources[Target->getCanonicalDecl()].push_back(Given);
    if (isGloballyCoherent(*Target))
      Pending.push_back(Given);
    return true;
  }

  void follow(Source Next) {
    if (!Found.insert(Next).second)
      return;
    if (const auto *Named = dyn_cast<const ValueDecl *>(Next)) {
      llvm::append_range(Pending, Sources.lookup(Named->getCanonicalDecl()));
      return;
    }
    const Expr *E = cast<const Expr *>(Next);
    if (const ValueDecl *Named = getNamed(*E))
      Pending.push_back(Named);
    if (const auto *Call = dyn_cast<CallExpr>(E)) {
      Pending.push_back(Call->getCallee());
      return;
    }
    for (const Stmt *Child : E->children())
      if (const auto *Operand = cast<Expr>(Child);
          !getShape(Operand->getType()))
        Pending.push_back(Operand);
  }

  const FunctionDecl *Function = nullptr;
  llvm::DenseMap<const Decl *, SmallVector<Source, 1>> Sources;
  SmallVector<Source> Pending;
  llvm::DenseSet<Source> Found;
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
