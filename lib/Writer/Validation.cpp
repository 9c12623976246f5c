/// Validates and disassembles SPIR-V, through SPIRV-Tools' C interface.

#include "hlslspv/Writer/Validation.h"
#include "SpirvTools.h"
#include "hlslspv/Basic/Diagnostics/Writer.h"
#include "hlslspv/Basic/Options.h"

namespace hlslspv {
namespace {

auto createContext(const TargetEnv &Env) {
  return owned(spvContextCreate(toolsEnvironment(Env)), spvContextDestroy);
}

} // namespace

bool validateModule(llvm::ArrayRef<uint32_t> Words, const Options &Opts,
                    DiagnosticSink &Diags,
                    llvm::function_ref<bool()> ExplainLayout) {
  auto Rules = owned(spvValidatorOptionsCreate(), spvValidatorOptionsDestroy);
  // A portable module needs no more than OpenGL's layout does.
  BufferLayout Layout =
      Opts.Layout.Portable ? BufferLayout::OpenGL : Opts.Layout.Buffers;
  spvValidatorOptionsSetRelaxBlockLayout(Rules.get(),
                                         Layout == BufferLayout::Default);
  spvValidatorOptionsSetScalarBlockLayout(Rules.get(),
                                          Layout == BufferLayout::Scalar ||
                                              Layout == BufferLayout::DirectX);
  spvValidatorOptionsSetUniversalLimit(
      Rules.get(), spv_validator_limit_max_id_bound, Opts.Target.MaxId);

  auto Context = createContext(Opts.Target.Env);
  spv_const_binary_t Binary{Words.data(), Words.size()};
  // Friendly names cost a pass over the module, and only a message needs them.
  spvValidatorOptionsSetFriendlyNames(Rules.get(), false);
  if (spvValidateWithOptions(Context.get(), Rules.get(), &Binary, nullptr) ==
      SPV_SUCCESS)
    return true;

  spvValidatorOptionsSetFriendlyNames(Rules.get(), true);
  spv_diagnostic Complaint = nullptr;
  spvValidateWithOptions(Context.get(), Rules.get(), &Binary, &Complaint);
  auto Owner = owned(Complaint, spvDiagnosticDestroy);
  llvm::StringRef Message = Complaint ? Complaint->error : "";
  if (!Message.contains("layout rules") || !ExplainLayout || !ExplainLayout())
    Diags.report({}, diag::err_invalid_module, Message.trim());
  return false;
}

std::string disassembleModule(llvm::ArrayRef<uint32_t> Words,
                              const Options &Opts) {
  spv_text Text = nullptr;
  spvBinaryToText(createContext(Opts.Target.Env).get(), Words.data(),
                  Words.size(),
                  SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES |
                      SPV_BINARY_TO_TEXT_OPTION_INDENT,
                  &Text, nullptr);
  auto Owner = owned(Text, spvTextDestroy);
  return Text ? std::string(Text->str, Text->length) : std::string();
}

} // namespace hlslspv
