/// IDxcCompiler3, and the older interfaces in terms of it.
#include "Classes.h"
#include "Job.h"
#include "Versioned.h"

#include "hlslspv/Basic/Options.h"
#include "hlslspv/Basic/WarningGroups.h"
#include "hlslspv/Frontend/Invocation.h"
#include "hlslspv/Writer/Validation.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/VirtualFileSystem.h"

#include <cwchar>
#include <spirv/unified1/spirv.hpp11>

using llvm::StringRef;

namespace hlslspv::dxc {
namespace {

bool isResult(const Guid &Wanted) {
  return Wanted == IResult::Id || Wanted == IOperationResult::Id;
}

Status refuse(const llvm::Twine &Reason, const Guid &Wanted, void **Out) {
  return handOver(new Result(Status::InvalidArgument,
                             ("hlslspv: error: " + Reason + "\n").str()),
                  Wanted, Out);
}

Ref<ICompiler3> createRealCompiler(std::string &Failure) {
  return Ref<ICompiler3>(static_cast<ICompiler3 *>(
      createInRealLibrary(CompilerClass, ICompiler3::Id, Failure)));
}

/// Empty unless \p Object is a SPIR-V module.
std::vector<uint32_t> wordsOf(const Buffer &Object) {
  const StringRef Bytes = bytesOf(Object);
  std::vector<uint32_t> Words(Bytes.size() / sizeof(uint32_t));
  llvm::copy(Bytes.take_front(Words.size() * sizeof(uint32_t)),
             reinterpret_cast<char *>(Words.data()));
  if (!Words.empty() && Words[0] != spv::MagicNumber)
    Words.clear();
  return Words;
}

/// Runs the job here, or has the real DXC run it.
Status route(const Buffer *Source, WideText *Args, uint32_t NumArgs,
             IIncludeHandler *Includes, const Guid &Wanted, void **Out) {
  if (!Source || !Out || (NumArgs != 0 && !Args) || !isResult(Wanted))
    return Status::InvalidArgument;
  std::vector<std::string> Strings;
  for (WideText Text : llvm::ArrayRef(Args, NumArgs)) {
    std::optional<std::string> Narrowed = narrow(Text);
    if (!Narrowed)
      return refuse("argument " + llvm::Twine(Strings.size() + 1) +
                        " is null or not Unicode",
                    Wanted, Out);
    Strings.push_back(std::move(*Narrowed));
  }
  const auto Pointers = llvm::map_to_vector(
      Strings, [](const std::string &Text) { return Text.c_str(); });
  if (findJobOwner(Pointers, *llvm::vfs::getRealFileSystem()) == JobOwner::Ours)
    return handOver(runJob(*Source, Pointers, Includes).release(), Wanted, Out);

  std::string Failure;
  if (const Ref<ICompiler3> Real = createRealCompiler(Failure)) {
    std::vector<WideText> Passed;
    for (auto [Wide, Text] : llvm::zip(llvm::ArrayRef(Args, NumArgs), Strings))
      if (!isOwnWarningFlag(Text))
        Passed.push_back(Wide);
    return Real->compile(Source, Passed.data(), Passed.size(), Includes, Wanted,
                         Out);
  }
  // Clients that only preprocess have no reason to say -spirv.
  if (llvm::is_contained(Strings, "-P") || llvm::is_contained(Strings, "/P"))
    return handOver(runJob(*Source, Pointers, Includes).release(), Wanted, Out);
  return refuse("this job has no -spirv, and hlslspv writes only SPIR-V; " +
                    Failure,
                Wanted, Out);
}

Status disassembleAny(const Buffer *Object, const Guid &Wanted, void **Out) {
  if (!Object || !Out || !isResult(Wanted))
    return Status::InvalidArgument;
  const std::vector<uint32_t> Words = wordsOf(*Object);
  if (Words.empty()) {
    std::string Failure;
    const Ref<ICompiler3> Real = createRealCompiler(Failure);
    return Real ? Real->disassemble(Object, Wanted, Out)
                : refuse("this is not SPIR-V; " + Failure, Wanted, Out);
  }
  Options Newest;
  Newest.Target.Env = TargetEnv::oldestWithSpirv({1, 6});
  const std::string Text = disassembleModule(Words, Newest);
  if (Text.empty())
    return refuse("the module is damaged", Wanted, Out);
  auto *Made = new Result(Status::Ok, "");
  Made->add(OutputKind::Disassembly, Text);
  return handOver(Made, Wanted, Out);
}

class Compiler final : public Versioned<ICompiler3, ICompiler2> {
public:
  Status compile(const Buffer *Source, WideText *Args, uint32_t NumArgs,
                 IIncludeHandler *Includes, const Guid &Wanted,
                 void **Out) override {
    return guarded(
        [&] { return route(Source, Args, NumArgs, Includes, Wanted, Out); });
  }

