/// Checks calls of functions, methods and users' operators.
#include "Overloads.h"
#include "Support.h"
#include "Templates/State.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/Builtins.h"
#include "hlslspv/Sema/OutputParameters.h"
#include "hlslspv/Sema/Rules.h"
#include "hlslspv/Sema/Typos.h"

using namespace clang;

namespace hlslspv::sema {

using ExprList = SmallVector<Expr *, 8>;

/// Null after an error.
static Expr *convertArgument(Context &Ctx, const ParmVarDecl &Param,
                             Expr *Argument) {
  bool IsIn = getDirection(&Param) == ParamDirection::In;
  // An array of any size is passed as it is.
  if (IsIn && Param.getType()->isIncompleteArrayType())
    return toRValue(Ctx, Argument);
  if (IsIn && !isReferenceParameter(&Param)) {
    Argument = convertImplicitly(Ctx, Argument, Param.getType());
    return Argument->containsErrors() ? nullptr : Argument;
  }
  // Type traits pass `declval<T>()` for parameters of every kind.
  if (getTemplateState(Ctx).IsUnevaluated)
    return Argument;
  // Shaders pass global resources as `inout` to say that their contents change.
  const VarDecl *Var = getAccessedVariable(*Argument);
  bool OnlyNamed =
      IsIn || (Var && isUniform(*Var) && containsResource(Argument->getType()));
  // Libraries rely on DXC letting a method take a constant as `inout`, and
  // -emit-hlsl makes functions of methods. One that is written is reported at
  // the end.
  OnlyNamed |= takesReadOnly(Param, *Argument) &&
               !hasAttribute(cast<Decl>(Param.getDeclContext()),
                             AttrKind::VkExtInstruction);
  if ((!OnlyNamed || !Argument->isLValue()) && !checkModifiable(Ctx, Argument))
    return nullptr;
  if (getShape(Argument->getType()).size() < getShape(Param.getType()).size())
    Ctx.report(Argument->getExprLoc(), diag::warn_write_back_truncates)
        << Param.getType() << Argument->getType() << Argument->getSourceRange();
  noteWrittenArgument(Ctx, Param, *Argument);
  return toBase(Ctx, Argument, Param.getType());
}

/// A new expression for \p Place, if that is a variable or a fixed part of one.
static Expr *repeatPlace(Context &Ctx, Expr *Place, SourceLocation Loc) {
  Place = Place->IgnoreParenImpCasts();
  if (auto *Ref = dyn_cast<DeclRefExpr>(Place))
    return makeDeclRef(Ctx, *Ref->getDecl(),
                       {Ref->getDecl()->getDeclName(), Loc});
  if (!isa<MemberExpr, ExtVectorElementExpr, ArraySubscriptExpr>(Place))
    return nullptr;
  Expr *Base = repeatPlace(Ctx, cast<Expr>(*Place->child_begin()), Loc);
  if (!Base)
    return nullptr;
  if (auto *Member = dyn_cast<MemberExpr>(Place))
    return makeMemberRef(Ctx, Base, Loc, *Member->getMemberDecl(),
                         {Member->getMemberDecl()->getDeclName(), Loc});
  if (auto *Components = dyn_cast<ExtVectorElementExpr>(Place))
    return buildMember(Ctx, Base, Loc, {&Components->getAccessor(), Loc});
  std::optional<int64_t> Index =
      evaluateInteger(*cast<ArraySubscriptExpr>(Place)->getRHS());
  if (!Index || !llvm::isUInt<32>(*Index))
    return nullptr;
  return buildSubscript(Ctx, Base,
                        IntegerLiteral::Create(Ctx.AST, llvm::APInt(32, *Index),
                                               Ctx.AST.UnsignedIntTy, Loc),
                        Loc);
}

/// An output's default is passed as if the call had named it. Null after an
/// error.
static Expr *makeDefaultArgument(Context &Ctx, ParmVarDecl &Param,
                                 SourceLocation Loc) {
  if (getDirection(&Param) == ParamDirection::In)
    return CXXDefaultArgExpr::Create(Ctx.AST, Loc, &Param,
                                     /*RewrittenExpr=*/nullptr, Ctx.CurContext);
  Expr *Place = repeatPlace(Ctx, Param.getDefaultArg(), Loc);
  if (Place && isSameType(Place->getType(), Param.getType()))
    return convertArgument(Ctx, Param, Place);
  Ctx.report(Loc, diag::err_decl_default_on_output) << &Param;
  return nullptr;
}

bool convertArguments(Context &Ctx, FunctionDecl &Callee,
                      SmallVectorImpl<Expr *> &Arguments,
                      SourceLocation CallLoc) {
  for (auto [Param, Argument] : llvm::zip(Callee.parameters(), Arguments)) {
    Expr *Converted = convertArgument(Ctx, *Param, Argument);
    if (!Converted)
      return false;
    Argument = Converted;
  }
  for (ParmVarDecl *Param : llvm::drop_begin(
           Callee.parameters(),
           std::min<size_t>(Arguments.size(), Callee.getNumParams()))) {
    Expr *Default = makeDefaultArgument(Ctx, *Param, CallLoc);
    if (!Default)
      return false;
    Arguments.push_back(Default);
  }
  return true;
}

/// Readies a call of \p Callee; gives the type of its result, or null.
static QualType prepareCall(Context &Ctx, FunctionDecl &Callee,
                            ExprList &Arguments, SourceLocation Loc) {
  markFunctionUsed(Ctx, &Callee, Loc);
  noteCall(Ctx, Callee);
  QualType Result = Callee.getReturnType();
  if (!convertArguments(Ctx, Callee, Arguments, Loc) ||
      (Result->isRecordType() && !requireCompleteType(Ctx, Result, Loc)))
    return {};
  return withoutConst(Ctx, Result);
}

static bool needsObject(const FunctionDecl &Function) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return Method && !Method->isStatic();
}

