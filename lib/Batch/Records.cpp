#include "Records.h"
#include "Support.h"

#include "hlslspv/Support/Paths.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hlslspv::batch {

static constexpr StringLiteral Heading = "hlslspv batch record, version 1, ";
static constexpr StringRef Separator("\0", 1);

Records::Records(std::string Folder, StringRef Program, SharedFiles &Files)
    : Folder(std::move(Folder)), Compiler(compilerVersion()), Files(Files) {
  // Builds of one version may differ too.
  if (fs::file_status Info; !fs::status(Program, Info))
    Compiler += " " + utostr(Info.getSize()) + " " +
                itostr(sys::toTimeT(Info.getLastModificationTime()));
}

std::string Records::pathOf(ArrayRef<std::string> Outputs) const {
  return absolutePath(Folder, digestOf(join(Outputs, Separator)));
}

static std::unique_ptr<MemoryBuffer> readRegularFile(StringRef Path) {
  if (!fs::is_regular_file(Path))
    return nullptr;
  auto Bytes = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                     /*RequiresNullTerminator=*/true,
                                     /*IsVolatile=*/true);
  return Bytes ? std::move(*Bytes) : nullptr;
}

std::optional<std::string>
Records::describe(const Command &Job, const JobFiles::StatesByPath &Inputs,
                  ArrayRef<std::string> OutputDigests) const {
  Arguments Facts = {Compiler, Job.Folder, utostr(Job.Args.size())};
  append_range(Facts, Job.Args);
  std::string Paths;
  for (const auto &[Path, State] : Inputs) {
    if (State->Digest.empty())
      return std::nullopt;
    append_values(Facts, Path, State->Digest);
    Paths += Separator;
    Paths += Path;
  }
  append_range(Facts, OutputDigests);
  return Heading.str() + digestOf(join(Facts, Separator)) + Paths;
}

bool Records::isUpToDate(const Command &Job, ArrayRef<std::string> Outputs) {
  std::unique_ptr<MemoryBuffer> Record = readRegularFile(pathOf(Outputs));
  if (!Record)
    return false;
  JobFiles::StatesByPath Inputs;
  for (StringRef Path :
       split(Record->getBuffer().split(Separator).second, Separator))
    Inputs.emplace(Path, Files.get(Path));
  Arguments Digests;
  for (StringRef Path : Outputs) {
    std::unique_ptr<MemoryBuffer> Found = readRegularFile(Path);
    if (!Found)
      return false;
    Digests.push_back(digestOf(Found->getBuffer()));
  }
  return describe(Job, Inputs, Digests) == Record->getBuffer();
}

Error Records::record(const Command &Job, const JobFiles::StatesByPath &Inputs,
                      ArrayRef<std::string> Outputs,
                      const StringMap<std::string> &Written) {
  Arguments Digests;
  for (StringRef Path : Outputs) {
    if (!fs::is_regular_file(Path))
      return Error::success();
    Digests.push_back(Written.lookup(Path));
  }
  std::optional<std::string> Text = describe(Job, Inputs, Digests);
  return Text ? writeFile(pathOf(Outputs), *Text) : Error::success();
}

} // namespace hlslspv::batch
