#include "Translation.h"

#include "hlslspv/AST/Printer.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Analysis/Warnings.h"
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/IR/Text.h"
#include "hlslspv/Layout/Misplaced.h"
#include "hlslspv/Lower/Lower.h"
#include "hlslspv/Reflect/Reflect.h"
#include "hlslspv/Rewrite/Hoisting.h"
#include "hlslspv/Support/Recovery.h"
#include "hlslspv/Support/Stack.h"
#include "hlslspv/Transforms/Pipeline.h"
#include "hlslspv/Writer/SourceMap.h"
#include "hlslspv/Writer/SpirvOpt.h"
#include "hlslspv/Writer/Validation.h"
#include "hlslspv/Writer/Writer.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTDumper.h"
#include "clang/Frontend/PreprocessorOutputOptions.h"
#include "clang/Frontend/Utils.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Format.h"

using namespace clang;

namespace hlslspv {
namespace {

class ClangSourceMap final : public SourceMap {
public:
  explicit ClangSourceMap(const SourceManager &Sources) : Sources(Sources) {}

  StringRef compiler() const override { return Compiler; }

  std::vector<SourceFile> files() const override {
    std::vector<SourceFile> Files;
    llvm::DenseSet<const SrcMgr::ContentCache *> Seen;
    for (unsigned I = 0; I < Sources.local_sloc_entry_size(); ++I) {
      const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
      if (!Entry.isFile())
        continue;
      const SrcMgr::ContentCache &File = Entry.getFile().getContentCache();
      if (File.OrigEntry && Seen.insert(&File).second)
        Files.push_back({Entry.getFile().getName(),
                         File.getBufferDataIfLoaded().value_or("")});
    }
    return Files;
  }