/// \p Object is null where none is written. Null after an error.
static Expr *makeCall(Context &Ctx, FunctionDecl &Callee, Expr *Object,
                      SourceLocation DotLoc, const NameReference &Name,
                      const ArgumentList &Written) {
  ExprList Arguments(Written.Values);
  QualType T = prepareCall(Ctx, Callee, Arguments, Name.Loc);
  if (T.isNull())
    return nullptr;
  if (!needsObject(Callee)) {
    Expr *Call = CallExpr::Create(Ctx.AST, makeDeclRef(Ctx, Callee, Name),
                                  Arguments, T, VK_PRValue,
                                  Written.Parens.getEnd(), FPOptionsOverride());
    return Object ? afterIgnoredBase(Ctx, Object, Call) : Call;
  }
  if (!Object)
    Object = makeImplicitThis(Ctx, Callee, Name.Loc);
  if (Object->containsErrors())
    return nullptr;
  if (!getTemplateState(Ctx).IsUnevaluated)
    noteObject(Ctx, Callee, *Object);
  return CXXMemberCallExpr::Create(
      Ctx.AST, makeMemberRef(Ctx, Object, DotLoc, Callee, Name), Arguments, T,
      VK_PRValue, Written.Parens.getEnd(), FPOptionsOverride());
}

static BuiltinCall toBuiltinCall(const NameReference &Name,
                                 const ArgumentList &Arguments) {
  return {Name.Name.getAsIdentifierInfo()->getName(), Name.Loc,
          Arguments.Values, Arguments.Parens.getEnd(), Name.TemplateArguments};
}

namespace {
enum class IntrinsicScope : uint8_t { None, Global, Vk };
} // namespace

/// What the qualifier of \p Name stands for, or null.
static const DeclContext *getNamedScope(const NameReference &Name) {
  NestedNameSpecifier Scope = Name.Qualifier.getNestedNameSpecifier();
  if (Scope.getKind() == NestedNameSpecifier::Kind::Namespace)
    return Scope.getAsNamespaceAndPrefix().Namespace->getNamespace();
  return Scope.getAsRecordDecl();
}

/// Where the intrinsic lives that \p Name may mean.
static IntrinsicScope findIntrinsic(const Context &Ctx,
                                    const NameReference &Name) {
  const IdentifierInfo *Identifier = Name.Name.getAsIdentifierInfo();
  if (!Identifier ||
      (!Name.Found.empty() && Name.Found.front()->isCXXClassMember()))
    return IntrinsicScope::None;
  NestedNameSpecifier Scope = Name.Qualifier.getNestedNameSpecifier();
  bool Global = !Scope || Scope.getKind() == NestedNameSpecifier::Kind::Global;
  if (Global && isIntrinsicName(Identifier->getName(), /*InVk=*/false))
    return IntrinsicScope::Global;

  bool InVk = isVkNamespace(getNamedScope(Name));
  for (const DeclContext *Outer = Ctx.CurContext; !Scope && Outer;
       Outer = Outer->getParent())
    InVk |= isVkNamespace(Outer);
  return InVk && isIntrinsicName(Identifier->getName(), /*InVk=*/true)
             ? IntrinsicScope::Vk
             : IntrinsicScope::None;
}

