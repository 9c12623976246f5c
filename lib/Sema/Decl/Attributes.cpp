/// Attributes' arguments, placement and combinations.

#include "hlslspv/Basic/Diagnostics/Attributes.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Sema/AttributeChecks.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Conversions.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace hlslspv::sema {

/// Whether S reads a specialization constant, itself or through constants.
static bool readsSpecConstant(const Stmt *S,
                              llvm::SmallPtrSetImpl<const Decl *> &Seen) {
  if (const auto *Ref = dyn_cast<DeclRefExpr>(S)) {
    const auto *Var = dyn_cast<VarDecl>(Ref->getDecl());
    if (!Var || !Var->getInit() || !Seen.insert(Var).second)
      return false;
    return hasAttribute(Var, AttrKind::VkConstantId) ||
           (Var->getType().isConstQualified() &&
            readsSpecConstant(Var->getInit(), Seen));
  }
  return llvm::any_of(S->children(), [&](const Stmt *Child) {
    return Child && readsSpecConstant(Child, Seen);
  });
}

static bool checkSpecConstant(AttrArgument &Argument) {
  llvm::SmallPtrSet<const Decl *, 8> Seen;
  if (!getShape(Argument.Source->getType()).isScalar() ||
      !readsSpecConstant(Argument.Source, Seen))
    return false;
  Argument.IsSpecConstant = true;
  if (const auto *Ref =
          dyn_cast<DeclRefExpr>(Argument.Source->IgnoreParenCasts()))
    Argument.Integer =
        evaluateInteger(*cast<VarDecl>(Ref->getDecl())->getInit()).value_or(0);
  return true;
}

/// Evaluates an argument. Returns what it should have been, or nothing.
static StringRef checkArgument(Context &Ctx, char Letter,
                               AttrArgument &Argument) {
  if (Letter == 'n')
    return "";
  if (Letter == 's') {
    const auto *Literal =
        dyn_cast<clang::StringLiteral>(Argument.Source->IgnoreParenImpCasts());
    if (!Literal)
      return "a string";
    Argument.String = Literal->getString();
    return "";
  }
  Argument.Source = toConcreteRValue(Ctx, Argument.Source);
  if (Letter == 'e')
    return "";
  std::optional<ConstantScalar> Value = evaluateScalar(*Argument.Source);
  if (Value)
    Argument.Integer = Value->convertTo(ScalarKind::Int64).asInteger();
  if (Letter == 'f')
    return Value ? "" : "a constant number";
  if (!Value && Letter == 'c' && checkSpecConstant(Argument))
    return "";
  if (!Value || isFloat(Value->kind()) || !llvm::isUInt<32>(Argument.Integer))
    return "a non-negative integer constant";
  return "";
}

Attribute *buildAttribute(Context &Ctx, AttrKind Kind, SourceRange Range,
                          MutableArrayRef<AttrArgument> Arguments) {
  const AttrInfo &Info = getAttrInfo(Kind);
  auto Name = [&] { return Attribute::create(Ctx.AST, Kind, Range)->name(); };
  auto [Required, Optional] = Info.Arguments.split('|');
  bool Repeats = Optional.consume_back("*");
  unsigned Least = Required.size();
  unsigned Most = Least + Optional.size();
  bool TooFew = Arguments.size() < Least;
  if (TooFew || (!Repeats && Arguments.size() > Most)) {
    Ctx.report(Range.getBegin(), diag::err_attr_argument_count)
        << Name() << (Least == Most ? 0 : 2 - TooFew)
        << (TooFew ? Least : Most);
    return nullptr;
  }
  for (auto [I, Argument] : llvm::enumerate(Arguments)) {
    if (Argument.Source && Argument.Source->containsErrors())
      return nullptr;
    char Letter = I < Least
                      ? Required[I]
                      : Optional[std::min(I - Least, Optional.size() - 1)];
    if (StringRef Wanted = checkArgument(Ctx, Letter, Argument);
        !Wanted.empty()) {
      // The count is only a hint, and DXC goes on without it.
      if (Kind == AttrKind::Unroll) {
        Ctx.report(Argument.Source->getExprLoc(), diag::warn_attr_unroll_count)
            << Argument.Source->getSourceRange();
        return Attribute::create(Ctx.AST, Kind, Range);
      }
      Ctx.report(Argument.Source->getExprLoc(), diag::err_attr_argument_kind)
          << Name() << Wanted << Argument.Source->getSourceRange();
      return nullptr;
    }
  }
  return Attribute::create(Ctx.AST, Kind, Range, Arguments);
}

static std::pair<unsigned, StringRef> classify(const Decl *D) {
  if (isa<ParmVarDecl>(D))
    return {OnParameter, "a parameter"};
  if (const auto *Var = dyn_cast<VarDecl>(D)) {
    if (Var->getDeclContext()->isFunctionOrMethod())
      return {OnLocal, "a local variable"};
    return {OnGlobal, "a global variable"};
  }
  if (isa<FieldDecl>(D))
    return {OnField, "a field"};
  if (isa<FunctionDecl>(D))
    return {OnFunction, "a function"};
  if (isa<TypedefNameDecl>(D))
    return {OnTypedef, "a typedef"};
  if (isa<HLSLBufferDecl>(D))
    return {OnBuffer, "a buffer"};
  return {OnRecord, "a type"};
}

