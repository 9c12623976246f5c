#include "Threads.h"

#include "hlslspv/Basic/Limits.h"

#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/thread.h"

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
    if (Borrowers++ == 0)
      CrashRecoveryContext::Enable();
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
  llvm::thread(std::optional(limits::StackBytes), Run).join();
}

bool runSurvivingCrashes(llvm::function_ref<void()> Run) {
  BorrowedSignals Signals;
  return CrashRecoveryContext().RunSafely(Run);
}

} // namespace hlslspv
