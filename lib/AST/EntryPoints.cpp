/// Searches a translation unit for entry points and patch-constant functions.

#include "hlslspv/AST/EntryPoints.h"

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Options.h"

#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv {
namespace {

void forEachDefinition(const DeclContext &Context,
                       llvm::function_ref<void(const FunctionDecl &)> Visit) {
  for (const Decl *D : Context.decls()) {
    if (isa<NamespaceDecl, HLSLBufferDecl>(D))
      forEachDefinition(*cast<DeclContext>(D), Visit);
    const auto *Function = dyn_cast<FunctionDecl>(D);
    if (Function && Function->getIdentifier() &&
        Function->doesThisDeclarationHaveABody() &&
        !isa<CXXMethodDecl>(Function))
      Visit(*Function);
  }
}

bool hasQualifiedName(const FunctionDecl &Function, StringRef Name) {
  return Name.ends_with(Function.getName()) &&
         Function.getQualifiedNameAsString() == Name;
}

bool hasTessFactor(const Decl &D, QualType Type) {
  if (std::optional<SemanticAnnotation> Semantic = getSemantic(&D))
    return Semantic->Name.equals_insensitive("SV_TessFactor");
  const CXXRecordDecl *Struct = getStruct(Type);
  return Struct && llvm::any_of(Struct->fields(), [](const FieldDecl *Field) {
           return hasTessFactor(*Field, Field->getType());
         });
}

bool writesTessFactor(const FunctionDecl &Function) {
  return hasTessFactor(Function, Function.getReturnType()) ||
         llvm::any_of(Function.parameters(), [](const ParmVarDecl *Param) {
           return hasTessFactor(*Param, Param->getType());
         });
}

/// Of several overloads, the last that could be a patch-constant function.
const FunctionDecl *findPatchConstant(const TranslationUnitDecl &Unit,
                                      const FunctionDecl &Hull) {
  const Attribute *Name = getAttribute(&Hull, AttrKind::PatchConstantFunc);
  if (!Name)
    return nullptr;
  const FunctionDecl *Found = nullptr;
  forEachDefinition(Unit, [&](const FunctionDecl &Function) {
    if (hasQualifiedName(Function, Name->string()) &&
        (!Found || writesTessFactor(Function)))
      Found = &Function;
  });
  return Found;
}

std::optional<ShaderStage> stageOf(const FunctionDecl &Function,
                                   const Options &Opts) {
  if (!Opts.Target.Profile.isLibrary()) {
    if (hasQualifiedName(Function, Opts.EntryPoint))
      return Opts.Target.Profile.Stage;
  } else if (const Attribute *Shader =
                 getAttribute(&Function, AttrKind::Shader)) {
    return parseStageName(Shader->string()).value_or(ShaderStage::Library);
  } else if (hasAttribute(&Function, AttrKind::Export)) {
    return ShaderStage::Library;
  }
  return std::nullopt;
}

} // namespace

llvm::SmallVector<EntryFunction, 1>
findEntryFunctions(const TranslationUnitDecl &Unit, const Options &Opts) {
  llvm::SmallVector<EntryFunction, 1> Entries;
  forEachDefinition(Unit, [&](const FunctionDecl &Function) {
    if (std::optional<ShaderStage> Stage = stageOf(Function, Opts))
      Entries.push_back({&Function, *Stage,
                         Stage == ShaderStage::Hull
                             ? findPatchConstant(Unit, Function)
                             : nullptr});
  });
  return Entries;
}

} // namespace hlslspv
