/// Makes specializations of templates, and parses their definitions.

#include "Decl/SizeLimits.h"
#include "State.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Basic/Diagnostics/Templates.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Sema/Builtins.h"
#include "hlslspv/Sema/TypeSpecifiers.h"
#include "hlslspv/Support/Stack.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hlslspv::sema {

const InstantiationFrame *createFrame(Context &Ctx, const NamedDecl *Entity,
                                      SourceLocation Loc) {
  const InstantiationFrame *Parent = getTemplateState(Ctx).Current;
  return new (Ctx.AST)
      InstantiationFrame{Entity, Loc, Parent, Parent ? Parent->Depth + 1 : 1};
}

static std::string describeEntity(Context &Ctx, const NamedDecl *Entity) {
  if (const auto *Record = dyn_cast<CXXRecordDecl>(Entity))
    return getTypeName(Ctx.AST.getCanonicalTagType(Record));
  std::string Name = Entity->getNameAsString();
  if (const auto *Record = dyn_cast<CXXRecordDecl>(Entity->getDeclContext()))
    Name = describeEntity(Ctx, Record) + "::" + Name;
  const auto *Function = dyn_cast<FunctionDecl>(Entity);
  if (!Function || !Function->getPrimaryTemplate())
    return Name;
  auto Arguments = Function->getTemplateSpecializationArgs()->asArray();
  return Name + "<" +
         llvm::join(llvm::map_to_vector(Arguments, getTemplateArgumentName),
                    ", ") +
         ">";
}

Instantiating::Instantiating(Context &Ctx, const InstantiationFrame *Frame,
                             bool IsFinal)
    : Ctx(Ctx), Outer(std::exchange(getTemplateState(Ctx).Current, Frame)),
      ErrorsBefore(Ctx.Diags.engine().getNumErrors()),
      WasSuppressing(Ctx.Diags.engine().getSuppressAllDiagnostics()),
      WasUnevaluated(
          std::exchange(getTemplateState(Ctx).IsUnevaluated, false)) {
  ensureSufficientStack();
  TemplateState &State = getTemplateState(Ctx);
  bool IsTooDeep = Frame->Depth > limits::TemplateDepth;
  bool GivesUp = !State.GaveUp &&
                 (IsTooDeep ||
                  ++State.InstantiationCount > limits::TemplateInstantiations);
  if (GivesUp || (IsFinal && !State.GaveUp))
    Ctx.Diags.engine().setSuppressAllDiagnostics(false);
  if (!GivesUp)
    return;
  State.GaveUp = true;
  if (IsTooDeep)
    Ctx.report(Frame->Loc, diag::err_template_too_deep)
        << limits::TemplateDepth;
  else
    Ctx.report(Frame->Loc, diag::err_template_too_many)
        << limits::TemplateInstantiations;
}

/// Notes where Frame was asked for, and so on outward.
static void reportBacktrace(Context &Ctx, const InstantiationFrame *Frame) {
  constexpr unsigned ShownAtEachEnd = 4;
  for (unsigned Shown = 0; Frame; Frame = Frame->Parent)
    if (Shown++ < ShownAtEachEnd || Frame->Depth <= ShownAtEachEnd)
      Ctx.report(Frame->Loc, diag::note_template_instantiation)
          << describeEntity(Ctx, Frame->Entity);
}

Instantiating::~Instantiating() {
  TemplateState &State = getTemplateState(Ctx);
  DiagnosticsEngine &Engine = Ctx.Diags.engine();
  unsigned Errors = Engine.getNumErrors();
  if (Errors > std::max(ErrorsBefore, State.ErrorsWithBacktrace)) {
    reportBacktrace(Ctx, State.Current);
    State.ErrorsWithBacktrace = Errors;
  }
  Engine.setSuppressAllDiagnostics(WasSuppressing);
  State.Current = Outer;
  State.IsUnevaluated = WasUnevaluated;
}

Unevaluated::Unevaluated(Context &Ctx)
    : Ctx(Ctx),
      Outer(std::exchange(getTemplateState(Ctx).IsUnevaluated, true)) {}

Unevaluated::~Unevaluated() { getTemplateState(Ctx).IsUnevaluated = Outer; }

static QualType specializeClass(Context &Ctx, ClassTemplateDecl *Template,
                                SourceLocation Loc,
                                ArrayRef<TemplateArgument> Arguments) {
  void *Position = nullptr;
  auto *Record = Template->findSpecialization(Arguments, Position);
  if (!Record) {
    if (!checkSpecializationSize(Ctx, *Template, Arguments, Loc))
      return {};
    CXXRecordDecl *Pattern = Template->getTemplatedDecl();
    Record = ClassTemplateSpecializationDecl::Create(
        Ctx.AST, Pattern->getTagKind(), Template->getDeclContext(),
        Pattern->getBeginLoc(), Template->getLocation(), Template, Arguments,
        false, nullptr);
    Record->setAccess(Template->getAccess());
    Template->AddSpecialization(Record, Position);
  }
  return Ctx.AST.getCanonicalTagType(Record);
}

