#include "Dialect.h"

#include "LegacyMacros.h"
#include "MacroLimits.h"

#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Basic/WarningGroups.h"
#include "hlslspv/Frontend/Invocation.h"

#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/MacroBuilder.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/Pragma.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace hlslspv {
namespace {

using ClangSeverity = clang::diag::Severity;

class ShaderTarget final : public TargetInfo {
public:
  ShaderTarget() : TargetInfo(llvm::Triple("spirv-unknown-vulkan")) {
    LongWidth = LongAlign = 64;
    Int64Type = SignedLong;
    BFloat16Width = BFloat16Align = 16;
    BFloat16Format = &llvm::APFloat::BFloat();
    HasFloat16 = HasBFloat16 = true;
  }

private:
  void getTargetDefines(const LangOptions &, MacroBuilder &) const override {}
  SmallVector<Builtin::InfosShard> getTargetBuiltins() const override {
    return {};
  }
  BuiltinVaListKind getBuiltinVaListKind() const override {
    return VoidPtrBuiltinVaList;
  }
  bool validateAsmConstraint(const char *&, ConstraintInfo &) const override {
    return false;
  }
  std::string_view getClobbers() const override { return ""; }
  ArrayRef<const char *> getGCCRegNames() const override { return {}; }
  ArrayRef<GCCRegAlias> getGCCRegAliases() const override { return {}; }
};

/// `#pragma dxc diagnostic push`, `pop`, or a level and a group.
class DiagnosticPragma final : public PragmaHandler {
public:
  explicit DiagnosticPragma(Diagnostics &Diags)
      : PragmaHandler("diagnostic"), Diags(Diags) {}

  void HandlePragma(Preprocessor &PP, PragmaIntroducer, Token &Name) override {
    enum : uint8_t { BadVerb, BadGroup, BadPop };
    SourceLocation Loc = Name.getLocation();
    Token Tok;
    PP.LexUnexpandedToken(Tok);
    StringRef Verb =
        Tok.is(tok::identifier) ? Tok.getIdentifierInfo()->getName() : "";
    if (Verb == "push")
      return Diags.engine().pushMappings(Loc);
    if (Verb == "pop") {
      if (!Diags.engine().popMappings(Loc))
        Diags.report(Tok.getLocation(), diag::warn_pragma_diagnostic) << BadPop;
      return;
    }
    auto Level = llvm::StringSwitch<std::optional<ClangSeverity>>(Verb)
                     .Case("ignored", ClangSeverity::Ignored)
                     .Case("warning", ClangSeverity::Warning)
                     .Case("error", ClangSeverity::Error)
                     .Case("fatal", ClangSeverity::Fatal)
                     .Default(std::nullopt);
    if (!Level) {
      Diags.report(Tok.getLocation(), diag::warn_pragma_diagnostic) << BadVerb;
      return;
    }
    PP.LexUnexpandedToken(Tok);
    std::string Quoted = Tok.is(tok::string_literal) ? PP.getSpelling(Tok) : "";
    StringRef Group = Quoted;
    if (Group.consume_front("\"-W") && Group.consume_back("\""))
      setWarningGroup(Diags, Group, *Level, Loc);
    else
      Diags.report(Tok.getLocation(), diag::warn_pragma_diagnostic) << BadGroup;
  }

private:
  Diagnostics &Diags;
};

/// Lets `#pragma clang diagnostic` reach our warnings too.
class ClangPragmaFollower final : public PPCallbacks {
public:
  explicit ClangPragmaFollower(DiagnosticsEngine &Engine) : Engine(Engine) {}

  void PragmaDiagnostic(SourceLocation Loc, StringRef, ClangSeverity Level,
                        StringRef Flag) override {
    if (Flag.consume_front("-W"))
      setStandIns(Engine, Flag, Level, Loc);
  }

private:
  DiagnosticsEngine &Engine;
};

/// Follows each `#line` with a note that names the true place again.
class LineDirectiveEraser final : public PPCallbacks {
public:
  explicit LineDirectiveEraser(SourceManager &Sources) : Sources(Sources) {}

  void FileChanged(SourceLocation Loc, FileChangeReason Reason,
                   SrcMgr::CharacteristicKind Kind, FileID) override {
    if (Reason != RenameFile)
      return;
    PresumedLoc True = Sources.getPresumedLoc(Loc, /*UseLineDirectives=*/false);
    // A note numbers the line after its own.
    Sources.AddLineNote(Loc, True.getLine() + 1,
                        int(Sources.getLineTableFilenameID(True.getFilename())),
                        /*IsFileEntry=*/false, /*IsFileExit=*/false, Kind);
  }

private:
  SourceManager &Sources;
};

} // namespace

