/// Functions, methods, operators and their parameters.

#include "SizeLimits.h"

#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Declarations.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Sema/Scope.h"
#include "hlslspv/Sema/Templates.h"
#include "clang/AST/Expr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/TypeLoc.h"

using namespace clang;

namespace hlslspv::sema {

ParmVarDecl *createParameter(Context &Ctx, const Declarator &D, Expr *Default) {
  ASTContext &AST = Ctx.AST;
  bool IsValid = !D.Type.isNull() && (!D.Type->isVoidType() ||
                                      requireCompleteType(Ctx, D.Type, D.Loc));
  QualType Type = IsValid ? D.Type : AST.IntTy;
  auto *Param = ParmVarDecl::Create(
      AST, AST.getTranslationUnitDecl(), D.Spec.Begin, D.Loc,
      D.Name.getAsIdentifierInfo(), Type,
      AST.getTrivialTypeSourceInfo(Type, D.Spec.TypeLoc), SC_None, nullptr);
  if (!IsValid)
    Param->setInvalidDecl();
  applyAttributes(Ctx, Param, D.Attributes);
  if (D.Spec.IsStatic || D.Spec.IsExtern)
    Ctx.report(D.Loc, diag::err_decl_bad_modifier)
        << (D.Spec.IsStatic ? "static" : "extern") << describeSubject(Param);
  // Any other attribute makes it a part of a stage's interface.
  if (isEmptyArray(Type) && llvm::any_of(D.Attributes, [](const Attribute *A) {
        return A->kind() != AttrKind::In && A->kind() != AttrKind::Out;
      }))
    Ctx.report(D.Loc, diag::err_decl_empty_array);
  if (Default && !checkDefaultArgumentSize(Ctx, *Default)) {
    Param->setInvalidDecl();
  } else if (Default && IsValid) {
    Param->setDefaultArg(checkInitializer(Ctx, Type, Default));
  }
  return Param;
}

static bool isOverloadable(OverloadedOperatorKind Op) {
  return !CXXOperatorCallExpr::isAssignmentOp(Op) && Op != OO_PlusPlus &&
         Op != OO_MinusMinus && Op != OO_Arrow && Op != OO_ArrowStar;
}

static bool canTakeParameters(OverloadedOperatorKind Op, unsigned Count) {
  switch (Op) {
  case OO_Call:
    return true;
  case OO_Tilde:
  case OO_Exclaim:
    return Count == 0;
  case OO_Plus:
  case OO_Minus:
  case OO_Star:
  case OO_Amp:
    return Count <= 1;
  default:
    return Count == 1;
  }
}

static void checkOperator(Context &Ctx, const FunctionDecl *Function) {
  OverloadedOperatorKind Op = Function->getOverloadedOperator();
  const auto *Method = dyn_cast<CXXMethodDecl>(Function);
  SourceLocation Loc = Function->getLocation();
  DeclarationName Name = Function->getDeclName();
  if (!isOverloadable(Op))
    Ctx.report(Loc, diag::err_decl_operator_not_overloadable) << Name;
  else if (!Method || Method->isStatic())
    Ctx.report(Loc, diag::err_decl_operator_not_member) << Name;
  else if (!canTakeParameters(Op, Function->getNumParams()))
    Ctx.report(Loc, diag::err_decl_operator_arity)
        << Name << Function->getNumParams();
}

static void adoptParameters(FunctionDecl *Function,
                            ArrayRef<ParmVarDecl *> Parameters) {
  // Visitors reach the parameters through the written type.
  auto Written = Function->getFunctionTypeLoc();
  for (auto [I, Param] : llvm::enumerate(Parameters)) {
    Param->setOwningFunction(Function);
    Param->setScopeInfo(0, I);
    Written.setParam(I, Param);
    if (Param->isInvalidDecl())
      Function->setInvalidDecl();
  }
  Function->setParams(Parameters);
}

FunctionDecl *createFunction(Context &Ctx, const Declarator &D,
                             ArrayRef<ParmVarDecl *> Parameters) {
  ASTContext &AST = Ctx.AST;
  SmallVector<QualType, 8> Types;
  for (const ParmVarDecl *Param : Parameters)
    Types.push_back(Param->getType().getUnqualifiedType());
  FunctionProtoType::ExtProtoInfo Extra;
  if (D.IsConstMethod)
    Extra.TypeQuals.addConst();
  QualType Type = AST.getFunctionType(
      D.Type.isNull() ? AST.IntTy : D.Type.getUnqualifiedType(), Types, Extra);
  TypeSourceInfo *Info = AST.getTrivialTypeSourceInfo(Type, D.Spec.TypeLoc);
  StorageClass Storage = D.Spec.IsStatic ? SC_Static : SC_None;
  DeclContext *Owner = D.Scope ? D.Scope : Ctx.CurContext;
  DeclarationNameInfo Name(D.Name, D.Loc);

  FunctionDecl *Function = nullptr;
  if (auto *Record = dyn_cast<CXXRecordDecl>(Owner)) {
    Function = CXXMethodDecl::Create(AST, Record, D.Spec.Begin, Name, Type,
                                     Info, Storage, false, D.Spec.IsInline,
                                     ConstexprSpecKind::Unspecified, D.End);
    Function->setAccess(AS_public);
  } else {
    Function =
        FunctionDecl::Create(AST, Owner, D.Spec.Begin, D.Loc, D.Name, Type,
                             Info, Storage, false, D.Spec.IsInline);
    Function->setRangeEnd(D.End);
  }
  Function->setLexicalDeclContext(Ctx.CurContext);
  if (D.Qualifier)
    Function->setQualifierInfo(D.Qualifier);
  if (D.Type.isNull())
    Function->setInvalidDecl();
  adoptParameters(Function, Parameters);
  applyAttributes(Ctx, Function, D.Attributes);
  if (Function->isOverloadedOperator())
    checkOperator(Ctx, Function);
  if (D.IsConstMethod && (!Owner->isRecord() || D.Spec.IsStatic))
    Ctx.report(D.Loc, diag::err_decl_bad_modifier)
        << "const" << "a function without 'this'";
  return Function;
}

static bool isPassedByValue(const ParmVarDecl *Param) {
  return getDirection(Param) == ParamDirection::In &&
         !hasAttribute(Param, AttrKind::GroupShared);
}

static Qualifiers getMethodQualifiers(const FunctionDecl *Function) {
  return Function->getType()->castAs<FunctionProtoType>()->getMethodQuals();
}

bool haveSameParameters(const FunctionDecl *A, const FunctionDecl *B) {
  auto Same = [&](const ParmVarDecl *X, const ParmVarDecl *Y) {
    ASTContext &AST = A->getASTContext();
    return AST.hasSameType(AST.getUnqualifiedArrayType(X->getType()),
                           AST.getUnqualifiedArrayType(Y->getType())) &&
           isPassedByValue(X) == isPassedByValue(Y);
  };
  return llvm::equal(A->parameters(), B->parameters(), Same) &&
         getMethodQualifiers(A) == getMethodQualifiers(B);
}

void redeclareFunction(Context &Ctx, FunctionDecl *Function,
                       FunctionDecl *Previous, bool IsDefinition) {
  Previous = Previous->getMostRecentDecl();
  if (!Ctx.AST.hasSameType(Function->getReturnType(),
                           Previous->getReturnType())) {
    Ctx.report(Function->getLocation(), diag::err_decl_return_type_differs);
    Ctx.report(Previous->getLocation(), diag::note_decl_previous);
    Function->setInvalidDecl();
    return;
  }
  if (const FunctionDecl *Definition = Previous->getDefinition();
      Definition && IsDefinition) {
    reportRedefinition(Ctx, Function->getLocation(), Definition);
    Function->setInvalidDecl();
    return;
  }
  Function->setPreviousDeclaration(Previous);
  if (Previous->getStorageClass() == SC_Static)
    Function->setStorageClass(SC_Static);
  inheritAttributes(Function, Previous);
  for (auto [New, Old] :
       llvm::zip(Function->parameters(), Previous->parameters())) {
    inheritAttributes(New, Old);
    // Calls made so far refer to the earlier declaration.
    inheritAttributes(Old, New);
    if (!Old->hasDefaultArg())
      continue;
    if (New->hasDefaultArg())
      Ctx.report(New->getLocation(), diag::err_decl_default_repeated);
    New->setDefaultArg(Old->getDefaultArg());
    New->setHasInheritedDefaultArg();
  }
}

static void checkDefaultsAreLast(Context &Ctx, const FunctionDecl *Function) {
  bool SawDefault = false;
  for (const ParmVarDecl *Param : Function->parameters()) {
    if (SawDefault && !Param->hasDefaultArg()) {
      Ctx.report(Param->getLocation(), diag::err_decl_default_missing);
      return;
    }
    SawDefault = Param->hasDefaultArg();
  }
}

static bool haveSameDirections(const FunctionDecl *A, const FunctionDecl *B) {
  return llvm::equal(A->parameters(), B->parameters(),
                     [](const ParmVarDecl *X, const ParmVarDecl *Y) {
                       return getDirection(X) == getDirection(Y);
                     });
}

/// `out` and `inout` tell two functions apart only where they cannot be one.
static FunctionDecl *findPrevious(Context &Ctx, FunctionDecl *Function,
                                  bool IsDefinition) {
  FunctionDecl *Similar = nullptr;
  for (NamedDecl *D :
       lookupRedeclarations(Ctx, Function->getDeclName(),
                            Function->getDeclContext()->getRedeclContext())) {
    auto *Old = dyn_cast<FunctionDecl>(D);
    if (!Old || Old->isInvalidDecl() || !haveSameParameters(Old, Function))
      continue;
    if (haveSameDirections(Old, Function))
      return Old;
    if (!Ctx.CurContext->isRecord() && !(IsDefinition && Old->isDefined()))
      Similar = Old;
  }
  return Similar;
}

void declareFunction(Context &Ctx, FunctionDecl *Function, bool IsDefinition) {
  bool IsQualified = bool(Function->getQualifier());
  if (Function->isInvalidDecl()) {
    if (!IsQualified)
      addToScope(Ctx, Function);
    return;
  }
  FunctionDecl *Previous = findPrevious(Ctx, Function, IsDefinition);
  if (Previous && Ctx.CurContext->isRecord()) {
    reportRedefinition(Ctx, Function->getLocation(), Previous);
    Function->setInvalidDecl();
  } else if (Previous) {
    redeclareFunction(Ctx, Function, Previous, IsDefinition);
  } else if (IsQualified &&
             !Ctx.CurContext->Equals(Function->getDeclContext())) {
    Ctx.report(Function->getLocation(), diag::err_decl_no_such_member)
        << Function->getDeclName()
        << cast<NamedDecl>(Function->getDeclContext())->getDeclName();
    Function->setInvalidDecl();
  } else if (!checkNameIsFree(Ctx, Function)) {
    Function->setInvalidDecl();
  }
  if (Function->isInvalidDecl())
    return;
  if (getCurrentBindings(Ctx).empty())
    checkDefaultsAreLast(Ctx, Function);
  Function->setWillHaveBody(IsDefinition);
  addToScope(Ctx, Function);
}

void startFunctionBody(Context &Ctx, FunctionDecl *Function) {
  for (ParmVarDecl *Param : Function->parameters()) {
    if (checkNameIsFree(Ctx, Param))
      addParameterToScope(Ctx, Param);
    QualType Type = Param->getType();
    if (ObjectInfo Object = objectInfo(Type);
        Object.is(ObjectKind::ResourceHeap) ||
        Object.is(ObjectKind::SamplerHeap))
      Ctx.report(Param->getLocation(), diag::err_decl_heap_parameter);
    else if (!Type->isIncompleteArrayType() && !isEmptyArray(Type))
      requireCompleteType(Ctx, Type, Param->getLocation());
  }
  if (!Function->getReturnType()->isVoidType())
    requireCompleteType(Ctx, Function->getReturnType(),
                        Function->getLocation());
}

} // namespace hlslspv::sema
