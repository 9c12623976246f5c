#include "MacroLimits.h"

#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Syntax.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Support/Stack.h"

#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace hlslspv {
namespace {

class MacroLimiter final : public PPCallbacks {
public:
  MacroLimiter(Preprocessor &PP, Diagnostics &Diags) : PP(PP), Diags(Diags) {}

  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange, const MacroArgs *Arguments) override {
    const MacroInfo &Macro = *Definition.getMacroInfo();
    count(Name, Macro.getNumTokens() + 1);
    if (Arguments && Macro.getNumParams() != 0)
      expandArguments(Name, Macro, const_cast<MacroArgs &>(*Arguments));
  }

  void InclusionDirective(SourceLocation Hash, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (++Inclusions == limits::Inclusions + 1)
      Diags.report(Hash, diag::err_syntax_too_many_inclusions)
          << limits::Inclusions;
    if (File && Inclusions > limits::Inclusions)
      PP.getHeaderSearchInfo().MarkFileIncludeOnce(*File);
  }

private:
  /// Does, a moment early, what the preprocessor is about to do. It would call
  /// back no more before the arguments had multiplied.
  void expandArguments(const Token &Name, const MacroInfo &Macro,
                       MacroArgs &Arguments) {
    if (Depth == 0)
      ArgumentTokens = 0;
    if (++Depth > limits::NestingDepth)
      giveUp(Name, diag::err_syntax_macros_too_deep, limits::NestingDepth);
    ArrayRef<Token> Body = Macro.tokens();
    bool UsesOptional = false;
    for (auto [I, Tok] : llvm::enumerate(Body)) {
      UsesOptional |= Tok.getIdentifierInfo() == Optional;
      int Index = Macro.getParameterNum(Tok.getIdentifierInfo());
      if (Index < 0)
        continue;
      const Token *Written = Arguments.getUnexpArgument(Index);
      countArgument(Name, MacroArgs::getArgLength(Written));
      bool IsLiteral = (I > 0 && Body[I - 1].isOneOf(tok::hash, tok::hashat,
                                                     tok::hashhash)) ||
                       (I + 1 < Body.size() && Body[I + 1].is(tok::hashhash));
      // What `__VA_OPT__` holds is expanded first, and may then be pasted.
      if (IsLiteral)
        countCharacters(Name, Written);
      else if (UsesOptional)
        countCharacters(Name, Arguments.getPreExpArgument(Index, PP).data());
      else if (Arguments.ArgNeedsPreexpansion(Written, PP))
        countArgument(Name, Arguments.getPreExpArgument(Index, PP).size());
    }
    // `__VA_OPT__` expands these, even where the body does not name them.
    if (const unsigned Last = Macro.getNumParams() - 1;
        Macro.isVariadic() && UsesOptional)
      countArgument(Name, Arguments.getPreExpArgument(Last, PP).size());
    --Depth;
  }

  void countCharacters(const Token &Name, const Token *Argument) {
    for (; Argument->isNot(tok::eof); ++Argument) {
      unsigned Length = Argument->isAnnotation() ? 0 : Argument->getLength();
      if (Length > limits::MacroTokenLength)
        giveUp(Name, diag::err_syntax_macro_token_too_long,
               limits::MacroTokenLength);
      countArgument(Name, Length);
    }
  }

  /// These are all in memory at once, so they have a lower limit of their own.
  void countArgument(const Token &Name, size_t More) {
    count(Name, More);
    ArgumentTokens += More;
    if (ArgumentTokens > limits::MacroArgumentTokens)
      giveUp(Name, diag::err_syntax_macro_arguments_too_large,
             limits::MacroArgumentTokens);
  }

  void count(const Token &Name, size_t More) {
    Tokens += More;
    if (Tokens > limits::MacroTokens)
      giveUp(Name, diag::err_syntax_macros_too_large, limits::MacroTokens);
  }

  /// An expansion cannot be cancelled, but with no macro left it soon runs out.
  void giveUp(const Token &Name, const Diag &Limit, unsigned Value) {
    if (std::exchange(GaveUp, true))
      return;
    Diags.report(PP.getSourceManager().getExpansionLoc(Name.getLocation()),
                 Limit)
        << Value;
    for (const auto &Entry : PP.macros(/*IncludeExternalMacros=*/false))
      const_cast<IdentifierInfo *>(Entry.first)->setHasMacroDefinition(false);
  }

  Preprocessor &PP;
  Diagnostics &Diags;
  const IdentifierInfo *Optional = PP.getIdentifierInfo("__VA_OPT__");
  size_t Tokens = 0;
  size_t ArgumentTokens = 0;
  size_t Inclusions = 0;
  unsigned Depth = 0;
  bool GaveUp = false;
};

} // namespace

void ConditionLimiter::see(const Token &Tok) {
  if (Tok.is(tok::eod)) {
    Count = 0;
  } else if (++Count > limits::ConditionTokens) {
    Diags.report(Tok.getLocation(), diag::err_syntax_condition_too_large)
        << limits::ConditionTokens;
    // The evaluation ends at a token that it cannot use.
    auto &Replaced = const_cast<Token &>(Tok);
    Replaced.setKind(tok::unknown);
    Replaced.setIdentifierInfo(nullptr);
    Count = 0;
  } else if (Count % limits::NestingDepth == 0) {
    ensureSufficientStack();
  }
}

void limitMacroExpansion(Preprocessor &PP, Diagnostics &Diags) {
  PP.addPPCallbacks(std::make_unique<MacroLimiter>(PP, Diags));
}

} // namespace hlslspv