static llvm::FoldingSetNodeID getKey(Context &Ctx,
                                     ArrayRef<TemplateArgument> Arguments) {
  llvm::FoldingSetNodeID Key;
  for (const TemplateArgument &Argument : Arguments)
    Argument.Profile(Key, Ctx.AST);
  return Key;
}

QualType specializeType(Context &Ctx, TemplateDecl *Template,
                        SourceLocation Loc, TemplateArgumentListInfo &Written) {
  if (Shape::FormKind Form = getNumericTemplateForm(Template))
    return buildNumericType(Ctx, Form, Loc, Written);
  auto *Class = dyn_cast<ClassTemplateDecl>(Template);
  TemplateInfo *Info = findTemplateInfo(Ctx, Template);
  if (!Info && Template->isInStdNamespace())
    return specializeIsSame(Ctx, *Class, Loc, Written);
  if (!Info) {
    TemplateArgumentListInfo Resolved(Written.getLAngleLoc(),
                                      Written.getRAngleLoc());
    for (TemplateArgumentLoc Each : Written.arguments()) {
      TemplateArgument Argument = Each.getArgument();
      if (!useDefaultsOfBareTemplate(Ctx, Argument, Loc))
        return {};
      if (Argument.getKind() == TemplateArgument::Type) {
        Argument = Argument.getAsType().getNonReferenceType();
        // Instantiates it; the object decides whether it must be complete.
        isCompleteType(Ctx, Argument.getAsType(), Loc);
        Each = {Argument, Ctx.AST.getTrivialTypeSourceInfo(Argument.getAsType(),
                                                           Each.getLocation())};
      }
      Resolved.addArgument(Each);
    }
    return specializeObject(Ctx, *Class, Loc, Resolved);
  }
  const TemplateSource &Source = Info->First;
  TemplateArguments Arguments = getArguments(Written);
  if (!completeArguments(Ctx, Template, Source, Loc, Arguments))
    return {};
  if (Class)
    return specializeClass(Ctx, Class, Loc, Arguments);
  QualType &Type = Info->Aliases[getKey(Ctx, Arguments)];
  if (!Type.isNull())
    return Type;
  Instantiating Guard(Ctx, createFrame(Ctx, Template, Loc), false);
  if (!Guard)
    return {};
  SourceScope Scope(Ctx, Source, Arguments);
  Type = getTemplateState(Ctx).Replayer->replayType(Source.Start);
  return Type;
}

VarDecl *specializeVariable(Context &Ctx, VarTemplateDecl *Template,
                            SourceLocation Loc,
                            const TemplateArgumentListInfo &Written) {
  TemplateInfo &Info = *findTemplateInfo(Ctx, Template);
  TemplateArguments Arguments = getArguments(Written);
  if (!completeArguments(Ctx, Template, Info.First, Loc, Arguments))
    return nullptr;
  VarDecl *&Var = Info.Variables[getKey(Ctx, Arguments)];
  if (Var)
    return Var;
  const TemplateSource *Source =
      selectDefinition(Ctx, Template, Loc, Arguments);
  Instantiating Guard(Ctx, createFrame(Ctx, Template, Loc), true);
  if (!Guard)
    return nullptr;
  SourceScope Scope(Ctx, *Source, Arguments);
  Var = getTemplateState(Ctx).Replayer->replayVariable(Source->Start);
  return Var;
}

void instantiateOutOfLineMember(Context &Ctx, const TemplateSource &Member,
                                ClassTemplateSpecializationDecl *Record) {
  SourceLocation Loc = Record->getPointOfInstantiation();
  TemplateArguments Arguments(Record->getTemplateArgs().asArray());
  const TemplateSource *Definition =
      selectDefinition(Ctx, Record->getSpecializedTemplate(), Loc, Arguments);
  if (!Definition || Definition->Patterns != Member.Patterns)
    return;
  Instantiating Guard(Ctx, createFrame(Ctx, Record, Loc), true);
  if (!Guard)
    return;
  SourceScope Scope(Ctx, Member, Arguments);
  getTemplateState(Ctx).Replayer->replayDeclaration(Member.Start);
}

static void instantiateRecord(Context &Ctx,
                              ClassTemplateSpecializationDecl *Record,
                              SourceLocation Loc) {
  ClassTemplateDecl *Template = Record->getSpecializedTemplate();
  TemplateInfo *Info = findTemplateInfo(Ctx, Template);
  if (!Info)
    return;
  TemplateArguments Arguments(Record->getTemplateArgs().asArray());
  const TemplateSource *Source =
      selectDefinition(Ctx, Template, Loc, Arguments);
  if (!Source || Record->getSpecializationKind() != TSK_Undeclared)
    return;
  Record->setSpecializationKind(TSK_ImplicitInstantiation);
  Record->setPointOfInstantiation(Loc.isValid() ? Loc
                                                : Template->getLocation());
  {
    Instantiating Guard(Ctx, createFrame(Ctx, Record, Loc), true);
    if (!Guard)
      return;
    SourceScope Scope(Ctx, *Source, Arguments);
    applyAttributes(Ctx, Record, Source->Attributes);
    getTemplateState(Ctx).Replayer->replayRecord(Source->Start, Record);
  }
  Info->Instantiations.push_back(Record);
  for (const TemplateSource &Member : Info->OutOfLineMembers)
    instantiateOutOfLineMember(Ctx, Member, Record);
}

