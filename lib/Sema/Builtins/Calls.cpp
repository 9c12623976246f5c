/// Builds calls of intrinsics, and the methods and subscripts of objects.
#include "Resolution.h"
#include "State.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Basic/Diagnostics/Direct3D.h"
#include "hlslspv/Sema/Conversions.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Sema/OutputParameters.h"
#include "hlslspv/Sema/Rules.h"
#include "hlslspv/Sema/Templates.h"
#include "hlslspv/Sema/Typos.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::sema {
namespace {

constexpr llvm::StringLiteral SubscriptName = "operator[]";

/// Appends the arguments, converted to their parameters.
bool passArguments(Context &Ctx, const Match &Signature, ArrayRef<Expr *> Given,
                   SmallVectorImpl<Expr *> &Passed) {
  for (auto [P, Argument] : llvm::zip(Signature.Parameters, Given)) {
    bool IsValue = P.Mode == Passing::In && !isStringType(P.Type);
    Passed.push_back(IsValue ? convertImplicitly(Ctx, Argument, P.Type)
                             : Argument);
    bool IsWritten = P.Mode != Passing::In && P.Mode != Passing::Input;
    if (Passed.back()->containsErrors() ||
        (IsWritten && !checkModifiable(Ctx, Argument)))
      return false;
    if (P.Mode == Passing::Reference)
      noteAtomicDestination(Ctx, *Argument);
  }
  return true;
}

FunctionDecl *declareCallee(Context &Ctx, const BuiltinScope &Scope,
                            const Resolution &Resolved) {
  if (Resolved.Row->rule() != OperandRule::None)
    noteRuleSubject(Ctx);
  return declareBuiltin(Ctx, Scope, Resolved);
}

Expr *buildCallee(ASTContext &AST, FunctionDecl *Function, SourceLocation Loc,
                  const TemplateArgumentListInfo *TemplateArgs = nullptr) {
  auto *Name = DeclRefExpr::Create(AST, {}, {}, Function, false, Loc,
                                   Function->getType(), VK_LValue, nullptr,
                                   TemplateArgs);
  return ImplicitCastExpr::Create(AST, AST.getPointerType(Function->getType()),
                                  CK_FunctionToPointerDecay, Name, nullptr,
                                  VK_PRValue, {});
}

MemberExpr *buildMemberName(ASTContext &AST, Expr *Object, ValueDecl *Member,
                            QualType Type, const BuiltinCall &Call) {
  return MemberExpr::Create(AST, Object, /*IsArrow=*/false, Call.NameLoc, {},
                            {}, Member, DeclAccessPair::make(Member, AS_public),
                            {Member->getDeclName(), Call.NameLoc},
                            Call.TemplateArgs, Type, VK_PRValue, OK_Ordinary,
                            NOUR_None);
}

/// A handle or a pointer is loaded; an object with state stays where it is.
Expr *passObject(Context &Ctx, Expr *Object) {
  return objectInfo(Object->getType())->isPassedAsValue()
             ? toRValue(Ctx, Object)
             : Object;
}

/// The type and value kind of a method's result.
std::pair<QualType, ExprValueKind> resultOf(const BuiltinScope &Scope,
                                            const Match &Signature) {
  ObjectInfo Object = objectInfo(Scope.Object);
  bool IsWritable =
      Object->isWritable() || Object.is(ObjectKind::BufferPointer);
  if (!Signature.IsLValue || (Object->isImage() && !IsWritable))
    return {Signature.Result, VK_PRValue};
  return {IsWritable ? Signature.Result : Signature.Result.withConst(),
          VK_LValue};
}

Expr *buildFunctionCall(Context &Ctx, const BuiltinScope &Scope,
                        const Resolution &Resolved, const BuiltinCall &Call) {
  SmallVector<Expr *, 8> Passed;
  if (!passArguments(Ctx, Resolved.Signature, Call.Args, Passed))
    return nullptr;
  Expr *Callee = buildCallee(Ctx.AST, declareCallee(Ctx, Scope, Resolved),
                             Call.NameLoc, Call.TemplateArgs);
  return CallExpr::Create(Ctx.AST, Callee, Passed, Resolved.Signature.Result,
                          VK_PRValue, Call.RParenLoc, {});
}

Expr *buildSubscriptNode(Context &Ctx, const BuiltinScope &Scope,
                         const Resolution &Resolved, ArrayRef<Expr *> Operands,
                         SourceLocation RBracketLoc) {
  auto [Type, Kind] = resultOf(Scope, Resolved.Signature);
  Expr *Callee =
      buildCallee(Ctx.AST, declareCallee(Ctx, Scope, Resolved), RBracketLoc);
  return CXXOperatorCallExpr::Create(Ctx.AST, OO_Subscript, Callee, Operands,
                                     Type, Kind, RBracketLoc, {});
}

/// Unlike a method's argument, a subscript is never truncated.
bool checkSubscriptWidths(Context &Ctx, const BuiltinScope &Scope,
                          const Match &Signature, ArrayRef<Expr *> Given) {
  for (auto [P, Index] : llvm::zip(Signature.Parameters, Given)) {
    const unsigned Has = getShape(Index->getType()).size();
    const unsigned Takes = getShape(P.Type).size();
    if (Has > Takes) {
      Ctx.report(Index->getExprLoc(), diag::err_subscript_too_wide)
          << Has << Scope.Object << Takes << Index->getSourceRange();
      return false;
    }
  }
  return true;
}

void checkSampledType(Context &Ctx, const ObjectInfo &Object,
                      const BuiltinCall &Call) {
  if (!Object.is(ObjectKind::Texture) || !Call.Name.starts_with("Sample") ||
      !isInteger(getShape(Object.Element).Element))
    return;
  const bool Compares = Call.Name.starts_with("SampleCmp");
  if (Compares || Ctx.Opts.Target.Profile.Model < Version{6, 7})
    Ctx.report(Call.NameLoc, diag::err_sample_integers)
        << Call.Name << Compares;
}

Expr *buildSubscriptCall(Context &Ctx, Expr *Object, const BuiltinCall &Call) {
  auto Scope = BuiltinScope::ofObject(Object->getType());
  Resolution Resolved = requireBuiltin(Ctx, Scope, Call);
  SmallVector<Expr *, 3> Operands{passObject(Ctx, Object)};
  if (!Resolved ||
      !checkSubscriptWidths(Ctx, Scope, Resolved.Signature, Call.Args) ||
      !passArguments(Ctx, Resolved.Signature, Call.Args, Operands))
    return nullptr;
  return buildSubscriptNode(Ctx, Scope, Resolved, Operands, Call.RParenLoc);
}

/// Joins `t.mips[level]` and `[Index]` into one call, if `Level` has that form.
std::optional<Expr *> buildLevelSubscript(Context &Ctx, Expr *Level,
                                          Expr *Index,
                                          SourceLocation RBracketLoc) {
  auto *First = dyn_cast<CXXOperatorCallExpr>(Level->IgnoreParens());
  if (!First || !objectInfo(Level->getType()).is(ObjectKind::TextureLevel))
    return std::nullopt;
  auto *Levels = dyn_cast<MemberExpr>(First->getArg(0)->IgnoreParens());
  if (!Levels)
    return std::nullopt;
  Expr *Indices[] = {First->getArg(1), Index};
  return buildSubscriptCall(Ctx, Levels->getBase(),
                            {Levels->getMemberDecl()->getName(),
                             Index->getExprLoc(), Indices, RBracketLoc});
}

void reportMissingMember(Context &Ctx, QualType Object, StringRef Name,
                         SourceLocation Loc, bool IsCalled) {
  Suggestion Near{NearestName(Name), Loc};
  OwnerSet Owner = BuiltinScope::ofObject(Object).Owner;
  for (const BuiltinRow &Row : builtinRows())
    if ((Row.Owner & Owner) != 0 && Row.has(BuiltinRow::Subscript) != IsCalled)
      Near.Name.consider(Row.Name);
  Ctx.report(Loc, diag::err_no_object_member)
      << Object << IsCalled << Name << Near;
}

} // namespace

