/// Clang has no such mode, but it does expand a parameter within `__VA_OPT__`
/// before it pastes. So `a##b` is redefined as `__VA_OPT__(a)##__VA_OPT__(b)`,
/// and each call is made to seem to have variadic arguments.
#include "LegacyMacros.h"

#include "clang/Basic/DiagnosticLex.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"

#include <cassert>
#include <vector>

using namespace clang;

namespace hlslspv {
namespace {

bool isPastedParameter(const MacroInfo &Macro, size_t Index) {
  ArrayRef<Token> Body = Macro.tokens();
  // An index before the start wraps to one past the end.
  auto Is = [&](size_t At, tok::TokenKind Kind) {
    return At < Body.size() && Body[At].is(Kind);
  };
  int Number = Macro.getParameterNum(Body[Index].getIdentifierInfo());
  if (Number < 0 || Is(Index - 1, tok::hash))
    return false;
  // The `##` of `, ##__VA_ARGS__` joins nothing.
  if (Macro.isVariadic() && unsigned(Number) + 1 == Macro.getNumParams() &&
      Is(Index - 2, tok::comma) && Is(Index - 1, tok::hashhash))
    return false;
  return Is(Index - 1, tok::hashhash) || Is(Index + 1, tok::hashhash);
}

class PasteRewriter final : public PPCallbacks {
public:
  explicit PasteRewriter(Preprocessor &PP) : PP(PP) {}

  void MacroDefined(const Token &Name,
                    const MacroDirective *Directive) override {
    const MacroInfo &Written = *Directive->getMacroInfo();
    checkRedefinition(Name, Written, Directive->getPrevious());
    SmallVector<Token> Body = wrapOperands(Written);
    if (Body.size() <= Written.getNumTokens())
      return;
    MacroInfo *Macro = PP.AllocateMacroInfo(Written.getDefinitionLoc());
    SmallVector<IdentifierInfo *> Parameters(Written.param_begin(),
                                             Written.param_end());
    if (!Written.isVariadic())
      Parameters.push_back(PP.getIdentifierInfo("..."));
    Macro->setIsFunctionLike();
    Macro->setIsGNUVarargs();
    // Spares a call without variadic arguments its warning.
    Macro->setHasCommaPasting();
    Macro->setIsAllowRedefinitionsWithoutWarning(true);
    Macro->setParameterList(Parameters, PP.getPreprocessorAllocator());
    Macro->setTokens(Body, PP.getPreprocessorAllocator());
    Macro->setDefinitionEndLoc(Written.getDefinitionEndLoc());
    PP.appendDefMacroDirective(Name.getIdentifierInfo(), Macro);
    Originals[Macro] = &Written;
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange, const MacroArgs *Given) override {
    const MacroInfo *Written = Originals.lookup(Definition.getMacroInfo());
    if (!Written)
      return;
    assert(Given && "only calls of object-like macros are reported late");
    if (!Written->isVariadic() && !Given->isVarargsElidedUse())
      PP.Diag(Name, clang::diag::err_too_many_args_in_macro_invoc);
    auto &Arguments = const_cast<MacroArgs &>(*Given);
    unsigned Last = Arguments.getNumMacroArguments() - 1;
    auto &Expanded =
        const_cast<std::vector<Token> &>(Arguments.getPreExpArgument(Last, PP));
    if (Expanded.front().isNot(tok::eof))
      return;
    // `__VA_OPT__` asks the expanded tokens, but `__VA_ARGS__` takes the
    // written ones if they hold no macro.
    *const_cast<Token *>(Arguments.getUnexpArgument(Last)) = Expanded.front();
    Expanded.insert(Expanded.begin(), Name);
  }

private:
  /// Empty if the macro has a `__VA_OPT__` of its own, which DXC's cannot.
  SmallVector<Token> wrapOperands(const MacroInfo &Macro) const {
    IdentifierInfo *Optional = PP.getIdentifierInfo("__VA_OPT__");
    SmallVector<Token> Body;
    for (auto [Index, Tok] : llvm::enumerate(Macro.tokens())) {
      if (Tok.getIdentifierInfo() == Optional)
        return {};
      if (!isPastedParameter(Macro, Index)) {
        Body.push_back(Tok);
        continue;
      }
      Token Keyword = Tok, Open = Tok, Operand = Tok;
      Keyword.setIdentifierInfo(Optional);
      Open.setIdentifierInfo(nullptr);
      Open.clearFlag(Token::LeadingSpace);
      Operand.clearFlag(Token::LeadingSpace);
      Token Close = Open;
      Open.setKind(tok::l_paren);
      Close.setKind(tok::r_paren);
      Body.append({Keyword, Open, Operand, Close});
    }
    return Body;
  }

  /// Clang would compare with the rewritten definition.
  void checkRedefinition(const Token &Name, const MacroInfo &Macro,
                         const MacroDirective *Previous) const {
    const auto *Defined = dyn_cast_or_null<DefMacroDirective>(Previous);
    const MacroInfo *Old =
        Defined ? Originals.lookup(Defined->getInfo()) : nullptr;
    if (!Old || Macro.isIdenticalTo(*Old, PP, /*Syntactically=*/false))
      return;
    PP.Diag(Name, clang::diag::ext_pp_macro_redef) << Name.getIdentifierInfo();
    PP.Diag(Old->getDefinitionLoc(), clang::diag::note_previous_definition);
  }

  Preprocessor &PP;
  llvm::DenseMap<const MacroInfo *, const MacroInfo *> Originals;
};

} // namespace

void expandBeforePasting(Preprocessor &PP) {
  PP.addPPCallbacks(std::make_unique<PasteRewriter>(PP));
}

} // namespace hlslspv
