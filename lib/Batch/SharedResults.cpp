#include "SharedResults.h"
#include "Support.h"

#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace hlslspv::batch {
namespace {

/// Spells out the tokens that the parser gets, and those of pragmas.
class TokenRecorder final : public PPCallbacks {
public:
  explicit TokenRecorder(std::string &Text) : Text(Text) {}

  void addIfInPragma(const Token &Tok) {
    if (InPragma)
      add(Tok);
    InPragma &= Tok.isNot(tok::eod);
  }

  void add(const Token &Tok) {
    StringRef Spelling;
    tok::TokenKind Kind = Tok.getKind();
    if (Tok.isLiteral()) {
      Spelling = {Tok.getLiteralData(), Tok.getLength()};
    } else if (!Tok.isAnnotation() && Tok.getIdentifierInfo()) {
      Spelling = Tok.getIdentifierInfo()->getName();
      Kind = tok::identifier;
    }
    // Some warnings spare what comes from a macro.
    const uint32_t Facts[] = {(uint32_t{Kind} * 2) +
                                  Tok.getLocation().isMacroID(),
                              uint32_t(Spelling.size())};
    Text.append(reinterpret_cast<const char *>(Facts), sizeof Facts);
    Text += Spelling;
  }

private:
  void PragmaDirective(SourceLocation, PragmaIntroducerKind) override {
    InPragma = true;
    // Marks where the pragma starts, with a kind that no other token has.
    Token Start;
    Start.startToken();
    Start.setKind(tok::comment);
    add(Start);
  }

  std::string &Text;
  bool InPragma = false;
};

} // namespace

/// Whether the tokens are all that the results take from the source.
static bool dependsOnTokensOnly(const Invocation &Job) {
  return Job.Wanted == Goal::Module && !Job.Opts.Debug.any() &&
         Job.Messages.VerifyPrefixes.empty() &&
         !Job.Opts.Developer.TimeReport && !Job.Opts.Developer.PrintAll;
}

static void copyProducts(const CompileResult &From, CompileResult &To) {
  To.Words = From.Words;
  To.Reflection = From.Reflection;
  To.HostHeader = From.HostHeader;
  To.Layout = From.Layout;
}

CompileResult SharedResults::compile(const Invocation &Job, Host Caller,
                                     StringRef FamilyKey, bool &WasShared) {
  if (!dependsOnTokensOnly(Job))
    return hlslspv::compile(Job, Caller);

  std::string Tokens = digestOf(FamilyKey), Key;
  std::shared_ptr<Slot> Own;
  bool IsFirst = false;
  TokenRecorder *Recorder = nullptr;
  auto Watch = [&](Preprocessor &PP) {
    auto Made = std::make_unique<TokenRecorder>(Tokens);
    Recorder = Made.get();
    PP.addPPCallbacks(std::move(Made));
  };
  auto Record = [&](const Token &Tok) { Recorder->add(Tok); };
  auto RecordPragma = [&](const Token &Tok) { Recorder->addIfInPragma(Tok); };
  auto IsNew = [&] {
    Key = digestOf(Tokens);
    Own = Slots.get(Key);
    IsFirst = !Own->IsTaken.test_and_set();
    WasShared = !IsFirst && Own->Result.get();
    return !WasShared;
  };
  Caller.BeforeReading = Watch;
  Caller.SeePreprocessorToken = RecordPragma;
  Caller.SeeParserToken = Record;
  Caller.ShouldParse = IsNew;
  CompileResult Result = hlslspv::compile(Job, Caller);

  if (IsFirst) {
    // Messages name places and macros, which equal tokens do not share.
    std::optional<CompileResult> Products;
    if (Result.Succeeded && Result.Diagnostics.empty()) {
      copyProducts(Result, Products.emplace());
      Slots.grow(Key, sizeof(CompileResult) +
                          (Result.Words.size() * sizeof(uint32_t)) +
                          Result.Reflection.size() + Result.HostHeader.size() +
                          Result.Layout.size());
    }
    Own->Promise.set_value(std::move(Products));
  } else if (WasShared && Result.Succeeded) {
    if (const std::optional<CompileResult> &Products = Own->Result.get())
      copyProducts(*Products, Result);
  }
  return Result;
}

} // namespace hlslspv::batch
