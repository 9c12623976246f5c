#include "JobGraph.h"
#include "SharedFiles.h"
#include "Support.h"

#include "hlslspv/Frontend/RealDXC.h"
#include "hlslspv/Support/Paths.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
namespace path = llvm::sys::path;

namespace hlslspv::batch {
namespace {

/// Gives all spellings of a path one key, whether or not its file and its
/// folders exist yet.
class PathKeys {
public:
  uint64_t get(StringRef Folder, StringRef Name) {
    // The two highest values are not keys of a DenseMap.
    return xxh3_64bits(resolve(absolutePath(Folder, Name), 0)) >> 1;
  }

private:
  std::string resolve(StringRef Path, unsigned Links);

  StringMap<std::string> Folders;
};

/// What a job's command asks for.
enum class Format : uint8_t { Unstated, SPIRV, DXIL };

} // namespace

std::string PathKeys::resolve(StringRef Path, unsigned Links) {
  constexpr unsigned MaxLinks = 8;
  StringRef Parent = path::parent_path(Path), Name = path::filename(Path);
  if (Parent.empty())
    return Path.str();
  auto Known = Folders.find(Parent);
  if (Known == Folders.end())
    Known = Folders.try_emplace(Parent, resolve(Parent, Links)).first;
  StringRef Folder = Known->second;
  if (Name == "..")
    return (path::has_parent_path(Folder) ? path::parent_path(Folder) : Folder)
        .str();
  std::string Own = absolutePath(Folder, Name), Target = followLinks(Own);
  return Target == Own || Links == MaxLinks ? Own : resolve(Target, Links + 1);
}

static Format formatOf(const JobOutline &Job) {
  auto HasExtension = [&](ArrayRef<StringRef> Extensions) {
    return any_of(Job.Outputs, [&](StringRef Name) {
      // As in `a.dxil.h`, it need not be the last.
      return any_of(split(path::filename(Name).split('.').second, '.'),
                    [&](StringRef Part) {
                      return is_contained(Extensions, Part.lower());
                    });
    });
  };
  if (Job.HasSpirvFlag)
    return Format::SPIRV;
  if (HasExtension({"dxil", "dxbc", "dxo", "cso"}))
    return Format::DXIL;
  return HasExtension({"spv", "spirv"}) ? Format::SPIRV : Format::Unstated;
}

JobGraph::JobGraph(const JobList &Jobs, const BatchOptions &Opts)
    : Jobs(Jobs), RealDXC(Opts.RealDXC), IsForDXC(Jobs.size()) {
  if (Opts.AreIndependent)
    return;
  scan(Opts);
  refuseCycles();
}

void JobGraph::scan(const BatchOptions &Opts) {
  PathKeys Keys;
  SharedFiles Files;
  auto Outline = [&](const Command &Job) {
    JobFiles Seen(Files, Job.Folder);
    return outlineJob(Job.pointers(), Seen, Job.Folder);
  };
  const uint64_t BatchFile = Keys.get("/", Opts.File);
  const uint64_t Discarded = Keys.get("/", nullDevice());
  DenseMap<uint64_t, uint64_t> Writers;
  auto AddWriter = [&](uint64_t Index, StringRef Folder, StringRef Name) {
    auto Refuse = [&](uint64_t Job, StringRef Reason) {
      Faults.try_emplace(
          Job, toString(cannotWrite(absolutePath(Folder, Name), Reason)));
    };
    uint64_t Key = Keys.get(Folder, Name);
    if (Key == BatchFile)
      return Refuse(Index, "it is the batch file");
    if (Key == Discarded)
      return;
    auto [First, IsNew] = Writers.try_emplace(Key, Index);
    if (IsNew)
      return;
    Refuse(Index, "another output of the batch goes there too");
    // Otherwise the first job's shard would report success.
    if (Opts.Part.Count > 1 || Opts.SlurmShards > 1)
      Refuse(First->second, "another output of the batch goes there too");
  };

  // Few files are read by many jobs, and few of those are written by any.
  StringMap<std::vector<uint64_t>> Readers;
  std::vector<bool> IsUnstated(Jobs.size());
  bool IsWrittenForDXC = RealDXC.has_value();
  for (uint64_t Index : seq(Jobs.size())) {
    Command Job = Jobs[Index];
    JobOutline Own = Outline(Job);
    for (StringRef Name : Own.Outputs)
      if (Name != "-")
        AddWriter(Index, Job.Folder, Name);
    for (const std::string *Name : {&Own.Input, &Own.LinkFile})
      if (!Name->empty())
        Readers[absolutePath(Job.Folder, *Name)].push_back(Index);
    Format Wanted = formatOf(Own);
    IsForDXC[Index] = Wanted == Format::DXIL;
    IsUnstated[Index] = Wanted == Format::Unstated;
    IsWrittenForDXC |= Own.HasSpirvFlag;
  }

  for (const auto &[Path, Indices] : Readers)
    if (auto Writer = Writers.find(Keys.get("/", Path));
        Writer != Writers.end())
      for (uint64_t Index : Indices)
        Dependencies[Index].push_back({Writer->second, Path.str()});
  if (IsWrittenForDXC)
    for (uint64_t Index : seq(Jobs.size()))
      IsForDXC[Index] = IsForDXC[Index] || IsUnstated[Index];
}

/// A depth-first search. Refusing one job of a cycle breaks it, and the others
/// then fail for want of their files.
void JobGraph::refuseCycles() {
  enum class State : uint8_t { New, Open, Closed };
  DenseMap<uint64_t, State> States;
  for (uint64_t Root : make_first_range(Dependencies)) {
    SmallVector<uint64_t> Stack = {Root};
    while (!Stack.empty()) {
      uint64_t Reader = Stack.back();
      States[Reader] = State::Open;
      auto &Needed = Dependencies.find(Reader)->second;
      const auto *Next = find_if(Needed, [&](const Dependency &D) {
        return Dependencies.contains(D.Writer) &&
               States.lookup(D.Writer) != State::Closed;
      });
      if (Next == Needed.end()) {
        States[Stack.pop_back_val()] = State::Closed;
      } else if (States.lookup(Next->Writer) == State::New) {
        Stack.push_back(Next->Writer);
      } else {
        Faults.try_emplace(
            Reader, Next->Writer == Reader
                        ? toString(cannotWrite(Next->Path, "it is an input"))
                        : "the jobs form a cycle: this one reads '" +
                              Next->Path + "', whose writer waits for it");
        Needed.clear();
      }
    }
  }
  std::erase_if(Dependencies,
                [](const auto &Entry) { return Entry.second.empty(); });
}

Command JobGraph::command(uint64_t Index) const {
  Command Job = Jobs[Index];
  Job.Fault = Faults.lookup(Index);
  if (auto Needed = Dependencies.find(Index); Needed != Dependencies.end())
    for (const Dependency &D : Needed->second)
      Job.GeneratedInputs.push_back(D.Path);
  if (IsForDXC[Index]) {
    Job.Args.insert(Job.Args.begin(), "--dxc=" + RealDXC.value_or(""));
    Job.RealDXC = takeRealDXC(Job.Args);
    dropOwnWarningFlags(Job.Args, Job.Folder);
    erase_if(Job.Args, [](StringRef Text) {
      return Text.starts_with("-fdepfile-entry=");
    });
  }
  return Job;
}

bool JobGraph::isTrivial() const {
  return Dependencies.empty() && Faults.empty() &&
         !is_contained(IsForDXC, true);
}

} // namespace hlslspv::batch
