/// hlslspv-run: runs SPIR-V modules on a Vulkan device.
#include "Failure.h"
#include "Pipeline.h"
#include "Results.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/PrettyStackTrace.h"

#include <chrono>
#include <ctime>

using namespace hlslspv::run;
namespace cl = llvm::cl;

namespace {

/// A description, and the pipelines that are each run on it afresh.
struct Job {
  std::unique_ptr<llvm::MemoryBuffer> Text;
  Description Desc;
  std::vector<std::vector<Shader>> Pipelines;
};

bool endsPipeline(const Shader &S) {
  return S.Stage == VK_SHADER_STAGE_COMPUTE_BIT ||
         S.Stage == VK_SHADER_STAGE_FRAGMENT_BIT;
}

void addShader(Job &J, Shader S) {
  if (J.Pipelines.empty() || endsPipeline(J.Pipelines.back().back()) ||
      S.Stage == VK_SHADER_STAGE_COMPUTE_BIT)
    J.Pipelines.emplace_back();
  for (const Shader &Earlier : J.Pipelines.back())
    if (Earlier.Stage == S.Stage)
      failAt(S.Path, "the pipeline has this stage already: " + Earlier.Path);
  J.Pipelines.back().push_back(std::move(S));
}

std::vector<Job> readJobs(llvm::ArrayRef<std::string> Paths,
                          llvm::ArrayRef<std::string> Prefixes) {
  std::vector<Job> Jobs;
  for (const std::string &Path : Paths) {
    auto File = llvm::MemoryBuffer::getFile(Path);
    if (!File)
      fail("cannot read '" + Path + "': " + File.getError().message());
    llvm::StringRef Bytes = (*File)->getBuffer();
    if (!Shader::isModule(Bytes))
      Jobs.push_back(
          {std::move(*File), Description::parse(Path, Bytes, Prefixes)});
    else if (Jobs.empty())
      failAt(Path, "a description must come before the modules");
    else
      addShader(Jobs.back(), Shader::read(Path, Bytes));
  }
  for (const Job &J : Jobs)
    if (J.Pipelines.empty())
      failAt(J.Desc.Path, "no SPIR-V module follows this description");
  return Jobs;
}

/// A software device's time is the processor's, which other programs disturb
/// far less than they do the wall clock.
double secondsOn(const Device &Dev) {
  if (Dev.Properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU)
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  const auto Now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double>(Now).count();
}

bool runPipeline(const Device &Dev, const Description &Desc,
                 llvm::ArrayRef<Shader> Shaders, llvm::StringRef PngPath,
                 bool PrintsTime) {
  for (const Shader &S : Shaders)
    for (const std::string &Extension : S.Extensions)
      if (Dev.lacks(Extension))
        failAt(S.Path, "the device does not support " + Extension);
  Session Work(Dev);
  Resources Store(Work, Desc);
  recordPipeline(Store, Shaders);
  Store.download();
  const double Start = secondsOn(Dev);
  Work.submitAndWait();
  const double Time = secondsOn(Dev) - Start;
  printResults(Store);
  if (PrintsTime)
    llvm::outs() << llvm::format("time: %.6f s\n", Time);
  if (!PngPath.empty())
    savePng(Store, PngPath);
  return checkResults(Store, Shaders.back().Path);
}

} // namespace

/// Drivers leak, and are unloaded before LeakSanitizer could name them.
// NOLINTNEXTLINE(readability-identifier-naming, bugprone-reserved-identifier)
extern "C" int __lsan_is_turned_off() { return 1; }

int main(int Argc, char **Argv) {
  llvm::InitLLVM Init(Argc, Argv);
  llvm::setBugReportMsg(
      "hlslspv-run: error: crashed. Drivers do that on a module's undefined "
      "behavior, such as a descriptor index out of range.\n");
  cl::OptionCategory Category("Options");
  cl::list<std::string> Paths(cl::Positional, cl::OneOrMore, cl::cat(Category),
                              cl::desc("<description> <module.spv>..."));
  cl::opt<std::string> PngPath("png", cl::value_desc("file"), cl::cat(Category),
                               cl::desc("Save the first target as a PNG"));
  cl::opt<std::string> DeviceName(
      "device", cl::value_desc("text"), cl::cat(Category),
      cl::desc("Use the first device with this text in its name"));
  cl::opt<bool> PrintsTime("time", cl::cat(Category),
                           cl::desc("Print how long the device took"));
  cl::list<std::string> Prefixes(
      "prefix", cl::CommaSeparated, cl::value_desc("word"), cl::cat(Category),
      cl::desc("Read only what follows '<word>:' on a description's lines"));
  cl::HideUnrelatedOptions(Category);
  cl::ParseCommandLineOptions(Argc, Argv,
                              "Runs SPIR-V shaders on a Vulkan device\n");

  std::vector<Job> Jobs = readJobs(Paths, Prefixes);
  Device Dev(DeviceName);
  bool Passed = true;
  for (const Job &J : Jobs)
    for (const std::vector<Shader> &Shaders : J.Pipelines)
      Passed &= runPipeline(Dev, J.Desc, Shaders, PngPath, PrintsTime);
  return Passed ? 0 : 1;
}
