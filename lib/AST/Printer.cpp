/// Finds the declarations that a program needs, and puts them in order: types,
/// constants, the other globals as in the source, and functions, callees first.
#include "hlslspv/AST/Printer.h"

#include "PrintContext.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/EntryPoints.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Statics.h"
#include "hlslspv/Support/Stack.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace hlslspv::printer {

static bool isConstant(const NamedDecl *D) {
  const auto *Var = dyn_cast<VarDecl>(D);
  if (!Var)
    return isa<EnumConstantDecl>(D);
  const Expr *Init = Var->getAnyInitializer();
  return !isa<ParmVarDecl>(Var) && !isUniform(*Var) && Init &&
         Var->getType().isConstQualified() && evaluateConstant(*Init);
}

static bool isUniformVariable(const NamedDecl *D) {
  return isa<VarDecl>(D) && isUniform(*cast<VarDecl>(D));
}

static bool isFunction(const NamedDecl *D) {
  return isa<FunctionDecl, ParmVarDecl>(D);
}

static bool isMethod(const NamedDecl *D) {
  const auto *Method = dyn_cast<CXXMethodDecl>(D);
  return Method && Method->isInstance();
}

namespace {

class ProgramPrinter {
public:
  explicit ProgramPrinter(const Options &Opts) : Ctx{Opts} {}

  std::string print(const TranslationUnitDecl &Unit);

private:
  struct Entry {
    std::string Text;
    /// What the text names.
    DeclSet Uses;
    /// For a struct: its methods that are called, and what their types name.
    SmallVector<std::string, 0> Prototypes;
    DeclSet PrototypeUses;
    bool NamesUniform = false;
    enum : uint8_t { Waiting, Started, Written } State = Waiting;
    bool IsAnnounced = false;
  };

  void addGlobals(const DeclContext &Scope, bool InBuffer);
  void addEntryPoint(const FunctionDecl &Function);
  DeclSet takeUses();
  void printEntries();
  bool waitsForStartedType(const NamedDecl *D);
  void writeConstant(const NamedDecl *D);
  void write(const NamedDecl *D,
             llvm::function_ref<bool(const NamedDecl *)> In);
  void writeAll(llvm::function_ref<bool(const NamedDecl *)> In);
  void writeVariables();
  void append(StringRef Text);

  Context Ctx;
  llvm::MapVector<const NamedDecl *, Entry> Entries;
  llvm::SmallPtrSet<const Decl *, 4> EntryPoints;
  std::string Program;
  bool LastWasBlock = false;
};

} // namespace

/// Uniforms that are not used still take bindings and offsets, and a static's
/// initializer may have effects.
void ProgramPrinter::addGlobals(const DeclContext &Scope, bool InBuffer) {
  for (const Decl *D : Scope.decls()) {
    if (isa<NamespaceDecl, HLSLBufferDecl, CXXRecordDecl>(D)) {
      if (isa<HLSLBufferDecl>(D) && !InBuffer)
        Entries.try_emplace(cast<NamedDecl>(D));
      addGlobals(*cast<DeclContext>(D), InBuffer || isa<HLSLBufferDecl>(D));
    }
    const auto *Var = dyn_cast<VarDecl>(D);
    if (!Var || Var->isImplicit())
      continue;
    if (isUniform(*Var)) {
      Ctx.Namer.reserve(*Var);
      if (!InBuffer && !isIgnoredType(Var->getType()))
        Entries.try_emplace(Var);
    } else if (Var->hasInit() && !evaluateConstant(*Var->getInit())) {
      Entries.try_emplace(Var);
    }
  }
}

void ProgramPrinter::addEntryPoint(const FunctionDecl &Function) {
  Ctx.Namer.reserve(Function);
  EntryPoints.insert(Function.getCanonicalDecl());
  Entries.try_emplace(Function.getCanonicalDecl());
}

/// Queues what the last text named. Uniforms are in already.
DeclSet ProgramPrinter::takeUses() {
  Ctx.Uses.remove_if(isUniformVariable);
  for (const NamedDecl *D : Ctx.Uses)
    Entries.try_emplace(D);
  return std::exchange(Ctx.Uses, {});
}

/// An entry point is found by its qualified name.
static std::string inNamespaces(const NamedDecl &D, std::string Text) {
  for (const DeclContext *Scope = D.getDeclContext(); Scope;
       Scope = Scope->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(Scope))
      Text = "namespace " + Namespace->getName().str() + " {\n" + Text +
             "}\nusing namespace " + Namespace->getName().str() + ";\n";
  return Text;
}