bool isIntrinsicName(StringRef Name, bool InVk) {
  return BuiltinScope::ofFunctions(InVk).find(Name) != nullptr;
}

FunctionDecl *resolveIntrinsic(Context &Ctx, const BuiltinCall &Call,
                               bool InVk) {
  auto Scope = BuiltinScope::ofFunctions(InVk);
  Resolution Resolved = resolveBuiltin(Ctx, Scope, Call);
  return Resolved ? declareBuiltin(Ctx, Scope, Resolved) : nullptr;
}

/// Converts the result of \p Call to its composed shape.
static Expr *toComposedShape(Context &Ctx, Expr *Call) {
  Shape S = Call ? getShape(Call->getType()) : Shape{};
  return getComposedShape(S) == S
             ? Call
             : convertImplicitly(Ctx, Call,
                                 getType(Ctx.AST, getComposedShape(S)));
}

Expr *buildIntrinsicCall(Context &Ctx, const BuiltinCall &Call, bool InVk) {
  auto Scope = BuiltinScope::ofFunctions(InVk);
  Resolution Resolved = requireBuiltin(Ctx, Scope, Call);
  return Resolved ? toComposedShape(
                        Ctx, buildFunctionCall(Ctx, Scope, Resolved, Call))
                  : nullptr;
}

