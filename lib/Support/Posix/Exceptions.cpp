/// Our libraries hold their own C++ runtime, and SPIRV-Tools throws with the
/// system's.
#include "SystemRecovery.h"

#include <dlfcn.h>
#include <unwind.h>

namespace hlslspv {

using GlobalsGetter = void *(*)();

/// Null in a tuned command, which has loaded no other runtime yet.
static GlobalsGetter prepareProcess() {
  void *Getter = dlsym(RTLD_DEFAULT, "__cxa_get_globals");
  // Our copy of libgcc fills a table as it first unwinds, and without that
  // table aborts when the other copy does.
  if (Getter)
    _Unwind_Backtrace(
        [](_Unwind_Context *, void *) { return _URC_END_OF_STACK; }, nullptr);
  return reinterpret_cast<GlobalsGetter>(Getter);
}

void prepareToCatch() {
  static const GlobalsGetter GetGlobals = prepareProcess();
  // The first throw would allocate the thread's variables, or end the process.
  if (GetGlobals)
    GetGlobals();
}

} // namespace hlslspv