void ProgramPrinter::printEntries() {
  for (size_t Next = 0; Next != Entries.size(); ++Next) {
    const NamedDecl *D = (Entries.begin() + Next)->first;
    const auto *Record = dyn_cast<CXXRecordDecl>(D);
    std::string Text =
        Record ? printRecord(Ctx, *Record->getDefinitionOrSelf(), {})
               : printDefinition(Ctx, *D);
    Entries[D].NamesUniform = llvm::any_of(Ctx.Uses, isUniformVariable);
    DeclSet Uses = takeUses();
    Entries[D].Uses = std::move(Uses);
    Entries[D].Text =
        EntryPoints.contains(D) ? inNamespaces(*D, Text) : std::move(Text);
    if (!isMethod(D))
      continue;
    std::string Prototype = printPrototype(Ctx, *cast<FunctionDecl>(D));
    Uses = takeUses();
    Entry &Owner =
        Entries[cast<CXXMethodDecl>(D)->getParent()->getCanonicalDecl()];
    Owner.Prototypes.push_back(std::move(Prototype));
    Owner.PrototypeUses.insert_range(Uses);
  }
  // Only now is it known which methods a struct must list.
  for (auto &[D, E] : Entries)
    if (!E.Prototypes.empty())
      E.Text = printRecord(Ctx, *cast<CXXRecordDecl>(D)->getDefinition(),
                           E.Prototypes);
}

/// Text of several lines stands between empty ones.
void ProgramPrinter::append(StringRef Text) {
  bool IsBlock = Text.count('\n') > 1;
  if (!Program.empty() && (IsBlock || LastWasBlock))
    Program += '\n';
  Program += Text;
  LastWasBlock = IsBlock;
}

bool ProgramPrinter::waitsForStartedType(const NamedDecl *D) {
  const Entry &E = Entries[D];
  if (E.State != Entry::Waiting)
    return E.State == Entry::Started;
  return llvm::any_of(E.Uses, [&](const NamedDecl *Used) {
    return Used != D && isa<TypeDecl>(Used) && waitsForStartedType(Used);
  });
}

/// Writes \p D after what it needs from the section that \p In selects.
void ProgramPrinter::write(const NamedDecl *D,
                           llvm::function_ref<bool(const NamedDecl *)> In) {
  ensureSufficientStack();
  Entry &E = Entries[D];
  if (!In(D) || E.State == Entry::Written)
    return;
  auto Announce = [&](const NamedDecl *Later) {
    if (isa<CXXRecordDecl>(Later) &&
        !std::exchange(Entries[Later].IsAnnounced, true))
      append("struct " + Ctx.Namer.ofGlobal(*Later).str() + ";\n");
  };
  if (E.State == Entry::Started)
    return Announce(D);
  E.State = Entry::Started;
  for (const NamedDecl *Used : E.Uses)
    if (Used != D)
      write(Used, In);
  for (const NamedDecl *Used : E.PrototypeUses) {
    if (Used != D && waitsForStartedType(Used))
      Announce(Used);
    else if (Used != D)
      write(Used, In);
  }
  append(E.Text);
  E.State = Entry::Written;
}

void ProgramPrinter::writeAll(llvm::function_ref<bool(const NamedDecl *)> In) {
  for (const NamedDecl *D : llvm::make_first_range(Entries))
    write(D, In);
}

/// A constant may name a variable in an operand that is not evaluated. It is
/// then left to be written among the variables.
void ProgramPrinter::writeConstant(const NamedDecl *D) {
  ensureSufficientStack();
  Entry &E = Entries[D];
  if (E.State != Entry::Waiting || E.NamesUniform || !isConstant(D))
    return;
  E.State = Entry::Started;
  for (const NamedDecl *Used : E.Uses)
    writeConstant(Used);
  if (llvm::any_of(E.Uses, [&](const NamedDecl *Used) {
        return Used != D && Entries[Used].State != Entry::Written;
      }))
    return;
  append(E.Text);
  E.State = Entry::Written;
}

void ProgramPrinter::writeVariables() {
  SmallVector<const NamedDecl *> Variables;
  DeclSet Called;
  for (const auto &[D, E] : Entries) {
    if (E.State == Entry::Written || isFunction(D))
      continue;
    Variables.push_back(D);
    Called.insert_range(llvm::make_filter_range(E.Uses, isFunction));
  }
  for (const NamedDecl *D : Called) {
    if (!isa<FunctionDecl>(D) || !cast<FunctionDecl>(D)->hasBody())
      write(D, isFunction);
    else if (!isMethod(D))
      append(printPrototype(Ctx, *cast<FunctionDecl>(D)->getDefinition()) +
             ";\n");
  }
  sortForInitialization(Variables);
  for (const NamedDecl *D : Variables)
    append(Entries[D].Text);
}

std::string ProgramPrinter::print(const TranslationUnitDecl &Unit) {
  for (const EntryFunction &Entry : findEntryFunctions(Unit, Ctx.Opts)) {
    if (Entry.PatchConstant)
      addEntryPoint(*Entry.PatchConstant);
    addEntryPoint(*Entry.Function);
  }
  addGlobals(Unit, /*InBuffer=*/false);
  printEntries();
  writeAll(llvm::IsaPred<TypeDecl>);
  for (const NamedDecl *D : llvm::make_first_range(Entries))
    writeConstant(D);
  writeVariables();
  writeAll(isFunction);
  return std::move(Program);
}

} // namespace hlslspv::printer

std::string hlslspv::printHLSL(const TranslationUnitDecl &Unit,
                               const Options &Opts) {
  assert(llvm::none_of(Unit.decls(), std::mem_fn(&Decl::isInvalidDecl)) &&
         "a tree with errors has holes");
  return printer::ProgramPrinter(Opts).print(Unit);
}
