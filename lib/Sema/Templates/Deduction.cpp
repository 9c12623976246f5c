/// Deduces template arguments by matching patterns, and orders templates by how
/// specialized they are.

#include "State.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Templates.h"
#include "hlslspv/Sema/TypeSpecifiers.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::sema {

static bool isSameArgument(const TemplateArgument &A,
                           const TemplateArgument &B) {
  if (A.getKind() != B.getKind())
    return false;
  if (A.getKind() == TemplateArgument::Integral)
    return llvm::APSInt::isSameValue(A.getAsIntegral(), B.getAsIntegral());
  return A.structurallyEquals(B);
}

namespace {

/// Collects what patterns say about a template's parameters. It checks only
/// what deduction needs: callers substitute the result and compare.
class Deduction {
public:
  Deduction(Context &Ctx, const TemplateSource &Source,
            ArrayRef<TemplateArgument> Explicit = {})
      : Arguments(Explicit), Ctx(Ctx), ExplicitCount(Explicit.size()) {
    Arguments.resize(std::max(Explicit.size(), Source.Parameters.size()));
  }

  bool match(const Pattern &P, const TemplateArgument &Actual);
  bool matchCallArgument(const Pattern &P, QualType Type);

  TemplateArguments Arguments;

private:
  bool matchAll(ArrayRef<Pattern> Patterns, ArrayRef<TemplateArgument> Actual);
  bool matchSpecialization(const Pattern &P, QualType Type);
  bool deducesAnything(const Pattern &P) const;
  TemplateArgument getInteger(uint64_t Value) const {
    return {Ctx.AST, Ctx.AST.MakeIntValue(Value, Ctx.AST.IntTy), Ctx.AST.IntTy};
  }

  Context &Ctx;
  unsigned ExplicitCount;
};

} // namespace

bool Deduction::deducesAnything(const Pattern &P) const {
  if (P.Kind == Pattern::Parameter)
    return P.Key >= ExplicitCount;
  if (P.Kind == Pattern::Specialization && !P.Template &&
      P.Key >= ExplicitCount)
    return true;
  return llvm::any_of(
      P.Operands, [&](const Pattern &Inner) { return deducesAnything(Inner); });
}

bool Deduction::matchAll(ArrayRef<Pattern> Patterns,
                         ArrayRef<TemplateArgument> Actual) {
  TemplateArguments Flat;
  for (const TemplateArgument &Argument : Actual) {
    if (Argument.getKind() == TemplateArgument::Pack)
      llvm::append_range(Flat, Argument.pack_elements());
    else
      Flat.push_back(Argument);
  }
  return llvm::all_of(llvm::zip(Patterns, Flat), [&](auto Pair) {
    return match(std::get<0>(Pair), std::get<1>(Pair));
  });
}

bool Deduction::matchSpecialization(const Pattern &P, QualType Type) {
  if (Shape::FormKind Form =
          P.Template ? getNumericTemplateForm(P.Template) : Shape::None) {
    Shape S = getShape(Type);
    TemplateArguments Actual{
        TemplateArgument(getScalarType(Ctx.AST, S.Element))};
    if (S.isMatrix())
      Actual.push_back(getInteger(S.Rows));
    Actual.push_back(getInteger(S.Columns));
    return S.Form == Form && matchAll(P.Operands, Actual);
  }
  const auto *Record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      Type->getAsCXXRecordDecl());
  if (!Record)
    return false;
  ClassTemplateDecl *Template = Record->getSpecializedTemplate();
  return (P.Template
              ? P.Template == Template
              : match({Pattern::Parameter, P.Key}, TemplateName(Template))) &&
         matchAll(P.Operands, Record->getTemplateArgs().asArray());
}