  Status disassemble(const Buffer *Object, const Guid &Wanted,
                     void **Out) override {
    return guarded([&] { return disassembleAny(Object, Wanted, Out); });
  }

  Status compileBlob(IBlob *Source, WideText Name, WideText Entry,
                     WideText Profile, WideText *Args, uint32_t NumArgs,
                     const Define *Defines, uint32_t NumDefines,
                     IIncludeHandler *Includes,
                     IOperationResult **Out) override {
    if (!Source || !Profile || (NumArgs != 0 && !Args) ||
        (NumDefines != 0 && !Defines))
      return Status::InvalidArgument;
    return guarded([&] {
      const Ref<IArguments> List = joinArguments(
          Name, Entry, Profile, {Args, NumArgs}, {Defines, NumDefines});
      if (!List)
        return Status::InvalidArgument;
      const Buffer Text = contentsOf(*Source);
      return compile(&Text, List->arguments(), List->count(), Includes,
                     IOperationResult::Id, reinterpret_cast<void **>(Out));
    });
  }

  Status compileWithDebug(IBlob *Source, WideText Name, WideText Entry,
                          WideText Profile, WideText *Args, uint32_t NumArgs,
                          const Define *Defines, uint32_t NumDefines,
                          IIncludeHandler *Includes, IOperationResult **Out,
                          wchar_t **DebugName, IBlob **Debug) override {
    if (DebugName)
      *DebugName = nullptr;
    if (Debug)
      *Debug = nullptr;
    const Status Called =
        compileBlob(Source, Name, Entry, Profile, Args, NumArgs, Defines,
                    NumDefines, Includes, Out);
    if (const Ref<IResult> Outputs =
            failed(Called) ? nullptr : query<IResult>(**Out))
      takeDebugOutput(*Outputs, DebugName, Debug);
    return Called;
  }

  Status preprocessBlob(IBlob *Source, WideText Name, WideText *Args,
                        uint32_t NumArgs, const Define *Defines,
                        uint32_t NumDefines, IIncludeHandler *Includes,
                        IOperationResult **Out) override {
    if (NumArgs != 0 && !Args)
      return Status::InvalidArgument;
    return guarded([&] {
      std::vector<WideText> Longer(Args, Args + NumArgs);
      Longer.insert(Longer.end(), {L"-P", L"-Fi", L"preprocessed.hlsl"});
      return compileBlob(Source, Name, nullptr, L"", Longer.data(),
                         Longer.size(), Defines, NumDefines, Includes, Out);
    });
  }

  Status disassembleBlob(IBlob *Object, IEncodedBlob **Out) override {
    if (!Object || !Out)
      return Status::InvalidArgument;
    *Out = nullptr;
    const Buffer Contents = contentsOf(*Object);
    void *Made = nullptr;
    const Status Called = disassemble(&Contents, IResult::Id, &Made);
    const Ref<IResult> Outputs(static_cast<IResult *>(Made));
    return failed(Called)
               ? Called
               : Outputs->getOutput(OutputKind::Disassembly, IEncodedBlob::Id,
                                    reinterpret_cast<void **>(Out), nullptr);
  }

private:
  void *find(const Guid &Wanted) override {
    return pick<ICompiler3, ICompiler, ICompiler2, IVersionInfo, IVersionInfo2,
                IVersionInfo3>(Wanted);
  }

  /// Only a DXIL job has one; SPIR-V holds its own debug information.
  static void takeDebugOutput(IResult &Outputs, wchar_t **DebugName,
                              IBlob **Debug) {
    ITextBlob *Name = nullptr;
    if (!Debug ||
        failed(Outputs.getOutput(OutputKind::PDB, IBlob::Id,
                                 reinterpret_cast<void **>(Debug), &Name)))
      return;
    if (const Ref<ITextBlob> Owner{Name}; Name && DebugName)
      *DebugName = wcsdup(static_cast<WideText>(Name->characters()));
  }
};

} // namespace

Status createCompiler(const Guid &Wanted, void **Out) {
  return handOver(new Compiler, Wanted, Out);
}

} // namespace hlslspv::dxc
