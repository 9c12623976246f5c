/// Checks what a built-in's signature cannot say of its operands.
#include "Checks.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Basic/Diagnostics/Rules.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::sema {

/// Whether \p Place is plainly no scalar that other invocations can see. What a
/// reference stands for shows only once its function is inlined.
static bool isNoAtomicDestination(const Expr &Place) {
  if (Place.getSourceBitField())
    return true;
  if (const auto *Element = dyn_cast<CallExpr>(&getAccessRoot(Place))) {
    const Expr *Object = splitCall(*Element).Object;
    return Object && objectInfo(Object->getType())->isImage() &&
           getShape(Element->getType()).size() != 1;
  }
  const VarDecl *Var = getAccessedVariable(Place);
  const auto *Param = dyn_cast_if_present<ParmVarDecl>(Var);
  return Var && !(Param && isPassedByReference(*Param)) &&
         !hasAttribute(Var, AttrKind::GroupShared) &&
         !hasAttribute(Var, AttrKind::VkExtStorageClass);
}

static bool tracksSharing(const ObjectInfo &Object) {
  const CXXRecordDecl *Record = Object.Element->getAsCXXRecordDecl();
  return Object.is(ObjectKind::DispatchNodeInput) && Object->isWritable() &&
         Record && hasAttribute(Record, AttrKind::NodeTrackRWInputSharing);
}

static void checkCall(Context &Ctx, const CallExpr &Call, OperandRule Rule) {
  auto [Object, Arguments] = splitCall(Call);
  auto Require = [&](bool Holds, const Expr &At, const Diag &Otherwise) {
    if (!Holds)
      Ctx.report(At.getExprLoc(), Otherwise) << At.getSourceRange();
  };
  switch (Rule) {
  case OperandRule::None:
    return;
  case OperandRule::AtomicDestination:
    return Require(!isNoAtomicDestination(*Arguments[0]), *Arguments[0],
                   diag::err_atomic_destination);
  case OperandRule::ConstantFlags:
    return Require(llvm::all_of(Arguments,
                                [](const Expr *Flags) {
                                  return isObjectType(Flags->getType()) ||
                                         evaluateInteger(*Flags);
                                }),
                   Call, diag::err_barrier_flags);
  case OperandRule::WordPairs:
    return Require(getShape(Call.getType()).size() % 2 == 0, Call,
                   diag::err_add_uint64_size);
  case OperandRule::LoadAlignment:
  case OperandRule::StoreAlignment:
    if (Arguments.size() == (Rule == OperandRule::LoadAlignment ? 2 : 3))
      Require(
          llvm::isPowerOf2_64(evaluateInteger(*Arguments.back()).value_or(0)),
          *Arguments.back(), diag::err_address_alignment);
    return;
  case OperandRule::LiteralFormat:
    return Require(findString(*Arguments[0]) != nullptr, *Arguments[0],
                   diag::err_printf_format);
  case OperandRule::SharedInput:
    return Require(tracksSharing(objectInfo(Object->getType())), Call,
                   diag::err_node_sharing);
  // A second subscript, or a conversion, would have replaced these.
  case OperandRule::SecondSubscript:
    return Require(false, Call, diag::err_unfinished_subscript);
  case OperandRule::ConvertedElement:
    return Require(isResourceType(Call.getType()), Call,
                   diag::err_heap_element_unconverted);
  }
}

/// The local that \p E names, if it has a query of its own.
static const VarDecl *getOwnQuery(const Expr &E) {
  const auto *Name = dyn_cast<DeclRefExpr>(E.IgnoreParenImpCasts());
  const auto *Var = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return Var && Var->isLocalVarDecl() && !Var->hasInit() &&
                 !Var->getType()->isArrayType()
             ? Var
             : nullptr;
}

static unsigned countUses(const Stmt &S, const VarDecl *Var) {
  const auto *Name = dyn_cast<DeclRefExpr>(&S);
  unsigned Count = Name && Name->getDecl() == Var ? 1 : 0;
  for (const Stmt *Child : S.children())
    if (Child)
      Count += countUses(*Child, Var);
  return Count;
}

/// Whether \p E gives an unused query to a local whose old one has no other
/// name. The old one then serves as the new.
static bool renewsQuery(const Expr &E) {
  const auto *Assignment = dyn_cast<BinaryOperator>(&E);
  const VarDecl *Target =
      Assignment ? getOwnQuery(*Assignment->getLHS()) : nullptr;
  if (!Target)
    return false;
  const Stmt &Body =
      *cast<Decl>(Target->getParentFunctionOrMethod())->getBody();
  bool HasAlias = false;
  forEachStatement(Body, [&](const Stmt &S) {
    if (const auto *Declaration = dyn_cast<DeclStmt>(&S))
      for (const Decl *D : Declaration->decls())
        if (const auto *Var = dyn_cast<VarDecl>(D);
            Var && Var->hasInit() &&
            objectInfo(Var->getType()).is(ObjectKind::RayQuery))
          HasAlias |= countUses(*Var->getInit(), Target) != 0;
  });
  const auto *List =
      dyn_cast<InitListExpr>(Assignment->getRHS()->IgnoreParenCasts());
  const VarDecl *Source = getOwnQuery(*Assignment->getRHS());
  return !HasAlias && ((List && List->getNumInits() == 0) ||
                       (Source && countUses(Body, Source) == 1));
}

void checkOperands(Context &Ctx, const Expr &E) {
  if (const auto *Call = dyn_cast<CallExpr>(&E)) {
    if (const BuiltinRow *Row = builtinRow(*Call->getDirectCallee()))
      checkCall(Ctx, *Call, Row->rule());
  } else if (getAssignedPlace(E) &&
             objectInfo(Ctx.AST.getBaseElementType(E.getType()))
                 .is(ObjectKind::RayQuery) &&
             !renewsQuery(E)) {
    Ctx.report(E.getExprLoc(), diag::err_ray_query_assigned);
  }
}

} // namespace hlslspv::sema
