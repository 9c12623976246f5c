/// Gathers the names that could stand where a misspelt one does.

#include "hlslspv/Sema/Typos.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Scope.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace hlslspv::sema {

const StreamingDiagnostic &operator<<(const StreamingDiagnostic &Stream,
                                      const Suggestion &S) {
  Stream << !S.Name.get().empty() << StringRef(S.Name.get());
  if (S.IsCertain && S.Loc.isFileID())
    Stream << FixItHint::CreateReplacement(S.Loc, S.Name.get());
  return Stream;
}

static bool canPlay(const NamedDecl *D, NameRole Role) {
  if (Role == NameRole::Member)
    return !isa<TypeDecl>(D);
  if (isa<TypeDecl, NamespaceDecl, ClassTemplateDecl, TypeAliasTemplateDecl>(D))
    return Role != NameRole::Value;
  if (D->isFunctionOrFunctionTemplate())
    return Role == NameRole::Callee;
  return Role == NameRole::Value;
}

/// The numeric types that have the dimensions with which Typo ends.
static void considerNumericTypes(NearestName &Nearest, StringRef Typo) {
  StringRef Dimensions = Typo.substr(Typo.rtrim("1234x").size());
  for (StringRef Scalar :
       {"float", "int", "uint", "bool", "half", "double", "min16float",
        "min16int", "min16uint", "float16_t", "float32_t", "int16_t",
        "uint16_t", "int32_t", "uint32_t", "int64_t", "uint64_t"})
    if (std::string Name = (Scalar + Dimensions).str();
        parseBuiltinTypeName(Name, true))
      Nearest.consider(Name);
}

static void considerBuiltins(NearestName &Nearest, StringRef Typo,
                             NameRole Role, bool InVk) {
  if (Role == NameRole::Value) {
    if (!InVk)
      for (StringRef Word : {"true", "false"})
        Nearest.consider(Word);
    return;
  }
  if (!InVk)
    considerNumericTypes(Nearest, Typo);
  if (Role == NameRole::Callee) {
    for (const BuiltinRow &Row : builtinRows())
      if (Row.Owner == (InVk ? Owners::Vk : Owners::Free))
        Nearest.consider(Row.Name);
    return;
  }
  for (const ObjectRow &Row : objectRows())
    if (Row.isInVk() == InVk && !Row.Name.starts_with("."))
      Nearest.consider(Row.Name);
  if (!InVk)
    for (StringRef Word : {"void", "vector", "matrix"})
      Nearest.consider(Word);
}

Suggestion suggestName(Context &Ctx, StringRef Typo, SourceLocation Loc,
                       NameRole Role, const DeclContext *Scope) {
  Suggestion Result{NearestName(Typo), Loc};
  // Each search reads every name, so it is only for errors that are shown.
  const DiagnosticsEngine &Engine = Ctx.Diags.engine();
  if (Engine.getSuppressAllDiagnostics() || Engine.hasFatalErrorOccurred())
    return Result;
  StringRef NearestFunction;
  forEachVisibleName(Ctx, Scope, [&](const NamedDecl *D) {
    if (!canPlay(D, Role))
      return;
    Result.Name.consider(D->getName());
    if (D->isFunctionOrFunctionTemplate() && D->getName() == Result.Name.get())
      NearestFunction = D->getName();
  });
  const bool InVk = isVkNamespace(Scope);
  if (!Scope || Scope->isTranslationUnit() || InVk)
    considerBuiltins(Result.Name, Typo, Role, InVk);
  // A function that is not found may as well be one that is yet to be written
  // or included, and its neighbour computes something else.
  Result.IsCertain = Role != NameRole::Callee &&
                     Result.Name.get() != NearestFunction &&
                     Result.Name.isCertain();
  return Result;
}

} // namespace hlslspv::sema