static bool isStructValue(const Expr *E) {
  return E->getType()->isRecordType() && !isObjectType(E->getType());
}

/// As in DXC, an intrinsic that fits hides a user's functions of its name,
/// unless the call is written `::name`. Shaders rely on it to wrap one.
static bool intrinsicWins(Context &Ctx, const NameReference &Name,
                          const BuiltinCall &Call, bool InVk,
                          const OverloadSet &Overloads) {
  const FunctionDecl *Intrinsic = resolveIntrinsic(Ctx, Call, InVk);
  if (!Intrinsic || builtinRow(*Intrinsic)->has(BuiltinRow::Legacy))
    return false;
  const FunctionDecl *Hidden = Overloads.findRivalOf(*Intrinsic);
  if (Hidden && Name.Qualifier && !InVk)
    return false;
  if (Hidden && !declaresSameEntity(Hidden, Ctx.CurFunction)) {
    Ctx.report(Name.Loc, diag::warn_call_hidden)
        << Name.Name << ("::" + Hidden->getQualifiedNameAsString());
    Ctx.report(Hidden->getLocation(), diag::note_overload_fits);
  }
  return true;
}

/// Null after an error.
static Expr *checkCall(Context &Ctx, const NameReference &Name,
                       const ArgumentList &Arguments) {
  LookupResult Found(Name.Found);
  if (!Name.Qualifier)
    addArgumentDependentCandidates(Ctx, Name.Name, Arguments.Values, Found,
                                   Name.IsDependent);
  OverloadSet Overloads(Ctx, Name);
  for (NamedDecl *Declared : Found)
    if (Declared->getAsFunction())
      Overloads.add(*Declared, Arguments.Values);

  if (IntrinsicScope Scope = findIntrinsic(Ctx, Name);
      Scope != IntrinsicScope::None) {
    BuiltinCall Call = toBuiltinCall(Name, Arguments);
    bool InVk = Scope == IntrinsicScope::Vk;
    if (Overloads.empty() || intrinsicWins(Ctx, Name, Call, InVk, Overloads))
      return buildIntrinsicCall(Ctx, Call, InVk);
  }
  if (Overloads.empty()) {
    Ctx.report(Name.Loc, diag::err_call_undeclared)
        << Name.Name
        << suggestName(Ctx, Name.Name.getAsString(), Name.Loc, NameRole::Callee,
                       getNamedScope(Name));
    return nullptr;
  }
  FunctionDecl *Callee = Overloads.choose(Arguments.Values);
  return Callee ? makeCall(Ctx, *Callee, nullptr, {}, Name, Arguments)
                : nullptr;
}

Expr *buildCall(Context &Ctx, const NameReference &Name,
                const ArgumentList &Arguments) {
  // A variable hides an intrinsic only if it can be called: `float length =
  // length(v)` is common.
  if (!Name.Found.empty() && !Name.Found.front()->getAsFunction()) {
    const auto *Value = dyn_cast<ValueDecl>(Name.Found.front());
    if (!Value || getStruct(Value->getType()) ||
        findIntrinsic(Ctx, {Name.Name, Name.Loc, {}, Name.Qualifier}) ==
            IntrinsicScope::None)
      return buildObjectCall(Ctx, buildNameReference(Ctx, Name), Arguments);
    return buildCall(Ctx, {Name.Name, Name.Loc, {}, Name.Qualifier}, Arguments);
  }
  if (!anyHasErrors(Arguments.Values))
    if (Expr *Call = checkCall(Ctx, Name, Arguments))
      return Call;
  return buildRecovery(Ctx, {Name.Loc, Arguments.Parens.getEnd()},
                       Arguments.Values);
}

