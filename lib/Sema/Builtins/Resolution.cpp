/// Chooses the row for a call of a built-in and declares its concrete function.
#include "Resolution.h"
#include "State.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Sema/Lookup.h"
#include "hlslspv/Sema/Templates.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hlslspv::sema {
namespace {

Match matchRow(Context &Ctx, const BuiltinScope &Scope, const BuiltinRow &Row,
               const BuiltinCall &Call, bool KeepLiterals) {
  Attempt A{Ctx, Row, Call, Scope.object(), KeepLiterals};
  return Row.Signature.Rule == SignatureRule::None ? matchSignature(A)
                                                   : matchRule(A);
}

bool isPointerCast(const BuiltinRow &Row) {
  return Row.Signature.Rule == SignatureRule::PointerCast ||
         Row.Signature.Rule == SignatureRule::PointerUpcast;
}

/// Whether it loads a type of the caller's choice from memory, or stores one.
bool accessesAnyType(const BuiltinRow &Row) {
  return Row.Signature.HasWholeType && Row.has(BuiltinRow::MayFault);
}

/// How many template arguments a row takes at most: a type, then an alignment.
unsigned templateArgumentLimit(const BuiltinRow &Row) {
  if (isPointerCast(Row))
    return 2;
  return accessesAnyType(Row) ? 1 : 0;
}

bool templateArgumentsFit(const BuiltinRow &Row, const BuiltinCall &Call) {
  if (!Call.TemplateArgs || Call.TemplateArgs->size() == 0)
    return true;
  ArrayRef<TemplateArgumentLoc> Given = Call.TemplateArgs->arguments();
  return Given.size() <= templateArgumentLimit(Row) &&
         Given[0].getArgument().getKind() == TemplateArgument::Type &&
         (Given.size() == 1 || getIntegerArgument(Given[1].getArgument()));
}

void reportMismatch(Context &Ctx, const BuiltinScope &Scope,
                    const BuiltinCall &Call) {
  const BuiltinRow &First = *Scope.find(Call.Name);
  if (!templateArgumentsFit(First, Call)) {
    Ctx.report(Call.NameLoc, diag::err_builtin_template_arguments)
        << Call.Name << templateArgumentLimit(First);
    return;
  }
  auto TypeName = [](const Expr *E) {
    return getTypeName(E->getType().getUnqualifiedType());
  };
  Ctx.report(Call.NameLoc, diag::err_no_matching_builtin)
      << Call.Name << llvm::join(llvm::map_range(Call.Args, TypeName), ", ");
  for (const BuiltinRow *Row = &First; Row; Row = Scope.next(*Row)) {
    Match Failed = matchRow(Ctx, Scope, *Row, Call, /*KeepLiterals=*/false);
    std::string Form = spellRow(*Row, Scope).str();
    if (Failed.BadArgument) {
      const Expr *Bad = Call.Args[*Failed.BadArgument];
      Ctx.report(Bad->getExprLoc(), diag::note_builtin_argument)
          << *Failed.BadArgument + 1 << Bad->getType() << Form
          << Bad->getSourceRange();
      continue;
    }
    Ctx.report(Call.NameLoc, diag::note_builtin_argument_count)
        << Failed.MinArguments << Failed.MaxArguments
        << (Failed.MinArguments != Failed.MaxArguments) << Form;
  }
}

bool checkOptions(Context &Ctx, const Resolution &Resolved,
                  SourceLocation Loc) {
  const BuiltinRow &Row = *Resolved.Row;
  const ShaderProfile &Profile = Ctx.Opts.Target.Profile;
  ShaderProfile Needed{Profile.Stage, Version{6, 0}};
  if (Row.has(BuiltinRow::Model610))
    Needed.Model = {6, 10};
  else if (Row.Owner == Owners::Heap)
    Needed.Model = {6, 6};
  if (Profile.Model < Needed.Model) {
    Ctx.report(Loc, diag::err_builtin_needs_model)
        << (Row.Owner == Owners::Heap) << Row.Name << Needed.str();
    return false;
  }
  Shape Result = getShape(Resolved.Signature.Result);
  if (getBitWidth(Result.Element) == 16 &&
      !Ctx.Opts.Language.Enable16BitTypes) {
    Ctx.report(Loc, diag::err_builtin_needs_16_bit_types) << Row.Name;
    return false;
  }
  return true;
}

/// Checks the type that a call loads from memory or stores there.
bool checkStoredType(Context &Ctx, const Resolution &Resolved,
                     SourceLocation Loc) {
  const Match &Signature = Resolved.Signature;
  bool IsStore = Resolved.Row->has(BuiltinRow::Writes);
  QualType Stored = IsStore ? Signature.Parameters[1].Type : Signature.Result;
  if (!requireCompleteType(Ctx, Stored, Loc))
    return false;
  if (!containsResource(Stored))
    return true;
  Ctx.report(Loc, diag::err_element_has_resource)
      << Resolved.Row->Name << Stored;
  return false;
}

bool isSameOrBase(ASTContext &AST, QualType Derived, QualType Base) {
  const CXXRecordDecl *Wanted = getStruct(Base);
  for (const CXXRecordDecl *R = getStruct(Derived); R; R = getBaseStruct(R))
    if (R == Wanted)
      return true;
  return AST.hasSameUnqualifiedType(Derived, Base);
}

bool checkPointerCast(Context &Ctx, const Resolution &Resolved,
                      SourceLocation Loc) {
  ObjectInfo From = objectInfo(Resolved.Signature.Parameters[0].Type);
  ObjectInfo To = objectInfo(Resolved.Signature.Result);
  if (From.Count != 0 && To.Count > From.Count) {
    Ctx.report(Loc, diag::err_pointer_cast_alignment) << From.Count << To.Count;
    return false;
  }
  if (Resolved.Row->Signature.Rule != SignatureRule::PointerUpcast ||
      isSameOrBase(Ctx.AST, From.Element, To.Element))
    return true;
  Ctx.report(Loc, diag::err_static_pointer_cast) << From.Element << To.Element;
  return false;
}

bool checkResolution(Context &Ctx, const Resolution &Resolved,
                     SourceLocation Loc) {
  if (accessesAnyType(*Resolved.Row))
    return checkStoredType(Ctx, Resolved, Loc);
  if (isPointerCast(*Resolved.Row))
    return checkPointerCast(Ctx, Resolved, Loc);
  return checkOptions(Ctx, Resolved, Loc);
}

DeclContext *declarationScope(Context &Ctx, const BuiltinScope &Scope) {
  if (!Scope.Object.isNull())
    return Scope.Object->getAsCXXRecordDecl();
  TranslationUnitDecl *Unit = Ctx.AST.getTranslationUnitDecl();
  if (Scope.Owner == Owners::Free)
    return Unit;
  return cast<NamespaceDecl>(
      lookupQualified(Ctx, Unit, &Ctx.AST.Idents.get(VkNamespace)).front());
}

ParmVarDecl *makeParameter(ASTContext &AST, FunctionDecl &Function,
                           const BuiltinParameter &P, unsigned Index) {
  auto *Parameter =
      ParmVarDecl::Create(AST, &Function, {}, {},
                          P.Name.empty() ? nullptr : &AST.Idents.get(P.Name),
                          P.Type, nullptr, SC_None, nullptr);
  Parameter->setScopeInfo(0, Index);
  if (P.Mode == Passing::InOut || P.Mode == Passing::Reference)
    addImplicitAttribute(Parameter, AttrKind::In);
  if (P.Mode != Passing::In && P.Mode != Passing::Input)
    addImplicitAttribute(Parameter, AttrKind::Out);
  if (P.Mode == Passing::Reference || P.Mode == Passing::Input)
    addImplicitAttribute(Parameter, AttrKind::VkExtReference);
  return Parameter;
}

FunctionDecl *makeFunction(ASTContext &AST, DeclContext &Scope,
                           const BuiltinRow &Row, QualType Type) {
  DeclarationName Name =
      Row.has(BuiltinRow::Subscript) && !Row.has(BuiltinRow::TwoIndices)
          ? AST.DeclarationNames.getCXXOperatorName(OO_Subscript)
          : DeclarationName(&AST.Idents.get(Row.Name));
  auto *Record = dyn_cast<CXXRecordDecl>(&Scope);
  if (!Record)
    return FunctionDecl::Create(AST, &Scope, {}, {}, Name, Type, nullptr,
                                SC_Extern);
  auto *Method = CXXMethodDecl::Create(AST, Record, {}, {Name, {}}, Type,
                                       nullptr, SC_None, /*UsesFPIntrin=*/false,
                                       /*isInline=*/false,
                                       ConstexprSpecKind::Unspecified, {});
  Method->setAccess(AS_public);
  return Method;
}

} // namespace

