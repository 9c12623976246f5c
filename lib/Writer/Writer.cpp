/// Finds what a module must contain, and puts its sections together.

#include "hlslspv/Writer/Writer.h"
#include "FunctionWriter.h"
#include "SourceWriter.h"
#include "hlslspv/Basic/Diagnostics/Writer.h"
#include "hlslspv/Basic/Options.h"
#include "llvm/ADT/MapVector.h"

namespace hlslspv {

using namespace ir;
using namespace writer;

namespace {

using VariableSet = llvm::SetVector<GlobalVariable *>;

/// The functions, variables and execution modes that a function names itself.
struct References {
  llvm::SetVector<const Function *> Callees;
  VariableSet Variables;
  llvm::SmallVector<const Instruction *, 0> Modes;
};

bool isStageVariable(const GlobalVariable *Variable) {
  return Variable->storageClass() == spv::StorageClass::Input ||
         Variable->storageClass() == spv::StorageClass::Output;
}

class ModuleWriter {
public:
  ModuleWriter(Module &M, const Options &Opts, DiagnosticSink &Diags,
               const SourceMap *Sources)
      : M(M), Opts(Opts), Diags(Diags), Sources(Sources),
        Needs(Opts.Target, Diags), Decls(M, Needs, Diags) {}

  std::vector<uint32_t> write() {
    noteModuleNeeds();
    writeSources(Decls, Opts, Sources, Source);
    writeToolNotes(Opts, Sources, ToolNotes);
    Debug = DebugWriter::create(Decls, Opts.Debug, Sources, Functions);
    findFunctions();
    declareVariables();
    WriterContext Ctx{Decls, Needs, Diags, *Debug};
    for (const Function *F : llvm::make_first_range(Reached))
      writeFunction(*F, Ctx, Functions);
    for (const EntryPoint *Entry : M.entryPoints())
      writeEntryPoint(withReached(*Entry));
    writeExports();
    writePreamble();
    return assemble();
  }

private:
  /// For errors about the module as a whole.
  Location moduleLocation() const {
    return M.entryPoints().empty() ? Location() : M.entryPoints()[0]->Loc;
  }

  void noteModuleNeeds() {
    using enum spv::ExecutionModel;
    if (M.entryPoints().empty())
      Needs.require(spv::Capability::Shader);
    for (const EntryPoint *Entry : M.entryPoints()) {
      Needs.Loc = Entry->Loc;
      if (llvm::is_contained({Vertex, Fragment, GLCompute}, Entry->Model))
        Needs.require(spv::Capability::Shader);
      else
        Needs.note(grammar::Family::ExecutionModel, Entry->Model);
    }
    Needs.Loc = moduleLocation();
    for (spv::Capability Capability : M.capabilities())
      Needs.requireExplicitly(Capability);
    for (llvm::StringRef Name : M.extensions())
      Needs.declareExtension(Name);
    // Asking for the information allows its extension.
    if (Opts.Debug.Rich && Opts.Target.Env.Spirv < Version{1, 6})
      Needs.declareExtension("SPV_KHR_non_semantic_info");
  }

  void findFunctions() {
    for (const EntryPoint *Entry : M.entryPoints())
      Reached[Entry->Fn];
    for (const Function *F : M.functions())
      if (!F->ExportName.empty())
        Reached[F];
    for (size_t Next = 0; Next < Reached.size(); ++Next) {
      References Found;
      walk(*Reached.begin()[Next].first->body(), [&](Instruction &I) {
        if (isExecutionMode(I))
          Found.Modes.push_back(&I);
        for (Value *Operand : I.operands())
          if (auto *Variable = dyn_cast<GlobalVariable>(Operand))
            Found.Variables.insert(Variable);
          else if (const auto *Callee = dyn_cast<Function>(Operand))
            Found.Callees.insert(Callee);
      });
      for (const Function *Callee : Found.Callees)
        Reached[Callee];
      Reached.begin()[Next].second = std::move(Found);
    }
  }

  /// In the module's order, which reflection tools show to their users.
  void declareVariables() {
    VariableSet Used;
    for (const References &Named : llvm::make_second_range(Reached))
      Used.insert_range(Named.Variables);
    for (const EntryPoint *Entry : M.entryPoints())
      Used.insert_range(Entry->Variables);
    for (GlobalVariable *Variable : M.globals()) {
      if (!Variable->Preserved && !Used.contains(Variable))
        continue;
      Decls.idOf(Variable);
      Debug->describeGlobal(*Variable);
    }
  }

  static void addMode(EntryPoint &Entry, const Instruction &Inline) {
    ExecutionMode Added{spv::ExecutionMode(Inline.literal(1)),
                        Inline.operandList(2)};
    if (llvm::none_of(Entry.Modes, [&](const ExecutionMode &Present) {
          return Present.Mode == Added.Mode &&
                 Present.Operands == Added.Operands;
        }))
      Entry.Modes.push_back(Added);
  }

