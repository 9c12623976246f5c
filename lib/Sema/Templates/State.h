/// What the files on templates share.
#pragma once

#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/TemplateDeclarations.h"
#include <deque>
#include <map>

namespace hlslspv::sema {

using TemplateArguments = llvm::SmallVector<clang::TemplateArgument, 4>;

/// Everything declared about one template.
struct TemplateInfo {
  /// The first declaration: it gives parameters and a function's signature.
  TemplateSource First;
  std::optional<TemplateSource> Definition;
  std::deque<TemplateSource> Partials;
  std::deque<TemplateSource> OutOfLineMembers;
  /// The records made from its definitions.
  std::vector<clang::ClassTemplateSpecializationDecl *> Instantiations;
  /// A variable template's variables, by their arguments' profile.
  std::map<llvm::FoldingSetNodeID, clang::VarDecl *> Variables;
  /// Likewise, an alias template's types.
  std::map<llvm::FoldingSetNodeID, clang::QualType> Aliases;
};

/// A body that is parsed only if its function is used.
struct DeferredBody {
  clang::FunctionDecl *Function;
  TokenIndex Start;
  TemplateBindings Bindings;
};

/// One instantiation that is in progress or, for a body, was asked for.
struct InstantiationFrame {
  const clang::NamedDecl *Entity;
  clang::SourceLocation Loc;
  const InstantiationFrame *Parent;
  unsigned Depth;
};

struct TemplateState {
  TokenReplayer *Replayer = nullptr;
  llvm::DenseMap<const clang::Decl *, std::unique_ptr<TemplateInfo>> Infos;
  /// By the function's first declaration.
  llvm::DenseMap<const clang::FunctionDecl *, DeferredBody> Bodies;
  std::vector<const InstantiationFrame *> UsedFunctions;
  const InstantiationFrame *Current = nullptr;
  /// How many errors there were when a backtrace was last given.
  unsigned ErrorsWithBacktrace = 0;
  unsigned InstantiationCount = 0;
  bool IsUnevaluated = false;
  /// Set once a limit is hit, after which nothing is instantiated.
  bool GaveUp = false;
};

inline TemplateState &getTemplateState(Context &Ctx) {
  return Ctx.state(Ctx.Templates);
}

/// Null for a built-in template.
inline TemplateInfo *findTemplateInfo(Context &Ctx,
                                      const clang::TemplateDecl *Template) {
  auto &Infos = getTemplateState(Ctx).Infos;
  auto It = Infos.find(Template);
  return It == Infos.end() ? nullptr : It->second.get();
}

/// A frame for instantiating Entity, below the current one.
const InstantiationFrame *createFrame(Context &Ctx,
                                      const clang::NamedDecl *Entity,
                                      clang::SourceLocation Loc);

/// Marks an instantiation in progress, and adds a backtrace to its errors.
class Instantiating {
public:
  /// Errors in a definition are final: IsFinal shows them even under SFINAE.
  Instantiating(Context &Ctx, const InstantiationFrame *Frame, bool IsFinal);
  Instantiating(const Instantiating &) = delete;
  Instantiating &operator=(const Instantiating &) = delete;
  ~Instantiating();

  /// False past a limit.
  explicit operator bool() const { return !getTemplateState(Ctx).GaveUp; }

private:
  Context &Ctx;
  const InstantiationFrame *Outer;
  unsigned ErrorsBefore;
  bool WasSuppressing;
  bool WasUnevaluated;
};

/// Enters Source, with its leading parameters bound to Arguments.
class SourceScope : TemplateScope {
public:
  SourceScope(Context &Ctx, const TemplateSource &Source,
              llvm::ArrayRef<clang::TemplateArgument> Arguments);
};

/// Where a type is needed, a template without `<>` is one. False after an
/// error.
bool useDefaultsOfBareTemplate(Context &Ctx, clang::TemplateArgument &Argument,
                               clang::SourceLocation Loc);

/// Gives each of Source's parameters an argument of the right kind and type,
/// using defaults for those that are missing or null. Reports a failure.
bool completeArguments(Context &Ctx, const clang::NamedDecl *Template,
                       const TemplateSource &Source, clang::SourceLocation Loc,
                       TemplateArguments &Arguments);

TemplateArguments getArguments(const clang::TemplateArgumentListInfo &Written);

/// The definition that suits a class or variable template's Arguments, which
/// become that definition's own. Null if there is none.
const TemplateSource *selectDefinition(Context &Ctx,
                                       const clang::TemplateDecl *Template,
                                       clang::SourceLocation Loc,
                                       TemplateArguments &Arguments);

/// Parses an out-of-line member for one instantiation of its class, if it
/// belongs to the definition that suits that one.
void instantiateOutOfLineMember(Context &Ctx, const TemplateSource &Member,
                                clang::ClassTemplateSpecializationDecl *Record);

} // namespace hlslspv::sema
