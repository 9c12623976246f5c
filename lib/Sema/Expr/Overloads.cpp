/// Ranks a call's candidates, and explains why none or several fit.
#include "Overloads.h"

#include "Support.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Sema/Declarations.h"

#include "llvm/ADT/StringExtras.h"
#include <limits>

using namespace clang;

namespace hlslspv::sema {

/// Whether \p Given is an array of resources that \p Wanted has no size for.
static bool fitsUnsizedArray(QualType Given, QualType Wanted) {
  if (!Given->isConstantArrayType() || !Wanted->isIncompleteArrayType())
    return false;
  QualType Element = Wanted->getAsArrayTypeUnsafe()->getElementType();
  return containsResource(Element) &&
         isSameType(Given->getAsArrayTypeUnsafe()->getElementType(), Element);
}

static bool lacksSharedMemory(const ParmVarDecl &Param, const Expr &Argument) {
  if (!hasAttribute(&Param, AttrKind::GroupShared))
    return false;
  const VarDecl *Var = getAccessedVariable(Argument);
  return !Var || !hasAttribute(Var, AttrKind::GroupShared);
}

static std::optional<ConversionCost>
getArgumentCost(Context &Ctx, const ParmVarDecl &Param, const Expr &Argument) {
  QualType Given = Argument.getType();
  QualType Wanted = Param.getType();
  // Any other overload is better; without one, the call says what is wrong.
  if (isSameType(Given, Wanted))
    return lacksSharedMemory(Param, Argument)
               ? std::numeric_limits<ConversionCost>::max()
               : 0;
  // The least cost there is, so that the exact size wins.
  if (getDirection(&Param) == ParamDirection::In &&
      fitsUnsizedArray(Given, Wanted))
    return 1;
  if (isReferenceParameter(&Param))
    return std::nullopt;
  ParamDirection Direction = getDirection(&Param);
  if (Direction == ParamDirection::In || getBaseDistance(Given, Wanted) != 0)
    return getConversionCost(Ctx, Given, Wanted);

  // What is written back may be truncated, but never repeated.
  std::optional<ConversionCost> Back = getConversionCost(Ctx, Wanted, Given);
  if (!Back || getShape(Wanted).size() < getShape(Given).size() ||
      getBaseDistance(Wanted, Given) != 0)
    return std::nullopt;
  if (Direction == ParamDirection::Out)
    return Back;
  std::optional<ConversionCost> Forth = getConversionCost(Ctx, Given, Wanted);
  return Forth ? std::optional(*Forth + *Back) : std::nullopt;
}

static bool takesCount(const FunctionDecl &Function, size_t Count) {
  return Count == Function.getNumParams() ||
         (Count < Function.getNumParams() &&
          Count >= Function.getMinRequiredArguments());
}

static std::optional<ConversionCost> getCallCost(Context &Ctx,
                                                 const FunctionDecl &Function,
                                                 ArrayRef<Expr *> Arguments) {
  if (!takesCount(Function, Arguments.size()))
    return std::nullopt;
  ConversionCost Total = 0;
  for (auto [Param, Argument] : llvm::zip(Function.parameters(), Arguments)) {
    std::optional<ConversionCost> Cost =
        getArgumentCost(Ctx, *Param, *Argument);
    if (!Cost)
      return std::nullopt;
    Total = llvm::SaturatingAdd(Total, *Cost);
  }
  return Total;
}

void OverloadSet::add(NamedDecl &Declared, ArrayRef<Expr *> Arguments) {
  FunctionDecl *Function = nullptr;
  if (auto *Template = dyn_cast<FunctionTemplateDecl>(&Declared)) {
    SmallVector<TemplateArgument, 4> Explicit;
    if (Name.TemplateArguments)
      for (const TemplateArgumentLoc &Argument :
           Name.TemplateArguments->arguments())
        Explicit.push_back(Argument.getArgument());
    Function =
        deduceFunctionTemplate(Ctx, Template, Explicit, Arguments, Name.Loc);
  } else if (!Name.TemplateArguments) {
    Function = cast<FunctionDecl>(&Declared);
  }
  Candidates.push_back(
      {&Declared, Function, Arguments,
       Function ? getCallCost(Ctx, *Function, Arguments) : std::nullopt});
}

const FunctionDecl *
OverloadSet::findRivalOf(const FunctionDecl &Intrinsic) const {
  for (const Candidate &C : Candidates)
    if (C.Cost &&
        *C.Cost <= getCallCost(Ctx, Intrinsic, C.Arguments).value_or(*C.Cost))
      return C.Function;
  return nullptr;
}

bool OverloadSet::isBetter(const Candidate &A, const Candidate &B) const {
  if (!A.Cost || !B.Cost)
    return A.Cost.has_value();
  if (*A.Cost != *B.Cost)
    return *A.Cost < *B.Cost;
  auto *TemplateA = dyn_cast<FunctionTemplateDecl>(A.Declared);
  auto *TemplateB = dyn_cast<FunctionTemplateDecl>(B.Declared);
  if (TemplateA && TemplateB)
    return isMoreSpecialized(Ctx, TemplateA, TemplateB);
  return TemplateB != nullptr;
}

void OverloadSet::explainMisfit(const Candidate &C) const {
  SourceLocation Loc = C.Declared->getLocation();
  if (!C.Function) {
    Ctx.report(Loc, diag::note_overload_template)
        << isa<FunctionTemplateDecl>(C.Declared);
    return;
  }
  if (!takesCount(*C.Function, C.Arguments.size())) {
    unsigned Least = C.Function->getMinRequiredArguments();
    unsigned Most = C.Function->getNumParams();
    bool TooMany = C.Arguments.size() > Most;
    unsigned Bound = TooMany ? 2 : 1;
    Ctx.report(Loc, diag::note_overload_arity)
        << (Least == Most ? 0 : Bound) << (TooMany ? Most : Least);
    return;
  }
  for (auto [I, Argument] : llvm::enumerate(C.Arguments)) {
    const ParmVarDecl &Param = *C.Function->getParamDecl(I);
    if (getArgumentCost(Ctx, Param, *Argument))
      continue;
    Ctx.report(Loc, diag::note_overload_argument)
        << static_cast<unsigned>(I + 1) << withoutConst(Ctx, Param.getType())
        << withoutConst(Ctx, Argument->getType())
        << (getDirection(&Param) != ParamDirection::In)
        << Param.getSourceRange();
    return;
  }
}

FunctionDecl *OverloadSet::choose(ArrayRef<Expr *> Arguments) {
  const Candidate *Best = &Candidates.front();
  for (const Candidate &C : llvm::drop_begin(Candidates))
    if (isBetter(C, *Best))
      Best = &C;
  auto IsRival = [&](const Candidate &C) {
    return C.Cost && C.Function != Best->Function && !isBetter(*Best, C);
  };
  if (Best->Cost && llvm::none_of(Candidates, IsRival))
    return Best->Function->isInvalidDecl() ? nullptr : Best->Function;
  if (llvm::any_of(Candidates, [](const Candidate &C) {
        return C.Declared->isInvalidDecl();
      }))
    return nullptr;

  SmallVector<std::string> Types;
  for (const Expr *Argument : Arguments)
    Types.push_back(getTypeName(withoutConst(Ctx, Argument->getType())));
  Ctx.report(Name.Loc,
             Best->Cost ? diag::err_call_ambiguous : diag::err_call_no_match)
      << Name.Name << llvm::join(Types, ", ");
  for (const Candidate &C : Candidates) {
    if (!Best->Cost)
      explainMisfit(C);
    else if (&C == Best || IsRival(C))
      Ctx.report(C.Declared->getLocation(), diag::note_overload_fits);
  }
  return nullptr;
}

} // namespace hlslspv::sema