void setLanguageOptions(LangOptions &Language) {
  Language.HLSL = true;
  Language.CPlusPlus = Language.CPlusPlus11 = true;
  Language.LineComment = Language.Bool = Language.WChar = true;
  Language.MatrixTypes = true;
  Language.CXXOperatorNames = Language.Digraphs = Language.Trigraphs = false;
  Language.NoBuiltin = true;
}

/// Microsoft's modes allow backslashes in an include, and search the folder of
/// each file on the include stack, as DXC does. They also change how macros
/// expand, so they are on only at a directive's end, where a file is looked up.
static void searchIncludesAsDXC(const Token &Tok, LangOptions &Language) {
  if (bool IsEnd = Tok.is(tok::eod); IsEnd != Language.MSVCCompat)
    Language.MicrosoftExt = Language.MSVCCompat = IsEnd;
}

/// A preprocessor has room for only one watcher, which serves all who need it.
static void watchTokens(Preprocessor &PP, LangOptions &Language,
                        Diagnostics &Diags,
                        llvm::function_ref<void(const Token &)> SeeToken) {
  PP.getDiagnostics().setSeverity(clang::diag::ext_pp_include_search_ms,
                                  ClangSeverity::Ignored, {});
  PP.setPreprocessToken(true);
  PP.setTokenWatcher(
      [&PP, &Language, SeeToken,
       Conditions = ConditionLimiter(Diags)](const Token &Tok) mutable {
        searchIncludesAsDXC(Tok, Language);
        if (PP.isParsingIfOrElifDirective())
          Conditions.see(Tok);
        if (SeeToken)
          SeeToken(Tok);
      });
}

llvm::IntrusiveRefCntPtr<TargetInfo> createShaderTarget() {
  return llvm::makeIntrusiveRefCnt<ShaderTarget>();
}

static void defineCompilerMacros(MacroBuilder &Macros) {
  constexpr std::pair<const char *, const char *> Fixed[] = {
      {"__hlslspv__", "1"},
      {"__hlsl_dx_compiler", "1"},
      {"__DXC_VERSION_MAJOR", "1"},
      {"__DXC_VERSION_MINOR", "9"},
      {"__DXC_VERSION_RELEASE", "2607"},
      {"__DXC_VERSION_COMMITS", "0"},
      {"__spirv__", "1"},
      {"__llvm__", "1"},
      {"__clang__", "1"},
      {"__clang_major__", "3"},
      {"__clang_minor__", "7"},
      {"__clang_patchlevel__", "0"},
      {"__GNUC__", "4"},
      {"__GNUC_MINOR__", "2"},
      {"__GNUC_PATCHLEVEL__", "1"},
      {"__GXX_ABI_VERSION", "1002"},
      {"__clang_version__", "\"3.7.0\""},
      {"__VERSION__", "\"hlslspv\""},
      {"__ORDER_LITTLE_ENDIAN__", "1234"},
      {"__ORDER_BIG_ENDIAN__", "4321"},
      {"__ORDER_PDP_ENDIAN__", "3412"},
      {"__BYTE_ORDER__", "__ORDER_LITTLE_ENDIAN__"},
      {"__LITTLE_ENDIAN__", "1"},
      {"__FLT_RADIX__", "2"},
  };
  for (auto [Name, Value] : Fixed)
    Macros.defineMacro(Name, Value);
}

/// What C's <float.h> says of IEEE 754's two formats.
static void defineFloatMacros(MacroBuilder &Macros) {
  constexpr struct {
    const char *Name, *Float, *Double;
  } Limits[] = {
      {"MIN", "1.17549435e-38F", "2.2250738585072014e-308"},
      {"MAX", "3.40282347e+38F", "1.7976931348623157e+308"},
      {"EPSILON", "1.19209290e-7F", "2.2204460492503131e-16"},
      {"DENORM_MIN", "1.40129846e-45F", "4.9406564584124654e-324"},
      {"DIG", "6", "15"},
      {"DECIMAL_DIG", "9", "17"},
      {"MANT_DIG", "24", "53"},
      {"MIN_EXP", "(-125)", "(-1021)"},
      {"MAX_EXP", "128", "1024"},
      {"MIN_10_EXP", "(-37)", "(-307)"},
      {"MAX_10_EXP", "38", "308"},
      {"HAS_DENORM", "1", "1"},
      {"HAS_INFINITY", "1", "1"},
      {"HAS_QUIET_NAN", "1", "1"},
  };
  for (auto [Name, Float, Double] : Limits) {
    Macros.defineMacro(Twine("__FLT_") + Name + "__", Float);
    Macros.defineMacro(Twine("__DBL_") + Name + "__", Double);
  }
}