bool Deduction::match(const Pattern &P, const TemplateArgument &Actual) {
  if (!deducesAnything(P))
    return true;
  if (P.Kind == Pattern::Parameter) {
    if (Arguments[P.Key].isNull())
      Arguments[P.Key] = Actual;
    return isSameArgument(Arguments[P.Key], Actual);
  }
  if (Actual.getKind() != TemplateArgument::Type)
    return false;
  if (P.Kind == Pattern::Specialization)
    return matchSpecialization(P, Actual.getAsType());
  if (P.Kind == Pattern::Function) {
    const auto *Function = Actual.getAsType()->getAs<FunctionProtoType>();
    if (!Function)
      return false;
    TemplateArguments Parts{TemplateArgument(Function->getReturnType())};
    llvm::append_range(Parts, Function->param_types());
    return matchAll(P.Operands, Parts);
  }
  if (P.Kind == Pattern::Qualified) {
    Qualifiers Rest;
    QualType Plain = Ctx.AST.getUnqualifiedArrayType(Actual.getAsType(), Rest);
    bool HasAll = (Rest.getCVRQualifiers() & P.Key) == P.Key;
    Rest.removeCVRQualifiers(P.Key);
    return HasAll &&
           match(P.Operands.front(),
                 Ctx.AST.getQualifiedType(Plain, Rest).getCanonicalType());
  }
  const ArrayType *Array = Ctx.AST.getAsArrayType(Actual.getAsType());
  if (!Array)
    return false;
  TemplateArguments Parts{TemplateArgument(Array->getElementType())};
  if (const auto *Sized = dyn_cast<ConstantArrayType>(Array))
    Parts.push_back(getInteger(Sized->getZExtSize()));
  return matchAll(P.Operands, Parts);
}

bool Deduction::matchCallArgument(const Pattern &P, QualType Type) {
  Type = Ctx.AST.getUnqualifiedArrayType(getConcreteType(Ctx, Type))
             .getCanonicalType();
  if (P.Kind != Pattern::Specialization)
    return match(P, TemplateArgument(Type));
  // The argument also converts to its bases, and a ConstantBuffer to its
  // element.
  while (true) {
    TemplateArguments Before = Arguments;
    if (match(P, TemplateArgument(Type)))
      return true;
    Arguments = std::move(Before);
    const CXXRecordDecl *Record = getStruct(Type);
    if (ObjectInfo Object = objectInfo(Type);
        Object && Object->isConstantView())
      Type = Object.Element.getCanonicalType();
    else if (const CXXRecordDecl *Base =
                 Record ? getBaseStruct(Record) : nullptr)
      Type = Ctx.AST.getCanonicalTagType(Base);
    else
      return false;
  }
}

/// The specialization for deduced Arguments, or null if substitution fails.
static FunctionDecl *specializeFunction(Context &Ctx,
                                        FunctionTemplateDecl *Template,
                                        TemplateArguments &Arguments,
                                        SourceLocation Loc) {
  const TemplateSource &Source = findTemplateInfo(Ctx, Template)->First;
  SFINAETrap Trap(Ctx);
  if (!completeArguments(Ctx, Template, Source, Loc, Arguments))
    return nullptr;
  void *Position = nullptr;
  if (FunctionDecl *Known = Template->findSpecialization(Arguments, Position))
    return Known;

  Instantiating Guard(Ctx, createFrame(Ctx, Template, Loc), false);
  if (!Guard)
    return nullptr;
  SourceScope Scope(Ctx, Source, Arguments);
  TokenIndex Body = 0;
  FunctionDecl *Function =
      getTemplateState(Ctx).Replayer->replaySignature(Source.Start, Body);
  if (!Function || Trap.hasErrorOccurred() || Function->isInvalidDecl())
    return nullptr;
  Function->setFunctionTemplateSpecialization(
      Template, TemplateArgumentList::CreateCopy(Ctx.AST, Arguments), nullptr);
  if (Source.IsDefinition)
    deferBody(Ctx, Function, Body);
  return Function;
}

FunctionDecl *deduceFunctionTemplate(Context &Ctx,
                                     FunctionTemplateDecl *Template,
                                     ArrayRef<TemplateArgument> Explicit,
                                     ArrayRef<Expr *> Arguments,
                                     SourceLocation Loc) {
  const TemplateSource &Source = findTemplateInfo(Ctx, Template)->First;
  if (Arguments.size() > Source.Patterns.size())
    return nullptr;
  Deduction D(Ctx, Source, Explicit);
  for (auto [P, Argument] : llvm::zip(Source.Patterns, Arguments)) {
    // A literal takes the type that other arguments give, as in `f(x, 0)`.
    Shape S = getShape(Argument->getType());
    if (!(S && isLiteral(S.Element)) &&
        !D.matchCallArgument(P, Argument->getType()))
      return nullptr;
  }
  TemplateArguments FromVariables = D.Arguments;
  for (auto [P, Argument] : llvm::zip(Source.Patterns, Arguments)) {
    Shape S = getShape(Argument->getType());
    if (!S || !isLiteral(S.Element) ||
        (P.Kind == Pattern::Parameter && !FromVariables[P.Key].isNull()))
      continue;
    if (!D.matchCallArgument(P, Argument->getType()))
      return nullptr;
  }
  return specializeFunction(Ctx, Template, D.Arguments, Loc);
}

