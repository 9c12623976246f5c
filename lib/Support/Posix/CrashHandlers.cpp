#include "SystemRecovery.h"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace hlslspv {
namespace {

struct BorrowedSignal {
  int Number;
  struct sigaction Earlier = {};
  bool IsBorrowed = false;
};

std::array<BorrowedSignal, 6> Signals = {
    {{SIGABRT}, {SIGBUS}, {SIGFPE}, {SIGILL}, {SIGSEGV}, {SIGTRAP}}};
std::atomic<void (*)()> EscapeFromCrash;
std::mutex Lock;
unsigned Borrowers = 0;

/// With its address and context, so that the handler can resume the thread.
void forward(const BorrowedSignal &Signal, siginfo_t *Info, void *Context) {
  const struct sigaction &Earlier = Signal.Earlier;
  const bool WasSent = Info->si_code <= 0;
  if (Earlier.sa_handler == SIG_IGN && WasSent)
    return;
  const bool IsHandled =
      Earlier.sa_handler != SIG_IGN && Earlier.sa_handler != SIG_DFL;
  if (!IsHandled || (Earlier.sa_flags & SA_RESETHAND))
    std::signal(Signal.Number, SIG_DFL);
  if (!IsHandled)
    std::raise(Signal.Number);
  else if (Earlier.sa_flags & SA_SIGINFO)
    Earlier.sa_sigaction(Signal.Number, Info, Context);
  else
    Earlier.sa_handler(Signal.Number);
}

void handle(int Number, siginfo_t *Info, void *Context) {
  EscapeFromCrash.load()();
  for (const BorrowedSignal &Signal : Signals)
    if (Signal.Number == Number)
      forward(Signal, Info, Context);
}

void borrow(BorrowedSignal &Signal) {
  if (std::exchange(Signal.IsBorrowed, true))
    return;
  sigaction(Signal.Number, nullptr, &Signal.Earlier);
  struct sigaction Ours = Signal.Earlier;
  Ours.sa_sigaction = handle;
  // The thread's own stack may be the one that overflowed.
  Ours.sa_flags =
      SA_SIGINFO | SA_ONSTACK | (Ours.sa_flags & (SA_NODEFER | SA_RESTART));
  sigaction(Signal.Number, &Ours, nullptr);
}

/// A handler that was installed meanwhile stays. It may forward to ours, which
/// must then not be put in front of it again.
void giveBack(BorrowedSignal &Signal) {
  struct sigaction Now = {};
  sigaction(Signal.Number, nullptr, &Now);
  if (Now.sa_sigaction == handle)
    sigaction(Signal.Number, &Signal.Earlier, nullptr);
  Signal.IsBorrowed = Now.sa_sigaction != handle && Now.sa_handler != SIG_DFL &&
                      Now.sa_handler != SIG_IGN &&
                      Now.sa_handler != Signal.Earlier.sa_handler;
}

} // namespace

void withCrashHandlers(void (*Escape)(), llvm::function_ref<void()> Run) {
  EscapeFromCrash = Escape;
  if (std::scoped_lock Guard(Lock); Borrowers++ == 0)
    for (BorrowedSignal &Signal : Signals)
      borrow(Signal);

  std::array<char, 128 << 10> Reserve;
  stack_t Ours{.ss_sp = Reserve.data(), .ss_size = Reserve.size()}, Earlier;
  sigaltstack(&Ours, &Earlier);
  // A host may block all signals on the thread from which ours inherits, and a
  // jump out of a handler leaves its signal blocked.
  sigset_t Faults, Mask;
  sigemptyset(&Faults);
  for (const BorrowedSignal &Signal : Signals)
    sigaddset(&Faults, Signal.Number);
  pthread_sigmask(SIG_UNBLOCK, &Faults, &Mask);
  Run();
  pthread_sigmask(SIG_SETMASK, &Mask, nullptr);
  sigaltstack(&Earlier, nullptr);

  if (std::scoped_lock Guard(Lock); --Borrowers == 0)
    for (BorrowedSignal &Signal : Signals)
      giveBack(Signal);
}

} // namespace hlslspv
