#include "JobList.h"
#include "Support.h"

#include "hlslspv/Basic/Text.h"
#include "hlslspv/Support/Shell.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hlslspv::batch {

static constexpr uint64_t MaxJobs = 100'000'000;

SmallVector<const char *, 32> Command::pointers() const {
  return map_to_vector<32>(
      Args, [](const std::string &Text) { return Text.c_str(); });
}

std::string Command::forShell() const {
  std::string Program = RealDXC.value_or("hlslspv");
  return "cd " + joinShellWords(Folder) + " && " +
         (Program.empty() ? "dxc" : joinShellWords(Program)) + " " +
         joinShellWords(Args);
}

Arguments defineFlags(ArrayRef<std::string> Defines) {
  Arguments Flags;
  for (const std::string &Define : Defines)
    append_values(Flags, "-D", Define);
  return Flags;
}

/// The value of `-Xvalue`, or of `-X value` in one word or two.
static std::optional<StringRef>
takeValue(StringRef Flag, ArrayRef<std::string> Args, size_t &Index) {
  StringRef Text = Args[Index];
  if (!Text.consume_front(Flag))
    return std::nullopt;
  Text = Text.ltrim(' ');
  return Text.empty() && Index + 1 < Args.size() ? StringRef(Args[++Index])
                                                 : Text;
}

std::optional<StringRef> takeOutputName(ArrayRef<std::string> Args,
                                        size_t &Index) {
  for (StringRef Flag : {"-Fo", "-Fc", "-Fhost", "-Fh", "-Fre", "-Fe", "-MF"})
    if (std::optional<StringRef> Name = takeValue(Flag, Args, Index))
      return Name;
  return std::nullopt;
}

std::string Command::familyKey() const {
  std::string Key = Folder;
  for (size_t Index = 0; Index < Args.size(); ++Index) {
    StringRef Kept = Args[Index];
    if (takeValue("-D", Args, Index) || takeValue("-Vn", Args, Index))
      continue;
    // A host header's namespace is named after its file.
    if (!Kept.starts_with("-Fhost") && takeOutputName(Args, Index))
      Kept = Kept.take_front(StringRef("-Fo").size());
    Key += '\0';
    Key += Kept;
  }
  return Key;
}

static bool isShaderMakeFile(StringRef Path) {
  return sys::path::extension(Path).equals_insensitive(".cfg");
}

static Expected<std::vector<JobFamily>> readFamilies(const BatchOptions &Opts) {
  ErrorOr<std::string> Text = readTextFile(Opts.File);
  if (!Text)
    return errorCodeToError(Text.getError());
  StringRef Folder = sys::path::parent_path(Opts.File);
  return isShaderMakeFile(Opts.File) ? readShaderMakeJobs(*Text, Folder, Opts)
                                     : readJSONJobs(*Text, Folder);
}

Expected<JobList> JobList::read(const BatchOptions &Opts) {
  JobList Jobs;
  Jobs.SharedArgs = Opts.SharedArgs;
  // ShaderMake has a place of its own for them.
  if (!isShaderMakeFile(Opts.File))
    append_range(Jobs.SharedArgs, defineFlags(Opts.SharedDefines));
  if (Error Failure = readFamilies(Opts).moveInto(Jobs.Families))
    return createFileError(Opts.File, std::move(Failure));
  for (const JobFamily &Family : Jobs.Families) {
    uint64_t Count = 1;
    for (uint64_t Size : Family.AxisSizes)
      Count = SaturatingMultiply(Count, Size);
    if (Count > MaxJobs - Jobs.size())
      return createFileError(Opts.File,
                             createStringError("a batch can have at most " +
                                               Twine(MaxJobs) + " jobs"));
    Jobs.Starts.push_back(Jobs.size() + Count);
    Jobs.HasRelatives.push_back(Count > 1);
  }
  Jobs.findRelatives();
  return Jobs;
}

/// Permutations may also be listed one by one.
void JobList::findRelatives() {
  StringMap<size_t> FirstWithKey;
  for (auto [Family, Start] : enumerate(firstJobs())) {
    auto [First, IsNew] =
        FirstWithKey.try_emplace(digestOf((*this)[Start].familyKey()), Family);
    if (!IsNew)
      HasRelatives[Family] = HasRelatives[First->second] = true;
  }
}

Command JobList::operator[](uint64_t Index) const {
  size_t Which = upper_bound(Starts, Index) - Starts.begin() - 1;
  const JobFamily &Family = Families[Which];
  uint64_t Permutation = Index - Starts[Which];
  std::vector<size_t> Choices = Family.AxisSizes;
  for (size_t &Choice : reverse(Choices)) {
    size_t Size = std::exchange(Choice, Permutation % Choice);
    Permutation /= Size;
  }
  Command Job{Family.Folder, SharedArgs, HasRelatives[Which]};
  append_range(Job.Args, Family.Expand(Choices));
  return Job;
}

/// Each run of N jobs is dealt to the N shards. The deal starts at a shard that
/// varies, or one shard would get every job with an expensive value of an axis.
uint64_t JobList::indexIn(Shard Part, uint64_t Nth) {
  constexpr uint64_t GoldenRatio = 0x9E3779B97F4A7C15;
  uint64_t Turn = (Nth * GoldenRatio) >> 32;
  return (Nth * Part.Count) + ((Part.Number - 1 + Turn) % Part.Count);
}

uint64_t JobList::sizeOf(Shard Part) const {
  uint64_t Deals = size() / Part.Count;
  return Deals + (indexIn(Part, Deals) < size() ? 1 : 0);
}

} // namespace hlslspv::batch
