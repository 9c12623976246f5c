/// A program with signal handlers and an allocator of its own, which calls one
/// of the libraries: `host {hlslspv | dxcompiler} SCENARIO [ARGUMENT]`.
#include "../../../tools/dxcompiler/Interfaces.h"
#include "hlslspv/hlslspv.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <latch>
#include <sstream>
#include <string>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>
#include <vector>

using namespace hlslspv::dxc;

#define REQUIRE(Condition)                                                     \
  ((Condition) ? void()                                                        \
               : (std::fprintf(stderr, "%d: %s\n", __LINE__, #Condition),      \
                  std::_Exit(2)))

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" {
Status DxcCreateInstance(const Guid &Class, const Guid &Wanted, void **Out);
void *__libc_malloc(size_t Bytes);
void *__libc_realloc(void *Block, size_t Bytes);
void *__libc_memalign(size_t Alignment, size_t Bytes);
}
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

/// How many more allocations succeed. If negative, all do.
static std::atomic<long> Allowance = -1;

static bool isAllowed() {
  return Allowance < 0 || (Allowance > 0 && Allowance-- > 0);
}

extern "C" void *malloc(size_t Bytes) noexcept {
  return isAllowed() ? __libc_malloc(Bytes) : nullptr;
}
extern "C" void *realloc(void *Block, size_t Bytes) noexcept {
  return isAllowed() ? __libc_realloc(Block, Bytes) : nullptr;
}
extern "C" void *aligned_alloc(size_t Alignment, size_t Bytes) noexcept {
  return isAllowed() ? __libc_memalign(Alignment, Bytes) : nullptr;
}

namespace {

constexpr std::string_view Small = R"(
  #if __has_include("absent.h")
  #endif
  #define PASTE(a, b) a##b
  template <class T> T twice(T x) { return x + x; }
  struct Pair { float3 a; uint b; };
  RWStructuredBuffer<Pair> Out;
  [numthreads(1, 1, 1)] void main(uint id : SV_GroupIndex) {
    for (uint i = 0; i < id; ++i)
      Out[i].a = twice(PASTE(sq, rt)(Out[i].a)) * float4(1, 2, 3, 4);
  })";

struct Outcome {
  std::string Module, Messages;
  bool isOutOfMemory() const {
    return Module.empty() && Messages.find("out of memory") != Messages.npos;
  }
};

/// Called in the middle of a compilation, when it looks for an include.
using Hook = std::function<void()>;

Outcome compileWithAPI(std::string_view Source, Hook During) {
  const char *Arguments[] = {"-Tcs_6_0"};
  auto Read = [](void *During, const char *, size_t *) -> const char * {
    (*static_cast<Hook *>(During))();
    return nullptr;
  };
  const HlslspvRequest Request{Arguments,     1,    nullptr, Source.data(),
                               Source.size(), Read, &During};
  const HlslspvResult *Result = hlslspvCompile(&Request);
  Allowance = -1;
  Outcome Made{{reinterpret_cast<const char *>(Result->Words),
                Result->Succeeded ? Result->WordCount * 4 : 0},
               Result->Messages};
  hlslspvFree(Result);
  return Made;
}

struct Includer final : IIncludeHandler {
  explicit Includer(Hook &During) : During(During) {}
  Status queryInterface(const Guid &, void **) override {
    return Status::NoInterface;
  }
  unsigned long addRef() override { return 1; }
  unsigned long release() override { return 1; }
  Status loadSource(WideText, IBlob **) override {
    During();
    return Status::FileNotFound;
  }
  Hook &During;
};

std::string take(IBlob *Blob) {
  if (!Blob)
    return "";
  std::string Bytes(static_cast<const char *>(Blob->data()), Blob->size());
  Blob->release();
  return Bytes;
}

Outcome compileWithCOM(std::string_view Source, Hook During) {
  WideText Arguments[] = {L"-spirv", L"-Tcs_6_0"};
  const Buffer Text{Source.data(), Source.size(), CodePage::UTF8};
  Includer Includes(During);
  void *Compiler = nullptr, *Made = nullptr;
  Status Called = DxcCreateInstance(CompilerClass, ICompiler3::Id, &Compiler);
  if (auto *Own = static_cast<ICompiler3 *>(Compiler)) {
    Called = Own->compile(&Text, Arguments, 2, &Includes, IResult::Id, &Made);
    Own->release();
  }
  Allowance = -1;
  if (Called == Status::OutOfMemory)
    return {"", "out of memory"};
  REQUIRE(Called == Status::Ok);
  auto *Result = static_cast<IResult *>(Made);
  IBlob *Module = nullptr;
  IEncodedBlob *Messages = nullptr;
  Result->getResult(&Module);
  Result->getErrors(&Messages);
  Result->getStatus(&Called);
  Result->release();
  const Outcome Taken{take(Module), take(Messages)};
  REQUIRE(Taken.isOutOfMemory() == (Called == Status::OutOfMemory));
  return Taken;
}

Outcome (*Library)(std::string_view, Hook);

Outcome compile(std::string_view Source, Hook During = [] {}) {
  return Library(Source, std::move(During));
}

void askForRecovery() {
  if (Library == compileWithAPI)
    hlslspvSetCrashRecovery(true);
  else
    setenv("HLSLSPV_CRASH_RECOVERY", "1", 1);
}

const size_t PageBytes = getpagesize();
char *Page;
std::atomic<unsigned> Faults;

