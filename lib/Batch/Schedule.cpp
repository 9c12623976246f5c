#include "Schedule.h"

using namespace llvm;

namespace hlslspv::batch {

Schedule::Schedule(const JobGraph &Graph, Shard Part)
    : Graph(Graph), Part(Part), Count(Graph.jobs().sizeOf(Part)) {
  const JobGraph::DependencyMap &Dependencies = Graph.dependencies();
  std::vector<uint64_t> Worklist;
  for (uint64_t Index : make_first_range(Dependencies))
    if (JobList::isIn(Part, Index))
      Worklist.push_back(Index);
  for (size_t Nth = 0; Nth < Worklist.size(); ++Nth) {
    uint64_t Index = Worklist[Nth];
    auto Needed = Dependencies.find(Index);
    if (Needed == Dependencies.end()) {
      Ready.push_back(Index);
      continue;
    }
    Readers[Index].Unfinished = Needed->second.size();
    for (const auto &[Writer, Path] : Needed->second) {
      if (!Writers.contains(Writer) && !JobList::isIn(Part, Writer))
        Worklist.push_back(Writer);
      Writers[Writer].emplace_back(Index, Path);
    }
  }
}

std::optional<uint64_t> Schedule::takeReady() {
  if (!Ready.empty()) {
    uint64_t Index = Ready.front();
    Ready.pop_front();
    return Index;
  }
  while (Next < Count)
    if (uint64_t Index = JobList::indexIn(Part, Next++);
        !Readers.contains(Index))
      return Index;
  return std::nullopt;
}

std::optional<Schedule::Task> Schedule::take() {
  std::unique_lock Lock(Mutex);
  std::optional<uint64_t> Index;
  Changed.wait(Lock, [&] {
    if (!IsStopped)
      Index = takeReady();
    return Index || IsStopped || Running == 0;
  });
  if (!Index)
    return std::nullopt;
  ++Running;
  StringRef Missing = Readers.lookup(*Index).Missing;
  Lock.unlock();

  Task Taken{*Index, !JobList::isIn(Part, *Index), Graph.command(*Index)};
  // What an earlier run has left there may be out of date.
  if (!Missing.empty() && Taken.Job.Fault.empty())
    Taken.Job.Fault = "the job that writes '" + Missing.str() + "' has failed";
  return Taken;
}

void Schedule::finish(const Task &Done, bool Succeeded) {
  std::scoped_lock Lock(Mutex);
  --Running;
  for (auto [Index, Path] : Writers.lookup(Done.Index)) {
    Blocked &Reader = Readers[Index];
    if (!Succeeded)
      Reader.Missing = Path;
    if (--Reader.Unfinished == 0)
      Ready.push_back(Index);
  }
  Changed.notify_all();
}

void Schedule::stop() {
  std::scoped_lock Lock(Mutex);
  IsStopped = true;
  Changed.notify_all();
}

} // namespace hlslspv::batch