bool isCompleteType(Context &Ctx, QualType Type, SourceLocation Loc) {
  if (Type->isVoidType() || Type->isIncompleteArrayType() ||
      Type->isReferenceType() || Type->isFunctionType() || isEmptyArray(Type))
    return false;
  CXXRecordDecl *Record =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Record)
    return true;
  if (auto *Specialization = dyn_cast<ClassTemplateSpecializationDecl>(Record);
      Specialization &&
      Specialization->getSpecializationKind() == TSK_Undeclared)
    instantiateRecord(Ctx, Specialization, Loc);
  return Record->isCompleteDefinition() && !Record->isInvalidDecl();
}

bool requireCompleteType(Context &Ctx, QualType Type, SourceLocation Loc) {
  if (isCompleteType(Ctx, Type, Loc))
    return true;
  const TagDecl *Tag = Type->getAsTagDecl();
  if (isEmptyArray(Type))
    Ctx.report(Loc, diag::err_decl_empty_array);
  else if (!getTemplateState(Ctx).GaveUp && !(Tag && Tag->isInvalidDecl()))
    Ctx.report(Loc, diag::err_decl_incomplete_type) << Type;
  return false;
}

void deferBody(Context &Ctx, FunctionDecl *Function, TokenIndex Start) {
  Function->setWillHaveBody(false);
  getTemplateState(Ctx).Bodies[Function->getCanonicalDecl()] = {
      Function, Start, getCurrentBindings(Ctx)};
}

void markFunctionUsed(Context &Ctx, FunctionDecl *Function,
                      SourceLocation Loc) {
  Function = Function->getCanonicalDecl();
  if (Function->isUsed(false) || getTemplateState(Ctx).IsUnevaluated)
    return;
  Function->setIsUsed();
  if (!Function->hasBody() && !Function->isImplicit())
    getTemplateState(Ctx).UsedFunctions.push_back(
        createFrame(Ctx, Function, Loc));
}

/// Gives a specialization that was made from a declaration without a body the
/// signature of its template's definition.
static void findSeparateDefinition(Context &Ctx, FunctionDecl *Function) {
  FunctionTemplateDecl *Template = Function->getPrimaryTemplate();
  if (!Template ||
      Function->getTemplateSpecializationKind() != TSK_ImplicitInstantiation)
    return;
  const std::optional<TemplateSource> &Source =
      findTemplateInfo(Ctx, Template)->Definition;
  if (!Source)
    return;
  ArrayRef<TemplateArgument> Arguments =
      Function->getTemplateSpecializationArgs()->asArray();
  SourceScope Scope(Ctx, *Source, Arguments);
  TokenIndex Body = 0;
  FunctionDecl *Definition =
      getTemplateState(Ctx).Replayer->replaySignature(Source->Start, Body);
  if (!Definition || Definition->isInvalidDecl())
    return;
  if (!haveSameParameters(Definition, Function)) {
    Ctx.report(Definition->getLocation(), diag::err_template_no_match)
        << Function->getDeclName();
    return;
  }
  redeclareFunction(Ctx, Definition, Function, true);
  Definition->setFunctionTemplateSpecialization(
      Template, TemplateArgumentList::CreateCopy(Ctx.AST, Arguments), nullptr);
  deferBody(Ctx, Definition, Body);
}

void instantiateUsedFunctions(Context &Ctx) {
  TemplateState &State = getTemplateState(Ctx);
  // Newest first, so that endless recursion meets the depth limit at once.
  while (!State.UsedFunctions.empty()) {
    const InstantiationFrame *Frame = State.UsedFunctions.back();
    State.UsedFunctions.pop_back();
    auto *Function =
        const_cast<FunctionDecl *>(cast<FunctionDecl>(Frame->Entity));
    Instantiating Guard(Ctx, Frame, true);
    if (!Guard)
      return;
    if (!State.Bodies.contains(Function))
      findSeparateDefinition(Ctx, Function);
    DeferredBody Body = State.Bodies.lookup(Function);
    if (!Body.Function || Function->hasBody())
      continue;
    TemplateScope Scope(Ctx, Body.Function->getDeclContext(), Body.Bindings,
                        Body.Function->getLocation());
    State.Replayer->replayBody(Body.Start, Body.Function);
  }
}

} // namespace hlslspv::sema
