/// hlslspv-opt: runs passes or the writer on the IR's text form.
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/IR/Text.h"
#include "hlslspv/IR/Verifier.h"
#include "hlslspv/Transforms/Pipeline.h"
#include "hlslspv/Writer/Validation.h"
#include "hlslspv/Writer/Writer.h"

#include "clang/Basic/DiagnosticOptions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace hlslspv;
namespace cl = llvm::cl;

namespace {

cl::OptionCategory Category("Options");
cl::opt<std::string> InputPath(cl::Positional, cl::init("-"), cl::cat(Category),
                               cl::desc("<module.ir>"));
cl::list<std::string> PassNames("pass", cl::CommaSeparated, cl::cat(Category),
                                cl::desc("Run these passes, in order"));
cl::opt<bool> RunPipeline("pipeline", cl::cat(Category),
                          cl::desc("Then run the compiler's whole pipeline"));
cl::opt<bool> EmitSpirv("emit-spirv", cl::cat(Category),
                        cl::desc("Print validated SPIR-V instead of the IR"));
cl::opt<unsigned> Level("O", cl::Prefix, cl::init(3), cl::cat(Category),
                        cl::desc("The optimization level"));
cl::opt<std::string> EnvName("target-env", cl::init("vulkan1.0"),
                             cl::cat(Category),
                             cl::desc("As the compiler's -fspv-target-env"));
cl::opt<bool> RichDebug(
    "rich-debug", cl::cat(Category),
    cl::desc("Track variables, as the compiler's -fspv-debug=vulkan does"));
cl::opt<bool>
    DescriptorHeap("use-descriptor-heap", cl::cat(Category),
                   cl::desc("As the compiler's -fspv-use-descriptor-heap"));
cl::opt<bool> VulkanMemoryModel(
    "use-vulkan-memory-model", cl::cat(Category),
    cl::desc("As the compiler's -fspv-use-vulkan-memory-model"));
cl::opt<bool> ListPasses("list-passes", cl::cat(Category),
                         cl::desc("Print the name of each pass, and exit"));

/// The reader gives everything its line as its location.
class LinePrinter final : public clang::DiagnosticConsumer {
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Kind,
                        const clang::Diagnostic &Info) override {
    llvm::SmallString<128> Message;
    Info.FormatDiagnostic(Message);
    llvm::errs() << InputPath << ':' << Info.getLocation().getRawEncoding()
                 << (Kind >= clang::DiagnosticsEngine::Error  ? ": error: "
                     : Kind == clang::DiagnosticsEngine::Note ? ": note: "
                                                              : ": warning: ")
                 << Message << '\n';
  }
};

bool fail(const llvm::Twine &Message) {
  llvm::errs() << "error: " << Message << '\n';
  return false;
}

void listPasses() {
  for (const Pass &P :
       llvm::concat<const Pass>(pipelinePasses(), functionPasses()))
    if (findPass(P.Name) == &P)
      llvm::outs() << P.Name << '\n';
}

bool runPasses(ir::Module &M, PassContext &Ctx) {
  for (const std::string &Name : PassNames) {
    const Pass *Found = findPass(Name);
    if (!Found)
      return fail("unknown pass '" + Name + "'; --list-passes names them");
    if (!runPass(*Found, M, Ctx))
      return false;
  }
  return !RunPipeline || runPipeline(M, Ctx);
}

bool process(ir::Module &M, const Options &Opts) {
  clang::DiagnosticOptions Settings;
  clang::DiagnosticsEngine Engine(clang::DiagnosticIDs::create(), Settings,
                                  new LinePrinter);
  Diagnostics Diags(Engine);
  PassContext Ctx{.Opts = Opts, .Diags = Diags, .VerifyEach = true};
  if (!ir::verify(M, llvm::errs()) || !runPasses(M, Ctx))
    return false;
  if (!EmitSpirv) {
    ir::print(M, llvm::outs());
    return true;
  }
  std::vector<uint32_t> Words = writeModule(M, Opts, Diags);
  if (Words.empty())
    return false;
  llvm::outs() << disassembleModule(Words, Opts);
  return validateModule(Words, Opts, Diags);
}

bool run() {
  if (ListPasses) {
    listPasses();
    return true;
  }
  std::optional<TargetEnv> Env = TargetEnv::parse(EnvName);
  if (!Env)
    return fail("unknown target environment '" + EnvName + "'");
  Options Opts;
  Opts.Target.Env = *Env;
  Opts.Target.VulkanMemoryModel = VulkanMemoryModel;
  Opts.Optimization.Level = Level;
  Opts.Bindings.DescriptorHeapExtension = DescriptorHeap;
  Opts.Debug.Rich = RichDebug;

  auto File = llvm::MemoryBuffer::getFileOrSTDIN(InputPath);
  if (!File)
    return fail("cannot read '" + InputPath +
                "': " + File.getError().message());
  auto M = ir::parseModule((*File)->getBuffer());
  if (!M)
    return fail(InputPath + ":" + toString(M.takeError()));
  return process(**M, Opts);
}

} // namespace

int main(int Argc, char **Argv) {
  llvm::InitLLVM Init(Argc, Argv);
  cl::HideUnrelatedOptions(Category);
  cl::ParseCommandLineOptions(Argc, Argv, "Runs passes on hlslspv's IR\n");
  return run() ? 0 : 1;
}