/// Clang's own `__has_feature` would answer for C++. Here a feature's macro
/// adds an argument, which puts its 1 in the place of the 0.
static void defineFeatureTest(MacroBuilder &Macros) {
  Macros.undefineMacro("__has_feature");
  Macros.defineMacro("__has_feature(x)",
                     "__hlslspv_test(__hlslspv_has_##x, 0, 0)");
  Macros.defineMacro("__hlslspv_test(x, y, z)", "__hlslspv_second(x, y, z)");
  Macros.defineMacro("__hlslspv_second(x, y, ...)", "y");
  Macros.defineMacro("__hlslspv_has_hlsl_vk_buffer_pointer", "0, 1");
}

static void defineTargetMacros(MacroBuilder &Macros, const Options &Opts) {
  auto Define = [&](const Twine &Name, auto Value) {
    Macros.defineMacro(Name, Twine(static_cast<unsigned>(Value)));
  };
  Define("__HLSL_VERSION", Opts.Language.Version);
  if (Opts.Language.Enable16BitTypes)
    Define("__HLSL_ENABLE_16_BIT", 1);
  using enum ShaderStage;
  for (ShaderStage Stage : {Pixel, Vertex, Geometry, Hull, Domain, Compute,
                            Library, Mesh, Amplification})
    Define("__SHADER_STAGE_" + stageName(Stage).upper(), Stage);
  Define("__SHADER_TARGET_STAGE", Opts.Target.Profile.Stage);
  Define("__SHADER_TARGET_MAJOR", Opts.Target.Profile.Model.Major);
  Define("__SHADER_TARGET_MINOR", Opts.Target.Profile.Model.Minor);
  Define("__SPIRV_MAJOR_VERSION__", Opts.Target.Env.Spirv.Major);
  Define("__SPIRV_MINOR_VERSION__", Opts.Target.Env.Spirv.Minor);
}

std::string getPredefinedMacros(const Invocation &Job) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  MacroBuilder Macros(OS);
  // As a system header, these get no warnings.
  Macros.append("# 1 \"<built-in>\" 3");
  defineCompilerMacros(Macros);
  defineFeatureTest(Macros);
  defineFloatMacros(Macros);
  defineTargetMacros(Macros, Job.Opts);
  Macros.append("# 1 \"<command line>\" 1");
  for (StringRef Define : Job.Defines) {
    // A line break would start a directive, and a final backslash join the
    // next.
    Define = Define.take_front(Define.find_first_of("\r\n"));
    auto [Name, Value] = Define.split('=');
    if (!Define.empty())
      Macros.defineMacro(Name, Define.contains('=') ? Value : "1");
    if (Define.rtrim().ends_with("\\"))
      Macros.append("");
  }
  Macros.append("# 1 \"<built-in>\" 2");
  return Text;
}

void configurePreprocessor(Preprocessor &PP, LangOptions &Language,
                           Diagnostics &Diags, const Invocation &Job,
                           llvm::function_ref<void(const Token &)> SeeToken) {
  watchTokens(PP, Language, Diags, SeeToken);
  applyWarningFlags(Diags, Job.Messages.Warnings);
  // So that replacing it gives no warning.
  PP.getMacroInfo(PP.getIdentifierInfo("__has_feature"))
      ->setIsBuiltinMacro(false);
  PP.setPredefines(getPredefinedMacros(Job));
  // Later callbacks run first, and the limits must be the first to expand.
  if (Job.LegacyMacroExpansion)
    expandBeforePasting(PP);
  limitMacroExpansion(PP, Diags);
  PP.AddPragmaHandler("dxc", new DiagnosticPragma(Diags));
  PP.addPPCallbacks(std::make_unique<ClangPragmaFollower>(Diags.engine()));
  if (Job.IgnoreLineDirectives)
    PP.addPPCallbacks(
        std::make_unique<LineDirectiveEraser>(PP.getSourceManager()));
}

} // namespace hlslspv
