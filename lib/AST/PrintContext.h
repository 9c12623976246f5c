/// What the files of the HLSL printer share.
#pragma once

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/Basic/Options.h"

#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"

namespace hlslspv::printer {

using DeclSet = llvm::SetVector<const clang::NamedDecl *>;

/// Gives each declaration a name that nothing else in its scope has.
class Names {
public:
  /// Keeps \p D's own name, which the host or the command line refers to, if no
  /// other has taken it. Functions may share theirs.
  void reserve(const clang::NamedDecl &D);
  llvm::StringRef ofGlobal(const clang::NamedDecl &D);
  llvm::StringRef declareLocal(const clang::VarDecl &Var);
  llvm::StringRef ofLocal(const clang::VarDecl &Var) { return Locals[&Var]; }

  /// Forgets, when it ends, the locals declared while it lived.
  class Scope {
  public:
    explicit Scope(Names &Owner) : Owner(Owner), Outer(Owner.Visible.size()) {}
    Scope(const Scope &) = delete;
    Scope &operator=(const Scope &) = delete;
    ~Scope();

  private:
    Names &Owner;
    size_t Outer;
  };

private:
  llvm::DenseMap<const clang::Decl *, llvm::StringRef> Globals;
  llvm::DenseMap<const clang::Decl *, llvm::StringRef> Locals;
  llvm::StringSet<> GlobalNames;
  /// Of all functions so far.
  llvm::StringSet<> LocalNames;
  llvm::SetVector<llvm::StringRef> Visible;
  /// The last number put after each stem, for globals and in this function.
  llvm::StringMap<unsigned> GlobalNumbers;
  llvm::StringMap<unsigned> LocalNumbers;
};

struct Context {
  const Options &Opts;
  Names Namer;
  /// The function being printed, or null.
  const clang::FunctionDecl *Function = nullptr;
  /// The declarations outside functions that the text so far has named. A
  /// parameter stands for the function that gives its default value.
  DeclSet Uses;

  /// The name of \p D, which is thereby used.
  std::string use(const clang::NamedDecl &D);
};

/// A type as in a cast: `float3[2]`.
std::string printType(Context &Ctx, clang::QualType T);
/// A type with its majorness and `unorm`, but without `const` and array sizes.
std::string printSpecifier(Context &Ctx, clang::QualType T);
std::string printArraySizes(clang::QualType T);
std::string
printTemplateArguments(Context &Ctx,
                       llvm::ArrayRef<clang::TemplateArgument> Arguments);

/// Those of \p Attributes that come before their subject, each followed by
/// \p AfterBrackets or, if it is a keyword, a space.
std::string printAttributes(Context &Ctx,
                            llvm::ArrayRef<const Attribute *> Attributes,
                            llvm::StringRef AfterBrackets = " ");
/// The semantic, `register` and `packoffset`, each after ` : `.
std::string printAnnotations(const clang::Decl &D);

/// An expression that has exactly the kind of \p Value.
std::string printConstant(const Context &Ctx, ConstantScalar Value);
std::string printString(llvm::StringRef Text);
/// A full expression.
std::string printExpr(Context &Ctx, const clang::Expr &E);
/// An expression that may stand between commas, or a list in braces.
std::string printInitializer(Context &Ctx, const clang::Expr &E);

/// `name[2] : SEMANTIC = value`.
std::string printDeclarator(Context &Ctx, const clang::VarDecl &Var,
                            llvm::StringRef Name);
/// The same after attributes, modifiers and the type; without a semicolon.
std::string printVariable(Context &Ctx, const clang::VarDecl &Var,
                          llvm::StringRef Name);
/// A function's body, in braces.
std::string printBody(Context &Ctx, const clang::Stmt &Body);

/// Whether \p Record or one of its bases has a field called \p Name.
bool hasField(const clang::CXXRecordDecl &Record, llvm::StringRef Name);

/// `float f(int a)`, as a prototype or as a member of its struct.
std::string printPrototype(Context &Ctx, const clang::FunctionDecl &Function);
std::string printRecord(Context &Ctx, const clang::CXXRecordDecl &Record,
                        llvm::ArrayRef<std::string> MethodPrototypes);
/// Anything else that Context::Uses can hold, or a `cbuffer` or `tbuffer`.
std::string printDefinition(Context &Ctx, const clang::NamedDecl &D);

} // namespace hlslspv::printer