  SourcePosition resolve(Location Loc) const override {
    PresumedLoc Where =
        Sources.getPresumedLoc(SourceLocation::getFromRawEncoding(Loc.Raw));
    if (Where.isInvalid())
      return {};
    return {Where.getFilename(), Where.getLine(), Where.getColumn()};
  }

private:
  const SourceManager &Sources;
  std::string Compiler = ("hlslspv " + compilerVersion()).str();
};

} // namespace

void Translation::step(StringRef Name, llvm::function_ref<void()> Run) {
  if (Diags.hasErrors())
    return;
  if (!Opts.Developer.TimeReport)
    return Run();
  auto Start = std::chrono::steady_clock::now();
  Run();
  Times[Name] += std::chrono::steady_clock::now() - Start;
}

void Translation::reportTimes() {
  double Total = 0;
  for (const auto &[Name, Time] : Times)
    Total += Time.count();
  for (const auto &[Name, Time] : Times)
    Log << llvm::format("%10.3f ms %5.1f%%  ", Time.count(),
                        100 * Time.count() / Total)
        << Name << '\n';
  Log << llvm::format("%10.3f ms 100.0%%  total\n", Total);
}

void Translation::preprocess(Preprocessor &PP) {
  PreprocessorOutputOptions Style;
  Style.ShowCPP = Style.ShowLineMarkers = Style.UseLineDirectives = true;
  llvm::raw_string_ostream OS(Result.Text);
  DoPrintPreprocessedInput(PP, &OS, Style);
}

void Translation::parse(Preprocessor &PP, ASTContext &AST) {
  installTypePrinter(AST);
  ASTConsumer Nobody;
  auto ShouldParse = [&] {
    IsDeclined = Caller.ShouldParse && !Caller.ShouldParse();
    return !IsDeclined;
  };
  parseTranslationUnit(
      PP, AST, Diags, Opts, Caller.TreeConsumer ? *Caller.TreeConsumer : Nobody,
      {Caller.SeeParserToken, ShouldParse, Caller.Complete, Caller.Refer});
  if (Caller.AfterParsing)
    Caller.AfterParsing(PP, AST);
  if (Job.Wanted == Goal::DumpAST) {
    llvm::raw_string_ostream OS(Result.Text);
    ASTDumper(OS, AST, /*ShowColors=*/false)
        .Visit(AST.getTranslationUnitDecl());
  }
}

void Translation::rewrite(ASTContext &AST) {
  TranslationUnitDecl &Unit = *AST.getTranslationUnitDecl();
  hoistSideEffects(Unit, Diags, Opts);
  if (Job.Wanted == Goal::EmitHLSL)
    Result.Text = printHLSL(Unit, Opts);
}

void Translation::lower(ASTContext &AST) {
  std::unique_ptr<ASTConsumer> Lowering =
      createLoweringConsumer(*Module, Diags, Opts);
  Lowering->Initialize(AST);
  Lowering->HandleTranslationUnit(AST);
  if (Job.Wanted == Goal::EmitIR) {
    llvm::raw_string_ostream OS(Result.Text);
    ir::print(*Module, OS);
  }
}

void Translation::transform() {
  auto AroundPass = [&](StringRef Name, llvm::function_ref<void()> Run) {
    step(Name, Run);
    if (Opts.Developer.PrintAll) {
      Log << "// After " << Name << '\n';
      ir::print(*Module, Log);
    }
  };
  PassContext Context{Opts, Diags, Opts.Developer.VerifyEach, AroundPass};
  if (!Diags.hasErrors() && runPipeline(*Module, Context) &&
      Caller.AfterTransforming)
    Caller.AfterTransforming(*Module);
}

void Translation::reflect() {
  if (!Job.Outputs.Reflection.empty())
    Result.Reflection = reflectionJSON(*Module);
  if (!Job.Outputs.HostHeader.empty())
    Result.HostHeader = hostHeader(*Module, Job.Outputs.HostHeader);
  if (Job.Outputs.PrintLayout)
    Result.Layout = layoutTables(*Module);
}

/// Runs out of memory in the place of SPIRV-Tools, which would lose what it had
/// allocated, and might leave the guard of a static locked.
static void requireRoomForSpirvTools(size_t Words) {
  // Measured with `spirv-val`. Small blocks fit where others have been freed.
  constexpr size_t BytesPerWord = 128, BlockBytes = 64 << 10, SpareBlocks = 8;
  if (!memoryLimit())
    return;
  Reclaimable<llvm::SmallVector<llvm::SmallVector<char, 0>, 0>> Blocks(
      (Words * BytesPerWord / BlockBytes) + SpareBlocks);
  for (llvm::SmallVector<char, 0> &Block : *Blocks)
    Block.reserve(BlockBytes);
}

void Translation::write(ASTContext &AST) {
  ClangSourceMap Sources(AST.getSourceManager());
  std::vector<MisplacedMember> Misplaced;
  step("write", [&] {
    Result.Words = writeModule(*Module, Opts, Diags, &Sources);
    Misplaced = findMisplacedMembers(*Module, Opts);
  });
  auto ExplainLayout = [&] {
    for (const MisplacedMember &Member : Misplaced)
      Member.report(Diags);
    return !Misplaced.empty();
  };
  Module.reset(); // The validator reuses its memory.
  if (Job.Validate && !Caller.IsLastJob)
    requireRoomForSpirvTools(Result.Words.size());
  if (!Opts.Optimization.SpirvOptFlags.empty())
    step("spirv-opt", [&] { runSpirvOpt(Result.Words, Opts, Diags); });
  if (Job.Validate)
    step("validate",
         [&] { validateModule(Result.Words, Opts, Diags, ExplainLayout); });
}

void Translation::run(Preprocessor &PP, ASTContext &AST) {
  if (parses(Job.Wanted))
    step("parse", [&] { parse(PP, AST); });
  else
    step("preprocess", [&] { preprocess(PP); });
  if (IsDeclined)
    return;
  if (parses(Job.Wanted))
    step("warn", [&] {
      warnOfLikelyMistakes(*AST.getTranslationUnitDecl(), Diags, Opts);
    });
  if (hoists(Job.Wanted))
    step("hoist", [&] { rewrite(AST); });
  if (lowers(Job.Wanted))
    step("lower", [&] { lower(AST); });
  if (Job.Wanted == Goal::Module) {
    transform();
    step("reflect", [&] { reflect(); });
    write(AST);
  }
  if (Diags.hasErrors())
    Result.Words.clear();
  if (Opts.Developer.TimeReport)
    reportTimes();
}

} // namespace hlslspv
