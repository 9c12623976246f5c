#include "hlslspv/Support/Stack.h"

#include "llvm/Support/ErrorHandling.h"

#include <algorithm>
#include <atomic>
#include <cfenv>
#include <cstdio>
#include <new>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <utility>
#ifdef __GLIBC__
#include <ucontext.h>
#endif

namespace hlslspv {
namespace {

constexpr size_t MB = 1 << 20;
/// Holds the nesting that Limits.h allows, in a build without optimization.
constexpr size_t Headroom = 24 * MB;
constexpr size_t SmallStackBytes = 32 * MB, LargeStackBytes = 256 * MB;
constexpr size_t MaxStackBytes = 2048 * MB;
/// A multiple of every size of page.
constexpr size_t GuardBytes = 64 << 10;
/// With less, the C library would end the process as a thread starts.
constexpr size_t MinHeapBytes = 4 * MB;

/// Null on failure. \p Hint is an address that the kernel may ignore.
char *map(uintptr_t Hint, size_t Bytes) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  void *Start =
      mmap(reinterpret_cast<void *>(Hint), Bytes, PROT_READ | PROT_WRITE,
           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
  return Start == MAP_FAILED ? nullptr : static_cast<char *>(Start);
}

char *mapExactlyAt(uintptr_t Address, size_t Bytes) {
  char *Start = map(Address, Bytes);
  if (!Start || reinterpret_cast<uintptr_t>(Start) == Address)
    return Start;
  munmap(Start, Bytes);
  return nullptr;
}

/// Reserving the addresses below a stack would count against `ulimit -v`. They
/// stay free all the same, far from where the kernel puts other mappings.
char *mapWithSpaceBelow(size_t Bytes) {
  constexpr uint64_t FirstSlot = uint64_t{1} << 45, Slots = 4096;
  constexpr uint64_t SlotBytes = 2 * uint64_t{MaxStackBytes};
  constexpr unsigned Attempts = 8;
  static std::atomic<unsigned> Taken;
  // As random as the C library's place. It must be one value for the process,
  // so that two stacks in one slot would overlap, and the second moves on.
  const uint64_t Random = uintptr_t(stderr) / GuardBytes;
  for (unsigned Attempt = 0; Attempt < Attempts; ++Attempt) {
    const uint64_t Slot = (Random / Slots + Taken++) % Slots;
    const uint64_t Top =
        FirstSlot + (Slot * SlotBytes) - (Random % Slots * GuardBytes);
    if (char *Start = mapExactlyAt(Top - Bytes, Bytes))
      return Start;
  }
  return map(0, Bytes);
}

class Stack {
public:
  Stack() = default;
  Stack(const Stack &) = delete;
  ~Stack() {
    if (Bottom)
      munmap(Bottom, size());
  }

  bool allocate() {
    InitialBytes = initialStackBytes();
    if (memoryLimit() && !hasRoomFor(InitialBytes + MinHeapBytes))
      return false;
    char *Start = mapWithSpaceBelow(InitialBytes);
    if (!Start)
      return false;
    Top = Start + InitialBytes;
    setBottom(Start);
    return true;
  }

  char *bottom() const { return Bottom; }
  size_t size() const { return Top - Bottom; }

  bool isLow() const {
    return uintptr_t(__builtin_frame_address(0)) - uintptr_t(Bottom) < Headroom;
  }

  bool grow() {
    if (size() >= MaxStackBytes)
      return false;
    // A later step may recurse as deeply, with larger frames.
    const size_t More = std::min(size(), MaxStackBytes - size());
    char *Start = mapExactlyAt(uintptr_t(Bottom) - More, More);
    if (!Start)
      return false;
    mprotect(Bottom, GuardBytes, PROT_READ | PROT_WRITE);
    setBottom(Start);
    return true;
  }

  void shrink() {
    if (size() == InitialBytes)
      return;
    munmap(Bottom, size() - InitialBytes);
    setBottom(Top - InitialBytes);
  }

private:
  void setBottom(char *Start) {
    Bottom = Start;
    mprotect(Bottom, GuardBytes, PROT_NONE);
  }

  char *Bottom = nullptr, *Top = nullptr;
  size_t InitialBytes = 0;
};

thread_local Stack *Current;

/// What a thread or a context starts with.
struct Task {
  llvm::function_ref<void()> Run;
  Stack Memory;

  void enter() {
    Stack *Outer = std::exchange(Current, &Memory);
    Run();
    Current = Outer;
  }
};

class PosixThread final : public CompilerThread {
public:
  explicit PosixThread(llvm::function_ref<void()> Run) : Work{Run} {}
  ~PosixThread() override {
    if (IsRunning)
      pthread_join(Handle, nullptr);
  }

  bool launch() {
    pthread_attr_t Settings;
    if (!Work.Memory.allocate() || pthread_attr_init(&Settings) != 0)
      return false;
    pthread_attr_setstack(&Settings, Work.Memory.bottom(), Work.Memory.size());
    IsRunning = pthread_create(&Handle, &Settings, enter, &Work) == 0;
    pthread_attr_destroy(&Settings);
    return IsRunning;
  }

private:
  static void *enter(void *Work) {
    // An engine may flush denormals, which would change folded constants.
    std::fesetenv(FE_DFL_ENV);
    static_cast<Task *>(Work)->enter();
    return nullptr;
  }

  Task Work;
  pthread_t Handle{};
  bool IsRunning = false;
};

} // namespace

std::optional<uint64_t> memoryLimit() {
  rlimit Space{RLIM_INFINITY, RLIM_INFINITY}, Data = Space;
  getrlimit(RLIMIT_AS, &Space);
  getrlimit(RLIMIT_DATA, &Data);
  const rlim_t Least = std::min(Space.rlim_cur, Data.rlim_cur);
  return Least == RLIM_INFINITY ? std::nullopt : std::optional<uint64_t>(Least);
}

bool hasRoomFor(size_t Bytes) {
  char *Start = map(0, Bytes);
  return Start && munmap(Start, Bytes) == 0;
}

size_t initialStackBytes() {
  // The stacks of 32 threads take a quarter.
  constexpr uint64_t Share = 128;
  return std::clamp<uint64_t>(memoryLimit().value_or(UINT64_MAX) / Share / MB *
                                  MB,
                              SmallStackBytes, LargeStackBytes);
}

std::unique_ptr<CompilerThread>
CompilerThread::start(llvm::function_ref<void()> Run) {
  std::unique_ptr<PosixThread> Thread(new (std::nothrow) PosixThread(Run));
  return Thread && Thread->launch() ? std::move(Thread) : nullptr;
}

bool callOnCompilerStack(llvm::function_ref<void()> Run) {
#ifdef __GLIBC__
  Task Work{Run};
  if (!Work.Memory.allocate())
    return false;
  ucontext_t Caller, Callee;
  getcontext(&Callee);
  Callee.uc_stack = {.ss_sp = Work.Memory.bottom(),
                     .ss_size = Work.Memory.size()};
  Callee.uc_link = &Caller;
  // A context's function can portably take only integers.
  static thread_local Task *Pending;
  Pending = &Work;
  makecontext(&Callee, [] { Pending->enter(); }, 0);
  swapcontext(&Caller, &Callee);
  Pending = nullptr;
  return true;
#else
  return CompilerThread::start(Run) != nullptr;
#endif
}

void ensureSufficientStack() {
  if (Current && Current->isLow() && !Current->grow())
    llvm::report_bad_alloc_error("the stack cannot grow");
}

void shrinkStack() {
  if (Current)
    Current->shrink();
}

} // namespace hlslspv
