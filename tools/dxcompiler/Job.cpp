#include "Job.h"

#include "hlslspv/Frontend/CallbackFileSystem.h"
#include "hlslspv/Frontend/Compile.h"
#include "hlslspv/Support/Stack.h"

#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

#include <semaphore>

using llvm::StringRef;

namespace hlslspv::dxc {
namespace {

/// As DXC hands it to an include handler: with single forward slashes, and
/// absolute or starting with a dot.
std::string spellLikeDXC(StringRef Path) {
  std::string Spelled;
  for (char C :
       llvm::sys::path::convert_to_slash(Path, llvm::sys::path::Style::windows))
    if (C != '/' || Spelled.size() < 2 || Spelled.back() != '/')
      Spelled += C;
  const StringRef Start = Spelled;
  const bool IsAnchored = Start.starts_with("/") || Start.starts_with("./") ||
                          Start.drop_front().starts_with(":/");
  return IsAnchored ? Spelled : "./" + Spelled;
}

/// Malformed text goes on as it is, to get the compiler's message.
std::string readSource(const Invocation &Job, Buffer Text) {
  const StringRef Bytes = bytesOf(Text);
  // Source starts with an ASCII character, whose wide form has a null.
  if (Job.Outputs.WideText && Text.Encoding == CodePage::Unknown &&
      Bytes.take_front(2).contains('\0'))
    Text.Encoding = Wide;
  return decode(Text).value_or(Bytes.str());
}

std::optional<std::string>
loadThrough(const Invocation &Job, IIncludeHandler *Handler, StringRef Path) {
  const std::optional<std::wstring> Name = widen(spellLikeDXC(Path));
  IBlob *Loaded = nullptr;
  if (!Handler || !Name)
    return std::nullopt;
  const Status Called = Handler->loadSource(Name->c_str(), &Loaded);
  if (Called == Status::OutOfMemory)
    abandonForLackOfMemory();
  if (failed(Called) || !Loaded)
    return std::nullopt;
  const Ref<IBlob> Owner(Loaded);
  return readSource(Job, contentsOf(*Loaded));
}

/// A compilation has its own thread, but a handler may rely on being called on
/// the caller's, as DXC calls it. So the caller waits here for its requests.
CompileResult compileServing(const Invocation &Job, StringRef Source,
                             IIncludeHandler *Handler) {
  std::binary_semaphore Asked(0), Answered(0);
  std::optional<StringRef> Request;
  std::optional<std::string> Answer;
  Interruption Loading = Interruption::None;
  auto Ask = [&](StringRef Path) {
    Request = Path;
    Asked.release();
    Answered.acquire();
    if (Loading != Interruption::None)
      abandonForLackOfMemory();
    return std::move(Answer);
  };
  const Host Caller{
      .Files = createCallbackFileSystem(Ask, Job.IgnoreIncludeCase),
      .Source = Source,
      .SurvivesCrashes =
          llvm::sys::Process::GetEnv("HLSLSPV_CRASH_RECOVERY") == "1",
      .IsOnCompilerStack = true};
  std::optional<CompileResult> Compiled;
  auto Work = [&] {
    runRecoverably([&] { Compiled = compile(Job, Caller); });
    Request.reset();
    Asked.release();
  };
  if (const auto Worker = CompilerThread::start(Work))
    for (Asked.acquire(); Request; Asked.acquire()) {
      Loading =
          runRecoverably([&] { Answer = loadThrough(Job, Handler, *Request); });
      Answered.release();
    }
  return Compiled ? std::move(*Compiled) : describeLackOfMemory(Job);
}

Ref<Result> describe(const Invocation &Job, const CompileResult &Compiled) {
  const Status Failure =
      Compiled.RanOutOfMemory ? Status::OutOfMemory : Status::Failed;
  Ref<Result> Made(new Result(Compiled.Succeeded ? Status::Ok : Failure,
                              Compiled.Messages, Job.Outputs.WideText));
  // As in DXC, the rule is the primary output, also for -MD and -MF.
  const bool GivesRule =
      !Job.Outputs.Dependencies.empty() &&
      (Job.Wanted == Goal::Module || Job.Wanted == Goal::Dependencies);
  if (GivesRule)
    Made->add(OutputKind::Text,
              Compiled.Succeeded ? formatRule(Job, Compiled.Dependencies) : "");
  const StringRef Words(
      reinterpret_cast<const char *>(Compiled.Words.data()),
      Compiled.Succeeded ? Compiled.Words.size() * sizeof(uint32_t) : 0);
  if (Job.Wanted == Goal::Module)
    Made->add(OutputKind::Object, Words, Job.Outputs.Module);
  else if (!GivesRule)
    Made->add(Job.Wanted == Goal::Preprocess ? OutputKind::Preprocessed
                                             : OutputKind::Text,
              Compiled.Text, Job.Outputs.Module);
  if (!Compiled.Reflection.empty())
    Made->add(OutputKind::Reflection, Compiled.Reflection,
              Job.Outputs.Reflection);
  Made->add(OutputKind::Remarks, Compiled.Log);
  return Made;
}

} // namespace

Ref<Result> runJob(const Buffer &Source, llvm::ArrayRef<const char *> Args,
                   IIncludeHandler *Includes) {
  std::string Complaints;
  llvm::raw_string_ostream Errors(Complaints);
  const std::optional<Invocation> Job = parseCommandLine(
      Args, *llvm::vfs::getRealFileSystem(), Errors,
      {.Input = "hlsl.hlsl",
       .Outputs = {.AllowsWideText = true, .ReturnsModule = true}});
  if (!Job)
    return Ref<Result>(new Result(
        Status::InvalidArgument, Complaints,
        outlineJob(Args, *llvm::vfs::getRealFileSystem(), "").WideText));
  if (isQuestion(Job->Wanted))
    return Ref<Result>(new Result(
        Status::InvalidArgument,
        "hlslspv: error: help and the version are for the command\n"));
  const Reclaimable<std::string> Text(readSource(*Job, Source));
  return describe(*Job, compileServing(*Job, *Text, Includes));
}

} // namespace hlslspv::dxc