bool takesTemplateArguments(StringRef Name) {
  const BuiltinScope Everywhere{~OwnerSet{0}};
  for (const auto *Row = Everywhere.find(Name); Row;
       Row = Everywhere.next(*Row))
    if (templateArgumentLimit(*Row) != 0)
      return true;
  return false;
}

Resolution resolveBuiltin(Context &Ctx, const BuiltinScope &Scope,
                          const BuiltinCall &Call, bool KeepLiterals) {
  for (const auto *Row = Scope.find(Call.Name); Row; Row = Scope.next(*Row)) {
    if (!templateArgumentsFit(*Row, Call))
      continue;
    if (Match Signature = matchRow(Ctx, Scope, *Row, Call, KeepLiterals))
      return {Row, std::move(Signature)};
  }
  return {};
}

/// Whether its type says all that matching asks about \p Argument. A literal's
/// value can decide between `int` and wider types.
static bool isDecidedByType(const Expr *Argument) {
  if (Shape S = getShape(Argument->getType()); !S || !isLiteral(S.Element))
    return true;
  const auto *Integer = dyn_cast<IntegerLiteral>(Argument);
  return Integer ? Integer->getValue().isIntN(31)
                 : isa<FloatingLiteral>(Argument);
}

Resolution requireBuiltin(Context &Ctx, const BuiltinScope &Scope,
                          const BuiltinCall &Call) {
  auto &Known = Ctx.state(Ctx.Builtins).Resolutions;
  SmallVector<const void *, 8> Key;
  if (!Call.TemplateArgs && llvm::all_of(Call.Args, isDecidedByType)) {
    Key = {Scope.find(Call.Name), Scope.Object.getAsOpaquePtr()};
    for (const Expr *Argument : Call.Args)
      Key.push_back(Argument->getType().getAsOpaquePtr());
    if (auto It = Known.find(Key); It != Known.end())
      return *It->second;
  }
  Resolution Resolved = resolveBuiltin(Ctx, Scope, Call, /*KeepLiterals=*/true);
  if (!Resolved) {
    reportMismatch(Ctx, Scope, Call);
    return {};
  }
  if (!checkResolution(Ctx, Resolved, Call.NameLoc))
    return {};
  Resolved.Function = declareBuiltin(Ctx, Scope, Resolved);
  if (!Key.empty())
    Known[ArrayRef(Key).copy(Ctx.AST.getAllocator())] =
        std::make_shared<Resolution>(Resolved);
  return Resolved;
}

FunctionDecl *declareBuiltin(Context &Ctx, const BuiltinScope &Scope,
                             const Resolution &Resolved) {
  if (Resolved.Function)
    return Resolved.Function;
  ASTContext &AST = Ctx.AST;
  const Match &Signature = Resolved.Signature;
  SmallVector<QualType, 8> Types;
  for (const BuiltinParameter &P : Signature.Parameters)
    Types.push_back(P.Type);
  QualType Type = AST.getFunctionType(Signature.Result, Types, {});
  DeclContext *Owner = declarationScope(Ctx, Scope);

  FunctionDecl *&Function =
      Ctx.state(Ctx.Builtins)
          .Functions[{Resolved.Row, Owner, Type.getTypePtr()}];
  if (Function)
    return Function;
  Function = makeFunction(AST, *Owner, *Resolved.Row, Type);
  SmallVector<ParmVarDecl *, 8> Parameters;
  for (const BuiltinParameter &P : Signature.Parameters)
    Parameters.push_back(makeParameter(AST, *Function, P, Parameters.size()));
  Function->setParams(Parameters);
  tagBuiltin(*Function, *Resolved.Row);
  return Function;
}

} // namespace hlslspv::sema
