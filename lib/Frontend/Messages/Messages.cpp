#include "Messages.h"

#include "hlslspv/Frontend/Invocation.h"
#include "hlslspv/Frontend/ToolDiagnostics.h"

#include "clang/Frontend/TextDiagnosticPrinter.h"
#include "clang/Frontend/VerifyDiagnosticConsumer.h"

using namespace clang;

namespace hlslspv {

static DiagnosticOptions toClangOptions(const MessageOptions &Messages) {
  DiagnosticOptions Options;
  Options.ShowColors = Messages.Color.value_or(false);
  Options.ShowOptionNames = Messages.ShowGroups;
  Options.ShowParseableFixits = Messages.ParseableFixes;
  Options.ShowPresumedLoc = true;
  Options.setFormat(
      Messages.Format == MessageFormat::MSVC ? DiagnosticOptions::MSVC
      : Messages.Format == MessageFormat::Vi ? DiagnosticOptions::Vi
                                             : DiagnosticOptions::Clang);
  Options.VerifyPrefixes = Messages.VerifyPrefixes;
  llvm::sort(Options.VerifyPrefixes);
  return Options;
}

MessageEngine::MessageEngine(const MessageOptions &Messages,
                             llvm::raw_ostream &OS, std::vector<Message> &List,
                             DiagnosticConsumer *Consumer)
    : Options(toClangOptions(Messages)),
      Printer(std::make_unique<TextDiagnosticPrinter>(OS, Options)),
      Collector(List, Consumer ? *Consumer : *Printer),
      Engine(DiagnosticIDs::create(), Options, &Collector,
             /*ShouldOwnClient=*/false),
      Diags(Engine) {
  if (Options.ShowColors)
    OS.enable_colors(true);
  if (!Messages.VerifyPrefixes.empty())
    Engine.setClient(new VerifyDiagnosticConsumer(Engine));
  Engine.setErrorLimit(Messages.ErrorLimit);
  Engine.setIgnoreAllWarnings(Messages.HideWarnings);
  Engine.setWarningsAsErrors(Messages.WarningsAreErrors);
  Engine.setSuppressSystemWarnings(true);
}

void ToolDiagnostics::emit(Location, const Diag &D,
                           llvm::ArrayRef<DiagArgument> Arguments) {
  Failed |= D.Level >= Severity::Error;
  OS << "hlslspv: ";

  MessageEngine Messages({}, OS, List);
  DiagnosticBuilder Builder =
      Messages.diagnostics().report(SourceLocation(), D);
  for (const DiagArgument &Argument : Arguments)
    std::visit([&](const auto &Value) { Builder << Value; }, Argument.Value);
}

} // namespace hlslspv