/// Null after an error.
static Expr *checkMethodCall(Context &Ctx, Expr *Base, SourceLocation DotLoc,
                             const NameReference &Name,
                             const ArgumentList &Arguments) {
  if (isObjectType(Base->getType()) && Name.Name.isIdentifier())
    return buildObjectMethodCall(Ctx, Base, toBuiltinCall(Name, Arguments));
  LookupResult Found = findMembers(Ctx, *Base, Name);
  if (Found.empty())
    return nullptr;
  if (!Found.front()->getAsFunction())
    return buildObjectCall(Ctx, buildMember(Ctx, Base, DotLoc, Name),
                           Arguments);
  OverloadSet Overloads(Ctx, Name);
  for (NamedDecl *Declared : Found)
    Overloads.add(*Declared, Arguments.Values);
  FunctionDecl *Callee = Overloads.choose(Arguments.Values);
  return Callee ? makeCall(Ctx, *Callee, Base, DotLoc, Name, Arguments)
                : nullptr;
}

static ExprList prepend(Expr *First, ArrayRef<Expr *> Rest) {
  ExprList All{First};
  llvm::append_range(All, Rest);
  return All;
}

Expr *buildMethodCall(Context &Ctx, Expr *Base, SourceLocation DotLoc,
                      const NameReference &Name,
                      const ArgumentList &Arguments) {
  if (!Base->containsErrors() && !anyHasErrors(Arguments.Values))
    if (Expr *Call = checkMethodCall(Ctx, lookThroughView(Ctx, Base), DotLoc,
                                     Name, Arguments))
      return Call;
  return buildRecovery(Ctx, {Base->getBeginLoc(), Arguments.Parens.getEnd()},
                       prepend(Base, Arguments.Values));
}

Expr *buildObjectCall(Context &Ctx, Expr *Callee,
                      const ArgumentList &Arguments) {
  ExprList Operands = prepend(Callee, Arguments.Values);
  if (!anyHasErrors(Operands)) {
    if (Expr *Call =
            buildOverloadedOperator(Ctx, OO_Call, Arguments.Parens, Operands))
      return Call;
    Ctx.report(Arguments.Parens.getBegin(), diag::err_call_not_function)
        << withoutConst(Ctx, Callee->getType()) << Callee->getSourceRange();
  }
  return buildRecovery(Ctx, {Callee->getBeginLoc(), Arguments.Parens.getEnd()},
                       Operands);
}

static void addOperators(Context &Ctx, const NameReference &Name,
                         ArrayRef<Expr *> Operands, OverloadSet &Overloads) {
  QualType First = Operands.front()->getType();
  if (isStructValue(Operands.front()) && isCompleteType(Ctx, First, Name.Loc))
    for (NamedDecl *Member : lookupMember(Ctx, getStruct(First), Name.Name))
      Overloads.add(*Member, Operands.drop_front());
  LookupResult Free = lookupUnqualified(Ctx, Name.Name);
  addArgumentDependentCandidates(Ctx, Name.Name, Operands, Free);
  for (NamedDecl *Declared : Free)
    if (!Declared->isCXXClassMember())
      Overloads.add(*Declared, Operands);
}

Expr *buildOverloadedOperator(Context &Ctx, OverloadedOperatorKind Op,
                              SourceRange OpRange, ArrayRef<Expr *> Written) {
  ExprList Operands(Written);
  Operands.front() = lookThroughView(Ctx, Operands.front());
  if (llvm::none_of(Operands, isStructValue))
    return nullptr;
  NameReference Name{Ctx.AST.DeclarationNames.getCXXOperatorName(Op),
                     OpRange.getBegin()};
  OverloadSet Overloads(Ctx, Name);
  addOperators(Ctx, Name, Operands, Overloads);
  if (Overloads.empty())
    return nullptr;

  FunctionDecl *Callee = Overloads.choose(Operands);
  bool IsMethod = isa_and_present<CXXMethodDecl>(Callee);
  ExprList Arguments(ArrayRef(Operands).drop_front(IsMethod ? 1 : 0));
  QualType T =
      Callee ? prepareCall(Ctx, *Callee, Arguments, Name.Loc) : QualType();
  if (T.isNull())
    return buildRecovery(Ctx, OpRange, Written);
  if (IsMethod && !getTemplateState(Ctx).IsUnevaluated)
    noteObject(Ctx, *Callee, *Operands.front());
  if (IsMethod)
    Arguments.insert(Arguments.begin(),
                     toBase(Ctx, Operands.front(),
                            Ctx.AST.getCanonicalTagType(
                                cast<CXXMethodDecl>(Callee)->getParent())));
  return CXXOperatorCallExpr::Create(
      Ctx.AST, Op, makeDeclRef(Ctx, *Callee, Name), Arguments, T, VK_PRValue,
      OpRange.getEnd(), FPOptionsOverride());
}

} // namespace hlslspv::sema