  /// \p Entry with all the variables that it must list, and all its modes.
  EntryPoint withReached(EntryPoint Entry) {
    VariableSet Listed(llvm::from_range, Entry.Variables);
    llvm::SetVector<const Function *> Called;
    Called.insert(Entry.Fn);
    for (size_t Next = 0; Next < Called.size(); ++Next) {
      const References &Named = Reached[Called[Next]];
      Listed.insert_range(Named.Variables);
      Called.insert_range(Named.Callees);
      for (const Instruction *Mode : Named.Modes)
        addMode(Entry, *Mode);
    }
    for (GlobalVariable *Variable : M.globals())
      if (Variable->Preserved &&
          (!isStageVariable(Variable) || M.entryPoints().size() == 1))
        Listed.insert(Variable);
    if (Opts.Target.Env.Spirv < Version{1, 4})
      Listed.remove_if(std::not_fn(isStageVariable));
    Entry.Variables.assign(Listed.begin(), Listed.end());
    return Entry;
  }

  void writeEntryPoint(const EntryPoint &Entry) {
    Needs.noteEntryPoint(Entry);
    Debug->describeEntryPoint(Entry);
    Id Fn = Decls.idOf(Entry.Fn);
    WordList Words = {uint32_t(Entry.Model), Fn};
    appendString(Words, Entry.Name);
    for (const GlobalVariable *Variable : Entry.Variables)
      Words.push_back(Decls.idOf(Variable));
    EntryPoints.add(Op::OpEntryPoint, Words);

    for (const ExecutionMode &Mode : Entry.Modes) {
      Op Opcode = llvm::all_of(Mode.Operands, llvm::IsaPred<Literal>)
                      ? Op::OpExecutionMode
                      : Op::OpExecutionModeId;
      Needs.noteOpcode(Opcode);
      Words = {Fn, uint32_t(Mode.Mode)};
      for (const Value *Operand : Mode.Operands)
        Words.push_back(isa<Literal>(Operand) ? cast<Literal>(Operand)->word()
                                              : Decls.constantId(Operand));
      Modes.add(Opcode, Words);
    }
  }

  void writeExports() {
    for (const Function *F : llvm::make_first_range(Reached)) {
      if (F->ExportName.empty())
        continue;
      if (Opts.Target.Env.IsVulkan)
        return Diags.report(F->Loc, diag::err_export_in_vulkan);
      Value *Operands[] = {M.string(F->ExportName),
                           M.literal(spv::LinkageType::Export)};
      Decls.decorate(Decls.idOf(F),
                     {spv::Decoration::LinkageAttributes, Operands});
    }
    // A module without entry points is valid only as a library.
    if (M.entryPoints().empty())
      Needs.require(spv::Capability::Linkage);
  }

  void writePreamble() {
    Needs.write(Preamble);
    MemoryModel.add(
        Op::OpMemoryModel,
        {uint32_t(Needs.has(spv::Capability::PhysicalStorageBufferAddresses)
                      ? spv::AddressingModel::PhysicalStorageBuffer64
                      : spv::AddressingModel::Logical),
         uint32_t(Needs.has(spv::Capability::VulkanMemoryModel)
                      ? spv::MemoryModel::Vulkan
                      : spv::MemoryModel::GLSL450)});
  }

  std::vector<uint32_t> assemble() {
    const Section *Sections[] = {
        &Preamble,  &Decls.Imports,     &MemoryModel,   &EntryPoints,
        &Modes,     &Decls.Strings,     &Source,        &Decls.Names,
        &ToolNotes, &Decls.Annotations, &Decls.Globals, &Functions};
    if (llvm::any_of(Sections, [](const Section *S) { return S->Overflowed; }))
      Diags.report(moduleLocation(), diag::err_instruction_too_long);
    if (Decls.bound() > Opts.Target.MaxId)
      Diags.report(moduleLocation(), diag::err_too_many_ids, Decls.bound(),
                   Opts.Target.MaxId);
    if (Diags.hasErrors())
      return {};

    constexpr uint32_t UnregisteredGenerator = 0;
    std::vector<uint32_t> Words = {spv::MagicNumber,
                                   Opts.Target.Env.Spirv.word(),
                                   UnregisteredGenerator, Decls.bound(), 0};
    for (const Section *S : Sections)
      llvm::append_range(Words, S->Words);
    return Words;
  }

  Module &M;
  const Options &Opts;
  DiagnosticSink &Diags;
  const SourceMap *Sources;
  Features Needs;
  Declarations Decls;
  llvm::MapVector<const Function *, References> Reached;
  Section Preamble, MemoryModel, EntryPoints, Modes, Source, ToolNotes,
      Functions;
  std::unique_ptr<DebugWriter> Debug;
};

} // namespace

std::vector<uint32_t> writeModule(Module &M, const Options &Opts,
                                  DiagnosticSink &Diags,
                                  const SourceMap *Sources) {
  return ModuleWriter(M, Opts, Diags, Sources).write();
}

} // namespace hlslspv
