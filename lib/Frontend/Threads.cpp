#include "Threads.h"

#include "hlslspv/Basic/Limits.h"

#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/thread.h"

#include <cfenv>
#include <csignal>
#include <mutex>

using llvm::CrashRecoveryContext;

namespace hlslspv {
namespace {

/// Signal handlers belong to the whole process, so ours are installed only
/// while some compilation needs them.
class BorrowedSignals {
public:
  BorrowedSignals() {
    std::scoped_lock Guard(Lock);
    if (Borrowers++ != 0)
      return;
    CrashRecoveryContext::Enable();
    // LLVM would run its handler on the stack that has just overflowed.
    struct sigaction Handler = {};
    sigaction(SIGSEGV, nullptr, &Handler);
    Handler.sa_flags |= SA_ONSTACK;
    sigaction(SIGSEGV, &Handler, nullptr);
  }
  ~BorrowedSignals() {
    std::scoped_lock Guard(Lock);
    if (--Borrowers == 0)
      CrashRecoveryContext::Disable();
  }

private:
  static inline std::mutex Lock;
  static inline unsigned Borrowers = 0;
};

} // namespace

void runOnLargeStack(llvm::function_ref<void()> Run) {
  llvm::thread(std::optional(limits::StackBytes), [&] {
    // An engine may flush denormals, which would change folded constants.
    std::fesetenv(FE_DFL_ENV);
    Run();
  }).join();
}

bool runSurvivingCrashes(llvm::function_ref<void()> Run) {
  BorrowedSignals Signals;
  // Room for a signal handler after a stack overflow.
  std::array<char, 128 << 10> Reserve;
  stack_t Ours{.ss_sp = Reserve.data(), .ss_size = Reserve.size()}, Earlier;
  sigaltstack(&Ours, &Earlier);
  bool Finished = CrashRecoveryContext().RunSafely(Run);
  sigaltstack(&Earlier, nullptr);
  return Finished;
}

} // namespace hlslspv
