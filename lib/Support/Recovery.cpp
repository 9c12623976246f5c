/// The only file that is built with exceptions. SPIRV-Tools shares the new
/// handler of a library's host, so its `std::bad_alloc` has to be caught.
#include "hlslspv/Support/Recovery.h"

#include "SystemRecovery.h"

#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/Signals.h"

#include <array>
#include <chrono>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <new>
#include <thread>

namespace hlslspv {

struct RecoveryPoint {
  bool CatchesCrashes = false;
  std::jmp_buf Exit;
  Interruption Cause = Interruption::None;
  /// Any past these are only counted.
  std::array<std::pair<void (*)(void *), void *>, 8> Cleanups;
  unsigned CleanupCount = 0;
};

static thread_local RecoveryPoint *Innermost;

[[noreturn]] static void abandon(Interruption Cause) {
  Innermost->Cause = Cause;
  std::longjmp(Innermost->Exit, 1); // NOLINT(modernize-avoid-setjmp-longjmp)
}

static void escapeFromCrash() {
  if (Innermost && Innermost->CatchesCrashes)
    abandon(Interruption::Crash);
}

void abandonForLackOfMemory() {
  if (Innermost)
    abandon(Interruption::OutOfMemory);
}

[[noreturn]] static void failAllocation() {
  abandonForLackOfMemory();
  llvm::sys::RunInterruptHandlers(); // Removes temporary files.
  std::fputs(OutOfMemoryMessage, stderr);
  std::_Exit(1);
}

/// Each program and library has a copy of LLVM, so no host's handler is lost.
/// The plugin shares Clang's, and never comes here.
static void installBadAllocHandler() {
  static std::once_flag Installed;
  std::call_once(Installed, [] {
    llvm::install_bad_alloc_error_handler(
        [](void *, const char *, bool) { failAllocation(); });
  });
}

/// A loaded library's thread-local variables are allocated at their first use,
/// where a failure ends the process.
static bool prepareThread() {
  constexpr size_t Enough = 1000;
  // Our `malloc` would itself use such a variable when it fails.
  void *volatile Probe = std::calloc(Enough, 1);
  if (!Probe)
    return false;
  std::free(Probe);
  prepareToCatch();
  return true;
}

static void attempt(RecoveryPoint &Point, llvm::function_ref<void()> Run) {
  if (setjmp(Point.Exit) != 0) // NOLINT(modernize-avoid-setjmp-longjmp)
    return;
  try {
    Run();
  } catch (const std::bad_alloc &) {
    Innermost = &Point;
    Point.Cause = Interruption::OutOfMemory;
  }
}

static void runAndReclaim(RecoveryPoint &Point,
                          llvm::function_ref<void()> Run) {
  RecoveryPoint *Outer = std::exchange(Innermost, &Point);
  attempt(Point, Run);
  while (Point.Cause == Interruption::OutOfMemory && Point.CleanupCount != 0) {
    if (--Point.CleanupCount >= Point.Cleanups.size())
      continue;
    const auto Lost = Point.Cleanups[Point.CleanupCount];
    attempt(Point, [&] { Lost.first(Lost.second); });
  }
  Innermost = Outer;
}

Interruption runRecoverably(llvm::function_ref<void()> Run,
                            bool CatchesCrashes) {
  if (!prepareThread())
    return Interruption::OutOfMemory;
  installBadAllocHandler();
  RecoveryPoint Point{CatchesCrashes};
  if (CatchesCrashes)
    withCrashHandlers(escapeFromCrash, [&] { runAndReclaim(Point, Run); });
  else
    runAndReclaim(Point, Run);
  return Point.Cause;
}

/// A greedy job on another thread soon ends, one way or the other.
static bool waitForMemory() {
  using namespace std::chrono;
  static thread_local steady_clock::time_point First, Last;
  const steady_clock::time_point Now = steady_clock::now();
  if (Now - Last > seconds(1))
    First = Now;
  Last = Now;
  std::this_thread::sleep_for(milliseconds(5));
  return Now - First < seconds(5);
}

void installNewHandler() {
  std::set_new_handler([] {
    if (Innermost || !waitForMemory())
      failAllocation();
  });
  installBadAllocHandler();
}

Uninterruptible::Uninterruptible()
    : Suspended(std::exchange(Innermost, nullptr)) {}

Uninterruptible::~Uninterruptible() { Innermost = Suspended; }

Cleanup::Cleanup(void (*Function)(void *), void *Object) {
  if (!Innermost)
    return;
  if (Innermost->CleanupCount < Innermost->Cleanups.size())
    Innermost->Cleanups[Innermost->CleanupCount] = {Function, Object};
  ++Innermost->CleanupCount;
}

Cleanup::~Cleanup() {
  if (Innermost)
    --Innermost->CleanupCount;
}

} // namespace hlslspv