/// Whether General matches all that Specific does. Seen holds what General's
/// parameters have stood for so far.
static bool covers(const Pattern &General, const Pattern &Specific,
                   llvm::SmallDenseMap<uint64_t, const Pattern *> &Seen) {
  if (General.Kind == Pattern::Parameter)
    return *Seen.try_emplace(General.Key, &Specific).first->second == Specific;
  if (General.Kind == Pattern::Opaque)
    return Specific.Kind != Pattern::Parameter;
  // Both are known to match one actual type, so a fixed type fits the outline.
  if (Specific.Kind == Pattern::Fixed)
    return true;
  bool HeadCovers =
      General.Kind == Pattern::Qualified
          ? (General.Key & Specific.Key) == General.Key
          : !General.Template || General.Template == Specific.Template;
  return General.Kind == Specific.Kind && HeadCovers &&
         llvm::all_of(
             llvm::zip(General.Operands, Specific.Operands), [&](auto Pair) {
               return covers(std::get<0>(Pair), std::get<1>(Pair), Seen);
             });
}

static bool covers(const TemplateSource &General,
                   const TemplateSource &Specific) {
  llvm::SmallDenseMap<uint64_t, const Pattern *> Seen;
  return llvm::all_of(
      llvm::zip(General.Patterns, Specific.Patterns), [&](auto Pair) {
        return covers(std::get<0>(Pair), std::get<1>(Pair), Seen);
      });
}

static bool isMoreSpecialized(const TemplateSource &A,
                              const TemplateSource &B) {
  return covers(B, A) &&
         (!covers(A, B) || (A.Parameters.empty() && !B.Parameters.empty()));
}

bool isMoreSpecialized(Context &Ctx, FunctionTemplateDecl *A,
                       FunctionTemplateDecl *B) {
  return isMoreSpecialized(findTemplateInfo(Ctx, A)->First,
                           findTemplateInfo(Ctx, B)->First);
}

/// Partial's own arguments, if it matches the primary template's.
static std::optional<TemplateArguments>
matchPartial(Context &Ctx, const TemplateDecl *Template,
             const TemplateSource &Partial, SourceLocation Loc,
             ArrayRef<TemplateArgument> Actual) {
  Deduction D(Ctx, Partial);
  for (auto [P, Argument] : llvm::zip(Partial.Patterns, Actual))
    if (!D.match(P, Argument))
      return std::nullopt;
  SFINAETrap Trap(Ctx);
  Instantiating Guard(Ctx, createFrame(Ctx, Template, Loc), false);
  if (!Guard || !completeArguments(Ctx, Template, Partial, Loc, D.Arguments))
    return std::nullopt;
  SourceScope Scope(Ctx, Partial, D.Arguments);
  TemplateArgumentListInfo Written;
  if (!getTemplateState(Ctx).Replayer->replayArguments(Partial.Arguments,
                                                       Written))
    return std::nullopt;
  TemplateArguments Substituted = getArguments(Written);
  if (!completeArguments(Ctx, Template, findTemplateInfo(Ctx, Template)->First,
                         Loc, Substituted) ||
      !llvm::equal(Substituted, Actual, isSameArgument))
    return std::nullopt;
  return D.Arguments;
}

const TemplateSource *selectDefinition(Context &Ctx,
                                       const TemplateDecl *Template,
                                       SourceLocation Loc,
                                       TemplateArguments &Arguments) {
  const TemplateInfo &Info = *findTemplateInfo(Ctx, Template);
  SmallVector<std::pair<const TemplateSource *, TemplateArguments>, 2> Matches;
  for (const TemplateSource &Partial : Info.Partials)
    if (auto Own = matchPartial(Ctx, Template, Partial, Loc, Arguments))
      Matches.emplace_back(&Partial, std::move(*Own));
  if (Matches.empty())
    return Info.Definition ? &*Info.Definition : nullptr;
  auto *Best = llvm::find_if(Matches, [&](const auto &A) {
    return llvm::all_of(Matches, [&](const auto &B) {
      return &A == &B || isMoreSpecialized(*A.first, *B.first);
    });
  });
  if (Best == Matches.end()) {
    Ctx.report(Loc, diag::err_template_ambiguous) << Template->getDeclName();
    Best = Matches.begin();
  }
  Arguments = Best->second;
  return Best->first;
}