StringRef describeSubject(const Decl *D) { return classify(D).second; }

/// DXC only warns about a misplaced `[attribute]` and ignores a misplaced
/// `register` or a typedef's decoration, and shaders rely on that.
static bool checkPlacement(Context &Ctx, const Attribute *A, unsigned Subject,
                           StringRef Description) {
  const AttrInfo &Info = getAttrInfo(A->kind());
  if (Info.Subjects & Subject)
    return true;
  const bool IsTolerated = Info.Syntax == AttrSyntax::Bracket ||
                           A->kind() == AttrKind::Register ||
                           (Subject == OnTypedef && isDecoration(A->kind()));
  Ctx.report(A->getLocation(),
             IsTolerated ? diag::warn_attr_misplaced : diag::err_attr_misplaced)
      << A->name() << Description;
  return false;
}

/// How a variable must be declared for this attribute, or nothing if it is.
static StringRef getUnmetStorage(AttrKind Kind, const VarDecl *Var) {
  bool IsStatic = Var->getStorageClass() == SC_Static;
  switch (Kind) {
  case AttrKind::VkConstantId:
  case AttrKind::VkInputAttachmentIndex:
    return IsStatic ? "a variable that is not static" : "";
  case AttrKind::VkExtBuiltinInput:
    return IsStatic && Var->getType().isConstant(Var->getASTContext())
               ? ""
               : "a static const variable";
  case AttrKind::VkExtBuiltinOutput:
    return IsStatic ? "" : "a static variable";
  default:
    return "";
  }
}

/// What else a variable lacks for this attribute, or nothing.
static StringRef getUnmetNeed(AttrKind Kind, const VarDecl *Var) {
  QualType Type = Var->getType();
  ObjectInfo Object = objectInfo(QualType(Type->getBaseElementTypeUnsafe(), 0));
  bool IsBlock = Object ? Object->isConstantView() : getStruct(Type) != nullptr;
  switch (Kind) {
  case AttrKind::VkCounterBinding:
    return Object && Object->hasCounter() ? "" : "a buffer that has a counter";
  case AttrKind::VkPushConstant:
  case AttrKind::VkShaderRecordNV:
  case AttrKind::VkShaderRecordEXT:
    return IsBlock && !Type->isArrayType() ? ""
                                           : "a struct or a ConstantBuffer";
  case AttrKind::VkConstantId:

    return getShape(Type).isScalar() ? "" : "a scalar";
  case AttrKind::VkInputAttachmentIndex:

    return Object.is(ObjectKind::SubpassInput) ? "" : "a SubpassInput";
  case AttrKind::VkCombinedImageSampler:
    return Object && (Object->isImage() || Object->isSampler())
               ? ""
               : "a texture or a sampler";
  case AttrKind::VkImageFormat:
    return Object && Object->isImage() && !Object.is(ObjectKind::SubpassInput)
               ? ""
               : "a texture or a typed buffer";
  case AttrKind::PackOffset:
    return isa<HLSLBufferDecl>(Var->getDeclContext())
               ? ""
               : "a member of a cbuffer or tbuffer";
  default:
    return "";
  }
}

static constexpr std::pair<AttrKind, AttrKind> Conflicts[] = {
    {AttrKind::Unroll, AttrKind::Loop},
    {AttrKind::Branch, AttrKind::Flatten},
    {AttrKind::GroupShared, AttrKind::Uniform},
    {AttrKind::GroupShared, AttrKind::In},
    {AttrKind::GroupShared, AttrKind::Out},
    {AttrKind::Uniform, AttrKind::Out},
    {AttrKind::VkPushConstant, AttrKind::VkBinding},
    {AttrKind::VkShaderRecordNV, AttrKind::VkBinding},
    {AttrKind::VkShaderRecordEXT, AttrKind::VkBinding},
    {AttrKind::VkExtBuiltinInput, AttrKind::VkExtBuiltinOutput},
};

/// Kinds of which a second one, with other arguments, would go unread.
static constexpr AttrKind SingleKinds[] = {
    AttrKind::NumThreads, AttrKind::Shader,       AttrKind::VkBinding,
    AttrKind::VkLocation, AttrKind::VkConstantId, AttrKind::VkOffset,
    AttrKind::PackOffset, AttrKind::WaveSize};

bool haveSameArguments(const Attribute *A, const Attribute *B) {
  return llvm::equal(A->arguments(), B->arguments(),
                     [](const AttrArgument &X, const AttrArgument &Y) {
                       return X.Integer == Y.Integer && X.String == Y.String;
                     });
}