void redeclareCallee(Context &Ctx, CallExpr &Call) {
  const FunctionDecl &Old = *Call.getDirectCallee();
  Resolution Resolved{builtinRow(Old), {.Result = Call.getType()}};
  for (auto [P, Argument] : llvm::zip(Old.parameters(), Call.arguments()))
    Resolved.Signature.Parameters.push_back(
        {isLiteral(getShape(P->getType()).Element) ? Argument->getType()
                                                   : P->getType(),
         P->getName()});
  FunctionDecl *Callee =
      declareBuiltin(Ctx, BuiltinScope::ofFunctions(/*InVk=*/false), Resolved);
  Call.setCallee(buildCallee(Ctx.AST, Callee, Call.getBeginLoc()));
}

Expr *buildObjectMethodCall(Context &Ctx, Expr *Object,
                            const BuiltinCall &Call) {
  auto Scope = BuiltinScope::ofObject(Object->getType());
  const BuiltinRow *Named = Scope.find(Call.Name);
  if (!Named || Named->has(BuiltinRow::Subscript)) {
    reportMissingMember(Ctx, Object->getType(), Call.Name, Call.NameLoc,
                        /*IsCalled=*/true);
    return nullptr;
  }
  Resolution Resolved = requireBuiltin(Ctx, Scope, Call);
  SmallVector<Expr *, 8> Passed;
  if (!Resolved || !passArguments(Ctx, Resolved.Signature, Call.Args, Passed))
    return nullptr;
  checkSampledType(Ctx, Scope.object(), Call);
  auto [Type, Kind] = resultOf(Scope, Resolved.Signature);
  if (Kind == VK_LValue && !requireCompleteType(Ctx, Type, Call.NameLoc))
    return nullptr;
  Expr *Callee = buildMemberName(Ctx.AST, passObject(Ctx, Object),
                                 declareCallee(Ctx, Scope, Resolved),
                                 Ctx.AST.BoundMemberTy, Call);
  Expr *Result = CXXMemberCallExpr::Create(Ctx.AST, Callee, Passed, Type, Kind,
                                           Call.RParenLoc, {});
  // Only a gather's type is composed; other methods return the element type.
  return Resolved.Row->Signature.Result.Base == TypeBase::ElementScalar
             ? toComposedShape(Ctx, Result)
             : Result;
}