void unlockPage(int, siginfo_t *Info, void *) {
  REQUIRE(static_cast<char *>(Info->si_addr) - Page < ptrdiff_t(PageBytes));
  mprotect(Page, PageBytes, PROT_READ | PROT_WRITE);
  ++Faults;
}

void faultAndResume() {
  const unsigned Before = Faults;
  mprotect(Page, PageBytes, PROT_NONE);
  *static_cast<volatile char *>(Page) = 1;
  REQUIRE(Faults == Before + 1);
}

/// The handlers of all signals, and the new handler.
std::vector<void *> processState() {
  std::vector<void *> State{reinterpret_cast<void *>(std::get_new_handler())};
  // The C library installs handlers for signals of its own, after these.
  for (int Number = 1; Number <= SIGSYS; ++Number) {
    struct sigaction Action = {};
    sigaction(Number, nullptr, &Action);
    State.push_back(reinterpret_cast<void *>(Action.sa_sigaction));
  }
  return State;
}

/// As a garbage collector or a virtual machine does.
void resumeFromFaults(bool WantsRecovery) {
  Page = static_cast<char *>(
      mmap(nullptr, PageBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  struct sigaction Action = {};
  Action.sa_sigaction = unlockPage;
  Action.sa_flags = SA_SIGINFO;
  sigaction(SIGSEGV, &Action, nullptr);
  const std::vector<void *> Before = processState();
  if (WantsRecovery)
    askForRecovery();

  constexpr int Threads = 3;
  std::latch Compiling(Threads), Faulted(1);
  std::atomic<int> Running = Threads;
  std::vector<std::jthread> Workers;
  for (int Thread = 0; Thread < Threads; ++Thread)
    Workers.emplace_back([&] {
      auto Stall = [&] {
        Compiling.count_down();
        Faulted.wait();
      };
      REQUIRE(!compile(Small, Stall).Module.empty());
      for (int Round = 0; Round < 5; ++Round)
        REQUIRE(!compile(Small).Module.empty());
      --Running;
    });
  Compiling.wait();
  REQUIRE((processState() != Before) == WantsRecovery);
  faultAndResume();
  Faulted.count_down();
  while (Running != 0)
    faultAndResume();
  Workers.clear();
  REQUIRE(processState() == Before);
  if (!WantsRecovery)
    REQUIRE(!compile(Small, faultAndResume).Module.empty());
}

/// The only other thread is the compilation's.
void crashTheCompiler() {
  askForRecovery();
  auto Crash = [] {
    for (const auto &Task :
         std::filesystem::directory_iterator("/proc/self/task"))
      if (int Id = std::stoi(Task.path().filename()); Id != getpid())
        tgkill(getpid(), Id, SIGSEGV);
  };
  const Outcome Crashed = compile(Small, Crash);
  REQUIRE(Crashed.Messages.find("internal compiler error") !=
          std::string::npos);
  REQUIRE(!compile(Small).Module.empty());
}

void compileSixteenAtOnce(std::string_view Last) {
  constexpr int Threads = 16;
  std::latch Compiling(Threads);
  std::vector<std::jthread> Workers;
  for (int Thread = 1; Thread <= Threads; ++Thread)
    Workers.emplace_back([&, Thread] {
      const std::string Source =
          std::string(Thread == Threads ? Last : "") + std::string(Small);
      REQUIRE(!compile(Source, [&] {
                 Compiling.arrive_and_wait();
               }).Module.empty());
    });
}

void outliveGreed(std::string_view Greedy) {
  for (int Round = 0; Round < 3; ++Round) {
    REQUIRE(compile(Greedy).isOutOfMemory());
    constexpr size_t GivenBack = 32 << 20;
    void *Room = malloc(GivenBack);
    REQUIRE(Room);
    free(Room);
    REQUIRE(!compile(Small).Module.empty());
  }
}

/// Ends the memory at each \p Step'th allocation in turn, until it suffices.
Outcome starve(std::string_view Source, long Step) {
  for (long Allocations = 0;; Allocations += Step) {
    Allowance = Allocations;
    if (Outcome Made = compile(Source); !Made.isOutOfMemory()) {
      REQUIRE(Allocations > 200);
      return Made;
    }
  }
}

void failEverywhere(long Step) {
  constexpr unsigned SecondsToDeadlock = 120;
  alarm(SecondsToDeadlock);
  // The first request also builds tables that later ones share.
  const std::string Wrong = std::string(Small) + "static int x = absent;";
  REQUIRE(starve(Wrong, Step).Messages.find("'absent'") != std::string::npos);
  const std::string Expected = compile(Small).Module;
  REQUIRE(!Expected.empty() && starve(Small, Step).Module == Expected);
}

std::string contentsOf(const char *Path) {
  return (std::ostringstream() << std::ifstream(Path).rdbuf()).str();
}

} // namespace

int main(int, char **Args) {
  Library = Args[1] == std::string("hlslspv") ? compileWithAPI : compileWithCOM;
  const std::string Scenario = Args[2];
  if (Scenario == "faults" || Scenario == "faults-with-recovery")
    resumeFromFaults(Scenario != "faults");
  else if (Scenario == "crash")
    crashTheCompiler();
  else if (Scenario == "sixteen")
    compileSixteenAtOnce(contentsOf(Args[3]));
  else if (Scenario == "greedy")
    outliveGreed(contentsOf(Args[3]));
  else if (Scenario == "failing")
    failEverywhere(std::atol(Args[3]));
  else
    return 2;
}