static bool checkCombination(Context &Ctx, const Attribute *A,
                             ArrayRef<const Attribute *> Earlier) {
  for (const Attribute *B : Earlier) {
    if (llvm::is_contained(Conflicts, std::pair(A->kind(), B->kind())) ||
        llvm::is_contained(Conflicts, std::pair(B->kind(), A->kind()))) {
      Ctx.report(A->getLocation(), diag::err_attr_conflict)
          << A->name() << B->name();
      return false;
    }
    if (A->kind() == B->kind() && llvm::is_contained(SingleKinds, A->kind()) &&
        !haveSameArguments(A, B)) {
      Ctx.report(A->getLocation(), diag::err_attr_repeated) << A->name();
      return false;
    }
  }
  return true;
}

/// An explicit offset would pin a member that `vk::compact` is to move.
static bool checkAgainstOwner(Context &Ctx, const Attribute *A, const Decl *D) {
  if (A->kind() != AttrKind::VkOffset && A->kind() != AttrKind::PackOffset)
    return true;
  const Attribute *Compact = getAttribute(
      Decl::castFromDeclContext(D->getDeclContext()), AttrKind::VkCompact);
  if (Compact)
    Ctx.report(A->getLocation(), diag::err_attr_conflict)
        << A->name() << Compact->name();
  return !Compact;
}

/// What a struct's declaration lacks for this attribute, or nothing.
static StringRef getUnmetNeed(AttrKind Kind, const CXXRecordDecl *Record) {
  const CXXRecordDecl *Definition = Record->getDefinition();
  return Kind == AttrKind::VkCompact && Definition &&
                 !hasAttribute(Definition, Kind)
             ? "to be on the struct's definition, or to come before it"
             : "";
}

/// Whether \p D, or what it returns, can be written by other invocations.
static bool canBeCoherent(const ValueDecl &D) {
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  const ObjectInfo Object = objectInfo(D.getASTContext().getBaseElementType(
      Function ? Function->getReturnType() : D.getType()));
  return Object && Object->isWritable();
}

static StringRef getUnmetNeed(AttrKind Kind, const Decl *D) {
  if (Kind == AttrKind::GloballyCoherent || Kind == AttrKind::ReorderCoherent)
    if (const auto *Value = dyn_cast<ValueDecl>(D);
        Value && !D->isInvalidDecl() && !canBeCoherent(*Value))
      return "a writable resource";
  if (const auto *Record = dyn_cast<CXXRecordDecl>(D))
    return getUnmetNeed(Kind, Record);
  const auto *Var = D->isInvalidDecl() ? nullptr : dyn_cast<VarDecl>(D);
  return Var ? getUnmetNeed(Kind, Var) : "";
}

void applyAttributes(Context &Ctx, Decl *D, ArrayRef<Attribute *> Attributes) {
  if (Attributes.empty())
    return;
  auto [Subject, Description] = classify(D);
  const auto *Var = D->isInvalidDecl() ? nullptr : dyn_cast<VarDecl>(D);
  for (Attribute *A : Attributes) {
    if (!checkPlacement(Ctx, A, Subject, Description) ||
        !checkCombination(Ctx, A, getAttributes(D)) ||
        !checkAgainstOwner(Ctx, A, D))
      continue;
    if (StringRef Storage = Var ? getUnmetStorage(A->kind(), Var) : "";
        !Storage.empty())
      Ctx.report(D->getLocation(), diag::err_attr_needs)
          << A->name() << Storage << A->getRange();
    else if (StringRef Need = getUnmetNeed(A->kind(), D); !Need.empty())
      Ctx.report(A->getLocation(), diag::err_attr_needs) << A->name() << Need;
    else
      D->addAttr(A);
  }
}

Stmt *applyAttributes(Context &Ctx, Stmt *S, ArrayRef<Attribute *> Attributes) {
  unsigned Subject = 0;
  if (isa<ForStmt, WhileStmt, DoStmt>(S))
    Subject = OnLoop;
  else if (isa<IfStmt>(S))
    Subject = OnIf;
  else if (isa<SwitchStmt>(S))
    Subject = OnSwitch;
  SmallVector<const Attribute *, 2> Kept;
  for (const Attribute *A : Attributes)
    // Any statement may say what it needs of the device.
    if ((A->kind() == AttrKind::VkExtCapability ||
         A->kind() == AttrKind::VkExtExtension ||
         checkPlacement(Ctx, A, Subject, "this statement")) &&
        checkCombination(Ctx, A, Kept))
      Kept.push_back(A);
  if (Kept.empty())
    return S;
  return AttributedStmt::Create(Ctx.AST, Kept.front()->getLocation(),
                                SmallVector<const Attr *, 2>(ArrayRef(Kept)),
                                S);
}

void rejectAttributes(Context &Ctx, ArrayRef<Attribute *> Attributes) {
  for (const Attribute *A : Attributes)
    checkPlacement(Ctx, A, 0, "this declaration");
}

void inheritAttributes(Decl *D, const Decl *Previous) {
  SmallVector<const Attribute *, 4> Own = getAttributes(D);
  for (Attribute *A : Previous->specific_attrs<Attribute>())
    if (llvm::none_of(Own, [&](const Attribute *B) {
          return A->kind() == B->kind() && haveSameArguments(A, B);
        }))
      D->addAttr(A);
}

} // namespace hlslspv::sema