Expr *buildObjectMember(Context &Ctx, Expr *Object, StringRef Name,
                        SourceLocation NameLoc) {
  ASTContext &AST = Ctx.AST;
  QualType ObjectType = Object->getType();
  if (ObjectInfo Info = objectInfo(ObjectType);
      Info->isPatch() && Name == "Length")
    return IntegerLiteral::Create(AST, llvm::APInt(32, Info.Count),
                                  getScalarType(AST, ScalarKind::UInt),
                                  NameLoc);
  const BuiltinRow *Named = BuiltinScope::ofObject(ObjectType).find(Name);
  if (!Named) {
    reportMissingMember(Ctx, ObjectType, Name, NameLoc, /*IsCalled=*/false);
    return nullptr;
  }
  if (!Named->has(BuiltinRow::Subscript)) {
    Ctx.report(NameLoc, diag::err_object_method_not_called) << Name;
    return nullptr;
  }
  QualType Levels = getBuiltinType(Ctx, ".Levels");
  auto *Field = FieldDecl::Create(AST, ObjectType->getAsCXXRecordDecl(), {}, {},
                                  &AST.Idents.get(Name), Levels, nullptr,
                                  nullptr, /*Mutable=*/false, ICIS_NoInit);
  Field->setImplicit();
  Field->setAccess(AS_public);
  return buildMemberName(AST, passObject(Ctx, Object), Field, Levels,
                         {Name, NameLoc});
}

Expr *buildObjectSubscript(Context &Ctx, Expr *Object, Expr *Index,
                           SourceLocation RBracketLoc) {
  if (auto Texel = buildLevelSubscript(Ctx, Object, Index, RBracketLoc))
    return *Texel;
  if (!BuiltinScope::ofObject(Object->getType()).find(SubscriptName)) {
    Ctx.report(Object->getExprLoc(), diag::err_object_not_subscriptable)
        << Object->getType() << Object->getSourceRange();
    return nullptr;
  }
  return buildSubscriptCall(
      Ctx, Object, {SubscriptName, Index->getExprLoc(), Index, RBracketLoc});
}

bool isHeapConversion(QualType From, QualType To) {
  ObjectInfo Source = objectInfo(From);
  if (!Source.is(ObjectKind::HeapResource) &&
      !Source.is(ObjectKind::HeapSampler))
    return false;
  ObjectInfo Target = objectInfo(To);
  return Target && Target->isResource() &&
         Target->isSampler() == Source.is(ObjectKind::HeapSampler);
}

Expr *convertHeapElement(Context &Ctx, Expr *Element, QualType To) {
  if (auto *Choice = dyn_cast<ConditionalOperator>(Element->IgnoreParens()))
    return buildConditional(
        Ctx, Choice->getCond(), Choice->getQuestionLoc(),
        convertHeapElement(Ctx, Choice->getTrueExpr(), To),
        Choice->getColonLoc(),
        convertHeapElement(Ctx, Choice->getFalseExpr(), To));
  auto *Subscript = dyn_cast<CXXOperatorCallExpr>(Element->IgnoreParens());
  const FunctionDecl *Callee =
      Subscript ? Subscript->getDirectCallee() : nullptr;
  const BuiltinRow *Row = Callee ? builtinRow(*Callee) : nullptr;
  if (!Row) {
    Ctx.report(Element->getExprLoc(), diag::err_heap_element_unconverted);
    return buildRecovery(Ctx, Element->getSourceRange(), Element);
  }
  Expr *Operands[] = {Subscript->getArg(0), Subscript->getArg(1)};
  Match Signature{.Result = To.getUnqualifiedType(),
                  .Parameters = {{Operands[1]->getType()}}};
  return buildSubscriptNode(Ctx, BuiltinScope::ofObject(Operands[0]->getType()),
                            {Row, Signature}, Operands,
                            Subscript->getRParenLoc());
}

} // namespace hlslspv::sema
