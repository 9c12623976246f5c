/// Abandons work that runs out of memory or crashes, and not the process.
#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"

#include <memory>

namespace hlslspv {

enum class Interruption : uint8_t { None, OutOfMemory, Crash };

/// Runs \p Run until it ends or is abandoned. Abandoned frames are not unwound,
/// so only what is `Reclaimable` is freed, and nothing after a crash. Signal
/// handlers are touched only if \p CatchesCrashes.
Interruption runRecoverably(llvm::function_ref<void()> Run,
                            bool CatchesCrashes = false);

/// Returns only outside `runRecoverably`.
void abandonForLackOfMemory();

/// For programs that own their process. From now on, an allocation that fails
/// outside `runRecoverably` waits for other threads to free memory, and in the
/// end exits with a message.
void installNewHandler();

/// What to print where no diagnostic can be allocated.
inline constexpr char OutOfMemoryMessage[] = "hlslspv: error: out of memory\n";

/// While this lives, the thread is as if outside `runRecoverably`. It goes
/// beside a lock that other jobs need.
class Uninterruptible {
public:
  Uninterruptible();
  Uninterruptible(const Uninterruptible &) = delete;
  ~Uninterruptible();

private:
  struct RecoveryPoint *Suspended;
};

/// Calls a function if the work is abandoned for lack of memory while this
/// lives. The newest goes first.
class Cleanup {
public:
  Cleanup(void (*Function)(void *), void *Object);
  Cleanup(const Cleanup &) = delete;
  ~Cleanup();
};

/// A local owner of much memory. The object's destructor must work after any
/// failed allocation, and must use no local variable of the abandoned frames.
template <typename T> class Reclaimable {
public:
  template <typename... Arguments>
  explicit Reclaimable(Arguments &&...Given)
      : Object(new T(std::forward<Arguments>(Given)...)),
        Registered([](void *Lost) { delete static_cast<T *>(Lost); },
                   Object.get()) {}

  T &operator*() const { return *Object; }
  T *operator->() const { return Object.get(); }
  /// Nothing may be allocated between this call and the destructor.
  T *release() { return Object.release(); }

private:
  std::unique_ptr<T> Object;
  Cleanup Registered;
};

} // namespace hlslspv