/// The specialization of Template that has Function's signature, or null.
static FunctionDecl *matchSignature(Context &Ctx,
                                    FunctionTemplateDecl *Template,
                                    const FunctionDecl *Function,
                                    ArrayRef<TemplateArgument> Explicit) {
  const TemplateSource &Source = findTemplateInfo(Ctx, Template)->First;
  Deduction D(Ctx, Source, Explicit);
  for (auto [P, Param] : llvm::zip(Source.Patterns, Function->parameters()))
    if (!D.matchCallArgument(P, Param->getType()))
      return nullptr;
  if (!D.matchCallArgument(Source.Result, Function->getReturnType()))
    return nullptr;
  FunctionDecl *Result =
      specializeFunction(Ctx, Template, D.Arguments, Function->getLocation());
  return Result && haveSameParameters(Result, Function) ? Result : nullptr;
}

void declareExplicitSpecialization(Context &Ctx, FunctionDecl *Function,
                                   const TemplateArgumentListInfo &Arguments,
                                   bool IsDefinition) {
  if (Function->isInvalidDecl())
    return;
  FunctionDecl *Best = nullptr;
  for (NamedDecl *D :
       lookupRedeclarations(Ctx, Function->getDeclName(),
                            Function->getDeclContext()->getRedeclContext())) {
    auto *Template = dyn_cast<FunctionTemplateDecl>(D);
    FunctionDecl *Match = Template ? matchSignature(Ctx, Template, Function,
                                                    getArguments(Arguments))
                                   : nullptr;
    if (Match &&
        (!Best || isMoreSpecialized(Ctx, Template, Best->getPrimaryTemplate())))
      Best = Match;
  }
  if (!Best) {
    Ctx.report(Function->getLocation(), diag::err_template_no_match)
        << Function->getDeclName();
    Function->setInvalidDecl();
    return;
  }
  getTemplateState(Ctx).Bodies.erase(Best->getCanonicalDecl());
  Best->getTemplateSpecializationInfo()->setTemplateSpecializationKind(
      TSK_ExplicitSpecialization);
  redeclareFunction(Ctx, Function, Best, IsDefinition);
  if (Function->isInvalidDecl())
    return;
  Function->setFunctionTemplateSpecialization(
      Best->getPrimaryTemplate(),
      TemplateArgumentList::CreateCopy(
          Ctx.AST, Best->getTemplateSpecializationArgs()->asArray()),
      nullptr, TSK_ExplicitSpecialization);
  Ctx.CurContext->addHiddenDecl(Function);
}

static llvm::hash_code hashOf(ArrayRef<Pattern> Patterns) {
  llvm::hash_code Hash = 0;
  for (const Pattern &P : Patterns)
    Hash =
        llvm::hash_combine(Hash, P.Kind, P.Key, P.Template, hashOf(P.Operands));
  return Hash;
}

static Pattern substitute(const Pattern &P, ArrayRef<Pattern> Operands) {
  if (P.Kind == Pattern::Parameter)
    return P.Key < Operands.size() ? Operands[P.Key] : Pattern{Pattern::Opaque};
  if (P.Kind == Pattern::Opaque ||
      (P.Kind == Pattern::Specialization && !P.Template))
    return {Pattern::Opaque, llvm::hash_combine(P.Key, hashOf(Operands))};
  Pattern Result{P.Kind, P.Key, P.Template};
  for (const Pattern &Inner : P.Operands)
    Result.Operands.push_back(substitute(Inner, Operands));
  return Result;
}

Pattern getSpecializationPattern(Context &Ctx, const TemplateDecl *Template,
                                 std::vector<Pattern> Operands) {
  if (const TemplateInfo *Info = findTemplateInfo(Ctx, Template);
      Info && isa<TypeAliasTemplateDecl>(Template))
    return substitute(Info->First.Patterns.front(), Operands);
  return {Pattern::Specialization, 0, Template, std::move(Operands)};
}

} // namespace hlslspv::sema
